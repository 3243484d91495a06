//! A contest problem, described once. Reading, writing, validating and marking all follow from
//! the description, which is the TOML of the manual's page on problem files.
//!
//! ```
//! use wythoff::WorkOptions;
//! use wythoff::problem::{Problem, AnswerKey};
//!
//! let problem = Problem::from_toml(
//!     r#"
//!     input = "T; T * (a b)"
//!     win = "First"
//!     lose = "Second"
//!     limits = { T = [1, 100], a = [1, "10^18"], b = [1, "10^18"] }
//!     "#,
//! )?;
//! let mut key = AnswerKey::new(&problem, &WorkOptions::new());
//! assert_eq!(key.output("2\n3 5\n3 4\n")?, "Second\nFirst\n");
//!
//! let mut faults = Vec::new();
//! problem.validate("1\n0 5\n", |found| faults.extend(found.err()));
//! assert_eq!(faults[0].to_string(), "a is below its limit of 1");
//! # Ok::<(), wythoff::Error>(())
//! ```

// Much of what is not public here serves only the table reader or the contest tools.
#![cfg_attr(
    not(all(feature = "batch", feature = "contest")),
    allow(dead_code, unused_imports)
)]

mod case;
mod cells;
mod cursor;
mod description;
mod formula;
mod key;
mod kind;
mod layout;
mod limits;
mod mark;
mod template;
mod validate;
mod write;

use std::cell::RefCell;
use std::ops::RangeInclusive;
use std::time::Duration;

use crate::error::{Error, Limit, bilingual};
use crate::game::Game;
use crate::number::{IBig, Natural};
use crate::quote::quote;
use crate::rules::Variant;
use layout::Layout;
use limits::{Bounds, Limits};
use validate::Strictness;

pub use case::Case;
#[cfg(feature = "batch")]
pub(crate) use cursor::{Columns, Run};
pub(crate) use cursor::{Cursor, Event, Sink};
pub(crate) use formula::Formula;
pub use key::AnswerKey;
pub use kind::Answer;
pub(crate) use layout::{Level, Repeat};
pub use mark::Mark;
pub(crate) use template::{Part, Quantity, Template};

/// Bounds the memory that the answers to a stretch of input can take.
const MAX_WORD_BYTES: usize = 200;

macro_rules! descriptions {
    ($($name:literal),*) => {
        [$(($name, include_str!(concat!("formats/", $name, ".toml")))),*]
    };
}

/// The name and the description of each built-in problem.
static DESCRIPTIONS: [(&str, &str); 11] = descriptions![
    "poj1067",
    "hdu1527",
    "hdu5973",
    "luogu-p2252",
    "hdu6869",
    "51nod1072",
    "51nod1185",
    "usaco-cowcheck",
    "uva11249",
    "hdu2177",
    "qoj13103"
];

/// A problem: its input, its limits, its game and the answer that it wants.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Problem {
    /// With the layout that they are the limits of.
    limits: Limits,
    subtasks: Vec<Subtask>,
    /// Where the rules hold names of the input, it has their greatest values.
    variant: Variant,
    /// The rules, if they hold names of the input.
    varying_rules: Option<Template>,
    win: String,
    lose: String,
    /// The template for a win or for every case, and the one for a loss.
    templates: (Template, Option<Template>),
    title: Option<String>,
    time_limit: Option<Duration>,
    memory_limit: Option<u64>,
    blank_line: bool,
    input_file: Option<String>,
    output_file: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct Subtask {
    name: String,
    score: Option<u64>,
    /// The fields that it limits further.
    limits: Vec<(usize, Bounds)>,
}

/// Making a problem.
impl Problem {
    /// Reads a description.
    ///
    /// # Errors
    /// The first mistake in it, with its [`place`](Error::place).
    pub fn from_toml(description: &str) -> Result<Self, Error> {
        description::parse(description)
    }

    /// The problem whose description holds only this `input`, such as `T; T * (a b)`.
    ///
    /// # Errors
    /// The first mistake in the layout, with its [`place`](Error::place).
    pub fn from_layout(layout: &str) -> Result<Self, Error> {
        Self::from_layout_with_limits(layout, &[])
    }

    /// As [`from_layout`](Self::from_layout) and then [`with_limits`](Self::with_limits), for a
    /// layout with names that only those limits use.
    ///
    /// # Errors
    /// Those of both.
    pub fn from_layout_with_limits(
        layout: &str,
        limits: &[(&str, &str, &str)],
    ) -> Result<Self, Error> {
        let layout = Layout::parse(layout, Answer::Verdict, 0, None)?.with_parameters(|_| false)?;
        let problem = Self::with_defaults(layout)?.with_limits(None, limits)?;
        problem.check_unused().map(|()| problem)
    }

    /// The names of the built-in problems.
    pub fn built_in_names() -> Vec<&'static str> {
        DESCRIPTIONS.iter().map(|(name, _)| *name).collect()
    }

    /// The description of a built-in problem. Letter case does not count in its name.
    pub fn built_in_toml(name: &str) -> Option<&'static str> {
        let mut all = DESCRIPTIONS.iter();
        let found = all.find(|(known, _)| known.eq_ignore_ascii_case(name));
        found.map(|(_, description)| *description)
    }

    /// The built-in problem of this name.
    pub fn built_in(name: &str) -> Option<Self> {
        Self::from_toml(Self::built_in_toml(name)?).ok()
    }

    fn with_defaults(layout: Layout) -> Result<Self, Error> {
        Ok(Self {
            templates: built_in_templates(&layout, "1", "0"),
            limits: Limits::defaults(layout)?,
            varying_rules: None,
            title: None,
            time_limit: None,
            memory_limit: None,
            subtasks: Vec::new(),
            variant: Variant::default(),
            win: "1".into(),
            lose: "0".into(),
            blank_line: false,
            input_file: None,
            output_file: None,
        })
    }

    fn check_unused(&self) -> Result<(), Error> {
        self.layout().check_unused(|field| {
            let mut tighter = self.subtasks.iter().flat_map(|subtask| &subtask.limits);
            self.limits.uses(field) || tighter.any(|(_, it)| it.uses(&|used| used == field))
        })
    }
}

/// What the description says.
impl Problem {
    pub(crate) fn layout(&self) -> &Layout {
        &self.limits.layout
    }

    /// Whether the layout has this name.
    pub fn reads(&self, name: &str) -> bool {
        self.layout().find(name).is_some()
    }

    /// The least and the greatest value of a name. Variable `i` is the name at `i` among the
    /// names of the layout. Only a count may have no greatest value.
    pub(crate) fn bounds(&self, name: &str) -> Option<(&Formula, Option<&Formula>)> {
        let bounds = &self.limits.bounds[self.layout().find(name)?];
        Some((&bounds.least, bounds.greatest.as_ref()))
    }

    /// The names whose limit is a guess: the description says so, or gives none.
    pub(crate) fn unconfirmed(&self) -> Vec<&str> {
        let fields = self.layout().fields.iter().zip(&self.limits.bounds);
        let guessed = fields.filter(|(_, bounds)| !bounds.confirmed);
        guessed.map(|(field, _)| &field.name[..]).collect()
    }

    /// The rules. Where the input gives d or a part of the rules, each case has its own.
    pub fn variant(&self) -> &Variant {
        &self.variant
    }

    /// d where the input does not give it. It is 0 under other rules.
    pub(crate) fn fixed_max_diff(&self) -> &Natural {
        self.variant.max_diff().unwrap_or(const { &Natural::ZERO })
    }

    /// Whether the rules hold names of the input, as `lame:{K}` does.
    pub fn has_varying_rules(&self) -> bool {
        self.varying_rules.is_some()
    }

    pub(crate) fn varying_rules(&self) -> Option<&Template> {
        self.varying_rules.as_ref()
    }

    /// The text of a case's rules, if they hold names of the input.
    fn rules_text(&self, case: &Case) -> Result<Option<String>, Error> {
        let Some(rules) = &self.varying_rules else {
            return Ok(None);
        };
        let values = rules.quantities.iter().map(|quantity| match quantity {
            Quantity::Input(field) => Some(self.layout().value(*field, case)?.0.into()),
            _ => None,
        });
        let values: Option<Vec<IBig>> = values.collect();
        let lacking = || Error::domain("the case lacks a parameter of the rules");
        rules
            .fill_as_operands(&values.ok_or_else(lacking)?)
            .map(Some)
    }

    /// The rules that a case is played by.
    fn variant_of(&self, case: &Case) -> Result<Variant, Error> {
        let is_misere = self.variant.is_misere();
        if self.layout().roles.d.is_some() {
            return Ok(Game::of(case.max_diff().clone(), is_misere).into());
        }
        let Some(text) = self.rules_text(case)? else {
            return Ok(self.variant.clone());
        };
        let variant = text.parse::<Variant>();
        let variant =
            variant.map_err(|error| Error::domain(format!("{}: {error}", quote(&text))))?;
        Ok(if is_misere { variant.misere() } else { variant })
    }

    /// The names other than the piles, d and counts on which an answer depends, in the order of the
    /// layout. They are those that the template or the rules use.
    pub fn parameters(&self) -> Vec<&str> {
        let layout = self.layout();
        let fields = layout.parameters.iter();
        fields
            .map(|&field| &layout.fields[field].name[..])
            .collect()
    }

    /// Whether the layout reads two piles. One with a template need not.
    pub fn has_position(&self) -> bool {
        self.layout().roles.piles.is_some()
    }

    /// Whether the description has an `output` template. The [`words`](Self::words) then mean
    /// nothing.
    pub fn has_template(&self) -> bool {
        self.layout().has_template
    }

    /// Whether an answer depends on nothing but the piles, d and the [kind](Self::answer).
    pub(crate) fn is_plain(&self) -> bool {
        !self.has_template() && !self.has_varying_rules()
    }

    /// The template for a win or for every case, and the one for a loss. A list of moves follows
    /// the template for a win, and a ranked cell is printed without one.
    pub(crate) fn templates(&self) -> (&Template, Option<&Template>) {
        (&self.templates.0, self.templates.1.as_ref())
    }

    fn each_template(&self) -> impl Iterator<Item = &Template> {
        std::iter::once(&self.templates.0).chain(&self.templates.1)
    }

    fn uses(&self, quantity: &Quantity) -> bool {
        self.each_template()
            .any(|it| it.quantities.contains(quantity))
    }

    fn needs_grundy_values(&self) -> bool {
        self.answer() == Answer::Sum || self.uses(&Quantity::Grundy)
    }

    /// Whether the answer to a win names one move, so that any winning move is right.
    pub(crate) fn wants_move(&self) -> bool {
        self.templates.0.names_move()
    }

    /// Whether a win and a loss are printed in different forms.
    pub(crate) fn prints_verdict(&self) -> bool {
        self.templates.1.is_some()
    }

    /// The problem's name, for a statement or a package.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// How long a solution may run on one input. It is a whole number of milliseconds.
    pub fn time_limit(&self) -> Option<Duration> {
        self.time_limit
    }

    /// The memory that a solution may use, in MB.
    pub fn memory_limit(&self) -> Option<u64> {
        self.memory_limit
    }

    /// The points that a subtask is worth, if it has the key `score`.
    pub fn score(&self, subtask: &str) -> Option<u64> {
        self.subtasks.iter().find(|it| it.name == subtask)?.score
    }

    /// What is printed for a case.
    pub fn answer(&self) -> Answer {
        self.layout().answer
    }

    /// The words for a win and for a loss.
    pub fn words(&self) -> (&str, &str) {
        (&self.win, &self.lose)
    }

    /// How an empty pile is written: 0, or 1 for board coordinates.
    pub fn origin(&self) -> u64 {
        self.layout().origin
    }

    /// Whether a blank line follows the answers each time that the innermost repeat ends.
    pub(crate) fn has_blank_lines(&self) -> bool {
        self.blank_line
    }

    /// The files that a solution reads and writes, where they are not its standard streams.
    pub fn files(&self) -> (Option<&str>, Option<&str>) {
        (self.input_file.as_deref(), self.output_file.as_deref())
    }

    /// The names of the subtasks, in the order of the description.
    pub fn subtasks(&self) -> Vec<&str> {
        self.subtasks.iter().map(|it| &it.name[..]).collect()
    }

    /// The values that `name` may have when each name in `known` has the value beside it, as
    /// they are written in an input. A count with no limit ends at 2⁶⁴ − 1.
    ///
    /// It is `None` if there are none, or a name is not in the layout. Where limits depend on
    /// each other in several ways, the range may hold values that no input can.
    pub fn range(&self, name: &str, known: &[(&str, &Natural)]) -> Option<RangeInclusive<Natural>> {
        self.limits.range(name, known)
    }

    /// The fewest and the most cases in one input. With no limit, the most is `u64::MAX`.
    pub fn case_counts(&self) -> RangeInclusive<u64> {
        self.limits.case_counts()
    }

    /// Whether the limits let an input hold this case.
    pub fn allows(&self, case: &Case) -> bool {
        (self.reads("d") || case.max_diff() == self.fixed_max_diff()) && self.limits.allows(case)
    }
}

/// The same problem with other words, rules or limits.
impl Problem {
    /// Replaces the words for a win and for a loss.
    ///
    /// # Errors
    /// If they are the same, or one is not a line of up to 200 bytes, or the problem has an
    /// `output` template.
    pub fn with_words(mut self, win: &str, lose: &str) -> Result<Self, Error> {
        if self.has_template() {
            return Err(Error::domain(
                "'output' gives all that is printed, so there are no words",
            ));
        }
        self.templates = built_in_templates(self.layout(), win, lose);
        self.win = word(win).map_err(|error| error.within("the word for a win"))?;
        self.lose = word(lose).map_err(|error| error.within("the word for a loss"))?;
        if self.win == self.lose {
            return Err(Error::domain(
                "the words for a win and for a loss must differ",
            ));
        }
        Ok(self)
    }

    /// Replaces the rules.
    ///
    /// # Errors
    /// If the input gives d as well, or the answer has no meaning under these rules.
    pub fn with_variant(mut self, variant: Variant) -> Result<Self, Error> {
        if self.reads("d") && variant.max_diff() != Some(&Natural::ZERO) {
            return Err(Error::domain(
                "the input gives d, so the moves cannot be fixed as well",
            ));
        }
        // A template needs of the rules what the kinds of answer with the same quantities need.
        let kinds = [
            (true, self.answer()),
            (self.wants_move(), Answer::Move),
            (self.uses(&Quantity::Remoteness), Answer::Remoteness),
            (self.uses(&Quantity::Grundy), Answer::Sum),
        ];
        for (_, kind) in kinds.iter().filter(|(is_asked, _)| *is_asked) {
            kind.check_variant(&variant)?;
        }
        if variant.rules().is_some() {
            self.limits.lower_defaults()?;
        }
        self.variant = variant;
        self.varying_rules = None;
        Ok(self)
    }

    /// Replaces the [`files`](Self::files) that are given.
    ///
    /// # Errors
    /// If one is not the name of a file alone.
    pub fn with_files(mut self, input: Option<&str>, output: Option<&str>) -> Result<Self, Error> {
        self.input_file = input.map(file_name).transpose()?.or(self.input_file);
        self.output_file = output.map(file_name).transpose()?.or(self.output_file);
        Ok(self)
    }

    /// Replaces limits, each given as a name and two expressions: its least and its greatest
    /// value. `max` first replaces the greatest value of every name but the counts and g.
    ///
    /// An end that depends on other names goes on holding beside a new end that does not, so a
    /// position stays on its board.
    ///
    /// # Errors
    /// For an unknown name, a bad expression or an empty range.
    pub fn with_limits(
        mut self,
        max: Option<&Natural>,
        limits: &[(&str, &str, &str)],
    ) -> Result<Self, Error> {
        let layout = self.limits.layout.clone();
        for (field, bounds) in layout.fields.iter().zip(&mut self.limits.bounds) {
            let is_grundy_value = layout.answer == Answer::GrundyCell && field.name == "g";
            if let Some(max) = max.filter(|_| field.counts.is_none() && !is_grundy_value) {
                bounds.replace(Bounds::between(bounds.least.clone(), max.into()));
            }
        }
        for (name, least, greatest) in limits {
            let field = layout.field(name)?;
            let end = |text| {
                let parsed = Formula::parse(text, &layout.fields[..field]);
                parsed.map_err(|error| error.within(format_args!("the limit on {name}")))
            };
            self.limits.bounds[field].replace(Bounds::between(end(least)?, end(greatest)?));
        }
        self.limits.measure().map(|()| self)
    }

    /// As [`with_limits`](Self::with_limits), for one name and two numbers.
    pub(crate) fn with_range(
        mut self,
        name: &str,
        range: RangeInclusive<Natural>,
    ) -> Result<Self, Error> {
        let field = self.layout().field(name)?;
        let new = Bounds::between(range.start().into(), range.end().into());
        self.limits.bounds[field].replace(new);
        self.limits.measure().map(|()| self)
    }

    /// The problem within a subtask's limits as well as its own. It has no subtasks.
    ///
    /// # Errors
    /// If there is no such subtask, or changed limits leave it an empty range.
    pub fn subtask(&self, name: &str) -> Result<Self, Error> {
        let found = self.subtasks.iter().find(|it| it.name == name);
        let unknown = || Error::domain(format!("the problem has no subtask {}", quote(name)));
        let narrowed = self.narrowed(found.ok_or_else(unknown)?);
        narrowed.map_err(|error| error.within(format_args!("subtask {name}")))
    }

    fn narrowed(&self, subtask: &Subtask) -> Result<Self, Error> {
        let mut problem = self.clone();
        problem.subtasks.clear();
        for (field, bounds) in &subtask.limits {
            problem.limits.bounds[*field].tighten(bounds.clone());
        }
        problem.limits.measure().map(|()| problem)
    }
}

/// Reading and writing inputs.
impl Problem {
    /// Gives each case of an input, and each fault with its place, in the order that they stand.
    ///
    /// A valid input has the layout's lines, and nothing but numbers within the limits. A case
    /// past a limit comes after that fault. Where the input cannot be followed, the fault is the
    /// last thing given.
    pub fn validate(&self, input: &str, each: impl FnMut(Result<Case, Error>)) {
        self.inspect(input, Strictness::Usual, each);
    }

    /// As [`validate`](Self::validate), but it also wants single spaces, no leading zero, LF
    /// after every line, and no blank line at the end.
    pub fn validate_strictly(&self, input: &str, each: impl FnMut(Result<Case, Error>)) {
        self.inspect(input, Strictness::Exact, each);
    }

    fn inspect(&self, input: &str, strictness: Strictness, each: impl FnMut(Result<Case, Error>)) {
        let each = RefCell::new(each);
        let tell = |found| each.borrow_mut()(found);
        let mut cases = 0;
        let mut on_event = |event, place| {
            if let Event::Case(case) = event {
                if self.limits.max_cases == Some(cases) {
                    let cause =
                        bilingual!("it holds more than {cases} cases", "数据超过了 {cases} 组");
                    tell(Err(Error::domain(cause).at(place)));
                }
                cases += 1;
                tell(Ok(case));
            }
            Ok(())
        };
        let mut on_flaw = |flaw| tell(Err(flaw));
        match validate::follow(self, input, strictness, &mut on_flaw, &mut on_event) {
            Err(error) => tell(Err(error)),
            Ok(()) if cases == 0 => tell(Err(Error::domain(bilingual!(
                "it holds no case",
                "没有任何数据"
            )))),
            Ok(()) => {}
        }
    }

    /// Gives the events of any input that can be followed, valid or not.
    fn read(&self, input: &str, sink: &mut Sink<'_>) -> Result<(), Error> {
        validate::follow(self, input, Strictness::Lax, &mut drop, sink)
    }

    /// A cursor at the start of an input.
    pub(crate) fn cursor(&self) -> Cursor {
        Cursor::new(&self.limits.layout, self.fixed_max_diff())
    }

    /// A valid input of the first cases, as many as one input can hold, and how many that is. It
    /// is `None` if the limits leave no room for the first.
    ///
    /// `choose` picks a value from a least to a greatest, wherever the cases leave a choice: of a
    /// bound, and of how to part them into groups. Always the least gives the smallest board and
    /// the fewest groups. Where a count must be larger than the cases make it, the last repeats.
    ///
    /// ```
    /// use wythoff::problem::{Case, Problem};
    ///
    /// let problem = Problem::built_in("usaco-cowcheck").unwrap();
    /// let case = Case::new((2, 1).into(), 0.into());
    /// let written = problem.write(&[case], |least, _| least.clone());
    /// assert_eq!(written, Some(("3 2\n1\n2 1\n".into(), 1)));
    /// ```
    pub fn write(
        &self,
        cases: &[Case],
        mut choose: impl FnMut(&Natural, &Natural) -> Natural,
    ) -> Option<(String, usize)> {
        let most = usize::try_from(*self.case_counts().end()).unwrap_or(usize::MAX);
        let allowed = cases.iter().take(most).take_while(|it| self.allows(it));
        let (input, count) = write::write(&self.limits, &cases[..allowed.count()], &mut choose)?;
        // Limits that depend on each other in several ways can defeat the search.
        let mut is_valid = true;
        self.validate(&input, |found| is_valid &= found.is_ok());
        is_valid.then_some((input, count))
    }
}

/// The templates of a kind of answer, with these words for a win and for a loss.
fn built_in_templates(layout: &Layout, win: &str, lose: &str) -> (Template, Option<Template>) {
    let win = Template::plain(win);
    let lose = Some(Template::plain(lose));
    match (layout.answer, layout.roles.piles) {
        (Answer::Move, Some([a, b])) if b < a => {
            (win.then("\n", Quantity::ToB).then(" ", Quantity::ToA), lose)
        }
        (Answer::Move, _) => (win.then("\n", Quantity::ToA).then(" ", Quantity::ToB), lose),
        (Answer::Remoteness, _) => (Template::default().then("", Quantity::Remoteness), None),
        (Answer::GrundyCell, _) => (Template::default(), None),
        _ => (win, lose),
    }
}

fn word(text: &str) -> Result<String, Error> {
    if text.len() > MAX_WORD_BYTES {
        let cause = format!("it may have at most {MAX_WORD_BYTES} bytes");
        return Err(Error::limit_exceeded(Limit::Length, cause));
    }
    if text.is_empty() || text.trim() != text || text.contains(char::is_control) {
        return Err(Error::domain(
            "it must be one line of text, with no space at either end",
        ));
    }
    Ok(text.into())
}

fn file_name(text: &str) -> Result<String, Error> {
    let is_odd = |c: char| c.is_control() || "/\\:".contains(c);
    if text.trim_matches('.').is_empty() || text.len() > MAX_WORD_BYTES || text.contains(is_odd) {
        return Err(Error::domain(format!(
            "it must be the name of a file, with no folder, in at most {MAX_WORD_BYTES} bytes"
        )));
    }
    Ok(text.into())
}
