//! Conway's Game of Life for arcade: the editor, the view and the pattern library.
//!
//! Worlds, rules, stepping and file formats are `life_engine`'s.

mod about;
mod action;
mod dialog;
mod editor;
mod explain;
mod history;
mod keys;
mod library;
mod life;
mod numbers;
mod save;
mod settings;
mod setup;
mod speed;
mod stamp;
mod stepping;
mod view;

pub use explain::Explain;
pub use life::Life;
pub use numbers::parse_generations;
pub use save::world_from_save;
