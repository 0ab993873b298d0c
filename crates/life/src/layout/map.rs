//! The small map that shows where the view is in a larger world.

use game::paint;
use life_engine::{Automaton, Point, World};
use ratatui::layout::{Margin, Position, Rect};

use super::camera::{Camera, Lens, Steps};
use super::lattice::Lattice;
use super::zoom::Zoom;
use crate::rules::around;

type CellRect = life_engine::Rect;

/// A box in a corner of the board.
pub(crate) struct Map {
    pub(crate) frame: Rect,
    /// What is inside the box.
    pub(crate) lens: Lens,
    /// The cells that the board shows.
    pub(crate) seen: CellRect,
}

impl Map {
    /// There is one when the world and the view together are half as large again as the view. It
    /// keeps out of the cursor's way.
    pub(crate) fn new(board: &Lens, world: &World, cursor: Point) -> Option<Self> {
        let (seen, whole) = (board.inner_cells(), world.space().grid().or(world.bounds())?);
        let all = around(seen, whole);
        if 2 * all.width <= 3 * seen.width && 2 * all.height <= 3 * seen.height {
            return None;
        }
        let area = board.area;
        let (width, height) = ((area.width / 7).clamp(14, 28), (area.height / 5).clamp(6, 11));
        let corner = |x| paint::part(area, x, 0, width, height);
        let right = corner(area.width.saturating_sub(width));
        let is_in_the_way = board.shows(cursor) && right.contains(board.position_of(cursor));
        let frame = if is_in_the_way { corner(0) } else { right };
        let (inside, lattice) =
            (frame.inner(Margin::new(1, 1)), Lattice::plane(&Automaton::default()));
        let camera = Camera::fitting(all, inside.as_size(), Zoom::BRAILLE, Steps::Rungs, lattice);
        Some(Self { frame, lens: Lens::new(camera, inside, lattice), seen })
    }

    /// The cell that a click asks to see.
    pub(crate) fn cell_at(&self, at: Position) -> Option<Point> {
        let half = self.lens.scale.cells_per_dot() as i64;
        let first = self.frame.contains(at).then(|| self.lens.cell_at(at))?;
        Some(Point::new(first.x + half, first.y + 2 * half))
    }
}
