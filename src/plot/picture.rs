//! Holds a finished picture as SVG text, from which the `png` feature draws pixels.

use crate::error::{Error, ErrorKind};
use crate::explain::Language;

/// A picture that can be saved as SVG or PNG.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Picture {
    pub(super) svg: String,
    pub(super) language: Language,
}

impl Picture {
    /// An SVG document that refers to no other file. Its labels are text, set in the viewer's fonts.
    pub fn svg(&self) -> &str {
        &self.svg
    }
}

pub(super) fn cannot_draw(cause: impl std::fmt::Display) -> Error {
    Error::new(ErrorKind::Write, format!("cannot draw a PNG: {cause}"))
}
