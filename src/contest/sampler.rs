//! The sampler draws random cases at every scale: losing positions, and wins that look like them.
//! It is an iterator, which gives the cases of one random group and then those of the next.
//!
//! Losing sums together make a losing sum, so a long one is built from *blocks*: losing sums of
//! two or three pieces, which are found by search.

use std::collections::HashMap;
use std::ops::RangeInclusive;

use super::domain::{CaseDomain, USUAL_PIECES};
use super::numbers::{each, length, offset};
use super::pairs::PairIndex;
use super::random::Random;
use super::setting::Setting;
use crate::error::Error;
use crate::number::Natural;
use crate::position::Position;
use crate::problem::{Answer, Case};

/// How many cases share a group, where no limit says.
const USUAL_GROUP_SIZE: u64 = 200;
/// After this many draws in a row that give no case, the sampler ends.
const FAILED_DRAWS: usize = 10_000;
/// How many blocks of each size are kept for use in long sums.
const KEPT_BLOCKS: usize = 500;
/// How far along a row to look for the piece that makes a block lose, and on how many rows.
const SEARCHED_CELLS: usize = 2000;
const SEARCHED_ROWS: usize = 8;

pub struct CaseSampler<'a> {
    domain: &'a CaseDomain,
    pub random: Random,
    /// The group of the last case, and how many more it is to get.
    group: Option<(Setting, u64)>,
    /// The blocks of each setting and number of pieces.
    blocks: HashMap<(Setting, usize), Vec<Vec<Position>>>,
    /// The losing pairs of the last setting, and the indexes of those within the limits.
    pairs: Option<(PairIndex<'a>, RangeInclusive<Natural>)>,
}

impl Iterator for CaseSampler<'_> {
    type Item = Result<Case, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        for _ in 0..FAILED_DRAWS {
            // A draw that fails ends its group, which may have no case at all.
            let (group, left) = match (self.group.take(), self.domain.groups().size) {
                (Some((group, left @ 1..)), _) => (group, left),
                (_, u64::MAX) => (self.setting(), USUAL_GROUP_SIZE),
                (_, size) => (self.setting(), size),
            };
            if let Some(case) = self.case(&group).transpose() {
                self.group = Some((group, left - 1));
                return Some(case);
            }
        }
        None
    }
}

impl<'a> CaseSampler<'a> {
    pub fn new(domain: &'a CaseDomain, random: Random) -> Self {
        Self {
            domain,
            random,
            group: None,
            blocks: HashMap::new(),
            pairs: None,
        }
    }

    /// Asks that the next case belong to this group.
    pub fn aim_at(&mut self, group: Setting) {
        self.group = Some((group, 1));
    }

    pub fn setting(&mut self) -> Setting {
        let max_diff = self.max_diff();
        let choose = |_, range: &_| self.random.within(range);
        self.domain.settings.build(max_diff, choose)
    }

    /// It is mostly below the root of the largest pile, since a larger d leaves few losing pairs.
    fn max_diff(&mut self) -> Natural {
        let (least, greatest) = self.domain.settings.max_diffs.clone().into_inner();
        if least == greatest {
            return least;
        }
        // Each d of a sum costs a table, so there are few.
        if self.domain.answer().is_of_pieces() {
            let above = [0, 1, 2, 3, 8, 10, 12].get(self.random.below(8));
            return above.map_or(greatest.clone(), |&above| greatest.min(least + above));
        }
        let spread = match self.random.below(4) {
            0 => greatest.clone(),
            1 => 20.into(),
            _ => self.domain.largest_pile().isqrt(),
        };
        let most = greatest.min(&least + spread);
        self.random.within(&(least..=most))
    }

    /// An allowed case of this group, if this draw gives one. Half of the draws aim at a losing
    /// case, and most of the others at a near miss.
    fn case(&mut self, group: &Setting) -> Result<Option<Case>, Error> {
        let losing = self.random.one_in(2);
        let max_diff = self.max_diff();
        let choose = |_, range: &_| self.random.within(range);
        let setting = &self.domain.settings.build_in(group, max_diff, choose);
        if !self.domain.problem.has_position() {
            return Ok(self.domain.case_without_piles(setting));
        }
        let aimed = match self.domain.answer() {
            Answer::GrundyCell => None,
            answer if answer.is_of_pieces() => return self.sum(setting, losing),
            _ => self.near_pair(setting, losing)?,
        };
        let aimed = aimed.and_then(|cell| self.domain.case(cell.a(), cell.b(), setting));
        Ok(aimed.or_else(|| {
            let piece = self.any_piece(setting)?;
            self.domain.case(piece.a(), piece.b(), setting)
        }))
    }

    fn any_piece(&mut self, setting: &Setting) -> Option<Position> {
        let a = self.random.within(&self.domain.pile_range(setting, None)?);
        let row = self.domain.pile_range(setting, Some(&a))?;
        Some(Position::new(a, self.random.within(&row)))
    }

    fn near_pair(&mut self, setting: &Setting, losing: bool) -> Result<Option<Position>, Error> {
        let (pairs, indexes) = match &mut self.pairs {
            Some(last) if last.0.setting == *setting => last,
            other => {
                let pairs = PairIndex::new(self.domain, setting.clone())?;
                let indexes = pairs.indexes()?;
                other.insert((pairs, indexes))
            }
        };
        let mut cell = pairs.get(&self.random.within(indexes))?;
        if !losing {
            cell = cell.and_then(|pair| self.near_miss(&pair, &setting.max_diff));
        }
        // In a game that treats the piles differently, the mirror image is one more near miss.
        let may_mirror = !losing || self.domain.problem.variant().is_symmetric();
        if may_mirror && self.random.one_in(2) {
            cell = cell.map(Position::mirrored);
        }
        Ok(cell)
    }

    /// A cell that a wrong solution might take for this pair. Now and then it gives none, which
    /// leaves room for cells anywhere.
    fn near_miss(&mut self, pair: &Position, d: &Natural) -> Option<Position> {
        let (a, b) = (pair.a().clone(), pair.b().clone());
        let up = self.random.one_in(2);
        let nudged = |pile: &Natural| offset(pile, if up { 1 } else { -1 });
        let shifted_b = |by: Natural| {
            if up {
                Some(&b + by)
            } else {
                b.checked_sub(&by)
            }
        };
        let (a, b) = match self.random.below(20) {
            // The right difference with the wrong piles.
            0..7 => (nudged(&a)?, nudged(&b)?),
            7..10 => (nudged(&a)?, b),
            10..13 => (a, nudged(&b)?),
            // A difference between two multiples of d + 1, or at the next one.
            13..15 => (a, shifted_b(self.random.up_to(d) + 1)?),
            15 => (a, shifted_b(d + 1)?),
            16 if up => (self.domain.piles[0].start().clone(), b),
            16 => (b.clone(), b),
            _ => return None,
        };
        Some(Position::new(a, b))
    }

    fn sum(&mut self, setting: &Setting, losing: bool) -> Result<Option<Case>, Error> {
        let (fewest, most) = self.domain.pieces.clone().into_inner();
        let is_long = self.random.one_in(100);
        let spread = if is_long { 100 } else { 1 } * USUAL_PIECES;
        let extra = self.random.below(length(spread.min(most - fewest)) + 1);
        self.sum_of(fewest + extra as u64, setting, losing)
    }

    /// A sum of `count` pieces, if this draw gives one. It is `losing`, or one piece away from it.
    pub fn sum_of(
        &mut self,
        count: u64,
        setting: &Setting,
        losing: bool,
    ) -> Result<Option<Case>, Error> {
        let mut pieces = Vec::new();
        while let missing @ 1.. = length(count) - pieces.len() {
            // Pieces that lose alone are few, so none is left over if that can be helped.
            let size = match missing {
                ..=3 => missing,
                4 => 2,
                _ => 2 + self.random.below(2),
            };
            match self.block(size, setting, count > 3)? {
                Some(block) => pieces.extend(block),
                None => return Ok(None),
            }
        }
        if !losing && let Some(other) = self.any_piece(setting) {
            pieces[0] = other;
        }
        self.random.shuffle(&mut pieces);
        Ok(self.domain.allowed(setting.with_pieces(pieces)))
    }

    /// A block of `size` pieces, or any sum of so many if none turns up.
    fn block(
        &mut self,
        size: usize,
        setting: &Setting,
        may_reuse: bool,
    ) -> Result<Option<Vec<Position>>, Error> {
        let key = (setting.clone(), size);
        let kept = self.blocks.get(&key).map_or(0, Vec::len);
        if may_reuse && kept == KEPT_BLOCKS {
            return Ok(Some(self.blocks[&key][self.random.below(kept)].clone()));
        }
        let mut pieces = Vec::new();
        for _ in 0..SEARCHED_ROWS {
            pieces = (0..size).filter_map(|_| self.any_piece(setting)).collect();
            if pieces.len() < size {
                return Ok(None);
            }
            if self.make_losing(&mut pieces, setting)? {
                break;
            }
        }
        if kept < KEPT_BLOCKS {
            self.blocks.entry(key).or_default().push(pieces.clone());
        }
        Ok(Some(pieces))
    }

    /// Slides the first piece along its row until the sum loses, and tells whether it does.
    fn make_losing(&self, pieces: &mut [Position], setting: &Setting) -> Result<bool, Error> {
        let a = pieces[0].a().clone();
        let row = self.domain.pile_range(setting, Some(&a));
        for b in row.into_iter().flat_map(each).take(SEARCHED_CELLS) {
            pieces[0] = Position::new(a.clone(), b);
            if self
                .domain
                .is_losing(&setting.with_pieces(pieces.to_vec()))?
            {
                return Ok(true);
            }
        }
        Ok(false)
    }
}
