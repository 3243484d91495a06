//! `wythoff format` lists the built-in problems, or prints one.

use clap::builder::PossibleValuesParser;
use wythoff::problem::Problem;

use crate::failure::Result;
use crate::terminal::format::{FormatFlags, TextOnly};

/// What each built-in problem asks, in a few words.
const SUMMARIES: [(&str, &str); 11] = [
    ("poj1067", "who wins, with piles up to 10^9"),
    ("hdu1527", "the same problem as poj1067"),
    ("hdu5973", "who wins, with piles up to 10^100"),
    ("luogu-p2252", "who wins one game, with piles up to 10^9"),
    (
        "hdu6869",
        "who wins the extended game, with a d for each case",
    ),
    ("51nod1072", "who wins, A or B, with piles up to 2*10^6"),
    ("51nod1185", "who wins, A or B, with piles up to 10^18"),
    ("usaco-cowcheck", "who wins with a queen on an M by N board"),
    (
        "uva11249",
        "who wins the extended game, with a d for each group",
    ),
    ("hdu2177", "who wins, and every winning move"),
    ("qoj13103", "the k-th cell of Grundy value g"),
];

/// List the built-in problems, or print one as a file to copy and change
#[derive(clap::Args)]
#[command(after_help = "Example:\n  wythoff format 51nod1185 -o problem.toml")]
pub struct Args {
    /// The problem. With none, they are all listed
    #[arg(ignore_case = true, value_parser = PossibleValuesParser::new(Problem::built_in_names()))]
    name: Option<String>,
    #[command(flatten)]
    output: FormatFlags<TextOnly>,
    /// Replace FILE even if it holds something else
    #[arg(long, requires = "output")]
    force: bool,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let text = match self.name.as_deref().and_then(Problem::built_in_toml) {
            Some(description) => description.into(),
            None => SUMMARIES.map(line).concat(),
        };
        self.output.open(&[])?.print_editable(&text, self.force)
    }
}

/// The name comes first, so that a script can cut it out.
fn line((name, summary): (&str, &str)) -> String {
    let problem = Problem::built_in(name);
    let title = problem.as_ref().and_then(Problem::title).unwrap_or(name);
    format!("{name:15} {title}: {summary}\n")
}
