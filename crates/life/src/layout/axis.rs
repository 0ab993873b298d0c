//! From cells to characters and back, in one direction.

use std::ops::Range;

use life_engine::{MAX_COORDINATE, Rect};
use life_paint::{Seam, Stripe};

use super::zoom::Scale;
use crate::rules::far_corner;

/// The first and last cell of something, along one axis.
pub(super) type Side = (i64, i64);

pub(super) fn sides(rect: Rect) -> (Side, Side) {
    let last = far_corner(rect);
    ((rect.left, last.x), (rect.top, last.y))
}

/// One direction of a window. Offsets are characters from the window's edge.
///
/// Cells need not line up with characters. A character belongs to the large cell that has its
/// middle, and a small cell to the character that has its own.
#[derive(Clone, Copy, Debug)]
pub(super) struct Axis {
    scale: Scale,
    dots_per_character: i128,
    pub(super) length: i128,
    /// The window's first character, counted from that of cell 0.
    origin: i128,
}

impl Axis {
    pub(super) fn new(
        scale: Scale,
        dots_per_character: u16,
        length: u16,
        centre: i64,
        grid: Option<Side>,
    ) -> Self {
        let (dots_per_character, length) = (dots_per_character.into(), i128::from(length));
        let mut axis = Self { scale, dots_per_character, length, origin: 0 };
        let mut origin = axis.span((centre, centre)).start - length / 2;
        if let Some(grid) = grid {
            let span = axis.span(grid);
            let (border, slack) = (span.start - 1, length - (span.end - span.start + 2));
            origin =
                if slack >= 0 { border - slack / 2 } else { origin.clamp(border, border - slack) };
        }
        axis.origin = origin;
        axis
    }

    /// The same, with `margin` more characters at each end.
    pub(super) fn widened(self, margin: i128) -> Self {
        Self { origin: self.origin - margin, length: self.length + 2 * margin, ..self }
    }

    pub(super) fn span(&self, (first, last): Side) -> Range<i128> {
        let (first, last) = (i128::from(first), i128::from(last));
        if !self.has_large_cells() {
            return self.character_of(first)..self.character_of(last) + 1;
        }
        let from = |cell| {
            -(self.middle_of(0) - self.scale.dot_of(cell)).div_euclid(self.dots_per_character)
        };
        from(first)..from(last + 1)
    }

    /// The dots that cells cover, from the window's edge.
    pub(super) fn dots_of(&self, (first, last): Side) -> Range<i128> {
        let dot = |cell| self.scale.dot_of(cell) - self.origin * self.dots_per_character;
        dot(first.into())..dot(i128::from(last) + 1).max(dot(last.into()) + 1)
    }

    /// Of several cells in a character it is the first, or in pixels the middle one.
    pub(super) fn cell_at(&self, offset: i128) -> i64 {
        const MOST_DOTS_OF_TEXT: i128 = 4;
        if self.has_large_cells() {
            within_reach(self.scale.cell_of(self.middle_of(offset)))
        } else if self.dots_per_character > MOST_DOTS_OF_TEXT {
            self.small_cell_near(self.middle_of(offset), offset)
        } else {
            self.cell_from(offset)
        }
    }

    /// The cell of a dot, or its neighbour if it belongs to another character than `offset`.
    fn small_cell_near(&self, dot: i128, offset: i128) -> i64 {
        let cell = self.scale.cell_of(dot);
        within_reach(cell + (offset - self.character_of(cell)).signum())
    }

    fn has_large_cells(&self) -> bool {
        self.scale.dot_of(1) >= self.dots_per_character
    }

    fn middle_of(&self, offset: i128) -> i128 {
        (self.origin + offset) * self.dots_per_character + self.dots_per_character / 2
    }

    fn character_of(&self, small_cell: i128) -> i128 {
        let [start, end] = [small_cell, small_cell + 1].map(|cell| self.scale.dot_of(cell));
        (start + (end - start - 1).max(0) / 2).div_euclid(self.dots_per_character) - self.origin
    }

    /// How many half blocks into its large cell a character's middle is.
    pub(super) fn phase(&self, offset: i128) -> u16 {
        (self.middle_of(offset).rem_euclid(self.scale.dots.into()) / 2) as u16
    }

    /// The first cell that starts in a character or after it.
    fn cell_from(&self, offset: i128) -> i64 {
        if !self.has_large_cells() {
            return self.small_cell_near((self.origin + offset) * self.dots_per_character, offset);
        }
        within_reach(self.scale.cell_of(self.middle_of(offset - 1)) + 1)
    }

    pub(super) fn inner_cells(&self) -> Side {
        let (first, edge) = (self.cell_from(1), self.length - 1);
        let outer = if self.has_large_cells() { self.cell_at(edge) } else { self.cell_from(edge) };
        (first, (outer - 1).max(first))
    }

    /// The centre after scrolling by at least `characters`: a centre is a whole cell.
    pub(super) fn scrolled(&self, characters: i128) -> i64 {
        // Only a grid's border leaves the middle inside a cell; rounding towards it stays there.
        let upward = characters > 0 || (characters == 0 && self.cell_at(self.length / 2) >= 0);
        let middle = self.length / 2 + characters;
        if upward { self.cell_from(middle) } else { self.cell_at(middle) }
    }

    pub(super) fn revealing(&self, side: Side, margin: u16) -> i64 {
        let span = self.span(side);
        let margin = i128::from(margin).min((self.length - (span.end - span.start)) / 2).max(0);
        self.scrolled((span.end + margin - self.length).max(0).min(span.start - margin))
    }

    /// The centre that puts `cell` at `offset`.
    pub(super) fn pinning(&self, cell: i64, offset: i128) -> i64 {
        self.cell_from(self.span((cell, cell)).start - offset + self.length / 2)
    }

    /// The first cell to sample, and the number of samples.
    pub(super) fn samples(&self) -> (i64, usize) {
        let (dots, side) = (self.dots(), i128::from(self.scale.cells_per_dot()));
        let reach = i128::from(MAX_COORDINATE);
        let sample = |dot| self.scale.cell_of(dot).clamp(-reach, reach).div_euclid(side);
        let first = sample(dots.start);
        ((first * side) as i64, (sample(dots.end) - first + 1) as usize)
    }

    /// What each of the window's dots shows of the cells in `room`. `seam` is what ends a cell.
    pub(super) fn stripes(&self, room: Side, seam: impl Fn(i64) -> Option<Seam>) -> Vec<Stripe> {
        let (start, side) = (i128::from(self.samples().0), i128::from(self.scale.cells_per_dot()));
        let stripe = |dot| {
            let (cell, next) = (self.scale.cell_of(dot), self.scale.cell_of(dot + 1));
            let (first, last) = (cell.max(room.0.into()), cell.max(next - 1).min(room.1.into()));
            if first > last {
                return Stripe::Seam(Seam::Outside);
            }
            let sample = |cell: i128| ((cell - start) / side) as usize;
            let seam = seam(first as i64).filter(|_| next != cell);
            seam.map_or(Stripe::Dots(sample(first), sample(last)), Stripe::Seam)
        };
        self.dots().map(stripe).collect()
    }

    fn dots(&self) -> Range<i128> {
        self.origin * self.dots_per_character..(self.origin + self.length) * self.dots_per_character
    }
}

fn within_reach(cell: i128) -> i64 {
    cell.clamp((-MAX_COORDINATE).into(), MAX_COORDINATE.into()) as i64
}
