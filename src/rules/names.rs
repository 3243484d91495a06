//! The families of rules that have names, and the reading of a name such as `st:2,3`.
//!
//! The part before the colon is the *stem*. The capital letters after it are the family's
//! *parameters*, which stand in its condition too.

use super::Rules;
use super::condition::Condition;
use super::formula::Formula;
use super::rays::Rays;
use super::reading::Reading;
use crate::error::{Error, Place};
use crate::number::Natural;

/// Keeps every named condition linear in 64 bits.
const MAX_PARAMETER: u64 = 1_000_000_000;

/// A family of rules that has a name, from [`Variant::names`](crate::Variant::names).
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct NamedRules {
    name: &'static str,
    example: &'static str,
    /// The least value of each parameter.
    least: &'static [u64],
    condition: &'static str,
    reach: &'static str,
    source: &'static str,
}

const ANY_SIZE: &str = "any size";
const PROVED: &str = "piles of 20,000 digits";
const PROVED_OR_SEARCHED: &str =
    "piles of about 10^8 within the default limits, or of 20,000 digits where it can be proved";
const CLASSIC: &str = "x=0 or x=y";

pub const NAMES: [NamedRules; 9] = [
    NamedRules {
        name: "st:S,T",
        example: "st:2,2",
        least: &[1, 1],
        condition: "x=0 or x<=y<S*x+T",
        reach: ANY_SIZE,
        source: "Fraenkel 1998",
    },
    NamedRules {
        name: "connell:K",
        example: "connell:2",
        least: &[1],
        condition: "x=y or x=0 and y%K=0",
        reach: ANY_SIZE,
        source: "Connell 1959",
    },
    NamedRules {
        name: "gurvich:A,B",
        example: "gurvich:2,3",
        least: &[0, 1],
        condition: "x<B or abs(x-y)<A",
        reach: PROVED_OR_SEARCHED,
        source: "Gurvich's NIM(a,b)",
    },
    NamedRules {
        name: "maharaja",
        example: "maharaja",
        least: &[],
        condition: "x=0 or x=y or x=1 and y=2",
        reach: PROVED,
        source: "Larsson and Wästlund 2014",
    },
    NamedRules {
        name: "gdwn:P,Q",
        example: "gdwn:1,2",
        least: &[1, 1],
        condition: "x=0 or x=y or x%P=0 and Q*x=P*y",
        reach: PROVED_OR_SEARCHED,
        source: "Larsson 2012",
    },
    NamedRules {
        name: "lame:K",
        example: "lame:3",
        least: &[1],
        condition: "x=0 or x=y and x%K=0",
        reach: PROVED_OR_SEARCHED,
        source: "CodeChef LAMQUGAM",
    },
    NamedRules {
        name: "terminal:L",
        example: "terminal:3",
        least: &[0],
        condition: "a+b>L and (x=0 or x=y)",
        reach: PROVED_OR_SEARCHED,
        source: "Komaki, Miyadera and Murakami",
    },
    NamedRules {
        name: "blocking:K",
        example: "blocking:1",
        least: &[0],
        condition: "x=0 or x=y, and before each move the opponent forbids up to K options",
        reach: "any size for K = 1 and 2, 20,000 digits for K = 3 and 7; otherwise about 10^7",
        source: "Larsson 2011",
    },
    NamedRules {
        name: "euclid",
        example: "euclid",
        least: &[],
        condition: "x=0 and a>0 and y%a=0",
        reach: ANY_SIZE,
        source: "Cole and Davie 1969",
    },
];

impl NamedRules {
    /// The name with its parameters as letters, such as `st:S,T`.
    pub fn name(&self) -> &str {
        self.name
    }

    /// One member of the family, such as `st:2,2`.
    pub fn example(&self) -> &str {
        self.example
    }

    /// Its condition, in terms of those letters.
    pub fn condition(&self) -> &str {
        self.condition
    }

    /// How large a position of normal play can be solved, in words that may change.
    pub fn reach(&self) -> &str {
        self.reach
    }

    /// Who studied it.
    pub fn source(&self) -> &str {
        self.source
    }

    /// The member of the family that has these parameters.
    fn with(&self, values: &[u64]) -> Result<Rules, Error> {
        let (stem, letters) = parts(self.name);
        let mut condition = if stem == "blocking" {
            CLASSIC
        } else {
            self.condition
        }
        .to_owned();
        let written: Vec<String> = values.iter().map(u64::to_string).collect();
        for (letter, value) in letters.iter().zip(&written) {
            condition = condition.replace(letter, value);
        }
        let mut rules = Rules::new(&condition, Reading::Mirrored)?;
        rules.text = format!("{stem}:{}", written.join(","))
            .trim_end_matches(':')
            .into();
        match (stem, values) {
            ("st", &[s, t]) => rules.formula = Some(Formula::St { s, t }),
            ("connell", &[k]) => rules.formula = Some(Formula::Connell(k)),
            ("euclid", _) => rules.formula = Some(Formula::Euclid),
            ("terminal", &[most]) => {
                rules.frozen_below = most + 1;
                rules.rays = Rays::of(&Condition::read(CLASSIC)?, Reading::Mirrored);
            }
            ("blocking", &[k]) => {
                rules.blocked = k;
                rules.formula = match k {
                    1 => Some(Formula::BlockingOne),
                    2 => Some(Formula::BlockingTwo),
                    _ => None,
                };
            }
            _ => {}
        }
        Ok(rules)
    }
}

/// Reads a name. It gives `None` for a text that is meant as a condition.
pub fn parse(text: &str) -> Option<Result<Rules, Error>> {
    if Reading::split(text).is_some() {
        return None;
    }
    let (stem, values) = parts(text);
    let is_word = stem.len() > 1
        && stem.starts_with(char::is_alphabetic)
        && stem
            .chars()
            .all(|c| c.is_alphanumeric() || "-_".contains(c));
    let named = NAMES
        .iter()
        .find(|named| parts(named.name).0.eq_ignore_ascii_case(stem));
    let refuse = |message: String, offset: usize| {
        let column = text[..offset].chars().count() as u64 + 1;
        Error::syntax(message).at(Place { line: 1, column })
    };
    let Some(named) = named else {
        let names = NAMES.map(|named| named.name).join("  ");
        let message = format!(
            "no rules have this name, and it is no condition; Wythoff's own game is '{CLASSIC}', and the names are:  {names}"
        );
        return is_word.then(|| Err(refuse(message, 0)));
    };
    let NamedRules {
        name,
        example,
        least,
        ..
    } = named;
    if values.len() != least.len() {
        return Some(Err(refuse(
            format!("write these rules as {name}, such as {example}"),
            text.len(),
        )));
    }
    let mut parameters = Vec::new();
    let (_, letters) = parts(name);
    for ((letter, written), &least) in letters.into_iter().zip(values).zip(*least) {
        let value = Natural::from_expression(written).map(|value| value.saturated());
        match value {
            Ok(value) if (least..=MAX_PARAMETER).contains(&value) => parameters.push(value),
            _ => {
                let message = format!(
                    "{letter} in {name} must be a whole number from {least} to {MAX_PARAMETER}"
                );
                let offset = written.as_ptr().addr() - text.as_ptr().addr();
                return Some(Err(refuse(message, offset)));
            }
        }
    }
    Some(named.with(&parameters))
}

/// `st:2,3` is `st` with `2` and `3`.
fn parts(text: &str) -> (&str, Vec<&str>) {
    match text.split_once(':') {
        Some((stem, values)) => (stem.trim(), values.split(',').collect()),
        None => (text.trim(), Vec::new()),
    }
}
