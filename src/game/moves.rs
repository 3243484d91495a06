//! Says which moves are legal, which of them win, and which is best.

use std::ops::Add;

use super::{Game, Outcome};
use crate::error::{Error, ErrorKind};
use crate::number::{Natural, UBig, ops::DivRem};
use crate::position::Position;

/// A legal move: what it takes and what it leaves. Only the rules make one.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Move {
    take_a: Natural,
    take_b: Natural,
    to: Position,
}

impl Move {
    /// The stones taken from the first pile and from the second.
    pub fn take(&self) -> (&Natural, &Natural) {
        (&self.take_a, &self.take_b)
    }

    /// The position that the move leaves.
    pub fn to(&self) -> &Position {
        &self.to
    }

    /// The move that takes these amounts, if they are there. Other rules are the caller's to check.
    pub(crate) fn taking(
        from: &Position,
        take_a: &Natural,
        take_b: &Natural,
    ) -> Result<Self, Error> {
        if take_a.is_zero() && take_b.is_zero() {
            return Err(Error::new(
                ErrorKind::EmptyMove,
                "a move must take at least one stone",
            ));
        }
        let Some((a, b)) = from
            .a()
            .checked_sub(take_a)
            .zip(from.b().checked_sub(take_b))
        else {
            let message = "a move cannot take more stones than a pile holds";
            return Err(Error::new(ErrorKind::NotEnoughStones, message));
        };
        Ok(Self {
            take_a: take_a.clone(),
            take_b: take_b.clone(),
            to: Position::new(a, b),
        })
    }

    /// The move that leaves `to`, if no pile has to grow. Other rules are the caller's to check.
    pub(crate) fn between(from: &Position, to: &Position) -> Option<Self> {
        let take_a = from.a().checked_sub(to.a())?;
        let take_b = from.b().checked_sub(to.b())?;
        (from != to).then(|| Self {
            take_a,
            take_b,
            to: to.clone(),
        })
    }

    /// Puts two-pile moves first, fewest stones first; then each pile's. Repeats are dropped.
    pub(crate) fn sort(moves: &mut Vec<Self>) {
        moves.sort_by_cached_key(|it| Self::order::<Natural>(it.take_a.clone(), &it.take_b));
        moves.dedup();
    }

    /// The key by which [`sort`](Self::sort) orders the move that takes `x` and `y`.
    pub(crate) fn order<N>(x: N, y: &N) -> (bool, bool, N, N)
    where
        N: Default + PartialEq,
        for<'a> &'a N: Add<Output = N>,
    {
        (x == N::default(), *y == N::default(), &x + y, x)
    }
}

impl Game {
    /// Takes `take_a` stones from the first pile and `take_b` from the second,
    /// if the rules allow it. The cost is linear in the digits.
    ///
    /// ```
    /// use wythoff::{ErrorKind, Game, Position};
    ///
    /// let game = Game::classic();
    /// let start = Position::from((10, 15));
    /// assert_eq!(game.play(&start, &2.into(), &2.into())?.to(), &Position::from((8, 13)));
    /// let refusal = game.play(&start, &2.into(), &3.into()).unwrap_err();
    /// assert_eq!(refusal.kind(), ErrorKind::UnevenMove);
    /// # Ok::<(), wythoff::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`EmptyMove`](crate::ErrorKind::EmptyMove),
    /// [`NotEnoughStones`](crate::ErrorKind::NotEnoughStones) or
    /// [`UnevenMove`](crate::ErrorKind::UnevenMove).
    pub fn play(&self, from: &Position, take_a: &Natural, take_b: &Natural) -> Result<Move, Error> {
        let played = Move::taking(from, take_a, take_b)?;
        let message = "the amounts taken from both piles may differ by at most d";
        self.allows(&played)
            .then_some(played)
            .ok_or_else(|| Error::new(ErrorKind::UnevenMove, message))
    }

    fn allows(&self, played: &Move) -> bool {
        let (x, y) = played.take();
        x.is_zero() || y.is_zero() || x.abs_diff(y) <= self.max_diff
    }

    /// Every move that leaves a losing position: two-pile moves first, fewest
    /// stones first; then the first pile's; then the second's.
    ///
    /// It is empty for a losing position, and for (0, 0) in misère play, which
    /// is won with no move to make.
    pub fn winning_moves(&self, from: &Position) -> Vec<Move> {
        let Some((a, b)) = from.to_u64() else {
            return self.big_winning_moves(from);
        };
        let targets = self.small_winning_moves(a, b);
        targets
            .filter_map(|to| Move::between(from, &to.into()))
            .collect()
    }

    pub(super) fn big_winning_moves(&self, from: &Position) -> Vec<Move> {
        if self.outcome(from) == Outcome::Lose {
            return Vec::new();
        }
        let candidates = self.candidate_targets(from).into_iter();
        let mut moves: Vec<Move> = candidates
            .filter_map(|to| self.move_to(from, &to))
            .collect();
        Move::sort(&mut moves);
        moves
    }

    /// The move that wins soonest or, from a losing position, holds out longest.
    /// There is none from (0, 0).
    pub fn best_move(&self, from: &Position) -> Option<Move> {
        if self.outcome(from) == Outcome::Win {
            return self.fastest(&self.winning_moves(from)).cloned();
        }
        // From pair n, (Aₙ₋₁, Bₙ) leaves the winner nothing better than pair n − 1.
        let index = self.index_of(from);
        let stall = if index.is_zero() {
            Position::from((0, 0))
        } else {
            let previous = self.pair_at(&(index - 1u8));
            Position::from_piles(previous.a().0.clone(), from.sorted().1.clone())
        };
        self.move_to(from, &stall.oriented_like(from))
    }

    /// The number of moves left when the winner hurries and the loser stalls.
    /// It is `None` in misère play.
    pub fn remoteness(&self, position: &Position) -> Option<Natural> {
        if self.misere {
            return None;
        }
        Some(self.normal_remoteness(position, &self.winning_moves(position)))
    }

    /// The remoteness in normal play, for a caller that has the winning moves already.
    pub(crate) fn normal_remoteness(&self, position: &Position, winning: &[Move]) -> Natural {
        Natural(match self.fastest(winning) {
            None => self.index_of(position) << 1,
            Some(best) => (self.index_of(&best.to) << 1) + 1u8,
        })
    }

    /// Of some winning moves, the first that leaves the earliest pair.
    pub(crate) fn fastest<'a>(&self, winning: &'a [Move]) -> Option<&'a Move> {
        winning.iter().min_by_key(|step| self.index_of(&step.to))
    }

    /// Losing positions, among them all that one move can reach. A one-pile move
    /// keeps a pile, and a two-pile move changes the difference by less than k.
    fn candidate_targets(&self, from: &Position) -> Vec<Position> {
        // Each candidate costs a root. No pile is more than k + 1 times its partner, plus one.
        let cut = |kept: &Natural, other: &Natural| {
            (kept.0 <= (self.step() + 1u8) * &other.0)
                .then(|| Position::new(kept.clone(), self.partner(kept)))
        };
        let mut targets = Vec::from_iter(cut(from.a(), from.b()));
        targets.extend(cut(from.b(), from.a()).map(Position::mirrored));
        let (a, b) = from.sorted();
        let (floor, remainder) = (b - a).div_rem(self.step());
        let mut indexes = vec![floor.clone()];
        if self.misere {
            // Misère differences are one off the multiples of k, on either side of zero.
            targets.push(self.pair_at(&UBig::ZERO).mirrored().oriented_like(from));
            indexes.extend((!floor.is_zero()).then(|| &floor - 1u8));
        }
        if self.misere || !remainder.is_zero() {
            indexes.push(floor + 1u8);
        }
        // Both piles of pair n are at least n.
        indexes.retain(|n| n <= a);
        targets.extend(indexes.iter().map(|n| self.pair_at(n).oriented_like(from)));
        targets
    }

    /// The move that leaves `to`, if it is legal.
    pub(crate) fn move_to(&self, from: &Position, to: &Position) -> Option<Move> {
        Move::between(from, to).filter(|played| self.allows(played))
    }
}
