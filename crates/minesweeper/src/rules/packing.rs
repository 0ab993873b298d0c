//! A layout as a bit for each cell, in reading order and from the highest bit of each byte.

use super::{Cell, Layout, Shape};

impl Layout {
    pub(super) fn bits(&self) -> Vec<u8> {
        let shape = self.shape();
        let mut bytes = vec![0; shape.area().div_ceil(8)];
        for mine in shape.cells().filter(|&cell| self.is_mine(cell)) {
            let (byte, mask) = place(shape, mine);
            bytes[byte] |= mask;
        }
        bytes
    }

    /// `None` unless the bytes fit the shape, some cell is safe, and `start` is such a cell.
    pub(super) fn from_bits(shape: Shape, bytes: &[u8], start: Option<Cell>) -> Option<Self> {
        if bytes.len() != shape.area().div_ceil(8) {
            return None;
        }
        let is_mine = |&cell: &Cell| {
            let (byte, mask) = place(shape, cell);
            bytes[byte] & mask != 0
        };
        let layout = Self::new(shape, shape.cells().filter(is_mine), start);
        let can_start = start.is_none_or(|cell| shape.contains(cell) && !layout.is_mine(cell));
        (can_start && layout.mine_count() < shape.area()).then_some(layout)
    }
}

fn place(shape: Shape, cell: Cell) -> (usize, u8) {
    let index = shape.index(cell);
    (index / 8, 0x80 >> (index % 8))
}
