//! `wythoff prove` states the theorem that the library found, and exports its automaton.

use std::path::{Path, PathBuf};

use serde_json::json;
use wythoff::{Proof, Slope, Solver};

use crate::failure::Result;
use crate::flags::{VariantFlags, small};
use crate::quote::path_name;
use crate::terminal::folder::Folder;
use crate::terminal::format::{Format, Formats, OutputFlags};
use crate::terminal::progress;
use crate::work::Work;

/// Find the solution of a game from its rules, and prove it
///
/// It looks for a finite automaton that accepts exactly the losing positions. The status is 0 if
/// one was proved, and 1 if the search gave up. Raise --max-work to search for longer.
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  wythoff prove --rules 'x=0 or x=y or x=1 and y=2'\n  wythoff prove -d 1 --misere -o automaton.dot"
)]
pub struct Args {
    /// Solve for the cells of Grundy value G, in place of the losing cells
    #[arg(long, value_name = "G", value_parser = small)]
    grundy: Option<u64>,
    /// Also write the files with which Walnut proves the theorem again, into the folder DIR
    #[arg(long, value_name = "DIR")]
    walnut: Option<PathBuf>,
    #[command(flatten)]
    work: Work,
    #[command(flatten)]
    game: VariantFlags,
    #[command(flatten)]
    output: OutputFlags<Self>,
}

impl Formats for Args {
    const OFFERED: &[Format] = &[Format::Text, Format::Json, Format::Dot];
}

impl Args {
    /// Returns whether a theorem was proved.
    pub fn run(self) -> Result<bool> {
        let output = self.output.open()?;
        let variant = self.game.variant()?;
        let mut solver = Solver::new(variant, &self.work.options("proving"));
        let proof = match self.grundy {
            Some(value) => solver.prove_grundy(value),
            None => solver.prove(),
        }?;

        match (output.format(), proof.to_dot()) {
            (Format::Json, _) => output.print_json(&json!({
                "proved": proof.is_proved(),
                "numeration": proof.numeration(),
                "states": proof.states(),
                "formula": proof.formula(),
                "slopes": proof.slopes().iter().map(Slope::value).collect::<Vec<_>>(),
                "reason": proof.reason(),
            }))?,
            (Format::Dot, automaton) => {
                progress::note(proof.to_string().trim_end());
                automaton.map_or(Ok(()), |automaton| output.print(automaton))?;
            }
            _ => output.print(proof.to_string())?,
        }
        if let Some(folder) = self.walnut.filter(|_| proof.is_proved()) {
            write_for_walnut(&proof, &folder)?;
        }
        Ok(proof.is_proved())
    }
}

fn write_for_walnut(proof: &Proof, folder: &Path) -> Result<()> {
    let mut files = Folder::new(folder, true)?;
    for (name, text) in proof.to_walnut()? {
        files.add(&name, &text)?;
    }
    files.finish()?;
    progress::note(&format!(
        "To check this with Walnut, merge the folders in {} with its own, and enter\n\
         'load wythoff.txt;'. Every eval command must print TRUE.",
        path_name(folder)
    ));
    Ok(())
}
