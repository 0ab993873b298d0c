//! Draws the game, and changes nothing.

mod cells;
mod drills;
mod editor;
mod explain;
mod extras;
mod face;
mod figures;
mod frame;
mod header;
mod notes;
mod odds;
mod palette;
mod playing;
mod replay;
mod review;
mod screen;
mod speech;
mod titles;

pub(crate) use figures::details;
pub(crate) use screen::{action_at, draw, min_size, preview};
pub(crate) use speech::describe;
pub(crate) use titles::{score, summary, title};
