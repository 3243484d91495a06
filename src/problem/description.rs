//! Reads a problem from TOML, with a place for every mistake.
//!
//! Serde reads the file into a [`Description`], in which every value keeps its span. Each value is
//! then converted, and an error in it is moved from its place in the value to its place in the file.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Range;
use std::time::Duration;

use serde::Deserialize;
use serde::de::value::{MapAccessDeserializer, SeqAccessDeserializer};
use serde::de::{self, MapAccess, SeqAccess};
use toml::Spanned;
use toml::de::{DeTable, DeValue, Deserializer};

use super::case::Case;
use super::formula::Formula;
use super::kind::Answer;
use super::layout::Layout;
use super::limits::{Bounds, natural};
use super::template::{Purpose, Quantity, Template};
use super::{Problem, Subtask, file_name, word};
use crate::error::{Error, Limit, Place};
use crate::game::Game;
use crate::number::Natural;
use crate::rules::Variant;

const MAX_BYTES: usize = 64 << 10;
const MAX_SUBTASKS: usize = 100;
/// The most that `time_limit` may be in milliseconds, and `memory_limit` in MB. A judge's own
/// limits are far lower, so more is a slip in the unit.
const MAX_MILLISECONDS: u64 = 600_000;
const MAX_MEGABYTES: u64 = 65_536;
const MAX_SCORE: u64 = 1_000_000;

/// A string, or a number as it is written.
type Text = Spanned<String>;
type Table = BTreeMap<Text, Spanned<Entry>>;

/// The keys of a problem file. The manual says what each means.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Description {
    /// It is checked before the others are read, since a later version may have more keys.
    #[serde(rename = "version")]
    _version: de::IgnoredAny,
    title: Option<Text>,
    time_limit: Option<Text>,
    memory_limit: Option<Text>,
    input: Option<Text>,
    end: Option<Text>,
    answer: Option<Text>,
    output: Option<Spanned<Entry>>,
    win: Option<Text>,
    lose: Option<Text>,
    max_diff: Option<Text>,
    rules: Option<Text>,
    misere: Option<Spanned<bool>>,
    origin: Option<Text>,
    blank_line: bool,
    max_cases: Option<Text>,
    input_file: Option<Text>,
    output_file: Option<Text>,
    unconfirmed: Vec<Text>,
    limits: Table,
    subtasks: BTreeMap<Text, Table>,
}

/// A value whose type tells what it means. Serde's untagged enums would lose the spans.
enum Entry {
    Text(String),
    List(Vec<Text>),
    Table(BTreeMap<Text, Text>),
    Switch,
}

pub fn parse(text: &str) -> Result<Problem, Error> {
    if text.len() > MAX_BYTES {
        let cause = format!("a description may have at most {} KiB", MAX_BYTES >> 10);
        return Err(Error::limit_exceeded(Limit::Length, cause));
    }
    let source = Source(text);
    let keys = source.description()?;
    Builder { source, keys }.problem()
}

/// Turns the keys of a file into a problem.
struct Builder<'a> {
    source: Source<'a>,
    keys: Description,
}

impl Builder<'_> {
    fn problem(&self) -> Result<Problem, Error> {
        let Self { source, keys } = self;
        let Some(input) = &keys.input else {
            let cause = "the key 'input' is missing; it gives the layout, as in \
                         input = \"T; T * (a b)\", above any [table]";
            return Err(Error::syntax(cause).at(Place::START));
        };
        let mut problem = self.words(self.structure(input)?)?;
        problem.title = source.optional("title", &keys.title, word)?;
        problem.time_limit = source.optional("time_limit", &keys.time_limit, time_limit)?;
        problem.memory_limit = source.optional("memory_limit", &keys.memory_limit, memory_limit)?;
        problem.blank_line = keys.blank_line;
        problem.input_file = source.optional("input_file", &keys.input_file, file_name)?;
        problem.output_file = source.optional("output_file", &keys.output_file, file_name)?;
        self.limits(&mut problem)?;
        let mut problem = self.rules(problem)?;
        self.unconfirmed(&mut problem)?;
        self.subtasks(&mut problem)?;
        source.read("input", input, |_| problem.check_unused())?;
        Ok(problem)
    }

    /// The layout and the templates, which between them decide what a case is.
    fn structure(&self, input: &Text) -> Result<Problem, Error> {
        let Self { source, keys } = self;
        let mut layout = self.layout(input)?;
        let output = keys.output.as_ref().map(|it| self.output(it, &layout));
        let output = output.transpose()?;
        let rules = keys.rules.as_ref().filter(|it| it.get_ref().contains('{'));
        let parse_rules = |text: &str| Template::parse(text, &layout, Purpose::Rules);
        let rules = source.optional("rules", &rules.cloned(), parse_rules)?;
        let answers = output
            .iter()
            .flat_map(|(win, lose)| [Some(win), lose.as_ref()]);
        let templates: Vec<_> = answers.flatten().chain(&rules).collect();
        let is_read = |field| templates.iter().any(|it| it.reads(field));
        layout.has_template = output.is_some();
        let layout = source.read("input", input, |_| layout.with_parameters(is_read))?;
        let mut problem = Problem::with_defaults(layout)?;
        problem.templates = output.unwrap_or(problem.templates);
        problem.varying_rules = rules;
        if keys.rules.is_some() || problem.uses(&Quantity::Grundy) {
            problem.limits.lower_defaults()?;
        }
        Ok(problem)
    }

    /// The template for a win or for every case, and the one for a loss.
    fn output(
        &self,
        output: &Spanned<Entry>,
        layout: &Layout,
    ) -> Result<(Template, Option<Template>), Error> {
        let source = &self.source;
        let template = |key, text: &Text, purpose| {
            source.read(key, text, |text| Template::parse(text, layout, purpose))
        };
        let shapes = "output is one template, or output.win and output.lose";
        let cause = match output.get_ref() {
            Entry::Text(_) if layout.answer.is_of_pieces() => {
                "the answer to several pieces is a verdict, so give output.win and output.lose"
            }
            Entry::Text(text) => {
                let text = Spanned::new(output.span(), text.clone());
                return Ok((template("output", &text, Purpose::OtherAnswer)?, None));
            }
            Entry::Table(table) => match (table.get("win"), table.get("lose"), table.len()) {
                (Some(_), Some(_), 2) if layout.roles.piles.is_none() => {
                    "a win and a loss need a position, read as a and b"
                }
                (Some(win), Some(lose), 2) => {
                    let win = template("output.win", win, Purpose::Win)?;
                    let lose = template("output.lose", lose, Purpose::OtherAnswer)?;
                    let differs = lose != win;
                    return Ok((win, differs.then_some(lose)));
                }
                _ => shapes,
            },
            Entry::List(_) | Entry::Switch => shapes,
        };
        Err(source.at(output, Error::syntax(cause)))
    }

    fn layout(&self, input: &Text) -> Result<Layout, Error> {
        let Self { source, keys } = self;
        let answer =
            source.optional("answer", &keys.answer, |name| match Answer::named(name)? {
                answer if keys.output.is_none() || answer.is_of_pieces() => Ok(answer),
                Answer::Verdict => Ok(Answer::Template),
                _ => Err(Error::syntax(
                    "'output' gives all that is printed, so leave this key out",
                )),
            })?;
        let answer = answer.unwrap_or(match keys.output {
            Some(_) => Answer::Template,
            None => Answer::Verdict,
        });
        let end = source.optional("end", &keys.end, closing_line)?;
        let origin = source.optional("origin", &keys.origin, |text| match small(text)? {
            1 if answer == Answer::GrundyCell => Err(Error::syntax("g and k are not coordinates")),
            origin @ (0 | 1) => Ok(origin),
            _ => Err(Error::syntax("it must be 0 or 1")),
        })?;
        let layout = source.read("input", input, |text| {
            Layout::parse(text, answer, origin.unwrap_or(0), end.as_deref())
        })?;
        if let Some(end) = keys.end.as_ref().filter(|_| layout.open_ended().is_none()) {
            let cause = "only a repeat with no count, as in '* (a b)', has a closing line";
            return Err(source.at(end, Error::syntax(cause)));
        }
        Ok(layout)
    }

    fn words(&self, problem: Problem) -> Result<Problem, Error> {
        let Self { source, keys } = self;
        let Some(last) = keys.lose.as_ref().or(keys.win.as_ref()) else {
            return Ok(problem);
        };
        let win = source.optional("win", &keys.win, word)?;
        let lose = source.optional("lose", &keys.lose, word)?;
        let win = win.unwrap_or(problem.win.clone());
        let lose = lose.unwrap_or(problem.lose.clone());
        let worded = problem.with_words(&win, &lose);
        worded.map_err(|error| source.at(last, error))
    }

    fn rules(&self, mut problem: Problem) -> Result<Problem, Error> {
        let Self { source, keys } = self;
        let varying_rules = problem.varying_rules.clone();
        let moves = match (&keys.rules, &keys.max_diff) {
            (Some(_), Some(max_diff)) => {
                let cause = "'rules' replaces the moves, so there is no d";
                return Err(source.at(max_diff, Error::syntax(cause)));
            }
            (Some(rules), None) if varying_rules.is_some() => Some((
                rules,
                source.read("rules", rules, |_| rules_at_limits(&problem))?,
            )),
            (Some(rules), None) => Some((rules, source.read("rules", rules, str::parse)?)),
            (None, Some(max_diff)) => {
                let d = source.read("max_diff", max_diff, Natural::from_expression)?;
                Some((max_diff, Variant::from(Game::new(d))))
            }
            (None, None) => None,
        };
        if let Some((key, variant)) = moves {
            let changed = problem.with_variant(variant);
            problem = changed.map_err(|error| source.at(key, error))?;
        }
        if let Some(misere) = keys.misere.as_ref().filter(|it| *it.get_ref()) {
            let variant = problem.variant.clone().misere();
            let changed = problem.with_variant(variant);
            problem = changed.map_err(|error| source.at(misere, error))?;
        }
        problem.varying_rules = varying_rules;
        Ok(problem)
    }

    fn limits(&self, problem: &mut Problem) -> Result<(), Error> {
        let Self { source, keys } = self;
        let limits = &mut problem.limits;
        for (name, range) in &keys.limits {
            let (field, bounds) = self.bounds(&limits.layout, name, range)?;
            limits.bounds[field] = bounds;
        }
        limits.measure()?;
        let fewest = *limits.case_counts().start();
        limits.max_cases = source.optional("max_cases", &keys.max_cases, |text| {
            let most = Some(small(text)?).filter(|&most| most >= fewest);
            most.ok_or_else(|| Error::syntax("it must be no less than the counts ask for"))
        })?;
        Ok(())
    }

    fn unconfirmed(&self, problem: &mut Problem) -> Result<(), Error> {
        for name in &self.keys.unconfirmed {
            let find = |name: &str| problem.layout().field(name);
            let field = self.source.read("unconfirmed", name, find)?;
            problem.limits.bounds[field].confirmed = false;
        }
        Ok(())
    }

    fn subtasks(&self, problem: &mut Problem) -> Result<(), Error> {
        let mut tables: Vec<_> = self.keys.subtasks.iter().collect();
        tables.sort_by_key(|(name, _)| name.span().start);
        for (name, table) in tables {
            let refuse = |error| self.source.at(name, error);
            check_subtask_name(name.get_ref(), &problem.subtasks).map_err(refuse)?;
            let mut subtask = Subtask {
                name: name.get_ref().clone(),
                score: None,
                limits: Vec::new(),
            };
            for (key, entry) in table {
                // A layout may have a name `score` too, and its limit is a list.
                if let ("score", Entry::Text(text)) = (&key.get_ref()[..], entry.get_ref()) {
                    let text = Spanned::new(entry.span(), text.clone());
                    subtask.score = Some(self.source.read("score", &text, score)?);
                    continue;
                }
                subtask
                    .limits
                    .push(self.bounds(problem.layout(), key, entry)?);
            }
            check_subtask_limits(&subtask, problem).map_err(refuse)?;
            problem.subtasks.push(subtask);
        }
        Ok(())
    }

    /// One line of `[limits]` or of a subtask: the field, and its limit.
    fn bounds(
        &self,
        layout: &Layout,
        name: &Text,
        range: &Spanned<Entry>,
    ) -> Result<(usize, Bounds), Error> {
        let source = &self.source;
        let ends = match range.get_ref() {
            Entry::List(ends) => &ends[..],
            _ => &[],
        };
        let field = layout.field(name.get_ref());
        let [least, greatest] = ends else {
            let misplaced = "this key must stand above the first [table], or be a limit";
            return Err(match field {
                Ok(_) => source.at(
                    range,
                    Error::syntax("a limit is [least, greatest], as in [1, \"10^9\"]"),
                ),
                Err(_) => source.at(name, Error::syntax(misplaced)),
            });
        };
        let field = field.map_err(|error| source.at(name, error))?;
        let end = |end| source.convert(end, |text| Formula::parse(text, &layout.fields[..field]));
        let mut bounds = Bounds::between(end(least)?, end(greatest)?);
        bounds.place = Some(source.place(range.span().start));
        Ok((field, bounds))
    }
}

/// Tries rules that hold names at the least and at the greatest values of those, and gives the
/// latter. A mistake is thus found before any work.
fn rules_at_limits(problem: &Problem) -> Result<Variant, Error> {
    if problem.reads("d") {
        return Err(Error::domain(
            "the input gives d, so the moves cannot be fixed as well",
        ));
    }
    let spans = problem.layout().parameters.iter();
    let spans = spans.map(|&field| &problem.limits.spans[field]);
    let least = spans.clone().map(|span| natural(&span.low)).collect();
    let greatest = spans.map(|span| natural(&span.high)).collect();
    let at = |parameters| {
        let case = Case::new((0, 0).into(), Natural::ZERO).with_parameters(parameters);
        let variant = problem.variant_of(&case);
        variant.map_err(|error| error.within("the limits let them be"))
    };
    at(least)?;
    at(greatest)
}

fn time_limit(seconds: &str) -> Result<Duration, Error> {
    let milliseconds = small(&format!("1000 * ({seconds})")).ok();
    let milliseconds = milliseconds.filter(|it| (1..=MAX_MILLISECONDS).contains(it));
    let most = MAX_MILLISECONDS / 1000;
    let cause = || Error::syntax(format!("it must be in seconds, from 0.001 to {most}"));
    milliseconds.map(Duration::from_millis).ok_or_else(cause)
}

fn memory_limit(text: &str) -> Result<u64, Error> {
    let megabytes = small(text)
        .ok()
        .filter(|it| (1..=MAX_MEGABYTES).contains(it));
    megabytes
        .ok_or_else(|| Error::syntax(format!("it must be in whole MB, from 1 to {MAX_MEGABYTES}")))
}

fn score(text: &str) -> Result<u64, Error> {
    let points = small(text).ok().filter(|&it| it <= MAX_SCORE);
    points.ok_or_else(|| Error::syntax(format!("it must be a whole number from 0 to {MAX_SCORE}")))
}

fn small(text: &str) -> Result<u64, Error> {
    let value = Natural::from_expression(text)?.to_u64();
    value.ok_or_else(|| Error::syntax("it must be below 2^64"))
}

/// The line, with single spaces between its words.
fn closing_line(text: &str) -> Result<String, Error> {
    let line = text.split_whitespace().collect::<Vec<_>>().join(" ");
    if line.is_empty() || !line.bytes().all(|it| it == b' ' || it.is_ascii_graphic()) {
        return Err(Error::syntax(
            "the closing line must be printable ASCII, such as \"0 0\"",
        ));
    }
    Ok(line)
}

/// The name becomes part of file names, also where letter case does not tell them apart.
fn check_subtask_name(name: &str, earlier: &[Subtask]) -> Result<(), Error> {
    let is_plain = name
        .chars()
        .all(|c| c.is_alphanumeric() || "-_".contains(c));
    let is_taken = |it: &Subtask| it.name.to_lowercase() == name.to_lowercase();
    if !(1..=64).contains(&name.len()) || !is_plain || earlier.iter().any(is_taken) {
        let cause = "a subtask needs a name of its own: up to 64 letters, digits, '-' and '_'";
        return Err(Error::syntax(cause));
    }
    if earlier.len() == MAX_SUBTASKS {
        let cause = format!("a problem may have at most {MAX_SUBTASKS} subtasks");
        return Err(Error::too_large(cause));
    }
    Ok(())
}

fn check_subtask_limits(subtask: &Subtask, problem: &Problem) -> Result<(), Error> {
    for (field, bounds) in &subtask.limits {
        let outer = &problem.limits.spans[*field];
        let is_outside = |end: &Formula| match end {
            Formula::Constant(end) => *end < outer.low || *end > outer.high,
            _ => false,
        };
        if is_outside(&bounds.least) || bounds.greatest.as_ref().is_some_and(is_outside) {
            let name = &problem.layout().fields[*field].name;
            let cause = format!("this subtask's limit on {name} passes the one in [limits]");
            return Err(Error::domain(cause));
        }
    }
    problem.narrowed(subtask).map(drop)
}

/// The text of a problem file, in which errors get their places.
struct Source<'a>(&'a str);

impl Source<'_> {
    fn description(&self) -> Result<Description, Error> {
        let parsed = DeTable::parse(self.0);
        let mut table = parsed.map_err(|error| self.refusal(&error).within("this is not TOML"))?;
        for (_, value) in table.get_mut().iter_mut() {
            keep_numbers_as_written(value.get_mut());
        }
        if let Some(version) = table.get_ref().get("version")
            && version.get_ref().as_str().map(small) != Some(Ok(1))
        {
            let cause = "version: this release reads only version 1 of the format";
            return Err(self.at(version, Error::syntax(cause)));
        }
        Description::deserialize(Deserializer::from(table)).map_err(|error| self.refusal(&error))
    }

    fn refusal(&self, error: &toml::de::Error) -> Error {
        let Range { start, .. } = error.span().unwrap_or_default();
        // The message may quote a key or a string of any length.
        let message = error.message().replace(char::is_control, " ");
        let message: String = message.chars().take(400).collect();
        let message = message.replace("unknown field", "unknown key").replace(
            "must be quoted, expected literal string",
            "must be quoted, and so must an expression such as \"10^18\"",
        );
        Error::syntax(message.replace('`', "'")).at(self.place(start))
    }

    /// Converts the value of a key, if the key is there.
    fn optional<T>(
        &self,
        key: &str,
        value: &Option<Text>,
        convert: impl FnOnce(&str) -> Result<T, Error>,
    ) -> Result<Option<T>, Error> {
        let converted = value.as_ref().map(|it| self.read(key, it, convert));
        converted.transpose()
    }

    /// As [`convert`](Self::convert), with the name of the key before the message.
    fn read<T>(
        &self,
        key: &str,
        value: &Text,
        convert: impl FnOnce(&str) -> Result<T, Error>,
    ) -> Result<T, Error> {
        self.convert(value, convert).map_err(|it| it.within(key))
    }

    /// An error's own place, inside the value, becomes a place in the file.
    fn convert<T>(
        &self,
        value: &Text,
        convert: impl FnOnce(&str) -> Result<T, Error>,
    ) -> Result<T, Error> {
        convert(value.get_ref()).map_err(|error| {
            let written = self.0.get(value.span()).unwrap_or_default();
            let inside = error.place().map(|it| offset_in_string(written, it.column));
            error.at(self.place(value.span().start + inside.unwrap_or(0)))
        })
    }

    /// Puts an error at the start of a key or a value.
    fn at<T>(&self, item: &Spanned<T>, error: Error) -> Error {
        error.at(self.place(item.span().start))
    }

    fn place(&self, offset: usize) -> Place {
        Place::START.after(self.0.get(..offset).unwrap_or(self.0).as_bytes())
    }
}

/// Turns each decimal number into the text that it is written as. Serde would hand over `1e18` as a
/// float, and would refuse an integer past 128 bits.
fn keep_numbers_as_written(value: &mut DeValue<'_>) {
    let keep = |inner: &mut Spanned<DeValue<'_>>| keep_numbers_as_written(inner.get_mut());
    match value {
        DeValue::Integer(number) if number.radix() == 10 => {
            *value = DeValue::String(number.as_str().to_owned().into());
        }
        DeValue::Float(number) => *value = DeValue::String(number.as_str().to_owned().into()),
        DeValue::Array(items) => items.iter_mut().for_each(keep),
        DeValue::Table(table) => table.iter_mut().for_each(|(_, inner)| keep(inner)),
        _ => {}
    }
}

/// Where the character at `column` of a TOML string stands in the way that it is `written`, with
/// its quotation marks and escapes.
fn offset_in_string(written: &str, column: u64) -> usize {
    let openings = [
        "\"\"\"\n",
        "'''\n",
        "\"\"\"\r\n",
        "'''\r\n",
        "\"\"\"",
        "'''",
        "\"",
        "'",
    ];
    let opening = openings.into_iter().find(|it| written.starts_with(it));
    let has_escapes = written.starts_with('"');
    let mut rest = &written[opening.map_or(0, str::len)..];
    let mut characters_left = column.saturating_sub(1);
    while let Some(first) = rest.chars().next() {
        let escaped = rest.strip_prefix('\\').filter(|_| has_escapes);
        let length = match escaped.and_then(|it| it.chars().next()) {
            // A backslash at the end of a line stands for nothing.
            Some(blank) if blank.is_ascii_whitespace() => {
                rest = rest[1..].trim_ascii_start();
                continue;
            }
            _ if characters_left == 0 => break,
            Some('U') => 10,
            Some('u') => 6,
            Some('x') => 4,
            Some(_) => 2,
            None => first.len_utf8(),
        };
        rest = rest.get(length..).unwrap_or_default();
        characters_left -= 1;
    }
    written.len() - rest.len()
}

impl<'de> Deserialize<'de> for Entry {
    fn deserialize<D: de::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_any(EntryVisitor)
    }
}

struct EntryVisitor;

impl<'de> de::Visitor<'de> for EntryVisitor {
    type Value = Entry;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("text, a decimal number, a list or a table")
    }

    fn visit_str<E>(self, text: &str) -> Result<Entry, E> {
        Ok(Entry::Text(text.into()))
    }

    fn visit_bool<E>(self, _: bool) -> Result<Entry, E> {
        Ok(Entry::Switch)
    }

    fn visit_seq<A: SeqAccess<'de>>(self, items: A) -> Result<Entry, A::Error> {
        Deserialize::deserialize(SeqAccessDeserializer::new(items)).map(Entry::List)
    }

    fn visit_map<A: MapAccess<'de>>(self, entries: A) -> Result<Entry, A::Error> {
        Deserialize::deserialize(MapAccessDeserializer::new(entries)).map(Entry::Table)
    }
}
