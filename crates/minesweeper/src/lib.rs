//! Minesweeper for arcade, with a solver that explains itself.
//!
//! [`rules`] and [`solver`] know nothing of screens or languages. [`Minesweeper`] is the game.

mod about;
mod errors;
mod play;
pub mod rules;
pub mod solver;
mod view;

pub use about::Settings;
pub use play::Minesweeper;
