//! Tools for the people who set and solve a contest [problem](crate::problem): tests, audits of
//! tests, stress tests of a solution, exact solutions and packages for judges.
//!
//! Everything here works on values and text. The caller reads and writes the files, and runs the
//! programs.
//!
//! | To | Start at |
//! |---|---|
//! | Make tests | [`TestSuite`] |
//! | Check a set of tests | [`Audit`] |
//! | Find an input that breaks a solution | [`stress()`] |
//! | Get an exact solution to submit | [`snippet()`] |
//! | Write tests, a checker and a statement for a judge | [`Package`] |

// `domain` says which cases a problem allows. `families` lists the systematic ones and `sampler`
// draws random ones. `suite` and `stress` both take their cases from those two.
mod audit;
mod domain;
mod families;
mod input;
mod mistakes;
mod numbers;
mod package;
mod pairs;
mod random;
mod sampler;
mod selection;
mod setting;
mod snippet;
mod stress;
mod suite;

pub use audit::{Audit, InputSummary, Survivor};
pub use domain::unconfirmed_limits;
pub use package::{Archive, Author, Package, PackageFile, PackageFormat};
pub use snippet::{SourceLanguage, snippet};
pub use stress::{Fault, Program, Run, RunEnd, StressOptions, StressReport, stress};
pub use suite::{Test, TestOptions, TestSuite};
