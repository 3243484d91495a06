//! This module says which cases a problem's limits allow, and how many of them one input can hold.
//!
//! A case is its pieces and its [setting](super::setting). Most problems have one piece, which is the
//! two piles.

use std::cell::{RefCell, RefMut};
use std::ops::RangeInclusive;
use std::rc::Rc;

use super::numbers::{each, length, saturating_sub};
use super::pairs::ListedPairs;
use super::setting::{Role, Setting, Settings};
use crate::error::Error;
use crate::game::Outcome;
use crate::number::Natural;
use crate::problem::{Answer, AnswerKey, Case, Level, Problem, Repeat};
use crate::rules::Solver;
use crate::work::WorkOptions;

/// The cases of a full input, where the problem sets no limit.
const USUAL_CASES: u64 = 10_000;
const MAX_CASES: u64 = 1_000_000;
/// The most for an input's cases times their digits, since an input is held in memory.
const MAX_DIGITS: u64 = 25_000_000;
/// Most cases of several pieces have no more than this many above the fewest.
pub const USUAL_PIECES: u64 = 12;
const MAX_PIECES: u64 = 100_000;
/// The most pieces, where the problem sets no limit.
const UNSTATED_PIECES: u64 = 100;
/// Solutions build a table for each group, so an input has no more than this unless it needs them.
const USUAL_GROUPS: u64 = 50;
/// In search of the fullest input, the range of a count is tried at the ends of this many steps.
const COUNT_STEPS: u64 = 16;

#[derive(Clone)]
pub struct CaseDomain {
    pub problem: Problem,
    /// The range of each pile, counted from 0. Where the layout has no piles, it is the board on
    /// which the rectangles lie.
    pub piles: [RangeInclusive<Natural>; 2],
    pub settings: Settings,
    /// How many pieces a case has.
    pub pieces: RangeInclusive<u64>,
    /// The passes that each level makes in an input with the most cases, down to the level that
    /// makes a pass for each case.
    fullest: Vec<u64>,
    key: Rc<RefCell<AnswerKey>>,
    pub listed_pairs: ListedPairs,
}

/// How many groups an input can have, and how many cases each can then hold.
#[derive(Clone, Copy)]
pub struct Groups {
    pub count: u64,
    pub size: u64,
}

impl Groups {
    /// How many groups an input of this many cases should have at most. Small groups come in
    /// greater numbers, or the input could never be full.
    pub fn count_for(self, cases: u64) -> usize {
        let needed = cases.div_ceil(self.size);
        length(needed.max(USUAL_GROUPS).min(self.count))
    }
}

impl CaseDomain {
    /// Does the work that all cases share. It refuses limits that are past the solver's reach, or
    /// that allow no case.
    pub fn new(problem: &Problem, work: &WorkOptions) -> Result<Self, Error> {
        if problem.answer().is_of_pieces()
            && let Some(pieces) = passes(problem, problem.layout().innermost(), &[])
            && *pieces.start() > MAX_PIECES
        {
            let cause = format!("a generated case may have at most {MAX_PIECES} pieces");
            return Err(Error::too_large(cause));
        }
        let mut key = AnswerKey::new(problem, work);
        key.prepare()?;
        Self::with_key(problem.clone(), Rc::new(key.into())).ok_or_else(no_input)
    }

    /// The same game within smaller limits, if they allow a case. It shares what is computed.
    pub fn within(&self, problem: Problem) -> Option<Self> {
        Self::with_key(problem, self.key.clone())
    }

    /// The same problem with piles up to this corner, if that leaves a case.
    pub fn up_to(&self, corner: [&Natural; 2]) -> Option<Self> {
        let origin = self.problem.origin();
        let names = self.answer().case_names();
        let mut problem = self.problem.clone();
        for ((name, range), end) in names.into_iter().zip(&self.piles).zip(corner) {
            let range = range.start() + origin..=end.min(range.end()) + origin;
            problem = problem.with_range(name, range).ok()?;
        }
        self.within(problem)
    }

    /// The same problem with no pile or parameter more than `spread` above the least that it may
    /// be, if that leaves a case.
    pub fn near_least(&self, spread: u64) -> Option<Self> {
        let mut problem = self.problem.clone();
        for parameter in &self.settings.parameters {
            let (least, greatest) = parameter.range.clone().into_inner();
            let greatest = greatest.min(&least + spread);
            problem = problem.with_range(&parameter.name, least..=greatest).ok()?;
        }
        let narrowed = self.within(problem)?;
        let corner = self.piles[0].start().max(self.piles[1].start()) + spread;
        if self.problem.has_position() {
            narrowed.up_to([&corner, &corner])
        } else {
            Some(narrowed)
        }
    }

    /// The same problem with the number of groups that lets an input hold the most cases. Where
    /// one count limits another, any other number may leave less room.
    pub fn with_fullest_groups(&self) -> Option<Self> {
        let mut problem = self.problem.clone();
        let outer = &self.fullest[..self.fullest.len() - 1];
        for (level, &passes) in self.problem.layout().levels.iter().zip(outer) {
            if let Repeat::Count(name) = &level.repeat
                && passes <= MAX_CASES
            {
                problem = problem
                    .with_range(name, passes.into()..=passes.into())
                    .ok()?;
            }
        }
        self.within(problem)
    }

    fn with_key(problem: Problem, key: Rc<RefCell<AnswerKey>>) -> Option<Self> {
        let mut levels = &problem.layout().levels[..];
        let mut pieces = 1..=1;
        if problem.answer().is_of_pieces() {
            let (innermost, outer) = levels.split_last()?;
            pieces = match passes(&problem, innermost, &[])?.into_inner() {
                (fewest, u64::MAX) => fewest..=UNSTATED_PIECES.max(fewest).min(MAX_PIECES),
                (fewest, most) => fewest..=most.min(MAX_PIECES),
            };
            levels = outer;
        }
        let settings = Settings::new(&problem)?;
        let piles = if problem.has_position() {
            let names = problem.answer().case_names();
            let [a, b] = names.map(|name| problem.range(name, &[]));
            [a?, b?]
        } else {
            let side = settings.greatest_of(|role| matches!(role, Role::Corner { .. }));
            [Natural::ZERO..=side.clone(), Natural::ZERO..=side]
        };
        let domain = Self {
            piles: piles.map(|range| from_zero(&problem, &range)),
            settings,
            pieces,
            fullest: fullest(&problem, levels, &[])?,
            problem,
            key,
            listed_pairs: ListedPairs::default(),
        };
        let has_room = !domain.pieces.is_empty() && domain.fewest_cases() <= domain.most_cases();
        let has_case = |setting| domain.every_case(setting).next().is_some();
        (has_room && domain.settings.all().take(100).any(has_case)).then_some(domain)
    }

    pub fn key(&self) -> RefMut<'_, AnswerKey> {
        self.key.borrow_mut()
    }

    /// The solver of the game that is played in this setting.
    pub fn solver(&self, setting: &Setting) -> Result<RefMut<'_, Solver>, Error> {
        let case = setting.with_piles(&Natural::ZERO, &Natural::ZERO);
        let mut refusal = None;
        let solver = RefMut::filter_map(self.key(), |key| {
            key.solver(&case)
                .map_err(|error| refusal = Some(error))
                .ok()
        });
        solver.map_err(|_| refusal.unwrap_or_else(no_input))
    }

    pub fn is_losing(&self, case: &Case) -> Result<bool, Error> {
        Ok(self.key().outcome(case)? == Outcome::Lose)
    }

    /// Whether each case is a game that is won or lost, unlike a request for a count or a cell.
    pub fn has_outcomes(&self) -> bool {
        self.problem.has_position() && self.answer() != Answer::GrundyCell
    }

    pub fn answer(&self) -> Answer {
        self.problem.answer()
    }

    pub fn largest_pile(&self) -> &Natural {
        self.piles[0].end().max(self.piles[1].end())
    }

    /// How an input groups its cases. Where they share nothing, they are one group of any size.
    pub fn groups(&self) -> Groups {
        let Some(depth) = self.settings.group_depth else {
            return Groups {
                count: 1,
                size: u64::MAX,
            };
        };
        let (outer, inner) = self.fullest.split_at(depth + 1);
        Groups {
            count: product(outer),
            size: product(inner),
        }
    }

    /// The setting that stands for a case's group. Cases can share a group if theirs are equal.
    pub fn group_of(&self, case: &Case) -> Setting {
        self.settings.group_of(Setting::of(case))
    }

    /// Whether the input has *bounds*: names that are neither counts nor part of a case, such as
    /// the sides of a board.
    pub fn has_bounds(&self) -> bool {
        let layout = self.problem.layout();
        let is_bound = |at: usize| layout.fields[at].counts.is_none() && !layout.is_of_case(at);
        self.problem.has_position() && (0..layout.fields.len()).any(is_bound)
    }

    /// Whether any repeat has a count in the input.
    pub fn has_counts(&self) -> bool {
        self.problem
            .layout()
            .levels
            .iter()
            .any(|level| level.count.is_some())
    }

    /// About how many digits a case takes.
    pub fn digits(&self) -> u64 {
        let parameter = self.settings.greatest_of(|_| true);
        let largest = self.largest_pile().max(self.settings.max_diffs.end());
        let largest = largest.max(&parameter);
        let pieces = (*self.pieces.end()).min(self.pieces.start() + USUAL_PIECES);
        largest.to_string().len() as u64 * pieces
    }

    pub fn fewest_cases(&self) -> u64 {
        *self.problem.case_counts().start()
    }

    /// The most cases that the limits allow in one input, or `u64::MAX` if they set none.
    pub fn stated_cases(&self) -> u64 {
        product(&self.fullest).min(*self.problem.case_counts().end())
    }

    /// The most cases that we will put in one input.
    pub fn most_cases(&self) -> u64 {
        let affordable = MAX_CASES.min(MAX_DIGITS / self.digits());
        self.stated_cases().min(affordable).max(1)
    }

    /// The cases of a full input.
    pub fn usual_cases(&self) -> u64 {
        let wanted = match self.stated_cases() {
            u64::MAX => USUAL_CASES,
            stated => stated,
        };
        wanted.min(self.most_cases()).max(self.fewest_cases())
    }

    /// The case of these piles, or else of the same in the other order, if one is allowed. Where a
    /// case needs more pieces, they are all alike.
    pub fn case(&self, a: &Natural, b: &Natural, setting: &Setting) -> Option<Case> {
        let may_swap = self.answer() != Answer::GrundyCell;
        let swapped = || may_swap.then(|| self.case_in_order(b, a, setting))?;
        self.case_in_order(a, b, setting).or_else(swapped)
    }

    fn case_in_order(&self, a: &Natural, b: &Natural, setting: &Setting) -> Option<Case> {
        let case = setting.with_piles(a, b);
        self.allowed(match length(*self.pieces.start()) {
            1 => case,
            count => setting.with_pieces(vec![case.position().clone(); count]),
        })
    }

    /// The one case that a setting makes where the layout has no piles, if it is allowed.
    pub fn case_without_piles(&self, setting: &Setting) -> Option<Case> {
        self.allowed(setting.with_piles(&Natural::ZERO, &Natural::ZERO))
    }

    /// The case, if the limits allow it and a statement would say how to answer it.
    pub fn allowed(&self, case: Case) -> Option<Case> {
        (self.problem.allows(&case) && !self.is_already_over(&case)).then_some(case)
    }

    /// A statement seldom says what to print for a game that is won with no move to make, or that
    /// has a piece at home from the start.
    fn is_already_over(&self, case: &Case) -> bool {
        let variant = self.problem.variant();
        let names_move = self.problem.wants_move() || self.answer() == Answer::AllMoves;
        let matters = names_move && variant.is_misere() || self.answer() == Answer::FirstHome;
        // A piece that cannot be judged stays in, so that answering it reports the error.
        let is_stuck = |piece| variant.has_move(piece) == Ok(false);
        matters && case.pieces().iter().any(is_stuck)
    }

    /// The range of the first pile in this setting, or of the second beside this first.
    pub fn pile_range(
        &self,
        setting: &Setting,
        first: Option<&Natural>,
    ) -> Option<RangeInclusive<Natural>> {
        let [a, b] = self.answer().case_names();
        let range = match first.map(|pile| pile + self.problem.origin()) {
            Some(first) => self.settings.range(b, setting, Some((a, &first)))?,
            None => self.settings.range(a, setting, None)?,
        };
        Some(from_zero(&self.problem, &range))
    }

    /// The cases of this setting, row by row.
    pub fn every_case(&self, setting: Setting) -> impl Iterator<Item = Case> {
        let alone = (!self.problem.has_position()).then(|| self.case_without_piles(&setting));
        let rows = self.pile_range(&setting, None).into_iter().flat_map(each);
        // Limits that are tied in odd ways may leave countless rows empty.
        let cells = rows.take(length(MAX_CASES)).flat_map(move |a| {
            let setting = setting.clone();
            let row = self.pile_range(&setting, Some(&a));
            let row = row.into_iter().flat_map(each).take(length(MAX_CASES));
            row.filter_map(move |b| self.case_in_order(&a, &b, &setting))
        });
        cells.chain(alone.flatten())
    }
}

/// The names whose limit is only a guess, each with the values that it allows.
pub fn unconfirmed_limits(problem: &Problem) -> Vec<(&str, RangeInclusive<Natural>)> {
    let names = problem.unconfirmed().into_iter();
    let limits = names.filter_map(|name| Some((name, problem.range(name, &[])?)));
    limits.collect()
}

pub fn no_input() -> Error {
    let message = "the limits allow no case, or no input of a size that can be written";
    Error::domain(message)
}

/// The range of a pile counted from 0, whatever the problem's origin.
fn from_zero(problem: &Problem, written: &RangeInclusive<Natural>) -> RangeInclusive<Natural> {
    let origin = problem.origin();
    saturating_sub(written.start(), origin)..=saturating_sub(written.end(), origin)
}

/// How many passes a level may make. We write no repeat that is empty.
fn passes(
    problem: &Problem,
    level: &Level,
    known: &[(&str, &Natural)],
) -> Option<RangeInclusive<u64>> {
    let range = match &level.repeat {
        Repeat::Times(times) => *times..=*times,
        Repeat::Count(name) => {
            let range = problem.range(name, known)?;
            range.start().to_u64()?.max(1)..=range.end().to_u64()?
        }
        _ => 1..=u64::MAX,
    };
    (!range.is_empty()).then_some(range)
}

/// The passes of each level that give the most cases. One count may limit the next, as in
/// `q = [1, "10^5/T"]`, so several values are tried for each. Of equals, more groups win.
fn fullest(problem: &Problem, levels: &[Level], known: &[(&str, &Natural)]) -> Option<Vec<u64>> {
    let Some((level, inner)) = levels.split_first() else {
        return Some(Vec::new());
    };
    let (fewest, most) = passes(problem, level, known)?.into_inner();
    let with_passes = |count: u64| {
        let value = Natural::from(count);
        let mut known = known.to_vec();
        if let Repeat::Count(name) = &level.repeat {
            known.push((name, &value));
        }
        Some([vec![count], fullest(problem, inner, &known)?].concat())
    };
    let step = ((most - fewest) / COUNT_STEPS).max(1);
    let mut counts: Vec<_> = (0..COUNT_STEPS)
        .map(|at| fewest.saturating_add(at * step))
        .collect();
    counts.retain(|&count| count < most && !inner.is_empty());
    counts.push(most);
    let candidates = counts.into_iter().filter_map(with_passes);
    candidates.max_by_key(|passes| product(passes))
}

fn product(counts: &[u64]) -> u64 {
    counts.iter().copied().fold(1, u64::saturating_mul)
}
