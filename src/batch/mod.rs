//! Answers every case of an input, in order, on any number of threads.
//!
//! ```
//! use wythoff::{Game, WorkOptions};
//! use wythoff::batch::Judge;
//!
//! let mut answers = Vec::new();
//! let table = "id,a,b\n1,165580140,267914295\n2,8,4\n";
//! Judge::new(Game::classic()).write_answers(table.as_bytes(), &mut answers, &WorkOptions::new())?;
//! assert_eq!(answers, b"0\n1\n");
//! # Ok::<(), wythoff::Error>(())
//! ```

// `reader` drives the work, and is the place to start. The input is cut into `chunks`. Its `head`
// and the `names` in it settle the `format`. Then `lines`, or the vector `scan`, turns each chunk
// into `numbers`, from which come the `answers`.
mod answers;
mod cells;
mod chunks;
mod decimal;
mod format;
mod head;
mod lines;
mod names;
mod numbers;
mod parallel;
mod reader;
mod scan;

use std::io::{self, BufWriter, Read, Write};

use encoding_rs::Encoding;

use crate::error::Error;
use crate::game::Outcome;
use crate::problem::{Answer, Problem};
use crate::rules::Variant;
use crate::text;
use crate::work::WorkOptions;
use answers::Form;
use names::Choice;
use reader::Receiver;

/// The bytes of answers that are gathered for one write, where nobody waits for them.
const WRITE_SIZE: usize = 256 << 10;

/// Answers the cases of inputs, which may be as spreadsheets and editors save them.
///
/// It streams, so the length of an input is no limit. Neither answers nor errors depend on the
/// number of threads. Ask for several only if reading never blocks, as with a regular file: an
/// error waits for every thread's read. Progress is reported as the bytes of text read, with a
/// total of 0, since a reader does not tell its length.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Judge {
    input: Input,
    /// The words for a win and for a loss, if they are not the problem's own.
    words: Option<(String, String)>,
    choice: Option<Choice>,
    encoding: Option<&'static Encoding>,
    has_fixed_d: bool,
    is_interactive: bool,
    may_scan: bool,
}

/// What the input holds.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Input {
    /// A position of this game in each row, after an optional count.
    Table(Variant),
    Problem(Box<Problem>),
}

impl Judge {
    /// Reads a case from each line, after an optional count, and answers `1` for a win and `0` for
    /// a loss. A line is `a b`, or has the columns that a header names. If the game has d = 0, a
    /// third column may give another d. Under other rules, all cases share one [`Solver`](crate::Solver).
    pub fn new(game: impl Into<Variant>) -> Self {
        Self::of(Input::Table(game.into()))
    }

    /// Reads and answers as the problem says. Line breaks mean nothing, and its limits are not enforced.
    pub fn for_problem(problem: &Problem) -> Self {
        Self::of(Input::Problem(Box::new(problem.clone())))
    }

    /// Keeps to the game's d even if it is 0. A column for d is then an error, and columns with
    /// unknown names can be ignored.
    #[must_use]
    pub fn without_d_column(mut self) -> Self {
        self.has_fixed_d = true;
        self
    }

    /// Writes these words for a win and for a loss, where the answer is no more than a verdict.
    #[must_use]
    pub fn words(mut self, win: &str, lose: &str) -> Self {
        self.words = Some((win.into(), lose.into()));
        self
    }

    /// Takes the piles, and d if there is a third, from the columns in a list such as `left,right`
    /// or `2,3,4`. Each is a name in the header, or a number from 1. Other columns are ignored.
    ///
    /// # Errors
    /// [`Syntax`](crate::ErrorKind::Syntax) unless the list has two or three different columns.
    pub fn columns(mut self, list: &str) -> Result<Self, Error> {
        self.choice = Some(Choice::parse(list)?);
        Ok(self)
    }

    /// Reads the encoding with this WHATWG label, such as `gbk`, instead of UTF-8. A byte-order
    /// mark at the start of the input overrules both.
    ///
    /// # Errors
    /// [`Syntax`](crate::ErrorKind::Syntax) for an unknown label.
    pub fn encoding(mut self, label: &str) -> Result<Self, Error> {
        self.encoding = Some(text::encoding_named(label)?);
        Ok(self)
    }

    /// Stops once the input is complete, as suits a person who types it, instead of checking that
    /// nothing follows.
    #[must_use]
    pub fn interactive(mut self) -> Self {
        self.is_interactive = true;
        self
    }

    /// Reads as on a processor with no vector instructions. The result is the same, so this only
    /// serves to test or to time that code.
    #[must_use]
    pub fn portable(mut self) -> Self {
        self.may_scan = false;
        self
    }

    /// Writes the answers. On one thread, it flushes them whenever the input may pause.
    ///
    /// # Errors
    /// The first fault in the input, with its [`place`](Error::place); the answers to the lines
    /// before it have been written. Also [`Read`](crate::ErrorKind::Read), [`Write`](crate::ErrorKind::Write),
    /// [`Limit`](crate::ErrorKind::Limit) and [`Cancelled`](crate::ErrorKind::Cancelled).
    pub fn write_answers(
        &self,
        input: impl Read + Send,
        output: impl Write + Send,
        options: &WorkOptions,
    ) -> Result<(), Error> {
        // With several threads the input never pauses, and large writes cost the system far less.
        let may_pause = options.threads == 1;
        let mut output = BufWriter::with_capacity(if may_pause { 0 } else { WRITE_SIZE }, output);
        let mut write = |text: &[u8]| {
            output.write_all(text)?;
            if may_pause { output.flush() } else { Ok(()) }
        };
        let read = self.run(input, Receiver::Text(&mut write), options);
        let flushed = output.flush().map_err(|error| Error::writing(&error));
        read.and(flushed)
    }

    /// Gives `receive` the outcome of every case, in order, some at a time.
    ///
    /// ```
    /// use wythoff::{Game, Outcome, WorkOptions, batch::Judge};
    ///
    /// let mut all = Vec::new();
    /// let receive = |some: &[Outcome]| Ok(all.extend_from_slice(some));
    /// Judge::new(Game::classic()).outcomes(&b"1 2\n8 4\n"[..], receive, &WorkOptions::new())?;
    /// assert_eq!(all, [Outcome::Lose, Outcome::Win]);
    /// # Ok::<(), wythoff::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`write_answers`](Self::write_answers). An error from `receive` is of the kind
    /// [`Write`](crate::ErrorKind::Write).
    pub fn outcomes(
        &self,
        input: impl Read + Send,
        mut receive: impl FnMut(&[Outcome]) -> io::Result<()> + Send,
        options: &WorkOptions,
    ) -> Result<(), Error> {
        self.run(input, Receiver::Outcomes(&mut receive), options)
    }

    fn of(input: Input) -> Self {
        Self {
            input,
            words: None,
            choice: None,
            encoding: None,
            has_fixed_d: false,
            is_interactive: false,
            may_scan: true,
        }
    }

    fn run(
        &self,
        input: impl Read + Send,
        receiver: Receiver<'_>,
        options: &WorkOptions,
    ) -> Result<(), Error> {
        reader::read(
            self,
            &mut text::decode(input, self.encoding),
            receiver,
            options,
        )
    }

    fn problem(&self) -> Option<&Problem> {
        match &self.input {
            Input::Table(_) => None,
            Input::Problem(problem) => Some(problem),
        }
    }

    fn variant(&self) -> &Variant {
        match &self.input {
            Input::Table(variant) => variant,
            Input::Problem(problem) => problem.variant(),
        }
    }

    /// Whether only the columns of a table can tell what d is.
    fn allows_d_column(&self) -> bool {
        let is_classic = self.variant().max_diff().is_some_and(|d| d.is_zero());
        is_classic && !self.has_fixed_d && self.problem().is_none()
    }

    /// The form of the answers to `problem`, when they are written as text.
    fn form_of_text(&self, problem: &Problem) -> Form {
        let is_verdict = problem.answer() == Answer::Verdict || problem.answer().is_of_pieces();
        match &self.words {
            _ if !is_verdict || !problem.is_plain() => Form::Text,
            Some((win, lose)) => Form::words(win, lose),
            None => Form::words(problem.words().0, problem.words().1),
        }
    }
}
