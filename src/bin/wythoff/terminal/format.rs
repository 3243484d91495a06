//! Chooses the format of the output, from the flags `-o`, `--format` and `--json`.
//!
//! The rule is the same for every command. A flag decides if one is given. Otherwise the extension
//! of the name after `-o` decides, and a format that the command lacks is refused. A name that
//! promises no format, such as `answers.txt` or `01.out`, gets plain text.

use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::failure::{Failure, Result};
use crate::flags::refuse;
use crate::terminal::output::Output;

/// These extensions promise a format that no command writes.
const FOREIGN_EXTENSIONS: [&str; 7] = ["tsv", "npz", "html", "tex", "pdf", "xlsx", "jpg"];

#[derive(Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum Format {
    Text,
    Json,
    Csv,
    Npy,
    Markdown,
    Png,
    Svg,
    Dot,
}

/// A set of formats that a command can write.
pub trait Formats {
    const OFFERED: &[Format];
}

/// Plain text alone.
pub struct TextOnly;

impl Formats for TextOnly {
    const OFFERED: &[Format] = &[Format::Text];
}

/// One result, for people or for programs.
pub struct TextOrJson;

impl Formats for TextOrJson {
    const OFFERED: &[Format] = &[Format::Text, Format::Json];
}

/// A list or a table of numbers.
pub struct List;

impl Formats for List {
    const OFFERED: &[Format] = &[Format::Text, Format::Json, Format::Csv, Format::Npy];
}

/// `-o` alone, for the contest commands, whose `--format` also names the problem.
#[derive(clap::Args)]
pub struct PathFlag {
    /// Write to FILE. Where there is a choice of formats, its extension decides
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
}

impl PathFlag {
    /// Opens the output of a command that reads the `inputs`, of which `-` is stdin. Call it before
    /// any work, so that a bad name is refused at once.
    pub fn open<F: Formats>(
        &self,
        chosen: Option<Format>,
        json: bool,
        inputs: &[&Path],
    ) -> Result<Output> {
        let path = self.output.as_deref().unwrap_or(Path::new("-"));
        let differs = json && chosen.is_some_and(|format| format != Format::Json);
        refuse(differs, "--format", "--json is a format of its own")?;
        let format = match chosen {
            Some(format) => format,
            None if json => Format::Json,
            None => promised_by(path, F::OFFERED)?,
        };
        Output::open(path, format, inputs)
    }
}

/// `-o` and `--format`.
#[derive(clap::Args)]
pub struct FormatFlags<F: Formats> {
    #[command(flatten)]
    pub path: PathFlag,
    /// Write this format, whatever the name after -o
    #[arg(long, help_heading = "Output", value_parser = one_of(F::OFFERED))]
    format: Option<Format>,
    #[arg(skip)]
    offered: PhantomData<F>,
}

impl<F: Formats> FormatFlags<F> {
    pub fn open(&self, inputs: &[&Path]) -> Result<Output> {
        self.path.open::<F>(self.format, false, inputs)
    }
}

/// `-o`, `--format` and `--json`, for a command that reads no file.
#[derive(clap::Args)]
pub struct OutputFlags<F: Formats> {
    #[command(flatten)]
    others: FormatFlags<F>,
    /// Write one JSON object
    #[arg(long)]
    json: bool,
}

impl<F: Formats> OutputFlags<F> {
    pub fn open(&self) -> Result<Output> {
        self.others
            .path
            .open::<F>(self.others.format, self.json, &[])
    }
}

fn one_of(offered: &[Format]) -> impl TypedValueParser<Value = Format> + use<> {
    let names = offered.iter().filter_map(Format::to_possible_value);
    PossibleValuesParser::new(names).try_map(|name| Format::from_str(&name, false))
}

/// The format that a file's extension promises, if it is among those `offered`.
fn promised_by(path: &Path, offered: &[Format]) -> Result<Format> {
    let extension = path.extension().unwrap_or_default();
    let extension = extension.to_string_lossy().to_lowercase();
    let format = match extension.as_str() {
        "md" => Format::Markdown,
        other => Format::from_str(other, false).unwrap_or(Format::Text),
    };
    if offered.contains(&format) && !FOREIGN_EXTENSIONS.contains(&extension.as_str()) {
        return Ok(format);
    }
    let values = offered.iter().filter_map(Format::to_possible_value);
    let names: Vec<_> = values.map(|value| value.get_name().to_owned()).collect();
    if !offered.contains(&Format::Text) {
        let endings = names.join(" or .");
        let message = format!("give -o FILE, with a name that ends in .{endings}");
        return Err(Failure::new(message));
    }
    let choices = match &names[..] {
        [others @ .., last] if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => names.concat(),
    };
    Err(Failure::new(format!(
        "the name after -o ends in .{extension}, but this command writes only {choices}; \
         --format text writes plain text under any name"
    )))
}
