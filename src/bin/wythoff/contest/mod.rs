//! The contest tools.

use crate::failure::Result;
use crate::options::Options;

#[derive(clap::Subcommand)]
pub enum Command {}

impl Command {
    pub fn run(self, _options: &Options) -> Result<std::process::ExitCode> {
        match self {}
    }
}
