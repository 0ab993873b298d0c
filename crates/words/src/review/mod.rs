//! The screen that shows how a file was read, and lets the teacher read it another way.

mod field;
mod layout;
mod state;
mod view;

pub use state::KEYS;
pub(crate) use state::{Decision, Review};
pub(crate) use view::draw;
