//! The sets of losing positions that proved automata provide, and the record of which are proved.

use std::collections::BTreeMap;
use std::sync::{Arc, Mutex, PoisonError};

use super::losing_set::{ListEnd, LosingSet, Side};
use super::variant::Variant;
use crate::automaton::{Interval, Meter, Run};
use crate::error::Error;
use crate::game::{Move, Pairs};
use crate::number::{Natural, UBig, ops::BitTest};
use crate::position::Position;
use crate::proof::{self, Attempt, Cell, GiveUp, LinearGame, Theorem};
use crate::work::WorkOptions;

/// A list is made in batches, of about so many digits of a numeration.
const DIGITS_IN_A_BATCH: usize = 1 << 22;
/// The winning moves of one kind are all looked at, if there are no more than this.
const MOVES_LOOKED_AT: usize = 1 << 14;

/// The latest attempt at a proof for each Grundy value, with the steps that it was allowed. Clones
/// share the record, so the threads of one job prove nothing twice.
#[derive(Clone, Debug, Default)]
pub(super) struct Attempts(Arc<Mutex<BTreeMap<u64, (u64, Attempt)>>>);

impl Attempts {
    /// Tries a proof within `steps`, unless one has succeeded, or has failed with nearly as many.
    pub fn get(
        &self,
        variant: &Variant,
        value: u64,
        steps: u64,
        options: &WorkOptions,
    ) -> Result<Attempt, Error> {
        let steps = steps.min(options.max_work);
        let mut attempts = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some((allowed, attempt)) = attempts.get(&value) {
            let is_final = attempt.theorem.is_ok() || *allowed == options.max_work;
            if is_final || (steps < options.max_work && steps / 4 < *allowed) {
                return Ok(attempt.clone());
            }
        }
        let attempt = match linear_game(variant)? {
            Ok(game) => proof::prove(&game, value, &options.clone().max_work(steps))?,
            Err(reason) => Attempt::not_made(reason),
        };
        attempts.insert(value, (steps, attempt.clone()));
        Ok(attempt)
    }
}

/// A variant in linear terms, or the reason why it has none.
pub(super) fn linear_game(variant: &Variant) -> Result<Result<LinearGame, GiveUp>, Error> {
    Ok(variant.as_rules()?.linear_game(variant.is_misere()))
}

impl LosingSet for Arc<Theorem> {
    fn contains(&self, cell: &Position) -> bool {
        let mut piles = piles(cell);
        if self.game.is_symmetric {
            piles.sort();
        }
        self.set().contains(piles[0], piles[1])
    }

    fn count(
        &self,
        low: &Position,
        high: &Position,
        options: &WorkOptions,
    ) -> Result<Natural, Error> {
        let meter = Meter::new("this count", options);
        let (low, high) = (piles(low), piles(high));
        let sides = [0, 1].map(|pile| Interval::new(low[pile], Some(high[pile])));
        let rectangle = self.rows(&meter)?.set.within(&sides, 0, &meter);
        rectangle.count().map(Natural)
    }

    fn list(
        &self,
        from: &Natural,
        end: ListEnd<'_>,
        options: &WorkOptions,
    ) -> Result<Pairs, Error> {
        let meter = Meter::new("this list", options);
        let (count, max) = match end {
            ListEnd::Count(count) => (count, None),
            ListEnd::Max(max) => (u64::MAX, Some(max.0.clone())),
        };
        let set = self.set();
        let total = match &max {
            Some(max) => Some(set.square(max, &meter).count()?),
            None => match set.longest_run(|_| true) {
                Run::AtMost(length) => Some(set.count_up_to_length(length, &meter)?),
                Run::Endless { .. } => None,
            },
        };
        let count = total.map_or(count, |total| {
            let left = Natural(total).checked_sub(from);
            left.map_or(0, |left| left.saturated().min(count))
        });
        let end = &from.0 + count;
        let batch_size = cells_in_a_batch(&end, DIGITS_IN_A_BATCH) as u64;
        if count > batch_size {
            // Whatever can refuse the list refuses its last cell.
            self.listed.nth(&(end - 1u8), max.as_ref(), &meter)?;
        }
        let (theorem, mut next, mut left) = (Arc::clone(self), from.0.clone(), count);
        let batch = move |meter: &Meter| {
            let size = left.min(batch_size);
            let cells = theorem
                .listed
                .cells(&next, size as usize, max.as_ref(), meter)?;
            next += size;
            left -= size;
            Ok(cells)
        };
        in_batches(batch, count, &meter)
    }

    fn partners(&self, pile: &Natural, side: Side, max: Option<&Natural>) -> Result<Pairs, Error> {
        let options = WorkOptions::new();
        let meter = Meter::new("this list", &options);
        let lines = match side {
            Side::First => Theorem::rows,
            Side::Second => Theorem::columns,
        };
        let (theorem, pile) = (Arc::clone(self), pile.0.clone());
        if max.is_none() {
            lines(self, &meter)?.refuse_endless(&pile, &pile, &meter)?;
        }
        let mut others = Interval::up_to(max.map(|max| &max.0));
        let count = lines(self, &meter)?.row(&pile, &others, &meter).count()?;
        let batch = move |meter: &Meter| {
            let row = lines(&theorem, meter)?.row(&pile, &others, meter);
            let mut cells = row.members(cells_in_a_batch(&pile, DIGITS_IN_A_BATCH))?;
            others.low = cells.last().map_or(UBig::ZERO, |[_, last]| last + 1u8);
            for cell in &mut cells {
                if theorem.game.is_symmetric {
                    cell.sort();
                } else if side == Side::Second {
                    cell.reverse();
                }
            }
            Ok(cells)
        };
        in_batches(batch, Natural(count).saturated(), &meter)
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
        let meter = Meter::new("the list of winning moves", options);
        let mut moves = Vec::new();
        for takes_from in [[true, true], [true, false], [false, true]] {
            if moves.len() < limit {
                moves.extend(shortest_moves(self, from, takes_from, limit, &meter)?);
            }
        }
        moves.truncate(limit);
        Ok(moves)
    }
}

fn piles(position: &Position) -> [&UBig; 2] {
    [&position.a().0, &position.b().0]
}

/// How many cells of about the size of `number` hold so many `digits` in all.
fn cells_in_a_batch(number: &UBig, digits: usize) -> usize {
    digits / (64 + 2 * number.bit_len())
}

/// A list of `count` cells. Only its first batch is made at once, and within the caller's limits.
fn in_batches(
    mut batch: impl FnMut(&Meter) -> Result<Vec<Cell>, Error> + Send + Sync + 'static,
    count: u64,
    meter: &Meter,
) -> Result<Pairs, Error> {
    let first = if count > 0 { batch(meter)? } else { Vec::new() };
    let later = std::iter::repeat_with(move || {
        let batch = batch(&Meter::unlimited(&WorkOptions::new()));
        batch.expect("a list that was accepted needs nothing that could be refused")
    });
    let cells = first.into_iter().chain(later.flatten());
    Ok(Pairs::new(
        cells.map(|[a, b]| Position::from_piles(a, b)),
        count,
    ))
}

/// The winning moves that take from exactly these piles, the shortest first.
///
/// There may be astronomically many. Then ever larger squares beside the position are searched,
/// until one holds the `limit` shortest. If none does, any `limit` moves serve.
fn shortest_moves(
    theorem: &Theorem,
    from: &Position,
    takes_from: [bool; 2],
    limit: usize,
    meter: &Meter,
) -> Result<Vec<Move>, Error> {
    let source = piles(from);
    if (0..2).any(|pile| takes_from[pile] && source[pile].is_zero()) {
        return Ok(Vec::new());
    }
    let looked_at = cells_in_a_batch(source[0].max(source[1]), 4 * DIGITS_IN_A_BATCH);
    let looked_at = looked_at.min(MOVES_LOOKED_AT).max(limit);
    let moves_within = |reach: &UBig| -> Result<(Vec<Move>, bool), Error> {
        let targets = [0, 1].map(|pile| match takes_from[pile] {
            true => {
                let lowest = source[pile] - reach.min(source[pile]);
                Interval::new(&lowest, Some(&(source[pile] - 1u8)))
            }
            false => Interval::only(source[pile]),
        });
        let (options, are_all) = theorem.options_in_set(source, targets, looked_at, meter)?;
        let taking =
            |[a, b]: Cell| Move::taking(from, &Natural(source[0] - a), &Natural(source[1] - b));
        let mut moves = options.into_iter().map(taking).collect::<Result<_, _>>()?;
        Move::sort(&mut moves);
        Ok((moves, are_all))
    };

    let (any_moves, are_all) = moves_within(source[0].max(source[1]))?;
    if !are_all {
        for reach in (4..32).map(|bits| UBig::ONE << bits) {
            let (mut moves, are_all) = moves_within(&reach)?;
            if !are_all {
                break;
            }
            moves.retain(|it| &it.take().0.0 + &it.take().1.0 <= reach);
            if moves.len() >= limit {
                return Ok(moves);
            }
        }
    }
    Ok(any_moves)
}
