//! Arithmetic in whole numbers of any size, on the names of a layout.
//!
//! A [`Formula`] is one end of a limit, or a hole of a template. Limits depend on each other, so a
//! formula is also evaluated on intervals: given where each name may lie, it tells where its own
//! value may.

use super::layout::Field;
use crate::expression::{Expected, Expression, Form, Operation, Term, Undefined, exact};
use crate::number::ops::{Abs, BitTest, UnsignedAbs};
use crate::number::{IBig, Natural};
use crate::quote::quote;
use crate::{Cause, Error, ErrorKind, Limit};

/// Keeps every step of a limit cheap. It leaves room for 10¹⁰⁰⁰.
const MAX_BITS: usize = 4096;

/// The same for a template, whose cases need not keep to the limits: 10,000 digits.
const MAX_TEMPLATE_BITS: usize = 33_220;

/// In a limit, variable `i` is field `i` of the layout.
pub type Formula = Term<IBig>;

/// The values from `low` to `high`, both included.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Interval {
    pub low: IBig,
    pub high: IBig,
}

impl Interval {
    pub fn point(value: IBig) -> Self {
        Self {
            low: value.clone(),
            high: value,
        }
    }

    /// Keeps what lies from `low` to `high`, and tells whether anything is left.
    pub fn cut(&mut self, low: &IBig, high: &IBig) -> bool {
        if *low > self.low {
            self.low.clone_from(low);
        }
        if *high < self.high {
            self.high.clone_from(high);
        }
        self.low <= self.high
    }

    /// The greatest absolute value.
    fn magnitude(&self) -> IBig {
        (&self.low).abs().max((&self.high).abs())
    }
}

impl From<&Natural> for Formula {
    fn from(value: &Natural) -> Self {
        Self::Constant(value.0.clone().into())
    }
}

impl Formula {
    /// Reads one end of a limit. `earlier` holds the names that it may use.
    pub(super) fn parse(text: &str, earlier: &[Field]) -> Result<Self, Error> {
        let expression = Expression::parse(text)?;
        if let Some(value) = plain_number(&expression)? {
            return Ok(Self::Constant(value.0.into()));
        }
        Self::of(&expression, &mut |leaf| {
            let Form::Name(name) = &leaf.form else {
                let wanted = "abs, min, max or gcd before the bracket";
                return Err(leaf.unexpected(Expected::KnownName, wanted));
            };
            let field = earlier.iter().position(|field| field.name == *name);
            field.ok_or_else(|| {
                let cause = format!("{} is not a name that is read earlier", quote(name));
                Error::syntax(cause).at(leaf.place())
            })
        })
    }

    /// `variable` gives the index that a name or a call stands for.
    pub fn of(
        expression: &Expression,
        variable: &mut dyn FnMut(&Expression) -> Result<usize, Error>,
    ) -> Result<Self, Error> {
        let formula = Self::resolve(expression, &mut |leaf| match &leaf.form {
            Form::Literal(literal) => {
                let value = exact::whole_number(literal).filter(|it| bits(it) <= MAX_BITS);
                let wanted = "a whole number up to 10^1000";
                let refusal = || leaf.unexpected(Expected::WholeNumber, wanted);
                value.map(Self::Constant).ok_or_else(refusal)
            }
            _ => variable(leaf).map(Self::Variable),
        })?;
        Ok(formula.simplified())
    }

    pub fn combine(operation: Operation, left: Self, right: Self) -> Self {
        Self::Apply(operation, Box::new([left, right])).simplified()
    }

    /// The same formula, with each part that has no variable replaced by its value.
    fn simplified(self) -> Self {
        let whole = match self {
            Self::Abs(inner) => Self::Abs(Box::new(inner.simplified())),
            Self::Apply(operation, sides) => {
                Self::Apply(operation, Box::new(sides.map(Self::simplified)))
            }
            leaf => return leaf,
        };
        let constant = whole.span(&[]);
        constant.map_or(whole, |value| Self::Constant(value.low))
    }

    /// The value of a hole, given the value of each variable.
    pub fn value(&self, variables: &[IBig]) -> Result<IBig, Error> {
        match self {
            Self::Constant(value) => Ok(value.clone()),
            Self::Variable(index) => Ok(variables[*index].clone()),
            Self::Abs(inner) => Ok(inner.value(variables)?.abs()),
            Self::Apply(operation, sides) => {
                let (x, y) = (sides[0].value(variables)?, sides[1].value(variables)?);
                if bits(&x).max(bits(&y)) > MAX_TEMPLATE_BITS {
                    return Err(template_error(Undefined::Overflow));
                }
                operation
                    .apply_exactly(&x, &y, MAX_TEMPLATE_BITS)
                    .map_err(template_error)
            }
        }
    }

    /// Refuses a hole that has no value whatever its variables are, such as `a / 0`.
    pub fn check_constants(&self) -> Result<(), Error> {
        match self {
            _ if !self.has_variables() => self.value(&[]).map(drop),
            Self::Constant(_) | Self::Variable(_) => Ok(()),
            Self::Abs(inner) => inner.check_constants(),
            Self::Apply(operation, sides) => {
                // No left side mends a divisor of zero or a negative exponent.
                if let Self::Constant(y) = &sides[1] {
                    operation
                        .apply_exactly(&IBig::ONE, y, MAX_TEMPLATE_BITS)
                        .map_err(template_error)?;
                }
                sides.iter().try_for_each(Self::check_constants)
            }
        }
    }

    /// All that it may be while each variable lies in its interval, and perhaps more. It is `None`
    /// if a step may be too large or have no value.
    pub fn span(&self, known: &[Interval]) -> Option<Interval> {
        match self {
            Self::Constant(value) => Some(Interval::point(value.clone())),
            Self::Variable(index) => known.get(*index).cloned(),
            Self::Abs(inner) => {
                let inner = inner.span(known)?;
                let high = inner.magnitude();
                let low = inner.low.max(-inner.high).max(IBig::ZERO);
                Some(Interval { low, high })
            }
            Self::Apply(operation, sides) => {
                span_of(*operation, &sides[0].span(known)?, &sides[1].span(known)?)
            }
        }
    }

    /// As a description would give it, with brackets around every inner step.
    pub fn text(&self, names: &[&str]) -> String {
        let (operation, sides) = match self {
            Self::Constant(value) if *value < IBig::ZERO => return format!("(0 - {})", -value),
            Self::Constant(value) => return value.to_string(),
            Self::Variable(field) => return names[*field].into(),
            Self::Abs(inner) => return format!("abs({})", inner.text(names)),
            Self::Apply(operation, sides) => (operation, sides),
        };
        let [left, right] = sides.each_ref().map(|side| match side {
            Self::Apply(..) => format!("({})", side.text(names)),
            _ => side.text(names),
        });
        match operation {
            Operation::Add => format!("{left} + {right}"),
            Operation::Subtract => format!("{left} - {right}"),
            Operation::Multiply => format!("{left} * {right}"),
            Operation::Divide => format!("{left} / {right}"),
            Operation::Remainder => format!("{left} % {right}"),
            Operation::Power => format!("{left} ^ {right}"),
            Operation::Min => format!("min({left}, {right})"),
            Operation::Max => format!("max({left}, {right})"),
            Operation::Gcd => format!("gcd({left}, {right})"),
        }
    }
}

/// The exact value of a limit that has no name, `min` or `max`, if that value is whole.
///
/// Version 1 of the format reads such a limit as an argument, so `5/2 * 10^5` is 250,000 and is not
/// rounded on the way.
fn plain_number(expression: &Expression) -> Result<Option<Natural>, Error> {
    let is_extreme = |(step, _): &(Operation, _)| matches!(step, Operation::Min | Operation::Max);
    let has_extreme =
        |form: &Form| matches!(form, Form::Chain(_, steps) if steps.iter().any(is_extreme));
    if expression.contains(&has_extreme) {
        return Ok(None);
    }
    match exact::natural(expression) {
        Ok(value) => Ok(Some(value)),
        Err(error) if error.kind() == ErrorKind::Syntax => Ok(None),
        Err(error) if error.cause() == Some(Cause::NotWhole) => Ok(None),
        Err(error) => Err(error),
    }
}

/// An interval that holds the result of an operation on any values of two intervals.
fn span_of(operation: Operation, left: &Interval, right: &Interval) -> Option<Interval> {
    let at = |x: &IBig, y: &IBig| operation.apply_exactly(x, y, MAX_BITS).ok();
    let may_be_zero = right.low <= IBig::ZERO && right.high >= IBig::ZERO;
    let (low, high) = match operation {
        _ if left.low == left.high && right.low == right.high => {
            return at(&left.low, &right.low).map(Interval::point);
        }
        Operation::Divide | Operation::Remainder if may_be_zero => return None,
        Operation::Remainder if right.low > IBig::ZERO => (IBig::ZERO, &right.high - 1),
        Operation::Remainder => (&right.low + 1, IBig::ZERO),
        Operation::Gcd => {
            let is_positive = left.low > IBig::ZERO || right.low > IBig::ZERO;
            (is_positive.into(), left.magnitude().max(right.magnitude()))
        }
        // The powers of a negative number have either sign.
        Operation::Power if left.low < IBig::ZERO && right.low >= IBig::ZERO => {
            let greatest = at(&left.magnitude(), &right.high)?;
            (-&greatest, greatest)
        }
        // The others are monotone in each operand, so their extremes are at the corners.
        _ => {
            let mut corners = [
                at(&left.low, &right.low)?,
                at(&left.low, &right.high)?,
                at(&left.high, &right.low)?,
                at(&left.high, &right.high)?,
            ];
            corners.sort();
            let [low, _, _, high] = corners;
            (low, high)
        }
    };
    Some(Interval { low, high })
}

fn template_error(undefined: Undefined) -> Error {
    let fault = match undefined {
        Undefined::DivisionByZero => "divides by zero",
        Undefined::NegativeExponent => "has a negative exponent",
        Undefined::Overflow => {
            let cause = "the arithmetic of a template may have at most 10000 digits";
            return Error::limit_exceeded(Limit::Digits, cause).amounts(None, 10_000);
        }
    };
    Error::domain(format!("the template {fault}")).because(undefined.cause())
}

fn bits(value: &IBig) -> usize {
    value.unsigned_abs().bit_len()
}
