//! Reasons for people, in three layers: the facts, their wording in each
//! language, and the layout of the words.

mod prose;
mod wording;

pub use prose::Prose;
pub use wording::Language;
