//! Turns whatever stops a command into a message and an exit status.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use wythoff::{Limit, WorkOptions};

pub const EXIT_STATUS: &str = "The status is 0 when the work is done, whether the position wins or \
loses. It is 1 if stress, audit or check found a fault, or if prove gave up. It is 2 after bad \
usage, bad input, a limit or an I/O error.";

pub type Result<T> = std::result::Result<T, Failure>;

#[derive(Debug, PartialEq, Eq)]
pub enum Failure {
    /// Bad usage, bad input, a limit or an I/O error.
    Refused(String),
    /// The program that read our output has gone, so there is nothing to report.
    ClosedPipe,
}

impl Failure {
    pub fn new(message: impl Into<String>) -> Self {
        Self::Refused(message.into())
    }

    pub fn unreadable(name: &str, cause: impl Display) -> Self {
        Self::new(format!("cannot read {name}: {cause}"))
    }

    /// Changes the message, if there is one.
    pub fn reworded(self, reword: impl FnOnce(String) -> String) -> Self {
        match self {
            Self::Refused(message) => Self::Refused(reword(message)),
            Self::ClosedPipe => self,
        }
    }

    /// A fault in the one-line `text` of a flag, with a mark under its place.
    pub fn in_text(flag: &str, text: &str, error: &wythoff::Error) -> Self {
        const SHOWN_BEFORE: usize = 60;
        let Some(place) = error.place() else {
            return Self::new(format!("{flag}: {error}"));
        };
        let before = place.column() as usize - 1;
        let hidden = before.saturating_sub(SHOWN_BEFORE);
        let folded = wythoff::fold_full_width(text);
        let visible = folded.chars().map(|c| {
            if c.is_ascii_graphic() || "≤≥≠".contains(c) {
                c
            } else {
                ' '
            }
        });
        let shown: String = visible.skip(hidden).take(SHOWN_BEFORE + 30).collect();
        let indent = before - hidden;
        Self::new(format!(
            "{flag}: {error}\n    {}\n    {:indent$}^",
            shown.trim_end(),
            ""
        ))
    }

    pub fn report(self) -> ExitCode {
        match self {
            Self::ClosedPipe => ExitCode::SUCCESS,
            Self::Refused(message) => {
                // If stderr is closed too, the status is all that is left to say.
                let _ = writeln!(io::stderr(), "error: {message}");
                ExitCode::from(2)
            }
        }
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            io::ErrorKind::BrokenPipe => Self::ClosedPipe,
            _ => Self::new(error.to_string()),
        }
    }
}

impl From<wythoff::Error> for Failure {
    fn from(error: wythoff::Error) -> Self {
        if error.io_kind() == Some(io::ErrorKind::BrokenPipe) {
            return Self::ClosedPipe;
        }
        let flag = match error.limit() {
            Some(Limit::Work) => "--max-work",
            Some(Limit::Memory) => "--max-memory",
            _ => return Self::new(error.to_string()),
        };
        let most = WorkOptions::MAX_LIMIT;
        Self::new(if error.allowed() == Some(most) {
            format!("{error}, which is the highest, so this is out of reach")
        } else if error.needed() > Some(most) {
            format!("{error}; {flag} goes only to {most:e}, so this is out of reach")
        } else {
            format!("{error}; {flag} raises it, up to {most:e}")
        })
    }
}
