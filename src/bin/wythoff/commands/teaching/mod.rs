//! The commands that speak to people.

mod solve;

use serde_json::{Value, json};
use wythoff::{Language, Move};

use crate::failure::Result;
use crate::json;
use crate::options::{Lang, Options};

#[derive(clap::Subcommand)]
pub enum Command {
    Solve(solve::Args),
}

impl Command {
    pub fn run(self, options: &Options) -> Result<()> {
        match self {
            Self::Solve(args) => args.run(options),
        }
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
