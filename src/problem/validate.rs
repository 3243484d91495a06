//! Reads an input as a solution would: digits and white space, line by line.
//!
//! A *flaw* is a fault after which the input can still be followed, such as a number past its limit
//! or a line of the wrong shape. Every other fault is an error, and ends the reading.

use super::Problem;
use super::cursor::{Cursor, Event, Sink};
use super::formula::Interval;
use super::limits::Limits;
use crate::error::{Error, Message, Place, bilingual};
use crate::number::{IBig, Natural};
use crate::quote::{excerpt, quote};

const BLANKS: [char; 2] = [' ', '\t'];

/// Which flaws are looked for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Strictness {
    /// The input is only followed.
    Lax,
    /// It must have the layout's lines, and keep to the limits.
    Usual,
    /// It must also have exact spaces and line ends, and no leading zero.
    Exact,
}

enum Flaw {
    Shape(Error),
    Value(Error),
}

struct Validator<'a> {
    limits: &'a Limits,
    strictness: Strictness,
    cursor: Cursor,
    /// The last value of each name, moved into its limits.
    known: Vec<Interval>,
    /// Whether each case is told the board that it stands on.
    has_board: bool,
    /// Just after the last number.
    end: Place,
    /// One slip in the shape of the lines tends to repeat, so only the first is told.
    is_misshapen: bool,
    /// The flaws of numbers that may yet turn out to be the closing line, to which no limit applies.
    held: Vec<Flaw>,
    on_flaw: &'a mut dyn FnMut(Error),
}

/// Gives `sink` the events of an input, and `on_flaw` its flaws.
pub(super) fn follow(
    problem: &Problem,
    input: &str,
    strictness: Strictness,
    on_flaw: &mut dyn FnMut(Error),
    sink: &mut Sink<'_>,
) -> Result<(), Error> {
    let limits = &problem.limits;
    let mut validator = Validator {
        limits,
        strictness,
        cursor: problem.cursor(),
        known: limits.spans.clone(),
        has_board: limits.board(&limits.spans).is_some(),
        end: Place::START,
        is_misshapen: false,
        held: Vec::new(),
        on_flaw,
    };
    validator.lines(input, sink)
}

impl Validator<'_> {
    fn lines(&mut self, mut rest: &str, sink: &mut Sink<'_>) -> Result<(), Error> {
        let is_exact = self.strictness == Strictness::Exact;
        let mut line = 0;
        while !rest.is_empty() {
            line += 1;
            let (text, after) = rest.split_at(rest.find(['\r', '\n']).unwrap_or(rest.len()));
            let mut endings = ["\r\n", "\r", "\n"].into_iter();
            let ending = endings.find(|it| after.starts_with(it));
            rest = &after[ending.map_or(0, str::len)..];
            let is_whole_closing = self.cursor.is_closed_by(text);
            if text.trim_matches(BLANKS).is_empty() {
                if is_exact || !self.is_misshapen && !rest.trim_start().is_empty() {
                    self.misshapen(place(line, 0), bilingual!("a blank line", "有空行"));
                } else if !self.is_misshapen {
                    break;
                }
            } else if !self.cursor.closing_line(text, sink)? {
                // A problem may ask for leading zeros in its closing line, as in `00 00`.
                let may_have_zeros = !is_exact || is_whole_closing;
                self.numbers(text, line, may_have_zeros, sink)?;
            } else if !is_whole_closing {
                self.misshapen(
                    place(line, 0),
                    bilingual!("the closing line is parted", "结束标志没有写在同一行"),
                );
            }
            if is_exact && let Some((offset, cause)) = spacing_fault(text, ending) {
                self.misshapen(place(line, offset), cause);
            }
        }
        let is_closed = self.cursor.is_complete();
        self.cursor.finish(self.end, sink)?;
        let closing = self.limits.layout.closing_line();
        if let Some(closing) = closing.filter(|_| !is_closed) {
            let cause = bilingual!(
                "the closing '{closing}' is missing",
                "缺少结束标志 '{closing}'"
            );
            self.tell(Flaw::Value(Error::syntax_at(self.end, cause)));
        }
        Ok(())
    }

    fn numbers(
        &mut self,
        text: &str,
        line: u64,
        may_have_zeros: bool,
        sink: &mut Sink<'_>,
    ) -> Result<(), Error> {
        let mut offset = 0;
        let mut starts_line = true;
        for word in text.split(BLANKS) {
            let start = offset;
            offset += word.len() + 1;
            if let Some((within, other)) = word.char_indices().find(|(_, c)| !c.is_ascii_digit()) {
                return Err(stray(place(line, start + within), other));
            }
            if word.is_empty() {
                continue;
            }
            let at = place(line, start);
            let value = word.parse().map_err(|error: Error| error.at(at))?;
            if !may_have_zeros && word.len() > 1 && word.starts_with('0') {
                self.misshapen(at, bilingual!("a leading zero", "有前导零"));
            }
            let is_inspected = self.strictness != Strictness::Lax || self.has_board;
            if let Some(field) = self.cursor.next_field().filter(|_| is_inspected) {
                self.inspect(field, &value, at, starts_line);
            }
            starts_line = false;
            self.end = place(line, start + word.len());
            self.cursor.number(value, at, &mut |mut event, at| {
                if let (Event::Case(case), true) = (&mut event, self.has_board) {
                    case.board = self.limits.board(&self.known).map(Box::new);
                }
                sink(event, at)
            })?;
        }
        Ok(())
    }

    /// Looks for the flaws of the next number, which belongs to `field`.
    fn inspect(&mut self, field: usize, value: &Natural, at: Place, starts_line: bool) {
        let layout = &self.limits.layout;
        let next = &layout.fields[field];
        let name = &next.name;
        if next.starts_line && !starts_line {
            let flaw = Error::syntax_at(
                at,
                bilingual!("{name} must start a new line", "{name} 应另起一行"),
            );
            // The closing line may hold on one line what a pass holds on several.
            if field == layout.levels[next.level].fields.start {
                self.tell(Flaw::Shape(flaw));
            } else {
                self.held.push(Flaw::Shape(flaw));
            }
        } else if starts_line && !next.starts_line {
            self.misshapen(
                self.end,
                bilingual!(
                    "the line ends before {name}",
                    "这一行在 {name} 之前就结束了"
                ),
            );
        }
        let number = IBig::from(value.0.clone());
        let past_limit = self.limit_fault(field, &number);
        self.held
            .extend(past_limit.map(|error| Flaw::Value(error.at(at))));
        let Interval { low, high } = self.limits.spans[field].clone();
        self.known[field] = Interval::point(number.clamp(low, high));
        match self.cursor.closing_numbers_after(value) {
            Some(0) => self.held.clear(),
            Some(_) => {}
            None => {
                for flaw in std::mem::take(&mut self.held) {
                    self.tell(flaw);
                }
            }
        }
    }

    fn limit_fault(&self, field: usize, value: &IBig) -> Option<Error> {
        let bounds = &self.limits.bounds[field];
        let span = bounds.span(&self.known)?;
        let ((side, chinese_side), end, formula) = if *value < span.low {
            (("below", "小于下限"), span.low, Some(&bounds.least))
        } else if *value > span.high {
            (("above", "大于上限"), span.high, bounds.greatest.as_ref())
        } else {
            return None;
        };
        let fields = &self.limits.layout.fields;
        let linked = formula.filter(|it| it.has_variables());
        let link = linked.map(|it| format!("{} = ", it.text(&self.limits.layout.names())));
        let limit = link.unwrap_or_default() + &excerpt(&end.to_string());
        let name = &fields[field].name;
        Some(Error::domain(if bounds.confirmed {
            bilingual!(
                "{name} is {side} its limit of {limit}",
                "{name} {chinese_side} {limit}"
            )
        } else {
            bilingual!(
                "{name} is {side} its unconfirmed limit of {limit}",
                "{name} {chinese_side} {limit}（该范围未经确认）"
            )
        }))
    }

    fn misshapen(&mut self, place: Place, cause: Message) {
        self.tell(Flaw::Shape(Error::syntax_at(place, cause)));
    }

    fn tell(&mut self, flaw: Flaw) {
        match flaw {
            Flaw::Shape(_) if self.is_misshapen => {}
            Flaw::Shape(error) => {
                self.is_misshapen = true;
                (self.on_flaw)(error);
            }
            Flaw::Value(error) => (self.on_flaw)(error),
        }
    }
}

/// The first fault in the spaces or the ending of a line, with its offset.
fn spacing_fault(text: &str, ending: Option<&str>) -> Option<(usize, Message)> {
    let trimmed = text.trim_end_matches(BLANKS).len();
    if text.starts_with(' ') {
        Some((
            0,
            bilingual!("a space at the start of a line", "行首有空格"),
        ))
    } else if trimmed < text.len() {
        Some((
            trimmed,
            bilingual!("a space at the end of a line", "行末有空格"),
        ))
    } else if let Some(tab) = text.find('\t') {
        Some((tab, bilingual!("a tab", "有制表符")))
    } else if let Some(spaces) = text.find("  ") {
        Some((spaces, bilingual!("two spaces in a row", "有连续两个空格")))
    } else if ending.is_none() {
        Some((
            text.len(),
            bilingual!("the last line has no line end", "最后一行缺少换行符"),
        ))
    } else if ending != Some("\n") {
        Some((
            text.len(),
            bilingual!("a CR: a line ends with LF alone", "有 CR：换行符只能是 LF"),
        ))
    } else {
        None
    }
}

/// A line holds only ASCII before its first fault, so bytes are characters.
fn place(line: u64, offset: usize) -> Place {
    let column = offset as u64 + 1;
    Place { line, column }
}

fn stray(place: Place, character: char) -> Error {
    let (what, chinese) = match character {
        // It is invisible, so it needs a name.
        '\u{feff}' => ("a byte-order mark".into(), "BOM".into()),
        _ => (quote(&character.to_string()), quote(&character.to_string())),
    };
    let cause = bilingual!(
        "{what} would stop a solution: a test holds only digits and white space",
        "{chinese} 会让程序读入失败：测试数据只能包含数字和空白字符"
    );
    Error::syntax_at(place, cause)
}
