//! Tells what a file is from its contents, and decodes it where it is text.

use std::borrow::Cow;

use decoder::decode_text;

use super::{Foreign, ReadError, fortune};

/// A file that may hold a list. Text has `\n` for every line end.
pub(super) enum Kind<'a> {
    Workbook,
    Kvtml(Cow<'a, str>),
    Fortunes(Cow<'a, str>),
    Text(Cow<'a, str>),
}

const SIGNATURES: [(&[u8], Foreign); 7] = [
    (b"%PDF-", Foreign::Pdf),
    (b"\x89PNG", Foreign::Image),
    (b"\xff\xd8\xff", Foreign::Image),
    (b"GIF8", Foreign::Image),
    (b"{\\rtf", Foreign::Document),
    (b"\xd0\xcf\x11\xe0", Foreign::OldOffice),
    (b"\x1f\x8b", Foreign::Archive),
];

/// How much of a file's start is looked at to tell its kind.
const SAMPLE: usize = 4096;

impl<'a> Kind<'a> {
    pub(super) fn of(bytes: &'a [u8]) -> Result<Self, ReadError> {
        if bytes.starts_with(b"PK\x03\x04") {
            return Ok(Self::Workbook);
        }
        if let Some(&(_, kind)) = SIGNATURES.iter().find(|(start, _)| bytes.starts_with(start)) {
            return Err(ReadError::Foreign(kind));
        }
        let text = with_plain_line_ends(decode_text(bytes));
        let start = text[..text.floor_char_boundary(SAMPLE)].trim_start().to_lowercase();
        if is_binary(&start) {
            Err(ReadError::Foreign(Foreign::Binary))
        } else if start.starts_with('<') && start.contains("<kvtml") {
            Ok(Self::Kvtml(text))
        } else if ["<?xml", "<!doctype", "<html", "<svg"].iter().any(|tag| start.starts_with(tag)) {
            Err(ReadError::Foreign(Foreign::Markup))
        } else if fortune::is_fortunes(&text) {
            Ok(Self::Fortunes(text))
        } else {
            Ok(Self::Text(text))
        }
    }
}

/// A few control characters spoil only their lines; many mean that this is not text.
fn is_binary(start: &str) -> bool {
    let is_odd = |character: &char| {
        character.is_control() && !character.is_whitespace() && !"\u{8}\u{1b}".contains(*character)
    };
    let odd = start.chars().filter(is_odd).count();
    odd > 2 && odd * 50 > start.len()
}

fn with_plain_line_ends(text: Cow<'_, str>) -> Cow<'_, str> {
    // The last is Ctrl+Z, with which DOS programs end a file.
    const LINE_ENDS: [char; 4] = ['\u{85}', '\u{2028}', '\u{2029}', '\u{1a}'];
    if LINE_ENDS.iter().any(|&end| text.contains(end)) {
        Cow::Owned(text.replace(LINE_ENDS, "\n"))
    } else {
        text
    }
}
