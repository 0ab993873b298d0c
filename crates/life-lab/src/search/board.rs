//! A fixed field on which a soup runs four generations at a time, and only where it changes.
//!
//! The field is cut into upright strips of 24 columns, and those into bands of four rows. A pass
//! lays windows over the bands that may change. A window has a margin of four cells, which the four
//! generations use up. Still lifes and blinkers look the same after a pass, so they cost nothing.

#![expect(
    clippy::inline_always,
    reason = "code takes the caller's instruction set only if inlined"
)]

use std::iter::from_fn;
use std::ops::Range;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u32x8, u32x16};
use life_engine::Point;

use super::kernel::{Generation, Kernel};
use super::soup::Soup;
use crate::shape::{plus, square};

/// The generations of a pass, the margin of a window, and the rows of a band.
pub(super) const PASS: usize = 4;

const COLUMNS: usize = 32 - 2 * PASS;
const STRIPS: usize = 48;
const BANDS: usize = Bands::BITS as usize;
const WINDOW_BANDS: usize = 6;

/// The bits of a word that are its strip's own cells, and those of them beside another strip.
const OWN: u32 = ((1 << COLUMNS) - 1) << PASS;
const LEFT: u32 = 0xf << PASS;
const RIGHT: u32 = 0xf << COLUMNS;

/// A bit for each band of a strip.
type Bands = u128;

/// A change in these bands and strips has come to the edge. The outermost ones stay empty.
const EDGE_BANDS: Bands = 0b11 | 0b11 << (BANDS - 2);
const EDGE_STRIPS: u64 = 0b11 | 0b11 << (STRIPS - 2);

/// Row `y` is at `[y % 4][y / 4 + 1]`, so that a window is four runs of eight words.
type Strip = [[u32; BANDS + 8]; PASS];

pub(super) struct Board {
    level: Level,
    kernel: Kernel,
    /// The cells now, and a pass ago. They differ only in restless bands.
    now: Vec<Strip>,
    before: Vec<Strip>,
    activity: Activity,
}

struct Activity {
    /// The bands in or beside which cells have just changed, and a bit for each strip that has any.
    restless: [Bands; STRIPS],
    restless_strips: u64,
    /// The bands that may hold cells.
    touched: [Bands; STRIPS],
    is_at_edge: bool,
    /// The windows of the present pass.
    places: Vec<Place>,
}

impl Activity {
    const NONE: Self = Self {
        restless: [0; STRIPS],
        restless_strips: 0,
        touched: [0; STRIPS],
        is_at_edge: false,
        places: Vec::new(),
    };

    fn used(&self, strip: usize) -> Bands {
        self.touched[strip] | self.restless[strip]
    }

    /// Covers the restless bands, and those above and below them, and takes them for calm.
    #[inline(always)]
    fn lay_windows(&mut self) {
        self.places.clear();
        for strip in ones(std::mem::take(&mut self.restless_strips)) {
            let restless = std::mem::take(&mut self.restless[strip]);
            let mut waiting = restless | restless << 1 | restless >> 1;
            self.touched[strip] |= waiting;
            while waiting != 0 {
                self.places.push(Place { strip, band: waiting.trailing_zeros() as usize });
                let lowest = waiting & waiting.wrapping_neg();
                waiting &= !(lowest << WINDOW_BANDS).wrapping_sub(1);
            }
        }
    }

    /// Takes the lanes of a window that did not change, at its left, anywhere, and at its right.
    #[inline(always)]
    fn stir_around(&mut self, Place { strip, band }: Place, still: [u64; 3]) {
        let (first, own_lanes) = (Bands::from(true) << band, (1 << WINDOW_BANDS) - 1);
        let bands = |side: usize| first.wrapping_mul((!still[side] >> 1 & own_lanes).into());
        for side in 0..3 {
            self.stir(strip - 1 + side, bands(side));
        }
        self.is_at_edge |= bands(1) & EDGE_BANDS != 0;
    }

    /// Notes changes in some bands of a strip, or close beside them.
    #[inline(always)]
    fn stir(&mut self, strip: usize, bands: Bands) {
        self.restless[strip] |= bands;
        self.restless_strips |= u64::from(bands != 0) << strip;
    }
}

impl Board {
    pub(super) fn new(kernel: Kernel) -> Self {
        let empty = vec![[[0; BANDS + 8]; PASS]; STRIPS];
        let activity = Activity::NONE;
        Self { level: Level::new(), kernel, now: empty.clone(), before: empty, activity }
    }

    /// Replaces all cells with a soup in the middle.
    pub(super) fn load(&mut self, soup: Soup) {
        for strip in 0..STRIPS {
            for words in runs(self.activity.used(strip)) {
                for plane in 0..PASS {
                    self.now[strip][plane][words.clone()].copy_from_slice(&[0; 8]);
                    self.before[strip][plane][words.clone()].copy_from_slice(&[0; 8]);
                }
            }
        }
        self.activity =
            Activity { places: std::mem::take(&mut self.activity.places), ..Activity::NONE };
        let (strip, band) = (STRIPS / 2, BANDS / 2 - 2);
        for (y, row) in soup.rows().into_iter().enumerate() {
            self.now[strip][y % PASS][band + y / PASS + 1] = u32::from(row) << (2 * PASS);
        }
        self.activity.stir(strip, 0b1111 << band);
    }

    /// Whether every cell is as it was a pass ago.
    pub(super) fn is_quiet(&self) -> bool {
        self.activity.restless_strips == 0
    }

    /// Whether cells have come to the edge. They must be removed before the next pass.
    pub(super) fn is_at_edge(&self) -> bool {
        self.activity.is_at_edge || self.activity.restless_strips & EDGE_STRIPS != 0
    }

    pub(super) fn pass(&mut self) {
        let Self { level, kernel, now, before, activity } = self;
        match kernel {
            Kernel::Life(life) => {
                dispatch!(*level, simd => pass(simd, life, (now, before), activity));
            }
            Kernel::Counting(counting) => {
                dispatch!(*level, simd => pass(simd, counting, (now, before), activity));
            }
            Kernel::Diagram(diagram) => {
                dispatch!(*level, simd => pass(simd, diagram, (now, before), activity));
            }
        }
        std::mem::swap(now, before);
    }

    /// How many cells the last pass gave life to, and how many it killed.
    pub(super) fn turnover(&self) -> (u32, u32) {
        dispatch!(self.level, simd => {
            let [mut born, mut died] = [u32x8::splat(simd, 0); 2];
            for strip in ones(self.activity.restless_strips) {
                for words in runs(self.activity.restless[strip]) {
                    for plane in 0..PASS {
                        let now = u32x8::from_slice(simd, &self.now[strip][plane][words.clone()]);
                        let before = u32x8::from_slice(simd, &self.before[strip][plane][words.clone()]);
                        born += (now & !before).count_ones();
                        died += (before & !now).count_ones();
                    }
                }
            }
            (born.reduce_sum(), died.reduce_sum())
        })
    }

    /// The live cells, sorted.
    pub(super) fn cells(&self) -> Vec<Point> {
        self.cells_in(|strip| self.activity.used(strip))
    }

    /// Takes off the live cells at the edge, with all that are near them, and returns them sorted.
    pub(super) fn lift_edge(&mut self) -> Vec<Point> {
        /// Far enough that what stays cannot touch what goes before they have parted.
        const REACH: i64 = 4;
        self.activity.is_at_edge = false;
        let mut frontier = self.cells_in(|strip| {
            let bands = if EDGE_STRIPS >> strip & 1 == 1 { Bands::MAX } else { EDGE_BANDS };
            self.activity.restless[strip] & bands
        });
        frontier.retain(|cell| is_edge(*cell));
        let mut lifted = Vec::new();
        while let Some(cell) = frontier.pop() {
            if self.kill(cell) {
                lifted.push(cell);
                frontier.extend(square(REACH).map(|offset| plus(cell, offset)));
            }
        }
        lifted.sort_unstable();
        lifted
    }

    /// Whether the cell was alive.
    fn kill(&mut self, Point { x, y }: Point) -> bool {
        let (x, y) = (x as usize, y as usize);
        let (strip, band, bit) = (x / COLUMNS, y / PASS, 1 << (x % COLUMNS + PASS));
        if strip >= STRIPS || band >= BANDS || self.now[strip][y % PASS][band + 1] & bit == 0 {
            return false;
        }
        self.now[strip][y % PASS][band + 1] &= !bit;
        for strip in (strip - 1).max(1)..=(strip + 1).min(STRIPS - 2) {
            self.activity.stir(strip, 1 << band);
        }
        true
    }

    fn cells_in(&self, bands: impl Fn(usize) -> Bands) -> Vec<Point> {
        // Packed, since numbers sort faster than pairs.
        let mut places = Vec::with_capacity(256);
        dispatch!(self.level, simd => {
            for (strip, planes) in self.now.iter().enumerate() {
                for words in runs(bands(strip)) {
                    let mut occupied = 0;
                    for (plane, rows) in planes.iter().enumerate() {
                        let rows = u32x8::from_slice(simd, &rows[words.clone()]);
                        occupied |= (!rows.simd_eq(0).to_bitmask() & 0xff) << (8 * plane);
                    }
                    for (plane, word) in ones(occupied).map(|row| (row / 8, words.start + row % 8)) {
                        for bit in ones(planes[plane][word].into()) {
                            let (x, y) = (strip * COLUMNS + bit - PASS, (word - 1) * PASS + plane);
                            places.push((x << 16 | y) as u32);
                        }
                    }
                }
            }
        });
        places.sort_unstable();
        places.into_iter().map(|at| Point::new((at >> 16).into(), (at & 0xffff).into())).collect()
    }
}

fn is_edge(Point { x, y }: Point) -> bool {
    EDGE_STRIPS >> (x as usize / COLUMNS) & 1 == 1 || EDGE_BANDS >> (y as usize / PASS) & 1 == 1
}

/// Runs of eight words that cover the bands, and do not overlap.
#[inline(always)]
fn runs(mut bands: Bands) -> impl Iterator<Item = Range<usize>> {
    from_fn(move || {
        let band = (bands != 0).then(|| bands.trailing_zeros() as usize)?;
        bands &= !(0xff << band);
        Some(band + 1..band + 9)
    })
}

/// The places of the set bits, from the lowest.
#[inline(always)]
fn ones(mut bits: u64) -> impl Iterator<Item = usize> {
    from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        place
    })
}

/// Where a window lies: its strip, and the first of its own bands.
#[derive(Clone, Copy)]
struct Place {
    strip: usize,
    band: usize,
}

#[inline(always)]
fn pass<S: Simd>(
    simd: S,
    kernel: &mut impl Generation,
    (now, next): (&[Strip], &mut [Strip]),
    activity: &mut Activity,
) {
    activity.lay_windows();

    for index in (0..activity.places.len()).step_by(2) {
        // An odd one out is its own partner.
        let first = activity.places[index];
        let second = activity.places.get(index + 1).copied().unwrap_or(first);
        let (a, b) = (read(simd, now, first), read(simd, now, second));
        let old = [a[0].combine(b[0]), a[1].combine(b[1]), a[2].combine(b[2]), a[3].combine(b[3])];
        let mut new = old;
        for _ in 0..PASS {
            new = kernel.next(simd, new);
        }
        let mut flipped = u32x16::splat(simd, 0);
        for plane in 0..PASS {
            flipped |= new[plane] ^ old[plane];
            let (a, b) = new[plane].split();
            write(a, &mut next[first.strip][plane][first.band..][..8]);
            write(b, &mut next[second.strip][plane][second.band..][..8]);
        }
        let still = [
            (flipped & LEFT).simd_eq(0).to_bitmask(),
            (flipped & OWN).simd_eq(0).to_bitmask(),
            (flipped & RIGHT).simd_eq(0).to_bitmask(),
        ];
        activity.stir_around(first, still);
        activity.stir_around(second, [still[0] >> 8, still[1] >> 8, still[2] >> 8]);
    }
}

#[inline(always)]
fn read<S: Simd>(simd: S, strips: &[Strip], Place { strip, band }: Place) -> [u32x8<S>; PASS] {
    let three = &strips[strip - 1..][..3];
    let mut window = [u32x8::splat(simd, 0); PASS];
    for (plane, rows) in window.iter_mut().enumerate() {
        *rows = u32x8::from_slice(simd, &three[0][plane][band..][..8]) >> COLUMNS as u32
            | u32x8::from_slice(simd, &three[1][plane][band..][..8])
            | u32x8::from_slice(simd, &three[2][plane][band..][..8]) << COLUMNS as u32;
    }
    window
}

/// Stores all but the margin.
#[inline(always)]
fn write<S: Simd>(rows: u32x8<S>, words: &mut [u32]) {
    let own = u32x8::load_array(rows.simd, [0, OWN, OWN, OWN, OWN, OWN, OWN, 0]);
    (rows & own | u32x8::from_slice(rows.simd, words) & !own).store_slice(words);
}
