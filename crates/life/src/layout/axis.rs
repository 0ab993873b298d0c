//! From cells to characters and back, in one direction.

use std::ops::Range;

use life_engine::{MAX_COORDINATE, Rect};

use super::zoom::Zoom;
use crate::rules::far_corner;

/// The first and last cell of something, along one axis.
pub(super) type Side = (i64, i64);

pub(super) fn sides(rect: Rect) -> (Side, Side) {
    let last = far_corner(rect);
    ((rect.left, last.x), (rect.top, last.y))
}

/// One direction of a window. Offsets are characters from the window's edge.
#[derive(Clone, Copy, Debug)]
pub(super) struct Axis {
    pub(super) zoom: Zoom,
    pub(super) dots_per_character: i128,
    pub(super) length: i128,
    /// The window's first character, counted from that of cell 0.
    pub(super) origin: i128,
}

impl Axis {
    pub(super) fn new(
        zoom: Zoom,
        dots_per_character: i128,
        length: u16,
        centre: i64,
        grid: Option<Side>,
    ) -> Self {
        let length = i128::from(length);
        let mut axis = Self { zoom, dots_per_character, length, origin: 0 };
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

    pub(super) fn span(&self, (first, last): Side) -> Range<i128> {
        let offset = |dot: i128| dot.div_euclid(self.dots_per_character) - self.origin;
        let dot = |cell: i64, further| self.zoom.dot_of(i128::from(cell) + further);
        offset(dot(first, 0))..offset(dot(last, 0).max(dot(last, 1) - 1)) + 1
    }

    pub(super) fn cell_at(&self, offset: i128) -> i64 {
        let cell = self.zoom.cell_of((self.origin + offset) * self.dots_per_character);
        cell.clamp((-MAX_COORDINATE).into(), MAX_COORDINATE.into()) as i64
    }

    fn characters_per_cell(&self) -> i128 {
        (self.zoom.dot_of(1) / self.dots_per_character).max(1)
    }

    pub(super) fn phase(&self, offset: i128) -> u16 {
        ((self.origin + offset) & (self.characters_per_cell() - 1)) as u16
    }

    pub(super) fn inner_cells(&self) -> Side {
        let first = self.cell_at(self.characters_per_cell());
        (first, (self.cell_at(self.length - 1) - 1).max(first))
    }

    /// The centre after scrolling by at least `characters`: a centre is a whole cell.
    pub(super) fn scrolled(&self, characters: i128) -> i64 {
        // Only a grid's border leaves the middle inside a cell; rounding towards it stays there.
        let upward = characters > 0 || (characters == 0 && self.cell_at(self.length / 2) >= 0);
        let round_up = if upward { self.characters_per_cell() - 1 } else { 0 };
        self.cell_at(self.length / 2 + characters + round_up)
    }

    pub(super) fn revealing(&self, side: Side, margin: u16) -> i64 {
        let span = self.span(side);
        let margin = i128::from(margin).min((self.length - (span.end - span.start)) / 2).max(0);
        self.scrolled((span.end + margin - self.length).max(0).min(span.start - margin))
    }

    /// The centre that puts `cell` at `offset`.
    pub(super) fn pinning(&self, cell: i64, offset: i128) -> i64 {
        let start = self.span((cell, cell)).start;
        self.cell_at(start - offset + self.length / 2 + self.characters_per_cell() - 1)
    }

    /// The first cell to sample, and the sample that each of the window's dots shows.
    pub(super) fn samples(&self) -> (i64, Vec<Option<usize>>) {
        let scale = self.zoom.cells_per_dot().ilog2();
        let reach = i128::from(MAX_COORDINATE);
        let first = i128::from(self.cell_at(0)) >> scale;
        let dots = self.origin * self.dots_per_character
            ..(self.origin + self.length) * self.dots_per_character;
        let index = |dot| {
            let sample = self.zoom.cell_of(dot) >> scale;
            (first..=reach >> scale).contains(&sample).then(|| (sample - first) as usize)
        };
        ((first << scale) as i64, dots.map(index).collect())
    }
}
