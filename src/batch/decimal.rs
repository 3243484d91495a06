//! The verdict of normal play, straight from decimal digits.
//!
//! With k = d + 1, c = 2a + kb and s = k² + 4, the root-free test says that a ≤ b loses when k
//! divides b − a and 0 ≤ sb² − c² ≤ 2(k + 2)c − 2sb. Cut into groups of digits, a pile is a
//! polynomial in a power of ten, and so is each side. Horner's rule finds their signs from the
//! highest term down: most positions are settled by the first, and nothing is converted to binary.
//!
//! proofs/FastPaths.v transcribes this file and is proved exact, so change the two together.

use std::convert::Infallible;

use super::numbers::value_of_digits;
use crate::game::{Game, Outcome};
use crate::number::UBig;
use crate::work::threads::try_join;

/// Piles of more groups than this have their squares found by the big-integer crate.
const SHORT: usize = 400;
/// The terms that are tried before that.
const LEADING_TERMS: usize = 8;
/// From this many groups, a square takes far longer than starting a thread.
const WORTH_A_THREAD: usize = 4000;

/// Holds its buffers, so that a case of a few groups allocates nothing.
#[derive(Default)]
pub struct DecimalTest {
    pub may_spawn: bool,
    /// That of the last case, which mostly suits the next.
    grouping: Option<Grouping>,
    /// The groups of each number, highest first. Those of c are not carried.
    a: Vec<u64>,
    b: Vec<u64>,
    c: Vec<u64>,
}

/// How digits are cut into groups.
#[derive(Clone, Copy)]
struct Grouping {
    /// The length of the larger pile, and k.
    chosen_for: (usize, u64),
    width: usize,
    base: u64,
    /// No term reaches `settled` × `base`, so later ones cannot change the sign of a sum past this.
    settled: i128,
}

impl Grouping {
    /// The widest groups whose sums fit 128 bits.
    fn widest(length: usize, k: u64) -> Option<Self> {
        (8..=16).rev().find_map(|width| {
            let base = 10u64.pow(width as u32);
            let groups = length.div_ceil(width) as i128;
            let settled = ((groups + 2) * i128::from(k + 2).pow(2)).checked_mul(base.into())?;
            settled.checked_mul((2 * base + 2).into())?;
            Some(Self {
                chosen_for: (length, k),
                width,
                base,
                settled,
            })
        })
    }
}

impl DecimalTest {
    /// The piles are digits, and one is past 64 bits. It is `None` for misère play with d ≥ 1,
    /// which has other pairs, and if d is too large for the terms to fit 128 bits.
    pub fn outcome(&mut self, game: &Game, piles: [&str; 2]) -> Option<Outcome> {
        let max_diff = game
            .max_diff()
            .to_u64()
            .filter(|d| *d == 0 || !game.is_misere())?;
        let loses = self.is_losing(piles.map(str::as_bytes), max_diff)?;
        Some(if loses { Outcome::Lose } else { Outcome::Win })
    }

    fn is_losing(&mut self, piles: [&[u8]; 2], max_diff: u64) -> Option<bool> {
        let [one, other] =
            piles.map(|digits| &digits[digits.iter().take_while(|it| **it == b'0').count()..]);
        let [a, b] = if (one.len(), one) <= (other.len(), other) {
            [one, other]
        } else {
            [other, one]
        };
        let k = u64::from(u32::try_from(max_diff).ok()?) + 1;
        if self
            .grouping
            .is_none_or(|last| last.chosen_for != (b.len(), k))
        {
            self.grouping = Grouping::widest(b.len(), k);
        }
        let Grouping {
            width,
            base,
            settled,
            ..
        } = self.grouping?;
        let base = i128::from(base);
        let count = b.len().div_ceil(width).max(1);
        split(a, width, count, &mut self.a);
        split(b, width, count, &mut self.b);
        self.c.clear();
        self.c
            .extend(self.a.iter().zip(&self.b).map(|(a, b)| 2 * a + k * b));

        let s = i128::from(k).pow(2) + 4;
        let mut squares = None;
        // sb² − c², and its excess over the bound.
        let mut middle = 0;
        let mut excess = 0;
        for term in 0..2 * count - 1 {
            if term == LEADING_TERMS && count > SHORT {
                squares = Some(self.squares());
            }
            let [bb, cc] = match &squares {
                Some([bb, cc]) => [slot(bb, term), slot(cc, term)],
                None => [square_term(&self.b, term), square_term(&self.c, term)],
            };
            let value = s * bb as i128 - cc as i128;
            let bound = (term + 1).checked_sub(count).map_or(0, |group| {
                2 * (i128::from(k + 2) * i128::from(self.c[group]) - s * i128::from(self.b[group]))
            });
            middle = (middle * base + value).min(settled + 1);
            excess = (excess * base + value - bound).max(-settled - 1);
            if middle < -settled || excess > settled {
                return Some(false);
            }
        }
        let remainder = |groups: &[u64]| {
            let step = |rest, group: &u64| (rest * base + i128::from(*group)) % i128::from(k);
            groups.iter().fold(0, step)
        };
        Some(middle >= 0 && excess <= 0 && (k == 1 || remainder(&self.a) == remainder(&self.b)))
    }

    fn squares(&self) -> [Vec<u8>; 2] {
        let may_spawn = self.may_spawn && self.c.len() >= WORTH_A_THREAD;
        let square = |groups| Ok::<_, Infallible>(square(groups));
        let Ok(squares) = try_join(may_spawn, || square(&self.b), || square(&self.c));
        squares.into()
    }
}

/// Fills `groups` with `count` values of `width` digits.
fn split(digits: &[u8], width: usize, count: usize, groups: &mut Vec<u64>) {
    groups.resize(count, 0);
    let mut rest = digits;
    for group in groups.iter_mut().rev() {
        let (higher, lowest) = rest.split_at(rest.len().saturating_sub(width));
        *group = value_of_digits(lowest);
        rest = higher;
    }
}

/// One term of a polynomial's square.
fn square_term(groups: &[u64], term: usize) -> u128 {
    let first = (term + 1).saturating_sub(groups.len());
    let span = &groups[first..=term - first];
    let product = |(x, y): (&u64, &u64)| u128::from(*x) * u128::from(*y);
    let (lower, upper) = span.split_at(span.len() / 2);
    let halves: u128 = lower.iter().zip(upper.iter().rev()).map(product).sum();
    let middle = upper.first().filter(|_| upper.len() > lower.len());
    2 * halves + middle.map_or(0, |group| product((group, group)))
}

/// Every term of the square at once, by Kronecker's substitution: each has 16 bytes to itself.
fn square(groups: &[u64]) -> Vec<u8> {
    let bytes: Vec<u8> = groups
        .iter()
        .flat_map(|group| u128::from(*group).to_le_bytes())
        .collect();
    let packed = UBig::from_le_bytes(&bytes);
    drop(bytes);
    let mut terms = packed.sqr().to_le_bytes().into_vec();
    terms.resize(32 * groups.len(), 0);
    terms
}

fn slot(terms: &[u8], term: usize) -> u128 {
    u128::from_le_bytes(terms.as_chunks().0[term])
}
