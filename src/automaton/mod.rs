//! Finite automata that read whole numbers digit by digit. Nothing here knows about games.
//!
//! A *numeration* writes a number as digits, the highest first. An automaton reads several numbers
//! side by side, padded with zeros to one length. Each number is a *track*, a *letter* holds one
//! digit of every track, and a *word* is a sequence of letters. A set of tuples is *automatic* if
//! an automaton accepts exactly their words.
//!
//! Linear conditions give automatic sets ([`Constraint`]). So do "and", "or" and "not"
//! ([`product`]), and "there exists" ([`project_last_pair`]). Two automata accept the same set exactly when
//! their minimal forms are equal, so any statement built from these parts can be decided.

mod budget;
mod dfa;
mod interner;
mod linear;
mod minimize;
mod numeration;
mod operations;
mod set;
mod word_counts;

#[cfg(test)]
mod tests;

pub(crate) use budget::{Budget, Meter, Stop, within_budget};
pub(crate) use dfa::{Dfa, Letter, Output, START, State};
pub(crate) use interner::Interner;
pub(crate) use linear::{Constraint, Relation, restrict};
pub(crate) use minimize::minimize;
pub(crate) use numeration::Numeration;
pub(crate) use operations::{
    difference, intersect_last_pair, product, project_last_pair, sum, swap_tracks, union,
    with_enough_zeros,
};
pub(crate) use set::{AutomaticSet, Interval, Region, Run};
