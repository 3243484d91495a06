//! Keeps a set of *taken* numbers, and finds the next free one quickly, however long the taken run.

/// A word of the top level then stands for 2²⁴ numbers.
const LEVELS: usize = 4;

/// The lowest level has a bit for each number, and each level above has a bit for each full word of
/// the level below. The set grows as numbers are taken.
#[derive(Clone, Default)]
pub struct Taken {
    levels: [Vec<u64>; LEVELS],
    /// A long run that is known to be taken.
    run: std::ops::Range<u64>,
}

impl Taken {
    /// The bytes for each number up to the largest, with room to grow.
    pub const BYTES_EACH: f64 = 0.15;

    #[inline(always)]
    pub fn take(&mut self, mut number: u64) {
        for words in &mut self.levels {
            let index = (number / 64) as usize;
            if index >= words.len() {
                grow(words, index);
            }
            words[index] |= 1 << (number % 64);
            if words[index] != u64::MAX {
                break;
            }
            number /= 64;
        }
    }

    #[inline(always)]
    pub fn contains(&self, number: u64) -> bool {
        self.word(0, number / 64) >> (number % 64) & 1 == 1
    }

    /// [`next_free`](Self::next_free), for a caller that crosses one long run again and again.
    #[inline(always)]
    pub fn jump(&mut self, start: u64) -> u64 {
        if self.run.contains(&start) {
            self.run.end = self.next_free(self.run.end);
            return self.run.end;
        }
        let free = self.next_free(start);
        if free - start > 64 {
            self.run = start..free;
        }
        free
    }

    /// Which of the 64 numbers from `start` are taken.
    #[inline(always)]
    pub fn window(&self, start: u64) -> u64 {
        let pair =
            u128::from(self.word(0, start / 64 + 1)) << 64 | u128::from(self.word(0, start / 64));
        (pair >> (start % 64)) as u64
    }

    /// ORs the successive [`window`](Self::window)s from `start` into `windows`. It may stop early.
    #[inline]
    pub fn add_windows(&self, start: u64, windows: &mut [u64]) {
        let words = self.levels[0]
            .get(start as usize / 64..)
            .unwrap_or_default();
        let pairs = words.iter().zip(words.get(1..).unwrap_or_default());
        for (window, (low, high)) in windows.iter_mut().zip(pairs) {
            *window |= low >> (start % 64) | high << 1 << (63 - start % 64);
        }
    }

    /// The least free number from `start` on.
    #[inline(always)]
    pub fn next_free(&self, start: u64) -> u64 {
        let mut level = 0;
        let mut at = start;
        loop {
            let free = !self.word(level, at / 64) >> (at % 64);
            if free != 0 {
                at += u64::from(free.trailing_zeros());
                break;
            }
            at = at / 64 + 1;
            if level + 1 < LEVELS {
                level += 1;
            } else {
                at *= 64;
            }
        }
        for below in (0..level).rev() {
            at = at * 64 + u64::from(self.word(below, at).trailing_ones());
        }
        at
    }

    #[inline(always)]
    fn word(&self, level: usize, index: u64) -> u64 {
        self.levels[level].get(index as usize).copied().unwrap_or(0)
    }
}

/// Makes room for the word at `index`, and for an eighth more.
#[cold]
fn grow(words: &mut Vec<u64>, index: usize) {
    let length = index + index / 8 + 2;
    words.reserve_exact(length - words.len());
    words.resize(length, 0);
}
