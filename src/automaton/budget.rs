//! The limits on building automata.
//!
//! There are two kinds. The caller's [`WorkOptions`] bound the whole job, and a [`Meter`] enforces
//! them. A [`Budget`] also bounds the states of each automaton. Running out of states is routine:
//! it is how a construction that is growing out of hand gets dropped.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::error::Error;
use crate::work::{Cost, WorkOptions};

/// Why a construction ended early.
#[derive(Debug)]
pub enum Stop {
    /// It outgrew the budget that was set for it.
    OverBudget,
    /// It met one of the caller's limits, or the caller cancelled it.
    Refused(Error),
}

impl From<Error> for Stop {
    fn from(error: Error) -> Self {
        Self::Refused(error)
    }
}

/// Where there is nothing else to try, outgrowing a budget is a refusal like any other.
impl From<Stop> for Error {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::OverBudget => Self::too_large("this needs too large an automaton"),
            Stop::Refused(error) => error,
        }
    }
}

/// Turns running out of budget into `None`, and passes the caller's limits up.
pub fn within_budget<T>(result: Result<T, Stop>) -> Result<Option<T>, Error> {
    match result {
        Ok(value) => Ok(Some(value)),
        Err(Stop::OverBudget) => Ok(None),
        Err(Stop::Refused(error)) => Err(error),
    }
}

/// Counts the work and memory of one job, on all of its threads.
#[derive(Debug)]
pub struct Meter<'a> {
    task: &'static str,
    options: &'a WorkOptions,
    is_limited: bool,
    steps: AtomicU64,
    /// The memory that the job keeps between constructions.
    kept_bytes: AtomicU64,
}

impl<'a> Meter<'a> {
    /// The `task` names the job in a refusal.
    pub fn new(task: &'static str, options: &'a WorkOptions) -> Self {
        Self {
            task,
            options,
            is_limited: true,
            steps: AtomicU64::new(0),
            kept_bytes: AtomicU64::new(0),
        }
    }

    /// A meter that refuses nothing, for work that has been accepted and can no longer fail.
    pub fn unlimited(options: &'a WorkOptions) -> Self {
        Self {
            is_limited: false,
            ..Self::new("", options)
        }
    }

    pub fn options(&self) -> &WorkOptions {
        self.options
    }

    /// Records the memory that stays in use while other constructions run.
    pub fn keep(&self, bytes: usize) {
        self.kept_bytes.store(bytes as u64, Relaxed);
    }

    /// Counts more `steps`, of about a nanosecond each, for a construction that now holds `bytes`.
    /// It also reports progress, which is where the caller can cancel.
    pub fn spend(&self, steps: u64, bytes: usize) -> Result<(), Error> {
        if !self.is_limited {
            return Ok(());
        }
        let total_steps = self.steps.fetch_add(steps, Relaxed) + steps;
        let total_bytes = self.kept_bytes.load(Relaxed) + bytes as u64;
        let so_far = Cost {
            steps: total_steps as f64,
            bytes: total_bytes as f64,
        };
        so_far.check(self.task, self.options)?;
        let next_growth = Cost {
            steps: 0.0,
            bytes: bytes as f64,
        };
        next_growth.admit(self.task, self.options)?;
        // Nobody knows how long the job will take, so the bar nears its end without reaching it.
        const TWO_SECONDS: u64 = 2_000_000_000;
        self.options.report(total_steps, total_steps + TWO_SECONDS)
    }

    /// A budget of `max_states` for each automaton.
    pub fn budget(&'a self, max_states: usize) -> Budget<'a> {
        Budget {
            meter: self,
            max_states: max_states.min(Budget::MAX_STATES),
            last_step: u64::MAX,
        }
    }
}

/// How large each automaton of a construction may grow.
#[derive(Clone, Copy, Debug)]
pub struct Budget<'a> {
    pub meter: &'a Meter<'a>,
    pub max_states: usize,
    /// The reading of the meter at which the construction is dropped.
    last_step: u64,
}

impl Budget<'_> {
    /// Projecting packs a state and a count of eight bits into one 32-bit number.
    pub const MAX_STATES: usize = 1 << 24;

    /// Also bounds the steps that are taken from now on.
    #[must_use]
    pub fn with_steps(self, steps: f64) -> Self {
        let last_step = self.meter.steps.load(Relaxed).saturating_add(steps as u64);
        Self { last_step, ..self }
    }

    /// Counts work as [`Meter::spend`] does.
    pub fn spend(&self, steps: u64, bytes: usize) -> Result<(), Stop> {
        self.meter.spend(steps, bytes)?;
        if self.meter.steps.load(Relaxed) > self.last_step {
            return Err(Stop::OverBudget);
        }
        Ok(())
    }
}
