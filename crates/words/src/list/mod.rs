//! Word lists, read from the files that people have.

mod builder;
mod delimited;
mod fortune;
mod kind;
mod kvtml;
mod report;
mod table;
mod text;
mod workbook;

use std::ops::Range;

pub use report::{Foreign, Header, ReadError, Reason, Report, Skipped};

use crate::{Mystery, Phrase};
use builder::Builder;
use kind::Kind;

/// The largest file that is read, in bytes.
pub const MAX_BYTES: u64 = 64 << 20;

/// The playable entries of a file, in its order and without duplicates. Never empty.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct List {
    /// Every phrase and hint, end to end: a dictionary costs two allocations.
    text: String,
    spans: Vec<Span>,
    report: Report,
}

/// A phrase and its hint, as a list has them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Entry<'a> {
    phrase: &'a str,
    hint: &'a str,
}

/// Where an entry lies in the text of its list.
#[derive(Clone, Debug, PartialEq, Eq)]
struct Span {
    phrase: Range<usize>,
    end: usize,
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
        list.finish()
    }

    /// The entries, in the order of the file.
    pub fn entries(&self) -> impl ExactSizeIterator<Item = Entry<'_>> + Clone {
        self.spans.iter().map(|span| span.entry(&self.text))
    }

    /// What the reader left out.
    pub fn report(&self) -> &Report {
        &self.report
    }
}

impl<'a> Entry<'a> {
    /// The word or phrase to guess.
    pub fn phrase(self) -> &'a str {
        self.phrase
    }

    /// Its hint, or a proverb's meaning.
    pub fn hint(self) -> Option<&'a str> {
        Some(self.hint).filter(|hint| !hint.is_empty())
    }

    /// The entry hidden, ready to play.
    pub fn mystery(self) -> Mystery {
        Mystery::new(Phrase::from_playable(self.phrase), self.hint)
    }
}

impl Span {
    fn entry<'a>(&self, text: &'a str) -> Entry<'a> {
        Entry { phrase: &text[self.phrase.clone()], hint: &text[self.phrase.end..self.end] }
    }
}
