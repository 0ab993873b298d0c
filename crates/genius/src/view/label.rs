//! Print on the toy.

use game::paint;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Span;

/// Writes `text` in the middle of row `y`, over whatever ground is there.
pub(super) fn label(buf: &mut Buffer, area: Rect, y: u16, text: &str, style: Style) {
    paint::centered_line(buf, area, y, Span::styled(text, style));
}
