//! Chooses who provides the set of losing positions for a question, and keeps what was computed.
//!
//! A set is *unbounded* if it answers at any size, as a `Game`, a closed form or a proved automaton
//! does. Such a set is preferred once it is known. Otherwise a search finds the cells on a *board*
//! that is large enough for the question, and the cells of a Grundy value above 0 are read off a
//! table of all values. A proof is tried before a slow search, and after a refused one.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::LOSING;
use crate::automaton::Meter;
use crate::error::{Cause, Error, ErrorKind};
use crate::number::Natural;
use crate::position::Position;
use crate::proof::{Attempt, Theorem};
use crate::rules::Rules;
use crate::rules::losing_set::{ListEnd, LosingSet, Side};
use crate::rules::proved::Attempts;
use crate::rules::search::{Board, Ending, Search, Size, Table};
use crate::rules::variant::Variant;
use crate::work::{Cost, WorkOptions};

/// The side of the first board on which a list with no bound is sought.
const LEAST_SIDE: u64 = 64;
/// The search for the end of row n gives up on a board this many times as wide as n.
const ENDLESS_WIDTH: u64 = 4096;
/// It gives up at this width already if the next board would take more than [`COSTLY_STEPS`].
const COSTLY_WIDTH: u64 = 64;
const COSTLY_STEPS: f64 = 2e9;
/// A row that never ends may hold so many cells that the estimate fails. So the search also gives
/// up at this width, if the last board took more than these steps and far more than its estimate.
const CROWDED_WIDTH: u64 = 16;
const CROWDED_STEPS: f64 = 1e8;
/// A proof may take this share of the steps of the search that it could spare, so that one which
/// fails goes unnoticed. A search often takes only a third of its estimate.
const SHARE_FOR_A_PROOF: f64 = 0.03;
/// No proof is tried with fewer steps than this, so a search of a moment is never delayed.
const LEAST_STEPS_FOR_A_PROOF: f64 = 1e8;
/// A proof for a higher Grundy value is seldom found, and failing to find it takes long.
const MAX_VALUE_PROVED_UNASKED: u64 = 2;
/// What an automaton spends on each cell of a list, which is more than a quick search does.
const STEPS_FOR_A_PROVED_CELL: f64 = 1e3;

/// The part of a set that a question needs.
#[derive(Clone, Copy)]
pub(super) enum Reach<'a> {
    /// The cells at or below this one in both piles.
    Corner(&'a Position),
    /// The cells of [`LosingSet::list`].
    List { from: &'a Natural, end: ListEnd<'a> },
    /// The cells of [`LosingSet::partners`].
    Line {
        pile: &'a Natural,
        side: Side,
        max: Option<&'a Natural>,
    },
}

/// A solver's one cache.
#[derive(Clone, Debug)]
pub(super) struct Providers {
    variant: Variant,
    options: WorkOptions,
    /// The losing positions, if the rules have a closed form and are not a `Game`.
    closed_form: Option<Arc<dyn LosingSet>>,
    /// The proved automata that are in use, by Grundy value.
    theorems: BTreeMap<u64, Arc<Theorem>>,
    attempts: Attempts,
    /// The latest board, with the Grundy value of its cells.
    board: Option<(u64, Arc<Board>)>,
    /// The latest table of Grundy values.
    table: Option<Table>,
}

impl Providers {
    pub fn new(variant: &Variant, options: &WorkOptions) -> Self {
        Self {
            variant: variant.clone(),
            options: options.clone(),
            closed_form: variant.closed_form(),
            theorems: BTreeMap::new(),
            attempts: Attempts::default(),
            board: None,
            table: None,
        }
    }

    /// A set that holds the cells of this Grundy value, at least as far as `reach`.
    #[inline]
    pub fn choose(&mut self, value: u64, reach: Reach<'_>) -> Result<&dyn LosingSet, Error> {
        if self.unbounded(value).is_none() && !self.board_covers(value, reach) {
            self.prove_or_search(value, reach)?;
        }
        let has_formula = value == LOSING && self.variant.has_closed_form();
        if self.theorems.contains_key(&value) && !has_formula {
            check_length(reach)?;
        }
        let board = self.board.as_ref().map(|(_, board)| &**board as _);
        let chosen = self.unbounded(value).or(board);
        Ok(chosen.expect("a search that succeeds leaves a board"))
    }

    /// Leaves a theorem or a board in the cache that covers `reach`.
    fn prove_or_search(&mut self, value: u64, reach: Reach<'_>) -> Result<(), Error> {
        let searched = match self.search_cost(value, reach) {
            // A game's engine for the cells of a value makes its own estimate when it starts.
            _ if self.variant.game().is_some() => self.search(value, reach),
            Ok(cost) => {
                let spared = cost.steps - self.steps_by_proof(reach);
                let steps = SHARE_FOR_A_PROOF * spared;
                if steps >= LEAST_STEPS_FOR_A_PROOF && self.adopt_proof(value, steps as u64)? {
                    if !self.is_crowded_list(value, reach, cost)? {
                        return Ok(());
                    }
                    self.theorems.remove(&value);
                }
                self.search(value, reach)
            }
            Err(refusal) => Err(refusal),
        };
        match searched {
            Err(error) if a_proof_may_help(&error) && self.adopt_proof(value, u64::MAX)? => Ok(()),
            searched => searched,
        }
    }

    /// Whether a list has so many cells that a search of this `cost` finds them sooner than the
    /// theorem lists them. Only the theorem can tell, since it counts them.
    fn is_crowded_list(&self, value: u64, reach: Reach<'_>, cost: Cost) -> Result<bool, Error> {
        let Reach::List {
            from,
            end: ListEnd::Max(max),
        } = reach
        else {
            return Ok(false);
        };
        let meter = Meter::new("this list", &self.options);
        let all = self.theorems[&value].set().square(&max.0, &meter).count()?;
        let cells = Natural(all).saturated().saturating_sub(from.saturated());
        Ok(STEPS_FOR_A_PROVED_CELL * cells as f64 > cost.steps)
    }

    /// Tries a proof within so many steps, and says whether there now is one.
    pub fn adopt_proof(&mut self, value: u64, steps: u64) -> Result<bool, Error> {
        Ok(value <= MAX_VALUE_PROVED_UNASKED && self.prove(value, steps)?.theorem.is_ok())
    }

    /// As [`attempt`](Self::attempt). A theorem answers all later questions.
    pub fn prove(&mut self, value: u64, steps: u64) -> Result<Attempt, Error> {
        let attempt = self.attempt(value, steps)?;
        if let Ok(theorem) = &attempt.theorem {
            self.theorems.insert(value, Arc::clone(theorem));
        }
        Ok(attempt)
    }

    /// The outcome of trying a proof within so many steps, or within the work limit if that is less.
    pub fn attempt(&self, value: u64, steps: u64) -> Result<Attempt, Error> {
        self.attempts
            .get(&self.variant, value, steps, &self.options)
    }

    /// Refuses, with no search, what [`choose`](Self::choose) is estimated to refuse.
    pub fn check(&self, value: u64, reach: Reach<'_>) -> Result<(), Error> {
        if self.unbounded(value).is_some() || self.variant.game().is_some() {
            return Ok(());
        }
        match self.search_cost(value, reach) {
            Err(error) if a_proof_may_help(&error) => {
                match self.attempt(value, u64::MAX)?.theorem {
                    Ok(_) => check_length(reach),
                    Err(_) => Err(error),
                }
            }
            cost => cost.map(drop),
        }
    }

    /// Whether the cells of a value come from a set that answers at any size.
    pub fn is_unbounded(&self, value: u64) -> bool {
        self.unbounded(value).is_some()
    }

    /// Whether the list that `reach` asks for is estimated to take at most so many steps.
    pub fn is_quick(&self, value: u64, reach: Reach<'_>, steps: f64) -> bool {
        match self.unbounded(value) {
            Some(_) => self.steps_by_proof(reach) <= steps,
            None => self
                .search_cost(value, reach)
                .is_ok_and(|cost| cost.steps <= steps),
        }
    }

    /// About what a theorem spends on the answer, once it is proved.
    fn steps_by_proof(&self, reach: Reach<'_>) -> f64 {
        let cells = match reach {
            Reach::List { from, end } => match end {
                ListEnd::Count(count) => count,
                ListEnd::Max(max) => {
                    let in_a_row = self.variant.blocked_options() + 1;
                    let all = max.saturated().saturating_mul(in_a_row);
                    all.saturating_sub(from.saturated())
                }
            },
            Reach::Corner(_) | Reach::Line { .. } => 1,
        };
        STEPS_FOR_A_PROVED_CELL * cells as f64
    }

    #[inline]
    fn unbounded(&self, value: u64) -> Option<&dyn LosingSet> {
        match (self.variant.game(), &self.closed_form) {
            (Some(game), _) if value == LOSING => Some(game),
            (_, Some(closed_form)) if value == LOSING => Some(&**closed_form),
            _ => self.theorems.get(&value).map(|theorem| theorem as _),
        }
    }

    /// The estimated cost of the first board that a search would try, or the search's refusal. A
    /// list with no bound may go on to larger boards, and may still be refused then.
    fn search_cost(&self, value: u64, reach: Reach<'_>) -> Result<Cost, Error> {
        let rules = self.variant.as_rules()?;
        let search = self.plan(&rules, self.first_size(&rules, value, reach)?);
        if value == LOSING {
            search.check()?;
            Ok(search.cost())
        } else {
            search.check_table()?;
            Ok(search.table_cost())
        }
    }

    /// The board that `reach` needs, if that is known before the search.
    #[inline]
    fn bounded_size(&self, reach: Reach<'_>) -> Option<Size> {
        let (a, b) = match reach {
            Reach::Corner(corner) => corner.saturated(),
            Reach::List { end, .. } => match end {
                ListEnd::Max(max) => (max.saturated(), max.saturated()),
                ListEnd::Count(_) => return None,
            },
            Reach::Line { pile, side, max } => side.cell(pile.saturated(), max?.saturated()),
        };
        Some(self.size(a, b))
    }

    #[inline]
    fn board_covers(&self, value: u64, reach: Reach<'_>) -> bool {
        let size = self.bounded_size(reach);
        size.is_some_and(|size| self.held_board(value, size).is_some())
    }

    #[inline]
    fn held_board(&self, value: u64, size: Size) -> Option<&Arc<Board>> {
        let (held_value, board) = self.board.as_ref()?;
        (*held_value == value && board.size.holds(size)).then_some(board)
    }

    /// The first board to try for `reach`.
    fn first_size(&self, rules: &Rules, value: u64, reach: Reach<'_>) -> Result<Size, Error> {
        if let Some(size) = self.bounded_size(reach) {
            return Ok(size);
        }
        if let Reach::Line { pile, side, .. } = reach {
            let pile = pile.saturated();
            cells_in_a_line(rules, side).ok_or_else(|| perhaps_endless(pile))?;
            let (a, b) = side.cell(pile, pile.saturating_mul(2).max(LEAST_SIDE));
            return Ok(self.size(a, b));
        }
        // Wythoff's n-th pair has its larger pile near 2.6n, and most variants are like it.
        let in_a_row = cells_in_a_line(rules, Side::First).ok_or_else(|| perhaps_endless(0))?;
        let rows = listed_cells(reach) / in_a_row;
        let side = rows.saturating_mul(3).max(LEAST_SIDE);
        // G(a, b) ≤ a + b, so a large value is not found near the origin.
        Ok(self.size(side, side.max(value.saturating_mul(2))))
    }

    /// Leaves a board in the cache that covers `reach`. With no bound, boards are doubled until
    /// the rows that are asked for are known to have no cell further out.
    fn search(&mut self, value: u64, reach: Reach<'_>) -> Result<(), Error> {
        let rules = self.variant.as_rules()?;
        let mut size = self.first_size(&rules, value, reach)?;
        loop {
            let board = self.board(&rules, value, size)?;
            let (open_line, length) = match reach {
                _ if self.bounded_size(reach).is_some() => return Ok(()),
                Reach::Line { pile, side, .. } => {
                    let pile = pile.saturated();
                    if board.complete_lines(side).contains(pile) {
                        return Ok(());
                    }
                    let (_, length) = side.cell(board.size.last_row, board.size.last_column);
                    let (a, b) = side.cell(pile, 2 * length);
                    size = self.size(a, b);
                    (pile, length)
                }
                _ => {
                    let open_row = board.complete_lines(Side::First).next_free(0);
                    if board.listed_before(open_row) >= listed_cells(reach) {
                        return Ok(());
                    }
                    let length = board.size.last_column;
                    size = self.size(2 * length, 2 * length);
                    (open_row, length)
                }
            };
            let width = length / (open_line + 1);
            let is_costly = self.plan(&rules, size).cost().steps > COSTLY_STEPS;
            let estimate = self.plan(&rules, board.size).cost().steps;
            let is_crowded = board.steps as f64 > CROWDED_STEPS.max(4.0 * estimate);
            if width > ENDLESS_WIDTH
                || (width > COSTLY_WIDTH && is_costly)
                || (width > CROWDED_WIDTH && is_crowded)
            {
                return Err(perhaps_endless(open_line));
            }
        }
    }

    /// The cells of one Grundy value on a board of at least this size.
    fn board(&mut self, rules: &Arc<Rules>, value: u64, size: Size) -> Result<Arc<Board>, Error> {
        if let Some(board) = self.held_board(value, size) {
            return Ok(Arc::clone(board));
        }
        // The old board is freed before the new one is made.
        let replaced = self.board.take().map(|(_, board)| board.size);
        let board = Arc::new(if value == LOSING {
            with_room(self.plan(rules, size), replaced, Search::cost, Search::run)?
        } else if let Some(game) = self.variant.game() {
            Board::of_game(game, rules, value, size, &self.options)?
        } else {
            self.table(size, Ending::LastMove)?.cells_of(value, rules)
        });
        self.board = Some((value, Arc::clone(&board)));
        Ok(board)
    }

    /// The table that is held, if it has this ending and at least this size.
    pub fn held_table(&self, size: Size, ending: Ending) -> Option<&Table> {
        let table = self.table.as_ref()?;
        (table.ending == ending && table.size.holds(size)).then_some(table)
    }

    /// A table of at least this size.
    pub fn table(&mut self, size: Size, ending: Ending) -> Result<&Table, Error> {
        let held = self.table.take().filter(|table| table.ending == ending);
        let replaced = held.as_ref().map(|table| table.size);
        if let Some(table) = held.filter(|table| table.size.holds(size)) {
            return Ok(self.table.insert(table));
        }
        let table = match self.variant.game() {
            Some(game) if ending == Ending::LastMove => Table::of_game(game, size, &self.options)?,
            _ => {
                let rules = self.variant.as_rules()?;
                let fill = |search: Search<'_>| search.table(ending, |_| Ok(()));
                with_room(self.plan(&rules, size), replaced, Search::table_cost, fill)?
            }
        };
        Ok(self.table.insert(table))
    }

    /// The least board that holds the cell (a, b).
    #[inline]
    pub fn size(&self, a: u64, b: u64) -> Size {
        Size::new(a, b, self.variant.is_symmetric())
    }

    /// A search that is yet to be run.
    pub fn plan<'a>(&'a self, rules: &'a Arc<Rules>, size: Size) -> Search<'a> {
        Search {
            rules,
            misere: self.variant.is_misere(),
            size,
            options: &self.options,
        }
    }
}

fn a_proof_may_help(refusal: &Error) -> bool {
    refusal.kind() == ErrorKind::Limit || refusal.cause() == Some(Cause::EndlessRow)
}

/// Refuses a question with a number that is too long for a theorem.
fn check_length(reach: Reach<'_>) -> Result<(), Error> {
    let (number, other) = match reach {
        Reach::Corner(corner) => (corner.a(), Some(corner.b())),
        Reach::List { from, end } => match end {
            ListEnd::Max(max) => (from, Some(max)),
            ListEnd::Count(_) => (from, None),
        },
        Reach::Line { pile, max, .. } => (pile, max),
    };
    Theorem::check_length(&number.max(other.unwrap_or(number)).0)
}

/// How many cells a list with no bound needs, counted from the first.
fn listed_cells(reach: Reach<'_>) -> u64 {
    match reach {
        Reach::List {
            from,
            end: ListEnd::Count(count),
        } => (from + count).saturated(),
        _ => 0,
    }
}

/// About how many losing cells a row or a column holds once it is complete. It is `None` if no ray
/// runs along such a line, since no search can then show that one is complete.
fn cells_in_a_line(rules: &Rules, side: Side) -> Option<u64> {
    let rays = rules.rays.all.iter().map(|ray| ray.seen_from(side));
    let steps = rays.filter(|ray| ray.is_along_row()).map(|ray| ray.step.y);
    Some(steps.max()? * (rules.blocked + 1))
}

fn perhaps_endless(pile: u64) -> Error {
    let message = format!(
        "under these rules a pile of {pile} may be in endlessly many of these pairs, \
         so a search cannot tell when it has found them all"
    );
    Error::domain(message).because(Cause::EndlessRow)
}

/// Runs a search whose result replaces one of the size `replaced`. It goes further than asked, if
/// the limits allow, so that rising positions cost a few searches and not one each.
fn with_room<'a, T>(
    search: Search<'a>,
    replaced: Option<Size>,
    cost: fn(Search<'a>) -> Cost,
    run: impl Fn(Search<'a>) -> Result<T, Error>,
) -> Result<T, Error> {
    let Some(replaced) = replaced else {
        return run(search);
    };
    let divisor = if search.is_linear() { 2 } else { 4 };
    let grown = |pile: u64| pile + pile / divisor + 8;
    let grown = Size {
        last_row: grown(replaced.last_row),
        last_column: grown(replaced.last_column),
        ..replaced
    };
    let roomy = Search {
        size: grown.joined(search.size),
        ..search
    };
    if !cost(roomy).fits(search.options) {
        return run(search);
    }
    match run(roomy) {
        // What fails only in the added room is no fault of this question.
        Err(error) if error.kind() != ErrorKind::Cancelled => run(search),
        result => result,
    }
}
