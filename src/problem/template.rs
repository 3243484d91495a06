//! Text with holes, such as `Case #{case}: Alice {take_a} {take_b}`.
//!
//! A *hole* is an expression between braces, and is printed as a whole number. Its variables are
//! *quantities*: the numbers of the input, and what the solver says about them. Every answer is
//! printed from a template, except a list of moves and a ranked cell. The `rules` of a problem are
//! a template too, whose holes may use only the input.
//!
//! This module knows the form of a template. The answer key works out the quantities.

use std::fmt::{self, Write};

use super::formula::Formula;
use super::layout::Layout;
use crate::error::{Error, Limit, Place};
use crate::expression::{Expression, Form};
use crate::number::IBig;
use crate::quote::quote;

/// With the limit on the numbers in a formula, this bounds the work for one answer.
const MAX_BYTES: usize = 2000;

const NAMES: [(&str, Quantity); 7] = [
    ("case", Quantity::Case),
    ("take_a", Quantity::TakeA),
    ("take_b", Quantity::TakeB),
    ("to_a", Quantity::ToA),
    ("to_b", Quantity::ToB),
    ("remoteness", Quantity::Remoteness),
    ("grundy", Quantity::Grundy),
];

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Template {
    pub parts: Vec<Part>,
    /// Variable `i` of a hole is the quantity at `i`. The arguments of a quantity use only the
    /// quantities before it.
    pub quantities: Vec<Quantity>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Part {
    /// It may hold line ends. The line end after a whole answer is not part of its template.
    Text(String),
    Hole(Formula),
}

/// A number that a hole may use. Piles and cells are as they are written, from the origin.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Quantity {
    /// This field of the layout.
    Input(usize),
    /// The number of the case in its input, from 1.
    Case,
    /// What a winning move takes from each pile, and what it leaves there.
    TakeA,
    TakeB,
    ToA,
    ToB,
    Remoteness,
    Grundy,
    /// The piles of the losing pair with this index, from 0.
    Lower(Formula),
    Upper(Formula),
    /// The number of such cells from the corner (a1, b1) to the corner (a2, b2).
    Losing([Formula; 4]),
    Winning([Formula; 4]),
}

/// What a template is for, which decides the quantities that it may use.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Purpose {
    Win,
    /// The answer to a loss, or to every case.
    OtherAnswer,
    Rules,
}

impl Quantity {
    pub fn is_of_move(&self) -> bool {
        matches!(self, Self::TakeA | Self::TakeB | Self::ToA | Self::ToB)
    }

    fn is_of_position(&self) -> bool {
        self.is_of_move() || matches!(self, Self::Remoteness | Self::Grundy)
    }

    pub fn arguments(&self) -> &[Formula] {
        match self {
            Self::Lower(index) | Self::Upper(index) => std::slice::from_ref(index),
            Self::Losing(corners) | Self::Winning(corners) => corners,
            _ => &[],
        }
    }
}

impl Template {
    pub(super) fn parse(text: &str, layout: &Layout, purpose: Purpose) -> Result<Self, Error> {
        if text.len() > MAX_BYTES {
            let cause = format!("a template may have at most {MAX_BYTES} bytes");
            return Err(Error::limit_exceeded(Limit::Length, cause));
        }
        let mut parser = Parser {
            template: Self::default(),
            layout,
            purpose,
        };
        parser.parts(text)?;
        if text.trim().is_empty() {
            return Err(Error::syntax("a template must hold more than white space"));
        }
        Ok(parser.template)
    }

    /// A template that prints `text` as it is.
    pub(super) fn plain(text: &str) -> Self {
        Self {
            parts: vec![Part::Text(text.into())],
            quantities: Vec::new(),
        }
    }

    /// Adds a text, and then a hole that prints one quantity.
    pub(super) fn then(mut self, text: &str, quantity: Quantity) -> Self {
        self.push_text(text);
        let variable = self.index_of(quantity);
        self.parts.push(Part::Hole(Formula::Variable(variable)));
        self
    }

    fn push_text(&mut self, text: &str) {
        match self.parts.last_mut() {
            Some(Part::Text(last)) => last.push_str(text),
            _ if text.is_empty() => {}
            _ => self.parts.push(Part::Text(text.into())),
        }
    }

    /// Adds a quantity unless it is there already, so that each is worked out once.
    fn index_of(&mut self, quantity: Quantity) -> usize {
        let found = self.quantities.iter().position(|it| *it == quantity);
        found.unwrap_or_else(|| {
            self.quantities.push(quantity);
            self.quantities.len() - 1
        })
    }

    pub fn holes(&self) -> impl Iterator<Item = &Formula> {
        self.parts.iter().filter_map(|part| match part {
            Part::Text(_) => None,
            Part::Hole(formula) => Some(formula),
        })
    }

    /// Whether no hole is followed by another hole or by a digit, so that each number can be read back.
    pub(super) fn has_separate_holes(&self) -> bool {
        self.parts.windows(2).all(|pair| match pair {
            [Part::Hole(_), Part::Hole(_)] => false,
            [Part::Hole(_), Part::Text(text)] => !text.starts_with(|c: char| c.is_ascii_digit()),
            _ => true,
        })
    }

    pub(super) fn line_count(&self) -> usize {
        let line_ends = self.parts.iter().map(|part| match part {
            Part::Text(text) => text.matches('\n').count(),
            Part::Hole(_) => 0,
        });
        1 + line_ends.sum::<usize>()
    }

    pub fn reads(&self, field: usize) -> bool {
        self.quantities.contains(&Quantity::Input(field))
    }

    /// Whether the answer depends on which winning move is chosen.
    pub fn names_move(&self) -> bool {
        self.quantities.iter().any(Quantity::is_of_move)
    }

    /// The same for one hole or argument of this template.
    pub fn depends_on_move(&self, formula: &Formula) -> bool {
        formula.uses(&|index| self.is_moving(&self.quantities[index]))
    }

    fn is_moving(&self, quantity: &Quantity) -> bool {
        let mut arguments = quantity.arguments().iter();
        quantity.is_of_move() || arguments.any(|it| self.depends_on_move(it))
    }

    /// What is printed for a win with no move, which occurs in misère play: all that stands before
    /// the first word that names a move.
    pub fn without_move(&self) -> Self {
        let names_move = |part: &Part| matches!(part, Part::Hole(it) if self.depends_on_move(it));
        let Some(first) = self.parts.iter().position(names_move) else {
            return self.clone();
        };
        let mut parts = self.parts[..first].to_vec();
        while let Some(part) = parts.pop() {
            if let Part::Text(text) = part
                && let Some((before, _)) = text.rsplit_once(|c: char| c.is_ascii_whitespace())
            {
                parts.push(Part::Text(before.trim_ascii_end().into()));
                break;
            }
        }
        // Quantities are numbered as they first appear, so those that are left come first.
        let quantities = self.quantities.iter().take_while(|it| !it.is_of_move());
        let quantities = quantities.cloned().collect();
        Self { parts, quantities }
    }

    /// The text with its holes filled, given the value of each quantity.
    pub(super) fn fill(&self, values: &[IBig]) -> Result<String, Error> {
        self.fill_with(values, |text, value| match u64::try_from(&value) {
            // The standard library prints a small number faster than the big-integer crate does.
            Ok(small) => write!(text, "{small}"),
            Err(_) => write!(text, "{value}"),
        })
    }

    /// The same for a text that is parsed again. A negative number gets brackets, since `-2^2` is
    /// not the square of −2.
    pub(super) fn fill_as_operands(&self, values: &[IBig]) -> Result<String, Error> {
        self.fill_with(values, |text, value| match value < IBig::ZERO {
            true => write!(text, "({value})"),
            false => write!(text, "{value}"),
        })
    }

    fn fill_with(
        &self,
        values: &[IBig],
        write_number: fn(&mut String, IBig) -> fmt::Result,
    ) -> Result<String, Error> {
        // Most answers fit, and growing would cost more than filling.
        let mut text = String::with_capacity(64);
        for part in &self.parts {
            match part {
                Part::Text(plain) => text.push_str(plain),
                // Writing to a string cannot fail.
                Part::Hole(formula) => _ = write_number(&mut text, formula.filled(values)?),
            }
        }
        Ok(text)
    }

    /// Reads an answer of this form from the start of `output`, with any whole number in each hole
    /// and any white space between words. Gives the numbers, and the rest of the output.
    pub(super) fn read<'a>(&self, output: &'a str) -> Option<(Vec<&'a str>, &'a str)> {
        let mut rest = output.trim_ascii_start();
        let mut numbers = Vec::new();
        let mut is_in_word = false;
        for part in &self.parts {
            let Part::Text(text) = part else {
                let unsigned = rest.strip_prefix('-').unwrap_or(rest);
                let after = unsigned.trim_start_matches(|c: char| c.is_ascii_digit());
                if after.len() == unsigned.len() {
                    return None;
                }
                numbers.push(&rest[..rest.len() - after.len()]);
                (rest, is_in_word) = (after, true);
                continue;
            };
            for character in text.chars() {
                if !character.is_ascii_whitespace() {
                    (rest, is_in_word) = (rest.strip_prefix(character)?, true);
                } else if is_in_word {
                    (rest, is_in_word) = (after_word(rest)?, false);
                }
            }
        }
        let rest = if is_in_word { after_word(rest)? } else { rest };
        Some((numbers, rest))
    }
}

/// Skips the white space after a word. It is `None` if the word goes on.
fn after_word(rest: &str) -> Option<&str> {
    let after = rest.trim_ascii_start();
    (rest.is_empty() || after.len() < rest.len()).then_some(after)
}

struct Parser<'a> {
    template: Template,
    layout: &'a Layout,
    purpose: Purpose,
}

impl Parser<'_> {
    fn parts(&mut self, text: &str) -> Result<(), Error> {
        // Every answer gets a line end, so one at the end of the template is that one.
        let text = text
            .strip_suffix('\n')
            .map_or(text, |it| it.trim_end_matches('\r'));
        let mut rest = text;
        while let Some(first) = rest.chars().next() {
            let column = text[..text.len() - rest.len()].chars().count() as u64 + 1;
            let refuse = |cause| Error::syntax(cause).at(Place { line: 1, column });
            let mut length = first.len_utf8();
            match first {
                '{' | '}' if rest[1..].starts_with(first) => {
                    self.template.push_text(&rest[..1]);
                    length = 2;
                }
                '{' => {
                    let unclosed = || refuse("this '{' has no '}'; write {{ for a brace");
                    let end = rest.find('}').ok_or_else(unclosed)?;
                    let formula =
                        self.formula(&Expression::parse_part(&rest[1..end], column + 1)?)?;
                    self.template.parts.push(Part::Hole(formula));
                    length = end + 1;
                }
                '}' => return Err(refuse("this '}' has no '{'; write }} for a brace")),
                '\r' if rest.starts_with("\r\n") => {}
                _ if first.is_control() && !"\n\t".contains(first) => {
                    return Err(refuse(
                        "a template may hold no control character but \\n and \\t",
                    ));
                }
                _ => self.template.push_text(&rest[..length]),
            }
            rest = &rest[length..];
        }
        Ok(())
    }

    fn formula(&mut self, expression: &Expression) -> Result<Formula, Error> {
        let formula = Formula::of(expression, &mut |leaf| {
            let quantity = self.quantity(leaf)?;
            let allowed = self.check(&quantity);
            allowed.map_err(|cause| Error::domain(cause).at(leaf.place()))?;
            Ok(self.template.index_of(quantity))
        })?;
        let defined = formula.check_constants();
        defined.map_err(|error| error.at(expression.place()))?;
        Ok(formula)
    }

    /// What a name or a call stands for.
    fn quantity(&mut self, leaf: &Expression) -> Result<Quantity, Error> {
        let refuse = |cause: String| Err(Error::syntax(cause).at(leaf.place()));
        if let Form::Name(name) = &leaf.form {
            let own = NAMES.iter().find(|(it, _)| it.eq_ignore_ascii_case(name));
            return match (self.layout.find(name), own) {
                (Some(_), Some((own, _))) if own == name => refuse(format!(
                    "{name} has a meaning of its own here; rename it in the layout"
                )),
                (Some(field), _) => Ok(Quantity::Input(field)),
                (None, Some((_, quantity))) => Ok(quantity.clone()),
                (None, None) => {
                    let mut names = self.layout.names();
                    if self.purpose != Purpose::Rules {
                        names.extend(NAMES.map(|(name, _)| name));
                    }
                    refuse(format!(
                        "{} is not one of {}",
                        quote(name),
                        names.join(", ")
                    ))
                }
            };
        }
        if let Form::Call(name, arguments) = &leaf.form {
            match (&name.to_ascii_lowercase()[..], &arguments[..]) {
                ("lower", [index]) => return Ok(Quantity::Lower(self.formula(index)?)),
                ("upper", [index]) => return Ok(Quantity::Upper(self.formula(index)?)),
                (name @ ("losing" | "winning"), [a1, b1, a2, b2]) => {
                    let [a1, b1, a2, b2] = [a1, b1, a2, b2].map(|it| self.formula(it));
                    let corners = [a1?, b1?, a2?, b2?];
                    return Ok(match name {
                        "losing" => Quantity::Losing(corners),
                        _ => Quantity::Winning(corners),
                    });
                }
                _ => {}
            }
        }
        let functions = "lower(n), upper(n), losing(a1, b1, a2, b2), winning(a1, b1, a2, b2)";
        refuse(format!(
            "the functions are {functions}, abs, min, max and gcd"
        ))
    }

    /// Says why a quantity has no value where this template is used, if it has none.
    fn check(&self, quantity: &Quantity) -> Result<(), &'static str> {
        let layout = self.layout;
        let has_pieces = layout.answer.is_of_pieces();
        Err(match *quantity {
            Quantity::Input(field) if layout.fields[field].level > layout.case_level() => {
                "each piece has this name, so a case has no one value for it"
            }
            Quantity::Input(_) if self.purpose != Purpose::Rules => return Ok(()),
            Quantity::Input(field) if layout.is_of_case(field) => {
                "the rules cannot depend on a pile or on d"
            }
            Quantity::Input(field) if layout.fields[field].counts.is_some() => {
                "the rules cannot depend on a count"
            }
            Quantity::Input(_) => return Ok(()),
            _ if self.purpose == Purpose::Rules => "the rules may hold only names of the input",
            _ if quantity.is_of_position() && (has_pieces || layout.roles.piles.is_none()) => {
                "this needs a case of one position, read as a and b"
            }
            _ if quantity.is_of_move() && self.purpose != Purpose::Win => {
                "only a win has a winning move, so this may stand only in output.win"
            }
            _ => return Ok(()),
        })
    }
}

/// Templates as a statement shows them. `inputs` has the names of the layout.
impl Template {
    /// The text, with each hole between braces.
    pub fn text(&self, inputs: &[&str]) -> String {
        let mut names: Vec<String> = Vec::new();
        let written = |formula: &Formula, names: &[String]| {
            formula.text(&Vec::from_iter(names.iter().map(String::as_str)))
        };
        for quantity in &self.quantities {
            let name = quantity.name(inputs);
            let arguments = quantity.arguments().iter().map(|it| written(it, &names));
            names.push(match Vec::from_iter(arguments).join(", ") {
                none if none.is_empty() => name.into(),
                arguments => format!("{name}({arguments})"),
            });
        }
        let parts = self.parts.iter().map(|part| match part {
            Part::Text(text) => text.clone(),
            Part::Hole(formula) => format!("{{{}}}", written(formula, &names)),
        });
        parts.collect()
    }
}

impl Quantity {
    pub fn name<'a>(&self, inputs: &[&'a str]) -> &'a str {
        match self {
            Self::Input(field) => inputs[*field],
            Self::Lower(_) => "lower",
            Self::Upper(_) => "upper",
            Self::Losing(_) => "losing",
            Self::Winning(_) => "winning",
            _ => NAMES
                .iter()
                .find(|(_, it)| it == self)
                .map_or("", |it| it.0),
        }
    }
}
