//! Offers candidates to a tile with AVX2, eight at a time.
//!
//! The candidates move down the tile as through a pipeline. Each of the eight *stages* is a vector
//! lane that owns eight rows. In one *step* a stage offers its value to those rows, and then passes it
//! to the next stage. No step has a branch or stores a value. Instead each cell learns the number of
//! the step that filled it, as a Gray code. A *plane* holds one bit of that code for every cell. The
//! code changes in one bit a step, so a step flips one plane for the cells that are still empty.

#![allow(unsafe_code)]

use std::arch::x86_64::*;
use std::array::from_fn;

use super::tiles::{Candidates, Lines, ROUND, TileCells};
use super::{SIDE, Value};
use crate::work::dispatch::has_avx2;

const LANES: usize = 4;
const VECTORS: usize = SIDE / LANES;
/// Two vectors of stages, so that one works while the other waits for a result.
const STAGES: usize = 2 * LANES;
const DEPTH: usize = SIDE / STAGES;
const PLANES: usize = 11;
const STEPS: usize = 1 << PLANES;
const _: () = assert!(ROUND + STAGES < STEPS);

/// A word for each row, laid out as [`row`] says.
type Rows = [__m256i; VECTORS];

/// The row in a lane of vector `k`. So the even stages share one vector, and the odd ones the other.
const fn row(k: usize, lane: usize) -> usize {
    lane * VECTORS + k
}

/// Does the first round of a cleared tile, if the processor can, and otherwise nothing.
pub fn fill<V: Value, const D: u64>(cells: &mut TileCells<V>, candidates: &mut Candidates) {
    if has_avx2() {
        // SAFETY: the processor has every feature that the function enables.
        unsafe { run::<V, D>(cells, candidates) }
    }
}

fn lanes(vector: __m256i) -> [u64; LANES] {
    // SAFETY: both types are 32 bytes, for which every bit pattern is valid.
    unsafe { std::mem::transmute(vector) }
}

#[inline]
#[target_feature(enable = "avx2,bmi1,bmi2")]
fn vector(lane: impl Fn(usize) -> u64) -> __m256i {
    let [a, b, c, d] = from_fn(|at| lane(at) as i64);
    _mm256_setr_epi64x(a, b, c, d)
}

#[target_feature(enable = "avx2,bmi1,bmi2")]
fn run<V: Value, const D: u64>(cells: &mut TileCells<V>, candidates: &mut Candidates) {
    let zero = _mm256_setzero_si256();
    let mut empty: Rows = from_fn(|k| vector(|lane| cells.empty[row(k, lane)]));
    let mut planes = [[zero; VECTORS]; PLANES];
    let [mut even, mut odd] = [Lines::<u64>::default().map(|_| zero); 2];
    let mut step = 0usize;
    let mut used = usize::MAX;
    // After the last value, the pipeline drains.
    while step < used.saturating_add(STAGES - 1) {
        if step < used {
            let full = step.is_multiple_of(4) && is_full(&empty);
            if full || (step == candidates.lacking.len() && !extend(candidates)) {
                used = step;
            }
        }
        let mut next = Lines::default();
        if step < used {
            next = candidates.lacking[step];
            next.rows = next.rows.reverse_bits();
        }
        let enter = |stages, word| {
            let moved_up = _mm256_permute4x64_epi64::<0b10_01_00_00>(stages);
            _mm256_blend_epi32::<0b11>(moved_up, word)
        };
        let entering = next.map(|word| _mm256_set1_epi64x(word as i64));
        (even, odd) = (odd.zip_with(entering, enter), even);
        if let Some(plane) = planes.get_mut(step.trailing_zeros() as usize) {
            for (plane, &empty) in plane.iter_mut().zip(&empty) {
                *plane = _mm256_xor_si256(*plane, empty);
            }
        }
        for k in 0..DEPTH {
            offer::<D>(&mut even, &mut empty[k], k);
            offer::<D>(&mut odd, &mut empty[DEPTH + k], DEPTH + k);
        }
        if let Some(done) = step.checked_sub(STAGES - 1) {
            let mut lines = odd.map(|stages| lanes(stages)[LANES - 1]);
            // The diagonals have turned by 64 places, which swaps their words.
            std::mem::swap(&mut lines.lower, &mut lines.upper);
            lines.rows = lines.rows.reverse_bits() & candidates.lacking[done].rows;
            candidates.lacking[done] = lines;
        }
        step += 1;
    }
    for (k, lane) in (0..SIDE).map(|at| (at / LANES, at % LANES)) {
        cells.empty[row(k, lane)] = lanes(empty[k])[lane];
    }
    let steps = decode(&planes[..=step.ilog2() as usize]);
    look_up(&steps, &candidates.values[..used], cells);
    candidates.end_round(used);
}

#[inline]
#[target_feature(enable = "avx2,bmi1,bmi2")]
fn is_full(empty: &Rows) -> bool {
    let any = empty
        .iter()
        .fold(empty[0], |any, &rows| _mm256_or_si256(any, rows));
    _mm256_testz_si256(any, any) == 1
}

/// [`Candidates::extend`], which also fetches the following page, which is rarely in the cache.
#[inline]
#[target_feature(enable = "avx2,bmi1,bmi2")]
fn extend(candidates: &mut Candidates) -> bool {
    let extended = candidates.extend();
    for words in candidates.upcoming() {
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

/// Offers four values to the rows of vector `k`. The diagonals then turn left as one 128-bit word,
/// so that `upper` lines up with the next rows. `rows` shifts left too: its top bit says whether
/// this row lacks the value, and the bit that comes in says that the row did not take it.
#[inline]
#[target_feature(enable = "avx2,bmi1,bmi2")]
fn offer<const D: u64>(stages: &mut Lines<__m256i>, empty: &mut __m256i, k: usize) {
    let Lines {
        rows,
        columns,
        lower,
        upper,
    } = stages;
    let zero = _mm256_setzero_si256();
    let wanted = _mm256_and_si256(_mm256_cmpgt_epi64(zero, *rows), *empty);
    let open = _mm256_and_si256(_mm256_and_si256(wanted, *columns), *upper);
    let cell = _mm256_and_si256(open, _mm256_sub_epi64(zero, open));
    let declined = _mm256_cmpeq_epi64(open, zero);
    *rows = _mm256_sub_epi64(_mm256_add_epi64(*rows, *rows), declined);
    *empty = _mm256_xor_si256(*empty, cell);
    *columns = _mm256_xor_si256(*columns, cell);
    let left = _mm256_xor_si256(*upper, cell);
    let turn =
        |word, from| _mm256_or_si256(_mm256_add_epi64(word, word), _mm256_srli_epi64::<63>(from));
    (*upper, *lower) = (turn(left, *lower), turn(*lower, left));
    if D == 1 {
        *upper = _mm256_andnot_si256(_mm256_or_si256(cell, _mm256_slli_epi64::<2>(cell)), *upper);
        // The diagonal past the top right corner is not the tile's, and must not wrap round.
        let inside = vector(|lane| if row(k, lane) == 0 { 1 } else { 3 });
        let spilled = _mm256_and_si256(_mm256_srli_epi64::<62>(cell), inside);
        *lower = _mm256_andnot_si256(spilled, *lower);
    }
}

/// The step that filled each cell, from the bit planes of its Gray code.
#[inline]
#[target_feature(enable = "avx2,bmi1,bmi2")]
fn decode(planes: &[Rows]) -> [[u16; SIDE]; SIDE] {
    let zero = _mm256_setzero_si256();
    let own_bits: [u16; 16] = from_fn(|at| 1 << at);
    // SAFETY: both types are 32 bytes, for which every bit pattern is valid.
    let own_bit: __m256i = unsafe { std::mem::transmute(own_bits) };
    let mut binary = [[[0; LANES]; VECTORS]; PLANES];
    let mut bits = [zero; VECTORS];
    for (plane, binary) in planes.iter().rev().zip(&mut binary) {
        bits = from_fn(|k| _mm256_xor_si256(bits[k], plane[k]));
        *binary = bits.map(lanes);
    }
    let mut steps = [[zero; 4]; SIDE];
    for (k, lane) in (0..SIDE).map(|at| (at / LANES, at % LANES)) {
        let steps = &mut steps[row(k, lane)];
        for plane in &binary[..planes.len()] {
            *steps = from_fn(|part| {
                let word = _mm256_set1_epi16((plane[k][lane] >> (16 * part)) as i16);
                let minus_bit = _mm256_cmpeq_epi16(_mm256_and_si256(word, own_bit), own_bit);
                _mm256_sub_epi16(_mm256_add_epi16(steps[part], steps[part]), minus_bit)
            });
        }
    }
    // SAFETY: the sizes agree, and every bit pattern is a valid integer.
    unsafe { std::mem::transmute(steps) }
}

/// Gives each cell the value that its stage held in the step that filled it.
/// Kept out of the vector code, where the compiler would make it slower.
#[inline(never)]
fn look_up<V: Value>(steps: &[[u16; SIDE]; SIDE], values: &[u32], cells: &mut TileCells<V>) {
    let mut by_step = [V::default(); STEPS + STAGES];
    for (slot, &value) in by_step[STAGES..].iter_mut().zip(values) {
        *slot = V::truncated(value as usize);
    }
    for (i, (row, steps)) in cells.values.iter_mut().zip(steps).enumerate() {
        let by_step = &by_step[STAGES - i / DEPTH..][..STEPS];
        for (value, &step) in row.iter_mut().zip(steps) {
            *value = by_step[usize::from(step) % STEPS];
        }
    }
}

#[cfg(test)]
mod tests {
    use std::io::Write;

    use super::super::tiles::LineGroup;
    use super::*;

    /// Lines that lack a value at random, one time in `2^sparseness`.
    fn candidates(seed: u64, sparseness: u64, height: usize) -> Candidates {
        let mut state = seed;
        let mut random = move || {
            state = state
                .wrapping_mul(6_364_136_223_846_793_005)
                .wrapping_add(1);
            state ^ state >> 29
        };
        let mut group = || {
            let mut group = LineGroup::new(0);
            for value in 0..2500 {
                let word = (0..sparseness).fold(u64::MAX, |word, _| word & random());
                group.update(&[value], [word]);
            }
            group
        };
        let mut candidates = Candidates::new(height);
        candidates.groups = Lines {
            rows: group(),
            columns: group(),
            lower: group(),
            upper: group(),
        };
        candidates.rewind();
        candidates
    }

    /// The tile, and what the lines lack afterwards.
    fn outcome<const D: u64>(
        mut candidates: Candidates,
        height: usize,
        vector: bool,
    ) -> (Vec<u16>, Vec<u64>) {
        let mut cells = TileCells::<u16>::new();
        cells.clear(height);
        if vector {
            fill::<_, D>(&mut cells, &mut candidates);
        }
        cells.finish::<D>(&mut candidates);
        let groups = &candidates.groups;
        let lines = [&groups.columns, &groups.lower, &groups.upper]
            .into_iter()
            .flat_map(|group| (0..50).flat_map(|page| *group.words(page)));
        let rows = (0..50)
            .flat_map(|page| *candidates.groups.rows.words(page))
            .map(|word| word << (SIDE - height));
        let values = cells.values[..height].iter().flat_map(|row| &row[..SIDE]);
        (values.copied().collect(), lines.chain(rows).collect())
    }

    #[test]
    fn agrees_with_the_plain_code_even_past_one_round() {
        if !has_avx2() {
            // Straight to stderr, since the harness hides what a passing test prints.
            let note = b"skipped: the Grundy vector test needs AVX2\n";
            return std::io::stderr().write_all(note).unwrap();
        }
        for seed in 0..60 {
            let height = [64, 64, 63, 9, 40, 1][seed as usize % 6];
            let make = || candidates(seed, seed % 5, height);
            for outcome in [outcome::<0>, outcome::<1>] {
                let [with, without] = [true, false].map(|vector| outcome(make(), height, vector));
                assert!(with == without, "{seed}");
            }
        }
    }
}
