//! A world's name, author, comments and exact figures.

use game::typography::{grouped, printable, wrap};
use game::{Gesture, Input, Key, Lang, tr};
use life_engine::World;
use ratatui::layout::Rect;

use super::reply::Reply;
use crate::keys::{Action, Opening};
use crate::layout::Page;
use crate::play::context::Context;
use crate::play::wording;
use crate::rules::script::prose;
use crate::rules::zero;

/// A line of text, after its label if it is a fact.
type Line = (Option<&'static str>, String);

pub(crate) struct Info {
    world: World,
    file: Option<String>,
    pub(crate) comments: Vec<String>,
    /// The first line on show, if the text goes that far.
    top: usize,
}

impl Info {
    /// The columns before a fact's value.
    pub(crate) const LABEL_WIDTH: u16 = 12;

    pub(crate) fn new(world: World, file: Option<String>) -> Self {
        Self { comments: prose(&world.about().comments), world, file, top: 0 }
    }

    pub(super) fn update(&mut self, input: &Input<Action>, cx: &Context) -> Option<Reply> {
        let page = self.page(cx.area(), cx.lang());
        let rows = page.lines.len() as isize;
        let lines = match *input {
            Input::Key(Key::Esc | Key::Enter) => return Some(Reply::Close),
            Input::Key(key) if cx.keys().keys("info").contains(&key) => return Some(Reply::Close),
            Input::Key(Key::Char('e')) => return Some(Reply::Act(Action::Open(Opening::Details))),
            Input::Key(Key::Up | Key::Char('k')) => -1,
            Input::Key(Key::Down | Key::Char('j')) => 1,
            Input::Key(Key::PageUp) => -rows,
            Input::Key(Key::PageDown | Key::SPACE) => rows,
            Input::Key(Key::Home) => isize::MIN,
            Input::Key(Key::End) => isize::MAX,
            Input::Pointer(pointer) if pointer.gesture == Gesture::ScrollUp => -3,
            Input::Pointer(pointer) if pointer.gesture == Gesture::ScrollDown => 3,
            _ => 0,
        };
        self.top = page.top.saturating_add_signed(lines);
        None
    }

    pub(crate) fn page(&self, area: Rect, lang: Lang) -> Page<Line> {
        Page::new(area, self.top, |columns| self.lines(columns, lang))
    }

    pub(crate) fn facts(&self, lang: Lang) -> impl Iterator<Item = (&'static str, String)> {
        let (world, zero) = (&self.world, zero(self.world.space()));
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
            (lang.pick("Title", "Título"), world.about().name.clone()),
            (lang.pick("Author", "Autor"), world.about().author.clone()),
            (lang.pick("File", "Arquivo"), self.file.clone()),
            (lang.pick("Rule", "Regra"), Some(wording::rule(world.automaton()))),
            (lang.pick("World", "Mundo"), Some(wording::shape(world.space(), lang))),
            (lang.pick("Generation", "Geração"), Some(grouped(world.generation(), lang))),
            (lang.pick("Population", "População"), Some(grouped(world.population(), lang))),
            (lang.pick("Pattern", "Padrão"), pattern),
        ];
        facts.into_iter().filter_map(|(label, value)| Some((label, value?)))
    }

    fn lines(&self, columns: u16, lang: Lang) -> impl Iterator<Item = Line> {
        let facts = self.facts(lang).flat_map(move |(label, value)| {
            let labels = std::iter::once(label).chain(std::iter::repeat("")).map(Some);
            labels.zip(wrap(&printable(&value), columns.saturating_sub(Self::LABEL_WIDTH)))
        });
        let comments = &self.comments;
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
