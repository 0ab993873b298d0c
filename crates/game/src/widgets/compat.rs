//! Released widgets that newer ones have replaced.

#![expect(deprecated, reason = "they are defined here")]

use std::cell::Cell;

use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::ButtonRow;
use crate::{Key, Lang, Look, Pointer, Text};

/// A [`ButtonRow`] that remembers where it was last drawn.
#[derive(Clone, Debug)]
#[deprecated(note = "use `ButtonRow`, which needs no drawing before it takes a click")]
pub struct Buttons {
    row: ButtonRow,
    drawn: Cell<(Rect, Lang)>,
}

impl Buttons {
    /// Buttons with the first selected.
    pub fn new(labels: &[Text]) -> Self {
        Self { row: ButtonRow::new(labels), drawn: Cell::default() }
    }

    /// As [`ButtonRow::key`].
    pub fn key(&mut self, key: Key) -> Option<usize> {
        self.row.key(key)
    }

    /// Returns the button that was clicked.
    pub fn pointer(&self, pointer: Pointer) -> Option<usize> {
        let (area, lang) = self.drawn.get();
        self.row.clicked(area, lang, pointer)
    }

    /// As [`ButtonRow::draw`].
    pub fn draw(&self, area: Rect, buf: &mut Buffer, look: &Look) {
        self.drawn.set((area, look.lang));
        self.row.draw(area, buf, look);
    }
}
