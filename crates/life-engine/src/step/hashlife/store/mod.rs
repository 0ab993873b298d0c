//! HashLife's nodes: each distinct square is kept once, and known by 32 bits.

#![expect(clippy::inline_always, reason = "a lookup is measurably slower as a call")]

mod collect;
mod nodes;

pub(super) use collect::Spare;
use collect::{compact, mark};
pub(super) use nodes::{Branch, Four, Id, Key, Step};

use rustc_hash::FxHashMap;

use super::index::Index;

pub(super) struct Store {
    branches: Vec<Branch>,
    /// The bytes of each leaf in turn. The store does not know what they mean.
    leaves: Vec<u8>,
    leaf_count: u32,
    leaf_size: usize,
    /// Room for the leaf that is being made.
    made: Vec<u8>,
    branch_index: Index,
    leaf_index: Index,
    /// A branch has room for one result. These have had to give way to one for another step.
    replaced: Option<FxHashMap<(Id, Step), Id>>,
}

impl Store {
    /// So many bytes hold fewer nodes than an [`Id`] can number.
    pub(super) const MAX_BYTES: u64 = 32 << 30;
    const BRANCH_BYTES: usize = size_of::<Branch>() + Index::ENTRY_BYTES;

    pub(super) fn new(leaf_size: usize) -> Self {
        let mut store = Self {
            branches: vec![Branch::new(Key::default())],
            leaves: vec![0; leaf_size],
            leaf_count: 1,
            leaf_size,
            made: vec![0; leaf_size],
            branch_index: Index::default(),
            leaf_index: Index::default(),
            replaced: None,
        };
        store.index_branches();
        store.index_leaves();
        store
    }

    pub(super) fn bytes(&self) -> usize {
        let replaced = self.replaced.as_ref().map_or(0, FxHashMap::len);
        (self.branches.len() + replaced) * Self::BRANCH_BYTES
            + self.leaf_count as usize * self.leaf_bytes()
    }

    pub(super) fn leaf_count(&self) -> u32 {
        self.leaf_count
    }

    fn leaf_bytes(&self) -> usize {
        self.leaf_size + Index::ENTRY_BYTES
    }

    #[inline]
    pub(super) fn branch(&self, id: Id) -> &Branch {
        &self.branches[id.0 as usize]
    }

    #[inline]
    pub(super) fn children(&self, id: Id) -> Four {
        self.branch(id).key.children()
    }

    #[inline]
    pub(super) fn cells(&self, id: Id) -> &[u8] {
        &self.leaves[id.number() * self.leaf_size..][..self.leaf_size]
    }

    #[inline]
    pub(super) fn set_result(&mut self, id: Id, step: Step, result: Id) {
        let branch = &mut self.branches[id.0 as usize];
        (branch.result, branch.step) = (result, step);
    }

    /// From now on, for a caller whose steps are of several lengths in turn.
    pub(super) fn keep_replaced_results(&mut self) {
        self.replaced.get_or_insert_default();
    }

    #[inline]
    pub(super) fn would_set_aside(&self, id: Id) -> bool {
        self.replaced.is_some() && self.branch(id).step != Step::UNKNOWN
    }

    /// Before a branch gets its result for `step`: sets aside the one that it has, and returns any
    /// that was set aside for that step.
    #[inline]
    pub(super) fn exchange_result(&mut self, id: Id, step: Step) -> Option<Id> {
        let (replaced, branch) = (self.replaced.as_mut()?, &self.branches[id.0 as usize]);
        replaced.insert((id, branch.step), branch.result);
        replaced.get(&(id, step)).copied()
    }

    /// The branch with these children.
    #[inline]
    pub(super) fn join(&mut self, children: Four) -> Id {
        self.join_key(Key::of(children))
    }

    /// A branch that nearly always has these children if any has. It is found without a jump that
    /// could be mispredicted.
    #[inline(always)]
    pub(super) fn guess(&self, key: Key) -> Id {
        Id(self.branch_index.likeliest(key.hash()))
    }

    #[inline(always)]
    pub(super) fn join_key(&mut self, key: Key) -> Id {
        if key.is_empty() {
            return Id::EMPTY;
        }
        let new = self.branches.len() as u32;
        let same = |number: u32| self.branches[number as usize].key == key;
        let number = self.branch_index.find_or_add(key.hash(), new, same);
        if number == new {
            self.branches.push(Branch::new(key));
            if self.branch_index.is_crowded(new) {
                self.index_branches();
            }
        }
        Id(number)
    }

    /// The leaf whose bytes `fill` writes.
    #[inline(always)]
    pub(super) fn leaf(&mut self, fill: impl FnOnce(&Self, &mut [u8])) -> Id {
        let mut made = std::mem::take(&mut self.made);
        fill(self, &mut made);
        let id = self.find_leaf(&made);
        self.made = made;
        id
    }

    fn find_leaf(&mut self, leaf: &[u8]) -> Id {
        let (new, pairs) = (self.leaf_count, leaf.as_chunks::<16>().0);
        let bits = |pair: &[u8; 16]| u128::from_le_bytes(*pair);
        if pairs.iter().all(|pair| bits(pair) == 0) {
            return Id::EMPTY;
        }
        let same = |number: u32| {
            let known = self.leaves[number as usize * leaf.len()..].as_chunks().0;
            known.iter().zip(pairs).fold(0, |differing, (a, b)| differing | bits(a) ^ bits(b)) == 0
        };
        let number = self.leaf_index.find_or_add(hash_leaf(leaf), new, same);
        if number == new {
            self.leaves.extend_from_slice(leaf);
            self.leaf_count += 1;
            if self.leaf_index.is_crowded(new) {
                self.index_leaves();
            }
        }
        Id::leaf(number)
    }

    /// Frees what `roots` do not need, and renumbers them. Every other id is void.
    ///
    /// Until `allowance` bytes are spared, so are the results that reach furthest ahead: they are
    /// the dearest to find again, and a pattern with a long period comes back to them.
    pub(super) fn collect(&mut self, roots: &mut [Id], spare: Spare, allowance: usize) {
        // The indexes make room for the marks.
        (self.branch_index, self.leaf_index, self.replaced) = Default::default();
        let sizes = [Self::BRANCH_BYTES, self.leaf_bytes()];
        let mut numbers = mark(&self.branches, self.leaf_count, sizes, roots, spare, allowance);
        compact(&mut self.branches, 1, &mut numbers[0]);
        self.leaf_count = compact(&mut self.leaves, self.leaf_size, &mut numbers[1]);
        let renumber = |id: Id| match numbers[usize::from(id.is_leaf())][id.number()] {
            0 => Id::EMPTY,
            number => Id(number | id.0 & Id::LEAF),
        };
        for branch in &mut self.branches {
            let (key, result) =
                (Key::of(branch.key.children().map(renumber)), renumber(branch.result));
            let lost = result == Id::EMPTY && branch.result != Id::EMPTY;
            *branch = if lost { Branch::new(key) } else { Branch { key, result, ..*branch } };
        }
        for root in roots {
            *root = renumber(*root);
        }
        drop(numbers);
        self.index_branches();
        self.index_leaves();
    }

    #[cold]
    fn index_branches(&mut self) {
        self.branch_index.refill(self.branches[1..].iter().map(|b| b.key.hash()));
    }

    #[cold]
    fn index_leaves(&mut self) {
        self.leaf_index
            .refill(self.leaves[self.leaf_size..].chunks_exact(self.leaf_size).map(hash_leaf));
    }
}

#[inline]
fn hash_leaf(leaf: &[u8]) -> u32 {
    let pairs = leaf.as_chunks::<16>().0.iter().map(|pair| u128::from_le_bytes(*pair));
    let salted = pairs.zip(SALTS.as_chunks::<2>().0);
    let mixed =
        salted.map(|(pair, salts)| mix(pair as u64 ^ salts[0], (pair >> 64) as u64 ^ salts[1]));
    (mixed.fold(0, u64::wrapping_add).wrapping_mul(SALTS[2]) >> 32) as u32
}

#[inline]
fn mix(a: u64, b: u64) -> u64 {
    let product = u128::from(a) * u128::from(b);
    (product >> 64) as u64 ^ product as u64
}

/// Odd numbers with no pattern in their bits, one for each word of the largest leaf.
static SALTS: [u64; 128] = {
    let mut salts = [0x9E37_79B9_7F4A_7C15_u64; 128];
    let mut i = 1;
    while i < salts.len() {
        salts[i] = (salts[i - 1] ^ salts[i - 1] >> 29).wrapping_mul(salts[0]) | 1;
        i += 1;
    }
    salts
};
