//! Record tables, and the name for a new row.

mod name;
mod pages;
mod screen;

pub(crate) use name::{NewRecord, ask_record_name};
pub(crate) use screen::RecordsScreen;
