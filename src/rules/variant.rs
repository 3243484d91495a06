//! The one public value that stands for any rules, with the legality of a move under them.

use std::str::FromStr;
use std::sync::Arc;

use super::formula::{Formula, positive_root};
use super::losing_set::LosingSet;
use super::names::{self, NAMES, NamedRules};
use super::rays::Amounts;
use super::reading::Reading;
use super::{MAX_PILE, Rules};
use crate::error::{Error, ErrorKind, Limit};
use crate::fold::fold_full_width;
use crate::game::{Game, Move};
use crate::number::Natural;
use crate::position::Position;

const MAX_CHARACTERS: usize = 10_000;
/// The search for a legal move gives up after about a second.
const MAX_STEPS_FOR_A_MOVE: u64 = 1_000_000_000;
/// Past the reach of a search, a legal move is sought only among amounts up to this.
const SHORT_AMOUNT: u64 = 64;

/// Any rules for two piles: a [`Game`], a name such as `maharaja` or `st:2,2`, or a condition.
///
/// A move takes `x` from pile `a` and `y` from pile `b`. It is legal if it takes at least one
/// stone, no more than there are, and the condition holds. A condition has whole numbers,
/// `+ - * / % ^` (rounding down), `abs min max gcd`, comparisons that chain, `and or not`, and
/// brackets. A [`Solver`](crate::Solver) solves it.
///
/// After `as-written:`, `a` is the first pile and `b` is the second. After `mirrored:`, either pile
/// may be `a`, so that `x=0` allows any move from one pile. A condition with no prefix is mirrored.
/// But if it tests both `x=0` and `y=0` and still differs from its mirror image, it is refused with
/// [`Cause::Asymmetric`](crate::Cause::Asymmetric).
///
/// ```
/// use wythoff::{Outcome, Solver, Variant};
///
/// let variant: Variant = "x=0 or x=y or y=2*x".parse()?;
/// let mut solver = Solver::new(variant, &Default::default());
/// assert_eq!(solver.outcome(&(11, 25).into())?, Outcome::Lose);
/// # Ok::<(), wythoff::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Variant(Kind);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Kind {
    Game(Game),
    Rules { rules: Arc<Rules>, misere: bool },
}

/// The classic game.
impl Default for Variant {
    fn default() -> Self {
        Game::classic().into()
    }
}

impl From<Game> for Variant {
    fn from(game: Game) -> Self {
        Self(Kind::Game(game))
    }
}

/// Reads a name or a condition. An error has the [`place`](Error::place) of the fault.
impl FromStr for Variant {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        if text.chars().nth(MAX_CHARACTERS).is_some() {
            let message = format!("rules may have at most {MAX_CHARACTERS} characters");
            return Err(
                Error::limit_exceeded(Limit::Length, message).amounts(None, MAX_CHARACTERS as u64)
            );
        }
        let text = fold_full_width(text);
        let rules = names::parse(&text).unwrap_or_else(|| Rules::parse(&text))?;
        Ok(Self(Kind::Rules {
            rules: rules.into(),
            misere: false,
        }))
    }
}

impl Variant {
    /// The families of rules that have names.
    pub fn names() -> &'static [NamedRules] {
        &NAMES
    }

    /// The same moves in misère play: whoever makes the last move loses.
    #[must_use]
    pub fn misere(self) -> Self {
        Self(match self.0 {
            Kind::Game(game) => Kind::Game(game.misere()),
            Kind::Rules { rules, .. } => Kind::Rules {
                rules,
                misere: true,
            },
        })
    }

    /// Whether making the last move loses.
    pub fn is_misere(&self) -> bool {
        match &self.0 {
            Kind::Game(game) => game.is_misere(),
            Kind::Rules { misere, .. } => *misere,
        }
    }

    /// The [`Game`] that this was made from, if it was. Use it for what only such a game has, such
    /// as a derivation, and ask a [`Solver`](crate::Solver) about everything else.
    #[inline]
    pub fn game(&self) -> Option<&Game> {
        match &self.0 {
            Kind::Game(game) => Some(game),
            Kind::Rules { .. } => None,
        }
    }

    /// The parameter *d*, if this was made from a [`Game`].
    pub fn max_diff(&self) -> Option<&Natural> {
        self.game().map(Game::max_diff)
    }

    /// The name or the condition that this was read from, if it was, in a tidy form.
    pub fn rules(&self) -> Option<&str> {
        Some(&self.other_rules()?.text)
    }

    /// The condition on a move, with no prefix, unless this was made from a [`Game`]. For a name it
    /// has the parameters filled in.
    pub fn condition(&self) -> Option<&str> {
        Some(&self.other_rules()?.condition_text)
    }

    /// How many options the opponent may forbid before each move: K for `blocking:K`, otherwise 0.
    pub fn blocked_options(&self) -> u64 {
        self.other_rules().map_or(0, |rules| rules.blocked)
    }

    /// Whether the rules are the same for both piles. That is so unless they are `as-written:`.
    #[inline]
    pub fn is_symmetric(&self) -> bool {
        self.other_rules().is_none_or(|rules| rules.is_symmetric)
    }

    /// Whether a formula gives the losing positions, so that piles may have any size and there is
    /// no search to [`prepare`](crate::Solver::prepare).
    pub fn has_closed_form(&self) -> bool {
        let solves = |formula: Formula| formula.solves(self.is_misere());
        self.other_rules()
            .is_none_or(|rules| rules.formula.is_some_and(solves))
    }

    /// Takes `take_a` stones from the first pile and `take_b` from the second, if the rules allow it.
    ///
    /// # Errors
    /// Those of [`Game::play`], or [`IllegalMove`](crate::ErrorKind::IllegalMove) if the condition does
    /// not hold. [`Domain`](crate::ErrorKind::Domain) if it overflows or divides by zero there.
    pub fn play(&self, from: &Position, take_a: &Natural, take_b: &Natural) -> Result<Move, Error> {
        let rules = match &self.0 {
            Kind::Game(game) => return game.play(from, take_a, take_b),
            Kind::Rules { rules, .. } => rules,
        };
        let played = Move::taking(from, take_a, take_b)?;
        let is_legal = rules.allows_move(from, &played)?;
        let refusal = || Error::new(ErrorKind::IllegalMove, "the rules do not allow this move");
        is_legal.then_some(played).ok_or_else(refusal)
    }

    /// Whether the game goes on. Under other rules it may end with stones left.
    ///
    /// # Errors
    /// The `Domain` error of [`play`](Self::play), and [`Limit`](crate::ErrorKind::Limit) if the piles are
    /// large and no move is found among the short ones.
    pub fn has_move(&self, position: &Position) -> Result<bool, Error> {
        Ok(self.short_move(position)?.is_some())
    }

    /// A legal move that takes few stones.
    pub(super) fn short_move(&self, from: &Position) -> Result<Option<Move>, Error> {
        let Some(rules) = self.other_rules().filter(|rules| rules.formula.is_none()) else {
            let formula = self.other_rules().and_then(|rules| rules.formula);
            let least = formula.map_or(Natural::ONE, |it| Natural(it.one_pile_step(from)));
            let mut amounts = [
                naturals((1, 1)),
                (Natural::ZERO, least.clone()),
                (least, Natural::ZERO),
            ];
            amounts.sort_by_key(|(x, y)| x + y);
            return self.first_legal(from, amounts);
        };
        let too_large = || {
            let message = "the piles are too large to search for a legal move";
            Error::too_large(message)
        };
        let (a, b) = from.saturated();
        if a.max(b) > MAX_PILE {
            let start = rules.shortest_start(a, b);
            if start.is_none() && rules.rays.are_exact() {
                return Ok(None);
            }
            let guarded = rules.rays.guarded.iter().map(|guarded| guarded.ray.first);
            let short = Amounts::all_within(SHORT_AMOUNT, SHORT_AMOUNT);
            let amounts = start.into_iter().chain(guarded).chain(short);
            let found = self.first_legal(from, amounts.map(|it| naturals((it.x, it.y))))?;
            return found.map(Some).ok_or_else(too_large);
        }
        let mut spent = 0;
        let found = rules.short_move(a, b, &mut |steps| {
            spent += steps;
            if spent > MAX_STEPS_FOR_A_MOVE {
                return Err(too_large());
            }
            Ok(())
        })?;
        self.first_legal(from, found.map(|it| naturals((it.x, it.y))))
    }

    /// The first legal one of the moves that take these amounts.
    fn first_legal(
        &self,
        from: &Position,
        amounts: impl IntoIterator<Item = (Natural, Natural)>,
    ) -> Result<Option<Move>, Error> {
        for (x, y) in amounts {
            match self.play(from, &x, &y) {
                Err(error) if error.kind() != ErrorKind::Domain => {}
                played => return played.map(Some),
            }
        }
        Ok(None)
    }

    /// The slopes above the diagonal that a theorem gives the losing cells.
    #[cfg_attr(not(feature = "plot"), allow(dead_code))]
    pub(crate) fn proved_slopes(&self) -> Vec<f64> {
        match &self.0 {
            Kind::Game(game) => {
                let d = game.max_diff().to_u64();
                let step = d.map_or(f64::INFINITY, |d| d as f64 + 1.0);
                vec![positive_root(step, 1.0)]
            }
            Kind::Rules { rules, misere } => match rules.formula {
                Some(formula) if formula.solves(*misere) => formula.slopes(),
                _ => Vec::new(),
            },
        }
    }

    /// The losing positions of a name that has a closed form.
    pub(super) fn closed_form(&self) -> Option<Arc<dyn LosingSet>> {
        match &self.0 {
            Kind::Game(_) => None,
            Kind::Rules { rules, misere } => rules.formula?.losing_set(rules, *misere),
        }
    }

    /// The moves as a condition, which a `Game` has too. Its d is cut to 2⁶², which changes
    /// nothing on any board that a search can reach.
    pub(super) fn as_rules(&self) -> Result<Arc<Rules>, Error> {
        match &self.0 {
            Kind::Game(game) => {
                let d = game.max_diff().saturated().min(1 << 62);
                Rules::new(&format!("x=0 or abs(x-y)<={d}"), Reading::Mirrored).map(Arc::new)
            }
            Kind::Rules { rules, .. } => Ok(Arc::clone(rules)),
        }
    }

    #[inline]
    fn other_rules(&self) -> Option<&Rules> {
        match &self.0 {
            Kind::Game(_) => None,
            Kind::Rules { rules, .. } => Some(rules),
        }
    }
}

fn naturals((x, y): (u64, u64)) -> (Natural, Natural) {
    (x.into(), y.into())
}
