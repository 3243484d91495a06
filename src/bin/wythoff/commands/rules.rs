//! `wythoff rules` lists the rules that have names, and says how to write others.

use serde_json::{Value, json};
use wythoff::{NamedRules, Variant};

use crate::failure::Result;
use crate::terminal::format::{OutputFlags, TextOrJson};

const CONDITIONS: &str = "\
--rules also takes a condition of your own. A move takes x stones from one pile, which holds a, and y
stones from the other, which holds b. It is legal if the condition holds. A condition is made of
whole numbers, + - * / % ^, abs min max gcd, = != < <= > >=, and or not, and brackets.

Either pile may be the one that x comes from. To take x from the first pile only, and y from the
second, start the condition with 'as-written:'. If a condition looks as if it treats the piles
differently, you must say which you mean, by starting it with that or with 'mirrored:'.

How far a search can go in a few seconds depends on the kind of condition.

  Kind of condition                        Example                Largest pile
  It is linear in x and y, or uses %       x=0 or x=y or y=2*x    10,000,000
  It uses x and y in any other way         x=0 or x=y or y=x*x    10,000
  It uses a or b, with moves along lines   x=0 and a<=b or x=y    20,000
  It uses a or b in any other way          x+y<=a%3+1             1,000
";

/// List the names that --rules takes, and say how to write your own
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  wythoff rules\n  wythoff losing --rules maharaja")]
pub struct Args {
    #[command(flatten)]
    output: OutputFlags<TextOrJson>,
}

impl Args {
    pub fn run(self) -> Result<()> {
        let output = self.output.open()?;
        let names = Variant::names().iter();
        if output.is_json() {
            return output.print_json(&json!({"rules": names.map(to_json).collect::<Value>()}));
        }
        output.print(names.map(to_text).collect::<String>() + CONDITIONS)
    }
}

fn to_json(named: &NamedRules) -> Value {
    json!({
        "name": named.name(),
        "condition": named.condition(),
        "reach": named.reach(),
        "source": named.source(),
    })
}

fn to_text(named: &NamedRules) -> String {
    let [name, condition, reach, source] = [
        named.name(),
        named.condition(),
        named.reach(),
        named.source(),
    ];
    format!(
        "{name:13}{condition}\n{:13}Reach: {reach}. Source: {source}.\n\n",
        ""
    )
}
