//! Input becomes moves and requests.

mod contest;
mod report;
mod screens;
mod start;

pub(crate) use contest::Contest;
pub(crate) use screens::{Play, Screen};
