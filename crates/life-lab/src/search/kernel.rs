//! One generation of two windows of 32×32 cells, in four vectors.

#![expect(
    clippy::inline_always,
    reason = "code takes the caller's instruction set only if inlined"
)]

use fearless_simd::prelude::*;
use fearless_simd::u32x16;
use life_engine::{Automaton, Rule};

use crate::neighbours::{NEIGHBOURHOODS, Neighbourhood};
use crate::transition::Transition;

/// Row `y` is lane `y / 4` of vector `y % 4`. So most rows find those above and below them in the
/// same lane of another vector. Each generation spoils one more cell all around the rim.
///
/// The second window takes the upper eight lanes.
pub(super) type Windows<S> = [u32x16<S>; 4];

pub(super) trait Generation {
    fn next<S: Simd>(&mut self, simd: S, windows: Windows<S>) -> Windows<S>;
}

#[derive(Clone, Debug)]
pub(super) enum Kernel {
    Life(Life),
    Counting(Counting),
    Diagram(Diagram),
}

impl Kernel {
    pub(super) fn new(automaton: &Automaton, rule: &Transition) -> Self {
        match automaton.life_like() {
            Some(Rule::LIFE) => Self::Life(Life),
            Some(counts) => Self::Counting(Counting::new(counts)),
            None => Self::Diagram(Diagram::new(rule)),
        }
    }
}

#[inline(always)]
fn above<S: Simd>([a, b, c, d]: Windows<S>) -> Windows<S> {
    [d.rotate_elements_right::<1>(), a, b, c]
}

#[inline(always)]
fn below<S: Simd>([a, b, c, d]: Windows<S>) -> Windows<S> {
    [b, c, d, a.rotate_elements_left::<1>()]
}

/// The live cells of each 3×3 square: `one + 2 * (two[0] + two[1]) + 4 * four`.
#[derive(Clone, Copy)]
struct Sum<S: Simd> {
    one: u32x16<S>,
    two: [u32x16<S>; 2],
    four: u32x16<S>,
}

#[inline(always)]
fn sums<S: Simd>(rows: Windows<S>) -> [Sum<S>; 4] {
    let [mut ones, mut twos] = [rows; 2];
    for k in 0..4 {
        (ones[k], twos[k]) = add(rows[k] << 1, rows[k], rows[k] >> 1);
    }
    let [up_ones, up_twos, down_ones, down_twos] =
        [above(ones), above(twos), below(ones), below(twos)];
    let mut sums = [Sum { one: rows[0], two: [rows[0]; 2], four: rows[0] }; 4];
    for (k, sum) in sums.iter_mut().enumerate() {
        let (one, carry) = add(up_ones[k], ones[k], down_ones[k]);
        let (two, four) = add(up_twos[k], twos[k], down_twos[k]);
        *sum = Sum { one, two: [carry, two], four };
    }
    sums
}

/// The low and the high bit of the sum of three.
#[inline(always)]
fn add<S: Simd>(a: u32x16<S>, b: u32x16<S>, c: u32x16<S>) -> (u32x16<S>, u32x16<S>) {
    // The instruction overwrites an input, and this way none is needed again.
    let low = gate::<S, 0x96>([c, a, b], a ^ b ^ c);
    (low, gate::<S, 0xd4>([a, b, low], a & b | (a ^ b) & c))
}

#[inline(always)]
fn choose<S: Simd>(bit: u32x16<S>, if_clear: u32x16<S>, if_set: u32x16<S>) -> u32x16<S> {
    gate::<S, 0xca>([bit, if_set, if_clear], if_clear ^ (if_clear ^ if_set) & bit)
}

/// A function of three bits, given both as a truth table and as a `formula`. AVX-512 takes the
/// table in one instruction, which the compiler seldom finds by itself.
#[inline(always)]
#[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables, reason = "only x86 has tables"))]
fn gate<S: Simd, const TABLE: i32>(inputs: [u32x16<S>; 3], formula: u32x16<S>) -> u32x16<S> {
    #[cfg(target_arch = "x86_64")]
    if let Some(avx512) = formula.simd.level().as_avx512() {
        let inputs = [inputs[0].to_array(), inputs[1].to_array(), inputs[2].to_array()];
        return u32x16::load_array(formula.simd, x86::gate::<TABLE>(avx512, inputs));
    }
    formula
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::_mm512_ternarylogic_epi32;

    use fearless_simd::prelude::*;
    use fearless_simd::{Avx512, kernel, u32x16};

    /// A kernel cannot be generic, so each table that is used gets its own.
    macro_rules! gates {
        ($($table:literal),+) => {
            #[inline(always)]
            pub(super) fn gate<const TABLE: i32>(avx512: Avx512, bits: [[u32; 16]; 3]) -> [u32; 16] {
                const { assert!($(TABLE == $table)||+) };
                $(if TABLE == $table {
                    kernel!(
                        #[inline(always)]
                        fn one(avx512: Avx512, bits: [[u32; 16]; 3]) -> [u32; 16] {
                            let wide = |k: usize| u32x16::load_array(avx512, bits[k]).into();
                            let result = _mm512_ternarylogic_epi32::<$table>(wide(0), wide(1), wide(2));
                            u32x16::simd_from(avx512, result).to_array()
                        }
                    );
                    return one(avx512, bits);
                })+
                bits[0]
            }
        };
    }

    gates!(0x16, 0x61, 0x96, 0xca, 0xd4, 0xe0);
}

/// B3/S23.
#[derive(Clone, Debug)]
pub(super) struct Life;

impl Generation for Life {
    #[inline(always)]
    fn next<S: Simd>(&mut self, _: S, mut rows: Windows<S>) -> Windows<S> {
        let sums = sums(rows);
        for (k, row) in rows.iter_mut().enumerate() {
            // A cell lives if its square holds three, or four with itself.
            let Sum { one, two: [a, b], four } = sums[k];
            let (two, sum_four) = (a ^ b, four ^ a & b);
            let is_three_or_four = (one ^ sum_four) & (two ^ sum_four);
            // A search of all circuits found these two tables, which give that together.
            let half = gate::<S, 0x16>([four, a, one], is_three_or_four);
            let fits = gate::<S, 0x61>([half, four, b], is_three_or_four);
            *row = gate::<S, 0xe0>([fits, *row, one], fits & (*row | one));
        }
        rows
    }
}

/// A Life-like rule: for each sum of a 3×3 square, all bits or none for a dead and a live cell.
#[derive(Clone, Debug)]
pub(super) struct Counting([[u32; 2]; 10]);

impl Counting {
    fn new(rule: Rule) -> Self {
        Self(std::array::from_fn(|sum| {
            [false, true].map(|alive| {
                let neighbours = sum.saturating_sub(alive.into()).min(8);
                if rule.next(alive, neighbours as u32) { u32::MAX } else { 0 }
            })
        }))
    }
}

impl Generation for Counting {
    #[inline(always)]
    fn next<S: Simd>(&mut self, simd: S, mut rows: Windows<S>) -> Windows<S> {
        let sums = sums(rows);
        for (k, row) in rows.iter_mut().enumerate() {
            let Sum { one, two: [a, b], four } = sums[k];
            let mut fates = [*row; 10];
            for (fate, &[dead, alive]) in fates.iter_mut().zip(&self.0) {
                *fate = choose(*row, u32x16::splat(simd, dead), u32x16::splat(simd, alive));
            }
            let (two, eight, four) = (a ^ b, four & a & b, four ^ a & b);
            let few = choose(two, choose(one, fates[0], fates[1]), choose(one, fates[2], fates[3]));
            let many =
                choose(two, choose(one, fates[4], fates[5]), choose(one, fates[6], fates[7]));
            *row = choose(eight, choose(four, few, many), choose(one, fates[8], fates[9]));
        }
        rows
    }
}

/// Any rule, as a binary decision diagram. Values 0 and 1 are dead and alive; each choice adds one.
#[derive(Clone, Debug)]
pub(super) struct Diagram {
    choices: Vec<Choice>,
    root: usize,
    values: Vec<[[u32; 16]; 4]>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
struct Choice {
    cell: usize,
    if_dead: usize,
    if_alive: usize,
}

impl Diagram {
    /// The bits of a neighbourhood, from the leaves up: around the ring, and the middle last.
    const ORDER: [usize; 9] = [0, 1, 2, 5, 8, 7, 6, 3, 4];

    fn new(rule: &Transition) -> Self {
        let reordered = |index: Neighbourhood| -> Neighbourhood {
            Self::ORDER.iter().enumerate().map(|(bit, cell)| (index >> bit & 1) << cell).sum()
        };
        let mut layer: Vec<usize> =
            (0..NEIGHBOURHOODS).map(|index| rule.lives(reordered(index)).into()).collect();
        let mut choices = Vec::new();
        for cell in Self::ORDER {
            let value = |pair: &[usize]| {
                let choice = Choice { cell, if_dead: pair[0], if_alive: pair[1] };
                if choice.if_dead == choice.if_alive {
                    return choice.if_dead;
                }
                2 + choices.iter().position(|&known| known == choice).unwrap_or_else(|| {
                    choices.push(choice);
                    choices.len() - 1
                })
            };
            layer = layer.chunks(2).map(value).collect();
        }
        let mut values = vec![[[0; 16]; 4]; 2 + choices.len()];
        values[1] = [[u32::MAX; 16]; 4];
        Self { choices, root: layer[0], values }
    }
}

impl Generation for Diagram {
    #[inline(always)]
    fn next<S: Simd>(&mut self, simd: S, mut rows: Windows<S>) -> Windows<S> {
        let mut cells = [rows; 9];
        for (y, line) in [above(rows), rows, below(rows)].into_iter().enumerate() {
            for (k, row) in line.into_iter().enumerate() {
                [cells[3 * y][k], cells[3 * y + 1][k], cells[3 * y + 2][k]] =
                    [row << 1, row, row >> 1];
            }
        }
        for (index, choice) in self.choices.iter().enumerate() {
            for (k, &cell) in cells[choice.cell].iter().enumerate() {
                let dead = u32x16::load_array_ref(simd, &self.values[choice.if_dead][k]);
                let alive = u32x16::load_array_ref(simd, &self.values[choice.if_alive][k]);
                choose(cell, dead, alive).store_array(&mut self.values[2 + index][k]);
            }
        }
        for (row, value) in rows.iter_mut().zip(&self.values[self.root]) {
            *row = u32x16::load_array_ref(simd, value);
        }
        rows
    }
}
