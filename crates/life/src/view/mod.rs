//! Draws a state, and changes nothing.

mod board;
mod border;
mod daily;
mod dialog;
mod editor;
mod graph;
mod picture;
mod stage;
mod states;

pub(crate) use picture::poster;
pub(crate) use stage::draw;
