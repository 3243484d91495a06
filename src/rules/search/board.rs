//! A *board* is the rectangle that a search covered, with the cells that it found there. It answers
//! the questions that any set of losing positions does.

use std::sync::atomic::{AtomicU32, Ordering};
use std::sync::{Arc, OnceLock};

use super::counter::Counter;
use super::line_index::LineIndex;
use super::taken::Taken;
use super::{Cell, Size};
use crate::error::Error;
use crate::game::{Game, Move, PairSource, Pairs};
use crate::number::Natural;
use crate::position::Position;
use crate::rules::Rules;
use crate::rules::losing_set::{ListEnd, LosingSet, Side, count_by_corners};
use crate::rules::rays::{Amounts, Ray};
use crate::work::{Cost, WorkOptions};

/// Indexing the cells, by line or for counts, costs about as much as this many scans of them.
const SCANS_BEFORE_INDEXING: u32 = 30;

/// The losing cells, or the cells of one Grundy value, within a rectangle.
#[derive(Debug)]
pub struct Board {
    pub size: Size,
    /// The steps that its search took.
    pub steps: u64,
    rules: Arc<Rules>,
    /// In order, and without mirror images.
    cells: Arc<Vec<Cell>>,
    /// How often a question has scanned the cells.
    scans: AtomicU32,
    /// One for each step of a ray, as far as memory allows.
    indexes: OnceLock<Vec<LineIndex>>,
    /// It is `None` if there is no memory for one.
    counter: OnceLock<Option<Counter>>,
}

/// The cells of a board in which neither pile is above `max`.
struct Listing {
    cells: Arc<Vec<Cell>>,
    next: usize,
    max: u64,
}

impl Board {
    pub fn new(size: Size, rules: &Arc<Rules>, cells: Vec<Cell>, steps: u64) -> Self {
        Self {
            size,
            steps,
            rules: Arc::clone(rules),
            cells: cells.into(),
            scans: AtomicU32::new(0),
            indexes: OnceLock::new(),
            counter: OnceLock::new(),
        }
    }

    /// The cells of one Grundy value in a game of d, from its own engine.
    pub fn of_game(
        game: &Game,
        rules: &Arc<Rules>,
        value: u64,
        size: Size,
        options: &WorkOptions,
    ) -> Result<Self, Error> {
        // A row holds each value once.
        let most = size.last_row.saturating_add(1);
        let bytes = 2.0 * size_of::<Cell>() as f64 * most as f64;
        let cost = Cost::of_memory(bytes);
        size.check(cost, "listing these cells", options)?;
        cost.admit("listing these cells", options)?;
        let mut cells = Vec::new();
        for found in game.cells_from(value..=value, &Natural::ZERO, most, false, options)? {
            let (a, b) = found?.1.saturated();
            if a > size.last_row {
                break;
            }
            cells.extend((b <= size.last_column).then(|| Cell::new(a, b)));
        }
        Ok(Self::new(size, rules, cells, 0))
    }

    /// How many cells are listed before this row.
    pub fn listed_before(&self, row: u64) -> u64 {
        self.cells.partition_point(|cell| u64::from(cell.a) < row) as u64
    }

    /// The rows, or the columns, that are known to hold no cell beyond the board.
    ///
    /// Take the rays that run along a row with one step. A cell rules out the later columns that
    /// have one remainder by that step, so a row is complete once every remainder is ruled out.
    /// Under blocking, a remainder is ruled out only by one cell more than may be blocked.
    pub fn complete_lines(&self, side: Side) -> Taken {
        let (last_row, last_column) = side.cell(self.size.last_row, self.size.last_column);
        let mut complete = Taken::default();
        if last_column < self.rules.frozen_below {
            return complete;
        }
        for family in self.rules.rays.families() {
            let rays: Vec<Ray> = family.iter().map(|ray| ray.seen_from(side)).collect();
            let step = rays[0].step.y;
            let slots = step * (self.rules.blocked + 1);
            if !rays[0].is_along_row() || slots > last_column + 1 {
                continue;
            }
            let mut filled = Taken::default();
            for (a, b) in self.below(self.size.last_row, self.size.last_column) {
                let (a, b) = side.cell(a, b);
                for ray in &rays {
                    let (row, column) = (a + ray.first.x, b + ray.first.y);
                    if row <= last_row && column <= last_column + 1 {
                        let slot = row * slots + column % step;
                        let is_blocking = self.rules.blocked > 0;
                        filled.take(if is_blocking {
                            filled.next_free(slot)
                        } else {
                            slot
                        });
                    }
                }
            }
            for row in 0..=last_row {
                if filled.next_free(row * slots) >= (row + 1) * slots {
                    complete.take(row);
                }
            }
        }
        complete
    }

    fn holds(&self, a: u64, b: u64) -> bool {
        self.cells.binary_search(&self.size.stored(a, b)).is_ok()
    }

    /// The cells at or below (a, b) in both piles, mirror images included.
    fn below(&self, a: u64, b: u64) -> impl Iterator<Item = (u64, u64)> {
        let rows = self.listed_before(u64::from(self.size.stored(a, b).a) + 1);
        let stored = self.cells[..rows as usize].iter();
        let cells = stored.flat_map(|&cell| self.size.images(cell));
        cells
            .map(Cell::piles)
            .filter(move |cell| cell.0 <= a && cell.1 <= b)
    }

    /// The moves from (a, b) to these cells, perhaps with repeats.
    fn moves_from(&self, a: u64, b: u64, options: &WorkOptions) -> Result<Vec<Amounts>, Error> {
        let rules = &self.rules;
        let move_to = |(to_a, to_b)| Amounts {
            x: a - to_a,
            y: b - to_b,
        };
        let mut moves = Vec::new();
        if !rules.rays.are_exact() {
            for amounts in self.below(a, b).map(move_to) {
                if amounts != Amounts::NOTHING && rules.allows(amounts.x, amounts.y, a, b)? {
                    moves.push(amounts);
                }
            }
            return Ok(moves);
        }
        if a + b < rules.frozen_below {
            return Ok(moves);
        }
        let indexes = self.indexes(options);
        for ray in rules.rays.all.iter().filter(|ray| ray.first.fits(a, b)) {
            let is_on_ray = |amounts: &Amounts| ray.holds(*amounts);
            let (start_a, start_b) = (a - ray.first.x, b - ray.first.y);
            if ray.is_leap() {
                moves.extend(self.holds(start_a, start_b).then_some(ray.first));
            } else if let Some(index) = indexes.iter().find(|index| index.step == ray.step) {
                let cells = index.on_line_below(start_a, start_b);
                moves.extend(cells.map(move_to).filter(is_on_ray));
            } else {
                let line = ray.step.line(start_a, start_b);
                let cells = self.below(start_a, start_b);
                let cells = cells.filter(|&(a, b)| ray.step.line(a, b) == line);
                moves.extend(cells.map(move_to).filter(is_on_ray));
            }
        }
        Ok(moves)
    }

    /// Counts a question that could scan the cells, and says whether an index would pay by now.
    fn is_worth_indexing(&self) -> bool {
        let scans = self.scans.load(Ordering::Relaxed);
        self.scans.store(scans.saturating_add(1), Ordering::Relaxed);
        scans >= SCANS_BEFORE_INDEXING
    }

    fn counter(&self, options: &WorkOptions) -> Option<&Counter> {
        if !self.is_worth_indexing() {
            return None;
        }
        let build = || {
            let bytes = 2.0 * size_of_val(&self.cells[..]) as f64;
            let admitted = Cost::of_memory(bytes).admit("an index", options);
            admitted.ok().map(|()| Counter::new(&self.cells))
        };
        self.counter.get_or_init(build).as_ref()
    }

    fn indexes(&self, options: &WorkOptions) -> &[LineIndex] {
        if !self.is_worth_indexing() {
            return &[];
        }
        self.indexes.get_or_init(|| {
            let steps = self.rules.rays.families().map(|family| family[0].step);
            let bytes_each = LineIndex::bytes(self.size, 2.0 * self.cells.len() as f64);
            let mut indexes = Vec::new();
            for step in steps.filter(|&step| step != Amounts::NOTHING) {
                // Half of the memory limit is left to the board itself.
                let bytes = 2.0 * bytes_each * (indexes.len() + 1) as f64;
                let cost = Cost::of_memory(bytes);
                if cost.admit("an index", options).is_err() {
                    break;
                }
                let mut index = LineIndex::new(step, self.size);
                self.cells.iter().for_each(|&cell| index.insert(cell));
                indexes.push(index);
            }
            indexes
        })
    }
}

impl LosingSet for Board {
    fn contains(&self, cell: &Position) -> bool {
        let (a, b) = cell.saturated();
        self.holds(a, b)
    }

    fn count(
        &self,
        low: &Position,
        high: &Position,
        options: &WorkOptions,
    ) -> Result<Natural, Error> {
        if let Some(counter) = self.counter(options) {
            return count_by_corners(low, high, |rows, columns| {
                let [rows, columns] = [rows, columns].map(|end| end.try_into().unwrap_or(u32::MAX));
                Ok(if self.size.is_half {
                    counter.below_with_images(&self.cells, rows, columns).into()
                } else {
                    counter.below(&self.cells, rows, columns).into()
                })
            });
        }
        let (first_row, first_column) = low.saturated();
        let (last_row, last_column) = high.saturated();
        let cells = self.below(last_row, last_column);
        let inside = cells.filter(|&(a, b)| a >= first_row && b >= first_column);
        Ok((inside.count() as u64).into())
    }

    fn list(&self, from: &Natural, end: ListEnd<'_>, _: &WorkOptions) -> Result<Pairs, Error> {
        let from = usize::try_from(from.saturated()).unwrap_or(usize::MAX);
        let (next, count, max) = match end {
            ListEnd::Count(count) => (from, count, u64::MAX),
            ListEnd::Max(max) => {
                let max = max.saturated();
                let mut within = (0..self.cells.len()).filter(|&at| self.cells[at].is_within(max));
                match within.nth(from) {
                    Some(next) => (next, 1 + within.count() as u64, max),
                    None => (0, 0, max),
                }
            }
        };
        let cells = Arc::clone(&self.cells);
        Ok(Pairs::from_source(Listing { cells, next, max }, count))
    }

    fn partners(&self, pile: &Natural, side: Side, max: Option<&Natural>) -> Result<Pairs, Error> {
        let pile = pile.saturated();
        let max = max.map_or(u64::MAX, Natural::saturated);
        let has_pile = |cell: Cell| {
            let (a, b) = cell.piles();
            side.cell(a, b).0 == pile
        };
        let is_wanted =
            |cell: &&Cell| cell.is_within(max) && self.size.images(**cell).any(has_pile);
        let cells: Vec<Cell> = self.cells.iter().filter(is_wanted).copied().collect();
        let count = cells.len() as u64;
        let pairs = cells.into_iter().map(|cell| cell.piles().into());
        Ok(Pairs::new(pairs, count))
    }

    fn winning_moves(
        &self,
        from: &Position,
        limit: usize,
        options: &WorkOptions,
    ) -> Result<Vec<Move>, Error> {
        if self.contains(from) {
            return Ok(Vec::new());
        }
        let (a, b) = from.saturated();
        let mut moves = self.moves_from(a, b, options)?;
        moves.sort_unstable_by_key(|amounts| Move::order::<u64>(amounts.x, &amounts.y));
        moves.dedup();
        moves.truncate(limit);
        let taking = |Amounts { x, y }| Move::taking(from, &x.into(), &y.into());
        moves.into_iter().map(taking).collect()
    }
}

impl Listing {
    #[inline]
    fn next_cell(&mut self) -> Option<(u64, u64)> {
        loop {
            let cell = self.cells.get(self.next)?;
            self.next += 1;
            if cell.is_within(self.max) {
                return Some(cell.piles());
            }
        }
    }
}

impl Iterator for Listing {
    type Item = Position;

    fn next(&mut self) -> Option<Position> {
        self.next_cell().map(Position::from)
    }
}

impl PairSource for Listing {
    fn fill(&mut self, pairs: &mut [[u64; 2]]) -> usize {
        for (count, pair) in pairs.iter_mut().enumerate() {
            match self.next_cell() {
                Some(cell) => *pair = cell.into(),
                None => return count,
            }
        }
        pairs.len()
    }
}
