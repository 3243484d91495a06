//! Splits an expression, a condition or a layout into tokens: literals, names and symbols.
//!
//! Full-width and typographic characters count as the ASCII that they stand for. A character that
//! belongs to no token is passed on, so that the parser can say what it expected in its place.

use super::syntax_error;
use crate::error::{Error, Limit, Place};
use crate::fold::fold_full_width;

/// Each symbol, and then its other spellings. A longer symbol comes before its prefixes.
#[rustfmt::skip]
const SYMBOLS: &[&[&str]] = &[
    &["^", "**"], &["+"], &["-"], &["*"], &["/"], &["%"], &["("], &[")"], &[","], &[";"],
    &["==", "="], &["!=", "≠"], &["<=", "≤"], &[">=", "≥"], &["<"], &[">"],
    &["and", "&&"], &["or", "||"], &["not", "!"],
];

/// What a text stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Grammar {
    /// A number or a layout. A name may hold digits and `_`, and no word is reserved.
    Number,
    /// A truth. `and`, `or` and `not` are symbols, and a name is letters alone, so that
    /// `x=0or2*x=y` needs no spaces.
    Condition,
}

/// A number as it is written. Its value is `digits` × 10^(`exponent` − `decimal_places`).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Literal {
    pub text: String,
    /// The digits on both sides of the point, without any `_`.
    pub digits: String,
    pub decimal_places: usize,
    /// The digits after the `e`. It is empty if there is none.
    pub exponent: String,
    pub has_negative_exponent: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Token {
    Literal(Box<Literal>),
    Name(String),
    /// In its first spelling.
    Symbol(&'static str),
    Other(char),
    End,
}

/// The tokens of a text, and how far a parser has come in them.
pub struct Tokens {
    /// Each token with the character at which it starts. The last is [`Token::End`].
    all: Vec<(Token, u64)>,
    next: usize,
}

impl Tokens {
    /// `first_column` is the place of the first character, where `text` is part of a longer text.
    pub fn new(text: &str, grammar: Grammar, first_column: u64) -> Result<Self, Error> {
        let (noun, max_tokens) = match grammar {
            Grammar::Number => ("an expression", 10_000),
            Grammar::Condition => ("a condition", 2000),
        };
        let text = fold_full_width(text);
        let mut rest = &text[..];
        let mut column = first_column;
        let mut all = Vec::new();
        while let Some(first) = rest.chars().next() {
            let mut length = first.len_utf8();
            if !first.is_whitespace() {
                if all.len() == max_tokens {
                    let message =
                        format!("{noun} may have at most {max_tokens} numbers and symbols");
                    let error = Error::limit_exceeded(Limit::Length, message);
                    return Err(error.amounts(None, max_tokens as u64));
                }
                let found = literal(rest)
                    .or_else(|| word(rest, grammar))
                    .or_else(|| symbol(rest));
                let token;
                (token, length) = found.unwrap_or((Token::Other(first), length));
                all.push((token, column));
            }
            column += rest[..length].chars().count() as u64;
            rest = &rest[length..];
        }
        all.push((Token::End, column));
        Ok(Self { all, next: 0 })
    }

    /// The next token, or the one that is so many `ahead` of it.
    pub fn peek(&self, ahead: usize) -> &Token {
        let found = self.all.get(self.next + ahead);
        found.map_or(&Token::End, |(token, _)| token)
    }

    pub fn advance(&mut self) {
        self.next = (self.next + 1).min(self.all.len() - 1);
    }

    /// Takes the next token if it is this symbol, and tells whether it was.
    pub fn accept(&mut self, symbol: &'static str) -> bool {
        let found = *self.peek(0) == Token::Symbol(symbol);
        if found {
            self.advance();
        }
        found
    }

    /// Takes the next token if it is one of these symbols, and gives its meaning.
    pub fn choose<T: Copy>(&mut self, meanings: &[(&'static str, T)]) -> Option<T> {
        let chosen = meanings.iter().find(|(symbol, _)| self.accept(symbol));
        chosen.map(|&(_, meaning)| meaning)
    }

    /// Where the next token starts.
    pub fn place(&self) -> Place {
        let column = self.all[self.next].1;
        Place { line: 1, column }
    }

    /// The syntax error that says that `wanted` should stand in place of the next token.
    #[cfg(feature = "problem")]
    pub fn unexpected(&self, wanted: &str) -> Error {
        self.unexpected_at(self.place().column, wanted)
    }

    /// The syntax error that says that `wanted` should stand at `column`.
    pub fn unexpected_at(&self, column: u64, wanted: &str) -> Error {
        let token = self.all.iter().find(|(_, start)| *start == column);
        let found = match token.map(|(token, _)| token) {
            Some(Token::Literal(literal)) => Some(literal.text.clone()),
            Some(Token::Name(name)) => Some(name.clone()),
            Some(Token::Symbol("==")) => Some("=".into()),
            Some(Token::Symbol(symbol)) => Some(symbol.to_string()),
            Some(Token::Other(character)) => Some(character.to_string()),
            Some(Token::End) | None => None,
        };
        syntax_error(column, wanted, found.as_deref())
    }
}

// Each of the next three gives the token at the start of the text, and its length in bytes.

fn symbol(text: &str) -> Option<(Token, usize)> {
    SYMBOLS.iter().find_map(|spellings| {
        let spelling = spellings.iter().find(|it| text.starts_with(**it))?;
        Some((Token::Symbol(spellings[0]), spelling.len()))
    })
}

fn word(text: &str, grammar: Grammar) -> Option<(Token, usize)> {
    if text.starts_with('φ') {
        return Some((Token::Name("phi".into()), 'φ'.len_utf8()));
    }
    let is_in_name = |byte: &u8| match grammar {
        Grammar::Number => byte.is_ascii_alphanumeric() || *byte == b'_',
        Grammar::Condition => byte.is_ascii_alphabetic(),
    };
    let name = &text[..text.bytes().take_while(is_in_name).count()];
    let reserved = ["and", "or", "not"]
        .into_iter()
        .find(|word| word.eq_ignore_ascii_case(name));
    match reserved {
        _ if name.is_empty() => None,
        Some(word) if grammar == Grammar::Condition => Some((Token::Symbol(word), name.len())),
        _ => Some((Token::Name(name.into()), name.len())),
    }
}

fn literal(text: &str) -> Option<(Token, usize)> {
    let (whole, rest) = digits(text)?;
    let after_point = rest.strip_prefix('.').and_then(digits);
    let (fraction, rest) = after_point.unwrap_or((String::new(), rest));
    let signed_exponent = rest.strip_prefix(['e', 'E']).unwrap_or("");
    let unsigned = signed_exponent.strip_prefix(['+', '-']);
    let after_e = digits(unsigned.unwrap_or(signed_exponent));
    let (exponent, rest) = after_e.unwrap_or((String::new(), rest));
    let length = text.len() - rest.len();
    let literal = Literal {
        text: text[..length].into(),
        digits: whole + &fraction,
        decimal_places: fraction.len(),
        exponent,
        has_negative_exponent: signed_exponent.starts_with('-'),
    };
    Some((Token::Literal(Box::new(literal)), length))
}

/// Splits off the leading digits, and drops any underscores between them.
fn digits(text: &str) -> Option<(String, &str)> {
    if !text.starts_with(|first: char| first.is_ascii_digit()) {
        return None;
    }
    let is_in_number = |byte: &u8| byte.is_ascii_digit() || *byte == b'_';
    let run = &text[..text.bytes().take_while(is_in_number).count()];
    let (written, rest) = text.split_at(run.trim_end_matches('_').len());
    Some((written.replace('_', ""), rest))
}
