//! Writes the statements that follow a layout through the input and call `answer` for each case.

use super::language::{Syntax, statement};
use super::print::{CASE, variable};
use super::{Blanks, Solution};
use crate::problem::Repeat;

struct Reader<'a> {
    solution: &'a Solution<'a>,
    syntax: &'a Syntax,
    has_blank_lines: bool,
    /// What `answer` is given after the piles and d, each with a comma before it.
    arguments: String,
    lines: Vec<String>,
}

/// Sets the statements, and the parameters that `answer` takes after the piles and d.
pub fn set_reader(
    solution: &Solution,
    syntax: &Syntax,
    has_blank_lines: bool,
    blanks: &mut Blanks,
) {
    let each_printed = |form: &str| -> String {
        let variables = solution
            .printed_names
            .iter()
            .filter_map(|name| variable(solution, name));
        variables
            .map(|variable| format!(", {}", statement(form, &variable, "")))
            .collect()
    };
    let mut reader = Reader {
        solution,
        syntax,
        has_blank_lines,
        arguments: each_printed("NAME"),
        lines: Vec::new(),
    };
    let problem = solution.problem;
    if let Some(fixed) = problem.variant().max_diff().filter(|_| !problem.reads("d")) {
        reader.write(0, &statement(syntax.fixed_d, "", &fixed.to_string()));
    }
    if solution.printed_names.contains(&CASE) {
        reader.write(0, syntax.first_case);
    }
    reader.pass(0);
    blanks.set("reader", reader.lines.join("\n"));
    blanks.set("parameters", each_printed(syntax.parameter));
}

impl Reader<'_> {
    /// Writes one pass of the level at this depth, with the loops of all the levels within it.
    fn pass(&mut self, depth: usize) {
        let (syntax, levels) = (self.syntax, &self.solution.problem.layout().levels[..]);
        for name in levels[depth].lines.iter().flatten() {
            self.write(depth, &self.read(name));
        }
        let inner = depth + 1;
        let Some(level) = levels.get(inner) else {
            if self.solution.printed_names.contains(&CASE) {
                self.write(depth, syntax.next_case);
            }
            return self.write(depth, &statement(syntax.answer, "", &self.arguments));
        };
        let repeat = |count: String| statement(syntax.repeat, &format!("i{inner}"), &count);
        let opening = match &level.repeat {
            Repeat::Times(times) => repeat(format!("{times}{}", syntax.suffix)),
            Repeat::Count(_) => repeat(format!("count{inner}")),
            Repeat::UntilLine(_) => syntax.until_line.into(),
            Repeat::UntilEnd => syntax.until_end.into(),
        };
        self.write(depth, &opening);
        self.pass(inner);
        if let Some(end) = syntax.end {
            self.write(depth, end);
        }
        if self.has_blank_lines && inner + 1 == levels.len() {
            self.write(depth, syntax.blank_line);
        }
    }

    /// A name of the user's may be a keyword, so it stands only in a comment.
    fn read(&self, name: &str) -> String {
        let syntax = self.syntax;
        if ["a", "b", "d"].contains(&name) {
            return statement(syntax.number, name, "");
        }
        let counted = self.solution.problem.layout().level_counted_by(name);
        let code = match (counted, variable(self.solution, name)) {
            (Some(depth), _) => statement(syntax.count, &format!("count{depth}"), ""),
            (None, Some(variable)) => statement(syntax.number, &variable, ""),
            (None, None) => syntax.skip.into(),
        };
        format!("{code}{} {name}", syntax.comment)
    }

    fn write(&mut self, depth: usize, code: &str) {
        let indent = "    ".repeat(self.syntax.depth + depth);
        self.lines.push(indent + code);
    }
}
