//! Reads the command line.

use std::io::Write;

use clap::error::{ContextKind, ContextValue};
use clap::{CommandFactory, FromArgMatches};

use crate::commands::Command;
use crate::failure::{Failure, Result};
use crate::options::Options;
use crate::quote::excerpt;

/// Exact answers for Wythoff's game, at any size
#[derive(clap::Parser)]
#[command(name = "wythoff", version, max_term_width = 100)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    #[command(flatten)]
    pub options: Options,
}

pub fn definition() -> clap::Command {
    pass_negatives_to_parsers(Cli::command())
}

pub fn parse() -> Result<Cli> {
    let parsed = definition()
        .try_get_matches()
        .and_then(|matches| Cli::from_arg_matches(&matches));
    parsed.map_err(|mut error| {
        shorten_quoted_input(&mut error);
        match error.print().and_then(|()| std::io::stdout().flush()) {
            Err(unwritten) if !error.use_stderr() => Failure::from(unwritten),
            _ => std::process::exit(error.exit_code()),
        }
    })
}

/// `-1` is then refused as a negative number, not as an unknown flag.
fn pass_negatives_to_parsers(command: clap::Command) -> clap::Command {
    let allow = |arg: clap::Arg| {
        let takes_values = arg.get_action().takes_values();
        arg.allow_negative_numbers(takes_values)
    };
    command
        .mut_args(allow)
        .mut_subcommands(pass_negatives_to_parsers)
}

fn shorten_quoted_input(error: &mut clap::Error) {
    for kind in [
        ContextKind::InvalidValue,
        ContextKind::InvalidArg,
        ContextKind::InvalidSubcommand,
    ] {
        if let Some(ContextValue::String(input)) = error.get(kind) {
            let short = excerpt(input);
            if short != *input {
                error.insert(kind, ContextValue::String(short));
                // The tip would repeat the input in full.
                error.remove(ContextKind::Suggested);
            }
        }
    }
}
