//! The library of patterns, with a preview of each.

use game::typography::{fit, wrap};
use game::widgets::panel;
use game::{Binding, Input, Lang, Look, Role, Text, paint, tr};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::search::{self, Found, Search, matches};
use super::{Dialog, Reply};
use crate::action::Action;
use crate::library::{self, Pattern};
use crate::view;

const KIND_WIDTH: u16 = 11;

pub(crate) struct Library(Search<&'static Pattern>);

impl Library {
    pub(crate) fn new() -> Self {
        Self(Search::new(library::ALL.iter().collect(), 0))
    }
}

/// The patterns that match in either language: first by their whole name, then by part of it,
/// then by their kind, figures or line.
fn find(query: &str) -> Vec<&'static Pattern> {
    let rank = |pattern: &Pattern, lang| {
        let name = pattern.name.get(lang);
        let kind = pattern.nature.kind().get(lang);
        let about = format!("{name} {kind} {}", pattern.nature.describe(lang));
        let whole = matches(name, query) && matches(query, name);
        [
            whole,
            matches(name, query),
            matches(&about, query),
            matches(pattern.line.get(lang), query),
        ]
        .iter()
        .position(|matched| *matched)
    };
    let best =
        |pattern| Some((Lang::ALL.iter().filter_map(|lang| rank(pattern, *lang)).min()?, pattern));
    let mut found: Vec<_> = library::ALL.iter().filter_map(best).collect();
    found.sort_by_key(|(rank, _)| *rank);
    found.into_iter().map(|(_, pattern)| pattern).collect()
}

impl Dialog for Library {
    fn update(&mut self, input: &Input<Action>) -> Option<Reply> {
        match self.0.update(input)? {
            Found::Chosen(pattern) => Some(Reply::Pattern(pattern)),
            Found::Closed => Some(Reply::Close),
            Found::Typed(query) => {
                self.0.show(find(&query));
                None
            }
        }
    }

    fn draw(&self, area: Rect, buf: &mut Buffer, look: &Look) {
        let title = look.lang.pick("Patterns", "Padrões");
        let inside = panel(buf, paint::centered(area, 120, 34), title, look);
        let list = paint::part(inside, 0, 0, (inside.width / 2).min(40), u16::MAX);
        let name_width = list.width.saturating_sub(KIND_WIDTH + 3);
        self.0.draw(list, Text::new("Search", "Buscar"), buf, look, |pattern| {
            let kind = look.text(pattern.nature.kind());
            let name = Span::raw(fit(look.text(pattern.name), name_width));
            Line::from(vec![name, Span::styled(format!(" {kind}"), look.style(Role::Faint))])
        });
        if let Some(pattern) = self.0.selected() {
            draw_card(
                pattern,
                paint::part(inside, list.width + 2, 0, u16::MAX, u16::MAX),
                buf,
                look,
            );
        }
    }

    fn bindings(&self) -> Vec<Binding<Action>> {
        search::bindings()
    }

    fn is_typing(&self) -> bool {
        true
    }
}

fn draw_card(pattern: &Pattern, area: Rect, buf: &mut Buffer, look: &Look) {
    let world = pattern.world();
    paint::centered_line(
        buf,
        area,
        0,
        Span::styled(look.text(pattern.name), look.style(Role::Title)),
    );
    let credit = |author| tr!(look.lang, "Found by {author}", "Descoberto por {author}");
    let paragraphs = [
        Some((pattern.nature.describe(look.lang), Role::Good)),
        Some((look.text(pattern.line).to_owned(), Role::Text)),
        world.about().author.as_ref().map(|author| (credit(author), Role::Faint)),
    ];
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
    view::picture(
        world.cells(),
        paint::part(area, 0, 1, u16::MAX, top.saturating_sub(1)),
        buf,
        look,
    );
    for (y, line) in (top..).zip(lines) {
        paint::centered_line(buf, area, y, line);
    }
}
