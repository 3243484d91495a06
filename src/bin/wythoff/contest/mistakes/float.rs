//! Binary floating point in integers, so that `float`, `double` and the x87's
//! `long double` round here as they do on x86-64, whatever machine this is.

use dashu_int::ops::{BitTest, SquareRoot, UnsignedAbs};
use dashu_int::{IBig, UBig};

/// Values are held times 2^`POINT`. None that we meet has a bit below 2⁻⁶⁴, which
/// leaves the lowest bit free to mark an inexact result before it is rounded.
const POINT: usize = 68;

/// A floating-point type, by the bits of its significand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Type(usize);

pub const FLOAT: Type = Type(24);
pub const DOUBLE: Type = Type(53);
pub const X87: Type = Type(64);

pub struct Float(IBig);

impl Type {
    pub fn whole(self, value: impl Into<IBig>) -> Float {
        self.round(value.into() << POINT)
    }

    /// The literal `digits` × 10^−`decimals`, which must be at least 1.
    pub fn literal(self, digits: u32, decimals: usize) -> Float {
        let (scaled, unit) = (UBig::from(digits) << POINT, UBig::from(10u8).pow(decimals));
        let inexact = !(&scaled % &unit).is_zero();
        self.round(((scaled / unit) | UBig::from(inexact)).into())
    }

    pub fn add(self, x: &Float, y: &Float) -> Float {
        self.round(&x.0 + &y.0)
    }

    /// `whole` must be a whole number.
    pub fn multiply(self, whole: &Float, y: &Float) -> Float {
        self.round((&whole.0 >> POINT) * &y.0)
    }

    /// `x` must be at least 1.
    pub fn sqrt(self, x: &Float) -> Float {
        let scaled = (&x.0).unsigned_abs() << POINT;
        let root = scaled.sqrt();
        let inexact = root.sqr() != scaled;
        self.round((root | UBig::from(inexact)).into())
    }

    /// To nearest, ties to even.
    fn round(self, exact: IBig) -> Float {
        let (sign, size) = exact.into_parts();
        let dropped = size.bit_len().saturating_sub(self.0);
        let kept = &size >> dropped;
        let up = dropped > 0
            && size.bit(dropped - 1)
            && (kept.bit(0) || size.trailing_zeros() != Some(dropped - 1));
        Float(IBig::from_parts(sign, (kept + u8::from(up)) << dropped))
    }
}

impl Float {
    pub fn half(self) -> Self {
        Self(self.0 >> 1)
    }

    pub fn floor(&self) -> IBig {
        &self.0 >> POINT
    }

    /// C's `round`, for a value that is not negative.
    pub fn nearest(&self) -> IBig {
        (&self.0 + (IBig::ONE << (POINT - 1))) >> POINT
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::contest::cases::Random;

    #[test]
    fn rounds_as_the_hardware_does() {
        let mut random = Random::new(1, 0);
        for _ in 0..5000 {
            let [n, x] = [(); 2].map(|()| random.at_any_scale(&(u64::MAX >> 1).into()) + 1u8);
            let [n, x] = [n, x].map(|number| u64::try_from(number).unwrap());
            let emulate = |kind: Type| {
                let sum = kind.add(&kind.sqrt(&kind.whole(x)), &kind.literal(1618, 3));
                kind.multiply(&kind.whole(n), &sum).floor()
            };
            let double = n as f64 * ((x as f64).sqrt() + 1.618);
            let float = n as f32 * ((x as f32).sqrt() + 1.618);
            assert_eq!(emulate(DOUBLE), (double as u128).into(), "{n} {x}");
            assert_eq!(emulate(FLOAT), (float as u128).into(), "{n} {x}");
        }
    }
}
