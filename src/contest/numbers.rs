//! These helpers count with the numbers of a case, and order cases by size.

use std::cmp::Ordering;
use std::ops::RangeInclusive;

use crate::number::{Natural, UBig};
use crate::position::Position;
use crate::problem::Case;

pub fn power(base: u64, exponent: usize) -> Natural {
    Natural(UBig::from(base).pow(exponent))
}

/// The difference, or 0 where that would be negative.
pub fn saturating_sub(number: &Natural, amount: u64) -> Natural {
    number.checked_sub(&amount.into()).unwrap_or(Natural::ZERO)
}

/// The sum, unless it is negative.
pub fn offset(number: &Natural, by: i8) -> Option<Natural> {
    let amount = u64::from(by.unsigned_abs());
    if by < 0 {
        number.checked_sub(&amount.into())
    } else {
        Some(number + amount)
    }
}

/// Every number of a range, in order.
pub fn each(range: RangeInclusive<Natural>) -> impl Iterator<Item = Natural> + Clone {
    let (first, last) = range.into_inner();
    std::iter::successors(Some(first), |it| Some(it + 1)).take_while(move |it| *it <= last)
}

/// A count as a length. One that does not fit is more than any list holds.
pub fn length(count: u64) -> usize {
    usize::try_from(count).unwrap_or(usize::MAX)
}

/// The piles of a case's first piece.
pub fn piles(case: &Case) -> [&Natural; 2] {
    [case.position().a(), case.position().b()]
}

/// The smaller pile of a case's first piece, and then the larger.
pub fn sorted_piles(case: &Case) -> [&Natural; 2] {
    let [a, b] = piles(case);
    [a.min(b), a.max(b)]
}

/// Orders cases from the simplest: by the number of pieces, the larger pile, the smaller, d, and
/// then the parameters.
pub fn by_size(x: &Case, y: &Case) -> Ordering {
    fn size<'a>(piece: &'a Position, case: &'a Case) -> [&'a Natural; 4] {
        let [a, b] = [piece.a(), piece.b()];
        [a.max(b), a.min(b), case.max_diff(), a]
    }
    let [left, right] = [x, y].map(|case| case.pieces().iter().map(|piece| size(piece, case)));
    let parameters = [x, y].map(|case| (case.parameters().iter().max(), case.parameters()));
    let by_pieces = left.len().cmp(&right.len()).then_with(|| left.cmp(right));
    by_pieces.then_with(|| parameters[0].cmp(&parameters[1]))
}
