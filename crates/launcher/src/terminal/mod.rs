//! The terminal: taking it over, drawing on it, and always putting it back.

mod event;
mod keys;
mod modes;
mod reader;
mod screen;
#[cfg_attr(not(unix), path = "no_signals.rs")]
mod signals;

pub(crate) use event::{Event, Suspend};
pub(crate) use modes::{is_available, size};
pub(crate) use screen::Terminal;
#[cfg(unix)]
pub(crate) use signals::{Woken, has_job_control, stop};
