//! Finds the smallest automaton that gives every word the same output as a given one.
//!
//! The states are sorted into *classes*, and each class becomes one state. At first they are all in
//! one class. A state's *signature* is its output, and the class that each letter leads to. Every
//! round splits the classes by signature, until nothing splits any more. This is Moore's method.
//!
//! A signature changes only when a transition leads to a state that has just changed its class. So
//! a round looks only at the sources of such transitions, which are called *pending*.

use super::dfa::{Dfa, START, State};
use super::interner::Interner;

type Class = u32;

/// The class that every state starts in. Those that stay in it accept no word, and are dropped.
const DEAD: Class = 0;

/// The minimal automaton, with its states numbered breadth first. That makes it unique.
pub fn minimize(dfa: &Dfa) -> Dfa {
    let predecessors = Predecessors::of(dfa);
    let mut classes = Classes {
        of_state: vec![DEAD; dfa.state_count()],
        // The extra member stands for the target of every missing transition.
        sizes: vec![dfa.state_count() as u32 + 1],
    };
    let mut pending: Vec<State> = dfa.states().filter(|&state| dfa.accepts(state)).collect();
    let mut is_pending = vec![false; dfa.state_count()];
    while !pending.is_empty() {
        let moved = classes.split(dfa, &pending);
        pending.clear();
        for state in moved {
            for &source in predecessors.of_state(state) {
                if !std::mem::replace(&mut is_pending[source as usize], true) {
                    pending.push(source);
                }
            }
        }
        for &state in &pending {
            is_pending[state as usize] = false;
        }
        // A class of one state cannot split.
        pending.retain(|&state| classes.sizes[classes.of_state[state as usize] as usize] > 1);
    }
    classes.merge(dfa)
}

struct Classes {
    of_state: Vec<Class>,
    sizes: Vec<u32>,
}

impl Classes {
    /// Splits the `pending` states off their classes by signature, and returns those that moved.
    fn split(&mut self, dfa: &Dfa, pending: &[State]) -> Vec<State> {
        // A *group* is the pending states that share their class and their signature.
        let mut groups = Interner::with_capacity(pending.len());
        let mut group_of = Vec::with_capacity(pending.len());
        let mut group_sizes = vec![0; pending.len()];
        let mut key = Vec::new();
        for &state in pending {
            key.clear();
            key.push(self.of_state[state as usize]);
            key.push(dfa.output(state).into());
            for transition in dfa.transitions(state) {
                let class = self.of_state[transition.target as usize];
                if class != DEAD {
                    key.push(transition.letter);
                    key.push(class);
                }
            }
            let group = groups.intern(&key) as usize;
            group_of.push(group);
            group_sizes[group] += 1;
        }

        // A group that is all that remains of its class stays in it. The groups leave from the
        // smallest up, so that few states move.
        let mut smallest_first: Vec<usize> = (0..groups.len()).collect();
        smallest_first.sort_unstable_by_key(|&group| group_sizes[group]);
        let mut new_classes = vec![None; groups.len()];
        for group in smallest_first {
            let old_class = groups.get(group as u32)[0] as usize;
            if group_sizes[group] < self.sizes[old_class] {
                self.sizes[old_class] -= group_sizes[group];
                new_classes[group] = Some(self.sizes.len() as Class);
                self.sizes.push(group_sizes[group]);
            }
        }

        let mut moved = Vec::new();
        for (&state, group) in pending.iter().zip(group_of) {
            if let Some(class) = new_classes[group] {
                self.of_state[state as usize] = class;
                moved.push(state);
            }
        }
        moved
    }

    /// The automaton that has one state for each class.
    fn merge(&self, dfa: &Dfa) -> Dfa {
        let mut state_of_class = vec![None; self.sizes.len()];
        state_of_class[self.of_state[START as usize] as usize] = Some(START);
        let mut representatives = vec![START];
        let mut merged = Dfa::new();
        while let Some(&state) = representatives.get(merged.state_count()) {
            for transition in dfa.transitions(state) {
                let class = self.of_state[transition.target as usize];
                if class == DEAD {
                    continue;
                }
                let target = *state_of_class[class as usize].get_or_insert_with(|| {
                    representatives.push(transition.target);
                    representatives.len() as State - 1
                });
                merged.add_transition(transition.letter, target);
            }
            merged.finish_state(dfa.output(state));
        }
        merged
    }
}

/// The sources of the transitions into state s are `sources[bounds[s]..bounds[s + 1]]`.
struct Predecessors {
    bounds: Vec<usize>,
    sources: Vec<State>,
}

impl Predecessors {
    fn of(dfa: &Dfa) -> Self {
        // Each bound starts at the end of its state's list, and moves back as the list fills.
        let mut bounds = vec![0; dfa.state_count() + 1];
        for transition in dfa.states().flat_map(|state| dfa.transitions(state)) {
            bounds[transition.target as usize] += 1;
        }
        for index in 1..bounds.len() {
            bounds[index] += bounds[index - 1];
        }
        let mut sources = vec![START; bounds[dfa.state_count()]];
        for source in dfa.states() {
            for transition in dfa.transitions(source) {
                let bound = &mut bounds[transition.target as usize];
                *bound -= 1;
                sources[*bound] = source;
            }
        }
        Self { bounds, sources }
    }

    fn of_state(&self, state: State) -> &[State] {
        &self.sources[self.bounds[state as usize]..self.bounds[state as usize + 1]]
    }
}
