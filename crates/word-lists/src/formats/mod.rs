//! The kinds of file that hold a list. Each only turns its own into rows of cells.

mod anki;
mod delimited;
mod docx;
mod extent;
mod fortune;
mod hunspell;
mod json;
mod kind;
mod kvtml;
mod markdown;
mod office;
mod outline;
mod plain;
mod workbook;
mod xml;

pub use kind::Source;
pub(crate) use kind::read;
