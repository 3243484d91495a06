//! Lists an automatic set of cells in order of a, then b, from any index.
//!
//! A *row* is the cells that share their first pile. It is *endless* if it has infinitely many.

use crate::automaton::{AutomaticSet, Dfa, Interval, Meter, Numeration, Region, Run};
use crate::error::{Error, Limit};
use crate::number::UBig;

pub type Cell = [UBig; 2];

/// The work on a number grows as the square of its length.
pub const MAX_DIGITS: usize = 20_000;
/// The length of 10 to that power. No numeration needs three digits for a bit.
pub const MAX_BITS: usize = 66_439;

#[derive(Debug)]
pub struct Rows {
    pub set: AutomaticSet,
    /// If a cell's b is longer than its a by more digits than this, its row is endless.
    overhang: usize,
    has_endless_rows: bool,
}

impl Rows {
    pub fn new(numeration: &Numeration, dfa: Dfa) -> Self {
        let set = AutomaticSet::new(numeration.clone(), dfa);
        let before_a_begins = set.longest_run(|letter| letter % numeration.radix() == 0);
        let (overhang, has_endless_rows) = match before_a_begins {
            Run::AtMost(length) => (length, false),
            Run::Endless { reached } => (reached, true),
        };
        Self {
            set,
            overhang,
            has_endless_rows,
        }
    }

    /// The cells of row `a` whose second pile is among `others`.
    pub fn row<'a>(&'a self, a: &UBig, others: &Interval, meter: &'a Meter) -> Region<'a> {
        let sides = [Interval::only(a), others.clone()];
        self.set.within(&sides, self.length_for(a), meter)
    }

    /// Fails if a row from `first` to `last` is endless. Such a row has a cell that is too long,
    /// and by dropping repeats one that is barely so.
    pub fn refuse_endless(&self, first: &UBig, last: &UBig, meter: &Meter) -> Result<(), Error> {
        if !self.has_endless_rows {
            return Ok(());
        }
        let length = self.length_for(last);
        let mut digits = vec![0; length];
        digits.push(1);
        let too_long = Interval::new(&self.set.numeration.value(&digits), None);
        let sides = [Interval::new(first, Some(last)), too_long];
        let cells = self.set.within(&sides, length + self.overhang + 1, meter);
        match cells.select(0, &UBig::ZERO)? {
            Some((pile, _)) => Err(Error::endless_row(&pile)),
            None => Ok(()),
        }
    }

    /// The cell at an index, among those with no pile above `max`. There must be one.
    pub fn nth(&self, index: &UBig, max: Option<&UBig>, meter: &Meter) -> Result<Cell, Error> {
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
        let sides = [Interval::up_to(max), Interval::up_to(max)];
        let all = self.set.within(&sides, length + self.overhang, meter);
        let (a, rank) = all.select(0, index)?.ok_or_else(out_of_reach)?;
        if max.is_none() {
            self.refuse_endless(&UBig::ZERO, &a, meter)?;
        }
        let row = self.row(&a, &sides[1], meter);
        let (b, _) = row.select(1, &rank)?.ok_or_else(out_of_reach)?;
        Ok([a, b])
    }

    /// The cells from the index `from` on, of those with no pile above `max`. There must be `count`
    /// of them, and at least one.
    pub fn cells(
        &self,
        from: &UBig,
        count: usize,
        max: Option<&UBig>,
        meter: &Meter,
    ) -> Result<Vec<Cell>, Error> {
        let [first_a, first_b] = self.nth(from, max, meter)?;
        if count == 1 {
            return Ok(vec![[first_a, first_b]]);
        }
        // The cells are the end of one row, and perhaps whole rows and the start of another.
        let first_row = self.row(&first_a, &Interval::new(&first_b, max), meter);
        let mut cells = first_row.members(count)?;
        if cells.len() < count {
            let [last_a, _] = self.nth(&(from + (count - 1)), max, meter)?;
            let between = Interval::new(&(first_a + 1u8), Some(&(&last_a - 1u8)));
            let sides = [between, Interval::up_to(max)];
            let whole_rows = self.set.within(&sides, self.length_for(&last_a), meter);
            cells.extend(whole_rows.members(count)?);
            let last_row = self.row(&last_a, &sides[1], meter);
            cells.extend(last_row.members(count - cells.len())?);
            cells.sort();
        }
        Ok(cells)
    }

    /// The cell whose larger pile is least, and of those the first.
    pub fn least_cell(&self, meter: &Meter) -> Result<Option<Cell>, Error> {
        if self.set.dfa.is_empty() {
            return Ok(None);
        }
        let first_in_square = |max: &UBig| self.set.square(max, meter).members(1);
        let (mut low, mut high) = (UBig::ZERO, UBig::ONE);
        while first_in_square(&high)?.is_empty() {
            high <<= 8;
        }
        while low < high {
            let middle = (&low + &high) >> 1;
            if first_in_square(&middle)?.is_empty() {
                low = middle + 1u8;
            } else {
                high = middle;
            }
        }
        self.nth(&UBig::ZERO, Some(&high), meter).map(Some)
    }

    /// How many digits the cells of row `a` can have, unless it is endless.
    fn length_for(&self, a: &UBig) -> usize {
        self.set.numeration.digits(a).len() + self.overhang
    }
}
