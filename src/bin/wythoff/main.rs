//! The `wythoff` command line.

mod arguments;
mod commands;
mod contest;
mod failure;
mod formats;
mod input;
mod interrupt;
mod json;
mod judge;
mod listing;
mod options;
mod output;
mod plot;
mod progress;
mod quote;
mod streams;

use std::process::ExitCode;

fn main() -> ExitCode {
    let result = arguments::parse().and_then(|cli| cli.command.run(&cli.options));
    result.unwrap_or_else(failure::Failure::report)
}
