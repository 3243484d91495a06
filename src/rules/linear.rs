//! Rewrites a condition as a union of *regions*, each of which is where some linear constraints hold.
//!
//! The prover takes these constraints as they are, and `rays` looks for the regions that are thin.
//!
//! `abs`, `min`, `max`, and division by a constant are linear by *cases*: abs(e) is e where e ≥ 0,
//! and −e elsewhere. The cases of a number never overlap and leave nothing out, so a comparison is
//! negated by negating it in each case. Products of variables and `gcd` are out of reach.

use num_integer::Integer;

use super::Rules;
use super::condition::{Condition, Number};
use crate::automaton::{Constraint, Relation};
use crate::expression::{Comparison, Operation};
use crate::proof::{GiveUp, LinearGame, MAX_BLOCKED};

const MAX_CASES: usize = 256;
/// Coefficients up to this cannot overflow on any pile that a search reaches.
const MAX_COEFFICIENT: i64 = 1 << 30;

/// Constraints on x, y, a and b that must all hold.
type Alternative = Vec<Constraint>;

#[derive(Clone, Default)]
pub struct Region<'a> {
    pub constraints: Alternative,
    /// The comparisons that were left as they are, each with the truth that it must have.
    pub others: Vec<(&'a Condition, bool)>,
}

/// Which comparisons become constraints.
#[derive(Clone, Copy, PartialEq)]
pub enum Rewritten {
    /// All of them, or else the rewriting fails.
    All,
    /// Those that bound convex parts of the (x, y) plane.
    BoundsOnAmounts,
}

impl Rules {
    /// The same game in linear terms, or the reason why it has none.
    pub(super) fn linear_game(&self, is_misere: bool) -> Result<LinearGame, GiveUp> {
        if self.blocked > MAX_BLOCKED {
            return Err(GiveUp(format!(
                "at most {MAX_BLOCKED} blocked options can be counted"
            )));
        }
        let regions = regions(&self.condition, true, Rewritten::All)?.into_iter();
        let mut alternatives: Vec<_> = regions.map(|region| region.constraints).collect();
        if self.is_symmetric {
            let mirror = |constraint: &Constraint| {
                let [x, y, a, b] = constraint.weights;
                Constraint::new([y, x, b, a], constraint.relation, constraint.constant)
            };
            let mirrored = |it: Alternative| [it.iter().map(mirror).collect(), it];
            alternatives = alternatives.into_iter().flat_map(mirrored).collect();
        }
        Ok(LinearGame {
            alternatives,
            is_symmetric: self.is_symmetric,
            is_misere,
            blocked: self.blocked as u8,
        })
    }
}

/// The regions in which `condition` comes to `truth`.
pub fn regions(
    condition: &Condition,
    truth: bool,
    rewritten: Rewritten,
) -> Result<Vec<Region<'_>>, GiveUp> {
    let (parts, needs_all) = match condition {
        Condition::Compare(Comparison(accepted), [left, right]) => {
            let alternatives = compare(accepted.map(|holds| holds == truth), left, right);
            let are_bounds = |all: &Vec<Alternative>| all.iter().flatten().all(is_bound_on_amounts);
            if rewritten == Rewritten::BoundsOnAmounts
                && !alternatives.as_ref().is_ok_and(are_bounds)
            {
                let (constraints, others) = (Vec::new(), vec![(condition, truth)]);
                return Ok(vec![Region {
                    constraints,
                    others,
                }]);
            }
            let region = |constraints| Region {
                constraints,
                others: Vec::new(),
            };
            return Ok(alternatives?.into_iter().map(region).collect());
        }
        Condition::Not(inner) => return regions(inner, !truth, rewritten),
        Condition::All(parts) => (parts, truth),
        Condition::Any(parts) => (parts, !truth),
    };
    let mut found = vec![Region::default(); usize::from(needs_all)];
    for part in parts {
        let more = regions(part, truth, rewritten)?;
        if needs_all {
            check_cases(found.len() * more.len())?;
            let pairs = found
                .iter()
                .flat_map(|one| more.iter().map(move |other| (one, other)));
            let both = pairs.map(|(one, other)| Region {
                constraints: [&one.constraints[..], &other.constraints].concat(),
                others: [&one.others[..], &other.others].concat(),
            });
            found = both.collect();
        } else {
            found.extend(more);
            check_cases(found.len())?;
        }
    }
    Ok(found)
}

fn is_bound_on_amounts(constraint: &Constraint) -> bool {
    constraint.weights[2..] == [0, 0] && !matches!(constraint.relation, Relation::Congruent(_))
}

/// The weights of x and y in a number that is a sum of their multiples and a constant.
pub fn weights_of_amounts(number: &Number) -> Option<[i64; 2]> {
    match &cases(number).ok()?[..] {
        [only] if only.within.is_empty() && only.value.terms[2..4] == [0, 0] => {
            Some([only.value.terms[0], only.value.terms[1]])
        }
        _ => None,
    }
}

/// `accepted` says whether the comparison holds where the left side is less, equal and greater.
fn compare(accepted: [bool; 3], left: &Number, right: &Number) -> Result<Vec<Alternative>, GiveUp> {
    let mut alternatives = Vec::new();
    for Case { within, value } in apply(Operation::Subtract, left, right)? {
        let negated = value.times(-1)?;
        let tests = match accepted {
            [false, true, false] => vec![value.is(Relation::Equal, 0)],
            [less, equal, greater] => {
                let bound = if equal { 0 } else { -1 };
                let sides = [(less, value), (greater, negated)].into_iter();
                let sides = sides.filter(|(is_accepted, _)| *is_accepted);
                sides
                    .map(|(_, side)| side.is(Relation::AtMost, bound))
                    .collect()
            }
        };
        for test in tests {
            if value.as_constant().is_none() {
                alternatives.push([&within[..], &[test]].concat());
            } else if test.holds_at(&0.into()) {
                alternatives.push(within.clone());
            }
        }
    }
    Ok(alternatives)
}

/// The value of a number, wherever some constraints hold.
struct Case {
    within: Alternative,
    value: Affine,
}

impl Case {
    fn new(within: &[Constraint], value: Affine) -> Self {
        Self {
            within: within.to_vec(),
            value,
        }
    }
}

fn cases(number: &Number) -> Result<Vec<Case>, GiveUp> {
    if let Some(constant) = number.constant() {
        return Ok(vec![Case::new(&[], Affine::constant(constant)?)]);
    }
    match number {
        Number::Constant(constant) => Ok(vec![Case::new(&[], Affine::constant(*constant)?)]),
        Number::Variable(index) => {
            let mut variable = Affine::constant(0)?;
            variable.terms[*index] = 1;
            Ok(vec![Case::new(&[], variable)])
        }
        Number::Abs(inner) => split(cases(inner)?, |value| {
            apply_to(Operation::Max, value, value.times(-1)?)
        }),
        Number::Apply(operation, sides) => apply(*operation, &sides[0], &sides[1]),
    }
}

fn apply(operation: Operation, left: &Number, right: &Number) -> Result<Vec<Case>, GiveUp> {
    let rights = cases(right)?;
    split(cases(left)?, |left| {
        let rights = rights
            .iter()
            .map(|case| Case::new(&case.within, case.value));
        split(rights.collect(), |right| apply_to(operation, left, right))
    })
}

/// Splits each case further, by a function of its value.
fn split(
    cases: Vec<Case>,
    function: impl Fn(Affine) -> Result<Vec<Case>, GiveUp>,
) -> Result<Vec<Case>, GiveUp> {
    let mut finer = Vec::new();
    for outer in cases {
        for inner in function(outer.value)? {
            finer.push(Case::new(
                &[&outer.within[..], &inner.within].concat(),
                inner.value,
            ));
        }
        check_cases(finer.len())?;
    }
    Ok(finer)
}

fn apply_to(operation: Operation, left: Affine, right: Affine) -> Result<Vec<Case>, GiveUp> {
    let always = |value: Affine| Ok(vec![Case::new(&[], value)]);
    let not_linear = |what: &str| Err(GiveUp(format!("the condition is not linear: it {what}")));
    match (operation, left.as_constant(), right.as_constant()) {
        (Operation::Add, ..) => always(left.plus(right)?),
        (Operation::Subtract, ..) => always(left.plus(right.times(-1)?)?),
        (Operation::Multiply, Some(factor), _) => always(right.times(factor)?),
        (Operation::Multiply, _, Some(factor)) => always(left.times(factor)?),
        (Operation::Multiply, ..) => not_linear("multiplies two variables"),
        (Operation::Min | Operation::Max, ..) => {
            let excess = left.plus(right.times(-1)?)?;
            let (if_at_most, if_more) = match operation {
                Operation::Min => (left, right),
                _ => (right, left),
            };
            Ok(vec![
                Case::new(&[excess.is(Relation::AtMost, 0)], if_at_most),
                Case::new(&[excess.times(-1)?.is(Relation::AtMost, -1)], if_more),
            ])
        }
        (Operation::Divide | Operation::Remainder, _, Some(0)) => not_linear("may divide by zero"),
        (Operation::Divide | Operation::Remainder, _, Some(divisor)) => {
            divide(operation, left, divisor)
        }
        (Operation::Divide | Operation::Remainder, ..) => not_linear("divides by a variable"),
        (Operation::Power, _, Some(1)) => always(left),
        (Operation::Power, ..) => not_linear("has a variable in a power"),
        (Operation::Gcd, ..) => not_linear("has a variable in a gcd"),
    }
}

/// There is a case for each remainder, which has the sign of the divisor.
fn divide(operation: Operation, dividend: Affine, divisor: i64) -> Result<Vec<Case>, GiveUp> {
    check_cases(divisor.unsigned_abs() as usize)?;
    let case = |size: i64| {
        let remainder = Affine::constant(size * divisor.signum())?;
        let multiple = dividend.plus(remainder.times(-1)?)?;
        let quotient = Affine::new(
            multiple.times(divisor.signum())?.terms,
            multiple.denominator * divisor.abs(),
        )?;
        let is_whole = multiple.is(Relation::Congruent(quotient.denominator), 0);
        let value = if operation == Operation::Divide {
            quotient
        } else {
            remainder
        };
        Ok(Case::new(&[is_whole], value))
    };
    (0..divisor.abs()).map(case).collect()
}

fn check_cases(count: usize) -> Result<(), GiveUp> {
    if count > MAX_CASES {
        return Err(GiveUp(format!(
            "the condition splits into more than {MAX_CASES} cases"
        )));
    }
    Ok(())
}

/// A weighted sum of x, y, a, b and 1, over a positive denominator. Within its case it is whole.
#[derive(Clone, Copy)]
struct Affine {
    terms: [i64; 5],
    denominator: i64,
}

impl Affine {
    fn new(terms: [i64; 5], denominator: i64) -> Result<Self, GiveUp> {
        let allowed = -MAX_COEFFICIENT..=MAX_COEFFICIENT;
        if !terms
            .iter()
            .chain([&denominator])
            .all(|it| allowed.contains(it))
        {
            return Err(GiveUp("a number in the condition is too large".into()));
        }
        Ok(Self { terms, denominator })
    }

    fn constant(value: i64) -> Result<Self, GiveUp> {
        Self::new([0, 0, 0, 0, value], 1)
    }

    fn as_constant(&self) -> Option<i64> {
        let [0, 0, 0, 0, constant] = self.terms else {
            return None;
        };
        Some(constant / self.denominator)
    }

    fn times(self, factor: i64) -> Result<Self, GiveUp> {
        Self::new(self.terms.map(|term| term * factor), self.denominator)
    }

    fn plus(self, other: Self) -> Result<Self, GiveUp> {
        let denominator = self.denominator.lcm(&other.denominator);
        let term = |of: Self, index: usize| of.terms[index] * (denominator / of.denominator);
        Self::new(
            std::array::from_fn(|it| term(self, it) + term(other, it)),
            denominator,
        )
    }

    /// Compares the numerator with a constant. Comparing with 0 or −1 tells the value's sign.
    fn is(self, relation: Relation, constant: i64) -> Constraint {
        let [weights @ .., own_constant] = self.terms;
        Constraint::new(weights, relation, constant - own_constant)
    }
}
