//! These flags say which problem is meant, and within which limits.

use std::path::Path;

use wythoff::problem::{Answer, AnswerKey, Problem};
use wythoff::{Error, Game, Natural, WorkOptions};

use super::files::{failure_in, read_utf8};
use super::format::{FormatParser, FormatValue};
use crate::failure::{Failure, Result};
use crate::flags::{VariantFlags, natural, refuse};
use crate::quote::path_name;
use crate::terminal::format::{Format, Formats, PathFlag};
use crate::terminal::output::Output;
use crate::work;

/// A name, its least value and its greatest.
type Limit<'a> = (&'a str, &'a str, &'a str);

/// The flags that name a problem. They include `-o`, since `--format` serves both.
#[derive(clap::Args)]
#[group(skip)]
pub struct ProblemFlags {
    /// The problem: a built-in name, or a FILE.toml that describes your own. Add --format text to
    /// write plain text whatever the name after -o
    #[arg(long, value_name = "F", ignore_case = true, value_parser = FormatParser)]
    format: Vec<FormatValue>,
    /// Describe the input here instead of giving --format, as in 'T; T * (a b)'
    #[arg(long, value_name = "LAYOUT")]
    input: Option<String>,
    /// The word for a win [default: 1]
    #[arg(long, value_name = "WORD")]
    pub win: Option<String>,
    /// The word for a loss [default: 0]
    #[arg(long, value_name = "WORD")]
    pub lose: Option<String>,
    #[command(flatten)]
    pub path: PathFlag,
}

/// For the commands that keep to a problem's limits.
#[derive(clap::Args)]
#[group(skip)]
pub struct LimitFlags {
    #[command(flatten)]
    pub source: ProblemFlags,
    /// Let the piles, d and every other number but the counts go up to M [default: the problem's]
    #[arg(long, value_name = "M", value_parser = natural)]
    max: Option<Natural>,
    /// Replace the limit on one name, as in a=1..1e9. It may be repeated
    #[arg(long = "limit", value_name = "NAME=LO..HI", value_parser = limit)]
    limits: Vec<[String; 3]>,
    /// Keep to the limits of this subtask
    #[arg(long, value_name = "NAME")]
    pub subtask: Option<String>,
    #[command(flatten)]
    pub work: work::Limits,
    #[command(flatten)]
    game: VariantFlags,
}

impl ProblemFlags {
    /// Opens the output, which may replace neither the problem file nor the other `inputs`.
    pub fn open_output<F: Formats>(&self, json: bool, inputs: &[&Path]) -> Result<Output> {
        let mut inputs = inputs.to_vec();
        inputs.extend(self.file());
        let is_text = self.format.contains(&FormatValue::Text);
        self.path
            .open::<F>(is_text.then_some(Format::Text), json, &inputs)
    }

    pub fn is_given(&self) -> bool {
        self.input.is_some() || self.named().next().is_some()
    }

    /// The problem that the flags name. A layout may have names that only the `limits` use.
    pub fn problem(&self, game: &VariantFlags, limits: &[Limit]) -> Result<Problem> {
        let (name, problem) = match (&Vec::from_iter(self.named())[..], &self.input) {
            ([], Some(layout)) => return self.of_layout(layout, game, limits),
            ([], None) => {
                let message =
                    "name the problem with --format F, or give its layout with --input LAYOUT";
                return Err(Failure::new(message));
            }
            ([FormatValue::BuiltIn(name)], _) => {
                let problem = Problem::built_in(name).ok_or(Failure::new("no such format"))?;
                (name.clone(), problem)
            }
            ([FormatValue::File(path)], _) => {
                let problem = Problem::from_toml(&read_utf8(path)?);
                (
                    path_name(path),
                    problem.map_err(|error| failure_in(path, error))?,
                )
            }
            _ => return Err(Failure::new("--format names more than one problem")),
        };
        refuse(
            self.input.is_some(),
            "--input",
            "--format names the problem",
        )?;
        self.refuse_contradictions(&problem, &name, game)?;
        Ok(problem)
    }

    fn named(&self) -> impl Iterator<Item = &FormatValue> {
        self.format.iter().filter(|it| **it != FormatValue::Text)
    }

    /// Refuses a description whose own limits the solver cannot reach.
    pub fn check_reach(&self, problem: &Problem, options: &WorkOptions) -> Result<()> {
        let Some(path) = self.file() else {
            return Ok(());
        };
        match AnswerKey::new(problem, options).check_reach() {
            Err(error) if error.place().is_some() => Err(failure_in(path, error)),
            _ => Ok(()),
        }
    }

    /// The problem file, if there is one.
    pub fn file(&self) -> Option<&Path> {
        match self.named().next()? {
            FormatValue::File(path) => Some(path),
            _ => None,
        }
    }

    /// The failure for an error from a contest tool. Its place, if any, is in the problem file.
    pub fn failure(&self, error: Error) -> Failure {
        match self.file().filter(|_| error.place().is_some()) {
            Some(path) => failure_in(path, error),
            None => error.into(),
        }
    }

    pub fn words(&self) -> (&str, &str) {
        (
            self.win.as_deref().unwrap_or("1"),
            self.lose.as_deref().unwrap_or("0"),
        )
    }

    /// The problem of this layout, with the words and the rules that the flags give.
    pub fn of_layout(
        &self,
        layout: &str,
        game: &VariantFlags,
        limits: &[Limit],
    ) -> Result<Problem> {
        let problem = Problem::from_layout_with_limits(layout, limits).map_err(|error| {
            match Problem::from_layout(layout) {
                Err(of_layout) if of_layout == error => Failure::in_text("--input", layout, &error),
                _ => error.into(),
            }
        })?;
        if problem.reads("d") {
            game.moves.refuse("the layout gives d in the input")?;
        }
        let (win, lose) = self.words();
        Ok(problem
            .with_words(win, lose)?
            .with_variant(game.variant()?)?)
    }

    fn refuse_contradictions(
        &self,
        problem: &Problem,
        name: &str,
        game: &VariantFlags,
    ) -> Result<()> {
        let own = problem.variant();
        if !own.is_misere() {
            refuse(
                game.misere,
                "--misere",
                &format!("the format {name} is normal play"),
            )?;
        }
        let given = game.variant()?;
        let agrees = given.rules() == own.rules()
            && given.game().map(Game::max_diff) == own.game().map(Game::max_diff);
        if problem.reads("d") {
            game.moves
                .refuse(&format!("the format {name} gives d in its input"))?;
        } else if !agrees || problem.has_varying_rules() {
            game.moves.refuse(&match own.game() {
                Some(game) => format!("the format {name} has d = {}", game.max_diff()),
                None => format!("the format {name} has rules of its own"),
            })?;
        }
        let has_words = !problem.has_template()
            && !matches!(
                problem.answer(),
                Answer::AllMoves | Answer::Remoteness | Answer::GrundyCell
            );
        let (win, lose) = problem.words();
        for (flag, given, own) in [("--win", &self.win, win), ("--lose", &self.lose, lose)] {
            let differs = given
                .as_ref()
                .is_some_and(|given| !has_words || given != own);
            refuse(
                differs,
                flag,
                &format!("the format {name} fixes the output"),
            )?;
        }
        Ok(())
    }
}

impl LimitFlags {
    /// The problem, within the limits and the subtask that the flags give.
    pub fn problem(&self) -> Result<Problem> {
        let problem = self.with_all_subtasks()?;
        match &self.subtask {
            Some(name) => Ok(problem.subtask(name)?),
            None => Ok(problem),
        }
    }

    /// The problem within `--max` and `--limit`, whatever `--subtask` says.
    pub fn with_all_subtasks(&self) -> Result<Problem> {
        let limits = self.limits.iter();
        let limits: Vec<_> = limits
            .map(|[name, low, high]| (&name[..], &low[..], &high[..]))
            .collect();
        let problem = self.source.problem(&self.game, &limits)?;
        Ok(problem.with_limits(self.max.as_ref(), &limits)?)
    }
}

fn limit(text: &str) -> std::result::Result<[String; 3], &'static str> {
    let parts = text.split_once('=').and_then(|(name, range)| {
        let (low, high) = range.split_once("..")?;
        Some([name, low, high].map(|part| part.trim().to_owned()))
    });
    parts.ok_or("write it as NAME=LO..HI, such as a=1..1e9")
}
