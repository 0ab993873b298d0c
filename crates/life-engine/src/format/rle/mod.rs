//! Run-length encoding, with Golly's `#CXRLE` line for position and generation.

mod body;
mod read;
mod write;

pub(super) use body::{Dialect, read as read_body};
pub(super) use read::{is_body, is_header, read, split_rule_file};
pub(super) use write::write;
