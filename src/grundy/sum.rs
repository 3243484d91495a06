//! Solves sums of Wythoff games and Nim heaps.
//!
//! A *sum* is several games side by side, called its *components*, and a move is made in any one of
//! them. By the Sprague-Grundy theorem its value is the XOR of theirs. A move therefore wins exactly
//! if it changes a component's value v to v XOR that total.

use crate::error::Error;
use crate::game::{Game, Outcome};
use crate::number::{Natural, UBig};
use crate::position::Position;
use crate::work::memory::push_compact;
use crate::work::{Cost, WorkOptions};

/// A solved sum of games, from [`Game::grundy_sum`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct GrundySum {
    value: Natural,
    values: Vec<Natural>,
    moves: Vec<SumMove>,
}

/// A move in one component of a sum.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SumMove {
    component: usize,
    to: Vec<Natural>,
}

impl GrundySum {
    /// Adds the heaps to positions with these `values`. If the sum is a win, `search` finds the
    /// winning moves in the positions.
    pub(crate) fn solve(
        mut values: Vec<Natural>,
        heaps: &[Natural],
        search: impl FnOnce(&Self) -> Result<Vec<SumMove>, Error>,
    ) -> Result<Self, Error> {
        let first_heap = values.len();
        values.extend_from_slice(heaps);
        let total = values
            .iter()
            .fold(UBig::ZERO, |total, value| total ^ &value.0);
        let mut sum = Self {
            value: Natural(total),
            values,
            moves: Vec::new(),
        };
        if sum.outcome() == Outcome::Win {
            sum.moves = search(&sum)?;
            for (component, heap) in (first_heap..).zip(heaps) {
                let left = Natural(&heap.0 ^ &sum.value.0);
                if left < *heap {
                    sum.moves.push(SumMove::new(component, vec![left]));
                }
            }
        }
        Ok(sum)
    }

    /// The Grundy value of the sum: the XOR of its components' values.
    pub fn value(&self) -> &Natural {
        &self.value
    }

    /// The value of each component, heaps last.
    pub fn component_values(&self) -> &[Natural] {
        &self.values
    }

    /// Whether the player to move wins.
    pub fn outcome(&self) -> Outcome {
        if self.value.is_zero() {
            Outcome::Lose
        } else {
            Outcome::Win
        }
    }

    /// Every winning move, in order of component and then of the first pile that it leaves.
    pub fn winning_moves(&self) -> &[SumMove] {
        &self.moves
    }
}

impl SumMove {
    /// The memory that one move takes in a list, apart from the digits of large piles.
    pub(crate) const BYTES: f64 = 160.0;

    pub(crate) fn new(component: usize, to: Vec<Natural>) -> Self {
        Self { component, to }
    }

    /// The component to move in, from 0, heaps last.
    pub fn component(&self) -> usize {
        self.component
    }

    /// What the move leaves there: two piles in the caller's order, or one for a heap.
    pub fn to(&self) -> &[Natural] {
        &self.to
    }
}

impl Game {
    /// Solves the sum of `positions` of this game and of Nim `heaps`.
    ///
    /// A move is made in any one component, and whoever takes the last stone of all wins. A game
    /// that ends as soon as *one* component is empty is not such a sum.
    ///
    /// Each position costs up to twice its [`grundy_value`](Game::grundy_value), and the work limit
    /// applies to each. Every value is admitted before any is computed, and so is every search
    /// for moves. A winning move may raise a component's value, so even a losing position
    /// must be searched when the sum is a win.
    ///
    /// ```
    /// use wythoff::{Game, WorkOptions, Position};
    ///
    /// let sum = Game::classic().grundy_sum(&[Position::from((1, 2))], &[2.into()], &WorkOptions::new())?;
    /// // Raise (1, 2) from value 0 to 2 in either of two ways, or take the heap.
    /// assert_eq!(sum.winning_moves().len(), 3);
    /// # Ok::<(), wythoff::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Domain`](crate::ErrorKind::Domain) in misère play, [`Limit`](crate::ErrorKind::Limit)
    /// and [`Cancelled`](crate::ErrorKind::Cancelled).
    pub fn grundy_sum(
        &self,
        positions: &[Position],
        heaps: &[Natural],
        options: &WorkOptions,
    ) -> Result<GrundySum, Error> {
        self.require_normal_play()?;
        let mut plans = Vec::new();
        for (component, position) in positions.iter().enumerate() {
            plans.push(within(component, self.plan_value(position, options))?);
        }
        let mut values = Vec::new();
        for (component, plan) in plans.into_iter().enumerate() {
            values.push(within(component, plan.run())?);
        }
        GrundySum::solve(values, heaps, |sum| {
            self.moves_in_sum(positions, sum, options)
        })
    }

    fn moves_in_sum(
        &self,
        positions: &[Position],
        sum: &GrundySum,
        options: &WorkOptions,
    ) -> Result<Vec<SumMove>, Error> {
        let goal = |component: usize| Natural(&sum.values[component].0 ^ &sum.value.0);
        let list_bytes = |(component, from): (usize, &Position)| {
            let each = SumMove::BYTES + (from.a() + from.b()).bits() as f64 / 3.0;
            self.most_moves_to(from, &goal(component)) as f64 * each
        };
        let bytes = positions.iter().enumerate().map(list_bytes).sum();
        let steps = bytes;
        Cost { steps, bytes }.admit("the list of winning moves", options)?;
        let mut plans = Vec::new();
        for (component, from) in positions.iter().enumerate() {
            let plan = self.plan_moves(from, &goal(component), bytes, options);
            plans.push(within(component, plan)?);
        }
        let mut moves = Vec::new();
        for (component, (from, plan)) in positions.iter().zip(plans).enumerate() {
            let searched = self.moves_to_value(from, &goal(component), plan, |to| {
                let to = vec![to.a().clone(), to.b().clone()];
                push_compact(&mut moves, SumMove { component, to });
            });
            within(component, searched)?;
        }
        moves.sort_unstable_by(|x, y| (x.component, &x.to).cmp(&(y.component, &y.to)));
        Ok(moves)
    }
}

fn within<T>(component: usize, result: Result<T, Error>) -> Result<T, Error> {
    result.map_err(|error| error.within(format!("component {component}")))
}
