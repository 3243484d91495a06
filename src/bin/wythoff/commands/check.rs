//! `wythoff check` marks one output. It takes its files in the order of a testlib checker.

use std::path::{Path, PathBuf};

use serde_json::json;
use wythoff::problem::AnswerKey;

use crate::contest::files::{self, EncodingFlag, failure_in};
use crate::contest::flags::ProblemFlags;
use crate::contest::report;
use crate::failure::Result;
use crate::flags::{LanguageFlag, VariantFlags};
use crate::quote::path_name;
use crate::terminal::format::{Format, TextOrJson};
use crate::terminal::output::Output;
use crate::terminal::progress;
use crate::wording::say;
use crate::work;

/// Mark one output of a solution
#[derive(clap::Args)]
#[command(after_help = "Example:\n  wythoff check --format problem.toml 01.in mine.out")]
pub struct Args {
    #[command(flatten)]
    problem: ProblemFlags,
    #[command(flatten)]
    work: work::Limits,
    /// The test's input
    #[arg(value_name = "INPUT")]
    input_path: PathBuf,
    /// The output to mark
    #[arg(value_name = "OUTPUT")]
    output_path: PathBuf,
    /// The setter's answer. It does not change the verdict, but you are warned if it is wrong
    #[arg(value_name = "ANSWER")]
    answer_path: Option<PathBuf>,
    /// Also write the verdict to this file, as a testlib checker does
    #[arg(value_name = "REPORT")]
    report_path: Option<PathBuf>,
    #[command(flatten)]
    game: VariantFlags,
    #[command(flatten)]
    encoding: EncodingFlag,
    #[command(flatten)]
    language: LanguageFlag,
    /// Write one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Default)]
struct Marking {
    cases: u64,
    /// The line of the first fault, and the reason.
    fault: Option<(u64, String)>,
}

impl Args {
    /// Returns whether the output is right.
    pub fn run(self) -> Result<bool> {
        let mut inputs = Vec::from_iter(self.problem.file());
        inputs.extend([self.input_path.as_path(), &self.output_path]);
        inputs.extend(self.answer_path.as_deref());
        let output = self.problem.open_output::<TextOrJson>(self.json, &inputs)?;
        let open_report = |path| Output::open(path, Format::Text, &inputs);
        let report_file = self.report_path.as_deref().map(open_report).transpose()?;

        let problem = self.problem.problem(&self.game, &[])?;
        let work = self.work.options("solving");
        self.problem.check_reach(&problem, &work)?;
        let mut key = AnswerKey::new(&problem, &work);
        let input = self.encoding.decode(&files::read(&self.input_path)?);
        let input = input.map_err(|error| failure_in(&self.input_path, error))?;
        let marking = self.mark(&mut key, &input, &self.output_path)?;
        if let Some(path) = &self.answer_path
            && let Some((line, reason)) = self.mark(&mut key, &input, path)?.fault
        {
            let name = path_name(path);
            progress::note(&say!(
                self.language.language(),
                "warning: {name}:{line}: {reason}",
                "警告：{name}:{line}: {reason}",
            ));
        }

        let verdict = self.verdict(&marking);
        if let Some(report_file) = report_file {
            report_file.print(&verdict)?;
        }
        let fault = marking.fault.as_ref();
        let json = json!({
                        "verdict": if fault.is_some() { "wrong-answer" } else { "pass" },
                        "cases": marking.cases.to_string(),
                        "line": fault.map(|(line, _)| line.to_string()),
                        "reason": fault.map(|(_, reason)| reason),
        });
        report::conclude(output, &json, &verdict, fault.is_none())
    }

    fn mark(&self, key: &mut AnswerKey, input: &str, path: &Path) -> Result<Marking> {
        let language = self.language.language();
        let mut marking = Marking::default();
        // Bytes that are not text are the solution's fault, and no reason to give no verdict.
        let output = self.encoding.decode(&files::read(path)?);
        let output = output.unwrap_or_else(|error| {
            let line = error.place().map_or(1, |place| place.line());
            let chinese = error.in_chinese();
            marking.fault = Some((line, say!(language, "{error}", "{chinese}")));
            String::new()
        });
        let marked = key.mark(input, &output, |mark| {
            marking.cases += u64::from(mark.case().is_some());
            if marking.fault.is_none() {
                let fault = mark.fault_in(language);
                marking.fault = fault.map(|reason| (mark.line(), reason.into()));
            }
        });
        marked.map_err(|error| failure_in(&self.input_path, error))?;
        Ok(marking)
    }

    fn verdict(&self, marking: &Marking) -> String {
        let language = self.language.language();
        let name = path_name(&self.output_path);
        let cases = report::cases(language, marking.cases);
        match &marking.fault {
            Some((line, reason)) => say!(
                language,
                "Wrong answer: {name}:{line}: {reason}\n",
                "答案错误：{name}:{line}: {reason}\n",
            ),
            None => say!(language, "Right on {cases}.\n", "答案正确，共 {cases}。\n"),
        }
    }
}
