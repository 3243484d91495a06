//! Turns the templates of a problem into expressions that give the text of an answer.
//!
//! The skeletons compute in numbers with no sign, and know only verdicts and winning moves. So a
//! hole may hold only the input's numbers, `case`, a move's numbers and small constants, joined by
//! `+`, `min` and `max`. A move is the variable `to`, which holds the two piles that it leaves.

use super::language::{SourceLanguage, statement};
use super::{BILLION, Blanks, Solution, prints_moves, unserved};
use crate::error::Error;
use crate::expression::{Operation, Term};
use crate::problem::{Answer, Formula, Part, Problem, Quantity, Template};

/// Stands for the number of a case among the printed names. No layout can have it.
pub const CASE: &str = "#";

/// The names that a problem prints besides `a`, `b` and `d`. It refuses what a skeleton cannot print.
pub fn printed_names(problem: &Problem) -> Result<Vec<&str>, Error> {
    let is_other_answer = problem.answer().is_of_pieces() || problem.answer() == Answer::GrundyCell;
    if is_other_answer {
        return Err(unserved(
            "where the answer is not a verdict or a move in one pair of piles",
        ));
    }
    let (win, lose) = problem.templates();
    let mut names = Vec::new();
    for template in [win].into_iter().chain(lose) {
        for quantity in &template.quantities {
            names.extend(printed_name(problem, quantity)?);
        }
        if !template.holes().all(is_printable) {
            return Err(unserved(
                "where the output has arithmetic other than +, min, max and numbers below 10^9",
            ));
        }
    }
    if !problem.has_position() {
        return Err(unserved("where the input has no piles a and b"));
    }
    names.sort_unstable();
    names.dedup();
    Ok(names)
}

fn printed_name<'a>(problem: &'a Problem, quantity: &Quantity) -> Result<Option<&'a str>, Error> {
    let name = quantity.name(&problem.layout().names());
    match quantity {
        Quantity::Input(field) if problem.layout().fields[*field].counts.is_some() => Err(
            unserved(&format!("where the output prints the count {name}")),
        ),
        Quantity::Input(_) => Ok(Some(name).filter(|name| !["a", "b", "d"].contains(name))),
        Quantity::Case => Ok(Some(CASE)),
        _ if quantity.is_of_move() => Ok(None),
        _ => Err(unserved(&format!(
            "where the answer is not a verdict or a move, and this one needs {name}"
        ))),
    }
}

fn is_printable(formula: &Formula) -> bool {
    match formula {
        Term::Constant(value) => u64::try_from(value).is_ok_and(|value| value < BILLION),
        Term::Variable(_) => true,
        Term::Apply(Operation::Add | Operation::Min | Operation::Max, sides) => {
            sides.iter().all(is_printable)
        }
        _ => false,
    }
}

/// The variable that holds a printed name. A user's name may be a keyword, so it is never used.
pub fn variable(solution: &Solution, name: &str) -> Option<String> {
    let index = solution
        .printed_names
        .iter()
        .position(|printed| *printed == name)?;
    Some(if name == CASE {
        "cases".into()
    } else {
        format!("value{index}")
    })
}

/// Sets the text for a loss, for a win, and for a win that leaves no move to make.
pub fn set_answers(solution: &Solution, language: SourceLanguage, blanks: &mut Blanks) {
    let (win, lose) = solution.problem.templates();
    let lose = lose.unwrap_or(win);
    let has_hole = |template: &Template| template.holes().next().is_some();
    blanks.tag(
        "prints",
        has_hole(win) || has_hole(lose) || prints_moves(solution.problem),
    );
    for (blank, template) in [
        ("win", win),
        ("lose", lose),
        ("moveless_win", &win.without_move()),
    ] {
        let printer = Printer {
            solution,
            language,
            template,
        };
        blanks.set(blank, printer.text());
    }
}

struct Printer<'a> {
    solution: &'a Solution<'a>,
    language: SourceLanguage,
    template: &'a Template,
}

impl Printer<'_> {
    fn text(&self) -> String {
        let syntax = self.language.syntax();
        let parts = self.template.parts.iter().map(|part| match part {
            Part::Text(text) => self.language.literal(text),
            Part::Hole(formula) => statement(syntax.digits, "", &self.number(formula)),
        });
        let mut parts: Vec<_> = parts.collect();
        if parts.is_empty() {
            parts.push(self.language.literal(""));
        }
        statement(syntax.concatenation, "", &parts.join(syntax.separator))
    }

    fn number(&self, formula: &Formula) -> String {
        let syntax = self.language.syntax();
        match formula {
            Term::Constant(value) => statement(syntax.constant, "", &value.to_string()),
            Term::Variable(index) => self.quantity(&self.template.quantities[*index]),
            Term::Apply(operation, sides) => {
                let form = match operation {
                    Operation::Min => syntax.min,
                    Operation::Max => syntax.max,
                    _ => syntax.sum,
                };
                statement(form, &self.number(&sides[0]), &self.number(&sides[1]))
            }
            Term::Abs(_) => unreachable!("printed_names refuses it"),
        }
    }

    fn quantity(&self, quantity: &Quantity) -> String {
        let (problem, syntax) = (self.solution.problem, self.language.syntax());
        let [to_a, to_b] = syntax.target;
        // The skeletons count piles from 0.
        let written = |pile: &str| match problem.origin() {
            0 => pile.into(),
            _ => statement(syntax.sum, pile, &statement(syntax.constant, "", "1")),
        };
        let name = match quantity {
            Quantity::TakeA => return statement(syntax.difference, "a", to_a),
            Quantity::TakeB => return statement(syntax.difference, "b", to_b),
            Quantity::ToA => return written(to_a),
            Quantity::ToB => return written(to_b),
            Quantity::Input(index) => problem.layout().names()[*index],
            _ => CASE,
        };
        match name {
            "a" | "b" => written(name),
            _ => variable(self.solution, name).unwrap_or(name.into()),
        }
    }
}
