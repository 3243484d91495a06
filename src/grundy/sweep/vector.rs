//! Fills a [`Canvas`] with AVX-512, as a pipeline of sixteen values.
//!
//! Each stage is a lane that owns four rows. In one step it offers its value to them, then passes
//! it to the next stage. No step has a branch or stores a value. Instead each cell learns the number of
//! the step that filled it, as a Gray code: that changes in one bit a step, so one bit plane is
//! flipped for the cells that are still empty.

#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::array::from_fn;

use super::canvas::Canvas;
use super::offers::{Lines, Offers, ROUND};
use super::{SIDE, Value};
use crate::grundy::limits::Fallible;

const LANES: usize = 8;
/// Two vectors of stages, so that one works while the other waits for a result.
const STAGES: usize = 2 * LANES;
const DEPTH: usize = SIDE / STAGES;
const PLANES: usize = 11;
const STEPS: usize = 1 << PLANES;
/// Beyond this many, plain look-ups are quicker.
const TABLES: usize = 10;
const _: () = assert!(ROUND + STAGES < STEPS);

/// Truth tables for three inputs.
const ALL_THREE: i32 = 0x80;
const FIRST_BUT_NOT_BOTH_OTHERS: i32 = 0x70;

/// A word for each row, laid out as [`row`] says.
type Rows = [__m512i; 8];

/// The row in a lane of vector `k`.
const fn row(k: usize, lane: usize) -> usize {
    (k / DEPTH * LANES + lane) * DEPTH + k % DEPTH
}

/// Does the first round of a cleared canvas if the processor can, and otherwise nothing.
pub fn fill<V: Value, const D: u64>(canvas: &mut Canvas<V>, offers: &mut Offers) -> Fallible<()> {
    let able = is_x86_feature_detected!("avx512bw")
        && is_x86_feature_detected!("avx512vbmi2")
        && is_x86_feature_detected!("bmi1")
        && is_x86_feature_detected!("bmi2");
    if !able {
        return Ok(());
    }
    // SAFETY: the processor has every feature that the function enables.
    unsafe { run::<V, D>(canvas, offers) }
}

fn lanes(vector: __m512i) -> [u64; LANES] {
    // SAFETY: both types are 64 bytes, for which every bit pattern is valid.
    unsafe { std::mem::transmute(vector) }
}

#[inline]
#[target_feature(enable = "avx512bw,avx512vbmi2,bmi1,bmi2")]
fn vector(lane: impl Fn(usize) -> u64) -> __m512i {
    let [a, b, c, d, e, f, g, h] = from_fn(|at| lane(at) as i64);
    _mm512_setr_epi64(a, b, c, d, e, f, g, h)
}

#[target_feature(enable = "avx512bw,avx512vbmi2,bmi1,bmi2")]
fn run<V: Value, const D: u64>(canvas: &mut Canvas<V>, offers: &mut Offers) -> Fallible<()> {
    let zero = _mm512_setzero_si512();
    let mut empty: Rows = from_fn(|k| vector(|lane| canvas.empty[row(k, lane)]));
    let mut planes = [[zero; 8]; PLANES];
    let mut flight = [Lines {
        rows: zero,
        columns: zero,
        lower: zero,
        upper: zero,
    }; 2];
    let (mut step, mut used) = (0usize, usize::MAX);
    // After the last value, the pipeline drains.
    while step < used.saturating_add(STAGES - 1) {
        if step < used {
            let any = empty
                .iter()
                .fold(zero, |any, &row| _mm512_or_si512(any, row));
            let full = step % 4 == 0 && _mm512_test_epi64_mask(any, any) == 0;
            if full || (step == offers.lacking.len() && !extend(offers)) {
                used = step;
            }
        }
        if let Some(plane) = planes.get_mut(step.trailing_zeros() as usize) {
            *plane = from_fn(|k| _mm512_xor_si512(plane[k], empty[k]));
        }
        let next = if step < used {
            offers.lacking[step]
        } else {
            Lines::default()
        };
        let pass = |stages, before| _mm512_alignr_epi64::<7>(stages, before);
        let entering = next.map(|word| _mm512_set1_epi64(word as i64));
        flight = [
            flight[0].zip_with(entering, pass),
            flight[1].zip_with(flight[0], pass),
        ];
        offer::<D, 0>(&mut flight[0], &mut empty);
        offer::<D, DEPTH>(&mut flight[1], &mut empty);
        if let Some(done) = step.checked_sub(STAGES - 1) {
            let mut lines = flight[1].map(|stages| lanes(stages)[LANES - 1]);
            // The diagonals have turned by 64 places, which swaps their words.
            std::mem::swap(&mut lines.lower, &mut lines.upper);
            offers.lacking[done] = lines;
        }
        step += 1;
    }
    for (k, lane) in (0..SIDE).map(|at| (at / LANES, at % LANES)) {
        canvas.empty[row(k, lane)] = lanes(empty[k])[lane];
    }
    decode(
        &planes[..=step.ilog2() as usize],
        &offers.values[..used],
        canvas,
    );
    offers.settle(used)
}

/// Also fetches the page after, which is rarely in the cache.
#[inline]
#[target_feature(enable = "avx512bw,avx512vbmi2,bmi1,bmi2")]
fn extend(offers: &mut Offers) -> bool {
    let extended = offers.extend();
    for words in offers.upcoming() {
        for at in (0..64).step_by(8).chain([63]) {
            // SAFETY: a prefetch has no effect on memory. Only older Rust asks for the block.
            #[allow(unused_unsafe)]
            unsafe {
                _mm_prefetch::<_MM_HINT_T0>((&raw const words[at]).cast());
            }
        }
    }
    extended
}

/// The diagonals turn left as one 128-bit word, so that `upper` lines up with each row.
#[inline]
#[target_feature(enable = "avx512bw,avx512vbmi2,bmi1,bmi2")]
fn offer<const D: u64, const FIRST: usize>(flight: &mut Lines<__m512i>, empty: &mut Rows) {
    let Lines {
        rows,
        columns,
        lower,
        upper,
    } = flight;
    let lacking = *rows;
    for (k, empty) in (FIRST..).zip(&mut empty[FIRST..FIRST + DEPTH]) {
        let bit = vector(|lane| 1 << row(k, lane));
        let wanted = _mm512_test_epi64_mask(lacking, bit);
        let open = _mm512_maskz_ternarylogic_epi64::<ALL_THREE>(wanted, *empty, *columns, *upper);
        // The first open cell is `open & -open`.
        let negated = _mm512_sub_epi64(_mm512_setzero_si512(), open);
        let take_cell =
            |lines| _mm512_ternarylogic_epi64::<FIRST_BUT_NOT_BOTH_OTHERS>(lines, open, negated);
        *rows = _mm512_mask_xor_epi64(*rows, _mm512_test_epi64_mask(open, open), *rows, bit);
        (*empty, *columns) = (take_cell(*empty), take_cell(*columns));
        let left = take_cell(*upper);
        (*upper, *lower) = (
            _mm512_shldi_epi64::<1>(left, *lower),
            _mm512_shldi_epi64::<1>(*lower, left),
        );
        if D == 1 {
            let cell = _mm512_and_si512(open, negated);
            *upper =
                _mm512_andnot_si512(_mm512_or_si512(cell, _mm512_slli_epi64::<2>(cell)), *upper);
            // The diagonal past the top right corner is not the tile's, and must not wrap round.
            let inside = vector(|lane| if row(k, lane) == 0 { 1 } else { 3 });
            *lower = _mm512_andnot_si512(
                _mm512_and_si512(_mm512_srli_epi64::<62>(cell), inside),
                *lower,
            );
        }
    }
}

/// Gives each cell the value that its stage held in the step that filled it.
#[inline]
#[target_feature(enable = "avx512bw,avx512vbmi2,bmi1,bmi2")]
fn decode<V: Value>(planes: &[Rows], values: &[u32], canvas: &mut Canvas<V>) {
    let mut binary = [[[0; LANES]; 8]; PLANES];
    let mut bits = [_mm512_setzero_si512(); 8];
    for (plane, binary) in planes.iter().rev().zip(&mut binary) {
        bits = from_fn(|k| _mm512_xor_si512(bits[k], plane[k]));
        *binary = bits.map(lanes);
    }
    let mut steps = [[_mm512_setzero_si512(); 2]; SIDE];
    for (k, lane) in (0..SIDE).map(|at| (at / LANES, at % LANES)) {
        let steps = &mut steps[row(k, lane)];
        for plane in &binary[..planes.len()] {
            *steps = from_fn(|half| {
                let doubled = _mm512_add_epi16(steps[half], steps[half]);
                let ones = (plane[k][lane] >> (32 * half)) as u32;
                _mm512_mask_add_epi16(doubled, ones, doubled, _mm512_set1_epi16(1))
            });
        }
    }
    if size_of::<V>() == 2 && values.len() <= 64 * TABLES {
        return permute(&steps, values, canvas);
    }
    // SAFETY: the sizes agree, and every bit pattern is a valid integer.
    let steps: &[[u16; SIDE]; SIDE] = unsafe { &*(&raw const steps).cast() };
    look_up(steps, values, canvas);
}

/// [`look_up`] for 16-bit values, from tables of 64 in registers.
#[inline]
#[target_feature(enable = "avx512bw,avx512vbmi2,bmi1,bmi2")]
fn permute<V: Value>(steps: &[[__m512i; 2]; SIDE], values: &[u32], canvas: &mut Canvas<V>) {
    let mut tables = [0u16; 64 * TABLES];
    tables
        .iter_mut()
        .zip(values)
        .for_each(|(slot, &value)| *slot = value as u16);
    // SAFETY: the sizes agree, and every bit pattern is a valid vector.
    let tables: [[__m512i; 2]; TABLES] = unsafe { std::mem::transmute(tables) };
    for (i, (row, steps)) in canvas.values.iter_mut().zip(steps).enumerate() {
        let places =
            steps.map(|steps| _mm512_sub_epi16(steps, _mm512_set1_epi16((i / DEPTH) as i16)));
        let mut found = places;
        for (first, [low, high]) in (0..values.len()).step_by(64).zip(tables) {
            found = from_fn(|half| {
                let here = _mm512_cmpge_epu16_mask(places[half], _mm512_set1_epi16(first as i16));
                _mm512_mask_mov_epi16(
                    found[half],
                    here,
                    _mm512_permutex2var_epi16(low, places[half], high),
                )
            });
        }
        // SAFETY: the sizes agree, and every bit pattern is a valid integer.
        let found: [u16; SIDE] = unsafe { std::mem::transmute(found) };
        row.iter_mut()
            .zip(found)
            .for_each(|(cell, value)| *cell = V::truncated(value.into()));
    }
}

/// Kept out of the vector code, where the compiler would make it slower.
#[inline(never)]
fn look_up<V: Value>(steps: &[[u16; SIDE]; SIDE], values: &[u32], canvas: &mut Canvas<V>) {
    let mut by_step = [V::default(); STEPS + STAGES];
    for (slot, &value) in by_step[STAGES..].iter_mut().zip(values) {
        *slot = V::truncated(value as usize);
    }
    for (i, (row, steps)) in canvas.values.iter_mut().zip(steps).enumerate() {
        let by_step = &by_step[STAGES - i / DEPTH..][..STEPS];
        for (value, &step) in row.iter_mut().zip(steps) {
            *value = by_step[usize::from(step) % STEPS];
        }
    }
}

#[cfg(test)]
mod tests {
    use super::super::block::Block;
    use super::*;

    /// Lines that lack a value at random, one time in `2^sparseness`.
    fn offers(seed: u64, sparseness: u64, height: usize) -> Offers {
        let mut state = seed;
        let mut random = move || {
            state = state
                .wrapping_mul(6_364_136_223_846_793_005)
                .wrapping_add(1);
            state ^ state >> 29
        };
        let mut block = || {
            let mut block = Block::new(0);
            for value in 0..2500 {
                let word = (0..sparseness).fold(u64::MAX, |word, _| word & random());
                block
                    .update(value / 64, std::iter::once((value, word)))
                    .unwrap();
            }
            block
        };
        let mut offers = Offers::new(u64::MAX >> (SIDE - height)).unwrap();
        offers.blocks = Lines {
            rows: block(),
            columns: block(),
            lower: block(),
            upper: block(),
        };
        offers.rewind();
        offers
    }

    /// The tile, and what the lines lack afterwards.
    fn outcome<const D: u64>(
        mut offers: Offers,
        height: usize,
        vector: bool,
    ) -> (Vec<u16>, Vec<u64>) {
        let mut canvas = Canvas::<u16>::new();
        canvas.clear(height);
        if vector {
            fill::<_, D>(&mut canvas, &mut offers).unwrap();
        }
        canvas.finish::<D>(&mut offers).unwrap();
        let Lines {
            columns,
            lower,
            upper,
            ..
        } = &offers.blocks;
        let lines = [columns, lower, upper]
            .into_iter()
            .flat_map(|block| (0..50).flat_map(|page| *block.words(page)));
        let rows = (0..50)
            .flat_map(|page| *offers.blocks.rows.words(page))
            .map(|word| word << (SIDE - height));
        let values = canvas.values[..height].iter().flat_map(|row| &row[..SIDE]);
        (values.copied().collect(), lines.chain(rows).collect())
    }

    #[test]
    fn agrees_with_the_plain_code_even_past_one_round() {
        for seed in 0..60 {
            let height = [64, 64, 63, 9, 40, 1][seed as usize % 6];
            let make = || offers(seed, seed % 5, height);
            assert!(
                outcome::<0>(make(), height, true) == outcome::<0>(make(), height, false),
                "{seed}"
            );
            assert!(
                outcome::<1>(make(), height, true) == outcome::<1>(make(), height, false),
                "{seed}"
            );
        }
    }
}
