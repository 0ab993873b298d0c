//! The players' names: the box in which they are typed, and how a player is called.

use game::typography::printable;
use game::widgets::TextInput;
use game::{Input, Key, Lang, tr};
use ratatui::layout::Rect;

use crate::keys::Action;
use crate::layout::NameBox;
use crate::rules::{Names, Seat};

pub(crate) struct Naming {
    pub(crate) fields: [TextInput; 2],
    pub(crate) seat: Seat,
}

/// How the box was closed.
pub(super) enum Named {
    As(Names),
    Cancelled,
}

impl Naming {
    pub(super) fn new(names: &Names) -> Self {
        let fields = names.0.each_ref().map(|name| TextInput::offering(name, Names::MAX_CHARS));
        Self { fields, seat: Seat::One }
    }

    pub(super) fn update(&mut self, input: &Input<Action>, area: Rect) -> Option<Named> {
        let field = &mut self.fields[self.seat as usize];
        match (input, self.seat) {
            (Input::Key(Key::Esc), _) => return Some(Named::Cancelled),
            (Input::Key(Key::Enter), Seat::Two) => return Some(self.typed()),
            (Input::Key(Key::Enter | Key::Tab | Key::BackTab | Key::Up | Key::Down), seat) => {
                self.seat = Seat::ALL[1 - seat as usize];
            }
            (Input::Key(key), _) => _ = field.key(*key),
            (Input::Paste(text), _) => field.paste(text),
            (Input::Pointer(pointer), _) if pointer.is_click() => {
                let places = NameBox::new(area);
                if places.button.contains(pointer.at) {
                    return Some(self.typed());
                }
                let is_there = |&seat: &Seat| places.rows[seat as usize].contains(pointer.at);
                self.seat = Seat::ALL.into_iter().find(is_there)?;
            }
            _ => {}
        }
        None
    }

    fn typed(&self) -> Named {
        Named::As(Names(self.fields.each_ref().map(|field| field.text().trim().to_owned())))
    }
}

/// A player's name, or their number. A save may have been edited.
pub(crate) fn called(names: &Names, seat: Seat, lang: Lang) -> String {
    names.of(seat).map_or_else(|| tr!(lang, "Player {}", "Jogador {}", seat.number()), printable)
}
