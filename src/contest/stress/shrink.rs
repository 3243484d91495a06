//! Makes a failing input as small as it can: first fewer cases, and then smaller numbers.
//!
//! The effort is counted in runs, so that the result does not depend on how busy the machine is.

use std::time::Duration;

use super::trial::{Examiner, Trial, Verdict};
use crate::contest::domain::CaseDomain;
use crate::contest::families::Family;
use crate::contest::input::{Fit, Input, Inputs};
use crate::contest::numbers::{by_size, piles, sorted_piles};
use crate::contest::pairs::PairIndex;
use crate::contest::setting::Setting;
use crate::error::Error;
use crate::number::Natural;
use crate::position::Position;
use crate::problem::Case;

/// The runs to spend on dropping cases, and again on lowering numbers.
const RUNS: usize = 500;
/// Shrinking stops after this many runs that time out, since each is a wait.
const TIMEOUTS: usize = 20;
/// Of a case with more pieces, only this many of the last are changed.
const CHANGED_PIECES: usize = 16;

struct Shrinker<'a, 'b> {
    examiner: &'a mut Examiner<'b>,
    verdict: Verdict,
    fit: Fit,
    timeout: Duration,
    runs: usize,
    timeouts: usize,
}

/// The trial of the smallest input that fails as `failed` did, and whether any failed again.
pub fn shrink(examiner: &mut Examiner, failed: Trial) -> Result<(Trial, bool), Error> {
    let domain = examiner.domain;
    let verdict = failed.verdict;
    let full = examiner.timeout;
    // Waiting out the whole timeout at every step would take minutes.
    let timeout = match examiner.slowest_pass {
        Some(slowest) if verdict == Verdict::Timeout => full.min(slowest * 4 + full / 5),
        _ => full,
    };
    let mut shrinker = Shrinker {
        examiner,
        verdict,
        fit: failed.input.fit,
        timeout,
        runs: 0,
        timeouts: 0,
    };
    let mut smallest = shrinker.fewer_cases(&failed)?;
    // Small bounds are the easiest to read, if the fault does not need others.
    if shrinker.fit != Fit::Tight
        && let Some(tight) = Input::new(domain, &smallest, Fit::Tight)
        && shrinker.failure_on(tight)?.is_some()
    {
        shrinker.fit = Fit::Tight;
    }
    if let [case] = &smallest[..] {
        smallest = vec![shrinker.smaller_numbers(case.clone())?];
    }
    let mut attempts = Vec::from_iter(shrinker.input(&smallest));
    if verdict == Verdict::Timeout {
        // A case that is slow may yet beat the full timeout, where a larger one does not.
        let largest = failed.input.cases.iter().max_by(|x, y| by_size(x, y));
        attempts.extend(largest.and_then(|case| shrinker.input(std::slice::from_ref(case))));
    }
    attempts.push(failed.input.clone());
    attempts.dedup_by(|x, y| x.text == y.text);
    for input in attempts {
        let trial = examiner.examine(input)?;
        if trial.verdict == verdict {
            return Ok((trial, true));
        }
    }
    Ok((failed, false))
}

impl Shrinker<'_, '_> {
    fn is_spent(&self) -> bool {
        self.runs >= self.examiner.affordable_runs(RUNS) || self.timeouts >= TIMEOUTS
    }

    fn input(&self, cases: &[Case]) -> Option<Input> {
        Input::new(self.examiner.domain, cases, self.fit)
    }

    /// The trial, if these cases fail as the first ones did.
    fn failure(&mut self, cases: &[Case]) -> Result<Option<Trial>, Error> {
        match self.input(cases) {
            Some(input) => self.failure_on(input),
            None => Ok(None),
        }
    }

    fn failure_on(&mut self, input: Input) -> Result<Option<Trial>, Error> {
        if self.is_spent() {
            return Ok(None);
        }
        let trial = self.examiner.examine_within(input, self.timeout)?;
        self.runs += 1;
        self.timeouts += usize::from(trial.verdict == Verdict::Timeout);
        Ok(Some(trial).filter(|trial| trial.verdict == self.verdict))
    }

    fn fewer_cases(&mut self, failed: &Trial) -> Result<Vec<Case>, Error> {
        let mut cases = failed.input.cases.clone();
        // A wrong answer is usually just as wrong on its own, which spares the search.
        let wrong = failed.wrong.iter().map(|wrong| &wrong.case);
        if self.verdict == Verdict::WrongAnswer
            && cases.len() > 1
            && let Some(least) = wrong.min_by(|x, y| by_size(x, y))
            && let Some(trial) = self.failure(std::slice::from_ref(least))?
        {
            return Ok(trial.input.cases);
        }
        // Ever shorter stretches are dropped, from the back so that early cases stay.
        let mut stretch = cases.len();
        while stretch > 1 && !self.is_spent() {
            stretch = stretch.min(cases.len()).div_ceil(2);
            let mut end = cases.len();
            while end > 0 && !self.is_spent() {
                let start = end.saturating_sub(stretch);
                let rest = [&cases[..start], &cases[end..]].concat();
                if let Some(trial) = self.failure(&rest)? {
                    cases = trial.input.cases;
                }
                end = start.min(cases.len());
            }
        }
        Ok(cases)
    }

    fn smaller_numbers(&mut self, mut case: Case) -> Result<Case, Error> {
        let domain = self.examiner.domain;
        self.runs = 0;
        // Failures of rounding are isolated, so no small step leads from one to the next.
        if let Some(known) = self.least_failing(Family::Essential.cases(domain)?, &case)? {
            case = known;
        }
        while let Some(smaller) = self.least_failing(simpler_cases(domain, &case)?, &case)? {
            case = smaller;
        }
        Ok(case)
    }

    /// The least of the candidates below `bound` that fails alone.
    fn least_failing(
        &mut self,
        mut candidates: Vec<Case>,
        bound: &Case,
    ) -> Result<Option<Case>, Error> {
        candidates.retain(|case| by_size(case, bound).is_lt());
        candidates.sort_by(by_size);
        candidates.dedup();
        for input in Inputs::full(self.examiner.domain, candidates, self.fit) {
            if let Some(trial) = self.failure_on(input?)?
                && let [case] = &self.fewer_cases(&trial)?[..]
            {
                return Ok(Some(case.clone()));
            }
        }
        Ok(None)
    }
}

/// The allowed cases that are one step simpler than this one.
fn simpler_cases(domain: &CaseDomain, case: &Case) -> Result<Vec<Case>, Error> {
    let setting = Setting::of(case);
    let pieces = case.pieces();
    let lower_settings = lower_settings(&setting);
    let mut found: Vec<_> = (lower_settings.iter())
        .map(|lower| domain.allowed(lower.with_pieces(pieces.to_vec())))
        .collect();
    if domain.answer().is_of_pieces() {
        let sums = simpler_sums(pieces).into_iter();
        found.extend(sums.map(|sum| domain.allowed(setting.with_pieces(sum))));
    }
    if domain.answer().is_of_pieces() || !domain.problem.has_position() {
        return Ok(found.into_iter().flatten().collect());
    }

    let [a, b] = piles(case);
    let [low, high] = sorted_piles(case);
    found.push(domain.case(b, a, &setting));
    found.extend(smaller(a).map(|a| domain.case(&a, b, &setting)));
    found.extend(smaller(b).map(|b| domain.case(a, &b, &setting)));
    for step in smaller(low).map(|lower| low.abs_diff(&lower)) {
        found.push(domain.case(&a.abs_diff(&step), &b.abs_diff(&step), &setting));
    }

    // A fault beside one losing pair often shows at the same offset from an earlier one.
    let index = Natural(high.abs_diff(low).0 / (case.max_diff() + 1).0);
    let pair_at =
        |setting: &Setting, index: &Natural| PairIndex::new(domain, setting.clone())?.get(index);
    if let Some(nearest) = pair_at(&setting, &index)? {
        let beside = |pair: Position, setting: &Setting| {
            let x = (pair.a() + low).checked_sub(nearest.a())?;
            let y = (pair.b() + high).checked_sub(nearest.b())?;
            let cell = Position::new(x, y).oriented_like(case.position());
            domain.case(cell.a(), cell.b(), setting)
        };
        for index in smaller(&index) {
            found.extend(pair_at(&setting, &index)?.map(|pair| beside(pair, &setting)));
        }
        for lower in lower_settings
            .iter()
            .filter(|it| it.max_diff != setting.max_diff)
        {
            found.extend(pair_at(lower, &index)?.map(|pair| beside(pair, lower)));
        }
    }
    Ok(found.into_iter().flatten().collect())
}

/// The setting with one of its numbers made smaller, or with all its parameters that have the same
/// value, such as two sides of a thin rectangle.
fn lower_settings(setting: &Setting) -> Vec<Setting> {
    let mut found = Vec::new();
    for max_diff in smaller(&setting.max_diff) {
        let parameters = setting.parameters.clone();
        found.push(Setting {
            max_diff,
            parameters,
        });
    }
    for (at, value) in setting.parameters.iter().enumerate() {
        for lower in smaller(value) {
            let mut changed = setting.clone();
            changed.parameters[at] = lower.clone();
            found.push(changed.clone());
            let equal = changed.parameters.iter_mut().filter(|it| *it == value);
            equal.for_each(|it| *it = lower.clone());
            found.push(changed);
        }
    }
    found
}

/// The sum without one half, without a piece or two, or with one pile made smaller.
fn simpler_sums(pieces: &[Position]) -> Vec<Vec<Position>> {
    let (front, back) = pieces.split_at(pieces.len() / 2);
    let mut sums = vec![front.to_vec(), back.to_vec()];
    for (at, piece) in pieces.iter().enumerate().rev().take(CHANGED_PIECES) {
        let replaced = |with: &[Position]| [&pieces[..at], with, &pieces[at + 1..]].concat();
        let lower_a = smaller(piece.a()).map(|a| Position::new(a, piece.b().clone()));
        let lower_b = smaller(piece.b()).map(|b| Position::new(piece.a().clone(), b));
        sums.extend(lower_a.chain(lower_b).map(|lower| replaced(&[lower])));
        sums.push(replaced(&[]));
        for other in at.saturating_sub(CHANGED_PIECES)..at {
            let mut without_two = replaced(&[]);
            without_two.remove(other);
            sums.push(without_two);
        }
    }
    sums
}

/// What is left of the number when all of it is taken away, then half, a quarter, and so on to 1.
fn smaller(number: &Natural) -> impl Iterator<Item = Natural> {
    (0..number.bits()).map(move |shift| number.abs_diff(&(number >> shift)))
}
