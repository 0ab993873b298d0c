//! Text files: a spreadsheet's export, whose delimiter has to be found, or else lines.

use super::delimited::{NO_DELIMITER, each_row, sample};
use crate::reading::{Label, Origin, Table, are_counts, has_wide_header, is_number, word_count};
use crate::row::Row;
use crate::{Choices, Mark};

/// A comma is common inside cells, so the others come first.
const DELIMITERS: [u8; 4] = *b"\t;|,";
/// No spreadsheet has a row this long, and splitting one would fill the memory.
const LONGEST_ROW: usize = 1 << 20;

pub(super) fn read(extension: &str, text: &str, table: &mut Table<'_>) {
    let is_sheet = ["csv", "tsv", "tab"].contains(&extension);
    // Excel reads, and some programs write, a first line such as `sep=;`.
    let (first, rest) = text.split_once('\n').unwrap_or((text, ""));
    let (text, line, delimiter) =
        match first.trim_matches('"').strip_prefix("sep=").map(str::as_bytes) {
            Some(&[declared]) => (rest, 2, Some(declared)),
            _ => (text, 1, delimiter(text, is_sheet, table.choices)),
        };
    let Some(delimiter) = delimiter.filter(|_| has_short_lines(text)) else {
        // One row serves for all, as a dictionary has half a million.
        let mut row = Row::default();
        for (cell, number) in text.lines().zip(line..) {
            row.line = number;
            row.set(0, cell);
            table.push(&row);
        }
        return;
    };
    let rows = sample(text, delimiter);
    // Whoever types uses tabs to line things up, where an export has as many in every row.
    let has_gaps =
        delimiter == b'\t' && !is_sheet && rows.iter().any(|row| row.width() != rows[0].width());
    table.begin(if is_sheet || delimiter != b'\t' { Origin::Spreadsheet } else { Origin::Typed });
    each_row(text, line, delimiter, |row| {
        if has_gaps {
            table.push(&Row::of(row.line, row.filled().map(|(_, cell)| cell)));
        } else {
            table.push(&row);
        }
    });
}

pub(super) fn has_short_lines(text: &str) -> bool {
    text.as_bytes().chunks_exact(LONGEST_ROW).all(|chunk| chunk.contains(&b'\n'))
}

/// `None` for lines.
pub(super) fn delimiter(text: &str, is_sheet: bool, choices: &Choices) -> Option<u8> {
    let is_one_line = !text.trim().contains('\n');
    if choices.entry_separator.is_some() || (is_one_line && !is_sheet) {
        return None;
    }
    let is_allowed =
        |&it: &u8| choices.separator.as_ref().is_none_or(|Mark(mark)| mark.as_bytes() == [it]);
    let samples: Vec<_> =
        DELIMITERS.into_iter().filter(is_allowed).map(|it| (it, sample(text, it))).collect();
    let first = |test: &dyn Fn(u8, &[Row<'_>]) -> bool| {
        samples.iter().find(|(it, rows)| test(*it, rows)).map(|it| it.0)
    };
    let split = |rows: &[Row<'_>]| rows.iter().filter(|row| row.width() > 1).count();
    let is_in_most = |rows: &[Row<'_>]| split(rows) * 2 > rows.len();
    let is_chosen = choices.separator.is_some();
    let has_tabs = || {
        is_allowed(&b'\t')
            && text.contains('\t')
            && text.lines().any(|line| line.trim().contains('\t'))
    };
    let is_one_column = || {
        is_sheet
            && !is_chosen
            && text.lines().next().and_then(Label::of) == Some(Label::PHRASE)
            && samples.iter().all(|it| it.1.first().is_none_or(|row| row.width() == 1))
    };
    (first(&|_, rows| has_wide_header(rows, choices)))
        .or_else(|| is_one_column().then_some(NO_DELIMITER))
        .or_else(|| {
            first(&|it, rows| {
                it == b';'
                    && is_grid(rows, choices)
                    && rows.iter().all(|row| !row.cell(0).contains('\t'))
            })
        })
        .or_else(|| first(&|it, rows| it == b'\t' && is_in_most(rows) && has_tabs()))
        .or_else(|| {
            first(&|_, rows| is_sheet && is_in_most(rows) && (is_chosen || !is_prose(rows)))
        })
        .or_else(|| first(&|_, rows| is_grid(rows, choices)))
        .or_else(|| {
            (has_tabs() && first(&|it, rows| it == b';' && is_in_most(rows)).is_none())
                .then_some(b'\t')
        })
        .or_else(|| first(&|_, rows| is_sheet && split(rows) > 0 && !is_prose(rows)))
        .or(is_sheet.then_some(NO_DELIMITER))
}

/// A program puts no space after its delimiter, and a sentence does after its comma. That keeps
/// whole the proverbs of a one-column sheet that was saved where the delimiter is another.
fn is_prose(rows: &[Row<'_>]) -> bool {
    let split = rows.iter().filter(|row| row.width() > 1);
    let is_sentence = |row: &&Row<'_>| row.is_padded(1) && word_count(row.cell(0)) > 1;
    split.clone().filter(is_sentence).count() * 2 > split.count()
}

/// A spreadsheet that has neither a header nor a name to show that it is one. Its rows are all as
/// wide, and are numbered, counted or wider than a pair; or the teacher asks for categories.
fn is_grid(rows: &[Row<'_>], choices: &Choices) -> bool {
    let width = rows.first().map_or(0, Row::width);
    let column = |column| rows.iter().map(|row| row.cell(column)).collect::<Vec<_>>();
    let is_numbered = || column(0).into_iter().all(is_number);
    let is_tight = || !choices.keep_lines() && rows.iter().all(|row| !row.is_padded(1));
    let is_wide = || width > 2 && (choices.need_columns() || is_tight());
    let is_even = rows.len() > 1 && rows.iter().all(|row| row.width() == width);
    width > 1
        && ((is_even && (is_wide() || is_numbered() || are_counts(&column(1))))
            || (choices.categories == Some(true) && rows.iter().all(|row| row.width() <= width)))
}
