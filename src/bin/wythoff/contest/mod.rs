//! The contest tools.

mod cases;
mod generate;
mod limits;
mod mistakes;
mod numbers;
mod snippet;
mod suite;
mod test_file;

use std::process::ExitCode;

use crate::failure::Result;
use crate::options::Options;

#[derive(clap::Subcommand)]
pub enum Command {
    Gen(generate::Args),
    Snippet(snippet::Args),
}

impl Command {
    pub fn run(self, options: &Options) -> Result<ExitCode> {
        match self {
            Self::Gen(args) => args.run(options),
            Self::Snippet(args) => args.run(options),
        }?;
        Ok(ExitCode::SUCCESS)
    }
}
