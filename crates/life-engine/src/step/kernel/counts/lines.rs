//! Stepping the long rows of a bounded world by a counting rule.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u32x8, u32x16};

use super::counting::Counting;
use super::law::{Conway, Law};
use super::sums::Row;
use crate::step::vector::Bits;

/// A row of 512 cells, aligned for vector loads.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(in crate::step) struct Line(pub(in crate::step) [u32; 16]);

/// What the east half of a [`Line`] needs of it, kept while the west half is stepped.
#[derive(Clone, Copy, Default)]
#[repr(align(32))]
pub(in crate::step) struct Seam([u32; 8]);

impl Counting {
    /// Steps all but the first and last of `lines` by one generation, in place. Cells outside
    /// `mask` stay dead. One more cell at either end of each line is spoilt.
    pub(in crate::step) fn step_lines(
        &self,
        level: Level,
        lines: &mut [Line],
        mask: Option<&Line>,
        seams: &mut Vec<Seam>,
    ) {
        seams.resize(seams.len().max(lines.len()), Seam::default());
        dispatch!(level, simd => self.step_in_best_parts(simd, lines, mask, seams));
    }

    /// Where a line takes several registers, its halves go one after the other.
    #[inline(always)]
    fn step_in_best_parts<S: Simd>(
        &self,
        simd: S,
        lines: &mut [Line],
        mask: Option<&Line>,
        seams: &mut [Seam],
    ) {
        if const { u32x16::<S>::TERNARY } {
            return self.step_part(
                simd,
                lines,
                mask,
                0,
                #[inline(always)]
                |_, line| {
                    let own = u32x16::load_array_ref(simd, &line.0);
                    sum_line(own.rotate_elements_right::<1>(), own, own.rotate_elements_left::<1>())
                },
            );
        }
        let seams = &mut seams[..lines.len()];
        self.step_part(
            simd,
            lines,
            mask,
            0,
            #[inline(always)]
            |y, line| {
                seams[y].0.copy_from_slice(&line.0[7..15]);
                let own = u32x8::from_slice(simd, &line.0[..8]);
                sum_line(
                    own.rotate_elements_right::<1>(),
                    own,
                    u32x8::from_slice(simd, &line.0[1..9]),
                )
            },
        );
        self.step_part(
            simd,
            lines,
            mask,
            8,
            #[inline(always)]
            |y, line| {
                let own = u32x8::from_slice(simd, &line.0[8..]);
                sum_line(
                    u32x8::load_array_ref(simd, &seams[y].0),
                    own,
                    own.rotate_elements_left::<1>(),
                )
            },
        );
    }

    /// Steps one vector of each line, from `word` on, which `read` sums.
    #[inline(always)]
    fn step_part<S: Simd, V: Bits + SimdInt<S, Element = u32>>(
        &self,
        simd: S,
        lines: &mut [Line],
        mask: Option<&Line>,
        word: usize,
        read: impl FnMut(usize, &Line) -> Row<V>,
    ) {
        let mask = mask.map(
            #[inline(always)]
            |mask| V::from_slice(simd, &mask.0[word..][..V::LEN]),
        );
        match &self.table {
            None => step_lines(&Conway, lines, mask, word, read),
            Some(table) => step_lines(table, lines, mask, word, read),
        }
    }
}

#[inline(always)]
fn step_lines<S: Simd, V: Bits + SimdInt<S, Element = u32>>(
    law: &impl Law,
    lines: &mut [Line],
    mask: Option<V>,
    word: usize,
    mut read: impl FnMut(usize, &Line) -> Row<V>,
) {
    let [first, second, ..] = lines else { return };
    let mut window = (read(0, first).sum, read(1, second));
    let mut y = 1;
    macro_rules! step {
        ($count:literal) => {
            while let Some(part) = lines[y..].first_chunk_mut::<{ $count + 1 }>() {
                law.step::<V, $count, _>(
                    &mut window,
                    part,
                    #[inline(always)]
                    |part, row| read(y + row + 1, &part[row + 1]),
                    #[inline(always)]
                    |part, row, mut next| {
                        if let Some(mask) = mask {
                            next &= mask;
                        }
                        next.store_slice(&mut part[row].0[word..][..V::LEN]);
                    },
                );
                y += $count;
            }
        };
    }
    step!(4);
    step!(1);
}

/// Takes words, between those before them and those after them.
#[inline(always)]
fn sum_line<S: Simd, V: Bits + SimdInt<S, Element = u32>>(before: V, own: V, after: V) -> Row<V> {
    Row::of(own << 1_u32 | before >> 31_u32, own, own >> 1_u32 | after << 31_u32)
}
