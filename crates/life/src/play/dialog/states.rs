//! Picking the state to draw.

use game::widgets::Menu;
use game::{Input, Key};
use life_engine::Automaton;

use super::reply::Reply;
use crate::keys::Action;

/// A list of the rule's states from 1 on.
pub(crate) struct StatePicker {
    pub(crate) rule: Automaton,
    pub(crate) menu: Menu,
}

impl StatePicker {
    pub(crate) fn new(rule: Automaton, pen: u8) -> Self {
        let mut menu = Menu::new(usize::from(rule.states() - 1));
        menu.select(usize::from(pen - 1));
        Self { rule, menu }
    }

    pub(super) fn update(&mut self, input: &Input<Action>) -> Option<Reply> {
        let index = match *input {
            Input::Key(Key::Esc) => return Some(Reply::Close),
            Input::Key(Key::Char(digit @ '1'..='9')) => digit as usize - '1' as usize,
            Input::Key(key) => self.menu.key_or_letter(key)?,
            Input::Pointer(pointer) => self.menu.pointer(pointer)?,
            _ => return None,
        };
        (index + 1 < self.rule.states().into()).then(|| Reply::Pen(index as u8 + 1))
    }
}
