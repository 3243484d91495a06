//! Draws the chart of what the slopes of the losing cells leave unexplained.
//!
//! A *beam* is a narrow band of losing cells along a ray from the origin. A cell's *deviation* is how
//! far its larger pile lies above the nearest such ray. Deviations that stay bounded hint at a formula.

use std::collections::BTreeSet;

use super::board::{Board, LEFT, RIGHT, SIDE, TOP, draw_left_axis};
use super::canvas::{Colour, INK};
use super::labels::{Key, legend, ticks, titled};
use super::picture::Picture;
use crate::error::Error;
use crate::explain::{Language, say};
use crate::number::Natural;
use crate::proof::{Sample, beams};
use crate::rules::{Solver, Variant};
use crate::work::{Cost, WorkOptions};

/// Okabe and Ito's palette, for one beam each.
const COLOURS: [Colour; 8] = [
    [0, 114, 178],
    [230, 159, 0],
    [0, 158, 115],
    [213, 94, 0],
    [204, 121, 167],
    [86, 180, 233],
    [240, 228, 66],
    [0, 0, 0],
];
/// The dots are rounded to the cells of this board.
const DOTS: Board = Board { size: 400 };
/// Slopes are observed on a board with at least this many cells a side.
const LEAST_SAMPLE: u64 = 1000;

/// The deviation of each losing cell with both piles below `size`, against its smaller pile.
///
/// The deviation is the larger pile less the slope of the cell's beam times the smaller pile. Where
/// no theorem gives the slopes, they are fitted to the cells, and the chart says so.
///
/// # Errors
/// Those of a [`Solver`], and [`Domain`](crate::ErrorKind::Domain) if `size` is 0 or there is no clear beam.
pub fn deviations(
    variant: &Variant,
    size: u64,
    language: Language,
    options: &WorkOptions,
) -> Result<Picture, Error> {
    let mut slopes = variant.proved_slopes();
    slopes.retain(|slope| slope.is_finite());
    let are_observed = slopes.is_empty();
    let least_size = if are_observed { LEAST_SAMPLE } else { 0 };
    let mut sample = losing_cells(variant, Board::new(size)?.size.max(least_size) - 1, options)?;
    if are_observed {
        slopes.extend(beams(&sample).iter().map(|slope| slope.value()));
    }
    if slopes.is_empty() {
        let message = "the losing cells form no clear beam, so they have no deviations; plot the losing cells to see them";
        return Err(Error::domain(message));
    }
    sample.cells.retain(|&(a, b)| a.max(b) < size);

    let smaller_piles = sample.cells.iter().map(|&(a, b)| a.min(b));
    let board = Board::new(smaller_piles.max().unwrap_or(0) + 1)?;
    let distances = sample
        .cells
        .iter()
        .map(|&cell| nearest_beam(cell, &slopes).1.abs());
    let extent = distances.fold(1.0, f64::max).ceil();
    let height = |deviation: f64| TOP + SIDE * (0.5 - 0.48 * deviation / extent);
    let mut dots = vec![BTreeSet::new(); slopes.len()];
    for &(a, b) in &sample.cells {
        let (beam, deviation) = nearest_beam((a, b), &slopes);
        let across = board.point(a.min(b) as f64, 0.0).0 - LEFT;
        let up = TOP + SIDE - height(deviation);
        let [x, y] = [across, up].map(|offset| (offset / DOTS.block_width()) as u64);
        dots[beam].insert((x, y));
    }

    let subject = if are_observed {
        say!(
            language,
            "Deviations from observed slopes",
            "相对观测斜率的偏差"
        )
    } else {
        say!(language, "Deviations", "必败态的偏差")
    };
    let mut canvas = titled(&subject, variant, language);
    canvas.lines([[(LEFT, height(0.0)), (RIGHT, height(0.0))]], INK, 0.6);
    let mut keys = Vec::new();
    for ((dots, slope), colour) in dots.into_iter().zip(&slopes).zip(COLOURS) {
        DOTS.mark(&mut canvas, &Vec::from_iter(dots), 5.0, colour);
        let label = match slopes.len() {
            ..=4 => say!(language, "slope {slope:.4}", "斜率 {slope:.4}"),
            _ => format!("{slope:.3}"),
        };
        keys.push(Key::Cell(colour, label));
    }
    legend(&mut canvas, keys);
    let above = ticks(extent as u64).map(|(at, label)| (height(at as f64), label));
    let below = ticks(extent as u64)
        .skip(1)
        .map(|(at, label)| (height(-(at as f64)), format!("−{label}")));
    let name = say!(
        language,
        "larger pile − slope × smaller pile",
        "较大的一堆 − 斜率 × 较小的一堆"
    );
    draw_left_axis(&mut canvas, &name, above.chain(below));
    board.draw_lower_axis(&mut canvas, &say!(language, "smaller pile", "较小的一堆"));
    Ok(canvas.finish())
}

fn losing_cells(variant: &Variant, max_pile: u64, options: &WorkOptions) -> Result<Sample, Error> {
    let mut solver = Solver::new(variant.clone(), options);
    let pairs = solver.losing_pairs_within(&Natural::ZERO, &max_pile.into())?;
    // The cells are held twice while their beams are found, and the second copy is sorted.
    let count = pairs.remaining() as f64;
    let (steps, bytes) = (300.0 * count, 64.0 * count);
    Cost { steps, bytes }.admit("this chart", options)?;
    let mut cells = Vec::with_capacity(count as usize);
    for pair in pairs {
        if cells.len().is_multiple_of(1 << 16) {
            options.report(cells.len() as u64, count as u64)?;
        }
        cells.push(pair.saturated());
    }
    Ok(Sample { cells, max_pile })
}

/// The index of the slope b/a that is nearest to a cell, and the cell's deviation from it.
fn nearest_beam((a, b): (u64, u64), slopes: &[f64]) -> (usize, f64) {
    let (a, b) = (a as f64, b as f64);
    let deviation = |&slope: &f64| {
        if slope < 1.0 {
            a - b / slope
        } else {
            b - slope * a
        }
    };
    let deviations = slopes.iter().map(deviation).enumerate();
    let nearest = deviations.min_by(|(_, one), (_, other)| one.abs().total_cmp(&other.abs()));
    nearest.unwrap_or_default()
}
