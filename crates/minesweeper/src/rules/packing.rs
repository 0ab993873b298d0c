//! A layout as files hold it: a bit for each cell, or a list of mines.

use super::{Cell, Layout, Shape};

impl Layout {
    /// In reading order, from the highest bit of each byte.
    pub(crate) fn bits(&self) -> Vec<u8> {
        let shape = self.shape();
        let mut bytes = vec![0; shape.area().div_ceil(8)];
        for mine in shape.cells().filter(|&cell| self.is_mine(cell)) {
            let (byte, mask) = place(shape, mine);
            bytes[byte] |= mask;
        }
        bytes
    }

    /// `None` unless the bytes fit the shape, some cell is safe, and `start` is such a cell.
    pub(crate) fn from_bits(shape: Shape, bytes: &[u8], start: Option<Cell>) -> Option<Self> {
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

    /// `None` unless each mine has a cell of its own on the board, and some cell is safe.
    pub(crate) fn from_list(shape: Shape, mines: impl Iterator<Item = Cell>) -> Option<Self> {
        let mut layout = Self::new(shape, [], None);
        for mine in mines {
            (shape.contains(mine) && !layout.is_mine(mine)).then(|| layout.toggle(mine))?;
        }
        (layout.mine_count() < shape.area()).then_some(layout)
    }
}

fn place(shape: Shape, cell: Cell) -> (usize, u8) {
    let index = shape.index(cell);
    (index / 8, 0x80 >> (index % 8))
}
