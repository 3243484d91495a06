//! How the numbers of an input are arranged, and which of them make a case.
//!
//! A layout such as `T; T * (d q; q * (a b))` is a chain of *levels*, each inside the one before.
//! The first level is the whole input. A level is repeated, and each *pass* of it reads the level's
//! own names and then the whole repeat of the next level. A name of the layout is a *field*, and
//! fields are numbered in the order in which they are written.

use std::fmt;
use std::ops::Range;

use super::case::Case;
use super::kind::Answer;
use crate::error::{Error, Limit, Place};
use crate::expression::lexer::{Grammar, Token, Tokens};
use crate::number::Natural;
use crate::quote::quote;

const MAX_NAMES: usize = 16;
const MAX_NAME_BYTES: usize = 32;
const MAX_DEPTH: usize = 4;

/// The letters by which statements and write-ups know d.
const OTHER_NAMES_OF_D: [&str; 3] = ["k", "K", "D"];

/// One level of a layout. Each pass of its repeat
/// holds its own lines, and then the whole repeat of the next level.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Level {
    pub repeat: Repeat,
    /// The names that a pass reads, line by line.
    pub lines: Vec<Vec<String>>,
    /// Whether all its passes stand on the last line of the level before, as in `n n * (a b)`.
    pub continues_line: bool,
    /// Its names, as indexes into [`Layout::fields`].
    pub fields: Range<usize>,
    /// The field that holds its count.
    pub count: Option<usize>,
}

/// How many passes a [`Level`] makes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Repeat {
    /// This many. The outermost level makes one.
    Times(u64),
    /// As many as the number of this name says.
    Count(String),
    /// Until the input ends.
    UntilEnd,
    /// Until this line stands where a pass would start.
    UntilLine(String),
}

/// A name of the layout.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Field {
    pub name: String,
    /// Where it stands in the text of the layout.
    pub place: Place,
    pub level: usize,
    pub starts_line: bool,
    /// The level whose passes it counts.
    pub counts: Option<usize>,
}

/// The fields that make a case.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Roles {
    /// a and b. Only a layout with an output template may lack them.
    pub piles: Option<[usize; 2]>,
    pub d: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Layout {
    pub levels: Vec<Level>,
    pub fields: Vec<Field>,
    pub roles: Roles,
    /// The other fields that a case is asked with: those that a template uses, apart from counts.
    pub parameters: Vec<usize>,
    /// Whether the answers come from the description's own template.
    pub has_template: bool,
    /// It decides the names of the piles, and whether a case has several pieces.
    pub answer: Answer,
    /// How an empty pile is written.
    pub origin: u64,
    /// The [`Level::closing_numbers`] of the repeat with no count, or nothing.
    pub closing_numbers: Vec<Natural>,
}

impl Level {
    pub fn closing_line(&self) -> Option<&str> {
        match &self.repeat {
            Repeat::UntilLine(line) => Some(line),
            _ => None,
        }
    }

    /// The closing line, if it is told from a pass by its numbers and not by its shape.
    ///
    /// That is so if it is as long as the first line of a pass, or longer. A pass that starts with
    /// these numbers then ends the repeat, however they are parted into lines. A shorter closing
    /// line, such as `0` for `* (a b)`, must be a line of its own, since `0 5` is a case.
    pub fn closing_numbers(&self) -> Option<Vec<Natural>> {
        let words = self.closing_line()?.split(' ');
        let numbers: Vec<_> = words.map(|word| word.parse().ok()).collect::<Option<_>>()?;
        let lengths = self.lines.first()?.len()..=self.fields.len();
        lengths.contains(&numbers.len()).then_some(numbers)
    }

    pub fn is_open_ended(&self) -> bool {
        matches!(self.repeat, Repeat::UntilEnd | Repeat::UntilLine(_))
    }
}

impl Layout {
    /// Reads a layout. `end` is the line that closes a repeat with no count. It is ready for use
    /// once it has been given [its parameters](Self::with_parameters).
    pub fn parse(
        text: &str,
        answer: Answer,
        origin: u64,
        end: Option<&str>,
    ) -> Result<Self, Error> {
        let mut parser = Parser {
            tokens: Tokens::new(text, Grammar::Number, 1)?,
            layout: Self {
                levels: Vec::new(),
                fields: Vec::new(),
                roles: Roles::default(),
                parameters: Vec::new(),
                has_template: false,
                answer,
                origin,
                closing_numbers: Vec::new(),
            },
            end,
        };
        parser.level(Repeat::Times(1), false)?;
        if *parser.tokens.peek(0) != Token::End {
            return Err(parser.tokens.unexpected("a name, ';' or a repeat"));
        }
        let mut layout = parser.layout;
        let [a, b] = answer.case_names().map(|name| {
            let missing =
                || Error::syntax(format!("the layout never reads {name}")).at(Place::START);
            layout.find(name).ok_or_else(missing)
        });
        let has_no_piles = answer == Answer::Template && (a.is_err() || b.is_err());
        layout.roles = Roles {
            piles: if has_no_piles { None } else { Some([a?, b?]) },
            d: layout.find("d"),
        };
        let closing_numbers = layout.levels.iter().find_map(Level::closing_numbers);
        layout.closing_numbers = closing_numbers.unwrap_or_default();
        Ok(layout)
    }

    /// Makes the fields that a template reads part of the case, and refuses a layout whose passes
    /// do not then make the cases that the answer needs.
    pub fn with_parameters(mut self, is_read: impl Fn(usize) -> bool) -> Result<Self, Error> {
        let is_free = |field: usize| !self.is_of_case(field) && self.fields[field].counts.is_none();
        let parameters = (0..self.fields.len()).filter(|&field| is_read(field) && is_free(field));
        self.parameters = parameters.collect();
        let Roles { piles, d } = self.roles;
        let mut innermost = self.innermost().fields.clone();
        let is_inner = |field| self.depth() > 0 && self.innermost().fields.contains(&field);
        let holds_pieces = piles.into_iter().flatten().all(is_inner) && !d.is_some_and(is_inner);
        let cause = if !innermost.any(|field| self.is_of_case(field)) {
            "the innermost repeat must read a number of the case"
        } else if self.answer.is_of_pieces() && !holds_pieces {
            "the innermost repeat must hold the pieces, as in 'n; n * (a b)', with any d before it"
        } else if self.answer == Answer::GrundyCell && d.is_some() {
            "cells are ranked only in the classic game"
        } else {
            return Ok(self);
        };
        Err(Error::syntax(cause).at(Place::START))
    }

    /// Refuses a name that nothing uses, if it stands where it might be meant to change the game.
    ///
    /// Write-ups spell the extended game `a b k`, and to skip that k would answer another game. A
    /// board's size on a line of its own is harmless, and so is a name that starts with `_`.
    pub fn check_unused(&self, is_used: impl Fn(usize) -> bool) -> Result<(), Error> {
        let is_pile = |name: &String| self.find(name).is_some_and(|field| self.is_pile(field));
        for (index, field) in self.fields.iter().enumerate() {
            let name = &field.name;
            let has_use = self.is_of_case(index) || field.counts.is_some() || is_used(index);
            let mut lines = self.levels[field.level].lines.iter();
            let is_beside_piles = lines.any(|it| it.contains(name) && it.iter().any(is_pile));
            let is_suspect =
                field.level > 0 || is_beside_piles || OTHER_NAMES_OF_D.contains(&&name[..]);
            if is_suspect && !has_use && !name.starts_with('_') {
                let advice = match self.roles.d {
                    Some(_) => "",
                    None => "if it is how far the amounts of a move may differ, name it d; ",
                };
                let cause = format!("nothing uses {name}: {advice}to skip it, name it _{name}");
                return Err(Error::syntax(cause).at(field.place));
            }
        }
        Ok(())
    }

    pub fn names(&self) -> Vec<&str> {
        self.fields.iter().map(|field| &field.name[..]).collect()
    }

    /// As [`find`](Self::find), for a name that must be there.
    pub fn field(&self, name: &str) -> Result<usize, Error> {
        self.find(name).ok_or_else(|| {
            let names = self.names().join(", ");
            Error::syntax(format!(
                "{} is not a name of the layout: {names}",
                quote(name)
            ))
        })
    }

    pub fn find(&self, name: &str) -> Option<usize> {
        self.fields.iter().position(|field| field.name == name)
    }

    pub fn depth(&self) -> usize {
        self.levels.len() - 1
    }

    pub fn innermost(&self) -> &Level {
        &self.levels[self.depth()]
    }

    /// Whether the problem ranks cells, and the field is the one with this name: g or k.
    pub fn is_of_cell(&self, field: usize, name: &str) -> bool {
        self.answer == Answer::GrundyCell && self.fields[field].name == name
    }

    pub fn is_pile(&self, field: usize) -> bool {
        self.roles.piles.is_some_and(|piles| piles.contains(&field))
    }

    pub fn is_of_case(&self, field: usize) -> bool {
        self.is_pile(field) || Some(field) == self.roles.d || self.parameters.contains(&field)
    }

    /// The level whose passes the field of this name counts, if it is a count.
    pub fn level_counted_by(&self, name: &str) -> Option<usize> {
        self.fields[self.find(name)?].counts
    }

    /// The level that repeats with `*`.
    pub fn open_ended(&self) -> Option<usize> {
        self.levels.iter().position(Level::is_open_ended)
    }

    /// The line that closes that level, if one does.
    pub fn closing_line(&self) -> Option<&str> {
        self.levels.iter().find_map(Level::closing_line)
    }

    /// The level that makes a pass for each case.
    pub fn case_level(&self) -> usize {
        self.depth() - usize::from(self.answer.is_of_pieces())
    }

    /// The field that counts the pieces of a case.
    pub fn piece_count(&self) -> Option<usize> {
        let count = self.innermost().count;
        count.filter(|_| self.answer.is_of_pieces())
    }

    /// What a case makes of a field, as it is written, if the case decides it.
    pub fn value(&self, field: usize, case: &Case) -> Option<Natural> {
        Some(match self.roles.piles {
            Some([a, _]) if field == a => case.position().a() + self.origin,
            Some([_, b]) if field == b => case.position().b() + self.origin,
            _ if Some(field) == self.roles.d => case.max_diff().clone(),
            _ if Some(field) == self.piece_count() => (case.pieces().len() as u64).into(),
            _ => {
                let index = self.parameters.iter().position(|&it| it == field)?;
                case.parameters().get(index)?.clone()
            }
        })
    }

    /// Whether a case would be read as the closing line.
    pub fn is_closing(&self, case: &Case) -> bool {
        let Some(level) = self.open_ended() else {
            return false;
        };
        let mut pairs = self.levels[level].fields.clone().zip(&self.closing_numbers);
        !self.closing_numbers.is_empty()
            && pairs.all(|(field, number)| self.value(field, case).as_ref() == Some(number))
    }
}

/// The layout as a problem file writes it. It holds nothing that could end a comment.
impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut separator = "";
        for (depth, level) in self.levels.iter().enumerate() {
            if level.continues_line {
                separator = " ";
            }
            match &level.repeat {
                _ if depth == 0 => {}
                Repeat::Times(times) => write!(f, "{separator}{times} * (")?,
                Repeat::Count(name) => write!(f, "{separator}{name} * (")?,
                Repeat::UntilEnd | Repeat::UntilLine(_) => write!(f, "{separator}* (")?,
            }
            let lines: Vec<_> = level.lines.iter().map(|line| line.join(" ")).collect();
            f.write_str(&lines.join("; "))?;
            separator = if lines.is_empty() { "" } else { "; " };
        }
        f.write_str(&")".repeat(self.depth()))
    }
}

/// Builds a layout from its tokens, from the outside in.
struct Parser<'a> {
    tokens: Tokens,
    layout: Layout,
    end: Option<&'a str>,
}

impl Parser<'_> {
    /// The names of one level, and the repeat that follows them if there is one.
    fn level(&mut self, repeat: Repeat, continues_line: bool) -> Result<(), Error> {
        let first = self.layout.fields.len();
        self.layout.levels.push(Level {
            count: match &repeat {
                Repeat::Count(name) => self.layout.find(name),
                _ => None,
            },
            repeat,
            lines: Vec::new(),
            continues_line,
            fields: first..first,
        });
        let mut on_line = false;
        loop {
            let is_repeat = *self.tokens.peek(1) == Token::Symbol("*");
            match self.tokens.peek(0).clone() {
                Token::Symbol(";") => on_line = false,
                Token::Name(name) if !is_repeat => {
                    self.field(&name, on_line)?;
                    on_line = true;
                }
                Token::Name(_) | Token::Literal(_) | Token::Symbol("*") => {
                    return self.repeat(on_line);
                }
                _ => return Ok(()),
            }
            self.tokens.advance();
        }
    }

    /// Adds a name. It is `on_line` if another stands before it with no `;` between.
    fn field(&mut self, name: &str, on_line: bool) -> Result<(), Error> {
        let depth = self.layout.depth();
        if self.layout.find(name).is_some() {
            return Err(self.fault(format!("{} is read twice", quote(name))));
        }
        if name.len() > MAX_NAME_BYTES {
            let cause = format!("a name may have at most {MAX_NAME_BYTES} letters");
            return Err(Error::limit_exceeded(Limit::Length, cause).at(self.tokens.place()));
        }
        if self.layout.fields.len() == MAX_NAMES {
            let cause = format!("a layout may have at most {MAX_NAMES} names");
            return Err(Error::too_large(cause).at(self.tokens.place()));
        }
        let level = &mut self.layout.levels[depth];
        match level.lines.last_mut() {
            Some(line) if on_line => line.push(name.into()),
            Some(_) if level.continues_line => return Err(self.fault(MID_LINE)),
            _ => level.lines.push(vec![name.into()]),
        }
        level.fields.end += 1;
        self.layout.fields.push(Field {
            name: name.into(),
            place: self.tokens.place(),
            level: depth,
            starts_line: !on_line && !level.continues_line,
            counts: None,
        });
        Ok(())
    }

    fn repeat(&mut self, on_line: bool) -> Result<(), Error> {
        if self.layout.depth() == MAX_DEPTH {
            let cause = format!("repeats may nest at most {MAX_DEPTH} deep");
            return Err(Error::limit_exceeded(Limit::Nesting, cause).at(self.tokens.place()));
        }
        if self.layout.innermost().continues_line {
            return Err(self.fault(MID_LINE));
        }
        let repeat = self.count()?;
        if matches!(repeat, Repeat::Times(_) | Repeat::Count(_)) {
            self.tokens.advance();
        }
        self.expect("*")?;
        self.expect("(")?;
        self.level(repeat, on_line)?;
        self.expect(")")?;
        while self.tokens.accept(";") {}
        match self.tokens.peek(0) {
            Token::End | Token::Symbol(")") => Ok(()),
            _ => Err(self.fault("nothing may follow a repeat")),
        }
    }

    /// What stands before the `*` of a repeat.
    fn count(&mut self) -> Result<Repeat, Error> {
        let depth = self.layout.depth();
        let cause = match self.tokens.peek(0) {
            Token::Literal(literal) => {
                match Natural::from_expression(&literal.text).map(|it| it.to_u64()) {
                    Ok(Some(times @ 1..)) => return Ok(Repeat::Times(times)),
                    _ => "a count must be a whole number from 1 to 2^64 - 1".into(),
                }
            }
            Token::Name(name)
                if name == "d" || self.layout.answer.case_names().contains(&&name[..]) =>
            {
                format!("{name} is part of the case, not a count; write ';' before a '*' alone")
            }
            Token::Name(name) => match self.layout.find(name) {
                Some(at) if self.layout.fields[at].counts.is_none() => {
                    self.layout.fields[at].counts = Some(depth + 1);
                    return Ok(Repeat::Count(name.into()));
                }
                Some(_) => format!("{} counts another repeat already", quote(name)),
                None => format!("the count {} has not been read before this", quote(name)),
            },
            _ if self.layout.open_ended().is_some() => "only one repeat may have no count".into(),
            _ => match self.end {
                Some(line) => return Ok(Repeat::UntilLine(line.into())),
                None if depth == 0 => return Ok(Repeat::UntilEnd),
                None => "a repeat inside another needs a count, or a closing line as 'end'".into(),
            },
        };
        Err(self.fault(cause))
    }

    fn expect(&mut self, symbol: &'static str) -> Result<(), Error> {
        if self.tokens.accept(symbol) {
            return Ok(());
        }
        Err(self.tokens.unexpected(&quote(symbol)))
    }

    /// A syntax error at the next token.
    fn fault(&self, cause: impl Into<String>) -> Error {
        Error::syntax(cause).at(self.tokens.place())
    }
}

const MID_LINE: &str =
    "this repeat starts in the middle of a line, so it may hold only names; write ';' before it";
