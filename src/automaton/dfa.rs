//! Deterministic finite automata, and the search that builds them.
//!
//! Each state has an *output*, which is a small count. An automaton maps a word to the output of
//! the state in which it ends, and *accepts* the word if that is not zero. Most automata here only
//! put out 0 and 1. Larger outputs count things, such as the solutions of a condition.
//!
//! Only useful transitions are stored. A word that meets a missing transition has the output 0.

use super::budget::{Budget, Stop};
use super::interner::Interner;
use super::minimize::minimize;

pub type State = u32;
/// The digits of all tracks, as one number whose lowest digit belongs to track 0.
pub type Letter = u32;
pub type Output = u8;

/// The state in which every automaton starts.
pub const START: State = 0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Transition {
    pub letter: Letter,
    pub target: State,
}

/// An automaton. Two minimal ones are `==` exactly when they give every word the same output.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dfa {
    /// The transitions of state s are `transitions[bounds[s]..bounds[s + 1]]`, by rising letter.
    bounds: Vec<usize>,
    transitions: Vec<Transition>,
    outputs: Vec<Output>,
}

impl Dfa {
    /// An automaton under construction. It gets its states in order, each after its transitions.
    pub fn new() -> Self {
        Self {
            bounds: vec![0],
            transitions: Vec::new(),
            outputs: Vec::new(),
        }
    }

    /// The minimal automaton that accepts nothing.
    pub fn empty() -> Self {
        let mut dfa = Self::new();
        dfa.finish_state(0);
        dfa
    }

    /// Gives the state under construction a transition, on a higher letter than its others.
    pub fn add_transition(&mut self, letter: Letter, target: State) {
        self.transitions.push(Transition { letter, target });
    }

    pub fn finish_state(&mut self, output: Output) {
        self.outputs.push(output);
        self.bounds.push(self.transitions.len());
    }

    pub fn state_count(&self) -> usize {
        self.outputs.len()
    }

    pub fn states(&self) -> std::ops::Range<State> {
        0..self.state_count() as State
    }

    #[inline]
    pub fn output(&self, state: State) -> Output {
        self.outputs[state as usize]
    }

    #[inline]
    pub fn accepts(&self, state: State) -> bool {
        self.output(state) > 0
    }

    #[inline]
    pub fn transitions(&self, state: State) -> &[Transition] {
        &self.transitions[self.bounds[state as usize]..self.bounds[state as usize + 1]]
    }

    #[inline]
    pub fn next(&self, state: State, letter: Letter) -> Option<State> {
        let transitions = self.transitions(state);
        let found = transitions.binary_search_by_key(&letter, |transition| transition.letter);
        found.ok().map(|index| transitions[index].target)
    }

    /// Whether no word is accepted.
    pub fn is_empty(&self) -> bool {
        self.outputs.iter().all(|&output| output == 0)
    }

    pub fn bytes(&self) -> usize {
        8 * self.transitions.capacity() + 9 * self.outputs.capacity()
    }

    /// Builds the minimal automaton of the states that can be reached from `start`.
    ///
    /// A state is described by a *key*, a list of integers whose meaning is up to the caller.
    /// Given a key, `expand` adds the state's transitions, by rising letter, and returns its output.
    pub fn explore(
        start: &[u32],
        budget: Budget,
        mut expand: impl FnMut(&[u32], &mut Explorer) -> Output,
    ) -> Result<Self, Stop> {
        /// The meter is told after this many numbers have been interned.
        const ITEMS_PER_REPORT: usize = 1 << 16;
        /// What one such number costs, with its share of minimizing, in nanoseconds.
        const STEPS_PER_ITEM: u64 = 60;

        let mut explorer = Explorer {
            keys: Interner::with_capacity(0),
            dfa: Self::new(),
            unreported_items: 0,
        };
        explorer.keys.intern(start);
        let mut key = Vec::new();
        while explorer.dfa.state_count() < explorer.keys.len() {
            key.clear();
            key.extend_from_slice(explorer.keys.get(explorer.dfa.state_count() as State));
            let output = expand(&key, &mut explorer);
            explorer.dfa.finish_state(output);

            if explorer.keys.len() > budget.max_states {
                return Err(Stop::OverBudget);
            }
            let is_done = explorer.dfa.state_count() == explorer.keys.len();
            if is_done || explorer.unreported_items > ITEMS_PER_REPORT {
                let steps = STEPS_PER_ITEM * std::mem::take(&mut explorer.unreported_items) as u64;
                // Minimizing takes about twice the automaton's own memory.
                let bytes = explorer.keys.bytes() + 3 * explorer.dfa.bytes();
                budget.spend(steps, bytes)?;
            }
        }
        drop(explorer.keys);
        Ok(minimize(&explorer.dfa))
    }
}

/// The automaton that [`Dfa::explore`] is building.
pub struct Explorer {
    keys: Interner,
    dfa: Dfa,
    unreported_items: usize,
}

impl Explorer {
    /// Adds a transition to the state with this key.
    #[inline]
    pub fn add(&mut self, letter: Letter, key: &[u32]) {
        self.unreported_items += key.len();
        let target = self.keys.intern(key);
        self.dfa.add_transition(letter, target);
    }
}
