//! `wythoff gen` prints one test, or writes a folder of tests or a package for a judge.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use wythoff::Language;
use wythoff::contest::{Archive, Author, Package, PackageFormat, TestOptions, TestSuite};

use crate::contest::files;
use crate::contest::flags::LimitFlags;
use crate::failure::{Failure, Result};
use crate::flags::{refuse, small};
use crate::quote::path_name;
use crate::terminal::folder::Folder;
use crate::terminal::format::TextOnly;
use crate::terminal::progress;

/// Make contest tests that break the known wrong solutions
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  wythoff gen --format poj1067 --cases 20\n  wythoff gen --format problem.toml --dir tests --files 20\n  wythoff gen --format problem.toml --dir stones --kattis\n  wythoff gen --format problem.toml --dir stones --hydro --lang zh",
    group = clap::ArgGroup::new("judge").requires("dir")
)]
pub struct Args {
    #[command(flatten)]
    limits: LimitFlags,
    /// Put N cases in each input [default: up to as many as the limits allow, or 10000 if they set none]
    #[arg(long, value_name = "N", value_parser = small)]
    cases: Option<u64>,
    /// Choose other random cases. The same seed and version give the same bytes
    #[arg(long, value_name = "S", default_value = "0", value_parser = small)]
    seed: u64,
    /// Write 01.in, 01.out, ... into DIR, with checker.cpp if more than one output is right
    #[arg(long, value_name = "DIR")]
    dir: Option<PathBuf>,
    /// Write K tests, and as many for each subtask
    #[arg(long, value_name = "K", default_value = "10", requires = "dir", value_parser = small)]
    files: u64,
    /// Make DIR a problem package for Kattis or DOMjudge
    #[arg(long, group = "judge")]
    kattis: bool,
    /// Make DIR a problem package for Hydro
    #[arg(long, group = "judge")]
    hydro: bool,
    /// Make DIR a problem package for Luogu
    #[arg(long, group = "judge")]
    luogu: bool,
    /// Write the statement of a package in English (en) or in Chinese (zh) [default: as it was, or en]
    #[arg(long, requires = "judge")]
    lang: Option<Language>,
    /// Replace the generated files in DIR. What you added to a statement or to problem.yaml is kept
    #[arg(long, requires = "dir")]
    force: bool,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let source = &self.limits.source;
        let has_both = self.dir.is_some() && source.path.output.is_some();
        refuse(has_both, "--output", "--dir names the files")?;
        let output = source.open_output::<TextOnly>(false, &[])?;
        let problem = self.limits.with_all_subtasks()?;
        let mut options = TestOptions::default();
        options.seed = self.seed;
        options.files = if self.dir.is_some() { self.files } else { 1 };
        options.cases = self.cases;
        options.subtask = self.limits.subtask.clone();
        let work = self.limits.work.options("solving");
        let failure = |error| source.failure(error);
        let text = match &self.dir {
            Some(dir) => {
                let package = Package::new(&problem, self.format(), &options, &work);
                self.write(package.map_err(failure)?, dir)?
            }
            None => {
                let suite = TestSuite::new(&problem, &work, &options);
                suite.map_err(failure)?.full_input()?
            }
        };
        output.print(text)
    }

    fn format(&self) -> PackageFormat {
        let judges = [
            (self.kattis, PackageFormat::Kattis),
            (self.hydro, PackageFormat::Hydro),
            (self.luogu, PackageFormat::Luogu),
        ];
        let chosen = judges.into_iter().find(|(is_given, _)| *is_given);
        chosen.map_or(PackageFormat::Plain, |(_, format)| format)
    }

    /// Writes the files, and gives what the setter does next.
    fn write(&self, mut package: Package, dir: &Path) -> Result<String> {
        let format = self.format();
        let mut folder = Folder::new(dir, self.force)?;
        let old = folder.old_files(format.archive().map_or(&[], |archive| archive.members))?;
        for name in &old {
            match package.author_of(name, || files::read(&dir.join(name)).unwrap_or_default()) {
                // Subtasks that are written one at a time share their checker.
                Author::Package if !self.force && name == format.checker_path() => {}
                Author::Package => folder.discard(name)?,
                Author::Unknown if self.force => return Err(doubtful(&dir.join(name))),
                Author::Setter => package.add_own_file(name),
                _ => {}
            }
        }
        let mut earlier = BTreeMap::new();
        for &name in format.editable_paths() {
            if old.contains(name) {
                earlier.insert(name.into(), files::read_utf8(&dir.join(name))?);
            }
        }

        let planned = package.planned_tests();
        let mut tests = 0;
        let mut has_checker = false;
        let mut unpacked = 0;
        let warnings = package.write(self.lang, &earlier, |file| {
            tests += u64::from(file.path.ends_with(".in"));
            progress::report("writing tests", tests.min(planned), Some(planned));
            has_checker |= file.path == format.checker_path();
            if let Some(archive) = format.archive()
                && archive.member_name(&file.path).is_some()
            {
                unpacked += file.text.len() as u64;
                check_size(archive, 0, unpacked)?;
            }
            folder.add(&file.path, &file.text)
        })?;
        let next_step = match format.archive() {
            Some(archive) => upload_step(
                format,
                &add_archive(&mut folder, dir, archive, &old)?,
                has_checker,
            ),
            None if has_checker => checker_step(dir),
            None => String::new(),
        };
        folder.finish()?;
        for warning in warnings {
            progress::note(&format!("warning: {warning}"));
        }
        Ok(next_step)
    }
}

fn doubtful(path: &Path) -> Failure {
    Failure::new(format!(
        "{} is named like a generated test, but not like one of this problem's subtasks; \
         delete such files if they are old tests, or rename them if they are your own",
        path_name(path)
    ))
}

/// Adds the zip file and gives its path. It has the folder's name, since DOMjudge names a problem
/// after its archive.
fn add_archive(
    folder: &mut Folder,
    dir: &Path,
    archive: Archive,
    old: &BTreeSet<String>,
) -> Result<PathBuf> {
    let whole_path = dir.canonicalize()?;
    let stem = whole_path.file_name().and_then(|name| name.to_str());
    let name = format!("{}.zip", stem.unwrap_or("problem"));
    let members = folder.contents(old).into_iter();
    let members = members.filter_map(|(path, source)| Some((archive.member_name(&path)?, source)));
    let (packed, unpacked) = folder.add_zip(&name, &Vec::from_iter(members))?;
    check_size(archive, packed, unpacked)?;
    Ok(dir.join(name))
}

fn check_size(archive: Archive, packed: u64, unpacked: u64) -> Result<()> {
    match archive.max_bytes {
        Some((most_packed, most_unpacked)) if packed > most_packed || unpacked > most_unpacked => {
            Err(Failure::new(format!(
                "the tests are too large for this judge, which takes {} MB packed and {} MB \
                 unpacked; lower --files or --cases",
                most_packed >> 20,
                most_unpacked >> 20
            )))
        }
        _ => Ok(()),
    }
}

fn upload_step(format: PackageFormat, archive: &Path, has_checker: bool) -> String {
    let archive = path_name(archive);
    match format {
        PackageFormat::Luogu if has_checker => {
            format!(
                "Upload {archive} as the data, paste in problem.md, and give the problem the tag \"Special Judge\".\n"
            )
        }
        PackageFormat::Luogu => format!("Upload {archive} as the data, and paste in problem.md.\n"),
        _ => format!("Import {archive}.\n"),
    }
}

/// `oj test` is given the tests by name, since it stops at any other file in their folder.
fn checker_step(dir: &Path) -> String {
    // A path that starts with a hyphen would be taken for a flag.
    let is_like_flag = dir.to_string_lossy().starts_with('-');
    let dir = if is_like_flag {
        &Path::new(".").join(dir)
    } else {
        dir
    };
    let quoted = |text: &str| shlex::try_quote(text).unwrap_or_default().into_owned();
    let [folder, checker, source] = [dir, &dir.join("checker"), &dir.join("checker.cpp")]
        .map(|path| quoted(&path.to_string_lossy()));
    // oj splits its judge command into words once more.
    let command = quoted(&checker);
    format!(
        "More than one output is right, so mark a solution with the checker:\n    \
         g++ -O2 -o {checker} {source}\n    \
         oj test -c ./a.out --judge-command {command} -d {folder} {folder}/*.in {folder}/*.out\n"
    )
}
