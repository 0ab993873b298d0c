//! Drawing the library, with a picture of the selected pattern.

use game::typography::{fit, wrap};
use game::widgets::panel;
use game::{Look, Role, Text, paint, tr};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::search;
use crate::play::dialog::{Item, Library};
use crate::play::wording;
use crate::view::picture::picture;

const KIND_WIDTH: u16 = 11;

pub(crate) fn draw(library: &Library, area: Rect, buf: &mut Buffer, look: &Look) {
    let title = look.lang.pick("Patterns", "Padrões");
    let inside = panel(buf, paint::centered(area, 120, 34), title, look);
    let list = paint::part(inside, 0, 0, (inside.width / 2).min(40), u16::MAX);
    let name_width = list.width.saturating_sub(KIND_WIDTH + 3);
    search::draw(&library.search, list, Text::new("Search", "Buscar"), buf, look, |item| {
        let kind = match item {
            Item::Known(pattern) => look.text(pattern.nature.kind()),
            Item::Own { .. } => look.lang.pick("yours", "seu"),
        };
        let name = Span::raw(fit(name(item, look), name_width));
        Line::from(vec![name, Span::styled(format!(" {kind}"), look.style(Role::Faint))])
    });
    if let Some(pattern) = library.search.selected() {
        draw_card(pattern, paint::part(inside, list.width + 2, 0, u16::MAX, u16::MAX), buf, look);
    }
}

fn name<'a>(item: &'a Item, look: &Look) -> &'a str {
    match item {
        Item::Known(pattern) => look.text(pattern.name),
        Item::Own { name, .. } => name,
    }
}

fn draw_card(item: &Item, area: Rect, buf: &mut Buffer, look: &Look) {
    let world = item.world();
    paint::centered_line(buf, area, 0, Span::styled(name(item, look), look.style(Role::Title)));
    let credit = |author| tr!(look.lang, "Found by {author}", "Descoberto por {author}");
    let rule = |name: &str| (tr!(look.lang, "Rule: {name}", "Regra: {name}"), Role::Strong);
    let paragraphs = match item {
        Item::Known(pattern) => vec![
            Some((pattern.nature.describe(look.lang), Role::Good)),
            (!pattern.rule.is_empty()).then(|| rule(pattern.rule)),
            Some((look.text(pattern.line).to_owned(), Role::Text)),
            world.about().author.as_ref().map(|author| (credit(author), Role::Faint)),
        ],
        Item::Own { .. } => vec![
            Some((wording::cells(world.population(), look.lang), Role::Good)),
            Some(rule(&wording::short_rule(world.automaton()))),
        ],
    };
    let lines: Vec<_> = paragraphs
        .into_iter()
        .flatten()
        .flat_map(|(text, role)| {
            wrap(&text, area.width)
                .into_iter()
                .map(move |line| Span::styled(line, look.style(role)))
        })
        .collect();
    let top = area.height.saturating_sub(lines.len().max(5) as u16);
    picture(&world, paint::part(area, 0, 1, u16::MAX, top.saturating_sub(1)), buf, look);
    for (y, line) in (top..).zip(lines) {
        paint::centered_line(buf, area, y, line);
    }
}
