//! Finds the additive *period* of a row: the p for which G(a, b + p) = G(a, b) + p from some b on.
//!
//! Rows 0 to a are filled one value at a time, with no last column. Where a value goes depends only
//! on which cells are still empty, and we call that pattern the *state*. Once the rows are full up to
//! column a, mirrors play no part and the rule is the same in every column. So if the state is that
//! of p values ago, moved p columns to the right, then all that follows repeats in the same way.

use super::bits::FilledCells;
use super::track::{ENDLESS, Track, steps_per_cell};
use crate::error::Error;
use crate::game::Game;
use crate::number::Natural;
use crate::work::memory::push_compact;
use crate::work::{Cost, WorkOptions};

/// A whole row of Grundy values, from [`Game::grundy_row`].
///
/// For every b from the preperiod on, G(a, b + period) = G(a, b) + period.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct GrundyRow {
    period: u64,
    /// The values of the preperiod and of one period.
    values: Vec<u64>,
}

impl GrundyRow {
    /// The least period.
    pub fn period(&self) -> u64 {
        self.period
    }

    /// The least column from which the period holds.
    pub fn preperiod(&self) -> u64 {
        self.values.len() as u64 - self.period
    }

    /// G(a, `b`), at the cost of one division.
    pub fn value(&self, b: &Natural) -> Natural {
        let column = reduce(b, self.preperiod(), self.period);
        Natural(&b.0 - column + self.values[column as usize])
    }

    /// `columns` holds the column of each value, up to the end of the cycle.
    fn from_cycle(
        columns: &[u64],
        cycle: Cycle,
        a: u64,
        options: &WorkOptions,
    ) -> Result<Self, Error> {
        let start = cycle.start;
        let period = least_period(&columns[start as usize..]);
        let column = |value: u64| {
            let early = value.min(start + value.saturating_sub(start) % period);
            columns[early as usize] + (value - early)
        };
        let breaks = (0..start).filter(|&value| column(value + period) != column(value) + period);
        let length = breaks.map(|value| column(value) + 1).max().unwrap_or(0) + period;
        let bytes = COLUMN_BYTES * columns.len() as f64 + ENTRY_BYTES * length as f64;
        Cost::of_memory(bytes).admit(TASK, options)?;
        let mut values = vec![0; length as usize];
        // G(a, b) ≤ a + b, so these values fill every column.
        for value in (0..length + a).filter(|&value| column(value) < length) {
            values[column(value) as usize] = value;
        }
        Ok(Self { period, values })
    }
}

/// Subtracts as many whole periods from `number` as leave it at `start` or later.
pub fn reduce(number: &Natural, start: u64, period: u64) -> u64 {
    match number.saturated() {
        early if early < start => early,
        _ => start + (&number.0 - start) % period,
    }
}

/// The least period divides every period, so it divides the length of one whole `cycle`.
fn least_period(cycle: &[u64]) -> u64 {
    let holds = |&shift: &usize| {
        cycle
            .iter()
            .zip(&cycle[shift..])
            .all(|(b, later)| b + shift as u64 == *later)
    };
    let mut divisors = (1..cycle.len()).filter(|&shift| cycle.len().is_multiple_of(shift));
    divisors.find(holds).unwrap_or(cycle.len()) as u64
}

const TASK: &str = "the period of this row";
/// The bytes that each value takes in the growing list of columns, and in the finished row.
const COLUMN_BYTES: f64 = 10.0;
const ENTRY_BYTES: f64 = 8.0;

impl Game {
    /// Row `a`, with its least additive period and preperiod.
    ///
    /// The period is proved by a repeat of the whole state of rows 0 to `a`. The cost is about
    /// `a` × (preperiod + period) × 50 ns, and grows steeply with `a` and with *d*.
    ///
    /// ```
    /// let row = wythoff::Game::classic().grundy_row(&8.into(), &Default::default())?;
    /// assert_eq!((row.period(), row.preperiod()), (24, 102));
    /// # Ok::<(), wythoff::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Domain`](crate::ErrorKind::Domain) in misère play, [`Cancelled`](crate::ErrorKind::Cancelled),
    /// and [`Limit`](crate::ErrorKind::Limit): at once for a row that is far out of reach,
    /// otherwise when the work meets a limit.
    pub fn grundy_row(&self, a: &Natural, options: &WorkOptions) -> Result<GrundyRow, Error> {
        self.require_normal_play()?;
        let a = a.saturated();
        let d = self.max_diff().saturated();
        let values = values_to_repeat(d, a);
        let mut cost = cost(d, a, values);
        cost.bytes += values * (COLUMN_BYTES + ENTRY_BYTES);
        cost.admit(TASK, options)?;
        let mut finder = CycleFinder::new(self, a, TASK, options);
        let mut columns = Vec::new();
        loop {
            let by_next_check = finder.value() + VALUES_PER_CHECK;
            let cycle = finder.advance(by_next_check as f64 * COLUMN_BYTES)?;
            push_compact(&mut columns, finder.column());
            if let Some(cycle) = cycle {
                drop(finder);
                return GrundyRow::from_cycle(&columns, cycle, a, options);
            }
        }
    }
}

/// The limits are checked after this many values.
const VALUES_PER_CHECK: u64 = 1024;

/// From value `start` on, the cells of value v + `period` are those of v, moved `period` columns.
#[derive(Clone, Copy, Debug)]
pub struct Cycle {
    pub start: u64,
    pub period: u64,
}

/// Fills rows 0 to a value by value, and notices when the state repeats.
pub struct CycleFinder<'a> {
    d: u64,
    rows: Vec<FilledCells>,
    track: Track,
    /// The next value to place.
    value: u64,
    /// The cells with a ≤ b of the value placed last.
    cells: Vec<(u64, u64)>,
    /// The state before value `saved_at`, as [`state`] gives it.
    saved: Vec<(usize, u64)>,
    saved_at: u64,
    task: &'a str,
    options: &'a WorkOptions,
}

/// The cost of the first `values` values in rows 0..=`a`.
pub fn cost(d: u64, a: u64, values: f64) -> Cost {
    let rows = a as f64 + 1.0;
    if a.checked_mul(d).is_none_or(|reach| reach > ENDLESS / 4) {
        // The columns of even the first value would not fit 64 bits.
        return Cost {
            steps: f64::MAX,
            bytes: 0.0,
        };
    }
    // G(a, b) ≤ a + b, so a row has at most a filled cells past its first empty one.
    Cost {
        steps: values * rows * steps_per_cell(d, rows),
        bytes: rows * (256.0 + 64.0 * rows.min(values)),
    }
}

/// A low guess, from observation, at how many values pass before the state repeats. It serves
/// to refuse hopeless rows at once; the true cost is metered as the work goes.
pub fn values_to_repeat(d: u64, a: u64) -> f64 {
    let rows = a as f64;
    let step = d as f64 + 1.0;
    (step * rows.powi(3) / 8.0).max(step.powi(a.min(2) as i32) / 2.0)
}

/// Each row's outline, as seen from column `origin`. The last row comes first, since it is the
/// likeliest to tell two states apart.
fn state(rows: &[FilledCells], origin: u64) -> impl Iterator<Item = (usize, u64)> {
    let rows = rows.iter().enumerate().rev();
    rows.flat_map(move |(a, row)| row.outline().map(move |b| (a, b.wrapping_sub(origin))))
}

impl<'a> CycleFinder<'a> {
    /// The [`cost`] must have been admitted.
    pub fn new(game: &Game, a: u64, task: &'a str, options: &'a WorkOptions) -> Self {
        let rows = Vec::from_iter((0..=a).map(FilledCells::before));
        // Row 0 alone has no move that takes from both piles.
        let d = if a == 0 {
            0
        } else {
            game.max_diff().saturated()
        };
        Self {
            d,
            cells: Vec::with_capacity(rows.len()),
            rows,
            track: Track::new(),
            value: 0,
            saved: Vec::new(),
            saved_at: 0,
            task,
            options,
        }
    }

    /// The next value to place.
    pub fn value(&self) -> u64 {
        self.value
    }

    /// No value placed so far is in this column or a later one, as G(a, b) ≥ b − (2d + 2)a.
    pub fn first_untouched(&self) -> u64 {
        self.value + (self.rows.len() as u64 - 1) * (2 * self.d + 2)
    }

    /// The cells with a ≤ b of the value placed last.
    pub fn cells(&self) -> &[(u64, u64)] {
        &self.cells
    }

    /// The column of the value placed last, in the last row.
    pub fn column(&self) -> u64 {
        let last = self.rows.len() as u64 - 1;
        let cell = self.cells.iter().rfind(|&&(a, b)| a == last || b == last);
        let &(a, b) = cell.expect("every row holds every value");
        if a == last { b } else { a }
    }

    /// Places the next value, and tells if the state has now repeated. The caller's own
    /// `kept_bytes` count towards the memory limit.
    pub fn advance(&mut self, kept_bytes: f64) -> Result<Option<Cycle>, Error> {
        if self.value.is_multiple_of(VALUES_PER_CHECK) {
            self.meter(kept_bytes)?;
        }
        self.track.restart();
        self.cells.clear();
        for (a, row) in (0..).zip(&mut self.rows) {
            if let Some(b) = self.track.place(a, self.d, ENDLESS, row) {
                self.cells.push((a, b));
            }
        }
        self.value += 1;
        Ok(self.look_for_repeat())
    }

    fn meter(&self, kept_bytes: f64) -> Result<(), Error> {
        let mut spent = cost(self.d, self.rows.len() as u64 - 1, self.value as f64);
        spent.bytes += kept_bytes;
        let (task, done) = (self.task, self.value);
        let task = format!("{task} is not done after {done} values: even that");
        spent.admit(&task, self.options)?;
        // The end is unknown, so progress is the share of the work limit.
        self.options
            .report(spent.steps as u64, self.options.max_work)
    }

    /// Uses Brent's method, which compares with one saved state and replaces it at growing intervals.
    fn look_for_repeat(&mut self) -> Option<Cycle> {
        // G(a, b) ≤ a + b, so by value 2a + 1 the rows are full up to column a.
        if self.value < 2 * self.rows.len() as u64 {
            return None;
        }
        if state(&self.rows, self.value).eq(self.saved.iter().copied()) {
            return Some(Cycle {
                start: self.saved_at,
                period: self.value - self.saved_at,
            });
        }
        if self.value >= self.saved_at + self.saved_at / 2 {
            self.saved.clear();
            self.saved_at = self.value;
            for cell in state(&self.rows, self.value) {
                push_compact(&mut self.saved, cell);
            }
        }
        None
    }
}
