//! The game's link to the Fibonacci numbers: a way of writing piles in which the losing pairs are
//! plain to see, and the Wythoff array, whose rows are Fibonacci sequences made of losing pairs.

use std::iter::FusedIterator;
use std::mem::replace;

use crate::error::Error;
use crate::game::Game;
use crate::number::{Natural, Numeration, UBig, ops::BitTest};
use crate::work::{Cost, WorkOptions};

impl Game {
    /// The digits of `number`, highest first, written greedily in the places u₀ = 1, u₁ = *d* + 2
    /// and uᵢ = (*d* + 1)uᵢ₋₁ + uᵢ₋₂. For the classic game they are Zeckendorf's. Zero has one digit.
    ///
    /// A positive pile is the smaller of a losing pair exactly when it ends in an even number of
    /// zeros, and its partner then has one more zero. The cost is a few multiplications for each
    /// doubling of the number's length.
    ///
    /// ```
    /// let digits = wythoff::Game::classic().digits(&12.into(), &Default::default())?;
    /// assert_eq!(digits, [1, 0, 1, 0, 1].map(wythoff::Natural::from));
    /// # Ok::<(), wythoff::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Domain`](crate::ErrorKind::Domain) in misère play, and [`Limit`](crate::ErrorKind::Limit).
    pub fn digits(&self, number: &Natural, options: &WorkOptions) -> Result<Vec<Natural>, Error> {
        if self.is_misere() {
            let message = "the digits describe normal play only";
            return Err(Error::domain(message));
        }
        let k = self.step();
        let bits = number.bits() as f64;
        // Each place is at least φ times the last, and at least k times.
        let count = bits / ((k.bit_len() - 1) as f64).max(0.69) + 2.0;
        let cost = Cost {
            steps: bits * 500.0,
            // Lists of digits are joined, which holds each twice; the numbers take the rest.
            bytes: count * 3.0 * size_of::<UBig>() as f64 + bits * 4.0,
        };
        cost.admit("writing these digits", options)?;
        let mut digits = Numeration::new(UBig::ONE, k).write(&number.0).digits;
        if digits.is_empty() {
            digits.push(UBig::ZERO);
        }
        digits.reverse();
        Ok(digits.into_iter().map(Natural).collect())
    }
}

/// One endless row of the Wythoff array, which holds every positive integer once.
///
/// Row i starts with the classic losing pair whose index is ⌊iφ⌋, and each later entry is the sum
/// of the two before it.
///
/// ```
/// let row = wythoff::ArrayRow::new(&2.into())?;
/// assert!(row.take(5).eq([4, 7, 11, 18, 29].map(wythoff::Natural::from)));
/// # Ok::<(), wythoff::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct ArrayRow {
    before_last: Natural,
    last: Natural,
}

impl ArrayRow {
    /// The row with this number, from 1, at the cost of one integer square root.
    ///
    /// # Errors
    /// [`Domain`](crate::ErrorKind::Domain) for row 0.
    pub fn new(row: &Natural) -> Result<Self, Error> {
        let Some(before_last) = row.checked_sub(&Natural::ONE) else {
            let message = "the rows of the array are numbered from 1";
            return Err(Error::domain(message));
        };
        // Continued two places to the left, row i starts with i − 1 and ⌊iφ⌋.
        Ok(Self {
            before_last,
            last: Game::classic().losing_pair(row).a().clone(),
        })
    }
}

impl Iterator for ArrayRow {
    type Item = Natural;

    fn next(&mut self) -> Option<Natural> {
        let next = &self.before_last + &self.last;
        self.before_last = replace(&mut self.last, next.clone());
        Some(next)
    }
}

impl FusedIterator for ArrayRow {}
