//! A world being edited and run, with no screen or language.

mod clipboard;
mod cursor;
mod document;
mod edit;
mod figure;
mod geometry;
mod history;
mod memory;
mod patch;
mod populations;
pub(crate) mod preview;
pub(crate) mod puzzle;
pub(crate) mod script;
mod speed;
mod stamp;
mod stepping;
mod version;

pub(crate) use clipboard::{clipboard_text, standalone_text};
pub(crate) use cursor::{Cursor, Hand, Tool};
pub(crate) use document::{Change, Document, Revision, Source};
pub(crate) use edit::{Edit, Edited, Refusal};
pub(crate) use figure::{Figure, line};
pub(crate) use geometry::{
    UNIVERSE, around, far_corner, middle, nearest_in, resized, room, suited, zero,
};
pub(crate) use memory::Memory;
pub(crate) use patch::{Checkpoint, Difference};
pub(crate) use populations::Populations;
pub(crate) use speed::Speed;
pub(crate) use stamp::{PasteMode, Stamp};
pub(crate) use stepping::{Batch, Computer, Report, Watcher};
pub(crate) use version::Version;
