//! Drawing the dialogs.

mod actions;
mod any;
mod boxes;
mod gallery;
mod lab;
mod periods;
mod rules;
mod search;
mod soups;

pub(super) use any::{describe, draw};
pub(super) use boxes::{describe_question, describe_sheet, question, sheet};
pub(super) use gallery::{describe as describe_gallery, draw as gallery};
