//! Splits CSV and TSV text into rows.

use std::borrow::Cow;
use std::io::Cursor;

use csv::{Position, ReaderBuilder, StringRecord, Terminator};
use text::typography::is_formula;

use crate::reading::SAMPLE_ROWS;
use crate::row::Row;

/// The delimiter of a spreadsheet with one column. No text has it.
pub(super) const NO_DELIMITER: u8 = 0;

/// Gives each row of `text`, which begins at `first_line`.
///
/// Lists are often typed by hand and quote people, and a stray quote would swallow the lines after
/// it. So a record that no spreadsheet would write is read again, as one line.
pub(super) fn each_row(
    text: &str,
    first_line: usize,
    delimiter: u8,
    mut take: impl FnMut(Row<'_>),
) {
    let mut builder = ReaderBuilder::new();
    builder
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .terminator(Terminator::Any(b'\n'));
    let mut reader = builder.buffer_capacity(512).from_reader(Cursor::new(text));
    let (mut record, mut start, mut line) = (StringRecord::new(), 0, first_line);
    // The text is UTF-8 and in memory, so reading cannot fail.
    while reader.read_record(&mut record).unwrap_or(false) {
        let end = reader.position().byte() as usize;
        let raw = text[start..end].trim_start_matches('\n');
        line += end - start - raw.len();
        start = end - raw.len();
        let read = if !raw.contains('"') || is_well_quoted(raw, &record) {
            take(Row::of(line, record.iter().map(unguarded)));
            raw
        } else {
            let own = raw.split_inclusive('\n').next().unwrap_or(raw);
            take(Row::of(line, typed_cells(own, delimiter.into())));
            _ = reader.seek(Position::new().set_byte((start + own.len()) as u64).clone());
            own
        };
        start += read.len();
        line += read.matches('\n').count();
    }
}

/// The first filled rows, on which a delimiter is judged.
pub(super) fn sample(text: &str, delimiter: u8) -> Vec<Row<'static>> {
    let lines = text.split_inclusive('\n').take(SAMPLE_ROWS);
    let length = lines.map(str::len).sum::<usize>().min(1 << 18);
    let mut rows = Vec::new();
    each_row(&text[..text.floor_char_boundary(length)], 1, delimiter, |row| {
        rows.extend((!row.is_blank() && !row.cell(0).starts_with("# ")).then(|| row.detached()));
    });
    rows
}

/// Whether writing the cells would give `raw` back.
fn is_well_quoted(raw: &str, record: &StringRecord) -> bool {
    let after = |rest: Option<&'_ str>, cell: &str| -> Option<usize> {
        let rest = rest?;
        let Some(inside) = rest.strip_prefix('"') else {
            return (!cell.trim_start().starts_with('"')).then_some(cell.len());
        };
        let quoted = cell.replace('"', "\"\"") + "\"";
        inside.starts_with(&quoted).then_some(quoted.len() + 1)
    };
    record.iter().try_fold(0, |at, cell| Some(at + after(raw.get(at..), cell)? + 1)).is_some()
}

/// Quotes hold a delimiter only if they all close, and go only from around a whole cell.
fn typed_cells(line: &str, delimiter: char) -> impl Iterator<Item = Cow<'_, str>> {
    let (do_close, mut is_inside) = (line.matches('"').count().is_multiple_of(2), false);
    let cells = line.split(move |character| {
        is_inside ^= character == '"' && do_close;
        character == delimiter && !is_inside
    });
    cells.map(|cell| {
        let inside = cell.trim().strip_prefix('"').and_then(|rest| rest.strip_suffix('"'));
        let inside = inside.filter(|inside| !inside.replace("\"\"", "").contains('"'));
        inside.map_or(cell.into(), |inside| inside.replace("\"\"", "\"").into())
    })
}

/// Without the apostrophe that keeps a spreadsheet from taking text for a formula.
fn unguarded(cell: &str) -> Cow<'_, str> {
    fn bare(part: &str) -> &str {
        part.strip_prefix('\'').filter(|rest| is_formula(rest)).unwrap_or(part)
    }
    if cell.contains(";'") {
        cell.split(';').map(bare).collect::<Vec<_>>().join(";").into()
    } else {
        bare(cell).into()
    }
}
