//! What the punctuation of a file means, and how a line splits into cells.
//!
//! A *delimiter* ends a cell of a table. A *separator* is any character that may stand between two
//! numbers: a delimiter, a blank, a bracket or a quotation mark. The full-width form of a character
//! means the same as its ASCII form.

use std::ops::Range;

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::numbers::count_digits;
use crate::fold::{NO_BREAK_SPACE, fold};
use crate::text::is_line_end;

/// DOS programs end a file with Ctrl-Z. We treat it as a blank.
pub const CTRL_Z: char = '\x1a';

/// What programs and people write in a cell that has no value.
const MISSING: [&str; 11] = [
    "na", "n/a", "n.a.", "<na>", "nan", "inf", "null", "none", "missing", "tbd", "\\n",
];

/// What parts the cells of a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Delimiter {
    Blanks,
    /// The character as it is written, so that a full-width comma in a note parts nothing.
    Mark(char),
}

/// Finds the cells of rows that have one delimiter.
pub struct Splitter {
    delimiter: Delimiter,
    /// It takes a while to build, so that waits for the first quoted cell.
    csv: Option<Box<csv_core::Reader>>,
}

/// A cell, and what follows it.
pub struct Cell {
    /// Where it stands in the text, with any quotation marks.
    pub span: Range<usize>,
    /// Where the next cell starts. It is `None` if the row ends with the span.
    pub next: Option<usize>,
}

/// Why a cell that opens a quotation cannot be read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum BadQuote {
    /// The text ends inside the quotation.
    Unclosed,
    /// It runs over several lines and does not end as a cell must, so it may have swallowed rows.
    Stray,
}

impl Delimiter {
    /// The first delimiter in a line, outside quotations.
    pub fn of(line: &str) -> Self {
        find_unquoted(line.trim(), |_, character| is_delimiter(character))
            .map_or(Self::Blanks, |(_, mark)| Self::Mark(mark))
    }

    #[inline]
    pub fn ends_cell(self, character: char) -> bool {
        match self {
            Self::Blanks => character.is_whitespace(),
            Self::Mark(mark) => character == mark || matches!(character, '\n' | '\r'),
        }
    }
}

impl Splitter {
    pub fn new(delimiter: Delimiter) -> Self {
        Self {
            delimiter,
            csv: None,
        }
    }

    /// Where the first cell is, in the row at `start`. A Markdown row's first bar only opens it.
    #[inline]
    pub fn first_cell(&self, text: &str, start: usize) -> usize {
        match self.delimiter {
            Delimiter::Blanks => skip_blanks(text, start),
            Delimiter::Mark('|') => {
                let bar = skip_blanks(text, start);
                if text[bar..].starts_with('|') {
                    bar + 1
                } else {
                    start
                }
            }
            Delimiter::Mark(_) => start,
        }
    }

    /// The cell that begins at `start`.
    pub fn cell(&mut self, text: &str, start: usize) -> Result<Cell, BadQuote> {
        let unpadded = text[start..].trim_start_matches(' ');
        let quoted = match unpadded.starts_with('"') {
            true => self.quoted_length(unpadded)?,
            false => 0,
        };
        let rest = &unpadded[quoted..];
        let found = find(rest, |character| self.delimiter.ends_cell(character));
        let end = text.len() - rest.len() + found.map_or(rest.len(), |(at, _)| at);
        let next = match (found, self.delimiter) {
            (None | Some((_, '\n' | '\r')), _) => None,
            (Some(_), Delimiter::Blanks) => Some(skip_blanks(text, end)),
            (Some(_), Delimiter::Mark(mark)) => Some(end + mark.len_utf8()),
        };
        Ok(Cell {
            span: start..end,
            next,
        })
    }

    /// The length of the quoted cell at the start of `text`, read as RFC 4180 says.
    fn quoted_length(&mut self, text: &str) -> Result<usize, BadQuote> {
        let delimiter = match self.delimiter {
            Delimiter::Blanks => b' ',
            Delimiter::Mark(mark) if mark.is_ascii() => mark as u8,
            // Only people write full-width commas, and they do not quote cells to protect them.
            Delimiter::Mark(_) => return Ok(0),
        };
        let build = || Box::new(ReaderBuilder::new().delimiter(delimiter).build());
        let csv = self.csv.get_or_insert_with(build);
        csv.reset();
        let mut length = 0;
        loop {
            let (result, read, _) = csv.read_field(&text.as_bytes()[length..], &mut [0; 128]);
            length += read;
            match result {
                ReadFieldResult::Field { .. } if read > 0 => break,
                ReadFieldResult::OutputFull if length < text.len() => {}
                _ if text.matches('"').count().is_multiple_of(2) => return Ok(text.len()),
                _ => return Err(BadQuote::Unclosed),
            }
        }
        // The reader has also taken the byte that ends the cell.
        let cell = &text[..length - 1];
        let is_well_formed = || {
            let inside = cell[1..].trim_end().strip_suffix('"');
            inside.is_some_and(|inside| !inside.replace("\"\"", "").contains('"'))
        };
        if cell.bytes().any(is_line_end) && !is_well_formed() {
            return Err(BadQuote::Stray);
        }
        Ok(cell.len())
    }
}

/// The first character that `is_wanted`, with its offset. Runs of digits are passed over quickly.
#[inline]
pub fn find(text: &str, mut is_wanted: impl FnMut(char) -> bool) -> Option<(usize, char)> {
    let mut at = 0;
    loop {
        let character = text[at..].chars().next()?;
        if character.is_ascii_digit() {
            at += count_digits(&text.as_bytes()[at..]);
        } else if is_wanted(character) {
            return Some((at, character));
        } else {
            at += character.len_utf8();
        }
    }
}

/// The first character outside quotations that `is_wanted`, which is told its offset as well.
pub fn find_unquoted(line: &str, is_wanted: impl Fn(usize, char) -> bool) -> Option<(usize, char)> {
    let (mut start, mut is_quoted) = (0, false);
    loop {
        let (length, character) = find(&line[start..], |_| true)?;
        let at = start + length;
        is_quoted ^= character == '"';
        if !is_quoted && is_wanted(at, character) {
            return Some((at, character));
        }
        start = at + character.len_utf8();
    }
}

/// The offset after the blanks at `start`, on the same line.
fn skip_blanks(text: &str, start: usize) -> usize {
    let is_blank = |it: char| it.is_whitespace() && !matches!(it, '\n' | '\r');
    text.len() - text[start..].trim_start_matches(is_blank).len()
}

#[inline]
pub fn is_delimiter(character: char) -> bool {
    matches!(fold(character), ',' | ';' | '\t' | '|')
}

#[inline]
pub fn is_separator(character: char) -> bool {
    let folded = fold(character);
    is_delimiter(folded)
        || matches!(folded, ' ' | '\n'..='\r' | NO_BREAK_SPACE | CTRL_Z)
        || matches!(folded, '"' | '\'' | '(' | ')' | '[' | ']' | '{' | '}')
}

#[inline]
pub fn is_comment_mark(character: char) -> bool {
    fold(character) == '#'
}

/// A cell without the blanks, quotation marks and brackets around it.
pub fn bare(cell: &str) -> &str {
    cell.trim_matches(is_separator)
}

/// The parts of a text that separators of any kind leave.
pub fn words(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let rest = text.trim_start_matches(is_separator);
        let length = find(rest, is_separator).map_or(rest.len(), |(at, _)| at);
        text = &rest[length..];
        (length > 0).then(|| &rest[..length])
    })
}

/// Whether a line opens or closes a block of Markdown, as text that is copied from a page does.
pub fn is_fence(line: &str) -> bool {
    line.strip_prefix("```")
        .is_some_and(|language| language.trim().chars().all(char::is_alphabetic))
}

/// The first word of `rest`, if its `#` begins a spreadsheet's error and not a comment.
///
/// Each spreadsheet and each language has its own errors, so they are known by their shape, and by
/// the values that follow them on the line.
pub fn spreadsheet_error(rest: &str, follows_delimiter: bool) -> Option<&str> {
    let (word, after) = rest.split_at(rest.find(is_separator).unwrap_or(rest.len()));
    let name = word.strip_prefix('#')?;
    if name.is_empty() || name.starts_with(char::is_numeric) {
        return None;
    }
    let exclaims = name.ends_with(['!', '?']) && name.contains(char::is_uppercase);
    let is_unmistakable = exclaims || name == "N/A";
    let is_in_capitals = name
        .bytes()
        .all(|byte| matches!(byte, b'A'..=b'Z' | b'#' | b'/' | b'_'));
    let begins_row =
        after.trim_start_matches('"').starts_with(is_delimiter) && words(after).next().is_some();
    if is_unmistakable && (follows_delimiter || begins_row) {
        return Some(word);
    }
    let is_cell = is_unmistakable || begins_row || (follows_delimiter && is_in_capitals);
    let is_value = |word: &str| starts_as_number(word) || word.starts_with('#');
    (is_cell && words(after).all(is_value)).then_some(word)
}

/// Whether a word begins as a number does, as a mistyped number also would.
pub fn starts_as_number(word: &str) -> bool {
    let mut characters = word.chars().map(fold);
    let first = characters.find(|character| !"+-.$".contains(*character));
    first.is_some_and(char::is_numeric)
}

/// Whether a bare cell holds a number, perhaps a damaged one, or a mark for a missing value.
pub fn is_value(cell: &str) -> bool {
    let unsigned = cell.trim_start_matches('-');
    let has_parts = unsigned.matches(['-', '/']).count() == 2 || unsigned.contains(':');
    // This takes in a number with marks around it, such as `¥1`, and a dash for a missing one.
    let has_no_letter = !cell.is_empty() && cell != "#" && !cell.contains(char::is_alphabetic);
    let is_date_or_time = has_parts && cell.contains(char::is_numeric);
    ((starts_as_number(cell) || has_no_letter) && !is_date_or_time)
        || MISSING.iter().any(|it| it.eq_ignore_ascii_case(unsigned))
        || spreadsheet_error(cell, true).is_some()
}

/// Where the word that ends at the offset `end` starts.
pub fn word_start(text: &[u8], end: usize) -> usize {
    let mut start = end;
    // Only the first byte of a character lies outside this range.
    for at in (0..end).rev().filter(|at| !matches!(text[*at], 0x80..0xc0)) {
        let is_in_word = text[at].is_ascii_digit()
            || str::from_utf8(&text[at..start]).is_ok_and(|it| !it.starts_with(is_separator));
        if !is_in_word {
            break;
        }
        start = at;
    }
    start
}
