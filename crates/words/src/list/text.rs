//! Text files: tells a typed list from an exported spreadsheet, and finds the delimiter.

use std::path::Path;

use super::Builder;
use super::delimited::rows;
use super::table::{self, HEAD_ROWS, Origin, Row};

const DELIMITERS: [char; 4] = ['\t', ';', ',', '|'];

/// The delimiter of a spreadsheet with one column.
const NONE: char = '\n';

/// How many rows a delimiter is judged on.
const SAMPLE_ROWS: usize = 200;

pub(super) fn read(name: &str, text: &str, list: &mut Builder) {
    if let Some(delimiter) = declared_delimiter(text) {
        return table::read(rows(text, delimiter).skip(1), Origin::Spreadsheet, list);
    }
    let extension = Path::new(name).extension().unwrap_or_default().to_ascii_lowercase();
    let delimiter = match extension.to_str() {
        Some("csv" | "tsv" | "tab") => {
            header_delimiter(text, Origin::Spreadsheet).or_else(|| Some(csv_delimiter(text)))
        }
        _ => header_delimiter(text, Origin::Typed),
    };
    match delimiter {
        Some(delimiter) => table::read(rows(text, delimiter), Origin::Spreadsheet, list),
        None => read_typed(text, list),
    }
}

/// One entry a line, with a hint after a tab, or after `;` when every line has one.
fn read_typed(text: &str, list: &mut Builder) {
    let filled = || text.lines().map(str::trim).filter(|line| !line.is_empty());
    if text.contains('\t') && filled().any(|line| line.contains('\t')) {
        return table::read(rows(text, '\t'), Origin::Typed, list);
    }
    let has_hints = filled().all(|line| line.contains(';'));
    if has_hints && sample(text, ';').iter().all(|row| row.cells.len() == 2) && text.contains('"') {
        return table::read(rows(text, ';'), Origin::Typed, list);
    }
    for (line, number) in text.lines().zip(1..) {
        let split = if has_hints { line.split_once(';') } else { None };
        let (phrase, hint) = split.unwrap_or((line, ""));
        list.add(number, phrase, hint.trim_end_matches([';', ' ']));
    }
}

/// Excel reads, and some programs write, a first line such as `sep=;`.
fn declared_delimiter(text: &str) -> Option<char> {
    let line = text.lines().next()?.trim_matches('"');
    line.strip_prefix("sep=")?.parse().ok()
}

/// The delimiter under which the file has a header.
fn header_delimiter(text: &str, origin: Origin) -> Option<char> {
    let header_width = |delimiter| {
        let head = sample(text, delimiter);
        let (index, _) = table::find_header(&head[..head.len().min(HEAD_ROWS)], origin)?;
        Some(head[index].cells.len())
    };
    let splits_header = |&delimiter: &char| header_width(delimiter).is_some_and(|width| width > 1);
    DELIMITERS.into_iter().find(splits_header).or_else(|| header_width(NONE).map(|_| NONE))
}

/// The delimiter of a CSV file that has no header to show it.
///
/// A program puts its delimiter in every row and no space after it; prose does the opposite. That
/// keeps whole the proverbs of a one-column sheet saved where the delimiter is `;`.
fn csv_delimiter(text: &str) -> char {
    let score = |delimiter| {
        let sample = sample(text, delimiter);
        let is_inside_quotes = |row: &Row<'_>| row.cells[0].matches('"').count() % 2 == 1;
        let split: Vec<_> =
            sample.iter().filter(|row| row.cells.len() > 1 && !is_inside_quotes(row)).collect();
        let is_prose =
            |row: &Row<'_>| row.cells[1].starts_with(' ') && row.cells[0].trim().contains(' ');
        let prose = split.iter().filter(|row| is_prose(row)).count();
        let is_everywhere = split.len() == sample.len();
        let is_delimiter = match delimiter {
            '\t' => true,
            ',' => prose * 2 < split.len() && (is_everywhere || prose == 0),
            _ => is_everywhere || prose == 0,
        };
        // A comma is common inside cells, so the other delimiters come first on any evidence.
        (is_delimiter && !split.is_empty()).then_some((split.len() * 2 >= sample.len(), delimiter))
    };
    let candidates: Vec<_> = DELIMITERS.into_iter().filter_map(score).collect();
    let usual = candidates.iter().find(|&&(is_usual, _)| is_usual);
    usual.or(candidates.first()).map_or(NONE, |&(_, delimiter)| delimiter)
}

fn sample(text: &str, delimiter: char) -> Vec<Row<'_>> {
    let start = &text[..text.floor_char_boundary(1 << 20)];
    rows(start, delimiter).filter(|row| row.filled().next().is_some()).take(SAMPLE_ROWS).collect()
}
