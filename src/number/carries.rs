//! Steps from ⌊x⌋ to ⌊x + r⌋ again and again, with an addition and a comparison each time.
//!
//! Each step adds ⌊r⌋, and one more if the fractional parts add up to a whole. That extra one is the
//! *carry*. The fractional parts are kept as small integers, with a bound on their rounding error.

use std::hash::{Hash, Hasher};

use super::UBig;

/// The fractional part of x in units of 1/`scale`, rounded down, with a bound on what was lost.
#[derive(Clone, Debug)]
pub(crate) struct Carries {
    scale: i64,
    /// The true fractional part is at least this, and below this plus `slack`.
    fraction: i64,
    slack: i64,
    /// The fractional part of r.
    step: i64,
    /// What each step may lose: 1, or 0 if `step` is exact.
    loss: i64,
}

impl Carries {
    /// The scale for any r. A denominator of r, if no larger, serves better, as nothing is lost.
    pub const FINE_SCALE: u64 = 1 << 61;

    /// `start` is ⌊x·`scale`⌋, and `step` is ⌊r·`scale`⌋.
    pub fn new(scale: u64, start: &UBig, step: &UBig, step_is_exact: bool) -> Self {
        Self {
            scale: scale as i64,
            fraction: (start % scale) as i64,
            slack: 1,
            step: (step % scale) as i64,
            loss: (!step_is_exact).into(),
        }
    }

    /// Adds r, and tells whether ⌊x⌋ grows by ⌊r⌋ + 1 rather than by ⌊r⌋. `exactly` is asked in
    /// the rare case that the bound leaves this open.
    #[inline]
    pub fn next(&mut self, exactly: impl FnOnce() -> bool) -> bool {
        self.fraction += self.step;
        self.slack += self.loss;
        let missing = self.scale - self.fraction;
        let is_open = ((missing - 1) as u64) < (self.slack - 1) as u64;
        let carry = if is_open { exactly() } else { missing <= 0 };
        self.fraction -= self.scale * i64::from(carry);
        carry
    }

    /// Gives each slot its carry, as 0 or 1, until the bound leaves one open. It returns how many.
    #[inline]
    pub fn fill<T>(&mut self, slots: &mut [T], mut fill: impl FnMut(&mut T, u64)) -> usize {
        for (done, slot) in slots.iter_mut().enumerate() {
            let mut stepped = self.clone();
            let mut is_open = false;
            let carry = stepped.next(|| std::mem::replace(&mut is_open, true));
            if is_open {
                return done;
            }
            *self = stepped;
            fill(slot, carry.into());
        }
        slots.len()
    }
}

// It only speeds a sequence up, so it tells no two sequences apart.
impl PartialEq for Carries {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Eq for Carries {}

impl Hash for Carries {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}
