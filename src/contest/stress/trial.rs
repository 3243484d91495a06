//! Runs the program on one input and judges it, and gathers what its answers say about it.
//!
//! That *evidence* starts with the first run that has a wrong answer, so a right program pays
//! nothing for it. A *suspect* is a known wrong solution that the evidence has not ruled out.

use std::time::Duration;

use super::{Program, Run, RunEnd, StressOptions};
use crate::contest::domain::CaseDomain;
use crate::contest::input::Input;
use crate::contest::mistakes::{Flaw, Mistake};
use crate::contest::numbers::sorted_piles;
use crate::error::Error;
use crate::explain::Language;
use crate::number::Natural;
use crate::problem::{Answer, Case, Mark, Problem};

/// Output may be this much longer than four times the right one.
const SPARE_OUTPUT: usize = 1 << 20;
/// A program whose quickest run takes longer than this gets a twelfth of the runs that follow a
/// fault. It probably builds a table each time.
const SLOW_START: Duration = Duration::from_millis(500);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Verdict {
    Pass,
    WrongAnswer,
    Crash,
    Timeout,
}

pub struct Trial {
    pub input: Input,
    pub expected: String,
    pub run: Run,
    pub verdict: Verdict,
    /// The answers that are wrong or missing, in order.
    pub wrong: Vec<WrongAnswer>,
    /// Whether the output ends before the last answer.
    pub is_short: bool,
    /// Whether the output goes on after the last answer.
    pub has_surplus: bool,
}

pub struct WrongAnswer {
    /// The case as it was read, which includes its board.
    pub case: Case,
    pub reason: String,
    /// The verdict that the answer gives, if it is one of the problem's.
    pub says_losing: Option<bool>,
    pub has_right_verdict: bool,
}

pub struct Examiner<'a> {
    pub domain: &'a CaseDomain,
    pub program: &'a mut dyn Program,
    pub timeout: Duration,
    pub language: Language,
    /// The time of the slowest run that passed.
    pub slowest_pass: Option<Duration>,
    quickest_run: Duration,
    has_answered_wrongly: bool,
    /// The known wrong solutions that have answered like the program every time.
    pub suspects: Vec<&'static Mistake>,
    /// Whether every wrong answer at least knew who wins.
    pub has_right_verdicts: bool,
    /// Over the cases that were answered wrongly, the least value of a case's largest number.
    pub least_wrong: Option<Natural>,
}

impl<'a> Examiner<'a> {
    pub fn new(
        domain: &'a CaseDomain,
        program: &'a mut dyn Program,
        options: &StressOptions,
    ) -> Self {
        Self {
            domain,
            program,
            timeout: options.timeout,
            language: options.language,
            slowest_pass: None,
            quickest_run: Duration::MAX,
            has_answered_wrongly: false,
            suspects: Mistake::all(domain),
            has_right_verdicts: domain.problem.prints_verdict(),
            least_wrong: None,
        }
    }

    /// How many runs to spend on a task that a quick program gets this many for.
    pub fn affordable_runs(&self, usual: usize) -> usize {
        if self.quickest_run > SLOW_START {
            usual.div_ceil(12)
        } else {
            usual
        }
    }

    pub fn examine(&mut self, input: Input) -> Result<Trial, Error> {
        self.examine_within(input, self.timeout)
    }

    pub fn examine_within(&mut self, input: Input, timeout: Duration) -> Result<Trial, Error> {
        let expected = self.domain.key().output(&input.text)?;
        let max_output = 4 * expected.len() + SPARE_OUTPUT;
        let run = self.program.run(&input.text, timeout, max_output);
        let run = run.map_err(|error| Error::reading(&error))?;
        self.quickest_run = self.quickest_run.min(run.time);
        let mut trial = Trial {
            verdict: match run.end {
                RunEnd::Finished => Verdict::Pass,
                RunEnd::Crashed(_) => Verdict::Crash,
                RunEnd::TimedOut => Verdict::Timeout,
                RunEnd::Flooded => Verdict::WrongAnswer,
            },
            input,
            expected,
            run,
            wrong: Vec::new(),
            is_short: false,
            has_surplus: false,
        };
        // Most outputs are byte for byte the expected one, and need marking only as evidence.
        if self.has_answered_wrongly || trial.run.output != trial.expected.as_bytes() {
            self.mark(&mut trial)?;
        }
        if trial.verdict == Verdict::Pass {
            self.slowest_pass = self.slowest_pass.max(Some(trial.run.time));
        }
        Ok(trial)
    }

    fn mark(&mut self, trial: &mut Trial) -> Result<(), Error> {
        let domain = self.domain;
        let output = String::from_utf8_lossy(&trial.run.output);
        let mut marks = Vec::new();
        (domain.key()).mark(&trial.input.text, &output, |mark| marks.push(mark))?;
        for mark in &marks {
            trial.is_short |= mark.case().is_some() && mark.text().is_empty();
            trial.has_surplus |= mark.case().is_none() && !mark.text().is_empty();
            if mark.fault().is_some() && trial.verdict == Verdict::Pass {
                trial.verdict = Verdict::WrongAnswer;
            }
        }
        self.has_answered_wrongly |= trial.verdict == Verdict::WrongAnswer;
        // If answers are missing or left over, it is not sure which belongs to which case.
        let is_evidence = self.has_answered_wrongly && !trial.is_short && !trial.has_surplus;
        for mark in &marks {
            let wrong = self.wrong_answer(mark)?;
            if is_evidence {
                self.record(mark, wrong.as_ref())?;
            }
            trial.wrong.extend(wrong);
        }
        Ok(())
    }

    fn wrong_answer(&self, mark: &Mark) -> Result<Option<WrongAnswer>, Error> {
        let (Some(case), Some(reason)) = (mark.case(), mark.fault_in(self.language)) else {
            return Ok(None);
        };
        let says_losing = says_losing(&self.domain.problem, mark);
        let has_right_verdict = match says_losing {
            Some(losing) => losing == self.domain.is_losing(case)?,
            None => false,
        };
        Ok(Some(WrongAnswer {
            case: case.clone(),
            reason: reason.into(),
            says_losing,
            has_right_verdict,
        }))
    }

    /// Adds one answer to the evidence. It is right unless it is given as `wrong`.
    fn record(&mut self, mark: &Mark, wrong: Option<&WrongAnswer>) -> Result<(), Error> {
        let domain = self.domain;
        let Some(case) = mark.case() else {
            return Ok(());
        };
        if let Some(wrong) = wrong {
            self.has_right_verdicts &= wrong.has_right_verdict;
            let largest = largest_number(&domain.problem, case);
            self.least_wrong = self.least_wrong.take().into_iter().chain([largest]).min();
        }
        for suspect in std::mem::take(&mut self.suspects) {
            let agrees = match (suspect.flaw, wrong) {
                // The program may have a special case where the suspect would crash.
                _ if suspect.crashes_on(case) => true,
                // It may have found another move than we do, which a misprint leaves as it is.
                (Flaw::Move(flaw), None) if flaw.is_misprint() => true,
                (_, None) => !suspect.fails_on(domain, case)?,
                (Flaw::Move(flaw), Some(wrong)) => {
                    wrong.has_right_verdict && flaw.explains(domain, case, mark.move_numbers())?
                }
                (_, Some(wrong)) => wrong.says_losing == Some(suspect.calls_losing(domain, case)?),
            };
            self.suspects.extend(agrees.then_some(suspect));
        }
        Ok(())
    }
}

/// It is 0 for a sum, whose faults are seldom a matter of size.
fn largest_number(problem: &Problem, case: &Case) -> Natural {
    if case.pieces().len() > 1 {
        return Natural::ZERO;
    }
    let pile = sorted_piles(case)[1] + problem.origin();
    let others = case.parameters().iter().chain([case.max_diff()]);
    others.fold(&pile, Ord::max).clone()
}

/// The verdict that an answer gives, if it has the form of one of the problem's.
fn says_losing(problem: &Problem, mark: &Mark) -> Option<bool> {
    if problem.answer() != Answer::Remoteness {
        return mark.says_losing();
    }
    // The loser is left an even number of moves.
    let moves: Natural = mark.text().parse().ok()?;
    Some(moves.0 % 2u8 == 0)
}
