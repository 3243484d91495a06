//! The commands on Sprague-Grundy values.

#[allow(dead_code)]
mod ranked;

#[allow(unused_imports)]
pub use ranked::RankedCells;

use crate::failure::Result;
use crate::options::Options;

#[derive(clap::Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self, _options: &Options) -> Result<()> {
        match self {}
    }
}
