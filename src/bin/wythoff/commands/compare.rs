//! `wythoff compare` says whether two sets of rules have the same losing positions.

use serde_json::json;
use wythoff::{Agreement, Outcome, Solver, Variant};

use crate::failure::{Failure, Result};
use crate::terminal::format::{OutputFlags, TextOrJson};
use crate::terminal::json;
use crate::work::Work;

/// Say whether two sets of rules have the same losing positions
///
/// It proves that they are the same, or gives the first position at which they differ. If it can do
/// neither, it says how far they agree.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  wythoff compare 'x=0 or x=y' 'x=0 or x=y or x=1 and y=3'")]
pub struct Args {
    /// The first rules: a name from 'wythoff rules', or a condition
    #[arg(value_name = "R1")]
    first: String,
    /// The second rules
    #[arg(value_name = "R2")]
    second: String,
    /// Play both games so that whoever makes the last move loses
    #[arg(long)]
    misere: bool,
    #[command(flatten)]
    work: Work,
    #[command(flatten)]
    output: OutputFlags<TextOrJson>,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let output = self.output.open()?;
        let solver = |name: &str, rules: &str| -> Result<_> {
            let variant = rules.parse::<Variant>();
            let variant = variant.map_err(|error| Failure::in_text(name, rules, &error))?;
            let variant = if self.misere {
                variant.misere()
            } else {
                variant
            };
            Ok(Solver::new(variant, &self.work.options("comparing")))
        };
        let (mut first, mut second) = (solver("R1", &self.first)?, solver("R2", &self.second)?);
        let agreement = first.compare(&mut second)?;

        let (mut differs_at, mut checked_to) = (None, None);
        let sentence = match &agreement {
            Agreement::Same => "The two games are proved to have the same losing positions.".into(),
            Agreement::DiffersAt(position) => {
                differs_at = Some(json::position(position));
                let (losing, winning) = match first.outcome(position)? {
                    Outcome::Lose => ("first", "second"),
                    Outcome::Win => ("second", "first"),
                };
                format!(
                    "The games first differ at {position}. It is a loss under the {losing} rules, \
                     and a win under the {winning}."
                )
            }
            Agreement::SameUpTo(bound) => {
                checked_to = Some(bound.to_string());
                format!(
                    "The two games have the same losing positions for piles up to {bound}. \
                     Nothing is proved beyond that."
                )
            }
        };
        let object = json!({
            "same": agreement.is_same(),
            "proved": checked_to.is_none(),
            "differs_at": differs_at,
            "checked_to": checked_to,
        });
        output.print_either(&object, &(sentence + "\n"))
    }
}
