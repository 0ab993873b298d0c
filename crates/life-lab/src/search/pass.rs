//! Takes the restless windows of some boards through four generations.
//!
//! All windows are copied out, then stepped, then put back. Each of those loops is short enough for
//! the processor to overlap its rounds, which one loop over all three is not.

#![expect(
    clippy::inline_always,
    reason = "code takes the caller's instruction set only if inlined"
)]

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u32x16};

use super::board::{Board, COLUMNS, PASS, Place};
use super::kernel::{Generation, Kernel};

/// The bits of a word that are its strip's own cells, and those of them beside another strip.
const OWN: u32 = ((1 << COLUMNS) - 1) << PASS;
const LEFT: u32 = 0xf << PASS;
const RIGHT: u32 = 0xf << COLUMNS;

/// Room for the windows of two boards that are restless all over.
const MOST_WINDOWS: usize = 4096;

pub(super) struct Passes {
    level: Level,
    kernel: Kernel,
    pairs: Vec<Pair>,
}

/// Two windows, as the kernel takes them.
#[derive(Clone, Default)]
#[repr(align(64))]
struct Pair {
    planes: [[u32; 16]; PASS],
    places: [Place; 2],
    /// A bit for each lane that changed: at its left, anywhere, and at its right.
    changed: [[u8; 2]; 3],
}

impl Passes {
    pub(super) fn new(kernel: Kernel) -> Self {
        Self { level: Level::new(), kernel, pairs: vec![Pair::default(); MOST_WINDOWS / 2] }
    }

    /// Takes two boards through some passes, and returns how many cells the last changed on each.
    pub(super) fn run(&mut self, boards: [&mut Board; 2], passes: usize) -> [u32; 2] {
        let Self { level, kernel, pairs } = self;
        match kernel {
            Kernel::Life(rule) => dispatch!(*level, simd => run(simd, rule, pairs, boards, passes)),
            Kernel::Counting(rule) => {
                dispatch!(*level, simd => run(simd, rule, pairs, boards, passes))
            }
            Kernel::Diagram(rule) => {
                dispatch!(*level, simd => run(simd, rule, pairs, boards, passes))
            }
        }
    }
}

#[inline(always)]
fn run<S: Simd>(
    simd: S,
    kernel: &mut impl Generation,
    pairs: &mut [Pair],
    mut boards: [&mut Board; 2],
    passes: usize,
) -> [u32; 2] {
    let (pairs, mut counts) = (&mut pairs[..MOST_WINDOWS / 2], [0; 2]);
    for left in (0..passes).rev() {
        let (mut laid, mut ends) = (0, [0; 3]);
        for (board, end) in boards.iter_mut().zip(&mut ends[1..]) {
            board.lay_windows(
                simd,
                #[inline(always)]
                |place, window| {
                    let (pair, half) = (&mut pairs[laid % MOST_WINDOWS / 2], laid % 2);
                    pair.places[half] = place;
                    for (words, rows) in pair.planes.iter_mut().zip(window) {
                        rows.store_slice(&mut words[8 * half..][..8]);
                    }
                    laid += 1;
                },
            );
            *end = laid;
        }
        // What is left over from an earlier pass is stepped for nothing.
        for two in &mut pairs.as_chunks_mut::<2>().0[..laid.div_ceil(4)] {
            step(simd, kernel, two);
        }
        for (index, board) in boards.iter_mut().enumerate() {
            for window in ends[index]..ends[index + 1] {
                let (pair, half) = (&pairs[window % MOST_WINDOWS / 2], window % 2);
                let planes = pair.planes.each_ref().map(|words| &words[8 * half..][..8]);
                let (place, changed) = (pair.places[half], pair.changed.map(|lanes| lanes[half]));
                if left == 0 {
                    counts[index] += board.put_back::<true>(place, planes, changed);
                } else {
                    board.put_back::<false>(place, planes, changed);
                }
            }
        }
    }
    counts
}

/// One pair alone would leave the processor waiting for each result in turn.
#[inline(always)]
fn step<S: Simd>(simd: S, kernel: &mut impl Generation, pairs: &mut [Pair; 2]) {
    let mut windows = [[u32x16::splat(simd, 0); PASS]; 2];
    for (planes, pair) in windows.iter_mut().zip(&*pairs) {
        for (rows, words) in planes.iter_mut().zip(&pair.planes) {
            *rows = u32x16::load_array_ref(simd, words);
        }
    }
    for _ in 0..PASS {
        windows = [kernel.next(simd, windows[0]), kernel.next(simd, windows[1])];
    }
    for (planes, pair) in windows.into_iter().zip(pairs) {
        let mut flipped = u32x16::splat(simd, 0);
        for (rows, words) in planes.into_iter().zip(&mut pair.planes) {
            flipped |= rows ^ u32x16::load_array_ref(simd, words);
            (rows & OWN).store_array(words);
        }
        for (changed, columns) in pair.changed.iter_mut().zip([LEFT, OWN, RIGHT]) {
            *changed = ((flipped & columns).simd_ne(0).to_bitmask() as u16).to_le_bytes();
        }
    }
}
