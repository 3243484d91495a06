//! A condition on a move: a predicate of the expression language, in the variables x, y, a and b.
//!
//! It is evaluated for one move, where `and` and `or` stop as soon as their result is known. It is
//! also evaluated on whole ranges of moves, so that a search can pass over those with no legal move.

use std::cmp::Ordering;
use std::collections::BTreeSet;

use num_integer::Integer;

use crate::error::Error;
use crate::expression::{
    Arithmetic, Comparison, Expected, Expression, Form, MachineWords, Operation, Predicate, Term,
    Undefined, exact,
};

const MAX_PERIOD: i64 = 64;

/// x, y, a and b: a move takes x from pile a and y from pile b.
pub type Variables<T> = [T; 4];
const NAMES: Variables<&str> = ["x", "y", "a", "b"];

pub type Condition = Predicate<Number>;

/// One side of a comparison. Its variables are indexes into [`Variables`].
pub type Number = Term<i64>;

pub type Interval = crate::expression::Interval<i64>;

/// Whether a condition may fail, and whether it may hold.
type Truths = [bool; 2];

impl Condition {
    pub fn read(text: &str) -> Result<Self, Error> {
        Predicate::parse(text)?.try_map(&|side| Number::resolve(side, &mut leaf))
    }

    /// The value for one move, in 64 bits.
    #[inline]
    pub fn holds(&self, variables: &Variables<i64>) -> Result<bool, Undefined> {
        self.holds_in(MachineWords, variables)
    }

    pub fn holds_in<A: Arithmetic>(
        &self,
        arithmetic: A,
        variables: &Variables<A::Number>,
    ) -> Result<bool, Undefined> {
        let (parts, deciding) = match self {
            Self::Compare(comparison, sides) => {
                return comparison.holds(sides, arithmetic, variables);
            }
            Self::Not(inner) => return Ok(!inner.holds_in(arithmetic, variables)?),
            Self::All(parts) => (parts, false),
            Self::Any(parts) => (parts, true),
        };
        for part in parts {
            // Sparing the usual part a call saves a third of the time.
            let holds = match part {
                Self::Compare(comparison, sides) => comparison.holds(sides, arithmetic, variables),
                _ => part.holds_in(arithmetic, variables),
            };
            if holds? == deciding {
                return Ok(deciding);
            }
        }
        Ok(!deciding)
    }

    /// The value that the condition has throughout these intervals. It is `None` if the value may
    /// vary, or may be undefined.
    pub fn decide(&self, intervals: &Variables<Interval>) -> Option<bool> {
        let [may_fail, may_hold] = self.truths(intervals)?;
        (may_hold != may_fail).then_some(may_hold)
    }

    fn truths(&self, intervals: &Variables<Interval>) -> Option<Truths> {
        let mut truths = [false; 2];
        let (parts, deciding) = match self {
            Self::Compare(comparison, [left, right]) => {
                let left = left.span(MachineWords, intervals)?;
                let right = right.span(MachineWords, intervals)?;
                let possible = left.low.cmp(&right.high)..=left.high.cmp(&right.low);
                for order in [Ordering::Less, Ordering::Equal, Ordering::Greater] {
                    truths[usize::from(comparison.accepts(order))] |= possible.contains(&order);
                }
                return Some(truths);
            }
            Self::Not(inner) => {
                return inner.truths(intervals).map(|[fails, holds]| [holds, fails]);
            }
            Self::All(parts) => (parts, 0),
            Self::Any(parts) => (parts, 1),
        };
        for part in parts {
            let of_part = part.truths(intervals)?;
            truths[deciding] |= of_part[deciding];
            if !of_part[1 - deciding] {
                return Some(truths);
            }
        }
        truths[1 - deciding] = true;
        Some(truths)
    }

    /// The condition with the two piles exchanged.
    pub fn mirrored(&self) -> Self {
        // x and y change places, and so do a and b.
        let exchange = |part| match part {
            Number::Variable(index) => Number::Variable(index ^ 1),
            other => other,
        };
        let Ok(mirrored) =
            self.try_map::<_, std::convert::Infallible>(&|side| Ok(side.map(&exchange)));
        mirrored
    }

    /// Whether a part of it says that this variable is 0, as `x=0`, `x<=0` and `1>x` do.
    pub fn tests_for_zero(&self, variable: usize) -> bool {
        self.comparisons().into_iter().any(|(comparison, sides)| {
            let holds_at = |value| comparison.holds(sides, MachineWords, &[value; 4]) == Ok(true);
            sides.contains(&Number::Variable(variable))
                && sides.iter().any(|side| side.constant().is_some())
                && [0, 1, 2].map(holds_at) == [true, false, false]
        })
    }

    /// The sizes of the parts that read no variable.
    pub fn constants(&self) -> BTreeSet<u64> {
        let constants = self.numbers().filter_map(Number::constant);
        constants.map(i64::unsigned_abs).collect()
    }

    pub fn reads_piles(&self) -> bool {
        self.numbers()
            .any(|it| matches!(it, Number::Variable(2 | 3)))
    }

    /// About the nanoseconds of one [`holds`](Self::holds) that does not stop early.
    pub fn steps(&self) -> u64 {
        let steps = self.numbers().map(|number| match number {
            Number::Apply(Operation::Gcd, _) => 30,
            Number::Apply(Operation::Power, _) => 10,
            Number::Apply(..) | Number::Abs(_) => 4,
            Number::Constant(_) | Number::Variable(_) => 1,
        });
        steps.sum()
    }

    /// A guess at the step after which moves and losing cells repeat: a multiple of the small
    /// constant divisors, and even, since players alternate.
    pub fn likely_period(&self) -> u64 {
        use Operation::{Divide, Gcd, Remainder};
        let mut period = 2;
        for number in self.numbers() {
            if let Number::Apply(Divide | Remainder | Gcd, sides) = number
                && let Number::Constant(divisor @ 1..=MAX_PERIOD) = sides[1]
                && divisor.lcm(&period) <= MAX_PERIOD
            {
                period = divisor.lcm(&period);
            }
        }
        period as u64
    }

    /// Every side of a comparison, and every part of one.
    fn numbers(&self) -> impl Iterator<Item = &Number> {
        let sides = self.comparisons().into_iter().flat_map(|(_, sides)| sides);
        sides.flat_map(Number::parts)
    }
}

impl Comparison {
    #[inline(always)]
    fn holds<A: Arithmetic>(
        self,
        [left, right]: &[Number; 2],
        arithmetic: A,
        variables: &Variables<A::Number>,
    ) -> Result<bool, Undefined> {
        let left = left.value(arithmetic, variables)?;
        Ok(self.accepts(left.cmp(&right.value(arithmetic, variables)?)))
    }

    #[inline]
    fn accepts(self, order: Ordering) -> bool {
        self.0[(order as isize + 1) as usize]
    }
}

impl Number {
    /// The value, if it reads no variable and has one.
    pub fn constant(&self) -> Option<i64> {
        Some(self.span(MachineWords, &[])?.low)
    }
}

impl Interval {
    /// Both ends must be below 2⁶³.
    pub fn new(low: u64, high: u64) -> Self {
        let (low, high) = (low as i64, high as i64);
        Self { low, high }
    }
}

fn leaf(expression: &Expression) -> Result<Number, Error> {
    let unknown = |wanted| expression.unexpected(Expected::KnownName, wanted);
    match &expression.form {
        Form::Literal(literal) => {
            let value = exact::whole_number(literal).and_then(|value| value.try_into().ok());
            let wanted = "a whole number below 2^63";
            let refusal = || expression.unexpected(Expected::WholeNumber, wanted);
            value.map(Number::Constant).ok_or_else(refusal)
        }
        Form::Name(name) => {
            let index = NAMES.iter().position(|it| it.eq_ignore_ascii_case(name));
            let index = index.ok_or_else(|| unknown("a number, x, y, a or b"))?;
            Ok(Number::Variable(index))
        }
        _ => Err(unknown("abs, min, max or gcd before the bracket")),
    }
}
