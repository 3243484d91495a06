//! Lists the cells of given values, with no table.
//!
//! The *stream* keeps a track for each value up to the highest that is wanted, and places them all
//! in one row after another. It serves every d. For small values of the classic game the
//! [`frontier`] does the same work faster, and can start far from the origin.

use std::fmt;
use std::iter::FusedIterator;
use std::ops::{Range, RangeInclusive};

use super::bits::FilledCells;
use super::frontier::{self, MARGIN, Seeker, TASK, Walk};
use super::track::{ENDLESS, Track, gap_bytes, steps_per_cell};
use crate::error::Error;
use crate::game::Game;
use crate::number::{Natural, UBig};
use crate::position::Position;
use crate::work::{Cost, WorkOptions};

/// A list of cells by their Grundy value. It ends after an error.
///
/// The cells of one value come alone, from [`Solver::grundy_cells`](crate::Solver::grundy_cells).
/// Those of several come each with its value, from [`Game::grundy_cells`].
pub struct Cells<T = Position> {
    cells: Box<dyn Iterator<Item = Result<T, Error>> + Send + Sync>,
    remaining: u64,
    is_proved: bool,
}

/// The cells that a stream or a frontier places, as far as they are wanted.
struct Placed {
    source: Source,
    lowest: usize,
    indexes: Range<u64>,
    /// How many cells of each value have been placed. When the list starts far out, these counts
    /// and `indexes` are all lowered by the same amount, so that they fit 64 bits.
    counts: Vec<u64>,
    /// The value, row and column of the cells still to list in this row, last first.
    ready: Vec<(u64, u64, u64)>,
    options: WorkOptions,
}

enum Source {
    Stream(Stream),
    Frontier(Box<Walk>),
}

impl Game {
    /// The cells (a, b) with a ≤ b of each Grundy value in `values`, as `(value, cell)`.
    ///
    /// The cells of one value are numbered from 0 in order of a, and those in `indexes` are
    /// listed. Several values share one pass, and come in order of a, then of value.
    ///
    /// In the classic game, values up to 2 are reached in time logarithmic in the first index.
    /// Otherwise time and memory are linear in the last index and in the highest value.
    /// [`Solver::grundy_cells`](crate::Solver::grundy_cells) takes an index of any size.
    ///
    /// ```
    /// use wythoff::{Game, WorkOptions, Position};
    ///
    /// let mut ones = Game::classic().grundy_cells(1..=1, 0..3, &WorkOptions::new())?;
    /// assert_eq!(ones.nth(2).transpose()?, Some((1, Position::from((3, 6)))));
    /// # Ok::<(), wythoff::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Domain`](crate::ErrorKind::Domain) in misère play, and [`Limit`](crate::ErrorKind::Limit)
    /// if the whole list is past a limit. An item is an error if the work is cancelled.
    pub fn grundy_cells(
        &self,
        values: RangeInclusive<u64>,
        indexes: Range<u64>,
        options: &WorkOptions,
    ) -> Result<Cells<(u64, Position)>, Error> {
        let count = indexes.end.saturating_sub(indexes.start);
        self.cells_from(values, &indexes.start.into(), count, false, options)
    }

    /// `count` cells of each value from index `from`, by the quickest route that is allowed.
    pub(crate) fn cells_from(
        &self,
        values: RangeInclusive<u64>,
        from: &Natural,
        count: u64,
        assume_convergence: bool,
        options: &WorkOptions,
    ) -> Result<Cells<(u64, Position)>, Error> {
        self.require_normal_play()?;
        if values.is_empty() || count == 0 {
            return Ok(Cells::new(std::iter::empty(), 0, !assume_convergence));
        }
        let (lowest, highest) = values.into_inner();
        let listed = |source, indexes| {
            let placed = Placed::new(source, lowest..=highest, indexes, options);
            Cells::new(placed, (highest - lowest + 1) * count, !assume_convergence)
        };
        let end = (from + count).saturated();
        // A cell and its mirror use up two rows at most.
        let rows = end.saturating_mul(2);
        let mut cost = Stream::cost(self, highest, rows);
        cost.bytes += 8.0 * highest as f64 + 24.0 * (highest - lowest) as f64;
        if self.max_diff().is_zero() && highest <= frontier::MAX_VALUE && end > MARGIN {
            // Start at a losing pair so early that no value has reached cell `from` there.
            // Each pair takes φ rows on average, and 13/8 is a little more.
            let index = from.checked_sub(&MARGIN.into()).unwrap_or_default();
            let rows = count.saturating_add(2 * MARGIN).saturating_mul(13) / 8 + 4;
            let seeker = Seeker::quickest(highest, &index, rows, assume_convergence);
            if seeker.cost(&index, rows).fits(options) || !cost.fits(options) {
                let walk = Walk::new(seeker, &index, rows, options)?;
                let first = from.abs_diff(&index).saturated() + MARGIN;
                return Ok(listed(
                    Source::Frontier(Box::new(walk)),
                    first..first + count,
                ));
            }
        }
        cost.admit(TASK, options)?;
        let stream = Stream::new(self, highest, rows);
        Ok(listed(Source::Stream(stream), from.saturated()..end))
    }
}

impl Placed {
    fn new(
        source: Source,
        values: RangeInclusive<u64>,
        indexes: Range<u64>,
        options: &WorkOptions,
    ) -> Self {
        let (lowest, highest) = values.into_inner();
        let counts = match &source {
            Source::Stream(_) => vec![0; highest as usize + 1],
            Source::Frontier(walk) => {
                let count = |lead| MARGIN.wrapping_add_signed(lead);
                walk.leads().into_iter().map(count).collect()
            }
        };
        Self {
            source,
            lowest: lowest as usize,
            indexes,
            counts,
            ready: Vec::with_capacity((highest - lowest) as usize + 1),
            options: options.clone(),
        }
    }

    fn find_more(&mut self) -> Result<(), Error> {
        let values = self.lowest..self.counts.len();
        while self.ready.is_empty() {
            let found = |value: usize, a, b| {
                if value >= self.lowest {
                    if self.indexes.contains(&self.counts[value]) {
                        self.ready.push((value as u64, a, b));
                    }
                    self.counts[value] += 1;
                }
            };
            match &mut self.source {
                Source::Stream(stream) => stream.advance(&self.options, found),
                Source::Frontier(walk) => walk.advance(values.clone(), &self.options, found),
            }?;
        }
        self.ready.reverse();
        Ok(())
    }
}

impl Iterator for Placed {
    type Item = Result<(u64, Position), Error>;

    #[inline]
    fn next(&mut self) -> Option<Self::Item> {
        if self.ready.is_empty()
            && let Err(error) = self.find_more()
        {
            return Some(Err(error));
        }
        let (value, a, b) = self.ready.pop()?;
        let cell = match &self.source {
            Source::Stream(stream) => stream.position(a, b),
            Source::Frontier(walk) => walk.position(a, b),
        };
        Some(Ok((value, cell)))
    }
}

impl<T> Cells<T> {
    /// The first `count` of `cells`, which must have that many.
    pub(crate) fn new(
        cells: impl Iterator<Item = Result<T, Error>> + Send + Sync + 'static,
        count: u64,
        is_proved: bool,
    ) -> Self {
        Self {
            cells: Box::new(cells),
            remaining: count,
            is_proved,
        }
    }

    /// False if the cells may rest on the convergence conjecture.
    pub fn is_proved(&self) -> bool {
        self.is_proved
    }

    /// How many cells are left, unless an error ends the list early.
    pub fn remaining(&self) -> u64 {
        self.remaining
    }
}

impl Cells<(u64, Position)> {
    pub(crate) fn without_values(self) -> Cells {
        let cells = self.cells.map(|found| Ok(found?.1));
        Cells::new(cells, self.remaining, self.is_proved)
    }
}

impl<T> Iterator for Cells<T> {
    type Item = Result<T, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.remaining = self.remaining.checked_sub(1)?;
        Some(self.cells.next()?.inspect_err(|_| self.remaining = 0))
    }
}

impl<T> FusedIterator for Cells<T> {}

impl<T> fmt::Debug for Cells<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cells").finish_non_exhaustive()
    }
}

/// Between reports and trims, about this many cells are placed.
const CELLS_PER_PAUSE: u64 = 1 << 16;

#[derive(Clone, Debug)]
pub struct Stream {
    /// The game's d, or a smaller stand-in of the form 2ᵏ − 1.
    d: u64,
    /// The game's d + 1, if that is too large for columns of 64 bits.
    ///
    /// Every column is then q(d + 1) + r with a small r, and two of them compare by (q, r) alone.
    /// So a smaller d finds the same q and r, as long as r stays far below it, which is checked.
    true_step: Option<UBig>,
    tracks: Vec<Track>,
    filled: FilledCells,
    row: u64,
    rows: u64,
    next_pause: u64,
}

impl Stream {
    /// The cost of the values up to `highest` in `rows` rows.
    pub fn cost(game: &Game, highest: u64, rows: u64) -> Cost {
        let d = game.max_diff().saturated();
        let values = highest as f64 + 1.0;
        let rows = rows as f64;
        let step = d as f64 + 1.0;
        let spread = values.min(rows);
        let words_per_cell = (step / 64.0).min(1.0);
        // A value keeps the columns that are yet to come as rows, and those that are near a gap.
        // The first kind is a queue, whose spent quarter is dropped at once.
        let queued = rows * (1.0 - 1.0 / (step + 0.62)) / 48.0;
        let untrimmed = rows.min(CELLS_PER_PAUSE as f64 / values);
        let words = queued + (spread + untrimmed) * words_per_cell;
        Cost {
            steps: values * rows * steps_per_cell(d, spread),
            bytes: values * (256.0 + 20.0 * words + gap_bytes(d, spread)),
        }
    }

    /// The [`cost`](Self::cost) must have been admitted.
    pub fn new(game: &Game, highest: u64, rows: u64) -> Self {
        // Each row takes the columns at most one step further.
        let largest_d = (ENDLESS >> 2) / (rows + 1).next_power_of_two() - 1;
        let d = game.max_diff().saturated();
        Self {
            d: d.min(largest_d),
            true_step: (d > largest_d).then(|| game.step()),
            tracks: vec![Track::new(); highest as usize + 1],
            filled: FilledCells::default(),
            row: 0,
            rows,
            next_pause: 0,
        }
    }

    /// Calls `found(value, a, b)` for each cell with a ≤ b of the next row.
    /// [`position`](Self::position) turns a and b into piles.
    #[inline]
    pub fn advance(
        &mut self,
        options: &WorkOptions,
        mut found: impl FnMut(usize, u64, u64),
    ) -> Result<(), Error> {
        let Self { row: a, d, .. } = *self;
        if a == self.next_pause {
            options.report(a, self.rows)?;
            self.tracks
                .iter_mut()
                .for_each(|track| track.trim(a, self.rows));
            self.next_pause += CELLS_PER_PAUSE.div_ceil(self.tracks.len() as u64);
        }
        self.row += 1;
        self.filled.restart(a);
        let mut seen_bits = a;
        for (value, track) in self.tracks.iter_mut().enumerate() {
            if let Some(b) = track.place(a, d, ENDLESS, &mut self.filled) {
                seen_bits |= b | (b - a);
                found(value, a, b);
            }
        }
        // With a stand-in, the low bits are r, which must stay far below d.
        if self.true_step.is_some() && (seen_bits & d).max(a) > d / 4 {
            let reason = format!("with so large a d, row {a} is out of reach");
            return Err(Error::too_large(reason).amounts(self.rows, a));
        }
        Ok(())
    }

    #[inline]
    pub fn position(&self, a: u64, b: u64) -> Position {
        match &self.true_step {
            None => Position::from((a, b)),
            Some(step) => {
                Position::new(a.into(), Natural(step * (b / (self.d + 1)) + (b & self.d)))
            }
        }
    }
}
