//! The contest commands share these modules, for naming a problem, reading files and running programs.

mod child;
pub mod files;
pub mod flags;
mod format;
mod orphans;
pub mod program;
pub mod report;
