//! Shows progress on stderr, if that is a terminal and a run has lasted a while.

use std::io::{self, IsTerminal};
use std::sync::OnceLock;
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

const QUIET_START: Duration = Duration::from_millis(500);

/// A bar that is erased when dropped.
pub struct Progress {
    label: &'static str,
    started: Option<Instant>,
    bar: OnceLock<ProgressBar>,
}

impl Progress {
    /// Pass `wanted = false` when data is going to the terminal as well.
    pub fn new(label: &'static str, wanted: bool) -> Self {
        let started = (wanted && io::stderr().is_terminal()).then(Instant::now);
        Self {
            label,
            started,
            bar: OnceLock::new(),
        }
    }

    /// With no total, `done` is shown as a number of bytes.
    pub fn report(&self, done: u64, total: Option<u64>) {
        if self
            .started
            .is_none_or(|started| started.elapsed() < QUIET_START)
        {
            return;
        }
        let bar = self.bar.get_or_init(|| {
            let template = match total {
                Some(_) => "{msg} {bar:30} {percent}%, {eta} left",
                None => "{msg} {bytes}",
            };
            let style = ProgressStyle::with_template(template)
                .unwrap_or_else(|_| ProgressStyle::default_bar());
            ProgressBar::no_length()
                .with_style(style)
                .with_message(self.label)
                .with_position(done)
        });
        if let Some(total) = total {
            bar.set_length(total);
        }
        bar.set_position(done);
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some(bar) = self.bar.get() {
            bar.finish_and_clear();
        }
    }
}
