//! A [`PairIndex`] finds the losing pairs within a problem's limits by their index. Cases are chosen
//! on and around those pairs.
//!
//! In Euclid's game the losing cells fill a cone, and cannot be listed. The telling cells lie along
//! its edge, whose slope is φ. The pairs of the classic game run just outside that edge, with losing
//! cells beside them, so they stand in for that game's own.

use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::RangeInclusive;
use std::rc::Rc;

use super::domain::CaseDomain;
use super::numbers::{length, saturating_sub};
use super::setting::Setting;
use crate::error::Error;
use crate::game::{Game, Pairs};
use crate::number::Natural;
use crate::position::Position;
use crate::rules::{Solver, Variant};

/// Of the pairs that a search finds, about this many are kept, the first ones among them.
const KEPT_PAIRS: u64 = 100_000;
const KEPT_FIRST_PAIRS: u64 = 1000;

/// Losing cells are taken to fill a cone if they are over a quarter of the square of this side.
const PROBED_SIDE: u64 = 100;

/// The pairs that were found for each of the rules that need a search.
pub type ListedPairs = RefCell<HashMap<Variant, Rc<Vec<Position>>>>;

/// The losing pairs of one setting.
pub struct PairIndex<'a> {
    pub domain: &'a CaseDomain,
    pub setting: Setting,
    source: Source,
}

enum Source {
    Game(Game),
    /// Other rules whose solver finds the pair of any index.
    ClosedForm,
    Listed(Rc<Vec<Position>>),
}

impl<'a> PairIndex<'a> {
    pub fn new(domain: &'a CaseDomain, setting: Setting) -> Result<Self, Error> {
        let mut solver = domain.solver(&setting)?;
        let variant = solver.variant().clone();
        let source = if let Some(game) = variant.game() {
            Source::Game(game.clone())
        } else if variant.has_closed_form() {
            let corner = Position::from((PROBED_SIDE, PROBED_SIDE));
            if solver.count_losing(&(1, 1).into(), &corner)? * 4 > PROBED_SIDE.pow(2).into() {
                Source::Game(Game::classic())
            } else {
                Source::ClosedForm
            }
        } else {
            let mut listed = domain.listed_pairs.borrow_mut();
            if !listed.contains_key(&variant) {
                listed.insert(variant.clone(), Rc::new(search(domain, &mut solver)?));
            }
            Source::Listed(listed[&variant].clone())
        };
        Ok(Self {
            domain,
            setting,
            source,
        })
    }

    /// The pair with this index, unless there are not so many.
    pub fn get(&self, index: &Natural) -> Result<Option<Position>, Error> {
        Ok(match &self.source {
            Source::Game(game) => Some(game.losing_pair(index)),
            Source::ClosedForm => {
                let mut solver = self.domain.solver(&self.setting)?;
                solver.losing_pairs(index, 1)?.next()
            }
            Source::Listed(pairs) => pairs.get(length(index.saturated())).cloned(),
        })
    }

    /// How many pairs have a smaller pile up to `low`, and a larger one up to `high`. Under other
    /// rules it may be a little off, which only shifts the cases that are tried.
    pub fn count(&self, low: &Natural, high: &Natural) -> Result<Natural, Error> {
        if let Source::Listed(pairs) = &self.source {
            let is_within = |pair: &&Position| {
                let (a, b) = (pair.a(), pair.b());
                a.min(b) <= low && a.max(b) <= high
            };
            return Ok((pairs.iter().filter(is_within).count() as u64).into());
        }
        let origin = Position::from((0, 0));
        let cells = |b: &Natural| {
            let corner = Position::new(low.clone(), b.clone());
            match &self.source {
                Source::Game(game) => Ok(game.count_losing(&origin, &corner)),
                _ => (self.domain.solver(&self.setting)?).count_losing(&origin, &corner),
            }
        };
        // The square holds each pair twice, but for one at most on its diagonal.
        Ok(cells(high)?.abs_diff(&(cells(low)? >> 1)))
    }

    /// The indexes of the pairs that the ranges of the piles hold, in one order or the other.
    pub fn indexes(&self) -> Result<RangeInclusive<Natural>, Error> {
        if let Source::Listed(pairs) = &self.source {
            return Ok(Natural::ZERO..=(pairs.len() as u64).saturating_sub(1).into());
        }
        let [a, b] = &self.domain.piles;
        let largest = self.domain.largest_pile();
        let last = saturating_sub(&self.count(a.end().min(b.end()), largest)?, 1);
        // A pair is too small if either of its piles is below the start of its range.
        let mut first = Natural::ZERO;
        if let Some(below) = a.start().min(b.start()).checked_sub(&Natural::ONE) {
            first = self.count(&below, largest)?;
        }
        if let Some(below) = a.start().max(b.start()).checked_sub(&Natural::ONE) {
            first = first.max(self.count(&below, &below)?);
        }
        Ok(first.min(last.clone())..=last)
    }
}

/// Some of the losing pairs within the limits, with the one that has the largest pile.
fn search(domain: &CaseDomain, solver: &mut Solver) -> Result<Vec<Position>, Error> {
    let [a, b] = &domain.piles;
    let smaller_piles = a.start().min(b.start())..=a.end().min(b.end());
    // On a long, thin board, the square around it may be out of reach.
    let largest = domain.largest_pile();
    let side = match solver.check_reach(&Position::new(largest.clone(), largest.clone())) {
        Ok(()) => largest,
        Err(_) => smaller_piles.end(),
    };
    let pairs = solver.losing_pairs_within(&Natural::ZERO, side)?;
    let pairs = if solver.is_unbounded() && pairs.remaining() > KEPT_PAIRS {
        stretches(solver, side)?
    } else {
        pairs
    };
    let stride = (pairs.remaining() / KEPT_PAIRS) | 1;
    let within = pairs.filter(|pair| smaller_piles.contains(&pair.a().min(pair.b())));
    let mut kept = Vec::new();
    let mut farthest: Option<Position> = None;
    for (at, pair) in (0u64..).zip(within) {
        if at < KEPT_FIRST_PAIRS || at.is_multiple_of(stride) {
            kept.push(pair.clone());
        }
        farthest = farthest.filter(|it| it.b() > pair.b()).or(Some(pair));
    }
    kept.extend(farthest);
    Ok(kept)
}

/// Evenly spaced stretches of a list that a proof gives, and that may be too long to walk through.
fn stretches(solver: &mut Solver, side: &Natural) -> Result<Pairs, Error> {
    const GAPS: u64 = 8;
    let corner = Position::new(side.clone(), side.clone());
    let cells = solver.count_losing(&(0, 0).into(), &corner)?;
    // A symmetric list holds at least half of the cells.
    let listed = &cells >> u64::from(solver.variant().is_symmetric());
    let last_start = saturating_sub(&listed, KEPT_FIRST_PAIRS);
    let mut pairs = Vec::new();
    for stretch in 0..=GAPS {
        let start = Natural(&last_start.0 * stretch / GAPS);
        let list = solver.losing_pairs_within(&start, side)?;
        pairs.extend(list.limited_to(KEPT_FIRST_PAIRS));
    }
    Ok(Pairs::from_vec(pairs))
}
