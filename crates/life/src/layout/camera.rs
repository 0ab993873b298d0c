//! From cells to characters and back.
//!
//! Everything is measured in Braille dots, two across a character and four down, which are square.
//! At every zoom a cell is a power of two of them, and characters are aligned with cell (0, 0).

use std::ops::Range;

use life_engine::{Cells, Dots, MAX_COORDINATE, Point, Viewport};
use ratatui::layout::{Position, Rect, Size};

use crate::rules::{far_corner, middle};

type CellRect = life_engine::Rect;

/// How far away the world is: each step doubles the cells across the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Zoom(i8);

impl Zoom {
    const CLOSEST: Self = Self(-2);
    /// A cell is four columns by two rows.
    pub(crate) const LARGE: Self = Self(-1);
    /// A cell is two columns.
    pub(crate) const CELLS: Self = Self(0);
    /// A cell is half a character.
    pub(crate) const HALF_BLOCKS: Self = Self(1);
    /// A cell is a dot.
    pub(crate) const BRAILLE: Self = Self(2);
    /// The whole unbounded plane fits the smallest window.
    const FARTHEST: Self = Self(59);

    pub(crate) fn new(level: i64) -> Self {
        Self(level.clamp(Self::CLOSEST.0.into(), Self::FARTHEST.0.into()) as i8)
    }

    pub(crate) fn level(self) -> i64 {
        self.0.into()
    }

    /// The side of the square of cells that one dot stands for, or 1 if a cell is larger.
    pub(crate) fn cells_per_dot(self) -> u64 {
        1 << (self.0 - Self::BRAILLE.0).max(0)
    }

    fn dot_of(self, cell: i128) -> i128 {
        shifted(cell, Self::BRAILLE.0 - self.0)
    }

    fn cell_of(self, dot: i128) -> i128 {
        shifted(dot, self.0 - Self::BRAILLE.0)
    }
}

fn shifted(number: i128, places: i8) -> i128 {
    if places >= 0 { number << places } else { number >> -places }
}

/// What the player looks at, whatever the window's size.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Camera {
    pub(crate) centre: Point,
    pub(crate) zoom: Zoom,
}

impl Camera {
    /// The middle of any world, at two columns a cell.
    pub(crate) const HOME: Self = Self { centre: Point::new(0, 0), zoom: Zoom::CELLS };

    /// The nearest camera, from `closest` on, that shows all of `rect` in a window of `size`.
    pub(crate) fn fitting(rect: CellRect, size: Size, closest: Zoom) -> Self {
        let area = Rect::new(0, 0, size.width, size.height);
        let at = |zoom| Self { centre: middle(rect), zoom };
        let lens = |level| Lens::new(at(Zoom(level)), area, None);
        let found = (closest.0..Zoom::FARTHEST.0).map(lens).find(|lens| lens.has_room_for(rect));
        found.map_or(at(Zoom::FARTHEST), |lens| lens.revealing(rect, 0))
    }
}

/// A [`Camera`] in a window. A bounded world is centred if it fits, and else fills the window.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lens {
    pub(crate) area: Rect,
    pub(crate) zoom: Zoom,
    x: Axis,
    y: Axis,
}

impl Lens {
    pub(crate) fn new(camera: Camera, area: Rect, grid: Option<CellRect>) -> Self {
        let Camera { centre, zoom } = camera;
        let x = Axis::new(zoom, 2, area.width, centre.x, grid.map(|grid| sides(grid).0));
        let y = Axis::new(zoom, 4, area.height, centre.y, grid.map(|grid| sides(grid).1));
        Self { area, zoom, x, y }
    }

    /// The first cell under a position on the screen, which may be outside the window.
    pub(crate) fn cell_at(&self, at: Position) -> Point {
        let (column, row) = self.offset_of(at);
        Point::new(self.x.cell_at(column), self.y.cell_at(row))
    }

    /// The columns and rows that `rect` touches, from the window's corner; some may be outside it.
    pub(crate) fn span(&self, rect: CellRect) -> (Range<i32>, Range<i32>) {
        let near = |span: Range<i128>| {
            let near = |offset: i128| offset.clamp(-(1 << 20), 1 << 20) as i32;
            near(span.start)..near(span.end)
        };
        let (across, down) = sides(rect);
        (near(self.x.span(across)), near(self.y.span(down)))
    }

    /// The cells that show whole, a character in from the window's edge.
    pub(crate) fn inner_cells(&self) -> CellRect {
        let ((left, right), (top, bottom)) = (self.x.inner_cells(), self.y.inner_cells());
        CellRect::spanning(Point::new(left, top), Point::new(right, bottom))
    }

    /// Whether `rect` can show whole at this zoom.
    pub(crate) fn has_room_for(&self, rect: CellRect) -> bool {
        let (across, down) = sides(rect);
        let fits = |axis: &Axis, side| {
            let span = axis.span(side);
            span.end - span.start <= axis.length
        };
        fits(&self.x, across) && fits(&self.y, down)
    }

    /// The camera that looks some characters further right and down.
    pub(crate) fn scrolled(&self, columns: i32, rows: i32) -> Camera {
        self.camera(self.x.scrolled(columns.into()), self.y.scrolled(rows.into()))
    }

    /// The camera that moves least to show `rect`, `margin` characters in from the edge.
    pub(crate) fn revealing(&self, rect: CellRect, margin: u16) -> Camera {
        let (across, down) = sides(rect);
        self.camera(self.x.revealing(across, margin), self.y.revealing(down, margin))
    }

    /// The camera `steps` further out that shows `cell` at a position on the screen.
    pub(crate) fn zoomed(&self, steps: i8, cell: Point, at: Position) -> Camera {
        let zoom = Zoom::new(self.zoom.level() + i64::from(steps));
        let (column, row) = self.offset_of(at);
        let (x, y) = (Axis { zoom, ..self.x }, Axis { zoom, ..self.y });
        Camera { centre: Point::new(x.pinning(cell.x, column), y.pinning(cell.y, row)), zoom }
    }

    /// Where a cell shows, or the nearest position in the window.
    pub(crate) fn position_of(&self, cell: Point) -> Position {
        let (columns, rows) = self.span(CellRect::spanning(cell, cell));
        let within = |offset: i32, length: u16| offset.min(i32::from(length) - 1).max(0) as u16;
        let Rect { x, y, width, height } = self.area;
        Position::new(x + within(columns.start, width), y + within(rows.start, height))
    }

    /// Which of the window's dots hold live cells.
    pub(crate) fn sample(&self, cells: &Cells) -> Sample {
        let ((left, across), (top, down)) = (self.x.samples(), self.y.samples());
        let count =
            |indices: &[Option<usize>]| indices.iter().flatten().last().map_or(0, |i| i + 1);
        let dots = cells.sample(Viewport {
            corner: Point::new(left, top),
            cells_per_dot: self.zoom.cells_per_dot(),
            width: count(&across),
            height: count(&down),
        });
        Sample { dots, across, down }
    }

    /// How far into its cell each column and each row is; 0 where cells are smaller.
    pub(crate) fn phases(&self) -> (Vec<u16>, Vec<u16>) {
        (self.x.phases(), self.y.phases())
    }

    fn camera(&self, x: i64, y: i64) -> Camera {
        Camera { centre: Point::new(x, y), zoom: self.zoom }
    }

    fn offset_of(&self, at: Position) -> (i128, i128) {
        (i128::from(at.x) - i128::from(self.area.x), i128::from(at.y) - i128::from(self.area.y))
    }
}

/// The live dots of a window.
pub(crate) struct Sample {
    dots: Dots,
    /// For each of the window's dots, its place in `dots`; none beyond the universe.
    across: Vec<Option<usize>>,
    down: Vec<Option<usize>>,
}

impl Sample {
    /// Whether a dot, counted from the window's corner, holds a live cell.
    pub(crate) fn is_lit(&self, x: usize, y: usize) -> bool {
        matches!((self.across[x], self.down[y]), (Some(x), Some(y)) if self.dots.get(x, y))
    }
}

/// The first and last cell of something, along one axis.
type Side = (i64, i64);

fn sides(rect: CellRect) -> (Side, Side) {
    let last = far_corner(rect);
    ((rect.left, last.x), (rect.top, last.y))
}

/// One direction of a [`Lens`]. Offsets are characters from the window's edge.
#[derive(Clone, Copy, Debug)]
struct Axis {
    zoom: Zoom,
    dots_per_character: i128,
    length: i128,
    /// The window's first character, counted from that of cell 0.
    origin: i128,
}

impl Axis {
    fn new(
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

    fn span(&self, (first, last): Side) -> Range<i128> {
        let offset = |dot: i128| dot.div_euclid(self.dots_per_character) - self.origin;
        let dot = |cell: i64, further| self.zoom.dot_of(i128::from(cell) + further);
        offset(dot(first, 0))..offset(dot(last, 0).max(dot(last, 1) - 1)) + 1
    }

    fn cell_at(&self, offset: i128) -> i64 {
        let cell = self.zoom.cell_of((self.origin + offset) * self.dots_per_character);
        cell.clamp((-MAX_COORDINATE).into(), MAX_COORDINATE.into()) as i64
    }

    fn characters_per_cell(&self) -> i128 {
        (self.zoom.dot_of(1) / self.dots_per_character).max(1)
    }

    fn phases(&self) -> Vec<u16> {
        let last = self.characters_per_cell() - 1;
        (0..self.length).map(|offset| ((self.origin + offset) & last) as u16).collect()
    }

    fn inner_cells(&self) -> Side {
        let first = self.cell_at(self.characters_per_cell());
        (first, (self.cell_at(self.length - 1) - 1).max(first))
    }

    /// The centre after scrolling by at least `characters`: a centre is a whole cell.
    fn scrolled(&self, characters: i128) -> i64 {
        // Only a grid's border leaves the middle inside a cell; rounding towards it stays there.
        let upward = characters > 0 || (characters == 0 && self.cell_at(self.length / 2) >= 0);
        let round_up = if upward { self.characters_per_cell() - 1 } else { 0 };
        self.cell_at(self.length / 2 + characters + round_up)
    }

    fn revealing(&self, side: Side, margin: u16) -> i64 {
        let span = self.span(side);
        let margin = i128::from(margin).min((self.length - (span.end - span.start)) / 2).max(0);
        self.scrolled((span.end + margin - self.length).max(0).min(span.start - margin))
    }

    /// The centre that puts `cell` at `offset`.
    fn pinning(&self, cell: i64, offset: i128) -> i64 {
        let start = self.span((cell, cell)).start;
        self.cell_at(start - offset + self.length / 2 + self.characters_per_cell() - 1)
    }

    /// The first cell to sample, and the sample that each of the window's dots shows.
    fn samples(&self) -> (i64, Vec<Option<usize>>) {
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

#[cfg(test)]
mod tests {
    use super::*;

    const AREA: Rect = Rect::new(3, 2, 61, 17);

    fn lenses() -> impl Iterator<Item = Lens> {
        let centres = [Point::new(0, 0), Point::new(-1001, 77), Point::new(1 << 50, -(1 << 40))];
        (Zoom::CLOSEST.0..45).flat_map(move |level| {
            centres.map(|centre| Lens::new(Camera { centre, zoom: Zoom(level) }, AREA, None))
        })
    }

    fn shows(lens: &Lens, cell: Point, at: Position) -> bool {
        let (columns, rows) = lens.span(CellRect::spanning(cell, cell));
        columns.contains(&(at.x - AREA.x).into()) && rows.contains(&(at.y - AREA.y).into())
    }

    #[test]
    fn zooming_keeps_the_cell_under_the_pointer() {
        for lens in lenses() {
            for at in AREA.positions().step_by(37) {
                let cell = lens.cell_at(at);
                for steps in [-1, 0, 1] {
                    let zoomed = Lens::new(lens.zoomed(steps, cell, at), AREA, None);
                    assert!(shows(&zoomed, cell, at), "{lens:?} {at:?} {steps}");
                }
            }
        }
    }

    #[test]
    fn a_revealed_cell_is_inside_the_margin() {
        for lens in lenses() {
            for cell in [Point::new(5000, -9000), Point::new(-(1 << 55), 1 << 56)] {
                let camera = lens.revealing(CellRect::spanning(cell, cell), 1);
                assert!(Lens::new(camera, AREA, None).inner_cells().contains(cell), "{lens:?}");
            }
        }
    }

    #[test]
    fn the_whole_universe_can_be_seen() {
        let universe = crate::rules::UNIVERSE;
        let cells = Cells::from_iter([universe.corner(), far_corner(universe)]);
        let lens = Lens::new(Camera::fitting(universe, AREA.as_size(), Zoom::CELLS), AREA, None);
        let sample = lens.sample(&cells);
        let dots = (0..61 * 2).flat_map(|x| (0..17 * 4).map(move |y| (x, y)));
        assert_eq!(dots.filter(|&(x, y)| sample.is_lit(x, y)).count(), 2);
    }
}
