//! Reads a whole input, and hands its answers to the caller in order.
//!
//! The head is read first, on one thread, and settles the format. After that any thread can parse
//! any chunk. If the first chunk ended in a run of cases, the thread also *speculates*: it answers
//! its chunk as if that continued the run. The [`Reader`] then takes the chunks in order. It follows
//! the problem's layout, uses those answers only where the speculation was right, and gives each
//! error its place. So the number of threads cannot change the result.

use std::io::{self, Read};
use std::ops::Range;

use super::Judge;
use super::answers::{Answerer, Form, whole_cases};
use super::cells::word_start;
use super::chunks::{Chunk, Chunks};
use super::format::Format;
use super::head::Head;
use super::lines::Parser;
use super::numbers::Numbers;
use super::parallel::{Flow, map_in_order};
use crate::error::{Error, ErrorKind, Limit, Place};
use crate::game::Outcome;
use crate::problem::{Cursor, Problem, Run};
use crate::text::{is_line_end, line_end, line_start, next_line};
use crate::work::WorkOptions;

/// Where the answers go.
pub enum Receiver<'a> {
    Text(&'a mut (dyn FnMut(&[u8]) -> io::Result<()> + Send)),
    Outcomes(&'a mut (dyn FnMut(&[Outcome]) -> io::Result<()> + Send)),
}

/// What one thread works on.
struct Slot<'a> {
    chunk: Chunk,
    parser: Parser<'a>,
    speculation: Speculation<'a>,
}

/// The answers to the first cases of a chunk, if these belong to a certain run.
struct Speculation<'a> {
    answerer: Answerer<'a>,
    run: Option<&'a Run>,
    /// How many numbers those cases have.
    length: usize,
}

/// The part of the work that must be done in order.
struct Reader<'a, 'r> {
    cursor: Cursor,
    answerer: Answerer<'a>,
    receiver: Receiver<'r>,
    /// The place of the byte at `offset` in the current text. Both only move forwards.
    place: Place,
    offset: usize,
    /// The place just after the last number that the cursor was given.
    after_number: Place,
    /// The start of a row whose quoted cell runs on into the next chunk.
    unfinished_row: Vec<u8>,
}

/// Answers every case of an input that is already UTF-8.
pub fn read(
    judge: &Judge,
    input: &mut (dyn Read + Send),
    receiver: Receiver<'_>,
    options: &WorkOptions,
) -> Result<(), Error> {
    let mut chunks = Chunks::new(input);
    let mut chunk = Chunk::default();
    let mut head = Head::new(judge);
    let mut place = Place::START;
    let (format, problem, first_row) =
        read_head(&mut head, &mut chunks, &mut chunk, &mut place, options)
            .map_err(|error| placed(error, place))?;
    chunks.may_cut_lines = format.is_stream();

    let form = match receiver {
        Receiver::Text(_) => judge.form_of_text(&problem),
        Receiver::Outcomes(_) => Form::Outcomes,
    };
    let mut reader = Reader {
        cursor: problem.cursor(),
        answerer: Answerer::new(&problem, &form, options),
        receiver,
        place,
        offset: 0,
        after_number: Place::START,
        unfinished_row: Vec::new(),
    };
    reader.answerer.decimal_test.may_spawn = options.threads > 1;
    for (count, place) in head.counts {
        reader
            .cursor
            .number(count, place, &mut |event, _| reader.answerer.event(&event))?;
    }
    let mut parser = Parser::new(&format);
    parser.parse(&chunk.bytes()[first_row..], judge.may_scan);
    reader.answerer.bytes_read = chunk.bytes_read;
    reader.take_text(&chunk.bytes()[first_row..], &mut parser, None)?;
    drop((chunk, parser));

    let is_done = |reader: &Reader<'_, '_>| judge.is_interactive && reader.cursor.is_complete();
    if is_done(&reader) {
        return Ok(());
    }
    let run = reader
        .cursor
        .run()
        .filter(|_| reader.answerer.needs_no_shared_work());
    let run = run.map(|run| Run { left: None, ..run });
    let new_slot = || {
        Slot::new(
            &format,
            run.as_ref(),
            Answerer::new(&problem, &form, options),
        )
    };
    let fill = |slot: &mut Slot<'_>| chunks.next(&mut slot.chunk);
    let map = |slot: &mut Slot<'_>| slot.parse_and_speculate(judge.may_scan);
    let take = |slot: &mut Slot<'_>| match reader.take_chunk(slot) {
        Ok(()) if !is_done(&reader) => Flow::Continue(()),
        end => Flow::Break(end),
    };
    let read = map_in_order(options.threads, new_slot, fill, map, take);
    read.map_err(|error| placed(error, reader.place))?;
    reader.finish(&format)
}

/// Reads up to the first row, which is left in `chunk`, with its `place`. Returns the format, the
/// problem whose layout the numbers follow, and the offset of that row.
fn read_head(
    head: &mut Head<'_>,
    chunks: &mut Chunks<impl Read>,
    chunk: &mut Chunk,
    place: &mut Place,
    options: &WorkOptions,
) -> Result<(Format, Problem, usize), Error> {
    loop {
        chunks.may_cut_lines = head.is_stream();
        let is_complete = head.cursor.as_ref().is_some_and(Cursor::is_complete);
        if (is_complete && head.judge.is_interactive) || !chunks.next(chunk)? {
            *chunk = Chunk::default();
            return Ok((Format::stream(), head.settle_without_rows()?, 0));
        }
        options.report(chunk.bytes_read, 0)?;
        let text = chunk.bytes();
        let mut start = 0;
        while start < text.len() {
            let end = line_end(text, start);
            let line = &text[start..end];
            if let Some(row) = head.take(line, *place)? {
                let (format, problem) = head.settle(&row)?;
                return Ok((format, problem, start));
            }
            let next = next_line(text, end);
            *place = place.after(&text[start..next]);
            start = next;
        }
    }
}

/// Gives a place to the error for a line that is too long, which starts at `place`.
fn placed(error: Error, place: Place) -> Error {
    match error.limit() {
        Some(Limit::Length) if error.place().is_none() => error.at(place),
        _ => error,
    }
}

impl<'a> Slot<'a> {
    fn new(format: &'a Format, run: Option<&'a Run>, answerer: Answerer<'a>) -> Self {
        Self {
            chunk: Chunk::default(),
            parser: Parser::new(format),
            speculation: Speculation {
                answerer,
                run,
                length: 0,
            },
        }
    }

    fn parse_and_speculate(&mut self, may_scan: bool) {
        self.parser.parse(self.chunk.bytes(), may_scan);
        let Speculation {
            answerer,
            run,
            length,
        } = &mut self.speculation;
        answerer.clear();
        answerer.bytes_read = self.chunk.bytes_read;
        if let Some(run) = run {
            let numbers = &self.parser.numbers;
            // The reader meets any error again, at its turn.
            *length = answerer
                .run(run, numbers, whole_cases(run, numbers, 0))
                .unwrap_or(0);
        }
    }
}

impl Reader<'_, '_> {
    fn take_chunk(&mut self, slot: &mut Slot<'_>) -> Result<(), Error> {
        self.answerer.bytes_read = slot.chunk.bytes_read;
        if self.unfinished_row.is_empty() {
            return self.take_text(
                slot.chunk.bytes(),
                &mut slot.parser,
                Some(&slot.speculation),
            );
        }
        // The chunk was parsed as if it began a row, which it does not.
        let mut text = std::mem::take(&mut self.unfinished_row);
        text.extend_from_slice(slot.chunk.bytes());
        slot.parser.parse(&text, false);
        self.take_text(&text, &mut slot.parser, None)
    }

    /// Answers the cases that `parser` found in `text`, and then deals with its fault.
    fn take_text(
        &mut self,
        mut text: &[u8],
        parser: &mut Parser<'_>,
        mut speculation: Option<&Speculation<'_>>,
    ) -> Result<(), Error> {
        let first_line = self.place.line;
        let line_ends = parser.line_ends;
        loop {
            self.offset = 0;
            let taken = self.take_numbers(text, &parser.numbers, speculation.take());
            self.hand_over().and(taken)?;
            let Some(fault) = parser.fault.take() else {
                break;
            };
            self.move_to(text, fault.line_start);
            if fault.is_unfinished {
                self.unfinished_row = text[fault.line_start..].to_vec();
                return Ok(());
            }
            // A line such as `END` is no fault where the layout expects it.
            let end = line_end(text, fault.line_start);
            if !self.take_closing_line(&text[fault.line_start..end])? {
                return Err(fault.error.at(self.move_to(text, fault.at)));
            }
            self.move_to(text, next_line(text, end));
            text = &text[self.offset..];
            parser.parse_lines(text);
        }
        if line_ends == 0 {
            self.move_to(text, text.len());
        } else {
            self.place = Place {
                line: first_line + line_ends,
                column: 1,
            };
        }
        self.answerer.report_progress()
    }

    fn take_numbers(
        &mut self,
        text: &[u8],
        numbers: &Numbers,
        speculation: Option<&Speculation<'_>>,
    ) -> Result<(), Error> {
        let mut next = 0;
        while next < numbers.len() {
            let run = self.cursor.run().filter(|_| self.cursor.is_at_case());
            let mut cases = run
                .as_ref()
                .map_or(next..next, |run| whole_cases(run, numbers, next));
            if let Some(run) = run.as_ref().filter(|_| cases.end < numbers.len()) {
                // The next number may be a fault, and then nothing on its line must be answered.
                let on_earlier_lines = on_same_line(text, numbers, cases.end)
                    .start
                    .saturating_sub(next);
                cases.end = next + on_earlier_lines - on_earlier_lines % run.columns.width;
            }
            next = match run {
                Some(run) if !cases.is_empty() => {
                    self.take_run(text, numbers, &run, cases, speculation)?
                }
                _ => self.take_line(text, numbers, next)?,
            };
            if self.answerer.is_full() {
                self.hand_over()?;
            }
        }
        Ok(())
    }

    /// Answers whole cases without showing them to the cursor. Returns the next index.
    fn take_run(
        &mut self,
        text: &[u8],
        numbers: &Numbers,
        run: &Run,
        cases: Range<usize>,
        speculation: Option<&Speculation<'_>>,
    ) -> Result<usize, Error> {
        let is_right = |speculation: &&Speculation<'_>| {
            let is_same_game = speculation
                .run
                .is_some_and(|supposed| supposed.max_diff == run.max_diff);
            is_same_game && cases.start == 0 && (1..=cases.end).contains(&speculation.length)
        };
        let end = if let Some(speculation) = speculation.filter(is_right) {
            self.receiver.receive(&speculation.answerer)?;
            speculation.length
        } else {
            match self.answerer.run(run, numbers, cases.clone()) {
                Ok(end) => end,
                Err((_, error)) if error.kind() == ErrorKind::Cancelled => return Err(error),
                Err((index, error)) => {
                    let start = word_start(text, numbers.ends[index] as usize);
                    return Err(error.at(self.move_to(text, start)));
                }
            }
        };
        let count = (end - cases.start) / run.columns.width;
        self.cursor
            .skip(count as u64, &mut |event, _| self.answerer.event(&event))?;
        Ok(end)
    }

    /// Gives the cursor the numbers from `first` to the end of their line. Returns the next index.
    fn take_line(&mut self, text: &[u8], numbers: &Numbers, first: usize) -> Result<usize, Error> {
        let indexes = on_same_line(text, numbers, first);
        let first_end = numbers.ends[first] as usize;
        if text.last().is_some_and(|byte| is_line_end(*byte))
            && indexes.start == first
            && self
                .take_closing_line(&text[line_start(text, first_end)..line_end(text, first_end)])?
        {
            return Ok(indexes.end);
        }
        let mut held = (self.answerer.text.len(), self.answerer.outcomes.len());
        for index in first..indexes.end {
            let end = numbers.ends[index] as usize;
            let place = self.move_to(text, word_start(text, end));
            self.after_number = self.move_to(text, end);
            let mut answer = |event, _| self.answerer.event(&event);
            if let Err(error) = self.cursor.number(numbers.value(index), place, &mut answer) {
                self.answerer.text.truncate(held.0);
                self.answerer.outcomes.truncate(held.1);
                return Err(error);
            }
            if self.answerer.is_full() {
                self.hand_over()?;
                held = (0, 0);
            }
        }
        Ok(indexes.end)
    }

    /// Ends a repeat if this is the line that closes it, and tells whether it was.
    fn take_closing_line(&mut self, line: &[u8]) -> Result<bool, Error> {
        let line = String::from_utf8_lossy(line);
        self.cursor
            .closing_line(&line, &mut |event, _| self.answerer.event(&event))
    }

    fn finish(mut self, format: &Format) -> Result<(), Error> {
        let mut parser = Parser::new(format);
        parser.parse_lines(&self.unfinished_row);
        if let Some(fault) = parser.fault {
            return Err(fault
                .error
                .at(self.place.after(&self.unfinished_row[..fault.at])));
        }
        let mut answer = |event, _| self.answerer.event(&event);
        let finished = self.cursor.finish(self.after_number, &mut answer);
        self.hand_over().and(finished)
    }

    /// Moves forwards to an offset in the current text, and returns its place.
    fn move_to(&mut self, text: &[u8], offset: usize) -> Place {
        self.place = self.place.after(&text[self.offset..offset]);
        self.offset = offset;
        self.place
    }

    fn hand_over(&mut self) -> Result<(), Error> {
        let received = self.receiver.receive(&self.answerer);
        self.answerer.clear();
        received
    }
}

/// The indexes of the numbers that share a line with the one at `index`. In part of a very long
/// line, each number stands alone.
fn on_same_line(text: &[u8], numbers: &Numbers, index: usize) -> Range<usize> {
    if !text.last().is_some_and(|byte| is_line_end(*byte)) {
        return index..index + 1;
    }
    let at = numbers.ends[index] as usize;
    let line = line_start(text, at) as u32..=line_end(text, at) as u32;
    let (before, after) = numbers.ends.split_at(index);
    let is_on_line = |end: &&u32| line.contains(end);
    index - before.iter().rev().take_while(is_on_line).count()
        ..index + after.iter().take_while(is_on_line).count()
}

impl Receiver<'_> {
    fn receive(&mut self, answers: &Answerer<'_>) -> Result<(), Error> {
        let received = match self {
            Self::Text(receive) if !answers.text.is_empty() => receive(&answers.text),
            Self::Outcomes(receive) if !answers.outcomes.is_empty() => receive(&answers.outcomes),
            _ => Ok(()),
        };
        received.map_err(|error| Error::writing(&error))
    }
}
