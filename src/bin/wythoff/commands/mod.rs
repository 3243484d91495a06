//! Each command has a module here, with an `Args` that holds its flags and whose doc comments are
//! its help. `Args::run` opens the output, calls the library and prints the result.

mod array;
mod audit;
mod beatty;
mod check;
mod compare;
mod completions;
mod count;
mod digits;
mod explain;
mod format;
mod generate;
mod grundy;
mod judge;
mod losing;
mod man;
mod play;
mod plot;
mod prove;
mod rules;
mod snippet;
mod solve;
mod stress;
mod sum;

use std::process::ExitCode;

use crate::failure::Result;

#[derive(clap::Subcommand)]
pub enum Command {
    Solve(solve::Args),
    Explain(explain::Args),
    Play(play::Args),
    Judge(judge::Args),
    Losing(losing::Args),
    Count(count::Args),
    Rules(rules::Args),
    Prove(prove::Args),
    Compare(compare::Args),
    Beatty(beatty::Args),
    Digits(digits::Args),
    Array(array::Args),
    #[command(subcommand)]
    Grundy(grundy::Query),
    Sum(sum::Args),
    Stress(stress::Args),
    Gen(generate::Args),
    Audit(audit::Args),
    Check(check::Args),
    Format(format::Args),
    Snippet(snippet::Args),
    Plot(plot::Args),
    Completions(completions::Args),
    Man(man::Args),
}

impl Command {
    /// `definition` is for the commands that describe the command line itself.
    pub fn run(self, definition: fn() -> clap::Command) -> Result<ExitCode> {
        let status = |clean: bool| ExitCode::from(u8::from(!clean));
        match self {
            Self::Solve(args) => args.run(),
            Self::Explain(args) => args.run(),
            Self::Play(args) => args.run(),
            Self::Judge(args) => args.run(),
            Self::Losing(args) => args.run(),
            Self::Count(args) => args.run(),
            Self::Rules(args) => args.run(),
            Self::Prove(args) => return args.run().map(status),
            Self::Compare(args) => args.run(),
            Self::Beatty(args) => args.run(),
            Self::Digits(args) => args.run(),
            Self::Array(args) => args.run(),
            Self::Grundy(query) => query.run(),
            Self::Sum(args) => args.run(),
            Self::Stress(args) => return args.run().map(status),
            Self::Gen(args) => args.run(),
            Self::Audit(args) => return args.run().map(status),
            Self::Check(args) => return args.run().map(status),
            Self::Format(args) => args.run(),
            Self::Snippet(args) => args.run(),
            Self::Plot(args) => args.run(),
            Self::Completions(args) => args.run(definition()),
            Self::Man(args) => args.run(definition()),
        }?;
        Ok(ExitCode::SUCCESS)
    }
}
