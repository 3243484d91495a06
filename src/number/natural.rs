//! Whole numbers of any size.

use std::{fmt, str::FromStr};

use super::UBig;
use crate::{Error, Limit};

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
/// Fails with [`Syntax`](ErrorKind::Syntax) on any other text, and with
/// [`Limit`](ErrorKind::Limit) past [`Natural::MAX_DIGITS`].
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
