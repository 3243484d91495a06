//! The caller's settings for long work: its threads, its limits, and a callback for its progress.

use std::fmt;
use std::ops::ControlFlow;
use std::sync::Arc;

use crate::error::{Error, ErrorKind};

type Callback = dyn Fn(u64, u64) -> ControlFlow<()> + Send + Sync;

/// How long work may run: its threads, its limits and its progress. No option changes an answer.
///
/// ```
/// use std::ops::ControlFlow;
/// use wythoff::{ErrorKind, Game, WorkOptions};
///
/// let options = WorkOptions::new().on_progress(|_done, _total| ControlFlow::Break(()));
/// let stopped = Game::classic().grundy_table(500, 500, &options).unwrap_err();
/// assert_eq!(stopped.kind(), ErrorKind::Cancelled);
/// ```
#[derive(Clone)]
pub struct WorkOptions {
    pub(crate) threads: usize,
    pub(crate) max_work: u64,
    pub(crate) max_memory: u64,
    progress: Option<Arc<Callback>>,
}

impl WorkOptions {
    /// The most steps, and the most bytes, that a limit can allow. It keeps every row, column
    /// and count far inside 64 bits.
    pub const MAX_LIMIT: u64 = 1_000_000_000_000_000;

    /// One thread, 10¹² steps and 4·10⁹ bytes. A later release may raise the limits.
    pub fn new() -> Self {
        Self {
            threads: 1,
            max_work: 1_000_000_000_000,
            max_memory: 4_000_000_000,
            progress: None,
        }
    }

    /// Uses up to `count` threads, where the work can be shared. With 0 or 1, none is spawned.
    #[must_use]
    pub fn threads(self, count: usize) -> Self {
        let threads = count.max(1);
        Self { threads, ..self }
    }

    /// Refuses work of more than about `steps` steps. A step is roughly a nanosecond of one core.
    /// More than [`MAX_LIMIT`](Self::MAX_LIMIT) counts as that, here and for memory.
    #[must_use]
    pub fn max_work(self, steps: u64) -> Self {
        let max_work = steps.min(Self::MAX_LIMIT);
        Self { max_work, ..self }
    }

    /// Refuses work that needs more than about `bytes` of memory.
    #[must_use]
    pub fn max_memory(self, bytes: u64) -> Self {
        let max_memory = bytes.min(Self::MAX_LIMIT);
        Self { max_memory, ..self }
    }

    /// Calls `report(done, total)` from time to time, on any of the working threads.
    ///
    /// Only the ratio has a meaning. Returning [`Break`](ControlFlow::Break) ends the work
    /// with [`Cancelled`](crate::ErrorKind::Cancelled).
    #[must_use]
    pub fn on_progress(
        self,
        report: impl Fn(u64, u64) -> ControlFlow<()> + Send + Sync + 'static,
    ) -> Self {
        let progress = Some(Arc::new(report) as _);
        Self { progress, ..self }
    }

    /// How many times the default the work limit is, and at least 1. Work that has budgets of its
    /// own multiplies them by this.
    pub(crate) fn patience(&self) -> f64 {
        (self.max_work as f64 / Self::new().max_work as f64).max(1.0)
    }

    pub(crate) fn report(&self, done: u64, total: u64) -> Result<(), Error> {
        match self.progress.as_ref().map(|report| report(done, total)) {
            Some(ControlFlow::Break(())) => Err(cancelled()),
            _ => Ok(()),
        }
    }
}

impl Default for WorkOptions {
    fn default() -> Self {
        Self::new()
    }
}

impl fmt::Debug for WorkOptions {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("WorkOptions")
            .field("threads", &self.threads)
            .field("max_work", &self.max_work)
            .field("max_memory", &self.max_memory)
            .finish_non_exhaustive()
    }
}

pub(crate) fn cancelled() -> Error {
    Error::new(ErrorKind::Cancelled, "the work was cancelled")
}
