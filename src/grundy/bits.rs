//! Stores sparse sets of columns.
//!
//! The columns that matter at one time lie in a few clusters, which may be very far apart. The sets
//! here store only the 64-bit words that are in use. Word i holds columns 64i to 64i + 63.

use std::iter::{once, successors};
use std::ops::Range;

use crate::work::memory::insert_compact;

#[derive(Clone, Copy, Debug)]
struct Word {
    index: u64,
    bits: u64,
}

/// A bit set that stores only the words in use, in order, and is consumed from the front.
#[derive(Clone, Debug, Default)]
pub struct ColumnSet {
    words: Vec<Word>,
    /// The words before this one are discarded.
    head: usize,
    /// Where the last search ended; the next one is usually for the same word.
    hint: usize,
}

impl ColumnSet {
    /// Where a word is stored, or else where it belongs.
    #[inline(always)]
    fn find(&mut self, index: u64) -> Result<usize, usize> {
        match self.words.get(self.hint) {
            Some(word) if word.index == index => Ok(self.hint),
            _ => self.search(index),
        }
    }

    #[inline]
    fn search(&mut self, index: u64) -> Result<usize, usize> {
        let live = &self.words[self.head..];
        let Some(last) = live.last().filter(|last| last.index >= index) else {
            return Err(self.words.len());
        };
        // Indexes are distinct, so the word is at least this near the end. In a run with no
        // holes it is exactly there.
        let behind = (last.index - index).min(live.len() as u64 - 1) as usize;
        let mut at = self.words.len() - 1 - behind;
        if self.words[at].index < index {
            at += self.words[at..].partition_point(|word| word.index < index);
        }
        self.hint = at;
        if self.words[at].index == index {
            Ok(at)
        } else {
            Err(at)
        }
    }

    /// The members of one word.
    #[inline]
    pub fn word(&mut self, index: u64) -> u64 {
        self.find(index).map_or(0, |at| self.words[at].bits)
    }

    /// A word to change. It is stored from now on, even if it stays zero.
    #[inline(always)]
    pub fn word_mut(&mut self, index: u64) -> &mut u64 {
        let at = self
            .find(index)
            .unwrap_or_else(|at| self.add_word(at, index));
        &mut self.words[at].bits
    }

    #[inline(never)]
    fn add_word(&mut self, at: usize, index: u64) -> usize {
        insert_compact(&mut self.words, at, Word { index, bits: 0 });
        self.hint = at;
        at
    }

    /// Discards the words before word `index`, and returns that one.
    #[inline]
    pub fn advance_to(&mut self, index: u64) -> u64 {
        while let Some(word) = self.words.get(self.head) {
            if word.index >= index {
                return if word.index == index { word.bits } else { 0 };
            }
            self.head += 1;
            if self.head * 4 > self.words.len() {
                self.words.drain(..std::mem::take(&mut self.head));
            }
        }
        0
    }

    /// Discards the words that lie wholly in `columns`.
    pub fn forget(&mut self, columns: Range<u64>) {
        let [start, end] = [columns.start.div_ceil(64), columns.end / 64]
            .map(|index| self.find(index).unwrap_or_else(|at| at));
        self.words.drain(start..end.max(start));
    }

    #[inline]
    pub fn clear(&mut self) {
        self.words.clear();
        self.head = 0;
    }
}

/// The cells of one row that hold a value. The row has no last column.
#[derive(Clone, Debug, Default)]
pub struct FilledCells {
    /// The word that holds the first empty cell, and its index.
    near: u64,
    index: u64,
    far: ColumnSet,
}

impl FilledCells {
    /// A row that is filled up to `column`, and empty from there on.
    pub fn before(column: u64) -> Self {
        let mut row = Self::default();
        row.restart(column);
        row
    }

    /// Empties the row from `column` on.
    #[inline]
    pub fn restart(&mut self, column: u64) {
        self.index = column / 64;
        self.near = (1 << (column % 64)) - 1;
        self.far.clear();
    }

    /// The first empty cell and the filled cells after it, which together determine the row.
    pub fn outline(&self) -> impl Iterator<Item = u64> {
        // Adding one clears the run of filled cells, and marks the empty one.
        let near = (self.index, self.near + 1);
        let far = self.far.words.iter().map(|word| (word.index, word.bits));
        let far = far.filter(|&(index, _)| index > self.index);
        once(near).chain(far).flat_map(|(index, bits)| {
            let rest = successors(Some(bits), |bits| Some(bits & bits.wrapping_sub(1)));
            rest.take_while(|&bits| bits != 0)
                .map(move |bits| index * 64 + u64::from(bits.trailing_zeros()))
        })
    }

    #[inline]
    pub fn first_empty(&self) -> u64 {
        self.index * 64 + u64::from(self.near.trailing_ones())
    }

    /// The filled cells of one word, which must not lie before the first empty cell.
    #[inline]
    pub fn word(&mut self, index: u64) -> u64 {
        if index == self.index {
            self.near
        } else {
            self.far.word(index)
        }
    }

    #[inline]
    pub fn fill(&mut self, column: u64) {
        if column / 64 != self.index {
            *self.far.word_mut(column / 64) |= 1 << (column % 64);
            return;
        }
        self.near |= 1 << (column % 64);
        while self.near == u64::MAX {
            self.index += 1;
            self.near = self.far.advance_to(self.index);
        }
    }
}
