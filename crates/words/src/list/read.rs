//! Reads a file of any kind as a list.

use super::entries::Entries;
use super::kind::Kind;
use super::{Builder, Entry, MAX_BYTES, ReadError, Report, fortune, kvtml, text, workbook};

/// The playable entries of a file, in its order and without duplicates. Never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct List {
    entries: Entries,
    report: Report,
}

impl List {
    /// Reads a file of any supported kind. The contents tell the kind; `name` matters only in
    /// that a `.csv` or `.tsv` file is a spreadsheet even without a header.
    pub fn read(name: &str, bytes: &[u8]) -> Result<Self, ReadError> {
        if bytes.len() as u64 > MAX_BYTES {
            return Err(ReadError::TooLarge);
        }
        let mut list = Builder::default();
        match Kind::of(bytes)? {
            Kind::Workbook => workbook::read(bytes, &mut list)?,
            Kind::Kvtml(text) => kvtml::read(&text, &mut list)?,
            Kind::Fortunes(text) => fortune::read(&text, &mut list),
            Kind::Text(text) => text::read(name, &text, &mut list),
        }
        if list.is_empty() {
            return Err(ReadError::NothingPlayable(list.report));
        }
        Ok(Self { entries: list.entries, report: list.report })
    }

    /// The entries, in the order of the file.
    pub fn entries(&self) -> impl ExactSizeIterator<Item = Entry<'_>> + Clone {
        self.entries.iter()
    }

    /// What the reader left out.
    pub fn report(&self) -> &Report {
        &self.report
    }
}
