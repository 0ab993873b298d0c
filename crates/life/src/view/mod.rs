//! Draws a state, and changes nothing.

mod board;
mod border;
mod daily;
mod dialog;
mod editor;
mod graph;
mod inks;
mod large_cell;
mod map;
mod picture;
mod pixels;
mod small_cells;
mod spot;
mod stage;

pub(crate) use picture::poster;
pub(crate) use stage::{draw, picture};
