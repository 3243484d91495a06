//! The commands that speak to people.

use crate::failure::Result;
use crate::options::Options;

#[derive(clap::Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self, _options: &Options) -> Result<()> {
        match self {}
    }
}
