//! HashLife's nodes: each distinct square is kept once, and known by 32 bits.

#![expect(clippy::inline_always, reason = "a lookup is measurably slower as a call")]

mod collect;
mod nodes;

pub(super) use collect::Spare;
use collect::{compact, mark};
pub(super) use nodes::{Branch, Chunk, Four, Id, Step};

use super::index::Index;

pub(super) struct Store {
    branches: Vec<Branch>,
    /// The chunks of each leaf in turn.
    leaves: Vec<Chunk>,
    leaf_count: u32,
    leaf_chunks: usize,
    /// Room for the leaf that is being made.
    made: Vec<Chunk>,
    branch_index: Index,
    leaf_index: Index,
}

impl Store {
    /// So many bytes hold fewer nodes than an [`Id`] can number.
    pub(super) const MAX_BYTES: u64 = 32 << 30;
    const BRANCH_BYTES: usize = size_of::<Branch>() + Index::ENTRY_BYTES;

    pub(super) fn new(leaf_chunks: usize) -> Self {
        Self {
            branches: vec![Branch::new([Id::EMPTY; 4])],
            leaves: vec![Chunk::default(); leaf_chunks],
            leaf_count: 1,
            leaf_chunks,
            made: vec![Chunk::default(); leaf_chunks],
            branch_index: Index::of([].into_iter()),
            leaf_index: Index::of([].into_iter()),
        }
    }

    pub(super) fn bytes(&self) -> usize {
        self.branches.len() * Self::BRANCH_BYTES + self.leaf_count as usize * self.leaf_bytes()
    }

    fn leaf_bytes(&self) -> usize {
        self.leaf_chunks * size_of::<Chunk>() + Index::ENTRY_BYTES
    }

    #[inline]
    pub(super) fn branch(&self, id: Id) -> &Branch {
        &self.branches[id.0 as usize]
    }

    #[inline]
    pub(super) fn children(&self, id: Id) -> Four {
        self.branch(id).children
    }

    #[inline]
    pub(super) fn chunks(&self, id: Id) -> &[Chunk] {
        &self.leaves[id.number() * self.leaf_chunks..][..self.leaf_chunks]
    }

    #[inline]
    pub(super) fn set_result(&mut self, id: Id, step: Step, result: Id) {
        let branch = &mut self.branches[id.0 as usize];
        (branch.result, branch.step) = (result, step);
    }

    /// The branch with these children.
    #[inline]
    pub(super) fn join(&mut self, children: Four) -> Id {
        self.join_key(Key::of(children))
    }

    /// Starts fetching what joining `children` will need, so that several waits can overlap.
    #[inline]
    pub(super) fn announce(&self, children: Four) -> Key {
        let key = Key::of(children);
        self.branch_index.prefetch(key.hash);
        key
    }

    #[inline(always)]
    pub(super) fn join_key(&mut self, Key { north, south, hash }: Key) -> Id {
        if north | south == 0 {
            return Id::EMPTY;
        }
        let new = self.branches.len() as u32;
        let same = |number: u32| {
            let known = Key::of(self.branches[number as usize].children);
            known.north == north && known.south == south
        };
        let number = self.branch_index.find_or_add(hash, new, same);
        if number == new {
            let halves = [north, north >> 32, south, south >> 32];
            self.branches.push(Branch::new(halves.map(|half| Id(half as u32))));
            if self.branch_index.is_crowded(new) {
                self.index_branches();
            }
        }
        Id(number)
    }

    /// The leaf whose chunks `fill` writes.
    #[inline(always)]
    pub(super) fn leaf(&mut self, fill: impl FnOnce(&Self, &mut [Chunk])) -> Id {
        let mut made = std::mem::take(&mut self.made);
        fill(self, &mut made);
        let id = self.find_leaf(&made);
        self.made = made;
        id
    }

    fn find_leaf(&mut self, leaf: &[Chunk]) -> Id {
        if leaf.iter().all(|chunk| chunk.0.iter().fold(0, |all, word| all | word) == 0) {
            return Id::EMPTY;
        }
        let new = self.leaf_count;
        let same = |number: u32| {
            let mut pairs = self.leaves[number as usize * leaf.len()..].iter().zip(leaf);
            pairs.all(|(a, b)| {
                a.0.iter().zip(b.0).fold(0, |differing, (a, b)| differing | a ^ b) == 0
            })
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
        (self.branch_index, self.leaf_index) = Default::default();
        let sizes = [Self::BRANCH_BYTES, self.leaf_bytes()];
        let mut numbers = mark(&self.branches, self.leaf_count, sizes, roots, spare, allowance);
        compact(&mut self.branches, 1, &mut numbers[0]);
        self.leaf_count = compact(&mut self.leaves, self.leaf_chunks, &mut numbers[1]);
        let renumber = |id: Id| match numbers[usize::from(id.is_leaf())][id.number()] {
            0 => Id::EMPTY,
            number => Id(number | id.0 & Id::LEAF),
        };
        for branch in &mut self.branches {
            let (children, result) = (branch.children.map(renumber), renumber(branch.result));
            let lost = result == Id::EMPTY && branch.result != Id::EMPTY;
            *branch =
                if lost { Branch::new(children) } else { Branch { children, result, ..*branch } };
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
        self.branch_index = Index::default();
        self.branch_index = Index::of(self.branches[1..].iter().map(|b| Key::of(b.children).hash));
    }

    #[cold]
    fn index_leaves(&mut self) {
        self.leaf_index = Index::default();
        self.leaf_index = Index::of(
            self.leaves[self.leaf_chunks..].chunks_exact(self.leaf_chunks).map(hash_leaf),
        );
    }
}

/// A branch's children, ready to be looked up.
#[derive(Clone, Copy, Default)]
pub(super) struct Key {
    north: u64,
    south: u64,
    hash: u64,
}

impl Key {
    #[inline]
    fn of([nw, ne, sw, se]: Four) -> Self {
        let (north, south) = (pair(nw.0, ne.0), pair(sw.0, se.0));
        Self { north, south, hash: mix(north ^ SALTS[0], south ^ SALTS[1]).wrapping_mul(SALTS[2]) }
    }
}

#[inline]
fn hash_leaf(leaf: &[Chunk]) -> u64 {
    leaf.iter().fold(0_u64, |before, chunk| {
        let mut hash = before.rotate_left(29);
        for (words, salts) in chunk.0.as_chunks::<4>().0.iter().zip(SALTS.as_chunks::<2>().0) {
            hash ^= mix(pair(words[0], words[1]) ^ salts[0], pair(words[2], words[3]) ^ salts[1]);
        }
        hash.wrapping_mul(SALTS[2])
    })
}

#[inline]
fn pair(low: u32, high: u32) -> u64 {
    u64::from(high) << 32 | u64::from(low)
}

#[inline]
fn mix(a: u64, b: u64) -> u64 {
    let product = u128::from(a) * u128::from(b);
    (product >> 64) as u64 ^ product as u64
}

/// Odd numbers with no pattern in their bits.
const SALTS: [u64; 8] = {
    let mut salts = [0x9E37_79B9_7F4A_7C15_u64; 8];
    let mut i = 1;
    while i < salts.len() {
        salts[i] = (salts[i - 1] ^ salts[i - 1] >> 29).wrapping_mul(salts[0]) | 1;
        i += 1;
    }
    salts
};
