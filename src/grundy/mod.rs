//! Computes the Sprague-Grundy values of the classic and the extended game.
//!
//! The *value* G(a, b) is the least whole number that is not the value of a position one move away.
//! We picture the positions as a board. The *cell* (a, b) lies in row a and column b, and on
//! *diagonal* b − a. The board is symmetric, so only cells with a ≤ b are computed, and (b, a) is
//! called the *mirror* of (a, b).
//!
//! No method here searches for a least missing value. Each *places* the values in increasing order
//! instead: in every row, a value goes to the first cell that is still empty and has no move to a
//! cell of that value. This gives the same table, and two bounds that are used throughout:
//! b − (2d + 2)a ≤ G(a, b) ≤ a + b.

mod bits;
mod cells;
mod frontier;
mod row;
mod sum;
mod sweep;
mod table;
mod track;
mod value;

pub use cells::Cells;
pub(crate) use frontier::{MAX_PROVED, MAX_VALUE};
pub use row::GrundyRow;
pub use sum::{GrundySum, SumMove};
pub use table::GrundyTable;

use crate::error::Error;
use crate::game::Game;

impl Game {
    pub(crate) fn require_normal_play(&self) -> Result<(), Error> {
        if !self.is_misere() {
            return Ok(());
        }
        let reason = "Grundy values describe normal play only: they do not decide misère games";
        Err(Error::domain(reason))
    }
}
