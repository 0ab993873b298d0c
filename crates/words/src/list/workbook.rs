//! Excel workbooks. The list is one visible sheet: the first with a header, else with an entry.

use std::borrow::Cow;
use std::io::Cursor;

use calamine::{Data, Reader, SheetType, SheetVisible, Xlsx, XlsxError};
use zip::ZipArchive;

use super::table::{self, MAX_COLUMNS, Origin, Row};
use super::{Builder, Foreign, MAX_BYTES, ReadError};
use crate::rules::phrase::tidy_hint;

/// A sheet's XML is some ten times the size of its text.
const MAX_UNPACKED_BYTES: u128 = 8 * MAX_BYTES as u128;

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

pub(super) fn read(bytes: &[u8], list: &mut Builder) -> Result<(), ReadError> {
    check_archive(bytes)?;
    let mut workbook = Workbook::new(Cursor::new(bytes)).or(Err(ReadError::DamagedWorkbook))?;
    let sheets: Vec<String> = (workbook.sheets_metadata().iter())
        .filter(|sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible)
        .map(|sheet| sheet.name.clone())
        .collect();
    // A cover or a page of instructions often comes before the list.
    let merit = |list: &Builder| {
        (
            !list.is_empty(),
            list.report.header.is_some(),
            list.report.skipped_count() > 0 && list.is_empty(),
        )
    };
    for name in &sheets {
        let rows = rows(&mut workbook, name).or(Err(ReadError::DamagedWorkbook))?;
        let mut sheet = Builder::default();
        sheet.report.sheet = (sheets.len() > 1).then(|| tidy_hint(name).into_owned());
        table::read(rows.into_iter(), Origin::Spreadsheet, &mut sheet);
        if merit(&sheet) > merit(list) {
            *list = sheet;
        }
        if matches!(merit(list), (true, true, _)) {
            break;
        }
    }
    Ok(())
}

/// Many kinds of file are ZIP archives; the parts inside tell them apart.
fn check_archive(bytes: &[u8]) -> Result<(), ReadError> {
    let archive = ZipArchive::new(Cursor::new(bytes)).or(Err(ReadError::DamagedWorkbook))?;
    let has = |part| archive.index_for_name(part).is_some();
    let is_open_document = |kind: &str| {
        let media_type = format!("opendocument.{kind}");
        String::from_utf8_lossy(&bytes[..bytes.len().min(128)]).contains(&media_type)
    };
    if has("xl/workbook.xml") {
        let is_too_large =
            archive.decompressed_size().is_some_and(|size| size > MAX_UNPACKED_BYTES);
        return if is_too_large { Err(ReadError::TooLarge) } else { Ok(()) };
    }
    Err(ReadError::Foreign(if has("word/document.xml") || is_open_document("text") {
        Foreign::Document
    } else if has("xl/workbook.bin") || has("Index/Document.iwa") || is_open_document("spreadsheet")
    {
        Foreign::OtherSpreadsheet
    } else {
        Foreign::Archive
    }))
}

/// Cell by cell: as a rectangle, a sheet with one stray cell far away would fill the memory.
fn rows(workbook: &mut Workbook<'_>, sheet: &str) -> Result<Vec<Row<'static>>, XlsxError> {
    let mut cells = workbook.worksheet_cells_reader(sheet)?;
    let mut rows: Vec<Row<'static>> = Vec::new();
    while let Some(cell) = cells.next_cell()? {
        let (row, column) = cell.get_position();
        let (line, column) = (row as usize + 1, column as usize);
        let text = match Data::from(cell.get_value().clone()) {
            Data::Empty | Data::Error(_) => continue,
            _ if column >= MAX_COLUMNS => continue,
            value => value.to_string(),
        };
        let mut row =
            rows.pop_if(|row| row.line == line).unwrap_or(Row { line, cells: Vec::new() });
        row.cells.resize(column, Cow::Borrowed(""));
        row.cells.push(Cow::Owned(text));
        rows.push(row);
    }
    Ok(rows)
}
