//! HashLife's nodes: each distinct square is kept once, and known by 32 bits.

#![expect(clippy::inline_always, reason = "a lookup is measurably slower as a call")]

mod collect;

pub(super) use collect::Spare;

use super::index::Index;
use crate::cells::planes::{Bitmap as Leaf, EMPTY_BITMAP as EMPTY_LEAF};

/// A node. Leaves and branches are numbered apart, and the top bit tells which it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(super) struct Id(u32);

impl Id {
    /// The empty square of any level.
    pub(super) const EMPTY: Self = Self(0);
    const LEAF: u32 = 1 << 31;

    fn leaf(number: u32) -> Self {
        Self(if number == 0 { 0 } else { number | Self::LEAF })
    }

    pub(super) fn is_leaf(self) -> bool {
        self.0 & Self::LEAF != 0
    }

    fn number(self) -> usize {
        (self.0 & !Self::LEAF) as usize
    }
}

/// North-west, north-east, south-west, south-east.
pub(super) type Four = [Id; 4];

#[derive(Clone, Copy)]
pub(super) struct Branch {
    pub(super) children: Four,
    /// The middle of the square, 2^`exponent` generations later.
    pub(super) result: Id,
    pub(super) exponent: u32,
}

impl Branch {
    const UNKNOWN: u32 = u32::MAX;

    fn new(children: Four) -> Self {
        Self { children, result: Id::EMPTY, exponent: Self::UNKNOWN }
    }
}

#[derive(Clone, Copy)]
#[repr(align(64))]
struct Aligned(Leaf);

pub(super) struct Store {
    branches: Vec<Branch>,
    leaves: Vec<Aligned>,
    branch_index: Index,
    leaf_index: Index,
}

impl Store {
    /// So many bytes hold fewer nodes than an [`Id`] can number.
    pub(super) const MAX_BYTES: u64 = 32 << 30;
    const BRANCH_BYTES: usize = size_of::<Branch>() + Index::ENTRY_BYTES;
    const LEAF_BYTES: usize = size_of::<Leaf>() + Index::ENTRY_BYTES;

    pub(super) fn new() -> Self {
        Self {
            branches: vec![Branch::new([Id::EMPTY; 4])],
            leaves: vec![Aligned(EMPTY_LEAF)],
            branch_index: Index::of([].into_iter()),
            leaf_index: Index::of([].into_iter()),
        }
    }

    pub(super) fn bytes(&self) -> usize {
        self.branches.len() * Self::BRANCH_BYTES + self.leaves.len() * Self::LEAF_BYTES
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
    pub(super) fn rows(&self, id: Id) -> &Leaf {
        &self.leaves[id.number()].0
    }

    #[inline]
    pub(super) fn set_result(&mut self, id: Id, exponent: u32, result: Id) {
        let branch = &mut self.branches[id.0 as usize];
        (branch.result, branch.exponent) = (result, exponent);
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

    /// The leaf with these cells.
    #[inline]
    pub(super) fn leaf(&mut self, rows: &Leaf) -> Id {
        if rows.iter().fold(0, |all, row| all | row) == 0 {
            return Id::EMPTY;
        }
        let new = self.leaves.len() as u32;
        let same = |number: u32| {
            let pairs = self.leaves[number as usize].0.iter().zip(rows);
            pairs.fold(0, |differing, (a, b)| differing | a ^ b) == 0
        };
        let number = self.leaf_index.find_or_add(hash_leaf(rows), new, same);
        if number == new {
            self.leaves.push(Aligned(*rows));
            if self.leaf_index.is_crowded(new) {
                self.index_leaves();
            }
        }
        Id::leaf(number)
    }

    #[cold]
    fn index_branches(&mut self) {
        self.branch_index = Index::default();
        self.branch_index = Index::of(self.branches[1..].iter().map(|b| Key::of(b.children).hash));
    }

    #[cold]
    fn index_leaves(&mut self) {
        self.leaf_index = Index::default();
        self.leaf_index = Index::of(self.leaves[1..].iter().map(|leaf| hash_leaf(&leaf.0)));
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
fn hash_leaf(rows: &Leaf) -> u64 {
    let mut hash = 0_u64;
    for (rows, salts) in rows.as_chunks::<4>().0.iter().zip(SALTS.as_chunks::<2>().0) {
        hash ^= mix(pair(rows[0], rows[1]) ^ salts[0], pair(rows[2], rows[3]) ^ salts[1]);
    }
    hash.wrapping_mul(SALTS[2])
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
const SALTS: [u64; 16] = {
    let mut salts = [0x9E37_79B9_7F4A_7C15_u64; 16];
    let mut i = 1;
    while i < salts.len() {
        salts[i] = (salts[i - 1] ^ salts[i - 1] >> 29).wrapping_mul(salts[0]) | 1;
        i += 1;
    }
    salts
};
