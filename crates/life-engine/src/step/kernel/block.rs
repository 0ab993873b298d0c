//! The column of cells that rules of range 1 are stepped in.

use fearless_simd::prelude::*;

/// One bit plane of 64 cells across, a word to a row. Each generation spoils one more cell along
/// every edge, so unrelated patches may be stacked in one block.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(in crate::step) struct Block(pub(in crate::step) [u64; Height::Tall as usize]);

/// The rows of a block that are in use.
#[derive(Clone, Copy, PartialEq)]
pub(in crate::step) enum Height {
    Square = 64,
    Tall = 128,
}

impl Block {
    pub(in crate::step) const EMPTY: Self = Self([0; _]);

    /// Gives `put` the rows as numbered vectors, dealt out so that the next row is in the next
    /// vector, and only the first and last vector have a neighbour in another lane.
    #[inline(always)]
    pub(super) fn deal<S: Simd, V: SimdBase<S, Element = u64>>(
        &self,
        simd: S,
        height: Height,
        mut put: impl FnMut(usize, V),
    ) {
        let vectors = height as usize / V::LEN;
        for group in 0..vectors / V::LEN {
            let mut square = [V::splat(simd, 0); 8];
            for (lane, vector) in square[..V::LEN].iter_mut().enumerate() {
                *vector = V::from_slice(simd, &self.0[lane * vectors + group * V::LEN..][..V::LEN]);
            }
            for (number, &vector) in transposed(square)[..V::LEN].iter().enumerate() {
                put(group * V::LEN + number, vector);
            }
        }
    }

    /// Takes back what [`Self::deal`] gave.
    #[inline(always)]
    pub(super) fn gather<S: Simd, V: SimdBase<S, Element = u64>>(
        &mut self,
        simd: S,
        height: Height,
        get: impl Fn(usize) -> V,
    ) {
        let vectors = height as usize / V::LEN;
        for group in 0..vectors / V::LEN {
            let mut square = [V::splat(simd, 0); 8];
            for (number, vector) in square[..V::LEN].iter_mut().enumerate() {
                *vector = get(group * V::LEN + number);
            }
            for (lane, vector) in transposed(square)[..V::LEN].iter().enumerate() {
                vector.store_slice(&mut self.0[lane * vectors + group * V::LEN..][..V::LEN]);
            }
        }
    }

    /// Of a block that holds dealt vectors: shows `visit` each one between those above and below
    /// it, as `prepare` has made them.
    #[inline(always)]
    pub(super) fn walk<S: Simd, R: Copy>(
        &self,
        simd: S,
        height: Height,
        prepare: impl Fn(S::u64s) -> R,
        mut visit: impl FnMut(usize, [R; 3]),
    ) {
        let vectors = height as usize / S::u64s::LEN;
        let (first, last) = (self.get(simd, 0), self.get(simd, vectors - 1));
        let (mut above, mut own) = (prepare(last.rotate_elements_right::<1>()), prepare(first));
        for pair in 0..vectors / 2 {
            let at = 2 * pair;
            let after = if at + 2 < vectors {
                self.get(simd, at + 2)
            } else {
                first.rotate_elements_left::<1>()
            };
            let next = prepare(self.get(simd, at + 1));
            visit(at, [above, own, next]);
            let after = prepare(after);
            visit(at + 1, [own, next, after]);
            (above, own) = (next, after);
        }
    }

    #[inline(always)]
    pub(super) fn get<S: Simd>(&self, simd: S, vector: usize) -> S::u64s {
        S::u64s::from_slice(simd, &self.0[Self::start::<S>(vector)..][..S::u64s::LEN])
    }

    #[inline(always)]
    pub(super) fn put<S: Simd>(&mut self, vector: usize, words: S::u64s) {
        words.store_slice(&mut self.0[Self::start::<S>(vector)..][..S::u64s::LEN]);
    }

    /// The remainder changes nothing, but spares a check of the bounds.
    #[inline(always)]
    fn start<S: Simd>(vector: usize) -> usize {
        vector * S::u64s::LEN % Height::Tall as usize
    }
}

/// Swaps lanes with vectors, for as many vectors as there are lanes.
#[inline(always)]
fn transposed<S: Simd, V: SimdBase<S>>(mut square: [V; 8]) -> [V; 8] {
    for _ in 0..V::LEN.ilog2() {
        let old = square;
        for i in 0..V::LEN / 2 {
            (square[2 * i], square[2 * i + 1]) = old[i].interleave(old[V::LEN / 2 + i]);
        }
    }
    square
}
