//! This module computes ⌊nα⌋ in the inexact ways that wrong solutions do.
//!
//! Binary floating point is emulated in integers, so that `float`, `double` and the x87's
//! `long double` round here as they do on x86-64, whatever machine this is. A value is held
//! exactly, as an integer times a fixed power of two, and is rounded after each operation.

use std::sync::LazyLock;

use crate::contest::numbers::{power, sorted_piles};
use crate::game::Game;
use crate::number::ops::UnsignedAbs;
use crate::number::{IBig, Natural};
use crate::problem::Case;

const MOST_DECIMALS: usize = 100;
/// ⌊10¹⁰⁰φ⌋.
static PHI_DIGITS: LazyLock<Natural> = LazyLock::new(|| {
    let pair = Game::classic().losing_pair(&power(10, MOST_DECIMALS));
    pair.a().clone()
});

/// Values are held times 2^`POINT`. None that we meet has a bit below 2⁻⁶⁴, which
/// leaves the lowest bit free to mark an inexact result before it is rounded.
const POINT: usize = 68;

/// A floating-point type, by the bits of its significand.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Precision(u64);

pub const FLOAT: Precision = Precision(24);
pub const DOUBLE: Precision = Precision(53);
pub const X87: Precision = Precision(64);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Inexact {
    /// It rounds to the nearest whole number.
    Rounds,
    /// φ is the `double` literal `digits` × 10^−`decimals`.
    Literal {
        digits: u64,
        decimals: usize,
    },
    /// φ is cut off after this many decimals, and the arithmetic is exact.
    Decimals(usize),
    Floating(Precision),
    /// It computes the larger pile in `double` as well.
    BothPiles,
}

impl Inexact {
    /// With k = d + 1 and n = (b − a)/k, the solution compares the smaller pile with ⌊nα⌋.
    pub fn calls_losing(self, case: &Case) -> bool {
        let [a, b] = sorted_piles(case);
        let kind = match self {
            Self::Decimals(decimals) => {
                let phi = &PHI_DIGITS.0 / power(10, MOST_DECIMALS - decimals).0;
                return b.abs_diff(a).0 * phi / power(10, decimals).0 == a.0;
            }
            Self::Floating(kind) => kind,
            _ => DOUBLE,
        };
        let [a, b] = [a, b].map(long_long);
        let step = long_long(case.max_diff()) + 1;
        let k = kind.whole(step);
        let n = kind.whole((b - a) / step);
        let has_right_difference = match self {
            Self::BothPiles => kind.multiply(&n, &kind.slope(&k)) >> POINT == b.into(),
            _ => (b - a).is_multiple_of(step),
        };
        let alpha = match self {
            Self::Literal { digits, decimals } => kind.literal(digits, decimals),
            _ => kind.slope(&-k),
        };
        let mut product = kind.multiply(&n, &alpha);
        if self == Self::Rounds {
            product += IBig::ONE << (POINT - 1);
        }
        has_right_difference && product >> POINT == a.into()
    }
}

/// What glibc's `scanf("%lld")` reads.
pub fn long_long(number: &Natural) -> u64 {
    number.saturated().min(i64::MAX as u64)
}

impl Precision {
    /// (2 + k + √(k² + 4))/2, which is β. For −k it is α.
    fn slope(self, k: &IBig) -> IBig {
        let square = self.multiply(k, k);
        let root = self.sqrt(&self.round(square + self.whole(4)));
        let sum = self.round(self.whole(2) + k);
        self.round(sum + root) >> 1
    }

    fn whole(self, value: u64) -> IBig {
        self.round(IBig::from(value) << POINT)
    }

    /// The literal `digits` × 10^−`decimals`, which must be at least 1.
    fn literal(self, digits: u64, decimals: usize) -> IBig {
        let scaled = IBig::from(digits) << POINT;
        let divisor = IBig::from(10).pow(decimals);
        let is_inexact = &scaled % &divisor != IBig::ZERO;
        self.round(marked(scaled / divisor, is_inexact))
    }

    /// `whole` must be a whole number.
    fn multiply(self, whole: &IBig, y: &IBig) -> IBig {
        self.round((whole >> POINT) * y)
    }

    /// `x` must be at least 1.
    fn sqrt(self, x: &IBig) -> IBig {
        let scaled = Natural(x.unsigned_abs() << POINT);
        let root = scaled.isqrt();
        let is_inexact = &root * &root != scaled;
        self.round(marked(root.0.into(), is_inexact))
    }

    /// Rounds to nearest, with ties to even.
    fn round(self, exact: IBig) -> IBig {
        let bits = Natural((&exact).unsigned_abs()).bits();
        let dropped = bits.saturating_sub(self.0) as usize;
        let below = &exact >> dropped;
        let twice_rest = (exact - (&below << dropped)) << 1;
        let unit = IBig::ONE << dropped;
        let is_odd = &below & IBig::ONE == IBig::ONE;
        let goes_up = twice_rest > unit || twice_rest == unit && is_odd;
        (below + u8::from(goes_up)) << dropped
    }
}

/// Sets the lowest bit of a result that was cut short, so that it cannot look like a tie.
fn marked(value: IBig, is_inexact: bool) -> IBig {
    value | IBig::from(u8::from(is_inexact))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::contest::random::Random;

    #[test]
    fn rounds_as_the_hardware_does() {
        let mut random = Random::new(1, 0);
        for _ in 0..5000 {
            let [n, x] = [(); 2].map(|()| random.within(&(1.into()..=(u64::MAX >> 1).into())));
            let [n, x] = [n, x].map(|number| number.to_u64().unwrap());
            let emulate = |kind: Precision| {
                let sum = kind.round(kind.sqrt(&kind.whole(x)) + kind.literal(1618, 3));
                let sum = kind.round(-kind.whole(2) + sum);
                u128::try_from(kind.multiply(&kind.whole(n), &sum) >> POINT).ok()
            };
            let double = n as f64 * (-2.0 + ((x as f64).sqrt() + 1.618));
            let float = n as f32 * (-2.0 + ((x as f32).sqrt() + 1.618));
            assert_eq!(emulate(DOUBLE), Some(double as u128), "{n} {x}");
            assert_eq!(emulate(FLOAT), Some(float as u128), "{n} {x}");
        }
    }
}
