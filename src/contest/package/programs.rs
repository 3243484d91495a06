//! A package has two C++ programs. The *validator* tells whether an input keeps to the problem,
//! and the *checker* whether an output is right. Each speaks testlib's protocol and Kattis's.
//!
//! A checker is needed only where more than one output is right. If a [`Solution`] solves the
//! problem, the checker shares its code and finds the right answers itself. Otherwise it is a
//! *listed* checker, which holds the right answers to each generated test.

use super::Group;
use crate::contest::Test;
use crate::contest::snippet::{Blanks, Solution, SourceLanguage, prints_moves};
use crate::contest::suite::fingerprint;
use crate::error::{Error, Limit};
use crate::expression::{Operation, Term};
use crate::game::Move;
use crate::number::IBig;
use crate::problem::{Answer, AnswerKey, Case, Level, Problem, Repeat};
use crate::work::WorkOptions;

/// A judge must compile the list, and its checker holds it in memory.
const MAX_LIST_MEGABYTES: usize = 32;
/// About how much of the list stands on a line of the source.
const LINE_BYTES: usize = 80;

/// A checker, as far as the tests so far make it.
pub enum Checker {
    Needless,
    /// Its source, which no test changes.
    Solving(String),
    Listed {
        key: Box<AnswerKey>,
        list: String,
    },
    /// Why a listed checker was given up.
    TooLarge(String),
}

impl Checker {
    pub fn new(problem: &Problem, work: &WorkOptions) -> Self {
        if !prints_moves(problem) {
            return Self::Needless;
        }
        match Solution::new(problem) {
            Ok(solution) => Self::Solving(solution.checker(include_str!("checker.cpp.in"))),
            Err(_) => Self::Listed {
                key: Box::new(AnswerKey::new(problem, work)),
                list: String::new(),
            },
        }
    }

    pub fn add_test(&mut self, problem: &Problem, test: &Test) -> Result<(), Error> {
        let Self::Listed { key, list } = self else {
            return Ok(());
        };
        match right_answers(problem, key, &test.input) {
            Ok(answers) => *list += &list_entry(&test.input, &answers),
            Err(error) if error.limit() == Some(Limit::Size) => {
                *self = Self::TooLarge("a case has too many winning moves to list".into());
                return Ok(());
            }
            Err(error) => return Err(error),
        }
        if list.len() > MAX_LIST_MEGABYTES << 20 {
            *self = Self::TooLarge(format!(
                "the right answers take more than {MAX_LIST_MEGABYTES} MiB (fewer tests or cases would take less)"
            ));
        }
        Ok(())
    }

    /// An error is the reason why a checker that is needed has no source.
    pub fn into_source(self, problem: &Problem) -> Result<Option<String>, String> {
        match self {
            Self::Needless => Ok(None),
            Self::Solving(source) => Ok(Some(source)),
            Self::TooLarge(reason) => Err(reason),
            Self::Listed { list, .. } => {
                let mut blanks = Blanks::default();
                blanks.tag("listed", true);
                blanks.tag("all-moves", problem.answer() == Answer::AllMoves);
                blanks.set("layout", problem.layout());
                blanks.set("tests", list.trim_end());
                Ok(Some(blanks.fill(include_str!("checker.cpp.in"))))
            }
        }
    }
}

/// Whether a checker's first comment says that it is ours.
pub fn is_generated(source: &[u8]) -> bool {
    String::from_utf8_lossy(source).contains("`wythoff gen` wrote it")
}

/// A line for each case of an input, as the checker's `Test` describes it.
fn right_answers(
    problem: &Problem,
    key: &mut AnswerKey,
    input: &str,
) -> Result<Vec<String>, Error> {
    let mut cases = Vec::new();
    key.right_answers(input, |case, answers| cases.push((case.clone(), answers)))?;
    let lines = cases.into_iter().map(|(case, answers)| {
        let fields = match problem.answer() {
            Answer::AllMoves => move_list(key, &case, &answers.concat())?,
            _ => answers,
        };
        let fields = fields
            .iter()
            .map(|field| tokens(field).trim_end().to_owned());
        Ok(Vec::from_iter(fields).join("\t"))
    });
    lines.collect()
}

/// The verdict of an answer that lists all moves, how many of them may lead, and then the moves.
/// Those in both piles may lead, and the answer has them first.
fn move_list(key: &mut AnswerKey, case: &Case, answer: &str) -> Result<Vec<String>, Error> {
    let moves = key.listed_moves(case)?;
    let in_both = moves
        .iter()
        .map(Move::take)
        .filter(|(a, b)| !a.is_zero() && !b.is_zero());
    let mut fields: Vec<String> = answer.lines().map(String::from).collect();
    fields.insert(1, in_both.count().to_string());
    Ok(fields)
}

/// One element of the checker's `TESTS`.
fn list_entry(input: &str, lines: &[String]) -> String {
    let mut entry = format!("    {{{:#018x},", fingerprint(&tokens(input)));
    let text = lines.join("\n");
    let mut rest = text.as_str();
    while !rest.is_empty() {
        let end = (LINE_BYTES..rest.len()).find(|&at| rest.is_char_boundary(at));
        let (piece, after) = rest.split_at(end.unwrap_or(rest.len()));
        entry += &format!("\n     {}", SourceLanguage::Cpp.literal(piece));
        rest = after;
    }
    entry + "},\n"
}

/// The tokens of a text, with one space after each.
fn tokens(text: &str) -> String {
    text.split_ascii_whitespace()
        .flat_map(|token| [token, " "])
        .collect()
}

pub fn validator(problem: &Problem, groups: &[Group]) -> String {
    // The last group is the whole problem, and the validator has it first.
    let mut entries = vec![group_entry("", problem)];
    for group in &groups[..groups.len() - 1] {
        let name = group.subtask.as_deref().unwrap_or_default();
        entries.push(group_entry(name, &group.problem));
    }
    let groups = entries.join("\n");
    let levels: Vec<_> = problem.layout().levels.iter().map(level_entry).collect();

    let mut blanks = Blanks::default();
    // Constants are worked out already, so only a limit that uses a name needs arithmetic.
    blanks.tag("arithmetic", groups.contains("known["));
    blanks.set("layout", problem.layout());
    blanks.set("groups", groups);
    blanks.set("levels", levels.join("\n"));
    blanks.set("case_level", problem.layout().case_level());
    blanks.set("most_cases", format!("{}ULL", problem.case_counts().end()));
    blanks.fill(include_str!("validator.cpp.in"))
}

/// One element of the validator's `LEVELS`.
fn level_entry(level: &Level) -> String {
    let lines = level
        .lines
        .iter()
        .map(|line| format!("Line{{\"{}\"}}", line.join("\", \"")));
    let (repeat, detail) = match &level.repeat {
        Repeat::Times(times) => ("TIMES", times.to_string()),
        Repeat::Count(name) => ("COUNT", name.clone()),
        Repeat::UntilLine(line) => ("UNTIL_LINE", line.clone()),
        Repeat::UntilEnd => ("UNTIL_END", String::new()),
    };
    let numbers = level.closing_numbers().unwrap_or_default();
    let mut numbers = numbers.iter().map(ToString::to_string);
    let parted = level
        .lines
        .iter()
        .map(|line| Vec::from_iter(numbers.by_ref().take(line.len())).join(" "));
    let parted = Vec::from_iter(parted).join("\n");
    format!(
        "    {{{{{}}}, {}, Level::{repeat}, {}, {}}},",
        Vec::from_iter(lines).join(", "),
        level.continues_line,
        SourceLanguage::Cpp.literal(&detail),
        SourceLanguage::Cpp.literal(parted.trim_end())
    )
}

/// One element of the validator's `GROUPS`.
fn group_entry(subtask: &str, problem: &Problem) -> String {
    let names = problem.layout().names();
    let largest_count = Term::Constant(u64::MAX.into());
    let mut entry = format!("    {{{}, {{\n", SourceLanguage::Cpp.literal(subtask));
    for (name, (lowest, highest)) in names
        .iter()
        .filter_map(|it| Some((it, problem.bounds(it)?)))
    {
        let mut least = cpp(lowest, &names);
        // A limit that depends on other names may fall below the board.
        if problem.origin() == 1 && ["a", "b"].contains(name) && lowest.has_variables() {
            least = format!("max(Int(\"1\"), {least})");
        }
        let greatest = cpp(highest.unwrap_or(&largest_count), &names);
        entry +=
            &format!("        {{\"{name}\", [] {{ return Range{{{least}, {greatest}}}; }}}},\n");
    }
    entry + "    }},"
}

/// A term as an expression in the validator's `Int`. A variable is an index into `names`.
fn cpp(term: &Term<IBig>, names: &[&str]) -> String {
    let (operation, [left, right]) = match term {
        Term::Constant(value) => return format!("Int(\"{value}\")"),
        Term::Variable(index) => return format!("known[\"{}\"]", names[*index]),
        Term::Abs(inner) => return format!("abs({})", cpp(inner, names)),
        Term::Apply(operation, sides) => (operation, sides.each_ref().map(|side| cpp(side, names))),
    };
    match operation {
        Operation::Add => format!("({left} + {right})"),
        Operation::Subtract => format!("({left} - {right})"),
        Operation::Multiply => format!("({left} * {right})"),
        Operation::Divide => format!("({left} / {right})"),
        Operation::Remainder => format!("({left} % {right})"),
        Operation::Power => format!("power({left}, {right})"),
        Operation::Min => format!("min({left}, {right})"),
        Operation::Max => format!("max({left}, {right})"),
        Operation::Gcd => format!("gcd({left}, {right})"),
    }
}
