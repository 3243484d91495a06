//! A proved automaton, and the automata that follow from it: those of its mirror image, of its
//! winning moves, and of the cells at which it breaks the rules of another game.

use std::sync::OnceLock;

use super::check::apply_rule;
use super::game::{LinearGame, Moves};
use super::rows::{Cell, MAX_BITS, MAX_DIGITS, Rows};
use super::search::Search;
use crate::automaton::{
    AutomaticSet, Dfa, Interval, Meter, intersect_last_pair, product, swap_tracks, union,
};
use crate::error::{Error, Limit};
use crate::number::{UBig, ops::BitTest};
use crate::work::WorkOptions;

#[derive(Debug)]
pub struct Theorem {
    pub game: LinearGame,
    pub moves: Moves,
    /// The automata for the Grundy values below this theorem's, from 0.
    pub lower_values: Vec<Dfa>,
    /// The cells of the domain, which are those that a list holds.
    pub listed: Rows,
    columns: OnceLock<Rows>,
    /// For each unfolded piece, its moves that end in the set.
    winning_moves: OnceLock<Vec<AutomaticSet>>,
}

impl Theorem {
    /// The theorem that the `cells`, which have been checked, are those of the next Grundy value.
    pub fn new(game: LinearGame, moves: Moves, lower_values: Vec<Dfa>, cells: Dfa) -> Self {
        Self {
            listed: Rows::new(&moves.numeration, cells),
            game,
            moves,
            lower_values,
            columns: OnceLock::new(),
            winning_moves: OnceLock::new(),
        }
    }

    /// The set of the listed cells.
    pub fn set(&self) -> &AutomaticSet {
        &self.listed.set
    }

    /// Refuses a number that is too long to be asked about.
    pub fn check_length(number: &UBig) -> Result<(), Error> {
        if number.bit_len() < MAX_BITS || *number < UBig::from(10u8).pow(MAX_DIGITS) {
            return Ok(());
        }
        let message = format!("under these rules a number may have at most {MAX_DIGITS} digits");
        Err(Error::limit_exceeded(Limit::Digits, message).amounts(None, MAX_DIGITS as u64))
    }

    /// All the cells, on both sides of the diagonal.
    pub fn rows(&self, meter: &Meter) -> Result<&Rows, Error> {
        if self.game.is_symmetric {
            return self.columns(meter);
        }
        Ok(&self.listed)
    }

    /// All the cells with their piles exchanged, so that each row is a column of the board.
    pub fn columns(&self, meter: &Meter) -> Result<&Rows, Error> {
        if let Some(columns) = self.columns.get() {
            return Ok(columns);
        }
        let set = self.set();
        let mut mirrored = swap_tracks(&set.dfa, 0, set.numeration.radix());
        if self.game.is_symmetric {
            mirrored = union(&set.dfa, &mirrored, meter.budget(usize::MAX))?;
        }
        let columns = Rows::new(&set.numeration, mirrored);
        Ok(self.columns.get_or_init(|| columns))
    }

    /// The options of a cell that are in the set and lie within `targets`, and whether those are
    /// all of them. They are not if some piece has more than `limit`.
    pub fn options_in_set(
        &self,
        source: [&UBig; 2],
        targets: [Interval; 2],
        limit: usize,
        meter: &Meter,
    ) -> Result<(Vec<Cell>, bool), Error> {
        // A source outside the domain has the mirror images of the options of its mirror image.
        let is_mirrored = self.game.is_symmetric && source[0] > source[1];
        let mut tracks = [source.map(Interval::only), targets].concat();
        if is_mirrored {
            tracks.swap(0, 1);
            tracks.swap(2, 3);
        }
        let (mut options, mut are_all) = (Vec::new(), true);
        for moves in self.winning_moves(meter)? {
            let found = moves.within(&tracks, 0, meter).members(limit + 1)?;
            are_all &= found.len() <= limit;
            options.extend(found);
        }
        if is_mirrored {
            options.iter_mut().for_each(|cell| cell.reverse());
        }
        Ok((options, are_all))
    }

    fn winning_moves(&self, meter: &Meter) -> Result<&[AutomaticSet], Error> {
        if let Some(moves) = self.winning_moves.get() {
            return Ok(moves);
        }
        let cells = &self.rows(meter)?.set;
        let budget = meter.budget(usize::MAX);
        let mut all = Vec::new();
        for piece in &self.moves.unfolded {
            let moves = intersect_last_pair(piece, &cells.dfa, &cells.numeration, budget)?;
            all.push(AutomaticSet::new(cells.numeration.clone(), moves));
        }
        Ok(self.winning_moves.get_or_init(|| all))
    }

    /// Decides whether another game has the same losing cells, by checking this automaton against
    /// its rules. If the games differ, it returns the cell at which they do whose larger pile is
    /// least, and then the first by a and b.
    ///
    /// Every move goes down in that order. So below the least cell at which this automaton breaks
    /// the other rules it is right for them, and at that cell it is wrong.
    pub fn least_difference(
        &self,
        other: &LinearGame,
        options: &WorkOptions,
    ) -> Result<Option<Cell>, Error> {
        let meter = &Meter::new("the comparison", options);
        let mut other = other.clone();
        other.is_symmetric &= self.game.is_symmetric;
        let cells = if other.is_symmetric {
            self.set()
        } else {
            &self.rows(meter)?.set
        };

        let search = Search::new(&other, meter);
        let budget = search.budget_for_check(&cells.dfa, 8);
        let expected = apply_rule(&cells.dfa, &search.moves(&cells.numeration)?, &[], budget)?;
        let differ = |outputs: &[u8]| (outputs[0] != outputs[1]).into();
        let violations = product(&[], &[&expected, &cells.dfa], budget, differ)?;
        Rows::new(&cells.numeration, violations).least_cell(meter)
    }
}
