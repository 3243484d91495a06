//! A *limit* gives the least and the greatest value of a name. This module works out what the limits
//! leave open once some values are known.
//!
//! A limit may use the names that are read before it, as in `b = ["a", "M - 1"]`. Such a limit is
//! *linked*. To reason about linked limits, we keep an interval for each field, called what is
//! *known*. Fixing a field shrinks its interval to a point, and evaluating the limits on intervals
//! then shrinks those of later fields. An interval may hold too much, but never too little.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::case::Case;
use super::formula::{Formula, IN_LIMITS, Interval};
use super::kind::Answer;
use super::layout::{Layout, Repeat};
use crate::error::{Error, Place};
use crate::expression::Operation;
use crate::number::ops::UnsignedAbs;
use crate::number::{IBig, Natural};
use crate::position::Position;
use crate::quote::excerpt;

/// No limit may pass 10 to this power.
const MAX_EXPONENT: usize = 1000;

/// The greatest value of a name with no limit, where a formula answers and where none does.
const USUAL_LIMIT: u64 = 1_000_000_000;
const SEARCHED_LIMIT: u64 = 1000;
/// The greatest Grundy value g that is asked for, if it has no limit.
const GRUNDY_LIMIT: u64 = 10;

/// The limit on one name. Only a count may have no greatest value.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Bounds {
    pub least: Formula,
    pub greatest: Option<Formula>,
    /// Whether it is known to be the judge's own.
    pub confirmed: bool,
    /// Where a description gives it.
    pub place: Option<Place>,
}

/// The limits on all the names of a layout.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Limits {
    pub layout: Arc<Layout>,
    /// For each field, its limit. Call [`measure`](Self::measure) after a change.
    pub bounds: Vec<Bounds>,
    /// For each field, all that it may be in any input.
    pub spans: Vec<Interval>,
    /// The most cases in one input, over all its groups.
    pub max_cases: Option<u64>,
}

impl Bounds {
    pub fn between(least: Formula, greatest: Formula) -> Self {
        Self {
            least,
            greatest: Some(greatest),
            confirmed: true,
            place: None,
        }
    }

    pub fn uses(&self, wanted: &dyn Fn(usize) -> bool) -> bool {
        self.least.uses(wanted) || self.greatest.as_ref().is_some_and(|it| it.uses(wanted))
    }

    pub fn is_linked(&self) -> bool {
        self.uses(&|_| true)
    }

    /// What it allows while the earlier names lie in `known`.
    pub fn span(&self, known: &[Interval]) -> Option<Interval> {
        Some(Interval {
            low: self.least.span(IN_LIMITS, known)?.low.max(IBig::ZERO),
            high: match &self.greatest {
                Some(greatest) => greatest.span(IN_LIMITS, known)?.high,
                None => u64::MAX.into(),
            },
        })
    }

    /// Takes the ends of `new`. A linked end goes on holding beside a new one that is a plain
    /// number, so that a position stays on its board.
    pub fn replace(&mut self, new: Self) {
        self.merge(new, |old, new| old.has_variables() && !new.has_variables());
    }

    /// Makes the ends of `new` hold as well as its own.
    pub fn tighten(&mut self, new: Self) {
        self.merge(new, |_, _| true);
    }

    fn merge(&mut self, new: Self, keeps_old: impl Fn(&Formula, &Formula) -> bool) {
        let merge = |old: &Formula, new, operator| {
            if keeps_old(old, &new) {
                Formula::combine(operator, old.clone(), new)
            } else {
                new
            }
        };
        self.least = merge(&self.least, new.least, Operation::Max);
        self.greatest = match (&self.greatest, new.greatest) {
            (Some(old), Some(new)) => Some(merge(old, new, Operation::Min)),
            (_, new) => new,
        };
        self.confirmed = new.confirmed;
        self.place = new.place;
    }
}

impl Limits {
    /// The limits of a description that gives none.
    pub fn defaults(layout: Layout) -> Result<Self, Error> {
        let is_of_cells = layout.answer == Answer::GrundyCell;
        let bounds = layout.fields.iter().enumerate().map(|(at, field)| {
            let is_count = field.counts.is_some();
            let least = match at {
                _ if is_count || layout.is_of_cell(at, "k") => 1,
                _ if layout.is_pile(at) || layout.parameters.contains(&at) => layout.origin,
                _ => 0,
            };
            let greatest = match at {
                _ if layout.is_of_cell(at, "g") => GRUNDY_LIMIT,
                _ if is_of_cells || layout.answer.is_of_pieces() => SEARCHED_LIMIT,
                _ => USUAL_LIMIT,
            };
            Bounds {
                least: Formula::Constant(least.into()),
                greatest: (!is_count).then(|| Formula::Constant(greatest.into())),
                confirmed: is_count,
                place: None,
            }
        });
        let mut limits = Self {
            bounds: bounds.collect(),
            layout: Arc::new(layout),
            spans: Vec::new(),
            max_cases: None,
        };
        limits.measure().map(|()| limits)
    }

    /// Brings the piles and parameters that have no limit of their own within the reach of a search.
    pub fn lower_defaults(&mut self) -> Result<(), Error> {
        let usual = Some(Formula::Constant(USUAL_LIMIT.into()));
        for (field, bounds) in self.bounds.iter_mut().enumerate() {
            let is_searched = self.layout.is_pile(field) || self.layout.parameters.contains(&field);
            if is_searched && bounds.greatest == usual && !bounds.confirmed {
                bounds.greatest = Some(Formula::Constant(SEARCHED_LIMIT.into()));
            }
        }
        self.measure()
    }

    /// Works out the spans, and refuses a limit that has no meaning.
    pub fn measure(&mut self) -> Result<(), Error> {
        self.spans.clear();
        for field in 0..self.bounds.len() {
            let span = self.widest(field);
            self.spans
                .push(span.map_err(|error| self.at_limit(field, error))?);
        }
        Ok(())
    }

    /// Gives an error the place of a field's limit, if a description gave that.
    pub fn at_limit(&self, field: usize, error: Error) -> Error {
        match self.bounds[field].place {
            Some(place) => error.at(place),
            None => error,
        }
    }

    fn widest(&self, field: usize) -> Result<Interval, Error> {
        let name = &self.layout.fields[field].name;
        let refuse = |cause: String| Err(Error::domain(cause));
        let too_large = |most: &str| {
            let cause = format!("the limit on {name} must be at most {most}");
            Err(Error::too_large(cause))
        };
        let Some(mut span) = self.bounds[field].span(&self.spans) else {
            return refuse(format!(
                "the limit on {name} may divide by zero, or reach a number that is too large"
            ));
        };
        if span.high > IBig::from(10).pow(MAX_EXPONENT) {
            return too_large(&format!("10^{MAX_EXPONENT}"));
        }
        if self.layout.fields[field].counts.is_some() && span.high > u64::MAX.into() {
            return too_large("2^64 - 1");
        }
        if self.layout.origin == 1 && self.layout.is_pile(field) {
            if self.bounds[field].least == Formula::Constant(IBig::ZERO) {
                return refuse(format!("with origin = 1, {name} cannot be 0"));
            }
            span.low = span.low.max(IBig::ONE);
        }
        if self.layout.is_of_cell(field, "k") && span.low == IBig::ZERO {
            return refuse("k counts from 1, so it cannot be 0".into());
        }
        if span.low > span.high {
            let [low, high] = [span.low, span.high].map(|end| excerpt(&end.to_string()));
            return refuse(format!(
                "the range of {name} is empty: it must be at least {low}, and at most {high}"
            ));
        }
        Ok(span)
    }

    /// Whether another limit uses this field.
    pub fn uses(&self, field: usize) -> bool {
        self.bounds.iter().any(|it| it.uses(&|used| used == field))
    }

    pub fn range(&self, name: &str, known: &[(&str, &Natural)]) -> Option<RangeInclusive<Natural>> {
        let mut spans = self.spans.clone();
        for (name, value) in known {
            fix(&mut spans, self.layout.find(name)?, value).then_some(())?;
        }
        let field = self.layout.find(name)?;
        // This often finds both ends at once, and so spares the search for them.
        self.narrow(&mut spans).then_some(())?;
        shave(&mut spans, field, |mut spans| self.narrow(&mut spans)).then_some(())?;
        Some(natural(&spans[field].low)..=natural(&spans[field].high))
    }

    pub fn case_counts(&self) -> RangeInclusive<u64> {
        let (fewest, most) = self.cases_in_pass(0, &self.spans).into_inner();
        fewest..=most.min(self.max_cases.unwrap_or(u64::MAX))
    }

    pub fn allows(&self, case: &Case) -> bool {
        let piece_counts = if self.layout.answer.is_of_pieces() {
            self.passes(self.layout.depth(), &self.spans)
        } else {
            1..=1
        };
        case.parameters().len() == self.layout.parameters.len()
            && piece_counts.contains(&(case.pieces().len() as u64))
            && self.fits(self.spans.clone(), case, true)
            && !self.layout.is_closing(case)
    }

    /// Cuts each interval to what the earlier ones allow, and tells whether none is empty.
    fn narrow(&self, known: &mut [Interval]) -> bool {
        let mut linked = (self.bounds.iter().enumerate()).filter(|(_, it)| it.is_linked());
        linked.all(|(field, bounds)| {
            let span = bounds.span(known);
            span.is_some_and(|span| known[field].cut(&span.low, &span.high))
        })
    }

    /// Whether `known` leaves room for the case. Unless it is `whole`, it is one piece of a case.
    pub fn fits(&self, mut known: Vec<Interval>, case: &Case, whole: bool) -> bool {
        let layout = &self.layout;
        let fits_piece = |known: &mut [Interval], piece: &Position| {
            let mut piles = layout
                .roles
                .piles
                .into_iter()
                .flatten()
                .zip([piece.a(), piece.b()]);
            piles.all(|(field, pile)| fix(known, field, &(pile + layout.origin)))
                && self.narrow(known)
        };
        let count = layout.piece_count().filter(|_| whole);
        let mut shared = layout
            .roles
            .d
            .iter()
            .chain(&count)
            .chain(&layout.parameters);
        shared.all(|&field| {
            layout
                .value(field, case)
                .is_some_and(|it| fix(&mut known, field, &it))
        }) && match case.pieces() {
            [piece] => fits_piece(&mut known, piece),
            pieces => pieces.iter().all(|it| fits_piece(&mut known.clone(), it)),
        }
    }

    /// The case in which every number is as large as it may be. No input need hold it.
    pub fn largest_case(&self, fixed_max_diff: &Natural) -> Option<Case> {
        let layout = &self.layout;
        let greatest = |field: usize| {
            let range = self.range(&layout.fields[field].name, &[])?;
            Some(range.into_inner().1)
        };
        let pile = |field| greatest(field)?.checked_sub(&layout.origin.into());
        let position = match layout.roles.piles {
            Some([a, b]) => Position::new(pile(a)?, pile(b)?),
            None => (0, 0).into(),
        };
        let max_diff = layout
            .roles
            .d
            .map_or(Some(fixed_max_diff.clone()), greatest)?;
        let parameters = layout.parameters.iter().map(|&field| greatest(field));
        Some(Case::new(position, max_diff).with_parameters(parameters.collect::<Option<_>>()?))
    }

    /// The largest piles, where a count or a bound such as a board's size decides them.
    pub fn board(&self, known: &[Interval]) -> Option<Position> {
        let layout = &self.layout;
        let ends = layout
            .roles
            .piles?
            .map(|pile| self.bounds[pile].greatest.as_ref());
        let is_on_board = |end: &&Formula| end.uses(&|field| !layout.is_of_case(field));
        if !ends.iter().flatten().any(is_on_board) {
            return None;
        }
        let [a, b] = ends.map(|end| {
            let greatest = end?.span(IN_LIMITS, known)?.high - layout.origin;
            (greatest >= IBig::ZERO).then(|| natural(&greatest))
        });
        Some(Position::new(a?, b?))
    }

    /// How many passes a repeat may make. We write none that is empty.
    pub fn passes(&self, level: usize, known: &[Interval]) -> RangeInclusive<u64> {
        let level = &self.layout.levels[level];
        let small = |end: &IBig| u64::try_from(end).unwrap_or(u64::MAX);
        match (&level.repeat, level.count) {
            (_, Some(count)) => small(&known[count].low).max(1)..=small(&known[count].high),
            (&Repeat::Times(times), _) => times..=times,
            _ => 1..=u64::MAX,
        }
    }

    /// How many cases one pass of a level may hold.
    pub fn cases_in_pass(&self, level: usize, known: &[Interval]) -> RangeInclusive<u64> {
        let inner = (level + 1..=self.layout.case_level()).map(|level| self.passes(level, known));
        inner.fold(1..=1, |all: RangeInclusive<u64>, one| {
            all.start().saturating_mul(*one.start())..=all.end().saturating_mul(*one.end())
        })
    }
}

/// The end of an interval of a field, which is never negative.
pub fn natural(value: &IBig) -> Natural {
    Natural(value.unsigned_abs())
}

/// Gives a field one value, and tells whether its interval held that.
pub fn fix(known: &mut [Interval], field: usize, value: &Natural) -> bool {
    let value = IBig::from(value.0.clone());
    known[field].cut(&value, &value)
}

/// Cuts off both ends of a field's interval as far as they do not `hold`, and tells whether
/// anything is left. What holds for some intervals holds for wider ones, so halving finds the ends.
pub fn shave(known: &mut [Interval], field: usize, hold: impl Fn(Vec<Interval>) -> bool) -> bool {
    let Interval { low, high } = known[field].clone();
    let holds = |x: &IBig, y: &IBig| {
        let mut known = known.to_vec();
        known[field].cut(x.min(y), x.max(y));
        hold(known)
    };
    // The value nearest to `end` at which the stretch from `end` first holds.
    let nearest = |end: &IBig, other: &IBig| {
        if holds(end, end) {
            return Some(end.clone());
        }
        let mut failing = end.clone();
        let mut holding = holds(end, other).then(|| other.clone())?;
        while (&holding - &failing).unsigned_abs() > 1u8.into() {
            let middle = (&holding + &failing) >> 1;
            if holds(end, &middle) {
                holding = middle;
            } else {
                failing = middle;
            }
        }
        Some(holding)
    };
    let ends = nearest(&low, &high).zip(nearest(&high, &low));
    ends.is_some_and(|(low, high)| known[field].cut(&low, &high))
}
