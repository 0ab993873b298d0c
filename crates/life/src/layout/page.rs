//! A box of text that scrolls.

use game::paint;
use ratatui::layout::Rect;

const MAX_WIDTH: u16 = 88;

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
        let width = area.width.min(MAX_WIDTH);
        let wanted = top.saturating_add(area.height.into());
        let mut lines: Vec<_> = text(width.saturating_sub(4)).take(wanted).collect();
        let frame = paint::centered(area, width, lines.len().min(999) as u16 + 2);
        let rows = usize::from(frame.height.saturating_sub(2));
        let top = top.min(lines.len().saturating_sub(rows));
        let has_more = top + rows < lines.len();
        Self { frame, top, lines: lines.drain(top..).take(rows).collect(), has_more }
    }
}
