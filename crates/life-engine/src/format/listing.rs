//! What the formats that list their cells share: their limits, and cells in reading order.

use super::{MAX_LISTED_CELLS, MAX_LISTED_LEAVES, Problem};
use crate::cells::node::{Bitmap, LEAF_SIDE};
use crate::cells::{Canvas, Cells};
use crate::geometry::{Area, Point};

pub(super) fn check_size(canvas: &Canvas) -> Result<(), Problem> {
    if canvas.leaf_count() as u64 > MAX_LISTED_LEAVES { Err(Problem::TooManyCells) } else { Ok(()) }
}

pub(super) fn checked(cells: Cells) -> Result<Cells, Problem> {
    if cells.population() > MAX_LISTED_CELLS.into() {
        Err(Problem::TooManyCells)
    } else {
        Ok(cells)
    }
}

/// Draws a row of `.` and `O` from `start` to the right.
pub(super) fn draw_row(canvas: &mut Canvas, start: Point, row: &[u8]) -> Result<(), Problem> {
    if !Area::UNIVERSE.covers(start.into()) {
        return Err(Problem::OutOfRange);
    }
    for (index, symbols) in row.chunks(64).enumerate() {
        if let Some(at) = symbols.iter().position(|&symbol| !is_cell(symbol)) {
            return Err(Problem::unexpected(&row[index * 64 + at..]));
        }
        let bits = symbols.iter().rfold(0, |bits, &symbol| bits << 1 | u64::from(symbol != b'.'));
        canvas.draw(start.x + index as i64 * 64, start.y, bits);
        check_size(canvas)?;
    }
    Ok(())
}

pub(super) fn is_cell(symbol: u8) -> bool {
    matches!(symbol, b'.' | b'O' | b'*' | b'o' | b'X')
}

/// Live cells side by side, counted from the corner of the bounds.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub(super) x: u64,
    pub(super) y: u64,
    pub(super) length: u64,
}

/// Gives `write` each whole run in reading order. `None` if there are more cells than a reader
/// takes, or as soon as `write` says so.
pub(super) fn for_each_run(cells: &Cells, mut write: impl FnMut(Run) -> Option<()>) -> Option<()> {
    let Some(extent) = cells.extent() else { return Some(()) };
    if cells.population() > MAX_LISTED_CELLS.into() {
        return None;
    }
    let (root, level) = cells.aligned(extent);
    if root.leaf_count() > MAX_LISTED_LEAVES {
        return None;
    }
    let cells = Cells::from_root(root, level, 0, 0);
    let mut leaves: Vec<(Point, &Bitmap)> =
        cells.leaves().map(|(corner, leaf)| (corner, &leaf[0])).collect();
    leaves.sort_unstable_by_key(|(corner, _)| (corner.y, corner.x));

    let mut open: Option<Run> = None;
    for band in leaves.chunk_by(|a, b| a.0.y == b.0.y) {
        for row in 0..LEAF_SIDE {
            for (corner, rows) in band {
                let mut bits = u64::from(rows[row]);
                while bits != 0 {
                    let skipped = bits.trailing_zeros();
                    let length = u64::from((bits >> skipped).trailing_ones());
                    bits &= bits + (1 << skipped);
                    let (x, y) =
                        (corner.x as u64 + u64::from(skipped), corner.y as u64 + row as u64);
                    match &mut open {
                        Some(run) if (run.x + run.length, run.y) == (x, y) => run.length += length,
                        _ => open.replace(Run { x, y, length }).map_or(Some(()), &mut write)?,
                    }
                }
            }
        }
    }
    open.map_or(Some(()), write)
}
