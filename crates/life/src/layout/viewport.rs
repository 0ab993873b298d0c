//! Which part of a world is on show.

use life_engine::{Point, Rect, Universe};
use ratatui::layout::{Margin, Position, Rect as Area};

use super::camera::{Camera, Lattice, Lens};
use super::screen::Screen;
use super::zoom::Zoom;
use crate::rules::script::Script;
use crate::rules::{middle, nearest_in};

/// The characters kept between a followed pattern and the window's edge.
const FOLLOWING_MARGIN: u16 = 4;

/// The player's view of a world, in a game's area of any size.
pub(crate) struct Viewport {
    pub(crate) camera: Camera,
    /// Whether the camera keeps the whole pattern in view.
    pub(crate) follows: bool,
    pub(crate) shows_graph: bool,
}

impl Viewport {
    /// A view of the whole pattern.
    pub(crate) fn new(world: &Universe, area: Area) -> Self {
        let mut viewport = Self { camera: Camera::HOME, follows: false, shows_graph: false };
        viewport.fit(world, area);
        viewport
    }

    pub(crate) fn screen(&self, area: Area) -> Screen {
        Screen::new(area, self.shows_graph)
    }

    pub(crate) fn lens(&self, world: &Universe, area: Area) -> Lens {
        Lens::new(self.camera, self.screen(area).board, Lattice::of(world))
    }

    /// Looks where a pattern's script says. Two columns stand for 16 of its pixels.
    pub(crate) fn obey(&mut self, script: &Script, world: &Universe) {
        if let Some(pixels) = script.zoom {
            self.camera.zoom = Zoom::new((16.0 / pixels).log2().round() as i64);
        }
        if script.zoom.or(script.x).or(script.y).is_some() {
            let Point { x, y } = world.bounds().map(middle).unwrap_or_default();
            let moved = |from: i64, by: Option<f64>| from.saturating_add(by.unwrap_or(0.0) as i64);
            let centre = Point::new(moved(x, script.x), moved(y, script.y));
            self.camera.centre = nearest_in(world.room(), centre);
        }
    }

    /// Looks elsewhere, and so stops following.
    pub(crate) fn pan_to(&mut self, camera: Camera) {
        (self.camera, self.follows) = (camera, false);
    }

    /// Zooms, keeping `cell` at its position on the screen.
    pub(crate) fn zoom(
        &mut self,
        steps: i8,
        cell: Point,
        at: Position,
        world: &Universe,
        area: Area,
    ) {
        let lens = self.lens(world, area);
        let grid = world.space().grid();
        let is_far_enough =
            lens.zoom >= Zoom::BRAILLE && grid.is_some_and(|grid| lens.has_room_for(grid));
        if steps < 0 || !is_far_enough {
            self.camera = lens.zoomed(steps, cell, at);
        }
        let lens = self.lens(world, area);
        self.follows &= world.bounds().is_none_or(|bounds| lens.has_room_for(bounds));
    }

    /// Shows the whole pattern, and a small grid whole and large.
    pub(crate) fn fit(&mut self, world: &Universe, area: Area) {
        let inside = self.screen(area).board.inner(Margin::new(1, 1)).as_size();
        let fitting = |rect, closest| Camera::fitting(rect, inside, closest, Lattice::of(world));
        let grid = world.space().grid().map(|grid| fitting(grid, Zoom::LARGE));
        self.camera = match (grid, world.bounds()) {
            (Some(camera), _) if camera.zoom <= Zoom::CELLS => camera,
            (_, Some(bounds)) => fitting(bounds, Zoom::CELLS),
            (_, None) => Camera::HOME,
        };
    }

    /// Catches up with the pattern, if it is being followed.
    pub(crate) fn follow(&mut self, world: &Universe, area: Area) {
        if self.follows
            && let Some(bounds) = world.bounds()
        {
            self.show(bounds, FOLLOWING_MARGIN, world, area);
        }
    }

    /// Scrolls, and zooms out if it must, to show all of `rect`, `margin` characters in.
    pub(crate) fn show(&mut self, rect: Rect, margin: u16, world: &Universe, area: Area) {
        let lens = self.lens(world, area);
        self.camera = if lens.has_room_for(rect) {
            lens.revealing(rect, margin)
        } else {
            Camera::fitting(rect, lens.area.as_size(), lens.zoom, Lattice::of(world))
        };
    }

    /// Shows or hides the graph, which covers no part of a pattern that was whole.
    pub(crate) fn toggle_graph(&mut self, world: &Universe, area: Area) {
        let seen = self.lens(world, area).inner_cells();
        self.shows_graph = !self.shows_graph;
        if let Some(bounds) = world.bounds().filter(|bounds| seen.covers(*bounds)) {
            self.camera = self.lens(world, area).revealing(bounds, 1);
        }
        self.follow(world, area);
    }
}
