//! Draws the chart of the losing cells, and of the rays on which they lie.
//!
//! A large board is drawn as blocks of cells. A block is marked if any of its cells is losing, since
//! sampling one cell of each would lose the rays.

use std::ops::Range;

use super::board::Board;
use super::canvas::{Canvas, Colour};
use super::labels::{Key, legend, titled};
use super::picture::Picture;
use crate::error::Error;
use crate::explain::{Language, say};
use crate::number::Natural;
use crate::rules::{Solver, Variant};
use crate::work::WorkOptions;

// Blue and orange, from Okabe and Ito's palette for colour-blind readers.
pub const LOSING: Colour = [0, 114, 178];
const RAY: Colour = [230, 159, 0];

const LEAST_MARK: f64 = 5.0;

/// The losing cells with both piles below `size`, and their rays where a theorem gives them.
///
/// Past 400 cells a side, a block of cells is marked if any of them is losing.
///
/// # Errors
/// Those of a [`Solver`], and [`Domain`](crate::ErrorKind::Domain) if `size` is 0.
pub fn losing(
    variant: &Variant,
    size: u64,
    language: Language,
    options: &WorkOptions,
) -> Result<Picture, Error> {
    let board = Board::new(size)?;
    let blocks = losing_blocks(board, &mut Solver::new(variant.clone(), options))?;
    let mut canvas = titled(
        &say!(language, "Losing positions", "必败态"),
        variant,
        language,
    );
    board.draw_grid(&mut canvas);
    board.draw_axes(&mut canvas);
    board.mark(&mut canvas, &blocks, LEAST_MARK, LOSING);
    let cells = if board.is_sampled() {
        say!(language, "block with a losing position", "含必败态的方块")
    } else {
        say!(language, "losing position", "必败态")
    };
    let mut keys = vec![Key::Cell(LOSING, cells)];
    let slopes = variant.proved_slopes();
    if !slopes.is_empty() {
        draw_rays(&mut canvas, board, &slopes);
        keys.push(Key::Line(RAY, rays_label(&slopes, language)));
    }
    legend(&mut canvas, keys);
    Ok(canvas.finish())
}

fn draw_rays(canvas: &mut Canvas, board: Board, slopes: &[f64]) {
    let edge = board.size as f64 - 0.5;
    let ends = slopes
        .iter()
        .flat_map(|slope| [(edge / slope, edge), (edge, edge / slope)]);
    let rays = ends.map(|(a, b)| [board.point(0.0, 0.0), board.point(a, b)]);
    let thin = board.block_width() <= LEAST_MARK;
    canvas.lines(rays, RAY, if thin { 1.3 } else { 2.5 });
}

fn rays_label(slopes: &[f64], language: Language) -> String {
    let value = |&slope: &f64| match slope {
        ..1e6 => format!("{slope:.3}"),
        f64::INFINITY => "d + 1".into(),
        _ => format!("{slope:.2e}"),
    };
    let values = slopes.iter().map(value).collect::<Vec<_>>().join(", ");
    // No other proved slope is below 2.
    let s = if slopes.iter().all(|&slope| slope < 2.0) {
        'φ'
    } else {
        's'
    };
    say!(
        language,
        "rays of slope {s} and 1/{s}, {s} ≈ {values}",
        "斜率为 {s} 和 1/{s} 的射线，{s} ≈ {values}"
    )
}

/// The blocks that hold a losing cell, in order of the first pile and then of the second.
fn losing_blocks(board: Board, solver: &mut Solver) -> Result<Vec<(u64, u64)>, Error> {
    solver.prepare(&(board.size - 1, board.size - 1).into())?;
    if solver.is_unbounded() {
        by_counting(board, solver)
    } else {
        by_listing(board, solver)
    }
}

/// Halves each rectangle that holds a losing cell. A closed form or a proof counts them at any size.
fn by_counting(board: Board, solver: &mut Solver) -> Result<Vec<(u64, u64)>, Error> {
    let halves = |range: &Range<u64>| {
        let middle = range.start.midpoint(range.end);
        [range.start..middle, middle..range.end]
    };
    let mut found = Vec::new();
    let mut pending = vec![[0..board.blocks(), 0..board.blocks()]];
    while let Some([x, y]) = pending.pop() {
        let low = (board.block_start(x.start), board.block_start(y.start));
        let high = (board.block_start(x.end) - 1, board.block_start(y.end) - 1);
        if solver.count_losing(&low.into(), &high.into())?.is_zero() {
            continue;
        }
        match (x.end - x.start, y.end - y.start) {
            (1, 1) => found.push((x.start, y.start)),
            (width, height) if width >= height => {
                pending.extend(halves(&x).map(|x| [x, y.clone()]))
            }
            _ => pending.extend(halves(&y).map(|y| [x.clone(), y])),
        }
    }
    found.sort_unstable();
    Ok(found)
}

fn by_listing(board: Board, solver: &mut Solver) -> Result<Vec<(u64, u64)>, Error> {
    let side = board.blocks();
    let mut is_marked = vec![false; (side * side) as usize];
    for pair in solver.losing_pairs_within(&Natural::ZERO, &(board.size - 1).into())? {
        let (a, b) = pair.saturated();
        let (x, y) = (board.block_of(a), board.block_of(b));
        is_marked[(x * side + y) as usize] = true;
        if solver.variant().is_symmetric() {
            is_marked[(y * side + x) as usize] = true;
        }
    }
    let marked = (0..side * side).filter(|&at| is_marked[at as usize]);
    Ok(marked.map(|at| (at / side, at % side)).collect())
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::game::Game;

    #[test]
    fn sampling_keeps_exactly_the_blocks_with_a_losing_cell() {
        for (size, d) in [(1, 0), (37, 0), (400, 2), (1003, 0), (5000, 90)] {
            let board = Board { size };
            let game = Game::new(d.into());
            let block = |pile| {
                (0..board.blocks())
                    .rfind(|&at| board.block_start(at) <= pile)
                    .unwrap()
            };
            let cells = (0..size).map(|a| (a, game.partner(&a.into()).to_u64().unwrap()));
            let on_board = cells.filter(|&(_, b)| b < size);
            let expected: BTreeSet<_> = on_board.map(|(a, b)| (block(a), block(b))).collect();
            let mut solver = Solver::new(game.into(), &Default::default());
            for method in [by_counting, by_listing] {
                assert!(method(board, &mut solver).unwrap().iter().eq(&expected));
            }
        }
    }
}
