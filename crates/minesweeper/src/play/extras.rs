//! The menu of what does not belong in the footer.

use game::widgets::Menu;
use game::{Input, Key};

use crate::keys::{Action, Extra};

pub(crate) struct Extras {
    pub(crate) items: Vec<Extra>,
    pub(crate) menu: Menu,
}

/// How the menu closes.
pub(super) enum Choice {
    Made(Extra),
    Declined,
}

impl Extras {
    const ALL: [Extra; 10] = [
        Extra::Review,
        Extra::History,
        Extra::Drills,
        Extra::Analyse,
        Extra::NewPosition,
        Extra::OpenFile,
        Extra::ExportReplay,
        Extra::ExportBoard,
        Extra::ExportPosition,
        Extra::CopyPosition,
    ];

    pub(super) fn new(is_offered: impl Fn(Extra) -> bool) -> Self {
        let items: Vec<_> = Self::ALL.into_iter().filter(|&it| is_offered(it)).collect();
        Self { menu: Menu::new(items.len()), items }
    }

    pub(super) fn take(&mut self, input: &Input<Action>) -> Option<Choice> {
        let chosen = match *input {
            Input::Action(Action::Confirm) => self.menu.key(Key::Enter),
            Input::Action(_) => return Some(Choice::Declined),
            Input::Key(key) => self.menu.key_or_letter(key),
            Input::Pointer(pointer) => match self.menu.pointer(pointer) {
                None if pointer.is_click() => return Some(Choice::Declined),
                clicked => clicked,
            },
            _ => None,
        };
        self.items.get(chosen?).copied().map(Choice::Made)
    }
}
