//! Turns a suite of tests into the files that a judge imports.
//!
//! There is one model of a package. Its tests fall into *groups*: one for each subtask, and a last
//! one for the whole problem. Beside them it has a sample, a [`statement`], a validator and perhaps
//! a checker (both from [`programs`]), and perhaps a solution. Each judge's writer in [`judges`]
//! only gives these their names and adds that judge's settings.
//!
//! Setters edit the statement and `problem.yaml`, so [`edits`] carries their changes over when a
//! package is written again.

mod edits;
mod judges;
mod markup;
mod programs;
mod statement;

use std::collections::BTreeMap;

use super::{Test, TestOptions, TestSuite};
use crate::error::Error;
use crate::explain::Language;
use crate::problem::Problem;
use crate::work::WorkOptions;
use programs::Checker;

pub use judges::{Archive, PackageFormat};

/// The scores of the groups add up to this, unless those that the problem gives pass it.
const FULL_SCORE: u64 = 100;

/// The tests of a problem, with all that a judge needs to use them.
///
/// ```
/// use wythoff::contest::{Package, PackageFormat, TestOptions};
/// use wythoff::problem::Problem;
/// use wythoff::{Error, WorkOptions};
///
/// let problem = Problem::built_in("hdu2177").unwrap();
/// let mut tests = TestOptions::default();
/// tests.files = 1;
/// tests.cases = Some(10);
/// let package = Package::new(&problem, PackageFormat::Plain, &tests, &WorkOptions::new())?;
/// let mut paths = Vec::new();
/// package.write(None, &Default::default(), |file| {
///     paths.push(file.path);
///     Ok::<(), Error>(())
/// })?;
/// assert_eq!(paths, ["01.in", "01.out", "checker.cpp"]);
/// # Ok::<(), Error>(())
/// ```
pub struct Package {
    /// With all its subtasks, even if only one is being written.
    problem: Problem,
    format: PackageFormat,
    suite: TestSuite,
    /// The subtasks, and last the whole problem. None has any test yet.
    groups: Vec<Group>,
    /// The digits in the number of a test.
    width: usize,
    /// The paths of the setter's tests that the settings must list, without their extension.
    own_tests: Vec<String>,
    work: WorkOptions,
}

/// One file of a [`Package`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PackageFile {
    /// Its place in the package's folder, with `/` after each folder.
    pub path: String,
    /// All that it holds.
    pub text: String,
}

/// Who wrote a file that stands in a package's folder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Author {
    /// An earlier package. If the new one has no such file, it must go, or a judge would use it.
    Package,
    /// The setter. It must stay.
    Setter,
    /// Either. It is named like a test of a subtask that the problem does not have.
    Unknown,
}

/// The tests of one subtask, or of the whole problem.
#[derive(Clone, Debug)]
struct Group {
    /// From 1.
    number: usize,
    /// The same, with as many digits as that of the last group.
    padded_number: String,
    subtask: Option<String>,
    /// The problem within the limits of this group.
    problem: Problem,
    score: u64,
    /// Whether the problem gives that score.
    is_scored: bool,
    /// The path of each test, without its extension.
    stems: Vec<String>,
}

/// What is known of a package while it is written.
struct Contents<'a> {
    problem: &'a Problem,
    language: Language,
    groups: Vec<Group>,
    /// The files that this judge gives a solution in place of its standard streams.
    solution_files: (Option<&'a str>, Option<&'a str>),
    /// The bytes in the longest output.
    longest_output: usize,
    /// The text of the files that the setter may have edited.
    earlier: &'a BTreeMap<String, String>,
    /// Those that are still to be given out.
    files: Vec<PackageFile>,
    warnings: Vec<String>,
}

impl Package {
    /// Does the work that the tests share. Each file is made only when it is written.
    ///
    /// # Errors
    /// As for [`TestSuite::new`].
    pub fn new(
        problem: &Problem,
        format: PackageFormat,
        tests: &TestOptions,
        work: &WorkOptions,
    ) -> Result<Self, Error> {
        Ok(Self {
            problem: problem.clone(),
            format,
            suite: TestSuite::new(problem, work, tests)?,
            groups: groups(problem, tests.subtask.as_deref())?,
            width: tests.files.to_string().len().max(2),
            own_tests: Vec::new(),
            work: work.clone(),
        })
    }

    /// How many tests were asked for. Limits that allow few different inputs give fewer.
    pub fn planned_tests(&self) -> u64 {
        self.suite.planned_tests()
    }

    /// Gives each file in turn, so that only one test is in memory at a time. It returns what the
    /// setter must know about the package, in sentences whose wording may change.
    ///
    /// `earlier` holds the text of those [`editable_paths`](PackageFormat::editable_paths) that
    /// exist already, and what the setter wrote in them is kept. With no `language`, the statement
    /// stays in the one that it has, and a new one is in English.
    ///
    /// # Errors
    /// The first error of `each`, or of making a test.
    pub fn write<E: From<Error>>(
        &self,
        language: Option<Language>,
        earlier: &BTreeMap<String, String>,
        mut each: impl FnMut(PackageFile) -> Result<(), E>,
    ) -> Result<Vec<String>, E> {
        let problem = &self.groups[self.groups.len() - 1].problem;
        let mut contents = Contents {
            problem,
            language: language.unwrap_or_else(|| judges::language_of(earlier)),
            groups: self.groups.clone(),
            solution_files: (None, None),
            longest_output: 0,
            earlier,
            files: Vec::new(),
            warnings: Vec::new(),
        };
        let mut checker = Checker::new(&self.problem, &self.work);
        let sample = (self.format != PackageFormat::Plain).then(|| self.suite.sample());
        let sample = sample.transpose()?;
        if let Some(sample) = &sample {
            checker.add_test(problem, sample)?;
        }
        for test in self.suite.tests_apart_from(sample.as_ref()) {
            let test = test?;
            checker.add_test(problem, &test)?;
            for file in self.enter(test, &mut contents) {
                each(file)?;
            }
        }
        let written: usize = contents.groups.iter().map(|group| group.stems.len()).sum();
        if (written as u64) < self.planned_tests() {
            contents.warnings.push(format!(
                "only {written} of {} tests were written, as no more different inputs were found within the limits",
                self.planned_tests()
            ));
        }
        let checker_path = self.format.checker_path();
        match checker.into_source(problem) {
            Ok(Some(source)) => contents.add(checker_path, source),
            Ok(None) => {}
            Err(reason) => contents.warnings.push(format!(
                "there is no checker, as {reason}; put one of your own in {checker_path}"
            )),
        }
        if let Some(sample) = sample {
            // No judge can score a group that has no test.
            if let Some(empty) = contents.groups.iter().find(|group| group.stems.is_empty()) {
                let name = empty.subtask.as_deref().unwrap_or("the whole problem");
                let cause = format!(
                    "the limits leave {name} no test that differs from the sample and all other tests"
                );
                return Err(Error::domain(cause).into());
            }
            if let Some(whole) = contents.groups.last_mut() {
                whole.stems.extend_from_slice(&self.own_tests);
            }
            contents.add_for_judge(self.format, sample);
        }
        contents.files.into_iter().try_for_each(each)?;
        Ok(contents.warnings)
    }

    /// Tells who wrote the file at this path within the package's folder. `read` gives its bytes,
    /// and is called only where the name does not tell.
    pub fn author_of(&self, path: &str, read: impl FnOnce() -> Vec<u8>) -> Author {
        // A setter's own checker stands in the same place as ours.
        if path == self.format.checker_path() && programs::is_generated(&read()) {
            return Author::Package;
        }
        let subtasks = self.groups.iter().map(|group| group.subtask.as_deref());
        self.format.author_of(path, &Vec::from_iter(subtasks))
    }

    /// Tells the package of a file that the setter put into its folder. If the judge runs only the
    /// tests that its settings list, a test is listed there with those of the whole problem.
    pub fn add_own_file(&mut self, path: &str) {
        self.own_tests
            .extend(self.format.listed_stem(path).map(String::from));
    }

    /// Makes a test the next one of its group, and gives its files.
    fn enter(&self, test: Test, contents: &mut Contents) -> [PackageFile; 2] {
        let own = self
            .groups
            .iter()
            .position(|group| group.subtask == test.subtask);
        let group = &mut contents.groups[own.unwrap_or_default()];
        let number = format!("{:01$}", test.number, self.width);
        let stem = self.format.stem(group, self.groups.len() > 1, &number);
        contents.longest_output = contents.longest_output.max(test.output.len());
        let files = self.format.test_files(&stem, test);
        group.stems.push(stem);
        files
    }
}

/// If `only` one subtask is wanted, it takes the place of the whole problem. Groups with no score of
/// their own share what the others leave.
fn groups(problem: &Problem, only: Option<&str>) -> Result<Vec<Group>, Error> {
    let subtasks = problem.subtasks().into_iter().filter(|_| only.is_none());
    let scored = subtasks.map(|name| (Some(name), problem.score(name)));
    let names: Vec<_> = scored.chain([(only, None)]).collect();
    let given: Vec<u64> = names.iter().filter_map(|(_, score)| *score).collect();
    let left = FULL_SCORE.saturating_sub(given.iter().sum());
    let mut shares = shares(left, names.len() - given.len());
    let width = names.len().to_string().len();
    let groups = (1..).zip(names).map(|(number, (subtask, score))| {
        Ok(Group {
            number,
            padded_number: format!("{number:0width$}"),
            subtask: subtask.map(String::from),
            problem: subtask.map_or_else(|| Ok(problem.clone()), |name| problem.subtask(name))?,
            score: score.or_else(|| shares.next()).unwrap_or(0),
            is_scored: score.is_some(),
            stems: Vec::new(),
        })
    });
    groups.collect()
}

/// Divides a score into whole parts that are as equal as can be, with the larger ones last.
fn shares(score: u64, count: usize) -> impl Iterator<Item = u64> {
    let count = count as u64;
    (0..count).map(move |index| (score + index) / count)
}
