//! Input becomes moves and requests.

mod contest;
mod questions;
mod report;
mod screens;
mod start;

pub(crate) use contest::{Contest, Cost, State};
pub(crate) use screens::{Play, Screen};
