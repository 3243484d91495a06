//! Finds the moves of a condition that lie on a few straight lines.
//!
//! A *leap* is one move, such as a knight's. A *ray* is an endless sequence of evenly spaced moves,
//! such as a bishop's. `trace` reads the leaps and rays off the convex regions of the (x, y) plane
//! into which a condition splits. `guarded` handles the rays on
//! which the condition also reads the piles.

mod guarded;

mod trace;

use std::sync::Arc;

use super::condition::Condition;
use super::losing_set::Side;
use super::reading::Reading;

pub use guarded::GuardedRay;

/// What a move takes from each pile.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Amounts {
    pub x: u64,
    pub y: u64,
}

/// The moves `first` + n·`step` for every n ≥ 0. With a step of nothing it is one leap.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ray {
    pub step: Amounts,
    pub first: Amounts,
}

/// The moves of those alternatives of a condition that are leaps and rays. Under symmetric rules,
/// the mirror images are among them.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rays {
    /// Those that are legal wherever they fit, unless the cell is frozen, in order of step.
    pub all: Vec<Ray>,
    /// Those that are legal from some piles. They are kept only if they cover the other moves.
    pub guarded: Vec<GuardedRay>,
    /// Whether the condition allows nothing but the moves of these two lists.
    pub cover_all_moves: bool,
}

/// Each leap or ray costs time at every losing cell, so more are better tabulated.
const MAX_RAYS: usize = 4096;

impl Amounts {
    pub const NOTHING: Self = Self { x: 0, y: 0 };

    /// Every move that piles of `a` and `b` have the stones for.
    pub fn all_within(a: u64, b: u64) -> impl Iterator<Item = Self> {
        let all = (0..=a).flat_map(move |x| (0..=b).map(move |y| Self { x, y }));
        all.skip(1)
    }

    /// A number that is the same for all the cells of one line in this direction.
    #[inline]
    pub fn line(self, a: u64, b: u64) -> u64 {
        (a * self.y).wrapping_sub(b * self.x)
    }

    pub fn mirrored(self) -> Self {
        Self {
            x: self.y,
            y: self.x,
        }
    }

    pub fn fits(self, a: u64, b: u64) -> bool {
        self.x <= a && self.y <= b
    }
}

impl Ray {
    pub fn is_leap(self) -> bool {
        self.step == Amounts::NOTHING
    }

    /// Whether it goes along a row: each of its moves takes the same from the first pile.
    pub fn is_along_row(self) -> bool {
        self.step.x == 0 && !self.is_leap()
    }

    /// The n for which `first` + n·`step` is `amounts`.
    pub fn index_of(self, amounts: Amounts) -> Option<u64> {
        let x = amounts.x.checked_sub(self.first.x)?;
        let y = amounts.y.checked_sub(self.first.y)?;
        let n = (x + y).checked_div(self.step.x + self.step.y).unwrap_or(0);
        (n * self.step.x == x && n * self.step.y == y).then_some(n)
    }

    /// Whether `amounts` is one of its moves.
    #[inline]
    pub fn holds(self, amounts: Amounts) -> bool {
        self.index_of(amounts).is_some()
    }

    /// The ray with the pile on this side taken as the first, so that columns can be treated as rows.
    pub fn seen_from(self, side: Side) -> Self {
        match side {
            Side::First => self,
            Side::Second => self.mirrored(),
        }
    }

    /// The move `first` + `index`·`step`.
    #[inline]
    pub fn nth(self, index: u64) -> Amounts {
        Amounts {
            x: self.first.x + index * self.step.x,
            y: self.first.y + index * self.step.y,
        }
    }

    /// How many of its moves piles of `a` and `b` have the stones for.
    pub fn count_within(self, a: u64, b: u64) -> u64 {
        if !self.first.fits(a, b) {
            return 0;
        }
        let steps_down = (a - self.first.x).checked_div(self.step.x);
        let steps_left = (b - self.first.y).checked_div(self.step.y);
        1 + steps_down.into_iter().chain(steps_left).min().unwrap_or(0)
    }

    /// The moves that piles of `a` and `b` have the stones for.
    #[inline]
    pub fn moves(self, a: u64, b: u64) -> impl Iterator<Item = Amounts> {
        (0..self.count_within(a, b)).map(move |index| self.nth(index))
    }

    fn mirrored(self) -> Self {
        Self {
            step: self.step.mirrored(),
            first: self.first.mirrored(),
        }
    }
}

impl Rays {
    pub fn of(condition: &Condition, reading: Reading) -> Self {
        let alternatives = match condition {
            Condition::Any(alternatives) => alternatives,
            whole => std::slice::from_ref(whole),
        };
        let mut rays = Self {
            all: Vec::new(),
            guarded: Vec::new(),
            cover_all_moves: true,
        };
        let mut tracer = trace::Tracer::new(condition.reads_piles());
        for alternative in alternatives {
            let room = (MAX_RAYS - rays.all.len() - rays.guarded.len()) / 2;
            let count = |traced: &Vec<trace::Traced>| -> usize {
                traced.iter().map(|region| region.rays.len()).sum()
            };
            match tracer.rays(alternative) {
                Some(traced) if count(&traced) <= room => {
                    for region in traced {
                        if reading == Reading::Mirrored {
                            let images = region.rays.iter().map(|ray| ray.mirrored());
                            rays.add(images, region.guard.as_ref().map(Condition::mirrored));
                        }
                        rays.add(region.rays, region.guard);
                    }
                }
                _ => rays.cover_all_moves = false,
            }
        }
        if !rays.cover_all_moves {
            rays.guarded.clear();
        }
        rays.drop_repeats();
        rays
    }

    /// Whether the moves are those of `all`, and no others.
    #[inline]
    pub fn are_exact(&self) -> bool {
        self.cover_all_moves && self.guarded.is_empty()
    }

    /// The rays that share each step.
    pub fn families(&self) -> impl Iterator<Item = &[Ray]> {
        self.all.chunk_by(|one, other| one.step == other.step)
    }

    fn add(&mut self, rays: impl IntoIterator<Item = Ray>, guard: Option<Condition>) {
        let Some(guard) = guard else {
            return self.all.extend(rays);
        };
        let steps = guard.steps();
        let guard = Arc::new(guard);
        self.guarded.extend(rays.into_iter().map(|ray| GuardedRay {
            ray,
            guard: Arc::clone(&guard),
            steps,
        }));
    }

    /// Sorts the rays, and drops those whose moves all lie on another.
    fn drop_repeats(&mut self) {
        self.all.sort();
        self.all.dedup();
        let mut endless = self.all.clone();
        endless.retain(|ray| !ray.is_leap());
        self.all.retain(|ray| {
            let holds_it = |other: &Ray| {
                other != ray && (ray.is_leap() || ray.step == other.step) && other.holds(ray.first)
            };
            !endless.iter().any(holds_it)
        });
    }
}
