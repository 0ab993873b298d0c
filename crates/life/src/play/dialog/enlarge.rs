//! The offer to enlarge a world that is too small for a pattern.

use game::widgets::Buttons;
use game::{Input, Key, Text};
use life_engine::Topology;

use super::reply::{Landing, Reply};
use crate::keys::Action;
use crate::rules::Stamp;

const BUTTONS: &[Text] = &[
    Text::new("Enlarge", "Aumentar"),
    Text::new("Place what fits", "Pôr o que couber"),
    Text::new("Cancel", "Cancelar"),
];

pub(crate) struct Enlarge {
    pub(crate) stamp: Stamp,
    landing: Landing,
    pub(crate) topology: Topology,
    pub(crate) larger: Topology,
    pub(crate) buttons: Buttons,
}

impl Enlarge {
    pub(crate) fn new(
        stamp: Stamp,
        landing: Landing,
        topology: Topology,
        larger: Topology,
    ) -> Self {
        Self { stamp, landing, topology, larger, buttons: Buttons::new(BUTTONS) }
    }

    pub(super) fn update(&mut self, input: &Input<Action>) -> Option<Reply> {
        let pressed = match *input {
            Input::Key(Key::Esc) => return Some(Reply::Close),
            Input::Key(key) => self.buttons.key(key)?,
            Input::Pointer(pointer) => self.buttons.pointer(pointer)?,
            _ => return None,
        };
        let (landing, topology) = match pressed {
            0 => (self.landing, self.larger),
            1 => (Landing::AtOnce, self.topology),
            _ => return Some(Reply::Close),
        };
        Some(Reply::Land { stamp: self.stamp.clone(), landing, topology })
    }
}
