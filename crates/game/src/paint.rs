//! Drawing that clips instead of panicking, whatever the window's size.

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Modifier, Style};
use ratatui::text::{Line, Span};
use ratatui::widgets::Widget;

use crate::typography::wrap;

/// Marks the cell in focus. Nothing may blink that fast, so the attribute is free.
const FOCUS: Modifier = Modifier::RAPID_BLINK;

/// A box of at most `width` × `height` in the middle of `area`.
pub fn centered(area: Rect, width: u16, height: u16) -> Rect {
    let (width, height) = (width.min(area.width), height.min(area.height));
    Rect::new(area.x + (area.width - width) / 2, area.y + (area.height - height) / 2, width, height)
}

/// The part of `area` that is `width` × `height` and starts `x` and `y` cells into it.
pub fn part(area: Rect, x: u16, y: u16, width: u16, height: u16) -> Rect {
    let (x, y) = (x.min(area.width), y.min(area.height));
    Rect::new(area.x + x, area.y + y, width.min(area.width - x), height.min(area.height - y))
}

/// Row `y` of `area`; empty if it has none.
pub fn row(area: Rect, y: u16) -> Rect {
    part(area, 0, y, area.width, 1)
}

/// Writes `text` from `x` and `y` cells into `area`.
pub fn text(buf: &mut Buffer, area: Rect, x: u16, y: u16, text: &str, style: Style) {
    line(buf, part(area, x, y, u16::MAX, 1), Span::styled(text, style));
}

/// Writes a line, with its own alignment, on the first row of `area`.
pub fn line<'a>(buf: &mut Buffer, area: Rect, line: impl Into<Line<'a>>) {
    line.into().render(area.intersection(buf.area), buf);
}

/// Writes a line in the middle of row `y` of `area`.
pub fn centered_line<'a>(buf: &mut Buffer, area: Rect, y: u16, content: impl Into<Line<'a>>) {
    line(buf, row(area, y), content.into().centered());
}

/// Writes `content` wrapped to `area`, and returns the rows that it needs.
pub fn paragraph(buf: &mut Buffer, area: Rect, content: &str, style: Style) -> u16 {
    let lines = wrap(content, area.width);
    for (y, content) in (0..area.height).zip(&lines) {
        text(buf, area, 0, y, content, style);
    }
    u16::try_from(lines.len()).unwrap_or(u16::MAX)
}

/// Covers `area` with one symbol, dropping the style that was there.
pub fn fill(buf: &mut Buffer, area: Rect, symbol: &str, style: Style) {
    for position in area.intersection(buf.area).positions() {
        buf[position].reset();
        buf[position].set_symbol(symbol).set_style(style);
    }
}

/// Puts the terminal's own cursor on the first cell of `place`, where screen readers, magnifiers and
/// input methods look for it. The last call counts, unless its cell is then [filled](fill).
pub fn focus(buf: &mut Buffer, place: Rect) {
    let place = place.intersection(buf.area);
    if !place.is_empty() {
        take_focus(buf);
        buf[place.as_position()].modifier.insert(FOCUS);
    }
}

/// Removes the mark of [`focus`], and says where it was.
pub fn take_focus(buf: &mut Buffer) -> Option<Position> {
    let index = buf.content.iter().position(|cell| cell.modifier.contains(FOCUS))?;
    buf.content[index].modifier.remove(FOCUS);
    Some(buf.pos_of(index).into())
}
