//! Answers every case of an input, in order, on any number of threads.

mod pipeline;
mod replies;
mod verdicts;

pub use pipeline::{Job, Stop};
pub use replies::{Question, Replies};
pub use verdicts::Verdicts;
