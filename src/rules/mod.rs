//! Games on two piles under any rules, and the solver that answers questions about them.
//!
//! A position is a *cell* (a, b) of a board, in *row* a and *column* b. A move takes the *amounts*
//! x from the first pile and y from the second, and a *condition* on x, y, a and b says which moves
//! are legal. The cells that one move leaves are a cell's *options*. A name such as `maharaja` is a
//! condition together with whatever more is known about it.
//!
//! | Module | Job |
//! |---|---|
//! | `variant`, `names`, `condition`, `reading` | What the rules are |
//! | `rays` | Finds the moves of a condition that lie on straight lines |
//! | `losing_set` | What can be asked about a set of losing positions |
//! | `linear` | Rewrites a condition as linear constraints, for `rays` and the prover |
//! | `formula`, `proved`, `search` | Provide such sets: at any size, or on a finite board |
//! | `solver` | Chooses the provider for each question, and keeps its work |

mod condition;
mod formula;
mod linear;
mod losing_set;
mod names;
mod proved;
mod rays;
mod reading;
mod search;
mod solver;
mod variant;

use std::fmt::Display;
use std::ops::{ControlFlow, RangeInclusive};

use crate::error::Error;
use crate::expression::{Arithmetic, LongNumbers, MachineWords, Undefined};
use crate::game::Move;
use crate::number::IBig;
use crate::position::Position;
use condition::{Condition, Interval, Variables};
use formula::Formula;
use rays::{Amounts, Rays};
use reading::Reading;

pub use names::NamedRules;
pub use solver::{Agreement, Proof, Solution, Solver};
pub use variant::Variant;

/// The largest pile of a search. It keeps cells in 32 bits, and every linear condition inside 64.
const MAX_PILE: u64 = i32::MAX as u64;
/// Trying this many moves one by one costs less than trying to rule them out together.
const TRIED_SINGLY: u64 = 16;

/// Is told the steps of some work as it goes, and may stop it with an error.
type Spend<'a> = &'a mut dyn FnMut(u64) -> Result<(), Error>;

/// The legal moves of a game that is given by a name or a condition.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Rules {
    /// The name or the condition, as it is shown.
    text: String,
    /// The condition alone. For a name, it has the parameters filled in.
    condition_text: String,
    condition: Condition,
    /// The [steps](Condition::steps) of one test of the condition.
    steps: u64,
    /// Whether the condition reads a or b.
    reads_piles: bool,
    /// Whether a move is also legal if the condition holds with the two piles exchanged.
    is_symmetric: bool,
    rays: Rays,
    /// A cell with fewer stones than this in all is *frozen*: it has no move.
    frozen_below: u64,
    /// How many options the opponent may forbid before each move.
    blocked: u64,
    formula: Option<Formula>,
}

impl Rules {
    /// Reads a condition, which may have a prefix that says how.
    fn parse(text: &str) -> Result<Self, Error> {
        let Some((reading, condition)) = Reading::split(text) else {
            let rules = Self::new(text, Reading::Mirrored)?;
            reading::require_one_reading(&rules.condition)?;
            return Ok(rules);
        };
        let mut rules = Self::new(&condition, reading)?;
        rules.text = format!("{}: {}", reading.prefix(), rules.condition_text);
        Ok(rules)
    }

    fn new(condition_text: &str, reading: Reading) -> Result<Self, Error> {
        let condition = Condition::read(condition_text)?;
        let words: Vec<&str> = condition_text.split_whitespace().collect();
        Ok(Self {
            text: words.join(" "),
            condition_text: words.join(" "),
            rays: Rays::of(&condition, reading),
            steps: condition.steps(),
            reads_piles: condition.reads_piles(),
            is_symmetric: reading == Reading::Mirrored,
            condition,
            frozen_below: 0,
            blocked: 0,
            formula: None,
        })
    }

    /// Whether the condition lets a move take `x` and `y` from `a` and `b`, all below 2⁶³.
    #[inline]
    fn allows(&self, x: u64, y: u64, a: u64, b: u64) -> Result<bool, Error> {
        self.holds_in_reading(MachineWords, [x, y, a, b].map(|value| value as i64))
    }

    /// Whether the condition allows a move between piles of any size.
    fn allows_move(&self, from: &Position, played: &Move) -> Result<bool, Error> {
        let (x, y) = played.take();
        let (a, b) = from.saturated();
        if a.max(b) <= MAX_PILE {
            return self.allows(x.saturated(), y.saturated(), a, b);
        }
        // This leaves room for a product of four piles, and stops a power such as x^y.
        let max_bits = 4 * from.a().max(from.b()).bits() as usize;
        let variables = [x, y, from.a(), from.b()].map(|value| IBig::from(value.0.clone()));
        self.holds_in_reading(LongNumbers { max_bits }, variables)
    }

    /// Tests a move as written and, if that fails under symmetric rules, with the piles exchanged.
    #[inline(always)]
    fn holds_in_reading<A: Arithmetic<Number: Display>>(
        &self,
        arithmetic: A,
        variables: Variables<A::Number>,
    ) -> Result<bool, Error> {
        let test = |variables: &Variables<A::Number>| {
            let holds = self.condition.holds_in(arithmetic, variables);
            holds.map_err(|undefined| self.refusal(undefined, variables))
        };
        if test(&variables)? {
            return Ok(true);
        }
        let [x, y, a, b] = variables;
        Ok(self.is_symmetric && test(&[y, x, b, a])?)
    }

    #[cold]
    fn refusal<T: Display>(&self, undefined: Undefined, variables: &Variables<T>) -> Error {
        let [x, y, a, b] = variables
            .each_ref()
            .map(|value| crate::quote::excerpt(&value.to_string()));
        let fault = undefined.words();
        let mut message = format!("the condition {fault} at the move x={x}, y={y}");
        if self.reads_piles {
            message += &format!(" from a={a}, b={b}");
        }
        Error::domain(message).because(undefined.cause())
    }

    /// False only if no move in these intervals is allowed, and none is an error.
    fn may_allow(&self, [x, y, a, b]: Variables<Interval>) -> bool {
        let may_hold = |intervals| self.condition.decide(&intervals) != Some(false);
        may_hold([x, y, a, b]) || (self.is_symmetric && may_hold([y, x, b, a]))
    }

    /// The shortest move that starts a ray, of those that are always legal.
    #[inline]
    fn shortest_start(&self, a: u64, b: u64) -> Option<Amounts> {
        let starts = self.rays.all.iter().map(|ray| ray.first);
        let fitting = starts.filter(|start| start.fits(a, b));
        fitting.min_by_key(|start| start.x + start.y)
    }

    /// A legal move that takes few stones, if there is any legal move.
    #[inline]
    fn short_move(&self, a: u64, b: u64, spend: Spend<'_>) -> Result<Option<Amounts>, Error> {
        if a + b < self.frozen_below {
            return Ok(None);
        }
        let mut found = self.shortest_start(a, b);
        if found.is_some() {
            return Ok(found);
        }
        if !self.rays.cover_all_moves {
            return self.move_among(0..=a, 0..=b, (a, b), spend);
        }
        for guarded in &self.rays.guarded {
            spend(guarded.walk(self, (a, b), |amounts| {
                found = Some(amounts);
                ControlFlow::Break(())
            })?)?;
            if found.is_some() {
                break;
            }
        }
        Ok(found)
    }

    /// A legal move with x and y in these ranges. The longer range is halved, and its lower half
    /// is tried first, until interval arithmetic rules the moves out or they are few.
    fn move_among(
        &self,
        xs: RangeInclusive<u64>,
        ys: RangeInclusive<u64>,
        (a, b): (u64, u64),
        spend: Spend<'_>,
    ) -> Result<Option<Amounts>, Error> {
        let ((low_x, high_x), (low_y, high_y)) = (xs.clone().into_inner(), ys.clone().into_inner());
        let (width, height) = (high_x - low_x + 1, high_y - low_y + 1);
        spend(TRIED_SINGLY * self.steps)?;
        if width * height <= TRIED_SINGLY {
            for (x, y) in xs.flat_map(|x| ys.clone().map(move |y| (x, y))) {
                if x + y > 0 && self.allows(x, y, a, b)? {
                    return Ok(Some(Amounts { x, y }));
                }
            }
            return Ok(None);
        }
        let intervals = [(low_x, high_x), (low_y, high_y), (a, a), (b, b)];
        if !self.may_allow(intervals.map(|(low, high)| Interval::new(low, high))) {
            return Ok(None);
        }
        let (middle_x, middle_y) = (low_x.midpoint(high_x), low_y.midpoint(high_y));
        let halves = if width > height {
            [(low_x..=middle_x, ys.clone()), (middle_x + 1..=high_x, ys)]
        } else {
            [(xs.clone(), low_y..=middle_y), (xs, middle_y + 1..=high_y)]
        };
        for (xs, ys) in halves {
            if let Some(found) = self.move_among(xs, ys, (a, b), spend)? {
                return Ok(Some(found));
            }
        }
        Ok(None)
    }

    /// Visits every legal move, some perhaps twice, and returns the steps that its tests took.
    #[inline]
    fn for_each_move(&self, a: u64, b: u64, mut visit: impl FnMut(Amounts)) -> Result<u64, Error> {
        if !self.rays.cover_all_moves {
            for amounts in Amounts::all_within(a, b) {
                if self.allows(amounts.x, amounts.y, a, b)? {
                    visit(amounts);
                }
            }
            return Ok((a + 1) * (b + 1) * self.steps);
        }
        let mut steps = 0;
        if a + b >= self.frozen_below {
            for ray in &self.rays.all {
                ray.moves(a, b).for_each(&mut visit);
            }
        }
        for guarded in &self.rays.guarded {
            steps += guarded.walk(self, (a, b), |amounts| {
                visit(amounts);
                ControlFlow::Continue(())
            })?;
        }
        Ok(steps)
    }
}
