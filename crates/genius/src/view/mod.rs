//! Draws a state, and changes nothing.

mod board;
mod disc;
mod lcd;
mod messages;
mod segments;
mod speech;

pub(crate) use board::{draw, preview};
pub(crate) use messages::{score, subtitle, summary};
pub(crate) use speech::describe;
