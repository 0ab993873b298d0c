//! Running a circuit over bit planes, a block at a gate.

use std::cell::OnceCell;
use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u64x4, u64x8};

use super::block::{Block, Height};
use super::counts::Counting;
use super::cover::Cover;
use super::shuffles::Shuffles;
use super::wire::{Gate, Wire, wired};
use crate::automaton::{Map, Neighbourhood};
use crate::step::vector::{Bits, Rows};

/// What a [`Gate::Rule`] does.
#[derive(Clone)]
enum TwoState {
    Counting(Counting),
    /// A short rule has a cover that is faster than narrow shuffles, on blocks of many rows.
    /// Finding it takes a while, so it waits for the first of those.
    Other(Map, Shuffles, OnceCell<Option<Cover>>),
}

impl TwoState {
    fn new(map: &Map) -> Self {
        match map.counts().filter(|_| map.neighbourhood() == Neighbourhood::Moore) {
            Some(counts) => Self::Counting(Counting::new(counts)),
            None => Self::Other(*map, Shuffles::new(map), OnceCell::new()),
        }
    }

    fn cost(&self) -> usize {
        match self {
            Self::Counting(counting) => counting.cost(),
            Self::Other(..) => Shuffles::COST,
        }
    }

    /// The cells that live on. Both blocks hold dealt vectors.
    #[inline(always)]
    fn apply<S: Simd, V: Rows<S>>(
        &mut self,
        simd: S,
        height: Height,
        cells: &Block,
        lives: &mut Block,
    ) {
        match self {
            Self::Counting(counting) => counting.apply::<S, V>(simd, height, cells, lives),
            Self::Other(map, shuffles, cover) => {
                if const { !V::TERNARY } && height != Height::Small {
                    cover.get_or_init(|| Cover::of(map, Shuffles::COST));
                    if let Some(Some(cover)) = cover.get_mut() {
                        return cover.apply(simd, height, cells, lives);
                    }
                }
                shuffles.apply(simd, height, cells, lives);
            }
        }
    }
}

#[derive(Clone)]
pub(in crate::step) struct Circuit {
    /// Each with the block that it writes. They name their inputs by block too.
    gates: Vec<(Gate, usize)>,
    /// The block that ends up with each plane of the next state.
    outputs: Vec<usize>,
    /// The two-state rule from even generations, and from odd ones.
    rules: [TwoState; 2],
    /// All ones for the falling diagonal, and for the rising one, if they are neighbours.
    diagonals: [u64; 2],
    /// An empty one, the planes of the present state, and those that gates write.
    #[expect(clippy::vec_box, reason = "blocks change places, and are large")]
    blocks: Vec<Box<Block>>,
}

impl Circuit {
    /// `wiring` turns the planes of the present state into those of the next.
    pub(super) fn new(
        [even, odd]: [&Map; 2],
        depth: usize,
        wiring: impl FnOnce(&mut [Wire<'_>]),
    ) -> Self {
        let (mut gates, mut outputs) = wired(depth, wiring);
        // Each plane needs a block of its own.
        for plane in 0..depth {
            if outputs[plane] <= depth || outputs[..plane].contains(&outputs[plane]) {
                gates.push(Gate::Or(0, outputs[plane]));
                outputs[plane] = gates.len() - 1;
            }
        }
        let blocks = allot_blocks(&gates, &outputs);
        let placed = gates
            .iter()
            .zip(&blocks)
            .map(|(gate, &block)| (gate.reading(|input| blocks[input]), block));
        let mask = even.neighbourhood().mask();
        Self {
            gates: placed.skip(1 + depth).collect(),
            outputs: outputs.iter().map(|&gate| blocks[gate]).collect(),
            rules: [even, odd].map(TwoState::new),
            diagonals: [8, 6].map(|corner| u64::from(mask >> corner & 1).wrapping_neg()),
            blocks: vec![Box::new(Block::EMPTY); blocks.iter().max().map_or(0, |last| last + 1)],
        }
    }

    /// In vector operations.
    pub(super) fn cost(&self) -> usize {
        let cost = |(gate, _): &(Gate, usize)| match gate {
            Gate::Around(_) => 16,
            Gate::Rule(_) => self.rules[0].cost(),
            _ => 4,
        };
        self.gates.iter().map(cost).sum()
    }

    pub(super) fn step(
        &mut self,
        level: Level,
        planes: &mut [Block],
        height: Height,
        from: u64,
        generations: u32,
    ) {
        let generations = from..from + u64::from(generations);
        dispatch!(level, simd => self.step_in_best_vectors(simd, planes, height, generations));
    }

    #[inline(always)]
    fn step_in_best_vectors<S: Simd>(
        &mut self,
        simd: S,
        planes: &mut [Block],
        height: Height,
        generations: Range<u64>,
    ) {
        if const { u64x8::<S>::TERNARY } {
            self.step_in::<S, u64x8<S>>(simd, planes, height, generations);
        } else {
            self.step_in::<S, u64x4<S>>(simd, planes, height, generations);
        }
    }

    #[inline(always)]
    fn step_in<S: Simd, V: Rows<S>>(
        &mut self,
        simd: S,
        planes: &mut [Block],
        height: Height,
        generations: Range<u64>,
    ) {
        for (block, plane) in self.blocks[1..].iter_mut().zip(&*planes) {
            plane.deal(
                simd,
                height,
                #[inline(always)]
                |at, vector: V| block.put(at, vector),
            );
        }
        for generation in generations {
            self.run::<S, V>(simd, height, (generation % 2) as usize);
            for (plane, &block) in self.outputs.iter().enumerate() {
                self.blocks.swap(1 + plane, block);
            }
        }
        for (block, plane) in self.blocks[1..].iter().zip(planes) {
            plane.gather(
                simd,
                height,
                #[inline(always)]
                |at| block.get::<S, V>(simd, at),
            );
        }
    }

    #[inline(always)]
    fn run<S: Simd, V: Rows<S>>(&mut self, simd: S, height: Height, parity: usize) {
        for &(gate, written) in &self.gates {
            let (before, rest) = self.blocks.split_at_mut(written);
            let (out, after) = rest.split_at_mut(1);
            let out = &mut *out[0];
            let read = |block: usize| -> &Block {
                before.get(block).unwrap_or_else(|| &after[block - written - 1])
            };
            macro_rules! each {
                ($($input:ident),* => $words:expr) => {{
                    $(let $input = read($input);)*
                    for pair in 0..height as usize / 16 {
                        for at in 0..2 {
                            $(let $input: u64x8<S> = $input.get(simd, 2 * pair + at);)*
                            out.put(2 * pair + at, $words);
                        }
                    }
                }};
            }
            match gate {
                Gate::Given => {}
                Gate::And(a, b) => each!(a, b => a & b),
                Gate::AndNot(a, b) => each!(a, b => a & !b),
                Gate::Or(a, b) => each!(a, b => a | b),
                Gate::Xor(a, b) => each!(a, b => a ^ b),
                Gate::Not(a) => each!(a => !a),
                Gate::Around(a) => around::<S, V>(simd, height, self.diagonals, read(a), out),
                Gate::Rule(a) => self.rules[parity].apply::<S, V>(simd, height, read(a), out),
            }
        }
    }
}

/// Sets the cells that have a neighbour set. Each diagonal counts where its mask is.
#[inline(always)]
fn around<S: Simd, V: Rows<S>>(
    simd: S,
    height: Height,
    [falling, rising]: [u64; 2],
    cells: &Block,
    out: &mut Block,
) {
    let (falling, rising) = (V::splat(simd, falling), V::splat(simd, rising));
    cells.walk(
        simd,
        height,
        #[inline(always)]
        |rows: V| rows,
        #[inline(always)]
        |at, [above, own, below]| {
            let west = own | above & falling | below & rising;
            let east = own | below & falling | above & rising;
            out.put(at, above | below | west << 1_u32 | east >> 1_u32);
        },
    );
}

/// A block for each gate. Once nothing will read a block it serves again, to stay in the cache.
fn allot_blocks(gates: &[Gate], outputs: &[usize]) -> Vec<usize> {
    let mut last_read = vec![0; gates.len()];
    for (number, gate) in gates.iter().enumerate() {
        gate.reading(|input| std::mem::replace(&mut last_read[input], number));
    }
    let mut busy_until: Vec<usize> = Vec::new();
    let allot = |(number, &gate)| {
        let block = busy_until.iter().position(|&until| until < number).unwrap_or(busy_until.len());
        busy_until.resize(busy_until.len().max(block + 1), 0);
        busy_until[block] = if gate == Gate::Given || outputs.contains(&number) {
            usize::MAX
        } else {
            last_read[number]
        };
        block
    };
    gates.iter().enumerate().map(allot).collect()
}
