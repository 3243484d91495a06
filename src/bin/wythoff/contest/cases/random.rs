//! Random choices that are the same on every platform.

use dashu_int::UBig;
use dashu_int::ops::BitTest;
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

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

    /// Uniform from 0 to `most`.
    pub fn up_to(&mut self, most: &UBig) -> UBig {
        // The spare word makes the bias of the remainder negligible.
        let words = most.bit_len() / 64 + 2;
        let bits = (0..words).fold(UBig::ZERO, |bits, _| (bits << 64) + self.0.next_u64());
        bits % (most + 1u8)
    }

    /// From 0 to `most`: uniform half of the time, and otherwise of any length.
    pub fn at_any_scale(&mut self, most: &UBig) -> UBig {
        let shift = match self.one_in(2) {
            true => 0,
            false => self.below(most.bit_len()),
        };
        self.up_to(&(most >> shift))
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }
}
