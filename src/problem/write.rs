//! Writes cases as an input, and finds the counts and bounds that go around them.
//!
//! The writer goes through the layout from the outside in. A field that the cases decide, such as a
//! pile, takes their value. Any other is first narrowed to the values that leave room for the cases,
//! and then chosen by the caller. Cases that cannot share a pass go into separate groups.

use super::case::Case;
use super::formula::Interval;
use super::limits::{Limits, fix, natural, shave};
use crate::number::Natural;
use crate::position::Position;

/// Where no limit says how many groups there may be, cases are not spread over more than this.
/// Solutions often build a table for each.
const USUAL_GROUPS: u64 = 20;
/// Padding stops here.
const MAX_BYTES: usize = 128 << 20;

struct Writer<'a> {
    limits: &'a Limits,
    choose: &'a mut dyn FnMut(&Natural, &Natural) -> Natural,
}

/// Some passes of a level. Each number has its space or line end before it.
#[derive(Default)]
struct Passes {
    text: String,
    count: u64,
    cases: usize,
}

/// An input of as many of the first cases as it can hold, and how many that is. The limits must
/// allow each case.
pub(super) fn write(
    limits: &Limits,
    cases: &[Case],
    choose: &mut dyn FnMut(&Natural, &Natural) -> Natural,
) -> Option<(String, usize)> {
    let whole = Writer { limits, choose }.pass(0, cases, &limits.spans)?;
    Some((format!("{}\n", whole.text.trim_start()), whole.cases))
}

impl Writer<'_> {
    /// One pass of a level, over as many of the first cases as it can hold.
    fn pass(&mut self, depth: usize, mut cases: &[Case], known: &[Interval]) -> Option<Passes> {
        let limits = self.limits;
        let level = &limits.layout.levels[depth];
        let inner = limits.layout.levels.get(depth + 1);
        let first = cases.first()?;
        cases = cases.chunk_by(|x, y| self.share(depth, x, y)).next()?;
        let mut known = known.to_vec();
        let mut counter = None;
        for field in level.fields.clone() {
            let value = match limits.layout.value(field, first) {
                Some(value) => value,
                None => {
                    cases = self.make_room(depth, field, cases, &mut known)?;
                    if inner.is_some_and(|inner| inner.count == Some(field)) {
                        counter = Some(field);
                        continue;
                    }
                    self.free_value(field, &known[field], cases.len())
                }
            };
            fix(&mut known, field, &value).then_some(())?;
        }
        let body = match inner {
            None => (limits.fits(known.clone(), first, false)).then(|| Passes {
                cases: 1,
                ..Passes::default()
            })?,
            Some(_) if depth == limits.layout.case_level() => self.pieces(first, &known)?,
            Some(_) => self.counted(depth + 1, counter, cases, &mut known)?,
        };
        let mut text = String::new();
        for field in level.fields.clone() {
            let starts_line = limits.layout.fields[field].starts_line;
            text.push(if starts_line { '\n' } else { ' ' });
            text += &known[field].low.to_string();
        }
        Some(Passes {
            text: text + &body.text,
            count: 1,
            cases: body.cases,
        })
    }

    /// Narrows a field to the values that suit the first cases, and gives those cases.
    fn make_room<'c>(
        &self,
        depth: usize,
        field: usize,
        cases: &'c [Case],
        known: &mut [Interval],
    ) -> Option<&'c [Case]> {
        let limits = self.limits;
        if !self.is_linked(field) {
            return Some(cases);
        }
        let whole = depth <= limits.layout.case_level();
        let suited = cases.iter().take_while(|case| {
            let before = known[field].clone();
            let suits = shave(known, field, |known| limits.fits(known, case, whole));
            if !suits {
                known[field] = before;
            }
            suits
        });
        Some(&cases[..suited.count()]).filter(|suited| !suited.is_empty())
    }

    /// A bound, or the count that all the groups of a deeper level share.
    fn free_value(&mut self, field: usize, span: &Interval, cases: usize) -> Natural {
        let [least, greatest] = [&span.low, &span.high].map(natural);
        if self.limits.layout.fields[field].counts.is_none() {
            return (self.choose)(&least, &greatest).clamp(least, greatest);
        }
        Natural::from((cases as u64).isqrt()).clamp(least, greatest)
    }

    /// A repeat, whose number of passes goes into `counter`.
    fn counted(
        &mut self,
        depth: usize,
        counter: Option<usize>,
        cases: &[Case],
        known: &mut [Interval],
    ) -> Option<Passes> {
        let Some(field) = counter else {
            return self.repeat(depth, cases, known);
        };
        let cases = self.make_room(depth - 1, field, cases, known)?;
        let passes = self.repeat(depth, cases, known)?;
        fix(known, field, &passes.count.into()).then_some(())?;
        if self.is_linked(field) {
            return self.repeat(depth, cases, known);
        }
        Some(passes)
    }

    fn pieces(&mut self, case: &Case, known: &[Interval]) -> Option<Passes> {
        let alone = |piece: &Position| {
            let piece = Case::new(piece.clone(), case.max_diff().clone());
            piece.with_parameters(case.parameters().to_vec())
        };
        let pieces: Vec<_> = case.pieces().iter().map(alone).collect();
        let passes = self.repeat(self.limits.layout.depth(), &pieces, known)?;
        (passes.cases == pieces.len()).then_some(Passes { cases: 1, ..passes })
    }

    fn repeat(&mut self, depth: usize, cases: &[Case], known: &[Interval]) -> Option<Passes> {
        let (fewest, most) = self.limits.passes(depth, known).into_inner();
        let mut all = Passes::default();
        let mut last = String::new();
        for end in self.group_ends(depth, cases, known) {
            while all.cases < end && all.count < most {
                let Some(pass) = self.pass(depth, &cases[all.cases..end], known) else {
                    break;
                };
                all.text += &pass.text;
                all.count += 1;
                all.cases += pass.cases;
                last = pass.text;
            }
            if all.cases < end {
                break;
            }
        }
        let missing = size(fewest.saturating_sub(all.count));
        if all.count == 0 || missing.saturating_mul(last.len()) > MAX_BYTES {
            return None;
        }
        all.text += &last.repeat(missing);
        all.count += missing as u64;
        if let Some(closing) = self.limits.layout.levels[depth].closing_line() {
            all.text += &format!("\n{closing}");
        }
        Some(all)
    }

    /// Where each pass should end: wherever it must, and at as many more places as are chosen.
    fn group_ends(&mut self, depth: usize, cases: &[Case], known: &[Interval]) -> Vec<usize> {
        let limits = self.limits;
        if depth >= limits.layout.case_level() {
            return (1..=cases.len()).collect();
        }
        let (smallest, largest) = limits.cases_in_pass(depth, known).into_inner();
        let alike = cases.chunk_by(|x, y| self.share(depth, x, y));
        let forced = alike.flat_map(|it| it.chunks(size(largest).max(1)));
        let forced: Vec<_> = forced.map(|it| it.len() as u64).collect();
        let (fewest, most) = limits.passes(depth, known).into_inner();
        let most = if most == u64::MAX { USUAL_GROUPS } else { most };
        let wanted = self.pick(fewest, most.min(cases.len() as u64 / smallest));
        let mut cuts = wanted.saturating_sub(forced.len() as u64);
        let mut ends = Vec::new();
        let mut start = 0;
        for group in forced {
            // The first groups take all the cuts that they can, and fall into equal parts.
            let parts = (group / smallest).clamp(1, cuts + 1);
            ends.extend((1..=parts).map(|part| size(start + group * part / parts)));
            cuts -= parts - 1;
            start += group;
        }
        ends
    }

    fn pick(&mut self, least: u64, greatest: u64) -> u64 {
        let greatest = greatest.max(least);
        let chosen = (self.choose)(&least.into(), &greatest.into());
        chosen.to_u64().unwrap_or(u64::MAX).clamp(least, greatest)
    }

    /// Whether two cases agree on the names that this level reads.
    fn share(&self, depth: usize, x: &Case, y: &Case) -> bool {
        let mut fields = self.limits.layout.levels[depth].fields.clone();
        fields.all(|field| self.limits.layout.value(field, x) == self.limits.layout.value(field, y))
    }

    /// Whether a field has a part in a limit that depends on names.
    fn is_linked(&self, field: usize) -> bool {
        self.limits.bounds[field].is_linked() || self.limits.uses(field)
    }
}

fn size(count: u64) -> usize {
    usize::try_from(count).unwrap_or(usize::MAX)
}
