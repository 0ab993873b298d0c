//! Bounded worlds: rows of bits, stepped in patches that fit the processor's first cache.
//!
//! A patch is copied out with a margin, stepped up to 32 generations on its own, and copied back
//! without the margin. Patches never wait for each other, so threads share them freely.

#![expect(
    clippy::inline_always,
    reason = "code takes the caller's instruction set only if inlined"
)]

use std::sync::Mutex;

use fearless_simd::prelude::*;
use fearless_simd::{dispatch, u32x16};

use super::kernel::{Kernel, Line};
use super::{Engine, Limits, StepError};
use crate::cells::Cells;
use crate::cells::node::{LEAF_LEVEL, LEAF_SIDE, Node};
use crate::topology::Size;

/// The generations in one pass over the world, which is the width of a patch's margin.
const PASS: u64 = 32;
/// The words of a [`Line`] between its margins.
const PATCH_WORDS: usize = 14;
const PATCH_ROWS: usize = 256;
/// The words that one call to [`Engine::work`] takes through a pass, in a small world.
const SLICE_WORDS: usize = 1 << 17;
/// Cell updates that repay starting a thread, which takes some tens of microseconds.
const THREAD_WORK: usize = 1 << 24;

pub(super) struct Grid {
    kernel: Kernel,
    shape: Shape,
    threads: usize,
    words: Vec<u32>,
    spare: Vec<u32>,
    cycle: Cycle,
}

/// A row is a margin word, the cells, and padding. On a torus the margin and the 32 cells after
/// the last repeat the cells from the other side; between walls they are dead.
#[derive(Clone, Copy)]
struct Shape {
    size: Size,
    wraps: bool,
    width: usize,
    height: usize,
    stride: usize,
}

/// Brent's search for a state that returns: a bounded world that has settled skips to the end.
#[derive(Default)]
struct Cycle {
    words: Vec<u32>,
    age: u64,
    lifetime: u64,
}

impl Grid {
    pub(super) fn new(
        kernel: Kernel,
        size: Size,
        wraps: bool,
        limits: Limits,
    ) -> Result<Self, StepError> {
        let (width, height) = (size.width() as usize, size.height() as usize);
        let stride = width.div_ceil(32).next_multiple_of(PATCH_WORDS) + 2;
        // The cells, the next cells, the cycle's, and about two more for the tree made of them.
        if 5 * stride * height * size_of::<u32>() > limits.memory {
            return Err(StepError::OutOfMemory);
        }
        Ok(Self {
            kernel,
            shape: Shape { size, wraps, width, height, stride },
            threads: limits.threads.get(),
            words: vec![0; stride * height],
            spare: vec![0; stride * height],
            cycle: Cycle::default(),
        })
    }

    fn pass(&mut self, generations: usize) {
        let Self { kernel, shape, words, .. } = self;
        let bands = self.spare.chunks_mut(PATCH_ROWS * shape.stride).enumerate();
        let worthwhile = shape.width * shape.height * generations / THREAD_WORK;
        let threads = self.threads.min(bands.len()).min(worthwhile);
        let bands = Mutex::new(bands);
        let work = || {
            let mut lines = Vec::new();
            while let Some((index, out)) = bands.lock().ok().and_then(|mut bands| bands.next()) {
                let band = Band { shape: *shape, words, top: index * PATCH_ROWS, generations };
                dispatch!(kernel.level, simd => band.step(simd, kernel, &mut lines, out));
            }
        };
        #[expect(
            clippy::disallowed_methods,
            clippy::disallowed_types,
            reason = "it waits for them all"
        )]
        std::thread::scope(|scope| {
            for _ in 1..threads {
                // If no thread can start, the others take its share.
                let _ = std::thread::Builder::new().spawn_scoped(scope, work);
            }
            work();
        });
        std::mem::swap(&mut self.words, &mut self.spare);
    }

    fn tree(&self, level: u32, column: usize, top: usize) -> Node {
        let Shape { width, height, stride, .. } = self.shape;
        if column * LEAF_SIDE >= width || top >= height {
            return Node::Empty;
        }
        if level == LEAF_LEVEL {
            let (words, inside) =
                (&self.words[top * stride + 1 + column..], self.shape.mask(column + 1));
            return Node::leaf(&[std::array::from_fn(|y| {
                words.get(y * stride).map_or(0, |w| w & inside)
            })]);
        }
        let half = 1 << (level - 1);
        Node::branch(std::array::from_fn(|quadrant| {
            let (dx, dy) = (half * (quadrant & 1), half * (quadrant >> 1));
            self.tree(level - 1, column + dx / LEAF_SIDE, top + dy)
        }))
    }
}

impl Engine for Grid {
    fn load(&mut self, cells: &Cells) -> Result<(), StepError> {
        let shape = self.shape;
        let (root, level) = cells.aligned(shape.size.centred().into());
        self.words.fill(0);
        for (corner, rows) in Cells::from_root(root, level, 0, 0).leaves() {
            let start = corner.y as usize * shape.stride + 1 + corner.x as usize / LEAF_SIDE;
            let column = self.words[start..].iter_mut().step_by(shape.stride);
            column.zip(&rows[0]).for_each(|(word, &row)| *word = row);
        }
        self.words.chunks_mut(shape.stride).for_each(|row| shape.join_edges(row));
        self.cycle = Cycle::default();
        Ok(())
    }

    fn work(&mut self, generations: u64) -> Result<u64, StepError> {
        let passes = SLICE_WORDS.div_ceil(self.words.len().max(1 << 9));
        let mut done = 0;
        for _ in 0..passes {
            let stretch = (generations - done).min(PASS);
            self.pass(stretch as usize);
            self.cycle.age += stretch;
            done += stretch;
            if done < generations
                && let Some(period) = self.cycle.period(&self.words)
            {
                done += (generations - done) / period * period;
            }
            if done == generations {
                break;
            }
        }
        Ok(done)
    }

    fn cells(&self) -> Result<Cells, StepError> {
        let Shape { width, height, size, .. } = self.shape;
        let level = width.max(height).next_power_of_two().ilog2().max(LEAF_LEVEL);
        let grid = size.centred();
        Ok(Cells::from_root(self.tree(level, 0, 0), level, grid.left.into(), grid.top.into()))
    }
}

impl Cycle {
    /// Takes the present state, and returns a number of generations known to change nothing.
    fn period(&mut self, words: &[u32]) -> Option<u64> {
        if self.words == words {
            return Some(std::mem::take(&mut self.age));
        }
        if self.age >= self.lifetime {
            words.clone_into(&mut self.words);
            (self.age, self.lifetime) = (0, 2 * self.age);
        }
        None
    }
}

impl Shape {
    /// The bits of a row's word that are cells of the world.
    fn mask(self, word: usize) -> u32 {
        let Some(column) = word.checked_sub(1) else { return 0 };
        ((1_u64 << self.width.saturating_sub(32 * column).min(32)) - 1) as u32
    }

    /// Fills what lies beside a row's cells.
    fn join_edges(self, row: &mut [u32]) {
        if !self.wraps {
            return;
        }
        let (last, used) = (1 + self.width / 32, self.width % 32);
        row[last] &= self.mask(last);
        let (head, tail) = if self.width >= 32 {
            (row[1], ((u64::from(row[last]) << 32 | u64::from(row[last - 1])) >> used) as u32)
        } else {
            let starts = (0..64).step_by(self.width);
            let repeated = starts.fold(0, |bits, start| bits | u64::from(row[1]) << start);
            (repeated as u32, (repeated >> (self.width - 32 % self.width)) as u32)
        };
        let beyond = u64::from(head) << used;
        row[0] = tail;
        row[last] |= beyond as u32;
        row[last + 1..].fill(0);
        if used > 0 {
            row[last + 1] = (beyond >> 32) as u32;
        }
    }
}

/// The patches that share some rows.
struct Band<'a> {
    shape: Shape,
    words: &'a [u32],
    top: usize,
    generations: usize,
}

impl Band<'_> {
    #[inline(always)]
    fn step<S: Simd>(&self, simd: S, kernel: &Kernel, lines: &mut Vec<Line>, out: &mut [u32]) {
        let Shape { wraps, height, stride, .. } = self.shape;
        let (margin, rows) = (self.generations, out.len() / stride);
        lines.resize(rows + 2 * margin, Line::default());
        // The lines that hold rows of the world. Beyond a wall the others stay dead.
        let inside = if wraps {
            0..lines.len()
        } else {
            margin.saturating_sub(self.top)..lines.len().min(margin + height - self.top)
        };
        let first_row = (self.top + inside.start + height * margin - margin) % height;

        for column in (0..stride - 2).step_by(PATCH_WORDS) {
            let mut any = u32x16::splat(simd, 0);
            let mut y = first_row;
            for line in &mut lines[inside.clone()] {
                let cells = u32x16::from_slice(simd, &self.words[y * stride + column..][..16]);
                cells.store_array(&mut line.0);
                any |= cells;
                y = if y + 1 == height { 0 } else { y + 1 };
            }
            lines[..inside.start].fill(Line::default());
            lines[inside.end..].fill(Line::default());

            if any.to_array() != [0; 16] {
                let mask = Line(std::array::from_fn(|word| self.shape.mask(column + word)));
                let mask = (!wraps && mask.0 != [!0; 16]).then_some(&mask);
                for spoilt in 0..margin {
                    let start = spoilt.max(inside.start.saturating_sub(1));
                    let end = (lines.len() - spoilt).min(inside.end + 1);
                    kernel.step_lines(simd, &mut lines[start..end], mask);
                }
            }
            for (row, line) in out.chunks_exact_mut(stride).zip(&lines[margin..]) {
                row[column + 1..][..PATCH_WORDS].copy_from_slice(&line.0[1..=PATCH_WORDS]);
            }
        }
        out.chunks_exact_mut(stride).for_each(|row| self.shape.join_edges(row));
    }
}
