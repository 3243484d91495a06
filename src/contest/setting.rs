//! The *setting* of a case is everything but its pieces that decides its answer: d, and the
//! *parameters*, which are the other numbers that a template or the rules use.
//!
//! Some layouts read a part of the setting once for several cases, as `T; T * (d q; q * (a b))`
//! does. The cases that agree on that part are a *group*. A problem with no piles, such as a count
//! over a rectangle, has nothing but a setting.

use std::ops::RangeInclusive;

use super::numbers::each;
use crate::number::Natural;
use crate::position::Position;
use crate::problem::{Case, Problem, Quantity};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Setting {
    pub max_diff: Natural,
    pub parameters: Vec<Natural>,
}

/// The settings that a problem's limits allow.
#[derive(Clone)]
pub struct Settings {
    problem: Problem,
    pub max_diffs: RangeInclusive<Natural>,
    pub parameters: Vec<Parameter>,
    is_max_diff_shared: bool,
    /// The deepest level of the layout that reads a number which a group shares.
    pub group_depth: Option<usize>,
}

#[derive(Clone)]
pub struct Parameter {
    pub name: String,
    pub role: Role,
    /// All that it may be in any case.
    pub range: RangeInclusive<Natural>,
    /// Whether the cases of a group share it.
    pub is_shared: bool,
}

/// What a template uses a parameter for, which tells the values that are worth trying.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// One coordinate of a rectangle's corner, along the first pile (0) or the second (1).
    Corner {
        pile: usize,
        is_far: bool,
    },
    /// The index of a losing pair.
    Index,
    Other,
}

impl Setting {
    pub fn of(case: &Case) -> Self {
        Self {
            max_diff: case.max_diff().clone(),
            parameters: case.parameters().to_vec(),
        }
    }

    /// The case of these pieces, whether or not the limits allow it.
    pub fn with_pieces(&self, pieces: Vec<Position>) -> Case {
        Case::of_pieces(pieces, self.max_diff.clone()).with_parameters(self.parameters.clone())
    }

    /// The case of these piles, whether or not the limits allow it.
    pub fn with_piles(&self, a: &Natural, b: &Natural) -> Case {
        let position = Position::new(a.clone(), b.clone());
        Case::new(position, self.max_diff.clone()).with_parameters(self.parameters.clone())
    }
}

impl Settings {
    pub fn new(problem: &Problem) -> Option<Self> {
        let layout = problem.layout();
        // The level of a name that is read once for several cases.
        let depth_of = |name: &str| {
            let level = layout.fields[layout.find(name)?].level;
            (level < layout.case_level()).then_some(level)
        };
        let mut parameters = Vec::new();
        for name in problem.parameters() {
            parameters.push(Parameter {
                name: name.into(),
                role: role(problem, name),
                range: problem.range(name, &[])?,
                is_shared: depth_of(name).is_some(),
            });
        }
        let fixed = problem.fixed_max_diff().clone();
        let names = problem.parameters().into_iter().chain(["d"]);
        Some(Self {
            problem: problem.clone(),
            max_diffs: problem.range("d", &[]).unwrap_or(fixed.clone()..=fixed),
            parameters,
            is_max_diff_shared: depth_of("d").is_some(),
            group_depth: names.filter_map(depth_of).max(),
        })
    }

    /// The values that `name` may have in a setting, of which the last parameters may be missing.
    /// `pile` gives the name and the value of a pile, if one is known as well.
    pub fn range(
        &self,
        name: &str,
        setting: &Setting,
        pile: Option<(&str, &Natural)>,
    ) -> Option<RangeInclusive<Natural>> {
        let names = self.parameters.iter().map(|it| it.name.as_str());
        let mut known: Vec<_> = names.zip(&setting.parameters).chain(pile).collect();
        known.extend(self.problem.reads("d").then_some(("d", &setting.max_diff)));
        self.problem.range(name, &known)
    }

    /// The setting with this d in which `choose` gives each parameter in turn. It is told the
    /// parameter's place and the range that is left for it, and its value is moved into that range.
    pub fn build(
        &self,
        max_diff: Natural,
        mut choose: impl FnMut(usize, &RangeInclusive<Natural>) -> Natural,
    ) -> Setting {
        let mut setting = Setting {
            max_diff,
            parameters: Vec::new(),
        };
        for (at, parameter) in self.parameters.iter().enumerate() {
            // If nothing is left, the setting has no case whatever is chosen.
            let range = self.range(&parameter.name, &setting, None);
            let range = range.as_ref().unwrap_or(&parameter.range);
            let value = choose(at, range).clamp(range.start().clone(), range.end().clone());
            setting.parameters.push(value);
        }
        setting
    }

    /// As [`build`](Self::build), for a setting that is in the same group as `group`.
    pub fn build_in(
        &self,
        group: &Setting,
        max_diff: Natural,
        mut choose: impl FnMut(Role, &RangeInclusive<Natural>) -> Natural,
    ) -> Setting {
        let max_diff = if self.is_max_diff_shared {
            group.max_diff.clone()
        } else {
            max_diff
        };
        self.build(max_diff, |at, range| match &self.parameters[at] {
            parameter if parameter.is_shared => group.parameters[at].clone(),
            parameter => choose(parameter.role, range),
        })
    }

    /// The setting that stands for a group. It has 0 for each number that is not shared.
    pub fn group_of(&self, mut setting: Setting) -> Setting {
        if !self.is_max_diff_shared {
            setting.max_diff = Natural::ZERO;
        }
        for (value, parameter) in setting.parameters.iter_mut().zip(&self.parameters) {
            if !parameter.is_shared {
                *value = Natural::ZERO;
            }
        }
        setting
    }

    /// The least setting that has this d.
    pub fn with_max_diff(&self, max_diff: Natural) -> Setting {
        self.build(max_diff, |_, range| range.start().clone())
    }

    pub fn least(&self) -> Setting {
        self.with_max_diff(self.max_diffs.start().clone())
    }

    pub fn greatest(&self) -> Setting {
        self.build(self.max_diffs.end().clone(), |_, range| range.end().clone())
    }

    /// Up to `count` settings from the least, in which all the numbers go up together.
    pub fn small(&self, count: u64) -> Vec<Setting> {
        let above_least = |step: u64| {
            let max_diff = (self.max_diffs.start() + step).min(self.max_diffs.end().clone());
            self.build(max_diff, |_, range| range.start() + step)
        };
        let mut settings: Vec<_> = (0..count).map(above_least).collect();
        settings.dedup();
        settings
    }

    /// Every setting, in order.
    pub fn all(&self) -> impl Iterator<Item = Setting> {
        each(self.max_diffs.clone()).flat_map(|max_diff| {
            let parameters = Vec::new();
            self.completions(Setting {
                max_diff,
                parameters,
            })
        })
    }

    /// Every way to give the parameters that `start` lacks.
    fn completions(&self, start: Setting) -> Box<dyn Iterator<Item = Setting> + '_> {
        let Some(next) = self.parameters.get(start.parameters.len()) else {
            return Box::new(std::iter::once(start));
        };
        let values = self
            .range(&next.name, &start, None)
            .into_iter()
            .flat_map(each);
        Box::new(values.flat_map(move |value| {
            let mut longer = start.clone();
            longer.parameters.push(value);
            self.completions(longer)
        }))
    }

    /// The greatest value of any parameter whose role is wanted.
    pub fn greatest_of(&self, wanted: impl Fn(Role) -> bool) -> Natural {
        let parameters = self.parameters.iter().filter(|it| wanted(it.role));
        let greatest = parameters.map(|it| it.range.end()).max();
        greatest.cloned().unwrap_or(Natural::ZERO)
    }
}

/// The first use that a template makes of a name in the argument of a quantity.
fn role(problem: &Problem, name: &str) -> Role {
    let field = problem.layout().find(name);
    let (win, lose) = problem.templates();
    for template in std::iter::once(win).chain(lose) {
        let is_name =
            |at: usize| Some(&template.quantities[at]) == field.map(Quantity::Input).as_ref();
        for quantity in &template.quantities {
            let argument = quantity.arguments().iter().position(|it| it.uses(&is_name));
            match (quantity, argument) {
                (_, None) => {}
                (Quantity::Lower(_) | Quantity::Upper(_), _) => return Role::Index,
                (_, Some(at)) => {
                    let (pile, is_far) = (at % 2, at >= 2);
                    return Role::Corner { pile, is_far };
                }
            }
        }
    }
    Role::Other
}
