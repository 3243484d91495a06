//! The questions that can be asked about any rules.
//!
//! Each question about losing positions says how far it reaches, gets a set of losing positions
//! from `provider`, and asks that set. Questions about Grundy values are in `grundy`.

mod grundy;
mod provider;
mod theorems;

use super::losing_set::{ListEnd, Side};
use super::variant::Variant;
use crate::error::Error;
use crate::game::{Listed, Move, Outcome, Pairs};
use crate::number::Natural;
use crate::position::Position;
use crate::work::{Cost, WorkOptions};
use provider::{Providers, Reach};

pub use theorems::{Agreement, Proof};

/// Some rules give a position more winning moves than could ever be listed.
const MAX_MOVES: usize = 1000;

/// The Grundy value of the losing positions. It stands for them also in misère play and under
/// blocking, which have no other values.
const LOSING: u64 = 0;

/// Solves a [`Variant`], and keeps what it has computed for later questions.
///
/// Rules that [have a closed form](Variant::has_closed_form) are solved at any size. Others are
/// searched up to the piles asked for: in about linear time if the moves are a few leaps and rays,
/// and otherwise in quadratic time or more. Where a search would be slow or refused, the solver
/// first tries to [prove](Self::prove) the game's solution, which answers for piles of up to 20,000
/// digits.
///
/// # Errors
/// Every method may fail with [`Limit`](crate::ErrorKind::Limit), at once where the cost can be
/// estimated; with [`Cancelled`](crate::ErrorKind::Cancelled); and with
/// [`Domain`](crate::ErrorKind::Domain) if the condition overflows or divides by zero.
///
/// ```
/// let mut solver = wythoff::Solver::new("maharaja".parse()?, &Default::default());
/// let pairs = solver.losing_pairs(&1.into(), 3)?;
/// assert!(pairs.eq([(1, 3).into(), (2, 6).into(), (4, 5).into()]));
/// # Ok::<(), wythoff::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Solver {
    variant: Variant,
    options: WorkOptions,
    providers: Providers,
}

/// A solved position, from [`Solver::solve`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Solution {
    position: Position,
    outcome: Outcome,
    moves: Vec<Move>,
    has_more_moves: bool,
    remoteness: Option<Natural>,
}

impl Solver {
    /// A solver that works within `options`. It does no work yet.
    pub fn new(variant: Variant, options: &WorkOptions) -> Self {
        Self {
            providers: Providers::new(&variant, options),
            variant,
            options: options.clone(),
        }
    }

    /// The rules that it solves.
    pub fn variant(&self) -> &Variant {
        &self.variant
    }

    /// Refuses if positions up to `corner` are estimated to be past a limit. It runs no search,
    /// but tries for a proof before it refuses.
    pub fn check_reach(&self, corner: &Position) -> Result<(), Error> {
        self.providers.check(LOSING, Reach::Corner(corner))
    }

    /// Does the work for all positions up to `corner` in one go, and under symmetric rules for
    /// their mirror images too. That is a few times faster than meeting larger and larger ones.
    pub fn prepare(&mut self, corner: &Position) -> Result<(), Error> {
        self.providers.choose(LOSING, Reach::Corner(corner))?;
        Ok(())
    }

    /// Whether it now answers at any size, by a closed form or by a proof that it has found. No
    /// limit then bounds the length of a list, so count or sample where a list could be vast.
    pub fn is_unbounded(&self) -> bool {
        self.providers.is_unbounded(LOSING)
    }

    /// Whether the player to move wins.
    #[inline]
    pub fn outcome(&mut self, position: &Position) -> Result<Outcome, Error> {
        // This test takes a few nanoseconds, which is less than choosing a provider does.
        if let Some(game) = self.variant.game() {
            return Ok(game.outcome(position));
        }
        let losing = self.providers.choose(LOSING, Reach::Corner(position))?;
        Ok(if losing.contains(position) {
            Outcome::Lose
        } else {
            Outcome::Win
        })
    }

    /// Who wins, and by which moves.
    pub fn solve(&mut self, position: &Position) -> Result<Solution, Error> {
        let mut moves = self.winning_moves(position, MAX_MOVES + 1)?;
        // In misère play, a position with no move at all is a win.
        let outcome = if moves.is_empty() {
            self.outcome(position)?
        } else {
            Outcome::Win
        };
        let has_more_moves = moves.len() > MAX_MOVES;
        moves.truncate(MAX_MOVES);
        let normal_game = self.variant.game().filter(|game| !game.is_misere());
        Ok(Solution {
            position: position.clone(),
            outcome,
            remoteness: normal_game.map(|game| game.normal_remoteness(position, &moves)),
            moves,
            has_more_moves,
        })
    }

    /// A winning move if there is one, and otherwise a short one. For a `Game` it is
    /// [`Game::best_move`](crate::Game::best_move). There is none once the game has ended.
    pub fn best_move(&mut self, from: &Position) -> Result<Option<Move>, Error> {
        if let Some(game) = self.variant.game() {
            return Ok(game.best_move(from));
        }
        match self.winning_moves(from, 1)?.pop() {
            None => self.variant.short_move(from),
            winning => Ok(winning),
        }
    }

    /// The number of losing positions from the corner `low` to the corner `high`, as
    /// [`Game::count_losing`](crate::Game::count_losing) counts them.
    pub fn count_losing(&mut self, low: &Position, high: &Position) -> Result<Natural, Error> {
        if low.a() > high.a() || low.b() > high.b() {
            return Ok(Natural::ZERO);
        }
        let losing = self.providers.choose(LOSING, Reach::Corner(high))?;
        losing.count(low, high, &self.options)
    }

    /// `count` losing pairs, from index `from`. The first has index 0.
    ///
    /// # Errors
    /// Also [`Domain`](crate::ErrorKind::Domain) with
    /// [`Cause::EndlessRow`](crate::Cause::EndlessRow), if one of these pairs has a pile that may
    /// be in endlessly many. [`losing_pairs_within`](Self::losing_pairs_within) lists such rules.
    pub fn losing_pairs(&mut self, from: &Natural, count: u64) -> Result<Pairs, Error> {
        self.list(LOSING, from, ListEnd::Count(count))
    }

    /// The losing pairs with both piles at most `max`, without the first `from` of them.
    pub fn losing_pairs_within(&mut self, from: &Natural, max: &Natural) -> Result<Pairs, Error> {
        self.list(LOSING, from, ListEnd::Max(max))
    }

    /// The losing pairs that hold `pile` on either side, with both piles at most `max` if that is given.
    ///
    /// # Errors
    /// With no `max`, also that of [`losing_pairs`](Self::losing_pairs).
    pub fn pairs_holding(&mut self, pile: &Natural, max: Option<&Natural>) -> Result<Pairs, Error> {
        let row = self.line(pile, Side::First, max)?;
        if self.variant.is_symmetric() {
            return Ok(row);
        }
        let column = self.line(pile, Side::Second, max)?;
        let crossing = Position::new(pile.clone(), pile.clone());
        let is_in_both = row.remaining() > 0 && self.outcome(&crossing)? == Outcome::Lose;
        let count = (row.remaining() - u64::from(is_in_both)).saturating_add(column.remaining());
        let column = column.filter(move |cell| *cell != crossing);
        let lists: Vec<Listed> = vec![Box::new(row), Box::new(column)];
        Ok(Pairs::merged(lists, count))
    }

    /// Each b for which (`pile`, b) is losing, in order, with both piles at most `max` if that is
    /// given.
    ///
    /// # Errors
    /// Also [`Limit`](crate::ErrorKind::Limit) if they are too many to hold, and those of
    /// [`pairs_holding`](Self::pairs_holding), which lists them without holding them.
    pub fn partners(
        &mut self,
        pile: &Natural,
        max: Option<&Natural>,
    ) -> Result<Vec<Natural>, Error> {
        let pairs = self.line(pile, Side::First, max)?;
        // This allows for the caller's copy too, and for partners of twice the digits.
        let bytes_each = 64.0 + pile.bits() as f64 / 2.0;
        let bytes = pairs.remaining() as f64 * bytes_each;
        Cost::of_memory(bytes).admit("the list of partners", &self.options)?;
        let partner = |pair: Position| if pair.a() == pile { pair.b() } else { pair.a() }.clone();
        Ok(pairs.map(partner).collect())
    }

    /// The losing pairs of one row or column.
    fn line(&mut self, pile: &Natural, side: Side, max: Option<&Natural>) -> Result<Pairs, Error> {
        if max.is_some_and(|max| pile > max) {
            return Ok(Pairs::from_vec(Vec::new()));
        }
        let reach = Reach::Line { pile, side, max };
        let losing = self.providers.choose(LOSING, reach)?;
        losing.partners(pile, side, max)
    }

    /// A list of the cells that have this Grundy value.
    fn list(&mut self, value: u64, from: &Natural, end: ListEnd<'_>) -> Result<Pairs, Error> {
        let cells = self.providers.choose(value, Reach::List { from, end })?;
        cells.list(from, end, &self.options)
    }

    fn winning_moves(&mut self, from: &Position, limit: usize) -> Result<Vec<Move>, Error> {
        let losing = self.providers.choose(LOSING, Reach::Corner(from))?;
        losing.winning_moves(from, limit, &self.options)
    }
}

impl Solution {
    /// The position that was solved.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// Whether the player to move wins.
    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// The first 1,000 moves that leave a losing position, in the order of
    /// [`Game::winning_moves`](crate::Game::winning_moves). A losing position has none.
    pub fn winning_moves(&self) -> &[Move] {
        &self.moves
    }

    /// Whether there are winning moves beyond those.
    pub fn has_more_moves(&self) -> bool {
        self.has_more_moves
    }

    /// As [`Game::remoteness`](crate::Game::remoteness). It is not computed for other rules.
    pub fn remoteness(&self) -> Option<&Natural> {
        self.remoteness.as_ref()
    }
}
