//! Holds a set of cells row by row: the moves of a condition on amounts, or its losing cells.
//!
//! A *run* is a set of evenly spaced columns. Cones, periodic sets and sparse sets have few runs in
//! a row, so a row is kept as runs while they are few, and as bits after that.

use super::{Cell, Meter, Search, Size};
use crate::error::Error;
use crate::rules::condition::Interval;
use crate::work::Cost;
use crate::work::memory::push_compact;

pub struct Rows {
    pub rows: Vec<Row>,
    /// The step of every run, at most 64.
    pub period: u64,
    words_a_row: usize,
    size: Size,
}

/// The columns of one row. Either `runs` or `words` is empty.
#[derive(Clone, Default)]
pub struct Row {
    /// In order of their first members.
    runs: Vec<Run>,
    /// With an empty word at each end, for shifts.
    pub words: Vec<u64>,
    pub count: u64,
    /// The members' remainders by the period, as bits, and the member that brought the last.
    remainders: u64,
    pub last_new_remainder: u64,
}

/// Every [`period`](Rows::period)th column from `first` to `last`.
#[derive(Clone, Copy)]
pub struct Run {
    pub first: u32,
    pub last: u32,
}

impl Rows {
    pub fn cost(search: Search<'_>) -> Cost {
        let size = search.size;
        Cost {
            steps: size.area() * search.rules.steps as f64,
            bytes: size.rows() * (size.columns() / 8.0 + 128.0),
        }
    }

    pub fn new(Search { rules, size, .. }: Search<'_>) -> Self {
        Self {
            rows: vec![Row::default(); size.last_row as usize + 1],
            period: rules.condition.likely_period(),
            words_a_row: size.last_column as usize / 64 + 3,
            size,
        }
    }

    /// Completes the moves that take `x` from the first pile, once those that take less are there.
    pub fn tabulate_row(
        &mut self,
        search: Search<'_>,
        x: u64,
        meter: &mut Meter,
    ) -> Result<(), Error> {
        let steps = search.rules.steps;
        // A move takes at least one stone.
        let first = self.size.first_column(x).max(u64::from(x == 0));
        for low in (first..=search.size.last_column).step_by(64) {
            let high = search.size.last_column.min(low + 63);
            let (xs, ys) = (Interval::new(x, x), Interval::new(low, high));
            if search.rules.may_allow([xs, ys, xs, ys]) {
                meter.spend(64 * steps)?;
                for y in low..=high {
                    if search.rules.allows(x, y, x, y)? {
                        self.insert(x, y, meter)?;
                    }
                }
            }
            meter.spend(4 * steps)?;
        }
        Ok(())
    }

    /// Adds a cell of the board. Cells must come in order.
    pub fn insert(&mut self, a: u64, b: u64, meter: &mut Meter) -> Result<(), Error> {
        self.size
            .images(Cell::new(a, b))
            .try_for_each(|cell| self.append(cell, meter))
    }

    #[inline]
    fn append(&mut self, Cell { a, b }: Cell, meter: &mut Meter) -> Result<(), Error> {
        let Some(row) = self.rows.get_mut(a as usize) else {
            return Ok(());
        };
        let set = |words: &mut [u64], b: u64| words[b as usize / 64 + 1] |= 1 << (b % 64);
        // A run that this column extends is among the latest few.
        let lately = 2 * self.period as usize;
        let mut latest = row.runs.iter_mut().rev().take(lately);
        let remainder = 1 << (b % self.period as u32);
        if row.remainders & remainder == 0 {
            row.remainders |= remainder;
            row.last_new_remainder = b.into();
        }
        row.count += 1;
        if !row.words.is_empty() {
            set(&mut row.words, b.into());
        } else if let Some(run) = latest.find(|run| u64::from(b - run.last) == self.period) {
            run.last = b;
        } else if row.runs.len() < lately + self.words_a_row / 8 {
            meter.keep(2 * size_of::<Run>() as u64)?;
            push_compact(&mut row.runs, Run::only(b.into()));
        } else {
            meter.keep(8 * self.words_a_row as u64)?;
            let mut words = vec![0; self.words_a_row];
            row.each_up_to(b.into(), self.period, |earlier| set(&mut words, earlier));
            set(&mut words, b.into());
            row.runs = Vec::new();
            row.words = words;
        }
        Ok(())
    }
}

impl Row {
    /// The least member.
    pub fn first(&self) -> Option<u64> {
        let word = self.words.iter().position(|&word| word != 0);
        let bit = word.map(|at| 64 * (at as u64 - 1) + u64::from(self.words[at].trailing_zeros()));
        bit.or(self.runs.first().map(|run| run.first.into()))
    }

    pub fn run_count(&self) -> u64 {
        if self.words.is_empty() {
            self.runs.len() as u64
        } else {
            self.count
        }
    }

    /// The runs that start at or before `most`. A bit is a run of one.
    #[inline(always)]
    pub fn each_run(&self, most: u64, mut visit: impl FnMut(Run)) {
        let is_near = |run: &Run| u64::from(run.first) <= most;
        for run in self.runs.iter().copied().take_while(is_near) {
            visit(run);
        }
        for (start, &word) in (0..).step_by(64).zip(self.words.iter().skip(1)) {
            let mut rest = word;
            while rest != 0 {
                let run = Run::only(start + u64::from(rest.trailing_zeros()));
                if !is_near(&run) {
                    return;
                }
                visit(run);
                rest &= rest - 1;
            }
        }
    }

    #[inline(always)]
    pub fn each_up_to(&self, most: u64, period: u64, mut visit: impl FnMut(u64)) {
        self.each_run(most, |run| {
            let mut column = u64::from(run.first);
            while column <= most.min(run.last.into()) {
                visit(column);
                column += period;
            }
        });
    }
}

impl Run {
    pub fn only(column: u64) -> Self {
        Self {
            first: column as u32,
            last: column as u32,
        }
    }
}
