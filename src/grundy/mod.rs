//! Sprague-Grundy values. Every method here follows the mex rule exactly.

mod cells;
mod options;
mod placement;
mod table;

pub use cells::GrundyCells;
pub use options::GrundyOptions;
pub use table::GrundyTable;

use crate::{Error, ErrorKind, Game};

impl Game {
    fn require_normal_play(&self) -> Result<(), Error> {
        if !self.is_misere() {
            return Ok(());
        }
        let reason = "Grundy values describe normal play only: they do not decide misère games";
        Err(Error::new(ErrorKind::Domain, reason))
    }

    /// d, or `cap` if d is larger.
    fn max_diff_up_to(&self, cap: u64) -> u64 {
        self.max_diff().to_u64().map_or(cap, |d| d.min(cap))
    }
}
