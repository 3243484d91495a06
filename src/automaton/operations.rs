//! The operations that make one automaton from others. Each gives a minimal automaton.
//!
//! A *product* runs automata side by side, and combines their outputs. That gives "and", "or"
//! and "not". A *projection* erases a track, which gives "there exists" and "how many".

use super::budget::{Budget, Stop};
use super::dfa::{Dfa, Letter, Output, START, State};
use super::minimize::minimize;
use super::numeration::Numeration;

/// In a product, the state of an automaton that has met a missing transition.
const STOPPED: State = State::MAX;

/// Gives each word the `combine` of its outputs, first those of the `required` automata and then
/// those of the `optional` ones. A word that a required automaton rejects gets the output 0, and so
/// must a word that they all reject.
///
/// The search ends wherever a required automaton stops. Taking them two at a time could build huge
/// parts that a later one would throw away.
pub fn product(
    required: &[&Dfa],
    optional: &[&Dfa],
    budget: Budget,
    combine: impl Fn(&[Output]) -> Output,
) -> Result<Dfa, Stop> {
    let all = [required, optional].concat();
    // Only the letters that one of these first automata reads can lead anywhere.
    let leaders = if required.is_empty() { all.len() } else { 1 };
    let (mut letters, mut targets, mut outputs) = (Vec::new(), Vec::new(), Vec::new());
    Dfa::explore(&vec![START; all.len()], budget, |states, explorer| {
        let running = || {
            let states = states.iter().map(|&it| (it != STOPPED).then_some(it));
            all.iter().zip(states)
        };
        letters.clear();
        for (dfa, state) in running().take(leaders) {
            let transitions = state.map_or(&[][..], |state| dfa.transitions(state));
            letters.extend(transitions.iter().map(|it| it.letter));
        }
        letters.sort();
        letters.dedup();
        for &letter in &letters {
            let next = running().map(|(dfa, state)| dfa.next(state?, letter));
            targets.clear();
            targets.extend(next.map(|target| target.unwrap_or(STOPPED)));
            if !targets[..required.len()].contains(&STOPPED) {
                explorer.add(letter, &targets);
            }
        }
        outputs.clear();
        outputs.extend(running().map(|(dfa, state)| state.map_or(0, |it| dfa.output(it))));
        if outputs[..required.len()].contains(&0) {
            return 0;
        }
        combine(&outputs)
    })
}

/// Adds the outputs, and stops counting at `cap`.
pub fn sum(left: &Dfa, right: &Dfa, cap: Output, budget: Budget) -> Result<Dfa, Stop> {
    let add = |outputs: &[Output]| outputs[0].saturating_add(outputs[1]).min(cap);
    product(&[], &[left, right], budget, add)
}

pub fn union(left: &Dfa, right: &Dfa, budget: Budget) -> Result<Dfa, Stop> {
    sum(left, right, 1, budget)
}

/// The outputs of `left`, on the words that `right` does not accept.
pub fn difference(left: &Dfa, right: &Dfa, budget: Budget) -> Result<Dfa, Stop> {
    let left_alone = |outputs: &[Output]| if outputs[1] == 0 { outputs[0] } else { 0 };
    product(&[left], &[right], budget, left_alone)
}

/// The outputs of `dfa`, on the words that `filter` accepts once each letter is translated.
pub fn intersect(
    dfa: &Dfa,
    filter: &Dfa,
    translate: impl Fn(Letter) -> Letter,
    budget: Budget,
) -> Result<Dfa, Stop> {
    Dfa::explore(&[START, START], budget, |pair, explorer| {
        for transition in dfa.transitions(pair[0]) {
            if let Some(target) = filter.next(pair[1], translate(transition.letter)) {
                explorer.add(transition.letter, &[transition.target, target]);
            }
        }
        dfa.output(pair[0]) * Output::from(filter.accepts(pair[1]))
    })
}

/// The outputs of an automaton of four tracks, on the words whose last two tracks `pairs` accepts.
pub fn intersect_last_pair(
    dfa: &Dfa,
    pairs: &Dfa,
    numeration: &Numeration,
    budget: Budget,
) -> Result<Dfa, Stop> {
    let pair_letters = numeration.letters(2);
    intersect(dfa, pairs, |letter| letter / pair_letters, budget)
}

/// Erases the last two of four tracks, as [`project`] does. One track at a time keeps the sets of
/// states far smaller than both at once.
pub fn project_last_pair(
    dfa: &Dfa,
    numeration: &Numeration,
    cap: Output,
    budget: Budget,
) -> Result<Dfa, Stop> {
    let three_tracks = project(dfa, numeration.letters(3), cap, budget)?;
    project(&three_tracks, numeration.letters(2), cap, budget)
}

/// Erases the last track, leaving `kept_letters` letters. The output of a word is the sum, up to
/// `cap`, over all the ways to fill in the erased track with as many digits.
///
/// After a prefix, the old automaton may be in many states, each in some number of ways. That
/// multiset is a state of the new one (the subset construction). Its size can grow exponentially,
/// so this is where a budget usually runs out.
fn project(dfa: &Dfa, kept_letters: Letter, cap: Output, budget: Budget) -> Result<Dfa, Stop> {
    let pack = |state: State, ways: u32| state << 8 | ways;
    let unpack = |member: u32| (member >> 8, member & 0xff);
    let cap = u32::from(cap);

    let mut targets_by_letter = vec![Vec::new(); kept_letters as usize];
    let mut letters = Vec::new();
    Dfa::explore(&[pack(START, 1)], budget, |members, explorer| {
        let mut output = 0;
        for &member in members {
            let (state, ways) = unpack(member);
            output = cap.min(output + ways * u32::from(dfa.output(state)));
            for transition in dfa.transitions(state) {
                let letter = transition.letter % kept_letters;
                let targets: &mut Vec<u32> = &mut targets_by_letter[letter as usize];
                if targets.is_empty() {
                    letters.push(letter);
                }
                targets.push(pack(transition.target, ways));
            }
        }
        letters.sort_unstable();
        for letter in letters.drain(..) {
            let targets = &mut targets_by_letter[letter as usize];
            targets.sort_unstable();
            targets.dedup_by(|later, earlier| {
                let (state, ways) = unpack(*earlier);
                let (later_state, more_ways) = unpack(*later);
                if state == later_state {
                    *earlier = pack(state, cap.min(ways + more_ways));
                }
                state == later_state
            });
            explorer.add(letter, targets);
            targets.clear();
        }
        output as Output
    })
}

/// Accepts the words that `dfa` accepts after enough leading zeros. A projection needs this when
/// the erased number may be longer than those that are kept. More zeros must never do harm.
pub fn with_enough_zeros(dfa: &Dfa, budget: Budget) -> Result<Dfa, Stop> {
    let after_zeros = std::iter::successors(Some(START), |&state| dfa.next(state, 0));
    let start = after_zeros.take(dfa.state_count()).last().unwrap_or(START);
    Dfa::explore(&[start], budget, |state, explorer| {
        for transition in dfa.transitions(state[0]) {
            explorer.add(transition.letter, &[transition.target]);
        }
        dfa.output(state[0])
    })
}

/// Exchanges the track `first` with the one after it. Each digit is below `radix`.
pub fn swap_tracks(dfa: &Dfa, first: u32, radix: u32) -> Dfa {
    let low_place = radix.pow(first);
    let high_place = low_place * radix;
    let swap = |letter: Letter| {
        let low = letter / low_place % radix;
        let high = letter / high_place % radix;
        let others = letter - low * low_place - high * high_place;
        others + high * low_place + low * high_place
    };
    let mut swapped = Dfa::new();
    for state in dfa.states() {
        let mut transitions = dfa.transitions(state).to_vec();
        transitions.sort_unstable_by_key(|transition| swap(transition.letter));
        for transition in transitions {
            swapped.add_transition(swap(transition.letter), transition.target);
        }
        swapped.finish_state(dfa.output(state));
    }
    minimize(&swapped)
}
