//! Finds the losing cells of a game as an automaton, and proves that it is right.
//!
//! A *cell* is a pair of piles, and its *options* are the cells one move away. Exactly one set of
//! cells has the property that a cell is in it when none of its options is: the losing cells. If
//! the moves are given by linear conditions, that property can be decided for any automaton. So
//! the work has an untrusted half and a trusted one.
//!
//! - To guess, [`boxes`] solves the game exactly on huge boards, [`beams`] picks a numeration from
//!   the slopes of the losing cells, and [`guess`] reads an automaton off the solution.
//! - To prove, [`game`] turns the rules into automata, and [`check`] decides the property. These
//!   two, with the `automaton` module, are all that a theorem rests on.
//!
//! [`search`] runs the two halves in turn, and decides when to give up. A [`Theorem`] then answers
//! questions at any size.

mod beams;
mod boxes;
mod check;
mod export;
mod formula;
mod game;
mod guess;
mod notation;
mod rows;
mod search;
mod theorem;

#[cfg(test)]
mod tests;

pub use beams::Slope;
pub(crate) use beams::{Sample, beams};
pub(crate) use export::{dot, walnut};
pub(crate) use formula::formula;
pub(crate) use game::{LinearGame, MAX_BLOCKED};
pub(crate) use notation::sum_of_terms;
pub(crate) use rows::Cell;
pub(crate) use search::{Attempt, GiveUp, prove};
pub(crate) use theorem::Theorem;
