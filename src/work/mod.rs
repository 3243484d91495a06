//! What all long work shares.
//!
//! The caller's [`WorkOptions`] set limits on time and memory. Before work starts, its [`Cost`] is
//! estimated and *admitted*: compared with those limits, and with the memory that the system will
//! give. While it runs, it reports its progress, and the caller may cancel it.

mod cost;
pub(crate) mod dispatch;
pub(crate) mod memory;
mod options;
pub(crate) mod threads;

pub(crate) use cost::Cost;
pub use options::WorkOptions;
pub(crate) use options::cancelled;
