//! The bit-sliced arithmetic under every engine, written once for any vector.
//!
//! A bit is a cell. Each row is summed with its left and right neighbours once, and that sum
//! serves the row above, the row itself and the row below.

#![expect(
    clippy::inline_always,
    reason = "code takes the caller's instruction set only if inlined"
)]

use fearless_simd::prelude::*;
use fearless_simd::{Level, u32x16, u64x8};

use super::vector::Bits;
use crate::rule::Rule;

/// A rule, and the instruction set that runs it.
#[derive(Clone, Copy)]
pub(super) struct Kernel {
    pub(super) level: Level,
    /// `None` for Life, which has a circuit of its own.
    table: Option<Table<i8>>,
}

/// 64×64 cells, eight rows to a vector.
pub(super) type Block<S> = [u64x8<S>; 8];

/// A row of 512 cells, aligned for vector loads.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(super) struct Line(pub(super) [u32; 16]);

impl Kernel {
    pub(super) fn new(rule: Rule, level: Level) -> Self {
        Self { level, table: (rule != Rule::LIFE).then(|| Table::of(rule)) }
    }

    /// Steps a block. Each generation spoils one more cell along every edge.
    #[inline(always)]
    pub(super) fn step_block<S: Simd>(
        &self,
        simd: S,
        block: Block<S>,
        generations: u32,
    ) -> Block<S> {
        // Transposed, the next row is the next vector, and only two rows need a change of lane.
        let rows = transposed(block);
        transposed(match &self.table {
            None => step_rows(&Conway, rows, generations),
            Some(table) => {
                let table = table.spread(
                    #[inline(always)]
                    |mask| u64x8::splat(simd, mask as u64),
                );
                step_rows(&table, rows, generations)
            }
        })
    }

    /// Steps all but the first and last of `lines` by one generation, in place. Cells outside
    /// `mask` stay dead. One more cell at either end of each line is spoilt.
    #[inline(always)]
    pub(super) fn step_lines<S: Simd>(&self, simd: S, lines: &mut [Line], mask: Option<&Line>) {
        match &self.table {
            None => step_lines(simd, &Conway, lines, mask),
            Some(table) => {
                let table = table.spread(
                    #[inline(always)]
                    |mask| u32x16::splat(simd, mask as u32),
                );
                step_lines(simd, &table, lines, mask);
            }
        }
    }
}

#[inline(always)]
fn step_rows<S: Simd>(law: &impl Law<u64x8<S>>, mut rows: Block<S>, generations: u32) -> Block<S> {
    for _ in 0..generations {
        let (first, last) = (sum_row(rows[0]), sum_row(rows[7]));
        let mut above = Sum {
            ones: last.ones.rotate_elements_right::<1>(),
            twos: last.twos.rotate_elements_right::<1>(),
        };
        let beyond = Sum {
            ones: first.ones.rotate_elements_left::<1>(),
            twos: first.twos.rotate_elements_left::<1>(),
        };
        let mut own = first;
        // Spelt out, so that the rows stay in registers.
        macro_rules! step {
            ($($row:literal: $below:expr),*) => {$(
                let below = $below;
                rows[$row] = law.next(above, own, below, rows[$row]);
                (above, own) = (own, below);
            )*};
        }
        step!(0: sum_row(rows[1]), 1: sum_row(rows[2]), 2: sum_row(rows[3]), 3: sum_row(rows[4]));
        step!(4: sum_row(rows[5]), 5: sum_row(rows[6]), 6: last);
        rows[7] = law.next(above, own, beyond, rows[7]);
    }
    rows
}

#[inline(always)]
fn sum_row<S: Simd>(row: u64x8<S>) -> Sum<u64x8<S>> {
    Sum::of(row << 1, row, row >> 1)
}

#[inline(always)]
fn transposed<S: Simd>(block: Block<S>) -> Block<S> {
    #[inline(always)]
    fn riffle<S: Simd>(rows: Block<S>) -> Block<S> {
        let (first, second) = (rows[0].interleave(rows[4]), rows[1].interleave(rows[5]));
        let (third, fourth) = (rows[2].interleave(rows[6]), rows[3].interleave(rows[7]));
        [first.0, first.1, second.0, second.1, third.0, third.1, fourth.0, fourth.1]
    }
    riffle(riffle(riffle(block)))
}

#[inline(always)]
fn step_lines<S: Simd>(
    simd: S,
    law: &impl Law<u32x16<S>>,
    lines: &mut [Line],
    mask: Option<&Line>,
) {
    let [first, second, ..] = lines else { return };
    let mut cells = u32x16::load_array_ref(simd, &second.0);
    let (mut above, mut own) = (sum_line(u32x16::load_array_ref(simd, &first.0)), sum_line(cells));
    for y in 2..lines.len() {
        let lower = u32x16::load_array_ref(simd, &lines[y].0);
        let below = sum_line(lower);
        let mut next = law.next(above, own, below, cells);
        if let Some(mask) = mask {
            next &= u32x16::load_array_ref(simd, &mask.0);
        }
        next.store_array(&mut lines[y - 1].0);
        (above, own, cells) = (own, below, lower);
    }
}

#[inline(always)]
fn sum_line<S: Simd>(line: u32x16<S>) -> Sum<u32x16<S>> {
    let west = line << 1 | line.rotate_elements_right::<1>() >> 31;
    let east = line >> 1 | line.rotate_elements_left::<1>() << 31;
    Sum::of(west, line, east)
}

/// A number from 0 to 3 for each cell.
#[derive(Clone, Copy)]
struct Sum<V> {
    ones: V,
    twos: V,
}

impl<V: Bits> Sum<V> {
    #[inline(always)]
    fn of(a: V, b: V, c: V) -> Self {
        Self { ones: a ^ b ^ c, twos: V::majority(a, b, c) }
    }
}

/// The next state of cells, from the sums of their three rows, which include the cells themselves.
trait Law<V> {
    fn next(&self, above: Sum<V>, own: Sum<V>, below: Sum<V>, cells: V) -> V;
}

struct Conway;

impl<V: Bits> Law<V> for Conway {
    /// Alive where the nine cells hold 3, or hold 4 and the middle one lives.
    #[inline(always)]
    fn next(&self, above: Sum<V>, own: Sum<V>, below: Sum<V>, cells: V) -> V {
        let Total { ones, twos, fours, .. } = Total::of(above, own, below);
        (twos ^ fours) & (ones ^ fours) & (ones | cells)
    }
}

/// The live cells among nine, in binary.
struct Total<V> {
    ones: V,
    twos: V,
    fours: V,
    eights: V,
}

impl<V: Bits> Total<V> {
    #[inline(always)]
    fn of(above: Sum<V>, own: Sum<V>, below: Sum<V>) -> Self {
        let low = Sum::of(above.ones, own.ones, below.ones);
        let high = Sum::of(above.twos, own.twos, below.twos);
        let carry = low.twos & high.ones;
        Self {
            ones: low.ones,
            twos: low.twos ^ high.ones,
            fours: high.twos ^ carry,
            eights: high.twos & carry,
        }
    }
}

/// Any rule, as masks of all ones or all zeros. For each total: the fate of a dead cell, and
/// whether a live cell's differs.
#[derive(Clone, Copy)]
struct Table<V>([[V; 2]; 10]);

impl Table<i8> {
    fn of(rule: Rule) -> Self {
        Self(std::array::from_fn(|total| {
            let dead = rule.next(false, total as u32);
            let live = total > 0 && rule.next(true, total as u32 - 1);
            [-i8::from(dead), -i8::from(dead != live)]
        }))
    }

    #[inline(always)]
    fn spread<V: Copy>(&self, splat: impl Fn(i8) -> V) -> Table<V> {
        let mut table = [[splat(0); 2]; 10];
        for (wide, narrow) in table.iter_mut().zip(self.0) {
            *wide = [splat(narrow[0]), splat(narrow[1])];
        }
        Table(table)
    }
}

impl<V: Bits> Table<V> {
    /// The next state, where the total is `even` or one more.
    #[inline(always)]
    fn pair(&self, even: usize, ones: V, cells: V) -> V {
        let (low, high) = (self.0[even], self.0[even + 1]);
        choose(ones, low[0] ^ low[1] & cells, high[0] ^ high[1] & cells)
    }
}

impl<V: Bits> Law<V> for Table<V> {
    #[inline(always)]
    fn next(&self, above: Sum<V>, own: Sum<V>, below: Sum<V>, cells: V) -> V {
        let Total { ones, twos, fours, eights } = Total::of(above, own, below);
        let few = choose(twos, self.pair(0, ones, cells), self.pair(2, ones, cells));
        let many = choose(twos, self.pair(4, ones, cells), self.pair(6, ones, cells));
        choose(eights, choose(fours, few, many), self.pair(8, ones, cells))
    }
}

#[inline(always)]
fn choose<V: Bits>(mask: V, if_clear: V, if_set: V) -> V {
    if_clear ^ (if_clear ^ if_set) & mask
}
