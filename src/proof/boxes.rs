//! Solves a game exactly on boards far too large to visit, by solving equal parts only once.
//!
//! A *box* is the set of cells whose words are one prefix and any k more letters. A *table* gives a
//! count for each cell of a box. It is stored as a *node*: a plain count if k = 0, and otherwise a
//! list with a child node for each next letter. Equal nodes are stored once, and every operation on
//! nodes is memoized, as in Gosper's Hashlife.
//!
//! The losing cells of a box depend on the rest of the board only through its *situation*: how the
//! pieces stand after its prefix, and how many losing options outside the box each cell has. If the
//! game has a small automaton, few situations occur, however large the board is.
//!
//! Nothing here is trusted. A mistake could only lead to a guess that the check refutes.

use hashbrown::HashTable;

use super::game::Moves;
use crate::automaton::{Dfa, Interner, Letter, Meter, START, State, Stop};

/// The nodes from 0 to the cap are plain counts. Zero also stands for any table of zeros.
pub type Node = u32;

/// The state of a piece that allows no move within a box.
const NO_STATE: State = State::MAX;
/// The meter is told once in so many steps.
const STEPS_PER_REPORT: u64 = 1 << 16;
/// What a step costs. Most steps miss the cache.
const NANOSECONDS_PER_STEP: u64 = 50;

/// A situation is a list. It starts with these entries, and then has two for each piece: its state
/// after reading the prefix as both source and target, and its table of losing options outside.
const DIGITS_TO_COME: usize = 0;
const DOMAIN_STATE: usize = 1;
const ALLOWANCE: usize = 2;
const PIECES: usize = 3;

/// All the pieces of a game, with their states numbered together, in tables that are quick to read.
/// Reading their automata directly makes a proof up to a tenth slower.
pub struct Pieces {
    starts: Vec<State>,
    outputs: Vec<Node>,
    letters: usize,
    /// Each transition as its source letter and next state, grouped by state and target letter.
    transitions: Vec<(Letter, State)>,
    bounds: Vec<u32>,
}

impl Pieces {
    pub fn of(moves: &Moves) -> Self {
        let letters = moves.numeration.letters(2);
        let mut all = Self {
            starts: Vec::new(),
            outputs: Vec::new(),
            letters: letters as usize,
            transitions: Vec::new(),
            bounds: vec![0],
        };
        for piece in &moves.pieces {
            let start = all.outputs.len() as State;
            all.starts.push(start);
            for state in piece.states() {
                all.outputs.push(piece.output(state).into());
                let mut transitions = piece.transitions(state).iter().peekable();
                for target in 0..letters {
                    while let Some(it) = transitions.next_if(|it| it.letter / letters == target) {
                        all.transitions
                            .push((it.letter % letters, start + it.target));
                    }
                    all.bounds.push(all.transitions.len() as u32);
                }
            }
        }
        all
    }

    #[inline]
    fn transitions(&self, state: State, target: Letter) -> &[(Letter, State)] {
        let group = state as usize * self.letters + target as usize;
        &self.transitions[self.bounds[group] as usize..self.bounds[group + 1] as usize]
    }

    #[inline]
    fn next(&self, state: State, source: Letter, target: Letter) -> Option<State> {
        let mut transitions = self.transitions(state, target).iter();
        transitions.find(|it| it.0 == source).map(|it| it.1)
    }
}

/// Remembers the results of a function of two numbers, of which the second is not zero.
///
/// Each pair has one slot, and a later pair may take it over. Forgetting now and then costs less
/// than the cache misses of a table that forgets nothing.
struct Memo {
    slots: Vec<([u32; 2], Node)>,
    insertions: usize,
}

impl Memo {
    fn new() -> Self {
        Self {
            slots: vec![([0, 0], 0); 1 << 10],
            insertions: 0,
        }
    }

    #[inline]
    fn index(&self, pair: [u32; 2]) -> usize {
        Interner::hash(&pair) as usize & (self.slots.len() - 1)
    }

    #[inline]
    fn get(&self, pair: [u32; 2]) -> Option<Node> {
        let (held, result) = self.slots[self.index(pair)];
        (held == pair).then_some(result)
    }

    fn insert(&mut self, pair: [u32; 2], result: Node) -> Node {
        self.insertions += 1;
        if self.insertions > self.slots.len() {
            // An index gains one high bit, so each entry's new slot is in one of the two copies.
            self.slots.extend_from_within(..);
        }
        let index = self.index(pair);
        self.slots[index] = (pair, result);
        result
    }
}

pub struct Boxes<'a> {
    moves: &'a Moves,
    meter: &'a Meter<'a>,
    /// The number of letters for a cell, which is the number of children of a node.
    letters: usize,
    cap: Node,
    pieces: &'a Pieces,
    /// A cell loses if it has fewer losing options than this automaton gives it.
    allowance: &'a Dfa,
    /// The table of the allowance from each of its states, for the length of the next root.
    allowance_tables: Vec<Node>,

    children: Vec<Node>,
    nodes: HashTable<Node>,
    /// The children of the nodes that are being built, one list for each level of the recursion.
    stack: Vec<Node>,

    sums: Memo,
    hits: Memo,
    minima: Memo,
    situations: Interner,
    solutions: Vec<Node>,
    /// The node at index L is the table of the losing cells among all words of L letters.
    roots: Vec<Node>,

    /// A step is one child or transition looked at.
    pub steps: u64,
    /// Solving stops with [`Stop::OverBudget`] soon after so many steps. The solver is then spent.
    pub max_steps: u64,
    reported_steps: u64,
}

impl<'a> Boxes<'a> {
    pub fn new(moves: &'a Moves, pieces: &'a Pieces, allowance: &'a Dfa, meter: &'a Meter) -> Self {
        let letters = moves.numeration.letters(2) as usize;
        Self {
            moves,
            meter,
            letters,
            cap: moves.cap.into(),
            pieces,
            allowance,
            allowance_tables: allowance
                .states()
                .map(|it| allowance.output(it).into())
                .collect(),
            children: vec![0; letters * (usize::from(moves.cap) + 1)],
            nodes: HashTable::new(),
            stack: Vec::new(),
            sums: Memo::new(),
            hits: Memo::new(),
            minima: Memo::new(),
            situations: Interner::with_capacity(0),
            solutions: Vec::new(),
            roots: Vec::new(),
            steps: 0,
            max_steps: 0,
            reported_steps: 0,
        }
    }

    /// Solves the boards of up to `length` digits. The node at index L is that for L digits.
    pub fn roots(&mut self, length: usize) -> Result<Vec<Node>, Stop> {
        for length in self.roots.len()..=length {
            let allowance = self.allowance_tables[START as usize];
            let mut situation = vec![length as u32, START, allowance];
            situation.extend(self.pieces.starts.iter().flat_map(|&start| [start, 0]));
            let root = self.solve(&situation)?;
            self.roots.push(root);
            self.lengthen_allowance()?;
        }
        Ok(self.roots[..=length].to_vec())
    }

    #[inline]
    pub fn child(&self, node: Node, letter: Letter) -> Node {
        self.children[node as usize * self.letters + letter as usize]
    }

    pub fn bytes(&self) -> usize {
        let memos = [&self.sums, &self.hits, &self.minima];
        let slots: usize = memos.iter().map(|memo| memo.slots.len()).sum();
        let lists = self.children.capacity() + self.solutions.capacity();
        12 * slots + 4 * lists + self.nodes.allocation_size() + self.situations.bytes()
    }

    /// Replaces the tables of the allowance by those for one more letter.
    fn lengthen_allowance(&mut self) -> Result<(), Stop> {
        let shorter = std::mem::take(&mut self.allowance_tables);
        for state in self.allowance.states() {
            let frame = self.open_frame();
            for transition in self.allowance.transitions(state) {
                self.stack[frame + transition.letter as usize] =
                    shorter[transition.target as usize];
            }
            let table = self.close_frame(frame)?;
            self.allowance_tables.push(table);
        }
        Ok(())
    }

    /// The table of the losing cells of a box in this situation.
    fn solve(&mut self, situation: &[u32]) -> Result<Node, Stop> {
        if situation[DIGITS_TO_COME] == 0 {
            let losing_options: Node = situation[PIECES..].chunks(2).map(|piece| piece[1]).sum();
            return Ok((losing_options < situation[ALLOWANCE]).into());
        }
        let id = self.situations.intern(situation) as usize;
        if let Some(&solution) = self.solutions.get(id) {
            return Ok(solution);
        }
        self.solutions.push(0);
        self.steps += (self.letters * self.moves.pieces.len()) as u64;

        // A move never raises a digit at the first place that it changes, so the letters are in an
        // order in which every smaller box comes after those that it can move to.
        let frame = self.open_frame();
        let mut inner = Vec::with_capacity(situation.len());
        for transition in self.moves.domain.transitions(situation[DOMAIN_STATE]) {
            let allowance = self.child(situation[ALLOWANCE], transition.letter);
            inner.clear();
            inner.extend([situation[DIGITS_TO_COME] - 1, transition.target, allowance]);
            if allowance != 0 && self.descend(situation, transition.letter, frame, &mut inner)? {
                self.stack[frame + transition.letter as usize] = self.solve(&inner)?;
            }
        }
        self.solutions[id] = self.close_frame(frame)?;
        Ok(self.solutions[id])
    }

    /// Adds the pieces to the situation of the `inner` box at `letter`, whose earlier siblings are
    /// solved in `frame`. Returns false as soon as it is clear that every cell of that box wins.
    fn descend(
        &mut self,
        situation: &[u32],
        letter: Letter,
        frame: usize,
        inner: &mut Vec<u32>,
    ) -> Result<bool, Stop> {
        let domain_state = inner[DOMAIN_STATE];
        let outside = situation[PIECES..].chunks(2);
        let mut fewest_options = 0;
        for piece in outside.clone() {
            fewest_options += self.minimum(self.child(piece[1], letter), domain_state);
        }
        if fewest_options >= self.cap {
            return Ok(false);
        }

        fewest_options = 0;
        for piece in outside {
            let (state, mut table) = (piece[0], self.child(piece[1], letter));
            let mut inner_state = NO_STATE;
            if state != NO_STATE {
                for sibling in 0..letter {
                    let losing_cells = self.stack[frame + sibling as usize];
                    if losing_cells != 0
                        && let Some(next) = self.pieces.next(state, letter, sibling)
                    {
                        let hits = self.count_hits(next, losing_cells)?;
                        table = self.add(table, hits)?;
                    }
                }
                let staying = self.pieces.next(state, letter, letter);
                inner_state = staying.unwrap_or(NO_STATE);
            }
            fewest_options += self.minimum(table, domain_state);
            if fewest_options >= self.cap {
                return Ok(false);
            }
            inner.extend([inner_state, table]);
        }
        Ok(true)
    }

    /// For each source, the number of moves that lead from a piece's `state` into `targets`.
    #[inline]
    fn count_hits(&mut self, state: State, targets: Node) -> Result<Node, Stop> {
        if targets <= self.cap {
            return Ok(self.pieces.outputs[state as usize]);
        }
        match self.hits.get([state, targets]) {
            Some(table) => Ok(table),
            None => self.count_new_hits(state, targets),
        }
    }

    fn count_new_hits(&mut self, state: State, targets: Node) -> Result<Node, Stop> {
        let frame = self.open_frame();
        for target in 0..self.letters as Letter {
            let inner_targets = self.child(targets, target);
            if inner_targets == 0 {
                continue;
            }
            for &(source, next) in self.pieces.transitions(state, target) {
                let slot = frame + source as usize;
                let hits = self.count_hits(next, inner_targets)?;
                self.stack[slot] = self.add(self.stack[slot], hits)?;
                self.steps += 2;
            }
        }
        let table = self.close_frame(frame)?;
        Ok(self.hits.insert([state, targets], table))
    }

    /// Adds two tables, and stops each count at the cap.
    #[inline]
    fn add(&mut self, left: Node, right: Node) -> Result<Node, Stop> {
        if left == 0 || right == 0 {
            Ok(left + right)
        } else if left <= self.cap {
            Ok(self.cap.min(left + right))
        } else if left == right && self.cap == 1 {
            Ok(left)
        } else {
            self.add_children(left.min(right), left.max(right))
        }
    }

    fn add_children(&mut self, left: Node, right: Node) -> Result<Node, Stop> {
        if let Some(sum) = self.sums.get([left, right]) {
            return Ok(sum);
        }
        let frame = self.open_frame();
        for letter in 0..self.letters as Letter {
            let (left, right) = (self.child(left, letter), self.child(right, letter));
            self.stack[frame + letter as usize] = self.add(left, right)?;
        }
        let sum = self.close_frame(frame)?;
        Ok(self.sums.insert([left, right], sum))
    }

    /// The least count in a table, among the cells that a domain state leads to.
    fn minimum(&mut self, table: Node, state: State) -> Node {
        if table <= self.cap {
            return table;
        }
        let transitions = self.moves.domain.transitions(state);
        if transitions
            .iter()
            .any(|it| self.child(table, it.letter) == 0)
        {
            return 0;
        }
        if let Some(least) = self.minima.get([state, table]) {
            return least;
        }
        let mut least = self.cap;
        for transition in transitions {
            if least > 0 {
                let inner = self.minimum(self.child(table, transition.letter), transition.target);
                least = least.min(inner);
            }
        }
        self.minima.insert([state, table], least)
    }

    /// Puts a list of zero children on the stack, and returns where it starts.
    #[inline]
    fn open_frame(&mut self) -> usize {
        let frame = self.stack.len();
        self.stack.resize(frame + self.letters, 0);
        frame
    }

    /// Takes the last list of children off the stack, and returns its node.
    fn close_frame(&mut self, frame: usize) -> Result<Node, Stop> {
        self.steps += self.letters as u64;
        if self.steps >= self.reported_steps + STEPS_PER_REPORT {
            self.report()?;
        }
        let node = self.intern(frame);
        self.stack.truncate(frame);
        Ok(node)
    }

    fn intern(&mut self, frame: usize) -> Node {
        let list = &self.stack[frame..];
        if list.iter().all(|&child| child == 0) {
            return 0;
        }
        let children_of = |node: &Node| &self.children[*node as usize * list.len()..][..list.len()];
        let entry = self.nodes.entry(
            Interner::hash(list),
            |node| children_of(node).iter().eq(list),
            |node| Interner::hash(children_of(node)),
        );
        let new_node = (self.children.len() / list.len()) as Node;
        let node = *entry.or_insert(new_node).get();
        if node == new_node {
            self.children.extend_from_slice(list);
        }
        node
    }

    #[cold]
    fn report(&mut self) -> Result<(), Stop> {
        let new_steps = self.steps - self.reported_steps;
        self.reported_steps = self.steps;
        self.meter.keep(0);
        self.meter
            .spend(new_steps * NANOSECONDS_PER_STEP, self.bytes())?;
        let nodes_fit = self.children.len() / self.letters < Node::MAX as usize / 2;
        if self.steps > self.max_steps || !nodes_fit {
            return Err(Stop::OverBudget);
        }
        Ok(())
    }
}
