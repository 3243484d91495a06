//! Makes tables of values, which are either held in memory or passed on row by row.
//!
//! A [`Sweep`] computes only the cells with a ≤ b, as strips of tiles. A whole row also needs the
//! mirrors of tiles from earlier strips, so each tile waits until the strip that its mirror is in.

use std::ops::ControlFlow;

use super::sweep::{SIDE, Sweep, Tile, Value};
use crate::error::Error;
use crate::game::Game;
use crate::work::dispatch::with_avx2;
use crate::work::memory::push_compact;
use crate::work::{WorkOptions, cancelled};

/// The Grundy values of a rectangle that starts at (0, 0), from [`Game::grundy_table`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct GrundyTable {
    rows: usize,
    columns: usize,
    values: Vec<u32>,
}

impl GrundyTable {
    pub(crate) fn new(rows: usize, columns: usize, values: Vec<u32>) -> Self {
        Self {
            rows,
            columns,
            values,
        }
    }

    /// The number of rows: the first pile is below it.
    pub fn rows(&self) -> usize {
        self.rows
    }

    /// The number of columns: the second pile is below it.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// G(a, b), if the table holds it.
    #[inline]
    pub fn get(&self, a: usize, b: usize) -> Option<u32> {
        (a < self.rows && b < self.columns).then(|| self.values[a * self.columns + b])
    }

    /// Every value, row by row: G(a, b) is at `a * columns + b`.
    pub fn values(&self) -> &[u32] {
        &self.values
    }

    /// The [`values`](Self::values), handed over with no copy.
    pub fn into_values(self) -> Vec<u32> {
        self.values
    }
}

impl Game {
    /// The Grundy values G(a, b) for a below `rows` and b below `columns`.
    ///
    /// It takes a few nanoseconds a cell, and memory for the table at four bytes a cell on top
    /// of what [`grundy_table_rows`](Game::grundy_table_rows) needs.
    ///
    /// ```
    /// let table = wythoff::Game::classic().grundy_table(3, 4, &Default::default())?;
    /// assert_eq!(table.values(), [0, 1, 2, 3, 1, 2, 0, 4, 2, 0, 1, 5]);
    /// # Ok::<(), wythoff::Error>(())
    /// ```
    ///
    /// # Errors
    /// [`Domain`](crate::ErrorKind::Domain) in misère play, [`Limit`](crate::ErrorKind::Limit)
    /// and [`Cancelled`](crate::ErrorKind::Cancelled).
    pub fn grundy_table(
        &self,
        rows: usize,
        columns: usize,
        options: &WorkOptions,
    ) -> Result<GrundyTable, Error> {
        let sweep = plan(self, rows, columns, 4.0, options)?;
        let mut values = Vec::with_capacity(rows * columns);
        let mut keep = |row: &[u32]| {
            values.extend_from_slice(row);
            ControlFlow::Continue(())
        };
        if columns > 0 {
            visit_rows(sweep, rows, columns, options, &mut keep)?;
        }
        Ok(GrundyTable::new(rows, columns, values))
    }

    /// Calls `visit` with each row of [`grundy_table`](Game::grundy_table) in turn, on any of
    /// the working threads. Returning [`Break`](ControlFlow::Break) cancels the rest.
    ///
    /// It keeps only the cells whose mirrors are yet to come: a quarter of a square table.
    ///
    /// # Errors
    /// Those of `grundy_table`. A table that is past a limit is refused before the first row.
    pub fn grundy_table_rows(
        &self,
        rows: usize,
        columns: usize,
        options: &WorkOptions,
        mut visit: impl FnMut(&[u32]) -> ControlFlow<()> + Send,
    ) -> Result<(), Error> {
        let sweep = plan(self, rows, columns, 0.0, options)?;
        visit_rows(sweep, rows, columns, options, &mut visit)
    }
}

type Visit<'a> = &'a mut (dyn FnMut(&[u32]) -> ControlFlow<()> + Send);

/// Several rows are gathered in one walk over the tiles, as many as stay in the cache.
const GATHERED_CELLS: usize = 1 << 17;

/// Whether 16 bits hold every value, since G(a, b) ≤ a + b.
fn is_small(rows: usize, columns: usize) -> bool {
    rows.saturating_add(columns) <= usize::from(u16::MAX) + 2
}

/// The sweep for a table, unless that is past a limit. The caller keeps `bytes_per_cell` of its own.
fn plan(
    game: &Game,
    rows: usize,
    columns: usize,
    bytes_per_cell: f64,
    options: &WorkOptions,
) -> Result<Sweep, Error> {
    game.require_normal_play()?;
    let short = rows.min(columns) as u64;
    let long = rows.max(columns) as u64;
    let [height, width] = [rows, columns].map(|side| side as f64);
    // The most cells wait for their mirrors when this many rows are done.
    let done = width.min(height / 2.0);
    let value_bytes = if is_small(rows, columns) { 2.0 } else { 4.0 };
    let waiting = done * (height - done) * value_bytes;
    let buffers = 2.0 * height + 4.0 * width + 256.0 * (height.min(width) - 64.0).max(0.0);
    let mut cost = Sweep::cost(game, short, long);
    cost.steps += height * width;
    cost.bytes += waiting + buffers + bytes_per_cell * height * width;
    Sweep::new(game, (short, long), cost, "this table", options)
}

fn visit_rows(
    sweep: Sweep,
    rows: usize,
    columns: usize,
    options: &WorkOptions,
    visit: Visit,
) -> Result<(), Error> {
    let together = (GATHERED_CELLS / columns.max(1)).clamp(1, SIDE);
    let gathered = vec![[0; SIDE]; together * columns.div_ceil(SIDE)];
    let assembler = RowAssembler {
        rows,
        columns,
        gathered,
        together,
        visit,
    };
    if is_small(rows, columns) {
        assembler.run::<u16>(sweep, options)
    } else {
        assembler.run::<u32>(sweep, options)
    }
}

/// Copies tiles into whole rows, and visits those.
struct RowAssembler<'a> {
    rows: usize,
    columns: usize,
    /// Room for `together` rows.
    gathered: Vec<[u32; SIDE]>,
    together: usize,
    visit: Visit<'a>,
}

impl RowAssembler<'_> {
    fn run<V: Value>(mut self, sweep: Sweep, options: &WorkOptions) -> Result<(), Error> {
        let strips = self.rows.div_ceil(SIDE);
        let stride = self.columns.div_ceil(SIDE);
        // For each strip of the table, the mirrors with which it begins.
        let mut waiting: Vec<Vec<Tile<V>>> = vec![Vec::new(); strips];
        let prepare = |strip, tiles| split(tiles, stride - strip, strips - strip);
        sweep.run(options, prepare, |strip, [tiles, mirrors]| {
            self.emit(strip, &std::mem::take(&mut waiting[strip]), &tiles)?;
            for (mirror, later) in mirrors.into_iter().zip(&mut waiting[strip + 1..]) {
                push_compact(later, mirror);
            }
            Ok(())
        })?;
        // A tall table ends with rows that are all mirrors. Its progress stays at the end meanwhile.
        for (strip, mirrors) in waiting.into_iter().enumerate().skip(sweep.strips()) {
            if strip.is_multiple_of(SIDE) {
                options.report(1, 1)?;
            }
            self.emit(strip, &mirrors, &[])?;
        }
        Ok(())
    }

    /// Visits the rows of one strip, which is `mirrors` followed by `tiles`.
    fn emit<V: Value>(
        &mut self,
        strip: usize,
        mirrors: &[Tile<V>],
        tiles: &[Tile<V>],
    ) -> Result<(), Error> {
        let height = (self.rows - strip * SIDE).min(SIDE);
        let stride = mirrors.len() + tiles.len();
        for top in (0..height).step_by(self.together) {
            let end = height.min(top + self.together);
            for (at, tile) in mirrors.iter().chain(tiles).enumerate() {
                // A mirror of a short tile is read by columns. So is a tall table's tile on the
                // main diagonal, in the rows that the sweep stops short of.
                let is_short_mirror = at < mirrors.len() && tile.len() < SIDE;
                let stored_rows = if is_short_mirror { 0 } else { tile.len() };
                let gathered = &mut self.gathered[at..];
                if let Some(rows) = tile.get(top..stored_rows.clamp(top, end)) {
                    with_avx2(
                        #[inline(always)]
                        || widen(rows, gathered, stride),
                    );
                }
                for i in stored_rows.max(top)..end {
                    for (cell, row) in gathered[(i - top) * stride].iter_mut().zip(tile) {
                        *cell = row[i].into();
                    }
                }
            }
            for i in 0..end - top {
                let row = &self.gathered[i * stride..].as_flattened()[..self.columns];
                if (self.visit)(row).is_break() {
                    return Err(cancelled());
                }
            }
        }
        Ok(())
    }
}

/// Divides a strip into its first `direct` tiles, which lie in the table, and the mirrors of its
/// first `mirrored` tiles, apart from the one on the main diagonal. A whole tile is transposed now,
/// while it is in the cache and threads can share the work. A short one is left as it is.
fn split<V: Value>(mut tiles: Vec<Tile<V>>, direct: usize, mirrored: usize) -> [Vec<Tile<V>>; 2] {
    let mut mirrors = Vec::with_capacity(mirrored - 1);
    for (at, tile) in tiles[..mirrored].iter_mut().enumerate().skip(1) {
        mirrors.push(match tile.as_slice().try_into() {
            Ok(whole) => with_avx2(
                #[inline(always)]
                || transposed(whole),
            ),
            Err(_) => tile.clone(),
        });
        if at >= direct {
            *tile = Vec::new();
        }
    }
    tiles.truncate(direct);
    [tiles, mirrors]
}

#[inline(always)]
fn widen<V: Value>(rows: &[[V; SIDE]], gathered: &mut [[u32; SIDE]], stride: usize) {
    // A copy of the row cannot overlap its destination, which lets the loop become vector code.
    for (i, &row) in rows.iter().enumerate() {
        for (cell, value) in gathered[i * stride].iter_mut().zip(row) {
            *cell = value.into();
        }
    }
}

/// Six perfect shuffles of 64 rows transpose them, and a shuffle compiles to vector code.
#[inline(always)]
fn transposed<V: Value>(tile: &[[V; SIDE]; SIDE]) -> Tile<V> {
    #[inline(always)]
    fn shuffle<V: Value>(from: &[V], to: &mut [V]) {
        let (first, second) = from.split_at(from.len() / 2);
        for ((pair, x), y) in to.as_chunks_mut::<2>().0.iter_mut().zip(first).zip(second) {
            *pair = [*x, *y];
        }
    }
    let mut mirror = vec![[V::default(); SIDE]; SIDE];
    let cells = mirror.as_flattened_mut();
    let spare = &mut [V::default(); SIDE * SIDE];
    shuffle(tile.as_flattened(), spare);
    for _ in 0..2 {
        shuffle(spare, cells);
        shuffle(cells, spare);
    }
    shuffle(spare, cells);
    mirror
}
