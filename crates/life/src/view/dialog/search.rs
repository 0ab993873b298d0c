//! Drawing a list that typing narrows down.

use game::typography::width;
use game::{Look, Role, Text, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::play::dialog::Search;

pub(super) fn draw<T>(
    search: &Search<T>,
    area: Rect,
    label: Text,
    buf: &mut Buffer,
    look: &Look,
    item: impl Fn(&T) -> Line<'static>,
) {
    let label = look.text(label);
    paint::text(buf, area, 0, 0, label, look.style(Role::Faint));
    search.input.draw(paint::part(area, width(label) + 1, 0, u16::MAX, 1), buf, look);
    let list = paint::part(area, 0, 2, u16::MAX, u16::MAX);
    search.menu.draw(list, buf, look, |index| item(&search.items[index]));
    if search.items.is_empty() {
        let nothing = look.lang.pick("Nothing found", "Nada encontrado");
        paint::text(buf, list, 2, 0, nothing, look.style(Role::Faint));
    }
}
