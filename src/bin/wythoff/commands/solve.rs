//! `wythoff solve` says who wins one position, and by which moves.

use std::thread;

use serde_json::{Value, json};
use wythoff::{Natural, Position, Prose, Solver};

use crate::failure::Result;
use crate::flags::{LanguageFlag, VariantFlags, natural};
use crate::terminal::format::{OutputFlags, TextOrJson};
use crate::terminal::json;
use crate::work::Limits;

/// Say who wins a position, and list every winning move
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  wythoff solve 10 15\n  wythoff solve 10^100 2^400 -d 3 --json\n  wythoff solve 10^100 7^120 --rules st:2,2"
)]
pub struct Args {
    /// The first pile
    #[arg(value_parser = natural)]
    a: Natural,
    /// The second pile
    #[arg(value_parser = natural)]
    b: Natural,
    #[command(flatten)]
    limits: Limits,
    #[command(flatten)]
    game: VariantFlags,
    #[command(flatten)]
    language: LanguageFlag,
    #[command(flatten)]
    output: OutputFlags<TextOrJson>,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let output = self.output.open()?;
        let variant = self.game.variant()?;
        let position = Position::new(self.a, self.b);
        let mut solver = Solver::new(variant.clone(), &self.limits.options("solving"));
        let solution = solver.solve(&position)?;
        if !output.is_json() {
            let prose = Prose::solved(&variant, &solution, self.language.language());
            return output.print(prose.to_text());
        }
        // For huge piles, printing takes longer than solving, so a second thread shares it.
        let moves = || {
            solution
                .winning_moves()
                .iter()
                .map(json::played)
                .collect::<Value>()
        };
        let (piles, remoteness, moves) = thread::scope(|scope| {
            let helper = thread::Builder::new().spawn_scoped(scope, moves);
            let piles = json::position(&position);
            let remoteness = solution.remoteness().map(Natural::to_string);
            let printed = helper.ok().and_then(|helper| helper.join().ok());
            (piles, remoteness, printed.unwrap_or_else(moves))
        });
        let mut members = json!({
            "misere": variant.is_misere(),
            "outcome": json::outcome(solution.outcome()),
            "remoteness": remoteness,
            "moves": moves,
        });
        if variant.rules().is_some() {
            members["more_moves"] = solution.has_more_moves().into();
        }
        let head = json!({"position": piles});
        output.print_json(&json::with_moves(head, &variant, members))
    }
}
