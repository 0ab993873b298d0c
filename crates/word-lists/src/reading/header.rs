//! Finds the header among a table's first filled rows.

use super::cells::{are_ids, has_letter, is_number, share, word_count};
use super::labels::{Label, Wording};
use crate::choices::is_same_name;
use crate::row::Row;
use crate::{Choices, Columns, Pick};

/// How many filled rows may come before the entries.
const HEAD_ROWS: usize = 12;

/// What kind of thing the rows come from.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Origin {
    /// It usually has a header.
    Spreadsheet,
    /// It seldom has one, and may have numbering, bullets and headings.
    Typed,
    /// Its cells are named by their keys, if at all.
    Keyed,
    /// Its format says what the columns are.
    Fixed(Columns),
}

/// The index of the last row that is no entry.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Found {
    Sure(usize),
    /// One word that says what the column has, and could be an entry.
    Lone(usize),
    /// It is unlike the rows below it, which proves nothing.
    Possible(usize),
}

/// By the teacher's word, and else by the rows' own.
pub(super) fn choose(rows: &[Row<'_>], origin: &Origin, choices: &Choices) -> Option<Found> {
    let found = || named(rows, choices).map(Found::Sure).or_else(|| find(rows, origin));
    let first_full = || rows.iter().take(HEAD_ROWS).position(|row| width(row) > 1).unwrap_or(0);
    match (choices.header, choices.categories) {
        _ if rows.is_empty() => None,
        (Some(false), _) => None,
        (_, Some(true)) => Some(Found::Sure(named(rows, choices).unwrap_or_else(first_full))),
        (Some(true), _) => Some(Found::Sure(match found() {
            Some(Found::Sure(index) | Found::Lone(index) | Found::Possible(index)) => index,
            None => first_full(),
        })),
        (None, _) => found(),
    }
}

/// Whether a row surely names several columns, which shows that they were split rightly.
pub(crate) fn has_wide_header(rows: &[Row<'_>], choices: &Choices) -> bool {
    named(rows, choices).or_else(|| wide(rows)).is_some_and(|index| width(&rows[index]) > 1)
}

/// The row that has a column which the teacher chose by name.
fn named(rows: &[Row<'_>], choices: &Choices) -> Option<usize> {
    let picks = [&choices.phrase, &choices.hint].into_iter().flatten();
    let names: Vec<_> = picks.filter(|it| it.place().is_none()).filter_map(Pick::name).collect();
    let has = |row: &Row<'_>, name| row.filled().any(|(_, cell)| is_same_name(name, cell));
    rows.iter().take(HEAD_ROWS).position(|row| names.iter().any(|name| has(row, name)))
}

fn find(rows: &[Row<'_>], origin: &Origin) -> Option<Found> {
    if let Some(index) = wide(rows) {
        return Some(Found::Sure(index));
    }
    if *origin == Origin::Keyed {
        return None;
    }
    // The last row is an entry, whatever it says.
    let head = &rows[..rows.len().saturating_sub(1).min(HEAD_ROWS)];
    let lone = |row: &Row<'_>| labels(row).first().copied().filter(|_| width(row) == 1);
    let is_title =
        |row: &&Row<'_>| matches!(lone(row), Some(Label::Phrase(Wording::Heading) | Label::Title));
    let titles = head.iter().take_while(is_title).count();
    let is_sheet = *origin == Origin::Spreadsheet;
    if head.get(titles).and_then(lone) == Some(Label::PHRASE) && (is_sheet || titles > 0) {
        // A spelling list has "word" beside "work" and "world".
        let start = |row: &Row<'_>| text_of(row).chars().take(2).collect::<String>();
        let is_alike = start(&rows[titles]) == start(&rows[titles + 1]);
        return Some(if is_alike { Found::Possible(titles) } else { Found::Lone(titles) });
    }
    let is_labelled = |&index: &usize| {
        let labels = labels(&rows[index]);
        let has = |test: fn(Label) -> bool| labels.iter().copied().any(test);
        has(Label::is_phrase)
            && (has(Label::is_hint)
                || case(text_of(&rows[index])) != case(text_of(&rows[index + 1])))
    };
    let possible = (titles..head.len()).find(is_labelled);
    let possible = possible.or_else(|| stands_out(&rows[titles..], is_sheet).then_some(titles));
    possible.filter(|_| titles == 0).map(Found::Possible).or(titles.checked_sub(1).map(Found::Sure))
}

/// The row that names several columns, below any narrower titles.
fn wide(rows: &[Row<'_>]) -> Option<usize> {
    (0..rows.len().min(HEAD_ROWS)).find(|&index| {
        let is_widest = rows[..index].iter().all(|above| width(above) < width(&rows[index]));
        width(&rows[index]) > 1 && is_widest && names_columns(&rows[index], &rows[index + 1..])
    })
}

fn names_columns(row: &Row<'_>, below: &[Row<'_>]) -> bool {
    let own = labels(row);
    let has = |test: fn(Label) -> bool| own.iter().copied().any(test);
    let languages = |row: &Row<'_>| labels(row).iter().filter(|&&it| it == Label::Language).count();
    // `pista, clue` is a word with its translation.
    let is_translation = width(row) == 2
        && own.len() == 2
        && std::mem::discriminant(&own[0]) == std::mem::discriminant(&own[1]);
    let is_terse = row.cells().all(|cell| word_count(cell) <= 3);
    let first = row.filled().next().map_or(0, |(column, _)| column);
    let names_its_own = |(column, cell): (usize, &str)| {
        let cells = column_of(below, column);
        let has_digit = |cell: &str| cell.contains(|it: char| it.is_ascii_digit());
        match Label::of(cell) {
            _ if has_digit(cell) => false,
            Some(Label::Id | Label::Count) => share(&cells, has_digit) > 0.9,
            Some(Label::Hint(Wording::Plain) | Label::Category) => {
                column > first && !below.is_empty() && !is_translation
            }
            _ => {
                cells.len() > 1
                    && (share(&cells, is_number) > 0.9 || (column == first && are_ids(&cells)))
            }
        }
    };
    (has(Label::is_hint) && has(|it| it.is_phrase() || matches!(it, Label::Correct | Label::Name)))
        || (own.contains(&Label::PHRASE)
            && is_terse
            && (width(row) > 2 || (own.len() > 1 && !is_translation)))
        || (languages(row) > 1 && below.first().is_some_and(|next| languages(next) == 0))
        || row.filled().any(names_its_own)
}

/// Whether the first row differs from nearly all the others, in any way that a header would.
fn stands_out(rows: &[Row<'_>], is_sheet: bool) -> bool {
    let [first, below @ ..] = rows else { return false };
    let says_what = |label: &Label| width(first) > 1 || label.is_phrase() || *label == Label::Name;
    let [second, third, ..] = below else {
        return labels(first).iter().any(says_what);
    };
    let differs = |(column, cell): (usize, &str)| {
        let cells = column_of(below, column);
        let (words, is_sorted) =
            (word_count(cell), cells.len() > 7 && cells.is_sorted_by_key(|it| it.to_lowercase()));
        (is_sheet && case(cell) != Case::Lower)
            || share(&cells, |other| case(other) != case(cell)) > 0.8
            || (words > 2 && share(&cells, |other| word_count(other) == 1) > 0.9)
            || (words == 1 && share(&cells, |other| word_count(other) > 2) > 0.9)
            || (is_sorted && cell.to_lowercase() > cells[0].to_lowercase())
    };
    let wider = below.iter().filter(|row| width(row) > width(first)).count();
    // By a gap, or by a rule.
    let is_set_apart = (second.line > first.line + 1 && third.line == second.line + 1)
        || (!second.cells().any(|cell| cell.contains(char::is_alphanumeric))
            && third.cells().any(has_letter));
    (labels(first).iter().any(says_what) && labels(second).is_empty())
        || wider * 5 > below.len() * 4
        || is_set_apart
        || first.filled().find(|(_, cell)| has_letter(cell)).is_some_and(differs)
}

#[derive(PartialEq)]
enum Case {
    Lower,
    Capitalised,
    Upper,
}

fn case(cell: &str) -> Case {
    let mut letters = cell.chars().filter(|it| it.is_alphabetic()).map(char::is_uppercase);
    match (letters.next(), letters.next()) {
        (Some(true), Some(true)) => Case::Upper,
        (Some(true), _) => Case::Capitalised,
        _ => Case::Lower,
    }
}

/// The cells of a column that are filled.
pub(super) fn column_of<'a>(rows: &'a [Row<'_>], column: usize) -> Vec<&'a str> {
    rows.iter().map(|row| row.cell(column)).filter(|cell| !cell.is_empty()).collect()
}

fn text_of<'a>(row: &'a Row<'_>) -> &'a str {
    row.cells().find(|cell| has_letter(cell)).unwrap_or_default()
}

fn labels(row: &Row<'_>) -> Vec<Label> {
    row.filled().filter_map(|(_, cell)| Label::of(cell)).collect()
}

fn width(row: &Row<'_>) -> usize {
    row.filled().count()
}
