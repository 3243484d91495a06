//! Runs a solution on telling cases, makes its first failure small, and names the likely cause.
//!
//! The caller runs the program. A *run* is one execution on one input, and a *trial* is a run
//! together with its verdict.

mod hint;
mod shrink;
mod trial;

use std::io;
use std::time::Duration;

use super::domain::{CaseDomain, no_input};
use super::families::Family;
use super::input::{Input, Inputs};
use super::numbers::length;
use super::random::Random;
use super::sampler::CaseSampler;
use crate::error::Error;
use crate::explain::Language;
use crate::problem::{Case, Problem};
use crate::work::WorkOptions;
use trial::Examiner;

/// How many full inputs of random cases follow the systematic ones.
const RANDOM_RUNS: u64 = 10;
/// Fewer random cases are drawn where their numbers would have more digits than this in all.
const RANDOM_DIGITS: u64 = 4_000_000;
/// The most runs to make where an input holds few cases.
const MAX_RUNS: u64 = 2000;
/// Where an input has bounds, this many losing cases each get the smallest board that holds them.
const OWN_BOARDS: u64 = 40;
/// A slow program is let off after this much of its time, once it has met the essential cases.
const PATIENCE: Duration = Duration::from_secs(30);

/// A solution that [`stress`] can run.
pub trait Program {
    /// Runs it once on `input`. It must be stopped after `timeout`, or once it has printed more
    /// than `max_output` bytes.
    ///
    /// # Errors
    /// If it cannot be started. That ends the test.
    fn run(&mut self, input: &str, timeout: Duration, max_output: usize) -> io::Result<Run>;

    /// Hears how many cases have been tried, of about how many.
    fn progress(&mut self, _done: u64, _total: u64) {}
}

/// What one run of a [`Program`] did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    /// How it ended.
    pub end: RunEnd,
    /// Its answers.
    pub output: Vec<u8>,
    /// The start of its error messages.
    pub stderr: Vec<u8>,
    /// How long it took.
    pub time: Duration,
}

/// How a [`Run`] ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RunEnd {
    /// It exited with status 0.
    Finished,
    /// It exited in the way that this text describes, such as `signal: 8 (SIGFPE)`.
    Crashed(String),
    /// It was stopped at the time limit.
    TimedOut,
    /// It was stopped for printing too much.
    Flooded,
}

/// How [`stress`] works.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct StressOptions {
    /// The seed of the random cases.
    pub seed: u64,
    /// How many cases to try. By default it is every systematic one, and then some random ones.
    pub cases: Option<u64>,
    /// The time limit of one run. The default is 5 seconds.
    pub timeout: Duration,
    /// The language of the hint.
    pub language: Language,
}

/// What [`stress`] found.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct StressReport {
    /// The cases that were tried up to the first fault.
    pub cases: u64,
    /// The runs that this took.
    pub runs: u64,
    /// Whether a slow program was let off some cases.
    pub is_cut_short: bool,
    /// The first fault, made as small as it could be.
    pub fault: Option<Fault>,
}

/// An input that a program fails on.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Fault {
    /// The whole input, which is valid.
    pub input: String,
    /// How many cases it holds.
    pub cases: u64,
    /// A right output for it.
    pub expected: String,
    /// What the program did. If it finished, its answer is wrong.
    pub run: Run,
    /// Whether it failed in the same way when it was run again.
    pub is_confirmed: bool,
    /// The likely cause, where the evidence singles one out. The wording may change.
    pub hint: Option<String>,
}

impl Default for StressOptions {
    fn default() -> Self {
        Self {
            seed: 0,
            cases: None,
            timeout: Duration::from_secs(5),
            language: Language::English,
        }
    }
}

/// Looks for an input on which a solution of `problem` fails.
///
/// # Errors
/// If the limits are past the solver's reach or allow no case, and [`Read`](crate::ErrorKind::Read) if
/// the program cannot be run.
pub fn stress(
    problem: &Problem,
    work: &WorkOptions,
    options: &StressOptions,
    program: &mut dyn Program,
) -> Result<StressReport, Error> {
    if options.cases == Some(0) {
        let message = "the number of cases must be at least 1";
        return Err(Error::domain(message));
    }
    let domain = CaseDomain::new(problem, work)?;
    let essential = Family::Essential.cases(&domain)?;
    let essential_count = essential.len() as u64;
    let usual_total =
        (essential_count + random_cases(&domain)).min(MAX_RUNS * domain.usual_cases());
    let mut examiner = Examiner::new(&domain, program, options);
    let mut report = StressReport::default();
    let mut spent = Duration::ZERO;
    for input in inputs(&domain, essential, options)? {
        if options.cases.is_none() && report.cases >= essential_count && spent > PATIENCE {
            report.is_cut_short = true;
            break;
        }
        let input = input?;
        report.cases += input.cases.len() as u64;
        report.runs += 1;
        let trial = examiner.examine(input)?;
        spent += trial.run.time;
        if trial.verdict != trial::Verdict::Pass {
            let (trial, is_confirmed) = shrink::shrink(&mut examiner, trial)?;
            report.fault = Some(Fault {
                hint: hint::hint(&mut examiner, &trial, is_confirmed)?,
                cases: trial.input.cases.len() as u64,
                input: trial.input.text,
                expected: trial.expected,
                run: trial.run,
                is_confirmed,
            });
            break;
        }
        let total = options.cases.unwrap_or(usual_total).max(report.cases);
        examiner.program.progress(report.cases, total);
    }
    if report.runs == 0 {
        return Err(no_input());
    }
    Ok(report)
}

/// The inputs that a program meets, with the most telling first.
fn inputs<'a>(
    domain: &'a CaseDomain,
    essential: Vec<Case>,
    options: &StressOptions,
) -> Result<impl Iterator<Item = Result<Input, Error>> + use<'a>, Error> {
    let wanted = options.cases.unwrap_or(u64::MAX);
    let mut own_boards = Vec::new();
    for case in essential.iter().filter(|_| domain.has_bounds()) {
        if own_boards.len() < length(OWN_BOARDS.min(wanted / 2)) && domain.is_losing(case)? {
            own_boards.extend(Input::of_one(domain, case));
        }
    }
    let families: &[_] = match domain.usual_cases() {
        1 => &[Family::Extended],
        _ => &[Family::Extended, Family::Dense],
    };
    let (draws, runs) = match options.cases {
        Some(_) => (u64::MAX, u64::MAX),
        None => (random_cases(domain), MAX_RUNS),
    };
    // A family is made only when its turn comes, since most programs fail early.
    let later = families
        .iter()
        .flat_map(|family| match family.cases(domain) {
            Ok(cases) => cases.into_iter().map(Ok).collect(),
            Err(error) => vec![Err(error)],
        });
    let random = CaseSampler::new(domain, Random::new(options.seed, 0)).take(length(draws));
    let cases = essential.into_iter().map(Ok).chain(later).chain(random);
    let cases = cases.take(length(wanted) - own_boards.len());
    let others = Inputs::growing(domain, cases).take(length(runs));
    Ok(own_boards.into_iter().map(Ok).chain(others))
}

/// How many random cases are tried by default.
fn random_cases(domain: &CaseDomain) -> u64 {
    let wanted = MAX_RUNS.max(RANDOM_RUNS * domain.usual_cases());
    wanted.min(RANDOM_DIGITS / domain.digits())
}
