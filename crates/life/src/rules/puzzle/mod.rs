//! The daily puzzle: add cells to a board so that its next generation is empty.

mod attempt;
mod board;
mod generator;

pub(crate) use attempt::{Attempt, BOARDS, FEWEST_MOVES, Phase};
pub(crate) use board::{Board, Square};
