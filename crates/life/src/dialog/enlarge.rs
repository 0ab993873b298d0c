//! The offer to enlarge a world that is too small for a pattern.

use game::widgets::{Buttons, dialog};
use game::{Binding, Input, Key, Look, Role, Text, paint, tr};
use life_engine::Topology;
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::{Dialog, Reply};
use crate::action::Action;
use crate::editor::Landing;
use crate::keys;
use crate::stamp::Stamp;
use crate::view::wording;

const BUTTONS: &[Text] = &[
    Text::new("Enlarge", "Aumentar"),
    Text::new("Place what fits", "Pôr o que couber"),
    Text::new("Cancel", "Cancelar"),
];

pub(crate) struct Enlarge {
    stamp: Stamp,
    landing: Landing,
    topology: Topology,
    larger: Topology,
    buttons: Buttons,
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
}

impl Dialog for Enlarge {
    fn update(&mut self, input: &Input<Action>) -> Option<Reply> {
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

    fn draw(&self, area: Rect, buf: &mut Buffer, look: &Look) {
        let title = look.lang.pick("The pattern does not fit", "O padrão não cabe");
        let inside = dialog(buf, area, title, (52, 5), look);
        let (width, height) = (self.stamp.frame.width, self.stamp.frame.height);
        let now = wording::shape(self.topology, look.lang);
        let larger = wording::shape(self.larger, look.lang);
        let text = tr!(
            look.lang,
            "It needs {width}×{height} cells.\nThe world is {now}.\nEnlarged, it would be {larger}.",
            "Ele precisa de {width}×{height} células.\nO mundo agora: {now}.\nAumentado: {larger}."
        );
        paint::paragraph(buf, inside, &text, look.style(Role::Text));
        self.buttons.draw(paint::row(inside, 4), buf, look);
    }

    fn bindings(&self) -> Vec<Binding<Action>> {
        vec![keys::CHANGE, keys::ACCEPT, keys::CLOSE]
    }
}
