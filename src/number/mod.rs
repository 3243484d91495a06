//! Exact numbers. This is the only module that names the big-integer crate.

mod carries;
mod natural;
mod numeration;
mod quadratic;

pub(crate) use dashu_int::{IBig, UBig, ops};

pub(crate) use carries::Carries;
pub use natural::Natural;
pub(crate) use natural::{MAX_BITS, least_power_bits, too_many_digits};
pub(crate) use numeration::Numeration;
pub(crate) use quadratic::Quadratic;
