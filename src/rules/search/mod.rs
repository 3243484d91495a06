//! Finds the losing cells, or the Grundy values, on a finite board.
//!
//! Every search goes through the rows in order, and through each row from left to right, so that a
//! cell comes after all its options. A cell is losing if no move joins it to an earlier losing
//! cell. The methods differ in how much of the condition they can work out beforehand.
//!
//! Under symmetric rules only the *half board* of cells with a ≤ b is searched, and each of those
//! cells stands for its mirror image too.

mod amounts;
mod blocking;
mod board;
mod counter;
mod line_index;
mod meter;
mod option_table;
mod piles;
mod ray_table;
mod rays;
mod rows;
mod table;
mod taken;

use std::sync::Arc;

use super::rays::Amounts;
use super::{MAX_PILE, Rules};
use crate::error::Error;
use crate::work::{Cost, WorkOptions};

pub use board::Board;
use meter::Meter;
pub use table::{Ending, Table};

const TASK: &str = "solving these rules";

/// Every move within a board this small is tried, even one that no method needs, so that a faulty
/// condition is refused whatever the method.
const TRIED_PILES: u64 = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cell {
    pub a: u32,
    pub b: u32,
}

/// The shape of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub last_row: u64,
    pub last_column: u64,
    /// Whether it is a half board. Such a board has no more rows than columns.
    pub is_half: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Method {
    Rays,
    Amounts,
    Piles,
    Blocking,
}

/// One search: the rules, how they end, and how far to go.
#[derive(Clone, Copy)]
pub struct Search<'a> {
    pub rules: &'a Arc<Rules>,
    pub misere: bool,
    pub size: Size,
    pub options: &'a WorkOptions,
}

impl Cell {
    fn new(a: u64, b: u64) -> Self {
        Self {
            a: a as u32,
            b: b as u32,
        }
    }

    fn piles(self) -> (u64, u64) {
        (self.a.into(), self.b.into())
    }

    fn is_within(self, max: u64) -> bool {
        u64::from(self.a.max(self.b)) <= max
    }
}

impl Size {
    /// The least board that holds the cell (a, b).
    #[inline]
    pub fn new(a: u64, b: u64, is_half: bool) -> Self {
        let (last_row, last_column) = if is_half && a > b { (b, a) } else { (a, b) };
        Self {
            last_row,
            last_column,
            is_half,
        }
    }

    #[inline]
    pub fn holds(self, other: Self) -> bool {
        other.last_row <= self.last_row && other.last_column <= self.last_column
    }

    /// The least board that holds both.
    pub fn joined(self, other: Self) -> Self {
        Self {
            last_row: self.last_row.max(other.last_row),
            last_column: self.last_column.max(other.last_column),
            ..self
        }
    }

    /// The numbers of rows and of columns.
    pub fn dimensions(self) -> (usize, usize) {
        let count = |last: u64| usize::try_from(last.saturating_add(1)).unwrap_or(usize::MAX);
        (count(self.last_row), count(self.last_column))
    }

    /// Refuses a `task` on this board if its cost or the size of the piles is past a limit.
    fn check(self, cost: Cost, task: &str, options: &WorkOptions) -> Result<(), Error> {
        let largest = self.last_row.max(self.last_column);
        if largest > MAX_PILE {
            let message = format!("{task} needs piles below 2^31");
            return Err(Error::too_large(message).amounts(largest, MAX_PILE));
        }
        cost.check(&format!("{task} for piles this large"), options)
    }

    /// The column at which the search of row `a` starts.
    #[inline(always)]
    fn first_column(self, a: u64) -> u64 {
        if self.is_half { a } else { 0 }
    }

    /// The cell of the board that stands for (a, b).
    #[inline]
    fn stored(self, a: u64, b: u64) -> Cell {
        let corner = Self::new(a, b, self.is_half);
        Cell::new(corner.last_row, corner.last_column)
    }

    /// The cells for which a cell of the board stands: itself, and perhaps its mirror image.
    #[inline]
    fn images(self, cell: Cell) -> impl Iterator<Item = Cell> {
        let Cell { a, b } = cell;
        let count = 1 + usize::from(self.is_half && a != b);
        [cell, Cell { a: b, b: a }].into_iter().take(count)
    }

    fn rows(self) -> f64 {
        self.last_row as f64 + 1.0
    }

    fn columns(self) -> f64 {
        self.last_column as f64 + 1.0
    }

    /// About how many cells are searched.
    fn area(self) -> f64 {
        self.rows() * (self.columns() - self.first_column(self.last_row) as f64 / 2.0)
    }
}

impl Search<'_> {
    fn method(self) -> Method {
        if self.rules.blocked > 0 {
            Method::Blocking
        } else if self.rules.rays.cover_all_moves {
            Method::Rays
        } else if self.rules.reads_piles {
            Method::Piles
        } else {
            Method::Amounts
        }
    }

    /// Whether the time grows about as the side of the board does.
    pub fn is_linear(self) -> bool {
        self.rules.rays.are_exact()
    }

    /// An estimate for [`run`](Self::run).
    pub fn cost(self) -> Cost {
        match self.method() {
            Method::Rays => rays::cost(self),
            Method::Amounts => amounts::cost(self),
            Method::Piles => piles::cost(self),
            Method::Blocking => blocking::cost(self),
        }
    }

    /// Refuses, with no work, what [`run`](Self::run) would refuse at its start.
    pub fn check(self) -> Result<(), Error> {
        self.size.check(self.cost(), TASK, self.options)
    }

    /// Finds the losing cells.
    pub fn run(self) -> Result<Board, Error> {
        let meter = &mut self.start(self.cost(), TASK)?;
        let cells = match self.method() {
            Method::Rays => rays::losing_cells(self, meter),
            Method::Amounts => amounts::losing_cells(self, meter),
            Method::Piles => piles::losing_cells(self, meter),
            Method::Blocking => blocking::losing_cells(self, meter),
        }?;
        Ok(Board::new(self.size, self.rules, cells, meter.steps()))
    }

    /// Admits the work, tries the condition on the smallest piles, and starts to count steps.
    fn start(self, cost: Cost, task: &'static str) -> Result<Meter, Error> {
        self.size.check(cost, task, self.options)?;
        cost.admit(task, self.options)?;
        for a in 0..=self.size.last_row.min(TRIED_PILES) {
            for b in self.size.first_column(a)..=self.size.last_column.min(TRIED_PILES) {
                for Amounts { x, y } in Amounts::all_within(a, b) {
                    self.rules.allows(x, y, a, b)?;
                }
            }
        }
        Ok(Meter::new(task, self.size.last_row + 1, self.options))
    }

    /// Whether a cell with no move to a losing cell is losing. In misère play, it is not if the
    /// game has ended there.
    #[inline]
    fn loses_if_stuck(self, a: u64, b: u64, meter: &mut Meter) -> Result<bool, Error> {
        if !self.misere {
            return Ok(true);
        }
        let legal = self
            .rules
            .short_move(a, b, &mut |steps| meter.spend(steps))?;
        Ok(legal.is_some())
    }
}
