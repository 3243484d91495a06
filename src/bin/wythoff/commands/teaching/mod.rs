//! The commands that speak to people.

mod explain;
mod play;
mod solve;

use serde_json::{Value, json};
use wythoff::{Language, Move, Natural, Position};

use crate::failure::Result;
use crate::json;
use crate::options::{Lang, Options, natural};

#[derive(clap::Subcommand)]
pub enum Command {
    Solve(solve::Args),
    Explain(explain::Args),
    Play(play::Args),
}

impl Command {
    pub fn run(self, options: &Options) -> Result<()> {
        match self {
            Self::Solve(args) => args.run(options),
            Self::Explain(args) => args.run(options),
            Self::Play(args) => args.run(options),
        }
    }
}

/// A position that may be left out.
#[derive(clap::Args)]
struct Piles {
    /// The first pile
    #[arg(value_parser = natural, requires = "b")]
    a: Option<Natural>,
    /// The second pile
    #[arg(value_parser = natural)]
    b: Option<Natural>,
}

impl Piles {
    fn position(self) -> Option<Position> {
        Some(Position::new(self.a?, self.b?))
    }
}

impl From<Lang> for Language {
    fn from(lang: Lang) -> Self {
        match lang {
            Lang::En => Self::English,
            Lang::Zh => Self::Chinese,
        }
    }
}

fn move_json(played: &Move) -> Value {
    let (x, y) = played.take();
    json!({"take": json::pair(x, y), "to": json::position(played.to())})
}
