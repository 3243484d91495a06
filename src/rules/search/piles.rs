//! Finds the losing cells when the condition reads the piles, and its moves do not keep to rays.
//!
//! Each cell is tried against the losing cells found so far. A quadtree holds them, and interval
//! arithmetic passes over the squares that no move can reach.

use super::{Cell, Meter, Search};
use crate::error::Error;
use crate::rules::Rules;
use crate::rules::condition::Interval;
use crate::work::Cost;
use crate::work::memory::push_compact;

/// Trying this many cells costs about as much as ruling out their square a few times.
const LEAF_CELLS: usize = 16;
/// A cell in the list and twice in the tree, with room to grow.
const BYTES_A_CELL: u64 = 72;

enum Node {
    Leaf(Vec<Cell>),
    Quarters(Box<[Node; 4]>),
}

#[derive(Clone, Copy)]
struct Square {
    a: u64,
    b: u64,
    side: u64,
}

/// The search for a move from (a, b) to a losing cell.
struct Probe<'a> {
    rules: &'a Rules,
    a: u64,
    b: u64,
    tries: u64,
}

/// This supposes one losing cell a row and no square passed over, and the meter counts the rest.
pub fn cost(search: Search<'_>) -> Cost {
    let size = search.size;
    Cost {
        steps: size.area() * (size.rows() / 8.0 + 8.0) * search.rules.steps as f64,
        bytes: size.rows() * BYTES_A_CELL as f64,
    }
}

pub fn losing_cells(search: Search<'_>, meter: &mut Meter) -> Result<Vec<Cell>, Error> {
    let Search { rules, size, .. } = search;
    let whole = Square {
        a: 0,
        b: 0,
        side: (size.last_row.max(size.last_column) + 1).next_power_of_two(),
    };
    let steps = rules.steps;
    let mut tree = Node::Leaf(Vec::new());
    let mut cells = Vec::new();
    for a in 0..=size.last_row {
        meter.enter_row(a);
        for b in size.first_column(a)..=size.last_column {
            let mut probe = Probe {
                rules,
                a,
                b,
                tries: 1,
            };
            let wins = probe.reaches(&tree, whole)?;
            meter.spend(probe.tries * steps)?;
            if !wins && search.loses_if_stuck(a, b, meter)? {
                meter.keep(BYTES_A_CELL)?;
                push_compact(&mut cells, Cell::new(a, b));
                size.images(Cell::new(a, b))
                    .for_each(|cell| tree.insert(cell, whole.side));
            }
        }
    }
    Ok(cells)
}

impl Node {
    fn insert(&mut self, cell: Cell, side: u64) {
        let half = side / 2;
        match self {
            Self::Leaf(cells) if cells.len() < LEAF_CELLS => cells.push(cell),
            Self::Leaf(cells) => {
                let cells = std::mem::take(cells);
                *self = Self::Quarters(Box::new([(); 4].map(|()| Self::Leaf(Vec::new()))));
                cells
                    .into_iter()
                    .chain([cell])
                    .for_each(|cell| self.insert(cell, side));
            }
            Self::Quarters(quarters) => {
                let is_far = |pile: u32| usize::from(u64::from(pile) & half != 0);
                quarters[2 * is_far(cell.a) + is_far(cell.b)].insert(cell, half);
            }
        }
    }
}

impl Probe<'_> {
    fn reaches(&mut self, node: &Node, square: Square) -> Result<bool, Error> {
        let Self { rules, a, b, .. } = *self;
        let is_small = matches!(node, Node::Leaf(cells) if cells.len() < LEAF_CELLS / 2);
        if square.a > a || square.b > b || !(is_small || self.may_reach(square)) {
            return Ok(false);
        }
        match node {
            Node::Leaf(cells) => {
                for (to_a, to_b) in cells.iter().rev().map(|cell| cell.piles()) {
                    if to_a <= a && to_b <= b {
                        self.tries += 1;
                        if rules.allows(a - to_a, b - to_b, a, b)? {
                            return Ok(true);
                        }
                    }
                }
            }
            Node::Quarters(quarters) => {
                let side = square.side / 2;
                // The nearest first, since short moves are the likeliest.
                for (index, quarter) in quarters.iter().enumerate().rev() {
                    let index = index as u64;
                    let part = Square {
                        a: square.a + index / 2 * side,
                        b: square.b + index % 2 * side,
                        side,
                    };
                    if self.reaches(quarter, part)? {
                        return Ok(true);
                    }
                }
            }
        }
        Ok(false)
    }

    fn may_reach(&mut self, square: Square) -> bool {
        self.tries += 3;
        let taken = |pile: u64, least: u64| {
            Interval::new(pile.saturating_sub(least + square.side - 1), pile - least)
        };
        let (x, y) = (taken(self.a, square.a), taken(self.b, square.b));
        let [a, b] = [self.a, self.b].map(|pile| Interval::new(pile, pile));
        self.rules.may_allow([x, y, a, b])
    }
}
