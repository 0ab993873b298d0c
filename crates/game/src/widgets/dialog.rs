//! Boxes with a title.

use ratatui::buffer::Buffer;
use ratatui::layout::{Margin, Rect};
use ratatui::text::Span;
use ratatui::widgets::{Block, BorderType, Widget};

use crate::{Look, Role, paint};

const MARGIN: Margin = Margin::new(2, 1);

/// Clears `area`, draws a box around it, and returns its inside, less a column on each side.
pub fn panel(buf: &mut Buffer, area: Rect, title: &str, look: &Look) -> Rect {
    let area = area.intersection(buf.area);
    paint::fill(buf, area, " ", look.base());
    let mut block =
        Block::bordered().border_type(BorderType::Rounded).border_style(look.style(Role::Border));
    if !title.is_empty() {
        block = block.title(Span::styled(format!(" {title} "), look.style(Role::Title)));
    }
    block.render(area, buf);
    area.inner(MARGIN)
}

/// Draws a box in the middle of `area` for contents of `width` × `height`, with a margin around
/// them, and returns their place. It is smaller when `area` is.
pub fn dialog(
    buf: &mut Buffer,
    area: Rect,
    title: &str,
    (width, height): (u16, u16),
    look: &Look,
) -> Rect {
    let inside =
        paint::centered(panel(buf, outline(area, (width, height)), title, look), width, height);
    // Until a widget in it takes the focus.
    paint::focus(buf, inside);
    inside
}

/// The place that [`dialog`] returns, without drawing anything.
pub fn dialog_inside(area: Rect, (width, height): (u16, u16)) -> Rect {
    paint::centered(outline(area, (width, height)).inner(MARGIN), width, height)
}

fn outline(area: Rect, (width, height): (u16, u16)) -> Rect {
    paint::centered(area, width.saturating_add(6), height.saturating_add(4))
}
