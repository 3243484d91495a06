//! Lists the cells of small values in the classic game, from any index.
//!
//! A [`Walk`] runs the [`machine`] along the rows that are wanted. A [`Seeker`] first finds the state at
//! the row of a given losing pair, either by running from the origin or by climbing *levels*.
//!
//! Write (A(y), B(y)) for losing pair y. A level is a short stretch of rows around some A(y), its
//! *anchor*. It starts from a guessed state, which becomes the true one during a *warm-up*. It then
//! finishes the lines of the rows near B(y). The rows on either side of B(y) are A(y′) for y′ = A(y)
//! and A(y) + 1, so one of them anchors the next level. The Zeckendorf digits of the wanted index less
//! one tell which. `docs/far-cells.md` proves that the guesses converge for the values up to 2.

mod machine;
#[cfg(test)]
mod tests;

use std::ops::Range;
use std::sync::atomic::{AtomicU64, Ordering};

use self::machine::{FIRST_GUESS, Frontier, MAX_REACH, PROVED_WARM_UP, Tape, usual_reach};
use crate::error::Error;
use crate::game::Game;
use crate::number::{Natural, Numeration, UBig};
use crate::position::Position;
use crate::work::threads::try_join;
use crate::work::{Cost, WorkOptions};

/// The highest value whose far-out cells are proved.
pub const MAX_PROVED: u64 = machine::PROVED_WARM_UP.len() as u64 - 1;
/// Past this value, masks are no quicker than gaps, and guesses take too long to converge.
pub const MAX_VALUE: u64 = 255;
/// No lead, and no cell's distance from the frontier, is as large as this, or it would not fit a mask.
pub const MARGIN: u64 = 2 * MAX_REACH as u64;

pub const TASK: &str = "this list of cells";
const ROWS_PER_REPORT: usize = 1 << 10;

/// Places the values in row after row, starting at the row of a losing pair.
#[derive(Clone, Debug)]
pub struct Walk {
    seeker: Seeker,
    tape: Tape,
    first_index: Natural,
    first_pair: Position,
    /// This field and those below it count from the first row.
    row: u64,
    rows: u64,
    pairs_passed: u64,
    last_pair_row: u64,
}

impl Walk {
    /// Starts at the row of pair `index`, and can go on for `rows` rows.
    pub fn new(
        mut seeker: Seeker,
        index: &Natural,
        rows: u64,
        options: &WorkOptions,
    ) -> Result<Self, Error> {
        Ok(Self {
            tape: seeker.seek(index, 0, rows, options)?,
            seeker,
            first_index: index.clone(),
            first_pair: Game::classic().losing_pair(index),
            row: 0,
            rows,
            pairs_passed: 0,
            last_pair_row: 0,
        })
    }

    /// For each value, how many more cells than value 0 it has so far.
    pub fn leads(&self) -> Vec<i64> {
        self.tape.frontier().leads()
    }

    /// Calls `found(value, a, b)` for the cells with a ≤ b of these `values` in the next row.
    /// [`position`](Self::position) turns a and b into piles.
    #[inline]
    pub fn advance(
        &mut self,
        values: Range<usize>,
        options: &WorkOptions,
        mut found: impl FnMut(usize, u64, u64),
    ) -> Result<(), Error> {
        if self.row.is_multiple_of(ROWS_PER_REPORT as u64) {
            options.report(self.row, self.rows)?;
        }
        while self.tape.step().is_none() {
            self.seeker.widen()?;
            let index = &self.first_index + self.pairs_passed.saturating_sub(1);
            let skipped = (self.row - self.last_pair_row) as usize;
            self.tape = self
                .seeker
                .seek(&index, skipped, self.rows - self.row, options)?;
        }
        let frontier = self.tape.frontier();
        let column = self.row + self.pairs_passed + MARGIN;
        for value in values {
            if let Some(offset) = frontier.cell(value) {
                found(value, self.row, column.wrapping_add_signed(offset));
            }
        }
        if frontier.cell(0).is_some() {
            self.pairs_passed += 1;
            self.last_pair_row = self.row;
        }
        self.row += 1;
        Ok(())
    }

    #[inline]
    pub fn position(&self, a: u64, b: u64) -> Position {
        Position::from_piles(
            &self.first_pair.a().0 + a,
            &self.first_pair.b().0 + b - MARGIN,
        )
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Route {
    /// Every row from the first.
    Origin,
    /// By levels, for the values that [`PROVED_WARM_UP`] covers.
    Proved,
    /// By levels, in three runs that must agree.
    Conjectured,
}

/// Finds the state at the row of a losing pair.
#[derive(Clone, Debug)]
pub struct Seeker {
    route: Route,
    values: usize,
    reach: usize,
    /// The rows before an anchor whose lines are kept. The next level has φ times as many, and
    /// the surplus is its warm-up.
    lead_in: usize,
}

struct Extent {
    levels: f64,
    /// The rows that are run, and the most that are held at once.
    run: f64,
    held: f64,
}

/// Why an attempt ended. After the first two, it is tried again with wider masks or a longer warm-up.
enum Setback {
    TooNarrow,
    Disagreement,
    Failure(Error),
}

impl From<Error> for Setback {
    fn from(error: Error) -> Self {
        Self::Failure(error)
    }
}

impl Seeker {
    pub fn quickest(highest: u64, index: &Natural, rows: u64, assume_convergence: bool) -> Self {
        let seeker = |route| Self::new(route, highest as usize);
        let steps = |route| seeker(route).cost(index, rows).steps;
        if highest <= MAX_PROVED {
            seeker(Route::Proved)
        } else if assume_convergence && steps(Route::Conjectured) < steps(Route::Origin) {
            seeker(Route::Conjectured)
        } else {
            seeker(Route::Origin)
        }
    }

    fn new(route: Route, highest: usize) -> Self {
        let g = highest as f64;
        let lead_in = match route {
            Route::Origin => 0,
            Route::Proved => PROVED_WARM_UP[highest] * 13 / 8 + 4,
            // Guesses up to value 100 were seen to converge in about 2.35·exp(1.45√g) rows on
            // average, with a longer tail for small g. Too few only costs another attempt.
            Route::Conjectured => (2.35 * (1.45 * g.sqrt()).exp() * (0.8 + 24.0 / g)) as usize,
        };
        Self {
            route,
            values: highest + 1,
            reach: usual_reach(highest),
            lead_in,
        }
    }

    /// About how many levels lead to pair `index`, and how many rows they and `rows` more take.
    fn extent(&self, index: &Natural, rows: u64) -> Extent {
        let rows = rows as f64;
        if self.route == Route::Origin {
            let rows = rows + index.to_u64().map_or(1e300, |index| index as f64 * 1.62);
            return Extent {
                levels: 0.0,
                run: rows,
                held: rows,
            };
        }
        let level = 1.62 * self.lead_in as f64 + 4.0 * self.reach as f64;
        let levels = (1.45 * index.bits() as f64 - 2.07 * level.ln()).max(0.0) + 2.0;
        // The conjecture takes two runs of this length, and one that is twice as long.
        let is_proved = self.route == Route::Proved;
        let runs = if is_proved { 1.0 } else { 4.0 };
        // A run holds two levels, and the list's share of each is 1/φ of its share of the next.
        Extent {
            levels,
            run: runs * (levels * level + 2.7 * rows),
            held: runs * (2.5 * level + 1.7 * rows),
        }
    }

    /// The cost of reaching pair `index`, and of `rows` more rows.
    pub fn cost(&self, index: &Natural, rows: u64) -> Cost {
        let Extent { levels, run, held } = self.extent(index, rows);
        let words = self.reach.div_ceil(32).next_power_of_two() as f64;
        let values = self.values as f64;
        Cost {
            steps: run * (10.0 + values * (1.0 + 2.25 * words)),
            bytes: (held + 1000.0) * (values / 8.0).ceil()
                + 200.0 * values * words
                + 100.0 * levels,
        }
    }

    /// The tape `skipped` rows after the row of pair `index`, with lines for `rows` rows from there.
    pub fn seek(
        &mut self,
        index: &Natural,
        skipped: usize,
        rows: u64,
        options: &WorkOptions,
    ) -> Result<Tape, Error> {
        loop {
            self.cost(index, rows).admit(TASK, options)?;
            let attempt = Attempt {
                seeker: self,
                index,
                skipped,
                rows: rows as usize,
                options,
                total_rows: self.extent(index, rows).run as u64,
                rows_done: AtomicU64::new(0),
            };
            match attempt.make() {
                Ok(tape) => return Ok(tape),
                Err(Setback::TooNarrow) => self.widen()?,
                Err(Setback::Disagreement) => self.lead_in *= 2,
                Err(Setback::Failure(error)) => return Err(error),
            }
        }
    }

    /// Doubles the reach. The proof covers only the usual reach, and shows that it is enough.
    pub fn widen(&mut self) -> Result<(), Error> {
        self.reach *= 2;
        if self.reach <= MAX_REACH && self.route != Route::Proved {
            return Ok(());
        }
        let refusal = Error::too_large("the cells stray too far from the losing pairs");
        Err(refusal.amounts(self.reach as u64, MAX_REACH as u64))
    }
}

struct Attempt<'a> {
    seeker: &'a Seeker,
    index: &'a Natural,
    skipped: usize,
    rows: usize,
    options: &'a WorkOptions,
    total_rows: u64,
    rows_done: AtomicU64,
}

impl Attempt<'_> {
    fn make(&self) -> Result<Tape, Setback> {
        let Seeker { route, lead_in, .. } = *self.seeker;
        if route == Route::Origin || self.index.is_zero() {
            return self.climb(&[], 0, |guess| guess);
        }
        let zeckendorf = Numeration::new(UBig::ONE, UBig::ONE);
        let digits = zeckendorf.write(&(&self.index.0 - 1u8)).digits;
        let plain = |lead_in| self.climb(&digits, lead_in, |guess| guess);
        if route == Route::Proved {
            return plain(lead_in);
        }
        let with_crowded = || {
            let first = plain(lead_in)?.frontier().clone();
            let second = self.climb(&digits, lead_in, Frontier::crowded)?;
            Ok((first.agrees_with(second.frontier()), first))
        };
        let doubled = || plain(2 * lead_in);
        let ((crowded_agrees, first), tape) =
            try_join(self.options.threads > 1, with_crowded, doubled)?;
        let agreed = tape.frontier().agrees_with(&first) && crowded_agrees;
        agreed.then_some(tape).ok_or(Setback::Disagreement)
    }

    /// Runs one level for each of the `digits`, from guesses that `adjust` may change.
    fn climb(
        &self,
        digits: &[UBig],
        lead_in: usize,
        adjust: fn(Frontier) -> Frontier,
    ) -> Result<Tape, Setback> {
        let Seeker { values, reach, .. } = *self.seeker;
        let row_of = |index: u64| Game::classic().losing_pair(&index.into()).a().saturated();
        let bits = digits.iter().map(|digit| u64::from(digit.is_one()));
        let mut levels = bits.enumerate().rev();
        // The first level runs from the origin, to where guesses and leads are known to be sound.
        let mut index = if digits.is_empty() {
            self.index.saturated()
        } else {
            1
        };
        while row_of(index) < (lead_in + FIRST_GUESS + 4 * reach) as u64
            && let Some((_, digit)) = levels.next()
        {
            index = row_of(index) + digit;
        }
        // The rows that a level needs after its anchor. Its lines lag behind by the reach.
        let after = |depth: usize| {
            let for_the_list =
                (self.skipped + self.rows) as f64 * 0.625f64.powi(depth.min(200) as i32);
            for_the_list as usize + 2 * reach + 10
        };
        let line_bytes = values.div_ceil(8);
        let mut anchor = row_of(index) as usize;
        let rows = anchor + after(levels.len());
        let mut tape = Tape::origin(values, reach, rows);
        for (depth, digit) in levels {
            self.run(&mut tape, anchor - lead_in, |_| {})?;
            let guess = adjust(Frontier::guess(&tape.frontier().later_leads(), reach));
            let later = after(depth + 1);
            let mut lines = Vec::with_capacity(((lead_in + later) * 13 / 8 + 4) * line_bytes);
            self.run(&mut tape, lead_in, |finished| lines.extend(finished))?;
            anchor = lines.len() / line_bytes + reach - 1 + 2 * digit as usize;
            self.run(&mut tape, later, |finished| lines.extend(finished))?;
            tape = Tape::new(guess, lines);
        }
        self.run(&mut tape, anchor + self.skipped, |_| {})?;
        Ok(tape)
    }

    fn run(
        &self,
        tape: &mut Tape,
        rows: usize,
        mut keep: impl FnMut(&[u8]),
    ) -> Result<(), Setback> {
        for start in (0..rows).step_by(ROWS_PER_REPORT) {
            let part = ROWS_PER_REPORT.min(rows - start);
            for _ in 0..part {
                keep(tape.step().ok_or(Setback::TooNarrow)?);
            }
            let done = self.rows_done.fetch_add(part as u64, Ordering::Relaxed);
            self.options
                .report(done.min(self.total_rows), self.total_rows)?;
        }
        Ok(())
    }
}
