//! What was left out of a list, and how that is told.

use std::collections::BTreeMap;

use game::typography::grouped;
use game::{Lang, Message, message, tr};

use crate::{Phrase, Unplayable};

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

    /// A line for each thing that was left out.
    pub fn notes(&self) -> Vec<Message> {
        let sheet = self
            .sheet
            .iter()
            .map(|name| message!("read only the sheet \"{name}\"", "só a aba \"{name}\" foi lida"));
        let skipped = (self.skipped.iter())
            .map(|(&reason, lines)| Message::build(|lang| skipped_note(reason, lines, lang)));
        sheet.chain(self.header.map(header_note)).chain(skipped).collect()
    }

    pub(super) fn skip(&mut self, line: usize, reason: Reason) {
        let skipped = self.skipped.entry(reason).or_default();
        skipped.count += 1;
        if skipped.first_lines.len() < Self::LINES_NAMED {
            skipped.first_lines.push(line);
        }
    }
}

fn header_note(Header { line, titles }: Header) -> Message {
    match titles {
        0 => message!("dropped the header at line {line}", "cabeçalho da linha {line} descartado"),
        1 => message!(
            "dropped the header at line {line} and the title row above it",
            "cabeçalho da linha {line} descartado, com a linha de título acima"
        ),
        _ => message!(
            "dropped the header at line {line} and the {titles} title rows above it",
            "cabeçalho da linha {line} descartado, com as {titles} linhas de título acima"
        ),
    }
}

fn skipped_note(reason: Reason, skipped: &Skipped, lang: Lang) -> String {
    let why = match reason {
        Reason::Unplayable(Unplayable::NoLetters) => tr!(lang, "no letters", "sem letras"),
        Reason::Unplayable(Unplayable::TooLong) => {
            tr!(lang, "more than {} characters", "mais de {} caracteres", Phrase::MAX_CHARS)
        }
        Reason::Unplayable(Unplayable::Unreadable) => {
            tr!(lang, "unreadable characters", "caracteres ilegíveis")
        }
        Reason::NoPhrase => tr!(lang, "a hint without a phrase", "dica sem frase"),
        Reason::Duplicate => tr!(lang, "duplicate", "repetição"),
    };
    let lines = skipped.first_lines.iter().map(usize::to_string).collect::<Vec<_>>().join(", ");
    match (skipped.count, grouped(skipped.count - skipped.first_lines.len(), lang).as_str()) {
        (1, _) => tr!(lang, "skipped line {lines}: {why}", "linha {lines} ignorada: {why}"),
        (_, "0") => tr!(lang, "skipped lines {lines}: {why}", "linhas {lines} ignoradas: {why}"),
        (_, more) => tr!(
            lang,
            "skipped lines {lines} and {more} more: {why}",
            "linhas {lines} e mais {more} ignoradas: {why}"
        ),
    }
}
