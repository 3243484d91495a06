//! A *quadratic* number has the form (p + q√r)/s, with whole p, q, r and s. This module computes
//! with such numbers exactly.

use std::fmt;

use crate::number::ops::{BitTest, DivEuclid, Gcd, SquareRoot, SquareRootRem, UnsignedAbs};
use crate::number::{IBig, UBig};

/// Square factors up to this root are moved out of a radicand. That is for the
/// reader only: the arithmetic does not need a square-free radicand.
const TIDIED_ROOTS: u32 = 1000;

/// (p + q√r)/s in lowest terms, with s > 0. Either q = r = 0, or r is not a square.
#[derive(Clone, Debug)]
pub(crate) struct Quadratic {
    p: IBig,
    q: IBig,
    r: UBig,
    s: UBig,
}

impl Quadratic {
    pub fn integer(value: impl Into<IBig>) -> Self {
        Self {
            p: value.into(),
            q: IBig::ZERO,
            r: UBig::ZERO,
            s: UBig::ONE,
        }
    }

    pub fn golden_ratio() -> Self {
        Self::reduced(IBig::ONE, IBig::ONE, 5u8.into(), 2u8.into())
    }

    fn reduced(p: IBig, q: IBig, r: UBig, s: UBig) -> Self {
        let r = if q.is_zero() { UBig::ZERO } else { r };
        let common = (&s).gcd((&p).unsigned_abs()).gcd((&q).unsigned_abs());
        Self {
            p: p / &common,
            q: q / &common,
            r,
            s: s / common,
        }
    }

    pub fn as_integer(&self) -> Option<&IBig> {
        (self.is_rational() && self.s.is_one()).then_some(&self.p)
    }

    pub fn is_rational(&self) -> bool {
        self.q.is_zero()
    }

    pub fn is_zero(&self) -> bool {
        self.is_rational() && self.p.is_zero()
    }

    /// The bit length of the longest part.
    pub fn bits(&self) -> usize {
        let parts = [
            self.p.bit_len(),
            self.q.bit_len(),
            self.r.bit_len(),
            self.s.bit_len(),
        ];
        parts.into_iter().max().unwrap_or(0)
    }

    pub fn negated(self) -> Self {
        Self {
            p: -self.p,
            q: -self.q,
            ..self
        }
    }

    /// `None` if the two square roots are unrelated, like √2 and √3.
    pub fn plus(&self, other: &Self) -> Option<Self> {
        let (x, y, r) = self.over_one_root(other)?;
        let (p, q) = (&x.p * &y.s + &y.p * &x.s, &x.q * &y.s + &y.q * &x.s);
        Some(Self::reduced(p, q, r, x.s * y.s))
    }

    /// `None` if the product needs two square roots.
    pub fn times(&self, other: &Self) -> Option<Self> {
        if self.p.is_zero() && other.p.is_zero() && self.r != other.r {
            let (factor, r) = split_square(&self.r * &other.r);
            return Some(Self::surd(
                &self.q * &other.q * factor,
                r,
                &self.s * &other.s,
            ));
        }
        let (x, y, r) = self.over_one_root(other)?;
        let (p, q) = (&x.p * &y.p + &x.q * &y.q * &r, &x.p * &y.q + &x.q * &y.p);
        Some(Self::reduced(p, q, r, x.s * y.s))
    }

    /// `None` for zero.
    pub fn reciprocal(&self) -> Option<Self> {
        let norm = &self.p * &self.p - &self.q * &self.q * &self.r;
        let scale = norm.signum() * &self.s;
        let (p, q) = (&self.p * &scale, -(&self.q * scale));
        (!norm.is_zero()).then(|| Self::reduced(p, q, self.r.clone(), norm.unsigned_abs()))
    }

    /// `None` unless this is a rational, zero or more.
    pub fn square_root(&self) -> Option<Self> {
        let p = UBig::try_from(self.p.clone())
            .ok()
            .filter(|_| self.is_rational())?;
        let (factor, r) = split_square(p * &self.s);
        Some(Self::surd(factor.into(), r, self.s.clone()))
    }

    fn surd(q: IBig, r: UBig, s: UBig) -> Self {
        match r.is_one() {
            true => Self::reduced(q, IBig::ZERO, r, s),
            false => Self::reduced(IBig::ZERO, q, r, s),
        }
    }

    /// ⌊n · self⌋.
    pub fn floor_times(&self, n: &UBig) -> IBig {
        let q = &self.q * n;
        let root = IBig::from((q.sqr() * &self.r).sqrt());
        // An irrational negative part rounds away from zero.
        let root = if q < IBig::ZERO { -root - 1u8 } else { root };
        (&self.p * n + root).div_euclid(IBig::from(self.s.clone()))
    }

    /// Whether n · self ≥ `bound`, with no root taken.
    pub fn times_reaches(&self, n: &UBig, bound: &UBig) -> bool {
        let (q, rest) = (&self.q * n, IBig::from(bound * &self.s) - &self.p * n);
        let signed_square = |x: &IBig| x * x.unsigned_abs();
        signed_square(&q) * &self.r >= signed_square(&rest)
    }

    /// The rational part and the signed square of the rest, in lowest terms.
    /// Equal numbers have equal keys however their roots are written.
    pub fn key(&self) -> [(IBig, UBig); 2] {
        let square = &self.q * (&self.q).unsigned_abs() * &self.r;
        [(self.p.clone(), self.s.clone()), (square, self.s.sqr())].map(|(p, s)| {
            let fraction = Self::reduced(p, IBig::ZERO, UBig::ZERO, s);
            (fraction.p, fraction.s)
        })
    }

    /// Rewrites both numbers over one radicand, using √y = √(xy)/x · √x.
    fn over_one_root(&self, other: &Self) -> Option<(Self, Self, UBig)> {
        if self.is_rational() || other.is_rational() || self.r == other.r {
            return Some((self.clone(), other.clone(), (&self.r).max(&other.r).clone()));
        }
        let (root, rest) = (&self.r * &other.r).sqrt_rem();
        let (p, q, s) = (&other.p * &self.r, &other.q * root, &other.s * &self.r);
        let other = Self::reduced(p, q, self.r.clone(), s);
        rest.is_zero()
            .then(|| (self.clone(), other, self.r.clone()))
    }
}

/// Writes √`radicand` as factor · √rest, where rest is 1 or not a square.
fn split_square(mut radicand: UBig) -> (UBig, UBig) {
    let (root, excess) = radicand.sqrt_rem();
    if excess.is_zero() {
        return (root, UBig::ONE);
    }
    let mut factor = UBig::ONE;
    for root in 2..=TIDIED_ROOTS {
        while &radicand % (root * root) == 0 {
            radicand /= root * root;
            factor *= root;
        }
    }
    (factor, radicand)
}

/// The form that the expression parser reads back, such as `(5+2*sqrt(3))/2`.
impl fmt::Display for Quadratic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { p, q, r, s } = self;
        let root = match q.unsigned_abs() {
            factor if factor.is_one() => format!("sqrt({r})"),
            factor => format!("{factor}*sqrt({r})"),
        };
        let sign = if *q < IBig::ZERO { "-" } else { "+" };
        match (p.is_zero(), q.is_zero(), s.is_one()) {
            (_, true, _) => write!(f, "{p}")?,
            (true, false, _) => write!(f, "{}{root}", sign.trim_start_matches('+'))?,
            (false, false, true) => write!(f, "{p}{sign}{root}")?,
            (false, false, false) => write!(f, "({p}{sign}{root})")?,
        }
        if s.is_one() {
            Ok(())
        } else {
            write!(f, "/{s}")
        }
    }
}
