//! The one oracle: everything here follows from the move rule and uses no formula.

// Each test crate uses its own part.
#![allow(dead_code)]

pub type Cell = (u64, u64);

/// Every position that one move leaves.
pub fn options((a, b): Cell, d: u64) -> Vec<Cell> {
    let mut left: Vec<Cell> = (0..a)
        .map(|x| (x, b))
        .chain((0..b).map(|y| (a, y)))
        .collect();
    for x in 1..=a {
        for y in x.saturating_sub(d).max(1)..=x.saturating_add(d).min(b) {
            left.push((a - x, b - y));
        }
    }
    left
}

/// A value for each cell of a board, computed from the values of its options.
fn fill<T: Copy>(rows: u64, columns: u64, d: u64, value: impl Fn(Vec<T>) -> T) -> Vec<Vec<T>> {
    let mut board: Vec<Vec<T>> = Vec::new();
    for a in 0..rows {
        board.push(Vec::new());
        for b in 0..columns {
            let reached = options((a, b), d)
                .into_iter()
                .map(|(x, y)| board[x as usize][y as usize]);
            let here = value(reached.collect());
            board[a as usize].push(here);
        }
    }
    board
}

#[derive(Clone, Copy, Debug)]
pub struct Verdict {
    pub losing: bool,
    /// Moves left when the winner hurries and the loser stalls.
    pub remoteness: u64,
}

pub fn verdicts(size: u64, d: u64, misere: bool) -> Vec<Vec<Verdict>> {
    fill(size, size, d, |options: Vec<Verdict>| {
        let soonest_win = options
            .iter()
            .filter(|to| to.losing)
            .map(|to| to.remoteness)
            .min();
        let longest = options.iter().map(|to| to.remoteness).max();
        match soonest_win.or(longest) {
            Some(moves) => Verdict {
                losing: soonest_win.is_none(),
                remoteness: moves + 1,
            },
            None => Verdict {
                losing: !misere,
                remoteness: 0,
            },
        }
    })
}

pub fn grundy(rows: u64, columns: u64, d: u64) -> Vec<Vec<u64>> {
    fill(rows, columns, d, |options: Vec<u64>| {
        let mut seen = vec![false; options.len() + 1];
        for value in options {
            if let Some(slot) = seen.get_mut(value as usize) {
                *slot = true;
            }
        }
        seen.iter().position(|taken| !taken).unwrap() as u64
    })
}
