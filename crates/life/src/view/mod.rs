//! Draws a state, and changes nothing.

mod board;
mod daily;
mod dialog;
mod editor;
mod graph;
mod picture;
mod stage;

pub(crate) use picture::poster;
pub(crate) use stage::draw;
