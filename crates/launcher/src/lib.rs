//! The arcade around the games: command line, terminal, menus, dialogs, storage and sound.

mod app;
mod calendar;
mod cli;
mod commands;
mod failure;
mod files;
mod format;
mod input;
mod keys;
mod launch;
mod library;
mod past;
mod profile;
mod registry;
mod run;
mod screens;
mod seeds;
mod settings;
mod share;
mod sound;
mod storage;
mod terminal;

pub use cli::{command, run};
pub use keys::GLOBAL_KEYS;
pub use registry::GAMES;
pub use settings::GENERAL_SETTINGS;
