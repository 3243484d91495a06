//! The library's one error type.

use std::fmt;

/// Why a request was refused.
///
/// [`kind`](Error::kind) is for programs. The `Display` text is for people and
/// may change between releases.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Error {
    kind: ErrorKind,
    message: String,
}

/// The class of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The text is not a number or an expression.
    Syntax,
    /// The request has no meaning for this value, such as a negative pile.
    Domain,
    /// The request is past a stated limit of size or work.
    Limit,
    /// The caller cancelled the work.
    Cancelled,
    /// The move takes no stone.
    EmptyMove,
    /// The move takes more stones than a pile holds.
    NotEnoughStones,
    /// The move takes from both piles, in amounts that differ by more than *d*.
    UnevenMove,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: impl Into<String>) -> Self {
        let message = message.into();
        Self { kind, message }
    }

    /// The class of this error.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}
