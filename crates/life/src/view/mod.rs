//! Showing a world: where each cell falls on the screen, and what is drawn there.

mod board;
mod camera;
mod graph;
pub(crate) mod wording;

use std::sync::LazyLock;

pub(crate) use board::Board;
pub(crate) use camera::{Camera, Lens, Zoom};
use game::{Look, paint};
pub(crate) use graph::Graph;
use life_engine::{Cells, Stepper, Topology};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use crate::library;

pub(crate) const MIN_SIZE: Size = Size::new(60, 16);

/// The parts of the editor's screen, top to bottom.
pub(crate) struct Layout {
    pub(crate) status: Rect,
    pub(crate) board: Rect,
    pub(crate) graph: Rect,
    pub(crate) toolbar: Rect,
}

impl Layout {
    /// A game can start in a window that is too small to show it; it is then laid out for the least.
    pub(crate) fn new(area: Rect, with_graph: bool) -> Self {
        let (width, height) = (area.width.max(MIN_SIZE.width), area.height.max(MIN_SIZE.height));
        let area = Rect { width, height, ..area };
        let graph_rows = if with_graph { (height / 4).min(10) } else { 0 };
        let board_rows = height - 2 - graph_rows;
        Self {
            status: paint::row(area, 0),
            board: paint::part(area, 0, 1, width, board_rows),
            graph: paint::part(area, 0, 1 + board_rows, width, graph_rows),
            toolbar: paint::row(area, height - 1),
        }
    }
}

/// The largest world that shows whole in the game's `area`, with its border, at two columns a cell.
pub(crate) fn fitting_size(area: Rect) -> life_engine::Size {
    let board = Layout::new(area, false).board;
    life_engine::Size::clamped(((board.width - 2) / 2).into(), (board.height - 2).into())
}

/// Draws cells as large as they fit, and nothing else.
pub(crate) fn picture(cells: &Cells, area: Rect, buf: &mut Buffer, look: &Look) {
    let Some(bounds) = cells.bounds() else { return };
    let camera = Camera::fitting(bounds, area.as_size(), Zoom::CELLS);
    Board::plain(cells, Lens::new(camera, area, None), Topology::Plane).draw(buf, look);
}

/// Draws the game's picture for the menu: the Gosper gun, firing.
pub(crate) fn poster(area: Rect, buf: &mut Buffer, look: &Look) {
    static FIRING: LazyLock<Cells> = LazyLock::new(|| {
        let mut world = library::GOSPER_GUN.world();
        Stepper::default()
            .advance(&mut world, 60)
            .map(|()| world.cells().clone())
            .unwrap_or_default()
    });
    picture(&FIRING, area, buf, look);
}
