//! `wythoff count`.

use serde_json::json;
use wythoff::{Natural, Position};

use crate::failure::{Failure, Result};
use crate::options::{Options, natural};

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
    /// The smallest piles [default: 0 0]
    #[arg(long, num_args = 2, value_names = ["X0", "Y0"], value_parser = natural, action = clap::ArgAction::Set)]
    from: Vec<Natural>,
}

impl Args {
    pub fn run(self, options: &Options) -> Result<()> {
        let [x0, y0] = <[Natural; 2]>::try_from(self.from).unwrap_or_default();
        if x0 > self.x || y0 > self.y {
            return Err(Failure::new(
                "--from X0 Y0 is the lower corner: it needs X0 <= X and Y0 <= Y",
            ));
        }
        let game = options.game();
        let count = game.count_losing(&Position::new(x0, y0), &Position::new(self.x, self.y));
        if !options.json {
            return options.print(&format!("{count}\n"));
        }
        options.print_json(&json!({
            "max_diff": game.max_diff().to_string(),
            "misere": game.is_misere(),
            "count": count.to_string(),
        }))
    }
}
