//! A box with a few lines of text over a row of buttons.

use game::paint;
use game::widgets::dialog_inside;
use ratatui::layout::Rect;

/// The columns and rows inside the box.
#[derive(Clone, Copy)]
pub(crate) struct Question(pub(crate) (u16, u16));

impl Question {
    pub(crate) const ENLARGE: Self = Self((62, 5));
    pub(crate) const GIVE_UP: Self = Self((44, 4));

    /// The row of buttons, when the box is over the game's `area`.
    pub(crate) fn buttons(self, area: Rect) -> Rect {
        paint::row(dialog_inside(area, self.0), self.0.1 - 1)
    }
}
