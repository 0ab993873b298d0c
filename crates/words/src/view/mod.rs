//! Draws [`Rounds`](crate::Rounds), and the pieces from which a game makes its panel.

mod caption;
mod lesson;
mod panel;
mod screen;
mod secret;
mod speech;
mod spelling;
mod teams;

pub use caption::Captions;
pub(crate) use lesson::{
    describe_overlay, draw_intermission, draw_menu, draw_overlay, draw_terms, terms,
};
pub(crate) use panel::draw_key;
pub use panel::{draw_banner, draw_missed, draw_verdict, verdict};
pub use screen::draw_round;
pub(crate) use screen::draw_secret;
pub(crate) use speech::describe;
pub(crate) use spelling::draw_spelling;
pub use teams::{draw_scoreboard, prompt, round_of};
