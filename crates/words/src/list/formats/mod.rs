//! The kinds of file that hold a list. Each turns its own into rows of cells.

pub(super) mod anki;
mod delimited;
pub(super) mod fortune;
pub(super) mod hunspell;
pub(super) mod json;
pub(super) mod kvtml;
mod not_a_list;
pub(super) mod text;
mod typed;
pub(super) mod workbook;

/// The end of a file's name, in lower case.
fn extension(name: &str) -> String {
    name.rsplit_once('.').map_or_else(String::new, |(_, end)| end.to_lowercase())
}
