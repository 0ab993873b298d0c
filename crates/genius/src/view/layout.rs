//! Where each part of the board is, for drawing and for the mouse.

use game::paint;
use ratatui::layout::{Position, Rect, Size};

use super::disc::Disc;
use crate::rules::{Pad, Seat};

/// The columns beside and between the discs.
const SPARE_COLUMNS: u16 = 14;
/// From this size on, the display is drawn dot by dot.
const LARGE: Size = Size::new(116, 41);

pub(crate) struct Layout {
    pub(super) board: Rect,
    /// The rows above the discs, for the display.
    pub(super) panel: Rect,
    pub(super) is_large: bool,
    pub(super) discs: [Disc; 2],
    pub(super) switch: Rect,
    pub(super) start: Rect,
    pub(super) caption: Rect,
}

/// Something that can be clicked.
pub(crate) enum Target {
    Pad(Pad),
    Switch,
    Start,
}

impl Layout {
    pub(crate) const MIN_SIZE: Size = Size::new(72, 20);

    pub(crate) fn new(area: Rect) -> Self {
        let is_large = area.width >= LARGE.width && area.height >= LARGE.height;
        let (above, below) = if is_large { (14, 2) } else { (5, 1) };
        let rows = area.height.saturating_sub(above + below);
        let rows = rows.min(area.width.saturating_sub(SPARE_COLUMNS + 2) / 4);
        // An odd width has a middle column for the keys.
        let diameter = 2 * rows + 1;
        let board = paint::centered(area, 2 * diameter + SPARE_COLUMNS, above + rows + below);
        let disc = |x| Disc::new(paint::part(board, x, above, diameter, rows));
        let between = |y, height| paint::part(board, diameter + 2, above + y, 10, height);
        Self {
            board,
            panel: paint::part(board, 0, 0, board.width, if is_large { 13 } else { 6 }),
            is_large,
            discs: [disc(2), disc(diameter + SPARE_COLUMNS - 2)],
            switch: between(rows / 5, 2),
            start: between(rows * 3 / 4, 3),
            caption: paint::row(board, above + rows + below - 1),
        }
    }

    /// The room to the left and to the right of either display.
    pub(super) fn beside_display(&self) -> [Rect; 2] {
        let display = if self.is_large { 102 } else { 28 };
        let width = (self.panel.width.saturating_sub(display) / 2).saturating_sub(2);
        let side = |x| paint::part(self.panel, x, 0, width, self.panel.height);
        [side(2), side(self.panel.width.saturating_sub(width + 2))]
    }

    pub(crate) fn target(&self, at: Position) -> Option<Target> {
        let pad = |seat| Some(Pad { seat, lamp: self.discs[seat as usize].lamp_at(at)? });
        let pad = Seat::ALL.into_iter().find_map(pad).map(Target::Pad);
        pad.or(self.switch.contains(at).then_some(Target::Switch))
            .or(self.start.contains(at).then_some(Target::Start))
    }
}
