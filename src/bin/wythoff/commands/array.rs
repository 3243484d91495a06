//! `wythoff array` prints a corner of the Wythoff array.

use serde_json::json;
use wythoff::{ArrayRow, Natural};

use crate::failure::{Failure, Result};
use crate::flags::small;
use crate::terminal::format::{List, OutputFlags};
use crate::terminal::listing::{Listing, Shape};

/// A row is held in memory, and one this long takes 450 MB.
const MAX_COLUMNS: u64 = 100_000;

/// Print the top left corner of the Wythoff array
#[derive(clap::Args)]
#[command(
    after_help = "Each row starts with a losing pair, and goes on by adding its last two entries.\n\n\
    Examples:\n  wythoff array 5 8\n  wythoff array 1000 50 --format npy -o array.npy"
)]
pub struct Args {
    /// The number of rows
    #[arg(value_parser = small)]
    rows: u64,
    /// The number of columns
    #[arg(value_parser = small)]
    columns: u64,
    #[command(flatten)]
    output: OutputFlags<List>,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let output = self.output.open()?;
        if self.columns > MAX_COLUMNS {
            return Err(Failure::new(format!(
                "the array may have at most {MAX_COLUMNS} columns"
            )));
        }
        let columns = self.columns as usize;
        let last_row = ArrayRow::new(&self.rows.into()).into_iter().flatten();
        let largest = || last_row.take(columns).last().unwrap_or_default();
        let shape = Shape::Rows {
            count: self.rows,
            width: self.columns,
        };
        let mut listing = Listing::start(output, shape, largest, &json!({}), "array")?;
        for row in (1..=self.rows).take_while(|_| columns > 0) {
            let entries: Vec<Natural> = ArrayRow::new(&row.into())?.take(columns).collect();
            listing.row(&Vec::from_iter(&entries))?;
        }
        listing.finish()
    }
}
