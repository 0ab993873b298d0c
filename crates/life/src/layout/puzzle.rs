//! The daily puzzle's screen: the goal, the board beside its key, and a few lines below.

use game::paint;
use ratatui::layout::{Position, Rect};

use crate::rules::puzzle::{Board, Square};

/// A square is five columns and a gap.
const STRIDE: u16 = 6;
const FRAME_WIDTH: u16 = STRIDE * Board::SIDE as u16 + 3;
const SIDE_WIDTH: u16 = 21;
/// The rows that are not the board's inside.
const OTHER_ROWS: u16 = 8;

pub(crate) struct PuzzleScreen {
    pub(crate) goal: Rect,
    pub(crate) frame: Rect,
    /// The key to the faces, and the moves.
    pub(crate) side: Rect,
    /// Four rows under the board.
    pub(crate) notes: Rect,
    pub(crate) rows_per_square: u16,
}

impl PuzzleScreen {
    pub(crate) fn new(area: Rect) -> Self {
        let side = u16::from(Board::SIDE);
        let rows_per_square = if area.height >= OTHER_ROWS + 2 * side { 2 } else { 1 };
        let area = paint::centered(area, 78, OTHER_ROWS + rows_per_square * side);
        let height = rows_per_square * side + 2;
        let left = area.width.saturating_sub(FRAME_WIDTH + SIDE_WIDTH) / 2;
        Self {
            goal: paint::row(area, 0),
            frame: paint::part(area, left, 2, FRAME_WIDTH, height),
            side: paint::part(area, left + FRAME_WIDTH + 1, 3, u16::MAX, height - 2),
            notes: paint::part(area, 0, 2 + height, u16::MAX, 4),
            rows_per_square,
        }
    }

    /// Where a square is, with the gap to its right.
    pub(crate) fn place(&self, square: Square) -> Rect {
        let (x, y) = (u16::from(square.column()), u16::from(square.row()));
        let rows = self.rows_per_square;
        paint::part(self.frame, 2 + x * STRIDE, 1 + y * rows, STRIDE, rows)
    }

    /// The square at a position on the screen.
    pub(crate) fn square_at(&self, at: Position) -> Option<Square> {
        Square::all().find(|square| self.place(*square).contains(at))
    }
}
