//! Input becomes moves and requests.

mod activity;
mod board_view;
mod clock;
mod coach;
mod cursor;
mod drills;
mod editor;
mod exchange;
mod extras;
mod input;
mod mouse;
mod playhead;
mod progress;
mod prompt;
mod round;
mod score;
mod settings;
mod start;
mod state;
mod viewer;

pub(crate) use activity::Activity;
pub(crate) use board_view::BoardView;
pub(crate) use drills::{Answer, Drills};
pub(crate) use editor::Editor;
pub(crate) use extras::Extras;
pub(crate) use input::Play;
pub(crate) use mouse::Mouse;
pub(crate) use progress::{Context, Mistakes, Progress, Tally};
pub(crate) use prompt::Prompt;
pub(crate) use settings::{Settings, table};
pub(crate) use state::State;
pub(crate) use viewer::Viewer;
