//! Follows a layout through an input, one number at a time.
//!
//! A [`Cursor`] knows nothing of text. Whoever reads the text hands it each number with its place,
//! and the cursor gives a [`Sink`] each case as soon as it is whole. It also says what is wrong if
//! the input ends too soon or goes on too long.
//!
//! Most of a long input is one *run*: a stretch in which every number is simply the next of a case.
//! A faster reader may ask for the [`Run`], answer its cases itself, and tell the cursor how many
//! it took.

use std::sync::Arc;

use super::case::{Case, Reading};
use super::layout::{Layout, Repeat};
use crate::error::{Error, ErrorKind, Message, Place, bilingual};
use crate::number::Natural;
use crate::position::Position;

/// The pieces of a case are held until its last.
const MAX_PIECES: usize = 1_000_000;

/// What an input holds, in order.
#[derive(Debug, PartialEq, Eq)]
pub enum Event {
    Case(Case),
    /// The innermost repeat has ended.
    GroupEnd,
}

/// Takes each event with its place, and may refuse it.
pub type Sink<'a> = dyn FnMut(Event, Place) -> Result<(), Error> + 'a;

/// Where a, b and d stand among the numbers of a case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Columns {
    pub width: usize,
    pub a: usize,
    pub b: usize,
    pub d: Option<usize>,
}

/// A stretch of the input in which every number is simply the next of a case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    pub columns: Columns,
    /// d where no column gives it.
    pub max_diff: Natural,
    /// The cases still to come, an unfinished one included.
    pub left: Option<u64>,
    /// The row that is no case, and ends the run.
    pub terminator: Option<Vec<u64>>,
}

#[derive(Clone)]
pub struct Cursor {
    layout: Arc<Layout>,
    /// d where the input does not give it.
    max_diff: Natural,
    /// The pieces so far, where a case is a whole group.
    pieces: Option<Vec<Position>>,
    /// The field to read next. There is none once the layout is complete.
    next: Option<usize>,
    /// The last number of each field, and its place.
    values: Vec<Natural>,
    places: Vec<Place>,
    /// Of each level's repeat.
    tallies: Vec<Tally>,
    /// Whether the repeat with no count may end here.
    may_close: bool,
    /// How many words of a closing line have been read, where it is parted into lines.
    closing_words: usize,
    /// How many cases have been read.
    cases: u64,
}

/// How many passes a repeat should make, if that is known, and how many it has made.
#[derive(Clone, Copy, Default)]
struct Tally {
    declared: Option<u64>,
    done: u64,
}

/// Where a level stands.
#[derive(Clone, Copy)]
enum Stage {
    BetweenPasses,
    AfterNames,
    Ended,
}

impl Cursor {
    pub(super) fn new(layout: &Arc<Layout>, max_diff: &Natural) -> Self {
        let fields = layout.fields.len();
        let mut cursor = Self {
            layout: layout.clone(),
            max_diff: max_diff.clone(),
            pieces: layout.answer.is_of_pieces().then(Vec::new),
            next: None,
            values: vec![Natural::ZERO; fields],
            places: vec![Place::START; fields],
            tallies: vec![Tally::default(); layout.levels.len()],
            may_close: false,
            closing_words: 0,
            cases: 0,
        };
        cursor.tallies[0].declared = Some(1);
        // Nothing can happen, or fail, before the first number.
        let _ = cursor.advance(0, Stage::BetweenPasses, &mut |_, _| Ok(()));
        cursor
    }

    /// Takes the next number of the input.
    pub fn number(&mut self, value: Natural, at: Place, sink: &mut Sink<'_>) -> Result<(), Error> {
        self.refuse_broken_closing(at)?;
        let Some(field) = self.next else {
            return Err(Error::syntax_at(at, self.extra_number()));
        };
        if self.layout.fields[field].counts.is_some() && value.to_u64().is_none() {
            return Err(Error::too_large(bilingual!(
                "a count must be below 2^64",
                "数量必须小于 2^64"
            ))
            .at(at));
        }
        let depth = self.layout.fields[field].level;
        let closes = self.closing_numbers_after(&value) == Some(0);
        self.values[field] = value;
        self.places[field] = at;
        self.may_close = false;
        if closes {
            self.advance(depth, Stage::Ended, sink)
        } else if field + 1 == self.layout.levels[depth].fields.end {
            self.advance(depth, Stage::AfterNames, sink)
        } else {
            self.next = Some(field + 1);
            Ok(())
        }
    }

    /// How many of the closing numbers would be left if `value` came next. It is `None` if the
    /// pass would then be no closing line.
    pub(super) fn closing_numbers_after(&self, value: &Natural) -> Option<usize> {
        let field = self.next?;
        let level = &self.layout.levels[self.layout.fields[field].level];
        let begun = &self.values[level.fields.start..field];
        let rest = self.layout.closing_numbers.strip_prefix(begun)?;
        (level.is_open_ended() && rest.first() == Some(value)).then(|| rest.len() - 1)
    }

    /// Whether a line is the closing line as the problem spells it, where that may come next.
    pub(super) fn is_closed_by(&self, line: &str) -> bool {
        let is_same = |closing: &str| closing.split(' ').eq(line.split_whitespace());
        self.may_close && self.layout.closing_line().is_some_and(is_same)
    }

    /// Takes a line if it closes the repeat and is not read as numbers, and tells whether it did.
    ///
    /// A closing line that cannot be mistaken for data, such as `-1 -1`, may come in several lines.
    pub fn closing_line(&mut self, line: &str, sink: &mut Sink<'_>) -> Result<bool, Error> {
        if !self.may_close || !self.layout.closing_numbers.is_empty() {
            return Ok(false);
        }
        let Some((level, closing)) = self.layout.open_ended().zip(self.layout.closing_line())
        else {
            return Ok(false);
        };
        let mut wanted = closing.split(' ').skip(self.closing_words);
        let words = line.split_whitespace();
        if !words.clone().all(|word| wanted.next() == Some(word)) {
            return Ok(false);
        }
        if wanted.next().is_none() {
            self.closing_words = 0;
            return self.advance(level, Stage::Ended, sink).map(|()| true);
        }
        if self.closing_words == 0 && is_numbers(line) {
            return Ok(false);
        }
        self.closing_words += words.count();
        Ok(true)
    }

    fn refuse_broken_closing(&self, at: Place) -> Result<(), Error> {
        if self.closing_words == 0 {
            return Ok(());
        }
        let closing = self.layout.closing_line().unwrap_or_default();
        Err(Error::syntax_at(
            at,
            bilingual!(
                "the closing '{closing}' is cut short",
                "结束标志 '{closing}' 不完整"
            ),
        ))
    }

    /// `end` is just after the input's last number. The outermost repeat may lack its closing line.
    pub fn finish(&mut self, end: Place, sink: &mut Sink<'_>) -> Result<(), Error> {
        self.refuse_broken_closing(end)?;
        let Some(field) = self.next else {
            return Ok(());
        };
        let depth = self.layout.fields[field].level;
        let level = &self.layout.levels[depth];
        // Numbers that are too few for a pass can only be a closing line that was parted.
        let begun = self.values[level.fields.start..field].iter();
        let is_closing = |line: &str| begun.map(Natural::to_string).eq(line.split(' '));
        let is_closed = self.may_close || level.closing_line().is_some_and(is_closing);
        if is_closed && self.layout.open_ended() == Some(1) {
            return self.advance(1, Stage::Ended, sink);
        }
        let name = &self.layout.fields[field].name;
        let Tally { declared, done } = self.tallies[depth];
        Err(match level.count.zip(declared) {
            Some((count, declared)) if field == level.fields.start => {
                let (noun, chinese) = match &self.pieces {
                    _ if depth < self.layout.depth() => ("groups", "分组数"),
                    Some(_) => ("pieces", "棋子数"),
                    None => ("cases", "数据组数"),
                };
                let cause = bilingual!(
                    "the count of {noun} is {declared}, but the input ends after {done}",
                    "{chinese}是 {declared}，但输入中只有 {done} 个"
                );
                Error::syntax_at(self.places[count], cause)
            }
            _ if self.layout.fields[field].counts.is_some() => Error::syntax_at(
                end,
                bilingual!(
                    "the count is missing: the input ends before {name}",
                    "缺少数量：输入在 {name} 之前就结束了"
                ),
            ),
            _ => Error::syntax_at(
                end,
                bilingual!(
                    "a number is missing: the input ends before {name}",
                    "少了一个数：输入在 {name} 之前就结束了"
                ),
            ),
        })
    }

    fn extra_number(&self) -> Message {
        let Some(outermost) = self.layout.levels.get(1) else {
            return bilingual!(
                "an extra number: this format holds one case",
                "多了一个数：本题只有一组数据"
            );
        };
        let done = self.tallies[1].done;
        match (outermost.closing_line(), outermost.count) {
            (Some(line), _) => bilingual!(
                "an extra number: the input goes on after the closing '{line}'",
                "多了一个数：结束标志 '{line}' 之后还有内容"
            ),
            (_, Some(count)) => {
                let line = self.places[count].line;
                bilingual!(
                    "an extra number: the count on line {line} is {done}, and the input holds more",
                    "多了一个数：第 {line} 行给出的数量是 {done}，实际却更多"
                )
            }
            _ => bilingual!(
                "an extra number: this format repeats {done} times, and the input holds more",
                "多了一个数：本题的格式重复 {done} 次，实际却更多"
            ),
        }
    }

    /// The field that the next number belongs to.
    pub(super) fn next_field(&self) -> Option<usize> {
        self.next
    }

    /// Whether the layout allows nothing more.
    pub fn is_complete(&self) -> bool {
        self.next.is_none()
    }

    /// Moves on to the next number that the layout wants.
    fn advance(
        &mut self,
        mut depth: usize,
        mut stage: Stage,
        sink: &mut Sink<'_>,
    ) -> Result<(), Error> {
        loop {
            let level = &self.layout.levels[depth];
            let is_innermost = depth == self.layout.depth();
            let tally = self.tallies[depth];
            stage = match stage {
                Stage::BetweenPasses if tally.declared == Some(tally.done) => Stage::Ended,
                Stage::BetweenPasses => {
                    self.may_close |= level.is_open_ended();
                    if !level.fields.is_empty() {
                        self.next = Some(level.fields.start);
                        return Ok(());
                    }
                    Stage::AfterNames
                }
                Stage::AfterNames if is_innermost => {
                    self.take_position(sink)?;
                    self.tallies[depth].done += 1;
                    Stage::BetweenPasses
                }
                Stage::AfterNames => {
                    depth += 1;
                    self.begin_repeat(depth)?;
                    Stage::BetweenPasses
                }
                Stage::Ended if depth == 0 => {
                    self.next = None;
                    return Ok(());
                }
                Stage::Ended => {
                    self.may_close &= !level.is_open_ended();
                    if is_innermost {
                        self.end_group(sink)?;
                    }
                    depth -= 1;
                    self.tallies[depth].done += 1;
                    Stage::BetweenPasses
                }
            };
        }
    }

    fn begin_repeat(&mut self, depth: usize) -> Result<(), Error> {
        let level = &self.layout.levels[depth];
        let declared = match (&level.repeat, level.count) {
            (_, Some(count)) => self.values[count].to_u64(),
            (&Repeat::Times(times), _) => Some(times),
            _ => None,
        };
        self.tallies[depth] = Tally { declared, done: 0 };
        // The passes around it would read nothing, and might be without number.
        let idle = declared == Some(0) && self.layout.levels[depth - 1].fields.is_empty();
        match level.count.filter(|_| idle) {
            Some(count) => Err(Error::syntax_at(
                self.places[count],
                bilingual!("this count must be at least 1", "这个数量至少应为 1"),
            )),
            None => Ok(()),
        }
    }

    fn take_position(&mut self, sink: &mut Sink<'_>) -> Result<(), Error> {
        let pile = |field: usize| {
            let pile = self.values[field].checked_sub(&self.layout.origin.into());
            pile.ok_or_else(|| {
                Error::syntax_at(
                    self.places[field],
                    bilingual!("the board is counted from 1", "棋盘坐标从 1 开始"),
                )
            })
        };
        let position = match self.layout.roles.piles {
            Some([a, b]) => Position::new(pile(a)?, pile(b)?),
            None => (0, 0).into(),
        };
        match &mut self.pieces {
            Some(pieces) if pieces.len() == MAX_PIECES => {
                let cause = bilingual!(
                    "a case may have at most {MAX_PIECES} pieces",
                    "一组数据最多有 {MAX_PIECES} 枚棋子"
                );
                return Err(Error::too_large(cause).at(self.row_place()));
            }
            Some(pieces) => pieces.push(position),
            None => self.emit_case(Case::new(position, self.d().clone()), sink)?,
        }
        Ok(())
    }

    fn end_group(&mut self, sink: &mut Sink<'_>) -> Result<(), Error> {
        if let Some(pieces) = self.pieces.as_mut().map(std::mem::take) {
            self.emit_case(Case::of_pieces(pieces, self.d().clone()), sink)?;
        }
        self.emit(Event::GroupEnd, sink)
    }

    fn d(&self) -> &Natural {
        self.layout
            .roles
            .d
            .map_or(&self.max_diff, |d| &self.values[d])
    }

    fn emit_case(&mut self, case: Case, sink: &mut Sink<'_>) -> Result<(), Error> {
        self.cases += 1;
        let parameters = self.layout.parameters.iter();
        let mut case =
            case.with_parameters(parameters.map(|&it| self.values[it].clone()).collect());
        if self.layout.has_template {
            case.reading = Some(Box::new(Reading {
                number: self.cases,
                values: self.values.clone(),
            }));
        }
        self.emit(Event::Case(case), sink)
    }

    fn emit(&self, event: Event, sink: &mut Sink<'_>) -> Result<(), Error> {
        let place = self.row_place();
        sink(event, place).map_err(|error| match error.kind() {
            ErrorKind::Write | ErrorKind::Cancelled => error,
            _ => error.at(place),
        })
    }

    fn row_place(&self) -> Place {
        self.places[self.layout.innermost().fields.start]
    }
}

/// What a faster reader needs.
impl Cursor {
    /// The columns of the innermost repeat, if it holds both piles.
    pub fn columns(&self) -> Option<Columns> {
        let fields = &self.layout.innermost().fields;
        let column = |field: usize| field.checked_sub(fields.start);
        let [a, b] = self.layout.roles.piles?;
        Some(Columns {
            width: fields.len(),
            a: column(a)?,
            b: column(b)?,
            d: self.layout.roles.d.and_then(column),
        })
    }

    /// Whether the next number is the first of the innermost repeat.
    pub fn is_at_case(&self) -> bool {
        self.next == Some(self.layout.innermost().fields.start)
    }

    /// The run that the cursor is in, if it is in one.
    pub fn run(&self) -> Option<Run> {
        let level = self.layout.innermost();
        let is_plain = self.pieces.is_none() && self.layout.origin == 0 && self.closing_words == 0;
        let needs_more = self.layout.has_template || !self.layout.parameters.is_empty();
        let columns = self.columns()?;
        if needs_more || !is_plain || !level.fields.contains(&self.next?) {
            return None;
        }
        // A closing line of digits is told from a case only as a whole row of this level.
        let terminator = match self.layout.closing_line().filter(|line| is_numbers(line)) {
            Some(_)
                if level.is_open_ended() && self.layout.closing_numbers.len() == columns.width =>
            {
                let numbers = self.layout.closing_numbers.iter().map(Natural::to_u64);
                Some(numbers.collect::<Option<_>>()?)
            }
            Some(_) if level.is_open_ended() || self.layout.closing_numbers.is_empty() => {
                return None;
            }
            _ => None,
        };
        let tally = self.tallies[self.layout.depth()];
        Some(Run {
            columns,
            max_diff: match columns.d {
                Some(_) => Natural::ZERO,
                None => self.d().clone(),
            },
            left: tally.declared.map(|declared| declared - tally.done),
            terminator,
        })
    }

    /// Takes note of whole cases of a run that were answered elsewhere.
    pub fn skip(&mut self, cases: u64, sink: &mut Sink<'_>) -> Result<(), Error> {
        let depth = self.layout.depth();
        self.tallies[depth].done += cases;
        self.cases += cases;
        self.may_close &= cases == 0;
        self.advance(depth, Stage::BetweenPasses, sink)
    }
}

fn is_numbers(line: &str) -> bool {
    line.chars()
        .all(|c| c.is_ascii_digit() || c.is_whitespace())
}
