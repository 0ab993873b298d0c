//! Where things are in the game's area, for drawing and for the pointer.

mod axis;
mod camera;
mod dialogs;
mod gallery;
mod lattice;
mod map;
mod puzzle;
mod screen;
mod viewport;
mod zoom;

pub(crate) use camera::{Camera, Lens, Steps};
pub(crate) use dialogs::{ActionsScreen, Page, Question};
pub(crate) use gallery::{GalleryScreen, in_a_row};
pub(crate) use lattice::{Lattice, Medium};
pub(crate) use map::Map;
pub(crate) use puzzle::PuzzleScreen;
pub(crate) use screen::{MIN_SIZE, fitting_size, right_aligned};
pub(crate) use viewport::Viewport;
pub(crate) use zoom::{Grain, Scale, Zoom};
