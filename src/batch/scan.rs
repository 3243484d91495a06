//! The vector scan, which reads a chunk whose lines differ only in their digits.
//!
//! Programs write such lines, and they write the files that are large. Whether a line is valid
//! hardly depends on its digits. So once the line parser has accepted the first line of a chunk,
//! the scan need not know what any punctuation means. It makes three passes, with AVX2:
//!
//! 1. It finds where each run of digits ends, 64 bytes at a time.
//! 2. It checks that each *gap*, the bytes between two runs, is the same as in the first line.
//! 3. It converts the runs to numbers, four at a time.
//!
//! The scan explains nothing. It declines any other chunk, which the line parser then reads.

use super::numbers::Numbers;

/// The scan declines longer lines, so it is not worth parsing one for it.
pub const MAX_LINE: usize = 256;

/// Replaces `numbers`, which are those of the first `line_length` bytes, by those of all the text.
/// If it returns false, `numbers` are spoiled.
#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
pub fn scan(text: &[u8], line_length: usize, numbers: &mut Numbers) -> bool {
    let is_supported = crate::work::dispatch::has_avx2() && is_x86_feature_detected!("popcnt");
    // SAFETY: the processor has every feature that the function enables.
    is_supported && unsafe { avx2::scan(text, line_length, numbers) }.is_some()
}

#[cfg(not(target_arch = "x86_64"))]
pub fn scan(_text: &[u8], _line_length: usize, _numbers: &mut Numbers) -> bool {
    false
}

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2 {
    use std::arch::x86_64::*;

    use super::Numbers;

    /// The most bytes from one number's end to the next that one load, or two, can cover.
    const NARROW: usize = 16;
    const WIDE: usize = 32;

    /// Subtracting the window that starts at offset n turns the digits among the last n of 32
    /// bytes into their values. Earlier bytes, and bytes below `0`, saturate to zero.
    static WINDOWS: [[u8; WIDE]; 2] = [[0xff; WIDE], [b'0'; WIDE]];

    /// For each 16 bits, the places of the first eight that are set: one in each byte, from the lowest.
    static SET_BITS: [u64; 1 << 16] = {
        let mut places = [0; 1 << 16];
        let mut bits = 1;
        while bits < places.len() {
            places[bits] = places[bits & (bits - 1)] << 8 | bits.trailing_zeros() as u64;
            bits += 1;
        }
        places
    };

    #[target_feature(enable = "avx2,popcnt")]
    pub fn scan(text: &[u8], line_length: usize, numbers: &mut Numbers) -> Option<()> {
        let line = &text[..line_length];
        let width = numbers.len();
        let parts: Vec<&[u8]> = line.split(u8::is_ascii_digit).collect();
        let (head, tail) = (parts[0], parts[parts.len() - 1]);
        let last_gap = [tail, head].concat();
        let inner_gaps = parts.get(1..parts.len() - 1)?.iter().copied();
        let mut gaps: Vec<&[u8]> = inner_gaps.filter(|gap| !gap.is_empty()).collect();
        gaps.push(&last_gap);
        // Each number must be one run of digits, unlike `1e9`, `.0` or `８`, and each run a number.
        let is_plain =
            line.iter().all(|it| matches!(it, 1..=127) && *it != b'.') && numbers.long.is_empty();
        if gaps.len() != width || !is_plain {
            return None;
        }

        let digit_count = find_ends(text, &mut numbers.ends);
        let ends = &numbers.ends;
        // If each gap starts as it should, this total shows that none has anything more.
        let gap_bytes: usize = gaps.iter().map(|gap| gap.len()).sum();
        let lines = ends.len() / width;
        if ends.len() != lines * width || text.len() - digit_count != lines * gap_bytes {
            return None;
        }
        let (&last_end, ends_before_gaps) = ends.split_last()?;
        if text[last_end as usize..] != *tail {
            return None;
        }
        numbers.values.clear();
        // SAFETY: `find_ends` leaves increasing offsets within the text.
        unsafe {
            check_gaps(text, ends_before_gaps, &gaps)?;
            convert(text, ends, &mut numbers.values)
        }
    }

    /// Fills `ends` with the offset just past each run of digits, and returns the count of digits.
    #[target_feature(enable = "avx2,popcnt")]
    fn find_ends(text: &[u8], ends: &mut Vec<u32>) -> usize {
        let (blocks, rest) = text.as_chunks::<64>();
        let mut last_block = [b' '; 64];
        last_block[..rest.len()].copy_from_slice(rest);
        ends.clear();
        ends.reserve((blocks.len() + 1) * 32);
        let slots = ends.as_mut_ptr();

        let (mut end_count, mut digit_count, mut digit_before) = (0, 0, 0);
        let mut start = _mm256_setzero_si256();
        for block in blocks.iter().chain([&last_block]) {
            let digits = digit_bits(block);
            let end_bits = (digits << 1 | digit_before) & !digits;
            digit_before = digits >> 63;
            digit_count += digits.count_ones() as usize;

            // No two ends are neighbours, so 16 bytes hold at most eight. Eight are always written,
            // which takes no branch, and the surplus is overwritten next.
            for bits in [0, 16, 32, 48].map(|shift| (end_bits >> shift) as u16) {
                let places = _mm_cvtsi64_si128(SET_BITS[usize::from(bits)] as i64);
                let eight = _mm256_add_epi32(start, _mm256_cvtepu8_epi32(places));
                // SAFETY: a block writes within its 32 slots, which were reserved.
                unsafe { _mm256_storeu_si256(slots.add(end_count).cast(), eight) };
                end_count += bits.count_ones() as usize;
                start = _mm256_add_epi32(start, _mm256_set1_epi32(16));
            }
        }
        // SAFETY: the first `end_count` slots were written above.
        unsafe { ends.set_len(end_count) };
        digit_count
    }

    /// One bit for each byte, set if it is a digit.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn digit_bits(block: &[u8; 64]) -> u64 {
        let half = |offset: usize| {
            // SAFETY: the 32 bytes from `offset` lie within the block.
            let bytes = unsafe { _mm256_loadu_si256(block.as_ptr().add(offset).cast()) };
            // The addition puts '0'..='9' at the very top of the signed range.
            let shifted = _mm256_add_epi8(bytes, _mm256_set1_epi8(127 - b'9' as i8));
            let digits = _mm256_cmpgt_epi8(shifted, _mm256_set1_epi8(127 - 10));
            u64::from(_mm256_movemask_epi8(digits) as u32) << offset
        };
        half(0) | half(32)
    }

    /// Checks that the `gaps`, over and over, stand at these `ends`. After a comma the digits do
    /// matter, since `1,023` may be one number, so it also declines a leading zero there.
    ///
    /// # Safety
    /// `ends` must increase and lie within `text`.
    #[target_feature(enable = "avx2")]
    unsafe fn check_gaps(text: &[u8], ends: &[u32], gaps: &[&[u8]]) -> Option<()> {
        // Vectors take eight lines at a time, but must not read past the end of the text.
        let longest = gaps.iter().map(|gap| gap.len()).max()?;
        let inner = ends.partition_point(|end| *end as usize + longest + 4 <= text.len());
        let block = 8 * gaps.len();
        let (inner, rest) = ends.split_at(inner / block * block);
        for (end, gap) in rest.iter().zip(gaps.iter().cycle()) {
            let after = &text[*end as usize..];
            if !after.starts_with(gap) || matches!(after, [b',', b'0', b'0'..=b'9', ..]) {
                return None;
            }
        }

        let mut mismatches = _mm256_setzero_si256();
        for offset in (0..longest).step_by(4) {
            // Four bytes of each gap in a block. A zero byte means that the gap has ended.
            let byte = |at: usize| *gaps[at / 4 % gaps.len()].get(offset + at % 4).unwrap_or(&0);
            let wanted: Vec<u8> = (0..4 * block).map(byte).collect();
            let wanted = wanted.as_chunks::<32>().0.iter().cycle();
            for (ends, wanted) in inner.as_chunks::<8>().0.iter().zip(wanted) {
                // SAFETY: each of the `inner` ends is at least `offset + 4` bytes from the text's end.
                let four_bytes = |end: u32| unsafe {
                    text.as_ptr()
                        .add(end as usize + offset)
                        .cast::<u32>()
                        .read_unaligned()
                };
                // Separate loads are faster than the instruction that gathers.
                let found = ends.map(four_bytes);
                // SAFETY: both arrays have 32 bytes.
                let [found, wanted] = [found.as_ptr().cast(), wanted.as_ptr().cast()]
                    .map(|at| unsafe { _mm256_loadu_si256(at) });
                let has_ended = _mm256_cmpeq_epi8(wanted, _mm256_setzero_si256());
                let differs = _mm256_andnot_si256(has_ended, _mm256_xor_si256(found, wanted));
                // The upper half of a digit's byte is that of `0`.
                let start = _mm256_and_si256(found, _mm256_set1_epi32(0x00f0_ffff));
                let padded = _mm256_set1_epi32(i32::from_le_bytes(*b",00\0"));
                let is_padded = _mm256_cmpeq_epi32(start, padded);
                mismatches = _mm256_or_si256(mismatches, _mm256_or_si256(differs, is_padded));
            }
        }
        (_mm256_testz_si256(mismatches, mismatches) == 1).then_some(())
    }

    /// Appends the value of each run of digits. It declines long gaps, and values near 2⁶⁴.
    ///
    /// # Safety
    /// `ends` must increase and lie within `text`.
    #[target_feature(enable = "avx2")]
    unsafe fn convert(text: &[u8], ends: &[u32], values: &mut Vec<u64>) -> Option<()> {
        let convert_singly = |ends: &[u32], values: &mut Vec<u64>| {
            for &end in ends {
                let mut parts = text[..end as usize].rsplit(|byte| !byte.is_ascii_digit());
                values.push(str::from_utf8(parts.next()?).ok()?.parse().ok()?);
            }
            Some(())
        };
        // Loads reach back from a number's end, so the first few numbers must be left out.
        let first = ends
            .len()
            .min(ends.partition_point(|end| (*end as usize) < WIDE) + 1);
        let last = first + (ends.len() - first) / 4 * 4;
        convert_singly(&ends[..first], values)?;

        let ends_of_fours = &ends[first - 1..last];
        let spans = ends_of_fours.iter().zip(&ends_of_fours[1..]);
        let widest = spans.map(|(end, next)| next - end).max().unwrap_or(0) as usize;
        // SAFETY: each arm has checked the spans, and `first` was chosen for the lower bound.
        unsafe {
            // A span includes at least one byte of a gap.
            if widest <= NARROW + 1 {
                convert_fours::<false>(text, ends_of_fours, values)?;
            } else if widest <= WIDE {
                convert_fours::<true>(text, ends_of_fours, values)?;
            } else {
                return None;
            }
        }
        convert_singly(&ends[last..], values)
    }

    /// Converts the numbers that end at `ends[1..]`, whose count is a multiple of 4.
    ///
    /// # Safety
    /// Those ends must lie in `WIDE..=text.len()`, each at most `WIDE` past the one before.
    #[inline]
    #[target_feature(enable = "avx2")]
    unsafe fn convert_fours<const IS_WIDE: bool>(
        text: &[u8],
        ends: &[u32],
        values: &mut Vec<u64>,
    ) -> Option<()> {
        let count = ends.len() - 1;
        values.reserve(count);
        let mut too_large = _mm256_setzero_si256();
        let slots = values.spare_capacity_mut()[..count].chunks_exact_mut(4);
        for (slots, ends) in slots.zip(ends.windows(5).step_by(4)) {
            // The 16 digits that start `back` bytes before the ends of numbers `at` and `at + 2`.
            let digits = |at: usize, back: usize| {
                let end = |at: usize| ends[at + 1] as usize;
                let span = |at: usize| end(at) - ends[at] as usize;
                // SAFETY: each end is in `WIDE..=text.len()` and each span at most `WIDE`, with
                // `back` 16 or 32, so the loads stay within the text and `WINDOWS`.
                let bytes = unsafe {
                    let windows = WINDOWS.as_flattened().as_ptr();
                    let text = |at| text.as_ptr().add(end(at) - back).cast();
                    let window = |at| windows.add(span(at) + WIDE - back).cast();
                    _mm256_subs_epu8(
                        _mm256_loadu2_m128i(text(at + 2), text(at)),
                        _mm256_loadu2_m128i(window(at + 2), window(at)),
                    )
                };
                // The bytes of a gap that lie above `9` are still there.
                let is_digit = _mm256_cmpgt_epi8(_mm256_set1_epi8(10), bytes);
                _mm256_and_si256(bytes, is_digit)
            };
            let mut four = join_digits(digits(0, NARROW), digits(1, NARROW));
            if IS_WIDE {
                let high = join_digits(digits(0, WIDE), digits(1, WIDE));
                // 1844 × 10¹⁶ is the last such multiple below 2⁶⁴.
                let overflows = _mm256_cmpgt_epi64(high, _mm256_set1_epi64x(1843));
                too_large = _mm256_or_si256(too_large, overflows);
                // 10¹⁶ = 5⁸ × 5⁸ × 2¹⁶ keeps both factors of each product within 32 bits.
                let fives = _mm256_set1_epi64x(390_625);
                let scaled = _mm256_mul_epu32(_mm256_mul_epu32(high, fives), fives);
                four = _mm256_add_epi64(four, _mm256_slli_epi64::<16>(scaled));
            }
            // SAFETY: `slots` has room for four values.
            unsafe { _mm256_storeu_si256(slots.as_mut_ptr().cast(), four) };
        }
        // SAFETY: the loop wrote `count` values past the old length.
        unsafe { values.set_len(values.len() + count) };
        (_mm256_testz_si256(too_large, too_large) == 1).then_some(())
    }

    /// Four values from 16 digits each: the first and third are in `odd`, and the others in `even`.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn join_digits(odd: __m256i, even: __m256i) -> __m256i {
        let fours = |digits| {
            let twos = _mm256_maddubs_epi16(digits, _mm256_set1_epi16(10 | 1 << 8));
            _mm256_madd_epi16(twos, _mm256_set1_epi32(100 | 1 << 16))
        };
        let packed = _mm256_packus_epi32(fours(odd), fours(even));
        let eights = _mm256_madd_epi16(packed, _mm256_set1_epi32(10_000 | 1 << 16));
        let high = _mm256_mul_epu32(eights, _mm256_set1_epi64x(100_000_000));
        _mm256_add_epi64(high, _mm256_srli_epi64::<32>(eights))
    }

    /// The tests that compare the scan with the line parser would pass if it declined everything.
    #[test]
    fn alike_lines_are_scanned_at_every_length_and_alignment() {
        let powers = (0..20).map(|power| 10u64.pow(power));
        let edges: Vec<u64> = powers
            .chain([1 << 32, 1 << 63, 1844 * 10u64.pow(16) - 1])
            .collect();
        for form in [
            "A B\n",
            "A,B\r",
            "[A; B],\r\n",
            "\"A\",\"B\"\r\n",
            "| A | B |\n",
        ] {
            for (edge, padding) in edges
                .iter()
                .flat_map(|edge| (0..8).map(move |it| (*edge, it)))
            {
                let mut values = vec![10u64.pow(padding), 7];
                values.extend((0..126).map(|step| edge - step % 3 % 2));
                let line = |it: &[u64]| {
                    form.replace('A', &it[0].to_string())
                        .replace('B', &it[1].to_string())
                };
                let text: String = values.chunks(2).map(line).collect();
                let mut numbers = Numbers::default();
                numbers.values = values[..2].to_vec();
                let is_scanned = super::scan(text.as_bytes(), line(&values).len(), &mut numbers);
                assert_eq!(is_scanned, crate::work::dispatch::has_avx2(), "{text}");
                assert!(!is_scanned || numbers.values == values, "{text}");
            }
        }
    }
}
