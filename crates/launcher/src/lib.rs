//! The arcade around the games: command line, terminal, menus, dialogs, storage and sound.

mod app;
mod cli;
mod commands;
mod files;
mod format;
mod registry;
mod run;
mod screens;
mod seeds;
mod settings;
mod sound;
mod storage;
mod terminal;

pub use cli::{command, run};
pub use registry::GAMES;
pub use screens::GLOBAL_KEYS;
pub use settings::GENERAL_SETTINGS;
