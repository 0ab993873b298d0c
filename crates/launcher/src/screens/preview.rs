//! A list with a game's picture beside it, as the menus show.

use game::host::Cartridge;
use game::typography::{printable, shorten};
use game::widgets::panel;
use game::{Hue, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;

use super::screen::View;

const LIST_WIDTH: u16 = 36;
const PREVIEW_WIDTH: u16 = 42;

/// A game's picture in a box, with a caption under it.
pub(super) fn draw_preview(
    area: Rect,
    buf: &mut Buffer,
    game: Cartridge,
    caption: &str,
    view: &View,
) {
    let look = &view.look;
    let frame = paint::part(area, 0, 0, area.width, area.height.saturating_sub(1));
    let inside = panel(buf, frame, "", look);
    (game.moving_preview)(inside, buf, look, view.preview_progress);
    let title = format!(" {} ", look.text(game.about.title));
    paint::text(buf, frame, 2, 0, &title, look.ink(game.about.hue).bold());
    let caption = shorten(&printable(caption), area.width);
    paint::centered_line(buf, area, frame.height, Span::styled(caption, look.ink(Hue::Green)));
}

/// Splits `area` into a list and, if there is room, a preview beside it.
pub(super) fn columns(area: Rect) -> (Rect, Option<Rect>) {
    if area.width < LIST_WIDTH + PREVIEW_WIDTH + 2 || area.height < 14 {
        return (paint::centered(area, LIST_WIDTH, area.height), None);
    }
    let usable = paint::part(area, 1, 0, u16::MAX, area.height);
    let both = paint::centered(usable, area.width.saturating_sub(8).clamp(79, 110), area.height);
    let gap = 1 + (both.width - 79) / 8;
    let preview = paint::part(both, LIST_WIDTH + gap, 0, u16::MAX, both.height);
    (paint::part(both, 0, 0, LIST_WIDTH, both.height), Some(preview))
}
