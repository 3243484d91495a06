//! The classic game, a tile of 64 × 64 cells at a time.
//!
//! A value can occur in a tile only if one of its rows, one of its columns and one of its
//! diagonals all lack it. A few hundred values pass that test, out of tens of thousands, and it
//! takes one word for 64 of them. Each is then offered to a whole row of the tile in one word.

use super::block::Block;
use super::pipeline::Link;
use super::{SIDE, Sweep, Tile, Value};
use crate::Error;
use crate::grundy::limits::{self, Fallible, out_of_memory};

/// The lines that cross a tile. Cell (i, j) is on diagonal j − i of `upper` if j ≥ i, and
/// otherwise on diagonal 64 + j − i of `lower`.
struct Lines<T> {
    rows: T,
    columns: T,
    lower: T,
    upper: T,
}

/// A tile as it is filled.
struct Canvas<V> {
    /// A bit for each empty cell.
    empty: [u64; SIDE],
    /// A bit for each row with an empty cell.
    unfinished: u64,
    /// The extra column takes the values that find no cell, which saves a branch.
    values: [[V; SIDE + 1]; SIDE],
}

impl<V: Value> Canvas<V> {
    /// Puts `value` in the first possible cell of each row, given the lines that lack it.
    #[inline(always)]
    fn offer(&mut self, value: V, lacking: &mut Lines<u64>) {
        let mut rows = lacking.rows & self.unfinished;
        while rows != 0 {
            let (i, bit) = (rows.trailing_zeros() % 64, rows & rows.wrapping_neg());
            rows ^= bit;
            let empty = self.empty[i as usize];
            let diagonals = lacking.upper << i | (lacking.lower >> 1) >> (63 - i);
            let open = empty & lacking.columns & diagonals;
            let cell = open & open.wrapping_neg();
            self.values[i as usize][open.trailing_zeros() as usize] = value;
            self.empty[i as usize] = empty ^ cell;
            lacking.columns ^= cell;
            lacking.upper ^= cell >> i;
            lacking.lower ^= (cell << 1) << (63 - i);
            lacking.rows ^= std::hint::select_unpredictable(open == 0, 0, bit);
            self.unfinished ^= std::hint::select_unpredictable(empty == cell, bit, 0);
        }
    }

    /// Fills the rows that are in `present`, trying values from page `first` on.
    #[inline(always)]
    fn fill(&mut self, present: u64, first: usize, lines: Lines<&mut Block>) -> Fallible<()> {
        let Lines {
            rows,
            columns,
            lower,
            upper,
        } = lines;
        (self.empty, self.unfinished) = ([u64::MAX; SIDE], present);
        let [spare_row, spare_column, spare_lower, spare_upper] = &mut [[0; 64]; 4];
        let mut page = first
            .max(columns.first_page())
            .max(lower.first_page())
            .max(upper.first_page());
        while self.unfinished != 0 {
            let diagonals = lower.complete(page) & upper.complete(page);
            let mut candidates = !(rows.complete(page) | columns.complete(page) | diagonals);
            if candidates != 0 {
                let mut pages = [
                    rows.page(page)?,
                    columns.page(page)?,
                    lower.page(page)?,
                    upper.page(page)?,
                ];
                let [row, column, low, up] = &mut pages;
                let (row, column) = (row.words(spare_row)?, column.words(spare_column)?);
                let (low, up) = (low.words(spare_lower)?, up.words(spare_upper)?);
                while candidates != 0 && self.unfinished != 0 {
                    let at = candidates.trailing_zeros() as usize % 64;
                    candidates &= candidates - 1;
                    let mut lacking = Lines {
                        rows: row.0[at] & present,
                        columns: column.0[at],
                        lower: low.0[at],
                        upper: up.0[at],
                    };
                    self.offer(V::truncated(page * 64 + at), &mut lacking);
                    let note = |words: &mut [u64; 64], complete: &mut u64, lacking: u64| {
                        words[at] = lacking;
                        *complete |= u64::from(lacking == 0) << at;
                    };
                    note(row.0, row.1, lacking.rows);
                    note(column.0, column.1, lacking.columns);
                    note(low.0, low.1, lacking.lower);
                    note(up.0, up.1, lacking.upper);
                }
                pages.into_iter().for_each(|page| page.free_if_complete());
            }
            page += 1;
        }
        Ok(())
    }
}

/// After a tile, its columns and lower diagonals go to the tile below, as columns and upper
/// diagonals.
pub fn strip<V: Value>(
    sweep: &Sweep,
    strip: usize,
    link: &mut Link<(Block, Block)>,
) -> Result<Vec<Tile<V>>, Error> {
    let (height, width) = (sweep.height(strip), sweep.width(strip));
    // A value v misses a cell of row a only for a smaller value, or a column or diagonal that it
    // took in an earlier row. So G(a, b) ≥ b − 2a.
    let fresh = |tile: usize| {
        [(); 2]
            .map(|()| Block::new((tile * SIDE).saturating_sub(2 * sweep.short)))
            .into()
    };
    let mut canvas = Canvas {
        empty: [0; SIDE],
        unfinished: 0,
        values: [[V::default(); SIDE + 1]; SIDE],
    };
    let mut tiles = limits::reserved(width).map_err(out_of_memory)?;
    let (mut rows, mut lower) = fresh(0);
    let mut first = 0;
    for tile in 0..width {
        let (mut columns, mut upper) = link.receive().unwrap_or_else(|| fresh(tile));
        if tile == 0 {
            // On the main diagonal, rows mirror columns and lower diagonals mirror upper ones.
            rows = columns.try_map(|word| word).map_err(out_of_memory)?;
            lower = upper
                .try_map(|word| word.reverse_bits() << 1)
                .map_err(out_of_memory)?;
        }
        while rows.complete(first) == u64::MAX {
            first += 1;
        }
        let lines = Lines {
            rows: &mut rows,
            columns: &mut columns,
            lower: &mut lower,
            upper: &mut upper,
        };
        canvas
            .fill(u64::MAX >> (SIDE - height), first, lines)
            .map_err(out_of_memory)?;
        let passed = (columns, std::mem::replace(&mut lower, upper));
        if tile > 0 {
            link.send(passed)?;
        }
        let mut values: Tile<V> = limits::reserved(height).map_err(out_of_memory)?;
        values.extend(canvas.values[..height].iter().map(|[row @ .., _]| *row));
        tiles.push(values);
        link.count(height * SIDE)?;
    }
    Ok(tiles)
}
