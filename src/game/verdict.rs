//! Decides who wins by a test that takes no square root, at 64 bits and at any size.
//!
//! proofs/Machine.v transcribes this file and is proved exact, so change the two together.

use super::{Family, Game, Outcome};
use crate::number::{UBig, ops::DivRem};
use crate::position::Position;

/// Whether the player to move loses from piles `a` and `b`, in normal play with
/// two-pile moves that differ by at most `max_diff`.
///
/// Exact for every argument, at the cost of one division and two
/// multiplications. [`Game::outcome`] takes any size, and misère play.
///
/// ```
/// assert!(wythoff::is_losing(11_400_714_819_323_198_485, u64::MAX, 0));
/// assert!(!wythoff::is_losing(433_494_437, 701_408_733, 0));
/// ```
#[inline]
pub const fn is_losing(a: u64, b: u64, max_diff: u64) -> bool {
    let (a, b) = if a <= b { (a, b) } else { (b, a) };
    let (n, remainder) = divide_by_step(b - a, max_diff);
    // The test u·v ≤ n² < (u+1)(v+1) is 0 ≤ n² − u·v ≤ u + v, which fits 128 bits.
    // A negative difference wraps to at least 2^65 − 1, above any u + v.
    let (u, v) = (a.wrapping_sub(n) as u128, (b - n) as u128);
    let slack = (n as u128 * n as u128).wrapping_sub(u * v);
    // `&` avoids branches that mixed input would mispredict.
    (remainder == 0) & (n <= a) & (slack <= u + v)
}

#[inline]
const fn divide_by_step(gap: u64, max_diff: u64) -> (u64, u64) {
    match max_diff.checked_add(1) {
        Some(k) => (gap / k, gap % k),
        None => (0, gap),
    }
}

fn is_losing_big(a: &UBig, b: &UBig, k: &UBig) -> bool {
    let (n, remainder) = (b - a).div_rem(k);
    if !remainder.is_zero() || n > *a {
        return false;
    }
    let (u, v) = (a - &n, b - &n);
    let (product, square) = (&u * &v, n.sqr());
    product <= square && square - product <= u + v
}

/// Misère play with d ≥ 1. With m = b − a = kn + 1 and θ = α − 1, the condition
/// a = Eₙ reads x − k ≤ mθ < x for x = k(a − n) + 1. Since θ² + kθ = 1, a
/// positive x is at most mθ exactly when x(x + km) ≤ m².
fn is_shifted_losing(a: u64, b: u64, max_diff: u64) -> bool {
    let (a, m) = (a.min(b), a.abs_diff(b));
    let (n, remainder) = divide_by_step(m, max_diff);
    if remainder != 1 || n > a {
        return false;
    }
    let (k, m) = (u128::from(max_diff) + 1, u128::from(m));
    // m² is below u128::MAX, so saturation keeps the comparison right.
    let within = |x: u128| x.saturating_mul(x.saturating_add(k * m)) <= m * m;
    let x = k * u128::from(a - n) + 1;
    !within(x) && (a == n || within(x - k))
}

fn is_shifted_losing_big(a: &UBig, b: &UBig, k: &UBig) -> bool {
    let m = b - a;
    let (n, remainder) = (&m).div_rem(k);
    if !remainder.is_one() || n > *a {
        return false;
    }
    let (km, square) = (k * &m, m.sqr());
    let within = |x: &UBig| x * (x + &km) <= square;
    let x = k * (a - &n) + 1u8;
    !within(&x) && (*a == n || within(&(x - k)))
}

impl Game {
    /// Whether the player to move wins.
    ///
    /// It takes no root, and does not allocate when both piles fit 64 bits.
    #[inline]
    pub fn outcome(&self, position: &Position) -> Outcome {
        let loses = match position.to_u64() {
            Some((a, b)) => self.loses_small(a, b),
            None => self.loses_big(position),
        };
        if loses { Outcome::Lose } else { Outcome::Win }
    }

    #[inline]
    pub(crate) fn loses_small(&self, a: u64, b: u64) -> bool {
        // Every d from the larger pile upwards allows the same moves.
        let d = self.max_diff.to_u64().unwrap_or(u64::MAX);
        match self.losing_family() {
            Family::ShiftedMisere => is_shifted_losing(a, b, d),
            Family::ClassicMisere if a.max(b) <= 2 => matches!((a, b), (0, 1) | (1, 0) | (2, 2)),
            Family::ClassicMisere | Family::Normal => is_losing(a, b, d),
        }
    }

    fn loses_big(&self, position: &Position) -> bool {
        let (a, b) = position.sorted();
        match self.losing_family() {
            Family::ShiftedMisere => is_shifted_losing_big(a, b, &self.step()),
            Family::ClassicMisere | Family::Normal => is_losing_big(a, b, &self.step()),
        }
    }
}
