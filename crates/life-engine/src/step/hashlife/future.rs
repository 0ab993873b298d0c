//! HashLife's recursion: the future of a square's middle, from the futures of smaller squares.

#![expect(
    clippy::inline_always,
    reason = "code takes the caller's instruction set only if inlined"
)]

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u32x16, u64x8};

use super::store::{Four, Id, Key, Store};
use crate::cells::node::{EMPTY_LEAF, LEAF_LEVEL, Leaf, inner_leaf};
use crate::step::kernel::Kernel;

/// The level that the kernel steps whole: four leaves.
pub(super) const BLOCK_LEVEL: u32 = LEAF_LEVEL + 1;

/// One attempt at a step. It gives up when fuel or memory runs out; every result found until
/// then stays in the store, so the next attempt soon gets back to the same place.
pub(super) struct Attempt<'a> {
    pub(super) store: &'a mut Store,
    pub(super) kernel: &'a Kernel,
    /// The step is 2^`exponent` generations.
    pub(super) exponent: u32,
    /// The number of new results that may yet be found.
    pub(super) fuel: u64,
    pub(super) max_bytes: usize,
}

impl Attempt<'_> {
    /// The middle of a square after the step, or after as much of it as the square can foresee.
    #[inline(always)]
    pub(super) fn result(&mut self, id: Id, level: u32) -> Option<Id> {
        let branch = self.store.branch(id);
        if branch.exponent == self.exponent.min(level - 2) || id == Id::EMPTY {
            return Some(branch.result);
        }
        self.find_result(id, level)
    }

    #[inline(never)]
    fn find_result(&mut self, id: Id, level: u32) -> Option<Id> {
        if self.fuel == 0 || self.store.bytes() > self.max_bytes {
            return None;
        }
        let (children, exponent) = (self.store.children(id), self.exponent.min(level - 2));
        let result = if level == BLOCK_LEVEL {
            self.step_leaves(children, 1 << exponent)
        } else {
            self.step_branches(children, level)?
        };
        self.store.set_result(id, exponent, result);
        self.fuel = self.fuel.saturating_sub(1);
        Some(result)
    }

    #[inline(always)]
    fn step_branches(&mut self, corners: Four, level: u32) -> Option<Id> {
        let store = &*self.store;
        let (nw, ne) = (store.children(corners[0]), store.children(corners[1]));
        let (sw, se) = (store.children(corners[2]), store.children(corners[3]));
        let north = [nw[1], ne[0], nw[3], ne[2]];
        let west = [nw[2], nw[3], sw[0], sw[1]];
        let centre = [nw[3], ne[2], sw[1], se[0]];
        let east = [ne[2], ne[3], se[0], se[1]];
        let south = [sw[1], se[0], sw[3], se[2]];

        // The middles of nine overlapping squares: halfway through the step, or as they are if
        // the step is so short that the second half covers it.
        let [nw, north, ne, west, centre, east, sw, south, se] = if self.exponent >= level - 2 {
            let between = self.announce([north, west, centre, east, south]);
            let [nw, ne, sw, se] = self.results(corners, level - 1)?;
            let [north, west, centre, east, south] = self.joined_results(&between, level - 1)?;
            [nw, north, ne, west, centre, east, sw, south, se]
        } else {
            [nw, north, ne, west, centre, east, sw, south, se].map(|four| middle(self.store, four))
        };
        let quarters = self.announce([
            [nw, north, west, centre],
            [north, ne, centre, east],
            [west, centre, sw, south],
            [centre, east, south, se],
        ]);
        let results = self.joined_results(&quarters, level - 1)?;
        Some(self.store.join(results))
    }

    #[inline(always)]
    fn announce<const N: usize>(&self, fours: [Four; N]) -> [Key; N] {
        let mut keys = [Key::default(); N];
        for i in 0..N {
            keys[i] = self.store.announce(fours[i]);
        }
        keys
    }

    #[inline(always)]
    fn joined_results<const N: usize>(&mut self, keys: &[Key; N], level: u32) -> Option<[Id; N]> {
        let mut ids = [Id::EMPTY; N];
        for (id, key) in ids.iter_mut().zip(keys) {
            *id = self.store.join_key(*key);
        }
        self.results(ids, level)
    }

    #[inline(always)]
    fn results<const N: usize>(&mut self, mut ids: [Id; N], level: u32) -> Option<[Id; N]> {
        for id in &mut ids {
            *id = self.result(*id, level)?;
        }
        Some(ids)
    }

    #[inline(never)]
    fn step_leaves(&mut self, four: Four, generations: u32) -> Id {
        dispatch!(self.kernel.level, simd => {
            let store = &*self.store;
            let leaves = [store.rows(four[0]), store.rows(four[1]), store.rows(four[2]), store.rows(four[3])];
            let rows = step_leaves(simd, self.kernel, leaves, generations);
            self.store.leaf(&rows)
        })
    }
}

/// The square in the middle of four.
pub(super) fn middle(store: &mut Store, four: Four) -> Id {
    if four.iter().any(|id| id.is_leaf()) {
        store.leaf(&inner_leaf(four.map(|id| store.rows(id)), 16, 16))
    } else {
        store.join(std::array::from_fn(|quadrant| store.children(four[quadrant])[3 - quadrant]))
    }
}

#[inline(always)]
fn step_leaves<S: Simd>(simd: S, kernel: &Kernel, four: [&Leaf; 4], generations: u32) -> Leaf {
    let mut block = [u64x8::splat(simd, 0); 8];
    for part in 0..4 {
        let (half, rows) = (part / 2 * 2, part % 2 * 16..part % 2 * 16 + 16);
        let west = u32x16::from_slice(simd, &four[half][rows.clone()]);
        let (upper, lower) = west.interleave(u32x16::from_slice(simd, &four[half + 1][rows]));
        (block[2 * part], block[2 * part + 1]) = (upper.bitcast(), lower.bitcast());
    }
    let block = kernel.step_block(simd, block, generations);
    let mut middle = EMPTY_LEAF;
    simd.narrow_u64x8(block[2] >> 16, block[3] >> 16).store_slice(&mut middle[..16]);
    simd.narrow_u64x8(block[4] >> 16, block[5] >> 16).store_slice(&mut middle[16..]);
    middle
}
