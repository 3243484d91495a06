//! Writes the parts of formulas that depend on the game.
//!
//! The *step* is d + 1, by which the difference between the piles grows from one losing pair to the
//! next. The sentences take d, the step and α from a [`Notation`], so that the same sentences serve
//! when d is a number and when it is a letter.

use crate::game::{Family, Game};
use crate::number::UBig;

pub struct Notation {
    /// Whether d is the number 0.
    pub is_classic: bool,
    /// Whether this is misère play with d ≥ 1, whose pairs are shifted against those of normal play.
    pub is_shifted: bool,
    /// `2`, or `d`.
    pub d: String,
    /// `3`, or `d + 1`.
    pub step: String,
    /// The step where it needs brackets: `3`, or `(d + 1)`.
    pub factor: String,
    /// The factor of α in its quadratic, which is d − 1. It is negative in the classic game.
    pub linear: String,
    /// The value of α.
    pub alpha: String,
}

impl Notation {
    pub fn of(game: &Game) -> Self {
        let d = &game.max_diff().0;
        let step = game.step();
        let is_classic = d.is_zero();
        Self {
            is_classic,
            is_shifted: game.losing_family() == Family::ShiftedMisere,
            d: d.to_string(),
            step: step.to_string(),
            factor: step.to_string(),
            linear: if is_classic {
                "−1".into()
            } else {
                (d - 1u8).to_string()
            },
            alpha: alpha(&step),
        }
    }

    /// The notation with d as a letter. In misère play it stands for any d ≥ 1.
    pub fn general(misere: bool) -> Self {
        Self {
            is_classic: false,
            is_shifted: misere,
            d: "d".into(),
            step: "d + 1".into(),
            factor: "(d + 1)".into(),
            linear: "(d − 1)".into(),
            alpha: "(1 − d + √(d² + 2d + 5))/2".into(),
        }
    }

    pub fn is_general(&self) -> bool {
        self.d == "d"
    }

    /// The letters of the sequences of smaller and of larger piles.
    pub fn letters(&self) -> (char, char) {
        if self.is_shifted {
            ('E', 'F')
        } else {
            ('A', 'B')
        }
    }

    /// The step times a symbol, with no factor of 1.
    pub fn step_times(&self, symbol: char) -> String {
        let factor = if self.is_classic { "" } else { &self.factor };
        format!("{factor}{symbol}")
    }

    /// The difference between the piles of the pair with this `index`.
    pub fn difference(&self, index: char) -> String {
        self.step_times(index) + if self.is_shifted { " + 1" } else { "" }
    }
}

/// `name = value`, or the name alone if the value says no more.
pub fn with_value(name: &str, value: &str) -> String {
    if name == value {
        return name.into();
    }
    format!("{name} = {value}")
}

/// α = (√(k² + 4) − (k − 2))/2 for the step k, in its simplest form.
fn alpha(k: &UBig) -> String {
    let radicand = k.sqr() + 4u8;
    match u8::try_from(k) {
        Ok(1) => "φ = (1 + √5)/2".into(),
        Ok(2) => "√2".into(),
        _ if k % 2u8 == 0 => format!("√{} − {}", radicand / 4u8, k / 2u8 - 1u8),
        _ => format!("(√{radicand} − {})/2", k - 2u8),
    }
}
