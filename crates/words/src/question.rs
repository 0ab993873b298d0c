//! Asks before something is given up.

use game::widgets::{Buttons, dialog};
use game::{Input, Look, Text, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::Action;

/// First, so that a stray Enter loses nothing.
const PLAY_ON: Text = Text::new("Play on", "Continuar");

/// A box that asks whether to give up. Its keys are [`keys::ASKING`](crate::keys::ASKING).
#[derive(Debug)]
pub struct Question {
    title: Text,
    warning: Text,
    buttons: Buttons,
}

impl Question {
    /// `warning` says what the button `yes` costs.
    pub fn new(title: Text, warning: Text, yes: Text) -> Self {
        Self { title, warning, buttons: Buttons::new(&[PLAY_ON, yes]) }
    }

    /// Once it is answered, returns whether the player gives up.
    pub fn update(&mut self, input: &Input<Action>) -> Option<bool> {
        let button = match *input {
            Input::Key(key) => self.buttons.key(key)?,
            Input::Pointer(pointer) => self.buttons.pointer(pointer)?,
            Input::Action(Action::Cancel) => return Some(false),
            _ => return None,
        };
        Some(button > 0)
    }

    /// Draws the box in the middle of `area`.
    pub fn draw(&self, area: Rect, buf: &mut Buffer, look: &Look) {
        let inside = dialog(buf, area, look.text(self.title), (52, 3), look);
        paint::centered_line(buf, inside, 0, look.text(self.warning));
        self.buttons.draw(paint::row(inside, 2), buf, look);
    }
}
