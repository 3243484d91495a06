//! The one notion of "a set of losing positions".
//!
//! A [`Game`], a closed form and a finished search all provide it, and a `Solver` asks its
//! questions through nothing else. The cells of one Grundy value are such a set too: they are the
//! losing positions of the game played beside a Nim heap of that size.

use std::fmt;

use crate::error::Error;
use crate::game::{Game, Move, Outcome, Pairs};
use crate::number::{Natural, UBig};
use crate::position::Position;
use crate::work::WorkOptions;

/// A set of cells (a, b).
///
/// Lists come in order of a, then of b. Under symmetric rules they hold only the cells with a ≤ b,
/// though the set itself holds the mirror images too.
///
/// A set may be known only in part, as that of a search is. The solver then asks only about the
/// part for which it chose the set.
pub(crate) trait LosingSet: fmt::Debug + Send + Sync {
    fn contains(&self, cell: &Position) -> bool;

    /// The number of cells from the corner `low` to the corner `high`, edges included. Neither
    /// pile of `low` is greater than that of `high`.
    fn count(
        &self,
        low: &Position,
        high: &Position,
        options: &WorkOptions,
    ) -> Result<Natural, Error>;

    /// The list that stops at `end`, without its first `from` cells.
    ///
    /// It fails with [`Error::endless_row`] if it would have to pass or enter a row that has no end.
    fn list(&self, from: &Natural, end: ListEnd<'_>, options: &WorkOptions)
    -> Result<Pairs, Error>;

    /// The cells that have `pile` on this `side`, and at most `max` on the other. `pile` itself is
    /// at most `max`. Under symmetric rules the side makes no difference, since each pair is
    /// listed with its smaller pile first.
    ///
    /// It fails with [`Error::endless_row`] if there is no end to them.
    fn partners(&self, pile: &Natural, side: Side, max: Option<&Natural>) -> Result<Pairs, Error>;

    /// The first `limit` legal moves from `from` into the set, in the order of [`Move::sort`].
    ///
    /// There are none if `from` is in the set. That needs a test under blocking, where a losing
    /// position has moves to losing ones, all of which the opponent forbids.
    fn winning_moves(
        &self,
        from: &Position,
        limit: usize,
        options: &WorkOptions,
    ) -> Result<Vec<Move>, Error>;
}

/// Where a list stops.
#[derive(Clone, Copy, Debug)]
pub(crate) enum ListEnd<'a> {
    /// After this many cells.
    Count(u64),
    /// It holds the cells in which both piles are at most this.
    Max(&'a Natural),
}

/// One of the two piles. The cells with one first pile are a *row* of the board, and those with
/// one second pile are a *column*.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Side {
    First,
    Second,
}

impl Side {
    /// The cell that has `pile` on this side and `other` on the other.
    pub fn cell<T>(self, pile: T, other: T) -> (T, T) {
        match self {
            Self::First => (pile, other),
            Self::Second => (other, pile),
        }
    }
}

/// The cells of a rectangle, from a function that counts those with a < `rows` and b < `columns`.
pub(crate) fn count_by_corners(
    low: &Position,
    high: &Position,
    mut count_below: impl FnMut(&UBig, &UBig) -> Result<UBig, Error>,
) -> Result<Natural, Error> {
    let (first_row, first_column) = (&low.a().0, &low.b().0);
    let (rows, columns) = (&high.a().0 + 1u8, &high.b().0 + 1u8);
    let added = count_below(&rows, &columns)? + count_below(first_row, first_column)?;
    let removed = count_below(first_row, &columns)? + count_below(&rows, first_column)?;
    Ok(Natural(added - removed))
}

impl LosingSet for Game {
    fn contains(&self, cell: &Position) -> bool {
        self.outcome(cell) == Outcome::Lose
    }

    fn count(&self, low: &Position, high: &Position, _: &WorkOptions) -> Result<Natural, Error> {
        Ok(self.count_losing(low, high))
    }

    fn list(&self, from: &Natural, end: ListEnd<'_>, _: &WorkOptions) -> Result<Pairs, Error> {
        let count = match end {
            ListEnd::Count(count) => count,
            ListEnd::Max(max) => {
                let left = self.pairs_up_to(max).checked_sub(from);
                left.map_or(0, |left| left.saturated())
            }
        };
        Ok(self.losing_pairs(from).limited_to(count))
    }

    fn partners(&self, pile: &Natural, _: Side, max: Option<&Natural>) -> Result<Pairs, Error> {
        let mut pairs = vec![Position::new(pile.clone(), self.partner(pile)).in_order()];
        pairs.retain(|pair| max.is_none_or(|max| pair.b() <= max));
        Ok(Pairs::from_vec(pairs))
    }

    fn winning_moves(
        &self,
        from: &Position,
        limit: usize,
        _: &WorkOptions,
    ) -> Result<Vec<Move>, Error> {
        let mut moves = Game::winning_moves(self, from);
        moves.truncate(limit);
        Ok(moves)
    }
}
