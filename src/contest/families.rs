//! A *family* is a list of systematic cases. Each case aims at a way to be wrong, and none knows a
//! particular solution.
//!
//! The n-th losing pair starts with ⌊nα⌋, where α = [1; k, k, …] and k = d + 1. The product nα
//! comes closest to a whole number where n is the denominator of a convergent of α, so that is
//! where any inexact ⌊nα⌋ first goes wrong. We call the pairs at those indexes *close calls*.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use super::domain::{CaseDomain, USUAL_PIECES};
use super::numbers::{each, length, offset, power, saturating_sub};
use super::pairs::PairIndex;
use super::random::Random;
use super::sampler::CaseSampler;
use super::setting::{Role, Setting};
use crate::error::Error;
use crate::number::Natural;
use crate::position::Position;
use crate::problem::{Answer, Case};

/// The bits of the usual integer types and significands.
const WIDTHS: [usize; 12] = [7, 8, 15, 16, 24, 31, 32, 53, 63, 64, 127, 128];
/// This many of the least settings get every family.
const SMALL_SETTINGS: u64 = 11;
/// This many values of d get their close calls. No larger d has one with piles up to 10⁸.
const SWEPT_MAX_DIFFS: usize = 10_001;

type Offsets = &'static [(i8, i8)];
/// A pair, and the two wins with the same difference that a wrong floor takes for it.
const DIAGONAL: Offsets = &[(0, 0), (1, 1), (-1, -1)];
const SIDES: Offsets = &[(0, 1), (0, -1), (1, 0), (-1, 0), (1, -1), (-1, 1)];

#[derive(Clone, Copy)]
pub enum Family {
    /// The least cases of the least settings.
    Least,
    /// The few cases that break the most: the least, the close calls and the corners.
    Essential,
    /// The edges of integer widths, the neighbours of close calls, and one d after another.
    Extended,
    /// Every case near the least, where slips of logic show.
    Dense,
}

/// How a rectangle lies to the cell that it is aimed at.
#[derive(Clone, Copy)]
enum Extent {
    /// It is that one cell.
    Cell,
    /// It reaches from the least cell to that one.
    FromLeast,
    /// It reaches from that cell to the greatest.
    ToGreatest,
}

/// Collects the allowed cases of a family.
struct Collector<'a> {
    domain: &'a CaseDomain,
    cases: Vec<Case>,
}

impl Family {
    pub fn cases(self, domain: &CaseDomain) -> Result<Vec<Case>, Error> {
        let mut collector = Collector {
            domain,
            cases: Vec::new(),
        };
        match domain.answer() {
            _ if !domain.problem.has_position() => collector.without_piles(self)?,
            Answer::GrundyCell => collector.ranked_cells(self),
            answer if answer.is_of_pieces() => collector.sums(self)?,
            _ => collector.positions(self)?,
        }
        Ok(collector.cases)
    }
}

impl Collector<'_> {
    fn positions(&mut self, family: Family) -> Result<(), Error> {
        let domain = self.domain;
        match family {
            Family::Least => self.least(),
            Family::Essential => {
                self.least();
                for setting in domain.settings.small(SMALL_SETTINGS) {
                    let pairs = PairIndex::new(domain, setting)?;
                    let (first, last) = pairs.indexes()?.into_inner();
                    let mut indexes = close_calls(&pairs.setting.max_diff, &last);
                    indexes.extend([first, last]);
                    self.around(&pairs, &indexes, DIAGONAL)?;
                }
                key_settings(domain).for_each(|setting| self.corners(&setting));
            }
            Family::Extended => {
                for setting in key_settings(domain) {
                    let pairs = PairIndex::new(domain, setting)?;
                    self.width_edges(&pairs)?;
                    let indexes = near_close_calls(&pairs.setting.max_diff, pairs.indexes()?.end());
                    self.around(&pairs, &indexes, DIAGONAL)?;
                    self.around(&pairs, &indexes, SIDES)?;
                }
                self.sweep_max_diffs()?;
            }
            Family::Dense => {
                for setting in domain.settings.small(4) {
                    self.square(&setting, 51);
                    let pairs = PairIndex::new(domain, setting)?;
                    let indexes: Vec<_> = each(pairs.indexes()?).take(1000).collect();
                    self.around(&pairs, &indexes, DIAGONAL)?;
                    self.around(&pairs, &indexes, SIDES)?;
                }
            }
        }
        Ok(())
    }

    fn sums(&mut self, family: Family) -> Result<(), Error> {
        let domain = self.domain;
        let (fewest, most) = domain.pieces.clone().into_inner();
        // The seed is fixed, so that a family is the same in every run.
        let mut sampler = CaseSampler::new(domain, Random::new(0, family as u64));
        match family {
            Family::Least => self.least(),
            Family::Essential => {
                self.least();
                self.two_small_pieces(4);
                let settings = domain.settings.small(3).into_iter();
                settings.for_each(|setting| self.corners(&setting));
                for turn in 0..300 {
                    let setting = sampler.setting();
                    let count = most.min(fewest + turn % 3 + 1);
                    let sum = sampler.sum_of(count, &setting, turn % 2 == 0)?;
                    self.cases.extend(sum);
                }
            }
            Family::Extended => {
                for losing in [true, false] {
                    let longest = sampler.sum_of(most, &domain.settings.least(), losing)?;
                    self.cases.extend(longest);
                }
            }
            Family::Dense => self.two_small_pieces(7),
        }
        Ok(())
    }

    /// Cases `g k` that ask for the k-th cell of Grundy value g. The first cells are irregular,
    /// and a short table lacks the last.
    fn ranked_cells(&mut self, family: Family) {
        let domain = self.domain;
        let [values, ranks] = &domain.piles;
        let first = |count| each(ranks.clone()).take(count);
        let last = (0..8).map(|back| saturating_sub(ranks.end(), back));
        let chosen: Vec<_> = match family {
            Family::Least => first(6).collect(),
            Family::Essential => first(12).chain(last).collect(),
            Family::Extended => edges_up_to(domain.largest_pile()),
            Family::Dense => first(200).collect(),
        };
        let setting = domain.settings.least();
        for rank in chosen {
            each(values.clone()).for_each(|value| self.add(&value, &rank, &setting));
        }
    }

    /// Cases that ask for a count over a rectangle, or for the pair of an index. They are aimed at
    /// the same pairs as positions are.
    fn without_piles(&mut self, family: Family) -> Result<(), Error> {
        let settings = &self.domain.settings;
        let last = settings.greatest_of(|_| true);
        let mut groups = match family {
            Family::Least | Family::Dense => settings.small(3),
            _ => key_settings(self.domain).collect(),
        };
        groups.dedup_by_key(|it| (it.max_diff.clone(), settings.group_of(it.clone())));
        for group in groups {
            let d = &group.max_diff;
            let indexes: Vec<_> = match family {
                Family::Least => (0..6).map(Natural::from).collect(),
                Family::Essential => {
                    [vec![Natural::ZERO], close_calls(d, &last), vec![&last + 1]].concat()
                }
                Family::Extended => [near_close_calls(d, &last), edges_up_to(&last)].concat(),
                Family::Dense => (0..100).map(Natural::from).collect(),
            };
            let pairs = PairIndex::new(self.domain, group)?;
            for index in indexes {
                // Past the last pair, it is the far corner that is aimed at.
                let pair = pairs.get(&index)?;
                let pair = pair.unwrap_or_else(|| Position::new(last.clone(), last.clone()));
                for step in [0, 1, -1] {
                    let moved = [&index, pair.a(), pair.b()].map(|it| offset(it, step));
                    if let [Some(index), Some(a), Some(b)] = &moved {
                        self.aim(&pairs.setting, index, [a, b]);
                        self.aim(&pairs.setting, index, [b, a]);
                    }
                }
            }
        }
        let mut seen = HashSet::new();
        self.cases.retain(|case| seen.insert(case.clone()));
        Ok(())
    }

    /// The cases of a group that ask about this index, or about a rectangle with this corner.
    fn aim(&mut self, group: &Setting, index: &Natural, cell: [&Natural; 2]) {
        let domain = self.domain;
        for extent in [Extent::Cell, Extent::FromLeast, Extent::ToGreatest] {
            let choose = |role, range: &RangeInclusive<Natural>| match (role, extent) {
                (Role::Corner { is_far: false, .. } | Role::Other, Extent::FromLeast) => {
                    range.start().clone()
                }
                (Role::Corner { is_far: true, .. } | Role::Other, Extent::ToGreatest) => {
                    range.end().clone()
                }
                (Role::Corner { pile, .. }, _) => cell[pile] + domain.problem.origin(),
                _ => index.clone(),
            };
            let setting = domain
                .settings
                .build_in(group, group.max_diff.clone(), choose);
            self.cases.extend(domain.case_without_piles(&setting));
        }
    }

    fn add(&mut self, a: &Natural, b: &Natural, setting: &Setting) {
        self.cases.extend(self.domain.case(a, b, setting));
    }

    fn least(&mut self) {
        for setting in self.domain.settings.small(3) {
            self.square(&setting, 6);
        }
    }

    fn square(&mut self, setting: &Setting, side: usize) {
        for cell in least_cells(self.domain, side) {
            self.add(cell.a(), cell.b(), setting);
        }
    }

    fn corners(&mut self, setting: &Setting) {
        let domain = self.domain;
        let ends = |first: Option<&Natural>| {
            let range = domain.pile_range(setting, first).into_iter();
            range.flat_map(|range| <[_; 2]>::from(range.into_inner()))
        };
        for a in ends(None) {
            ends(Some(&a)).for_each(|b| self.add(&a, &b, setting));
        }
    }

    /// The pairs at these indexes, moved by each offset. A pair itself comes in both orders.
    fn around(
        &mut self,
        pairs: &PairIndex,
        indexes: &[Natural],
        offsets: Offsets,
    ) -> Result<(), Error> {
        for index in indexes {
            let Some(pair) = pairs.get(index)? else {
                continue;
            };
            for &(x, y) in offsets {
                if let Some((a, b)) = offset(pair.a(), x).zip(offset(pair.b(), y)) {
                    self.add(&a, &b, &pairs.setting);
                }
            }
            if offsets.contains(&(0, 0)) {
                self.add(pair.b(), pair.a(), &pairs.setting);
            }
        }
        Ok(())
    }

    /// The pairs on either side of each edge, and wins that are losing once they wrap round.
    fn width_edges(&mut self, pairs: &PairIndex) -> Result<(), Error> {
        let domain = self.domain;
        let setting = &pairs.setting;
        let mut indexes = Vec::new();
        for edge in edges_up_to(domain.largest_pile()) {
            let within = pairs.count(&edge, &edge)?;
            indexes.extend([saturating_sub(&within, 1), within]);
            self.add(domain.piles[0].start(), &edge, setting);
            self.add(&edge, &edge, setting);
        }
        indexes.sort();
        indexes.dedup();
        self.around(pairs, &indexes, DIAGONAL)?;
        if let Some(pair) = pairs.get(&Natural::ONE)? {
            for modulus in moduli_up_to(domain.largest_pile()) {
                let wrapped = pair.b() + &modulus;
                self.add(pair.a(), &wrapped, setting);
                self.add(&(pair.a() + &modulus), &wrapped, setting);
            }
        }
        Ok(())
    }

    /// The close calls of one d after another: which of them a solution rounds wrongly is luck.
    fn sweep_max_diffs(&mut self) -> Result<(), Error> {
        let domain = self.domain;
        let largest = domain.largest_pile().clone().min(u64::MAX.into());
        let max_diffs = each(domain.settings.max_diffs.clone()).take(SWEPT_MAX_DIFFS);
        for d in max_diffs.skip(length(SMALL_SETTINGS)) {
            let pairs = PairIndex::new(domain, domain.settings.with_max_diff(d.clone()))?;
            let last = saturating_sub(&pairs.count(&largest, &largest)?, 1);
            match &close_calls(&d, &last)[..] {
                // The first has index 1, which no solution gets wrong.
                [] | [_] => break,
                [_, indexes @ ..] => self.around(&pairs, indexes, DIAGONAL)?,
            }
        }
        Ok(())
    }

    /// Every two pieces near the least, with as many copies of the second as a case needs.
    fn two_small_pieces(&mut self, side: usize) {
        let domain = self.domain;
        let count = (*domain.pieces.start()).max(2);
        if count > USUAL_PIECES {
            return;
        }
        let setting = domain.settings.least();
        let cells = least_cells(domain, side);
        for (at, first) in cells.iter().enumerate() {
            for second in &cells[at..] {
                let mut pieces = vec![second.clone(); length(count)];
                pieces[0] = first.clone();
                self.cases
                    .extend(domain.allowed(setting.with_pieces(pieces)));
            }
        }
    }
}

/// The square of this side that starts at the least piles.
fn least_cells(domain: &CaseDomain, side: usize) -> Vec<Position> {
    let [rows, columns] = domain.piles.clone().map(|range| each(range).take(side));
    let row = |a: Natural| columns.clone().map(move |b| Position::new(a.clone(), b));
    rows.flat_map(row).collect()
}

/// The numbers on either side of each width, and of each power of ten up to 10²⁰.
fn edges_up_to(largest: &Natural) -> Vec<Natural> {
    let powers_of_ten = (1..=20).map(|exponent| power(10, exponent));
    let edges = moduli_up_to(largest).chain(powers_of_ten);
    let sides = edges.flat_map(|edge| [saturating_sub(&edge, 1), edge.clone(), edge + 1]);
    sides.filter(|side| side <= largest).collect()
}

/// The numbers at which the usual types wrap round or start to round.
fn moduli_up_to(largest: &Natural) -> impl Iterator<Item = Natural> {
    let moduli = WIDTHS.into_iter().map(|bits| power(2, bits));
    moduli.filter(move |modulus| modulus <= largest)
}

/// The small settings, those where d + 1 or its square overflows, and the largest.
fn key_settings(domain: &CaseDomain) -> impl Iterator<Item = Setting> {
    let pile = domain.largest_pile();
    let greatest = domain.settings.max_diffs.end();
    let overflowing = moduli_up_to(greatest).flat_map(|it| [saturating_sub(&it, 1), it]);
    // The first of these leaves two losing pairs besides (0, 0), and the second leaves one.
    let largest = [Natural(&pile.0 / 3u8), pile >> 1, greatest.clone()];
    let large = domain.settings.max_diffs.start() + SMALL_SETTINGS..=greatest.clone();
    let large = overflowing
        .chain(largest)
        .filter(move |d| large.contains(d));
    let small = domain.settings.small(SMALL_SETTINGS);
    let large = large.map(|d| domain.settings.with_max_diff(d));
    let has_parameters = !domain.settings.parameters.is_empty();
    let greatest = has_parameters.then(|| domain.settings.greatest());
    small.into_iter().chain(large).chain(greatest)
}

/// The denominator of each convergent up to `last`, after the one before it.
fn denominators(d: &Natural, last: &Natural) -> Vec<(Natural, Natural)> {
    let step = d + 1;
    let next = |(before, q): &(Natural, Natural)| Some((q.clone(), &step * q + before));
    let all = std::iter::successors(Some((Natural::ZERO, Natural::ONE)), next);
    let all: Vec<_> = all.take_while(|(_, q)| q <= last).collect();
    // Hundreds of digits give thousands, so the middle ones are thinned. They fall short and
    // overshoot in turn, and an odd stride keeps both kinds.
    let count = all.len();
    let ends = if d.is_zero() { 250 } else { 25 };
    let stride = (count / ends) | 1;
    let is_kept = |at: usize| at < ends || at + ends >= count || at.is_multiple_of(stride);
    let kept = all.into_iter().enumerate().filter(|(at, _)| is_kept(*at));
    kept.map(|(_, pair)| pair).collect()
}

/// The indexes of the close calls, up to `last`.
fn close_calls(d: &Natural, last: &Natural) -> Vec<Natural> {
    denominators(d, last).into_iter().map(|(_, q)| q).collect()
}

/// The index `last`, and the close calls with their multiples and their semiconvergents.
fn near_close_calls(d: &Natural, last: &Natural) -> Vec<Natural> {
    let mut indexes = vec![last.clone()];
    for (before, q) in denominators(d, last) {
        let most = Natural(last.abs_diff(&before).0 / &q.0).min(d + 1);
        let multiples = [1.into(), 2.into(), saturating_sub(&most, 1), most];
        indexes.extend(multiples.map(|times| &before + times * &q));
        indexes.extend([1, 2, 3].map(|times| &q * times));
    }
    indexes.retain(|index| index <= last);
    indexes.sort();
    indexes.dedup();
    indexes
}
