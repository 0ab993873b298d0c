//! Rule tables, on a byte for each cell.
//!
//! A small decision tree is walked for a whole vector of cells at once, with a byte shuffle for
//! each 16 entries. A large one is walked a cell at a time, but only where something has changed.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, mask8x64, u8x16, u8x64};

use super::block::{Block, Height};
use crate::automaton::{Automaton, Law, Tree};
use crate::step::sheet::low_bits;

/// Shuffles stop paying at about so many tables.
const MOST_TABLES: usize = 64;
/// The bytes before and after a [`Patch`], which a vector at its edge may read.
const PADDING: usize = 128;

/// States row by row, 16 or 64 across.
#[derive(Clone)]
pub(in crate::step) struct Patch {
    width: usize,
    bytes: Vec<u8>,
    spare: Vec<u8>,
    /// Room for a list of cells, each with a node of the tree.
    due: Vec<(usize, u32)>,
}

impl Patch {
    pub(in crate::step) fn new(width: usize, rows: usize) -> Self {
        let bytes = vec![0; width * rows + 2 * PADDING];
        Self { width, spare: bytes.clone(), bytes, due: Vec::new() }
    }

    pub(in crate::step) fn states(&mut self) -> &mut [u8] {
        let end = self.bytes.len() - PADDING;
        &mut self.bytes[PADDING..end]
    }
}

#[derive(Clone)]
pub(in crate::step) struct Lookup {
    automaton: Automaton,
    level: Level,
    /// Empty if the tree is too large.
    questions: Vec<Question>,
}

/// One depth of a tree: the cell that it asks about, and where each answer leads from each node.
#[derive(Clone)]
struct Question {
    offset: (isize, isize),
    tables: Vec<[u8; 16]>,
}

impl Lookup {
    pub(super) fn new(automaton: &Automaton, level: Level) -> Self {
        let questions = if let Law::Table(tree) = automaton.law() { questions(tree) } else { None };
        Self { automaton: automaton.clone(), level, questions: questions.unwrap_or_default() }
    }

    /// In vector operations for a vector of bits, as for circuits.
    pub(super) fn cost(&self) -> usize {
        match self.questions.iter().map(|question| 2 + 3 * question.tables.len()).sum::<usize>() {
            0 => 3000,
            operations => 8 * operations,
        }
    }

    /// Steps the first `rows`. Each generation spoils one more cell along every edge.
    pub(in crate::step) fn step(&self, patch: &mut Patch, rows: usize, generations: u32) {
        if self.questions.is_empty() {
            return self.step_changes(patch, rows, generations as usize);
        }
        for spoilt in 1..=generations as usize {
            let Patch { width, bytes, spare, .. } = patch;
            let cells = PADDING + spoilt * *width..PADDING + (rows - spoilt) * *width;
            dispatch!(self.level, simd => self.shuffle(simd, bytes, spare, *width, cells));
            std::mem::swap(bytes, spare);
        }
    }

    pub(super) fn step_block(
        &self,
        patch: &mut Patch,
        planes: &mut [Block],
        height: Height,
        generations: u32,
    ) {
        let rows = height as usize;
        dispatch!(self.level, simd => unpack(simd, planes, &mut patch.states()[..64 * rows]));
        self.step(patch, rows, generations);
        dispatch!(self.level, simd => pack(simd, &patch.states()[..64 * rows], planes));
    }

    #[inline(always)]
    fn shuffle<S: Simd>(
        &self,
        simd: S,
        from: &[u8],
        to: &mut [u8],
        width: usize,
        cells: Range<usize>,
    ) {
        for start in cells.step_by(64) {
            let mut node = u8x64::splat(simd, 0);
            for Question { offset: (dx, dy), tables } in &self.questions {
                let asked = start.wrapping_add_signed(dy * width as isize + dx);
                let entry = node + u8x64::from_slice(simd, &from[asked..asked + 64]);
                for (number, table) in tables.iter().enumerate() {
                    let table = u8x64::block_splat(u8x16::load_array_ref(simd, table));
                    let found = table.swizzle_dyn_within_blocks(entry & 15);
                    node = if number == 0 {
                        found
                    } else {
                        entry.simd_ge(16 * number as u8).select(found, node)
                    };
                }
            }
            node.store_slice(&mut to[start..start + 64]);
        }
    }

    /// A cell whose neighbourhood is as it was stays as it is. Before the first generation, all
    /// cells count as having been dead.
    fn step_changes(&self, patch: &mut Patch, rows: usize, generations: usize) {
        let Patch { width, ref mut due, .. } = *patch;
        let states = &mut patch.bytes[PADDING..];
        let mut changed = [0_u64; Height::Tall as usize];
        for (changed, row) in changed.iter_mut().zip(states.chunks(width).take(rows)) {
            *changed = row.iter().rfold(0, |bits, &state| bits << 1 | u64::from(state != 0));
        }
        for spoilt in 1..=generations {
            let (mut above, columns) =
                (changed[spoilt - 1], low_bits(width - 2 * spoilt) << spoilt);
            due.clear();
            for y in spoilt..rows - spoilt {
                let near = above | changed[y] | changed[y + 1];
                let mut bits = (near << 1 | near | near >> 1) & columns;
                above = std::mem::take(&mut changed[y]);
                while bits != 0 {
                    due.push((y * width + bits.trailing_zeros() as usize, 0));
                    bits &= bits - 1;
                }
            }
            self.decide(states, width, due);
            for &(cell, next) in &*due {
                let differs = std::mem::replace(&mut states[cell], next as u8) != next as u8;
                changed[cell >> width.ilog2()] |= u64::from(differs) << (cell & (width - 1));
            }
        }
    }

    /// Writes the next state beside each of some cells.
    fn decide(&self, states: &[u8], width: usize, cells: &mut [(usize, u32)]) {
        let Law::Table(tree) = self.automaton.law() else {
            for (cell, next) in cells {
                let around = &states[*cell - width - 1..];
                let nine = std::array::from_fn(|place| around[place / 3 * width + place % 3]);
                *next = self.automaton.law().next_of_nine(0, nine).into();
            }
            return;
        };
        for (_, node) in &mut *cells {
            *node = tree.root();
        }
        // A depth at a time, so that no lookup waits for the one before it.
        for &(dx, dy) in tree.inputs() {
            let offset = isize::from(dy) * width as isize + isize::from(dx);
            for (cell, node) in &mut *cells {
                *node = tree.nodes()
                    [*node as usize + usize::from(states[cell.wrapping_add_signed(offset)])];
            }
        }
    }
}

/// Numbers the nodes of each depth so that a node plus a state fits a byte.
fn questions(tree: &Tree) -> Option<Vec<Question>> {
    let states = usize::from(tree.states());
    let (mut nodes, mut questions) = (vec![tree.root()], Vec::<Question>::new());
    for (depth, &(dx, dy)) in tree.inputs().iter().enumerate() {
        let targets = nodes.iter().flat_map(|&node| &tree.nodes()[node as usize..][..states]);
        let mut entries: Vec<u32> = targets.copied().collect();
        if depth + 1 < tree.inputs().len() {
            nodes.clone_from(&entries);
            nodes.sort_unstable();
            nodes.dedup();
            if nodes.len() * states > 256 {
                return None;
            }
            for entry in &mut entries {
                *entry = (nodes.binary_search(entry).ok()? * states) as u32;
            }
        }
        let table = |entries: &[u32]| {
            std::array::from_fn(|i| entries.get(i).map_or(0, |&entry| entry as u8))
        };
        questions.push(Question {
            offset: (dx.into(), dy.into()),
            tables: entries.chunks(16).map(table).collect(),
        });
    }
    (questions.iter().map(|question| question.tables.len()).sum::<usize>() <= MOST_TABLES)
        .then_some(questions)
}

#[inline(always)]
fn unpack<S: Simd>(simd: S, planes: &[Block], states: &mut [u8]) {
    for (y, row) in states.as_chunks_mut::<64>().0.iter_mut().enumerate() {
        let mut bytes = u8x64::splat(simd, 0);
        for (k, plane) in planes.iter().enumerate() {
            bytes = mask8x64::from_bitmask(simd, plane.0[y]).select(bytes | 1 << k, bytes);
        }
        bytes.store_array(row);
    }
}

#[inline(always)]
fn pack<S: Simd>(simd: S, states: &[u8], planes: &mut [Block]) {
    for (k, plane) in planes.iter_mut().enumerate() {
        for (word, row) in plane.0.iter_mut().zip(states.as_chunks::<64>().0) {
            *word = (u8x64::load_array_ref(simd, row) & 1 << k).simd_ne(0).to_bitmask();
        }
    }
}
