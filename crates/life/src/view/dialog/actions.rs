//! Drawing the menu of actions.

use game::typography::{fit, width};
use game::widgets::panel;
use game::{Binding, Look, Role, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Span;

use crate::keys::Action;
use crate::layout::Columns;
use crate::play::dialog::{Actions, Row};
use crate::play::wording::capitalised;

pub(super) fn draw(menu: &Actions, area: Rect, buf: &mut Buffer, look: &Look) {
    let layout = menu.layout(area);
    panel(buf, layout.frame, look.lang.pick("Actions", "Ações"), look);
    for (slot, row) in menu.rows() {
        let place = layout.place(slot);
        match row {
            Row::Gap => {}
            Row::Heading(title) => {
                paint::text(buf, place, 0, 0, look.text(*title), look.style(Role::Title));
            }
            Row::Action(binding) => draw_action(binding, place, buf, look),
        }
    }
    buf.set_style(layout.place(menu.selected), look.style(Role::Selected));
    if let Some(binding) = menu.binding(menu.selected) {
        let description = look.text(binding.hint().description);
        paint::text(buf, layout.note, 0, 0, description, look.style(Role::Faint));
    }
}

fn draw_action(binding: &Binding<Action>, place: Rect, buf: &mut Buffer, look: &Look) {
    let hint = binding.hint();
    let key = match hint.shown_as {
        Some(name) => look.text(name).to_owned(),
        None => hint.keys.first().map(|key| key.name(look.lang)).unwrap_or_default(),
    };
    let label = capitalised(look.text(hint.label));
    let label = fit(&format!(" {label}"), Columns::WIDTH.saturating_sub(width(&key)));
    paint::line(buf, place, vec![Span::raw(label), Span::styled(key, look.style(Role::Key))]);
}
