//! Questions that a button answers.

use game::widgets::ButtonRow;
use game::{Input, Key, Message, Text, message};
use life_engine::Rect;

use super::reply::Reply;
use crate::keys::Action;
use crate::layout;
use crate::play::context::Context;

/// A few words over a row of buttons.
pub(crate) struct Question {
    pub(crate) title: Text,
    pub(crate) text: Message,
    pub(crate) buttons: ButtonRow,
    pub(crate) size: layout::Question,
}

/// How a [`Question`] ended.
pub(crate) enum Pressed {
    Button(usize),
    Escape,
}

impl Question {
    pub(crate) fn update(&mut self, input: &Input<Action>, cx: &Context) -> Option<Pressed> {
        let row = self.size.buttons(cx.area());
        match *input {
            Input::Key(Key::Esc) => Some(Pressed::Escape),
            Input::Key(key) => self.buttons.key(key).map(Pressed::Button),
            Input::Pointer(it) => self.buttons.clicked(row, cx.lang(), it).map(Pressed::Button),
            _ => None,
        }
    }
}

/// Asks whether an export takes the selection or the whole world.
pub(crate) struct ExportScope {
    pub(crate) question: Question,
    selection: Rect,
}

impl ExportScope {
    pub(crate) fn new(selection: Rect) -> Self {
        let Rect { width, height, .. } = selection;
        let question = Question {
            title: Text::new("Export", "Exportar"),
            text: message!(
                "{width}×{height} cells are selected. What is to be exported?",
                "Há uma seleção de {width}×{height} células. O que exportar?"
            ),
            buttons: ButtonRow::new(&[
                Text::new("The whole world", "O mundo todo"),
                Text::new("Only the selection", "Só a seleção"),
            ]),
            size: layout::Question::PLAIN,
        };
        Self { question, selection }
    }

    pub(super) fn update(&mut self, input: &Input<Action>, cx: &Context) -> Option<Reply> {
        Some(match self.question.update(input, cx)? {
            Pressed::Button(button) => Reply::Export((button == 1).then_some(self.selection)),
            Pressed::Escape => Reply::Close,
        })
    }
}
