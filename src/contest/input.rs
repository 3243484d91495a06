//! Writes cases as valid inputs. The *fit* of an input is how closely its counts and bounds, such as
//! the size of a board, lie around its cases.

use super::domain::CaseDomain;
use super::numbers::length;
use super::random::Random;
use crate::error::Error;
use crate::number::Natural;
use crate::problem::Case;

/// How the counts and bounds of an input lie around its cases.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fit {
    /// The smallest board, and the fewest groups.
    Tight,
    /// The largest board, and the most groups.
    Loose,
    Random {
        seed: u64,
    },
}

#[derive(Clone)]
pub struct Input {
    pub text: String,
    pub cases: Vec<Case>,
    pub fit: Fit,
}

/// Cuts a sequence of cases into inputs, and leaves out any case that no input can hold.
pub struct Inputs<'a> {
    domain: &'a CaseDomain,
    cases: Box<dyn Iterator<Item = Result<Case, Error>> + 'a>,
    /// The cases that were drawn, and that no input has held yet.
    waiting: Vec<Case>,
    /// How many cases the next input is offered.
    size: u64,
    /// How every input fits its cases. Without one, the fits take turns.
    fit: Option<Fit>,
    made: u64,
}

impl Input {
    /// An input of as many of the first cases as one can hold.
    pub fn new(domain: &CaseDomain, cases: &[Case], fit: Fit) -> Option<Self> {
        let mut random = match fit {
            Fit::Random { seed } => Some(Random::new(seed, u64::MAX)),
            _ => None,
        };
        let choose = |least: &Natural, greatest: &Natural| match &mut random {
            Some(random) => random.within(&(least.clone()..=greatest.clone())),
            None if fit == Fit::Tight => least.clone(),
            None => greatest.clone(),
        };
        match domain.problem.write(cases, choose) {
            Some((text, taken)) => Some(Self {
                text,
                cases: cases[..taken].to_vec(),
                fit,
            }),
            // One bound may have left no room for another.
            None if fit != Fit::Tight => Self::new(domain, cases, Fit::Tight),
            None => None,
        }
    }

    /// The smallest input that holds this case.
    pub fn of_one(domain: &CaseDomain, case: &Case) -> Option<Self> {
        Self::new(domain, std::slice::from_ref(case), Fit::Tight)
    }
}

impl<'a> Inputs<'a> {
    /// Inputs that are as full as they can be.
    pub fn full(domain: &'a CaseDomain, cases: Vec<Case>, fit: Fit) -> Self {
        Self {
            size: domain.usual_cases(),
            fit: Some(fit),
            ..Self::growing(domain, cases.into_iter().map(Ok))
        }
    }

    /// Inputs that grow tenfold from the fewest cases, so that a plain fault shows at once.
    pub fn growing(
        domain: &'a CaseDomain,
        cases: impl Iterator<Item = Result<Case, Error>> + 'a,
    ) -> Self {
        Self {
            domain,
            cases: Box::new(cases),
            waiting: Vec::new(),
            size: domain.fewest_cases(),
            fit: None,
            made: 0,
        }
    }

    /// The first of the waiting cases, as far as they make no more groups than an input should have.
    fn offered(&self) -> &[Case] {
        let domain = self.domain;
        let share_a_group = |x: &Case, y: &Case| domain.group_of(x) == domain.group_of(y);
        let groups = self.waiting.chunk_by(share_a_group);
        let groups = groups.take(domain.groups().count_for(self.size));
        &self.waiting[..groups.map(<[Case]>::len).sum()]
    }

    fn next_input(&mut self) -> Result<Option<Input>, Error> {
        let turns = [Fit::Tight, Fit::Loose, Fit::Random { seed: self.made }];
        let fit = self.fit.unwrap_or(turns[length(self.made % 3)]);
        loop {
            let missing = length(self.size) - self.waiting.len();
            for case in self.cases.by_ref().take(missing) {
                self.waiting.push(case?);
            }
            if self.waiting.is_empty() {
                return Ok(None);
            }
            let Some(input) = Input::new(self.domain, self.offered(), fit) else {
                self.waiting.remove(0);
                continue;
            };
            self.waiting.drain(..input.cases.len());
            self.size = self.domain.usual_cases().min(self.size * 10);
            self.made += 1;
            return Ok(Some(input));
        }
    }
}

impl Iterator for Inputs<'_> {
    type Item = Result<Input, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_input().transpose()
    }
}
