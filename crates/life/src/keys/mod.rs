//! Actions and their default keys.

mod action;
mod bindings;

pub(crate) use action::{Action, BuildAction, EditAction, Opening, RunAction, ViewAction};
pub(crate) use bindings::*;
