//! Words the parts that the reports of `stress`, `audit` and `check` share.

use serde_json::Value;
use wythoff::Language;
use wythoff::contest::unconfirmed_limits;
use wythoff::problem::Problem;

use crate::failure::{Failure, Result};
use crate::quote::excerpt;
use crate::terminal::output::Output;
use crate::wording::say;

/// A number of things: `1 case`, `2 cases` or `2 组数据`. The Chinese brings its measure word.
pub fn count(language: Language, number: u64, english: &str, chinese: &str) -> String {
    let plural = if number == 1 { "" } else { "s" };
    say!(language, "{number} {english}{plural}", "{number} {chinese}")
}

pub fn cases(language: Language, number: u64) -> String {
    count(language, number, "case", "组数据")
}

/// A line about the limits that are guesses, if there are any.
pub fn caveat(problem: &Problem, language: Language) -> String {
    let mut limits = Vec::new();
    for (name, range) in unconfirmed_limits(problem) {
        let [least, greatest] = [range.start(), range.end()].map(|end| excerpt(&end.to_string()));
        limits.push(format!("{name}={least}..{greatest}"));
    }
    if limits.is_empty() {
        return String::new();
    }
    let limits = limits.join(", ");
    say!(
        language,
        "This rests on unconfirmed limits: {limits}. --limit NAME=LO..HI changes one.\n",
        "以上结果基于未经确认的数据范围：{limits}。可用 --limit NAME=LO..HI 修改。\n",
    )
}

/// Adds the same caveat to a JSON report.
pub fn add_caveat(problem: &Problem, report: &mut Value) {
    let limits = unconfirmed_limits(problem);
    if !limits.is_empty() {
        report["unconfirmed"] = limits.into_iter().map(|(name, _)| name).collect();
    }
}

/// Prints a report in the form that was asked for, and gives back `is_clean`. A fault shows in the
/// exit status even if nobody reads the report to its end.
pub fn conclude(output: Output, json: &Value, text: &str, is_clean: bool) -> Result<bool> {
    match output.print_either(json, text) {
        Ok(()) | Err(Failure::ClosedPipe) => Ok(is_clean),
        Err(failure) => Err(failure),
    }
}
