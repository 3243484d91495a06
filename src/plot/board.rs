//! Places the cells of a board in a picture, and draws its grid and axes.
//!
//! A *block* is the square of cells that one mark stands for. Up to 400 cells a side, it is one cell.

use super::canvas::{Anchor, Canvas, Colour, INK, Point, Rect};
use super::labels::{LABEL_SIZE, ticks};
use crate::error::Error;
use crate::explain::say;

pub const LEFT: f64 = 140.0;
pub const TOP: f64 = 110.0;
pub const SIDE: f64 = 800.0;
pub const RIGHT: f64 = LEFT + SIDE;
pub const CENTRE: f64 = LEFT + SIDE / 2.0;
const BOTTOM: f64 = TOP + SIDE;

/// A larger board is drawn as this many blocks of cells a side.
const MAX_BLOCKS: u64 = 400;
/// Marks count as few if a column of blocks has at most this many on average.
const FEW_IN_A_COLUMN: u64 = 12;
/// The largest board that is drawn with a grid.
const MAX_GRID: u64 = 102;
const GRID: Colour = [225, 225, 225];

pub type Cell = (u64, u64);

/// A board of `size` cells a side: the first pile runs right and the second up.
#[derive(Clone, Copy)]
pub struct Board {
    pub size: u64,
}

impl Board {
    pub fn new(size: u64) -> Result<Self, Error> {
        if size == 0 {
            let message = "the board needs at least one cell";
            return Err(Error::domain(message));
        }
        Ok(Self { size })
    }

    pub fn blocks(self) -> u64 {
        self.size.min(MAX_BLOCKS)
    }

    pub fn is_sampled(self) -> bool {
        self.size > MAX_BLOCKS
    }

    /// The first pile size in a block.
    pub fn block_start(self, block: u64) -> u64 {
        (u128::from(block) * u128::from(self.size) / u128::from(self.blocks())) as u64
    }

    /// The block that holds a pile size.
    pub fn block_of(self, pile: u64) -> u64 {
        (((u128::from(pile) + 1) * u128::from(self.blocks()) - 1) / u128::from(self.size)) as u64
    }

    pub fn block_width(self) -> f64 {
        SIDE / self.blocks() as f64
    }

    /// The centre of the cell (a, b).
    pub fn point(self, a: f64, b: f64) -> Point {
        let offset = |pile: f64| (pile + 0.5) / self.size as f64 * SIDE;
        (LEFT + offset(a), BOTTOM - offset(b))
    }

    /// Fills these blocks. If there are few, each is drawn at least `least` wide, so that it shows.
    /// Many such marks would merge.
    pub fn mark(self, canvas: &mut Canvas, blocks: &[(u64, u64)], least: f64, colour: Colour) {
        let are_few = blocks.len() as u64 <= FEW_IN_A_COLUMN * self.blocks();
        let width = self.block_width().max(if are_few { least } else { 0.0 });
        let offset = |block: u64| (block as f64 + 0.5) * self.block_width();
        let runs = blocks.chunk_by(|&(x, y), &above| above == (x, y + 1));
        let column = |run: &[(u64, u64)]| {
            let (x, y) = run[0];
            let longer = (run.len() - 1) as f64 * self.block_width();
            let centre = (LEFT + offset(x), BOTTOM - offset(y) - longer / 2.0);
            Rect::around(centre, width, width + longer)
        };
        canvas.boxes(runs.map(column), colour);
    }

    /// Writes in a cell, at a size that is this `share` of its width.
    pub fn write(self, canvas: &mut Canvas, (a, b): Cell, text: &str, share: f64, colour: Colour) {
        let centre = self.point(a as f64, b as f64);
        let size = share * self.block_width();
        canvas.tinted(text, centre, size, Anchor::Middle, colour);
    }

    /// Draws the lines between the cells, if the cells are large enough.
    pub fn draw_grid(self, canvas: &mut Canvas) {
        if self.size <= MAX_GRID {
            let offsets = (1..self.size).map(|line| line as f64 * self.block_width());
            canvas.lines(offsets.flat_map(cross), GRID, 1.0);
        }
    }

    pub fn draw_axes(self, canvas: &mut Canvas) {
        let first = say!(canvas.language, "first pile, a", "第一堆 a");
        let second = say!(canvas.language, "second pile, b", "第二堆 b");
        let height = |pile: u64| self.point(0.0, pile as f64).1;
        let scale = ticks(self.size - 1).map(|(pile, label)| (height(pile), label));
        self.draw_lower_axis(canvas, &first);
        draw_left_axis(canvas, &second, scale);
    }

    /// Draws the frame, and the piles along its lower edge.
    pub fn draw_lower_axis(self, canvas: &mut Canvas, name: &str) {
        canvas.lines([0.0, SIDE].into_iter().flat_map(cross), INK, 1.2);
        for (pile, label) in ticks(self.size - 1) {
            let (x, _) = self.point(pile as f64, 0.0);
            canvas.lines([[(x, BOTTOM), (x, BOTTOM + 7.0)]], INK, 1.2);
            canvas.text(&label, (x, BOTTOM + 24.0), LABEL_SIZE, Anchor::Middle);
        }
        canvas.text(name, (CENTRE, BOTTOM + 60.0), 21.0, Anchor::Middle);
    }
}

/// Writes each label of the `scale` at its height.
pub fn draw_left_axis(canvas: &mut Canvas, name: &str, scale: impl Iterator<Item = (f64, String)>) {
    for (y, label) in scale {
        canvas.lines([[(LEFT, y), (LEFT - 7.0, y)]], INK, 1.2);
        canvas.text(&label, (LEFT - 13.0, y), LABEL_SIZE, Anchor::End);
    }
    canvas.text(name, (28.0, TOP + SIDE / 2.0), 21.0, Anchor::Turned);
}

/// A line down the board and one across it, this far from its top left corner.
fn cross(offset: f64) -> [[Point; 2]; 2] {
    [
        [(LEFT + offset, TOP), (LEFT + offset, BOTTOM)],
        [(LEFT, TOP + offset), (RIGHT, TOP + offset)],
    ]
}
