//! A line of numbers that the player types.

use game::widgets::TextInput;
use game::{Input, Text};

use crate::keys::Action;

pub(crate) struct Prompt {
    pub(crate) question: Text,
    pub(crate) example: &'static str,
    pub(crate) typed: TextInput,
}

impl Prompt {
    pub(crate) const WIDTH: u16 = 14;

    pub(super) fn for_cell() -> Self {
        Self::new(Text::new("Go to row and column:", "Ir para linha e coluna:"), "3 7")
    }

    pub(super) fn for_size() -> Self {
        Self::new(Text::new("Rows, columns, mines:", "Linhas, colunas, minas:"), "16 30 99")
    }

    fn new(question: Text, example: &'static str) -> Self {
        Self { question, example, typed: TextInput::new(Self::WIDTH.into()) }
    }

    /// Takes what is typed or pasted, and ignores any other input.
    pub(super) fn take(&mut self, input: &Input<Action>) {
        match input {
            Input::Key(key) => _ = self.typed.key(*key),
            Input::Paste(text) => self.typed.paste(text),
            _ => {}
        }
    }
}
