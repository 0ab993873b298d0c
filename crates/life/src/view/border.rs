//! The line around a bounded world, which shows how its edges are joined.

use std::ops::Range;

use game::Look;
use life_engine::{Axis, Space};

/// The characters of a border, by row and column.
pub(super) struct Border([[char; 3]; 3]);

impl Border {
    /// Solid for walls, broken where the world wraps around, and crossed where it also turns over.
    pub(super) fn new(space: Space, is_slanted: bool, look: &Look) -> Self {
        const WALLS: [[char; 3]; 3] = [['┏', '━', '┓'], ['┃', ' ', '┃'], ['┗', '━', '┛']];
        const SEAMS: [[char; 3]; 3] = [['╭', '╌', '╮'], ['╎', ' ', '╎'], ['╰', '╌', '╯']];
        const ASCII_SEAMS: [[char; 3]; 3] = [['+', '~', '+'], [':', ' ', ':'], ['+', '~', '+']];
        let has_walls = matches!(space, Space::Walls(_) | Space::Strip { .. });
        let mut lines = if has_walls { WALLS } else { look.glyph(SEAMS, ASCII_SEAMS) };
        if is_slanted {
            let (side, end) = (look.glyph('╱', '/'), lines[0][1]);
            lines = [[end; 3], [side, ' ', side], [end; 3]];
        }
        let is_twisted = |axis| match space {
            Space::Klein { twisted, .. } => twisted == axis,
            _ => matches!(space, Space::CrossSurface(_)),
        };
        let cross = look.glyph('×', 'x');
        if is_twisted(Axis::X) {
            (lines[0][1], lines[2][1]) = (cross, cross);
        }
        if is_twisted(Axis::Y) {
            (lines[1][0], lines[1][2]) = (cross, cross);
        }
        Self(lines)
    }

    /// The character at a place outside the `columns` and `rows` that the world covers.
    pub(super) fn at(&self, (columns, rows): &(Range<i32>, Range<i32>), x: i32, y: i32) -> char {
        let third = |span: &Range<i32>, offset: i32| match offset {
            _ if offset == span.start - 1 => Some(0),
            _ if offset == span.end => Some(2),
            _ => span.contains(&offset).then_some(1),
        };
        third(rows, y).zip(third(columns, x)).map_or(' ', |(y, x)| self.0[y][x])
    }
}
