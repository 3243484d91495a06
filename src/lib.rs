//! Exact answers for Wythoff's game, at any size.
//!
//! There are two piles. A move takes any number of stones from one pile, or
//! from both in amounts that differ by at most *d*; *d* = 0 is the classic
//! game. Whoever takes the last stone wins. "Winning" and "losing" always mean
//! for the player to move.
//!
//! ```
//! use wythoff::{Game, Natural, Outcome, Position};
//!
//! // The usual `double` formula calls this position a win.
//! assert!(wythoff::is_losing(165_580_140, 267_914_295, 0));
//!
//! let game = Game::classic();
//! let moves = game.winning_moves(&Position::from((10, 15)));
//! assert_eq!(moves[0].to(), &Position::from((8, 13)));
//!
//! let far_out = game.losing_pair(&Natural::from_expression("10^100")?);
//! assert_eq!(game.outcome(&far_out), Outcome::Lose);
//! # Ok::<(), wythoff::Error>(())
//! ```
//!
//! | To get | Start at |
//! |---|---|
//! | Verdicts, moves, losing pairs and counts | [`Game`], or [`is_losing`] for 64-bit piles |
//! | Sprague-Grundy values and sums | [`Game::grundy_value`], [`Game::grundy_table`], [`Game::grundy_sum`] |
//! | Other rules, by name or from a condition | [`Variant`], [`Solver`] |
//! | A variant's solution as a proved theorem, and whether two variants agree | [`Solver::prove`], [`Solver::compare`] |
//! | Reasons, in English or Chinese | [`Game::explain`], [`Prose`] |
//! | Beatty sequences, Fibonacci digits and the Wythoff array | [`Beatty`], [`Game::digits`], [`ArrayRow`] |
//!
//! No public function panics on its arguments. The default `cli` feature builds the `wythoff`
//! binary; turn it off to depend on the library alone. The features `problem`, `batch`,
//! `contest` and `plot` each add the module of that name, and `png` lets a picture be saved as PNG.

mod automaton;
#[cfg(feature = "batch")]
pub mod batch;
mod beatty;
#[cfg(feature = "contest")]
pub mod contest;
mod error;
mod explain;
mod expression;
mod fibonacci;
mod fold;
mod game;
mod grundy;
mod number;
#[cfg(feature = "plot")]
pub mod plot;
mod position;
#[cfg(feature = "problem")]
pub mod problem;
mod proof;
mod quote;
mod rules;
#[cfg(feature = "problem")]
mod text;
mod typed_pair;
mod work;

pub use beatty::{Beatty, BeattyTerms};
pub use error::{Cause, Error, ErrorKind, Limit, Place};
pub use explain::{Explanation, Language, Prose};
pub use expression::Expected;
pub use fibonacci::ArrayRow;
pub use fold::fold_full_width;
pub use game::{Game, Move, Outcome, Pairs, is_losing};
pub use grundy::{Cells, GrundyRow, GrundySum, GrundyTable, SumMove};
pub use number::Natural;
pub use position::Position;
pub use proof::Slope;
pub use rules::{Agreement, NamedRules, Proof, Solution, Solver, Variant};
#[cfg(feature = "problem")]
pub use text::read_text;
pub use typed_pair::split_pair;
pub use work::WorkOptions;

#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
