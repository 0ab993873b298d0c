//! A counting rule, and stepping a block by it.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u64x4, u64x8};

use super::law::{Conway, Law, Table};
use super::sums::Row;
use crate::automaton::Counts;
use crate::step::kernel::block::{Block, Height};
use crate::step::vector::{Bits, Rows};

#[derive(Clone, Copy)]
pub(in crate::step) struct Counting {
    /// `None` for Life, which has a circuit of its own.
    pub(super) table: Option<Table>,
}

impl Counting {
    pub(in crate::step::kernel) fn new(counts: Counts) -> Self {
        const LIFE: Counts = Counts { birth: 0b1000, survival: 0b1100 };
        Self { table: (counts != LIFE).then(|| Table::of(counts)) }
    }

    /// The cells that live on. Both blocks hold dealt vectors.
    #[inline(always)]
    pub(in crate::step::kernel) fn apply<S: Simd, V: Rows<S>>(
        &self,
        simd: S,
        height: Height,
        cells: &Block,
        lives: &mut Block,
    ) {
        match &self.table {
            None => apply::<S, V>(&Conway, simd, height, cells, lives),
            Some(table) => apply::<S, V>(table, simd, height, cells, lives),
        }
    }

    /// In vector operations.
    pub(in crate::step::kernel) fn cost(&self) -> usize {
        if self.table.is_some() { 34 } else { 21 }
    }

    pub(in crate::step::kernel) fn step_block(
        &self,
        level: Level,
        block: &mut Block,
        height: Height,
        generations: u32,
    ) {
        dispatch!(level, simd => self.step_in_best_vectors(simd, block, height, generations));
    }

    /// Vectors wider than the registers would spill. AVX-512 has room for a whole square.
    #[inline(always)]
    fn step_in_best_vectors<S: Simd>(
        &self,
        simd: S,
        block: &mut Block,
        height: Height,
        generations: u32,
    ) {
        if const { !u64x8::<S>::TERNARY } {
            self.step_in::<S, u64x4<S>, 32>(simd, block, height, generations);
        } else if height == Height::Square {
            self.step_in::<S, u64x8<S>, 8>(simd, block, Height::Square, generations);
        } else {
            self.step_in::<S, u64x8<S>, 16>(simd, block, Height::Tall, generations);
        }
    }

    #[inline(always)]
    fn step_in<S: Simd, V: Rows<S>, const N: usize>(
        &self,
        simd: S,
        block: &mut Block,
        height: Height,
        generations: u32,
    ) {
        let mut room = [V::splat(simd, 0); N];
        let rows = &mut room[..height as usize / V::LEN];
        block.deal(
            simd,
            height,
            #[inline(always)]
            |at, vector| rows[at] = vector,
        );
        match &self.table {
            None => step_rows(&Conway, rows, generations),
            Some(table) => step_rows(table, rows, generations),
        }
        block.gather(
            simd,
            height,
            #[inline(always)]
            |at| rows[at],
        );
    }
}

#[inline(always)]
fn apply<S: Simd, V: Rows<S>>(
    law: &impl Law,
    simd: S,
    height: Height,
    cells: &Block,
    lives: &mut Block,
) {
    cells.walk(
        simd,
        height,
        #[inline(always)]
        |rows: V| sum_row(rows),
        #[inline(always)]
        |at, [above, own, below]| {
            law.step::<V, 1, _>(
                &mut (above.sum, own),
                lives,
                #[inline(always)]
                |_, _| below,
                #[inline(always)]
                |lives, _, next| lives.put(at, next),
            );
        },
    );
}

#[inline(always)]
fn step_rows<S: Simd, V: Rows<S>>(law: &impl Law, rows: &mut [V], generations: u32) {
    let fours = rows.as_chunks_mut::<4>().0;
    for _ in 0..generations {
        let (first, last) = (fours[0][0], fours[fours.len() - 1][3]);
        let (before, beyond) = V::wrapped(first, last, false);
        let mut window = (sum_row(before).sum, sum_row(first));
        for at in 0..fours.len() {
            let after = if at + 1 < fours.len() { fours[at + 1][0] } else { beyond };
            law.step::<V, 4, _>(
                &mut window,
                &mut fours[at],
                #[inline(always)]
                |four, row| sum_row(if row < 3 { four[row + 1] } else { after }),
                #[inline(always)]
                |four, row, next| four[row] = next,
            );
        }
    }
}

#[inline(always)]
fn sum_row<S: Simd, V: Rows<S>>(row: V) -> Row<V> {
    Row::of(row << 1_u32, row, row >> 1_u32)
}
