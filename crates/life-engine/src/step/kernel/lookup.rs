//! Rule tables, on a byte for each cell.
//!
//! A small decision tree is walked for a whole vector of cells at once, with a byte shuffle for
//! each 16 entries. A large one is walked a cell at a time, but only where something has changed.

use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, mask8x64, u8x16, u8x64};

use super::block::Block;
use crate::automaton::{Automaton, Law, Tree};
use crate::step::sheet::low_bits;

/// Shuffles stop paying at about so many tables.
const MOST_TABLES: usize = 64;
/// The bytes before and after a [`Square`], which a vector at its edge may read.
const PADDING: usize = 128;

/// Up to 64×64 states, row by row.
#[derive(Clone)]
pub(in crate::step) struct Square {
    side: usize,
    bytes: Vec<u8>,
    spare: Vec<u8>,
}

impl Square {
    pub(in crate::step) fn new(side: usize) -> Self {
        let bytes = vec![0; side * side + 2 * PADDING];
        Self { side, spare: bytes.clone(), bytes }
    }

    pub(in crate::step) fn states(&mut self) -> &mut [u8] {
        &mut self.bytes[PADDING..][..self.side * self.side]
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

    /// Each generation spoils one more cell along every edge.
    pub(in crate::step) fn step(&self, square: &mut Square, generations: u32) {
        if self.questions.is_empty() {
            return self.step_changes(square, generations as usize);
        }
        for spoilt in 1..=generations as usize {
            let Square { side, bytes, spare } = square;
            let cells = PADDING + spoilt * *side..PADDING + (*side - spoilt) * *side;
            dispatch!(self.level, simd => self.shuffle(simd, bytes, spare, *side, cells));
            std::mem::swap(bytes, spare);
        }
    }

    pub(super) fn step_block(&self, square: &mut Square, planes: &mut [Block], generations: u32) {
        dispatch!(self.level, simd => unpack(simd, planes, square.states()));
        self.step(square, generations);
        dispatch!(self.level, simd => pack(simd, square.states(), planes));
    }

    #[inline(always)]
    fn shuffle<S: Simd>(
        &self,
        simd: S,
        from: &[u8],
        to: &mut [u8],
        side: usize,
        cells: Range<usize>,
    ) {
        for start in cells.step_by(64) {
            let mut node = u8x64::splat(simd, 0);
            for Question { offset: (dx, dy), tables } in &self.questions {
                let asked = start.wrapping_add_signed(dy * side as isize + dx);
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
    fn step_changes(&self, square: &mut Square, generations: usize) {
        let (side, law) = (square.side, self.automaton.law());
        let (now, next) = (&mut square.bytes[PADDING..], &mut square.spare[PADDING..]);
        let mut changed = [0_u64; 64];
        for (changed, row) in changed.iter_mut().zip(now.chunks(side).take(side)) {
            *changed = row.iter().rfold(0, |bits, &state| bits << 1 | u64::from(state != 0));
        }
        for spoilt in 1..=generations {
            let (before, columns) = (changed, low_bits(side - 2 * spoilt) << spoilt);
            next[..side * side].copy_from_slice(&now[..side * side]);
            for y in spoilt..side - spoilt {
                let near = before[y - 1] | before[y] | before[y + 1];
                let mut due = (near << 1 | near | near >> 1) & columns;
                changed[y] = 0;
                while due != 0 {
                    let x = due.trailing_zeros() as usize;
                    due &= due - 1;
                    let around = &now[(y - 1) * side + x - 1..];
                    let nine = std::array::from_fn(|place| around[place / 3 * side + place % 3]);
                    let state = law.next_of_nine(0, nine);
                    next[y * side + x] = state;
                    changed[y] |= u64::from(state != nine[4]) << x;
                }
            }
            now[..side * side].copy_from_slice(&next[..side * side]);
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
