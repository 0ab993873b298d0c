//! A world's name, author, comments and exact figures.

use std::cell::Cell;

use game::typography::{grouped, printable, wrap};
use game::widgets::panel;
use game::{Binding, Gesture, Input, Key, Lang, Look, Role, Text, paint, tr};
use life_engine::World;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::{Dialog, Reply};
use crate::action::Action;
use crate::keys;
use crate::view::wording;

const LABEL_WIDTH: u16 = 12;

pub(crate) struct Info {
    world: World,
    file: Option<String>,
    /// The first line on show, and how many fit: only drawing knows where the text ends.
    top: Cell<usize>,
    page: Cell<usize>,
}

impl Info {
    pub(crate) fn new(world: World, file: Option<String>) -> Self {
        Self { world, file, top: Cell::new(0), page: Cell::new(1) }
    }

    fn facts(&self, lang: Lang) -> impl Iterator<Item = (&'static str, String)> {
        let (world, zero) = (&self.world, wording::zero(self.world.topology()));
        let pattern = world.bounds().map(|bounds| {
            let (width, height) = (grouped(bounds.width, lang), grouped(bounds.height, lang));
            let (row, column) = (bounds.top - zero.y, bounds.left - zero.x);
            tr!(
                lang,
                "{width} × {height}, from row {row}, column {column}",
                "{width} × {height}, a partir da linha {row}, coluna {column}"
            )
        });
        let facts = [
            (lang.pick("Name", "Nome"), world.about().name.clone()),
            (lang.pick("Author", "Autor"), world.about().author.clone()),
            (lang.pick("File", "Arquivo"), self.file.clone()),
            (lang.pick("Rule", "Regra"), Some(wording::rule(world.rule()))),
            (lang.pick("World", "Mundo"), Some(wording::shape(world.topology(), lang))),
            (lang.pick("Generation", "Geração"), Some(grouped(world.generation(), lang))),
            (lang.pick("Population", "População"), Some(grouped(world.population(), lang))),
            (lang.pick("Pattern", "Padrão"), pattern),
        ];
        facts.into_iter().filter_map(|(label, value)| Some((label, value?)))
    }

    /// The lines, each with its label if it has one.
    fn lines(
        &self,
        columns: u16,
        lang: Lang,
    ) -> impl Iterator<Item = (Option<&'static str>, String)> {
        let facts = self.facts(lang).flat_map(move |(label, value)| {
            let labels = std::iter::once(label).chain(std::iter::repeat("")).map(Some);
            labels.zip(wrap(&printable(&value), columns.saturating_sub(LABEL_WIDTH)))
        });
        let comments = &self.world.about().comments;
        let gap = (!comments.is_empty()).then(String::new);
        let wrapped = comments.iter().flat_map(move |line| {
            // Wrapping would close up the spaces of a table or a drawing.
            if game::typography::width(line) <= columns {
                vec![line.clone()]
            } else {
                wrap(line, columns)
            }
        });
        facts.chain(gap.into_iter().chain(wrapped).map(|line| (None, line)))
    }
}

impl Dialog for Info {
    fn update(&mut self, input: &Input<Action>) -> Option<Reply> {
        let page = self.page.get() as isize;
        let lines = match *input {
            Input::Key(Key::Esc | Key::Enter | Key::Char('i')) => return Some(Reply::Close),
            Input::Key(Key::Up | Key::Char('k')) => -1,
            Input::Key(Key::Down | Key::Char('j')) => 1,
            Input::Key(Key::PageUp) => -page,
            Input::Key(Key::PageDown | Key::SPACE) => page,
            Input::Key(Key::Home) => isize::MIN,
            Input::Key(Key::End) => i32::MAX as isize,
            Input::Pointer(pointer) if pointer.gesture == Gesture::ScrollUp => -3,
            Input::Pointer(pointer) if pointer.gesture == Gesture::ScrollDown => 3,
            _ => 0,
        };
        self.top.set(self.top.get().saturating_add_signed(lines));
        None
    }

    fn draw(&self, area: Rect, buf: &mut Buffer, look: &Look) {
        let width = area.width.min(88);
        let wanted = self.top.get().saturating_add(usize::from(area.height));
        let lines: Vec<_> = self.lines(width.saturating_sub(4), look.lang).take(wanted).collect();
        let outer = paint::centered(area, width, lines.len().min(999) as u16 + 2);
        let inside =
            panel(buf, outer, look.lang.pick("About this world", "Sobre este mundo"), look);
        let page = usize::from(inside.height);
        let top = self.top.get().min(lines.len().saturating_sub(page));
        self.top.set(top);
        self.page.set(page);
        for (y, (label, text)) in (0..inside.height).zip(&lines[top..]) {
            paint::text(buf, inside, 0, y, label.unwrap_or_default(), look.style(Role::Faint));
            let x = if label.is_some() { LABEL_WIDTH } else { 0 };
            paint::text(buf, inside, x, y, text, look.style(Role::Text));
        }
        if top + page < lines.len() {
            let more = Line::styled(look.lang.pick(" more ↓ ", " mais ↓ "), look.style(Role::Key));
            let border = Rect { y: inside.bottom(), height: 1, ..inside };
            paint::line(buf, border, more.right_aligned());
        }
    }

    fn bindings(&self) -> Vec<Binding<Action>> {
        let scroll = Binding::raw(&[Key::Up, Key::Down], Text::new("scroll", "rolar"));
        vec![scroll.shown_as(Text::same("↑↓")), keys::CLOSE]
    }
}
