//! `wythoff snippet` prints a solution that needs no library.

use wythoff::Natural;
use wythoff::contest::{SourceLanguage, snippet};

use crate::contest::flags::ProblemFlags;
use crate::failure::Result;
use crate::flags::{GameFlags, natural};
use crate::terminal::format::TextOnly;

/// Print a short, exact solution to submit to a judge
#[derive(clap::Args)]
#[command(
    after_help = "With neither --format nor --input, the input is poj1067's: '* (a b)'.\n\nExamples:\n  wythoff snippet cpp -o main.cpp\n  wythoff snippet python --format hdu2177\n  wythoff snippet java --input 'T; T * (a b)' --win First --lose Second -d 2"
)]
pub struct Args {
    /// The language of the solution
    language: Language,
    #[command(flatten)]
    problem: ProblemFlags,
    /// Let the piles, d and every other number but the counts go up to M [default: the problem's]
    #[arg(long, value_name = "M", value_parser = natural)]
    max: Option<Natural>,
    #[command(flatten)]
    game: GameFlags,
    /// Replace FILE even if it holds something else
    #[arg(long, requires = "output")]
    force: bool,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Language {
    #[value(alias = "c++")]
    Cpp,
    Python,
    Java,
    Rust,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let output = self.problem.open_output::<TextOnly>(false, &[])?;
        let game = self.game.without_rules();
        let problem = if self.problem.is_given() {
            self.problem.problem(&game, &[])?
        } else {
            self.problem.of_layout("* (a b)", &game, &[])?
        };
        let problem = problem.with_limits(self.max.as_ref(), &[])?;
        let language = match self.language {
            Language::Cpp => SourceLanguage::Cpp,
            Language::Python => SourceLanguage::Python,
            Language::Java => SourceLanguage::Java,
            Language::Rust => SourceLanguage::Rust,
        };
        output.print_editable(&snippet(&problem, language)?, self.force)
    }
}
