//! The commands, a file each.

mod beatty;
mod completions;
mod count;
mod grundy;
mod judge;
mod losing;
mod man;
mod plot;
mod teaching;

use std::process::ExitCode;

use crate::contest;
use crate::failure::Result;
use crate::options::Options;

#[derive(clap::Subcommand)]
pub enum Command {
    #[command(flatten)]
    Teaching(teaching::Command),
    Judge(judge::Args),
    Losing(losing::Args),
    Count(count::Args),
    Beatty(beatty::Args),
    #[command(flatten)]
    Grundy(grundy::Command),
    #[command(flatten)]
    Contest(contest::Command),
    Plot(plot::Args),
    Completions(completions::Args),
    Man(man::Args),
}

impl Command {
    pub fn run(self, options: &Options) -> Result<ExitCode> {
        match self {
            Self::Teaching(command) => command.run(options),
            Self::Judge(args) => args.run(options),
            Self::Losing(args) => args.run(options),
            Self::Count(args) => args.run(options),
            Self::Beatty(args) => args.run(options),
            Self::Grundy(command) => command.run(options),
            Self::Contest(command) => return command.run(options),
            Self::Plot(args) => args.run(options),
            Self::Completions(args) => args.run(options),
            Self::Man(args) => args.run(options),
        }?;
        Ok(ExitCode::SUCCESS)
    }
}
