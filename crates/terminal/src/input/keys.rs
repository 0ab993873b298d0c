//! From what terminals send to the keys and gestures that games know.

use game::typography::is_control;
use game::{Button, Gesture, Key, Pointer, UserInput};
use ratatui::layout::Position;
use terminput::{
    Event, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
    ScrollDirection,
};

/// The key or gesture that an event is to a game, if any.
pub fn translate(event: &Event) -> Option<UserInput> {
    match event {
        Event::Key(event) if event.kind != KeyEventKind::Release => key(*event).map(UserInput::Key),
        Event::Mouse(event) => pointer(*event).map(UserInput::Pointer),
        _ => None,
    }
}

/// A paste of `text`, whatever its line ends.
pub fn pasted(text: &str) -> UserInput {
    UserInput::Paste(text.replace("\r\n", "\n").replace('\r', "\n"))
}

fn key(event: KeyEvent) -> Option<Key> {
    let [shift, ctrl, alt] = [KeyModifiers::SHIFT, KeyModifiers::CTRL, KeyModifiers::ALT]
        .map(|it| event.modifiers.contains(it));
    Some(match event.code {
        KeyCode::Char(c) if alt || is_control(c) => return None,
        KeyCode::Char('h') if ctrl => Key::Backspace,
        KeyCode::Char('j') if ctrl => Key::Enter,
        KeyCode::Char(c) if ctrl => Key::Ctrl(c.to_ascii_lowercase()),
        KeyCode::Char(c) => Key::Char(c),
        KeyCode::F(number) => Key::F(number),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab if shift => Key::BackTab,
        KeyCode::Tab => Key::Tab,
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
        MouseButton::Left => Some(Button::Left),
        MouseButton::Middle => Some(Button::Middle),
        MouseButton::Right => Some(Button::Right),
        MouseButton::Unknown => None,
    };
    let gesture = match event.kind {
        MouseEventKind::Down(which) => Gesture::Press(button(which)?),
        MouseEventKind::Drag(which) => Gesture::Drag(button(which)?),
        MouseEventKind::Up(which) => Gesture::Release(button(which)?),
        MouseEventKind::Scroll(ScrollDirection::Left) => Gesture::ScrollLeft,
        MouseEventKind::Scroll(ScrollDirection::Right) => Gesture::ScrollRight,
        MouseEventKind::Scroll(ScrollDirection::Up) => Gesture::ScrollUp,
        MouseEventKind::Scroll(ScrollDirection::Down) => Gesture::ScrollDown,
        MouseEventKind::Moved => return None,
    };
    Some(Pointer { gesture, at: Position::new(event.column, event.row) })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn terminals_differences_are_evened_out() {
        let typed = |c, modifiers| key(KeyEvent::new(KeyCode::Char(c)).modifiers(modifiers));
        assert_eq!(typed('h', KeyModifiers::CTRL), Some(Key::Backspace));
        assert_eq!(typed('c', KeyModifiers::CTRL | KeyModifiers::ALT), None);
        assert_eq!(typed('c', KeyModifiers::ALT), None);
        assert_eq!(typed('É', KeyModifiers::SHIFT), Some(Key::Char('É')));
    }

    #[test]
    fn a_control_character_is_no_key() {
        for c in ['\0', '\u{9b}', '\u{202e}'] {
            assert_eq!(key(KeyEvent::new(KeyCode::Char(c))), None, "{c:?}");
        }
    }
}
