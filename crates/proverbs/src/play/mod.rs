//! Input becomes moves and requests.

mod contest;
mod report;
mod screens;
mod start;

pub(crate) use contest::{Contest, State};
pub(crate) use screens::{Play, Screen};
