//! Makes whole rows from the tiles of a sweep, which cover only the cells with a ≤ b.

use std::ops::ControlFlow;

use super::GrundyOptions;
use super::limits::{self, Fallible, out_of_memory};
use super::options::cancelled;
use super::sweep::{SIDE, Sweep, Tile, Value};
use crate::{Error, Game};

type Visit<'a> = &'a mut (dyn FnMut(&[u32]) -> ControlFlow<()> + Send);

/// A table that is within the limits.
pub struct Shape {
    rows: usize,
    columns: usize,
    sweep: Sweep,
}

/// Whether 16 bits hold every value, since G(a, b) ≤ a + b.
fn is_small(rows: usize, columns: usize) -> bool {
    rows.saturating_add(columns) <= usize::from(u16::MAX) + 2
}

impl Shape {
    /// The caller keeps `bytes_per_cell` of its own.
    pub fn admit(
        game: &Game,
        rows: usize,
        columns: usize,
        bytes_per_cell: f64,
        options: &GrundyOptions,
    ) -> Result<Self, Error> {
        game.require_normal_play()?;
        let sides = (rows.min(columns) as u64, rows.max(columns) as u64);
        let mut cost = Sweep::cost(game, sides.0, sides.1);
        let (height, width) = (rows as f64, columns as f64);
        let done = width.min(height / 2.0);
        let waiting = done * (height - done) * if is_small(rows, columns) { 2.0 } else { 4.0 };
        cost.steps += height * width;
        cost.bytes += waiting + 2.0 * height + 4.0 * width + bytes_per_cell * height * width;
        let sweep = Sweep::new(game, sides, cost, "this table", options)?;
        Ok(Self {
            rows,
            columns,
            sweep,
        })
    }
}

pub fn visit_rows(shape: &Shape, options: &GrundyOptions, visit: Visit) -> Result<(), Error> {
    if is_small(shape.rows, shape.columns) {
        assemble::<u16>(shape, options, visit)
    } else {
        assemble::<u32>(shape, options, visit)
    }
}

fn assemble<V: Value>(shape: &Shape, options: &GrundyOptions, visit: Visit) -> Result<(), Error> {
    let strips = shape.rows.div_ceil(SIDE);
    let mut assembly = Assembly::<V> {
        shape,
        waiting: limits::filled(Vec::new(), strips).map_err(out_of_memory)?,
        row: limits::reserved(shape.columns + SIDE).map_err(out_of_memory)?,
        visit,
    };
    shape
        .sweep
        .run(options, |strip, tiles| assembly.take(strip, tiles))?;
    // A tall table ends with rows that are all mirrors. Its progress stays at the end meanwhile.
    (shape.sweep.short.div_ceil(SIDE)..strips).try_for_each(|strip| {
        if strip.is_multiple_of(SIDE) {
            options.report(1, 1)?;
        }
        assembly.emit(strip, &[])
    })
}

struct Assembly<'a, V> {
    shape: &'a Shape,
    /// For each strip of the table, the tiles whose mirrors begin it.
    waiting: Vec<Vec<Tile<V>>>,
    row: Vec<u32>,
    visit: Visit<'a>,
}

impl<V: Value> Assembly<'_, V> {
    fn take(&mut self, strip: usize, tiles: Vec<Tile<V>>) -> Result<(), Error> {
        let in_table = self.shape.columns.div_ceil(SIDE) - strip;
        self.emit(strip, &tiles[..in_table])?;
        let mut later = tiles.into_iter().zip(&mut self.waiting[strip..]).skip(1);
        let kept: Fallible<()> = later.try_for_each(|(tile, waiting)| limits::push(waiting, tile));
        kept.map_err(out_of_memory)
    }

    fn emit(&mut self, strip: usize, tiles: &[Tile<V>]) -> Result<(), Error> {
        let mut mirrors = std::mem::take(&mut self.waiting[strip]);
        for tile in &mut mirrors {
            if let Ok(whole) = tile.as_mut_slice().try_into() {
                transpose(whole);
            }
        }
        let column = |tile: &Tile<V>, i: usize, row: &mut Vec<u32>| {
            row.extend(tile.iter().map(|cells| cells[i].into()))
        };
        for i in 0..(self.shape.rows - strip * SIDE).min(SIDE) {
            let row = &mut self.row;
            row.clear();
            for tile in &mirrors {
                match tile.len() {
                    SIDE => row.extend(tile[i].iter().map(|&value| value.into())),
                    _ => column(tile, i, row),
                }
            }
            for tile in tiles {
                match tile.get(i) {
                    Some(cells) => row.extend(cells.iter().map(|&value| value.into())),
                    // In a tall table the sweep stops short of this row, on the main diagonal.
                    None => column(tile, i, row),
                }
            }
            if (self.visit)(&row[..self.shape.columns]).is_break() {
                return Err(cancelled());
            }
        }
        Ok(())
    }
}

/// Six perfect shuffles of 64 rows transpose them, and a shuffle compiles to vector code.
fn transpose<V: Value>(tile: &mut [[V; SIDE]; SIDE]) {
    fn shuffle<V: Value>(from: &[V], to: &mut [V]) {
        let (first, second) = from.split_at(from.len() / 2);
        for ((pair, x), y) in to.as_chunks_mut::<2>().0.iter_mut().zip(first).zip(second) {
            *pair = [*x, *y];
        }
    }
    let (cells, spare) = (tile.as_flattened_mut(), &mut [V::default(); SIDE * SIDE]);
    for _ in 0..3 {
        shuffle(cells, spare);
        shuffle(spare, cells);
    }
}
