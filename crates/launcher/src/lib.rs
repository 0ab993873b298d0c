//! The arcade around the games: command line, terminal, menus, dialogs, storage and sound.

mod app;
mod cli;
mod commands;
mod format;
mod frontend;
mod hosting;
mod launch;
mod lobby;
mod profile;
mod registry;
mod screens;
mod sound;
mod storage;
mod tty;

pub use cli::{command, run};
#[cfg(any(test, feature = "fuzzing"))]
pub use frontend::headless::play_served;
pub use profile::keys::GLOBAL_KEYS;
pub use profile::settings::GENERAL_SETTINGS;
pub use registry::GAMES;
