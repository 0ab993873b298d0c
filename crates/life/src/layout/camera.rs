//! From cells to characters and back.
//!
//! Everything is measured in Braille dots, two across a character and four down, which are square.
//! At every zoom a cell is a power of two of them, and characters are aligned with cell (0, 0).

use std::ops::Range;

use life_engine::{Automaton, Cells, Dots, Point, Tiling, Universe, Viewport};
use ratatui::layout::{Position, Rect, Size};

use super::axis::{Axis, sides};
use super::zoom::Zoom;
use crate::rules::{UNIVERSE, middle};

type CellRect = life_engine::Rect;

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
    pub(crate) fn fitting(rect: CellRect, size: Size, closest: Zoom, lattice: Lattice) -> Self {
        let area = Rect::new(0, 0, size.width, size.height);
        let at = |zoom| Self { centre: middle(rect), zoom };
        let lens = |level| Lens::new(at(Zoom(level)), area, Lattice { room: UNIVERSE, ..lattice });
        let found = (closest.0..Zoom::FARTHEST.0).map(lens).find(|lens| lens.has_room_for(rect));
        found.map_or(at(Zoom::FARTHEST), |lens| lens.revealing(rect, 0))
    }
}

/// Where a world's cells can be, and how they lie against one another.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lattice {
    room: CellRect,
    is_hexagonal: bool,
}

impl Lattice {
    pub(crate) fn of(world: &Universe) -> Self {
        Self { room: world.room(), ..Self::plane(world.automaton()) }
    }

    pub(crate) fn plane(rule: &Automaton) -> Self {
        Self { room: UNIVERSE, is_hexagonal: rule.tiling() == Tiling::Hexagonal }
    }
}

/// A [`Camera`] in a window. A bounded world is centred if it fits, and else fills the window.
///
/// Large hexagonal cells are slanted: each row lies half a cell left of the one above. Columns
/// are then counted along the slant, and only those that are in the window in every row count as
/// room for a pattern.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lens {
    pub(crate) area: Rect,
    pub(crate) zoom: Zoom,
    lattice: Lattice,
    /// The most characters by which a row lies left or right of the middle one.
    lean: u16,
    x: Axis,
    y: Axis,
}

impl Lens {
    /// A window that would leave fewer columns is too tall to slant.
    const NARROWEST: u16 = 16;

    pub(crate) fn new(camera: Camera, area: Rect, lattice: Lattice) -> Self {
        let Camera { centre, zoom } = camera;
        let lean = (lattice.is_hexagonal && zoom <= Zoom::CELLS)
            .then(|| area.height / 2 + (1 << -zoom.0))
            .filter(|lean| area.width / 2 >= lean + Self::NARROWEST / 2)
            .unwrap_or(0);
        let ((across, down), (all_across, all_down)) = (sides(lattice.room), sides(UNIVERSE));
        let x = Axis::new(
            zoom,
            2,
            area.width - 2 * lean,
            centre.x,
            (across != all_across).then_some(across),
        );
        let y = Axis::new(zoom, 4, area.height, centre.y, (down != all_down).then_some(down));
        Self { area, zoom, lattice, lean, x, y }
    }

    pub(crate) fn is_slanted(&self) -> bool {
        self.lean > 0
    }

    /// The columns that are in the window in every row.
    pub(crate) fn columns(&self) -> u16 {
        self.x.length as u16
    }

    /// The column and row of a position on the screen, as [`Lens::span`] counts them.
    pub(crate) fn offset_of(&self, at: Position) -> (i32, i32) {
        let row = i32::from(at.y) - i32::from(self.area.y);
        (i32::from(at.x) - i32::from(self.area.x) + self.slant(row), row)
    }

    /// Whether a cell shows whole, a character in from the window's edge.
    pub(crate) fn shows(&self, cell: Point) -> bool {
        if !self.is_slanted() {
            return self.inner_cells().contains(cell);
        }
        let (columns, rows) = self.span(CellRect::spanning(cell, cell));
        let is_inside = |span: &Range<i32>, shift, length: u16| {
            span.start > shift && span.end - shift < length.into()
        };
        is_inside(&rows, 0, self.area.height)
            && is_inside(&columns, self.slant(rows.start), self.area.width)
    }

    /// The first cell under a position on the screen, which may be outside the window.
    pub(crate) fn cell_at(&self, at: Position) -> Point {
        let (column, row) = self.offset_of(at);
        Point::new(self.x.cell_at(column.into()), self.y.cell_at(row.into()))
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
        let y = Axis { zoom, ..self.y }.pinning(cell.y, self.offset_of(at).1.into());
        let lens =
            Self::new(Camera { centre: Point::new(cell.x, y), zoom }, self.area, self.lattice);
        lens.camera(lens.x.pinning(cell.x, lens.offset_of(at).0.into()), y)
    }

    /// Where a cell shows, or the nearest position in the window.
    pub(crate) fn position_of(&self, cell: Point) -> Position {
        let (columns, rows) = self.span(CellRect::spanning(cell, cell));
        let within = |offset: i32, length: u16| offset.min(i32::from(length) - 1).max(0) as u16;
        let Rect { x, y, width, height } = self.area;
        let row = within(rows.start, height);
        Position::new(x + within(columns.start - self.slant(row.into()), width), y + row)
    }

    /// The state at each of the window's dots.
    pub(crate) fn sample(&self, cells: &Cells) -> Sample {
        let margin = 2 * i128::from(self.lean);
        let wide =
            Axis { origin: self.x.origin - margin, length: self.x.length + 2 * margin, ..self.x };
        let ((left, across), (top, down)) = (wide.samples(), self.y.samples());
        let count =
            |indices: &[Option<usize>]| indices.iter().flatten().last().map_or(0, |i| i + 1);
        let dots = cells.sample(Viewport {
            corner: Point::new(left, top),
            cells_per_dot: self.zoom.cells_per_dot(),
            width: count(&across),
            height: count(&down),
        });
        Sample { dots, margin: margin as i32, across, down }
    }

    /// How far into its cell a column and a row are; 0 where cells are smaller.
    pub(crate) fn phase(&self, column: i32, row: i32) -> (u16, u16) {
        (self.x.phase(column.into()), self.y.phase(row.into()))
    }

    fn camera(&self, x: i64, y: i64) -> Camera {
        Camera { centre: Point::new(x, y), zoom: self.zoom }
    }

    /// The column at the window's left edge in a row. Half a cell is as wide as a cell is tall.
    fn slant(&self, row: i32) -> i32 {
        if !self.is_slanted() {
            return 0;
        }
        let top_of_cell = |row: i128| (row - i128::from(self.y.phase(row))) as i32;
        top_of_cell(row.into()) - top_of_cell(self.y.length / 2) - i32::from(self.lean)
    }
}

/// The live dots of a window.
pub(crate) struct Sample {
    dots: Dots,
    /// The columns before column 0 that a slanted window shows.
    margin: i32,
    /// For each of the window's dots, its place in `dots`; none beyond the universe.
    across: Vec<Option<usize>>,
    down: Vec<Option<usize>>,
}

impl Sample {
    /// The state at a dot of the character in a column and row.
    pub(crate) fn state(&self, (column, row): (i32, i32), (x, y): (usize, usize)) -> u8 {
        let (left, top) = ((column + self.margin) as usize * 2, row as usize * 4);
        self.across[left + x].zip(self.down[top + y]).map_or(0, |(x, y)| self.dots.state(x, y))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::far_corner;

    const AREA: Rect = Rect::new(3, 2, 61, 17);
    const SQUARES: Lattice = Lattice { room: UNIVERSE, is_hexagonal: false };
    const HEXAGONS: Lattice = Lattice { is_hexagonal: true, ..SQUARES };

    fn lenses() -> impl Iterator<Item = Lens> {
        let centres = [Point::new(0, 0), Point::new(-1001, 77), Point::new(1 << 50, -(1 << 40))];
        let cameras = (Zoom::CLOSEST.0..45)
            .flat_map(move |level| centres.map(|centre| Camera { centre, zoom: Zoom(level) }));
        cameras.flat_map(|camera| [SQUARES, HEXAGONS].map(|it| Lens::new(camera, AREA, it)))
    }

    #[test]
    fn zooming_keeps_the_cell_under_the_pointer() {
        for lens in lenses() {
            for at in AREA.positions().step_by(37) {
                let cell = lens.cell_at(at);
                for steps in [-1, 0, 1] {
                    let zoomed = Lens::new(lens.zoomed(steps, cell, at), AREA, lens.lattice);
                    let (columns, rows) = zoomed.span(CellRect::spanning(cell, cell));
                    let (x, y) = zoomed.offset_of(at);
                    assert!(columns.contains(&x) && rows.contains(&y), "{lens:?} {at:?} {steps}");
                }
            }
        }
    }

    #[test]
    fn a_revealed_cell_is_inside_the_margin() {
        for lens in lenses() {
            for cell in [Point::new(5000, -9000), Point::new(-(1 << 55), 1 << 56)] {
                let camera = lens.revealing(CellRect::spanning(cell, cell), 1);
                assert!(Lens::new(camera, AREA, lens.lattice).shows(cell), "{lens:?}");
            }
        }
    }

    #[test]
    fn a_hexagon_lies_between_its_two_neighbours_in_the_next_row() {
        for zoom in [Zoom::CLOSEST, Zoom::LARGE, Zoom::CELLS] {
            let lens = Lens::new(Camera { zoom, ..Camera::HOME }, AREA, HEXAGONS);
            let [middle, south, south_east] =
                [(0, 0), (0, 1), (1, 1)].map(|(x, y)| lens.position_of(Point::new(x, y)).x);
            assert_eq!(south + south_east, 2 * middle);
        }
    }

    #[test]
    fn the_whole_universe_can_be_seen() {
        let cells = Cells::from_iter([UNIVERSE.corner(), far_corner(UNIVERSE)]);
        let camera = Camera::fitting(UNIVERSE, AREA.as_size(), Zoom::CELLS, SQUARES);
        let sample = Lens::new(camera, AREA, SQUARES).sample(&cells);
        let dots = (0..61 * 2).flat_map(|x| (0..17 * 4).map(move |y| (x, y)));
        assert_eq!(dots.filter(|dot| sample.state((0, 0), *dot) != 0).count(), 2);
    }
}
