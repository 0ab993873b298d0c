//! The rules of Minesweeper. They know nothing of screens or languages.

mod attempt;
mod board;
mod grid;
mod layout;
mod level;
mod notation;
mod packing;
mod plan;
pub(crate) mod replay;
#[cfg(test)]
pub(crate) mod tests;

pub(crate) use attempt::{Attempt, Counts};
pub use board::Board;
pub(crate) use board::{Outcome, Tile};
pub(crate) use grid::Grid;
pub use grid::{Cell, Shape};
pub use layout::Layout;
pub(crate) use level::{FirstClick, Level, Mode};
pub use notation::ReadError;
pub(crate) use notation::{is_spacing, read_symbols};
pub use plan::{Opening, Plan, PlanError};
pub use replay::{Act, Click, Clicks, Figures, Replay};
pub(crate) use replay::{Cascade, Playback, Step};
