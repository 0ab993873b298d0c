//! What a reader has to tell about a file, in no language.

use std::collections::BTreeMap;

use crate::Unplayable;

/// Why a file gave no list.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ReadError {
    /// It is larger than [`MAX_BYTES`](super::MAX_BYTES), or unpacks to far more.
    #[error("too large")]
    TooLarge,
    /// It is a file of another kind.
    #[error("not a word list: {0:?}")]
    Foreign(Foreign),
    /// It is an `.xlsx` file that cannot be opened.
    #[error("damaged workbook")]
    DamagedWorkbook,
    /// It is KVTML whose XML is broken.
    #[error("damaged KVTML at line {line}")]
    DamagedKvtml {
        /// Where the XML stops making sense, from 1.
        line: usize,
    },
    /// It was read, and nothing in it can be played.
    #[error("nothing playable")]
    NothingPlayable(Report),
}

/// Kinds of file that get mistaken for a word list.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Foreign {
    /// A PDF.
    Pdf,
    /// A picture.
    Image,
    /// A word processor's document.
    Document,
    /// A spreadsheet that is not `.xlsx`.
    OtherSpreadsheet,
    /// An Office file from before 2007, or one with a password.
    OldOffice,
    /// A compressed archive.
    Archive,
    /// A web page, or XML that is not KVTML.
    Markup,
    /// Anything else that is not text.
    Binary,
}

/// What was left out of a list. Blank lines are not worth telling.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Report {
    /// The header that was dropped.
    pub header: Option<Header>,
    /// The sheet that was read, where the workbook has others.
    pub sheet: Option<String>,
    /// The lines that gave no entry.
    pub skipped: BTreeMap<Reason, Skipped>,
}

/// A spreadsheet's header row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Header {
    /// Its line, from 1.
    pub line: usize,
    /// How many title rows above it went with it.
    pub titles: usize,
}

/// Why a line gave no entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reason {
    /// Its phrase cannot be played.
    Unplayable(Unplayable),
    /// It has a hint and no phrase.
    NoPhrase,
    /// An earlier entry has the same phrase, case aside.
    Duplicate,
}

/// The lines skipped for one reason.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Skipped {
    /// How many there are.
    pub count: usize,
    /// The numbers of the first few, from 1.
    pub first_lines: Vec<usize>,
}

impl Report {
    const LINES_NAMED: usize = 20;

    /// How many lines were skipped, for whatever reason.
    pub fn skipped_count(&self) -> usize {
        self.skipped.values().map(|skipped| skipped.count).sum()
    }

    pub(super) fn skip(&mut self, line: usize, reason: Reason) {
        let skipped = self.skipped.entry(reason).or_default();
        skipped.count += 1;
        if skipped.first_lines.len() < Self::LINES_NAMED {
            skipped.first_lines.push(line);
        }
    }
}
