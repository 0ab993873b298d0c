//! Draws a state, and changes nothing.

mod drawing;
mod screen;

pub(crate) use screen::{draw, preview, summary};
