//! The rules of a game as linear conditions, and as automata for its moves.
//!
//! A move goes from a *source* (a, b) to a *target* (a′, b′), and takes x = a − a′ and y = b − b′.
//! Its automaton reads those four piles as tracks 0 to 3. A *piece* is the automaton for one
//! alternative of the rules. Pieces are kept apart, since each alone is far simpler than their union.
//!
//! A symmetric game is *folded* along the diagonal: only cells with a ≤ b are kept, and a move that
//! crosses the diagonal leads to the mirror image of its target. That halves all later work. The
//! cells that are kept are the *domain*.

use crate::automaton::{
    Budget, Constraint, Dfa, Numeration, Output, Relation, Stop, difference, restrict, sum,
    swap_tracks, union,
};

/// Options are counted in eight bits.
pub const MAX_BLOCKED: u64 = 100;

/// A game whose moves are given by linear conditions.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LinearGame {
    /// A move is legal if it meets every constraint of some alternative. The weights are those of
    /// x, y, a and b. A symmetric game also lists the mirror image of each alternative.
    pub alternatives: Vec<Vec<Constraint>>,
    pub is_symmetric: bool,
    pub is_misere: bool,
    /// How many options the opponent may forbid before each move.
    pub blocked: Output,
}

/// A game's domain and moves, in one numeration.
#[derive(Clone, Debug)]
pub struct Moves {
    pub numeration: Numeration,
    pub domain: Dfa,
    /// A piece's output is the number of moves between two cells of the domain, up to the cap.
    /// Folding can make that two. Under blocking, no move is in two pieces.
    pub pieces: Vec<Dfa>,
    /// The same moves before folding. Only their sources are sure to be in the domain.
    pub unfolded: Vec<Dfa>,
    /// The number of losing options that makes a cell a win. Nothing needs to count further.
    pub cap: Output,
    pub is_misere: bool,
}

impl Moves {
    pub fn of(game: &LinearGame, numeration: &Numeration, budget: Budget) -> Result<Self, Stop> {
        let at_most = |weights, constant| Constraint::new(weights, Relation::AtMost, constant);
        let restrict =
            |dfa: &Dfa, constraints: &[Constraint]| restrict(dfa, constraints, numeration, budget);
        let in_domain = Vec::from_iter(game.is_symmetric.then_some(at_most([1, -1, 0, 0], 0)));
        let takes_stones = [
            at_most([-1, 0, 1, 0], 0),
            at_most([0, -1, 0, 1], 0),
            at_most([-1, -1, 1, 1], -1),
        ];

        let valid = numeration.valid_words(4, budget)?;
        let mut unfolded: Vec<Dfa> = Vec::new();
        for alternative in &game.alternatives {
            let mut constraints: Vec<Constraint> = alternative.iter().map(on_tracks).collect();
            constraints.extend(takes_stones.iter().chain(&in_domain));
            let piece = restrict(&valid, &constraints)?;
            add_piece(&mut unfolded, piece, game.blocked > 0, budget)?;
        }

        let cap = game.blocked + 1;
        let fold = |piece: &Dfa| {
            if !game.is_symmetric {
                return Ok(piece.clone());
            }
            let staying = restrict(piece, &[at_most([0, 0, 1, -1], 0)])?;
            let crossing = difference(piece, &staying, budget)?;
            let mirrored = swap_tracks(&crossing, 2, numeration.radix());
            sum(&staying, &mirrored, cap, budget)
        };
        Ok(Self {
            numeration: numeration.clone(),
            domain: restrict(&numeration.valid_words(2, budget)?, &in_domain)?,
            pieces: unfolded.iter().map(fold).collect::<Result<_, _>>()?,
            unfolded,
            cap,
            is_misere: game.is_misere,
        })
    }
}

/// Adds a piece. It joins an earlier one if either holds the other, or if their union is hardly
/// larger than each, as when they are the halves of one band.
fn add_piece(
    pieces: &mut Vec<Dfa>,
    mut piece: Dfa,
    must_be_disjoint: bool,
    budget: Budget,
) -> Result<(), Stop> {
    for earlier in pieces.iter().filter(|_| must_be_disjoint) {
        piece = difference(&piece, earlier, budget)?;
    }
    if piece.is_empty() {
        return Ok(());
    }
    for earlier in pieces.iter_mut() {
        let both = union(earlier, &piece, budget)?;
        let smaller_size = earlier.state_count().min(piece.state_count());
        if both == *earlier || both == piece || 4 * both.state_count() <= 5 * smaller_size {
            *earlier = both;
            return Ok(());
        }
    }
    pieces.push(piece);
    Ok(())
}

/// Rewrites a constraint on x, y, a and b as one on the four tracks.
pub fn on_tracks(constraint: &Constraint) -> Constraint {
    let [x, y, a, b] = constraint.weights;
    Constraint {
        weights: [x + a, y + b, -x, -y],
        ..*constraint
    }
}
