//! From what terminals send to the keys and gestures that games know.

use crossterm::event::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use game::{Button, Gesture, Key, Pointer, Side};
use ratatui::layout::Position;

use crate::input::UserInput;

pub(super) fn translate(event: &Event) -> Option<UserInput> {
    match event {
        Event::Key(event) if event.kind != KeyEventKind::Release => key(*event).map(UserInput::Key),
        Event::Mouse(event) => match event.kind {
            MouseEventKind::ScrollLeft => Some(UserInput::Sideways(Side::Left)),
            MouseEventKind::ScrollRight => Some(UserInput::Sideways(Side::Right)),
            _ => pointer(*event).map(UserInput::Pointer),
        },
        Event::Paste(text) => {
            Some(UserInput::Paste(text.replace("\r\n", "\n").replace('\r', "\n")))
        }
        _ => None,
    }
}

fn key(event: KeyEvent) -> Option<Key> {
    let shift = event.modifiers.contains(KeyModifiers::SHIFT);
    // Windows reports AltGr, which types characters, as Ctrl+Alt.
    let ctrl =
        event.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT) == KeyModifiers::CONTROL;
    Some(match event.code {
        KeyCode::Char('h') if ctrl => Key::Backspace,
        KeyCode::Char('j') if ctrl => Key::Enter,
        KeyCode::Char(c) if ctrl => Key::Ctrl(c.to_ascii_lowercase()),
        KeyCode::Char(c) => Key::Char(c),
        KeyCode::F(number) => Key::F(number),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab => Key::Tab,
        KeyCode::BackTab => Key::BackTab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Up if shift => Key::ShiftUp,
        KeyCode::Down if shift => Key::ShiftDown,
        KeyCode::Left if shift => Key::ShiftLeft,
        KeyCode::Right if shift => Key::ShiftRight,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return None,
    })
}

fn pointer(event: MouseEvent) -> Option<Pointer> {
    let button = |button| match button {
        MouseButton::Left => Button::Left,
        MouseButton::Middle => Button::Middle,
        MouseButton::Right => Button::Right,
    };
    let gesture = match event.kind {
        MouseEventKind::Down(which) => Gesture::Press(button(which)),
        MouseEventKind::Drag(which) => Gesture::Drag(button(which)),
        MouseEventKind::Up(which) => Gesture::Release(button(which)),
        MouseEventKind::ScrollUp => Gesture::ScrollUp,
        MouseEventKind::ScrollDown => Gesture::ScrollDown,
        _ => return None,
    };
    Some(Pointer { gesture, at: Position::new(event.column, event.row) })
}

/// What the characters after a lone Esc amount to.
#[derive(Debug, PartialEq, Eq)]
pub(super) enum Sequence {
    Unfinished,
    /// An escape sequence, and its meaning if it is a common key.
    Finished(Option<UserInput>),
    /// Esc, and then ordinary typing.
    None,
}

pub(super) fn sequence(tail: &str) -> Sequence {
    let Some(body) = tail.strip_prefix(['[', 'O']) else { return Sequence::None };
    let key = match body {
        "A" => Key::Up,
        "B" => Key::Down,
        "C" => Key::Right,
        "D" => Key::Left,
        "1;2A" => Key::ShiftUp,
        "1;2B" => Key::ShiftDown,
        "1;2C" => Key::ShiftRight,
        "1;2D" => Key::ShiftLeft,
        "H" | "1~" => Key::Home,
        "F" | "4~" => Key::End,
        "P" | "11~" => Key::F(1),
        "Q" | "12~" => Key::F(2),
        "Z" => Key::BackTab,
        "3~" => Key::Delete,
        "5~" => Key::PageUp,
        "6~" => Key::PageDown,
        _ if body.chars().all(|c| ('0'..='?').contains(&c)) => return Sequence::Unfinished,
        _ => return Sequence::Finished(None),
    };
    Sequence::Finished(Some(UserInput::Key(key)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn terminals_differences_are_evened_out() {
        let typed = |c, modifiers| key(KeyEvent::new(KeyCode::Char(c), modifiers));
        assert_eq!(typed('h', KeyModifiers::CONTROL), Some(Key::Backspace));
        assert_eq!(typed('?', KeyModifiers::CONTROL | KeyModifiers::ALT), Some(Key::Char('?')));
        assert_eq!(typed('É', KeyModifiers::SHIFT), Some(Key::Char('É')));
    }

    #[test]
    fn a_split_sequence_is_put_together() {
        assert_eq!(sequence("["), Sequence::Unfinished);
        assert_eq!(sequence("[A"), Sequence::Finished(Some(UserInput::Key(Key::Up))));
        assert_eq!(sequence("[<0;3;4M"), Sequence::Finished(None));
        assert_eq!(sequence("a"), Sequence::None);
    }
}
