//! `wythoff losing` lists the losing pairs.

use serde_json::json;
use wythoff::{Cause, Natural, Pairs, Solver};

use crate::failure::{Failure, Result};
use crate::flags::{VariantFlags, natural, small};
use crate::terminal::format::{List, OutputFlags};
use crate::terminal::json;
use crate::terminal::listing::{self, BLOCK_ROWS, Listing, Shape};
use crate::work::Limits;

/// List the losing pairs
#[derive(clap::Args)]
#[command(
    after_help = "The smaller pile comes first. Under as-written rules a cell and its mirror image may differ,\n\
    so every losing cell is listed, in order of the first pile and then of the second.\n\n\
    Examples:\n  wythoff losing --from 10^100 --count 3\n  wythoff losing -d 2 --pile 1000\n  wythoff losing --rules 'x=0 or x=y or y=2*x' --max 1000"
)]
pub struct Args {
    /// Start at index N, where the first pair has index 0
    #[arg(long, value_name = "N", default_value = "0", value_parser = natural)]
    from: Natural,
    /// List C pairs
    #[arg(long, value_name = "C", default_value = "20", value_parser = small)]
    count: u64,
    /// List the pairs in which both piles are at most M
    #[arg(long, value_name = "M", conflicts_with = "count", value_parser = natural)]
    max: Option<Natural>,
    /// List the pairs that hold a pile of X
    #[arg(long, value_name = "X", conflicts_with_all = ["from", "count"], value_parser = natural)]
    pile: Option<Natural>,
    #[command(flatten)]
    limits: Limits,
    #[command(flatten)]
    game: VariantFlags,
    #[command(flatten)]
    output: OutputFlags<List>,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let output = self.output.open()?;
        let variant = self.game.variant()?;
        let head = json::with_moves(json!({}), &variant, json!({"misere": variant.is_misere()}));
        let mut solver = Solver::new(variant, &self.limits.options("solving"));
        let mut pairs = self.pairs(&mut solver, 0)?;
        let count = pairs.remaining();
        let largest = || self.largest_pile(&mut solver, count);
        let mut listing = Listing::start(output, Shape::pairs(count), largest, &head, "pairs")?;
        let block = &mut [[0; 2]; BLOCK_ROWS];
        while let Some(pair) = pairs.next() {
            listing.row(&[pair.a(), pair.b()])?;
            listing.small_rows(block, |block| pairs.fill(block))?;
        }
        listing.finish()
    }

    /// The largest pile of the list, as far as it decides the type of an array.
    fn largest_pile(&self, solver: &mut Solver, count: u64) -> Natural {
        listing::largest_pile(count, self.game.moves.has_rules(), |skipped| {
            let pairs = self.pairs(solver, skipped).into_iter().flatten();
            pairs.map(|pair| pair.a().max(pair.b()).clone())
        })
    }

    /// The list, without its first `skipped` pairs.
    fn pairs(&self, solver: &mut Solver, skipped: u64) -> Result<Pairs> {
        let from = &self.from + skipped;
        let pairs = match (&self.pile, &self.max) {
            (Some(pile), max) => solver.pairs_holding(pile, max.as_ref()).map(|mut pairs| {
                pairs.by_ref().take(skipped as usize).for_each(drop);
                pairs
            }),
            (None, Some(max)) => solver.losing_pairs_within(&from, max),
            (None, None) => solver.losing_pairs(&from, self.count - skipped),
        };
        pairs.map_err(|error| match error.cause() {
            Some(Cause::EndlessRow) => Failure::new(format!("{error}; give --max")),
            _ => error.into(),
        })
    }
}
