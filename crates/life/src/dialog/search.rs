//! A list that typing narrows down.

use game::widgets::{Menu, TextInput};
use game::{Binding, Input, Key, Look, Role, Text, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::text::Line;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::action::Action;
use crate::keys;

/// A line to type in, over the items that match it.
pub(super) struct Search<T> {
    input: TextInput,
    menu: Menu,
    items: Vec<T>,
}

/// What the player did to a [`Search`].
pub(super) enum Found<T> {
    Chosen(T),
    /// The query changed; [`Search::show`] takes the items that match it.
    Typed(String),
    Closed,
}

impl<T: Copy> Search<T> {
    pub(super) fn new(items: Vec<T>, selected: usize) -> Self {
        let mut menu = Menu::new(items.len());
        menu.select(selected);
        Self { input: TextInput::new(40), menu, items }
    }

    pub(super) fn update(&mut self, input: &Input<Action>) -> Option<Found<T>> {
        let (before, selected) = (self.input.text(), self.menu.selected());
        let chosen = match input {
            Input::Key(Key::Esc) => return Some(Found::Closed),
            Input::Key(key @ (Key::Home | Key::End)) => self.menu.key(*key),
            Input::Key(key) if self.input.key(*key) => None,
            Input::Key(key) => self.menu.key(*key),
            // The first click shows an item, and the second takes it.
            Input::Pointer(pointer) => {
                self.menu.pointer(*pointer).filter(|index| *index == selected)
            }
            Input::Paste(text) => {
                self.input.paste(text);
                None
            }
            _ => None,
        };
        let typed = Some(self.input.text()).filter(|text| *text != before).map(Found::Typed);
        chosen.map(|index| Found::Chosen(self.items[index])).or(typed)
    }

    pub(super) fn show(&mut self, items: Vec<T>) {
        self.menu = Menu::new(items.len());
        self.items = items;
    }

    pub(super) fn selected(&self) -> Option<T> {
        self.items.get(self.menu.selected()).copied()
    }

    pub(super) fn draw(
        &self,
        area: Rect,
        label: Text,
        buf: &mut Buffer,
        look: &Look,
        item: impl Fn(T) -> Line<'static>,
    ) {
        let label = look.text(label);
        paint::text(buf, area, 0, 0, label, look.style(Role::Faint));
        self.input.draw(
            paint::part(area, game::typography::width(label) + 1, 0, u16::MAX, 1),
            buf,
            look,
        );
        let list = paint::part(area, 0, 2, u16::MAX, u16::MAX);
        self.menu.draw(list, buf, look, |index| item(self.items[index]));
        if self.items.is_empty() {
            let nothing = look.lang.pick("Nothing found", "Nada encontrado");
            paint::text(buf, list, 2, 0, nothing, look.style(Role::Faint));
        }
    }
}

pub(super) fn bindings() -> Vec<Binding<Action>> {
    let typing = Binding::raw(&[], Text::new("search", "buscar")).shown_as(Text::same("A-Z"));
    vec![keys::CHOOSE, keys::ACCEPT, keys::CLOSE, typing]
}

/// Whether `text` has every word of `query`, whatever their case and accents.
pub(super) fn matches(text: &str, query: &str) -> bool {
    let plain = |text: &str| -> String {
        text.to_lowercase().nfd().filter(|c| !is_combining_mark(*c)).collect()
    };
    let text = plain(text);
    plain(query).split_whitespace().all(|word| text.contains(word))
}
