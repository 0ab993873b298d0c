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

pub(super) fn full(game: Cartridge, figures: &Figures, lang: Lang) -> Option<String> {
    (game.details)(figures).map(|details| details.full.get(lang).to_owned())
}

pub(super) fn draw(game: Cartridge, figures: &Figures, area: Rect, buf: &mut Buffer, look: &Look) {
    for (y, line) in (0..).zip(full(game, figures, look.lang).unwrap_or_default().lines()) {
        paint::centered_line(buf, area, y, Span::styled(line, look.style(Role::Strong)));
    }
}
