//! Keys, as games see them on every terminal.

use crate::Lang;

/// A key press.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names are the keys")]
#[non_exhaustive]
pub enum Key {
    /// A character as typed: `'A'` is not `'a'`, and Space is `' '`.
    Char(char),
    /// Ctrl and a lower-case letter.
    Ctrl(char),
    F(u8),
    Enter,
    Esc,
    Tab,
    BackTab,
    Backspace,
    Delete,
    Up,
    Down,
    Left,
    Right,
    ShiftUp,
    ShiftDown,
    ShiftLeft,
    ShiftRight,
    Home,
    End,
    PageUp,
    PageDown,
}

impl Key {
    /// The space bar.
    pub const SPACE: Self = Self::Char(' ');

    /// The keys that the launcher takes before any game. So is `?`, outside text entry.
    pub const RESERVED: [Self; 5] =
        [Self::F(1), Self::F(2), Self::Ctrl('s'), Self::Ctrl('c'), Self::Ctrl('z')];

    /// The key's name for players.
    pub fn name(self, lang: Lang) -> String {
        match self {
            Self::SPACE => lang.pick("Space", "Espaço"),
            Self::Char(c) => return c.to_string(),
            Self::Ctrl(c) => return format!("Ctrl+{}", c.to_ascii_uppercase()),
            Self::F(number) => return format!("F{number}"),
            Self::Enter => "Enter",
            Self::Esc => "Esc",
            Self::Tab => "Tab",
            Self::BackTab => "Shift+Tab",
            Self::Backspace => "Backspace",
            Self::Delete => "Del",
            Self::Up => "↑",
            Self::Down => "↓",
            Self::Left => "←",
            Self::Right => "→",
            Self::ShiftUp => "Shift+↑",
            Self::ShiftDown => "Shift+↓",
            Self::ShiftLeft => "Shift+←",
            Self::ShiftRight => "Shift+→",
            Self::Home => "Home",
            Self::End => "End",
            Self::PageUp => "PgUp",
            Self::PageDown => "PgDn",
        }
        .to_owned()
    }
}
