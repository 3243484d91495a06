//! Automata for linear conditions, such as a + 2b ≤ 7 or "a − b leaves 1 when divided by 3".
//!
//! A condition compares a weighted sum of the tracks with a constant. A letter matters only through
//! the same weighted sum of its digits, so the automaton reads those sums. Its state is the worth of
//! the prefix so far. Once the worth is so far from the constant that no valid digits can make up
//! the gap, the answer is settled, and in a Pisot numeration only finitely many worths are not.

use num_integer::Integer;

use super::budget::{Budget, Stop};
use super::dfa::{Dfa, Letter};
use super::numeration::{Numeration, Worth};
use super::operations::intersect;
use crate::number::IBig;

/// These bounds keep every worth far inside 32 bits. A constant c costs about c states, so no
/// useful automaton lies past them.
const MAX_TOTAL_WEIGHT: i64 = 2_000;
const MAX_CONSTANT: i64 = 1_000_000;

/// How the weighted sum compares with the constant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Relation {
    Equal,
    /// They leave the same remainder when divided by this number.
    Congruent(i64),
    AtMost,
}

/// A linear condition on up to four numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Constraint {
    pub relation: Relation,
    pub weights: [i64; 4],
    pub constant: i64,
}

impl Constraint {
    pub fn new(weights: [i64; 4], relation: Relation, constant: i64) -> Self {
        Self {
            relation,
            weights,
            constant,
        }
    }

    /// Whether it holds where the weighted sum is `sum`.
    pub fn holds_at(&self, sum: &IBig) -> bool {
        let excess = sum - self.constant;
        match self.relation {
            Relation::Equal => excess.is_zero(),
            Relation::Congruent(modulus) => (excess % IBig::from(modulus)).is_zero(),
            Relation::AtMost => excess <= IBig::ZERO,
        }
    }

    /// The same condition with smaller numbers, where the weights have a common factor.
    fn reduced(self) -> Self {
        let factor = self.weights.iter().fold(0, |gcd, weight| weight.gcd(&gcd));
        let can_divide = match self.relation {
            _ if factor == 0 => false,
            Relation::Equal => self.constant % factor == 0,
            Relation::Congruent(_) => false,
            Relation::AtMost => true,
        };
        if !can_divide {
            return self;
        }
        let weights = self.weights.map(|weight| weight / factor);
        Self::new(weights, self.relation, self.constant.div_euclid(factor))
    }

    /// The total size of the negative weights, and that of the positive ones.
    fn total_weights(&self) -> (i64, i64) {
        let negative = self.weights.iter().map(|&weight| (-weight).max(0));
        let positive = self.weights.iter().map(|&weight| weight.max(0));
        (negative.sum(), positive.sum())
    }
}

/// The outputs of `dfa`, on the words that meet all the constraints. It must accept only valid words.
pub fn restrict(
    dfa: &Dfa,
    constraints: &[Constraint],
    numeration: &Numeration,
    budget: Budget,
) -> Result<Dfa, Stop> {
    // Equations come first: they leave few words, which keeps the later products small.
    let mut constraints = constraints.to_vec();
    constraints.sort_by_key(|constraint| constraint.relation);
    let mut restricted = dfa.clone();
    for constraint in constraints {
        if restricted.is_empty() {
            break;
        }
        restricted = restrict_by_one(&restricted, constraint.reduced(), numeration, budget)?;
    }
    Ok(restricted)
}

fn restrict_by_one(
    dfa: &Dfa,
    constraint: Constraint,
    numeration: &Numeration,
    budget: Budget,
) -> Result<Dfa, Stop> {
    let (negative, positive) = constraint.total_weights();
    let modulus = match constraint.relation {
        Relation::Congruent(modulus) => modulus,
        Relation::Equal | Relation::AtMost => 0,
    };
    let largest_constant = constraint.constant.abs().max(modulus);
    if negative + positive > MAX_TOTAL_WEIGHT || largest_constant > MAX_CONSTANT {
        return Err(Stop::OverBudget);
    }
    let top_digit = i64::from(numeration.radix() - 1);
    let sums = -negative * top_digit..=positive * top_digit;
    let reader = sum_reader(constraint, sums.clone(), numeration, budget)?;

    let index_of_sum = |letter: Letter| {
        let terms = numeration.digits_of_letter(letter).zip(constraint.weights);
        let sum: i64 = terms.map(|(digit, weight)| i64::from(digit) * weight).sum();
        (sum - sums.start()) as u32
    };
    let indexes: Vec<u32> = (0..numeration.letters(4)).map(index_of_sum).collect();
    intersect(dfa, &reader, |letter| indexes[letter as usize], budget)
}

/// The automaton of a constraint, whose letter i stands for the i-th of the `sums` of digits. It is
/// right only on valid words.
fn sum_reader(
    constraint: Constraint,
    sums: std::ops::RangeInclusive<i64>,
    numeration: &Numeration,
    budget: Budget,
) -> Result<Dfa, Stop> {
    /// The key of the state in which the constraint holds, whatever follows.
    const SETTLED: &[u32] = &[];
    let (negative, positive) = constraint.total_weights();
    let constant = constraint.constant;
    let stays_above = |worth: Worth| numeration.stays_at_least(worth, negative, constant + 1);
    let stays_at_most = |worth: Worth, bound: i64| {
        numeration.stays_at_least(worth.map(|entry| -entry), positive, -bound)
    };

    Dfa::explore(&[0, 0, 0], budget, |key, explorer| {
        let letters = (0..).zip(sums.clone());
        if key == SETTLED {
            letters.for_each(|(letter, _)| explorer.add(letter, SETTLED));
            return 1;
        }
        let worth: Worth = std::array::from_fn(|index| key[index].cast_signed());
        for (letter, sum) in letters {
            let mut next = numeration.append(worth, sum as i32);
            match constraint.relation {
                Relation::Congruent(modulus) => next = next.map(|it| it.rem_euclid(modulus as i32)),
                _ if stays_above(next) => continue,
                Relation::Equal if stays_at_most(next, constant - 1) => continue,
                Relation::AtMost if stays_at_most(next, constant) => {
                    explorer.add(letter, SETTLED);
                    continue;
                }
                Relation::Equal | Relation::AtMost => {}
            }
            explorer.add(letter, &next.map(i32::cast_unsigned));
        }
        constraint
            .holds_at(&numeration.evaluate(worth, 0).into())
            .into()
    })
}
