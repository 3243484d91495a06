//! Settles how the cases of an input are read, from its [head](super::head) and its first row.
//!
//! No answer may rest on a guess, so these rules refuse whatever they cannot settle:
//!
//! 1. Text above the data is skipped, unless it could be a damaged row.
//! 2. Two columns are the piles.
//! 3. Three columns are `a b d` if the problem says so, or if no text or comment stands above them.
//! 4. Otherwise a header must name the piles. Labels and text are ignored. Any other column of
//!    numbers might be d, and is refused unless d is known.
//!
//! The user's choice of columns replaces all but the first rule. Each refusal suggests such a choice.

use super::cells::{Delimiter, is_value, starts_as_number};
use super::head::{Head, Line};
use super::names::{Choice, MAX_COLUMNS, is_label, is_max_diff};
use crate::error::{Cause, Error, Place};
use crate::problem::{Columns, Problem};
use crate::quote::quote;

/// How to read every line from the first row on.
pub struct Format {
    pub shape: Shape,
    /// For each number of a case, in the layout's order, its position among the numbers of a row.
    pub order: Vec<usize>,
}

pub enum Shape {
    /// The lines hold only numbers, and line breaks mean nothing.
    Stream,
    /// Each line holds this many numbers and nothing else. Any one kind of separator will do.
    Rows(usize),
    Table(Table),
}

/// Rows with some cells that are not part of the case.
pub struct Table {
    pub delimiter: Delimiter,
    pub roles: Vec<Role>,
}

/// What a column of a table holds.
#[derive(PartialEq, Eq)]
pub enum Role {
    /// A pile, or d.
    Number,
    Ignored,
    /// It is ignored as long as it holds text. A number might be d, and is refused with this message.
    Text(String),
}

/// The line that gives the columns: a header, or the first row itself.
struct Header<'a> {
    line: &'a Line,
    columns: Columns,
}

impl Format {
    pub fn stream() -> Self {
        Self {
            shape: Shape::Stream,
            order: Vec::new(),
        }
    }

    pub fn is_stream(&self) -> bool {
        matches!(self.shape, Shape::Stream)
    }
}

impl Head<'_> {
    /// The format of the input, and the problem whose layout its numbers follow.
    pub fn settle(&self, row: &Line) -> Result<(Format, Problem), Error> {
        let header = self.find_header(row)?;
        if let Some(problem) = self.judge.problem() {
            return Ok((
                self.format_of_problem(problem, header, row)?,
                problem.clone(),
            ));
        }
        let (format, has_d, place) = match header {
            // R and pandas print no name above the numbers of the rows.
            Some(header) if header.columns.width < row.filled() => {
                return Err(self.piles_not_named(row));
            }
            Some(header) => (
                self.format_of(&header, row),
                header.columns.d.is_some(),
                header.line.place,
            ),
            None => {
                let width = self.width_without_header(row)?;
                let shape = Shape::Rows(width);
                (
                    Format {
                        shape,
                        ..Format::stream()
                    },
                    width == 3,
                    row.place,
                )
            }
        };
        if has_d && !self.judge.allows_d_column() {
            let cause = "the input has a column for d, which contradicts --max-diff or --rules; \
                         to ignore that column, name the other two, as in --columns 1,2";
            return Err(unclear(place, cause));
        }
        Ok((format, self.problem_of_rows(has_d)?))
    }

    /// The problem of an input that has no rows. Any text in it must end with a header or a count.
    pub fn settle_without_rows(&self) -> Result<Problem, Error> {
        let header = self
            .texts
            .iter()
            .rposition(|it| self.columns_named_by(it).is_some());
        if let Some(text) = self
            .texts
            .get(header.map_or(self.texts_above_count, |at| at + 1))
        {
            return Err(text.not_followed_by_data(""));
        }
        match self.judge.problem() {
            Some(problem) => Ok(problem.clone()),
            None => self.problem_of_rows(false),
        }
    }

    /// The problem that a plain table, with the count that it may have, amounts to.
    fn problem_of_rows(&self, has_d: bool) -> Result<Problem, Error> {
        let repeat = if self.counts.is_empty() {
            "*"
        } else {
            "T; T *"
        };
        let case = if has_d { "a b d" } else { "a b" };
        Problem::from_layout(&format!("{repeat} ({case})"))?
            .with_variant(self.judge.variant().clone())
    }

    /// The header, if there is one. It also makes sure that no text hides a row.
    fn find_header<'a>(&'a self, row: &'a Line) -> Result<Option<Header<'a>>, Error> {
        let mut texts = self.texts.iter().enumerate().rev();
        if let Some((at, header)) =
            texts.find_map(|(at, line)| Some((at, self.as_header(line, row)?)))
        {
            // Titles stand above a header. What stands below one is a row, even if it is all words.
            let is_rival = |line: &Line| {
                line.cells != header.line.cells
                    && line.filled() == header.line.filled()
                    && self.as_header(line, row).is_some()
            };
            let follows_header = self.texts[..at].last().is_some_and(is_rival);
            let first_row = follows_header
                .then_some(header.line)
                .or(self.texts.get(at + 1));
            return match first_row {
                Some(line) => Err(may_be_row(line)),
                None => Ok(Some(header)),
            };
        }
        // A count would show if a row above it had been lost.
        let texts = &self.texts[self.texts_above_count..];
        if let Some(line) = texts.iter().find(|line| self.could_be_row(line, row)) {
            return Err(may_be_row(line));
        }
        let comment = self
            .comment
            .as_ref()
            .and_then(|line| self.as_header(line, row));
        // A comment that does not fit two columns is about something else.
        let comment = comment.filter(|it| row.filled() != 2 || fits(it.line, row));
        match (comment, &self.judge.choice) {
            (None, Some(choice)) => self.chosen(choice, row).map(Some),
            (comment, _) => Ok(comment),
        }
    }

    /// A line as the header of this row, if it names the piles and is no sentence.
    fn as_header<'a>(&self, line: &'a Line, row: &Line) -> Option<Header<'a>> {
        let mut columns = self.columns_named_by(line)?;
        let names = line.names();
        let is_known = |at: usize| is_wanted(columns, at) || is_label(&names[at]);
        let is_phrase = names.iter().any(|it| matches!(&**it, "and" | "or" | "vs"));
        let is_sentence = is_phrase || !(fits(line, row) || (0..names.len()).all(is_known));
        // The last columns may have no names.
        columns.width = row.names().len().clamp(names.len(), line.cells.len());
        (line.delimiter != Delimiter::Blanks || !is_sentence).then_some(Header { line, columns })
    }

    /// The columns of a choice that no header explains.
    fn chosen<'a>(&'a self, choice: &Choice, row: &'a Line) -> Result<Header<'a>, Error> {
        let mut numbered = row.cells.iter().skip(1).enumerate();
        if row.cells[0].is_empty() && numbered.all(|(at, cell)| *cell == at.to_string()) {
            let cause = "this may be a row, or the numbers that pandas gives to columns; \
                         if it is no row, delete it";
            return Err(Error::syntax_at(row.place, cause));
        }
        let line = self
            .texts
            .last()
            .filter(|_| choice.has_names())
            .unwrap_or(row);
        let columns = choice
            .find(&line.cells)
            .map_err(|cause| Error::syntax_at(line.place, cause))?;
        Ok(Header { line, columns })
    }

    /// Whether a line of text has as many cells as a row, and one of them is a value.
    fn could_be_row(&self, line: &Line, row: &Line) -> bool {
        let case_width = self.case_columns().map(|columns| columns.width);
        let is_as_wide = line.filled() == row.filled()
            || line.cells.len() == row.cells.len()
            || Some(line.filled()) == case_width;
        // Among rows with commas, `Round 2` is one cell.
        let is_one_cell = line.delimiter == Delimiter::Blanks
            && row.delimiter != Delimiter::Blanks
            && !starts_as_number(&line.cells[0]);
        is_as_wide && !is_one_cell && line.cells.iter().any(|cell| is_value(cell))
    }

    /// The number of columns, where no header names them.
    fn width_without_header(&self, row: &Line) -> Result<usize, Error> {
        let is_bare = self.texts.is_empty() && self.comment.is_none();
        // An empty cell below a name is a missing number, and not padding.
        let names_empty_cell = |line: &Line| {
            let mut cells = line.cells.iter().zip(&row.cells);
            line.filled() > 1 && cells.any(|(name, cell)| !name.is_empty() && cell.is_empty())
        };
        let mut above = self.texts.last().into_iter().chain(&self.comment);
        let has_gap = above.any(|line| line.delimiter == row.delimiter && names_empty_cell(line));
        match row.filled() {
            2 if has_gap && row.delimiter != Delimiter::Blanks => Err(self.piles_not_named(row)),
            ..=2 => Ok(2),
            // With fewer than two numbers, it is best to say which cell is no number.
            3 if is_bare && row.number_columns().len() != 2 => Ok(3),
            _ => Err(self.piles_not_named(row)),
        }
    }

    fn format_of_problem(
        &self,
        problem: &Problem,
        header: Option<Header<'_>>,
        row: &Line,
    ) -> Result<Format, Error> {
        let wanted = self.case_columns();
        let Some(mut header) = header else {
            return self.check_stream(row).map(|()| Format::stream());
        };
        let place = header.line.place;
        let Some(wanted) = wanted else {
            return match header.columns {
                Columns { width: 2, a: 0, .. } => Ok(Format::stream()),
                _ => Err(Error::syntax_at(
                    place,
                    "the cases of this format are not the rows of a table",
                )),
            };
        };
        // Where the piles stand as the layout has them, it also says what the other columns are.
        if let Some(d) = wanted.d
            && header.columns == (Columns { d: None, ..wanted })
            && self.judge.choice.is_none()
            && !is_label(&header.line.cells[d])
        {
            header.columns = wanted;
        }
        let is_one_group = problem.layout().levels.len() <= 2;
        let rows_are_cases = is_one_group && self.cursor.as_ref().is_some_and(|it| it.is_at_case());
        if header.columns == wanted {
            let runs_on = row.filled() > wanted.width && row.filled().is_multiple_of(wanted.width);
            let is_broken_up = row.cells.len() == 1;
            let shape = match rows_are_cases && !runs_on && !is_broken_up {
                true => Shape::Rows(wanted.width),
                false => Shape::Stream,
            };
            return Ok(Format {
                shape,
                ..Format::stream()
            });
        }
        let cause = match (wanted.d, header.columns.d) {
            (None, Some(_)) => {
                "the header names a column d, but a case of this format is 'a b'; \
                                to ignore that column, name the other two, as in --columns a,b"
            }
            (Some(_), None) => {
                "the header names no column d, but a case of this format is 'a b d'; \
                                name all three columns, as in --columns 1,2,3"
            }
            _ if rows_are_cases && wanted.width == 2 + usize::from(wanted.d.is_some()) => {
                let mut format = self.format_of(&header, row);
                let a_b_d = format.order.clone();
                for (column, position) in wanted_columns(wanted).zip(a_b_d) {
                    format.order[column] = position;
                }
                return Ok(format);
            }
            _ => "these columns are not the numbers that this format expects here",
        };
        Err(unclear(place, cause))
    }

    /// Refuses a first row that looks like one of a wider table than the problem has.
    fn check_stream(&self, row: &Line) -> Result<(), Error> {
        let is_at_case = self
            .cursor
            .as_ref()
            .is_some_and(|cursor| cursor.is_at_case());
        let Some(case) = self.case_columns().filter(|_| is_at_case) else {
            return Ok(());
        };
        let width = row.filled();
        let mut above = self.texts.iter().chain(&self.comment);
        let is_headed = |line: &Line| !width.is_multiple_of(case.width) || fits(line, row);
        match (case.width + 1..MAX_COLUMNS).contains(&width) && above.any(is_headed) {
            true => Err(self.piles_not_named(row)),
            false => Ok(()),
        }
    }

    /// The format of the rows below a header, with their numbers in the order `a b d`.
    fn format_of(&self, header: &Header<'_>, row: &Line) -> Format {
        let Header { line, columns } = *header;
        let position = |column| wanted_columns(columns).filter(|it| *it < column).count();
        let order: Vec<usize> = wanted_columns(columns).map(position).collect();
        if columns.width == order.len() {
            let shape = Shape::Rows(columns.width);
            return Format { shape, order };
        }
        let d_is_known =
            columns.d.is_some() || self.judge.choice.is_some() || !self.judge.allows_d_column();
        let role = |at: usize| match &line.cells[at] {
            _ if is_wanted(columns, at) => Role::Number,
            name if d_is_known || is_label(name) => Role::Ignored,
            name => {
                let piles = format!("--columns {},{}", columns.a + 1, columns.b + 1);
                Role::Text(format!(
                    "the column {} holds numbers, and might be d; add {piles},{} if it is, or {piles} if it is not",
                    quote(name),
                    at + 1
                ))
            }
        };
        let delimiter = row.delimiter;
        let roles = (0..columns.width).map(role).collect();
        let shape = Shape::Table(Table { delimiter, roles });
        Format { shape, order }
    }

    fn case_columns(&self) -> Option<Columns> {
        self.cursor.as_ref()?.columns()
    }

    fn piles_not_named(&self, row: &Line) -> Error {
        let above = self.texts.last().or(self.comment.as_ref());
        // The names above the numbers may still show which of them are d, or no part of the case.
        let names = above
            .filter(|line| fits(line, row))
            .map_or(&[][..], |line| &line.cells);
        let is = |kind: fn(&str) -> bool, column: usize| {
            names.get(column - 1).is_some_and(|it| kind(it))
        };
        let numbers = row
            .number_columns()
            .into_iter()
            .filter(|&it| !is(is_label, it));
        let (named_d, others): (Vec<_>, Vec<_>) = numbers.partition(|&it| is(is_max_diff, it));
        let advice = match others[..] {
            [.., a, b] if named_d.len() == 1 => {
                format!(
                    "the columns of the piles and of d, as in --columns {a},{b},{}",
                    named_d[0]
                )
            }
            [a, b, d] => format!(
                "--columns {a},{b},{d} if they are a, b and d, or two of them for the piles alone, \
                 as in --columns {b},{d}"
            ),
            [.., a, b] => format!("the columns of the piles, as in --columns {a},{b}"),
            _ => "the columns of the piles, as in --columns 1,2".into(),
        };
        let cause =
            format!("there are more than two columns, and no header names the piles; add {advice}");
        unclear(above.unwrap_or(row).place, cause)
    }
}

/// Whether a line has a cell above each cell of the row, and no name beyond them.
fn fits(line: &Line, row: &Line) -> bool {
    row.names().len() <= line.cells.len() && line.names().len() <= row.cells.len()
}

/// The columns of a, b and d, in that order.
fn wanted_columns(columns: Columns) -> impl Iterator<Item = usize> {
    [columns.a, columns.b].into_iter().chain(columns.d)
}

fn is_wanted(columns: Columns, column: usize) -> bool {
    wanted_columns(columns).any(|wanted| wanted == column)
}

fn may_be_row(line: &Line) -> Error {
    let word = line.first_word();
    let cause = "and its line may be a damaged row; if it is a title, put '# ' before it";
    Error::syntax_at(line.place, format!("{word} is not a number, {cause}"))
}

/// An error that a choice of columns would settle.
fn unclear(place: Place, cause: impl Into<String>) -> Error {
    Error::syntax_at(place, cause).because(Cause::Columns)
}
