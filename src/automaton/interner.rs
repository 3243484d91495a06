//! Numbers short lists of integers, so that equal lists get the same number.
//!
//! Every construction describes a new state by such a list: a pair of states, a set of states, or
//! a vector of carries. The lists lie end to end in one vector, since there may be millions.

use std::hash::Hasher;

use hashbrown::HashTable;
use rustc_hash::FxHasher;

/// Gives lists the ids 0, 1, 2 and so on, in the order in which they first appear.
#[derive(Clone, Debug)]
pub struct Interner {
    items: Vec<u32>,
    /// The list with id i is `items[bounds[i]..bounds[i + 1]]`.
    bounds: Vec<usize>,
    ids: HashTable<u32>,
}

impl Interner {
    /// It starts with room for the ids of so many lists.
    pub fn with_capacity(lists: usize) -> Self {
        Self {
            items: Vec::new(),
            bounds: vec![0],
            ids: HashTable::with_capacity(lists),
        }
    }

    /// The number of different lists so far.
    pub fn len(&self) -> usize {
        self.bounds.len() - 1
    }

    pub fn get(&self, id: u32) -> &[u32] {
        &self.items[self.bounds[id as usize]..self.bounds[id as usize + 1]]
    }

    /// The id of a list. A new list gets the id [`len`](Self::len).
    pub fn intern(&mut self, list: &[u32]) -> u32 {
        let hash = Self::hash(list);
        if let Some(&id) = self.ids.find(hash, |&id| self.get(id).iter().eq(list)) {
            return id;
        }
        let id = self.len() as u32;
        self.items.extend_from_slice(list);
        self.bounds.push(self.items.len());
        let Self { items, bounds, ids } = self;
        let rehash = |&id: &u32| Self::hash(&items[bounds[id as usize]..bounds[id as usize + 1]]);
        ids.insert_unique(hash, id, rehash);
        id
    }

    pub fn bytes(&self) -> usize {
        4 * self.items.capacity() + 8 * self.bounds.capacity() + self.ids.allocation_size()
    }

    #[inline]
    pub fn hash(list: &[u32]) -> u64 {
        let mut hasher = FxHasher::default();
        list.iter().for_each(|&item| hasher.write_u32(item));
        hasher.finish()
    }
}
