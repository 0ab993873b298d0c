//! Drawing the dialogs.

mod actions;
mod any;
mod boxes;
mod lab;
mod library;
mod rules;
mod search;

pub(super) use any::draw;
pub(super) use boxes::sheet;
pub(super) use library::draw as library;
