//! The commands on Sprague-Grundy values.

mod cells;
mod encoder;
mod limits;
mod row;
mod sum;
mod table;
mod value;

pub use limits::{Work, with_flag};

use crate::failure::Result;
use crate::options::Options;

#[derive(clap::Subcommand)]
pub enum Command {
    /// Sprague-Grundy values: one value, tables, the cells of a value, row periods
    #[command(
        subcommand,
        after_help = "Examples:\n  wythoff grundy value 8 10^50\n  wythoff grundy table 12"
    )]
    Grundy(Query),
    Sum(sum::Args),
}

#[derive(clap::Subcommand)]
pub enum Query {
    Value(value::Args),
    Table(table::Args),
    Cells(cells::Args),
    Row(row::Args),
}

impl Command {
    pub fn run(self, options: &Options) -> Result<()> {
        options.refuse_misere("Grundy values and sums describe normal play only")?;
        match self {
            Self::Grundy(Query::Value(args)) => args.run(options),
            Self::Grundy(Query::Table(args)) => args.run(options),
            Self::Grundy(Query::Cells(args)) => args.run(options),
            Self::Grundy(Query::Row(args)) => args.run(options),
            Self::Sum(args) => args.run(options),
        }
    }
}
