//! A line of text to type.

use std::fmt::Display;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use crate::typography::{is_control, width};
use crate::{Description, Key, Look, Role, paint};

/// Editable text, always composed (NFC) and free of control characters.
#[derive(Clone, Debug)]
pub struct TextInput {
    before: String,
    after: String,
    max_chars: usize,
    /// The text is a suggestion, which typing replaces.
    offered: bool,
}

impl TextInput {
    /// An empty line that takes up to `max_chars`.
    pub fn new(max_chars: usize) -> Self {
        Self { before: String::new(), after: String::new(), max_chars, offered: false }
    }

    /// A line with a suggestion: typing replaces it, and any editing key keeps it.
    pub fn offering(text: &str, max_chars: usize) -> Self {
        let mut input = Self::new(max_chars);
        input.paste(text);
        input.offered = true;
        input
    }

    /// The text.
    pub fn text(&self) -> String {
        format!("{}{}", self.before, self.after)
    }

    /// Inserts text at the cursor, as far as there is room. Line ends become spaces.
    pub fn paste(&mut self, text: &str) {
        if std::mem::take(&mut self.offered) {
            self.before.clear();
        }
        let room = self.max_chars.saturating_sub(self.after.chars().count());
        let spaced = text.chars().map(|c| if c.is_whitespace() { ' ' } else { c });
        let typed = self.before.chars().chain(spaced.filter(|c| !is_control(*c)));
        self.before = typed.nfc().take(room).collect();
    }

    /// Takes characters and editing keys, and says whether `key` was one.
    pub fn key(&mut self, key: Key) -> bool {
        let previous = self.before.grapheme_indices(true).next_back().map_or(0, |(at, _)| at);
        let next = self.after.graphemes(true).next().map_or(0, str::len);
        match key {
            Key::Char(c) => self.paste(c.encode_utf8(&mut [0; 4])),
            Key::Backspace => self.before.truncate(previous),
            Key::Delete => self.after.replace_range(..next, ""),
            Key::Left => self.after.insert_str(0, &self.before.split_off(previous)),
            Key::Right => self.before.extend(self.after.drain(..next)),
            Key::Home | Key::Ctrl('a') => self.after.insert_str(0, &self.before.split_off(0)),
            Key::End | Key::Ctrl('e') => self.before.push_str(&std::mem::take(&mut self.after)),
            Key::Ctrl('u') => self.before.clear(),
            Key::Ctrl('w') => {
                self.before.truncate(self.before.trim_end().rfind(' ').map_or(0, |at| at + 1));
            }
            _ => return false,
        }
        self.offered = false;
        true
    }

    /// Draws the line and its cursor on the first row of `area`, scrolled to keep the cursor there.
    pub fn draw(&self, area: Rect, buf: &mut Buffer, look: &Look) {
        self.draw_as(area, buf, look, None);
    }

    /// As [`TextInput::draw`], with a dot for each character.
    pub fn draw_masked(&self, area: Rect, buf: &mut Buffer, look: &Look) {
        self.draw_as(area, buf, look, Some("•"));
    }

    /// Puts it in focus, under a label.
    pub fn describe(&self, out: &mut Description, label: impl Display) {
        out.field(label, &self.text());
    }

    fn draw_as(&self, area: Rect, buf: &mut Buffer, look: &Look, mask: Option<&str>) {
        let shown = |text| str::graphemes(text, true).map(|grapheme| mask.unwrap_or(grapheme));
        let mut room = area.width.saturating_sub(2);
        let fits =
            |grapheme: &&str| room.checked_sub(width(grapheme)).map(|left| room = left).is_some();
        let mut before: Vec<_> = shown(&self.before).rev().take_while(fits).collect();
        before.reverse();
        let before = before.concat();
        let mut after = shown(&self.after);
        let cursor = after.next().unwrap_or(" ");

        let plain = look.base().underlined();
        paint::fill(buf, paint::row(area, 0), " ", plain);
        let style = if self.offered { look.style(Role::Selected) } else { plain };
        paint::text(buf, area, 0, 0, &before, style);
        paint::text(buf, area, width(&before), 0, cursor, plain.reversed());
        paint::focus(buf, paint::part(area, width(&before), 0, 1, 1));
        let rest: String = after.collect();
        paint::text(buf, area, width(&before) + width(cursor), 0, &rest, plain);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(mut input: TextInput, keys: &[Key], expected: &str) {
        for key in keys {
            assert!(input.key(*key));
        }
        assert_eq!(input.text(), expected);
    }

    #[test]
    fn edits_by_what_the_player_sees() {
        use Key::{Backspace, Char, Delete, Home, Left};
        check(TextInput::new(9), &[Char('a'), Char('\u{303}'), Left, Char('p')], "pã");
        check(TextInput::new(2), &[Char('a'), Char('\x1b'), Char('b'), Char('c')], "ab");
        check(TextInput::offering("Ana", 9), &[Char('B')], "B");
        check(TextInput::offering("Ana", 9), &[Backspace, Char('o'), Home, Delete], "no");
    }
}
