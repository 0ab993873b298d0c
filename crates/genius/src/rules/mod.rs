//! Whose turn it is, what is right, and who has won. Nothing here knows of time or screens.

mod board;
mod matches;
mod names;

pub(crate) use board::{Lamp, Pad, Players, Seat};
pub(crate) use matches::{Hand, MAX_LEVEL, MAX_TIME_LIMIT, Match, Mode, Outcome, Rules};
pub(crate) use names::Names;
