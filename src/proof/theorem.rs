//! A proved automaton, and the answers that follow from it at any size.
//!
//! A *row* is the cells that share their first pile. Cells are *listed* in order of a, then b, and
//! for a symmetric game only those with a ≤ b are. A row is *endless* if it has infinitely many.

use std::collections::BTreeSet;
use std::sync::OnceLock;

use super::check::apply_rule;
use super::game::{LinearGame, Moves};
use super::search::{Search, within_budget};
use crate::automaton::{
    AutomaticSet, Budget, Dfa, Interval, Meter, Numeration, Region, START, State, Stop,
    intersect_tracks, swap_tracks, symmetric_difference, union,
};
use crate::error::{Error, Limit};
use crate::number::{UBig, ops::BitTest};
use crate::work::WorkOptions;

pub type Cell = [UBig; 2];

/// The work on a number grows as the square of its length.
const MAX_DIGITS: usize = 20_000;
/// The length of 10 to that power. No numeration needs three digits for a bit.
const MAX_BITS: usize = 66_439;

#[derive(Debug)]
pub struct Theorem {
    pub game: LinearGame,
    pub moves: Moves,
    /// The automata for the Grundy values below this theorem's, from 0.
    pub lower_values: Vec<Dfa>,
    listed: Rows,
    /// All the cells with their piles exchanged, so that each row is a column of the board.
    columns: OnceLock<Rows>,
    /// For each piece, its moves that end in the set.
    winning_moves: OnceLock<Vec<AutomaticSet>>,
}

impl Theorem {
    /// The theorem about the last of the `proved` automata, which are those of the values from 0.
    pub fn new(game: LinearGame, moves: Moves, mut proved: Vec<Dfa>) -> Self {
        let dfa = proved.pop().unwrap_or_else(Dfa::empty);
        Self {
            listed: Rows::new(&moves.numeration, dfa),
            game,
            moves,
            lower_values: proved,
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
        if number.bit_len() <= MAX_BITS {
            return Ok(());
        }
        let message = format!("under these rules a number may have at most {MAX_DIGITS} digits");
        Err(Error::limit_exceeded(Limit::Digits, message).amounts(None, MAX_DIGITS as u64))
    }

    /// How many cells of about the size of `number` hold so many `digits` in all.
    pub fn batch_size(&self, number: &UBig, digits: usize) -> usize {
        digits / (64 + 2 * number.bit_len())
    }

    pub fn has_cell(&self, a: &UBig, b: &UBig) -> bool {
        let [a, b] = self.folded([a, b]);
        self.set().contains(a, b)
    }

    /// The number of cells between two corners, with the edges included.
    pub fn count_in_rectangle(
        &self,
        low: [&UBig; 2],
        high: [&UBig; 2],
        meter: &Meter,
    ) -> Result<UBig, Error> {
        let sides = [0, 1].map(|track| Interval::new(low[track], Some(high[track])));
        self.lines(false, meter)?
            .set
            .within(&sides, 0, meter)
            .count()
    }

    /// The number of cells in a row or a column whose other pile is among `others`.
    pub fn partner_count(
        &self,
        pile: &UBig,
        is_column: bool,
        others: &Interval,
        meter: &Meter,
    ) -> Result<UBig, Error> {
        let lines = self.lines(is_column, meter)?;
        if others.high.is_none() {
            lines.refuse_endless(pile, pile, meter)?;
        }
        lines.row(pile, others, meter).count()
    }

    /// The other piles of the first `limit` of those cells.
    pub fn first_partners(
        &self,
        pile: &UBig,
        is_column: bool,
        others: &Interval,
        limit: usize,
        meter: &Meter,
    ) -> Result<Vec<UBig>, Error> {
        let cells = self
            .lines(is_column, meter)?
            .row(pile, others, meter)
            .members(limit)?;
        Ok(cells.into_iter().map(|[_, other]| other).collect())
    }

    /// The number of listed cells with no pile above `max`. With no bound, it is `None` unless the
    /// set is finite.
    pub fn listed_count(&self, max: Option<&UBig>, meter: &Meter) -> Result<Option<UBig>, Error> {
        let Some(max) = max else {
            return self.set().finite_size(meter);
        };
        let side = Interval::new(&UBig::ZERO, Some(max));
        self.set()
            .within(&[side.clone(), side], 0, meter)
            .count()
            .map(Some)
    }

    /// The listed cells from the index `from` on, of those with no pile above `max`. There must be
    /// `count` of them, and at least one.
    pub fn listed_cells(
        &self,
        from: &UBig,
        count: usize,
        max: Option<&UBig>,
        meter: &Meter,
    ) -> Result<Vec<Cell>, Error> {
        let first = self.listed.nth(from, max, meter)?;
        if count == 1 {
            return Ok(vec![first]);
        }
        let [last_a, last_b] = self.listed.nth(&(from + (count - 1)), max, meter)?;
        let [first_a, first_b] = first;

        // The cells between these two are the end of one row, whole rows, and the start of another.
        let zero = &UBig::ZERO;
        let mut parts = Vec::new();
        if first_a == last_a {
            parts.push([
                Interval::only(&first_a),
                Interval::new(&first_b, Some(&last_b)),
            ]);
        } else {
            let whole_rows = Interval::new(&(&first_a + 1u8), Some(&(&last_a - 1u8)));
            parts.push([Interval::only(&first_a), Interval::new(&first_b, max)]);
            parts.push([whole_rows, Interval::new(zero, max)]);
            parts.push([Interval::only(&last_a), Interval::new(zero, Some(&last_b))]);
        }
        let length = self.listed.length_for(&last_a);
        let mut cells = Vec::with_capacity(count);
        for sides in parts {
            cells.extend(self.set().within(&sides, length, meter).members(count)?);
        }
        cells.sort();
        Ok(cells)
    }

    /// The options of a cell that are in the set and lie within `targets`, and whether those are
    /// all of them. They are not if some piece has more than `limit`.
    pub fn options_in_set(
        &self,
        source: [&UBig; 2],
        targets: &[Interval; 2],
        limit: usize,
        meter: &Meter,
    ) -> Result<(Vec<Cell>, bool), Error> {
        let [a, b] = self.folded(source).map(Interval::only);
        // A folded move stands for one to its target, or to the target's mirror image, or both.
        let orders = if self.game.is_symmetric {
            &[[0, 1], [1, 0]][..]
        } else {
            &[[0, 1]]
        };
        let (mut options, mut are_all) = (Vec::new(), true);
        for &[first, second] in orders {
            let tracks = [&a, &b, &targets[first], &targets[second]].map(Interval::clone);
            for moves in self.winning_moves(meter)? {
                let found = moves.within(&tracks, 0, meter).members(limit + 1)?;
                are_all &= found.len() <= limit;
                let cells = found.iter().map(|cell| [&cell[first], &cell[second]]);
                let legal = cells.filter(|&target| self.game.has_move(source, target));
                options.extend(legal.map(|target| target.map(UBig::clone)));
            }
        }
        Ok((options, are_all))
    }

    /// Decides whether another game has the same losing cells, by checking this automaton against
    /// its rules. The answer is `None` if that is too much work. Otherwise it holds a cell at which
    /// the games differ, if there is one: the one whose larger pile is least, and then by a and b.
    ///
    /// Every move goes down in that order. So below the least cell at which this automaton breaks
    /// the other rules it is right for them, and at that cell it is wrong.
    pub fn least_difference(
        &self,
        other: &LinearGame,
        options: &WorkOptions,
    ) -> Result<Option<Option<Cell>>, Error> {
        let meter = &Meter::new("the comparison", options);
        let mut other = other.clone();
        other.is_symmetric &= self.game.is_symmetric;
        let rows = if other.is_symmetric {
            &self.listed
        } else {
            self.lines(false, meter)?
        };
        let (candidate, numeration) = (&rows.set.dfa, &rows.set.numeration);

        let search = Search::new(&other, meter);
        let budget = search.budget_for_check(candidate, 8);
        let violations = search.moves(numeration).and_then(|moves| {
            let expected = apply_rule(candidate, &moves, &[], budget)?;
            symmetric_difference(&expected, candidate, budget)
        });
        let Some(violations) = within_budget(violations)? else {
            return Ok(None);
        };
        least_cell(&AutomaticSet::new(numeration.clone(), violations), meter).map(Some)
    }

    fn folded<'a>(&self, [a, b]: [&'a UBig; 2]) -> [&'a UBig; 2] {
        if self.game.is_symmetric && a > b {
            [b, a]
        } else {
            [a, b]
        }
    }

    /// All the cells, with the board's rows or its columns as rows.
    fn lines(&self, are_columns: bool, meter: &Meter) -> Result<&Rows, Error> {
        if !self.game.is_symmetric && !are_columns {
            return Ok(&self.listed);
        }
        cached(&self.columns, meter, |budget| {
            let AutomaticSet {
                numeration, dfa, ..
            } = self.set();
            let mut mirrored = swap_tracks(dfa, 0, numeration.radix());
            if self.game.is_symmetric {
                mirrored = union(dfa, &mirrored, budget)?;
            }
            Ok(Rows::new(numeration, mirrored))
        })
    }

    fn winning_moves(&self, meter: &Meter) -> Result<&Vec<AutomaticSet>, Error> {
        let AutomaticSet {
            numeration, dfa, ..
        } = self.set();
        cached(&self.winning_moves, meter, |budget| {
            let into_set = |piece: &Dfa| {
                let moves = intersect_tracks(piece, dfa, numeration.letters(2), budget)?;
                Ok(AutomaticSet::new(numeration.clone(), moves))
            };
            self.moves.pieces.iter().map(into_set).collect()
        })
    }
}

/// Builds a value when it is first needed, within the caller's limits alone.
fn cached<'a, T>(
    cell: &'a OnceLock<T>,
    meter: &Meter,
    build: impl FnOnce(Budget) -> Result<T, Stop>,
) -> Result<&'a T, Error> {
    if let Some(value) = cell.get() {
        return Ok(value);
    }
    let too_large = || Error::too_large("the answer needs too large an automaton");
    let value = within_budget(build(meter.budget(usize::MAX)))?.ok_or_else(too_large)?;
    Ok(cell.get_or_init(|| value))
}

/// The cell of a set whose larger pile is least, and of those the first by a, then b.
fn least_cell(set: &AutomaticSet, meter: &Meter) -> Result<Option<Cell>, Error> {
    if set.dfa.is_empty() {
        return Ok(None);
    }
    let square = |side: &UBig| {
        let side = Interval::new(&UBig::ZERO, Some(side));
        set.within(&[side.clone(), side], 0, meter)
    };
    let (mut low, mut high) = (UBig::ZERO, UBig::ONE);
    while square(&high).members(1)?.is_empty() {
        high <<= 8;
    }
    while low < high {
        let middle = (&low + &high) >> 1;
        if square(&middle).members(1)?.is_empty() {
            low = middle + 1u8;
        } else {
            high = middle;
        }
    }
    let Some((a, _)) = square(&high).select(0, &UBig::ZERO)? else {
        return Ok(None);
    };
    let row = [Interval::only(&a), Interval::new(&UBig::ZERO, Some(&high))];
    Ok(set.within(&row, 0, meter).members(1)?.pop())
}

/// A set of cells, with a bound on how much longer b can be than a.
#[derive(Debug)]
struct Rows {
    set: AutomaticSet,
    /// The number of states that can be reached while b has begun and a has not. If b is longer
    /// than a by more than this, a state repeats there, and so the row is endless.
    overhang: usize,
    has_endless_rows: bool,
}

impl Rows {
    fn new(numeration: &Numeration, dfa: Dfa) -> Self {
        let step = |states: &BTreeSet<State>, least_letter: u32| -> BTreeSet<State> {
            let transitions = states.iter().flat_map(|&state| dfa.transitions(state));
            let before_a = transitions.filter(|it| it.letter % numeration.radix() == 0);
            before_a
                .filter(|it| it.letter >= least_letter)
                .map(|it| it.target)
                .collect()
        };
        let mut current = step(&BTreeSet::from([START]), 1);
        let mut seen = current.clone();
        let mut length = 1;
        while !current.is_empty() && length <= seen.len() {
            current = step(&current, 0);
            seen.extend(&current);
            length += 1;
        }
        Self {
            overhang: seen.len(),
            has_endless_rows: !current.is_empty(),
            set: AutomaticSet::new(numeration.clone(), dfa),
        }
    }

    /// How many digits the cells of row `a` can have, unless it is endless.
    fn length_for(&self, a: &UBig) -> usize {
        self.set.numeration.digits(a).len() + self.overhang
    }

    /// The cells of row `a` whose second pile is among `others`.
    fn row<'a>(&'a self, a: &UBig, others: &Interval, meter: &'a Meter) -> Region<'a> {
        self.set.within(
            &[Interval::only(a), others.clone()],
            self.length_for(a),
            meter,
        )
    }

    /// Fails if a row from `first` to `last` is endless. Such a row has a cell that is too long,
    /// and by dropping repeats one that is barely so.
    fn refuse_endless(&self, first: &UBig, last: &UBig, meter: &Meter) -> Result<(), Error> {
        if !self.has_endless_rows {
            return Ok(());
        }
        let length = self.length_for(last);
        let mut digits = vec![0; length];
        digits.push(1);
        let too_long = Interval::new(&self.set.numeration.value(&digits), None);
        let sides = [Interval::new(first, Some(last)), too_long];
        let cells = self.set.within(&sides, length + self.overhang + 1, meter);
        let Some((pile, _)) = cells.select(0, &UBig::ZERO)? else {
            return Ok(());
        };
        Err(Error::endless_row(&pile))
    }

    /// The cell at an index, among those with no pile above `max`. There must be one.
    fn nth(&self, index: &UBig, max: Option<&UBig>, meter: &Meter) -> Result<Cell, Error> {
        let out_of_reach = || {
            let message = format!("the cell at this index has more than {MAX_DIGITS} digits");
            Error::limit_exceeded(Limit::Digits, message).amounts(None, MAX_DIGITS as u64)
        };
        // Once the words of some length hold the index, the cell's first pile is no longer.
        let mut length = 0;
        while max.is_none() && self.set.count_up_to_length(length, meter)? <= *index {
            length += 4 + length / 64;
            if length > 3 * MAX_BITS {
                return Err(out_of_reach());
            }
        }
        let side = Interval::new(&UBig::ZERO, max);
        let all = self
            .set
            .within(&[side.clone(), side.clone()], length + self.overhang, meter);
        let (a, rank) = all.select(0, index)?.ok_or_else(out_of_reach)?;
        if max.is_none() {
            self.refuse_endless(&UBig::ZERO, &a, meter)?;
        }
        let (b, _) = self
            .row(&a, &side, meter)
            .select(1, &rank)?
            .ok_or_else(out_of_reach)?;
        Ok([a, b])
    }
}
