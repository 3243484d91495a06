//! The *Beatty sequence* of a number R is ⌊R⌋, ⌊2R⌋, ⌊3R⌋ and so on. This module computes it exactly
//! where R is rational or a quadratic irrational.

mod terms;

use std::hash::{Hash, Hasher};
use std::{fmt, str::FromStr};

use crate::error::{Cause, Error};
use crate::expression::exact;
use crate::number::{IBig, Natural, Quadratic, UBig, ops::UnsignedAbs};

pub use terms::BeattyTerms;

/// The sequence ⌊R⌋, ⌊2R⌋, ⌊3R⌋, … of a positive rational or quadratic irrational R.
///
/// It is parsed from an expression for R, and displays as one. Unless a method
/// says otherwise, it costs one or two integer square roots.
///
/// ```
/// use wythoff::Beatty;
///
/// let lower: Beatty = "phi".parse()?;
/// assert_eq!(lower.term(&5.into()), 8.into());
/// let upper = lower.complement()?;
/// assert_eq!(upper.to_string(), "(3+sqrt(5))/2");
/// assert_eq!(upper.index_of(&13.into()), Some(5.into()));
/// # Ok::<(), wythoff::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Beatty {
    ratio: Quadratic,
    /// Never negative, and with no other square root than the ratio's.
    offset: Quadratic,
}

impl Beatty {
    fn of(ratio: Quadratic) -> Self {
        let offset = Quadratic::integer(0);
        Self { ratio, offset }
    }

    /// The sequence ⌊nR + G⌋ + c, and c. G is an expression, like R. No term can be
    /// negative, so c is the least whole number for which G + c ≥ 0.
    ///
    /// ```
    /// let (sequence, raised_by) = "phi".parse::<wythoff::Beatty>()?.with_offset("1/2")?;
    /// assert_eq!((sequence.term(&3.into()), raised_by), (5.into(), 0.into()));
    /// # Ok::<(), wythoff::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for reading R, but G may have any sign, and may hold no other square root than R's.
    pub fn with_offset(&self, offset: &str) -> Result<(Self, Natural), Error> {
        let offset = exact::evaluate(offset)?;
        exact::check_fraction_size(&offset)?;
        let raised_by = (-offset.floor_times(&UBig::ONE)).max(IBig::ZERO);
        let offset = offset
            .plus(&Quadratic::integer(raised_by.clone()))
            .filter(|offset| self.ratio.plus(offset).is_some())
            .ok_or_else(|| {
                let message = "the offset must be rational, or have the same square root as R";
                Error::domain(message).because(Cause::SquareRoot)
            })?;
        let ratio = self.ratio.clone();
        Ok((Self { ratio, offset }, Natural(raised_by.unsigned_abs())))
    }

    /// ⌊nR⌋, or ⌊nR + G⌋ with an offset.
    pub fn term(&self, n: &Natural) -> Natural {
        Natural(self.unrounded(&n.0).floor_times(&UBig::ONE).unsigned_abs())
    }

    /// nR + G.
    fn unrounded(&self, n: &UBig) -> Quadratic {
        let multiple = self.ratio.times(&Quadratic::integer(n.clone()));
        let sum = multiple.and_then(|multiple| multiple.plus(&self.offset));
        sum.expect("R and G share their square root")
    }

    /// The least n ≥ 1 whose term is `value`, if there is one.
    pub fn index_of(&self, value: &Natural) -> Option<Natural> {
        // ⌈(value − G)/R⌉ is the first index whose term is at least the value.
        let below = self
            .offset
            .plus(&Quadratic::integer(value.0.clone()).negated())?;
        let ceiling = -below
            .times(&self.ratio.reciprocal()?)?
            .floor_times(&UBig::ONE);
        let index = Natural(ceiling.max(IBig::ONE).unsigned_abs());
        (self.term(&index) == *value).then_some(index)
    }

    /// The sequence of R/(R − 1), which holds exactly the positive integers that
    /// this one misses.
    ///
    /// # Errors
    /// [`Domain`](crate::ErrorKind::Domain) unless R is irrational and above 1, as
    /// Beatty's theorem requires, and there is no offset.
    pub fn complement(&self) -> Result<Self, Error> {
        let refuse = |reason| Error::domain(format!("no complement: {reason}"));
        if !self.offset.is_zero() {
            return Err(refuse("Beatty's theorem is about sequences with no offset"));
        }
        if self.ratio.is_rational() {
            return Err(refuse(
                "Beatty's theorem needs an irrational number, and this one is rational",
            ));
        }
        let excess = self.ratio.plus(&Quadratic::integer(-1));
        let ratio = excess
            .filter(|excess| excess.times_reaches(&UBig::ONE, &UBig::ZERO))
            .and_then(|excess| self.ratio.times(&excess.reciprocal()?))
            .ok_or_else(|| refuse("Beatty's theorem needs a number above 1; below 1, the sequence already holds every positive integer"))?;
        Ok(Self::of(ratio))
    }
}

/// Reads R in the syntax of [`Natural::from_expression`]: `phi`, `7/3`, `(5+sqrt(13))/2`.
///
/// Fails with [`Syntax`](crate::ErrorKind::Syntax) for malformed text,
/// [`Domain`](crate::ErrorKind::Domain) unless R is a positive rational or quadratic
/// irrational, and [`Limit`](crate::ErrorKind::Limit) if a part has over 10,000 digits.
impl FromStr for Beatty {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let ratio = exact::evaluate(text)?;
        exact::check_fraction_size(&ratio)?;
        if ratio.is_zero() || !ratio.times_reaches(&UBig::ONE, &UBig::ZERO) {
            return Err(Error::domain("it is not positive"));
        }
        Ok(Self::of(ratio))
    }
}

impl fmt::Display for Beatty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.ratio.fmt(f)
    }
}

impl PartialEq for Beatty {
    fn eq(&self, other: &Self) -> bool {
        self.ratio.key() == other.ratio.key() && self.offset.key() == other.offset.key()
    }
}

impl Eq for Beatty {}

impl Hash for Beatty {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.ratio.key(), self.offset.key()).hash(state);
    }
}
