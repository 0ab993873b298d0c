//! Rule tables, on a byte for each cell.
//!
//! A small decision tree is walked for a whole vector of cells at once, with a byte shuffle for
//! each 16 entries, or 64 on AVX-512. Any other rule goes through a cache.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, mask8x64, u8x16, u8x64, u64x8};

use super::block::{Block, Height};
use super::cached::Cached;
use crate::automaton::{Automaton, Law, Tree};
use crate::step::vector::{self, Bits};

/// The bytes before and after a [`Patch`], which a vector at its edge may read.
const PADDING: usize = 128;

/// States row by row, 16 or 64 across.
#[derive(Clone)]
pub(in crate::step) struct Patch {
    width: usize,
    bytes: Vec<u8>,
    spare: Vec<u8>,
}

impl Patch {
    pub(in crate::step) fn new(width: usize, rows: usize) -> Self {
        let bytes = vec![0; width * rows + 2 * PADDING];
        Self { width, spare: bytes.clone(), bytes }
    }

    pub(in crate::step) fn states(&mut self) -> &mut [u8] {
        let end = self.bytes.len() - PADDING;
        &mut self.bytes[PADDING..end]
    }
}

#[derive(Clone)]
pub(in crate::step) struct Lookup {
    cached: Cached,
    level: Level,
    /// Empty if the tree is too large.
    questions: Vec<Question>,
}

/// One depth of a tree: the cell that it asks about, and where each answer leads from each node.
#[derive(Clone)]
struct Question {
    offset: (isize, isize),
    /// As many as whole shuffles take.
    entries: Vec<u8>,
}

impl Lookup {
    pub(super) fn new(automaton: &Automaton, level: Level) -> Self {
        let questions =
            if let Law::Table(tree) = automaton.law() { questions(tree, level) } else { None };
        let questions = questions.filter(|questions| shuffling(questions, level) < Cached::EFFORT);
        Self { cached: Cached::new(automaton), level, questions: questions.unwrap_or_default() }
    }

    /// About the nanoseconds that one generation of 64×64 cells takes.
    pub(super) fn effort(&self) -> u64 {
        if self.questions.is_empty() {
            Cached::EFFORT
        } else {
            shuffling(&self.questions, self.level)
        }
    }

    /// Steps the first `rows`. Each generation spoils one more cell along every edge.
    pub(in crate::step) fn step(&mut self, patch: &mut Patch, rows: usize, generations: u32) {
        if self.questions.is_empty() {
            let (width, generations) = (patch.width, generations as usize);
            let states = &mut patch.states()[..width * rows];
            return match width {
                16 => self.cached.step::<8, 8>(states, generations),
                _ => self.cached.step::<32, 64>(states, generations),
            };
        }
        for spoilt in 1..=generations as usize {
            let Patch { width, bytes, spare, .. } = patch;
            let cells = PADDING + spoilt * *width..PADDING + (rows - spoilt) * *width;
            dispatch!(self.level, simd => self.shuffle(simd, bytes, spare, *width, cells));
            std::mem::swap(bytes, spare);
        }
    }

    pub(super) fn step_block(
        &mut self,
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
        let reach = if const { u64x8::<S>::TERNARY } { 64 } else { 16 };
        for start in cells.step_by(64) {
            let mut node = u8x64::splat(simd, 0);
            for Question { offset: (dx, dy), entries } in &self.questions {
                let asked = start.wrapping_add_signed(dy * width as isize + dx);
                let entry = node + u8x64::from_slice(simd, &from[asked..asked + 64]);
                for (number, table) in entries.chunks_exact(reach).enumerate() {
                    let found = if const { u64x8::<S>::TERNARY } {
                        u8x64::from_slice(simd, table).swizzle_dyn(entry & 63)
                    } else {
                        let table = u8x64::block_splat(u8x16::from_slice(simd, table));
                        table.swizzle_dyn_within_blocks(entry & 15)
                    };
                    node = if number == 0 {
                        found
                    } else {
                        entry.simd_ge((reach * number) as u8).select(found, node)
                    };
                }
            }
            node.store_slice(&mut to[start..start + 64]);
        }
    }
}

/// The entries that one shuffle chooses among.
fn reach(level: Level) -> usize {
    if vector::is_wide(level) { 64 } else { 16 }
}

/// About the nanoseconds that these take for 64×64 cells.
fn shuffling(questions: &[Question], level: Level) -> u64 {
    let operations = questions.iter().map(|question| 6 + 4 * question.entries.len() / reach(level));
    vector::effort(8 * operations.sum::<usize>(), level)
}

/// Numbers the nodes of each depth so that a node plus a state fits a byte.
fn questions(tree: &Tree, level: Level) -> Option<Vec<Question>> {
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
        entries.resize(entries.len().next_multiple_of(reach(level)), 0);
        questions.push(Question {
            offset: (dx.into(), dy.into()),
            entries: entries.into_iter().map(|entry| entry as u8).collect(),
        });
    }
    Some(questions)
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
