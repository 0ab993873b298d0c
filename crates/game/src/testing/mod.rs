//! Playing games in tests: a [`Player`] on a simulated clock, and [`check`], which every game
//! must pass.

#![expect(clippy::panic, clippy::missing_panics_doc, reason = "a test fails by panicking")]

mod checks;
mod colour;
mod listener;
mod monkey;
mod player;

pub use checks::check;
pub use colour::{COLOURED_THEMES, Contrast, check_distinct};
pub use listener::Listener;
pub use monkey::{Monkey, Move};
pub use player::{Player, Setup, screen_text};
