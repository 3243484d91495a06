//! This module makes random choices that are the same on every platform.

use std::ops::RangeInclusive;

use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

use crate::number::{Natural, UBig};

pub struct Random(ChaCha8Rng);

impl Random {
    /// Each stream of a seed is independent of the others.
    pub fn new(seed: u64, stream: u64) -> Self {
        let mut generator = ChaCha8Rng::seed_from_u64(seed);
        generator.set_stream(stream);
        Self(generator)
    }

    pub fn below(&mut self, count: usize) -> usize {
        ((u128::from(self.0.next_u64()) * count as u128) >> 64) as usize
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    /// A uniform number from 0 to `most`.
    pub fn up_to(&mut self, most: &Natural) -> Natural {
        // The spare word makes the bias of the remainder negligible.
        let words = most.bits() / 64 + 2;
        let bits = (0..words).fold(UBig::ZERO, |bits, _| (bits << 64) + self.0.next_u64());
        Natural(bits % (most + 1).0)
    }

    /// A number of the range at any scale: half of the time it is uniform, and otherwise its
    /// distance from the start has a uniform number of bits.
    pub fn within(&mut self, range: &RangeInclusive<Natural>) -> Natural {
        let width = range.end().abs_diff(range.start());
        let shift = if self.one_in(2) {
            0
        } else {
            self.below(width.bits() as usize)
        };
        range.start() + self.up_to(&(width >> shift as u64))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
