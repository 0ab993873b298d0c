//! Moving the cursor and the camera.

use game::{Context, message};
use life_engine::{Point, Rect};
use ratatui::layout::{Position, Rect as Area};

use super::{Editor, Hand};
use crate::action::ViewAction;
use crate::stamp::{middle, nearest_in};
use crate::view::{Camera, Layout, Lens, Zoom};

/// The characters kept between a followed pattern and the window's edge.
const FOLLOWING_MARGIN: u16 = 4;

impl Editor {
    pub(super) fn look(&mut self, action: ViewAction, cx: &mut Context) {
        let area = cx.area();
        let lens = self.lens(area);
        match action {
            ViewAction::Move(dx, dy) => {
                self.bring_cursor_into_view(area);
                let stride = self.camera.zoom.cells_per_dot() as i64;
                let Point { x, y } = self.cursor;
                self.move_cursor(Point::new(
                    x + i64::from(dx) * stride,
                    y + i64::from(dy) * stride,
                ));
                self.reveal_cursor(area);
            }
            ViewAction::Pan(dx, dy) => {
                let quarter = |length: u16, direction| i32::from(length / 4) * i32::from(direction);
                let Area { width, height, .. } = lens.area;
                self.pan_to(lens.scrolled(quarter(width, dx), quarter(height, dy)));
                self.bring_cursor_into_view(area);
            }
            ViewAction::Zoom(steps) => {
                self.bring_cursor_into_view(area);
                self.zoom(steps, self.cursor, lens.position_of(self.cursor), area);
            }
            ViewAction::Fit => self.fit(area),
            ViewAction::Follow => {
                self.follows = !self.follows;
                self.follow(area);
                cx.notify(if self.follows {
                    message!("The view follows the pattern", "A tela segue o padrão")
                } else {
                    message!("The view stays where it is", "A tela fica onde está")
                });
            }
            ViewAction::Graph => {
                let was_whole = self.shows_whole_pattern(area);
                self.shows_graph = !self.shows_graph;
                if let Some(bounds) = self.world().bounds().filter(|_| was_whole) {
                    self.camera = self.lens(area).revealing(bounds, 1);
                }
                self.follow(area);
            }
        }
    }

    pub(super) fn lens(&self, area: Area) -> Lens {
        let board = Layout::new(area, self.shows_graph).board;
        Lens::new(self.camera, board, self.world().topology().grid())
    }

    /// Moves the cursor, with whatever it holds, as near to `cell` as the world goes.
    pub(super) fn move_cursor(&mut self, cell: Point) {
        self.cursor = nearest_in(self.room(), cell);
        let grid = self.world().topology().grid();
        match &mut self.hand {
            Hand::Empty => {}
            Hand::Stretching(anchor) => {
                self.state.selection = Some(Rect::spanning(*anchor, self.cursor));
            }
            Hand::Holding(stamp) => {
                *stamp = stamp.centred_on(self.cursor, grid);
                self.cursor = middle(stamp.frame);
            }
        }
    }

    /// Scrolls to the cursor, and to all that it holds if that fits.
    pub(super) fn reveal_cursor(&mut self, area: Area) {
        let lens = self.lens(area);
        let wanted = match &self.hand {
            Hand::Holding(stamp) if lens.has_room_for(stamp.frame) => stamp.frame,
            _ => Rect::spanning(self.cursor, self.cursor),
        };
        if !lens.inner_cells().covers(wanted) {
            self.pan_to(lens.revealing(wanted, 1));
        }
    }

    /// The view can move on without the cursor, which catches up before it is used.
    pub(super) fn bring_cursor_into_view(&mut self, area: Area) {
        let nearest = nearest_in(self.lens(area).inner_cells(), self.cursor);
        if nearest != self.cursor {
            self.move_cursor(nearest);
        }
    }

    pub(super) fn pan_to(&mut self, camera: Camera) {
        self.camera = camera;
        self.follows = false;
    }

    /// Zooms, keeping `cell` at its position on the screen.
    pub(super) fn zoom(&mut self, steps: i8, cell: Point, at: Position, area: Area) {
        let lens = self.lens(area);
        let grid = self.world().topology().grid();
        let is_far_enough =
            lens.zoom >= Zoom::BRAILLE && grid.is_some_and(|grid| lens.has_room_for(grid));
        if steps < 0 || !is_far_enough {
            self.camera = lens.zoomed(steps, cell, at);
        }
        let lens = self.lens(area);
        self.follows &= self.world().bounds().is_none_or(|bounds| lens.has_room_for(bounds));
    }

    /// Shows the whole pattern, and a small grid whole and large.
    pub(super) fn fit(&mut self, area: Area) {
        let board = self.lens(area).area;
        let inside = board.inner(ratatui::layout::Margin::new(1, 1)).as_size();
        let fitting = |rect, closest| Camera::fitting(rect, inside, closest);
        let grid = self.world().topology().grid().map(|grid| fitting(grid, Zoom::LARGE));
        self.camera = match (grid, self.world().bounds()) {
            (Some(camera), _) if camera.zoom <= Zoom::CELLS => camera,
            (_, Some(bounds)) => fitting(bounds, Zoom::CELLS),
            (_, None) => Camera { centre: Point::default(), zoom: Zoom::CELLS },
        };
        if !self.lens(area).inner_cells().contains(self.cursor) {
            self.move_cursor(self.camera.centre);
        }
    }

    pub(super) fn follow(&mut self, area: Area) {
        if self.follows
            && let Some(bounds) = self.world().bounds()
        {
            self.show_with_margin(bounds, FOLLOWING_MARGIN, area);
        }
    }

    /// Scrolls, and zooms out if it must, to show all of `rect`.
    pub(super) fn show_whole(&mut self, rect: Rect, area: Area) {
        self.show_with_margin(rect, 1, area);
    }

    /// Fits the pattern if none of it is on show.
    pub(super) fn bring_pattern_into_view(&mut self, area: Area) {
        let seen = self.lens(area).inner_cells();
        let is_lost = self.world().cells().inside(seen).is_empty();
        if is_lost && !self.world().cells().is_empty() {
            self.fit(area);
        }
    }

    fn shows_whole_pattern(&self, area: Area) -> bool {
        self.world().bounds().is_some_and(|bounds| self.lens(area).inner_cells().covers(bounds))
    }

    fn show_with_margin(&mut self, rect: Rect, margin: u16, area: Area) {
        let lens = self.lens(area);
        self.camera = if lens.has_room_for(rect) {
            lens.revealing(rect, margin)
        } else {
            Camera::fitting(rect, lens.area.as_size(), lens.zoom)
        };
    }
}
