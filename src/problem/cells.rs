//! Finds the k-th cell of a Grundy value in the classic game, mirror images included.
//!
//! One *pass* of the Grundy engine lists the cells of a whole *band* of values at once, row by row.
//! A pass is kept with all that it has listed, and goes on only as far as a later query needs.

use crate::error::{Error, Limit};
use crate::game::Game;
use crate::grundy::Cells;
use crate::number::Natural;
use crate::position::Position;
use crate::work::WorkOptions;

/// The values that the first pass covers: all that the contest problem asks for.
const FIRST_VALUES: u64 = 11;
const MAX_VALUES: u64 = 1024;
/// The most cells kept, at four bytes each.
const MAX_CELLS: u64 = 128_000_000;

/// Every row holds each value once, so the k-th cell is the one in row k − 1.
#[derive(Debug, Default)]
pub struct RankedCells {
    /// A pass for each band of values that was asked for, so that queries may come in any order.
    passes: Vec<Pass>,
}

#[derive(Debug)]
struct Pass {
    cells: Cells<(u64, Position)>,
    lowest: u64,
    /// For each value from the lowest, its column in each row.
    columns: Vec<Vec<u32>>,
    /// The rows before this one are complete.
    rows_done: u64,
}

impl RankedCells {
    /// The cell of `value` with this `rank`, from 1, in order of x.
    pub fn cell(
        &mut self,
        value: &Natural,
        rank: &Natural,
        options: &WorkOptions,
    ) -> Result<Position, Error> {
        let (value, row) = admit(value, rank)?;
        let band = band(value);
        let found = self.passes.iter().position(|it| it.lowest == band.start);
        // A pass that fails is not put back.
        let mut pass = match found {
            Some(at) => self.passes.swap_remove(at),
            None => Pass::new(band, options)?,
        };
        let wanted = pass.columns.len() as u64 * (row + 1) * 20 / 11;
        if wanted + self.passes.iter().map(Pass::size).sum::<u64>() > MAX_CELLS {
            self.passes.clear();
        }
        pass.extend(row)?;
        let column = pass.columns[(value - pass.lowest) as usize][row as usize];
        self.passes.push(pass);
        Ok((row, column.into()).into())
    }
}

/// The value and the row, if they are within reach.
pub fn admit(value: &Natural, rank: &Natural) -> Result<(u64, u64), Error> {
    let rank = rank.saturated();
    let row = rank.checked_sub(1);
    let row = row.ok_or_else(|| Error::domain("k counts from 1, so it cannot be 0"))?;
    let Some(value) = value.to_u64().filter(|&value| value < MAX_VALUES) else {
        return Err(Error::too_large(format!("g must be below {MAX_VALUES}")));
    };
    let most = max_rank(band(value).end);
    if rank > most {
        let cause = format!("for g = {value}, k may be at most {most}");
        return Err(Error::too_large(cause).amounts(rank, most));
    }
    Ok((value, row))
}

impl Pass {
    fn new(band: std::ops::Range<u64>, options: &WorkOptions) -> Result<Self, Error> {
        // The limit on ranks bounds the work, and only the part that is asked for is done.
        let options = options.clone().max_work(u64::MAX);
        let indexes = 0..max_rank(band.end) + 2;
        Ok(Self {
            cells: Game::classic().grundy_cells(band.start..=band.end - 1, indexes, &options)?,
            lowest: band.start,
            columns: vec![Vec::new(); band.count()],
            rows_done: 0,
        })
    }

    fn size(&self) -> u64 {
        self.columns.iter().map(|it| it.capacity() as u64).sum()
    }

    fn extend(&mut self, row: u64) -> Result<(), Error> {
        while self.rows_done <= row {
            let next = self.cells.next();
            let (value, cell) = next.ok_or_else(|| Error::too_large("k is too large"))??;
            let [a, b] = [cell.a(), cell.b()].map(|pile| pile.to_u64().unwrap_or(0) as usize);
            let columns = &mut self.columns[(value - self.lowest) as usize];
            if columns.len() <= b {
                let more = (b + 1 - columns.len()).max(columns.len() / 8);
                columns.try_reserve_exact(more).map_err(|_| {
                    Error::limit_exceeded(
                        Limit::SystemMemory,
                        "there is not enough memory for this g and k",
                    )
                })?;
                columns.resize(columns.len() + more, 0);
            }
            columns[a] = b as u32;
            columns[b] = a as u32;
            self.rows_done = a as u64;
        }
        Ok(())
    }
}

/// The values that share a pass with this one.
fn band(value: u64) -> std::ops::Range<u64> {
    let end = (value + 1).next_power_of_two();
    if value < FIRST_VALUES {
        0..FIRST_VALUES
    } else {
        FIRST_VALUES.max(end / 2)..end
    }
}

/// Mirrors reach φ times as far as the rows that are complete.
fn max_rank(values: u64) -> u64 {
    MAX_CELLS * 11 / 20 / values
}
