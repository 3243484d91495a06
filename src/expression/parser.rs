//! Builds the syntax tree of an expression or a condition, by recursive descent.
//!
//! ```text
//! any     = all { "or" all }
//! all     = negated { "and" negated }
//! negated = "not" negated | sum { comparison sum }
//! sum     = product { ("+" | "-") product }
//! product = signed { ("*" | "/" | "%") signed }
//! signed  = ("+" | "-") signed | atom [ "^" signed ]
//! atom    = literal | name | name "(" sum { "," sum } ")" | "(" whole ")"
//! ```
//!
//! `whole` is `any` in a condition, and `sum` everywhere else.

use super::lexer::{Grammar, Token, Tokens};
use super::{Comparison, Expected, Expression, Form, Operation, Predicate};
use crate::error::{Error, Limit};

/// Bounds the recursion, so that no input overflows the stack.
const MAX_NESTING: usize = 100;

const COMPARISONS: [(&str, Comparison); 6] = [
    ("==", Comparison([false, true, false])),
    ("!=", Comparison([true, false, true])),
    ("<", Comparison([true, false, false])),
    ("<=", Comparison([true, true, false])),
    (">", Comparison([false, false, true])),
    (">=", Comparison([false, true, true])),
];

const SIGNS: [(&str, Operation); 2] = [("+", Operation::Add), ("-", Operation::Subtract)];

const FACTORS: [(&str, Operation); 3] = [
    ("*", Operation::Multiply),
    ("/", Operation::Divide),
    ("%", Operation::Remainder),
];

/// The functions of two or more arguments.
const FUNCTIONS: [(&str, Operation); 3] = [
    ("min", Operation::Min),
    ("max", Operation::Max),
    ("gcd", Operation::Gcd),
];

impl Expression {
    pub fn parse(text: &str) -> Result<Self, Error> {
        Self::parse_part(text, 1)
    }

    /// Reads a part of a longer text, in which it starts at `column`.
    pub fn parse_part(text: &str, column: u64) -> Result<Self, Error> {
        let mut parser = Parser::new(text, Grammar::Number, column)?;
        let parsed = parser.whole_text()?;
        parser.number(parsed)
    }
}

impl Predicate {
    pub fn parse(text: &str) -> Result<Self, Error> {
        let mut parser = Parser::new(text, Grammar::Condition, 1)?;
        let parsed = parser.whole_text()?;
        parser.truth(parsed)
    }
}

/// In a condition, only what follows a bracket tells whether it should hold a number or a truth.
enum Parsed {
    Number(Expression),
    /// With the column at which it starts.
    Truth(Predicate, u64),
}

struct Parser {
    tokens: Tokens,
    grammar: Grammar,
    depth: usize,
}

/// One rule of the grammar.
type Rule = fn(&mut Parser) -> Result<Parsed, Error>;

impl Parser {
    fn new(text: &str, grammar: Grammar, column: u64) -> Result<Self, Error> {
        Ok(Self {
            tokens: Tokens::new(text, grammar, column)?,
            grammar,
            depth: 0,
        })
    }

    fn whole_text(&mut self) -> Result<Parsed, Error> {
        let parsed = self.whole()?;
        match self.tokens.peek(0) {
            Token::End => Ok(parsed),
            _ => Err(self.unexpected(Expected::Operator)),
        }
    }

    fn whole(&mut self) -> Result<Parsed, Error> {
        match self.grammar {
            Grammar::Number => self.sum(),
            Grammar::Condition => self.joined("or", Predicate::Any, Self::all),
        }
    }

    fn all(&mut self) -> Result<Parsed, Error> {
        self.joined("and", Predicate::All, Self::negated)
    }

    /// One or more parts with `word` between them.
    fn joined(
        &mut self,
        word: &'static str,
        join: fn(Vec<Predicate>) -> Predicate,
        part: Rule,
    ) -> Result<Parsed, Error> {
        let start = self.column();
        let first = part(self)?;
        if *self.tokens.peek(0) != Token::Symbol(word) {
            return Ok(first);
        }
        let mut parts = vec![self.truth(first)?];
        while self.tokens.accept(word) {
            let next = part(self)?;
            parts.push(self.truth(next)?);
        }
        Ok(Parsed::Truth(join(parts), start))
    }

    fn negated(&mut self) -> Result<Parsed, Error> {
        let start = self.column();
        if !self.tokens.accept("not") {
            return self.compared();
        }
        let inner = self.nested(Self::negated)?;
        let negation = Predicate::Not(Box::new(self.truth(inner)?));
        Ok(Parsed::Truth(negation, start))
    }

    /// `x < y < 3` means `x < y and y < 3`.
    fn compared(&mut self) -> Result<Parsed, Error> {
        let start = self.column();
        let mut left = self.sum()?;
        let mut chain = Vec::new();
        while let Some(comparison) = self.tokens.choose(&COMPARISONS) {
            let sides = [self.number(left)?, self.operand(Self::sum)?];
            left = Parsed::Number(sides[1].clone());
            chain.push(Predicate::Compare(comparison, sides));
        }
        Ok(match chain.len() {
            0 => left,
            1 => Parsed::Truth(chain.remove(0), start),
            _ => Parsed::Truth(Predicate::All(chain), start),
        })
    }

    fn sum(&mut self) -> Result<Parsed, Error> {
        self.chain(&SIGNS, Self::product, Self::product)
    }

    fn product(&mut self) -> Result<Parsed, Error> {
        let factor: Rule = |parser| parser.nested(Self::signed);
        self.chain(&FACTORS, factor, factor)
    }

    fn signed(&mut self) -> Result<Parsed, Error> {
        let column = self.column();
        let inner: Rule = |parser| parser.nested(Self::signed);
        let expression = match self.tokens.choose(&SIGNS) {
            // The exponent takes in any further `^`, so powers group from the right.
            None => return self.chain(&[("^", Operation::Power)], Self::atom, inner),
            Some(Operation::Add) => self.operand(inner)?,
            Some(_) => Expression {
                column,
                form: Form::Negate(Box::new(self.operand(inner)?)),
            },
        };
        Ok(Parsed::Number(expression))
    }

    /// A `first` operand, and any number of operators, each with a `later` operand.
    fn chain(
        &mut self,
        operators: &[(&'static str, Operation)],
        first: Rule,
        later: Rule,
    ) -> Result<Parsed, Error> {
        let column = self.column();
        let first = first(self)?;
        let mut steps = Vec::new();
        while let Some(operation) = self.tokens.choose(operators) {
            steps.push((operation, self.operand(later)?));
        }
        if steps.is_empty() {
            return Ok(first);
        }
        let form = Form::Chain(Box::new(self.number(first)?), steps);
        Ok(Parsed::Number(Expression { column, form }))
    }

    fn atom(&mut self) -> Result<Parsed, Error> {
        let column = self.column();
        let form = match self.tokens.peek(0).clone() {
            Token::Literal(literal) => {
                self.tokens.advance();
                Form::Literal(literal)
            }
            Token::Name(name) => {
                self.tokens.advance();
                self.name_or_call(name)?
            }
            _ => {
                self.expect("(", Expected::Operand)?;
                let inner = self.whole()?;
                self.expect(")", Expected::ClosingBracket)?;
                return Ok(inner);
            }
        };
        Ok(Parsed::Number(Expression { column, form }))
    }

    fn name_or_call(&mut self, name: String) -> Result<Form, Error> {
        let is_named = |function: &str| function.eq_ignore_ascii_case(&name);
        let is_abs = is_named("abs");
        let function = FUNCTIONS.iter().find(|(function, _)| is_named(function));
        if !self.tokens.accept("(") {
            // A layout may use these words as names, so only `abs x` and its like are refused.
            let is_function = is_abs || is_named("sqrt") || function.is_some();
            return match self.tokens.peek(0) {
                Token::Literal(_) | Token::Name(_) if is_function => {
                    Err(self.unexpected(Expected::OpeningBracket))
                }
                _ => Ok(Form::Name(name)),
            };
        }
        let first = self.operand(Self::sum)?;
        let mut others = Vec::new();
        while !is_abs && self.tokens.accept(",") {
            others.push(self.operand(Self::sum)?);
        }
        if function.is_some() && others.is_empty() {
            return Err(self.unexpected(Expected::Argument));
        }
        self.expect(")", Expected::ClosingBracket)?;
        Ok(match function {
            Some(&(_, operation)) => {
                let steps = others.into_iter().map(|other| (operation, other));
                Form::Chain(Box::new(first), steps.collect())
            }
            None if is_abs => Form::Abs(Box::new(first)),
            None => Form::Call(name, std::iter::once(first).chain(others).collect()),
        })
    }

    /// Follows a rule one level deeper. Every cycle in the grammar passes through here.
    fn nested(&mut self, rule: Rule) -> Result<Parsed, Error> {
        if self.depth > MAX_NESTING {
            let message = format!("an expression may nest at most {MAX_NESTING} deep");
            let error =
                Error::limit_exceeded(Limit::Nesting, message).amounts(None, MAX_NESTING as u64);
            return Err(error.at(self.tokens.place()));
        }
        self.depth += 1;
        let parsed = rule(self);
        self.depth -= 1;
        parsed
    }

    /// Follows a rule that must give a number.
    fn operand(&mut self, rule: Rule) -> Result<Expression, Error> {
        let parsed = rule(self)?;
        self.number(parsed)
    }

    fn number(&self, parsed: Parsed) -> Result<Expression, Error> {
        match parsed {
            Parsed::Number(expression) => Ok(expression),
            Parsed::Truth(_, start) => Err(self.unexpected_at(start, Expected::Number)),
        }
    }

    fn truth(&self, parsed: Parsed) -> Result<Predicate, Error> {
        match parsed {
            Parsed::Truth(predicate, _) => Ok(predicate),
            Parsed::Number(_) => Err(self.unexpected(Expected::Comparison)),
        }
    }

    fn expect(&mut self, symbol: &'static str, expected: Expected) -> Result<(), Error> {
        if self.tokens.accept(symbol) {
            return Ok(());
        }
        Err(self.unexpected(expected))
    }

    fn column(&self) -> u64 {
        self.tokens.place().column
    }

    fn unexpected(&self, expected: Expected) -> Error {
        self.unexpected_at(self.column(), expected)
    }

    fn unexpected_at(&self, column: u64, expected: Expected) -> Error {
        let is_condition = self.grammar == Grammar::Condition;
        let wanted = match expected {
            Expected::Operand if is_condition => "a number, x, y, a or b",
            Expected::Operand | Expected::WholeNumber | Expected::KnownName => "a number",
            Expected::Operator if is_condition => "an operator, such as * or 'and',",
            Expected::Operator => "an operator",
            Expected::OpeningBracket => "'(' after the function's name",
            Expected::ClosingBracket => "an operator or ')'",
            Expected::Argument => "',' and a second argument",
            Expected::Comparison => "a comparison, such as = or <,",
            Expected::Number => "a number, not a comparison,",
        };
        self.tokens
            .unexpected_at(column, wanted)
            .expecting(expected)
    }
}
