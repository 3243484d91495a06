//! How many words of each length an automaton accepts from each state.
//!
//! Call that number W_q(k), for the state q and the length k. It is the sum of W(k − 1) over the
//! targets of q, so a table can be filled row by row. For numbers of 10,000 digits such a table
//! would take gigabytes. But the rows follow a linear recurrence, usually one far shorter than a
//! row. Once it is known, any later row is a *mix* of the first few: their sum, each times an
//! integer. Only the mix has to be carried along.
//!
//! The recurrence is guessed modulo a prime, and then checked exactly on one stretch of rows. Each
//! row is the same linear function of the row before, so it holds on all later stretches too.

use num_integer::Integer;

use super::budget::Meter;
use super::dfa::{Dfa, State};
use crate::error::Error;
use crate::number::ops::{BitTest, UnsignedAbs};
use crate::number::{IBig, UBig};

const PRIME: u64 = (1 << 61) - 1;
/// A recurrence is looked for each time that the table has gained so many rows.
const ROWS_BETWEEN_SEARCHES: usize = 32;

#[derive(Debug, Default)]
pub struct WordCounts {
    /// `rows[k][q]` is W_q(k).
    rows: Vec<Vec<UBig>>,
    bytes: usize,
    recurrence: Option<Recurrence>,
}

impl WordCounts {
    /// The sum of W_q(`length`) over the given states, each times its weight. It is quick when
    /// the length is near that of the call before.
    pub fn total(
        &mut self,
        dfa: &Dfa,
        length: usize,
        states: &[(State, UBig)],
        meter: &Meter,
    ) -> Result<UBig, Error> {
        while self.rows.len() <= length && self.recurrence.is_none() {
            self.add_row(dfa, meter)?;
        }
        let in_row = |row: &[UBig]| -> UBig {
            let terms = states.iter();
            terms
                .map(|(state, weight)| &row[*state as usize] * weight)
                .sum()
        };
        match &mut self.recurrence {
            Some(recurrence) if length >= self.rows.len() && !states.is_empty() => {
                recurrence.move_to(length);
                let terms = recurrence
                    .mix
                    .iter()
                    .zip(&self.rows[recurrence.first_row..]);
                let sum: IBig = terms.map(|(factor, row)| factor * in_row(row)).sum();
                Ok(sum.unsigned_abs())
            }
            _ => Ok(self.rows.get(length).map_or(UBig::ZERO, |row| in_row(row))),
        }
    }

    fn add_row(&mut self, dfa: &Dfa, meter: &Meter) -> Result<(), Error> {
        let count = |state: State| match self.rows.last() {
            None => UBig::from(dfa.accepts(state)),
            Some(shorter) => {
                let transitions = dfa.transitions(state).iter();
                transitions.map(|it| &shorter[it.target as usize]).sum()
            }
        };
        let row: Vec<UBig> = dfa.states().map(count).collect();
        let bytes: usize = row.iter().map(|count| 32 + count.bit_len() / 8).sum();
        self.bytes += bytes;
        self.rows.push(row);
        if self.rows.len().is_multiple_of(ROWS_BETWEEN_SEARCHES) {
            self.recurrence = Recurrence::of(&self.rows);
        }
        meter.spend(bytes as u64, self.bytes)
    }
}

/// The rule W(k + r) = Σ cⱼW(k + j), over j < r, which holds from k = `first_row` on.
#[derive(Clone, Debug)]
struct Recurrence {
    /// The cⱼ. The first is not zero, so the rule can also run backwards.
    coefficients: Vec<i64>,
    first_row: usize,
    /// W(`length`) is the sum of `mix[j]`·W(`first_row` + j).
    length: usize,
    mix: Vec<IBig>,
}

impl Recurrence {
    fn of(rows: &[Vec<UBig>]) -> Option<Self> {
        // A sum with scattered weights is very likely to need the same recurrence as the whole row.
        let digest = |row: &Vec<UBig>| {
            let terms = row.iter().map(|count| count % PRIME);
            terms.fold(0, |sum, term| {
                (multiply(sum, 0x1234_5678_9abc_def1) + term) % PRIME
            })
        };
        let digests: Vec<u64> = rows.iter().map(digest).collect();
        let signed = |c: u64| c as i64 - if c > PRIME / 2 { PRIME as i64 } else { 0 };
        let coefficients: Vec<i64> = berlekamp_massey(&digests).into_iter().map(signed).collect();

        let next_row = rows.get(coefficients.len())?;
        let holds = next_row.iter().enumerate().all(|(state, count)| {
            let terms = coefficients.iter().zip(rows);
            let sum: IBig = terms.map(|(&c, row)| IBig::from(c) * &row[state]).sum();
            sum == IBig::from(count.clone())
        });
        let first_row = coefficients.iter().position(|&c| c != 0)?;
        holds.then(|| Self::at_first_row(coefficients[first_row..].to_vec(), first_row))
    }

    fn at_first_row(coefficients: Vec<i64>, first_row: usize) -> Self {
        let mut mix = vec![IBig::ZERO; coefficients.len()];
        mix[0] = IBig::ONE;
        Self {
            coefficients,
            first_row,
            length: first_row,
            mix,
        }
    }

    fn move_to(&mut self, length: usize) {
        if length < self.length / 2 {
            *self = Self::at_first_row(self.coefficients.clone(), self.first_row);
        }
        while self.length < length {
            let top = self.mix.pop().unwrap_or_default();
            self.mix.insert(0, IBig::ZERO);
            self.spread(&top);
            self.length += 1;
        }
        while self.length > length {
            let top = &self.mix[0] / self.coefficients[0];
            self.spread(&-&top);
            self.mix.remove(0);
            self.mix.push(top);
            self.length -= 1;
        }
    }

    /// Adds `factor` times the row after those of the mix, by way of the rule.
    fn spread(&mut self, factor: &IBig) {
        for (entry, &c) in self.mix.iter_mut().zip(&self.coefficients) {
            match c {
                0 => {}
                1 => *entry += factor,
                -1 => *entry -= factor,
                _ => *entry += factor * c,
            }
        }
    }
}

/// The shortest list c with s[k + r] = Σ cⱼs[k + j] modulo the prime, where r is its length.
fn berlekamp_massey(sequence: &[u64]) -> Vec<u64> {
    // A polynomial p fits at n if Σ pᵢs[n − i] = 0. Where the current one fails, a multiple of the
    // one from before the last lengthening cancels the discrepancy.
    let mut current = vec![1];
    let mut order = 0;
    let (mut earlier, mut earlier_discrepancy, mut gap) = (vec![1], 1, 1);
    for n in 0..sequence.len() {
        let terms = current.iter().zip(sequence[..=n].iter().rev());
        let discrepancy = terms.fold(0, |sum, (&p, &s)| (sum + multiply(p, s)) % PRIME);
        if discrepancy == 0 {
            gap += 1;
            continue;
        }
        let factor = PRIME - multiply(discrepancy, inverse(earlier_discrepancy));
        let failed = current.clone();
        current.resize(current.len().max(earlier.len() + gap), 0);
        for (p, &q) in current[gap..].iter_mut().zip(&earlier) {
            *p = (*p + multiply(factor, q)) % PRIME;
        }
        gap += 1;
        if 2 * order <= n {
            order = n + 1 - order;
            (earlier, earlier_discrepancy, gap) = (failed, discrepancy, 1);
        }
    }
    current.resize(order + 1, 0);
    let negated = current[1..].iter().map(|&p| (PRIME - p) % PRIME);
    negated.rev().collect()
}

fn multiply(x: u64, y: u64) -> u64 {
    (u128::from(x) * u128::from(y) % u128::from(PRIME)) as u64
}

fn inverse(x: u64) -> u64 {
    let bezout = i128::from(x).extended_gcd(&PRIME.into());
    bezout.x.rem_euclid(PRIME.into()) as u64
}
