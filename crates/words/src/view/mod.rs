//! Draws [`Rounds`](crate::Rounds), and the pieces from which a game makes its panel.

mod caption;
mod panel;
mod screen;
mod secret;

pub use caption::Captions;
pub(crate) use panel::draw_key;
pub use panel::{draw_missed, draw_verdict};
pub use screen::{draw_round, draw_secret};
