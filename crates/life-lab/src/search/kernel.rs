//! One generation of two windows of 32×32 cells, in four vectors.

#![expect(
    clippy::inline_always,
    reason = "code takes the caller's instruction set only if inlined"
)]

use fearless_simd::prelude::*;
use fearless_simd::u32x16;
use life_engine::{Automaton, Rule};

use crate::transition::{NEIGHBOURHOODS, Neighbourhood, Transition};

/// Row `y` is lane `y / 4` of vector `y % 4`. So most rows find those above and below them in the
/// same lane of another vector. Each generation spoils one more cell all around the rim.
///
/// The second window takes the upper eight lanes. One alone would leave the processor waiting for
/// each result in turn.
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

/// For each vector of rows: whether a cell's neighbours are odd in number, and four bits that each
/// stand for two more.
#[inline(always)]
fn neighbours<S: Simd>(rows: Windows<S>) -> [(u32x16<S>, [u32x16<S>; 4]); 4] {
    // The sums of the two cells beside each cell, and of those with the cell itself.
    let [mut side_ones, mut side_twos, mut ones, mut twos] = [rows; 4];
    for k in 0..4 {
        let (left, right) = (rows[k] << 1, rows[k] >> 1);
        (side_ones[k], side_twos[k]) = (left ^ right, left & right);
        (ones[k], twos[k]) = (side_ones[k] ^ rows[k], side_twos[k] | side_ones[k] & rows[k]);
    }
    let (up_ones, up_twos) = (above(ones), above(twos));
    let (down_ones, down_twos) = (below(ones), below(twos));
    let mut sums = [(rows[0], rows); 4];
    for (k, sum) in sums.iter_mut().enumerate() {
        let outer_ones = up_ones[k] ^ down_ones[k];
        let carry = up_ones[k] & down_ones[k] | outer_ones & side_ones[k];
        *sum = (outer_ones ^ side_ones[k], [up_twos[k], down_twos[k], side_twos[k], carry]);
    }
    sums
}

#[inline(always)]
fn choose<S: Simd>(bit: u32x16<S>, if_clear: u32x16<S>, if_set: u32x16<S>) -> u32x16<S> {
    if_clear ^ (if_clear ^ if_set) & bit
}

/// B3/S23.
#[derive(Clone, Debug)]
pub(super) struct Life;

impl Generation for Life {
    #[inline(always)]
    fn next<S: Simd>(&mut self, _: S, mut rows: Windows<S>) -> Windows<S> {
        let sums = neighbours(rows);
        for (k, row) in rows.iter_mut().enumerate() {
            // Two or three neighbours are exactly one of the twos.
            let (odd, [a, b, c, d]) = sums[k];
            *row = (odd | *row) & ((a ^ b) ^ (c ^ d)) & ((a | b) ^ (c | d));
        }
        rows
    }
}

/// A Life-like rule: for each count of neighbours, all bits or none for a dead and a live cell.
#[derive(Clone, Debug)]
pub(super) struct Counting([[u32; 2]; 9]);

impl Counting {
    fn new(rule: Rule) -> Self {
        Self(std::array::from_fn(|count| {
            [false, true].map(|alive| if rule.next(alive, count as u32) { u32::MAX } else { 0 })
        }))
    }
}

impl Generation for Counting {
    #[inline(always)]
    fn next<S: Simd>(&mut self, simd: S, mut rows: Windows<S>) -> Windows<S> {
        let sums = neighbours(rows);
        for (k, row) in rows.iter_mut().enumerate() {
            let (odd, [a, b, c, d]) = sums[k];
            let mut fates = [*row; 9];
            for (fate, &[dead, alive]) in fates.iter_mut().zip(&self.0) {
                *fate = choose(*row, u32x16::splat(simd, dead), u32x16::splat(simd, alive));
            }
            let (two, four) = (a ^ b ^ c ^ d, (a & b) ^ (c & d) ^ (a ^ b) & (c ^ d));
            let few = choose(two, choose(odd, fates[0], fates[1]), choose(odd, fates[2], fates[3]));
            let many =
                choose(two, choose(odd, fates[4], fates[5]), choose(odd, fates[6], fates[7]));
            *row = choose(a & b & c & d, choose(four, few, many), fates[8]);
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
