//! A *case* is one question of an input, and gets one answer. It is about one position, or about
//! several *pieces*, which are positions that are played side by side.

use std::hash::{Hash, Hasher};

use crate::number::Natural;
use crate::position::Position;

/// What gets one reply: a position, or the pieces of a sum, with the d that they are played by.
///
/// Piles count from 0, whatever the problem's origin. Where the answer is
/// [a cell](super::Answer::GrundyCell), the position holds g and k. A problem whose layout has
/// no piles has the position (0, 0) in every case, and asks about the
/// [`parameters`](Self::parameters).
///
/// Two cases are equal if they ask the same question on the same board, wherever they stand.
#[derive(Clone, Debug)]
pub struct Case {
    pieces: Pieces,
    max_diff: Natural,
    parameters: Vec<Natural>,
    pub(super) board: Option<Box<Position>>,
    /// It is kept only for an output template.
    pub(super) reading: Option<Box<Reading>>,
}

/// Where in its input a case was read.
#[derive(Clone, Debug)]
pub(super) struct Reading {
    /// From 1.
    pub number: u64,
    /// What each field of the layout held.
    pub values: Vec<Natural>,
}

/// Most cases have one piece, which takes no allocation.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Pieces {
    One(Position),
    Several(Vec<Position>),
}

static NO_STONES: std::sync::LazyLock<Position> = std::sync::LazyLock::new(|| (0, 0).into());

impl Case {
    /// A case of one position.
    pub fn new(position: Position, max_diff: Natural) -> Self {
        Self {
            pieces: Pieces::One(position),
            max_diff,
            parameters: Vec::new(),
            board: None,
            reading: None,
        }
    }

    /// A case of any number of pieces.
    pub fn of_pieces(pieces: Vec<Position>, max_diff: Natural) -> Self {
        Self {
            pieces: match <[Position; 1]>::try_from(pieces) {
                Ok([piece]) => Pieces::One(piece),
                Err(pieces) => Pieces::Several(pieces),
            },
            max_diff,
            parameters: Vec::new(),
            board: None,
            reading: None,
        }
    }

    /// The same case with these [`parameters`](Self::parameters).
    #[must_use]
    pub fn with_parameters(self, parameters: Vec<Natural>) -> Self {
        Self { parameters, ..self }
    }

    /// The value of each of the problem's [`parameters`](super::Problem::parameters), as written.
    pub fn parameters(&self) -> &[Natural] {
        &self.parameters
    }

    /// The first piece, or (0, 0) if there is none.
    pub fn position(&self) -> &Position {
        self.pieces().first().unwrap_or_else(|| &NO_STONES)
    }

    /// Every piece, in the order of the input.
    pub fn pieces(&self) -> &[Position] {
        match &self.pieces {
            Pieces::One(piece) => std::slice::from_ref(piece),
            Pieces::Several(pieces) => pieces,
        }
    }

    /// How far the amounts of a two-pile move may differ.
    pub fn max_diff(&self) -> &Natural {
        &self.max_diff
    }

    /// The largest piles that were allowed where this case was read, if a count or bound of that
    /// input decided them, as a board's size does.
    pub fn board(&self) -> Option<&Position> {
        self.board.as_deref()
    }

    fn question(&self) -> (&Pieces, &Natural, &[Natural], Option<&Position>) {
        (&self.pieces, &self.max_diff, &self.parameters, self.board())
    }
}

impl PartialEq for Case {
    fn eq(&self, other: &Self) -> bool {
        self.question() == other.question()
    }
}

impl Eq for Case {}

impl Hash for Case {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.question().hash(state);
    }
}
