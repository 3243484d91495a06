//! Finds the value of one position, and the moves from it to a given value.
//!
//! Where no formula applies, both take a *search* of the rectangle between the origin and the
//! position. A search is planned before it runs, so that a sum can refuse any of its components
//! before it works on another.

use super::cells::Stream;
use super::frontier::MAX_PROVED;
use super::row::{self, CycleFinder};
use super::sweep::{SIDE, Sweep};
use crate::error::Error;
use crate::game::{Game, Outcome};
use crate::number::Natural;
use crate::position::Position;
use crate::work::{Cost, WorkOptions};

const VALUE_TASK: &str = "this Grundy value";
const MOVES_TASK: &str = "the search for every winning move";

pub enum ValuePlan<'a> {
    Known(Natural),
    Search(Search<'a>),
}

impl ValuePlan<'_> {
    pub fn run(self) -> Result<Natural, Error> {
        match self {
            Self::Known(value) => Ok(value),
            Self::Search(search) => search.value(),
        }
    }
}

impl Game {
    /// The Sprague-Grundy value of a position, by the cheapest exact method.
    ///
    /// A losing position takes one [`outcome`](Game::outcome), at any size. A classic
    /// position of value 1 or 2 may have any size too. With one small pile
    /// the other may have any size, at the cost of [`grundy_row`](Game::grundy_row). Otherwise
    /// the time is that of a [table](Game::grundy_table) up to the position, but none is kept.
    ///
    /// ```
    /// use wythoff::{Game, WorkOptions, Position};
    ///
    /// let value = Game::classic().grundy_value(&Position::from((10, 20)), &WorkOptions::new())?;
    /// assert_eq!(value, 28.into());
    /// # Ok::<(), wythoff::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Domain`](crate::ErrorKind::Domain) in misère play, [`Limit`](crate::ErrorKind::Limit)
    /// and [`Cancelled`](crate::ErrorKind::Cancelled).
    pub fn grundy_value(
        &self,
        position: &Position,
        options: &WorkOptions,
    ) -> Result<Natural, Error> {
        self.require_normal_play()?;
        self.plan_value(position, options)?.run()
    }

    pub(super) fn plan_value<'a>(
        &'a self,
        position: &'a Position,
        options: &'a WorkOptions,
    ) -> Result<ValuePlan<'a>, Error> {
        if self.outcome(position) == Outcome::Lose {
            return Ok(ValuePlan::Known(Natural::ZERO));
        }
        if self.reaches_everything(position) {
            return Ok(ValuePlan::Known(position.a() + position.b()));
        }
        // Nearer the origin, a search is as quick.
        let is_far = self.max_diff().is_zero() && position.a().min(position.b()).saturated() > 500;
        if is_far && let Some(value) = self.far_value(position, options)? {
            return Ok(ValuePlan::Known(value.into()));
        }
        Search::plan(self, position, None, 0.0, options).map(ValuePlan::Search)
    }

    /// The value of a classic position, if it is 1 or 2.
    fn far_value(&self, position: &Position, options: &WorkOptions) -> Result<Option<u64>, Error> {
        // Such a cell is within a 64-bit mask of a losing pair, and so is its index.
        const NEAR: u64 = 256;
        let cell = position.in_order();
        let diagonal = cell.b().abs_diff(cell.a());
        if self.losing_pair(&diagonal).a().abs_diff(cell.a()) > NEAR.into() {
            return Ok(None);
        }
        let from = diagonal.checked_sub(&NEAR.into()).unwrap_or_default();
        for found in self.cells_from(1..=MAX_PROVED, &from, 2 * NEAR, false, options)? {
            let (value, found) = found?;
            if found == cell {
                return Ok(Some(value));
            }
        }
        Ok(None)
    }

    /// Whether any amounts may be taken, here and ever after, so that G(a, b) = a + b.
    fn reaches_everything(&self, position: &Position) -> bool {
        let (a, b) = position.sorted();
        a.is_zero() || *b <= self.step()
    }

    /// A bound on the number of moves to `value`. It holds because no row, column or diagonal has
    /// a value twice.
    pub(super) fn most_moves_to(&self, from: &Position, value: &Natural) -> u64 {
        let Some(fall) = (from.a() + from.b()).checked_sub(value) else {
            return 0;
        };
        let lines = from.a().min(from.b()).min(value.min(&fall));
        if self.reaches_everything(from) {
            return (lines + 1).saturated();
        }
        (lines.min(self.max_diff()) * 2 + 4).saturated()
    }

    /// The search that [`moves_to_value`](Self::moves_to_value) needs, if it needs one. The
    /// caller's own `kept_bytes` count towards the memory limit.
    pub(super) fn plan_moves<'a>(
        &'a self,
        from: &'a Position,
        value: &Natural,
        kept_bytes: f64,
        options: &'a WorkOptions,
    ) -> Result<Option<Search<'a>>, Error> {
        if value.is_zero() || *value >= from.a() + from.b() || self.reaches_everything(from) {
            return Ok(None);
        }
        Search::plan(self, from, Some(value), kept_bytes, options).map(Some)
    }

    /// Calls `reached` with every position of this value that is one move away.
    pub(super) fn moves_to_value(
        &self,
        from: &Position,
        value: &Natural,
        search: Option<Search>,
        mut reached: impl FnMut(&Position) + Send,
    ) -> Result<(), Error> {
        let mut offer = |to: &Position| {
            if self.move_to(from, to).is_some() {
                reached(to);
            }
        };
        if let Some(search) = search {
            search.cells_of(value, |cell| {
                offer(&cell);
                if cell.a() != cell.b() {
                    offer(&cell.mirrored());
                }
            })?;
        } else if value.is_zero() {
            for winning in self.winning_moves(from) {
                offer(winning.to());
            }
        } else if *value < from.a() + from.b() {
            // Here G(a, b) = a + b.
            let first = value.checked_sub(from.b()).unwrap_or_default();
            for more in 0..self.most_moves_to(from, value) {
                let a = &first.0 + more;
                let b = &value.0 - &a;
                offer(&Position::from_piles(a, b));
            }
        }
        Ok(())
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Method {
    /// Fill the rows up to the smaller pile, until they reach the goal or repeat.
    Cycle,
    /// Compute the whole rectangle.
    Sweep,
    /// Place only the values up to the goal, row by row.
    Stream,
}

/// A search that is within the limits.
pub struct Search<'a> {
    game: &'a Game,
    options: &'a WorkOptions,
    method: Method,
    kept_bytes: f64,
    larger_pile: &'a Natural,
    /// The smaller and the larger pile, cut down to 64 bits.
    a: u64,
    b: u64,
}

impl<'a> Search<'a> {
    /// Plans the search for the cells of `value`, or with no value for that of the position.
    /// It takes the quickest method within the limits, or else refuses the one nearest to them.
    fn plan(
        game: &'a Game,
        position: &'a Position,
        value: Option<&Natural>,
        kept_bytes: f64,
        options: &'a WorkOptions,
    ) -> Result<Self, Error> {
        let a = position.a().min(position.b());
        let b = position.a().max(position.b());
        let mut search = Self {
            game,
            options,
            method: Method::Cycle,
            kept_bytes,
            larger_pile: b,
            a: a.saturated(),
            b: b.saturated(),
        };
        let (task, goal, rivals): (_, _, &[_]) = match value {
            Some(value) => (MOVES_TASK, value, &[Method::Sweep, Method::Stream]),
            None => (VALUE_TASK, b, &[Method::Sweep]),
        };
        let rank = |cost: Cost| {
            let steps = cost.steps / options.max_work as f64;
            let bytes = cost.bytes / options.max_memory as f64;
            (steps.max(bytes).max(1.0), cost.steps)
        };
        let mut least = search.cost(Method::Cycle, goal.saturated());
        for &method in rivals {
            let cost = search.cost(method, goal.saturated());
            if rank(cost) < rank(least) {
                (search.method, least) = (method, cost);
            }
        }
        least.admit(task, options)?;
        Ok(search)
    }

    fn sides(&self) -> (u64, u64) {
        (self.a.saturating_add(1), self.b.saturating_add(1))
    }

    /// The cost of reaching the value `goal`.
    fn cost(&self, method: Method, goal: u64) -> Cost {
        let (short, long) = self.sides();
        let d = self.game.max_diff().saturated();
        let mut cost = match method {
            Method::Cycle => {
                row::cost(d, self.a, row::values_to_repeat(d, self.a).min(goal as f64))
            }
            Method::Sweep => Sweep::cost(self.game, short, long),
            Method::Stream => Stream::cost(self.game, goal, short),
        };
        cost.bytes += self.kept_bytes;
        if method == Method::Sweep && !Sweep::holds(short, long) {
            cost.bytes = f64::MAX;
        }
        cost
    }

    /// Calls `visit(a, b, values)` with runs of cells from (a, b) rightwards, which cover the
    /// rectangle up to symmetry.
    fn sweep(
        &self,
        task: &str,
        mut visit: impl FnMut(u64, u64, &[u32]) + Send,
    ) -> Result<(), Error> {
        let cost = self.cost(Method::Sweep, 0);
        let sweep = Sweep::new(self.game, self.sides(), cost, task, self.options)?;
        let unchanged = |_, tiles| tiles;
        sweep.run(self.options, unchanged, |strip, tiles| {
            for (b, tile) in (strip * SIDE..).step_by(SIDE).zip(&tiles) {
                for (a, values) in (strip * SIDE..).zip(tile) {
                    visit(a as u64, b as u64, &values[..(sweep.long - b).min(SIDE)]);
                }
            }
            Ok(())
        })
    }

    fn value(&self) -> Result<Natural, Error> {
        if self.method == Method::Sweep {
            let mut last = 0;
            self.sweep(VALUE_TASK, |_, _, values| last = values[values.len() - 1])?;
            return Ok(u64::from(last).into());
        }
        let mut finder = CycleFinder::new(self.game, self.a, VALUE_TASK, self.options);
        // The column to wait for is b at first. Once the period is known, whole periods come off.
        let mut column = self.b;
        loop {
            let cycle = finder.advance(self.kept_bytes)?;
            if finder.column() == column {
                return Ok(Natural(&self.larger_pile.0 - column + (finder.value() - 1)));
            }
            if let Some(cycle) = cycle.filter(|_| column == self.b) {
                column = row::reduce(self.larger_pile, finder.first_untouched(), cycle.period);
            }
        }
    }

    /// Calls `found` with every cell of `value` in the rectangle, up to symmetry, and perhaps with
    /// some of its cells outside.
    fn cells_of(
        &self,
        value: &Natural,
        mut found: impl FnMut(Position) + Send,
    ) -> Result<(), Error> {
        let goal = value.saturated();
        match self.method {
            Method::Sweep => self.sweep(MOVES_TASK, |a, left, values| {
                for (b, &here) in (left..).zip(values) {
                    if u64::from(here) == goal && a <= b {
                        found(Position::from((a, b)));
                    }
                }
            })?,
            Method::Stream => {
                let mut stream = Stream::new(self.game, goal, self.a + 1);
                for _ in 0..=self.a {
                    let mut last = None;
                    stream.advance(self.options, |here, a, b| last = Some((here, a, b)))?;
                    if let Some((_, a, b)) = last.filter(|&(here, ..)| here as u64 == goal) {
                        found(stream.position(a, b));
                    }
                }
            }
            Method::Cycle => {
                let mut finder = CycleFinder::new(self.game, self.a, MOVES_TASK, self.options);
                let mut last = goal;
                while finder.value() <= last {
                    let cycle = finder.advance(self.kept_bytes)?;
                    if let Some(cycle) = cycle.filter(|_| finder.value() <= last) {
                        last = row::reduce(value, finder.value(), cycle.period);
                    }
                }
                let shift = &value.0 - last;
                for &(a, b) in finder.cells() {
                    found(Position::from_piles(a.into(), &shift + b));
                }
            }
        }
        Ok(())
    }
}
