//! The form in which one player types a phrase for another.

use game::widgets::TextInput;
use game::{Input, Key};
use ratatui::layout::Rect;

use crate::layout::SecretLayout;
use crate::{Action, Mystery, Phrase, Unplayable};

const PHRASE: usize = 0;
const HINT: usize = 1;

#[derive(Debug)]
pub(crate) struct SecretForm {
    /// The phrase, then the hint.
    pub(crate) fields: [TextInput; 2],
    pub(crate) focus: usize,
    pub(crate) is_peeking: bool,
    pub(crate) flaw: Option<Unplayable>,
}

impl SecretForm {
    pub(super) fn new() -> Self {
        // Room for more than a phrase may have: a long paste is refused, not cut unseen.
        let fields = [PHRASE, HINT].map(|_| TextInput::new(2 * Phrase::MAX_CHARS));
        Self { fields, focus: PHRASE, is_peeking: false, flaw: None }
    }

    /// Returns the mystery once one is sent.
    pub(super) fn update(&mut self, input: &Input<Action>, area: Rect) -> Option<Mystery> {
        self.flaw = None;
        match input {
            Input::Action(Action::Send) => match Phrase::new(&self.fields[PHRASE].text()) {
                Ok(phrase) => return Some(Mystery::new(phrase, &self.fields[HINT].text())),
                Err(flaw) => (self.flaw, self.focus) = (Some(flaw), PHRASE),
            },
            Input::Action(Action::Show) => self.is_peeking = !self.is_peeking,
            Input::Pause => self.is_peeking = false,
            Input::Key(Key::Up | Key::Down) => self.focus = HINT - self.focus,
            Input::Key(key) => _ = self.fields[self.focus].key(*key),
            Input::Paste(text) => self.fields[self.focus].paste(text),
            Input::Pointer(pointer) if pointer.is_click() => {
                self.focus = SecretLayout::new(area).field_at(pointer.at).unwrap_or(self.focus);
            }
            _ => {}
        }
        None
    }
}
