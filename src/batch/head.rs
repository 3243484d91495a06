//! Finds where the cases of an input begin.
//!
//! The *head* is everything above the first row of cases: titles, a header, comments and counts.
//! This module sorts its lines and keeps them, and [`format`](super::format) then judges them.

use super::Judge;
use super::cells::{
    Delimiter, Splitter, find, find_unquoted, is_comment_mark, is_fence, is_separator,
    spreadsheet_error, starts_as_number, word_start, words,
};

use super::format::Format;
use super::lines::Parser;
use super::names::{MAX_COLUMNS, name_of, named_columns};
use super::numbers::is_number;
use crate::error::{Error, Place};
use crate::number::Natural;
use crate::problem::{Columns, Cursor};
use crate::quote::quote;
use crate::text::not_text;

/// With more lines of text than this above the data, it must be the wrong file.
const MAX_LINES: usize = 50;

/// The lines above the first row.
pub struct Head<'a> {
    pub judge: &'a Judge,
    /// The titles and headers.
    pub texts: Vec<Line>,
    /// The last comment that is a header, as NumPy writes one, or else simply the last comment.
    pub comment: Option<Line>,
    /// The numbers that come before the first case, such as the count of cases.
    pub counts: Vec<(Natural, Place)>,
    /// How many of the texts stand above a count.
    pub texts_above_count: usize,
    /// Where a problem's layout stands after the counts. A plain table has no layout yet.
    pub cursor: Option<Cursor>,
}

/// A line, split into cells.
#[derive(Clone)]
pub struct Line {
    pub place: Place,
    pub delimiter: Delimiter,
    /// The [names](name_of) of its cells.
    pub cells: Vec<String>,
    has_open_quote: bool,
}

impl<'a> Head<'a> {
    pub fn new(judge: &'a Judge) -> Self {
        Self {
            judge,
            texts: Vec::new(),
            comment: None,
            counts: Vec::new(),
            texts_above_count: 0,
            cursor: judge.problem().map(|problem| problem.cursor()),
        }
    }

    /// Takes a line, unless it is the first row, which it returns.
    pub fn take(&mut self, bytes: &[u8], place: Place) -> Result<Option<Line>, Error> {
        // A row in the wrong encoding looks like a title, so the head must be sound text.
        let not_text_at = |offset: usize| not_text().at(place.after(&bytes[..offset]));
        let text = str::from_utf8(bytes).map_err(|error| not_text_at(error.valid_up_to()))?;
        if let Some(at) = text.find(char::REPLACEMENT_CHARACTER) {
            return Err(not_text_at(at));
        }
        if let Some(at) = text.find('\0') {
            let order = if at == 0 { "be" } else { "le" };
            let cause =
                format!("a NUL is not text; if the file is UTF-16, add --encoding utf-16{order}");
            return Err(Error::syntax_at(place, cause));
        }
        if text.is_empty() || is_fence(text) || self.is_underline(text, place) {
            return Ok(None);
        }
        let (content, comment) = split_comment(text);
        let line = self.split(content, place);
        let is_header = self.columns_named_by(&line).is_some();
        let is_data = !is_header && (looks_like_data(content, &line) || self.piles_in(&line) == 2);
        // The `#` may instead begin a cell, as in `#7,1,2`. The line parser will decide.
        if comment.is_some()
            && let whole = self.split(text, place)
            && whole.delimiter != Delimiter::Blanks
            && self.piles_in(&whole) > self.piles_in(&line)
        {
            return Ok(Some(whole));
        }
        if is_data {
            let holds_counts = self.take_counts(bytes, &line);
            return Ok((!holds_counts).then_some(line));
        }
        if line.filled() == 0 {
            self.keep_comment(comment, place);
        } else if line.has_open_quote {
            return Err(Error::syntax_at(
                place,
                "a quotation in a title or a header must end on its line",
            ));
        } else if self.texts.len() == MAX_LINES {
            return Err(self.texts[0].not_followed_by_data(&format!(" within {MAX_LINES} lines")));
        } else {
            self.texts.push(line);
        }
        Ok(None)
    }

    /// Takes a line of data if it holds only counts, and tells whether it did.
    fn take_counts(&mut self, bytes: &[u8], line: &Line) -> bool {
        let is_expected = match &self.cursor {
            Some(cursor) => !cursor.is_at_case() && self.counts.len() < MAX_LINES,
            None => self.counts.is_empty() && line.filled() == 1,
        };
        // `,2` is a row that has lost a number. Below a header, so is `2,`.
        let is_below_header = self.texts.last().is_some_and(|text| text.filled() > 1);
        let has_empty_cells = line.filled() < line.cells.len();
        if !is_expected
            || line.cells[0].is_empty()
            || (has_empty_cells && is_below_header && self.cursor.is_none())
        {
            return false;
        }
        let format = Format::stream();
        let mut parser = Parser::new(&format);
        parser.parse_lines(bytes);
        let mut cursor = self.cursor.clone();
        let mut counts = Vec::new();
        for (index, &end) in parser.numbers.ends.iter().enumerate() {
            let start = word_start(bytes, end as usize);
            let place = line.place.after(&bytes[..start]);
            let count = parser.numbers.value(index);
            if let Some(cursor) = &mut cursor
                && (cursor.is_at_case()
                    || cursor
                        .number(count.clone(), place, &mut |_, _| Ok(()))
                        .is_err())
            {
                return false;
            }
            counts.push((count, place));
        }
        if counts.is_empty() || (cursor.is_none() && counts.len() > 1) {
            return false;
        }
        self.cursor = cursor;
        self.counts.append(&mut counts);
        self.texts_above_count = self.texts.len();
        true
    }

    /// Whether line breaks are sure to mean nothing, whatever the first row is like.
    pub fn is_stream(&self) -> bool {
        self.cursor.is_some() && self.judge.choice.is_none() && self.header().is_none()
    }

    /// The columns that a line names, if it is a header.
    pub fn columns_named_by(&self, line: &Line) -> Option<Columns> {
        match &self.judge.choice {
            None => named_columns(line.names()),
            Some(choice) if choice.has_names() => choice.find(line.names()).ok(),
            Some(_) => None,
        }
    }

    /// The nearest line that may be the header, and its columns.
    fn header(&self) -> Option<(&Line, Columns)> {
        let mut lines = self.texts.iter().rev().chain(&self.comment);
        lines.find_map(|line| Some((line, self.columns_named_by(line)?)))
    }

    /// Splits a line, at the header's delimiter if it has that. A note may well hold another.
    fn split(&self, text: &str, place: Place) -> Line {
        let delimiter = match self.header().map(|(header, _)| header.delimiter) {
            Some(Delimiter::Mark(mark)) if text.contains(mark) => Delimiter::Mark(mark),
            _ => Delimiter::of(text),
        };
        Line::new(text, place, delimiter)
    }

    /// How many numbers a line has where the header, or the user's choice, puts the two piles.
    fn piles_in(&self, line: &Line) -> usize {
        let chosen = || self.judge.choice.as_ref()?.find(&line.cells).ok();
        let is_pile = |at: usize| line.cells.get(at).is_some_and(|cell| is_number(cell));
        let columns = self.header().map(|(_, columns)| columns).or_else(chosen);
        columns.map_or(0, |it| {
            usize::from(is_pile(it.a)) + usize::from(is_pile(it.b))
        })
    }

    fn keep_comment(&mut self, comment: Option<&str>, place: Place) {
        let Some(line) = comment.map(|text| Line::new(text, place, Delimiter::of(text))) else {
            return;
        };
        let is_header = |line: &Line| self.columns_named_by(line).is_some();
        if is_header(&line) || !self.comment.as_ref().is_some_and(is_header) {
            self.comment = Some(line);
        }
    }

    /// Whether a line is the rule below a Markdown header or a title.
    fn is_underline(&self, line: &str, place: Place) -> bool {
        if !line.chars().all(|it| "-=:+| ".contains(it)) || !line.contains(['-', '=']) {
            return false;
        }
        // A short one could be a row of missing values, unless it has a header to underline.
        let is_long = line.contains("---") || line.contains("===");
        let follows_bars = self.texts.last().is_some_and(|it| {
            it.delimiter == Delimiter::Mark('|') && it.place.line + 1 == place.line
        });
        is_long || follows_bars
    }
}

impl Line {
    fn new(text: &str, place: Place, delimiter: Delimiter) -> Self {
        let mut splitter = Splitter::new(delimiter);
        let mut line = Self {
            place,
            delimiter,
            cells: Vec::new(),
            has_open_quote: false,
        };
        let text = match delimiter {
            Delimiter::Blanks => text.trim_end(),
            Delimiter::Mark(_) => text,
        };
        let mut next = Some(splitter.first_cell(text, 0));
        while let Some(start) = next.filter(|_| line.cells.len() < MAX_COLUMNS) {
            let cell = splitter.cell(text, start).ok();
            line.has_open_quote = cell.is_none();
            next = cell.as_ref().and_then(|cell| cell.next);
            let span = cell.map_or(start..text.len(), |cell| cell.span);
            line.cells.push(name_of(&text[span]));
        }
        line
    }

    /// Its cells up to the last one that is not empty.
    pub fn names(&self) -> &[String] {
        let last = self.cells.iter().rposition(|cell| !cell.is_empty());
        &self.cells[..last.map_or(0, |at| at + 1)]
    }

    /// How many of its cells are not empty.
    pub fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    /// The columns that hold numbers, counted from 1.
    pub fn number_columns(&self) -> Vec<usize> {
        let columns = 1..=self.cells.len();
        columns
            .filter(|it| is_number(&self.cells[it - 1]))
            .collect()
    }

    /// Its first cell that is not a number, quoted for a message.
    pub fn first_word(&self) -> String {
        let word = self
            .cells
            .iter()
            .find(|it| !it.is_empty() && !is_number(it));
        quote(word.map_or("", String::as_str))
    }

    /// The error for a line of text that turns out to have no data below it, `how_near` as it should.
    pub fn not_followed_by_data(&self, how_near: &str) -> Error {
        let advice = match self.number_columns()[..] {
            [.., a, b] => format!("; if the piles are columns {a} and {b}, add --columns {a},{b}"),
            _ => String::new(),
        };
        let word = self.first_word();
        let cause =
            format!("{word} is not a number, and no row of numbers follows it{how_near}{advice}");
        Error::syntax_at(self.place, cause)
    }
}

/// Whether a line is meant as data, however damaged: it begins with numbers, or most of its words
/// are numbers. So is a line that is not text at all, which the line parser will then refuse.
fn looks_like_data(text: &str, line: &Line) -> bool {
    let leading_numbers = line.cells.iter().take_while(|cell| is_number(cell)).count();
    // A title may well begin with one number, such as a year.
    let enough = if line.delimiter == Delimiter::Blanks {
        2
    } else {
        1
    };
    let (mut numbers, mut others) = (0, 0);
    for word in words(text).take(MAX_COLUMNS) {
        if starts_as_number(word) {
            numbers += 1
        } else {
            others += 1
        }
    }
    let is_binary = |it: char| it.is_ascii_control() && !is_separator(it);
    leading_numbers >= enough || numbers > others || find(text, is_binary).is_some()
}

/// A line up to its comment, and the comment without its mark.
///
/// After a word of text, a `#` begins a comment only between spaces, so `Game #,a,b` has none.
fn split_comment(line: &str) -> (&str, Option<&str>) {
    let first_text = words(line).find(|word| !starts_as_number(word));
    let first_text = first_text.map_or(line.len(), |word| {
        word.as_ptr().addr() - line.as_ptr().addr()
    });
    let begins_comment = |at: usize, character: char| {
        let is_spaced =
            || line[..at].ends_with(' ') && line[at + character.len_utf8()..].starts_with(' ');
        is_comment_mark(character)
            && (at <= first_text || is_spaced())
            && spreadsheet_error(&line[at..], false).is_none()
    };
    match find_unquoted(line, begins_comment) {
        Some((at, mark)) => (&line[..at], Some(&line[at + mark.len_utf8()..])),
        None => (line, None),
    }
}
