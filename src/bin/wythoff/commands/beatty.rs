//! `wythoff beatty` lists the terms of a Beatty sequence, or finds one.

use std::fmt;

use serde_json::json;
use wythoff::{Beatty, Natural};

use crate::failure::{Failure, Result};
use crate::flags::{natural, refuse, small};
use crate::terminal::encoder::Entry;
use crate::terminal::format::{Format, List, OutputFlags};
use crate::terminal::listing::{BLOCK_ROWS, Listing, Shape};

/// List the Beatty sequence floor(n*R) or its complement, or find a term in it
#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  wythoff beatty 'sqrt(2)' --complement\n  wythoff beatty phi --index-of 10^30\n  wythoff beatty phi --offset -1/2"
)]
pub struct Args {
    /// A positive rational or quadratic irrational, such as phi, 7/3 or '(5+sqrt(13))/2'
    #[arg(value_name = "R")]
    number: Beatty,
    /// Start at n = N
    #[arg(long, value_name = "N", default_value = "1", value_parser = natural)]
    from: Natural,
    /// List C terms
    #[arg(long, value_name = "C", default_value = "20", value_parser = small)]
    count: u64,
    /// Use the complementary sequence, that of R/(R-1)
    #[arg(long)]
    complement: bool,
    /// List floor(n*R + G). G is rational, or has the same square root as R
    #[arg(
        long,
        value_name = "G",
        allow_hyphen_values = true,
        conflicts_with = "complement"
    )]
    offset: Option<String>,
    /// Print the least n >= 1 whose term is X, or "none"
    #[arg(long, value_name = "X", conflicts_with_all = ["from", "count"], value_parser = natural)]
    index_of: Option<Natural>,
    #[command(flatten)]
    output: OutputFlags<List>,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let output = self.output.open()?;
        // The library's terms cannot be negative, so it raises them all by as much as that takes.
        let (sequence, raised_by) = match &self.offset {
            Some(text) => (self.number.with_offset(text))
                .map_err(|error| Failure::in_text("--offset", text, &error))?,
            None => (self.number.clone(), Natural::ZERO),
        };
        let complement = self.number.complement();
        let mut head = json!({
            "number": self.number.to_string(),
            "complement": complement.as_ref().ok().filter(|_| self.offset.is_none()).map(Beatty::to_string),
        });
        if let Some(text) = &self.offset {
            head["offset"] = json!(text);
        }
        let sequence = if self.complement {
            complement?
        } else {
            sequence
        };
        if let Some(term) = &self.index_of {
            let is_for_lists = matches!(output.format(), Format::Csv | Format::Npy);
            refuse(is_for_lists, "--index-of", "csv and npy are for lists")?;
            let index = sequence
                .index_of(&(term + &raised_by))
                .map(|index| index.to_string());
            if !output.is_json() {
                return output.print(format!("{}\n", index.as_deref().unwrap_or("none")));
            }
            head["index"] = json!(index);
            return output.print_json(&head);
        }
        let first = || sequence.term(&self.from);
        let last = || sequence.term(&(&self.from + self.count.saturating_sub(1)));
        // Only a signed array holds negative terms, so neither end may then be too far from zero.
        if output.format() == Format::Npy && self.count > 0 && first() < raised_by {
            let farthest = first()
                .abs_diff(&raised_by)
                .max(last().abs_diff(&raised_by));
            if farthest > Natural::from(i64::MAX as u64) {
                let message =
                    "npy holds no number as large as 2^63 beside negative ones; use --format csv";
                return Err(Failure::new(message));
            }
        }
        let shape = Shape::Numbers { count: self.count };
        let largest = || last().abs_diff(&raised_by);
        let mut listing = Listing::start(output, shape, largest, &head, "terms")?;
        let mut terms = sequence.terms(&self.from);
        let mut left = self.count;
        let block = &mut [[0]; BLOCK_ROWS];
        while left > 0
            && let Some(term) = terms.next()
        {
            left -= 1;
            match term.checked_sub(&raised_by) {
                Some(lowered) => listing.row(&[&lowered])?,
                None => listing.row(&[Negative(&term.abs_diff(&raised_by))])?,
            }
            if raised_by.is_zero() {
                listing.small_rows(block, |block| {
                    let count = terms.fill(&mut block[..left.min(BLOCK_ROWS as u64) as usize]);
                    left -= count as u64;
                    count
                })?;
            }
        }
        listing.finish()
    }
}

/// A term this far below zero.
#[derive(Clone, Copy)]
struct Negative<'a>(&'a Natural);

impl fmt::Display for Negative<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "-{}", self.0)
    }
}

impl Entry for Negative<'_> {
    fn small(self) -> Option<u64> {
        None
    }

    fn word(self) -> u64 {
        self.0.to_u64().unwrap_or_default().wrapping_neg()
    }

    fn fits(self, signed: bool) -> bool {
        signed && self.0.fits(true)
    }
}
