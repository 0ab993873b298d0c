//! The neighbourhoods of a list of cells, without a grid.

use life_engine::Point;

/// The live cells of a 3×3 square, a bit each in the order of [`crate::shape::square`].
pub(crate) type Neighbourhood = u16;

pub(crate) const NEIGHBOURHOODS: Neighbourhood = 512;
pub(crate) const MIDDLE: Neighbourhood = 1 << 4;

/// The 3×3 square around a place.
#[derive(Clone, Copy)]
pub(crate) struct Around {
    key: Key,
    pub(crate) cells: Neighbourhood,
    /// For each of its columns, where the first live cell is in the list.
    firsts: [u32; 3],
}

/// A place as one number, which sorts as its point does.
type Key = i64;
const COLUMN: Key = 1 << 32;

/// A place with live cells at it, above it or below it, as the left column of a neighbourhood.
#[derive(Clone, Copy)]
struct Column {
    key: Key,
    cells: Neighbourhood,
    first: u32,
}

impl Around {
    pub(crate) fn place(self) -> Point {
        Point::new((self.key + COLUMN / 2) >> 32, (self.key as i32).into())
    }

    /// Each live cell's place in the list, and its bit.
    pub(crate) fn members(self) -> impl Iterator<Item = (usize, Neighbourhood)> {
        (0..3).flat_map(move |side| {
            let bits = [1, 1 << 3, 1 << 6].map(|row| row << side).into_iter();
            (self.firsts[side] as usize..).zip(bits.filter(move |bit| self.cells & bit != 0))
        })
    }
}

/// Every square that holds one of the sorted cells, sorted too. They lie within 2^30 of (0, 0).
pub(crate) fn squares(cells: &[Point]) -> impl Iterator<Item = Around> {
    let mut columns: Vec<Column> = Vec::with_capacity(3 * cells.len() + 1);
    for (first, cell) in (0..).zip(cells) {
        let above = cell.x * COLUMN + cell.y - 1;
        // The cell before this one may have made the first two of its columns.
        let made = columns.last().map_or(0, |last| (last.key + 1 - above).max(0) as usize);
        let start = columns.len() - made;
        columns.extend((above..above + 3).skip(made).map(|key| Column { key, cells: 0, first }));
        for (column, bit) in columns[start..].iter_mut().zip([1 << 6, 1 << 3, 1]) {
            column.cells |= bit;
        }
    }
    columns.push(Column { key: Key::MAX - COLUMN, cells: 0, first: 0 });
    // Three readers go through those, to the left of the place, at it, and to its right.
    let mut readers = [0; 3];
    std::iter::from_fn(move || {
        let read = readers.map(|at| columns[at]);
        let keys = [read[0].key + COLUMN, read[1].key, read[2].key - COLUMN];
        let (key, mut cells) = (keys[0].min(keys[1]).min(keys[2]), 0);
        if read[0].cells == 0 {
            return None;
        }
        for side in 0..3 {
            let is_here = keys[side] == key;
            cells |= (read[side].cells * Neighbourhood::from(is_here)) << side;
            readers[side] += usize::from(is_here);
        }
        Some(Around { key, cells, firsts: read.map(|column| column.first) })
    })
}
