//! `wythoff plot` has the library draw a chart, and saves it.

use wythoff::plot::{self, Picture};

use crate::failure::{Failure, Result};
use crate::flags::{LanguageFlag, VariantFlags, refuse, small};
use crate::terminal::format::{Format, FormatFlags, Formats};
use crate::work::Work;

/// Draw the board as a PNG or SVG picture, by the extension of -o FILE
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  wythoff plot losing 60 -o rays.svg\n  wythoff plot grundy 1000 -d 1 -o heat.png\n  wythoff plot moves 10 15 -o moves.svg\n  wythoff plot mex 4 --lang zh -o mex.png"
)]
pub struct Args {
    chart: Chart,
    /// The side of the board, or the first pile for moves, or the number of steps for mex
    #[arg(value_parser = small)]
    n: u64,
    /// The second pile, for moves
    #[arg(value_parser = small)]
    m: Option<u64>,
    #[command(flatten)]
    work: Work,
    #[command(flatten)]
    game: VariantFlags,
    #[command(flatten)]
    language: LanguageFlag,
    #[command(flatten)]
    output: FormatFlags<Self>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Chart {
    /// The losing cells with piles from 0 to N-1, and their rays
    Losing,
    /// How far each losing cell with piles from 0 to N-1 lies from its ray
    Deviations,
    /// A heat map of Grundy values, with piles from 0 to N-1
    Grundy,
    /// The position (N, M), with its legal and winning moves
    Moves,
    /// The mex construction after N steps
    Mex,
}

impl Formats for Args {
    const OFFERED: &[Format] = &[Format::Png, Format::Svg];
}

impl Args {
    pub fn run(self) -> Result<()> {
        let output = self.output.open(&[])?;
        let picture = self.draw()?;
        match output.format() {
            Format::Png => output.print(picture.to_png()?),
            _ => output.print(picture.svg()),
        }
    }

    fn draw(self) -> Result<Picture> {
        let variant = self.game.variant()?;
        let language = self.language.language();
        let work = self.work.options("plotting");
        Ok(match (self.chart, self.m) {
            (Chart::Losing, None) => plot::losing(&variant, self.n, language, &work)?,
            (Chart::Deviations, None) => plot::deviations(&variant, self.n, language, &work)?,
            (Chart::Grundy, None) => {
                refuse(
                    self.game.misere,
                    "--misere",
                    "Grundy values describe normal play only",
                )?;
                plot::grundy(&variant, self.n, language, &work)?
            }
            (Chart::Mex, None) => plot::mex(&variant, self.n, language, &work)?,
            (Chart::Moves, Some(m)) => plot::moves(&variant, &(self.n, m).into(), language, &work)?,
            _ => {
                return Err(Failure::new(
                    "plot moves takes two piles, and every other chart one number",
                ));
            }
        })
    }
}
