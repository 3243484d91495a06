//! Euclid's game, in which a move takes a multiple of one pile from the other.
//!
//! Cole and Davie showed that the losing cells fill a cone. With φ the golden ratio, a cell with
//! 0 < a < b is losing exactly when b < φa. Equal piles are a win in normal play, and a loss in
//! misère play. A cell with an empty pile has no move, so it is the other way round there.

use std::iter::successors;
use std::ops::Range;

use crate::error::Error;
use crate::game::{Listed, Move, Pairs};
use crate::number::ops::{BitTest, SquareRoot, UnsignedAbs};
use crate::number::{IBig, Natural, UBig};
use crate::position::Position;
use crate::rules::losing_set::{ListEnd, LosingSet, Side, count_by_corners};
use crate::work::{Cost, WorkOptions};

/// The losing positions of Euclid's game.
#[derive(Clone, Copy, Debug)]
pub struct Euclid {
    pub misere: bool,
}

impl Euclid {
    /// The columns b ≥ a of the losing cells in row `a`, up to `max`. Only row 0 of normal play is
    /// endless, and it needs a `max`.
    fn row(self, a: &UBig, max: Option<&UBig>) -> Range<UBig> {
        let end_of_board = max.map(|max| max + 1u8);
        if a.is_zero() {
            let end = end_of_board.filter(|_| !self.misere);
            return UBig::ZERO..end.unwrap_or_default();
        }
        let end = times_phi(a) + 1u8;
        a + u8::from(!self.misere)..end_of_board.into_iter().fold(end, UBig::min)
    }

    /// The losing cells with a < `rows` and b < `columns`.
    fn count_below(
        self,
        rows: &UBig,
        columns: &UBig,
        options: &WorkOptions,
    ) -> Result<UBig, Error> {
        if rows.is_zero() || columns.is_zero() {
            return Ok(UBig::ZERO);
        }
        let (a, b) = (rows - 1u8, columns - 1u8);
        let outside = above_cone(&a, &b, options)? + above_cone(&b, &a, options)?;
        let cone = &a * &b - outside;
        Ok(if self.misere {
            cone
        } else {
            let diagonal = (&a).min(&b);
            cone - diagonal + &a + &b + 1u8
        })
    }

    /// How many pairs a ≤ b ≤ `max` come before row `row`, which is at most `max` + 1.
    fn listed_before(self, row: &UBig, max: &UBig, options: &WorkOptions) -> Result<UBig, Error> {
        let diagonal = match row.is_zero() {
            true => return Ok(UBig::ZERO),
            false if self.misere => row - 1u8,
            false => UBig::ONE,
        };
        let whole_rows = self.count_below(row, &(max + 1u8), options)?;
        let square = self.count_below(row, row, options)?;
        let below_diagonal = (square - diagonal) >> 1;
        Ok(whole_rows - below_diagonal)
    }

    /// The pairs up to `max` from index `from`, which is less than their number.
    fn pairs_from(self, from: &UBig, max: UBig, options: &WorkOptions) -> Result<Listed, Error> {
        // The pair is in a row from `low` to `high`. Every row between the second and the last
        // holds a pair.
        let mut low = UBig::ZERO;
        let mut high = (from + 2u8).min(max.clone());
        admit_sums(4 * high.bit_len(), &max, options)?;
        while low < high {
            let middle = (&low + &high + 1u8) >> 1;
            if self.listed_before(&middle, &max, options)? <= *from {
                low = middle;
            } else {
                high = middle - 1u8;
            }
        }
        let mut skipped = from - self.listed_before(&low, &max, options)?;
        let rows = numbers(low..&max + 1u8);
        Ok(Box::new(rows.flat_map(move |a| {
            let mut columns = self.row(&a, Some(&max));
            columns.start += std::mem::take(&mut skipped);
            numbers(columns).map(move |b| Position::from_piles(a.clone(), b))
        })))
    }
}

impl LosingSet for Euclid {
    fn contains(&self, cell: &Position) -> bool {
        let (a, b) = cell.sorted();
        if a.is_zero() {
            !self.misere
        } else if a == b {
            self.misere
        } else {
            // b < φa, since φ is the positive root of z² − z = 1.
            b * (b - a) < a.sqr()
        }
    }

    fn count(
        &self,
        low: &Position,
        high: &Position,
        options: &WorkOptions,
    ) -> Result<Natural, Error> {
        admit_sums(8, high.sorted().0, options)?;
        count_by_corners(low, high, |rows, columns| {
            self.count_below(rows, columns, options)
        })
    }

    fn list(
        &self,
        from: &Natural,
        end: ListEnd<'_>,
        options: &WorkOptions,
    ) -> Result<Pairs, Error> {
        let (max, count) = match end {
            ListEnd::Count(0) => (UBig::ZERO, 0),
            ListEnd::Count(_) if !self.misere => return Err(Error::endless_row(&Natural::ZERO)),
            // Every row from 1 holds a pair, and no pair has b as large as 2a.
            ListEnd::Count(count) => ((&from.0 + count) << 1, count),
            ListEnd::Max(max) => {
                admit_sums(4, &max.0, options)?;
                let total = self.listed_before(&(&max.0 + 1u8), &max.0, options)?;
                let left = Natural(total).checked_sub(from).unwrap_or_default();
                (max.0.clone(), left.saturated())
            }
        };
        if count == 0 {
            return Ok(Pairs::from_vec(Vec::new()));
        }
        Ok(Pairs::new(self.pairs_from(&from.0, max, options)?, count))
    }

    fn partners(&self, pile: &Natural, _: Side, max: Option<&Natural>) -> Result<Pairs, Error> {
        if pile.is_zero() && !self.misere && max.is_none() {
            return Err(Error::endless_row(pile));
        }
        let pile = pile.0.clone();
        let empty = UBig::ZERO..u8::from(!self.misere && !pile.is_zero()).into();
        let smaller = over_phi(&pile) + 1u8..pile.clone();
        let larger = self.row(&pile, max.map(|max| &max.0));
        let mut ranges = vec![empty, smaller, larger];
        ranges.retain(|range| !range.is_empty());
        let count = ranges.iter().map(|range| &range.end - &range.start).sum();
        let partners = ranges.into_iter().flat_map(numbers);
        let pairs = partners.map(move |other| Position::from_piles(other, pile.clone()).in_order());
        Ok(Pairs::new(pairs, Natural(count).saturated()))
    }

    fn winning_moves(
        &self,
        from: &Position,
        limit: usize,
        _: &WorkOptions,
    ) -> Result<Vec<Move>, Error> {
        let mut moves = Vec::new();
        let (a, b) = (&from.a().0, &from.b().0);
        for (side, kept, cut) in [(Side::First, a, b), (Side::Second, b, a)] {
            if kept.is_zero() {
                continue;
            }
            // A pile of twice the other or more is outside the cone.
            let least = cut % kept;
            for left in [&least + kept, least] {
                let (to_a, to_b) = side.cell(kept.clone(), left);
                let to = Position::from_piles(to_a, to_b);
                moves.extend(Move::between(from, &to).filter(|_| self.contains(&to)));
            }
        }
        Move::sort(&mut moves);
        moves.truncate(limit);
        Ok(moves)
    }
}

fn numbers(Range { start, end }: Range<UBig>) -> impl Iterator<Item = UBig> {
    successors(Some(start), |number| Some(number + 1u8)).take_while(move |number| *number < end)
}

/// ⌊φn⌋.
fn times_phi(n: &UBig) -> UBig {
    ((n.sqr() * 5u8).sqrt() + n) >> 1
}

/// ⌊n/φ⌋, which is ⌊φn⌋ − n because 1/φ = φ − 1.
fn over_phi(n: &UBig) -> UBig {
    times_phi(n) - n
}

/// The number of cells with 1 ≤ a ≤ `last_row` and φa < b ≤ `last_column`.
fn above_cone(last_row: &UBig, last_column: &UBig, options: &WorkOptions) -> Result<UBig, Error> {
    let rows = over_phi(last_column).min(last_row.clone());
    Ok(&rows * last_column - floor_sum(&rows, options)?)
}

/// S(n) = ⌊φ⌋ + ⌊2φ⌋ + … + ⌊nφ⌋, with a few additions for each Fibonacci digit of n.
///
/// Let m = ⌊n/φ⌋. The line of slope 1/φ cuts an n by m rectangle of cells in two, and counting the
/// parts gives S(n) + S(m) = nm + n(n + 1)/2. In terms of E(n) = 2S(n) − n⌊nφ⌋ the large products
/// cancel, and E(n) + E(m) = n + m(n − ⌊mφ⌋). Here ⌊mφ⌋ is n − 1 or n − 2, whichever is the first
/// to give z² − zm − m² a negative value, and that value too is carried along by additions.
fn floor_sum(last: &UBig, options: &WorkOptions) -> Result<UBig, Error> {
    const ROUNDS_BETWEEN_REPORTS: u64 = 1024;
    let mut n = IBig::from(last.clone());
    let mut m = IBig::from(over_phi(last));
    let product = &n * (&n + &m);
    let mut norm = &n * (&n - &m) - &m * &m;
    // E(last) is an alternating sum, whose terms go to these two in turn.
    let mut terms = [IBig::ZERO, IBig::ZERO];
    let mut round = 0;
    while !m.is_zero() {
        let term = &mut terms[round as usize % 2];
        *term += &n;
        // `n` falls to ⌊mφ⌋, and `norm` stays n² − nm − m².
        while norm >= IBig::ZERO {
            norm += &m + 1u8 - (&n << 1);
            n -= 1u8;
            *term += &m;
        }
        (m, n) = (n - &m, m);
        norm = -norm;
        round += 1;
        if round % ROUNDS_BETWEEN_REPORTS == 0 {
            let bits = last.bit_len() as u64;
            options.report(bits - (&n).unsigned_abs().bit_len() as u64, bits)?;
        }
    }
    // Now n is 0 or 1, and E(n) = n.
    terms[round as usize % 2] += n;
    let [added, subtracted] = terms;
    Ok((product + added - subtracted).unsigned_abs() >> 1)
}

/// Refuses `count` calls of [`floor_sum`] up to `last`, if they would take too long.
fn admit_sums(count: usize, last: &UBig, options: &WorkOptions) -> Result<(), Error> {
    let bits = last.bit_len() as f64;
    let cost = Cost {
        steps: count as f64 * bits * (400.0 + bits / 6.0),
        bytes: 4.0 * bits,
    };
    cost.admit("counting the losing positions", options)
}
