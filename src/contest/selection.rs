//! Chooses the cases of one test file. Half of them are losing, and none comes twice.
//!
//! First come the *witnesses*, each of which breaks a known wrong solution. Systematic cases follow,
//! and random ones fill the rest.

use std::collections::{BTreeMap, HashSet};

use super::domain::{CaseDomain, Groups};
use super::families::Family;
use super::input::Input;
use super::mistakes::{Flaw, Mistake};
use super::numbers::{by_size, length};
use super::random::Random;
use super::sampler::CaseSampler;
use super::setting::Setting;
use super::stream::CaseStream;
use crate::error::Error;
use crate::problem::Case;

/// After this many random cases in a row that add nothing, chance has found all that it will.
const PATIENCE: usize = 400;
/// Solutions build a table for each group, so a file has no more than this unless it needs them.
const USUAL_GROUPS: u64 = 20;

/// The systematic cases of a domain, which every file draws on.
pub struct EdgeCases {
    pub domain: CaseDomain,
    /// Between them, these break every known wrong solution that can be broken.
    pub witnesses: Vec<Case>,
    essential: Vec<Case>,
    extended: Vec<Case>,
}

struct Selection<'a> {
    domain: &'a CaseDomain,
    size: usize,
    cases: Vec<Case>,
    seen: HashSet<Case>,
    losing: usize,
    /// Whether wins and losses are each still held to half of the file.
    is_balanced: bool,
    quota: Option<GroupQuota>,
}

/// The groups of one file, and the room that is left in each.
struct GroupQuota {
    limits: Groups,
    /// The groups that may still have room.
    open: Vec<Setting>,
    room: BTreeMap<Setting, u64>,
    /// How many more groups the file could have.
    spare: u64,
}

impl EdgeCases {
    pub fn new(domain: CaseDomain) -> Result<Self, Error> {
        let mut edge_cases = Self {
            witnesses: Vec::new(),
            essential: Family::Essential.cases(&domain)?,
            extended: Family::Extended.cases(&domain)?,
            domain,
        };
        edge_cases.witnesses = edge_cases.all_witnesses()?;
        Ok(edge_cases)
    }

    /// Chooses `size` cases, or all that there are. If a file cannot hold the group of every
    /// witness, `turn` says which it gets.
    pub fn select(&self, size: usize, turn: usize, random: Random) -> Result<Vec<Case>, Error> {
        let domain = &self.domain;
        let mut sampler = CaseSampler::new(domain, random);
        let quota = |limits| GroupQuota::new(self, limits, size, turn, &mut sampler);
        let mut selection = Selection {
            domain,
            size,
            cases: Vec::new(),
            seen: HashSet::new(),
            losing: 0,
            is_balanced: false,
            quota: domain.groups().map(quota),
        };
        for witness in &self.witnesses {
            selection.offer(witness.clone())?;
        }
        selection.is_balanced = domain.has_outcomes();

        // At least a third is left to chance, so that files differ and no table of answers passes.
        let mut listed = Vec::new();
        for (family, until) in [(&self.essential, size / 2), (&self.extended, size * 2 / 3)] {
            let mut family: Vec<_> = family.iter().filter(|it| selection.has_room(it)).collect();
            sampler.random.shuffle(&mut family);
            family.truncate(until.saturating_sub(selection.cases.len() + listed.len()));
            listed.extend(family.into_iter().cloned());
        }
        let mut stream = CaseStream::new(domain, listed, &[], sampler.random);
        selection.fill(&mut stream)?;
        // If one outcome has run out, the other takes its room.
        selection.is_balanced = false;
        selection.fill(&mut stream)?;
        selection.add_the_rest(&mut stream.sampler.random)?;
        Ok(selection.cases)
    }

    /// A *witness*: an allowed case that the mistake gets wrong without crashing. A losing one is
    /// preferred, since calling it a win fails in every variant of the formula.
    pub fn witness(&self, mistake: &Mistake) -> Result<Option<Case>, Error> {
        let domain = &self.domain;
        let is_witness = |case: &Case| -> Result<bool, Error> {
            Ok(!mistake.crashes_on(case) && mistake.fails_on(domain, case)?)
        };
        let mut first_win = None;
        for case in &self.essential {
            let is_losing = domain.is_losing(case)?;
            let case = match mistake.flaw {
                Flaw::MirrorOffBoard if is_losing => on_its_own_board(domain, case),
                _ => case.clone(),
            };
            if is_witness(&case)? {
                if is_losing {
                    return Ok(Some(case));
                }
                first_win.get_or_insert(case);
            }
        }
        if first_win.is_none() {
            for case in &self.extended {
                if is_witness(case)? {
                    return Ok(Some(case.clone()));
                }
            }
        }
        Ok(first_win)
    }

    /// A few cases that between them break every mistake that a case alone can break.
    fn all_witnesses(&self) -> Result<Vec<Case>, Error> {
        let mut found = Vec::new();
        for mistake in Mistake::all(&self.domain) {
            if mistake.flaw != Flaw::MirrorOffBoard {
                found.extend(self.witness(mistake)?.map(|witness| (witness, mistake)));
            }
        }
        // A large case that breaks a subtle solution tends to break the crude ones too.
        found.sort_by(|x, y| by_size(&y.0, &x.0));
        let mut needed: Vec<Case> = Vec::new();
        for (witness, mistake) in found {
            let mut is_broken = false;
            for case in &needed {
                is_broken |= mistake.fails_on(&self.domain, case)?;
            }
            if !is_broken {
                needed.push(witness);
            }
        }
        Ok(needed)
    }
}

/// The case as it is read from the smallest input that holds it, which gives it a board.
fn on_its_own_board(domain: &CaseDomain, case: &Case) -> Case {
    let mut read = None;
    if let Some(input) = Input::of_one(domain, case) {
        domain.problem.validate(&input.text, |it| read = it.ok());
    }
    read.unwrap_or_else(|| case.clone())
}

impl Selection<'_> {
    fn missing(&self) -> usize {
        self.size - self.cases.len()
    }

    fn has_room(&self, case: &Case) -> bool {
        let has_room = |quota: &GroupQuota| quota.has_room(&self.domain.group_of(case));
        self.quota.as_ref().is_none_or(has_room)
    }

    /// Takes a case if it is new and there is room for its kind, and tells whether it did.
    fn offer(&mut self, case: Case) -> Result<bool, Error> {
        if self.missing() == 0 || !self.has_room(&case) || self.seen.contains(&case) {
            return Ok(false);
        }
        let is_losing = self.domain.has_outcomes() && self.domain.is_losing(&case)?;
        let has_its_half = if is_losing {
            self.losing >= self.size / 2
        } else {
            self.cases.len() - self.losing >= self.size.div_ceil(2)
        };
        if self.is_balanced && has_its_half {
            return Ok(false);
        }
        if let Some(quota) = &mut self.quota {
            quota.take(self.domain.group_of(&case));
        }
        self.losing += usize::from(is_losing);
        self.seen.insert(case.clone());
        self.cases.push(case);
        Ok(true)
    }

    /// Takes cases until the file is full, or the stream seems to have nothing more for it.
    fn fill(&mut self, stream: &mut CaseStream) -> Result<(), Error> {
        let mut last_useful = stream.drawn;
        while self.missing() > 0 && length(stream.drawn - last_useful) < PATIENCE {
            if let Some(quota) = &mut self.quota {
                match quota.any_open(&mut stream.sampler.random) {
                    Some(group) => stream.aim_at(group),
                    None => break,
                }
            }
            let Some(case) = stream.next() else { break };
            if self.offer(case?)? {
                last_useful = stream.drawn;
            }
        }
        Ok(())
    }

    /// Adds the cases that chance did not find. Few are left, or it would have.
    fn add_the_rest(&mut self, random: &mut Random) -> Result<(), Error> {
        let domain = self.domain;
        let missing = self.missing();
        let mut unseen = Vec::new();
        for setting in domain.settings.all().take(2 * self.size) {
            if unseen.len() >= 4 * missing {
                break;
            }
            let group = domain.settings.group_of(setting.clone());
            let room = self
                .quota
                .as_mut()
                .map_or(u64::MAX, |it| it.make_room(group));
            let cases = domain
                .every_case(setting)
                .filter(|it| !self.seen.contains(it));
            unseen.extend(cases.take(length(room).min(4 * missing)));
        }
        random.shuffle(&mut unseen);
        for case in unseen {
            self.offer(case)?;
        }
        Ok(())
    }
}

impl GroupQuota {
    /// Opens the groups of a file of `size` cases: those of the witnesses, the greatest, and then
    /// random ones.
    fn new(
        edge_cases: &EdgeCases,
        limits: Groups,
        size: usize,
        turn: usize,
        sampler: &mut CaseSampler,
    ) -> Self {
        let domain = &edge_cases.domain;
        let needed = (size as u64).div_ceil(limits.size);
        let count = length(needed.max(USUAL_GROUPS).min(limits.count));
        let witnesses = edge_cases.witnesses.iter();
        let mut open: Vec<_> = witnesses.map(|case| domain.group_of(case)).collect();
        open.push(domain.settings.group_of(domain.settings.greatest()));
        open.sort();
        open.dedup();
        if open.len() >= count {
            open.drain(..open.len().min(turn * count));
        }
        open.resize_with(count, || domain.settings.group_of(sampler.setting()));
        let mut room = BTreeMap::new();
        for group in &open {
            let room: &mut u64 = room.entry(group.clone()).or_default();
            *room = room.saturating_add(limits.size);
        }
        Self {
            limits,
            open,
            room,
            spare: limits.count - count as u64,
        }
    }

    fn has_room(&self, group: &Setting) -> bool {
        self.room.get(group).is_some_and(|&room| room > 0)
    }

    fn take(&mut self, group: Setting) {
        self.room.entry(group).and_modify(|room| *room -= 1);
    }

    /// A random one of the groups that have room.
    fn any_open(&mut self, random: &mut Random) -> Option<Setting> {
        loop {
            let at = random.below(self.open.len());
            if self.has_room(self.open.get(at)?) {
                return Some(self.open[at].clone());
            }
            self.open.swap_remove(at);
        }
    }

    /// The room in a group, which is opened if it is new and the file can have one more.
    fn make_room(&mut self, group: Setting) -> u64 {
        *self.room.entry(group).or_insert_with(|| {
            let Some(spare) = self.spare.checked_sub(1) else {
                return 0;
            };
            self.spare = spare;
            self.limits.size
        })
    }
}
