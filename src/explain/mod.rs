//! Gives reasons to people, in English and in Chinese.
//!
//! There are three kinds of text. A [`verdict`] says who wins a position, and by which moves. An
//! [`Explanation`] adds an argument that a reader can check by hand. A [`derivation`] solves the whole
//! game from its rules. Each computes its numbers first, and then words them with [`say!`], which keeps
//! every sentence beside its translation. The result is [`Prose`], which can be laid out for a
//! terminal, as Markdown or as HTML.

mod derivation;
mod finding;
mod integer_test;
mod language;
mod notation;
mod position;
mod prose;
mod verdict;

use crate::error::{Error, Limit};
use crate::number::{Natural, UBig, ops::BitTest};

pub use language::Language;
pub(crate) use language::say;
pub use position::Explanation;
pub use prose::Prose;
#[cfg(feature = "plot")]
pub(crate) use prose::html::escape_markup;

/// An explanation prints each number, and its square, dozens of times.
const MAX_DIGITS: usize = 100_000;

fn check_size(number: &Natural) -> Result<(), Error> {
    // A digit is more than three bits, which spares ordinary numbers the power.
    if number.0.bit_len() <= 3 * MAX_DIGITS || number.0 < UBig::from(10u8).pow(MAX_DIGITS) {
        return Ok(());
    }
    let message = format!("to be explained, the piles and d may have at most {MAX_DIGITS} digits");
    Err(Error::limit_exceeded(Limit::Digits, message).amounts(None, MAX_DIGITS as u64))
}
