//! The terminal: taking it over, drawing on it, and always putting it back.

mod abilities;
mod answer;
mod event;
mod input;
mod kind;
mod modes;
mod output;
mod printing;
mod screen;
#[cfg_attr(not(unix), path = "windows.rs")]
mod signals;

pub(crate) use abilities::Graphics;
pub(crate) use event::{Event, Suspend};
pub(crate) use kind::{Kind, legacy_encoding};
pub(crate) use modes::{is_available, size};
pub(crate) use printing::InLocale;
pub(crate) use screen::Terminal;
#[cfg(unix)]
pub(crate) use signals::{Woken, has_job_control, stop};
