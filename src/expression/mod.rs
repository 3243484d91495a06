//! The one expression language, in which arguments, conditions, limits and templates are written.
//!
//! The [`lexer`] splits a text into tokens, and the [`parser`] builds a syntax tree of them: an
//! [`Expression`] if the text stands for a number, and a [`Predicate`] if it is true or false. The
//! tree does not say what a name means or how large a number may be. Each use decides that:
//!
//! - An argument has no variables, and [`exact`] evaluates it with fractions and square roots.
//! - A condition, a limit or a template is evaluated many times in whole numbers, with `/` rounding
//!   down. It is first turned into a [`Term`], whose names have been looked up.

mod arithmetic;
pub mod exact;
pub mod lexer;
mod parser;
mod term;

use crate::error::{Error, Place};
use lexer::Literal;

pub use arithmetic::{Arithmetic, Interval, LongNumbers, MachineWords, Undefined};
pub use term::Term;

/// A text that stands for a number.
#[derive(Clone, Debug)]
pub struct Expression {
    /// The character at which it starts, from 1.
    pub column: u64,
    pub form: Form,
}

#[derive(Clone, Debug)]
pub enum Form {
    Literal(Box<Literal>),
    Name(String),
    /// A function other than `abs`, `min`, `max` and `gcd`, which only some uses know.
    Call(String, Box<[Expression]>),
    Negate(Box<Expression>),
    Abs(Box<Expression>),
    /// A first operand, and the operations that are applied to it from left to right. A long sum is
    /// one chain, so the depth of a tree is bounded by the nesting of its text.
    Chain(Box<Expression>, Vec<(Operation, Expression)>),
}

/// A text that is true or false. Its comparisons have sides of type `T`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Predicate<T = Expression> {
    Compare(Comparison, [T; 2]),
    Not(Box<Self>),
    All(Vec<Self>),
    Any(Vec<Self>),
}

/// An operator or a function of two numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Operation {
    Add,
    Subtract,
    Multiply,
    /// It is exact in an argument, and rounds down in a [`Term`].
    Divide,
    /// It has the sign of the divisor.
    Remainder,
    /// In a [`Term`], the exponent must not be negative.
    Power,
    Min,
    Max,
    Gcd,
}

/// Whether a comparison holds when its left side is less than, equal to and greater than its right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Comparison(pub [bool; 3]);

/// What should have stood at the [`place`](Error::place) of a syntax error in an expression or a
/// condition.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Expected {
    /// A number, a name or an opening bracket.
    Operand,
    /// An operator, or the end of the text.
    Operator,
    /// The `(` after the name of a function.
    OpeningBracket,
    /// An operator or a `)`.
    ClosingBracket,
    /// A comma and another argument of a function.
    Argument,
    /// A comparison such as `=` or `<`, since a number alone is neither true nor false.
    Comparison,
    /// A number, where a comparison stands.
    Number,
    /// A whole number that is not too large for this use.
    WholeNumber,
    /// The name of a variable or a function that this use knows.
    KnownName,
}

impl Expression {
    #[cfg(feature = "problem")]
    pub fn place(&self) -> Place {
        let column = self.column;
        Place { line: 1, column }
    }

    /// Whether this expression, or one within it, has a form that is `wanted`.
    #[cfg(feature = "problem")]
    pub fn contains(&self, wanted: &dyn Fn(&Form) -> bool) -> bool {
        wanted(&self.form) || self.operands().iter().any(|part| part.contains(wanted))
    }

    fn operands(&self) -> Vec<&Self> {
        match &self.form {
            Form::Literal(_) | Form::Name(_) => Vec::new(),
            Form::Call(_, arguments) => arguments.iter().collect(),
            Form::Negate(inner) | Form::Abs(inner) => vec![inner],
            Form::Chain(first, steps) => {
                let later = steps.iter().map(|(_, operand)| operand);
                std::iter::once(&**first).chain(later).collect()
            }
        }
    }

    /// The error for a literal, a name or a call that has no meaning in this use. `wanted` says in
    /// words what has.
    pub fn unexpected(&self, expected: Expected, wanted: &str) -> Error {
        let found = match &self.form {
            Form::Literal(literal) => &literal.text,
            Form::Name(name) | Form::Call(name, _) => name,
            _ => "(",
        };
        syntax_error(self.column, wanted, Some(found)).expecting(expected)
    }
}

impl<T> Predicate<T> {
    /// The same predicate with each side converted.
    pub fn try_map<U, E>(&self, convert: &dyn Fn(&T) -> Result<U, E>) -> Result<Predicate<U>, E> {
        let each = |parts: &[Self]| {
            parts
                .iter()
                .map(|part| part.try_map(convert))
                .collect::<Result<_, _>>()
        };
        Ok(match self {
            Self::Compare(comparison, [left, right]) => {
                Predicate::Compare(*comparison, [convert(left)?, convert(right)?])
            }
            Self::Not(inner) => Predicate::Not(Box::new(inner.try_map(convert)?)),
            Self::All(parts) => Predicate::All(each(parts)?),
            Self::Any(parts) => Predicate::Any(each(parts)?),
        })
    }

    pub fn comparisons(&self) -> Vec<(Comparison, &[T; 2])> {
        match self {
            Self::Compare(comparison, sides) => vec![(*comparison, sides)],
            Self::Not(inner) => inner.comparisons(),
            Self::All(parts) | Self::Any(parts) => {
                parts.iter().flat_map(Self::comparisons).collect()
            }
        }
    }
}

/// Says that `wanted` should stand at `column`. Nothing is `found` at the end of the text.
fn syntax_error(column: u64, wanted: &str, found: Option<&str>) -> Error {
    let message = match found.map(crate::quote::quote) {
        Some(found) => format!("expected {wanted} at character {column}, found {found}"),
        None => format!("expected {wanted} at the end"),
    };
    Error::syntax(message).at(Place { line: 1, column })
}
