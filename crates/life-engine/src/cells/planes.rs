//! The 32×32 cells of a leaf, as bit planes: plane `k` holds bit `k` of every state.
//!
//! Two-state cells are the case of one plane. A plane that a slice lacks is empty.

use std::array::from_fn;

/// A node of level `n` is a square of 2^n cells a side.
pub(crate) const LEAF_LEVEL: u32 = 5;
pub(crate) const LEAF_SIDE: usize = 1 << LEAF_LEVEL;
/// A state is a byte.
pub(crate) const MAX_PLANES: usize = 8;

/// Rows from the top. Bit 0 is the leftmost cell, here and in every word of cells in the crate.
pub(crate) type Bitmap = [u32; LEAF_SIDE];
pub(crate) const EMPTY_BITMAP: Bitmap = [0; LEAF_SIDE];

/// The planes that states up to `highest` take.
pub(crate) fn depth(highest: u8) -> usize {
    (u8::BITS - highest.leading_zeros()) as usize
}

pub(crate) fn plane(planes: &[Bitmap], index: usize) -> &Bitmap {
    planes.get(index).unwrap_or(&EMPTY_BITMAP)
}

/// The cells whose state is not 0.
#[inline]
pub(crate) fn occupied(planes: &[Bitmap]) -> Bitmap {
    planes.iter().fold(EMPTY_BITMAP, |all, plane| from_fn(|y| all[y] | plane[y]))
}

/// A bit for each column that holds a cell.
pub(crate) fn columns(planes: &[Bitmap]) -> u32 {
    planes.as_flattened().iter().fold(0, |all, row| all | row)
}

/// A bit for each row that holds a cell.
pub(crate) fn rows(planes: &[Bitmap]) -> u32 {
    occupied(planes).iter().rfold(0, |all, &row| all << 1 | u32::from(row != 0))
}

/// The places of the set bits, from the lowest.
pub(crate) fn ones(mut bits: u32) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let place = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        place
    })
}

pub(crate) fn state(planes: &[Bitmap], x: usize, y: usize) -> u8 {
    planes.iter().rfold(0, |state, plane| state << 1 | (plane[y] >> x & 1) as u8)
}

/// Each state above 0 that occurs, from the lowest, with its cells.
pub(crate) fn by_state(planes: &[Bitmap]) -> impl Iterator<Item = (u8, Bitmap)> {
    let mut left = occupied(planes);
    std::iter::from_fn(move || {
        (left != EMPTY_BITMAP).then(|| {
            let (state, cells) = extreme(planes, left, false);
            left = from_fn(|y| left[y] & !cells[y]);
            (state, cells)
        })
    })
}

/// The lowest and highest state above 0, of planes that hold one.
pub(super) fn range(planes: &[Bitmap]) -> (u8, u8) {
    if planes.len() == 1 {
        return (1, 1);
    }
    let cells = occupied(planes);
    (extreme(planes, cells, false).0, extreme(planes, cells, true).0)
}

/// The highest or lowest state among some cells, and those that have it.
fn extreme(planes: &[Bitmap], cells: Bitmap, highest: bool) -> (u8, Bitmap) {
    let flip = if highest { 0 } else { u32::MAX };
    planes.iter().rfold((0, cells), |(state, cells), plane| {
        let preferred = from_fn(|y| cells[y] & (plane[y] ^ flip));
        if preferred == EMPTY_BITMAP {
            (state << 1 | u8::from(!highest), cells)
        } else {
            (state << 1 | u8::from(highest), preferred)
        }
    })
}

/// Of the 64×64 cells of four bitmaps, those that start in this column and row (0 to 32).
pub(super) fn inner(four: [&Bitmap; 4], column: usize, row: usize) -> Bitmap {
    from_fn(|y| {
        let (half, y) = ((row + y) / LEAF_SIDE * 2, (row + y) % LEAF_SIDE);
        ((u64::from(four[half][y]) | u64::from(four[half + 1][y]) << LEAF_SIDE) >> column) as u32
    })
}
