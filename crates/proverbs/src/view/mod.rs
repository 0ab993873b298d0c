//! Draws a state, and changes nothing.

mod money;
mod result;
mod screen;

pub(crate) use screen::{captions, describe, draw, preview, standing};
