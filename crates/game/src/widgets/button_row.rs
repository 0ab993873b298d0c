//! A row of buttons.

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::typography::width;
use crate::{Description, Key, Lang, Look, Pointer, Role, Text, paint, tr};

const GAP: u16 = 2;

/// Buttons side by side, one of which Enter presses.
#[derive(Clone, Debug)]
pub struct ButtonRow {
    labels: Vec<Text>,
    selected: usize,
}

impl ButtonRow {
    /// Buttons with the first selected.
    pub fn new(labels: &[Text]) -> Self {
        Self { labels: labels.to_vec(), selected: 0 }
    }

    /// Takes ←, →, Tab and Enter. Returns the button that Enter pressed.
    pub fn key(&mut self, key: Key) -> Option<usize> {
        let last = self.labels.len().checked_sub(1)?;
        match key {
            Key::Enter => return Some(self.selected),
            Key::Left | Key::BackTab => {
                self.selected = self.selected.checked_sub(1).unwrap_or(last);
            }
            Key::Right | Key::Tab => self.selected = (self.selected + 1) % self.labels.len(),
            _ => {}
        }
        None
    }

    /// Returns the button that was clicked, in a row that is drawn in `area`.
    pub fn clicked(&self, area: Rect, lang: Lang, pointer: Pointer) -> Option<usize> {
        self.layout(area, lang)
            .position(|(place, _)| pointer.is_click() && place.contains(pointer.at))
    }

    /// Draws the buttons in the middle of the first row of `area`.
    pub fn draw(&self, area: Rect, buf: &mut Buffer, look: &Look) {
        for (index, (place, face)) in self.layout(area, look.lang).enumerate() {
            let role = if index == self.selected { Role::Selected } else { Role::Text };
            paint::text(buf, place, 0, 0, &face, look.style(role));
            if index == self.selected {
                paint::focus(buf, paint::part(place, 2, 0, 1, 1));
            }
        }
    }

    /// Names the buttons, with the selected one in focus.
    pub fn describe(&self, out: &mut Description, look: &Look) {
        out.list(self.labels.len(), self.selected, |index| button(self.labels[index], look.lang));
    }

    fn layout(&self, area: Rect, lang: Lang) -> impl Iterator<Item = (Rect, String)> {
        let faces: Vec<_> =
            self.labels.iter().map(|label| format!("[ {} ]", label.get(lang))).collect();
        let total = faces.iter().map(|face| width(face) + GAP).sum::<u16>().saturating_sub(GAP);
        let mut x = area.width.saturating_sub(total) / 2;
        faces.into_iter().map(move |face| {
            let place = paint::part(area, x, 0, width(&face), 1);
            x += width(&face) + GAP;
            (place, face)
        })
    }
}

/// A button, as a screen reader names it.
pub(super) fn button(label: Text, lang: Lang) -> String {
    tr!(lang, "{}, button", "{}, botão", label.get(lang))
}
