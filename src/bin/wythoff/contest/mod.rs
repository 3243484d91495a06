//! The contest tools.

mod audit;
mod cases;
mod generate;
mod limits;
mod marker;
mod mistakes;
mod numbers;
mod snippet;
mod stress;
mod suite;
mod test_file;
mod wording;

use std::process::ExitCode;

use crate::failure::{Failure, Result};
use crate::options::Options;

#[derive(clap::Subcommand)]
pub enum Command {
    Stress(stress::Args),
    Gen(generate::Args),
    Audit(audit::Args),
    Snippet(snippet::Args),
}

impl Command {
    pub fn run(self, options: &Options) -> Result<ExitCode> {
        let clean = match self {
            Self::Stress(args) => args.run(options),
            Self::Gen(args) => args.run(options).map(|()| true),
            Self::Audit(args) => args.run(options),
            Self::Snippet(args) => args.run(options).map(|()| true),
        }?;
        Ok(ExitCode::from(u8::from(!clean)))
    }
}

/// A fault shows in the exit status even if nobody reads the report to its end.
fn conclude(written: Result<()>, clean: bool) -> Result<bool> {
    match written {
        Ok(()) | Err(Failure::ClosedPipe) => Ok(clean),
        Err(failure) => Err(failure),
    }
}
