//! Shows progress on stderr, if that is a terminal and the run has lasted a while.
//!
//! The process has one bar, and any work may report to it. It is *ended*, which erases it for good,
//! before a result or an error appears. So no command has to say when a bar is wanted.

use std::io::{self, IsTerminal, Write};
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};

const QUIET_START: Duration = Duration::from_millis(500);

enum State {
    QuietSince(Instant),
    Shown(ProgressBar),
    Ended,
}

fn state() -> MutexGuard<'static, State> {
    static STATE: LazyLock<Mutex<State>> = LazyLock::new(|| match io::stderr().is_terminal() {
        true => Mutex::new(State::QuietSince(Instant::now())),
        false => Mutex::new(State::Ended),
    });
    STATE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// With no total, `done` is shown as a number of bytes.
pub fn report(label: &'static str, done: u64, total: Option<u64>) {
    let mut state = state();
    if matches!(*state, State::QuietSince(start) if start.elapsed() >= QUIET_START) {
        *state = State::Shown(ProgressBar::no_length().with_position(done));
    }
    let State::Shown(bar) = &*state else {
        return;
    };
    if bar.message() != label || bar.length() != total {
        let template = if let Some(total) = total {
            bar.set_length(total);
            "{msg} {bar:30} {percent}%, {eta} left"
        } else {
            bar.unset_length();
            "{msg} {bytes}"
        };
        bar.set_style(ProgressStyle::with_template(template).expect("the template is valid"));
        bar.set_message(label);
    }
    bar.set_position(done);
}

pub fn end() {
    if let State::Shown(bar) = std::mem::replace(&mut *state(), State::Ended) {
        bar.finish_and_clear();
    }
}

/// Writes a line to stderr, clear of the bar. A closed stderr is no reason to stop the work.
pub fn note(line: &str) {
    let write = || drop(writeln!(io::stderr(), "{line}"));
    match &*state() {
        State::Shown(bar) => bar.suspend(write),
        _ => write(),
    }
}
