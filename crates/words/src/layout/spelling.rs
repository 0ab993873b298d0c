//! The screen on which a phrase is spelled.

use game::paint;
use ratatui::layout::{Constraint, Layout, Margin, Rect};

use super::{MEDIUM_ROWS, is_projector, scoreboard_rows, status_line};

pub(crate) struct SpellingLayout {
    pub(crate) status: Rect,
    pub(crate) scoreboard: Rect,
    /// What to do, and then the verdict.
    pub(crate) banner: Rect,
    pub(crate) board: Rect,
    /// The hint, or what the slips were.
    pub(crate) caption: Rect,
}

impl SpellingLayout {
    pub(crate) fn new(area: Rect) -> Self {
        let (banner, caption) = match area.height {
            _ if is_projector(area) => (MEDIUM_ROWS, 2 * MEDIUM_ROWS),
            ..22 => (1, 2),
            _ => (3, 3),
        };
        let [_, scoreboard, banner, board, caption] = area.layout(&Layout::vertical([
            Constraint::Length(1),
            Constraint::Length(scoreboard_rows(area)),
            Constraint::Length(banner),
            Constraint::Fill(1),
            Constraint::Length(caption),
        ]));
        let [banner, caption] = [banner, caption].map(|place| place.inner(Margin::new(1, 0)));
        Self { status: status_line(area), scoreboard, banner, board, caption }
    }

    /// The answer above the true spelling, each after a row for its label.
    pub(crate) fn comparison(&self) -> [(Rect, Rect); 2] {
        let (board, half) = (self.board, self.board.height / 2);
        let tiles = |y: u16| paint::part(board, 0, y + 1, board.width, half.saturating_sub(1));
        [0, half].map(|y| (paint::row(board, y), tiles(y)))
    }
}
