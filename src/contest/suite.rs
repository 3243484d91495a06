//! A *suite* is the generated tests of a problem. It has one *set* of files for each subtask, and one
//! for the whole problem. Between them, the files of a set vary every count and bound, and no two
//! files of a suite are the same.

use std::collections::HashSet;

use super::domain::{CaseDomain, no_input};
use super::input::{Fit, Input};
use super::numbers::{length, saturating_sub};
use super::pairs::PairIndex;
use super::random::Random;
use super::selection::EdgeCases;
use crate::error::Error;
use crate::number::Natural;
use crate::problem::{Case, Problem};
use crate::work::WorkOptions;

const MAX_FILES: u64 = 999;
/// Files with fewer cases share out one selection, so that the set breaks what one file cannot.
const SELF_SUFFICIENT_CASES: usize = 100;
/// After this many tries at a file that differs from the others, the limits are taken to allow none.
const ATTEMPTS: u64 = 50;
const SAMPLE_CASES: u64 = 5;
/// The numbers of the sample go this far above the least.
const SAMPLE_SPREAD: u64 = 20;

/// What a [`TestSuite`] is to hold.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TestOptions {
    /// One version of this library and one seed give the same bytes on every platform.
    pub seed: u64,
    /// How many tests the problem and each subtask get, from 1 to 999. The default is 10.
    pub files: u64,
    /// How many cases every test has. By default the first two are full, and the others vary.
    pub cases: Option<u64>,
    /// Make only the tests of this subtask.
    pub subtask: Option<String>,
}

/// An input, and a right output for it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Test {
    /// The subtask whose limits it was made for, if any.
    pub subtask: Option<String>,
    /// Its number among the tests of those limits, from 1.
    pub number: u64,
    /// The text that a solution reads.
    pub input: String,
    /// The text that a right solution may print.
    pub output: String,
}

/// Makes tests that break the known wrong solutions of a problem.
///
/// ```
/// use wythoff::contest::{TestOptions, TestSuite};
/// use wythoff::problem::Problem;
///
/// let problem = Problem::built_in("poj1067").unwrap();
/// let mut options = TestOptions::default();
/// options.cases = Some(100);
/// let suite = TestSuite::new(&problem, &Default::default(), &options)?;
/// let first = suite.tests().next().unwrap()?;
/// assert_eq!(first.output.matches('0').count(), 50);
/// # Ok::<(), wythoff::Error>(())
/// ```
pub struct TestSuite {
    /// The set of each subtask, and last that of the whole problem.
    sets: Vec<TestSet>,
    seed: u64,
}

/// The tests within one set of limits.
struct TestSet {
    subtask: Option<String>,
    edge_cases: EdgeCases,
    seed: u64,
    files: usize,
    /// The cases of a full file.
    size: usize,
    /// Whether every file must have that many.
    is_exact: bool,
    /// The selection that small files share out.
    shared: Option<Vec<Case>>,
}

/// What sets one file apart from the others.
struct FilePlan {
    size: usize,
    fit: Fit,
    /// Smaller limits on the piles, and a losing case at their edge.
    board: Option<(EdgeCases, Case)>,
}

impl Default for TestOptions {
    fn default() -> Self {
        Self {
            seed: 0,
            files: 10,
            cases: None,
            subtask: None,
        }
    }
}

impl TestSuite {
    /// Does the work that the tests share. Each test is made only when it is asked for.
    ///
    /// # Errors
    /// If the limits are past the solver's reach or allow no case, or they do not allow what
    /// `options` ask for.
    pub fn new(
        problem: &Problem,
        work: &WorkOptions,
        options: &TestOptions,
    ) -> Result<Self, Error> {
        if !(1..=MAX_FILES).contains(&options.files) {
            let message = format!("the number of files must be from 1 to {MAX_FILES}");
            return Err(Error::domain(message));
        }
        let domain = match &options.subtask {
            Some(name) => CaseDomain::new(&problem.subtask(name)?, work)?,
            None => CaseDomain::new(problem, work)?,
        };
        if let Some(cases) = options.cases {
            check_size(&domain, cases)?;
        }
        let mut sets = Vec::new();
        for name in domain.problem.subtasks() {
            let narrowed = domain.within(domain.problem.subtask(name)?);
            let narrowed = narrowed.ok_or_else(|| no_input().within(format!("subtask {name}")))?;
            sets.push(TestSet::new(narrowed, Some(name.into()), options)?);
        }
        sets.push(TestSet::new(domain, options.subtask.clone(), options)?);
        let seed = options.seed;
        Ok(Self { sets, seed })
    }

    /// How many tests were asked for. Limits that allow few different inputs give fewer.
    pub fn planned_tests(&self) -> u64 {
        self.sets.iter().map(|set| set.files as u64).sum()
    }

    /// The tests of each subtask in turn, and then those of the whole problem. The subtasks come
    /// first because their limits leave fewer inputs to choose from.
    pub fn tests(&self) -> impl Iterator<Item = Result<Test, Error>> {
        self.tests_apart_from(None)
    }

    /// One input for the whole problem, which is as full as its limits allow.
    ///
    /// # Errors
    /// As for [`Solver`](crate::Solver).
    pub fn full_input(&self) -> Result<String, Error> {
        self.whole_set().input(0, 0)?.ok_or_else(no_input)
    }

    /// A test of a few small cases, to show in a statement.
    ///
    /// # Errors
    /// As for [`Solver`](crate::Solver).
    pub fn sample(&self) -> Result<Test, Error> {
        let whole = &self.whole_set().edge_cases.domain;
        let options = TestOptions {
            seed: self.seed,
            files: 1,
            cases: Some(SAMPLE_CASES),
            subtask: None,
        };
        let small = whole.near_least(SAMPLE_SPREAD);
        for domain in small.into_iter().chain([whole.clone()]) {
            let set = TestSet::new(domain, None, &options)?;
            if let Some(input) = set.input(0, 0)? {
                return set.answered(0, input);
            }
        }
        Err(no_input())
    }

    fn whole_set(&self) -> &TestSet {
        &self.sets[self.sets.len() - 1]
    }

    /// As [`tests`](Self::tests), but none has the input of `sample`.
    pub(super) fn tests_apart_from(
        &self,
        sample: Option<&Test>,
    ) -> impl Iterator<Item = Result<Test, Error>> + use<'_> {
        // Inputs are too large to keep, so they are compared by their fingerprints.
        let mut seen = HashSet::from_iter(sample.map(|test| fingerprint(&test.input)));
        let files = self.sets.iter();
        let files = files.flat_map(|set| (0..set.files).map(move |file| (set, file)));
        // Once a set has run out of inputs, its other files are not tried.
        let mut exhausted: Option<&TestSet> = None;
        files.filter_map(move |(set, file)| {
            if exhausted.is_some_and(|it| std::ptr::eq(it, set)) {
                return None;
            }
            let test = set.unseen_test(file, &mut seen).transpose();
            exhausted = test.is_none().then_some(set);
            test
        })
    }
}

impl TestSet {
    fn new(
        domain: CaseDomain,
        subtask: Option<String>,
        options: &TestOptions,
    ) -> Result<Self, Error> {
        let size = options.cases.unwrap_or(domain.usual_cases());
        let size = length(size.clamp(domain.fewest_cases(), domain.most_cases()));
        let may_share = domain.settings.group_depth.is_none() || size == 1;
        let mut set = Self {
            subtask,
            edge_cases: EdgeCases::new(domain)?,
            seed: options.seed,
            files: length(options.files),
            size,
            is_exact: options.cases.is_some(),
            shared: None,
        };
        if size < SELF_SUFFICIENT_CASES && may_share {
            set.shared = Some(set.select(&set.edge_cases, set.files * size, 0, 0)?);
        }
        Ok(set)
    }

    /// The test of one file, counted from 0, unless only inputs that were `seen` turn up. Even
    /// then the first file has one, since a judge refuses a subtask with no test.
    fn unseen_test(&self, file: usize, seen: &mut HashSet<u64>) -> Result<Option<Test>, Error> {
        for attempt in 0..ATTEMPTS {
            let input = self.input(file, attempt)?.ok_or_else(no_input)?;
            let is_last_resort = file == 0 && attempt + 1 == ATTEMPTS;
            if seen.insert(fingerprint(&input)) || is_last_resort {
                return self.answered(file, input).map(Some);
            }
        }
        Ok(None)
    }

    fn answered(&self, file: usize, input: String) -> Result<Test, Error> {
        Ok(Test {
            subtask: self.subtask.clone(),
            number: file as u64 + 1,
            output: self.edge_cases.domain.key().output(&input)?,
            input,
        })
    }

    /// The input of one file. The first attempt follows the file's plan, and later ones are random.
    fn input(&self, file: usize, attempt: u64) -> Result<Option<String>, Error> {
        let domain = &self.edge_cases.domain;
        let mut random = Random::new(self.seed, 2 * stream(file, attempt) + 1);
        let mut plan = self.plan(file, attempt, &mut random)?;
        loop {
            let mut cases = self.cases(&plan, file, attempt)?;
            // A full file repeats cases once it has them all.
            if self.is_exact || file < 2 {
                cases = cases.iter().cycle().take(plan.size).cloned().collect();
            }
            random.shuffle(&mut cases);
            cases.sort_by_cached_key(|case| domain.group_of(case));
            let held = |input: &Option<Input>| input.as_ref().map_or(0, |it| it.cases.len());
            let mut input = Input::new(domain, &cases, plan.fit);
            if held(&input) < cases.len()
                && let Some(fullest) = domain.with_fullest_groups()
            {
                let other = Input::new(&fullest, &cases, Fit::Loose);
                input = std::cmp::max_by_key(other, input, held);
            }
            if held(&input) == cases.len() || plan.size == 1 {
                return Ok(input.map(|input| input.text));
            }
            // The limits left no room for them all. Choosing fewer keeps the telling ones in.
            plan.size = held(&input).clamp(plan.size / 2, plan.size * 9 / 10);
        }
    }

    fn cases(&self, plan: &FilePlan, file: usize, attempt: u64) -> Result<Vec<Case>, Error> {
        if let Some((board, edge)) = &plan.board {
            let mut cases = self.select(board, plan.size, file, attempt)?;
            cases.retain(|case| case != edge);
            cases.insert(0, edge.clone());
            cases.truncate(plan.size);
            return Ok(cases);
        }
        match &self.shared {
            Some(shared) if attempt == 0 => {
                let share = shared.iter().cycle().skip(file * self.size);
                Ok(share.take(plan.size.min(shared.len())).cloned().collect())
            }
            _ => self.select(&self.edge_cases, plan.size, file, attempt),
        }
    }

    fn select(
        &self,
        edge_cases: &EdgeCases,
        size: usize,
        file: usize,
        attempt: u64,
    ) -> Result<Vec<Case>, Error> {
        let random = || Random::new(self.seed, 2 * stream(file, attempt));
        let is_too_few = size < edge_cases.witnesses.len().max(2);
        let may_repeat = attempt > 0 && size < SELF_SUFFICIENT_CASES;
        if !is_too_few && !may_repeat {
            return edge_cases.select(size, file, random());
        }
        // Each seed and each attempt takes other cases from a larger selection.
        let mut cases = edge_cases.select(SELF_SUFFICIENT_CASES, file, random())?;
        random().shuffle(&mut cases);
        cases.truncate(size);
        Ok(cases)
    }

    /// The first two files are as large as can be. The others take turns: a small board, the fewest
    /// cases, a board of any size, and random bounds.
    fn plan(&self, file: usize, attempt: u64, random: &mut Random) -> Result<FilePlan, Error> {
        let domain = &self.edge_cases.domain;
        let fewest = length(domain.fewest_cases());
        let any_size = random.within(&((fewest as u64).into()..=(self.size as u64).into()));
        let any_size = length(any_size.saturated());
        let any_fit = Fit::Random {
            seed: self.seed ^ stream(file, attempt),
        };
        let (size, fit) = match (file, file % 4) {
            _ if attempt > 1 => (any_size, any_fit),
            (1, _) => (self.size, Fit::Loose),
            (0, _) | (_, 2) => (self.size, Fit::Tight),
            (_, 3) => (fewest, any_fit),
            (_, 0) => (any_size, Fit::Tight),
            _ => (self.size, any_fit),
        };
        let keeps_size = self.is_exact || self.shared.is_some() || !domain.has_counts();
        let has_board = domain.has_bounds() && fit == Fit::Tight && attempt == 0;
        let board = if has_board && (self.shared.is_none() || file == 2) {
            unequal_board(domain, file, random)?
        } else {
            None
        };
        let size = if keeps_size { self.size } else { size };
        Ok(FilePlan { size, fit, board })
    }
}

/// A board that holds a losing pair in one order only, and that case.
fn unequal_board(
    domain: &CaseDomain,
    file: usize,
    random: &mut Random,
) -> Result<Option<(EdgeCases, Case)>, Error> {
    let pairs = PairIndex::new(domain, domain.settings.least())?;
    let indexes = pairs.indexes()?;
    let index: Natural = match (file, file % 4) {
        (0, _) => indexes.end().clone(),
        (_, 2) => (indexes.start() + (file as u64).div_ceil(4)).min(indexes.end().clone()),
        _ => random.within(&indexes),
    };
    let Some(pair) = pairs.get(&index)? else {
        return Ok(None);
    };
    // The first file is cut no more than it must be.
    let just_short = saturating_sub(pair.b(), 1);
    let mut corner = match file {
        0 => [domain.largest_pile(), &just_short],
        _ => [pair.b(), pair.a()],
    };
    // The longer side is the first for two boards, then the second for two, and so on.
    if file % 8 >= 4 {
        corner.reverse();
    }
    let Some(board) = domain.up_to(corner) else {
        return Ok(None);
    };
    match board.case(pair.a(), pair.b(), &pairs.setting) {
        Some(edge) => Ok(Some((EdgeCases::new(board)?, edge))),
        None => Ok(None),
    }
}

fn check_size(domain: &CaseDomain, cases: u64) -> Result<(), Error> {
    let (fewest, most) = (domain.fewest_cases(), domain.most_cases());
    if cases < fewest {
        let message = format!("the number of cases must be at least {fewest}");
        return Err(Error::domain(message));
    }
    if cases > most {
        let reason = if most == domain.stated_cases() {
            "for this problem"
        } else {
            "with numbers this long"
        };
        let message = format!("the number of cases must be at most {most} {reason}");
        return Err(Error::too_large(message));
    }
    Ok(())
}

/// Numbers the attempts at all files, so that each has random choices of its own.
fn stream(file: usize, attempt: u64) -> u64 {
    attempt * MAX_FILES + file as u64
}

/// The 64-bit FNV-1a hash, which is the same in every release and easy to repeat in C++.
pub fn fingerprint(text: &str) -> u64 {
    text.bytes().fold(0xcbf2_9ce4_8422_2325, |hash, byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}
