//! The library's one error type.
//!
//! Every refusal has a *kind* and a message for people. It may also have a *place* in a text, the
//! *limit* that it met, or a *cause* that is more exact than its kind. With these a front end can word
//! the refusal itself, or name the option that would lift it.

use std::{fmt, io};

use crate::expression::Expected;

/// Why a request was refused.
///
/// The methods are for programs. The `Display` text is for people and may change between
/// releases. It does not name the [`place`](Error::place) in a file, since only the caller knows
/// the file's name.
///
/// ```
/// use wythoff::{Cause, Limit, Natural};
///
/// let refusal = |text| Natural::from_expression(text).unwrap_err();
/// assert_eq!(refusal("1/0").cause(), Some(Cause::DivisionByZero));
/// assert_eq!(refusal("9^9^9").limit(), Some(Limit::Digits));
/// assert_eq!(refusal("1+?").place().map(|place| place.column()), Some(3));
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Details {
    kind: ErrorKind,
    message: Message,
    place: Option<Place>,
    cause: Option<Cause>,
    expected: Option<Expected>,
    limit: Option<Limit>,
    needed: Option<u64>,
    allowed: Option<u64>,
    io_kind: Option<io::ErrorKind>,
}

/// The words of an error. The faults that a contest report quotes have them in Chinese as well.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Message {
    pub english: String,
    pub chinese: Option<String>,
}

impl Message {
    /// The Chinese, or else the English.
    pub fn in_chinese(&self) -> &str {
        self.chinese.as_ref().unwrap_or(&self.english)
    }
}

impl<T: Into<String>> From<T> for Message {
    fn from(english: T) -> Self {
        Self {
            english: english.into(),
            chinese: None,
        }
    }
}

/// Formats a [`Message`] in English and in Chinese.
#[cfg(feature = "problem")]
macro_rules! bilingual {
    ($english:literal, $chinese:literal $(,)?) => {
        $crate::error::Message {
            english: format!($english),
            chinese: Some(format!($chinese)),
        }
    };
}
#[cfg(feature = "problem")]
pub(crate) use bilingual;

/// The class of an [`Error`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The text is malformed.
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
    /// The condition of a [`Variant`](crate::Variant) does not hold for the move.
    IllegalMove,
    /// The caller's reader failed.
    Read,
    /// The caller's writer failed.
    Write,
}

/// The limit that an [`Error`] met.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Limit {
    /// [`WorkOptions::max_work`](crate::WorkOptions::max_work), in steps.
    Work,
    /// [`WorkOptions::max_memory`](crate::WorkOptions::max_memory), in bytes.
    Memory,
    /// The bytes that the system will give.
    SystemMemory,
    /// The digits of a whole number.
    Digits,
    /// The digits in each part of a fraction or a square root.
    Fraction,
    /// The arithmetic that one expression may ask for.
    Arithmetic,
    /// The length of a text.
    Length,
    /// How deep a text nests.
    Nesting,
    /// Any other size or count, which no option raises.
    Size,
}

/// Why a well-formed text has no value that serves.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Cause {
    /// The value is below zero.
    Negative,
    /// The value, or an exponent in it, is not a whole number.
    NotWhole,
    /// It divides by zero.
    DivisionByZero,
    /// It takes the root of a negative or irrational number, or mixes unrelated roots.
    SquareRoot,
    /// A step of a condition leaves 64 bits.
    Overflow,
    /// One pile is, or may be, in endlessly many of the pairs asked for, so a list needs a bound.
    EndlessRow,
    /// A condition treats the piles differently, and needs `as-written:` or `mirrored:` before it.
    Asymmetric,
    /// Commas group its digits, as in `1,000`.
    DigitGroups,
    /// It is not clear which columns of a table hold the piles and d.
    Columns,
}

/// A line of a text and a character in it, both from 1. It displays as `line:column`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    pub(crate) line: u64,
    pub(crate) column: u64,
}

impl Error {
    /// The class of this error.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The `Display` text in Chinese, if it is about a test or its encoding, and otherwise in English.
    pub fn in_chinese(&self) -> &str {
        self.0.message.in_chinese()
    }

    /// Where in the text the fault is.
    pub fn place(&self) -> Option<Place> {
        self.0.place
    }

    /// What is wrong with a value, where the kind alone does not say.
    pub fn cause(&self) -> Option<Cause> {
        self.0.cause
    }

    /// What should have stood at the place of a syntax error in an expression or a condition.
    pub fn expected(&self) -> Option<Expected> {
        self.0.expected
    }

    /// Which limit was met. It is set exactly when the kind is [`Limit`](crate::ErrorKind::Limit).
    pub fn limit(&self) -> Option<Limit> {
        self.0.limit
    }

    /// About how much the request needs, in the limit's unit, if that is known. It stops at
    /// `u64::MAX`.
    pub fn needed(&self) -> Option<u64> {
        self.0.needed
    }

    /// How much the limit allows, in its unit, if that is known.
    pub fn allowed(&self) -> Option<u64> {
        self.0.allowed
    }

    /// How the reader or the writer failed.
    pub fn io_kind(&self) -> Option<io::ErrorKind> {
        self.0.io_kind
    }
}

// Which of these are used depends on the features.
#[allow(dead_code)]
impl Error {
    pub(crate) fn new(kind: ErrorKind, message: impl Into<Message>) -> Self {
        Self(Box::new(Details {
            kind,
            message: message.into(),
            place: None,
            cause: None,
            expected: None,
            limit: None,
            needed: None,
            allowed: None,
            io_kind: None,
        }))
    }

    pub(crate) fn syntax(message: impl Into<Message>) -> Self {
        Self::new(ErrorKind::Syntax, message)
    }

    pub(crate) fn syntax_at(place: Place, message: impl Into<Message>) -> Self {
        Self::syntax(message).at(place)
    }

    pub(crate) fn domain(message: impl Into<Message>) -> Self {
        Self::new(ErrorKind::Domain, message)
    }

    /// The refusal of a size or a count that no option raises.
    pub(crate) fn too_large(message: impl Into<Message>) -> Self {
        Self::limit_exceeded(Limit::Size, message)
    }

    pub(crate) fn limit_exceeded(limit: Limit, message: impl Into<Message>) -> Self {
        Self::new(ErrorKind::Limit, message).with(|details| details.limit = Some(limit))
    }

    /// Refuses a list because endlessly many of its cells have this pile.
    pub(crate) fn endless_row(pile: &impl ToString) -> Self {
        let pile = crate::quote::excerpt(&pile.to_string());
        let message =
            format!("under these rules a pile of {pile} is in endlessly many of these pairs");
        Self::domain(message).because(Cause::EndlessRow)
    }

    pub(crate) fn reading(error: &io::Error) -> Self {
        Self::from_io(ErrorKind::Read, error)
    }

    pub(crate) fn writing(error: &io::Error) -> Self {
        Self::from_io(ErrorKind::Write, error)
    }

    fn from_io(kind: ErrorKind, error: &io::Error) -> Self {
        Self::new(kind, error.to_string()).with(|details| details.io_kind = Some(error.kind()))
    }

    pub(crate) fn amounts(
        self,
        needed: impl Into<Option<u64>>,
        allowed: impl Into<Option<u64>>,
    ) -> Self {
        self.with(|details| {
            details.needed = needed.into();
            details.allowed = allowed.into();
        })
    }

    pub(crate) fn at(self, place: Place) -> Self {
        self.with(|details| details.place = Some(place))
    }

    pub(crate) fn because(self, cause: Cause) -> Self {
        self.with(|details| details.cause = Some(cause))
    }

    pub(crate) fn expecting(self, expected: Expected) -> Self {
        self.with(|details| details.expected = Some(expected))
    }

    /// Names the part of a larger request that failed, and keeps the details.
    pub(crate) fn within(self, part: impl fmt::Display) -> Self {
        let message = format!("{part}: {self}");
        self.with(|details| details.message = message.into())
    }

    fn with(mut self, change: impl FnOnce(&mut Details)) -> Self {
        change(&mut self.0);
        self
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0.message.english)
    }
}

impl std::error::Error for Error {}

impl Place {
    #[cfg(feature = "problem")]
    pub(crate) const START: Self = Self { line: 1, column: 1 };

    /// The line, from 1. An expression counts as one line.
    pub fn line(self) -> u64 {
        self.line
    }

    /// The character in the line, from 1.
    pub fn column(self) -> u64 {
        self.column
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}:{}", self.line, self.column)
    }
}
