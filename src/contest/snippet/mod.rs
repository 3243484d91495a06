//! A *snippet* is a short program to submit to a judge. It is exact, and needs no library.
//!
//! Each language has a *skeleton*: a `.in` file with the test for a losing position and the search
//! for winning moves, and with [`blanks`] to fill in. Two things are written for each problem, in
//! the [`language`]'s syntax: the [`reader`], whose loops follow the layout, and the expressions
//! that [`print`] an answer.

mod blanks;
mod language;
mod print;
mod reader;

use crate::error::Error;
use crate::number::Natural;
use crate::problem::{Answer, Problem};

pub(super) use blanks::Blanks;
pub use language::SourceLanguage;

/// The skeletons multiply two piles. That fits 128 bits up to this power of ten, as does twice the
/// product, which a search for moves needs.
const MACHINE_DIGITS: usize = 19;
/// The same for 64 bits, in units of 10⁹.
const NARROW_VERDICTS: u64 = 4;
const NARROW_MOVES: u64 = 3;
const BILLION: u64 = 1_000_000_000;
const LIMB_DIGITS: usize = 9;

/// The source of a program that solves a problem, in integers only and within all its limits.
///
/// ```
/// use wythoff::contest::{SourceLanguage, snippet};
/// use wythoff::problem::Problem;
///
/// let problem = Problem::from_layout("T; T * (a b)")?;
/// assert!(snippet(&problem, SourceLanguage::Cpp)?.contains("int main()"));
/// # Ok::<(), wythoff::Error>(())
/// ```
///
/// # Errors
/// [`Domain`](crate::ErrorKind::Domain), with the reason, if the problem has other rules or asks for more
/// than verdicts and moves.
pub fn snippet(problem: &Problem, language: SourceLanguage) -> Result<String, Error> {
    Ok(Solution::new(problem)?.source(language, problem.files()))
}

/// A problem that the skeletons solve.
pub(super) struct Solution<'a> {
    problem: &'a Problem,
    /// The names that are read as numbers and printed, besides `a`, `b` and `d`.
    printed_names: Vec<&'a str>,
    /// The greatest number that the program must hold.
    largest: Natural,
}

impl<'a> Solution<'a> {
    /// An error says why there is none.
    pub fn new(problem: &'a Problem) -> Result<Self, Error> {
        let fixed = problem
            .variant()
            .max_diff()
            .filter(|_| !problem.has_varying_rules());
        let fixed = fixed.ok_or_else(|| unserved("under other rules"))?;
        let printed_names = print::printed_names(problem)?;
        let names = ["a", "b", "d"].iter().chain(&printed_names);
        let ranges = names.filter_map(|name| problem.range(name, &[]));
        let ends = ranges.map(|range| range.into_inner().1);
        Ok(Self {
            problem,
            largest: ends.fold(fixed.clone(), Ord::max),
            printed_names,
        })
    }

    /// Whether C++ and Rust need long arithmetic of our own.
    pub fn is_long(&self) -> bool {
        self.digits() > MACHINE_DIGITS
    }

    /// The solution, which reads and writes these `files` in place of its standard streams.
    pub fn source(&self, language: SourceLanguage, files: (Option<&str>, Option<&str>)) -> String {
        let mut blanks = self.blanks(language, self.problem.has_blank_lines());
        let play = if self.problem.variant().is_misere() {
            " in misere play"
        } else {
            ""
        };
        let title = format!(
            "Wythoff's game{play}, in integers only: a two-pile move may differ by up to d."
        );
        blanks.set("title", title);
        let (input, output) = files;
        blanks.tag("input-file", input.is_some());
        blanks.tag("output-file", output.is_some());
        blanks.tag("files", input.is_some() || output.is_some());
        blanks.tag("streams", input.is_none() || output.is_none());
        blanks.set("input_file", language.literal(input.unwrap_or_default()));
        blanks.set("output_file", language.literal(output.unwrap_or_default()));
        if language == SourceLanguage::Cpp {
            include_cpp(&mut blanks);
        }
        blanks.fill(language.syntax().skeleton)
    }

    /// Fills in the skeleton of a checker, which has the same blanks as a solution in C++.
    pub fn checker(&self, skeleton: &str) -> String {
        let mut blanks = self.blanks(SourceLanguage::Cpp, false);
        blanks.tag("checker", true);
        include_cpp(&mut blanks);
        blanks.fill(skeleton)
    }

    fn blanks(&self, language: SourceLanguage, has_blank_lines: bool) -> Blanks {
        let problem = self.problem;
        let mut blanks = Blanks::default();
        blanks.tag("misere", problem.variant().is_misere());
        blanks.tag("origin", problem.origin() == 1);
        blanks.tag("moves", prints_moves(problem));
        blanks.tag("move", problem.wants_move());
        blanks.tag("all-moves", problem.answer() == Answer::AllMoves);
        blanks.set("layout", problem.layout());
        if let Some(line) = problem.layout().closing_line() {
            let numbers = problem.layout().closing_numbers.len();
            blanks.tag("closing", true);
            blanks.tag("closing-numbers", numbers > 0);
            blanks.tag("closing-line", numbers == 0);
            blanks.set("closing", language.literal(line));
            blanks.set("closing_count", numbers);
        }
        self.set_range(&mut blanks);
        print::set_answers(self, language, &mut blanks);
        reader::set_reader(self, language.syntax(), has_blank_lines, &mut blanks);
        blanks
    }

    fn set_range(&self, blanks: &mut Blanks) {
        let digits = self.digits().max(MACHINE_DIGITS);
        let narrow = if prints_moves(self.problem) {
            NARROW_MOVES
        } else {
            NARROW_VERDICTS
        };
        blanks.tag("long", self.is_long());
        blanks.tag("narrow", self.largest <= (narrow * BILLION).into());
        blanks.set("range", format!("10^{digits}"));
        blanks.set("narrow_range", format!("{narrow}*10^9"));
        // Twice a product, a limb for the scaling in a division, and an empty one above it.
        blanks.set("limbs", (2 * digits + 1).div_ceil(LIMB_DIGITS) + 2);
        // Rust converts no literal by itself.
        for small in ["0", "1", "2"] {
            let long = self.is_long().then(|| format!("small({small})"));
            blanks.set(small, long.unwrap_or(small.into()));
        }
    }

    /// The least power of ten that no number passes.
    fn digits(&self) -> usize {
        let below = self.largest.checked_sub(&1u64.into()).unwrap_or_default();
        below.to_string().len()
    }
}

/// Whether an answer holds one winning move or all of them. More than one output is then right.
pub(super) fn prints_moves(problem: &Problem) -> bool {
    problem.wants_move() || problem.answer() == Answer::AllMoves
}

/// Adds the code that a solution in C++ shares with a checker.
fn include_cpp(blanks: &mut Blanks) {
    blanks.include("short_text", include_str!("text.cpp.in"));
    blanks.include("long_numbers", include_str!("long.cpp.in"));
    blanks.include("game", include_str!("game.cpp.in"));
    blanks.include("words", include_str!("words.cpp.in"));
}

/// The error for a problem that has no snippet. `circumstance` completes the sentence.
fn unserved(circumstance: &str) -> Error {
    let cause = format!("there is no standalone solution {circumstance}");
    Error::domain(cause)
}
