//! Draws a state, and changes nothing.

mod gallows;
mod screen;

pub(crate) use screen::{draw, preview, summary};
