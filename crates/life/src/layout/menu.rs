//! The menu of actions: a box of columns.

use game::paint;
use ratatui::layout::{Margin, Rect};

/// A column, and a row in it.
pub(crate) type Slot = (usize, usize);

/// The menu in a window. A small window scrolls both ways to the selected slot.
pub(crate) struct Columns {
    pub(crate) frame: Rect,
    /// The line under the columns, which describes the selected slot.
    pub(crate) note: Rect,
    list: Rect,
    first: Slot,
}

impl Columns {
    pub(crate) const COUNT: usize = 4;
    /// The characters of a slot.
    pub(crate) const WIDTH: u16 = 24;
    const STRIDE: u16 = Self::WIDTH + 2;

    pub(crate) fn new(area: Rect, rows: usize, selected: Slot) -> Self {
        let frame = paint::centered(area, Self::STRIDE * Self::COUNT as u16 + 2, rows as u16 + 4);
        let inside = frame.inner(Margin::new(2, 1));
        let list = paint::part(inside, 0, 0, inside.width, inside.height.saturating_sub(1));
        let across = usize::from((list.width + 2) / Self::STRIDE).max(1);
        let first = (
            (selected.0 + 1).saturating_sub(across),
            (selected.1 + 1).saturating_sub(list.height.into()),
        );
        Self { frame, note: paint::row(inside, list.height), list, first }
    }

    /// Whether there are columns to the right of those on show.
    pub(crate) fn has_more(&self) -> bool {
        self.place((Self::COUNT - 1, self.first.1)).width < Self::WIDTH
    }

    /// The place on the frame that says so.
    pub(crate) fn more(&self) -> Rect {
        paint::part(self.frame, self.frame.width.saturating_sub(10), 0, 8, 1)
    }

    /// Where a slot is; empty if it is scrolled out of view.
    pub(crate) fn place(&self, (column, row): Slot) -> Rect {
        let offsets = column.checked_sub(self.first.0).zip(row.checked_sub(self.first.1));
        offsets.map_or(Rect::ZERO, |(x, y)| {
            paint::part(self.list, x as u16 * Self::STRIDE, y as u16, Self::WIDTH, 1)
        })
    }
}
