//! Fills a table of Grundy values by visiting every option of every cell. This serves the
//! conditions that are not leaps and rays, or whose rays have guards.

use super::rows::Rows;
use super::{Meter, Search, Table};
use crate::error::Error;
use crate::rules::rays::Amounts;
use crate::work::Cost;

pub struct OptionRows {
    /// Tabulated unless the condition reads the piles.
    moves: Rows,
    /// For each value, the number of the latest cell that has an option of that value.
    seen_by: Vec<u64>,
    cell: u64,
}

pub fn cost(search: Search<'_>) -> Cost {
    let Search { rules, size, .. } = search;
    let moves = Rows::cost(search);
    let steps_a_cell = if rules.rays.cover_all_moves {
        let rays = rules.rays.all.len() + rules.rays.guarded.len();
        (size.rows() + size.columns()) / 2.0 * rays as f64
    } else if rules.reads_piles {
        size.rows() * size.columns() / 4.0 * rules.steps as f64
    } else {
        // It supposes as many moves as the queen has, and the meter counts the rest.
        size.columns() * 5.0
    };
    Cost {
        steps: moves.steps + size.area() * steps_a_cell,
        bytes: moves.bytes + size.columns() * 16.0,
    }
}

impl OptionRows {
    pub fn new(search: Search<'_>) -> Self {
        let size = search.size;
        let values = (size.last_row + size.last_column + 2) as usize;
        Self {
            moves: Rows::new(search),
            seen_by: vec![0; values],
            cell: 0,
        }
    }

    pub fn fill(
        &mut self,
        search: Search<'_>,
        table: &mut Table,
        a: u64,
        meter: &mut Meter,
    ) -> Result<(), Error> {
        let Search { rules, size, .. } = search;
        if !rules.reads_piles {
            self.moves.tabulate_row(search, a, meter)?;
        }
        for b in size.first_column(a)..=size.last_column {
            self.cell += 1;
            let (cell, seen_by) = (self.cell, &mut self.seen_by[..]);
            let mut options = 0;
            let mut see = |Amounts { x, y }| {
                // `Table::NEAR_HOME` is no value, and falls outside.
                if let Some(slot) = seen_by.get_mut(table.get(a - x, b - y) as usize) {
                    *slot = cell;
                }
                options += 1;
            };
            let test_steps = if rules.reads_piles {
                rules.for_each_move(a, b, see)?
            } else {
                for x in 0..=a {
                    let row = &self.moves.rows[x as usize];
                    row.each_up_to(b, self.moves.period, |y| see(Amounts { x, y }));
                }
                a
            };
            meter.spend(test_steps + 2 * options)?;
            let mex = |least: u64| {
                let later = self.seen_by[least as usize..].iter();
                least as u32 + later.take_while(|&&cell| cell == self.cell).count() as u32
            };
            let value = table.ending.value(options > 0, mex);
            table.set(a, b, value);
        }
        Ok(())
    }
}
