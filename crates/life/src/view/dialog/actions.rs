//! Drawing the menu of actions.

use game::typography::{capitalised, fit, width};
use game::widgets::panel;
use game::{Description, Look, Role, Text, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::search;
use crate::layout::ActionsScreen;
use crate::play::dialog::Actions;

const TITLE: Text = Text::new("Actions", "Ações");
const SEARCH: Text = Text::new("Type to search", "Digite para buscar");

pub(super) fn draw(menu: &Actions, area: Rect, buf: &mut Buffer, look: &Look) {
    let (screen, selected) = (ActionsScreen::new(area), menu.search.selected());
    panel(buf, screen.frame, look.text(TITLE), look);
    for (index, title) in menu.sections.iter().enumerate() {
        let is_open = selected.is_some_and(|command| command.section == index);
        let (mark, role) = if is_open { ("▸", Role::Title) } else { (" ", Role::Text) };
        let title = format!("{mark} {}", look.text(*title));
        paint::text(buf, screen.section(index), 0, 0, &title, look.style(role));
    }

    search::draw(&menu.search, screen.search, SEARCH, buf, look, |command| {
        let key = command.keys(look).into_iter().next().unwrap_or_default();
        let room = screen.search.width.saturating_sub(width(&key) + 4);
        let label = fit(&capitalised(look.text(command.hint().label)), room);
        Line::from(vec![Span::raw(label), Span::styled(key, look.style(Role::Key))])
    });
    if let Some(command) = selected {
        let description = look.text(command.hint().description);
        paint::paragraph(buf, screen.note, description, look.style(Role::Faint));
    }
}

pub(super) fn describe(menu: &Actions, out: &mut Description, look: &Look) {
    out.place(look.text(TITLE));
    search::describe(&menu.search, SEARCH, out, look, |command| {
        let key = command.keys(look).into_iter().next().unwrap_or_default();
        format!("{} · {key}", look.text(command.hint().description))
    });
}
