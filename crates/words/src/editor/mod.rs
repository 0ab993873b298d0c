//! The list editor: a list is typed, pasted or copied from a file, and kept by name as plain CSV.

mod layout;
mod sheet;
mod state;
mod view;

pub(crate) use sheet::as_file;
pub(crate) use state::Editor;
pub(crate) use view::{describe, draw};
