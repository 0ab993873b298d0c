//! Rows of cells, from any source: finds the header and the two columns that matter.

use std::borrow::Cow;

use super::{Builder, Header};
use crate::Letter;
use crate::rules::phrase::tidy;

/// Cells further right are ignored.
pub(super) const MAX_COLUMNS: usize = 64;

/// How many filled rows may come before the entries.
pub(super) const HEAD_ROWS: usize = 10;

const PHRASE_LABELS: [&str; 6] = ["WORD", "PHRASE", "PROVERB", "PALAVRA", "FRASE", "PROVERBIO"];
const HINT_LABELS: [&str; 12] = [
    "HINT",
    "CLUE",
    "MEANING",
    "DEFINITION",
    "DESCRIPTION",
    "TRANSLATION",
    "DICA",
    "PISTA",
    "SIGNIFICADO",
    "DEFINICAO",
    "DESCRICAO",
    "TRADUCAO",
];

pub(super) struct Row<'a> {
    pub(super) line: usize,
    pub(super) cells: Vec<Cow<'a, str>>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Origin {
    /// A cell that says "word" is a header.
    Spreadsheet,
    /// "word" may well be an entry, and tabs may be there only to line things up.
    Typed,
}

pub(super) fn read<'a>(rows: impl Iterator<Item = Row<'a>>, origin: Origin, list: &mut Builder) {
    let mut rows = rows.filter(|row| row.filled().next().is_some());
    let mut head: Vec<Row<'_>> = rows.by_ref().take(HEAD_ROWS).collect();
    let columns = match find_header(&head, origin) {
        Some((index, columns)) => {
            list.report.header = Some(Header { line: head[index].line, titles: index });
            head.drain(..=index);
            Some(columns)
        }
        None if origin == Origin::Spreadsheet => Some(Columns::by_contents(&head)),
        None => None,
    };
    for row in head.into_iter().chain(rows) {
        if let Some(Columns { phrase, hint }) = columns {
            list.add(row.line, row.cell(phrase), row.cell(hint));
        } else {
            let mut cells = row.filled();
            list.add(row.line, cells.next().unwrap_or_default(), cells.next().unwrap_or_default());
        }
    }
}

/// The index of the header among the first filled rows, and the columns that it names.
pub(super) fn find_header(head: &[Row<'_>], origin: Origin) -> Option<(usize, Columns)> {
    let labelled = |index: usize| {
        let row = &head[index];
        let (phrase, hint) = (row.label(&PHRASE_LABELS)?, row.label(&HINT_LABELS)?);
        (phrase != hint).then_some((index, Columns { phrase, hint }))
    };
    // With no hint label to confirm it, a header can only have titles above it, not entries.
    let lone = |index: usize| {
        let phrase = head[index].label(&PHRASE_LABELS)?;
        let follows_titles = head[..index].iter().all(|row| row.filled().count() == 1);
        (origin == Origin::Spreadsheet && follows_titles && index <= MOST_TITLES)
            .then_some((index, Columns { phrase, hint: phrase + 1 }))
    };
    (0..head.len()).find_map(labelled).or_else(|| (0..head.len()).find_map(lone))
}

/// How many rows above a header that has no hint label are believed to be titles.
const MOST_TITLES: usize = 4;

#[derive(Clone, Copy)]
pub(super) struct Columns {
    phrase: usize,
    hint: usize,
}

impl Columns {
    /// The phrases are in the first column of text, past any margin or numbering.
    fn by_contents(head: &[Row<'_>]) -> Self {
        let texts = |column| {
            let has_letter = |text: &str| text.chars().any(|other| Letter::new(other).is_some());
            head.iter().filter(|row| has_letter(row.cell(column))).count()
        };
        let most = (0..MAX_COLUMNS).map(texts).max().unwrap_or(0);
        let phrase = (0..MAX_COLUMNS).find(|&column| texts(column) * 2 >= most).unwrap_or(0);
        Self { phrase, hint: phrase + 1 }
    }
}

impl Row<'_> {
    pub(super) fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| cell.trim()).filter(|cell| !cell.is_empty())
    }

    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell)
    }

    fn label(&self, labels: &[&str]) -> Option<usize> {
        self.cells.iter().position(|cell| is_label(cell, labels))
    }
}

/// Takes `Palavras`, `Word:`, `Word/phrase`, `Palavra ou frase` and `Hint (optional)` as well.
fn is_label(cell: &str, labels: &[&str]) -> bool {
    const LONGEST: usize = 60;
    if cell.len() > LONGEST {
        return false;
    }
    let cell = tidy(cell.split('(').next().unwrap_or_default());
    let folded: String =
        cell.chars().map(|character| Letter::new(character).map_or(' ', char::from)).collect();
    let mut words =
        folded.split_whitespace().filter(|word| !["OR", "OU"].contains(word)).peekable();
    words.peek().is_some() && words.all(|word| labels.contains(&word.trim_end_matches('S')))
}
