//! Where things are in the game's area, for drawing and for the pointer.

mod axis;
mod camera;
mod lattice;
mod map;
mod menu;
mod page;
mod puzzle;
mod question;
mod screen;
mod viewport;
mod zoom;

pub(crate) use camera::{Camera, Lens, Steps};
pub(crate) use lattice::{Lattice, Medium};
pub(crate) use map::Map;
pub(crate) use menu::{Columns, Slot};
pub(crate) use page::Page;
pub(crate) use puzzle::PuzzleScreen;
pub(crate) use question::Question;
pub(crate) use screen::{MIN_SIZE, fitting_size, right_aligned};
pub(crate) use viewport::Viewport;
pub(crate) use zoom::{Grain, Scale, Zoom};
