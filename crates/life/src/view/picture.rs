//! Cells alone, as an illustration.

use std::sync::LazyLock;

use game::Look;
use life_engine::{Cells, Stepper, Topology};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::board::Board;
use crate::about::GOSPER_GUN;
use crate::layout::{Camera, Lens, Zoom};

/// Draws cells as large as they fit, and nothing else.
pub(crate) fn picture(cells: &Cells, area: Rect, buf: &mut Buffer, look: &Look) {
    let Some(bounds) = cells.bounds() else { return };
    let camera = Camera::fitting(bounds, area.as_size(), Zoom::CELLS);
    Board::plain(cells, Lens::new(camera, area, None), Topology::Plane).draw(buf, look);
}

/// Draws the game's picture for the menu: the Gosper gun, firing.
pub(crate) fn poster(area: Rect, buf: &mut Buffer, look: &Look) {
    static FIRING: LazyLock<Cells> = LazyLock::new(|| {
        let mut world = GOSPER_GUN.world();
        Stepper::default()
            .advance(&mut world, 60)
            .map(|()| world.cells().clone())
            .unwrap_or_default()
    });
    picture(&FIRING, area, buf, look);
}
