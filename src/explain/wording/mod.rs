//! The words. Each sentence stands beside its translation, so that both follow
//! the same reasoning from the same facts.

/// Formats a sentence in the chosen language. Leaving a language out, or naming
/// a value that does not exist, is a compile error.
macro_rules! say {
    ($language:expr, $english:literal, $chinese:literal $(,)?) => {
        match $language {
            $crate::Language::English => format!($english),
            $crate::Language::Chinese => format!($chinese),
        }
    };
}

mod solution;

/// A language that [`Prose`](crate::Prose) can be written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// English.
    English,
    /// Chinese, in simplified characters.
    Chinese,
}
