//! Turns the regions of a condition into leaps and rays.
//!
//! A region is *thin* if its whole-number points lie on a few parallel lines. Such lines run along
//! one of its edges, so each edge is tried. Where the region holds only a segment of a line, each
//! legal point is a leap. Where it holds an endless part, the legal points repeat with a period
//! that the condition's remainders give, and each legal point of the first period starts a ray.

use std::ops::RangeInclusive;

use num_integer::Integer;

use super::{Amounts, MAX_RAYS, Ray};
use crate::automaton::Relation;
use crate::expression::Operation;
use crate::rules::condition::{Condition, Number};
use crate::rules::linear::{Region, Rewritten, regions, weights_of_amounts};

/// The lines and points to look at, before a condition is left to the slower solvers.
const BUDGET: i128 = 200_000;
/// Finding the lines of a region takes the cube of this many steps.
const MAX_EDGES: usize = 32;
const MAX_AMOUNT: i128 = 1 << 31;
/// Stands for infinity. No finite bound comes near it.
const ENDLESS: i128 = 1 << 125;

pub struct Tracer {
    budget: i128,
    /// Whether rays may have guards. A condition on amounts alone is better tabulated.
    may_guard: bool,
}

/// The leaps and rays of one region, which are legal where the guard holds.
pub struct Traced {
    pub rays: Vec<Ray>,
    pub guard: Option<Condition>,
}

/// The weights of x and y, and a constant. Their sum is not negative inside the region.
type Edge = [i64; 3];

/// Parallel lines: every move is u·`across` + v·`along` for one pair of integers u and v.
#[derive(Clone, Copy)]
struct Frame {
    along: [i128; 2],
    across: [i128; 2],
}

/// `u`·u + `v`·v + `constant`.
#[derive(Clone, Copy)]
struct Bound {
    u: i128,
    v: i128,
    constant: i128,
}

impl Tracer {
    pub fn new(may_guard: bool) -> Self {
        Self {
            budget: BUDGET,
            may_guard,
        }
    }

    /// The moves of a condition as written, unless they are not a few leaps and rays.
    pub fn rays(&mut self, condition: &Condition) -> Option<Vec<Traced>> {
        let mut traced = Vec::new();
        let mut count = 0;
        for mut region in regions(condition, true, Rewritten::BoundsOnAmounts).ok()? {
            let guard = self.may_guard.then(|| take_guard(&mut region)).flatten();
            // A leap must meet the whole condition, or what is left of it without the guard.
            let unguarded = self.may_guard.then(|| conjunction(&region.others));
            let condition = unguarded.as_ref().unwrap_or(condition);
            let edges = edges(&region)?;
            let frames = edges.iter().filter_map(Frame::parallel_to);
            let covers = frames.map(|frame| (frame, frame.lines(&edges)));
            let (frame, lines) = covers.min_by_key(|(_, lines)| length(lines))?;
            self.spend(length(&lines))?;
            let mut rays = Vec::new();
            for u in lines {
                self.trace(condition, &region, frame, u, &mut rays)?;
            }
            count += rays.len();
            if count > MAX_RAYS {
                return None;
            }
            traced.push(Traced { rays, guard });
        }
        Some(traced)
    }

    /// Adds the leaps and rays of line `u` of a region.
    fn trace(
        &mut self,
        condition: &Condition,
        region: &Region<'_>,
        frame: Frame,
        u: i128,
        rays: &mut Vec<Ray>,
    ) -> Option<()> {
        if u.abs() >= MAX_AMOUNT * MAX_AMOUNT {
            return None;
        }
        let bounds = edges(region)?.into_iter().map(|edge| frame.express(edge));
        let mut points = solutions(bounds.map(|it| (it.v, it.u * u + it.constant)));
        let mut step = Amounts::NOTHING;
        if *points.end() == ENDLESS && !points.is_empty() {
            let period = frame.period(region)?;
            step = frame.amounts(0, period)?;
            points = *points.start()..=points.start() + period - 1;
        }
        self.spend(length(&points))?;
        for v in points {
            let mut first = frame.amounts(u, v)?;
            let variables = [first.x as i64, first.y as i64, 0, 0];
            let holds = if step == Amounts::NOTHING {
                condition.holds(&variables).ok()?
            } else {
                // Only this region's own comparisons are known to repeat.
                let mut others = region.others.iter();
                others.all(|(other, truth)| other.holds(&variables).is_ok_and(|it| it == *truth))
            };
            if first == Amounts::NOTHING {
                first = step;
            }
            if holds && first != Amounts::NOTHING {
                rays.push(Ray { first, step });
            }
        }
        (rays.len() <= MAX_RAYS).then_some(())
    }

    fn spend(&mut self, amount: i128) -> Option<()> {
        (amount <= self.budget).then(|| self.budget -= amount)
    }
}

impl Frame {
    /// `None` unless the edge runs off to large piles.
    fn parallel_to(&[x, y, _]: &Edge) -> Option<Self> {
        if x * y > 0 || (x, y) == (0, 0) {
            return None;
        }
        let [p, q] = [y, x].map(|weight| i128::from(weight.abs() / x.gcd(&y)));
        let unit = q.extended_gcd(&p);
        Some(Self {
            along: [p, q],
            across: [unit.x, -unit.y],
        })
    }

    fn express(self, edge: Edge) -> Bound {
        let [x, y, constant] = edge.map(i128::from);
        let slope = |direction: [i128; 2]| x * direction[0] + y * direction[1];
        Bound {
            u: slope(self.across),
            v: slope(self.along),
            constant,
        }
    }

    /// The values of u that the region meets, by Fourier-Motzkin elimination of v.
    fn lines(self, edges: &[Edge]) -> RangeInclusive<i128> {
        let bounds: Vec<Bound> = edges.iter().map(|&edge| self.express(edge)).collect();
        let with_sign = |sign| bounds.iter().filter(move |it| it.v.signum() == sign);
        let parallel = with_sign(0).map(|it| (it.u, it.constant));
        let crossed = with_sign(1).flat_map(|lower| {
            with_sign(-1).map(move |upper| {
                let slope = lower.v * upper.u - upper.v * lower.u;
                (slope, lower.v * upper.constant - upper.v * lower.constant)
            })
        });
        solutions(parallel.chain(crossed))
    }

    /// The period in v of the comparisons that are not linear, if they only compare remainders.
    fn period(self, region: &Region<'_>) -> Option<i128> {
        let mut period = 1;
        for (other, _) in &region.others {
            for ([x, y], modulus) in remainders(other)? {
                let slope = self.express([x, y, 0]).v;
                period = period.lcm(&(modulus / modulus.gcd(&slope)));
                if period > BUDGET {
                    return None;
                }
            }
        }
        Some(period)
    }

    fn amounts(self, u: i128, v: i128) -> Option<Amounts> {
        let amount = |axis: usize| {
            let amount = v
                .checked_mul(self.along[axis])?
                .checked_add(u * self.across[axis])?;
            (0..MAX_AMOUNT).contains(&amount).then_some(amount as u64)
        };
        Some(Amounts {
            x: amount(0)?,
            y: amount(1)?,
        })
    }
}

/// The edges of a region, with the two axes, unless they are too many.
fn edges(region: &Region<'_>) -> Option<Vec<Edge>> {
    let mut edges = Vec::new();
    for constraint in &region.constraints {
        let [x, y, ..] = constraint.weights;
        edges.push([-x, -y, constraint.constant]);
        if constraint.relation == Relation::Equal {
            edges.push([x, y, -constraint.constant]);
        }
    }
    (edges.len() <= MAX_EDGES).then(|| [&edges[..], &[[1, 0, 0], [0, 1, 0]]].concat())
}

/// The weights and moduli of a comparison, if each side is a constant or a remainder by one.
fn remainders(comparison: &Condition) -> Option<Vec<([i64; 2], i128)>> {
    let Condition::Compare(_, sides) = comparison else {
        return None;
    };
    let mut found = Vec::new();
    for side in sides.iter().filter(|side| side.constant().is_none()) {
        let Number::Apply(Operation::Remainder, parts) = side else {
            return None;
        };
        let modulus = parts[1].constant().filter(|&modulus| modulus != 0)?;
        found.push((weights_of_amounts(&parts[0])?, modulus.into()));
    }
    Some(found)
}

/// Takes the comparisons that do not repeat along a line out of a region, and joins them.
fn take_guard(region: &mut Region<'_>) -> Option<Condition> {
    let others = std::mem::take(&mut region.others).into_iter();
    let (periodic, guard): (Vec<_>, _) = others.partition(|(other, _)| remainders(other).is_some());
    region.others = periodic;
    (!guard.is_empty()).then(|| conjunction(&guard))
}

/// The condition that each of these comparisons has the truth beside it.
fn conjunction(comparisons: &[(&Condition, bool)]) -> Condition {
    let part = |&(comparison, truth): &(&Condition, bool)| match truth {
        true => comparison.clone(),
        false => Condition::Not(Box::new(comparison.clone())),
    };
    Condition::All(comparisons.iter().map(part).collect())
}

/// The integers t for which no slope·t + constant is negative.
fn solutions(bounds: impl Iterator<Item = (i128, i128)>) -> RangeInclusive<i128> {
    let mut low = -ENDLESS;
    let mut high = ENDLESS;
    for (slope, constant) in bounds {
        match slope {
            1.. => low = low.max(-constant.div_euclid(slope)),
            ..0 => high = high.min(constant.div_euclid(-slope)),
            0 if constant < 0 => high = -ENDLESS - 1,
            0 => {}
        }
    }
    low..=high
}

fn length(range: &RangeInclusive<i128>) -> i128 {
    (range.end() - range.start() + 1).max(0)
}
