//! Actions and their default keys.

mod action;
mod bindings;

pub(crate) use action::{
    Action, BuildAction, EditAction, Opening, RunAction, ShowAction, ViewAction,
};
pub(crate) use bindings::*;
