//! `wythoff judge` gives each input file to the library's [`Judge`].

use std::io::{Read, Write};
use std::ops::ControlFlow;
use std::path::PathBuf;

use serde_json::json;
use wythoff::batch::Judge;
use wythoff::{Error, ErrorKind, Outcome, WorkOptions};

use crate::contest::flags::ProblemFlags;
use crate::failure::{Failure, Result};
use crate::flags::{VariantFlags, refuse};
use crate::terminal::format::TextOrJson;
use crate::terminal::json::{self, LongArray};
use crate::terminal::progress;
use crate::terminal::streams::Input;
use crate::work::Work;

/// Bounds the memory that the answers to a stretch of input can take.
const MAX_WORD_BYTES: usize = 200;

/// A shorter file is read before threads would have started.
const SHARED_SIZE: u64 = 256 << 10;

/// Say who wins each position of a file: 1 for a win and 0 for a loss
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  echo 165580140 267914295 | wythoff judge\n  wythoff judge --columns left,right games.csv\n  wythoff judge --format hdu6869 tests/01.in"
)]
pub struct Args {
    /// The files to read, with 'a b' or 'a b d' on each line [default: stdin]
    #[arg(value_name = "FILE", default_value = "-", hide_default_value = true)]
    files: Vec<PathBuf>,
    /// Read the piles, and d, from these columns, given by name or by number from 1
    #[arg(long, value_name = "A,B[,D]")]
    columns: Option<String>,
    /// Read the input in this encoding, such as gbk [default: UTF-8, or what a byte-order mark says]
    #[arg(long, value_name = "LABEL")]
    encoding: Option<String>,
    #[command(flatten)]
    problem: ProblemFlags,
    #[command(flatten)]
    work: Work,
    /// Scan without vector instructions, to test and time the portable code
    #[arg(long, hide = true)]
    portable: bool,
    #[command(flatten)]
    game: VariantFlags,
    /// Write one JSON object
    #[arg(long)]
    json: bool,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let inputs = Vec::from_iter(self.files.iter().map(PathBuf::as_path));
        let mut output = self.problem.open_output::<TextOrJson>(self.json, &inputs)?;
        let judge = self.judge(output.is_json())?;
        if output.is_json() {
            let mut array = LongArray::open(&mut output, &json!({}), "outcomes")?;
            let mut write = |outcomes: &[Outcome]| {
                let mut names = outcomes.iter().copied().map(json::outcome);
                names.try_for_each(|name| array.item(&mut output, &name))?;
                output.flush()
            };
            self.each_file(&judge, |judge, input, work| {
                judge.outcomes(input, &mut write, work)
            })?;
            array.close(&mut output)?;
        } else {
            self.each_file(&judge, |judge, input, work| {
                judge.write_answers(input, &mut output, work)
            })?;
        }
        output.finish()
    }

    fn judge(&self, json: bool) -> Result<Judge> {
        let mut judge = if self.problem.is_given() {
            let problem = self.problem.problem(&self.game, &[])?;
            refuse(json, "--json", "a problem fixes the output")?;
            self.problem
                .check_reach(&problem, &self.work.options("solving"))?;
            Judge::for_problem(&problem)
        } else {
            self.judge_of_lines(json)?
        };
        if let Some(list) = &self.columns {
            judge = judge
                .columns(list)
                .map_err(|error| Failure::new(format!("--columns: {error}")))?;
        }
        if let Some(label) = &self.encoding {
            judge = judge
                .encoding(label)
                .map_err(|error| Failure::new(format!("--encoding: {error}")))?;
        }
        Ok(if self.portable {
            judge.portable()
        } else {
            judge
        })
    }

    fn judge_of_lines(&self, json: bool) -> Result<Judge> {
        let has_words = self.problem.win.is_some() || self.problem.lose.is_some();
        refuse(
            json && has_words,
            "--win or --lose",
            "JSON always says win and lose",
        )?;
        let (win, lose) = self.problem.words();
        if win.len().max(lose.len()) > MAX_WORD_BYTES {
            return Err(Failure::new(format!(
                "--win and --lose may have at most {MAX_WORD_BYTES} bytes"
            )));
        }
        let judge = Judge::new(self.game.variant()?).words(win, lose);
        Ok(if self.game.moves.has_max_diff() {
            judge.without_d_column()
        } else {
            judge
        })
    }

    fn each_file(
        &self,
        judge: &Judge,
        mut answer: impl FnMut(
            &Judge,
            &mut (dyn Read + Send),
            &WorkOptions,
        ) -> std::result::Result<(), Error>,
    ) -> Result<()> {
        for path in &self.files {
            let mut input = Input::open(path)?;
            let size = input.size;
            let mut work = self
                .work
                .options("judging")
                .on_progress(move |done, total| {
                    progress::report("judging", done, if total == 0 { size } else { Some(total) });
                    ControlFlow::Continue(())
                });
            if size.is_none_or(|size| size <= SHARED_SIZE) {
                work = work.threads(1);
            }
            let judge = if input.is_typed {
                progress::end();
                &judge.clone().interactive()
            } else {
                judge
            };
            answer(judge, &mut input.reader, &work)
                .map_err(|error| self.failure(error, &input.name))?;
        }
        Ok(())
    }

    fn failure(&self, error: Error, name: &str) -> Failure {
        if error.kind() == ErrorKind::Read {
            return Failure::unreadable(name, error);
        }
        let Some(place) = error.place() else {
            return error.into();
        };
        Failure::from(error).reworded(|message| format!("{name}:{place}: {message}"))
    }
}
