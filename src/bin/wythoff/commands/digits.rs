//! `wythoff digits` writes a number in the game's own digits.

use serde_json::json;
use wythoff::Natural;

use crate::failure::Result;
use crate::flags::{MaxDiffFlag, natural};
use crate::terminal::format::{OutputFlags, TextOrJson};
use crate::terminal::listing::{Listing, Shape};
use crate::work::Limits;

/// Write a number in the game's own digits, which for d = 0 are Zeckendorf's
#[derive(clap::Args)]
#[command(
    after_help = "The highest digit comes first. The places are 1 and d+2, and each later place\n\
    is d+1 times the last plus the one before that.\n\
    A positive pile that ends in an even number of zeros has a partner with one more zero.\n\n\
    Examples:\n  wythoff digits 100\n  wythoff digits 10^30 -d 2"
)]
pub struct Args {
    /// The number
    #[arg(value_name = "N", value_parser = natural)]
    number: Natural,
    #[command(flatten)]
    limits: Limits,
    #[command(flatten)]
    game: MaxDiffFlag,
    #[command(flatten)]
    output: OutputFlags<TextOrJson>,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let output = self.output.open()?;
        let game = self.game.game();
        let work = self.limits.options("digits");
        let digits = game.digits(&self.number, &work)?;
        let width = digits.len() as u64;
        let head =
            json!({"number": self.number.to_string(), "max_diff": game.max_diff().to_string()});
        // JSON has one flat array, and text has one line.
        let (shape, row_length) = if output.is_json() {
            (Shape::Numbers { count: width }, 1)
        } else {
            (Shape::Rows { count: 1, width }, digits.len().max(1))
        };
        let mut listing = Listing::start(output, shape, Natural::default, &head, "digits")?;
        for row in digits.chunks(row_length) {
            listing.row(&Vec::from_iter(row))?;
        }
        listing.finish()
    }
}
