//! Reads the `--format` of the contest commands.
//!
//! It names a built-in problem or a problem file. As in every other command it may also be `text`,
//! which is about the output, so it can be given twice.

use std::ffi::OsStr;
use std::path::PathBuf;

use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, Command};
use wythoff::problem::Problem;

#[derive(Clone, PartialEq)]
pub enum FormatValue {
    BuiltIn(String),
    File(PathBuf),
    Text,
}

/// Lists the built-in names in help and completions, and takes a file besides.
#[derive(Clone)]
pub struct FormatParser;

impl TypedValueParser for FormatParser {
    type Value = FormatValue;

    fn parse_ref(
        &self,
        command: &Command,
        argument: Option<&Arg>,
        value: &OsStr,
    ) -> Result<FormatValue, clap::Error> {
        if value.to_string_lossy().to_lowercase().ends_with(".toml") {
            return Ok(FormatValue::File(value.into()));
        }
        let names = Problem::built_in_names()
            .into_iter()
            .chain(["FILE.toml", "text"]);
        let names = PossibleValuesParser::new(names);
        let name = names.parse_ref(command, argument, value)?.to_lowercase();
        Ok(match name.as_str() {
            "text" => FormatValue::Text,
            _ => FormatValue::BuiltIn(name),
        })
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        let names = Problem::built_in_names().into_iter();
        Some(Box::new(names.map(PossibleValue::new)))
    }
}
