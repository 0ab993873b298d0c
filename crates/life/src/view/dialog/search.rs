//! Drawing a list that typing narrows down.

use game::typography::width;
use game::{Description, Look, Role, Text, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::play::dialog::Search;

pub(super) const NOTHING: Text = Text::new("Nothing found", "Nada encontrado");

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

    let list = paint::part(area, 0, 2, u16::MAX, u16::MAX);
    search.menu.draw(list, buf, look, |index| item(&search.items[index]));
    // Last, so that the cursor is where the typing goes.
    search.input.draw(paint::part(area, width(label) + 1, 0, u16::MAX, 1), buf, look);
    if search.items.is_empty() {
        paint::text(buf, list, 2, 0, look.text(NOTHING), look.style(Role::Faint));
    }
}

pub(super) fn describe<T>(
    search: &Search<T>,
    label: Text,
    out: &mut Description,
    look: &Look,
    item: impl Fn(&T) -> String,
) {
    search.input.describe(out, look.text(label));
    search.menu.describe(out, |index| item(&search.items[index]));
    if search.items.is_empty() {
        out.say(look.text(NOTHING));
    }
}
