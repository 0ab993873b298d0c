//! Where HashLife's recursion ends: the smallest squares, which a kernel steps whole.

#![expect(
    clippy::inline_always,
    reason = "code takes the caller's instruction set only if inlined"
)]

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u32x16, u64x8};
use rustc_hash::FxHashMap;

use super::form::{BYTE_LEVEL, Form, add_bytes, paint};
use super::store::{Chunk, Id, Store};
use crate::cells::planes::LEAF_LEVEL;
use crate::cells::{Budget, Cells};
use crate::geometry::Area;
use crate::step::kernel::{Block, Height, Kernel, Method, Near, Patch, Wide};
use crate::step::sheet::Layout;

pub(super) struct Base {
    pub(super) kernel: Kernel,
    pub(super) form: Form,
    /// The level of its squares.
    pub(super) level: u32,
    /// A square of level `n` can foresee 2^(n − this) generations of its middle.
    pub(super) lag: u32,
    blocks: Vec<Block>,
    patch: Patch,
}

impl Base {
    pub(super) fn new(kernel: Kernel) -> Self {
        let planes = Form::Planes(kernel.depth);
        let (form, level, lag) = match &kernel.method {
            Method::Near(Near::Lookup(..)) => (Form::Bytes, BYTE_LEVEL + 1, 2),
            Method::Near(_) => (planes, LEAF_LEVEL + 1, 2),
            Method::Wide(wide) => {
                let lag = 2 + wide.range().next_power_of_two().ilog2();
                // Under a rule that alternates, half a step must be an even number of generations.
                (planes, (lag + u32::from(kernel.alternates)).max(LEAF_LEVEL + 2), lag)
            }
        };
        let (blocks, patch) = (vec![Block::EMPTY; kernel.depth], Patch::new(16, 16));
        Self { kernel, form, level, lag, blocks, patch }
    }

    pub(super) fn effort(&self, generations: u32) -> u64 {
        (self.kernel.effort * u64::from(generations)) << (2 * self.level) >> 12
    }

    /// The middle of a square, some generations after generation `from`.
    #[inline(never)]
    pub(super) fn step(&mut self, store: &mut Store, id: Id, from: u64, generations: u32) -> Id {
        let Self { kernel, blocks, patch, .. } = self;
        match &mut kernel.method {
            Method::Near(Near::Lookup(lookup, _)) => {
                paint(store, id, self.level, patch.states(), 16);
                lookup.step(patch, 16, generations);
                add_bytes(store, &patch.states()[4 * 16 + 4..], 16)
            }
            Method::Near(near) => dispatch!(kernel.level, simd => {
                let [nw, ne, sw, se] = store.children(id);
                unpack(simd, [store.chunks(nw), store.chunks(ne), store.chunks(sw), store.chunks(se)], blocks);
                near.step(kernel.level, blocks, Height::Square, from, generations);
                store.leaf(#[inline(always)] |_, made| pack_middle(simd, blocks, made))
            }),
            Method::Wide(wide) => {
                let node = self.form.export(
                    store,
                    (id, self.level),
                    &Budget::unlimited(),
                    &mut FxHashMap::default(),
                );
                let cells = Cells::from_root(node.unwrap_or_default(), self.level, 0, 0);
                let quarter = 1 << (self.level - 2);
                let middle = Area::square(quarter, quarter, 2 * quarter);
                let cells = step_wide(wide, kernel.depth, &cells, middle, from, generations);
                let node = cells.window(quarter, quarter, self.level - 1);
                self.form
                    .import(store, &node, usize::MAX, &mut FxHashMap::default())
                    .unwrap_or_default()
            }
        }
    }
}

#[inline(always)]
fn unpack<S: Simd>(simd: S, four: [&[Chunk]; 4], blocks: &mut [Block]) {
    for (plane, block) in blocks.iter_mut().enumerate() {
        for (part, rows) in block.0[..64].as_chunks_mut::<16>().0.iter_mut().enumerate() {
            let (half, chunk) = (part / 2 * 2, 2 * plane + part % 2);
            let west = u32x16::load_array_ref(simd, &four[half][chunk].0);
            let (upper, lower) =
                west.interleave(u32x16::load_array_ref(simd, &four[half + 1][chunk].0));
            upper.bitcast::<u64x8<S>>().store_slice(&mut rows[..8]);
            lower.bitcast::<u64x8<S>>().store_slice(&mut rows[8..]);
        }
    }
}

#[inline(always)]
fn pack_middle<S: Simd>(simd: S, blocks: &[Block], leaf: &mut [Chunk]) {
    for (block, halves) in blocks.iter().zip(leaf.as_chunks_mut::<2>().0) {
        for (half, rows) in halves.iter_mut().zip(block.0[16..].as_chunks::<16>().0) {
            let (upper, lower) =
                (u64x8::from_slice(simd, &rows[..8]), u64x8::from_slice(simd, &rows[8..]));
            simd.narrow_u64x8(upper >> 16, lower >> 16).store_array(&mut half.0);
        }
    }
}

/// The future of `middle`, from as few cells as bear on it.
fn step_wide(
    wide: &mut Wide,
    depth: usize,
    cells: &Cells,
    middle: Area,
    from: u64,
    generations: u32,
) -> Cells {
    let range = wide.range() as i128;
    let reach = range * i128::from(generations);
    let Some(wanted) = cells.extent().and_then(|extent| extent.grown(reach).intersection(middle))
    else {
        return Cells::default();
    };
    // The sheet lines up with the leaves.
    let seen = wanted.grown(reach);
    let area = Area { left: seen.left & !31, top: seen.top & !31, ..seen };
    let stride = 4 * (area.width() as usize).div_ceil(128);
    let layout = Layout { depth, stride, left: 0, top: 0, area };
    let mut words = vec![0; layout.pitch() * layout.height()];
    let mut next = words.clone();
    layout.load(&mut words, cells);
    for done in 1..=generations {
        let part = wanted.grown(reach - range * i128::from(done)).moved(-area.left, -area.top);
        let (top, bottom) = (part.top as usize, part.bottom as usize);
        let out = &mut next[layout.start(top, 0)..layout.start(bottom, 0)];
        let generation = from + u64::from(done) - 1;
        wide.step(layout, &words, (part.left as usize..part.right as usize, top), generation, out);
        std::mem::swap(&mut words, &mut next);
    }
    layout.cells(&words).clipped(wanted)
}
