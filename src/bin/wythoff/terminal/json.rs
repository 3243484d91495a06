//! Writes the JSON that commands share. Numbers are decimal strings, so that no reader rounds them.

use std::io::{self, Write};

use serde::Serialize;
use serde_json::{Value, json};
use wythoff::{Move, Natural, Outcome, Position, Variant};

pub fn position(position: &Position) -> Value {
    json!([position.a().to_string(), position.b().to_string()])
}

pub fn numbers<'a>(numbers: impl IntoIterator<Item = &'a Natural>) -> Value {
    numbers.into_iter().map(Natural::to_string).collect()
}

pub fn played(played: &Move) -> Value {
    let (x, y) = played.take();
    json!({"take": numbers([x, y]), "to": position(played.to())})
}

/// The members of `before`, those that say which moves are legal, and those of `after`.
pub fn with_moves(mut before: Value, variant: &Variant, after: Value) -> Value {
    before["max_diff"] = json!(variant.max_diff().map(Natural::to_string));
    if let Some(rules) = variant.rules() {
        before["rules"] = rules.into();
    }
    if let (Value::Object(members), Value::Object(more)) = (&mut before, after) {
        members.extend(more);
    }
    before
}

pub fn outcome(outcome: Outcome) -> &'static str {
    match outcome {
        Outcome::Win => "win",
        Outcome::Lose => "lose",
    }
}

/// An object whose last member is an array, written an item at a time since it may have millions.
pub struct LongArray {
    is_empty: bool,
}

impl LongArray {
    /// The array is the value of `key`, after the members of the object `head`.
    pub fn open(output: &mut impl Write, head: &Value, key: &str) -> io::Result<Self> {
        let mut object = head.clone();
        object[key] = json!([]);
        output.write_all(object.to_string().trim_end_matches("]}").as_bytes())?;
        Ok(Self { is_empty: true })
    }

    #[inline]
    pub fn item(&mut self, output: &mut impl Write, item: &impl Serialize) -> io::Result<()> {
        self.separate(output)?;
        Ok(serde_json::to_writer(output, item)?)
    }

    /// Writes what comes before an item that the caller then writes itself.
    #[inline]
    pub fn separate(&mut self, output: &mut impl Write) -> io::Result<()> {
        if std::mem::take(&mut self.is_empty) {
            return Ok(());
        }
        output.write_all(b",")
    }

    pub fn close(self, output: &mut impl Write) -> io::Result<()> {
        output.write_all(b"]}\n")
    }
}
