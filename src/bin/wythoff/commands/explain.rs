//! `wythoff explain` derives the game's solution, or gives the reason for one verdict.

use serde_json::{Value, json};
use wythoff::{Explanation, Game, Move, Position, Prose};

use crate::failure::{Failure, Result};
use crate::flags::{GameFlags, LanguageFlag, Piles};
use crate::terminal::format::{Format, Formats, OutputFlags};
use crate::terminal::json;

/// Derive the solution of the game, or say why a position is won or lost
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  wythoff explain 8 13\n  wythoff explain --general\n  wythoff explain -d 2 --lang zh --format markdown"
)]
pub struct Args {
    #[command(flatten)]
    piles: Piles,
    /// Derive the extended game with d as a letter
    #[arg(long, conflicts_with_all = ["a", "max_diff"])]
    general: bool,
    #[command(flatten)]
    game: GameFlags,
    #[command(flatten)]
    language: LanguageFlag,
    #[command(flatten)]
    output: OutputFlags<Self>,
}

impl Formats for Args {
    const OFFERED: &[Format] = &[Format::Text, Format::Markdown, Format::Json];
}

impl Args {
    pub fn run(self) -> Result<()> {
        let output = self.output.open()?;
        let game = self.game.game();
        let language = self.language.language();
        let prose = match self.piles.position() {
            Some(position) if output.is_json() => {
                return output.print_json(&facts(&game, &position, &game.explain(&position)?));
            }
            Some(position) => Prose::explanation(&game.explain(&position)?, language),
            None if output.is_json() => {
                let message =
                    "the derivation has no JSON form; give a position, or use `losing --json`";
                return Err(Failure::new(message));
            }
            None if self.general => Prose::general_derivation(game.is_misere(), language),
            None => Prose::derivation(&game, language)?,
        };
        match output.format() {
            Format::Markdown => output.print(prose.to_markdown()),
            _ => output.print(prose.to_text()),
        }
    }
}

fn facts(game: &Game, position: &Position, why: &Explanation) -> Value {
    let exchange = |(tried, reply): &(Move, Move)| json!({"move": json::played(tried), "reply": json::played(reply)});
    json!({
        "position": json::position(position),
        "max_diff": game.max_diff().to_string(),
        "misere": game.is_misere(),
        "outcome": json::outcome(why.outcome()),
        "index": why.index().map(ToString::to_string),
        "moves": why.winning_moves().iter().map(json::played).collect::<Value>(),
        "replies": why.replies().iter().map(exchange).collect::<Value>(),
    })
}
