//! The flags `-o`, `--format` and `--json`, and the rule that chooses the format of the output.
//!
//! The rule is the same for every command. A flag decides if one is given. Otherwise the extension
//! of the name after `-o` decides, and a format that the command lacks is refused. A name that
//! promises no format, such as `answers.txt` or `01.out`, gets plain text.

use std::marker::PhantomData;
use std::path::{Path, PathBuf};

use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ArgMatches, Command, ValueEnum};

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

impl Format {
    /// The value of `--format` that asks for it.
    fn name(self) -> &'static str {
        match self {
            Self::Text => "text",
            Self::Json => "json",
            Self::Csv => "csv",
            Self::Npy => "npy",
            Self::Markdown => "markdown",
            Self::Png => "png",
            Self::Svg => "svg",
            Self::Dot => "dot",
        }
    }

    fn of_extension(extension: &str) -> Option<Self> {
        match extension {
            "md" => Some(Self::Markdown),
            _ => Self::from_str(extension, false).ok(),
        }
    }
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

/// `-o` and `--format`, and `--json` if `F` offers JSON.
///
/// The contest commands have a `--format` of their own, which names the problem. They flatten this
/// group after that flag and let it take `text` as well, and the two groups then share it.
pub struct OutputFlags<F> {
    pub path: Option<PathBuf>,
    format: Option<Format>,
    json: bool,
    offered: PhantomData<F>,
}

impl<F: Formats> OutputFlags<F> {
    /// Opens the output. Call it before any work, so that a bad name is refused at once.
    pub fn open(&self) -> Result<Output> {
        self.open_apart_from::<&Path>(&[])
    }

    /// Opens the output of a command that reads these files, of which `-` is stdin.
    pub fn open_apart_from<P: AsRef<Path>>(&self, inputs: &[P]) -> Result<Output> {
        let path = self.path.as_deref().unwrap_or(Path::new("-"));
        Output::open(path, self.format()?, inputs)
    }

    fn format(&self) -> Result<Format> {
        if self.json {
            let differs = self.format.is_some_and(|format| format != Format::Json);
            refuse(differs, "--format", "--json is a format of its own")?;
            return Ok(Format::Json);
        }
        if let Some(format) = self.format {
            return Ok(format);
        }
        let extension = self.path.as_deref().and_then(Path::extension);
        let extension = extension.unwrap_or_default().to_string_lossy();
        let extension = extension.to_lowercase();
        let format = Format::of_extension(&extension).unwrap_or(Format::Text);
        if F::OFFERED.contains(&format) && !FOREIGN_EXTENSIONS.contains(&extension.as_str()) {
            return Ok(format);
        }
        let names: Vec<_> = F::OFFERED.iter().map(|format| format.name()).collect();
        let choices = match &names[..] {
            [others @ .., last] if !others.is_empty() => format!("{} or {last}", others.join(", ")),
            _ => names.concat(),
        };
        Err(Failure::new(if F::OFFERED.contains(&Format::Text) {
            format!(
                "the name after -o ends in .{extension}, but this command writes only {choices}; \
                 --format text writes plain text under any name"
            )
        } else {
            format!(
                "give -o FILE, with a name that ends in .{}",
                names.join(" or .")
            )
        }))
    }
}

// Which flags there are depends on `F`, and clap's derive macro cannot say that.
impl<F: Formats> clap::Args for OutputFlags<F> {
    fn augment_args(mut command: Command) -> Command {
        let output = Arg::new("output")
            .short('o')
            .long("output")
            .value_name("FILE")
            .value_parser(clap::value_parser!(PathBuf))
            .help(match F::OFFERED {
                [Format::Text] => "Write to FILE",
                _ => "Write to FILE, in the format that its extension names",
            });
        command = command.arg(output);
        if command.get_arguments().all(|arg| arg.get_id() != "format") {
            let names = F::OFFERED.iter().map(|format| format.name());
            let format = Arg::new("format")
                .long("format")
                .value_name("FORMAT")
                .value_parser(PossibleValuesParser::new(names))
                .help_heading("Output")
                .help("Write this format, whatever the name after -o");
            command = command.arg(format);
        }
        if F::OFFERED.contains(&Format::Json) {
            let json = Arg::new("json")
                .long("json")
                .action(ArgAction::SetTrue)
                .help("Write one JSON object");
            command = command.arg(json);
        }
        command
    }

    fn augment_args_for_update(command: Command) -> Command {
        Self::augment_args(command)
    }
}

impl<F: Formats> clap::FromArgMatches for OutputFlags<F> {
    fn from_arg_matches(matches: &ArgMatches) -> std::result::Result<Self, clap::Error> {
        let mut names = matches.get_raw("format").into_iter().flatten();
        Ok(Self {
            path: matches.get_one("output").cloned(),
            format: names.find_map(|name| Format::from_str(name.to_str()?, true).ok()),
            json: F::OFFERED.contains(&Format::Json) && matches.get_flag("json"),
            offered: PhantomData,
        })
    }

    fn update_from_arg_matches(
        &mut self,
        matches: &ArgMatches,
    ) -> std::result::Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

/// The output flags of a command that writes a file which the user goes on to edit.
#[derive(clap::Args)]
pub struct EditableOutputFlags {
    #[command(flatten)]
    output: OutputFlags<TextOnly>,
    /// Replace FILE even if it holds something else
    #[arg(long, requires = "output")]
    force: bool,
}

impl EditableOutputFlags {
    /// Writes the whole output of a command that has read `inputs`.
    pub fn print(&self, text: &str, inputs: &[&Path]) -> Result<()> {
        let output = self.output.open_apart_from(inputs)?;
        if !self.force {
            output.refuse_change(text)?;
        }
        output.print(text)
    }
}
