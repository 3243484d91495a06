//! What `stress` prints.

use std::ffi::OsString;
use std::time::Duration;

use serde_json::{Value, json};

use super::program::End;
use super::shrink::Finding;
use super::trial::Verdict;
use crate::contest::wording::count;
use crate::quote::excerpt;

const SHOWN_LINES: usize = 12;
/// Room for a case of three numbers at the largest `--max`.
const SHOWN_WIDTH: usize = 3100;
const SHOWN_OUTPUT_WIDTH: usize = 250;
/// What the JSON keeps of output that would not end.
const KEPT_FLOOD: usize = 4096;

pub struct Report {
    pub cases: u64,
    pub runs: u64,
    /// Whether a slow program was let off some cases.
    pub cut_short: bool,
    pub timeout: Duration,
    /// The flags that lead to the same fault again.
    pub settings: String,
    pub program: Vec<OsString>,
    pub fault: Option<(Finding, Option<String>)>,
}

impl Report {
    pub fn json(&self) -> Value {
        let cases = self.cases.to_string();
        let Some((Finding { trial, confirmed }, hint)) = &self.fault else {
            return json!({"verdict": Verdict::Pass.name(), "cases": cases});
        };
        let actual = match trial.run.end {
            End::Flooded => &trial.run.stdout[..KEPT_FLOOD],
            _ => &trial.run.stdout,
        };
        json!({
            "verdict": trial.verdict.name(),
            "cases": cases,
            "input": trial.input,
            "expected": String::from_utf8_lossy(&trial.expected),
            "actual": String::from_utf8_lossy(actual),
            "hint": hint,
            "confirmed": confirmed,
        })
    }

    pub fn text(&self) -> String {
        let tried = format!(
            "{} in {}",
            count(self.cases, "case"),
            count(self.runs, "run")
        );
        let Some((Finding { trial, confirmed }, hint)) = &self.fault else {
            let note = match self.cut_short {
                true => "The program is slow, so some cases were left out; --cases N runs N.\n",
                false => "",
            };
            return format!("Passed {tried}. This is no proof that the program is right.\n{note}");
        };
        let headline = match (trial.verdict, trial.run.end) {
            (Verdict::Crash, End::Exited(status)) => format!("Crash ({status})"),
            (Verdict::Timeout, _) => format!("Timeout (no end within {:?})", self.timeout),
            _ => "Wrong answer".into(),
        };
        let again = if *confirmed { "again" } else { "only once" };
        let mut text = format!(
            "{headline}, after {tried}.\nThis input, of {}, failed {again}.\n\n",
            count(trial.cases.len() as u64, "case")
        );
        text += &block("Input", trial.input.as_bytes(), SHOWN_WIDTH);
        text += &block("Right answer", &trial.expected, SHOWN_WIDTH);
        text += &block("Program's answer", &trial.run.stdout, SHOWN_OUTPUT_WIDTH);
        if !trial.run.stderr.is_empty() {
            text += &block("Program's stderr", &trial.run.stderr, SHOWN_OUTPUT_WIDTH);
        }
        text.push('\n');
        if let Some(hint) = hint {
            text += &format!("Hint: {hint}.\n");
        }
        text + "Replay: " + &self.replay(&trial.input) + "\n"
    }

    fn replay(&self, input: &str) -> String {
        let program = shell_line(&self.program);
        if input.lines().count() <= SHOWN_LINES {
            return format!("printf '{}' | {program}", input.replace('\n', "\\n"));
        }
        let stress = format!("wythoff stress {} --json -- {program}", self.settings);
        format!("{stress} | jq -j .input > failing.in; {program} < failing.in")
    }
}

fn block(title: &str, text: &[u8], width: usize) -> String {
    let text = String::from_utf8_lossy(text);
    let mut shown = format!("{title}:\n");
    for line in text.lines().take(SHOWN_LINES) {
        let escaped = |c: char| excerpt(c.encode_utf8(&mut [0; 4]));
        let start: String = line.chars().take(width).map(escaped).collect();
        let cut = line.chars().nth(width).map_or("", |_| "…");
        shown += format!("    {start}{cut}").trim_end();
        shown.push('\n');
    }
    match text.lines().count().checked_sub(SHOWN_LINES) {
        _ if text.is_empty() => shown + "    (nothing)\n",
        Some(more @ 1..) => shown + &format!("    ({})\n", count(more as u64, "more line")),
        _ => shown,
    }
}

/// The words as a POSIX shell would need them.
fn shell_line(words: &[OsString]) -> String {
    let quoted = words.iter().map(|word| {
        let word = word.to_string_lossy();
        let plain = |c: char| c.is_alphanumeric() || "_-+./:,@".contains(c);
        match !word.is_empty() && word.chars().all(plain) {
            true => word.into_owned(),
            false => format!("'{}'", word.replace('\'', r"'\''")),
        }
    });
    quoted.collect::<Vec<_>>().join(" ")
}
