//! The operations of the language on whole numbers, and on intervals of them.
//!
//! Division rounds down, so a remainder has the sign of the divisor. A step that is too large,
//! divides by zero or has a negative exponent is *undefined*, which is an error and never a guess.

use num_integer::Integer;

use super::{Operation, exact};
use crate::error::Cause;
use crate::number::IBig;
use crate::number::ops::{Abs, BitTest, DivEuclid, Gcd, UnsignedAbs};

/// Why a step has no value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undefined {
    Overflow,
    DivisionByZero,
    NegativeExponent,
}

/// The values from `low` to `high`, both included.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Interval<N> {
    pub low: N,
    pub high: N,
}

/// Arithmetic in 64 bits with a sign.
#[derive(Clone, Copy)]
pub struct MachineWords;

/// Arithmetic in numbers of up to `max_bits`.
#[derive(Clone, Copy)]
pub struct LongNumbers {
    pub max_bits: usize,
}

/// A kind of whole number, with its operations.
pub trait Arithmetic: Copy {
    type Number: Clone + Ord + From<i64>;

    fn apply(self, operation: Operation, x: &Self::Number, y: &Self::Number) -> Step<Self>;

    fn abs(self, x: &Self::Number) -> Step<Self>;

    /// An interval that holds the result of an operation on any values of two intervals. It is
    /// `None` if the result may be undefined.
    #[inline(always)]
    fn span(self, operation: Operation, x: &Span<Self>, y: &Span<Self>) -> Option<Span<Self>> {
        let [zero, one] = [0, 1].map(Self::Number::from);
        let at = |x, y| self.apply(operation, x, y).ok();
        let (low, high) = match operation {
            Operation::Add => (at(&x.low, &y.low)?, at(&x.high, &y.high)?),
            Operation::Subtract => (at(&x.low, &y.high)?, at(&x.high, &y.low)?),
            _ if x.low == x.high && y.low == y.high => {
                return at(&x.low, &y.low).map(Interval::point);
            }
            Operation::Divide | Operation::Remainder if y.low <= zero && y.high >= zero => {
                return None;
            }
            Operation::Remainder if y.low > zero => {
                (zero, self.apply(Operation::Subtract, &y.high, &one).ok()?)
            }
            Operation::Remainder => (self.apply(Operation::Add, &y.low, &one).ok()?, zero),
            Operation::Gcd => {
                let is_positive = x.low > zero || y.low > zero;
                let sizes = [self.abs_span(x.clone())?, self.abs_span(y.clone())?];
                let greatest = sizes.into_iter().map(|size| size.high).max()?;
                (if is_positive { one } else { zero }, greatest)
            }
            // The powers of a negative number have either sign.
            Operation::Power if x.low < zero && y.low >= zero => {
                let base = self.abs_span(x.clone())?.high;
                let greatest = self.apply(operation, &base, &y.high).ok()?;
                let least = self.apply(Operation::Subtract, &zero, &greatest).ok()?;
                (least, greatest)
            }
            // The others are monotone in each operand, so their extremes are at the corners.
            _ => {
                let corners = [
                    at(&x.low, &y.low)?,
                    at(&x.low, &y.high)?,
                    at(&x.high, &y.low)?,
                    at(&x.high, &y.high)?,
                ];
                (corners.iter().min()?.clone(), corners.into_iter().max()?)
            }
        };
        Some(Interval { low, high })
    }

    /// The absolute values of an interval.
    fn abs_span(self, x: Span<Self>) -> Option<Span<Self>> {
        let zero = Self::Number::from(0);
        let negated = |end| self.apply(Operation::Subtract, &zero, end).ok();
        let (low, high) = (negated(&x.high)?, negated(&x.low)?);
        Some(Interval {
            low: low.max(x.low).max(zero),
            high: high.max(x.high),
        })
    }
}

type Step<A> = Result<<A as Arithmetic>::Number, Undefined>;
type Span<A> = Interval<<A as Arithmetic>::Number>;

impl Undefined {
    pub fn cause(self) -> Cause {
        match self {
            Self::Overflow => Cause::Overflow,
            Self::DivisionByZero => Cause::DivisionByZero,
            Self::NegativeExponent => Cause::NotWhole,
        }
    }

    /// Completes a sentence such as "the condition …".
    pub fn words(self) -> &'static str {
        match self {
            Self::Overflow => "overflows",
            Self::DivisionByZero => "divides by zero",
            Self::NegativeExponent => "has a negative exponent",
        }
    }
}

impl<N: Clone> Interval<N> {
    pub fn point(value: N) -> Self {
        let (low, high) = (value.clone(), value);
        Self { low, high }
    }
}

impl Arithmetic for MachineWords {
    type Number = i64;

    #[inline(always)]
    fn apply(self, operation: Operation, &x: &i64, &y: &i64) -> Step<Self> {
        // Rust's division rounds towards zero, and ours rounds down.
        let rounds_up = || i64::from(x.wrapping_rem(y) != 0 && (x < 0) != (y < 0));
        let value = match operation {
            Operation::Add => x.checked_add(y),
            Operation::Subtract => x.checked_sub(y),
            Operation::Multiply => x.checked_mul(y),
            Operation::Divide | Operation::Remainder if y == 0 => {
                return Err(Undefined::DivisionByZero);
            }
            Operation::Divide => x.checked_div(y).map(|quotient| quotient - rounds_up()),
            Operation::Remainder => Some(x.wrapping_rem(y) + y * rounds_up()),
            Operation::Power if y < 0 => return Err(Undefined::NegativeExponent),
            Operation::Power => power(x, y),
            Operation::Min => Some(x.min(y)),
            Operation::Max => Some(x.max(y)),
            Operation::Gcd => Integer::gcd(&x.unsigned_abs(), &y.unsigned_abs())
                .try_into()
                .ok(),
        };
        value.ok_or(Undefined::Overflow)
    }

    #[inline(always)]
    fn abs(self, x: &i64) -> Step<Self> {
        x.checked_abs().ok_or(Undefined::Overflow)
    }
}

/// It stays out of line, so that the usual operations make a short loop.
#[inline(never)]
fn power(base: i64, exponent: i64) -> Option<i64> {
    // Past 64 only the powers of 0, 1 and −1 fit, and those depend on the exponent's parity.
    base.checked_pow(exponent.min(64 + exponent % 2) as u32)
}

impl Arithmetic for LongNumbers {
    type Number = IBig;

    fn apply(self, operation: Operation, x: &IBig, y: &IBig) -> Step<Self> {
        let bits = |value: &IBig| value.unsigned_abs().bit_len();
        if bits(x).max(bits(y)) > self.max_bits {
            return Err(Undefined::Overflow);
        }
        // Euclid's quotient rounds down when the divisor is positive.
        let quotient = || (x * y.signum()).div_euclid(y.abs());
        let value = match operation {
            Operation::Add => x + y,
            Operation::Subtract => x - y,
            Operation::Multiply => x * y,
            Operation::Divide | Operation::Remainder if y.is_zero() => {
                return Err(Undefined::DivisionByZero);
            }
            Operation::Divide => quotient(),
            Operation::Remainder => x - quotient() * y,
            Operation::Power if *y < IBig::ZERO => return Err(Undefined::NegativeExponent),
            Operation::Power if bits(x) <= 1 => exact::power_of_unit(x, y),
            Operation::Power => match usize::try_from(y) {
                Ok(y) if bits(x).saturating_mul(y) <= 2 * self.max_bits => x.pow(y),
                _ => return Err(Undefined::Overflow),
            },
            Operation::Min => x.min(y).clone(),
            Operation::Max => x.max(y).clone(),
            Operation::Gcd if x.is_zero() => y.abs(),
            Operation::Gcd => x.gcd(y).into(),
        };
        if bits(&value) > self.max_bits {
            return Err(Undefined::Overflow);
        }
        Ok(value)
    }

    fn abs(self, x: &IBig) -> Step<Self> {
        Ok(x.abs())
    }
}
