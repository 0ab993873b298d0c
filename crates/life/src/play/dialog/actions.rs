//! The menu of all actions: a section at a time, or all that typing finds.

use game::host::Hint;
use game::{Binding, Input, Key, Lang, Text};

use super::reply::Reply;
use super::search::{Found, Search, folded, matches};
use crate::keys::{self, Action};
use crate::layout::ActionsScreen;
use crate::play::context::Context;

const MAX_TYPED: usize = 60;

pub(crate) struct Actions {
    pub(crate) sections: Vec<Text>,
    all: Vec<Command>,
    pub(crate) search: Search<Command>,
}

/// A row of the menu.
#[derive(Clone, Copy)]
pub(crate) struct Command {
    /// Its place among the sections.
    pub(crate) section: usize,
    /// One action, or several that are only told of, together.
    bindings: &'static [Binding<Action>],
}

impl Command {
    pub(crate) fn hint(self) -> Hint {
        self.bindings[0].hint()
    }

    /// The names of its keys, the first one first.
    pub(crate) fn keys(self, look: &game::Look) -> Vec<String> {
        let hints: Vec<_> = self.bindings.iter().map(|it| look.keys.apply(it.hint())).collect();
        Hint::key_names(&hints, look.lang)
    }

    fn action(self) -> Option<Action> {
        if let [binding] = self.bindings { binding.action() } else { None }
    }
}

impl Actions {
    pub(crate) fn new() -> Self {
        let (sections, rows): (Vec<_>, Vec<_>) = keys::menu().into_iter().unzip();
        let commands = rows.into_iter().enumerate().flat_map(|(section, rows)| {
            rows.into_iter().map(move |bindings| Command { section, bindings })
        });
        let search = Search::new(Vec::new(), 0, MAX_TYPED);
        let mut menu = Self { sections, all: commands.collect(), search };
        menu.open(0);
        menu
    }

    pub(super) fn update(&mut self, input: &Input<Action>, cx: &Context) -> Option<Reply> {
        let (count, is_browsing) = (self.sections.len(), self.search.input.text().is_empty());
        let section = self.search.selected().map_or(0, |command| command.section);
        let (before, after) = ((section + count - 1) % count, (section + 1) % count);
        let row = self.search.menu.selected();
        let screen = ActionsScreen::new(cx.area());
        match *input {
            Input::Key(Key::Left) if is_browsing => self.open(before),
            Input::Key(Key::Right) if is_browsing => self.open(after),
            Input::Key(Key::Down) if is_browsing && row + 1 == self.search.items.len() => {
                self.open(after);
            }
            Input::Key(Key::Up) if is_browsing && row == 0 => {
                self.open(before);
                self.search.menu.select(usize::MAX);
            }
            Input::Key(key)
                if !matches!(key, Key::Char(_)) && cx.keys().keys("actions").contains(&key) =>
            {
                return Some(Reply::Close);
            }
            Input::Pointer(pointer) if pointer.is_click() => {
                if !screen.frame.contains(pointer.at) {
                    return Some(Reply::Close);
                }
                if let Some(hit) = (0..count).find(|it| screen.section(*it).contains(pointer.at)) {
                    self.open(hit);
                }
                let row = self.search.menu.pointer(pointer)?;
                return self.search.items[row].action().map(Reply::Act);
            }
            _ => match self.search.update(input)? {
                Found::Chosen(command) => return command.action().map(Reply::Act),
                Found::Closed => return Some(Reply::Close),
                Found::Typed(query) if query.is_empty() => self.open(0),
                Found::Typed(query) => self.find(&query, cx),
            },
        }
        None
    }

    /// Shows a section whole, and ends any search.
    fn open(&mut self, section: usize) {
        let own = self.all.iter().copied().filter(|command| command.section == section);
        self.search = Search::new(own.collect(), 0, MAX_TYPED);
    }

    /// The action whose key was typed comes first, and those of either language's words last.
    fn find(&mut self, query: &str, cx: &Context) {
        let rank = |command: Command| {
            let Hint { label, description, name, .. } = command.hint();
            let words = |lang| {
                [label, description, self.sections[command.section]]
                    .map(|it| it.get(lang))
                    .join(" ")
            };
            let (label, own) = (label.get(cx.lang()), words(cx.lang()));
            let anywhere =
                format!("{} {}", Lang::ALL.map(words).join(" "), name.unwrap_or_default());
            [
                command.keys(cx.look()).iter().any(|key| key == query),
                folded(label).starts_with(&folded(query)),
                matches(label, query),
                matches(&own, query),
                matches(&anywhere, query),
            ]
            .iter()
            .position(|is_so| *is_so)
        };
        let mut found: Vec<_> = self.all.iter().filter_map(|it| Some((rank(*it)?, *it))).collect();
        found.sort_by_key(|(rank, _)| *rank);
        self.search.show(found.into_iter().map(|(_, command)| command).collect());
    }
}
