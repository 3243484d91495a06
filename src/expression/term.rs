//! An expression in whole numbers whose names have been looked up, ready to be evaluated often.
//!
//! A term is evaluated at one value of each variable, or over an [`Interval`] of each. Either is
//! done in one of the two kinds of [`Arithmetic`].

use super::{Arithmetic, Expression, Form, Interval, Operation, Undefined};
use crate::error::{Error, Limit};

/// A long sum is a deep term, so this bounds the recursion of everything that walks one.
const MAX_PARTS: usize = 400;

/// A tree of operations on numbers of type `N`. A leading minus is a subtraction from zero.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Term<N> {
    Constant(N),
    /// An index into the variables of whatever holds the term.
    Variable(usize),
    Abs(Box<Term<N>>),
    Apply(Operation, Box<[Term<N>; 2]>),
}

/// Gives the meaning of a literal, a name or a call, or refuses it.
type Leaf<'a, N> = dyn FnMut(&Expression) -> Result<Term<N>, Error> + 'a;

impl<N: Clone + Default> Term<N> {
    pub fn resolve(expression: &Expression, leaf: &mut Leaf<'_, N>) -> Result<Self, Error> {
        if count_parts(expression) > MAX_PARTS {
            let message =
                format!("this arithmetic may have at most {MAX_PARTS} numbers and operators");
            let error = Error::limit_exceeded(Limit::Length, message);
            return Err(error.amounts(None, MAX_PARTS as u64));
        }
        Self::build(expression, leaf)
    }

    fn build(expression: &Expression, leaf: &mut Leaf<'_, N>) -> Result<Self, Error> {
        Ok(match &expression.form {
            Form::Literal(_) | Form::Name(_) | Form::Call(..) => leaf(expression)?,
            Form::Abs(inner) => Self::Abs(Box::new(Self::build(inner, leaf)?)),
            Form::Negate(inner) => {
                let sides = [Self::Constant(N::default()), Self::build(inner, leaf)?];
                Self::Apply(Operation::Subtract, Box::new(sides))
            }
            Form::Chain(first, steps) => {
                let mut term = Self::build(first, leaf)?;
                for (operation, operand) in steps {
                    let sides = [term, Self::build(operand, leaf)?];
                    term = Self::Apply(*operation, Box::new(sides));
                }
                term
            }
        })
    }

    /// The value, given the value of each variable.
    #[inline(always)]
    pub fn value<A>(&self, arithmetic: A, variables: &[A::Number]) -> Result<A::Number, Undefined>
    where
        A: Arithmetic<Number: From<N>>,
    {
        // Most terms are a single number or name, which then costs no call.
        match self {
            Self::Constant(value) => Ok(value.clone().into()),
            Self::Variable(index) => Ok(variables[*index].clone()),
            _ => self.computed(arithmetic, variables),
        }
    }

    fn computed<A>(&self, arithmetic: A, variables: &[A::Number]) -> Result<A::Number, Undefined>
    where
        A: Arithmetic<Number: From<N>>,
    {
        match self {
            Self::Abs(inner) => arithmetic.abs(&inner.value(arithmetic, variables)?),
            Self::Apply(operation, sides) => {
                let left = sides[0].value(arithmetic, variables)?;
                let right = sides[1].value(arithmetic, variables)?;
                arithmetic.apply(*operation, &left, &right)
            }
            Self::Constant(_) | Self::Variable(_) => self.value(arithmetic, variables),
        }
    }

    /// All that it may be while each variable lies in its interval, and perhaps more. It is `None`
    /// if a step may be undefined, or if a variable has no interval.
    #[inline(always)]
    pub fn span<A>(&self, arithmetic: A, known: &[Interval<N>]) -> Option<Interval<N>>
    where
        A: Arithmetic<Number = N>,
    {
        match self {
            Self::Constant(value) => Some(Interval::point(value.clone())),
            Self::Variable(index) => known.get(*index).cloned(),
            _ => self.computed_span(arithmetic, known),
        }
    }

    fn computed_span<A>(&self, arithmetic: A, known: &[Interval<N>]) -> Option<Interval<N>>
    where
        A: Arithmetic<Number = N>,
    {
        match self {
            Self::Constant(_) | Self::Variable(_) => self.span(arithmetic, known),
            Self::Abs(inner) => arithmetic.abs_span(inner.span(arithmetic, known)?),
            Self::Apply(operation, sides) => {
                let left = sides[0].span(arithmetic, known)?;
                let right = sides[1].span(arithmetic, known)?;
                arithmetic.span(*operation, &left, &right)
            }
        }
    }

    /// The term with `change` applied to each of its parts, the innermost first.
    pub fn map(&self, change: &dyn Fn(Self) -> Self) -> Self {
        change(match self {
            Self::Constant(_) | Self::Variable(_) => self.clone(),
            Self::Abs(inner) => Self::Abs(Box::new(inner.map(change))),
            Self::Apply(operation, sides) => {
                let sides = sides.each_ref().map(|side| side.map(change));
                Self::Apply(*operation, Box::new(sides))
            }
        })
    }

    /// This term and every term within it.
    pub fn parts(&self) -> Vec<&Self> {
        match self {
            Self::Constant(_) | Self::Variable(_) => vec![self],
            Self::Abs(inner) => [vec![self], inner.parts()].concat(),
            Self::Apply(_, sides) => [vec![self], sides[0].parts(), sides[1].parts()].concat(),
        }
    }
}

/// The numbers, names and operators of an expression.
fn count_parts(expression: &Expression) -> usize {
    let own = match &expression.form {
        Form::Chain(_, steps) => steps.len(),
        _ => 1,
    };
    let operands = expression.operands().into_iter();
    own + operands.map(count_parts).sum::<usize>()
}
