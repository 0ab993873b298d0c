//! The sizes that every screen goes by.

use game::paint;
use ratatui::layout::{Margin, Rect, Size};

/// The least room in which a word game is played.
pub const MIN_SIZE: Size = Size::new(76, 20);

/// The rows of a line of medium capitals.
pub(crate) const MEDIUM_ROWS: u16 = 4;

/// Whether there is room to write sentences large too, for a class to read.
pub fn is_projector(area: Rect) -> bool {
    area.width >= 140 && area.height >= 42
}

/// The rows that the scores of teams take.
pub fn scoreboard_rows(area: Rect) -> u16 {
    if is_projector(area) { MEDIUM_ROWS } else { 1 }
}

pub(crate) fn status_line(area: Rect) -> Rect {
    paint::row(area, 0).inner(Margin::new(1, 0))
}
