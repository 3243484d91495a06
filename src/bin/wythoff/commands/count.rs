//! `wythoff count` counts the losing cells in a rectangle.

use serde_json::json;
use wythoff::{Natural, Position, Solver};

use crate::failure::{Failure, Result};
use crate::flags::{VariantFlags, natural};
use crate::terminal::format::{OutputFlags, TextOrJson};
use crate::terminal::json;
use crate::work::Limits;

/// Count the losing cells in a rectangle, edges and mirror images included
#[derive(clap::Args)]
#[command(after_help = "Example:\n  wythoff count 1e18 1e18 --from 1 1")]
pub struct Args {
    /// The largest first pile
    #[arg(value_parser = natural)]
    x: Natural,
    /// The largest second pile
    #[arg(value_parser = natural)]
    y: Natural,
    /// The smallest first pile and the smallest second pile [default: 0 0]
    #[arg(long, num_args = 2, value_names = ["X0", "Y0"], value_parser = natural, action = clap::ArgAction::Set)]
    from: Vec<Natural>,
    #[command(flatten)]
    limits: Limits,
    #[command(flatten)]
    game: VariantFlags,
    #[command(flatten)]
    output: OutputFlags<TextOrJson>,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let output = self.output.open()?;
        let [x0, y0] = <[Natural; 2]>::try_from(self.from).unwrap_or_default();
        if x0 > self.x || y0 > self.y {
            return Err(Failure::new(
                "--from X0 Y0 is the lower corner: it needs X0 <= X and Y0 <= Y",
            ));
        }
        let variant = self.game.variant()?;
        let mut solver = Solver::new(variant.clone(), &self.limits.options("solving"));
        let count = solver.count_losing(&Position::new(x0, y0), &Position::new(self.x, self.y))?;
        if !output.is_json() {
            return output.print(format!("{count}\n"));
        }
        let members = json!({"misere": variant.is_misere(), "count": count.to_string()});
        output.print_json(&json::with_moves(json!({}), &variant, members))
    }
}
