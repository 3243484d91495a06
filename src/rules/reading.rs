//! The two ways to read a condition, and the refusal of one that leaves its reading in doubt.
//!
//! Read *as written*, a condition takes x from the first pile and y from the second. Read
//! *mirrored*, it also allows every move for which it holds with the two piles exchanged, so that
//! `x=0` covers both piles. The mirrored reading is the default. But whoever tests both `x=0` and
//! `y=0` has spelt out the moves in each pile, and may not expect any more to be added. If the
//! mirror image would add some, such a condition needs a prefix that says which reading is meant.

use std::collections::BTreeSet;

use super::condition::Condition;
use super::rays::{Amounts, Rays};
use crate::error::{Cause, Error, Place};

/// Every move between piles up to this is tried, and it is the start of the sampled values.
const SMALL: u64 = 8;
/// The search for a move on which the readings differ stops after about this many nanoseconds.
const MAX_STEPS: u64 = 50_000_000;
/// No larger amount or pile is sampled, so that their sums fit 64 bits.
const MAX_SAMPLE: u64 = 1 << 61;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reading {
    AsWritten,
    Mirrored,
}

impl Reading {
    /// The word that asks for this reading, before a colon.
    pub fn prefix(self) -> &'static str {
        match self {
            Self::AsWritten => "as-written",
            Self::Mirrored => "mirrored",
        }
    }

    /// The reading that `text` asks for, if it starts with a prefix, and the condition after it.
    /// Spaces stand for the prefix there, so that the place of an error stays right.
    pub fn split(text: &str) -> Option<(Self, String)> {
        let (prefix, condition) = text.split_once(':')?;
        let is_asked = |reading: &Self| reading.prefix().eq_ignore_ascii_case(prefix.trim());
        let reading = [Self::AsWritten, Self::Mirrored]
            .into_iter()
            .find(is_asked)?;
        let spaces = " ".repeat(prefix.chars().count() + 1);
        Some((reading, spaces + condition))
    }
}

/// Refuses a condition with no prefix if its reading is in doubt.
pub fn require_one_reading(condition: &Condition) -> Result<(), Error> {
    if !condition.tests_for_zero(0) || !condition.tests_for_zero(1) {
        return Ok(());
    }
    let Some([x, y, a, b]) = added_move(condition) else {
        return Ok(());
    };
    let piles = if condition.reads_piles() {
        format!(" at a={a}, b={b}")
    } else {
        String::new()
    };
    let message = format!(
        "this condition treats the piles differently: it forbids taking {x} from the first pile \
         and {y} from the second{piles}, but its mirror image allows that. Put 'as-written:' \
         before it to forbid such moves, or 'mirrored:' to allow them"
    );
    let error = Error::syntax(message).because(Cause::Asymmetric);
    Err(error.at(Place { line: 1, column: 1 }))
}

/// The x, y, a and b of a move that only the mirror image allows.
///
/// No method decides this for every condition. Two readings part at the start of a ray, or near a
/// constant of the condition, or over a wide range, so moves are sampled at all such places.
fn added_move(condition: &Condition) -> Option<[i64; 4]> {
    let small: Vec<u64> = (0..=SMALL).collect();
    let sampled = sampled_values(condition);
    // A candidate is what a move takes, and what it leaves.
    let leftovers = if condition.reads_piles() {
        &small
    } else {
        &small[..1]
    };
    let few = &leftovers[..leftovers.len().min(3)];
    let rays = Rays::of(condition, Reading::AsWritten);
    let on_rays = rays
        .all
        .iter()
        .flat_map(|ray| ray.moves(MAX_SAMPLE, MAX_SAMPLE).take(4));
    let on_rays = on_rays.map(|Amounts { x, y }| [x, y, 0, 0]);
    let far_piles = combinations(&small[..3], &sampled).filter(|_| condition.reads_piles());
    let candidates = combinations(&small, leftovers)
        .chain(on_rays)
        .chain(combinations(&sampled, few))
        .chain(far_piles);
    let tries = MAX_STEPS / (2 * condition.steps());
    for [x, y, left_a, left_b] in candidates.take(tries as usize) {
        let written = [x, y, x + left_a, y + left_b].map(|value| value as i64);
        let mirrored = [written[1], written[0], written[3], written[2]];
        match (condition.holds(&written), condition.holds(&mirrored)) {
            _ if x + y == 0 => {}
            (Ok(false), Ok(true)) => return Some(written),
            (Ok(true), Ok(false)) => return Some(mirrored),
            _ => {}
        }
    }
    None
}

/// In order: the small numbers, those beside the condition's constants and their sums, differences
/// and quotients, and the powers of four.
fn sampled_values(condition: &Condition) -> Vec<u64> {
    const COMBINED_CONSTANTS: usize = 6;
    let constants = condition.constants();
    let mut centres = constants.clone();
    for &larger in constants.iter().rev().take(COMBINED_CONSTANTS) {
        for &smaller in constants.range(1..larger.max(1)).take(COMBINED_CONSTANTS) {
            centres.extend([
                larger.saturating_add(smaller),
                larger - smaller,
                larger / smaller,
            ]);
        }
    }
    let mut values: BTreeSet<u64> = (0..=SMALL).collect();
    for &centre in centres.range(1..MAX_SAMPLE) {
        values.extend([centre - 1, centre, centre + 1]);
    }
    values.extend((2..16).map(|exponent| 4u64.pow(exponent)));
    values.into_iter().collect()
}

/// Every choice of two of `amounts` and two of `leftovers`.
fn combinations(amounts: &[u64], leftovers: &[u64]) -> impl Iterator<Item = [u64; 4]> {
    fn pairs(values: &[u64]) -> impl Iterator<Item = (u64, u64)> {
        let with_first = move |&first| values.iter().map(move |&second| (first, second));
        values.iter().flat_map(with_first)
    }
    pairs(amounts).flat_map(move |(x, y)| pairs(leftovers).map(move |(a, b)| [x, y, a, b]))
}
