//! Where things are, for drawing and for the pointer.

mod report;
mod room;
mod round;
mod secret;
mod spelling;

pub(crate) use report::ReportLayout;
pub(crate) use room::{MEDIUM_ROWS, status_line};
pub use room::{MIN_SIZE, is_projector, scoreboard_rows};
pub use round::RoundLayout;
pub(crate) use round::{NEWS_ROWS, Target, hint_text};
pub(crate) use secret::SecretLayout;
pub(crate) use spelling::SpellingLayout;
