//! Looks for a formula for a proved set of cells, and proves that too.
//!
//! A formula is a few *families*, each with a cell for every n from some value on, and a short list
//! of exceptions. A family is a straight line, or has the form a = h⌊nα + γ⌋ + s and b = a + gn + t.
//! Families are fitted to the first few thousand cells, in floating point. Each is then turned into
//! an automaton, exactly, and the formula stands only if their union differs from the set in
//! finitely many cells. A fit alone would not do: some exceptions are too rare for any sample.

use std::collections::{BTreeMap, BTreeSet};

use num_integer::Integer;

use super::beams::pairs;
use super::game::LinearGame;
use super::notation::{sum_of_terms, surd};
use super::search::Search;
use super::theorem::Theorem;
use crate::automaton::{
    AutomaticSet, Budget, Constraint, Dfa, Interval, Meter, Numeration, Relation, Run, Stop,
    difference, intersect_last_pair, project_last_pair, restrict, swap_tracks, union,
    with_enough_zeros,
};
use crate::number::UBig;

/// Families are fitted to the cells with piles up to this.
const SAMPLE_SIZE: i64 = 1 << 15;
const MAX_FAMILIES: usize = 12;
const MAX_EXCEPTIONS: usize = 24;
/// No set with more states is tried. Each exception needs a few, and a family needs a few dozen.
const MAX_STATES: usize = 500;

type Point = (i64, i64);

/// The clauses of a proved formula for the listed cells, if one is found.
pub fn formula(theorem: &Theorem, meter: &Meter) -> Result<Option<Vec<String>>, Stop> {
    let set = theorem.set();
    if set.dfa.state_count() > MAX_STATES {
        return Ok(None);
    }
    let limit = MAX_FAMILIES * SAMPLE_SIZE as usize;
    let board = set.square(&(SAMPLE_SIZE as u64).into(), meter);
    if board.count()? > limit.into() {
        return Ok(None);
    }
    let small = |pile: UBig| i64::try_from(pile).unwrap_or_default();
    let cells = board.members(limit)?.into_iter();
    let mut cells: BTreeSet<Point> = cells.map(|[a, b]| (small(a), small(b))).collect();

    let lines = take_lines(&mut cells);
    let Some(floors) = fit_floors(&cells, &set.numeration) else {
        return Ok(None);
    };
    if lines.len() + floors.len() > MAX_FAMILIES {
        return Ok(None);
    }
    let budget = meter.budget(100_000).with_steps(1e9);
    prove(set, &lines, &floors, budget)
}

/// The clauses for these families and their exceptions, unless there are too many exceptions.
fn prove(
    set: &AutomaticSet,
    lines: &[Line],
    floors: &[Floor],
    budget: Budget,
) -> Result<Option<Vec<String>>, Stop> {
    let numeration = &set.numeration;
    let mut described = Dfa::empty();
    if let Some(first) = floors.first() {
        let pairs = beatty_pairs(first.m, numeration, budget.meter)?;
        for floor in floors {
            let cells = floor.automaton(&pairs, numeration, budget)?;
            described = union(&described, &cells, budget)?;
        }
    }
    let valid = numeration.valid_words(2, budget)?;
    for line in lines {
        let cells = restrict(&valid, &line.constraints(), numeration, budget)?;
        described = union(&described, &cells, budget)?;
    }

    let mut clauses: Vec<String> = floors.iter().map(Floor::describe).collect();
    clauses.extend(lines.iter().map(Line::describe));
    let extra = difference(&set.dfa, &described, budget)?;
    let missing = difference(&described, &set.dfa, budget)?;
    for (opening, exceptions) in [("", extra), ("but not ", missing)] {
        let exceptions = AutomaticSet::new(numeration.clone(), exceptions);
        let Run::AtMost(length) = exceptions.longest_run(|_| true) else {
            return Ok(None);
        };
        let anywhere = [Interval::default(), Interval::default()];
        let region = exceptions.within(&anywhere, length, budget.meter);
        let mut cells = region.members(MAX_EXCEPTIONS + 1)?;
        if cells.len() > MAX_EXCEPTIONS {
            return Ok(None);
        }
        cells.sort();
        let cells: Vec<String> = cells.iter().map(|[a, b]| format!("({a}, {b})")).collect();
        if !cells.is_empty() {
            clauses.push(format!("{opening}{}", cells.join(", ")));
        }
    }
    Ok(Some(clauses))
}

/// The cells `first` + n·`step`, for n ≥ 0.
struct Line {
    first: Point,
    step: Point,
}

/// Removes the cells that lie on evenly spaced lines to the edge of the sample, and returns those.
fn take_lines(cells: &mut BTreeSet<Point>) -> Vec<Line> {
    const MAX_STEP: i64 = 48;
    let sample = cells.clone();
    let is_seed = |&&(a, b): &&Point| (0..2 * MAX_STEP).contains(&(a.max(b) - SAMPLE_SIZE / 4));
    let mut lines = Vec::new();
    for &seed in sample.iter().filter(is_seed) {
        if !cells.contains(&seed) || lines.len() > MAX_FAMILIES {
            continue;
        }
        let walk = |(u, v): Point| (0..).map(move |n| (seed.0 + n * u, seed.1 + n * v));
        let in_sample = |&(a, b): &Point| a.max(b) <= SAMPLE_SIZE;
        let runs_on = |&step: &Point| {
            walk(step)
                .take_while(in_sample)
                .all(|it| sample.contains(&it))
        };
        let Some((u, v)) = pairs(0..=MAX_STEP, 0..=MAX_STEP).skip(1).find(runs_on) else {
            continue;
        };
        let earlier = walk((-u, -v)).take_while(|cell| sample.contains(cell));
        let first = earlier.last().unwrap_or(seed);
        for n in 0..=SAMPLE_SIZE / u.max(v) {
            cells.remove(&(first.0 + n * u, first.1 + n * v));
        }
        lines.push(Line {
            first,
            step: (u, v),
        });
    }
    lines.sort_by_key(|line| line.first);
    lines
}

impl Line {
    fn constraints(&self) -> [Constraint; 3] {
        let ((a, b), (u, v)) = (self.first, self.step);
        [
            Constraint::new([v, -u, 0, 0], Relation::Equal, v * a - u * b),
            Constraint::new([-1, -1, 0, 0], Relation::AtMost, -a - b),
            Constraint::new([1, 1, 0, 0], Relation::Congruent(u + v), a + b),
        ]
    }

    fn describe(&self) -> String {
        let a = sum_of_terms(&[(self.step.0, "n"), (self.first.0, "")]);
        let b = sum_of_terms(&[(self.step.1, "n"), (self.first.1, "")]);
        format!("({a}, {b}) for n ≥ 0")
    }
}

/// The cells with a = h⌊nα + γ⌋ + s and b = a + gn + t, for n ≥ `first`. The numbers α and γ are
/// given as (p, q), which stands for (p + qβ)/`denominator`, where β² = mβ + 1.
struct Floor {
    h: i64,
    s: i64,
    g: i64,
    t: i64,
    alpha: Point,
    gamma: Point,
    denominator: i64,
    m: i64,
    first: i64,
    /// Whether the piles are exchanged, for cells below the diagonal.
    is_mirrored: bool,
}

/// Fits families to all but the first few of the cells, if that can be done.
fn fit_floors(cells: &BTreeSet<Point>, numeration: &Numeration) -> Option<Vec<Floor>> {
    const MAX_PERIOD: i64 = 24;
    let mut floors = Vec::new();
    for is_mirrored in [false, true] {
        let mut by_difference: BTreeMap<i64, Vec<i64>> = BTreeMap::new();
        for &(a, b) in cells {
            let (a, b) = if is_mirrored { (b, a) } else { (a, b) };
            if (SAMPLE_SIZE / 64..SAMPLE_SIZE / 8).contains(&(b - a)) {
                by_difference.entry(b - a).or_default().push(a);
            }
        }
        // A family takes the same rank among the cells of every g-th diagonal.
        let fit_period = |g: i64| {
            let mut families: BTreeMap<(i64, usize), Vec<Point>> = BTreeMap::new();
            for (difference, piles) in &by_difference {
                for (rank, &a) in piles.iter().enumerate() {
                    let family = families.entry((difference % g, rank)).or_default();
                    family.push((difference / g, a));
                }
            }
            let fit = |((t, _), terms): (_, Vec<Point>)| {
                Floor::fit(&terms, (g, t), numeration, is_mirrored)
            };
            families
                .into_iter()
                .map(fit)
                .collect::<Option<Vec<Floor>>>()
        };
        floors.extend((1..=MAX_PERIOD).find_map(fit_period)?);
    }
    Some(floors)
}

impl Floor {
    /// Fits a family to its `terms`, which are pairs (n, a).
    fn fit(
        terms: &[Point],
        (g, t): Point,
        numeration: &Numeration,
        is_mirrored: bool,
    ) -> Option<Self> {
        let &[m, 1] = numeration.recurrence() else {
            return None;
        };
        let (&(first_n, first_a), &(last_n, last_a)) = (terms.first()?, terms.last()?);
        if terms.len() < 100 || last_n - first_n + 1 != terms.len() as i64 {
            return None;
        }
        let h = terms
            .iter()
            .fold(0, |gcd, (_, a)| (a - first_a).gcd(&gcd))
            .max(1);
        let base = numeration.base();
        let real =
            |(p, q): Point, denominator: i64| (p as f64 + q as f64 * base) / denominator as f64;
        let by_size = |most: i64| (0..=most).flat_map(|size| [size, -size]).skip(1);

        // For the right α, all the terms leave γ an interval.
        let slope = ((last_a - first_a) / h) as f64 / (last_n - first_n) as f64;
        let (alpha, denominator, low, high) =
            pairs(1..=24, by_size(6).skip(1)).find_map(|(r, q)| {
                let alpha = ((slope * r as f64 - q as f64 * base).round() as i64, q);
                let offsets = terms
                    .iter()
                    .map(|&(n, a)| (a / h) as f64 - n as f64 * real(alpha, r));
                let low = offsets.clone().fold(f64::MIN, f64::max);
                let high = offsets.fold(f64::MAX, f64::min) + 1.0;
                (low < high).then_some((alpha, r, low, high))
            })?;
        let mut gammas = pairs(1..=12, by_size(24))
            .map(|(scale, q)| {
                let p = (low * (scale * denominator) as f64 - q as f64 * base - 1e-6).ceil();
                (scale, (p as i64, q))
            })
            .filter(|&(scale, gamma)| real(gamma, scale * denominator) < high)
            .collect::<Vec<_>>();
        gammas.sort_by_key(|&(scale, (_, q))| scale * (q.abs() + 1));
        let &(scale, gamma) = gammas.first()?;

        // The whole part of γ moves out of the floor, into s.
        let denominator = scale * denominator;
        let whole = (real(gamma, denominator) + 1e-9).floor() as i64;
        let mut floor = Self {
            h,
            s: first_a % h + h * whole,
            g,
            t,
            alpha: (scale * alpha.0, scale * alpha.1),
            gamma: (gamma.0 - whole * denominator, gamma.1),
            denominator,
            m: m.into(),
            first: 1,
            is_mirrored,
        };
        let starts_well = |&n: &i64| {
            let inner = n as f64 * real(floor.alpha, denominator) + real(floor.gamma, denominator);
            h * (inner - 1e-9).floor() as i64 + floor.s >= 0 && floor.multiple_of_base(n) >= 1
        };
        floor.first = (1..first_n).find(starts_well)?;
        Some(floor)
    }

    /// The number nα + γ holds β or −β, over the denominator, so many times.
    fn multiple_of_base(&self, n: i64) -> i64 {
        self.alpha.1.signum() * (n * self.alpha.1 + self.gamma.1)
    }

    /// The automaton of the family. Two more tracks hold the Beatty pair (A, B) whose index is the
    /// multiple v of the base. That gives ⌊βv⌋ = A + (m − 1)v, and the rest is linear.
    fn automaton(&self, pairs: &Dfa, numeration: &Numeration, budget: Budget) -> Result<Dfa, Stop> {
        let Self { h, s, g, t, m, .. } = *self;
        let sign = self.alpha.1.signum();
        // A form has the weights of a, b, A and B, and a constant. Each is g·h times its quantity.
        let combine = |terms: &[(i64, [i64; 5])]| -> [i64; 5] {
            std::array::from_fn(|index| terms.iter().map(|(c, form)| c * form[index]).sum())
        };
        let one = [0, 0, 0, 0, g * h];
        let (lower, upper) = ([0, 0, g * h, 0, 0], [0, 0, 0, g * h, 0]);
        let n = [-h, h, 0, 0, -h * t];
        let inner_floor = [g, 0, 0, 0, -g * s];
        let v = combine(&[(sign * self.alpha.1, n), (sign * self.gamma.1, one)]);
        // As βv is not whole, ⌊−βv⌋ = −⌊βv⌋ − 1.
        let irrational_part = combine(&[(sign, lower), (sign * (m - 1), v), (sign.min(0), one)]);
        let remainder = combine(&[
            (self.alpha.0, n),
            (self.gamma.0, one),
            (1, irrational_part),
            (-self.denominator, inner_floor),
        ]);
        let compare = |terms: &[(i64, [i64; 5])], relation: Relation| {
            let [weights @ .., constant] = combine(terms);
            Constraint::new(weights, relation, -constant)
        };
        let constraints = [
            Constraint::new([-1, 1, 0, 0], Relation::Congruent(g), t),
            Constraint::new([1, 0, 0, 0], Relation::Congruent(h), s),
            compare(&[(self.first, one), (-1, n)], Relation::AtMost),
            compare(&[(1, upper), (-1, lower), (-m, v)], Relation::Equal),
            compare(&[(-1, remainder)], Relation::AtMost),
            compare(
                &[(1, remainder), (1 - self.denominator, one)],
                Relation::AtMost,
            ),
        ];

        let valid = numeration.valid_words(4, budget)?;
        let with_any_pair = intersect_last_pair(&valid, pairs, numeration, budget)?;
        let witnessed = restrict(&with_any_pair, &constraints, numeration, budget)?;
        let cells = project_last_pair(&witnessed, numeration, 1, budget)?;
        let cells = with_enough_zeros(&cells, budget)?;
        Ok(if self.is_mirrored {
            swap_tracks(&cells, 0, numeration.radix())
        } else {
            cells
        })
    }

    fn describe(&self) -> String {
        let (a, b) = if self.is_mirrored {
            ("b", "a")
        } else {
            ("a", "b")
        };
        let m = self.m;
        let exact = |(p, q): Point| surd(2 * p + q * m, q, m * m + 4, 2 * self.denominator);
        let (floor, gamma) = match self.gamma {
            (0, 0) => ("⌊nα⌋", String::new()),
            gamma => ("⌊nα + γ⌋", format!(" and γ = {}", exact(gamma))),
        };
        let smaller = sum_of_terms(&[(self.h, floor), (self.s, "")]);
        let larger = sum_of_terms(&[(1, a), (self.g, "n"), (self.t, "")]);
        let (first, alpha) = (self.first, exact(self.alpha));
        format!("{a} = {smaller} and {b} = {larger} for n ≥ {first}, where α = {alpha}{gamma}")
    }
}

/// The automaton of the pairs (A, B) with B − A = mv and A + (m − 1)v = ⌊βv⌋, for v ≥ 0. By the
/// theorem of Wythoff and Fraenkel, they are the losing cells of the game with d = m − 1.
fn beatty_pairs(m: i64, numeration: &Numeration, meter: &Meter) -> Result<Dfa, Stop> {
    let at_most = |weights, constant| Constraint::new(weights, Relation::AtMost, constant);
    let game = LinearGame {
        alternatives: vec![
            vec![at_most([1, 0, 0, 0], 0)],
            vec![at_most([0, 1, 0, 0], 0)],
            vec![at_most([1, -1, 0, 0], m - 1), at_most([-1, 1, 0, 0], m - 1)],
        ],
        is_symmetric: true,
        is_misere: false,
        blocked: 0,
    };
    let theorem = Search::new(&game, meter).try_numeration(numeration, 0)?;
    Ok(theorem.set().dfa.clone())
}
