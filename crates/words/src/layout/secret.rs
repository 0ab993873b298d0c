//! The screen on which one player types a phrase for another.

use game::paint;
use ratatui::layout::{Margin, Position, Rect};

/// The box in which a secret phrase is typed.
pub(crate) struct SecretLayout {
    pub(crate) frame: Rect,
    pub(crate) prompt: Rect,
    /// Each with its label above it.
    pub(crate) fields: [Rect; 2],
    pub(crate) advice: Rect,
}

impl SecretLayout {
    pub(crate) fn new(area: Rect) -> Self {
        let frame = paint::centered(area, 68, 13);
        let inside = frame.inner(Margin::new(3, 2));
        let fields = [2, 5].map(|y| paint::part(inside, 0, y, inside.width, 2));
        Self { frame, prompt: paint::row(inside, 0), fields, advice: paint::row(inside, 8) }
    }

    pub(crate) fn field_at(&self, at: Position) -> Option<usize> {
        self.fields.iter().position(|field| field.contains(at))
    }
}
