//! Evaluates an argument exactly, in numbers of the form (p + q√r)/s.
//!
//! Here `/` is exact, and `phi` and `sqrt` have a meaning. A short text can ask for an enormous
//! number, so each step is priced, and refused if it is too large, before it is taken.

use super::lexer::Literal;
use super::{Expected, Expression, Form, Operation};
use crate::error::{Cause, Error, Limit};
use crate::number::ops::{BitTest, DivRem, Gcd, UnsignedAbs};
use crate::number::{IBig, MAX_BITS, Natural, Quadratic, UBig, least_power_bits, too_many_digits};

/// Fractions and roots need a gcd, whose cost is quadratic, so their parts are
/// held to 10,000 digits.
const MAX_FRACTION_BITS: usize = 33_220;

/// All the steps of one expression may together cost this many bits of
/// multiplication: a few seconds.
const MAX_WORK: usize = 6 * MAX_BITS;

/// The cost of a bit in other steps, against a bit of multiplication.
const ADDITION_DISCOUNT: usize = 64;
const FRACTION_SURCHARGE: usize = 64;

impl Natural {
    /// Evaluates an exact expression such as `1e18`, `10^100+7` or `1_000_000`.
    ///
    /// It may use `+ - * / % ^`, brackets, decimals, `abs`, `min`, `max`, `gcd`, `sqrt` and `phi`,
    /// as long as the result is whole. Full-width forms, `×` and `−` count as ASCII. The cost is
    /// that of the big-integer operations.
    ///
    /// # Errors
    /// [`Syntax`](crate::ErrorKind::Syntax) for malformed text, [`Domain`](crate::ErrorKind::Domain) for a
    /// negative or fractional result, and [`Limit`](crate::ErrorKind::Limit) if the text or a value in it
    /// is too large.
    pub fn from_expression(text: &str) -> Result<Self, Error> {
        natural(&Expression::parse(text)?)
    }
}

/// The value of an expression that must be a whole number, zero or more.
pub fn natural(expression: &Expression) -> Result<Natural, Error> {
    let value = Calculator::default().value(expression)?;
    let whole = value
        .as_integer()
        .ok_or_else(|| Error::domain("it is not a whole number").because(Cause::NotWhole))?;
    let value = UBig::try_from(whole.clone())
        .map_err(|_| Error::domain("it is negative").because(Cause::Negative))?;
    if value.bit_len() >= MAX_BITS && value >= UBig::from(10u8).pow(Natural::MAX_DIGITS) {
        return Err(too_many_digits());
    }
    Ok(Natural(value))
}

/// The value of a text that may be a fraction or hold a square root.
pub fn evaluate(text: &str) -> Result<Quadratic, Error> {
    Calculator::default().value(&Expression::parse(text)?)
}

/// The value of a literal such as `1.5e3`, if it is whole and its exponent is below 10,000.
pub fn whole_number(literal: &Literal) -> Option<IBig> {
    if literal.exponent.trim_start_matches('0').len() > 4 {
        return None;
    }
    let value = Calculator::default().literal(literal).ok()?;
    value.as_integer().cloned()
}

/// A power of 0, 1 or −1, which depends only on whether the exponent is zero, odd or even.
pub fn power_of_unit(unit: &IBig, exponent: &IBig) -> IBig {
    match exponent.unsigned_abs() {
        magnitude if magnitude.is_zero() => IBig::ONE,
        magnitude if magnitude.bit(0) => unit.clone(),
        _ => unit * unit,
    }
}

pub fn check_fraction_size(value: &Quadratic) -> Result<(), Error> {
    if value.bits() <= MAX_FRACTION_BITS {
        return Ok(());
    }
    let message = "the parts of a fraction, a square root or a gcd may have at most 10000 digits";
    Err(Error::limit_exceeded(Limit::Fraction, message).amounts(None, 10_000))
}

fn two_roots() -> Error {
    Error::domain("it mixes unrelated square roots, so it is not a quadratic irrational")
        .because(Cause::SquareRoot)
}

fn floor(value: &Quadratic) -> IBig {
    value.floor_times(&UBig::ONE)
}

/// Counts the work that one expression has cost so far.
#[derive(Default)]
struct Calculator {
    work: usize,
}

impl Calculator {
    fn value(&mut self, expression: &Expression) -> Result<Quadratic, Error> {
        match &expression.form {
            Form::Literal(literal) => self.literal(literal),
            Form::Name(name) if name.eq_ignore_ascii_case("phi") => Ok(Quadratic::golden_ratio()),
            Form::Call(name, arguments)
                if name.eq_ignore_ascii_case("sqrt") && arguments.len() == 1 =>
            {
                let radicand = self.value(&arguments[0])?;
                self.square_root(&radicand)
            }
            Form::Name(_) | Form::Call(..) => {
                let wanted = "a number, phi, sqrt(x), abs, min, max or gcd";
                Err(expression.unexpected(Expected::KnownName, wanted))
            }
            Form::Negate(inner) => Ok(self.value(inner)?.negated()),
            Form::Abs(inner) => {
                let inner = self.value(inner)?;
                self.apply(Operation::Max, inner.clone(), inner.negated())
            }
            Form::Chain(first, steps) => {
                let mut value = self.value(first)?;
                for (operation, operand) in steps {
                    let operand = self.value(operand)?;
                    value = self.apply(*operation, value, operand)?;
                }
                Ok(value)
            }
        }
    }

    fn apply(
        &mut self,
        operation: Operation,
        x: Quadratic,
        y: Quadratic,
    ) -> Result<Quadratic, Error> {
        match operation {
            Operation::Add => self.add(&x, &y),
            Operation::Subtract => self.add(&x, &y.negated()),
            Operation::Multiply => self.multiply(&x, &y),
            Operation::Divide => self.divide(&x, &y),
            Operation::Remainder => self.remainder(&x, &y),
            Operation::Power => self.power(&x, &y),
            Operation::Gcd => self.gcd(&x, &y),
            Operation::Min | Operation::Max => {
                let difference = self.add(&x, &y.clone().negated())?;
                let is_less = floor(&difference) < IBig::ZERO;
                let wants_less = operation == Operation::Min;
                Ok(if is_less == wants_less { x } else { y })
            }
        }
    }

    fn literal(&mut self, literal: &Literal) -> Result<Quadratic, Error> {
        let mantissa = self.digits(&literal.digits)?;
        let exponent = match &literal.exponent[..] {
            "" if literal.decimal_places == 0 => return Ok(Quadratic::integer(mantissa)),
            "" => IBig::ZERO,
            digits if literal.has_negative_exponent => -self.digits(digits)?,
            digits => self.digits(digits)?,
        };
        let shift = exponent - literal.decimal_places;
        let operation = if shift < IBig::ZERO {
            Self::divide
        } else {
            Self::multiply
        };
        let scale = self.power(
            &Quadratic::integer(10),
            &Quadratic::integer(shift.unsigned_abs()),
        )?;
        operation(self, &Quadratic::integer(mantissa), &scale)
    }

    fn digits(&mut self, digits: &str) -> Result<IBig, Error> {
        let value: Natural = digits.parse()?;
        self.spend(value.0.bit_len())?;
        Ok(value.0.into())
    }

    fn add(&mut self, x: &Quadratic, y: &Quadratic) -> Result<Quadratic, Error> {
        if let (Some(x), Some(y)) = (x.as_integer(), y.as_integer()) {
            self.spend(x.bit_len().max(y.bit_len()) / ADDITION_DISCOUNT)?;
            return Ok(Quadratic::integer(x + y));
        }
        self.spend_on_fractions(&[x, y])?;
        x.plus(y).ok_or_else(two_roots)
    }

    fn multiply(&mut self, x: &Quadratic, y: &Quadratic) -> Result<Quadratic, Error> {
        if let (Some(x), Some(y)) = (x.as_integer(), y.as_integer()) {
            self.spend_on_result((x.bit_len() + y.bit_len()).saturating_sub(1))?;
            return Ok(Quadratic::integer(x * y));
        }
        self.spend_on_fractions(&[x, y])?;
        x.times(y).ok_or_else(two_roots)
    }

    fn divide(&mut self, x: &Quadratic, y: &Quadratic) -> Result<Quadratic, Error> {
        if let (Some(x), Some(y), false) = (x.as_integer(), y.as_integer(), y.is_zero()) {
            self.spend(x.bit_len())?;
            let (quotient, remainder) = x.div_rem(y);
            if remainder.is_zero() {
                return Ok(Quadratic::integer(quotient));
            }
        }
        self.spend_on_fractions(&[y])?;
        let reciprocal = y
            .reciprocal()
            .ok_or_else(|| Error::domain("it divides by zero").because(Cause::DivisionByZero))?;
        self.multiply(x, &reciprocal)
    }

    /// x − y⌊x/y⌋.
    fn remainder(&mut self, x: &Quadratic, y: &Quadratic) -> Result<Quadratic, Error> {
        if let (Some(x), Some(y), false) = (x.as_integer(), y.as_integer(), y.is_zero()) {
            self.spend(x.bit_len())?;
            // `%` gives the sign of x, and ours has the sign of y.
            return Ok(Quadratic::integer((x % y + y) % y));
        }
        let quotient = Quadratic::integer(floor(&self.divide(x, y)?));
        let multiple = self.multiply(y, &quotient)?;
        self.add(x, &multiple.negated())
    }

    fn gcd(&mut self, x: &Quadratic, y: &Quadratic) -> Result<Quadratic, Error> {
        self.spend_on_fractions(&[x, y])?;
        match (x.as_integer(), y.as_integer()) {
            (Some(x), Some(y)) if x.is_zero() => Ok(Quadratic::integer(y.unsigned_abs())),
            (Some(x), Some(y)) => Ok(Quadratic::integer(x.gcd(y))),
            _ => Err(Error::domain("gcd takes whole numbers").because(Cause::NotWhole)),
        }
    }

    fn power(&mut self, base: &Quadratic, exponent: &Quadratic) -> Result<Quadratic, Error> {
        let exponent = exponent.as_integer().ok_or_else(|| {
            Error::domain("an exponent must be a whole number").because(Cause::NotWhole)
        })?;
        let magnitude = exponent.unsigned_abs();
        let value = match base.as_integer() {
            Some(unit) if unit.unsigned_abs().bit_len() <= 1 => {
                Quadratic::integer(power_of_unit(unit, exponent))
            }
            Some(base) => {
                let exponent = usize::try_from(magnitude).map_err(|_| too_many_digits())?;
                self.spend_on_result(least_power_bits(&base.unsigned_abs(), exponent))?;
                Quadratic::integer(base.pow(exponent))
            }
            None => {
                let mut value = Quadratic::integer(1);
                for bit in (0..magnitude.bit_len()).rev() {
                    value = self.multiply(&value, &value)?;
                    if magnitude.bit(bit) {
                        value = self.multiply(&value, base)?;
                    }
                }
                value
            }
        };
        if *exponent < IBig::ZERO {
            self.divide(&Quadratic::integer(1), &value)
        } else {
            Ok(value)
        }
    }

    fn square_root(&mut self, radicand: &Quadratic) -> Result<Quadratic, Error> {
        self.spend_on_fractions(&[radicand])?;
        let refusal = "sqrt takes a rational number that is not negative";
        radicand
            .square_root()
            .ok_or_else(|| Error::domain(refusal).because(Cause::SquareRoot))
    }

    fn spend_on_result(&mut self, least_bits: usize) -> Result<(), Error> {
        if least_bits > MAX_BITS {
            return Err(too_many_digits());
        }
        self.spend(least_bits)
    }

    fn spend_on_fractions(&mut self, operands: &[&Quadratic]) -> Result<(), Error> {
        operands.iter().try_for_each(|operand| {
            check_fraction_size(operand)?;
            self.spend(operand.bits() * FRACTION_SURCHARGE)
        })
    }

    fn spend(&mut self, bits: usize) -> Result<(), Error> {
        self.work += bits;
        if self.work <= MAX_WORK {
            return Ok(());
        }
        let message = "the expression has too many steps on very long numbers";
        Err(Error::limit_exceeded(Limit::Arithmetic, message))
    }
}
