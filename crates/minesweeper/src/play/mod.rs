//! Input becomes moves and requests.

mod coach;
mod cursor;
mod errors;
mod file_errors;
mod input;
mod mouse;
mod pause;
mod round;
mod score;
mod settings;
mod statistics;
mod time;

pub(crate) use input::Play;
pub use settings::Settings;
pub(crate) use settings::table;
pub(crate) use statistics::{Context, Statistics, Tally};
pub(crate) use time::minutes;
