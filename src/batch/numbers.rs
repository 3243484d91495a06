//! The ways in which a file may spell a number, and the list of numbers that a chunk holds.
//!
//! A number is *long* if it does not fit 64 bits. A long number stays in decimal until its value is
//! needed, because a verdict can be found from the digits alone.

use std::borrow::Cow;
use std::ops::Range;

use crate::error::{Cause, Error, ErrorKind, Limit};
use crate::fold::fold_full_width;
use crate::number::{Natural, UBig};
use crate::quote::quote;

/// Spreadsheets and `printf("%g")` show this many digits of a number that they round.
const ROUNDED_DIGITS: usize = 6;

/// A double holds every whole number up to here, and rounds some above.
const EXACT_IN_A_DOUBLE: u64 = 1 << 53;

/// No double is printed with more digits.
const LONGEST_DOUBLE: usize = 400;

/// Numbers in the order of the text.
#[derive(Default)]
pub struct Numbers {
    /// Their values, with `u64::MAX` in the place of each long number.
    pub values: Vec<u64>,
    /// The offset in the text just after each number.
    pub ends: Vec<u32>,
    /// The long numbers, in order of their index.
    pub long: Vec<LongNumber>,
    digits: String,
}

pub struct LongNumber {
    /// Its position in [`Numbers::values`].
    pub index: usize,
    /// Its leading digits, as a part of [`Numbers::digits`].
    digits: Range<usize>,
    /// How many zeros follow them. `1e9999999` is short to write, but long to hold.
    zeros: usize,
}

/// A number as it is spelled: `whole.fraction` × 10^`exponent`. The exponent keeps its sign.
struct Spelling<'a> {
    whole: &'a str,
    fraction: &'a str,
    exponent: &'a str,
}

impl Numbers {
    pub fn len(&self) -> usize {
        self.values.len()
    }

    pub fn truncate(&mut self, count: usize) {
        self.values.truncate(count);
        self.ends.truncate(count);
        while let Some(long) = self.long.pop_if(|long| long.index >= count) {
            self.digits.truncate(long.digits.start);
        }
        if count == 0 {
            self.digits.clear();
        }
    }

    /// Adds a number that ends at the offset `end`.
    #[inline]
    pub fn push(&mut self, value: u64, end: usize) {
        self.values.push(value);
        self.ends.push(end as u32);
    }

    /// Adds the number that the digits at the offset `at` make, if there are any, and returns where
    /// they end. The caller must check that no more of the number follows.
    #[inline(always)]
    pub fn push_digits(&mut self, text: &str, at: usize) -> Option<usize> {
        if let Some((value, length)) = leading_number(&text.as_bytes()[at..]) {
            self.push(value, at + length);
            return Some(at + length);
        }
        self.push_many_digits(text, at)
    }

    #[inline(never)]
    fn push_many_digits(&mut self, text: &str, at: usize) -> Option<usize> {
        let end = at + count_digits(&text.as_bytes()[at..]);
        let start = self.digits.len();
        self.digits
            .push_str(text.get(at..end).filter(|_| end > at)?);
        self.push_appended(start, 0, end).then_some(end)
    }

    /// Adds the number that `word` spells, or says why it is not a whole number of stones.
    pub fn push_word(&mut self, word: &str, end: usize) -> Result<(), Error> {
        let start = self.digits.len();
        let zeros = append_digits(&fold_full_width(word), &mut self.digits)?;
        if self.push_appended(start, zeros, end) {
            return Ok(());
        }
        let limit = Natural::MAX_DIGITS;
        let cause = format!("is too long: a number may have at most {limit} digits");
        let message = format!("{} {cause}", quote(word));
        Err(Error::limit_exceeded(Limit::Digits, message))
    }

    /// Adds the number whose digits were appended from `start` on, unless it is past the limit.
    fn push_appended(&mut self, start: usize, zeros: usize, end: usize) -> bool {
        let digits = &self.digits[start..];
        if digits.len().saturating_add(zeros) > Natural::MAX_DIGITS {
            self.digits.truncate(start);
            return false;
        }
        let value = small_value(digits, zeros);
        match value {
            Some(_) => self.digits.truncate(start),
            None => self.long.push(LongNumber {
                index: self.len(),
                digits: start..self.digits.len(),
                zeros,
            }),
        }
        self.push(value.unwrap_or(u64::MAX), end);
        true
    }

    /// Rearranges every row, so that its number `i` is the one that stood at `order[i]`.
    pub fn reorder(&mut self, order: &[usize]) {
        let mut written = order.iter().map(|_| 0).collect::<Vec<u64>>();
        for row in self.values.chunks_exact_mut(order.len()) {
            written.copy_from_slice(row);
            for (value, &column) in row.iter_mut().zip(order) {
                *value = written[column];
            }
        }
        for long in &mut self.long {
            let column = long.index % order.len();
            let new_column = order.iter().take_while(|&&it| it != column).count();
            long.index = long.index - column + new_column;
        }
        self.long.sort_by_key(|long| long.index);
    }

    pub fn value(&self, index: usize) -> Natural {
        let Some(long) = self.find(index, &self.long) else {
            return self.values[index].into();
        };
        let leading = &self.digits[long.digits.clone()];
        let leading: UBig = leading.parse().expect("these are checked digits");
        Natural(leading * UBig::from(10u8).pow(long.zeros))
    }

    /// The decimal digits of a number. If it is long, it must be `among` these.
    pub fn digits(&self, index: usize, among: &[LongNumber]) -> Cow<'_, str> {
        let Some(long) = self.find(index, among) else {
            return self.values[index].to_string().into();
        };
        let leading = &self.digits[long.digits.clone()];
        match long.zeros {
            0 => leading.into(),
            zeros => (leading.to_owned() + &"0".repeat(zeros)).into(),
        }
    }

    #[inline]
    fn find<'a>(&self, index: usize, among: &'a [LongNumber]) -> Option<&'a LongNumber> {
        if self.values[index] != u64::MAX {
            return None;
        }
        let found = among.binary_search_by_key(&index, |long| long.index);
        Some(&among[found.ok()?])
    }
}

/// Whether a word spells a number of any kind, even one that is negative or not whole.
pub fn is_number(word: &str) -> bool {
    Spelling::of(word.strip_prefix(['+', '-']).unwrap_or(word)).is_some()
}

/// Appends the leading digits of the number that `word` spells, and returns how many zeros follow.
fn append_digits(word: &str, all_digits: &mut String) -> Result<usize, Error> {
    let refuse = |kind, cause: &str| Error::new(kind, format!("{} {cause}", quote(word)));
    let unsigned = word.strip_prefix(['+', '-']).unwrap_or(word);
    let Some(spelling) = Spelling::of(unsigned) else {
        return Err(refuse(ErrorKind::Syntax, "is not a number"));
    };
    if word.starts_with('-') {
        return Err(refuse(ErrorKind::Domain, "is negative").because(Cause::Negative));
    }
    if spelling.looks_grouped() {
        let cause = "is ambiguous: the point may separate thousands; write the number without it";
        return Err(refuse(ErrorKind::Syntax, cause));
    }

    let start = all_digits.len();
    let fraction = spelling.fraction.trim_end_matches('0');
    all_digits.extend(spelling.whole.split('_').chain([fraction]));
    if all_digits[start..].bytes().all(|digit| digit == b'0') {
        all_digits.push('0');
        return Ok(0);
    }
    let mut zeros = spelling.shift().saturating_sub(fraction.len() as isize);
    while zeros < 0 && all_digits.ends_with('0') {
        all_digits.pop();
        zeros += 1;
    }
    let zeros = usize::try_from(zeros)
        .map_err(|_| refuse(ErrorKind::Domain, "is not a whole number").because(Cause::NotWhole))?;

    let value = small_value(&all_digits[start..], zeros);
    let may_be_inexact = value.is_none_or(|value| value >= EXACT_IN_A_DOUBLE);
    if spelling.is_printed_by_a_program()
        && (spelling.has_unwritten_digits() || (may_be_inexact && spelling.is_a_double(unsigned)))
    {
        let cause = "looks rounded by a spreadsheet or a double; write every digit, with no point";
        return Err(refuse(ErrorKind::Syntax, cause));
    }
    Ok(zeros)
}

/// The value of `digits` with `zeros` after them, if it fits 64 bits.
fn small_value(digits: &str, zeros: usize) -> Option<u64> {
    if digits.len() > 20 && !digits.starts_with('0') {
        return None;
    }
    let scale = 10u64.checked_pow(zeros.try_into().ok()?)?;
    digits.parse::<u64>().ok()?.checked_mul(scale)
}

impl<'a> Spelling<'a> {
    fn of(word: &'a str) -> Option<Self> {
        let digits_at_start = |text: &'a str| text.split_at(count_digits(text.as_bytes()));
        let is_digits =
            |text: &str| !text.is_empty() && count_digits(text.as_bytes()) == text.len();

        let mut rest = digits_at_start(word).1;
        while let Some((group, after)) = rest.strip_prefix('_').map(digits_at_start) {
            if group.is_empty() || rest == word {
                return None;
            }
            rest = after;
        }
        let whole = &word[..word.len() - rest.len()];
        let (fraction, rest) = match rest.strip_prefix('.').map(digits_at_start) {
            Some(("", _)) => return None,
            Some(parts) => parts,
            None if whole.is_empty() => return None,
            None => ("", rest),
        };
        let exponent = match rest.strip_prefix(['e', 'E']) {
            Some(signed) if is_digits(signed.strip_prefix(['+', '-']).unwrap_or(signed)) => signed,
            None if rest.is_empty() => "",
            _ => return None,
        };
        Some(Self {
            whole,
            fraction,
            exponent,
        })
    }

    /// The value of the exponent, as far as an `isize` can hold it.
    fn shift(&self) -> isize {
        match self.exponent.parse() {
            Ok(shift) => shift,
            Err(_) if self.exponent.is_empty() => 0,
            Err(_) if self.exponent.starts_with('-') => isize::MIN,
            Err(_) => isize::MAX,
        }
    }

    /// Programs print `1.23E+17` and `1.23457e17`, where people write `1.5e9`.
    fn is_printed_by_a_program(&self) -> bool {
        let digits = self.whole.len() + self.fraction.len();
        !self.fraction.is_empty() && (self.exponent.starts_with('+') || digits >= ROUNDED_DIGITS)
    }

    fn has_unwritten_digits(&self) -> bool {
        self.shift() > self.fraction.len() as isize
    }

    /// Whether some double prints as these very digits. It decides a refusal, never an answer.
    fn is_a_double(&self, word: &str) -> bool {
        let digits = [self.whole, self.fraction].concat();
        let digits = digits.trim_start_matches('0');
        let prints_so = |double: f64| {
            let printed = format!("{double:.*e}", digits.len() - 1);
            printed.replace('.', "").starts_with(digits)
        };
        digits.len() <= LONGEST_DOUBLE && word.parse().is_ok_and(prints_so)
    }

    /// `1.000` is a thousand in much of the world.
    fn looks_grouped(&self) -> bool {
        could_lead_groups(self.whole) && self.fraction == "000" && self.exponent.is_empty()
    }
}

/// Whether these could be the digits before the first separator of `1,000`.
pub fn could_lead_groups(digits: &str) -> bool {
    (1..=3).contains(&digits.len()) && !digits.starts_with('0')
}

/// The number of digits at the start of `text`.
#[inline]
pub fn count_digits(text: &[u8]) -> usize {
    // With no early exit inside a block, the compiler tests all its bytes at once.
    let is_digits =
        |block: &&[u8; 16]| block.iter().fold(true, |all, it| all & it.is_ascii_digit());
    let count = 16 * text.as_chunks().0.iter().take_while(is_digits).count();
    let rest = text[count..].iter();
    count + rest.take_while(|byte| byte.is_ascii_digit()).count()
}

/// The value and the length of the digits at the start of `text`, if there are 1 to 19 of them.
///
/// It looks at eight bytes at a time, and also declines within 24 bytes of the end of the text.
#[inline(always)]
pub fn leading_number(text: &[u8]) -> Option<(u64, usize)> {
    const POWERS_OF_TEN: [u64; 8] = [1, 10, 100, 1000, 10_000, 100_000, 1_000_000, 10_000_000];
    let (mut value, mut length) = (0u64, 0);
    for bytes in text.as_chunks().0.first_chunk::<3>()? {
        let count = count_digits_of_eight(*bytes);
        if count < 8 {
            // The shift drops what follows the digits, and puts zeros before them.
            let digits = u64::from_le_bytes(*bytes).unbounded_shl(64 - 8 * count as u32);
            value = value.wrapping_mul(POWERS_OF_TEN[count]);
            value = value.wrapping_add(value_of_eight(digits.to_le_bytes()));
            length += count;
            return (1..=19).contains(&length).then_some((value, length));
        }
        value = value.wrapping_mul(100_000_000);
        value = value.wrapping_add(value_of_eight(*bytes));
        length += 8;
    }
    None
}

const EACH_BYTE: u64 = 0x0101_0101_0101_0101;

#[inline(always)]
fn count_digits_of_eight(bytes: [u8; 8]) -> usize {
    let values = u64::from_le_bytes(bytes) ^ (EACH_BYTE * u64::from(b'0'));
    let above_nine = (values | values.wrapping_add(EACH_BYTE * 6)) & (EACH_BYTE * 0xf0);
    above_nine.trailing_zeros() as usize / 8
}

/// The value of eight digits, which it joins in twos, then in fours, then all together.
#[inline(always)]
fn value_of_eight(bytes: [u8; 8]) -> u64 {
    let digits = u64::from_le_bytes(bytes) & (EACH_BYTE * 0x0f);
    let twos = (digits.wrapping_mul(10 << 8 | 1) >> 8) & 0x00ff_00ff_00ff_00ff;
    let fours = (twos.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
    fours.wrapping_mul(10_000 << 32 | 1) >> 32
}

/// The value of at most 19 digits.
#[inline]
pub fn value_of_digits(digits: &[u8]) -> u64 {
    match digits.as_chunks() {
        ([high, low], []) => value_of_eight(*high) * 100_000_000 + value_of_eight(*low),
        _ => digits
            .iter()
            .fold(0, |value, digit| value * 10 + u64::from(digit - b'0')),
    }
}
