//! Input becomes moves and requests.

mod appearance;
mod browsing;
mod building;
mod canvas;
mod clipboard;
mod context;
mod daily;
pub(crate) mod dialog;
mod edge;
mod editing;
mod editor;
mod export;
mod files;
mod laboratory;
pub(crate) mod library;
mod lookup;
mod medals;
mod mouse;
mod new_world;
pub(crate) mod numbers;
mod runner;
mod stage;
pub(crate) mod toolbar;
pub(crate) mod wording;

pub(crate) use context::Context;
pub(crate) use daily::Daily;
pub(crate) use editor::Editor;
pub(crate) use lookup::RuleFolders;
pub(crate) use new_world::NewWorld;
pub(crate) use stage::Stage;
