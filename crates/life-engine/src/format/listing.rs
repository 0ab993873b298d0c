//! What the formats that list their cells share: their limits, and cells in reading order.

use super::error::{Cause, Problem};
use super::limits::{MAX_LISTED_CELLS, MAX_LISTED_LEAVES};
use crate::cells::node::{Bitmap, LEAF_SIDE};
use crate::cells::{Budget, Canvas, Cells};
use crate::geometry::{Area, Point};

pub(super) fn check_size(canvas: &Canvas, budget: &Budget<'_>) -> Result<(), Cause> {
    if canvas.leaf_count() as u64 > MAX_LISTED_LEAVES {
        return Err(Problem::TooManyCells.into());
    }
    Ok(canvas.check(budget)?)
}

pub(super) fn checked(cells: Cells) -> Result<Cells, Cause> {
    let fits = cells.population() <= MAX_LISTED_CELLS.into();
    if fits { Ok(cells) } else { Err(Problem::TooManyCells.into()) }
}

/// The symbols of a picture.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Alphabet {
    dead: u8,
    live: &'static [u8],
    /// What may stand between cells.
    gaps: &'static [u8],
}

impl Alphabet {
    pub(super) const LETTERS: Self = Self { dead: b'.', live: b"O*oX", gaps: b"" };
    pub(super) const HASHES: Self = Self { dead: b'.', live: b"#", gaps: b" " };
    pub(super) const DIGITS: Self = Self { dead: b'0', live: b"1", gaps: b" \t,;" };

    pub(super) fn spells(self, row: &str) -> bool {
        row.bytes().all(|byte| self.is_cell(byte) || self.gaps.contains(&byte))
    }

    /// Whether a row has a cell that is drawn dead, and not left blank.
    pub(super) fn shows_dead(self, row: &str) -> bool {
        self.spells(row) && row.as_bytes().contains(&self.dead)
    }

    fn is_cell(self, symbol: u8) -> bool {
        symbol == self.dead || self.live.contains(&symbol)
    }

    /// Draws a row from `start` to the right.
    pub(super) fn draw(
        self,
        row: &str,
        start: Point,
        canvas: &mut Canvas,
        budget: &Budget<'_>,
    ) -> Result<(), Cause> {
        if !Area::UNIVERSE.covers(start.into()) {
            return Err(Problem::OutOfRange.into());
        }
        let mut x = start.x;
        for (index, symbols) in row.as_bytes().chunks(64).enumerate() {
            let (mut bits, mut length) = (0, 0);
            for (at, &symbol) in symbols.iter().enumerate() {
                if self.is_cell(symbol) {
                    bits |= u64::from(symbol != self.dead) << length;
                    length += 1;
                } else if !self.gaps.contains(&symbol) {
                    return Err(Problem::unexpected(&row.as_bytes()[index * 64 + at..]).into());
                }
            }
            canvas.draw(x, start.y, bits);
            check_size(canvas, budget)?;
            x += length;
        }
        Ok(())
    }
}

/// Cells of one state side by side, counted from the corner of the bounds.
#[derive(Clone, Copy)]
pub(super) struct Run {
    pub(super) x: u64,
    pub(super) y: u64,
    pub(super) length: u64,
    pub(super) state: u8,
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
    let mut leaves: Vec<(Point, &[Bitmap])> = cells.leaves().collect();
    leaves.sort_unstable_by_key(|(corner, _)| (corner.y, corner.x));

    let mut open: Option<Run> = None;
    for band in leaves.chunk_by(|a, b| a.0.y == b.0.y) {
        for row in 0..LEAF_SIDE {
            for (corner, planes) in band {
                let mut left = planes.iter().fold(0, |all, plane| all | u64::from(plane[row]));
                while left != 0 {
                    let column = left.trailing_zeros();
                    let (mut state, mut alike) = (0, left >> column);
                    for (k, plane) in planes.iter().enumerate() {
                        let bits = u64::from(plane[row] >> column);
                        state |= (bits as u8 & 1) << k;
                        alike &= bits ^ (bits & 1).wrapping_sub(1);
                    }
                    let length = u64::from(alike.trailing_ones());
                    left &= u64::MAX << (u64::from(column) + length);
                    let (x, y) =
                        (corner.x as u64 + u64::from(column), corner.y as u64 + row as u64);
                    match &mut open {
                        Some(run) if (run.x + run.length, run.y, run.state) == (x, y, state) => {
                            run.length += length;
                        }
                        _ => open
                            .replace(Run { x, y, length, state })
                            .map_or(Some(()), &mut write)?,
                    }
                }
            }
        }
    }
    open.map_or(Some(()), write)
}
