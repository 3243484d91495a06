//! `wythoff stress` lets the library try a program, and reports what it found.

use std::ffi::{OsStr, OsString};
use std::path::{Path, PathBuf};
use std::time::Duration;

use serde_json::{Value, json};
use wythoff::Language;
use wythoff::contest::{Fault, RunEnd, StressOptions, StressReport, stress};
use wythoff::problem::Problem;

use crate::contest::flags::LimitFlags;
use crate::contest::program::Solution;
use crate::contest::report::{self, count};
use crate::failure::{Failure, Result};
use crate::flags::{LanguageFlag, refuse, small};
use crate::quote::excerpt;
use crate::terminal::format::{Format, TextOrJson};
use crate::terminal::output::Output;
use crate::wording::say;

const MAX_TIMEOUT_SECONDS: f64 = 86_400.0;
const SHOWN_LINES: usize = 12;
/// This is room for a case of three numbers at the largest `--max`.
const SHOWN_WIDTH: usize = 3100;
const SHOWN_OUTPUT_WIDTH: usize = 250;
/// How many bytes the JSON keeps of output that would not end.
const KEPT_FLOOD: usize = 4096;

/// Find an input that breaks your solution
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  wythoff stress --format poj1067 -- ./a.out\n  wythoff stress --format hdu6869 --max 1e18 -- python3 main.py\n  wythoff stress --input 'T; T * (a b)' --win First --lose Second -- ./a.out"
)]
pub struct Args {
    #[command(flatten)]
    limits: LimitFlags,
    /// Try N cases, starting with those most likely to fail [default: all the systematic ones, then random ones]
    #[arg(long, value_name = "N", value_parser = small)]
    cases: Option<u64>,
    /// The seed of the random cases
    #[arg(long, value_name = "S", default_value = "0", value_parser = small)]
    seed: u64,
    /// The time limit of one run
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    timeout: Duration,
    /// The program reads this file, in a scratch folder, in place of stdin
    #[arg(long, value_name = "NAME")]
    input_file: Option<String>,
    /// The program writes this file, in a scratch folder, in place of stdout
    #[arg(long, value_name = "NAME")]
    output_file: Option<String>,
    /// Write the failing input to FILE
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// The program and its arguments. It is run without a shell
    #[arg(last = true, required = true, value_name = "PROGRAM")]
    program: Vec<OsString>,
    #[command(flatten)]
    language: LanguageFlag,
    /// Write one JSON object
    #[arg(long)]
    json: bool,
}

impl Args {
    /// Returns whether the program passed.
    pub fn run(self) -> Result<bool> {
        let inputs = self.inputs();
        let output = self
            .limits
            .source
            .open_output::<TextOrJson>(self.json, &inputs)?;
        let saved_path = self.save.as_deref().filter(|path| *path != Path::new("-"));
        let is_shared =
            saved_path.is_some() && saved_path == self.limits.source.path.output.as_deref();
        refuse(is_shared, "--save", "-o already names that file")?;
        let open_saved = |path| Output::open(path, Format::Text, &inputs);
        let saved = self.save.as_deref().map(open_saved).transpose()?;
        let problem = (self.limits.problem()?)
            .with_files(self.input_file.as_deref(), self.output_file.as_deref())
            .map_err(|error| Failure::new(format!("--input-file or --output-file: {error}")))?;

        let found = self.search(&problem)?;
        if let Some((saved, fault)) = saved.zip(found.fault.as_ref()) {
            saved.print(&fault.input)?;
        }
        let json = json_report(&problem, &found);
        let text = self.text_report(&problem, &found);
        report::conclude(output, &json, &text, found.fault.is_none())
    }

    /// The files that no output may replace: the problem, and whatever the program's words name.
    fn inputs(&self) -> Vec<&Path> {
        let mut inputs = Vec::from_iter(self.limits.source.file());
        for word in &self.program {
            inputs.push(Path::new(word));
            // A word may be a whole command line, as in `sh -c 'python3 main.py'`.
            let parts = word.to_str().unwrap_or_default().split_whitespace();
            inputs.extend(parts.map(Path::new));
        }
        inputs
    }

    fn search(&self, problem: &Problem) -> Result<StressReport> {
        let mut options = StressOptions::default();
        options.seed = self.seed;
        options.cases = self.cases;
        options.timeout = self.timeout;
        options.language = self.language.language();
        let mut solution = Solution::new(self.program.clone(), problem);
        let work = self.limits.work.options("solving");
        let found = stress(problem, &work, &options, &mut solution);
        found.map_err(|error| self.limits.source.failure(error))
    }

    fn text_report(&self, problem: &Problem, found: &StressReport) -> String {
        let language = self.language.language();
        let caveat = report::caveat(problem, language);
        let cases = report::cases(language, found.cases);
        let runs = count(language, found.runs, "run", "次");
        let Some(fault) = &found.fault else {
            let mut text = say!(
                language,
                "Passed {cases} in {runs}. This is no proof that the program is right.\n",
                "运行 {runs}，通过了全部 {cases}。这并不能证明程序是对的。\n",
            );
            if found.is_cut_short {
                text += &say!(
                    language,
                    "The program is slow, so some cases were left out; --cases N runs N.\n",
                    "程序较慢，因此跳过了一部分数据；用 --cases N 可以指定测试 N 组。\n",
                );
            }
            return text + &caveat;
        };
        let timeout = self.timeout;
        let verdict = match &fault.run.end {
            RunEnd::Crashed(how) => say!(language, "Crash ({how})", "运行时错误（{how}）"),
            RunEnd::TimedOut => say!(
                language,
                "Timeout (no end within {timeout:?})",
                "超时（{timeout:?} 内没有结束）",
            ),
            _ => say!(language, "Wrong answer", "答案错误"),
        };
        let size = report::cases(language, fault.cases);
        let again = if fault.is_confirmed {
            say!(language, "failed again", "再次运行仍然出错")
        } else {
            say!(language, "failed only once", "只出错了一次")
        };
        let mut text = say!(
            language,
            "{verdict}, after {cases} in {runs}.\nThis input, of {size}, {again}.\n\n",
            "{verdict}：共运行 {runs}，测试了 {cases}。\n下面的输入有 {size}，{again}。\n\n",
        );
        text += &texts_of(fault, language);
        if let Some(hint) = &fault.hint {
            text += &say!(language, "Hint: {hint}.\n", "提示：{hint}。\n");
        }
        let replay = self.replay(problem, &fault.input, language);
        text + &caveat + &say!(language, "Replay: {replay}\n", "复现：{replay}\n")
    }

    /// How the user can run the program on the failing input.
    fn replay(&self, problem: &Problem, input: &str, language: Language) -> String {
        let words: Vec<_> = self.program.iter().map(|word| shell_word(word)).collect();
        let command = words.join(" ");
        let saved = self.save.as_ref().map(|path| shell_word(path.as_ref()));
        let file = problem.files().0.map(|name| shell_word(name.as_ref()));
        // Digits need no escaping for printf, but a closing line may.
        let can_be_typed = cfg!(unix)
            && input.lines().count() <= SHOWN_LINES
            && !input.contains(['\'', '%', '\\']);
        let typed = format!("'{}'", input.replace('\n', "\\n"));
        match (saved, file) {
            (Some(saved), None) => format!("{command} < {saved}"),
            (Some(saved), Some(file)) => say!(
                language,
                "copy {saved} to {file}, then run {command}",
                "把 {saved} 复制为 {file}，再运行 {command}",
            ),
            (None, None) if can_be_typed => format!("printf {typed} | {command}"),
            (None, Some(file)) if can_be_typed => format!("printf {typed} > {file}; {command}"),
            (None, _) => say!(
                language,
                "add --save FILE to this command, and it writes the input there",
                "给本命令加上 --save FILE，即可把这个输入保存到文件",
            ),
        }
    }
}

fn json_report(problem: &Problem, found: &StressReport) -> Value {
    let cases = found.cases.to_string();
    let Some(fault) = &found.fault else {
        return json!({"verdict": "pass", "cases": cases});
    };
    let output = &fault.run.output[..];
    let (verdict, actual) = match fault.run.end {
        RunEnd::Crashed(_) => ("crash", output),
        RunEnd::TimedOut => ("timeout", output),
        RunEnd::Flooded => ("wrong-answer", &output[..KEPT_FLOOD.min(output.len())]),
        _ => ("wrong-answer", output),
    };
    let mut object = json!({
        "verdict": verdict,
        "cases": cases,
        "input": fault.input,
        "expected": fault.expected,
        "actual": String::from_utf8_lossy(actual),
        "hint": fault.hint,
        "confirmed": fault.is_confirmed,
    });
    report::add_caveat(problem, &mut object);
    object
}

/// The input, the right answer and what the program printed, each under its title.
fn texts_of(fault: &Fault, language: Language) -> String {
    let mut text = say!(language, "Input:\n", "输入：\n");
    text += &indented(fault.input.as_bytes(), SHOWN_WIDTH, language);
    text += &say!(language, "Right answer:\n", "正确答案：\n");
    text += &indented(fault.expected.as_bytes(), SHOWN_WIDTH, language);
    text += &say!(language, "Program's answer:\n", "程序的输出：\n");
    text += &indented(&fault.run.output, SHOWN_OUTPUT_WIDTH, language);
    if !fault.run.stderr.is_empty() {
        text += &say!(language, "Program's stderr:\n", "程序的标准错误输出：\n");
        text += &indented(&fault.run.stderr, SHOWN_OUTPUT_WIDTH, language);
    }
    text + "\n"
}

/// The start of a text, made safe for a terminal.
fn indented(text: &[u8], width: usize, language: Language) -> String {
    let text = String::from_utf8_lossy(text);
    if text.is_empty() {
        return say!(language, "    (nothing)\n", "    （空）\n");
    }
    let mut shown = String::new();
    for line in text.lines().take(SHOWN_LINES) {
        let escaped = |c: char| excerpt(c.encode_utf8(&mut [0; 4]));
        let start: String = line.chars().take(width).map(escaped).collect();
        let cut = line.chars().nth(width).map_or("", |_| "…");
        shown += format!("    {start}{cut}").trim_end();
        shown.push('\n');
    }
    if let more @ 1.. = text.lines().count().saturating_sub(SHOWN_LINES) {
        let more = count(language, more as u64, "more line", "行");
        shown += &say!(language, "    ({more})\n", "    （还有 {more}）\n");
    }
    shown
}

/// The word as this system's shell would need it.
fn shell_word(word: &OsStr) -> String {
    let word = word.to_string_lossy();
    if cfg!(windows) {
        let needs_quotes = word.contains([' ', '^', '&', '|', '<', '>']);
        return if needs_quotes {
            format!("\"{word}\"")
        } else {
            word.into()
        };
    }
    shlex::try_quote(&word).map_or_else(|_| excerpt(&word), Into::into)
}

fn seconds(text: &str) -> std::result::Result<Duration, String> {
    match text.parse() {
        Ok(seconds @ 0.001..=MAX_TIMEOUT_SECONDS) => Ok(Duration::from_secs_f64(seconds)),
        _ => Err(format!(
            "it must be a number of seconds from 0.001 to {MAX_TIMEOUT_SECONDS}"
        )),
    }
}
