//! Estimates of what work will cost, and the refusal of work that is past a limit.

use super::memory;
use super::options::WorkOptions;
use crate::error::{Error, Limit};

/// An estimate of time and memory, made before the work starts. It serves to choose a method or to
/// refuse, and never affects an answer.
#[derive(Clone, Copy, Debug)]
pub struct Cost {
    /// A step is roughly a nanosecond of one core.
    pub steps: f64,
    /// An upper bound on the memory that is held at once.
    pub bytes: f64,
}

impl Cost {
    /// The cost of work that does little more than fill this much memory.
    pub fn of_memory(bytes: f64) -> Self {
        let steps = bytes;
        Self { steps, bytes }
    }
    /// Whether the cost is within both limits.
    pub fn fits(self, options: &WorkOptions) -> bool {
        self.steps <= options.max_work as f64 && self.bytes <= options.max_memory as f64
    }

    /// Refuses a `task` that is past a limit.
    pub fn check(self, task: &str, options: &WorkOptions) -> Result<(), Error> {
        if self.fits(options) {
            return Ok(());
        }
        // If both limits are passed and only the work limit can be raised far enough, the refusal
        // names memory, so that nobody raises the work limit in vain.
        let highest = WorkOptions::MAX_LIMIT as f64;
        let steps_fit = self.steps <= options.max_work as f64;
        let only_memory_is_hopeless = self.bytes > highest && self.steps <= highest;
        let (limit, need, allowed, unit, name) = if steps_fit || only_memory_is_hopeless {
            (
                Limit::Memory,
                self.bytes,
                options.max_memory,
                "bytes",
                "memory",
            )
        } else {
            (Limit::Work, self.steps, options.max_work, "steps", "work")
        };
        let amount = match need {
            ..1e19 => format!("about {need:.1e}"),
            _ => "more than 1e19".into(),
        };
        let message = format!("{task} needs {amount} {unit}, and the {name} limit is {allowed:e}");
        Err(Error::limit_exceeded(limit, message).amounts(need.ceil() as u64, allowed))
    }

    /// Refuses a `task` that is past a limit, or for which the system has too little memory. Call
    /// this before allocating.
    ///
    /// Work that can outgrow its estimate calls it again from time to time, with what it holds by
    /// then. That asks the system for as much again, which covers the next growth of a collection.
    pub fn admit(self, task: &str, options: &WorkOptions) -> Result<(), Error> {
        self.check(task, options)?;
        let bytes = self.bytes;
        if memory::is_available(bytes) {
            return Ok(());
        }
        let message =
            format!("{task} needs about {bytes:.1e} bytes, and the system has less to give");
        Err(Error::limit_exceeded(Limit::SystemMemory, message).amounts(bytes as u64, None))
    }
}
