//! From cases to answers, many at a time where they allow it.
//!
//! A [`Run`] is a stretch of the input in which every number is simply the next one of a case. The
//! verdicts of a run come from tight loops over its numbers. Every other answer comes from the
//! problem's [`AnswerKey`], one case at a time.

use std::ops::Range;

use super::decimal::DecimalTest;
use super::numbers::Numbers;
use crate::error::{Error, ErrorKind};
use crate::game::short::{are_short, is_short_losing};
use crate::game::{Game, Outcome, is_losing};
use crate::position::Position;
use crate::problem::{Answer, AnswerKey, Case, Columns, Event, Problem, Run};
use crate::work::WorkOptions;
use crate::work::dispatch::with_avx2;

/// Answers are handed over once their text passes this size, so that long ones cannot fill memory.
const MAX_HELD: usize = 4 << 20;

/// The longest line that is written with one copy of a fixed size.
const SHORT_LINE: usize = 16;

/// The form in which the caller wants the answers.
#[derive(Clone)]
pub enum Form {
    Outcomes,
    /// One of these two lines, for a win and for a loss.
    Words([Vec<u8>; 2]),
    /// Whatever the problem prints.
    Text,
}

/// Answers cases, and holds the answers until they are handed over.
pub struct Answerer<'a> {
    problem: &'a Problem,
    form: &'a Form,
    options: &'a WorkOptions,
    key: AnswerKey,
    pub decimal_test: DecimalTest,
    /// The answers in the form [`Form::Outcomes`].
    pub outcomes: Vec<Outcome>,
    /// The answers in the other forms.
    pub text: Vec<u8>,
    /// What is reported as progress.
    pub bytes_read: u64,
}

/// An error, with the index of the first number of the case that caused it.
pub type CaseError = (usize, Error);

impl Form {
    pub fn words(win: &str, lose: &str) -> Self {
        Self::Words([win, lose].map(|word| format!("{word}\n").into_bytes()))
    }
}

impl<'a> Answerer<'a> {
    pub fn new(problem: &'a Problem, form: &'a Form, options: &'a WorkOptions) -> Self {
        Self {
            problem,
            form,
            options,
            key: AnswerKey::new(problem, options),
            decimal_test: DecimalTest::default(),
            outcomes: Vec::new(),
            text: Vec::new(),
            bytes_read: 0,
        }
    }

    /// Whether each case is answered by a formula, so that any thread may do it. Other answers
    /// share a search or a table, which one answerer keeps.
    pub fn needs_no_shared_work(&self) -> bool {
        self.problem.variant().rules().is_none() && self.problem.answer() != Answer::GrundyCell
    }

    pub fn is_full(&self) -> bool {
        self.text.len() > MAX_HELD
    }

    pub fn clear(&mut self) {
        self.outcomes.clear();
        self.text.clear();
    }

    /// Tells the caller how far the work is, and gives it a chance to cancel.
    pub fn report_progress(&self) -> Result<(), Error> {
        self.options.report(self.bytes_read, 0)
    }

    /// Answers one event of the input.
    pub fn event(&mut self, event: &Event) -> Result<(), Error> {
        if matches!(event, Event::Case(case) if case.position().to_u64().is_none()) {
            self.report_progress()?;
        }
        match (event, self.form) {
            (Event::Case(case), Form::Outcomes) => self.outcomes.push(self.key.outcome(case)?),
            (Event::Case(case), Form::Words(lines)) => {
                self.text.extend(line_for(lines, self.key.outcome(case)?));
            }
            (_, Form::Outcomes) => {}
            _ => self.key.reply(event, &mut self.text)?,
        }
        Ok(())
    }

    /// Answers the cases of a run whose numbers have these indexes, or as many as it can hold the
    /// answers to. Returns the index after the last number that it took.
    pub fn run(
        &mut self,
        run: &Run,
        numbers: &Numbers,
        indexes: Range<usize>,
    ) -> Result<usize, CaseError> {
        let width = run.columns.width;
        let is_verdict = !matches!(self.form, Form::Text);
        if self.needs_no_shared_work() {
            if is_verdict {
                self.verdicts(run, numbers, indexes.clone())?;
                return Ok(indexes.end);
            }
        } else if !self.problem.variant().has_closed_form() {
            let values = &numbers.values[indexes.clone()];
            self.prepare_search(run.columns, values)
                .map_err(|error| (indexes.start, error))?;
        }
        let lists_small_moves = self.problem.answer() == Answer::AllMoves
            && self.needs_no_shared_work()
            && numbers.long.is_empty();
        for first in indexes.clone().step_by(width) {
            if self.is_full() {
                return Ok(first);
            }
            if lists_small_moves {
                self.list_moves(run, &numbers.values[first..first + width]);
            } else {
                let event = Event::Case(case_at(run, numbers, first));
                self.event(&event).map_err(|error| (first, error))?;
            }
        }
        Ok(indexes.end)
    }

    /// Searches once for all these cases, instead of again for each larger one.
    fn prepare_search(&mut self, columns: Columns, values: &[u64]) -> Result<(), Error> {
        let is_symmetric = self.problem.variant().is_symmetric();
        let mut corner = (0, 0);
        for case in values.chunks_exact(columns.width) {
            let (a, b) = (case[columns.a], case[columns.b]);
            let (a, b) = if is_symmetric {
                (a.min(b), a.max(b))
            } else {
                (a, b)
            };
            corner = (corner.0.max(a), corner.1.max(b));
        }
        let corner = Case::new(corner.into(), 0.into());
        match self.key.solver(&corner)?.prepare(corner.position()) {
            Err(error) if error.kind() == ErrorKind::Cancelled => Err(error),
            // If the corner is out of reach, the case that put it there will say so.
            _ => Ok(()),
        }
    }

    fn verdicts(
        &mut self,
        run: &Run,
        numbers: &Numbers,
        indexes: Range<usize>,
    ) -> Result<(), CaseError> {
        let Columns { width, a, b, d } = run.columns;
        let misere = self.problem.variant().is_misere();
        let first_outcome = self.outcomes.len();
        small_verdicts(
            run,
            misere,
            &numbers.values[indexes.clone()],
            &mut self.outcomes,
        );

        // The verdicts of cases with a long number came from its stand-in, and are now replaced.
        let before = |index| numbers.long.partition_point(|long| long.index < index);
        let long = &numbers.long[before(indexes.start)..before(indexes.end)];
        let case_of = |index: usize| (index - indexes.start) / width;
        for long in long.chunk_by(|one, other| case_of(one.index) == case_of(other.index)) {
            let case = case_of(long[0].index);
            let first = indexes.start + case * width;
            let max_diff = d.map_or_else(|| run.max_diff.clone(), |d| numbers.value(first + d));
            let game = Game::of(max_diff, misere);
            let piles = [a, b].map(|column| numbers.digits(first + column, long));
            if piles[0].len() + piles[1].len() > 10_000 {
                self.report_progress().map_err(|error| (first, error))?;
            }
            let outcome = self.decimal_test.outcome(&game, [&piles[0], &piles[1]]);
            let in_binary = || game.outcome(case_at(run, numbers, first).position());
            self.outcomes[first_outcome + case] = outcome.unwrap_or_else(in_binary);
        }

        if let Form::Words(lines) = self.form {
            write_words(lines, &self.outcomes, &mut self.text);
            self.outcomes.clear();
        }
        Ok(())
    }

    /// Writes the verdict and every winning move of a case of 64-bit numbers, as the key would.
    fn list_moves(&mut self, run: &Run, case: &[u64]) {
        let Columns { a, b, d, .. } = run.columns;
        let max_diff = d.map_or_else(|| run.max_diff.clone(), |d| case[d].into());
        let game = Game::of(max_diff, self.problem.variant().is_misere());
        let (smaller, larger) = (case[a].min(case[b]), case[a].max(case[b]));
        let loses = game.loses_small(smaller, larger);
        let (win, lose) = self.problem.words();
        self.text.extend(if loses { lose } else { win }.as_bytes());
        self.text.push(b'\n');
        if loses {
            return;
        }
        let targets = game.small_winning_moves(smaller, larger);
        // With equal piles, the cut of the second pile only mirrors that of the first.
        for (x, y) in targets.filter(|(x, _)| smaller != larger || *x != smaller) {
            for (pile, end) in [(x.min(y), b' '), (x.max(y), b'\n')] {
                self.text
                    .extend(itoa::Buffer::new().format(pile).as_bytes());
                self.text.push(end);
            }
        }
    }
}

/// The indexes of the numbers from `first` on that make whole cases of this run.
pub fn whole_cases(run: &Run, numbers: &Numbers, first: usize) -> Range<usize> {
    let width = run.columns.width;
    let mut count = (numbers.len() - first) / width;
    if let Some(left) = run.left {
        count = left.min(count as u64) as usize;
    }
    if let Some(terminator) = &run.terminator {
        let mut cases = numbers.values[first..].chunks_exact(width).take(count);
        let is_terminator = |case: &[u64]| case[0] == terminator[0] && case == terminator;
        count = cases.position(is_terminator).unwrap_or(count);
    }
    first..first + count * width
}

#[inline]
fn case_at(run: &Run, numbers: &Numbers, first: usize) -> Case {
    let Columns { a, b, d, .. } = run.columns;
    let value = |column| numbers.value(first + column);
    let max_diff = d.map_or_else(|| run.max_diff.clone(), value);
    Case::new(Position::new(value(a), value(b)), max_diff)
}

/// Appends the outcome of each case among `values`.
fn small_verdicts(run: &Run, misere: bool, values: &[u64], outcomes: &mut Vec<Outcome>) {
    let Columns { width, a, b, d } = run.columns;
    // For 64-bit piles, any larger d plays like `u64::MAX`.
    let max_diff = run.max_diff.saturated();
    let pairs = values.as_chunks::<2>().0.iter();
    let triples = values.as_chunks::<3>().0.iter();
    let outcome = |loses| if loses { Outcome::Lose } else { Outcome::Win };
    // The order of the piles does not matter. Each arm compiles to a loop of its own, and a
    // constant d of 0 removes the division.
    match (width, d, max_diff) {
        (2, None, 0) if !misere => with_avx2(
            #[inline(always)]
            || {
                if !are_short(values) {
                    return outcomes.extend(pairs.map(|&[a, b]| outcome(is_losing(a, b, 0))));
                }
                let first = outcomes.len();
                outcomes.resize(first + pairs.len(), Outcome::Win);
                for (slot, &[a, b]) in outcomes[first..].iter_mut().zip(pairs) {
                    *slot = outcome(is_short_losing(a as u32, b as u32));
                }
            },
        ),
        (3, Some(2), _) if !misere => {
            outcomes.extend(triples.map(|&[a, b, d]| outcome(is_losing(a, b, d))));
        }
        _ => outcomes.extend(values.chunks_exact(width).map(|case| {
            let d = d.map_or(max_diff, |d| case[d]);
            if misere {
                Game::of(d.into(), misere).outcome(&(case[a], case[b]).into())
            } else {
                outcome(is_losing(case[a], case[b], d))
            }
        })),
    }
}

fn line_for([win, lose]: &[Vec<u8>; 2], outcome: Outcome) -> &[u8] {
    if outcome == Outcome::Win { win } else { lose }
}

/// Appends a line for each outcome. Outcomes are unpredictable, so short lines avoid branches.
fn write_words(lines: &[Vec<u8>; 2], outcomes: &[Outcome], text: &mut Vec<u8>) {
    let mut end = text.len();
    let longest = lines[0].len().max(lines[1].len());
    if let (&[win, _], &[lose, _]) = (&lines[0][..], &lines[1][..]) {
        text.resize(end + outcomes.len() * 2, 0);
        for (line, outcome) in text[end..].as_chunks_mut().0.iter_mut().zip(outcomes) {
            let word = if *outcome == Outcome::Win { win } else { lose };
            *line = u16::from_le_bytes([word, b'\n']).to_le_bytes();
        }
    } else if longest <= SHORT_LINE {
        let pad = |line: &Vec<u8>| std::array::from_fn(|at| line.get(at).copied().unwrap_or(0));
        let padded: [[u8; SHORT_LINE]; 2] = lines.each_ref().map(pad);
        text.resize(end + outcomes.len() * longest + SHORT_LINE, 0);
        for outcome in outcomes {
            let which = usize::from(*outcome == Outcome::Lose);
            text[end..end + SHORT_LINE].copy_from_slice(&padded[which]);
            end += lines[which].len();
        }
        text.truncate(end);
    } else {
        for outcome in outcomes {
            text.extend_from_slice(line_for(lines, *outcome));
        }
    }
}
