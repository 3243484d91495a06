//! Chooses the cases of one test file. Half of them are losing, and none comes twice.
//!
//! First come the *witnesses*, each of which breaks a known wrong solution. Systematic cases follow,
//! and random ones fill the rest.

use std::collections::{BTreeMap, BTreeSet, HashSet};

use super::domain::CaseDomain;
use super::families::Family;
use super::input::Input;
use super::mistakes::{Flaw, Mistake};
use super::numbers::by_size;
use super::random::Random;
use super::sampler::CaseSampler;
use super::setting::Setting;
use crate::error::Error;
use crate::problem::Case;

/// After this many random cases in a row that add nothing, chance has found all that it will.
const PATIENCE: usize = 400;

/// The systematic cases of a domain, which every file draws on.
pub struct EdgeCases {
    pub domain: CaseDomain,
    /// Between them, these break every known wrong solution that can be broken.
    pub witnesses: Vec<Case>,
    essential: Vec<Case>,
    extended: Vec<Case>,
}

/// The cases of one file, as far as they are chosen.
struct Selection<'a> {
    domain: &'a CaseDomain,
    size: usize,
    cases: Vec<Case>,
    seen: HashSet<Case>,
    losing: usize,
    /// Whether wins and losses are each still held to half of the file.
    is_balanced: bool,
    /// The groups of the file, each with the number of cases that it still has room for.
    room: BTreeMap<Setting, u64>,
    /// How many more groups the file could have.
    spare_groups: u64,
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
        let mut selection = Selection {
            domain,
            size,
            cases: Vec::new(),
            seen: HashSet::new(),
            losing: 0,
            is_balanced: false,
            room: BTreeMap::new(),
            spare_groups: domain.groups().count,
        };
        for group in self.groups(size, turn, &mut sampler) {
            selection.add_group(group);
        }
        for witness in &self.witnesses {
            selection.offer(witness.clone())?;
        }
        selection.is_balanced = domain.has_outcomes();

        // At least a third is left to chance, so that files differ and no table of answers passes.
        selection.add_listed(&self.essential, size / 2, &mut sampler.random)?;
        selection.add_listed(&self.extended, size * 2 / 3, &mut sampler.random)?;
        selection.add_random(&mut sampler)?;
        // If one outcome has run out, the other takes its room.
        selection.is_balanced = false;
        selection.add_random(&mut sampler)?;
        selection.add_the_rest()?;
        Ok(selection.cases)
    }

    /// The groups of a file of `size` cases: those of the witnesses, the greatest, and random ones.
    fn groups(&self, size: usize, turn: usize, sampler: &mut CaseSampler) -> Vec<Setting> {
        let settings = &self.domain.settings;
        let count = self.domain.groups().count_for(size as u64);
        let telling = self
            .witnesses
            .iter()
            .map(Setting::of)
            .chain([settings.greatest()]);
        let telling: BTreeSet<_> = telling.map(|it| settings.group_of(it)).collect();
        let in_earlier_files = if telling.len() < count {
            0
        } else {
            turn * count
        };
        let mut groups: Vec<_> = telling.into_iter().skip(in_earlier_files).collect();
        groups.resize_with(count, || settings.group_of(sampler.setting()));
        groups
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
    fn is_full(&self) -> bool {
        self.cases.len() == self.size
    }

    fn has_room(&self, group: &Setting) -> bool {
        self.room.get(group).is_some_and(|&room| room > 0)
    }

    /// A group may be added twice, and then holds twice as many cases.
    fn add_group(&mut self, group: Setting) {
        let room = self.room.entry(group).or_default();
        *room = room.saturating_add(self.domain.groups().size);
        self.spare_groups -= 1;
    }

    /// Takes a case if it is new and there is room for its kind, and tells whether it did.
    fn offer(&mut self, case: Case) -> Result<bool, Error> {
        let group = self.domain.group_of(&case);
        if self.is_full() || !self.has_room(&group) || self.seen.contains(&case) {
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
        self.room.entry(group).and_modify(|room| *room -= 1);
        self.losing += usize::from(is_losing);
        self.seen.insert(case.clone());
        self.cases.push(case);
        Ok(true)
    }

    /// Takes cases of a family in random order, until the file has `until` in all.
    fn add_listed(
        &mut self,
        family: &[Case],
        until: usize,
        random: &mut Random,
    ) -> Result<(), Error> {
        let mut family = Vec::from_iter(family);
        random.shuffle(&mut family);
        while self.cases.len() < until
            && let Some(case) = family.pop()
        {
            self.offer(case.clone())?;
        }
        Ok(())
    }

    /// Takes random cases until the file is full, or chance seems to have nothing more for it.
    fn add_random(&mut self, sampler: &mut CaseSampler) -> Result<(), Error> {
        let mut groups: Vec<_> = self.room.keys().cloned().collect();
        let mut misses = 0;
        while !self.is_full() && !groups.is_empty() && misses < PATIENCE {
            let at = sampler.random.below(groups.len());
            if !self.has_room(&groups[at]) {
                groups.swap_remove(at);
                continue;
            }
            sampler.aim_at(groups[at].clone());
            let Some(case) = sampler.next() else { break };
            misses = if self.offer(case?)? { 0 } else { misses + 1 };
        }
        Ok(())
    }

    /// Adds the cases that chance did not find. Few are left, or it would have.
    fn add_the_rest(&mut self) -> Result<(), Error> {
        let domain = self.domain;
        for setting in domain.settings.all().take(2 * self.size) {
            if self.is_full() {
                break;
            }
            let group = domain.settings.group_of(setting.clone());
            if self.spare_groups > 0 && !self.room.contains_key(&group) {
                self.add_group(group.clone());
            }
            let mut cases = domain.every_case(setting);
            while !self.is_full()
                && self.has_room(&group)
                && let Some(case) = cases.next()
            {
                self.offer(case)?;
            }
        }
        Ok(())
    }
}
