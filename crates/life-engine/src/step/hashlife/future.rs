//! HashLife's recursion: the future of a square's middle, from the futures of smaller squares.

#![expect(
    clippy::inline_always,
    reason = "code takes the caller's instruction set only if inlined"
)]

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u32x16, u64x8};

use super::store::{Four, Id, Key, Store};
use crate::cells::planes::{
    Bitmap as Leaf, EMPTY_BITMAP as EMPTY_LEAF, LEAF_LEVEL, inner as inner_leaf,
};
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
    /// The results found for squares that could have foreseen a longer step.
    pub(super) cut_short: u64,
    /// After giving up: the squares that were being worked on, which a collection must spare.
    pub(super) unfinished: Vec<Id>,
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
        self.cut_short += u64::from(exponent < level - 2);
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
        let mut squares = [Id::EMPTY; 9];
        let [nw, ne, sw, se, north, west, centre, east, south] = if self.exponent >= level - 2 {
            squares[..4].copy_from_slice(&corners);
            squares[4..].copy_from_slice(&self.join_all([north, west, centre, east, south]));
            self.results(squares, level - 1, &[])?
        } else {
            [nw, ne, sw, se, north, west, centre, east, south].map(|four| middle(self.store, four))
        };
        let quarters = self.join_all([
            [nw, north, west, centre],
            [north, ne, centre, east],
            [west, centre, sw, south],
            [centre, east, south, se],
        ]);

        let results = self.results(quarters, level - 1, &squares)?;
        Some(self.store.join(results))
    }

    /// Several branches at once, so that the waits for memory overlap.
    #[inline(always)]
    fn join_all<const N: usize>(&mut self, fours: [Four; N]) -> [Id; N] {
        let mut keys = [Key::default(); N];
        for (key, four) in keys.iter_mut().zip(fours) {
            *key = self.store.announce(four);
        }
        let mut ids = [Id::EMPTY; N];
        for (id, key) in ids.iter_mut().zip(keys) {
            *id = self.store.join_key(key);
        }
        ids
    }

    /// The results of `squares`, which were made from the results of `sources`.
    #[inline(always)]
    fn results<const N: usize>(
        &mut self,
        squares: [Id; N],
        level: u32,
        sources: &[Id],
    ) -> Option<[Id; N]> {
        let mut results = [Id::EMPTY; N];
        for (result, &square) in results.iter_mut().zip(&squares) {
            let Some(found) = self.result(square, level) else {
                self.unfinished.extend(squares.iter().chain(sources));
                return None;
            };
            *result = found;
        }
        Some(results)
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
