//! A natural number is a whole number, zero or more, of any size. This module reads them, prints them
//! and computes with them. What could fail returns an `Option`, so nothing panics.

use std::fmt;
use std::ops::{Add, Mul, Shr};
use std::str::FromStr;

use super::UBig;
use super::ops::{BitTest, DivRem, SquareRoot};
use crate::error::{Error, Limit};

/// The bit length of 10^[`Natural::MAX_DIGITS`].
pub(crate) const MAX_BITS: usize = 33_219_281;

/// A whole number, zero or more, of any size. Values that fit 64 bits never allocate.
///
/// ```
/// use wythoff::Natural;
///
/// let largest: Natural = "18446744073709551615".parse()?;
/// assert_eq!(largest, Natural::from(u64::MAX));
/// assert_eq!(largest, Natural::from_expression("2^64-1")?);
/// assert_eq!((largest + 1).to_u128(), Some(1 << 64));
/// # Ok::<(), wythoff::Error>(())
/// ```
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Natural(pub(crate) UBig);

impl Natural {
    /// The most decimal digits that a number read from text may have. A later
    /// release may raise it.
    pub const MAX_DIGITS: usize = 10_000_000;

    /// The value, if it fits 64 bits.
    #[inline]
    pub fn to_u64(&self) -> Option<u64> {
        u64::try_from(&self.0).ok()
    }

    /// For sizes: whatever is too large for 64 bits is past every limit anyway.
    #[inline]
    pub(crate) fn saturated(&self) -> u64 {
        self.to_u64().unwrap_or(u64::MAX)
    }

    /// The number with this value. There is no `From<u128>`, which would break `2.into()`.
    #[inline]
    pub fn from_u128(value: u128) -> Self {
        Self(value.into())
    }

    /// The value, if it fits 128 bits.
    #[inline]
    pub fn to_u128(&self) -> Option<u128> {
        u128::try_from(&self.0).ok()
    }

    /// The number with these bytes, the least significant first.
    pub fn from_le_bytes(bytes: &[u8]) -> Self {
        Self(UBig::from_le_bytes(bytes))
    }

    /// The fewest bytes that hold the number, the least significant first. Zero has none.
    pub fn to_le_bytes(&self) -> Vec<u8> {
        self.0.to_le_bytes().into()
    }

    /// Zero.
    pub const ZERO: Self = Self(UBig::ZERO);
    /// One.
    pub const ONE: Self = Self(UBig::ONE);

    /// Whether this is zero.
    #[inline]
    pub fn is_zero(&self) -> bool {
        self.0.is_zero()
    }

    /// The number of binary digits, which is 0 for zero.
    #[inline]
    pub fn bits(&self) -> u64 {
        self.0.bit_len() as u64
    }

    /// `self − other`, unless that is negative.
    #[inline]
    pub fn checked_sub(&self, other: &Self) -> Option<Self> {
        (self >= other).then(|| Self(&self.0 - &other.0))
    }

    /// The larger number less the smaller.
    #[inline]
    pub fn abs_diff(&self, other: &Self) -> Self {
        Self(&self.max(other).0 - &self.min(other).0)
    }

    /// The quotient and the remainder, unless `divisor` is zero.
    #[inline]
    pub fn checked_div_rem(&self, divisor: &Self) -> Option<(Self, Self)> {
        let (quotient, remainder) = (!divisor.is_zero()).then(|| (&self.0).div_rem(&divisor.0))?;
        Some((Self(quotient), Self(remainder)))
    }

    /// This to the power `exponent`. It may be `None` past [`MAX_DIGITS`](Self::MAX_DIGITS).
    pub fn checked_pow(&self, exponent: u32) -> Option<Self> {
        let exponent = exponent as usize;
        (least_power_bits(&self.0, exponent) <= MAX_BITS).then(|| Self(self.0.pow(exponent)))
    }

    /// This times 2^`shift`. It may be `None` past [`MAX_DIGITS`](Self::MAX_DIGITS).
    pub fn checked_shl(&self, shift: u64) -> Option<Self> {
        let fits = self.bits().saturating_add(shift) <= MAX_BITS as u64;
        (fits || self.is_zero()).then(|| Self(&self.0 << shift as usize))
    }

    /// The square root, rounded down.
    pub fn isqrt(&self) -> Self {
        Self(self.0.sqrt())
    }

    /// Adds `step` and `more`, and returns the old value. While all fit 64 bits it is inlined.
    #[inline(always)]
    pub(crate) fn advance(&mut self, step: &Self, more: u64) -> Self {
        if let (Some(old), Some(step)) = (self.to_u64(), step.to_u64())
            && let Some(sum) = old.checked_add(step).and_then(|sum| sum.checked_add(more))
        {
            *self = sum.into();
            return old.into();
        }
        self.advance_big(step, more)
    }

    #[cold]
    fn advance_big(&mut self, step: &Self, more: u64) -> Self {
        let sum = &*self + step + more;
        std::mem::replace(self, sum)
    }
}

/// A close lower bound on the bit length of base^exponent, from the 64th power
/// of the base's leading bits.
pub(crate) fn least_power_bits(base: &UBig, exponent: usize) -> usize {
    let dropped = base.bit_len().saturating_sub(16);
    let leading_log = (base >> dropped).pow(64).bit_len().saturating_sub(1);
    let log_in_64ths = leading_log as u128 + 64 * dropped as u128;
    usize::try_from(log_in_64ths * exponent as u128 / 64).unwrap_or(usize::MAX)
}

pub(crate) fn too_many_digits() -> Error {
    let limit = Natural::MAX_DIGITS;
    let message = format!("a number may have at most {limit} digits");
    Error::limit_exceeded(Limit::Digits, message).amounts(None, limit as u64)
}

// The only integer conversion, so that `2.into()` needs no suffix.
impl From<u64> for Natural {
    #[inline]
    fn from(value: u64) -> Self {
        Self(value.into())
    }
}

/// Reads decimal digits and nothing else, in close to linear time.
///
/// Fails with [`Syntax`](crate::ErrorKind::Syntax) on any other text, and with
/// [`Limit`](crate::ErrorKind::Limit) past [`Natural::MAX_DIGITS`].
impl FromStr for Natural {
    type Err = Error;

    fn from_str(digits: &str) -> Result<Self, Error> {
        let malformed = || Error::syntax("expected decimal digits only");
        if !digits.bytes().all(|byte| byte.is_ascii_digit()) {
            return Err(malformed());
        }
        if digits.len() > Self::MAX_DIGITS {
            return Err(too_many_digits());
        }
        parse_digits(digits).map(Self).ok_or_else(malformed)
    }
}

/// Long numbers are split evenly and joined with 10ⁿ = 5ⁿ · 2ⁿ. The shift is
/// nearly free, which makes this faster than the big-integer crate's own parser.
fn parse_digits(digits: &str) -> Option<UBig> {
    const SHORT: usize = 1000;
    fn join(digits: &str, powers: &[(usize, UBig)]) -> Option<UBig> {
        let Some(((length, fives), smaller)) = powers.split_last() else {
            return digits.parse().ok();
        };
        match digits.split_at(digits.len().saturating_sub(*length)) {
            ("", low) => join(low, smaller),
            (high, low) => Some(((join(high, smaller)? * fives) << *length) + join(low, smaller)?),
        }
    }
    let levels = (digits.len() / SHORT).checked_ilog2().unwrap_or(0);
    let mut powers: Vec<(usize, UBig)> = Vec::new();
    for level in 0..levels {
        let length = digits.len().div_ceil(1 << levels) << level;
        let fives = powers
            .last()
            .map_or_else(|| UBig::from(5u8).pow(length), |half| half.1.sqr());
        powers.push((length, fives));
    }
    join(digits, &powers)
}

impl fmt::Display for Natural {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&self.0, f)
    }
}

impl fmt::Debug for Natural {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

/// Implements an operator for each way to give its operands.
macro_rules! operator {
    ($name:ident, $method:ident) => {
        operator!($name, $method, |x: Natural, y: Natural| (x.0, y.0));
        operator!($name, $method, |x: Natural, y: &Natural| (x.0, &y.0));
        operator!($name, $method, |x: Natural, y: u64| (x.0, y));
        operator!($name, $method, |x: &Natural, y: Natural| (&x.0, y.0));
        operator!($name, $method, |x: &Natural, y: &Natural| (&x.0, &y.0));
        operator!($name, $method, |x: &Natural, y: u64| (&x.0, y));
    };
    ($name:ident, $method:ident, |$x:ident: $left:ty, $y:ident: $right:ty| $operands:expr) => {
        impl $name<$right> for $left {
            type Output = Natural;

            #[inline]
            fn $method(self, $y: $right) -> Natural {
                let $x = self;
                let (left, right) = $operands;
                Natural(left.$method(right))
            }
        }
    };
}

operator!(Add, add);
operator!(Mul, mul);

impl Shr<u64> for &Natural {
    type Output = Natural;

    #[inline]
    fn shr(self, shift: u64) -> Natural {
        Natural(&self.0 >> shift.min(self.bits()) as usize)
    }
}

impl Shr<u64> for Natural {
    type Output = Natural;

    #[inline]
    fn shr(self, shift: u64) -> Natural {
        &self >> shift
    }
}
