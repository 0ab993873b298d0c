//! Asks before something is given up.

use game::widgets::{ButtonRow, dialog, dialog_inside};
use game::{Description, Input, Lang, Look, Text, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::Action;

const PLAY_ON: Text = Text::new("Play on", "Voltar");

const SIZE: (u16, u16) = (52, 3);

/// A box that asks whether to give up. Its keys are [`keys::ASKING`](crate::keys::ASKING).
#[derive(Debug)]
pub struct Confirmation {
    title: Text,
    warning: Text,
    buttons: ButtonRow,
}

impl Confirmation {
    /// `warning` says what the button `yes` costs.
    pub fn new(title: Text, warning: Text, yes: Text) -> Self {
        Self::between(title, warning, [PLAY_ON, yes])
    }

    /// The button for no is first, so that a stray Enter loses nothing.
    pub(crate) fn between(title: Text, warning: Text, [no, yes]: [Text; 2]) -> Self {
        Self { title, warning, buttons: ButtonRow::new(&[no, yes]) }
    }

    /// Once it is answered, returns whether the player gives up. It is drawn in `area`.
    pub(crate) fn update(&mut self, input: &Input<Action>, area: Rect, lang: Lang) -> Option<bool> {
        let button = match *input {
            Input::Key(key) => self.buttons.key(key)?,
            Input::Pointer(pointer) => self.buttons.clicked(button_row(area), lang, pointer)?,
            Input::Action(Action::Cancel) => return Some(false),
            _ => return None,
        };
        Some(button > 0)
    }

    pub(crate) fn describe(&self, out: &mut Description, look: &Look) {
        out.place(look.text(self.title));
        out.say(look.text(self.warning));
        self.buttons.describe(out, look);
    }

    /// Draws the box in the middle of `area`.
    pub(crate) fn draw(&self, area: Rect, buf: &mut Buffer, look: &Look) {
        let inside = dialog(buf, area, look.text(self.title), SIZE, look);
        paint::centered_line(buf, inside, 0, look.text(self.warning));
        self.buttons.draw(button_row(area), buf, look);
    }
}

fn button_row(area: Rect) -> Rect {
    paint::row(dialog_inside(area, SIZE), 2)
}
