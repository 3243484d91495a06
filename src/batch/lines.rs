//! The line parser: from the text of a chunk to its numbers, or to the first fault in it.
//!
//! The parser needs nothing but the [`Format`] and the text, so any thread can run it. It works in
//! byte offsets, which the reader later turns into lines and columns.

use super::cells::{
    BadQuote, CTRL_Z, Delimiter, Splitter, bare, find, is_comment_mark, is_fence, is_separator,
    spreadsheet_error, words,
};
use super::format::{Format, Role, Shape, Table};
use super::names::MAX_COLUMNS;
use super::numbers::{Numbers, could_lead_groups, count_digits, is_number, leading_number};
use super::scan;
use crate::error::{Cause, Error};
use crate::fold::{NO_BREAK_SPACE, fold, fold_full_width};
use crate::quote::quote;
use crate::text::{count_line_ends, is_line_end, line_end, line_start, next_line, not_text};

/// The labels of a row that holds sums, and no case.
const TOTALS: [&str; 6] = ["total", "totals", "grand total", "sum", "合计", "总计"];

/// A row of several lines may have so many bytes. A longer one probably lacks a quotation mark, and
/// waiting for it would hold the rest of the input in memory.
const MAX_ROW_OF_SEVERAL_LINES: usize = 1 << 20;

/// A parser, and what it found in the last text.
pub struct Parser<'a> {
    format: &'a Format,
    splitter: Splitter,
    /// The numbers on the lines before the fault. Those of a row are in the order of a case.
    pub numbers: Numbers,
    pub fault: Option<Fault>,
    /// How many line ends the whole text has.
    pub line_ends: u64,
}

/// Why a line cannot be read.
pub struct Fault {
    pub error: Error,
    /// The offset of the mistake.
    pub at: usize,
    /// The offset of the line, or of the first line of the row.
    pub line_start: usize,
    /// Whether the text ends inside a quoted cell, which the next chunk may close.
    pub is_unfinished: bool,
}

/// The separators between two numbers, as a set of bits.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
struct Gap(u16);

impl<'a> Parser<'a> {
    pub fn new(format: &'a Format) -> Self {
        let delimiter = match &format.shape {
            Shape::Table(table) => table.delimiter,
            Shape::Stream | Shape::Rows(_) => Delimiter::Blanks,
        };
        Self {
            format,
            splitter: Splitter::new(delimiter),
            numbers: Numbers::default(),
            fault: None,
            line_ends: 0,
        }
    }

    /// Reads a chunk, by the vector scan if that is allowed and can do it.
    pub fn parse(&mut self, text: &[u8], may_scan: bool) {
        if !(may_scan && self.scan(text)) {
            self.parse_lines(text);
            self.line_ends = count_line_ends(text);
        }
        if !self.format.order.is_sorted() {
            self.numbers.reorder(&self.format.order);
        }
    }

    /// Parses the first line alone, and lets the scan read the text if all its lines are alike.
    fn scan(&mut self, text: &[u8]) -> bool {
        let has_lines = text.last().is_some_and(|byte| is_line_end(*byte));
        let length = if has_lines {
            next_line(text, line_end(text, 0))
        } else {
            // In part of a long line, a number and the gap after it stand for a line.
            let digits = count_digits(text);
            let gap = text[digits..].iter().position(u8::is_ascii_digit);
            gap.map_or(text.len(), |gap| digits + gap)
        };
        if length > scan::MAX_LINE || matches!(self.format.shape, Shape::Table(_)) {
            return false;
        }
        self.parse_lines(&text[..length]);
        let width = self.numbers.len();
        let is_scanned = self.fault.is_none() && scan::scan(text, length, &mut self.numbers);
        if is_scanned {
            self.line_ends = u64::from(has_lines) * (self.numbers.len() / width) as u64;
        }
        is_scanned
    }

    /// Reads a text without the scan, and leaves the numbers of each row as they are written.
    pub fn parse_lines(&mut self, bytes: &[u8]) {
        self.numbers.truncate(0);
        self.fault = None;
        let text = str::from_utf8(bytes).unwrap_or_else(|error| {
            let line_start = line_start(bytes, error.valid_up_to());
            self.fault = Some(Fault {
                line_start,
                ..Fault::new(error.valid_up_to(), not_text())
            });
            str::from_utf8(&bytes[..line_start]).unwrap_or_default()
        });
        let mut start = self.plain_lines(text, 0);
        while start < text.len() {
            let count = self.numbers.len();
            let parsed = match &self.format.shape {
                Shape::Stream => self.line_of_numbers(text, start, None),
                Shape::Rows(width) => self.line_of_numbers(text, start, Some(*width)),
                Shape::Table(table) => self.row_of_cells(text, start, table),
            };
            let end = match parsed {
                Ok(end) => end,
                Err(_) if is_fence(line_at(text, start)) => line_end(bytes, start),
                Err(mut fault) => {
                    self.numbers.truncate(count);
                    fault.line_start = start;
                    if !(fault.is_unfinished && self.fault.is_some()) {
                        self.fault = Some(*fault);
                    }
                    return;
                }
            };
            start = self.plain_lines(text, next_line(bytes, end));
        }
    }

    /// Reads the [plain lines](Self::plain_line) from `start` on, and returns where the next starts.
    #[inline(never)]
    fn plain_lines(&mut self, text: &str, mut start: usize) -> usize {
        let width = match self.format.shape {
            Shape::Stream => None,
            Shape::Rows(width) => Some(width),
            Shape::Table(_) => return start,
        };
        loop {
            let count = self.numbers.len();
            let Some(end) = self.plain_line(text, start, width) else {
                self.numbers.truncate(count);
                return start;
            };
            start = next_line(text.as_bytes(), end);
        }
    }

    /// A short cut for the most common line: runs of digits with the same single separator between
    /// them, and perhaps a comment. Returns where it ends, or `None` for any other line.
    #[inline(always)]
    fn plain_line(&mut self, text: &str, start: usize, width: Option<usize>) -> Option<usize> {
        let bytes = text.as_bytes();
        let mut end = self.numbers.push_digits(text, start)?;
        let separator = *bytes.get(end)?;
        let is_separator = matches!(separator, b' ' | b'\t' | b';' | b',');
        // After a comma, a 0 may start the thousands of the number before.
        let least_digit = if separator == b',' { b'1' } else { b'0' };
        let mut count = 1;
        while let [gap, next, ..] = bytes[end..]
            && is_separator
            && gap == separator
            && next >= least_digit
        {
            end = self.numbers.push_digits(text, end + 1)?;
            count += 1;
        }
        match bytes[end..] {
            [b'\n' | b'\r', ..] => {}
            [b' ', b'#', b' ', ..] => end = line_end(bytes, end),
            _ => return None,
        }
        width.is_none_or(|width| width == count).then_some(end)
    }

    /// Reads a line that holds only numbers, `width` of them or none, and returns where it ends.
    ///
    /// The numbers must be parted by one kind of separator. Brackets may enclose two or more of
    /// them, and the rule then holds inside each pair of brackets.
    #[inline]
    fn line_of_numbers(&mut self, text: &str, start: usize, width: Option<usize>) -> Parsed {
        let mut at = start;
        let mut gap = Gap::default();
        // Where the last number starts and ends.
        let mut last = (start, start);
        let mut on_line = 0;
        // The numbers since the line or its last bracket opened, and the gap that parts them.
        let mut in_group = 0;
        let mut group_gap = Gap::default();
        let mut is_bracketed = false;
        loop {
            let (character, length) = character_at(text, at);
            if let Some(separator) = Gap::of(character) {
                gap = gap.with(separator);
                at += length;
                continue;
            }
            if matches!(character, '\n' | '\r' | '#') {
                break;
            }
            let Some((number_start, number_end, after)) = self.cell_of_number(text, at)? else {
                at += 2 * length;
                continue;
            };
            if on_line == 0 || (gap.has(Gap::OPEN) && gap.has(Gap::CLOSE)) {
                if on_line > 0 && !(is_bracketed && in_group > 1) {
                    return Err(lone_bracket(last.0));
                }
                is_bracketed = gap.has(Gap::OPEN);
                in_group = 0;
            } else if gap.has(Gap::OPEN) || gap.has(Gap::CLOSE) {
                return Err(partial_bracket(last.1, width));
            } else {
                let kind = check_gap(text, last, gap, number_start)?;
                if in_group > 1 && group_gap != kind {
                    return Err(mixed_separators(last.1));
                }
                group_gap = kind;
            }
            if Some(on_line) == width {
                let cause = format!("an extra number: a row here has {on_line}");
                return Err(Fault::syntax(number_start, cause));
            }
            on_line += 1;
            in_group += 1;
            last = (number_start, number_end);
            gap = Gap::default();
            at = after;
        }
        if in_group == 1 && is_bracketed && gap.has(Gap::CLOSE) {
            return Err(lone_bracket(last.0));
        }
        let end = end_of_comment(text, at, gap.has(Gap::DELIMITERS))?;
        match width {
            Some(width) if (1..width).contains(&on_line) => {
                let cause = format!("a number is missing: a row here has {width}");
                Err(Fault::syntax(last.1, cause))
            }
            _ => Ok(end),
        }
    }

    /// Reads the number at `at`, which may be quoted. Returns where the number starts and ends, and
    /// where its cell ends, or `None` for a pair of quotation marks with nothing in it.
    #[inline(always)]
    fn cell_of_number(&mut self, text: &str, at: usize) -> Parsed<Option<(usize, usize, usize)>> {
        if let Some((value, length)) = leading_number(&text.as_bytes()[at..])
            && matches!(
                text.as_bytes()[at + length],
                b' ' | b',' | b')' | b']' | b'\n' | b'\r'
            )
        {
            self.numbers.push(value, at + length);
            return Ok(Some((at, at + length, at + length)));
        }
        let is_quote = |character| matches!(fold(character), '"' | '\'');
        let (first, length) = character_at(text, at);
        if !is_quote(first) {
            let ends_word = |it| (is_separator(it) && !is_quote(it)) || is_comment_mark(it);
            let end = find(&text[at..], ends_word).map_or(text.len(), |(length, _)| at + length);
            self.number(text, at, end)?;
            return Ok(Some((at, end, end)));
        }
        let start = at + length;
        let closing = find(&text[start..], |it| {
            is_quote(it) || matches!(it, '\n' | '\r')
        });
        let Some((inside, mark)) =
            closing.filter(|(_, mark)| mark.len_utf8() == length && is_quote(*mark))
        else {
            return Err(Fault::syntax(at, "this quotation does not end on its line"));
        };
        if inside == 0 {
            return Ok(None);
        }
        let (number_start, number_end) = trim(text, start, start + inside, char::is_whitespace);
        self.number(text, number_start, number_end)?;
        Ok(Some((
            number_start,
            number_end,
            start + inside + mark.len_utf8(),
        )))
    }

    fn number(&mut self, text: &str, start: usize, end: usize) -> Parsed<()> {
        let word = &text[start..end];
        if word.is_empty() {
            return Err(Fault::syntax(
                start,
                "a number is missing: this cell is empty",
            ));
        }
        self.numbers
            .push_word(word, end)
            .map_err(|error| match spreadsheet_error(word, true) {
                Some(name) => not_a_comment(start, name),
                None => Box::new(Fault::new(start, error)),
            })
    }

    /// Reads a row of a table that has columns to ignore, and returns where it ends.
    fn row_of_cells(&mut self, text: &str, start: usize, table: &Table) -> Parsed {
        if !text.as_bytes()[start].is_ascii_digit() {
            let line = line_at(text, start);
            if bare(line).is_empty() || self.is_comment(text, start, table)? {
                return Ok(start + line.len());
            }
        }
        let is_long = |end: usize| end - start > MAX_ROW_OF_SEVERAL_LINES;
        match self.cells(text, start, table) {
            Ok(end) if is_long(end) && line_end(text.as_bytes(), start) < end => {
                Err(overlong_row(start))
            }
            Err(fault) if fault.is_unfinished && is_long(text.len()) => Err(overlong_row(start)),
            parsed => parsed,
        }
    }

    /// Whether a line is a comment. The first cell of a row may start with `#` as well.
    fn is_comment(&mut self, text: &str, start: usize, table: &Table) -> Parsed<bool> {
        let line = line_at(text, start);
        let line_text = line.trim_start_matches(' ');
        let Some(comment) = line_text.strip_prefix(is_comment_mark) else {
            return Ok(false);
        };
        if words(line_text)
            .take(1)
            .any(|word| spreadsheet_error(word, false).is_some())
        {
            return Ok(false);
        }
        let cells: Vec<&str> = comment.split(|it| table.delimiter.ends_cell(it)).collect();
        let starts_with_pile = table.roles[0] == Role::Number;
        let is_row = if comment.starts_with(char::is_whitespace) {
            // A space makes it a comment, unless it is a whole row with `# text` in its first cell.
            let count = self.numbers.len();
            let is_whole_row = self
                .cells(&text[..start + line.len()], start, table)
                .is_ok();
            self.numbers.truncate(count);
            is_whole_row && table.delimiter != Delimiter::Blanks && !is_number(cells[0].trim())
        } else {
            let is_struck_out = starts_with_pile && is_number(cells[0]);
            let has_number = cells[1..].iter().any(|cell| is_number(bare(cell)));
            !is_struck_out && has_number && cells.len() >= table.roles.len()
        };
        if is_row {
            let cause = "this may be a row or a comment; quote its first cell, or delete the line";
            return Err(Fault::syntax(start, cause));
        }
        Ok(true)
    }

    #[inline]
    fn cells(&mut self, text: &str, start: usize, table: &Table) -> Parsed {
        let bytes = text.as_bytes();
        let width = table.roles.len();
        let mut next = Some(self.splitter.first_cell(text, start));
        let mut end = start;
        for (column, role) in table.roles.iter().enumerate() {
            let Some(at) = next else {
                let cause =
                    format!("a cell is missing: a row here has {width}, and this one {column}");
                return Err(Fault::syntax(end, cause));
            };
            // Most cells are a few digits, which end at the delimiter or at the end of the line.
            if let Some((value, length)) = leading_number(&bytes[at..])
                && let follower = bytes[at + length]
                && (is_line_end(follower) || Delimiter::Mark(follower.into()) == table.delimiter)
                && !matches!(role, Role::Text(_))
            {
                end = at + length;
                next = (!is_line_end(follower)).then_some(end + 1);
                if *role == Role::Number {
                    self.numbers.push(value, end);
                }
                continue;
            }
            let cell = self
                .splitter
                .cell(text, at)
                .map_err(|why| bad_quote(at, why))?;
            (end, next) = (cell.span.end, cell.next);
            let comment = trailing_comment(&text[cell.span]).filter(|_| column + 1 == width);
            self.cell(text, at, comment.map_or(end, |length| at + length), role)?;
            if column == 0 && is_total(&text[at..end]) {
                let cause = "this row seems to hold totals; delete it, or give it another label";
                return Err(Fault::syntax(at, cause));
            }
            if comment.is_some() {
                return Ok(line_end(bytes, end));
            }
        }
        let Some(at) = next else {
            return Ok(end);
        };
        let rest = line_at(text, at);
        let extra = rest.trim_start_matches(is_separator);
        let extra_start = at + rest.len() - extra.len();
        if !extra.is_empty() && !extra.starts_with(is_comment_mark) {
            let cause = match width {
                MAX_COLUMNS => format!("a row may have at most {width} cells"),
                _ => format!("an extra cell: a row here has {width}"),
            };
            return Err(Fault::syntax(extra_start, cause));
        }
        end_of_comment(text, extra_start, true)
    }

    /// Takes the cell from `start` to `end` as its role says.
    fn cell(&mut self, text: &str, start: usize, end: usize, role: &Role) -> Parsed<()> {
        let cell = &text[start..end];
        let (word_start, word_end) = trim(text, start, end, is_separator);
        match role {
            Role::Number => {
                let has = |bracket| find(cell, |it| fold(it) == bracket).is_some();
                if has('(') && has(')') && is_number(bare(cell)) {
                    return Err(lone_bracket(word_start));
                }
                self.number(text, word_start, word_end)
            }
            Role::Text(refusal) if is_number(&fold_full_width(bare(cell))) => {
                let error = Error::syntax(refusal).because(Cause::Columns);
                Err(Box::new(Fault::new(word_start, error)))
            }
            Role::Text(_) | Role::Ignored => Ok(()),
        }
    }
}

/// A result of parsing, which is by default the offset at which a line ends.
type Parsed<T = usize> = Result<T, Box<Fault>>;

impl Fault {
    fn new(at: usize, error: Error) -> Self {
        Self {
            error,
            at,
            line_start: at,
            is_unfinished: false,
        }
    }

    #[cold]
    fn syntax(at: usize, cause: impl Into<String>) -> Box<Self> {
        Box::new(Self::new(at, Error::syntax(cause)))
    }
}

impl Gap {
    const SPACE: Self = Self(1);
    const NO_BREAK_SPACE: Self = Self(1 << 1);
    const TAB: Self = Self(1 << 2);
    const COMMA: Self = Self(1 << 3);
    const SEMICOLON: Self = Self(1 << 4);
    const BAR: Self = Self(1 << 5);
    const OPEN: Self = Self(1 << 6);
    const CLOSE: Self = Self(1 << 7);
    /// Two delimiters, with an empty cell between them.
    const EMPTY_CELL: Self = Self(1 << 8);
    const DELIMITERS: Self = Self(Self::COMMA.0 | Self::SEMICOLON.0 | Self::BAR.0);

    #[inline]
    fn of(character: char) -> Option<Self> {
        Some(match character {
            ' ' | '\x0b' | '\x0c' | CTRL_Z => Self::SPACE,
            NO_BREAK_SPACE => Self::NO_BREAK_SPACE,
            '\t' => Self::TAB,
            ',' => Self::COMMA,
            ';' => Self::SEMICOLON,
            '|' => Self::BAR,
            '(' | '[' | '{' => Self::OPEN,
            ')' | ']' | '}' => Self::CLOSE,
            _ => return None,
        })
    }

    #[inline]
    fn with(self, separator: Self) -> Self {
        let is_second = self.has(Self::DELIMITERS) && separator.has(Self::DELIMITERS);
        Self(self.0 | separator.0 | if is_second { Self::EMPTY_CELL.0 } else { 0 })
    }

    #[inline]
    fn has(self, any_of: Self) -> bool {
        self.0 & any_of.0 != 0
    }

    /// The kind of separator that this gap is. Blanks around a delimiter do not count, except that
    /// a bare comma differs from a padded one, as it must in `1,234, 5`.
    #[inline]
    fn kind(self) -> Self {
        if self.has(Self::COMMA) && self != Self::COMMA {
            return Self::COMMA.with(Self::SPACE);
        }
        let kinds = [
            Self::COMMA,
            Self::SEMICOLON,
            Self::BAR,
            Self::TAB,
            Self::SPACE,
        ];
        kinds
            .into_iter()
            .find(|kind| self.has(*kind))
            .unwrap_or(self)
    }
}

/// Checks the `gap` between the `last` number and the one at `next`, and returns its kind.
#[inline]
fn check_gap(text: &str, last: (usize, usize), gap: Gap, next: usize) -> Parsed<Gap> {
    let (last_start, last_end) = last;
    if gap.has(Gap::EMPTY_CELL) {
        return Err(Fault::syntax(
            last_end,
            "a number is missing: the next cell is empty",
        ));
    }
    // `1,234` is two numbers on a line that uses only commas, but nobody writes two as `1,000`.
    let is_digit_group = || {
        let between = &text[last_end..next];
        let digits = text[next..].chars().map(fold);
        between.chars().count() == 1
            && digits.take_while(char::is_ascii_digit).count() == 3
            && could_lead_groups(&fold_full_width(&text[last_start..last_end]))
    };
    let may_group = gap == Gap::COMMA || gap == Gap::NO_BREAK_SPACE;
    if gap == Gap::default() || (may_group && character_at(text, next).0 == '0' && is_digit_group())
    {
        return Err(mixed_separators(last_end));
    }
    Ok(gap.kind())
}

/// Where the line ends, given that a comment or the end of the line stands at `at`.
#[inline]
fn end_of_comment(text: &str, at: usize, follows_delimiter: bool) -> Parsed {
    let bytes = text.as_bytes();
    if bytes.get(at).is_none_or(|byte| is_line_end(*byte)) {
        return Ok(at);
    }
    let end = line_end(bytes, at);
    if bytes.get(at + 1) != Some(&b' ')
        && let Some(name) = spreadsheet_error(&text[at..end], follows_delimiter)
    {
        return Err(not_a_comment(at, name));
    }
    Ok(end)
}

/// Where a comment starts in the last cell of a row, after the cell's own text.
fn trailing_comment(cell: &str) -> Option<usize> {
    let after_quotes = cell
        .rfind('"')
        .filter(|_| cell.trim_start().starts_with('"'));
    let text_start = after_quotes.unwrap_or(cell.len() - cell.trim_start_matches([' ', '#']).len());
    let (length, _) = find(&cell[text_start..], is_comment_mark)?;
    Some(text_start + length)
}

fn is_total(cell: &str) -> bool {
    let label = bare(cell).trim_end_matches(':');
    TOTALS.iter().any(|word| word.eq_ignore_ascii_case(label))
}

/// The ASCII form of the character at `at`, and its length. The end of the text ends a line.
#[inline(always)]
fn character_at(text: &str, at: usize) -> (char, usize) {
    match text.as_bytes().get(at) {
        Some(&byte) if byte.is_ascii() => (byte.into(), 1),
        _ => {
            let character = text[at..].chars().next().unwrap_or('\n');
            (fold(character), character.len_utf8())
        }
    }
}

/// The rest of the line from `start`.
fn line_at(text: &str, start: usize) -> &str {
    &text[start..line_end(text.as_bytes(), start)]
}

/// Where the text from `start` to `end` starts and ends without its padding.
fn trim(text: &str, start: usize, end: usize, is_padding: impl Fn(char) -> bool) -> (usize, usize) {
    let rest = text[start..end].trim_start_matches(&is_padding);
    let start = end - rest.len();
    (start, start + rest.trim_end_matches(&is_padding).len())
}

fn mixed_separators(at: usize) -> Box<Fault> {
    let cause = "this separator is ambiguous: it may part two numbers, or be a thousands or \
                 decimal mark inside one; write plain digits, with one kind of separator";
    Fault::syntax(at, cause)
}

fn partial_bracket(at: usize, width: Option<usize>) -> Box<Fault> {
    let cause = "this bracket sets some of the numbers apart, so the others may be labels";
    let advice = match width {
        Some(3) => "if the first column numbers the rows, add --columns 2,3",
        _ => "brackets must enclose a whole position",
    };
    Fault::syntax(at, format!("{cause}; {advice}"))
}

fn lone_bracket(at: usize) -> Box<Fault> {
    let cause = "a number alone in brackets is ambiguous: it may be a label, or a negative number \
                 as spreadsheets write one";
    Fault::syntax(at, cause)
}

fn not_a_comment(at: usize, name: &str) -> Box<Fault> {
    let cause = "is a spreadsheet error, not a number; a comment needs a space after its #";
    Fault::syntax(at, format!("{} {cause}", quote(name)))
}

fn overlong_row(start: usize) -> Box<Fault> {
    let cause = format!(
        "a quotation is not closed on this line, and the row does not end within {} MiB",
        MAX_ROW_OF_SEVERAL_LINES >> 20
    );
    Fault::syntax(start, cause)
}

fn bad_quote(at: usize, why: BadQuote) -> Box<Fault> {
    let mut fault = Fault::syntax(at, "this quotation is not closed at the end of a cell");
    fault.is_unfinished = why == BadQuote::Unclosed;
    fault
}
