//! Reads `--format`, which names a built-in problem or a problem file.

use std::ffi::OsStr;
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{Arg, ArgAction, ArgMatches, Command};
use wythoff::problem::Problem;

use super::files::{self, failure_in};
use crate::failure::{Failure, Result};
use crate::quote::path_name;

#[derive(Clone)]
pub enum Format {
    BuiltIn(String),
    File(PathBuf),
}

impl Format {
    pub fn name(&self) -> String {
        match self {
            Self::BuiltIn(name) => name.to_lowercase(),
            Self::File(path) => path_name(path),
        }
    }

    pub fn load(&self) -> Result<Problem> {
        match self {
            Self::BuiltIn(name) => Problem::built_in(name).ok_or(Failure::new("no such format")),
            Self::File(path) => load(path),
        }
    }
}

fn load(path: &Path) -> Result<Problem> {
    let text = files::read_utf8(path)?;
    Problem::from_toml(&text).map_err(|error| failure_in(path, error))
}

/// The problem that `--format` names, if any.
///
/// The flag may also be given as `--format text`, which is for the output flags. It is not derived,
/// because a derived group would take the values away before the output flags could read them.
pub struct FormatFlag(pub Option<Format>);

impl clap::Args for FormatFlag {
    fn augment_args(command: Command) -> Command {
        let help = "The problem: a built-in name, or a FILE.toml that describes your own. \
            Add --format text to write plain text whatever the name after -o";
        let format = Arg::new("format")
            .long("format")
            .value_name("F")
            .action(ArgAction::Append)
            .ignore_case(true)
            .value_parser(FormatParser)
            .help(help);
        command.arg(format)
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl clap::FromArgMatches for FormatFlag {
    fn from_arg_matches(matches: &ArgMatches) -> std::result::Result<Self, clap::Error> {
        let values = matches.get_many::<Format>("format").into_iter().flatten();
        let mut problems = values.filter(|format| format.name() != "text");
        let problem = problems.next().cloned();
        if problems.next().is_some() {
            let message = "--format names more than one problem\n";
            return Err(clap::Error::raw(ErrorKind::ArgumentConflict, message));
        }
        Ok(Self(problem))
    }

    fn update_from_arg_matches(
        &mut self,
        matches: &ArgMatches,
    ) -> std::result::Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

/// Lists the built-in names in help and completions, and takes a file besides.
#[derive(Clone)]
struct FormatParser;

impl TypedValueParser for FormatParser {
    type Value = Format;

    fn parse_ref(
        &self,
        command: &Command,
        argument: Option<&Arg>,
        value: &OsStr,
    ) -> std::result::Result<Format, clap::Error> {
        if value.to_string_lossy().to_lowercase().ends_with(".toml") {
            return Ok(Format::File(value.into()));
        }
        let names = Problem::built_in_names()
            .into_iter()
            .chain(["FILE.toml", "text"]);
        let names = PossibleValuesParser::new(names);
        names
            .parse_ref(command, argument, value)
            .map(Format::BuiltIn)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let names = Problem::built_in_names().into_iter();
        Some(Box::new(names.map(PossibleValue::new)))
    }
}
