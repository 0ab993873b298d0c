//! A row of buttons.

use std::cell::RefCell;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::typography::width;
use crate::{Key, Look, Pointer, Role, Text, paint};

const GAP: u16 = 2;

/// Buttons side by side, one of which Enter presses.
#[derive(Clone, Debug)]
pub struct Buttons {
    labels: Vec<Text>,
    selected: usize,
    drawn: RefCell<Vec<Rect>>,
}

impl Buttons {
    /// Buttons with the first selected.
    pub fn new(labels: &[Text]) -> Self {
        Self { labels: labels.to_vec(), selected: 0, drawn: RefCell::default() }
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

    /// Returns the button that was clicked.
    pub fn pointer(&self, pointer: Pointer) -> Option<usize> {
        let hit = |place: &Rect| pointer.is_click() && place.contains(pointer.at);
        self.drawn.borrow().iter().position(hit)
    }

    /// Draws the buttons in the middle of the first row of `area`.
    pub fn draw(&self, area: Rect, buf: &mut Buffer, look: &Look) {
        let faces: Vec<_> =
            self.labels.iter().map(|label| format!("[ {} ]", look.text(*label))).collect();
        let total = faces.iter().map(|face| width(face) + GAP).sum::<u16>().saturating_sub(GAP);
        let mut x = area.width.saturating_sub(total) / 2;
        let mut drawn = self.drawn.borrow_mut();
        drawn.clear();
        for (index, face) in faces.iter().enumerate() {
            let role = if index == self.selected { Role::Selected } else { Role::Text };
            paint::text(buf, area, x, 0, face, look.style(role));
            drawn.push(paint::part(area, x, 0, width(face), 1));
            x += width(face) + GAP;
        }
    }
}
