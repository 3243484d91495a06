//! Draws the figures for a lesson: the moves from a position, and the first steps of the mex construction.

use super::board::{Board, Cell};
use super::canvas::{Canvas, Colour, INK, WHITE};
use super::labels::{Key, legend, titled};
use super::losing::LOSING;
use super::picture::Picture;
use crate::error::Error;
use crate::explain::{Language, say};
use crate::game::Outcome;
use crate::number::Natural;
use crate::position::Position;
use crate::rules::{Solver, Variant};
use crate::work::WorkOptions;

/// Single cells cannot be told apart on a board with larger piles.
const MAX_PILE: u64 = 100;
const LEAST_SIZE: u64 = 6;

const LEGAL: Colour = [250, 226, 170];
const STRUCK: Colour = [200, 200, 200];
const JUST_STRUCK: Colour = [168, 208, 236];
const NEXT: Colour = [230, 159, 0];

/// A position as a queen on the board, with its legal moves and its winning ones.
///
/// # Errors
/// Those of a [`Solver`], and [`Limit`](crate::ErrorKind::Limit) for a pile above 100.
pub fn moves(
    variant: &Variant,
    position: &Position,
    language: Language,
    options: &WorkOptions,
) -> Result<Picture, Error> {
    let queen = position.saturated();
    let board = Board::new((largest_pile(&[queen])? + 2).max(LEAST_SIZE))?;
    let mut solver = Solver::new(variant.clone(), options);
    let is_win = solver.outcome(position)? == Outcome::Win;
    let legal: Vec<Cell> = cells(board)
        .filter(|&to| can_move(variant, queen, to))
        .collect();
    let mut winning = Vec::new();
    // Under blocking, a losing position has moves to losing ones, which the opponent forbids.
    for &to in legal.iter().filter(|_| is_win) {
        if solver.outcome(&to.into())? == Outcome::Lose {
            winning.push(to);
        }
    }

    let subject = say!(language, "Moves from {position}", "{position} 的走法");
    let mut canvas = titled(&subject, variant, language);
    let layers = [(&legal[..], LEGAL), (&winning, LOSING), (&[queen], INK)];
    draw_layers(&mut canvas, board, &layers);
    board.write(&mut canvas, queen, "♛", 0.8, WHITE);
    let wins = if winning.is_empty() {
        say!(language, "winning move: there is none", "必胜的走法：没有")
    } else {
        say!(language, "winning move", "必胜的走法")
    };
    let keys = [
        Key::Cell(INK, say!(language, "the position", "当前局面")),
        Key::Cell(LEGAL, say!(language, "legal move", "合法的走法")),
        Key::Cell(LOSING, wins),
    ];
    legend(&mut canvas, keys);
    Ok(canvas.finish())
}

/// The first `steps` losing pairs with their numbers, the cells that can move to them, and the
/// next pair, which is the first cell that is left.
///
/// # Errors
/// Those of [`Solver::losing_pairs`], [`Domain`](crate::ErrorKind::Domain) under blocking, and
/// [`Limit`](crate::ErrorKind::Limit) if one of these pairs has a pile above 100.
pub fn mex(
    variant: &Variant,
    steps: u64,
    language: Language,
    options: &WorkOptions,
) -> Result<Picture, Error> {
    if variant.blocked_options() > 0 {
        let message = "under blocking, one move to a losing pair does not strike a cell out";
        return Err(Error::domain(message));
    }
    // More pairs than the largest board has cells could never fit it.
    let count = steps.min((MAX_PILE + 1).pow(2)) + 1;
    let mut solver = Solver::new(variant.clone(), options);
    let pairs = solver.losing_pairs(&Natural::ZERO, count)?;
    let pairs: Vec<Cell> = pairs.map(|pair| pair.saturated()).collect();
    // Room beyond the next pair shows what is still free.
    let size = (largest_pile(&pairs)? * 3 / 2).clamp(LEAST_SIZE, MAX_PILE + 1);
    let board = Board::new(size)?;
    solver.prepare(&(size - 1, size - 1).into())?;
    // Under symmetric rules, a pair is placed together with its mirror image.
    let images = if variant.is_symmetric() { 2 } else { 1 };
    let with_mirrors = |pairs: &[Cell]| -> Vec<Cell> {
        let cells = |&(a, b): &Cell| [(a, b), (b, a)].into_iter().take(images);
        pairs.iter().flat_map(cells).collect()
    };
    let (placed, next) = pairs.split_at(pairs.len().min(steps as usize));
    let placed = with_mirrors(placed);
    let next = with_mirrors(next);
    let is_struck = |from: Cell| {
        placed.iter().any(|&to| can_move(variant, from, to))
            || variant.is_misere() && variant.has_move(&from.into()) == Ok(false)
    };
    let struck: Vec<Cell> = cells(board).filter(|&cell| is_struck(cell)).collect();
    let latest = placed.rchunks(images).next().unwrap_or_default();
    let reaches_latest = |&from: &Cell| latest.iter().any(|&to| can_move(variant, from, to));
    let just_struck: Vec<Cell> = cells(board).filter(reaches_latest).collect();

    let unit = if steps == 1 { "step" } else { "steps" };
    let subject = say!(
        language,
        "Mex after {steps} {unit}",
        "mex 构造 {steps} 步之后"
    );
    let mut canvas = titled(&subject, variant, language);
    let layers = [
        (&struck[..], STRUCK),
        (&just_struck, JUST_STRUCK),
        (&placed, LOSING),
        (&next, NEXT),
    ];
    draw_layers(&mut canvas, board, &layers);
    for (at, &cell) in placed.iter().chain(&next).enumerate() {
        let colour = if at < placed.len() { WHITE } else { INK };
        let number = (at / images).to_string();
        board.write(&mut canvas, cell, &number, 0.6, colour);
    }
    let keys = [
        Key::Cell(LOSING, say!(language, "losing pair", "必败数对")),
        Key::Cell(
            JUST_STRUCK,
            say!(language, "moves to the last pair", "能走到最新的数对"),
        ),
        Key::Cell(STRUCK, say!(language, "also winning", "其他必胜态")),
        Key::Cell(NEXT, say!(language, "next pair", "下一个数对")),
    ];
    legend(&mut canvas, keys);
    Ok(canvas.finish())
}

fn largest_pile(cells: &[Cell]) -> Result<u64, Error> {
    let largest = cells.iter().map(|&(a, b)| a.max(b)).max().unwrap_or(0);
    if largest > MAX_PILE {
        let message =
            format!("this figure shows single cells, so no pile in it may pass {MAX_PILE}");
        return Err(Error::too_large(message).amounts(largest, MAX_PILE));
    }
    Ok(largest)
}

fn cells(board: Board) -> impl Iterator<Item = Cell> {
    (0..board.size).flat_map(move |a| (0..board.size).map(move |b| (a, b)))
}

fn can_move(variant: &Variant, (a, b): Cell, (left_a, left_b): Cell) -> bool {
    let taken = a.checked_sub(left_a).zip(b.checked_sub(left_b));
    taken.is_some_and(|(x, y)| variant.play(&(a, b).into(), &x.into(), &y.into()).is_ok())
}

fn draw_layers(canvas: &mut Canvas, board: Board, layers: &[(&[Cell], Colour)]) {
    for &(cells, colour) in layers {
        board.mark(canvas, cells, 0.0, colour);
    }
    board.draw_grid(canvas);
    board.draw_axes(canvas);
}
