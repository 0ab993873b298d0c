//! The offer to enlarge a world that is too small for a pattern.

use game::widgets::ButtonRow;
use game::{Input, Key, Lang, Text};
use life_engine::Space;
use ratatui::layout::Rect;

use super::reply::{Landing, Reply};
use crate::keys::Action;
use crate::layout::Question;
use crate::rules::Stamp;

const BUTTONS: &[Text] = &[
    Text::new("Enlarge", "Aumentar"),
    Text::new("Unbounded", "Sem bordas"),
    Text::new("What fits", "O que couber"),
    Text::new("Cancel", "Cancelar"),
];

pub(crate) struct Enlarge {
    pub(crate) stamp: Stamp,
    landing: Landing,
    pub(crate) space: Space,
    pub(crate) larger: Space,
    pub(crate) buttons: ButtonRow,
}

impl Enlarge {
    pub(crate) fn new(stamp: Stamp, landing: Landing, space: Space, larger: Space) -> Self {
        Self { stamp, landing, space, larger, buttons: ButtonRow::new(BUTTONS) }
    }

    pub(super) fn update(
        &mut self,
        input: &Input<Action>,
        area: Rect,
        lang: Lang,
    ) -> Option<Reply> {
        let pressed = match *input {
            Input::Key(Key::Esc) => return Some(Reply::Close),
            Input::Key(key) => self.buttons.key(key)?,
            Input::Pointer(pointer) => {
                self.buttons.clicked(Question::ENLARGE.buttons(area), lang, pointer)?
            }
            _ => return None,
        };
        let (landing, space) = match pressed {
            0 => (self.landing, self.larger),
            1 => (self.landing, Space::Plane),
            2 => (Landing::AtOnce, self.space),
            _ => return Some(Reply::Close),
        };
        Some(Reply::Land { stamp: self.stamp.clone(), landing, space })
    }
}
