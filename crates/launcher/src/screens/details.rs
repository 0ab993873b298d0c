//! A game's own words on a row of its records or of its history.

use game::host::Cartridge;
use game::{Figures, Lang, Look, Role, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;

/// What [`brief`] may take.
pub(super) const BRIEF_WIDTH: u16 = 22;

pub(super) fn brief(game: Cartridge, figures: &Figures, lang: Lang) -> String {
    (game.details)(figures).map(|details| details.brief.get(lang).to_owned()).unwrap_or_default()
}

pub(super) fn draw(game: Cartridge, figures: &Figures, area: Rect, buf: &mut Buffer, look: &Look) {
    let Some(details) = (game.details)(figures) else { return };
    for (y, line) in (0..).zip(details.full.get(look.lang).lines()) {
        paint::centered_line(buf, area, y, Span::styled(line, look.style(Role::Strong)));
    }
}
