//! Grundy values under any rules: single values, tables, the cells of one value, and games of
//! several pieces.
//!
//! A `Game` has engines of its own in `crate::grundy`, which these methods call. Other rules fill a
//! table by the mex rule.

use std::ops::ControlFlow;
use std::sync::mpsc;

use super::{LOSING, Solver};
use crate::error::{Error, Limit};
use crate::game::{Game, Outcome};
use crate::grundy::{Cells, GrundySum, GrundyTable, MAX_PROVED, MAX_VALUE, SumMove};
use crate::number::Natural;
use crate::position::Position;
use crate::proof::Theorem;
use crate::rules::losing_set::ListEnd;
use crate::rules::search::{Ending, Search, Size, Table};
use crate::work::{Cost, cancelled};

/// How many values may wait between the thread that computes a table and the one that visits it.
const VALUES_IN_FLIGHT: usize = 1 << 18;
/// Rows are sent in batches, since waking the visitor for each would cost a tenth of the time.
const VALUES_A_BATCH: usize = 1 << 16;

impl Solver {
    /// The Sprague-Grundy value. Under other rules it costs a table up to the position.
    ///
    /// # Errors
    /// Also [`Domain`](crate::ErrorKind::Domain) in misère play and under blocking, which have no Grundy
    /// values. The same goes for tables and sums.
    pub fn grundy_value(&mut self, position: &Position) -> Result<Natural, Error> {
        self.require_values()?;
        let pieces = std::slice::from_ref(position);
        let size = self.covering(pieces);
        if self.providers.held_table(size, Ending::LastMove).is_none() {
            if let Some(game) = self.variant.game() {
                return game.grundy_value(position, &self.options);
            }
            if self.variant.has_closed_form() && self.outcome(position)? == Outcome::Lose {
                return Ok(Natural::ZERO);
            }
        }
        let values = self.values(pieces, Ending::LastMove)?;
        Ok(u64::from(values[0]).into())
    }

    /// As [`Game::grundy_table`](crate::Game::grundy_table).
    pub fn grundy_table(&mut self, rows: usize, columns: usize) -> Result<GrundyTable, Error> {
        if let Some(game) = self.variant.game() {
            return game.grundy_table(rows, columns, &self.options);
        }
        // The values are held twice.
        let bytes = 8.0 * rows as f64 * columns as f64;
        Cost::of_memory(bytes).admit("this table", &self.options)?;
        let mut values = Vec::with_capacity(rows * columns);
        self.grundy_table_rows(rows, columns, |row| {
            values.extend_from_slice(row);
            ControlFlow::Continue(())
        })?;
        Ok(GrundyTable::new(rows, columns, values))
    }

    /// As [`Game::grundy_table_rows`](crate::Game::grundy_table_rows), but under other rules the
    /// whole table is held.
    pub fn grundy_table_rows(
        &mut self,
        rows: usize,
        columns: usize,
        mut visit: impl FnMut(&[u32]) -> ControlFlow<()> + Send,
    ) -> Result<(), Error> {
        self.require_values()?;
        if let Some(game) = self.variant.game() {
            return game.grundy_table_rows(rows, columns, &self.options, visit);
        }
        if rows == 0 || columns == 0 {
            // No rules change an empty table.
            return Game::classic().grundy_table_rows(rows, columns, &self.options, visit);
        }
        let rules = self.variant.as_rules()?;
        let (last_row, last_column) = (rows as u64 - 1, columns as u64 - 1);
        let size = self.providers.size(last_row, last_column);
        let search = self.providers.plan(&rules, size);
        let mut visit = |row: &[u32]| visit(row).continue_value().ok_or_else(cancelled);
        if size.last_row != last_row {
            // The search fills the mirror image of a tall table, so no row is whole until the end.
            let table = search.table(Ending::LastMove, |_| Ok(()))?;
            let row = |a| Vec::from_iter((0..=last_column).map(|b| table.value(a, b)));
            (0..=last_row).try_for_each(|a| visit(&row(a)))
        } else if self.options.threads == 1 {
            search.table(Ending::LastMove, visit).map(drop)
        } else {
            visit_on_another_thread(search, visit)
        }
    }

    /// `count` cells of this Grundy value, from index `from`, in the order of
    /// [`losing_pairs`](Self::losing_pairs). In the classic game the index may have any size if the
    /// value is at most 2.
    ///
    /// # Errors
    /// Also those of [`grundy_value`](Self::grundy_value) and [`losing_pairs`](Self::losing_pairs).
    pub fn grundy_cells(&mut self, value: u64, from: &Natural, count: u64) -> Result<Cells, Error> {
        if let Some(game) = self.variant.game().filter(|_| value != LOSING) {
            let streamed = game.cells_from(value..=value, from, count, false, &self.options);
            let is_refused = streamed.as_ref().is_err_and(|it| it.limit().is_some());
            let may_prove = is_refused && Theorem::check_length(&from.0).is_ok();
            if !may_prove || !self.providers.adopt_proof(value, u64::MAX)? {
                return streamed.map(Cells::without_values);
            }
        }
        self.listed_cells(value, from, ListEnd::Count(count))
    }

    /// The cells of this Grundy value with both piles at most `max`, without the first `from` of
    /// them. This also lists the rules under which a row may never end.
    ///
    /// ```
    /// let mut solver = wythoff::Solver::new("x=0 and a<=b or x=y".parse()?, &Default::default());
    /// let mut cells = solver.grundy_cells_within(1, &0.into(), &20.into())?;
    /// assert_eq!(cells.next().transpose()?, Some((0, 1).into()));
    /// # Ok::<(), wythoff::Error>(())
    /// ```
    pub fn grundy_cells_within(
        &mut self,
        value: u64,
        from: &Natural,
        max: &Natural,
    ) -> Result<Cells, Error> {
        self.listed_cells(value, from, ListEnd::Max(max))
    }

    /// [`grundy_cells`](Self::grundy_cells) of the classic game from an index of any size, on
    /// Nivasch's conjecture that the stream forgets its past. Runs from different guesses must
    /// agree, which is evidence and no proof. The cost is linear in the digits of the index, and
    /// grows steeply with the value.
    ///
    /// ```
    /// use wythoff::{Game, Solver, WorkOptions};
    ///
    /// let mut solver = Solver::new(Game::classic().into(), &WorkOptions::new());
    /// let mut cells = solver.conjectured_grundy_cells(10, &1_000_000_000_000.into(), 1)?;
    /// assert!(!cells.is_proved());
    /// assert_eq!(cells.next().transpose()?, Some((1618033988749, 2618033988752).into()));
    /// # Ok::<(), wythoff::Error>(())
    /// ```
    ///
    /// # Errors
    /// Also [`Domain`](crate::ErrorKind::Domain) for any other game, and [`Limit`](crate::ErrorKind::Limit) for
    /// a value above 255.
    pub fn conjectured_grundy_cells(
        &mut self,
        value: u64,
        from: &Natural,
        count: u64,
    ) -> Result<Cells, Error> {
        let Some(game) = self.variant.game().filter(|game| game.max_diff().is_zero()) else {
            let reason = "the convergence conjecture is about the classic game alone";
            return Err(Error::domain(reason));
        };
        if value <= MAX_PROVED {
            return self.grundy_cells(value, from, count);
        }
        if value > MAX_VALUE {
            let reason = format!("the convergence conjecture is used for values up to {MAX_VALUE}");
            return Err(Error::too_large(reason).amounts(value, MAX_VALUE));
        }
        let cells = game.cells_from(value..=value, from, count, true, &self.options)?;
        Ok(cells.without_values())
    }

    fn listed_cells(
        &mut self,
        value: u64,
        from: &Natural,
        end: ListEnd<'_>,
    ) -> Result<Cells, Error> {
        self.require_values()?;
        let pairs = self.list(value, from, end)?;
        let count = pairs.remaining();
        Ok(Cells::new(pairs.map(Ok), count, true))
    }

    /// As [`Game::grundy_sum`](crate::Game::grundy_sum).
    pub fn grundy_sum(
        &mut self,
        positions: &[Position],
        heaps: &[Natural],
    ) -> Result<GrundySum, Error> {
        if let Some(game) = self.variant.game() {
            return game.grundy_sum(positions, heaps, &self.options);
        }
        let values = self.values(positions, Ending::LastMove)?;
        let naturals = values.iter().map(|&value| u64::from(value).into());
        GrundySum::solve(naturals.collect(), heaps, |sum| {
            let total = sum.value().saturated();
            self.moves_to(positions, Ending::LastMove, |piece, value| {
                u64::from(value ^ values[piece]) == total
            })
        })
    }

    /// The winning moves of the game that ends when any one piece can move no further, and is won
    /// by whoever put it there. There are none if the player to move loses, or has lost already.
    ///
    /// It costs a table up to the largest position, for a [`Game`](crate::Game) too.
    ///
    /// ```
    /// let mut solver = wythoff::Solver::new(Default::default(), &Default::default());
    /// assert!(solver.first_home_moves(&[(2, 3).into(), (3, 2).into()], &[])?.is_empty());
    /// # Ok::<(), wythoff::Error>(())
    /// ```
    pub fn first_home_moves(
        &mut self,
        positions: &[Position],
        heaps: &[Natural],
    ) -> Result<Vec<SumMove>, Error> {
        let mut values = self.values(positions, Ending::FirstHome)?;
        values.extend(heaps.iter().map(|heap| {
            if heap.is_zero() {
                Table::HOME
            } else {
                Table::NEAR_HOME
            }
        }));
        let pieces = Pieces::of(&values);
        if pieces.outcome() == Outcome::Lose {
            return Ok(Vec::new());
        }
        let mut moves = self.moves_to(positions, Ending::FirstHome, |piece, value| {
            pieces.moved(values[piece], value).outcome() == Outcome::Lose
        })?;
        moves.extend(
            (positions.len()..values.len()).map(|heap| SumMove::new(heap, vec![Natural::ZERO])),
        );
        Ok(moves)
    }

    pub(super) fn require_values(&self) -> Result<(), Error> {
        if self.variant.blocked_options() > 0 {
            let reason =
                "blocking has no Grundy values: what a player may do depends on the opponent";
            return Err(Error::domain(reason));
        }
        if self.variant.is_misere() {
            // The refusal is the same under all rules.
            return Game::classic().misere().require_normal_play();
        }
        Ok(())
    }

    /// The least board that holds all of `positions`.
    fn covering(&self, positions: &[Position]) -> Size {
        let cells = positions.iter().map(Position::saturated);
        let sizes = cells.map(|(a, b)| self.providers.size(a, b));
        sizes.fold(self.providers.size(0, 0), Size::joined)
    }

    /// The value of each position, from a table.
    fn values(&mut self, positions: &[Position], ending: Ending) -> Result<Vec<u32>, Error> {
        self.require_values()?;
        let size = self.covering(positions);
        let table = self.providers.table(size, ending)?;
        let cells = positions.iter().map(Position::saturated);
        Ok(cells.map(|(a, b)| table.value(a, b)).collect())
    }

    /// The moves after which `wins(piece, its new value)`, in order.
    fn moves_to(
        &mut self,
        positions: &[Position],
        ending: Ending,
        wins: impl Fn(usize, u32) -> bool,
    ) -> Result<Vec<SumMove>, Error> {
        let rules = self.variant.as_rules()?;
        let size = self.covering(positions);
        let table = self.providers.table(size, ending)?;
        let mut moves = Vec::new();
        for (piece, (a, b)) in positions.iter().map(Position::saturated).enumerate() {
            let mut left = Vec::new();
            rules.for_each_move(a, b, |taken| {
                let to = [a - taken.x, b - taken.y];
                left.extend(wins(piece, table.value(to[0], to[1])).then_some(to));
            })?;
            left.sort_unstable();
            left.dedup();
            let bytes = (moves.len() + left.len()) as f64 * SumMove::BYTES;
            Cost::of_memory(bytes).admit("the list of winning moves", &self.options)?;
            moves.extend(
                left.into_iter()
                    .map(|to| SumMove::new(piece, to.map(Natural::from).into())),
            );
        }
        Ok(moves)
    }
}

/// What the many cases of a contest problem need, which share one table.
#[cfg(feature = "problem")]
impl Solver {
    /// A game's table is shared up to this side. A piece beyond it is solved alone.
    const SHARED_SIDE: u64 = 4096;

    /// As [`grundy_value`](Self::grundy_value), but a game keeps a table for later cases too.
    pub(crate) fn shared_grundy_value(&mut self, piece: &Position) -> Result<Natural, Error> {
        let (a, b) = piece.saturated();
        let size = self.providers.size(a, b);
        let is_held = self.providers.held_table(size, Ending::LastMove).is_some();
        if !is_held && self.variant.game().is_some() && a.max(b) < Self::SHARED_SIDE {
            let side = (a.max(b) + 1).next_power_of_two() - 1;
            self.prepare_values(&(side, side).into())?;
        }
        self.grundy_value(piece)
    }

    /// Who wins the sum of `pieces`.
    pub(crate) fn sum_outcome(&mut self, pieces: &[Position]) -> Result<Outcome, Error> {
        let mut total = Natural::ZERO;
        for piece in pieces {
            total.0 ^= self.shared_grundy_value(piece)?.0;
        }
        Ok(if total.is_zero() {
            Outcome::Lose
        } else {
            Outcome::Win
        })
    }

    /// Who wins the game of [`first_home_moves`](Self::first_home_moves).
    pub(crate) fn first_home_outcome(&mut self, pieces: &[Position]) -> Result<Outcome, Error> {
        Ok(Pieces::of(&self.values(pieces, Ending::FirstHome)?).outcome())
    }

    /// Computes the Grundy value of every position up to `corner`.
    pub(crate) fn prepare_values(&mut self, corner: &Position) -> Result<(), Error> {
        self.values(std::slice::from_ref(corner), Ending::LastMove)?;
        Ok(())
    }

    /// Refuses, with little work, what [`prepare_values`](Self::prepare_values) would refuse.
    pub(crate) fn check_values_reach(&self, corner: &Position) -> Result<(), Error> {
        let Some(game) = self.variant.game() else {
            return self.check_table_reach(corner);
        };
        // A game's table is refused before its first row.
        let (rows, columns) = self.covering(std::slice::from_ref(corner)).dimensions();
        match game.grundy_table_rows(rows, columns, &self.options, |_| ControlFlow::Break(())) {
            Err(error) if error.limit().is_some() => Err(error),
            _ => Ok(()),
        }
    }

    /// Refuses, with no work, if a table up to `corner` by the mex rule is past a limit.
    pub(crate) fn check_table_reach(&self, corner: &Position) -> Result<(), Error> {
        self.require_values()?;
        let rules = self.variant.as_rules()?;
        let size = self.covering(std::slice::from_ref(corner));
        self.providers.plan(&rules, size).check_table()
    }
}

/// Fills a table on this thread while another visits its rows, since printing a row costs almost
/// as much as computing it.
fn visit_on_another_thread(
    search: Search<'_>,
    mut visit: impl FnMut(&[u32]) -> Result<(), Error> + Send,
) -> Result<(), Error> {
    let (mut rows_left, columns) = search.size.dimensions();
    let batches = VALUES_IN_FLIGHT / columns.max(VALUES_A_BATCH);
    let (sender, receiver) = mpsc::sync_channel::<Vec<u32>>(batches);
    let visit_all = move || {
        let visit_batch = |batch: Vec<u32>| batch.chunks(columns).try_for_each(&mut visit);
        receiver.iter().try_for_each(visit_batch)
    };
    std::thread::scope(|scope| {
        let Ok(visitor) = std::thread::Builder::new().spawn_scoped(scope, visit_all) else {
            let message = "the system has too little memory to start a thread";
            return Err(Error::limit_exceeded(Limit::SystemMemory, message));
        };
        let mut batch = Vec::new();
        let computed = search.table(Ending::LastMove, move |row| {
            batch.reserve_exact(VALUES_A_BATCH - batch.len());
            batch.extend_from_slice(row);
            rows_left -= 1;
            if rows_left == 0 || batch.len() + columns > VALUES_A_BATCH {
                // The visitor hangs up only after an error of its own.
                let sent = sender.send(std::mem::take(&mut batch));
                sent.map_err(|_| cancelled())?;
            }
            Ok(())
        });
        let visited = visitor.join();
        computed.and(visited.unwrap_or_else(|panic| std::panic::resume_unwind(panic)))
    })
}

/// What decides a game of first piece home. Nobody moves a piece near home while there is a
/// choice, so without those cells the game is a true sum.
#[derive(Clone, Copy, Default)]
struct Pieces {
    home: i64,
    near_home: i64,
    /// The XOR of the Grundy values of the other pieces.
    sum: u32,
}

impl Pieces {
    fn of(values: &[u32]) -> Self {
        values
            .iter()
            .fold(Self::default(), |pieces, &value| pieces.counting(value, 1))
    }

    /// The pieces after one of them has moved between these values.
    fn moved(self, from: u32, to: u32) -> Self {
        self.counting(from, -1).counting(to, 1)
    }

    fn counting(mut self, value: u32, change: i64) -> Self {
        match value {
            Table::HOME => self.home += change,
            Table::NEAR_HOME => self.near_home += change,
            _ => self.sum ^= value - 1,
        }
        self
    }

    fn outcome(self) -> Outcome {
        let wins = self.home == 0 && (self.near_home > 0 || self.sum != 0);
        if wins { Outcome::Win } else { Outcome::Lose }
    }
}
