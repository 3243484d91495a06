//! The kinds of answer, and what each asks of the rest of a description.

use crate::error::Error;

use crate::rules::Variant;

/// What a problem wants printed for a case.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Answer {
    /// The word for a win or for a loss.
    Verdict,
    /// The verdict, and below a win the two piles that any one winning move leaves.
    Move,
    /// The verdict, and below a win what each winning move leaves, smaller pile first. A move in
    /// both piles, if one wins, comes first.
    AllMoves,
    /// The number of moves left when the winner hurries and the loser stalls.
    Remoteness,
    /// One verdict for the sum of all the pieces of the innermost repeat.
    Sum,
    /// One verdict for all those pieces, where whoever first puts one where it cannot move wins.
    FirstHome,
    /// The case is `g k`, and the answer is the k-th cell of Grundy value g: from 1, mirrors
    /// included, in order of the first pile.
    GrundyCell,
    /// What the description's `output` gives. A case of several pieces keeps its own kind, also
    /// where it has such a template.
    Template,
}

const NAMES: [(&str, Answer); 7] = [
    ("verdict", Answer::Verdict),
    ("move", Answer::Move),
    ("all-moves", Answer::AllMoves),
    ("remoteness", Answer::Remoteness),
    ("sum", Answer::Sum),
    ("first-home", Answer::FirstHome),
    ("grundy-cell", Answer::GrundyCell),
];

impl Answer {
    pub(super) fn named(name: &str) -> Result<Self, Error> {
        let found = NAMES.into_iter().find(|(known, _)| *known == name);
        found.map(|(_, answer)| answer).ok_or_else(|| {
            let names = NAMES.map(|(name, _)| name).join(", ");
            Error::syntax(format!("it must be one of {names}"))
        })
    }

    /// Whether a case is all the pieces of the innermost repeat.
    pub(crate) fn is_of_pieces(self) -> bool {
        matches!(self, Self::Sum | Self::FirstHome)
    }

    /// The names that a layout gives the two numbers of a position.
    pub(crate) fn case_names(self) -> [&'static str; 2] {
        match self {
            Self::GrundyCell => ["g", "k"],
            _ => ["a", "b"],
        }
    }

    /// Refuses rules under which this answer has no meaning.
    pub(super) fn check_variant(self, variant: &Variant) -> Result<(), Error> {
        Err(Error::domain(match self {
            Self::Verdict | Self::Template => return Ok(()),
            Self::GrundyCell if *variant != Variant::default() => {
                "cells are ranked only in the classic game"
            }
            Self::Remoteness if variant.is_misere() || variant.rules().is_some() => {
                "remoteness is computed only in normal play, and not under other rules"
            }
            Self::AllMoves if !variant.is_symmetric() => {
                "all-moves sorts the piles of a move, so the rules must treat both piles alike"
            }
            _ if variant.blocked_options() > 0 => {
                "blocking has only verdicts: what a player may do depends on the opponent"
            }
            _ if self.is_of_pieces() && variant.is_misere() => {
                "several pieces, and Grundy values, are solved only in normal play"
            }
            _ => return Ok(()),
        }))
    }
}
