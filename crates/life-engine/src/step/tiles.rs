//! Chaos on the plane: tiles of 48×48 cells, which sleep once nothing near them changes.
//!
//! A tile and eight cells of its neighbours make one block of the kernel, which steps eight
//! generations at a stretch. Still lifes and blinkers look the same after eight, so ash sleeps.

#![expect(
    clippy::inline_always,
    reason = "code takes the caller's instruction set only if inlined"
)]

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u64x8};
use rustc_hash::FxHashMap;

use super::engine::StepError;
use super::kernel::{Block, Near};
use super::vector::prefetch;
use crate::cells::node::{LEAF_SIDE, Node};
use crate::cells::{Canvas, Cells};
use crate::geometry::Area;

/// The generations in one stride, which is the width of a block's margin.
pub(super) const STRIDE: u64 = 8;
const SIDE: i64 = 48;
const COLUMNS: u64 = (1 << SIDE) - 1;

/// A tile's column and row, counted in tiles.
type Place = (i64, i64);
/// A bit for each of the 3×3 tiles around one, row by row.
type Around = u16;
const CENTRE: usize = 4;

#[derive(Clone, Copy, Default, PartialEq)]
#[repr(align(64))]
struct Rows([[u64; 8]; 6]);

#[derive(Clone, Copy, Default)]
struct Tile {
    place: Place,
    /// The 3×3 tiles around this one. Tile 0 is always empty, and stands for any that is missing.
    around: [u32; 9],
    /// Its slot in [`Tiles::rows`]. The slot that differs in bit 0 receives the next cells.
    rows: u32,
    awake: bool,
}

pub(super) struct Tiles {
    near: Near,
    level: Level,
    /// One for each bit plane.
    blocks: Vec<Block>,
    list: Vec<Tile>,
    /// A slot is an entry for each bit plane.
    rows: Vec<Rows>,
    index: FxHashMap<Place, u32>,
    /// The tiles whose block differs from a stride ago.
    awake: Vec<u32>,
    /// The number of tiles at which the empty ones are next dropped.
    sweep_at: usize,
}

impl Tiles {
    pub(super) fn new(near: Near, level: Level, depth: usize, cells: &Cells) -> Self {
        let mut tiles = Self::empty(near, level, depth);
        for (corner, leaf) in cells.leaves() {
            let (column, x) = (corner.x.div_euclid(SIDE), corner.x.rem_euclid(SIDE));
            let (row, y) = (corner.y.div_euclid(SIDE), corner.y.rem_euclid(SIDE) as usize);
            for (plane, rows) in leaf.iter().enumerate() {
                let (upper, lower) = rows.split_at(LEAF_SIDE.min(SIDE as usize - y));
                for (row, y, part) in [(row, y, upper), (row + 1, 0, lower)] {
                    tiles.draw((column, row), plane, y, part, |bits| bits << x & COLUMNS);
                    tiles.draw((column + 1, row), plane, y, part, |bits| bits >> (SIDE - x));
                }
            }
        }
        tiles.wake_all();
        tiles.sweep_at += 2 * tiles.list.len();
        tiles
    }

    fn empty(near: Near, level: Level, depth: usize) -> Self {
        Self {
            near,
            level,
            blocks: vec![Block::EMPTY; depth],
            list: vec![Tile::default()],
            rows: vec![Rows::default(); 2 * depth],
            index: FxHashMap::default(),
            awake: Vec::new(),
            sweep_at: 256,
        }
    }

    /// About how many tiles a pattern of so many leaves keeps awake, if none of it settles.
    pub(super) fn expected(leaves: u64) -> u64 {
        leaves / 2 + 1
    }

    /// Tiles, their index, and their share of the canvas and tree that they are turned into.
    pub(super) fn bytes_for(tiles: u64, depth: usize) -> u64 {
        let each = depth * (2 * size_of::<Rows>() + 4 * Node::LEAF_BYTES) + size_of::<Tile>() + 48;
        tiles.saturating_mul(each as u64)
    }

    pub(super) fn bytes(&self) -> u64 {
        Self::bytes_for(self.list.len() as u64, self.blocks.len())
    }

    pub(super) fn awake(&self) -> u64 {
        self.awake.len() as u64
    }

    /// Steps one stride, or less if fewer `generations` are wanted, and returns how many.
    pub(super) fn stride(&mut self, from: u64, generations: u64) -> u64 {
        if generations < STRIDE {
            // A sleeper is known to repeat only after a whole stride.
            self.wake_all();
            self.step(from, generations as u32);
            self.wake_all();
            return generations;
        }
        if self.awake.is_empty() {
            return generations - generations % STRIDE;
        }
        self.step(from, STRIDE as u32);
        if self.list.len() >= self.sweep_at {
            self.sweep();
        }
        STRIDE
    }

    pub(super) fn cells(&self) -> Result<Cells, StepError> {
        let mut canvas = Canvas::default();
        for tile in &self.list {
            for (plane, rows) in self.rows[self.slot(tile.rows)].iter().enumerate() {
                let rows = (tile.place.1 * SIDE..).zip(rows.0.as_flattened());
                for (y, &bits) in rows.filter(|(_, bits)| **bits != 0) {
                    canvas.draw_plane(plane, tile.place.0 * SIDE, y, bits);
                }
            }
        }
        let cells = canvas.finish();
        if cells.lies_in(Area::UNIVERSE) { Ok(cells) } else { Err(StepError::OutOfRange) }
    }

    #[inline(always)]
    fn slot(&self, slot: u32) -> std::ops::Range<usize> {
        let start = slot as usize * self.blocks.len();
        start..start + self.blocks.len()
    }

    fn step(&mut self, from: u64, generations: u32) {
        let mut stepped = std::mem::take(&mut self.awake);
        // In the order of memory, which waking has shuffled, neighbours are still in the cache.
        if stepped.len() > self.list.len() / 16 {
            stepped.clear();
            stepped.extend((0..).zip(&self.list).filter(|(_, tile)| tile.awake).map(|(id, _)| id));
        }
        let mut changes = Vec::with_capacity(stepped.len());
        dispatch!(self.level, simd => for (at, &id) in stepped.iter().enumerate() {
            if let Some(&coming) = stepped.get(at + 2) {
                self.prefetch(coming);
            }
            changes.push(self.step_tile(simd, id, from, generations));
        });
        self.awake.reserve(stepped.len());
        for (id, change) in stepped.into_iter().zip(changes) {
            self.list[id as usize].rows ^= u32::from(change != 0);
            self.wake(id, change);
        }
    }

    /// Starts fetching what the tiles stepped just before this one have not brought in.
    #[inline(always)]
    fn prefetch(&self, id: u32) {
        let tile = &self.list[id as usize];
        let (east, south) =
            (&self.list[tile.around[5] as usize], &self.list[tile.around[7] as usize]);
        for rows in [tile.rows, tile.rows ^ 1, east.rows] {
            for part in &self.rows[self.slot(rows).start].0 {
                prefetch(&part[0]);
            }
        }
        prefetch(&self.rows[self.slot(south.rows).start].0[0][0]);
    }

    /// Writes the tile's next cells beside its present ones, and returns whom the change concerns.
    #[inline(always)]
    fn step_tile<S: Simd>(&mut self, simd: S, id: u32, from: u64, generations: u32) -> Around {
        self.list[id as usize].awake = false;
        let tile = &self.list[id as usize];
        let mut starts = [0; 9];
        for (start, &id) in starts.iter_mut().zip(&tile.around) {
            *start = self.slot(self.list[id as usize].rows).start;
        }
        for (plane, block) in self.blocks.iter_mut().enumerate() {
            let mut around = [&self.rows[0]; 9];
            for (rows, start) in around.iter_mut().zip(starts) {
                *rows = &self.rows[start + plane];
            }
            let eights = block.0.as_chunks_mut().0;
            gather(simd, &around[..3], 5).store_array(&mut eights[0]);
            for part in 0..6 {
                gather(simd, &around[3..], part).store_array(&mut eights[part + 1]);
            }
            gather(simd, &around[6..], 0).store_array(&mut eights[7]);
        }
        self.near.step(self.level, &mut self.blocks, from, generations);

        let (now, next) = (starts[CENTRE], self.slot(tile.rows ^ 1).start);
        let mut changed = [u64x8::splat(simd, 0); 6];
        for (plane, block) in self.blocks.iter().enumerate() {
            for (part, changed) in changed.iter_mut().enumerate() {
                let cells = u64x8::load_array_ref(simd, &block.0.as_chunks().0[part + 1])
                    >> STRIDE as u32
                    & COLUMNS;
                *changed |= cells ^ u64x8::load_array_ref(simd, &self.rows[now + plane].0[part]);
                cells.store_array(&mut self.rows[next + plane].0[part]);
            }
        }
        let anywhere = changed[0] | changed[1] | changed[2] | changed[3] | changed[4] | changed[5];
        concerned([changed[0].to_array(), anywhere.to_array(), changed[5].to_array()])
    }

    fn wake(&mut self, id: u32, mut whom: Around) {
        while whom != 0 {
            let side = whom.trailing_zeros() as usize;
            whom &= whom - 1;
            let tile = &self.list[id as usize];
            let other = match tile.around[side] {
                0 => self.tile_at(beside(tile.place, side)),
                other => other,
            };
            if !std::mem::replace(&mut self.list[other as usize].awake, true) {
                self.awake.push(other);
            }
        }
    }

    /// Wakes every tile, and those that its cells can reach in a stride.
    fn wake_all(&mut self) {
        for id in 1..self.list.len() {
            let mut whom = 1 << CENTRE;
            for Rows(rows) in &self.rows[self.slot(self.list[id].rows)] {
                let anywhere =
                    std::array::from_fn(|y| rows.iter().fold(0, |all, part| all | part[y]));
                whom |= concerned([rows[0], anywhere, rows[5]]);
            }
            self.wake(id as u32, whom);
        }
    }

    /// Adds to bit plane `k` of a tile, from row `y`.
    fn draw(&mut self, place: Place, k: usize, y: usize, part: &[u32], shift: impl Fn(u64) -> u64) {
        if part.iter().any(|&bits| shift(bits.into()) != 0) {
            let id = self.tile_at(place);
            let start = self.slot(self.list[id as usize].rows).start;
            let rows = self.rows[start + k].0.as_flattened_mut();
            rows[y..].iter_mut().zip(part).for_each(|(row, &bits)| *row |= shift(bits.into()));
        }
    }

    /// Finds a tile, or adds an empty one.
    fn tile_at(&mut self, place: Place) -> u32 {
        let new = self.list.len() as u32;
        let id = *self.index.entry(place).or_insert(new);
        if id == new {
            self.list.push(Tile { place, rows: 2 * id, ..Tile::default() });
            self.rows.resize(self.slot(2 * id + 1).end, Rows::default());
            for side in 0..9 {
                if let Some(&other) = self.index.get(&beside(place, side)) {
                    self.list[id as usize].around[side] = other;
                    self.list[other as usize].around[8 - side] = id;
                }
            }
        }
        id
    }

    /// Drops the empty tiles that gliders leave behind.
    fn sweep(&mut self) {
        let old =
            std::mem::replace(self, Self::empty(self.near.clone(), self.level, self.blocks.len()));
        for tile in &old.list {
            let rows = &old.rows[old.slot(tile.rows)];
            if tile.awake || rows.iter().any(|rows| *rows != Rows::default()) {
                let id = self.tile_at(tile.place);
                let slot = self.slot(2 * id);
                self.rows[slot].copy_from_slice(rows);
                self.wake(id, Around::from(tile.awake) << CENTRE);
            }
        }
        self.sweep_at += 2 * self.list.len();
    }
}

fn beside((column, row): Place, side: usize) -> Place {
    (column + side as i64 % 3 - 1, row + side as i64 / 3 - 1)
}

/// Eight rows of a block, from the first three of `tiles`, which lie side by side.
#[inline(always)]
fn gather<S: Simd>(simd: S, tiles: &[&Rows], part: usize) -> u64x8<S> {
    const MARGIN: u32 = STRIDE as u32;
    u64x8::load_array_ref(simd, &tiles[0].0[part]) >> (SIDE as u32 - MARGIN)
        | u64x8::load_array_ref(simd, &tiles[1].0[part]) << MARGIN
        | u64x8::load_array_ref(simd, &tiles[2].0[part]) << (SIDE as u32 + MARGIN)
}

/// The tiles whose blocks hold some cells, given those in the top rows, any row and the bottom rows.
#[inline(always)]
fn concerned(bands: [[u64; 8]; 3]) -> Around {
    let mut around = 0;
    for (band, rows) in bands.into_iter().enumerate() {
        let columns = rows.into_iter().fold(0, |all, row| all | row);
        let sides = Around::from(columns << (64 - STRIDE) != 0)
            | Around::from(columns != 0) << 1
            | Around::from(columns >> (SIDE as u64 - STRIDE) != 0) << 2;
        around |= sides << (3 * band);
    }
    around
}
