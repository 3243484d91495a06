//! Observes where the losing cells lie, and suggests numerations in which to look for a pattern.
//!
//! The losing cells of most games gather in a few *beams*: narrow bands along rays from the origin.
//! An automaton can follow a beam only if its slope is built from the numeration's base. So each
//! slope is measured, and matched with the simplest algebraic number that fits.
//!
//! All of this is floating point, and none of it is proved. It only steers the guessing.

use super::notation::{fraction, square_free_part, sum_of_terms, surd};
use crate::automaton::Numeration;

/// No more beams than this are reported.
const MAX_BEAMS: usize = 8;
/// The numerations of degree three that a slope is matched against.
const CUBIC_RECURRENCES: [[i32; 3]; 7] = [
    [0, 1, 1],
    [1, 0, 1],
    [1, 1, 1],
    [2, 0, 1],
    [1, 2, 1],
    [2, 1, 1],
    [2, 2, 1],
];

/// The losing cells of a square board. For a symmetric game, only those with a ≤ b.
#[derive(Clone, Debug, Default)]
pub struct Sample {
    pub cells: Vec<(u64, u64)>,
    pub max_pile: u64,
}

impl Sample {
    /// Whether the cells are so many that a larger board would show no beams either.
    pub fn is_crowded(&self) -> bool {
        const MAX_CELLS_PER_ROW: u64 = 20;
        self.cells.len() as u64 > MAX_CELLS_PER_ROW * (self.max_pile + 1)
    }
}

/// The slope b/a of a beam of losing cells. It is observed on a finite board, and not proved.
#[derive(Clone, Debug, PartialEq)]
pub struct Slope {
    value: f64,
    tolerance: f64,
}

impl Slope {
    /// The slope of the line that fits the beam best.
    pub fn value(&self) -> f64 {
        self.value
    }

    /// The simplest algebraic number that is as near as the board can tell, such as `(1 + √5)/2`.
    pub fn simplest_fit(&self) -> Option<String> {
        Algebraic::near(self.value, self.tolerance).map(|number| number.text)
    }

    /// Fits a line to the cells by least squares.
    fn of(cells: &[(f64, f64)], max_pile: f64) -> Self {
        let mean =
            |part: fn(&(f64, f64)) -> f64| cells.iter().map(part).sum::<f64>() / cells.len() as f64;
        let (mean_a, mean_b) = (mean(|cell| cell.0), mean(|cell| cell.1));
        let centred = || cells.iter().map(|(a, b)| (a - mean_a, b - mean_b));
        let value =
            centred().map(|(_, b)| b * b).sum::<f64>() / centred().map(|(a, b)| a * b).sum::<f64>();
        let width = centred()
            .map(|(a, b)| (b - value * a).abs())
            .fold(0.0, f64::max);
        // Errors average out over a long beam. The factors were found by trial.
        let share = if max_pile > 20_000.0 { 0.1 } else { 0.5 };
        let tolerance = value.max(1.0) * (width + 1.0).min(30.0) * share / max_pile;
        Self {
            value,
            tolerance: tolerance.min(1e-3),
        }
    }
}

/// The slopes of the sample's beams, from the least up.
pub fn beams(sample: &Sample) -> Vec<Slope> {
    let size = sample.max_pile as f64;
    // The direction runs from 0 along the a-axis, through 1 on the diagonal, to 2 along the b-axis.
    let direction = |&(a, b): &(f64, f64)| if b < a { b / a } else { 2.0 - a / b };
    let cells = sample.cells.iter().map(|&(a, b)| (a as f64, b as f64));
    let mut cells: Vec<(f64, f64)> = cells.filter(|&(a, b)| a.max(b) > size / 4.0).collect();
    cells.sort_by(|one, other| direction(one).total_cmp(&direction(other)));

    let widest_gap = (8.0 / size).max(0.002);
    let is_beam = |group: &&[(f64, f64)]| {
        let (first, last) = (direction(&group[0]), direction(&group[group.len() - 1]));
        let is_narrow = last - first <= (200.0 / size).max(0.05);
        let is_off_the_axes = first > 0.01 && last < 1.99;
        is_narrow && is_off_the_axes && group.len() as f64 >= size / 100.0 + 2.0
    };
    let groups = cells.chunk_by(|one, next| direction(next) - direction(one) < widest_gap);
    let slopes = groups.filter(is_beam).map(|group| Slope::of(group, size));
    slopes
        .filter(|slope| slope.value.is_normal())
        .take(MAX_BEAMS)
        .collect()
}

/// The recurrences of the numerations that are worth trying, the likeliest first.
pub fn recurrences(slopes: &[Slope]) -> Vec<Vec<i32>> {
    let mut suggested = Vec::new();
    let mut all_are_fractions = true;
    for slope in slopes.iter().rev() {
        // The same beam, seen from the side on which it is steep.
        let steepening = slope.value.powi(-2).max(1.0);
        let number = Algebraic::near(slope.value * steepening, slope.tolerance * steepening);
        all_are_fractions &= number.as_ref().is_some_and(|number| number.size == 0);
        for recurrence in number.into_iter().flat_map(|number| number.recurrences) {
            if !suggested.contains(&recurrence) {
                suggested.push(recurrence);
            }
        }
    }
    suggested.truncate(3);
    if all_are_fractions {
        suggested.push(vec![2]);
    }
    if all_are_fractions || suggested.is_empty() {
        suggested.push(vec![1, 1]);
    }
    suggested
}

/// An algebraic number that is near a slope.
struct Algebraic {
    /// How large its coefficients are. The size of a fraction is 0.
    size: i64,
    text: String,
    /// Recurrences whose base generates the same field as this number.
    recurrences: Vec<Vec<i32>>,
}

impl Algebraic {
    /// The simplest number within `tolerance` of `x`.
    fn near(x: f64, tolerance: f64) -> Option<Self> {
        let irrational = || {
            let quadratic = Self::quadratic_near(x, tolerance);
            let all = quadratic.into_iter().chain(Self::cubics_near(x, tolerance));
            all.min_by_key(|number| number.size)
        };
        Self::fraction_near(x, tolerance).or_else(irrational)
    }

    fn fraction_near(x: f64, tolerance: f64) -> Option<Self> {
        (1..=12).find_map(|denominator| {
            let scale = denominator as f64;
            let numerator = whole_near(x * scale, tolerance * scale)?;
            Some(Self {
                size: 0,
                text: fraction(&[(numerator, "")], denominator),
                recurrences: Vec::new(),
            })
        })
    }

    /// The simplest irrational root of px² + qx = c.
    fn quadratic_near(x: f64, tolerance: f64) -> Option<Self> {
        let derivative = |p: i64, q: i64| 2.0 * p as f64 * x + q as f64;
        let fits = pairs(1..=24, -40..=40).filter_map(|(p, q)| {
            let value = (p as f64 * x + q as f64) * x;
            let c = whole_near(value, tolerance * derivative(p, q).abs())?;
            let size = p * (p + q.abs() + c.abs());
            (square_free_part(q * q + 4 * p * c) > 1).then_some((size, p, q, c))
        });
        let (size, p, q, c) = fits.min()?;
        let discriminant = q * q + 4 * p * c;

        // The recurrence m,s has a Pisot base when 2 − m ≤ s ≤ m.
        let radicand = square_free_part(discriminant);
        let pisot = (1..=24).flat_map(|m| (2 - m..=m).rev().map(move |s| (m, s)));
        let same_field = pisot.filter(|(m, s)| square_free_part(m * m + 4 * s) == radicand);
        let own = same_field.clone().filter(|&pair| p == 1 && pair == (-q, c));
        let unit = same_field.clone().filter(|(_, s)| s.abs() == 1).take(1);
        // Fibonacci digits serve every slope with √5 in it.
        let others = same_field.filter(|&(m, s)| s.abs() > 1 && m <= 8 && radicand != 5);
        let all = own.chain(unit).chain(others.take(2));
        Some(Self {
            size,
            text: surd(-q, derivative(p, q).signum() as i64, discriminant, 2 * p),
            recurrences: all.map(|(m, s)| vec![m as i32, s as i32]).collect(),
        })
    }

    /// The numbers (t₀ + t₁β + t₂β²)/denominator, where β is the base of a cubic recurrence.
    fn cubics_near(x: f64, tolerance: f64) -> Vec<Self> {
        let mut fits = Vec::new();
        for recurrence in CUBIC_RECURRENCES {
            let base = Numeration::new(&recurrence).base();
            let [c1, c2, c3] = recurrence.map(i64::from);
            let cube = sum_of_terms(&[(c1, "β²"), (c2, "β"), (c3, "")]);
            for denominator in 1..=4 {
                let scale = denominator as f64;
                for (t1, t2) in pairs(-4..=4, -4..=4) {
                    let rest = scale * x - (t1 as f64 + t2 as f64 * base) * base;
                    if let Some(t0) = whole_near(rest, tolerance * scale) {
                        let number = fraction(&[(t2, "β²"), (t1, "β"), (t0, "")], denominator);
                        fits.push(Self {
                            size: 8 * denominator * (t1.abs() + t2.abs() + 1).pow(2),
                            text: format!("{number}, where β³ = {cube}"),
                            recurrences: vec![recurrence.to_vec()],
                        });
                    }
                }
            }
        }
        fits
    }
}

fn whole_near(x: f64, tolerance: f64) -> Option<i64> {
    ((x - x.round()).abs() < tolerance).then(|| x.round() as i64)
}

pub fn pairs(
    firsts: impl Iterator<Item = i64>,
    seconds: impl Iterator<Item = i64> + Clone,
) -> impl Iterator<Item = (i64, i64)> {
    firsts.flat_map(move |first| seconds.clone().map(move |second| (first, second)))
}
