//! Reads the command line, and lays out the help that lists the commands.

use std::io::Write;

use clap::error::{ContextKind, ContextValue, ErrorKind};
use clap::{CommandFactory, FromArgMatches};

use crate::commands::Command;
use crate::failure::{EXIT_STATUS, Failure, Result};
use crate::quote::excerpt;

/// Exact answers for Wythoff's game, at any size
#[derive(clap::Parser)]
#[command(name = "wythoff", version, max_term_width = 100)]
struct Cli {
    #[command(subcommand)]
    command: Command,
}

const GROUPS: [(&str, &[&str]); 7] = [
    ("Who wins", &["solve", "judge", "rules"]),
    ("Learn and play", &["explain", "play", "plot"]),
    (
        "Sequences",
        &["losing", "count", "beatty", "digits", "array"],
    ),
    ("Theorems", &["prove", "compare"]),
    ("Sums of games", &["grundy", "sum"]),
    (
        "Contest tools",
        &["stress", "gen", "audit", "check", "format", "snippet"],
    ),
    ("Set-up", &["completions", "man"]),
];

const EXAMPLES: &str = "Examples:
  wythoff solve 10 15
  wythoff solve 10^100 2^333 -d 2
  echo 165580140 267914295 | wythoff judge

There are two piles of stones. A move takes any number from one pile, or takes from both in amounts \
that differ by at most d. Whoever takes the last stone wins. Numbers are exact, and may be written \
as expressions. Flags go after the command, and 'wythoff COMMAND --help' lists them.";

pub fn definition() -> clap::Command {
    let command = adjust_flags(Cli::command());
    let template = grouped_help(&command);
    command
        .help_template(template)
        .after_help(format!("{EXAMPLES}\n\n{EXIT_STATUS}"))
}

/// The template of the main help. clap by itself would list every command under one heading.
fn grouped_help(root: &clap::Command) -> String {
    let (heading, literal) = (
        root.get_styles().get_header(),
        root.get_styles().get_literal(),
    );
    let mut template = String::from("{about}\n\n{usage-heading} {usage}\n");
    for (title, names) in GROUPS {
        template += &format!("\n{heading}{title}:{heading:#}\n");
        for command in names.iter().filter_map(|name| root.find_subcommand(name)) {
            let (name, about) = (
                command.get_name(),
                command.get_about().cloned().unwrap_or_default(),
            );
            template += &format!("  {literal}{name:<13}{literal:#}{about}\n");
        }
    }
    template + &format!("\n{heading}Options:{heading:#}\n{{options}}{{after-help}}")
}

pub fn parse() -> Result<Command> {
    let parsed = definition()
        .try_get_matches()
        .and_then(|matches| Cli::from_arg_matches(&matches));
    parsed.map(|cli| cli.command).map_err(|mut error| {
        shorten_quoted_input(&mut error);
        advise_on_unknown_argument(&mut error);
        match error.print().and_then(|()| std::io::stdout().flush()) {
            Err(unwritten) if !error.use_stderr() => Failure::from(unwritten),
            _ => std::process::exit(error.exit_code()),
        }
    })
}

/// Applies what holds for the flags of every command.
fn adjust_flags(command: clap::Command) -> clap::Command {
    let adjust = |arg: clap::Arg| {
        let heading = match arg.get_long() {
            Some("max-diff" | "rules" | "misere") => Some("Game"),
            Some("output" | "json" | "lang") => Some("Output"),
            Some("threads" | "max-work" | "max-memory") => Some("Limits"),
            _ => None,
        };
        // `-1` is then refused as a negative number, and not as an unknown flag.
        let takes_values = arg.get_action().takes_values();
        let arg = arg.allow_negative_numbers(takes_values);
        match heading {
            Some(heading) => arg.help_heading(heading),
            None => arg,
        }
    };
    command.mut_args(adjust).mut_subcommands(adjust_flags)
}

/// An argument may be millions of digits long, and clap's message would repeat all of it.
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

/// Replaces clap's tip to put `--` before an unknown flag, since no pile starts with a hyphen.
fn advise_on_unknown_argument(error: &mut clap::Error) {
    let (ErrorKind::UnknownArgument, Some(ContextValue::String(word))) =
        (error.kind(), error.get(ContextKind::InvalidArg))
    else {
        return;
    };
    let is_stress = std::env::args_os().nth(1).is_some_and(|it| it == "stress");
    let tip = match word.as_str() {
        "-k" => "the k of the extended game is called -d here".into(),
        "--rules" => "this command takes no other rules, but 'wythoff solve' does".into(),
        _ if is_stress && !word.starts_with('-') => {
            format!("put '--' before your program, as in '-- {word}'")
        }
        _ => return drop(error.remove(ContextKind::Suggested)),
    };
    error.insert(
        ContextKind::Suggested,
        ContextValue::StyledStrs(vec![tip.into()]),
    );
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_command_is_in_a_group_and_has_an_example() {
        fn check_examples(parent: &clap::Command) {
            for command in parent.get_subcommands() {
                let help = command.get_after_help().map(ToString::to_string);
                assert!(
                    help.is_some_and(|help| help.contains("wythoff ")),
                    "{command}"
                );
                check_examples(command);
            }
        }
        let root = definition();
        let mut grouped: Vec<&str> = GROUPS.iter().flat_map(|group| group.1).copied().collect();
        let mut names: Vec<&str> = root
            .get_subcommands()
            .map(clap::Command::get_name)
            .collect();
        grouped.sort();
        names.sort();
        assert_eq!(grouped, names);
        check_examples(&root);
        root.debug_assert();
    }
}
