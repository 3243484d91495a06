//! `wythoff audit` finds the tests on disk, has the library check them, and reports.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use serde_json::{Value, json};
use wythoff::Language;
use wythoff::contest::{Audit, InputSummary, Survivor};
use wythoff::problem::Problem;

use crate::contest::files::{self, EncodingFlag};
use crate::contest::flags::LimitFlags;
use crate::contest::report::{self, count};
use crate::failure::{Failure, Result};
use crate::flags::LanguageFlag;
use crate::quote::path_name;
use crate::terminal::format::TextOrJson;
use crate::terminal::progress;
use crate::wording::say;

const ANSWER_EXTENSIONS: [&str; 2] = ["out", "ans"];
/// A test's later faults are only counted.
const LISTED_FAULTS: usize = 5;

/// Check a set of contest tests, and see which wrong solutions pass it
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  wythoff audit --format poj1067 tests\n  wythoff audit --format problem.toml --strict 01.in 02.in"
)]
pub struct Args {
    #[command(flatten)]
    limits: LimitFlags,
    /// Also refuse leading zeros, spare spaces, and any line end but LF
    #[arg(long)]
    strict: bool,
    /// The inputs, or folders of .in files. Each .out or .ans beside one is checked too
    #[arg(required = true, value_name = "FILE.in|DIR")]
    paths: Vec<PathBuf>,
    #[command(flatten)]
    encoding: EncodingFlag,
    #[command(flatten)]
    language: LanguageFlag,
    /// Write one JSON object
    #[arg(long)]
    json: bool,
}

/// What was found in one input and in the answers beside it.
struct TestReport {
    language: Language,
    path: PathBuf,
    summary: InputSummary,
    is_invalid: bool,
    /// It is `None` if the test has no answer file.
    wrong_answers: Option<u64>,
    /// Each file that is at fault, and the rest of the message after its name.
    faults: Vec<(PathBuf, String)>,
    fault_count: u64,
}

struct Report<'a> {
    problem: &'a Problem,
    language: Language,
    tests: Vec<TestReport>,
    knows_wrong_solutions: bool,
    survivors: Vec<Survivor>,
}

impl Args {
    /// Returns whether the tests have no fault.
    pub fn run(self) -> Result<bool> {
        let inputs = self.inputs()?;
        let mut read = inputs.clone();
        for input in &inputs {
            read.extend(ANSWER_EXTENSIONS.map(|extension| input.with_extension(extension)));
        }
        let read = Vec::from_iter(read.iter().map(PathBuf::as_path));
        let output = self
            .limits
            .source
            .open_output::<TextOrJson>(self.json, &read)?;
        let problem = self.limits.problem()?;
        let report = self.audit(&problem, &inputs)?;
        let has_no_fault = report.tests.iter().all(|test| test.faults.is_empty());
        let is_clean = has_no_fault && report.survivors.is_empty();
        report::conclude(output, &report.json(), &report.text(), is_clean)
    }

    fn inputs(&self) -> Result<Vec<PathBuf>> {
        let mut inputs = Vec::new();
        for path in &self.paths {
            if !path.is_dir() {
                inputs.push(path.clone());
                continue;
            }
            let name = path_name(path);
            let mut found = inputs_under(path).map_err(|it| Failure::unreadable(&name, it))?;
            if found.is_empty() {
                let cause = "it holds no file that ends in .in";
                return Err(Failure::unreadable(&name, cause));
            }
            found.sort();
            inputs.append(&mut found);
        }
        Ok(inputs)
    }

    fn audit<'a>(&self, problem: &'a Problem, inputs: &[PathBuf]) -> Result<Report<'a>> {
        let language = self.language.language();
        let audit = Audit::new(problem, &self.limits.work.options("solving"), self.strict);
        let mut audit = audit.map_err(|error| self.limits.source.failure(error))?;
        let mut tests = Vec::new();
        for (done, path) in (0..).zip(inputs) {
            progress::report("checking tests", done, Some(inputs.len() as u64));
            tests.push(self.check_test(&mut audit, path, subtask_of(path, problem))?);
        }
        Ok(Report {
            problem,
            language,
            tests,
            knows_wrong_solutions: audit.knows_wrong_solutions(),
            survivors: audit.survivors(language)?,
        })
    }

    fn check_test(
        &self,
        audit: &mut Audit,
        path: &Path,
        subtask: Option<&str>,
    ) -> Result<TestReport> {
        let mut test = TestReport {
            path: path.into(),
            language: self.language.language(),
            summary: InputSummary::default(),
            is_invalid: false,
            wrong_answers: None,
            faults: Vec::new(),
            fault_count: 0,
        };
        let input = self.read(path, &mut test)?;
        if let Some(input) = &input {
            test.summary = audit.add_input(input, subtask, |fault| test.add_error(path, &fault))?;
        }
        let input_faults = test.fault_count;
        test.is_invalid = input_faults > 0;
        let beside = ANSWER_EXTENSIONS.map(|extension| path.with_extension(extension));
        for answers in beside.iter().filter(|it| *it != path && it.exists()) {
            if let Some(output) = self.read(answers, &mut test)?
                && let Some(input) = &input
            {
                let marked = audit.mark(input, &output, |mark| {
                    if let Some(fault) = mark.fault_in(test.language) {
                        test.add_fault(answers, format!(":{}: {fault}", mark.line()));
                    }
                });
                // What stops the marking of an invalid input has been told already.
                if let Some(error) = marked.err().filter(|_| !test.is_invalid) {
                    return Err(files::failure_in(path, error));
                }
            }
            test.wrong_answers = Some(test.fault_count - input_faults);
        }
        Ok(test)
    }

    /// The text of a file, if it is text. A byte-order mark is a fault, since a judge leaves it in.
    fn read(&self, path: &Path, test: &mut TestReport) -> Result<Option<String>> {
        let bytes = files::read(path)?;
        if encoding_rs::Encoding::for_bom(&bytes).is_some() {
            let fault = say!(
                self.language.language(),
                ":1:1: a byte-order mark, which a judge does not take off: save the file as UTF-8 without one",
                ":1:1: 文件以 BOM 开头，而评测机不会去掉它，请另存为不带 BOM 的 UTF-8",
            );
            test.add_fault(path, fault);
        }
        let text = self.encoding.decode(&bytes);
        Ok(text.inspect_err(|error| test.add_error(path, error)).ok())
    }
}

/// Hidden entries are left out, such as the `._01.in` that macOS puts in archives.
fn inputs_under(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let path = entry.path();
        if entry.file_name().as_encoded_bytes().starts_with(b".") {
            continue;
        }
        let extension = path.extension().unwrap_or_default();
        if entry.file_type()?.is_dir() {
            found.extend(inputs_under(&path)?);
        } else if extension.eq_ignore_ascii_case("in") {
            found.push(path);
        }
    }
    Ok(found)
}

/// A file belongs to a subtask if it is named `NAME-…`, lies in a folder of that name, or has that
/// subtask's number in a package.
fn subtask_of<'a>(path: &Path, problem: &'a Problem) -> Option<&'a str> {
    let file = path.file_name()?.to_string_lossy();
    let folder = path.parent().and_then(Path::file_name).unwrap_or_default();
    let names = problem.subtasks();
    let is_named = |name: &&&str| file.starts_with(&format!("{name}-")) || folder == **name;
    let named = names.iter().filter(is_named).max_by_key(|name| name.len());
    let numbered = || names.get(group_in_package(path, names.len() + 1)?.checked_sub(1)?);
    named.or_else(numbered).copied()
}

/// The number of a test's group, if it lies in a package that `gen` wrote with so many `groups`.
fn group_in_package(path: &Path, groups: usize) -> Option<usize> {
    let path = std::path::absolute(path).ok()?;
    let folder = path.parent()?;
    // Kattis has a folder for each group, such as `1-small`.
    if folder.parent()?.ends_with("data/secret") {
        return folder
            .file_name()?
            .to_str()?
            .split('-')
            .next()?
            .parse()
            .ok();
    }
    // For Hydro and Luogu, the number comes before the test's own, which has at least two digits.
    let settings = ["config.yaml", "config.yml"].map(|name| folder.join(name));
    let stem = path.file_stem()?.to_str()?;
    let (group, test) = stem.split_at_checked(groups.to_string().len())?;
    let is_numbered = test.len() >= 2 && test.bytes().all(|it| it.is_ascii_digit());
    group
        .parse()
        .ok()
        .filter(|_| is_numbered && settings.iter().any(|it| it.is_file()))
}

impl TestReport {
    fn add_fault(&mut self, path: &Path, fault: String) {
        if self.faults.len() < LISTED_FAULTS {
            self.faults.push((path.into(), fault));
        }
        self.fault_count += 1;
    }

    fn add_error(&mut self, path: &Path, error: &wythoff::Error) {
        let place = error.place().map(|place| format!(":{place}"));
        let (place, chinese) = (place.unwrap_or_default(), error.in_chinese());
        let fault = say!(self.language, "{place}: {error}", "{place}: {chinese}");
        self.add_fault(path, fault);
    }

    fn json(&self) -> Value {
        let faults = self.faults.iter();
        let faults = faults.map(|(path, fault)| format!("{}{fault}", path.display()));
        json!({
            "name": self.path.to_string_lossy(),
            "valid": !self.is_invalid,
            "cases": self.summary.cases.to_string(),
            "losing": self.summary.losing.to_string(),
            "wrong_answers": self.wrong_answers.map(|count| count.to_string()),
            "problems": faults.collect::<Value>(),
        })
    }
}

impl Report<'_> {
    fn total(&self, of: impl Fn(&TestReport) -> u64) -> u64 {
        self.tests.iter().map(of).sum()
    }

    fn json(&self) -> Value {
        let survivors = self.survivors.iter().map(|survivor| {
            let mut object = json!({
                "name": survivor.name,
                "position": survivor.piles.each_ref().map(ToString::to_string),
                "max_diff": survivor.max_diff.to_string(),
            });
            if let Some(input) = &survivor.input {
                object["input"] = input.as_str().into();
            }
            object
        });
        let mut object = json!({
            "cases": self.total(|test| test.summary.cases).to_string(),
            "losing": self.total(|test| test.summary.losing).to_string(),
            "wrong_answers": self.total(|test| test.wrong_answers.unwrap_or(0)).to_string(),
            "survivors": survivors.collect::<Value>(),
            "files": self.tests.iter().map(TestReport::json).collect::<Value>(),
        });
        report::add_caveat(self.problem, &mut object);
        object
    }

    fn text(&self) -> String {
        let language = self.language;
        let mut text: String = self.tests.iter().map(|it| self.test_lines(it)).collect();
        let files = count(language, self.tests.len() as u64, "file", "个文件");
        let invalid = self.total(|test| test.is_invalid.into());
        let cases = self.total(|test| test.summary.cases);
        let cases = self.cases(cases, self.total(|test| test.summary.losing));
        let answers = self.wrong_answers(self.total(|test| test.wrong_answers.unwrap_or(0)));
        text += &say!(
            language,
            "\n{files} ({invalid} invalid), {cases}, {answers}.\n",
            "\n共 {files}（{invalid} 个不合法），{cases}，{answers}。\n",
        );
        text += &report::caveat(self.problem, language);
        text += &match self.survivors[..] {
            _ if !self.knows_wrong_solutions => say!(
                language,
                "No wrong solution is known for this problem.\n",
                "本题没有已知的错解可供检验。\n",
            ),
            [] => say!(
                language,
                "No known wrong solution survives.\n",
                "已知的错解都被卡掉了。\n",
            ),
            _ => say!(
                language,
                "These wrong solutions pass every test:\n",
                "以下错解能通过全部测试点：\n",
            ),
        };
        text.extend(self.survivors.iter().map(|it| self.survivor_line(it)));
        text
    }

    fn test_lines(&self, test: &TestReport) -> String {
        let language = self.language;
        let name = path_name(&test.path);
        let validity = if test.is_invalid {
            say!(language, "INVALID", "不合法")
        } else {
            say!(language, "valid", "合法")
        };
        let cases = self.cases(test.summary.cases, test.summary.losing);
        let answers = match test.wrong_answers {
            Some(number) => self.wrong_answers(number),
            None => say!(language, "no answer file", "没有答案文件"),
        };
        let mut text = say!(
            language,
            "{name}: {validity}, {cases}, {answers}\n",
            "{name}：{validity}，{cases}，{answers}\n",
        );
        for (path, fault) in &test.faults {
            text += &format!("  {}{fault}\n", path_name(path));
        }
        if let unlisted @ 1.. = test.fault_count - test.faults.len() as u64 {
            let more = count(language, unlisted, "more problem", "处问题");
            text += &say!(language, "  and {more}\n", "  另有 {more}\n");
        }
        text
    }

    fn survivor_line(&self, survivor: &Survivor) -> String {
        let language = self.language;
        let [a, b] = &survivor.piles;
        let d = &survivor.max_diff;
        let case = match &survivor.input {
            Some(input) => {
                let input = input.trim_end().replace('\n', " / ");
                say!(language, "the input {input}", "输入 {input}")
            }
            None if self.problem.reads("d") => {
                say!(language, "{a} {b} with d = {d}", "数据 {a} {b}（d = {d}）")
            }
            None => say!(language, "{a} {b}", "数据 {a} {b}"),
        };
        let (name, description) = (survivor.name, survivor.description);
        say!(
            language,
            "  {name}: add {case} (it {description})\n",
            "  {name}（{description}）：请加入{case}\n",
        )
    }

    fn cases(&self, cases: u64, losing: u64) -> String {
        if !self.problem.has_position() {
            return report::cases(self.language, cases);
        }
        let permille = (losing * 1000 + cases / 2) / cases.max(1);
        let percent = format!("{}.{}%", permille / 10, permille % 10);
        let cases = report::cases(self.language, cases);
        say!(
            self.language,
            "{cases}, {losing} losing ({percent})",
            "{cases}，{losing} 组先手必败（{percent}）",
        )
    }

    fn wrong_answers(&self, number: u64) -> String {
        count(self.language, number, "wrong answer", "个答案有误")
    }
}
