//! The square that rules of range 1 are stepped in.

use fearless_simd::prelude::*;

/// One bit plane of 64×64 cells, a word to a row. Each generation spoils one more cell along
/// every edge.
#[derive(Clone, Copy)]
#[repr(align(64))]
pub(in crate::step) struct Block(pub(in crate::step) [u64; 64]);

impl Block {
    pub(in crate::step) const EMPTY: Self = Self([0; 64]);

    /// The rows in `N` vectors, dealt out so that the next row is in the next vector, and only
    /// the first and last vector have a neighbour in another lane.
    #[inline(always)]
    pub(super) fn dealt<S: Simd, V: SimdBase<S, Element = u64>, const N: usize>(
        &self,
        simd: S,
    ) -> [V; N] {
        let mut rows = [V::splat(simd, 0); N];
        for (vector, words) in rows.iter_mut().zip(self.0.chunks_exact(64 / N)) {
            *vector = V::from_slice(simd, words);
        }
        for _ in 0..(64 / N).ilog2() {
            let old = rows;
            for i in 0..N / 2 {
                (rows[2 * i], rows[2 * i + 1]) = old[i].interleave(old[N / 2 + i]);
            }
        }
        rows
    }

    /// Takes back what [`Self::dealt`] gave.
    #[inline(always)]
    pub(super) fn gather<S: Simd, V: SimdBase<S, Element = u64>, const N: usize>(
        &mut self,
        mut rows: [V; N],
    ) {
        for _ in 0..(64 / N).ilog2() {
            let old = rows;
            for i in 0..N / 2 {
                (rows[i], rows[N / 2 + i]) = old[2 * i].deinterleave(old[2 * i + 1]);
            }
        }
        self.store(rows);
    }

    #[inline(always)]
    pub(super) fn store<S: Simd, V: SimdBase<S, Element = u64>, const N: usize>(
        &mut self,
        rows: [V; N],
    ) {
        for (vector, words) in rows.iter().zip(self.0.chunks_exact_mut(64 / N)) {
            vector.store_slice(words);
        }
    }

    /// Of a block that is stored as it was dealt into eight vectors: the 3×3 cells around each
    /// cell of the words from `at`, in reading order.
    #[inline(always)]
    pub(super) fn around<S: Simd>(&self, simd: S, at: usize) -> [S::u64s; 9] {
        let (above, below) =
            (if at < 8 { at + 55 } else { at - 8 }, if at < 56 { at + 8 } else { at - 55 });
        let (n, c, s) = (self.load(simd, above), self.load(simd, at), self.load(simd, below));
        [n << 1_u32, n, n >> 1_u32, c << 1_u32, c, c >> 1_u32, s << 1_u32, s, s >> 1_u32]
    }

    #[inline(always)]
    pub(super) fn load<S: Simd>(&self, simd: S, at: usize) -> S::u64s {
        S::u64s::from_slice(simd, &self.0[at..at + S::u64s::LEN])
    }

    #[inline(always)]
    pub(super) fn put<S: Simd>(&mut self, at: usize, words: S::u64s) {
        words.store_slice(&mut self.0[at..at + S::u64s::LEN]);
    }
}
