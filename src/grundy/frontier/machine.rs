//! Runs the stream of the classic game as a finite-state machine, in bit masks.
//!
//! If value 0 has n cells so far, it takes diagonal n next. That cell is the *frontier*. Every value
//! keeps close to it, so the state is just two masks for each value: the diagonals and the columns
//! nearby that it has taken. The *reach* is how far behind the frontier the masks start.
//!
//! The *line* of column b has a bit for each value, which is set if the value occurs in that column.
//! Such a value skips row b, where its mirror already lies. So each row reads one line, and it
//! *finishes* the lines of the one or two columns that leave the masks, for later rows to read.
//!
//! `proofs/far_cells.rs` compiles this file, so it uses nothing but `std`.

/// For values up to 0, 1 and 2: the rows within which every guess becomes the true state.
/// `proofs/far_cells.rs` proves it, for guesses from row [`FIRST_GUESS`] on and the [`usual_reach`].
pub const PROVED_WARM_UP: [usize; 3] = [4, 50, 80];
pub const FIRST_GUESS: usize = 200;

/// The masks have at most 64 words.
pub const MAX_REACH: usize = 2048;

/// The reach that has been seen to suffice for values up to `highest`. A step that needs more fails,
/// so no answer rests on this.
pub fn usual_reach(highest: usize) -> usize {
    (3 * highest + 3).min(highest + 12)
}

/// The state before a row. Bit `reach` of each mask is at the frontier.
#[derive(Clone, Debug)]
pub struct Frontier {
    reach: usize,
    words: usize,
    /// For each value, its taken diagonals and then its taken columns.
    taken: Vec<u64>,
    /// For each value, its cell in the last row.
    cells: Vec<u64>,
    /// Room for two lines.
    finished: Vec<u8>,
}

impl Frontier {
    /// The state in which each value has taken just its first diagonals, and no column. Its *lead*
    /// is how many more cells it has than value 0. With no leads, this is the true state at row 0.
    pub fn guess(leads: &[i64], reach: usize) -> Self {
        let words = reach.div_ceil(32).next_power_of_two();
        let mut taken = vec![0; 2 * words * leads.len()];
        for (masks, lead) in taken.chunks_mut(2 * words).zip(leads) {
            for (word, start) in masks[..words].iter_mut().zip((0..).step_by(64)) {
                let bits = (reach as i64 + lead - start).clamp(0, 64);
                *word = ((1u128 << bits) - 1) as u64;
            }
        }
        Self {
            reach,
            words,
            taken,
            cells: vec![0; words * leads.len()],
            finished: vec![0; 2 * leads.len().div_ceil(8)],
        }
    }

    /// Another guess, in which every value but 0 has taken all columns up to the frontier.
    pub fn crowded(mut self) -> Self {
        for masks in self.taken.chunks_mut(2 * self.words).skip(1) {
            (0..self.reach).for_each(|bit| masks[self.words + bit / 64] |= 1 << (bit % 64));
        }
        self
    }

    pub fn agrees_with(&self, other: &Self) -> bool {
        self.taken == other.taken
    }

    pub fn line_bytes(&self) -> usize {
        self.finished.len() / 2
    }

    /// For each value, how many diagonals and how many columns its masks hold.
    fn counts(&self) -> impl Iterator<Item = [i64; 2]> {
        let ones = |mask: &[u64]| mask.iter().map(|word| i64::from(word.count_ones())).sum();
        let values = self.taken.chunks(2 * self.words);
        values.map(move |masks| [ones(&masks[..self.words]), ones(&masks[self.words..])])
    }

    pub fn leads(&self) -> Vec<i64> {
        let lead = |[diagonals, _]: [i64; 2]| diagonals - self.reach as i64;
        self.counts().map(lead).collect()
    }

    /// The leads at the later row whose line is the next to be finished. A value skips a row for
    /// each finished column, but for its one cell on the main diagonal, which is long past.
    pub fn later_leads(&self) -> Vec<i64> {
        let finished = |[diagonals, columns]: [i64; 2]| diagonals - columns;
        let of_zero = self.counts().next().map_or(0, finished);
        self.counts().map(|it| of_zero - finished(it)).collect()
    }

    /// The line of the column at `bit`, which is not finished yet.
    pub fn unfinished_line(&self, bit: usize) -> Vec<u8> {
        let mut line = vec![0; self.line_bytes()];
        for (value, masks) in self.taken.chunks(2 * self.words).enumerate() {
            let holds = masks[self.words + bit / 64] >> (bit % 64) & 1;
            line[value / 8] |= (holds as u8) << (value % 8);
        }
        line
    }

    /// How far past the frontier `value` was placed in the last row, unless it skipped that row.
    #[inline]
    pub fn cell(&self, value: usize) -> Option<i64> {
        let mask = &self.cells[value * self.words..][..self.words];
        let word = mask.iter().position(|&word| word != 0)?;
        Some(64 * word as i64 + i64::from(mask[word].trailing_zeros()) - self.reach as i64)
    }

    /// Places the values of a row with this `line`, and returns the lines that it finishes.
    /// `None` means that the masks are too narrow, and leaves no meaningful state.
    #[inline]
    pub fn step(&mut self, line: &[u8]) -> Option<&[u8]> {
        match self.words {
            1 => self.step_in::<1>(line),
            2 => self.step_in::<2>(line),
            4 => self.step_in::<4>(line),
            8 => self.step_in::<8>(line),
            16 => self.step_in::<16>(line),
            32 => self.step_in::<32>(line),
            _ => self.step_in::<64>(line),
        }
    }

    /// The frontier moves one column with the row, and one more if value 0 takes a diagonal.
    fn step_in<const WORDS: usize>(&mut self, line: &[u8]) -> Option<&[u8]> {
        if line[0] & 1 == 0 {
            self.place::<WORDS, 1>(line)
        } else {
            self.place::<WORDS, 0>(line)
        }
    }

    #[inline(always)]
    fn place<const WORDS: usize, const ADVANCE: u32>(&mut self, line: &[u8]) -> Option<&[u8]> {
        let (masks, _) = self.taken.as_chunks_mut::<WORDS>();
        let (cells, _) = self.cells.as_chunks_mut::<WORDS>();
        let mut values = masks.as_chunks_mut().0.iter_mut().zip(cells);
        let mut filled = [0; WORDS];
        let mut escaped = 0;
        for (group, &skipping) in line.iter().enumerate() {
            // The first line is gathered in the low byte, and the second in the next.
            let mut finished = 0;
            for lane in 0..8 {
                let Some(([diagonals, columns], cell)) = values.next() else {
                    break;
                };
                // Adding one carries as far as the first free cell.
                let mut carry = u64::from(!skipping >> lane & 1);
                let [mut new_diagonals, mut new_columns] = [*diagonals, *columns];
                for word in 0..WORDS {
                    let closed = new_diagonals[word] | new_columns[word] | filled[word];
                    let (sum, overflowed) = closed.overflowing_add(carry);
                    carry = overflowed.into();
                    let taken = sum & !closed;
                    cell[word] = taken;
                    filled[word] |= taken;
                    new_diagonals[word] |= taken;
                    new_columns[word] |= taken;
                }
                escaped |= carry | !new_diagonals[0] & u64::from(ADVANCE);
                finished |= (new_columns[0] & 1 | (new_columns[0] & 2) << 7) << lane;
                *diagonals = shifted_down(new_diagonals, ADVANCE);
                *columns = shifted_down(new_columns, ADVANCE + 1);
            }
            self.finished[group] = finished as u8;
            self.finished[line.len() + group] = (finished >> 8) as u8;
        }
        (escaped == 0).then(|| &self.finished[..line.len() << ADVANCE])
    }
}

#[inline(always)]
fn shifted_down<const WORDS: usize>(mut mask: [u64; WORDS], bits: u32) -> [u64; WORDS] {
    for word in 1..WORDS {
        mask[word - 1] = mask[word - 1] >> bits | mask[word] << 1 << (63 - bits);
    }
    mask[WORDS - 1] >>= bits;
    mask
}

/// A state together with the lines that it will read.
#[derive(Clone, Debug)]
pub struct Tape {
    frontier: Frontier,
    lines: Vec<u8>,
    /// Where the line of the next row starts.
    next: usize,
    /// The length up to which finished lines are kept, to be read in their turn.
    full_length: usize,
}

impl Tape {
    /// The true start, which feeds itself for `rows` rows. Its lines begin with those of the
    /// `reach` columns before column 0.
    pub fn origin(values: usize, reach: usize, rows: usize) -> Self {
        let frontier = Frontier::guess(&vec![0; values], reach);
        Self {
            next: reach * frontier.line_bytes(),
            full_length: (reach + rows) * frontier.line_bytes(),
            lines: Vec::with_capacity((rows + reach + 2) * frontier.line_bytes()),
            frontier,
        }
    }

    /// `frontier` is the state before the first of these lines.
    pub fn new(frontier: Frontier, lines: Vec<u8>) -> Self {
        Self {
            frontier,
            full_length: lines.len(),
            lines,
            next: 0,
        }
    }

    pub fn frontier(&self) -> &Frontier {
        &self.frontier
    }

    /// [`Frontier::step`] on the next line. It is `None` also when the tape has run out.
    #[inline]
    pub fn step(&mut self) -> Option<&[u8]> {
        let start = self.next;
        let width = self.frontier.line_bytes();
        self.next += width;
        let finished = match self.lines.get(start..self.next) {
            Some(line) => self.frontier.step(line)?,
            None if start >= self.full_length => return None,
            None => {
                // Near the origin, a row's own column is still in the masks.
                let bit = (start - self.lines.len()) / width;
                let line = self.frontier.unfinished_line(bit);
                self.frontier.step(&line)?
            }
        };
        if self.lines.len() < self.full_length {
            for &byte in finished {
                self.lines.push(byte);
            }
        }
        Some(finished)
    }
}
