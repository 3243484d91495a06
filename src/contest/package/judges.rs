//! This module knows what each judge calls the parts of a package, and which settings it reads.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::time::Duration;

use super::markup::Markup;
use super::statement::{self, Statement};
use super::{Author, Contents, Group, PackageFile, edits, programs, shares};
use crate::contest::Test;
use crate::contest::snippet::{Solution, SourceLanguage, prints_moves};
use crate::explain::Language;

/// For a problem that states none.
const USUAL_TIME_LIMIT: Duration = Duration::from_secs(1);
const USUAL_MEMORY_MEGABYTES: u64 = 256;
/// Kattis's own limit on an output.
const USUAL_OUTPUT_MEGABYTES: usize = 8;

const KATTIS_STATEMENTS: [(Language, &str); 2] = [
    (Language::English, "problem_statement/problem.en.tex"),
    (Language::Chinese, "problem_statement/problem.zh.tex"),
];

/// The solutions that a package may hold, and the validators that one of release 0.1.0 held.
const KATTIS_PROGRAMS: [&str; 5] = [
    "submissions/accepted/exact.cpp",
    "submissions/accepted/exact.py",
    "input_validators/validate.py",
    "output_validators/check/check.py",
    "output_validators/check/moves.txt",
];

/// How the files of a [`Package`](super::Package) are named and arranged.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PackageFormat {
    /// One folder of tests, with `checker.cpp` if more than one output is right.
    Plain,
    /// The "legacy" version of the problem package format, for Kattis and DOMjudge.
    Kattis,
    /// What Hydro imports.
    Hydro,
    /// The data that Luogu takes, with a statement to paste.
    Luogu,
}

/// The zip file that a judge wants.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Archive {
    /// The files and folders of the package that go into it, with all that the setter put there.
    pub members: &'static [&'static str],
    /// The start of a path in the package, and what replaces it in the archive.
    renaming: (&'static str, &'static str),
    /// The most bytes that the judge takes, packed and then unpacked.
    pub max_bytes: Option<(u64, u64)>,
}

impl Archive {
    /// What the file at this path of the package is called in the archive, if it goes into it.
    pub fn member_name(&self, path: &str) -> Option<String> {
        let top = path.split('/').next()?;
        let (old_start, new_start) = self.renaming;
        let rest = path.strip_prefix(old_start)?;
        self.members
            .contains(&top)
            .then(|| format!("{new_start}{rest}"))
    }
}

impl PackageFormat {
    /// The files that setters edit. [`Package::write`](super::Package::write) keeps their changes.
    pub fn editable_paths(self) -> &'static [&'static str] {
        match self {
            Self::Plain => &[],
            Self::Kattis => &[
                "problem.yaml",
                "problem.html",
                KATTIS_STATEMENTS[0].1,
                KATTIS_STATEMENTS[1].1,
            ],
            Self::Hydro => &["problem.yaml", "problem.md"],
            Self::Luogu => &["problem.md"],
        }
    }

    /// Where the checker is, if more than one output is right.
    pub fn checker_path(self) -> &'static str {
        match self {
            Self::Plain => "checker.cpp",
            Self::Kattis => "output_validators/checker/checker.cpp",
            Self::Hydro => "testdata/checker.cpp",
            Self::Luogu => "data/checker.cpp",
        }
    }

    /// What to upload. A plain folder has no archive.
    pub fn archive(self) -> Option<Archive> {
        match self {
            Self::Plain => None,
            Self::Kattis => Some(Archive {
                members: &[
                    ".timelimit",
                    "problem.yaml",
                    "problem.html",
                    "problem.pdf",
                    "domjudge-problem.ini",
                    "attachments",
                    "data",
                    "input_validators",
                    "output_validators",
                    "problem_statement",
                    "submissions",
                ],
                renaming: ("", ""),
                max_bytes: None,
            }),
            // Hydro takes each folder of an archive for one problem.
            Self::Hydro => Some(Archive {
                members: &[
                    "problem.yaml",
                    "problem.md",
                    "additional_file",
                    "solution",
                    "std",
                    "testdata",
                ],
                renaming: ("", "problem/"),
                max_bytes: None,
            }),
            Self::Luogu => Some(Archive {
                members: &["data"],
                renaming: ("data/", ""),
                max_bytes: Some((50 << 20, 100 << 20)),
            }),
        }
    }

    /// The path of a test, without its extension. `is_grouped` tells whether there are other groups.
    pub(super) fn stem(self, group: &Group, is_grouped: bool, number: &str) -> String {
        // Luogu allows only one run of digits in a name.
        let prefix = if is_grouped { &group.padded_number } else { "" };
        match (self, &group.subtask) {
            (Self::Plain, Some(subtask)) => format!("{subtask}-{number}"),
            (Self::Plain, None) => number.into(),
            (Self::Kattis, _) if is_grouped => format!("{}/{number}", kattis_folder(group)),
            (Self::Kattis, _) => format!("data/secret/{number}"),
            (Self::Hydro, _) => format!("testdata/{prefix}{number}"),
            (Self::Luogu, _) => format!("data/{prefix}{number}"),
        }
    }

    pub(super) fn test_files(self, stem: &str, test: Test) -> [PackageFile; 2] {
        let file = |extension: &str, text| PackageFile {
            path: format!("{stem}.{extension}"),
            text,
        };
        [
            file("in", test.input),
            file(self.output_extension(), test.output),
        ]
    }

    /// The path without its extension, if this is the input of a test that the settings must list.
    pub(super) fn listed_stem(self, path: &str) -> Option<&str> {
        let folder = match self {
            Self::Plain | Self::Kattis => return None,
            Self::Hydro => "testdata",
            Self::Luogu => "data",
        };
        let is_beside_tests = path.rsplit_once('/')?.0 == folder;
        // The settings have a line for each name.
        path.strip_suffix(".in")
            .filter(|stem| is_beside_tests && !stem.contains(char::is_control))
    }

    fn output_extension(self) -> &'static str {
        if self == Self::Kattis { "ans" } else { "out" }
    }

    /// `subtasks` has the name of each set of tests that is being written.
    pub(super) fn author_of(self, path: &str, subtasks: &[Option<&str>]) -> Author {
        let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
        let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
        let (subtask, number) = match stem.rsplit_once('-') {
            Some((subtask, number)) => (Some(subtask), number),
            None => (None, stem),
        };
        let is_numbered = number.len() >= 2
            && is_digits(number)
            && ["in", self.output_extension()].contains(&extension);
        let is_test = is_numbered && subtask.is_none();
        let is_ours = match self {
            Self::Plain if !is_numbered || !folder.is_empty() => false,
            Self::Plain if subtasks.contains(&subtask) => true,
            // One subtask is being written on its own, and the other tests are meant to stay.
            Self::Plain if !subtasks.contains(&None) => false,
            Self::Plain => return Author::Unknown,
            Self::Kattis => {
                let group = folder.strip_prefix("data/secret/");
                let is_group = group
                    .and_then(|name| name.split('-').next())
                    .is_some_and(is_digits);
                let holds_tests = is_group || folder == "data/secret";
                let has_settings = holds_tests || ["data", "data/sample"].contains(&folder);
                holds_tests && is_test
                    || has_settings && name == "testdata.yaml"
                    || KATTIS_PROGRAMS.contains(&path)
            }
            Self::Hydro if path == "std/exact.cc" || path == "std/exact.py" => true,
            Self::Hydro => folder == "testdata" && is_test,
            Self::Luogu => folder == "data" && is_test,
        };
        if is_ours {
            Author::Package
        } else {
            Author::Setter
        }
    }
}

impl Contents<'_> {
    /// Adds all that a judge wants besides the tests and the checker.
    pub(super) fn add_for_judge(&mut self, format: PackageFormat, sample: Test) {
        // Only Hydro takes files. It has one name for both, and gives them these extensions.
        let (input, output) = self.problem.files();
        let stem = input.and_then(|name| name.strip_suffix(".in"));
        let stem = stem.filter(|stem| output == Some(&format!("{stem}.out")));
        if format == PackageFormat::Hydro && stem.is_some() {
            self.solution_files = (input, output);
        } else if input.or(output).is_some() {
            let warning = "this judge will use stdin and stdout, so the package ignores input_file and output_file";
            self.warnings.push(warning.into());
        }
        match format {
            PackageFormat::Plain => {}
            PackageFormat::Kattis => self.add_for_kattis(sample),
            PackageFormat::Hydro => self.add_for_hydro(&sample, stem),
            PackageFormat::Luogu => self.add_for_luogu(&sample),
        }
    }

    fn add_for_kattis(&mut self, sample: Test) {
        for (language, path) in KATTIS_STATEMENTS {
            // A statement in the other language would otherwise go out of date.
            if language == self.language || self.earlier.contains_key(path) {
                self.add_statement(path, Markup::Tex, language, None);
            }
        }
        self.add("problem_statement/fonts.tex", include_str!("fonts.tex"));
        // DOMjudge reads no TeX, and takes the time limit from a file of its own.
        self.add_statement("problem.html", Markup::Html, self.language, Some(&sample));
        self.add(".timelimit", statement::seconds(self.time_limit()) + "\n");
        self.add("data/sample/1.in", sample.input);
        self.add("data/sample/1.ans", sample.output);
        self.add_validator("input_validators/validator.cpp");
        self.add_solutions("submissions/accepted", "cpp");

        let is_scored = self.groups.iter().any(|group| group.is_scored);
        self.add_kattis_groups(is_scored);
        let kind = if is_scored { "scoring" } else { "pass-fail" };
        // A package that lacks its checker is refused. The default one would fail right moves.
        let validation = if prints_moves(self.problem) {
            "custom"
        } else {
            "default"
        };
        let output = USUAL_OUTPUT_MEGABYTES.max((self.longest_output >> 20) * 2 + 2);
        let mut settings = format!(
            "type: {kind}\nvalidation: {validation}\nvalidator_flags: case_sensitive\n\
             grading:\n  show_test_data_groups: {is_scored}\nlimits:\n  output: {output}\n"
        );
        if let Some(memory) = self.problem.memory_limit() {
            let _ = writeln!(settings, "  memory: {memory}");
        }
        self.add_settings("name", &settings);
    }

    /// A group's settings hold for the folders within it, unless they have their own.
    fn add_kattis_groups(&mut self, is_scored: bool) {
        let scoring = |most: u64, rest: &str| match is_scored {
            true => format!("range: 0 {most}\n{rest}"),
            false => String::new(),
        };
        let flags = "input_validator_flags: --kattis";
        let total = self.groups.iter().map(|group| group.score).sum();
        let root = scoring(total, "on_reject: continue\ngrader_flags: ignore_sample\n");
        self.add("data/testdata.yaml", format!("{flags}\n{root}"));
        if is_scored {
            let secret = scoring(
                total,
                "grader_flags: sum first_error accept_if_any_accepted\n",
            );
            self.add("data/secret/testdata.yaml", secret);
            let sample = scoring(0, "accept_score: 0\ngrader_flags: first_error\n");
            self.add("data/sample/testdata.yaml", sample);
        }
        let groups = self.groups.iter().filter(|_| self.groups.len() > 1);
        let files = groups.map(|group| {
            let score = group.score;
            let all_or_nothing =
                format!("accept_score: {score}\non_reject: break\ngrader_flags: min\n");
            PackageFile {
                path: format!("{}/testdata.yaml", kattis_folder(group)),
                text: format!(
                    "{flags} --group {}\n{}",
                    group.number,
                    scoring(score, &all_or_nothing)
                ),
            }
        });
        self.files.extend(files);
    }

    /// `files_stem` is the name of the files that a solution reads and writes, if it has any.
    fn add_for_hydro(&mut self, sample: &Test, files_stem: Option<&str>) {
        let (time, memory) = (self.time_limit().as_millis(), self.memory_megabytes());
        let mut config = format!("type: default\ntime: {time}ms\nmemory: {memory}m\n");
        if let Some(stem) = files_stem {
            config += &format!("filename: {}\n", yaml_string(stem));
        }
        if prints_moves(self.problem) {
            config += "checker_type: testlib\nchecker: checker.cpp\n";
        }
        config += "subtasks:\n";
        for group in &self.groups {
            let (id, score) = (group.number, group.score);
            // Without subtasks each test scores, and a subtask scores only if all its tests pass.
            let kind = if self.groups.len() == 1 { "sum" } else { "min" };
            let _ = writeln!(
                config,
                "  - id: {id}\n    score: {score}\n    type: {kind}\n    cases:"
            );
            for name in group.stems.iter().map(|stem| file_name(stem)) {
                let [input, output] = ["in", "out"].map(|it| yaml_name(name, it));
                let _ = writeln!(config, "      - input: {input}\n        output: {output}");
            }
        }
        self.add("testdata/config.yaml", config);
        self.add_validator("testdata/validator.cpp");
        self.add_solutions("std", "cc");
        self.add_statement("problem.md", Markup::Markdown, self.language, Some(sample));
        self.add_settings("title", "");
    }

    fn add_for_luogu(&mut self, sample: &Test) {
        let (time, kilobytes) = (self.time_limit().as_millis(), self.memory_megabytes() << 10);
        let mut config = String::new();
        for group in &self.groups {
            for (stem, score) in group
                .stems
                .iter()
                .zip(shares(group.score, group.stems.len()))
            {
                let _ = writeln!(
                    config,
                    "{}:\n  timeLimit: {time}\n  memoryLimit: {kilobytes}\n  score: {score}\n  subtaskId: {}",
                    yaml_name(file_name(stem), "in"),
                    group.number
                );
            }
        }
        self.add("data/config.yml", config);
        self.add_validator("validator.cpp");
        self.add_solutions("solutions", "cpp");
        self.add_statement("problem.md", Markup::Markdown, self.language, Some(sample));
    }

    pub(super) fn add(&mut self, path: &str, text: impl Into<String>) {
        self.files.push(PackageFile {
            path: path.into(),
            text: text.into(),
        });
    }

    fn add_validator(&mut self, path: &str) {
        self.add(path, programs::validator(self.problem, &self.groups));
    }

    /// Adds the snippets. A judge tells a language by its extension, and Hydro's for C++ is `cc`.
    fn add_solutions(&mut self, folder: &str, cpp_extension: &str) {
        let files = self.solution_files;
        let solution = match Solution::new(self.problem) {
            Ok(solution) => solution,
            Err(reason) => {
                return self
                    .warnings
                    .push(format!("{reason}; put one of your own in {folder}"));
            }
        };
        // On Kattis the slowest one sets the time limit, and Python's long arithmetic beats ours.
        if !solution.is_long() {
            let source = solution.source(SourceLanguage::Cpp, files);
            self.add(&format!("{folder}/exact.{cpp_extension}"), source);
        }
        let source = solution.source(SourceLanguage::Python, files);
        self.add(&format!("{folder}/exact.py"), source);
    }

    fn add_statement(
        &mut self,
        path: &str,
        markup: Markup,
        language: Language,
        sample: Option<&Test>,
    ) {
        let statement = Statement {
            problem: self.problem,
            groups: &self.groups,
            markup,
            language,
            files: self.solution_files,
        };
        let earlier = self.earlier.get(path).map(String::as_str);
        let (text, warnings) = edits::revise_statement(earlier, &statement.parts(sample), markup);
        self.warnings
            .extend(warnings.iter().map(|warning| format!("{path}: {warning}")));
        self.add(path, text);
    }

    /// Adds `problem.yaml`, which holds the title under `title_key` and then the `others`.
    fn add_settings(&mut self, title_key: &str, others: &str) {
        let earlier = self.earlier.get("problem.yaml").map_or("", String::as_str);
        let entry = |language| {
            let title = statement::title(self.problem, language);
            format!("{title_key}: {}\n", yaml_string(&title))
        };
        let is_ours = |language| earlier.contains(entry(language).trim_end());
        // A title that the setter wrote here is better than our usual one.
        let keeps_title = self.problem.title().is_none()
            && earlier
                .lines()
                .any(|line| line.starts_with(&format!("{title_key}:")))
            && !is_ours(Language::English)
            && !is_ours(Language::Chinese);
        let title = if keeps_title {
            String::new()
        } else {
            entry(self.language)
        };
        self.add(
            "problem.yaml",
            edits::merge_yaml(earlier, &(title + others)),
        );
    }

    fn time_limit(&self) -> Duration {
        self.problem.time_limit().unwrap_or(USUAL_TIME_LIMIT)
    }

    fn memory_megabytes(&self) -> u64 {
        self.problem
            .memory_limit()
            .unwrap_or(USUAL_MEMORY_MEGABYTES)
    }
}

/// The language of the statement that every judge shows, as its headings have it.
pub(super) fn language_of(earlier: &BTreeMap<String, String>) -> Language {
    let statement = earlier.get("problem.md").or(earlier.get("problem.html"));
    if statement.is_some_and(|text| text.contains(statement::CHINESE_INPUT_HEADING)) {
        Language::Chinese
    } else {
        Language::English
    }
}

/// The number keeps the folders apart and in order, since their names must be ASCII.
fn kattis_folder(group: &Group) -> String {
    let label = group.subtask.as_deref().unwrap_or("full");
    let label: String = label.chars().filter(char::is_ascii).collect();
    let folder = format!("data/secret/{}-{label}", group.padded_number);
    folder.trim_end_matches('-').into()
}

fn file_name(path: &str) -> &str {
    path.rsplit('/').next().unwrap_or(path)
}

fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// A setter's own name for a test is quoted, since it may hold anything.
fn yaml_name(stem: &str, extension: &str) -> String {
    let name = format!("{stem}.{extension}");
    if is_digits(stem) {
        name
    } else {
        yaml_string(&name)
    }
}

/// Quotes one line of text. Between single quotation marks, YAML gives a meaning only to that mark.
fn yaml_string(text: &str) -> String {
    format!("'{}'", text.replace('\'', "''"))
}
