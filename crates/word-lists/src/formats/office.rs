//! Opens the containers that office programs save, within limits that keep the memory bounded.

use std::io::{Cursor, Read};

use calamine::{Ods, OdsError, Reader, Sheets, Xls, XlsError, XlsOptions, Xlsx};
use text::Text;
use zip::ZipArchive;

use super::extent::{self, Extent};
use crate::{Error, Foreign, MAX_BYTES};

const ZIP: &[u8] = b"PK\x03\x04";
/// The container of Office's files before 2007, and of later ones that have a password.
const COMPOUND_FILE: &[u8] = b"\xd0\xcf\x11\xe0";
/// A sheet's XML is some ten times the size of its text.
const MAX_UNPACKED_BYTES: u128 = 8 * MAX_BYTES as u128;
/// For a part that is held whole: a document's text, or a workbook's table of strings.
const MAX_PART_BYTES: u64 = 48 << 20;
const PART_LIMIT: Text = Text::new("48 MiB of unpacked text", "48 MiB de texto descompactado");
/// An `.xls` or an `.ods` is held whole, as rectangles from each sheet's first cell to its last,
/// and each cell has its own copy of its text.
const MAX_CELLS: usize = 2_000_000;
const CELL_LIMIT: Text = Text::new(
    "2,000,000 cells for .xls and .ods, counting the empty ones before the last",
    "2.000.000 de células para .xls e .ods, contando as vazias antes da última",
);
/// Its cells are counted only once they are all in memory.
const MAX_XLS_BYTES: usize = 16 << 20;
const XLS_LIMIT: Text = Text::new("16 MiB for .xls", "16 MiB para .xls");

pub(super) type Workbook<'a> = Sheets<Cursor<&'a [u8]>>;

pub(super) enum Office<'a> {
    Workbook(Box<Workbook<'a>>),
    /// The XML of a `.docx`.
    Document(String),
}

/// `None` for a file that is no container.
pub(super) fn open(bytes: &[u8]) -> Result<Option<Office<'_>>, Error> {
    if bytes.starts_with(COMPOUND_FILE) {
        Ok(Some(Office::Workbook(open_old(bytes)?.into())))
    } else {
        bytes.starts_with(ZIP).then(|| open_zip(bytes)).transpose()
    }
}

/// Many kinds of file are ZIP archives; the parts inside tell them apart.
fn open_zip(bytes: &[u8]) -> Result<Office<'_>, Error> {
    let archive = ZipArchive::new(Cursor::new(bytes)).or(Err(Error::DamagedOffice))?;
    let has = |part| archive.index_for_name(part).is_some();
    let part = |name| {
        let (mut archive, mut text) = (archive.clone(), String::new());
        let part = archive.by_name(name).or(Err(Error::DamagedOffice))?;
        if part.size() > MAX_PART_BYTES {
            return Err(Error::TooLargeOfKind(PART_LIMIT));
        }
        part.take(MAX_PART_BYTES).read_to_string(&mut text).or(Err(Error::DamagedOffice))?;
        Ok(text)
    };
    let is_open_document = |kind: &str| {
        let media_type = format!("opendocument.{kind}");
        String::from_utf8_lossy(&bytes[..bytes.len().min(128)]).contains(&media_type)
    };
    let workbook = if has("word/document.xml") {
        return part("word/document.xml").map(Office::Document);
    } else if ["collection.anki2", "collection.anki21", "collection.anki21b"].into_iter().any(has) {
        return Err(Error::AnkiPackage);
    } else if is_open_document("text") || is_open_document("presentation") {
        return Err(Error::Foreign(Foreign::Document));
    } else if has("xl/workbook.bin") || has("Index/Document.iwa") {
        return Err(Error::Foreign(Foreign::OtherSpreadsheet));
    } else if has("xl/workbook.xml") {
        if archive.decompressed_size().is_some_and(|size| size > MAX_UNPACKED_BYTES) {
            return Err(Error::TooLarge);
        }
        if archive
            .clone()
            .by_name("xl/sharedStrings.xml")
            .is_ok_and(|it| it.size() > MAX_PART_BYTES)
        {
            return Err(Error::TooLargeOfKind(PART_LIMIT));
        }
        Xlsx::new(Cursor::new(bytes)).map(Sheets::Xlsx).or(Err(Error::DamagedOffice))?
    } else if has("content.xml") {
        // With a password it is no text, which opening it will tell.
        match part("content.xml") {
            Ok(content) => check(extent::of_ods(&content))?,
            Err(error @ Error::TooLargeOfKind(_)) => return Err(error),
            Err(_) => {}
        }
        Ods::new(Cursor::new(bytes)).map(Sheets::Ods).map_err(|error| match error {
            OdsError::Password => Error::Foreign(Foreign::OldOffice),
            _ => Error::DamagedOffice,
        })?
    } else {
        return Err(Error::Foreign(Foreign::Archive));
    };
    Ok(Office::Workbook(workbook.into()))
}

fn open_old(bytes: &[u8]) -> Result<Workbook<'_>, Error> {
    let stream: Vec<u8> = "Workbook".bytes().flat_map(|byte| [byte, 0]).collect();
    let is_workbook = || bytes.windows(stream.len()).any(|window| window == stream);
    if bytes.len() > MAX_XLS_BYTES && is_workbook() {
        return Err(Error::TooLargeOfKind(XLS_LIMIT));
    }
    check(Extent { cells: 0, text: extent::text_of_xls(bytes).unwrap_or(0) })?;
    let mut options = XlsOptions::default();
    options.max_cells = MAX_CELLS;
    let opened = Xls::new_with_options(Cursor::new(bytes), options);
    opened.map(Sheets::Xls).map_err(|error| match error {
        XlsError::Password => Error::Foreign(Foreign::OldOffice),
        XlsError::CellLimitExceeded { .. } => Error::TooLargeOfKind(CELL_LIMIT),
        _ if is_workbook() => Error::DamagedOffice,
        _ => Error::Foreign(Foreign::OldOffice),
    })
}

fn check(Extent { cells, text }: Extent) -> Result<(), Error> {
    match () {
        () if cells > MAX_CELLS => Err(Error::TooLargeOfKind(CELL_LIMIT)),
        () if text as u64 > MAX_PART_BYTES => Err(Error::TooLargeOfKind(PART_LIMIT)),
        () => Ok(()),
    }
}
