//! These flags limit a command's time, memory and threads. They become the library's
//! `WorkOptions`, which also report to the progress bar.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use wythoff::WorkOptions;

use crate::flags::small;
use crate::terminal::progress;

/// More threads than this gain nothing, and each holds buffers.
const MAX_THREADS: usize = 16;

/// `--max-work` and `--max-memory`.
#[derive(clap::Args)]
pub struct Limits {
    /// Refuse work of more than STEPS steps, of about a nanosecond each [default: 1e12]
    #[arg(long, value_name = "STEPS", value_parser = small)]
    max_work: Option<u64>,
    /// Refuse work that needs more than BYTES of memory [default: 4e9]
    #[arg(long, value_name = "BYTES", value_parser = small)]
    max_memory: Option<u64>,
}

impl Limits {
    /// The progress bar calls the work by this `label`.
    pub fn options(&self, label: &'static str) -> WorkOptions {
        let mut options = WorkOptions::new().on_progress(move |done, total| {
            progress::report(label, done, Some(total));
            ControlFlow::Continue(())
        });
        if let Some(steps) = self.max_work {
            options = options.max_work(steps);
        }
        if let Some(bytes) = self.max_memory {
            options = options.max_memory(bytes);
        }
        options
    }
}

/// The limits and `--threads`, for work that threads can share.
#[derive(clap::Args)]
pub struct Work {
    /// Use up to N threads [default: one for each core]
    #[arg(long, value_name = "N", value_parser = thread_count)]
    threads: Option<NonZeroUsize>,
    #[command(flatten)]
    limits: Limits,
}

impl Work {
    pub fn options(&self, label: &'static str) -> WorkOptions {
        let cores = || std::thread::available_parallelism().ok();
        let wanted = self.threads.or_else(cores);
        let threads = wanted.map_or(1, NonZeroUsize::get).min(MAX_THREADS);
        self.limits.options(label).threads(threads)
    }
}

fn thread_count(text: &str) -> Result<NonZeroUsize, String> {
    let count = usize::try_from(small(text)?).unwrap_or(usize::MAX);
    NonZeroUsize::new(count).ok_or_else(|| "it must be at least 1".into())
}
