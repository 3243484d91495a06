//! Arithmetic in whole numbers of any size, on the names of a layout.
//!
//! A [`Formula`] is one end of a limit, or a hole of a template. Limits depend on each other, so a
//! formula is also evaluated on intervals: given where each name may lie, it tells where its own
//! value may.

use super::layout::Field;
use crate::error::{Cause, Error, ErrorKind, Limit};
use crate::expression::{
    Arithmetic, Expected, Expression, Form, LongNumbers, Operation, Term, Undefined, exact,
};
use crate::number::ops::{BitTest, UnsignedAbs};
use crate::number::{IBig, Natural};
use crate::quote::quote;

/// It keeps every step of a limit cheap, and leaves room for 10¹⁰⁰⁰.
pub const IN_LIMITS: LongNumbers = LongNumbers { max_bits: 4096 };

/// The cases of a template need not keep to the limits, so it has room for 10,000 digits.
const IN_TEMPLATES: LongNumbers = LongNumbers { max_bits: 33_220 };

/// In a limit, variable `i` is field `i` of the layout.
pub type Formula = Term<IBig>;

pub type Interval = crate::expression::Interval<IBig>;

impl Interval {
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
                let fits = |value: &IBig| value.unsigned_abs().bit_len() <= IN_LIMITS.max_bits;
                let value = exact::whole_number(literal).filter(fits);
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
    fn simplified(&self) -> Self {
        self.map(&|part| match part.span(IN_LIMITS, &[]) {
            Some(constant) => Self::Constant(constant.low),
            None => part,
        })
    }

    /// Whether it reads a variable whose index is `wanted`.
    pub fn uses(&self, wanted: &dyn Fn(usize) -> bool) -> bool {
        match self {
            Self::Constant(_) => false,
            Self::Variable(index) => wanted(*index),
            Self::Abs(inner) => inner.uses(wanted),
            Self::Apply(_, sides) => sides.iter().any(|side| side.uses(wanted)),
        }
    }

    pub fn has_variables(&self) -> bool {
        self.uses(&|_| true)
    }

    /// The value of a hole, given the value of each variable.
    pub fn filled(&self, variables: &[IBig]) -> Result<IBig, Error> {
        self.value(IN_TEMPLATES, variables).map_err(template_error)
    }

    /// Refuses a hole that has no value whatever its variables are, such as `a / 0`.
    pub fn check_constants(&self) -> Result<(), Error> {
        for part in self.parts() {
            if !part.has_variables() {
                part.filled(&[])?;
            } else if let Self::Apply(operation, sides) = part
                && let Self::Constant(right) = &sides[1]
            {
                // No left side mends a divisor of zero or a negative exponent.
                let tried = IN_TEMPLATES.apply(*operation, &IBig::ONE, right);
                tried.map_err(template_error)?;
            }
        }
        Ok(())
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

fn template_error(undefined: Undefined) -> Error {
    if undefined == Undefined::Overflow {
        let cause = "the arithmetic of a template may have at most 10000 digits";
        return Error::limit_exceeded(Limit::Digits, cause).amounts(None, 10_000);
    }
    Error::domain(format!("the template {}", undefined.words())).because(undefined.cause())
}
