//! The daily puzzle's screen: two boards side by side, with lines above and below.

use game::paint;
use ratatui::layout::{Position, Rect};

use crate::rules::puzzle::{Board, Square};

/// A square is three columns and a gap.
const STRIDE: u16 = 4;
const FRAME_WIDTH: u16 = STRIDE * Board::SIDE as u16 + 3;
/// The rows that are not the boards' insides.
const OTHER_ROWS: u16 = 10;

pub(crate) struct PuzzleScreen {
    pub(crate) status: Rect,
    pub(crate) goal: Rect,
    /// The frames of the present and of the next generation.
    pub(crate) now: Rect,
    pub(crate) next: Rect,
    pub(crate) arrow: Rect,
    /// Five rows under the boards.
    pub(crate) notes: Rect,
    rows_per_square: u16,
}

impl PuzzleScreen {
    pub(crate) fn new(area: Rect) -> Self {
        let side = u16::from(Board::SIDE);
        let rows_per_square = if area.height >= OTHER_ROWS + 2 * side { 2 } else { 1 };
        let area = paint::centered(area, 78, OTHER_ROWS + rows_per_square * side);
        let height = rows_per_square * side + 2;
        let gap = area.width.saturating_sub(2 * FRAME_WIDTH).min(8);
        let left = area.width.saturating_sub(2 * FRAME_WIDTH + gap) / 2;
        Self {
            status: paint::part(area, left, 0, 2 * FRAME_WIDTH + gap, 1),
            goal: paint::row(area, 1),
            now: paint::part(area, left, 3, FRAME_WIDTH, height),
            next: paint::part(area, left + FRAME_WIDTH + gap, 3, FRAME_WIDTH, height),
            arrow: paint::part(area, left + FRAME_WIDTH, 2 + height / 2, gap, 1),
            notes: paint::part(area, 0, 3 + height, u16::MAX, 5),
            rows_per_square,
        }
    }

    /// Where a square is in one of the frames, with the gap to its right.
    pub(crate) fn place(&self, frame: Rect, square: Square) -> Rect {
        let (x, y) = (u16::from(square.column()), u16::from(square.row()));
        let rows = self.rows_per_square;
        paint::part(frame, 2 + x * STRIDE, 1 + y * rows, STRIDE, rows)
    }

    /// The square of a frame at a position on the screen.
    pub(crate) fn square_at(&self, frame: Rect, at: Position) -> Option<Square> {
        Square::all().find(|square| self.place(frame, *square).contains(at))
    }
}
