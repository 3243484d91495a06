//! This is the `wythoff` command line.
//!
//! The library does the mathematics. This program reads flags (`arguments`, `flags`, `work`), makes
//! a library call for each command (`commands`), and deals with files, the terminal and signals
//! (`terminal`) and with child processes (`contest`).

mod arguments;
mod commands;
mod contest;
mod failure;
mod flags;
mod quote;
mod terminal;
mod wording;
mod work;

use std::process::ExitCode;

fn main() -> ExitCode {
    terminal::allocator::limit_heaps();
    let result = arguments::parse().and_then(|command| command.run(arguments::definition));
    terminal::progress::end();
    result.unwrap_or_else(failure::Failure::report)
}
