//! Where things are, for drawing and for the pointer.

mod round;
mod screens;

pub use round::RoundLayout;
pub(crate) use round::{NEWS_ROWS, Target, hint_text};
pub(crate) use screens::{
    FIELD_LABELS, MEDIUM_ROWS, MIN_SIZE, ReportLayout, SecretLayout, SpellingLayout, status_line,
};
pub use screens::{is_projector, scoreboard_rows};
