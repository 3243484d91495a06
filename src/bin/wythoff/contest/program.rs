//! Runs the solution under test, with its input and output in pipes or in files.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Duration;

use tempfile::TempDir;
use wythoff::contest::{Program, Run};
use wythoff::problem::Problem;

use super::child;
use super::orphans::Orphans;
use crate::quote::path_name;
use crate::terminal::{interrupt, progress};

const SOURCE_EXTENSIONS: [&str; 6] = ["c", "cc", "cpp", "java", "py", "rs"];

pub struct Solution {
    /// The program, then its arguments.
    words: Vec<OsString>,
    input_file: Option<String>,
    output_file: Option<String>,
    orphans: Orphans,
}

impl Program for Solution {
    fn run(&mut self, input: &str, timeout: Duration, max_output: usize) -> io::Result<Run> {
        let run = if self.input_file.is_some() || self.output_file.is_some() {
            self.run_with_files(input, timeout, max_output)
        } else {
            let mut command = Command::new(&self.words[0]);
            command.args(&self.words[1..]);
            let floods = |length| length > max_output;
            child::run(command, &self.orphans, input, timeout, max_output, floods)
        };
        run.map_err(|error| {
            let path = Path::new(&self.words[0]);
            let name = path_name(path);
            let extension = path.extension().unwrap_or_default();
            let is_source = SOURCE_EXTENSIONS.iter().any(|it| extension == *it);
            let tip = match error.kind() {
                io::ErrorKind::NotFound if !path.is_file() && name.contains(' ') => {
                    "; put no quotation marks around the program and its arguments together".into()
                }
                io::ErrorKind::NotFound
                    if path.is_file() && path.iter().count() == 1 && !is_source =>
                {
                    format!("; for the file in this directory, write ./{name}")
                }
                io::ErrorKind::NotFound | io::ErrorKind::PermissionDenied if path.is_file() => {
                    "; compile it first, or name its interpreter".into()
                }
                _ => String::new(),
            };
            io::Error::other(format!("cannot run {name}: {error}{tip}"))
        })
    }

    fn progress(&mut self, done: u64, total: u64) {
        progress::report("testing", done, Some(total));
    }
}

impl Solution {
    pub fn new(words: Vec<OsString>, problem: &Problem) -> Self {
        let (input_file, output_file) = problem.files();
        Self {
            words,
            input_file: input_file.map(Into::into),
            output_file: output_file.map(Into::into),
            orphans: Orphans::adopt(),
        }
    }

    /// Each run has a new folder, so it touches none of the user's files and finds no old answer.
    fn run_with_files(
        &self,
        mut input: &str,
        timeout: Duration,
        max_output: usize,
    ) -> io::Result<Run> {
        let (folder, _guard) = interrupt::protect(|| {
            let folder = TempDir::with_prefix("wythoff-")?.keep();
            io::Result::Ok((folder.clone(), move || drop(fs::remove_dir_all(folder))))
        })?;
        if let Some(name) = &self.input_file {
            fs::write(folder.join(name), std::mem::take(&mut input))?;
        }
        let output = self.output_file.as_ref().map(|name| folder.join(name));
        let words = self
            .words
            .iter()
            .enumerate()
            .map(|(at, word)| self.anchored(word, at == 0));
        let words = words.collect::<io::Result<Vec<_>>>()?;
        let mut command = Command::new(&words[0]);
        command.args(&words[1..]).current_dir(&folder);
        // Java looks for classes in the working folder unless this says otherwise.
        if std::env::var_os("CLASSPATH").is_none() {
            command.env("CLASSPATH", std::env::current_dir()?);
        }
        let floods = |length| match &output {
            Some(path) => fs::metadata(path).is_ok_and(|file| file.len() > max_output as u64),
            None => length > max_output,
        };
        let mut run = child::run(command, &self.orphans, input, timeout, max_output, floods)?;
        if let Some(path) = &output {
            run.output.clear();
            if path.is_file() {
                File::open(path)?
                    .take(max_output as u64 + 1)
                    .read_to_end(&mut run.output)?;
            }
        }
        Ok(run)
    }

    /// A word that names a file here must go on naming it from the scratch folder.
    fn anchored(&self, word: &OsString, is_program: bool) -> io::Result<PathBuf> {
        let path = Path::new(word);
        let files = [&self.input_file, &self.output_file];
        let is_own_file = files
            .into_iter()
            .flatten()
            .any(|name| path == Path::new(name));
        let is_path = if is_program {
            path.iter().count() > 1
        } else {
            let is_class = || path.with_extension("class").exists() && path.extension().is_none();
            path.exists() && !is_own_file && !is_class()
        };
        if is_path {
            std::path::absolute(path)
        } else {
            Ok(path.into())
        }
    }
}
