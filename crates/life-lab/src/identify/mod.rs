//! What a pattern is.

mod cycle;
mod gun;
mod identity;
mod speed;

pub use cycle::Cycle;
pub use identity::{Identity, Kind, identify};
pub use speed::{Direction, Speed};
