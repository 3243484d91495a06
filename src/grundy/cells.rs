//! The cells of given values, as a stream.

use std::collections::VecDeque;
use std::iter::FusedIterator;
use std::ops::{Range, RangeInclusive};

use super::{GrundyOptions, placement::Placement};
use crate::{Error, Game, Position};

/// Cells with their Grundy values, from [`Game::grundy_cells`]. It ends after an error.
#[derive(Clone, Debug)]
pub struct GrundyCells {
    placement: Placement,
    lowest: usize,
    indexes: Range<u64>,
    counts: Vec<u64>,
    left: u64,
    ready: VecDeque<(u64, u64, u128)>,
    options: GrundyOptions,
}

impl Game {
    /// The cells (a, b) with a ≤ b of each Grundy value in `values`, as `(value, cell)`.
    ///
    /// The cells of one value are numbered from 0 in order of a, and those in `indexes` are
    /// listed. Several values share one pass, and come in order of a, then of value.
    ///
    /// ```
    /// use wythoff::{Game, GrundyOptions, Position};
    ///
    /// let mut ones = Game::classic().grundy_cells(1..=1, 0..3, &GrundyOptions::new())?;
    /// assert_eq!(ones.nth(2).transpose()?, Some((1, Position::from((3, 6)))));
    /// # Ok::<(), wythoff::Error>(())
    /// ```
    pub fn grundy_cells(
        &self,
        values: RangeInclusive<u64>,
        indexes: Range<u64>,
        options: &GrundyOptions,
    ) -> Result<GrundyCells, Error> {
        self.require_normal_play()?;
        let tracks = u128::from(*values.end()) + 1;
        let cells = tracks.saturating_mul(indexes.end.into());
        options.admit("this list", cells, tracks * 100)?;
        let wanted = (tracks as u64).saturating_sub(*values.start());
        Ok(GrundyCells {
            placement: Placement::new(self.max_diff_up_to(u64::MAX).into(), tracks as usize),
            lowest: *values.start() as usize,
            left: wanted * indexes.end.saturating_sub(indexes.start),
            indexes,
            counts: vec![0; tracks as usize],
            ready: VecDeque::new(),
            options: options.clone(),
        })
    }
}

impl Iterator for GrundyCells {
    type Item = Result<(u64, Position), Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.left = self.left.checked_sub(1)?;
        loop {
            if let Some((value, a, b)) = self.ready.pop_front() {
                return Some(Ok((value, Position::from_piles(a.into(), b.into()))));
            }
            if let Err(error) = self.options.report(self.counts[0], self.indexes.end) {
                self.left = 0;
                return Some(Err(error));
            }
            self.placement.advance(|value, a, b| {
                if value >= self.lowest && self.indexes.contains(&self.counts[value]) {
                    self.ready.push_back((value as u64, a, b));
                }
                self.counts[value] += 1;
            });
        }
    }
}

impl FusedIterator for GrundyCells {}
