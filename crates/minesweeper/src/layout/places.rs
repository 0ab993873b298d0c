//! The places of the header, the cells, the notes and a replay's timeline.

use std::time::Duration;

use game::paint::{centered, part, row};
use minesweeper_core::rules::{Cell, Level, Shape};
use ratatui::layout::{Margin, Position, Rect, Size};
use serde::Deserialize;

/// The sizes of a cell, largest first. Those taller than a row end in a gap each way.
const PITCHES: [Size; 5] =
    [Size::new(8, 4), Size::new(6, 3), Size::new(4, 2), Size::new(3, 1), COMPACT];
const COMPACT: Size = Size::new(2, 1);

/// What the player has chosen, in the order of [`PITCHES`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum CellSize {
    Huge,
    Large,
    Medium,
    Small,
    Tiny,
    #[default]
    Auto,
}

/// Room for the row numbers.
const GUTTER: u16 = 3;
/// The header, the frame's two edges and the least room for notes.
const STACKED_ROWS: u16 = 6;
const NOTES: Size = Size::new(78, 7);
const PANEL: Size = Size::new(34, 20);
/// What the header and the cursor's position need.
const NARROWEST: u16 = 26;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Layout {
    pub(crate) area: Rect,
    pub(crate) header: Rect,
    pub(crate) frame: Rect,
    pub(crate) notes: Rect,
    /// What is free to the right of the board, when the notes are below it.
    pub(crate) margin: Rect,
    /// Where the cells are.
    pub(crate) field: Rect,
    pub(crate) pitch: Size,
    /// The top left cell on show, and how many are.
    pub(crate) first: Cell,
    pub(crate) visible: Shape,
}

impl Layout {
    /// Cells of the chosen size, or the largest that show the whole board. Failing that, as much
    /// of the board as fits.
    pub(crate) fn new(area: Rect, shape: Shape, scroll: Cell, size: CellSize) -> Self {
        let chosen = PITCHES.get(size as usize).copied();
        let mut allowed = PITCHES.into_iter().filter(|&pitch| chosen.is_none_or(|it| it == pitch));
        let whole = allowed.find_map(|pitch| {
            let frame = frame_size(shape, pitch);
            let fits = |width, height| width <= area.width && height <= area.height;
            if fits(GUTTER + frame.width, frame.height - 2 + STACKED_ROWS) {
                Some(Self::stacked(area, shape, pitch))
            } else {
                let width = GUTTER + frame.width + PANEL.width;
                (frame.width >= NARROWEST && fits(width, frame.height.max(PANEL.height)))
                    .then(|| Self::beside(area, shape, pitch))
            }
        });
        whole.unwrap_or_else(|| {
            let pitch = chosen.unwrap_or(COMPACT);
            let rows = area.height.saturating_sub(STACKED_ROWS + 1) / pitch.height;
            let columns = area.width.saturating_sub(GUTTER + 2 + gap(pitch)) / pitch.width;
            let some = |room: u16, all: u8| room.clamp(1, all.into()) as u8;
            let visible =
                Shape { rows: some(rows, shape.rows), columns: some(columns, shape.columns) };
            let first = Cell {
                row: scroll.row.min(shape.rows - visible.rows),
                column: scroll.column.min(shape.columns - visible.columns),
            };
            Self { first, ..Self::stacked(area, visible, pitch) }
        })
    }

    /// A level is always shown whole; a custom board may scroll.
    pub(crate) fn min_size(shape: Shape, level: Level) -> Size {
        match level {
            Level::Custom => Size::new(60, 14),
            // The notes need a fourth row unless they have their full width.
            Level::Classic | Level::ClassicIntermediate => {
                Size::new(NOTES.width, u16::from(shape.rows) + STACKED_ROWS)
            }
            _ => Size::new(
                (GUTTER + frame_size(shape, COMPACT).width).max(60),
                u16::from(shape.rows) + STACKED_ROWS + 1,
            ),
        }
    }

    /// Only the cells, as large as fit.
    pub(crate) fn bare(area: Rect, shape: Shape) -> Self {
        let fits = |&pitch: &Size| {
            let frame = frame_size(shape, pitch);
            frame.width <= area.width + 2 && frame.height <= area.height + 2
        };
        let pitch = PITCHES.into_iter().find(fits).unwrap_or(COMPACT);
        let size = frame_size(shape, pitch);
        let field = centered(area, size.width - 2, size.height - 2);
        Self { field, ..Self::around(field, area, shape, pitch) }
    }

    /// The header above the board and the notes below.
    fn stacked(area: Rect, visible: Shape, pitch: Size) -> Self {
        let size = frame_size(visible, pitch);
        let spare = area.height.saturating_sub(size.height - 2 + STACKED_ROWS);
        let gap = u16::from(spare >= 4);
        let column = centered(area, area.width, 1 + size.height + NOTES.height + 2 * gap);
        let x = (area.width.saturating_sub(size.width) / 2).max(GUTTER);
        let frame = part(column, x, 1 + gap, size.width, size.height);
        let above = part(column, 0, 0, area.width, 1);
        let header = if size.width < NARROWEST {
            centered(above, NARROWEST, 1)
        } else {
            part(above, x + 1, 0, size.width - 2, 1)
        };
        let below = part(column, 0, 1 + size.height + 2 * gap, area.width, NOTES.height);
        let notes = centered(below, NOTES.width, NOTES.height);
        let margin = part(column, x + size.width + 1, 2 + gap, u16::MAX, size.height - 2);
        Self { header, notes, margin, ..Self::around(frame, area, visible, pitch) }
    }

    /// The header and notes in a panel to the right of the board.
    fn beside(area: Rect, visible: Shape, pitch: Size) -> Self {
        let size = frame_size(visible, pitch);
        let all = centered(area, GUTTER + size.width + PANEL.width, size.height.max(PANEL.height));
        let frame = part(all, GUTTER, (all.height - size.height) / 2, size.width, size.height);
        let panel = part(all, GUTTER + size.width + 2, 1, PANEL.width - 3, all.height - 2);
        let (header, notes) =
            (part(panel, 0, 0, panel.width, 1), part(panel, 0, 2, panel.width, 20));
        Self { header, notes, ..Self::around(frame, area, visible, pitch) }
    }

    fn around(frame: Rect, area: Rect, visible: Shape, pitch: Size) -> Self {
        let ([header, notes, margin], field) = ([Rect::ZERO; 3], frame.inner(Margin::new(1, 1)));
        Self { area, header, frame, notes, margin, field, pitch, first: Cell::default(), visible }
    }

    /// Whether the cells stand apart, with room for a percentage.
    pub(crate) fn has_large_cells(&self) -> bool {
        gap(self.pitch) > 0
    }

    /// The face in the middle of the header.
    pub(crate) fn smiley(&self) -> Rect {
        centered(part(self.header, 0, 0, self.header.width, 1), 5, 1)
    }

    /// The arrows for up, down, left and right, on each side that hides more of the board.
    pub(crate) fn arrows(&self, board: Shape) -> [Option<Rect>; 4] {
        let (first, last, frame) = (self.first, self.last(), self.frame);
        let (right, bottom) = (frame.width.saturating_sub(1), frame.height.saturating_sub(1));
        [
            (first.row > 0, right, 1, 1),
            (last.row < board.rows - 1, right, bottom.saturating_sub(1), 1),
            (first.column > 0, 1, bottom, 3),
            (last.column < board.columns - 1, right.saturating_sub(3), bottom, 3),
        ]
        .map(|(hides_more, x, y, width)| hides_more.then(|| part(frame, x, y, width, 1)))
    }

    /// The bottom right cell on show.
    pub(crate) fn last(&self) -> Cell {
        let Self { first, visible, .. } = *self;
        Cell { row: first.row + (visible.rows - 1), column: first.column + (visible.columns - 1) }
    }

    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> {
        let first = self.first;
        let shift =
            move |it: Cell| Cell { row: first.row + it.row, column: first.column + it.column };
        self.visible.cells().map(shift)
    }

    /// A visible cell, less the gap to its left.
    pub(crate) fn place(&self, cell: Cell) -> Rect {
        let gap = gap(self.pitch);
        let x = u16::from(cell.column - self.first.column) * self.pitch.width + gap;
        let y = u16::from(cell.row - self.first.row) * self.pitch.height;
        part(self.field, x, y, self.pitch.width - gap, self.pitch.height)
    }

    /// Where a visible cell's glyph is.
    pub(crate) fn centre(&self, cell: Cell) -> Position {
        let place = self.place(cell);
        let inward = |length: u16| length.saturating_sub(1) / 2;
        Position::new(place.x + inward(place.width), place.y + inward(place.height))
    }

    /// A gap belongs to the cell on its right, and the last one to the cell on its left.
    pub(crate) fn cell_at(&self, at: Position) -> Option<Cell> {
        if !self.field.contains(at) {
            return None;
        }
        let row = u8::try_from((at.y - self.field.y) / self.pitch.height).ok()?;
        let column = u8::try_from((at.x - self.field.x) / self.pitch.width).ok()?;
        let column = column.min(self.visible.columns - 1);
        Some(Cell { row: self.first.row + row, column: self.first.column + column })
    }
}

fn gap(pitch: Size) -> u16 {
    (pitch.height > 1).into()
}

fn frame_size(shape: Shape, pitch: Size) -> Size {
    let width = u16::from(shape.columns) * pitch.width + gap(pitch);
    Size::new(width + 2, u16::from(shape.rows) * pitch.height + 2)
}

pub(crate) struct Timeline {
    pub(crate) line: Rect,
    /// What it leaves of the notes.
    pub(crate) below: Rect,
    length: Duration,
}

impl Timeline {
    pub(crate) fn new(layout: &Layout, length: Duration) -> Self {
        let notes = layout.notes;
        let below = part(notes, 0, if notes.height > 5 { 2 } else { 1 }, u16::MAX, u16::MAX);
        Self { line: row(notes, 0), below, length }
    }

    /// Counted from the start of the line.
    pub(crate) fn column_of(&self, time: Duration) -> u16 {
        let share = time.as_secs_f64() / self.length.as_secs_f64().max(0.001);
        (share.min(1.0) * f64::from(self.line.width.saturating_sub(1))).round() as u16
    }

    /// The moment at a column of the screen, or the nearer end.
    pub(crate) fn time_at(&self, x: u16) -> Duration {
        let last = self.line.width.saturating_sub(1).max(1);
        self.length * x.saturating_sub(self.line.x).min(last).into() / last.into()
    }
}
