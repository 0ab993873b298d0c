//! Cells alone, as an illustration.

use std::sync::LazyLock;

use game::Look;
use life_engine::{Automaton, Cells, Stepper, Universe};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::board::Board;
use crate::about::GOSPER_GUN;
use crate::layout::{Camera, Lattice, Lens, Zoom};

/// Draws a world's cells as large as they fit, and nothing else.
pub(super) fn picture(world: &Universe, area: Rect, buf: &mut Buffer, look: &Look) {
    if let Some(bounds) = world.bounds() {
        framed(world.cells(), world.automaton(), bounds, area, buf, look);
    }
}

/// Draws cells so that `frame` is as large as fits.
pub(super) fn framed(
    cells: &Cells,
    rule: &Automaton,
    frame: life_engine::Rect,
    area: Rect,
    buf: &mut Buffer,
    look: &Look,
) {
    let lattice = Lattice::plane(rule);
    let camera = Camera::fitting(frame, area.as_size(), Zoom::CELLS, lattice);
    Board::plain(cells, rule, Lens::new(camera, area, lattice)).draw(buf, look);
}

/// Draws the game's picture for the menu: the Gosper gun, firing.
pub(crate) fn poster(area: Rect, buf: &mut Buffer, look: &Look) {
    static FIRING: LazyLock<Universe> = LazyLock::new(|| {
        let mut world = GOSPER_GUN.world();
        Stepper::default().run(&mut world, 60).map(|()| world).unwrap_or_default()
    });
    picture(&FIRING, area, buf, look);
}
