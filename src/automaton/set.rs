//! Questions about an automatic set, for numbers of any size: membership, lists, counts and ranks.
//!
//! Each question is about the words of one length whose tracks lie within given intervals. Greedy
//! digits keep the order of numbers, so comparing with a bound only needs to remember whether the
//! prefix has matched it so far. A *node* is a state together with the bounds that still match. A
//! node with none is *free*: any word may follow it. The nodes that are reached with k digits to
//! come form *layer* k.

use std::collections::BTreeSet;
use std::sync::{Mutex, PoisonError};

use super::budget::Meter;
use super::dfa::{Dfa, Letter, START, State, Transition};
use super::numeration::Numeration;
use super::word_counts::WordCounts;
use crate::error::Error;
use crate::number::UBig;

/// The meter is told once in so many layers.
const LAYERS_PER_REPORT: usize = 256;

/// The numbers from `low` to `high`, with both included. It has no end if `high` is `None`.
#[derive(Clone, Debug, Default)]
pub struct Interval {
    pub low: UBig,
    pub high: Option<UBig>,
}

impl Interval {
    pub fn new(low: &UBig, high: Option<&UBig>) -> Self {
        Self {
            low: low.clone(),
            high: high.cloned(),
        }
    }

    pub fn up_to(high: Option<&UBig>) -> Self {
        Self::new(&UBig::ZERO, high)
    }

    pub fn only(number: &UBig) -> Self {
        Self::new(number, Some(number))
    }
}

/// The answer of [`AutomaticSet::longest_run`].
#[derive(Clone, Copy, Debug)]
pub enum Run {
    AtMost(usize),
    /// The runs reach only so many states, so any longer run repeats one.
    Endless {
        reached: usize,
    },
}

/// A set of tuples, with its minimal automaton. Leading zeros must not matter to the automaton.
#[derive(Debug)]
pub struct AutomaticSet {
    pub numeration: Numeration,
    pub dfa: Dfa,
    word_counts: Mutex<WordCounts>,
}

impl AutomaticSet {
    pub fn new(numeration: Numeration, dfa: Dfa) -> Self {
        Self {
            numeration,
            dfa,
            word_counts: Mutex::default(),
        }
    }

    /// Whether a set of pairs holds this one.
    pub fn contains(&self, first: &UBig, second: &UBig) -> bool {
        if let (Ok(first), Ok(second)) = (u64::try_from(first), u64::try_from(second)) {
            return self.accepts(self.numeration.word_of_pair([first, second]));
        }
        let [first, second] = [first, second].map(|number| self.numeration.digits(number));
        let digit = |digits: &[u8], place: usize| u32::from(*digits.get(place).unwrap_or(&0));
        let letter = |place| digit(&first, place) + self.numeration.radix() * digit(&second, place);
        self.accepts((0..first.len().max(second.len())).rev().map(letter))
    }

    fn accepts(&self, mut word: impl Iterator<Item = Letter>) -> bool {
        let end = word.try_fold(START, |state, letter| self.dfa.next(state, letter));
        end.is_some_and(|state| self.dfa.accepts(state))
    }

    /// The part of the set that lies within one interval for each track. A track with no upper
    /// bound may have `length` digits, or as many as the longest bound.
    pub fn within<'a>(
        &'a self,
        intervals: &[Interval],
        length: usize,
        meter: &'a Meter,
    ) -> Region<'a> {
        let digits = |number: &UBig| self.numeration.digits(number);
        let lows: Vec<Vec<u8>> = intervals.iter().map(|it| digits(&it.low)).collect();
        let highs = intervals.iter().map(|it| it.high.as_ref().map(digits));
        let highs: Vec<Option<Vec<u8>>> = highs.collect();
        let bound_lengths = lows.iter().chain(highs.iter().flatten()).map(Vec::len);
        Region {
            set: self,
            meter,
            length: bound_lengths.fold(length, usize::max),
            lows,
            highs,
        }
    }

    /// The part of a set of pairs in which neither number is above `max`.
    pub fn square<'a>(&'a self, max: &UBig, meter: &'a Meter) -> Region<'a> {
        let side = Interval::up_to(Some(max));
        self.within(&[side.clone(), side], 0, meter)
    }

    /// How long a word can run on after its leading zeros, with only the letters that it `may_read`.
    pub fn longest_run(&self, may_read: impl Fn(Letter) -> bool) -> Run {
        let readable = |state: &State| {
            let transitions = self.dfa.transitions(*state).iter();
            transitions.filter(|it| may_read(it.letter))
        };
        let step = |states: &BTreeSet<State>| -> BTreeSet<State> {
            let transitions = states.iter().flat_map(readable);
            transitions.map(|it| it.target).collect()
        };
        let first_letters = readable(&START).filter(|it| it.letter != 0);
        let mut newest: BTreeSet<State> = first_letters.map(|it| it.target).collect();
        let mut states = BTreeSet::new();
        while !newest.is_empty() {
            states.extend(&newest);
            newest = &step(&newest) - &states;
        }

        // Each step keeps the states that a longer run can reach. Only a cycle keeps some for ever.
        let reached = states.len();
        let mut length = 0;
        while !states.is_empty() {
            let later = step(&states);
            if later == states {
                return Run::Endless { reached };
            }
            states = later;
            length += 1;
        }
        Run::AtMost(length)
    }

    /// How many members have at most `length` digits on every track.
    pub fn count_up_to_length(&self, length: usize, meter: &Meter) -> Result<UBig, Error> {
        self.words_from(&[(START, UBig::ONE)], length, meter)
    }

    fn words_from(
        &self,
        states: &[(State, UBig)],
        length: usize,
        meter: &Meter,
    ) -> Result<UBig, Error> {
        let counts = self.word_counts.lock();
        let mut counts = counts.unwrap_or_else(PoisonError::into_inner);
        counts.total(&self.dfa, length, states, meter)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Node {
    state: State,
    /// Bit i is set while track i matches its lower bound.
    at_low: u8,
    /// The same for upper bounds.
    at_high: u8,
}

impl Node {
    fn is_free(self) -> bool {
        self.at_low | self.at_high == 0
    }
}

/// The number of words that lead from each node of a layer to acceptance, sorted by node.
type Completions = Vec<(Node, UBig)>;

/// The members of a set that lie within bounds, from [`AutomaticSet::within`].
pub struct Region<'a> {
    set: &'a AutomaticSet,
    meter: &'a Meter<'a>,
    length: usize,
    /// The digits of each track's bounds, the lowest first.
    lows: Vec<Vec<u8>>,
    highs: Vec<Option<Vec<u8>>>,
}

impl Region<'_> {
    /// The last two tracks of the first `limit` members, in the order of their words.
    pub fn members(&self, limit: usize) -> Result<Vec<[UBig; 2]>, Error> {
        let layers = self.live_layers()?;
        let mut readers = [NumberReader::default(), NumberReader::default()];
        let mut members = Vec::new();
        let mut word = vec![0; self.length];
        // A depth-first search. Each entry is a node, its layer, and the letter that led to it.
        let starts = layers[self.length].iter();
        let mut pending: Vec<_> = starts.map(|&node| (node, self.length, 0)).collect();
        while members.len() < limit
            && let Some((node, layer, letter)) = pending.pop()
        {
            if let Some(place) = word.get_mut(layer) {
                *place = letter;
            }
            if layer == 0 {
                let [first, second] = &mut readers;
                let last_track = self.lows.len() as u32 - 1;
                let first = first.read(&word, last_track - 1, &self.set.numeration);
                members.push([first, second.read(&word, last_track, &self.set.numeration)]);
                continue;
            }
            let live = |(_, next): &(u32, Node)| layers[layer - 1].binary_search(next).is_ok();
            let steps = self.steps(node, layer).rev().filter(live);
            pending.extend(steps.map(|(letter, next)| (next, layer - 1, letter)));
        }
        Ok(members)
    }

    /// The number of members.
    pub fn count(&self) -> Result<UBig, Error> {
        let mut completions = Completions::new();
        for (layer, nodes) in self.layers(false)?.iter().enumerate() {
            completions = self.completions(nodes, layer, &completions)?;
        }
        Ok(completions.pop().map_or(UBig::ZERO, |(_, count)| count))
    }

    /// Sorts the members by one `track`, and finds the one at `rank`, from 0. Returns that track's
    /// value, and the member's rank among those that share it.
    pub fn select(&self, track: usize, rank: &UBig) -> Result<Option<(UBig, UBig)>, Error> {
        let mut completions: Vec<Completions> = Vec::new();
        let mut bytes = 0;
        for (layer, nodes) in self.layers(false)?.iter().enumerate() {
            let below = completions.last().map_or(&[][..], Vec::as_slice);
            completions.push(self.completions(nodes, layer, below)?);
            bytes += nodes.len() * (32 + layer / 8);
            self.report(layer, 0, bytes)?;
        }

        // The frontier holds the nodes that the digits chosen so far lead to, and in how many ways.
        let mut frontier = vec![(self.start(), UBig::ONE)];
        let mut rank = rank.clone();
        if rank >= self.total(&frontier, self.length, &completions[self.length])? {
            return Ok(None);
        }
        let mut digits = vec![0; self.length];
        for layer in (0..self.length).rev() {
            for digit in 0..self.set.numeration.radix() {
                let next = self.advance(&frontier, layer + 1, track, digit);
                let count = self.total(&next, layer, &completions[layer])?;
                if rank < count {
                    digits[layer] = digit as u8;
                    frontier = next;
                    break;
                }
                rank -= count;
            }
            self.report(layer, frontier.len() * (100 + layer), 0)?;
        }
        Ok(Some((self.set.numeration.value(&digits), rank)))
    }

    fn start(&self) -> Node {
        let mut node = Node {
            state: START,
            at_low: 0,
            at_high: 0,
        };
        for (track, (low, high)) in self.lows.iter().zip(&self.highs).enumerate() {
            node.at_low |= u8::from(!low.is_empty()) << track;
            node.at_high |= u8::from(high.is_some()) << track;
        }
        node
    }

    /// The letters that a node of this layer can read within the bounds, and where they lead.
    fn steps(&self, node: Node, layer: usize) -> impl DoubleEndedIterator<Item = (u32, Node)> {
        let bound_digit = move |bound: &[u8]| u32::from(*bound.get(layer - 1).unwrap_or(&0));
        let step = move |&Transition { letter, target }: &Transition| {
            let mut next = node;
            next.state = target;
            if node.is_free() {
                return Some((letter, next));
            }
            let digits = self.set.numeration.digits_of_letter(letter);
            for (track, digit) in digits.enumerate().take(self.lows.len()) {
                let bit = 1 << track;
                if node.at_low & bit != 0 {
                    let above = digit.checked_sub(bound_digit(&self.lows[track]))?;
                    next.at_low &= !(bit * u8::from(above > 0));
                }
                if node.at_high & bit != 0 {
                    let below = bound_digit(self.highs[track].as_ref()?).checked_sub(digit)?;
                    next.at_high &= !(bit * u8::from(below > 0));
                }
            }
            Some((letter, next))
        };
        self.set.dfa.transitions(node.state).iter().filter_map(step)
    }

    /// The sorted nodes of each layer. A count need not look past a free node.
    fn layers(&self, past_free_nodes: bool) -> Result<Vec<Vec<Node>>, Error> {
        let mut layers = vec![Vec::new(); self.length + 1];
        layers[self.length].push(self.start());
        let mut bytes = 0;
        for layer in (1..=self.length).rev() {
            let nodes = layers[layer].iter();
            let sources = nodes.filter(|node| past_free_nodes || !node.is_free());
            let steps = sources.flat_map(|&node| self.steps(node, layer));
            let mut targets: Vec<Node> = steps.map(|(_, next)| next).collect();
            targets.sort_unstable();
            targets.dedup();
            bytes += size_of::<Node>() * targets.capacity();
            self.report(layer, 100 * targets.len(), bytes)?;
            layers[layer - 1] = targets;
        }
        Ok(layers)
    }

    /// The sorted nodes of each layer that lie on the word of a member.
    fn live_layers(&self) -> Result<Vec<Vec<Node>>, Error> {
        let mut layers = self.layers(true)?;
        layers[0].retain(|node| self.set.dfa.accepts(node.state));
        for layer in 1..=self.length {
            let (below, above) = layers.split_at_mut(layer);
            let is_live = |(_, next): (u32, Node)| below[layer - 1].binary_search(&next).is_ok();
            above[0].retain(|&node| self.steps(node, layer).any(is_live));
        }
        Ok(layers)
    }

    /// The completions of a layer's `nodes`, from those of the layer `below`.
    fn completions(
        &self,
        nodes: &[Node],
        layer: usize,
        below: &[(Node, UBig)],
    ) -> Result<Completions, Error> {
        self.report(layer, nodes.len() * (100 + layer), 0)?;
        let count = |node: Node| {
            if node.is_free() || layer == 0 {
                return self
                    .set
                    .words_from(&[(node.state, UBig::ONE)], layer, self.meter);
            }
            let steps = self.steps(node, layer);
            Ok(steps.filter_map(|(_, next)| look_up(below, next)).sum())
        };
        nodes.iter().map(|&node| Ok((node, count(node)?))).collect()
    }

    /// The number of words that lead from the nodes of a `frontier` to acceptance.
    fn total(
        &self,
        frontier: &[(Node, UBig)],
        layer: usize,
        completions: &Completions,
    ) -> Result<UBig, Error> {
        let mut known = UBig::ZERO;
        let mut free = Vec::new();
        for (node, ways) in frontier {
            match look_up(completions, *node) {
                Some(count) => known += count * ways,
                None => free.push((node.state, ways.clone())),
            }
        }
        Ok(known + self.set.words_from(&free, layer, self.meter)?)
    }

    /// The frontier after one more letter, which has the given `digit` on `track`.
    fn advance(
        &self,
        frontier: &[(Node, UBig)],
        layer: usize,
        track: usize,
        digit: u32,
    ) -> Vec<(Node, UBig)> {
        let mut next = Vec::new();
        for (node, ways) in frontier {
            for (letter, target) in self.steps(*node, layer) {
                if self.set.numeration.digits_of_letter(letter).nth(track) == Some(digit) {
                    next.push((target, ways.clone()));
                }
            }
        }
        next.sort_unstable_by_key(|(node, _)| *node);
        next.dedup_by(|(later_node, more_ways), (node, ways)| {
            if node == later_node {
                *ways += &*more_ways;
            }
            node == later_node
        });
        next
    }

    /// Now and then, counts the `steps` of this layer for those around it too.
    fn report(&self, layer: usize, steps: usize, bytes: usize) -> Result<(), Error> {
        if !(layer + 1).is_multiple_of(LAYERS_PER_REPORT) {
            return Ok(());
        }
        self.meter.spend((steps * LAYERS_PER_REPORT) as u64, bytes)
    }
}

fn look_up(completions: &[(Node, UBig)], node: Node) -> Option<&UBig> {
    let index = completions.binary_search_by_key(&node, |(node, _)| *node);
    index.ok().map(|index| &completions[index].1)
}

/// Reads one track of many words. Members that follow each other share their high digits, which
/// are slow to evaluate, so it remembers what those were worth.
#[derive(Default)]
struct NumberReader {
    digits: Vec<u8>,
    /// The digits of the word before, with the low ones set to zero.
    high_digits: Vec<u8>,
    high_value: UBig,
}

impl NumberReader {
    /// The `word` has its lowest letter first.
    fn read(&mut self, word: &[u32], track: u32, numeration: &Numeration) -> UBig {
        let (radix, place) = (numeration.radix(), numeration.letters(track));
        self.digits.clear();
        self.digits
            .extend(word.iter().map(|letter| (letter / place % radix) as u8));
        let low_length = numeration.places().len().min(word.len());
        let low_value = numeration.value(&self.digits[..low_length]);
        self.digits[..low_length].fill(0);
        if self.digits != self.high_digits {
            self.high_value = numeration.value(&self.digits);
            self.high_digits.clone_from(&self.digits);
        }
        low_value + &self.high_value
    }
}
