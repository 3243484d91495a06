//! `wythoff sum` solves several games that are played side by side.

use std::io::{self, Write};

use serde_json::json;
use wythoff::{GrundySum, Natural, Outcome, Position, Solver, SumMove, Variant};

use crate::failure::{Failure, Result};
use crate::flags::{LanguageFlag, MoveFlags, natural};
use crate::terminal::format::{OutputFlags, TextOrJson};
use crate::terminal::json;
use crate::terminal::output::Output;
use crate::wording::say;
use crate::work::Work;

/// Find the value and every winning move of a sum of Wythoff games and Nim heaps
#[derive(clap::Args)]
#[command(
    after_help = "A move is made in any one component, and whoever takes the last stone of all wins.\n\
    A game that ends as soon as one component is empty is not a sum: use --first-home.\n\n\
    Examples:\n  wythoff sum 3 4 10 15 --heap 5\n  wythoff sum 2 3 3 2 --first-home"
)]
pub struct Args {
    /// Two piles for each Wythoff game
    #[arg(value_name = "A B", value_parser = natural, required_unless_present = "heaps")]
    piles: Vec<Natural>,
    /// Add a Nim heap of N stones. This flag may be repeated
    #[arg(long = "heap", value_name = "N", value_parser = natural)]
    heaps: Vec<Natural>,
    /// End the game as soon as any one component has no move. Whoever moved last wins
    #[arg(long)]
    first_home: bool,
    #[command(flatten)]
    work: Work,
    #[command(flatten)]
    game: MoveFlags,
    #[command(flatten)]
    language: LanguageFlag,
    #[command(flatten)]
    output: OutputFlags<TextOrJson>,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let mut output = self.output.open()?;
        let (pairs, []) = self.piles.as_chunks() else {
            return Err(Failure::new(
                "the last pile has no partner: a Wythoff game takes two, and a single Nim heap takes --heap N",
            ));
        };
        let position = |[a, b]: &[Natural; 2]| Position::new(a.clone(), b.clone());
        let positions: Vec<_> = pairs.iter().map(position).collect();
        let variant = self.game.variant()?;
        let mut solver = Solver::new(variant.clone(), &self.work.options("sum"));
        // With --first-home the game is not a true sum, so it has moves but no value.
        let (sum, home_moves) = if self.first_home {
            (None, solver.first_home_moves(&positions, &self.heaps)?)
        } else {
            (Some(solver.grundy_sum(&positions, &self.heaps)?), vec![])
        };
        let sum = sum.as_ref();
        let moves = sum.map_or(&home_moves[..], GrundySum::winning_moves);
        // Both forms are written a move at a time, since a large d can give millions of moves.
        if output.is_json() {
            write_json(&mut output, &variant, sum, moves)?;
        } else {
            self.write_text(&mut output, sum, moves)?;
        }
        output.finish()
    }

    fn write_text(
        &self,
        output: &mut Output,
        sum: Option<&GrundySum>,
        moves: &[SumMove],
    ) -> io::Result<()> {
        let language = self.language.language();
        let name = |piles: &[Natural]| match (&piles[0], piles.get(1)) {
            (a, Some(b)) => format!("({a}, {b})"),
            (heap, None) => say!(language, "heap {heap}", "Nim 堆 {heap}"),
        };
        let mut line = |text: String| writeln!(output, "{text}");
        let components: Vec<_> = self.piles.chunks(2).chain(self.heaps.chunks(1)).collect();
        let verdict = if moves.is_empty() {
            say!(language, "the player to move loses", "先手必败")
        } else {
            say!(language, "the player to move wins", "先手必胜")
        };
        if let Some(sum) = sum {
            for (number, value) in sum.component_values().iter().enumerate() {
                let piles = name(components[number]);
                line(say!(
                    language,
                    "Component {number}: {piles} has value {value}",
                    "子游戏 {number}：{piles} 的 SG 值为 {value}"
                ))?;
            }
            let value = sum.value();
            line(say!(
                language,
                "The sum has value {value}, so {verdict}.",
                "各 SG 值的异或和为 {value}，所以{verdict}。"
            ))?;
        } else {
            line(say!(
                language,
                "If the first piece home wins, {verdict}.",
                "若先把任意一枚棋子走到终点者获胜，则{verdict}。"
            ))?;
        }
        if !moves.is_empty() {
            line(say!(language, "Winning moves:", "必胜的走法："))?;
        }
        for step in moves {
            let number = step.component();
            let (from, to) = (name(components[number]), name(step.to()));
            line(say!(
                language,
                "  component {number}: {from} -> {to}",
                "  子游戏 {number}：{from} -> {to}"
            ))?;
        }
        Ok(())
    }
}

fn write_json(
    output: &mut Output,
    variant: &Variant,
    sum: Option<&GrundySum>,
    moves: &[SumMove],
) -> io::Result<()> {
    let outcome = match moves {
        [] => json::outcome(Outcome::Lose),
        _ => json::outcome(Outcome::Win),
    };
    let mut head = match sum {
        Some(sum) => json!({
            "grundy": sum.value().to_string(),
            "outcome": outcome,
            "values": json::numbers(sum.component_values()),
        }),
        None => json!({"outcome": outcome}),
    };
    if let Some(rules) = variant.rules() {
        head["rules"] = rules.into();
    }
    let mut array = json::LongArray::open(output, &head, "moves")?;
    for step in moves {
        let step = json!({"component": step.component(), "to": json::numbers(step.to())});
        array.item(output, &step)?;
    }
    array.close(output)
}
