//! Names the languages in which the library speaks, and chooses between them.

use std::str::FromStr;

use crate::error::Error;

/// A language that [`Prose`](crate::Prose) can be written in.
///
/// It can be parsed from a language tag or the name of a locale. Only the first part counts, in
/// either letter case.
///
/// ```
/// use wythoff::Language;
///
/// assert_eq!("zh-CN".parse(), Ok(Language::Chinese));
/// assert_eq!("en_US.UTF-8".parse(), Ok(Language::English));
/// assert!("fr".parse::<Language>().is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Language {
    /// English.
    English,
    /// Chinese, in simplified characters.
    Chinese,
}

impl FromStr for Language {
    type Err = Error;

    fn from_str(tag: &str) -> Result<Self, Error> {
        let first_part = tag.split(['-', '_', '.']).next().unwrap_or(tag);
        match first_part.to_ascii_lowercase().as_str() {
            "en" => Ok(Self::English),
            "zh" => Ok(Self::Chinese),
            _ => {
                let message = "the language must be en or zh, or a tag such as zh-CN";
                Err(Error::domain(message))
            }
        }
    }
}

/// Formats a sentence in the chosen language. Leaving a language out, or naming
/// a value that does not exist, is a compile error.
macro_rules! say {
    ($language:expr, $english:literal, $chinese:literal $(,)?) => {
        match $language {
            $crate::explain::Language::English => format!($english),
            $crate::explain::Language::Chinese => format!($chinese),
        }
    };
}
pub(crate) use say;
