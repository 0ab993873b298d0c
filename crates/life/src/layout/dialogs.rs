//! Where the parts of dialogs are: the menu of actions, a page of text, and a question.

use game::paint;
use game::widgets::dialog_inside;
use ratatui::layout::{Margin, Rect};

/// The menu of actions: its sections, beside a search and what it finds.
pub(crate) struct ActionsScreen {
    pub(crate) frame: Rect,
    pub(crate) search: Rect,
    /// Describes the selected action.
    pub(crate) note: Rect,
    sections: Rect,
}

impl ActionsScreen {
    const SECTIONS_WIDTH: u16 = 16;

    pub(crate) fn new(area: Rect) -> Self {
        let frame = paint::centered(area, 60, 19);
        let inside = frame.inner(Margin::new(2, 1));
        let rows = inside.height.saturating_sub(3);
        Self {
            frame,
            search: paint::part(inside, Self::SECTIONS_WIDTH, 0, u16::MAX, rows),
            note: paint::part(inside, 0, rows + 1, u16::MAX, 2),
            sections: paint::part(inside, 0, 2, Self::SECTIONS_WIDTH - 1, u16::MAX),
        }
    }

    pub(crate) fn section(&self, index: usize) -> Rect {
        paint::row(self.sections, index as u16)
    }
}

const MAX_PAGE_WIDTH: u16 = 88;

/// The lines of a text that are on show, and the box around them.
pub(crate) struct Page<Line> {
    pub(crate) frame: Rect,
    /// The index of the first of `lines` in the text.
    pub(crate) top: usize,
    pub(crate) lines: Vec<Line>,
    pub(crate) has_more: bool,
}

impl<Line> Page<Line> {
    /// The page from line `top`, or the last page. `text` gives the lines for a number of columns,
    /// and is read no further than needed.
    pub(crate) fn new<Text: Iterator<Item = Line>>(
        area: Rect,
        top: usize,
        text: impl FnOnce(u16) -> Text,
    ) -> Self {
        let width = area.width.min(MAX_PAGE_WIDTH);
        let wanted = top.saturating_add(area.height.into());
        let mut lines: Vec<_> = text(width.saturating_sub(4)).take(wanted).collect();
        let frame = paint::centered(area, width, lines.len().min(999) as u16 + 2);
        let rows = usize::from(frame.height.saturating_sub(2));
        let top = top.min(lines.len().saturating_sub(rows));
        let has_more = top + rows < lines.len();
        Self { frame, top, lines: lines.drain(top..).take(rows).collect(), has_more }
    }
}

/// A box with a few lines of text over a row of buttons, by the columns and rows inside it.
#[derive(Clone, Copy)]
pub(crate) struct Question(pub(crate) (u16, u16));

impl Question {
    pub(crate) const ENLARGE: Self = Self((62, 5));
    pub(crate) const PLAIN: Self = Self((54, 4));
    pub(crate) const GIVE_UP: Self = Self((44, 4));

    /// The row of buttons, when the box is over the game's `area`.
    pub(crate) fn buttons(self, area: Rect) -> Rect {
        paint::row(dialog_inside(area, self.0), self.0.1 - 1)
    }
}
