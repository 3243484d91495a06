//! These modules deal with files, the terminal and signals.

#[allow(unsafe_code)]
pub mod allocator;
pub mod encoder;
pub mod folder;
pub mod format;
pub mod interrupt;
pub mod json;
pub mod listing;
pub mod output;
pub mod progress;
pub mod streams;
