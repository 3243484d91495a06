//! A table of values, held in memory.

use super::GrundyOptions;
use crate::{Error, Game};

/// The Grundy values of a rectangle that starts at (0, 0), from [`Game::grundy_table`].
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct GrundyTable {
    rows: usize,
    columns: usize,
    values: Vec<u32>,
}

impl GrundyTable {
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
}

impl Game {
    /// The Grundy values G(a, b) for a below `rows` and b below `columns`.
    ///
    /// ```
    /// let table = wythoff::Game::classic().grundy_table(3, 4, &Default::default())?;
    /// assert_eq!(table.values(), [0, 1, 2, 3, 1, 2, 0, 4, 2, 0, 1, 5]);
    /// # Ok::<(), wythoff::Error>(())
    /// ```
    pub fn grundy_table(
        &self,
        rows: usize,
        columns: usize,
        options: &GrundyOptions,
    ) -> Result<GrundyTable, Error> {
        self.require_normal_play()?;
        let cells = rows as u128 * columns as u128;
        options.admit("this table", cells, cells.saturating_mul(4))?;
        let (d, _) = (self.max_diff_up_to(1 << 40), options.threads);
        let mut values = vec![0; rows * columns];
        let mut placement = super::placement::Placement::new(d.into(), rows + columns);
        for a in 0..rows.min(columns) {
            options.report(a as u64, rows.min(columns) as u64)?;
            placement.advance(|value, _, b| {
                let b = usize::try_from(b).unwrap_or(usize::MAX);
                for (x, y) in [(a, b), (b, a)] {
                    if x < rows && y < columns {
                        values[x * columns + y] = value as u32;
                    }
                }
            });
        }
        Ok(GrundyTable {
            rows,
            columns,
            values,
        })
    }
}
