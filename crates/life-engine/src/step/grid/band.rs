//! Stepping some rows of a sheet.
//!
//! A patch is copied out with a margin, stepped for several generations inside the processor's
//! first cache, and copied back without the margin. Empty patches are skipped.

use std::ops::Range;

use fearless_simd::Level;

use super::edges::Edges;
use crate::step::kernel::{Block, Counting, Height, Kernel, Line, Method, Near, Seam};
use crate::step::sheet::{Layout, add_bits, low_bits, read_bits};

/// The words of a [`Line`] between its margins.
const LINE_WORDS: usize = 14;
const BLOCK_MARGIN: usize = 8;
const BLOCK_WIDTH: usize = 64 - 2 * BLOCK_MARGIN;
const BLOCK_ROWS: usize = Height::Tall as usize - 2 * BLOCK_MARGIN;

/// How a sheet is cut up for one kernel.
#[derive(Clone, Copy)]
pub(super) struct Cut {
    /// The most generations in a pass.
    pub(super) pass: u64,
    /// The margin that a pass reads.
    pub(super) reach: usize,
    pub(super) band_rows: usize,
    /// A row is read as if its words were a multiple of this.
    pub(super) words: usize,
}

impl Cut {
    pub(super) fn new(kernel: &Kernel, edges: &Edges) -> Self {
        match (&kernel.method, edges) {
            (Method::Wide(wide), _) => {
                Self { pass: 1, reach: wide.range(), band_rows: 64.max(2 * wide.range()), words: 4 }
            }
            (_, Edges::Copied(_)) => Self { pass: 1, reach: 1, band_rows: BLOCK_ROWS, words: 3 },
            (Method::Near(Near::Counting(_)), _) => {
                Self { pass: 32, reach: 32, band_rows: 256, words: LINE_WORDS }
            }
            _ => Self {
                pass: BLOCK_MARGIN as u64,
                reach: BLOCK_MARGIN,
                band_rows: BLOCK_ROWS,
                words: 3,
            },
        }
    }
}

/// What one thread works with.
#[derive(Clone)]
pub(super) struct Worker {
    kernel: Kernel,
    lines: Vec<Line>,
    seams: Vec<Seam>,
    blocks: Vec<Block>,
}

#[derive(Clone, Copy)]
pub(super) struct Band<'a> {
    pub(super) layout: Layout,
    pub(super) edges: &'a Edges,
    pub(super) words: &'a [u32],
    /// The first row, counted from the top of the margin.
    pub(super) top: usize,
    pub(super) from: u64,
    pub(super) generations: usize,
}

impl Worker {
    pub(super) fn new(kernel: Kernel) -> Self {
        Self {
            blocks: vec![Block::EMPTY; kernel.depth],
            lines: Vec::new(),
            seams: Vec::new(),
            kernel,
        }
    }

    /// Writes the band's next cells to `out`, with empty margins.
    pub(super) fn step(&mut self, band: Band<'_>, out: &mut [u32]) {
        let (layout, level) = (band.layout, self.kernel.level);
        match (&mut self.kernel.method, band.edges) {
            (Method::Near(Near::Counting(counting)), Edges::Walls | Edges::Torus) => {
                band.by_lines(level, counting, &mut self.lines, &mut self.seams, out);
            }
            (Method::Near(near), _) => band.by_blocks(level, near, &mut self.blocks, out),
            (Method::Wide(wide), _) => {
                let (start, margin) = (layout.start(band.top, 0), wide.range() * layout.pitch());
                if band.words[start - margin..start + out.len() + margin]
                    .iter()
                    .all(|&word| word == 0)
                {
                    return out.fill(0);
                }
                let columns = 32 * layout.left..32 * layout.left + layout.width();
                wide.step(layout, band.words, (columns, band.top), band.from, out);
            }
        }
        let last = layout.left + layout.width() / 32;
        let mask = layout.mask(last);
        for row in out.chunks_exact_mut(layout.stride) {
            row[..layout.left].fill(0);
            row[last] &= mask;
            row[last + 1..].fill(0);
        }
    }
}

impl Band<'_> {
    /// Of `count` rows from `first`, those in which cells can live, counted from `first`.
    fn living_rows(&self, first: usize, count: usize) -> Range<usize> {
        let Layout { top, .. } = self.layout;
        match self.edges {
            Edges::Walls => {
                top.saturating_sub(first)..count.min(top + self.layout.height() - first)
            }
            _ => 0..count,
        }
    }

    fn by_lines(
        &self,
        level: Level,
        counting: &Counting,
        lines: &mut Vec<Line>,
        seams: &mut Vec<Seam>,
        out: &mut [u32],
    ) {
        let (stride, margin) = (self.layout.stride, self.generations);
        lines.resize(out.len() / stride + 2 * margin, Line::default());
        let inside = self.living_rows(self.top - margin, lines.len());

        for column in (0..self.layout.width().div_ceil(32)).step_by(LINE_WORDS) {
            let mut any = Line::default();
            let rows = self.words[(self.top - margin) * stride + column..].chunks(stride);
            for (line, row) in lines.iter_mut().zip(rows) {
                line.0.copy_from_slice(&row[..16]);
                any.0 = std::array::from_fn(|word| any.0[word] | line.0[word]);
            }
            if any.0 != [0; 16] {
                let mask = Line(std::array::from_fn(|word| self.layout.mask(column + word)));
                let mask =
                    (matches!(self.edges, Edges::Walls) && mask.0 != [!0; 16]).then_some(&mask);
                for spoilt in 0..margin {
                    let start = spoilt.max(inside.start.saturating_sub(1));
                    let end = (lines.len() - spoilt).min(inside.end + 1);
                    counting.step_lines(level, &mut lines[start..end], mask, seams);
                }
            }
            for (row, line) in out.chunks_exact_mut(stride).zip(&lines[margin..]) {
                row[column + 1..][..LINE_WORDS].copy_from_slice(&line.0[1..=LINE_WORDS]);
            }
        }
    }

    fn by_blocks(&self, level: Level, near: &mut Near, blocks: &mut [Block], out: &mut [u32]) {
        let (layout, first) = (self.layout, self.top - BLOCK_MARGIN);
        let short = out.len() / layout.pitch() + 2 * BLOCK_MARGIN <= Height::Square as usize;
        let height = if short { Height::Square } else { Height::Tall };
        let rows = self.living_rows(first, height as usize);
        out.fill(0);
        for x in (0..layout.width()).step_by(BLOCK_WIDTH) {
            let (start, mut any) = (32 * layout.left + x, 0);
            for (plane, block) in blocks.iter_mut().enumerate() {
                let source = self.words[layout.start(first, plane)..].chunks(layout.pitch());
                for (word, row) in block.0[..height as usize].iter_mut().zip(source) {
                    *word = read_bits(row, start - BLOCK_MARGIN);
                    any |= *word;
                }
            }
            if any == 0 {
                continue;
            }
            let columns = low_bits(64.min(layout.width() + BLOCK_MARGIN - x))
                & !low_bits(BLOCK_MARGIN.saturating_sub(x));
            if matches!(self.edges, Edges::Walls)
                && (columns != u64::MAX || rows.len() < height as usize)
            {
                for generation in self.from..self.from + self.generations as u64 {
                    near.step(level, blocks, height, generation, 1);
                    for Block(words) in &mut *blocks {
                        words[..rows.start].fill(0);
                        words[rows.clone()].iter_mut().for_each(|word| *word &= columns);
                        words[rows.end..].fill(0);
                    }
                }
            } else {
                near.step(level, blocks, height, self.from, self.generations as u32);
            }
            for (plane, block) in blocks.iter().enumerate() {
                let target = out[plane * layout.stride..].chunks_mut(layout.pitch());
                for (word, row) in block.0[BLOCK_MARGIN..].iter().zip(target) {
                    add_bits(row, start, word >> BLOCK_MARGIN & low_bits(BLOCK_WIDTH));
                }
            }
        }
    }
}
