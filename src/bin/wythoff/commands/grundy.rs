//! `wythoff grundy` answers four kinds of question about Sprague-Grundy values.

use std::ops::ControlFlow;

use serde_json::json;
use wythoff::{Cause, Cells, Limit, Natural, Position, Solver};

use crate::failure::{Failure, Result};
use crate::flags::{MaxDiffFlag, MoveFlags, natural, small};
use crate::terminal::format::{List, OutputFlags, TextOrJson};
use crate::terminal::json;
use crate::terminal::listing::{self, Listing, Shape};
use crate::terminal::progress;
use crate::work::{Limits, Work};

/// Compute Sprague-Grundy values: one value, a table, the cells of a value or a row's period
#[derive(clap::Subcommand)]
#[command(after_help = "Examples:\n  wythoff grundy value 8 10^50\n  wythoff grundy table 12")]
pub enum Query {
    Value(ValueArgs),
    Table(TableArgs),
    Cells(CellsArgs),
    Row(RowArgs),
}

impl Query {
    pub fn run(self) -> Result<()> {
        match self {
            Self::Value(args) => args.run(),
            Self::Table(args) => args.run(),
            Self::Cells(args) => args.run(),
            Self::Row(args) => args.run(),
        }
    }
}

/// Print the Grundy value of a position
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  wythoff grundy value 10 20\n  wythoff grundy value 8 10^50")]
pub struct ValueArgs {
    /// The first pile
    #[arg(value_parser = natural)]
    a: Natural,
    /// The second pile
    #[arg(value_parser = natural)]
    b: Natural,
    #[command(flatten)]
    work: Work,
    #[command(flatten)]
    game: MoveFlags,
    #[command(flatten)]
    output: OutputFlags<TextOrJson>,
}

impl ValueArgs {
    pub fn run(self) -> Result<()> {
        let output = self.output.open()?;
        let variant = self.game.variant()?;
        let position = Position::new(self.a, self.b);
        let mut solver = Solver::new(variant.clone(), &self.work.options("value"));
        let value = solver.grundy_value(&position)?;
        if !output.is_json() {
            return output.print(format!("{value}\n"));
        }
        let head = json!({"position": json::position(&position)});
        let members = json!({"grundy": value.to_string()});
        output.print_json(&json::with_moves(head, &variant, members))
    }
}

/// Print a table of Grundy values
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  wythoff grundy table 12\n  wythoff grundy table 4096 -d 2 -o table.npy"
)]
pub struct TableArgs {
    /// The number of rows, which are the first piles from 0 to N-1
    #[arg(value_name = "N", value_parser = small)]
    rows: u64,
    /// The number of columns [default: N]
    #[arg(value_name = "M", value_parser = small)]
    columns: Option<u64>,
    #[command(flatten)]
    work: Work,
    #[command(flatten)]
    game: MoveFlags,
    #[command(flatten)]
    output: OutputFlags<List>,
}

impl TableArgs {
    pub fn run(self) -> Result<()> {
        let output = self.output.open()?;
        let variant = self.game.variant()?;
        let rows = self.rows;
        let columns = self.columns.unwrap_or(rows);
        let sides = json!({"rows": rows.to_string(), "columns": columns.to_string()});
        let head = json::with_moves(sides, &variant, json!({}));
        let shape = Shape::Table { rows, columns };
        // No value is larger, since each move takes a stone and so G(a, b) <= a + b.
        let largest = || Natural::from(rows.saturating_sub(1)) + columns.saturating_sub(1);
        let mut listing = Listing::start(output, shape, largest, &head, "values")?;
        let mut solver = Solver::new(variant, &self.work.options("table"));
        let side = |length| usize::try_from(length).unwrap_or(usize::MAX);
        let mut written = Ok(());
        let computed = solver.grundy_table_rows(side(rows), side(columns), |row| {
            written = listing.row(row);
            if written.is_ok() {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            }
        });
        written?;
        computed?;
        listing.finish()
    }
}

/// List the cells of one Grundy value, in the order in which 'losing' lists its pairs
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  wythoff grundy cells 1\n  wythoff grundy cells 10 --from 10^7 --count 1\n  wythoff grundy cells 2 --from 10^100"
)]
pub struct CellsArgs {
    /// The Grundy value
    #[arg(value_name = "G", value_parser = small)]
    value: u64,
    /// Start at index N, where the first cell has index 0
    #[arg(long, value_name = "N", default_value = "0", value_parser = natural)]
    from: Natural,
    /// List C cells
    #[arg(long, value_name = "C", default_value = "20", value_parser = small)]
    count: u64,
    /// List the cells in which both piles are at most M
    #[arg(long, value_name = "M", conflicts_with_all = ["count", "assume_convergence"], value_parser = natural)]
    max: Option<Natural>,
    /// Reach any index for G > 2, by assuming a conjecture that is not proved
    #[arg(long)]
    assume_convergence: bool,
    #[command(flatten)]
    work: Work,
    #[command(flatten)]
    game: MoveFlags,
    #[command(flatten)]
    output: OutputFlags<List>,
}

impl CellsArgs {
    pub fn run(self) -> Result<()> {
        let output = self.output.open()?;
        let variant = self.game.variant()?;
        let value = json!({"grundy": self.value.to_string()});
        let mut head = json::with_moves(value, &variant, json!({}));
        let mut solver = Solver::new(variant, &self.work.options("cells"));
        let cells = self.cells(&mut solver, 0)?;
        if self.assume_convergence {
            head["proved"] = cells.is_proved().into();
        }
        if !cells.is_proved() {
            progress::note(
                "warning: these cells rest on the convergence conjecture, and are not proved",
            );
        }
        let count = cells.remaining();
        let largest = || self.largest_pile(&mut solver, count);
        let mut listing = Listing::start(output, Shape::pairs(count), largest, &head, "cells")?;
        for cell in cells {
            let cell = cell?;
            listing.row(&[cell.a(), cell.b()])?;
        }
        listing.finish()
    }

    /// A bound on the piles of the list, which is exact where it decides the type of an array.
    fn largest_pile(&self, solver: &mut Solver, count: u64) -> Natural {
        // With -d, a cell has b <= G + (2d + 2)a, and a is at most twice its index. This spares
        // most lists a second computation.
        if let Some(max_diff) = solver.variant().max_diff() {
            let end = &self.from + count;
            let bound = (max_diff + 1) * &end * 4 + self.value;
            if bound <= Natural::from(i64::MAX as u64) || end.to_u64().is_none() {
                return bound;
            }
        }
        listing::largest_pile(count, self.game.has_rules(), |skipped| {
            let cells = self.cells(solver, skipped).into_iter().flatten().flatten();
            cells.map(|cell| cell.a().max(cell.b()).clone())
        })
    }

    /// The list, without its first `skipped` cells.
    fn cells(&self, solver: &mut Solver, skipped: u64) -> Result<Cells> {
        let from = &self.from + skipped;
        if let Some(max) = &self.max {
            return Ok(solver.grundy_cells_within(self.value, &from, max)?);
        }
        let count = self.count - skipped;
        if self.assume_convergence {
            return Ok(solver.conjectured_grundy_cells(self.value, &from, count)?);
        }
        let cells = solver.grundy_cells(self.value, &from, count);
        cells.map_err(|error| {
            let is_too_far = matches!(
                error.limit(),
                Some(Limit::Work | Limit::Memory | Limit::SystemMemory)
            ) && from > count.into();
            let is_classic = solver.variant().max_diff().is_some_and(Natural::is_zero);
            let could_assume = is_classic && (3..=255).contains(&self.value);
            let advice = if error.cause() == Some(Cause::EndlessRow) {
                "; give --max"
            } else if is_too_far && could_assume {
                ". --assume-convergence takes a shorter way, which rests on a conjecture"
            } else {
                ""
            };
            Failure::from(error).reworded(|message| message + advice)
        })
    }
}

/// Find and prove the period with which a row repeats, and where that starts
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  wythoff grundy row 8\n  wythoff grundy row 12 -d 3 --json")]
pub struct RowArgs {
    /// The first pile
    #[arg(value_parser = natural)]
    a: Natural,
    #[command(flatten)]
    limits: Limits,
    #[command(flatten)]
    game: MaxDiffFlag,
    #[command(flatten)]
    output: OutputFlags<TextOrJson>,
}

impl RowArgs {
    pub fn run(self) -> Result<()> {
        let output = self.output.open()?;
        let game = self.game.game();
        let a = &self.a;
        let row = game.grundy_row(a, &self.limits.options("work limit used"))?;
        let period = row.period();
        let preperiod = row.preperiod();
        if !output.is_json() {
            return output.print(format!(
                "period {period}, preperiod {preperiod}\n\
                 G({a}, b + {period}) = G({a}, b) + {period} for every b >= {preperiod}\n"
            ));
        }
        output.print_json(&json!({
            "row": a.to_string(),
            "max_diff": game.max_diff().to_string(),
            "period": period.to_string(),
            "preperiod": preperiod.to_string(),
        }))
    }
}
