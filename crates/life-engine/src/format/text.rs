//! From a file's bytes to lines: gzip, encodings and line ends.

use std::borrow::Cow;
use std::io::{self, Read};
use std::str::FromStr;

use decoder::decode_text;
use flate2::bufread::MultiGzDecoder;

use super::{MAX_FILE_BYTES, Problem};

pub(super) fn unpack(bytes: &[u8]) -> Result<Cow<'_, str>, Problem> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Problem::FileTooLarge);
    }
    if bytes.starts_with(&[0x1f, 0x8b]) {
        return Ok(decode_text(&gunzip(bytes)?).into_owned().into());
    }
    Ok(decode_text(bytes))
}

/// Measures before it keeps anything, so that a file past the limit costs no memory.
fn gunzip(packed: &[u8]) -> Result<Vec<u8>, Problem> {
    let unpacked = || MultiGzDecoder::new(packed).take(MAX_FILE_BYTES as u64 + 1);
    let size = io::copy(&mut unpacked(), &mut io::sink()).map_err(|_| Problem::DamagedGzip)?;
    if size > MAX_FILE_BYTES as u64 {
        return Err(Problem::FileTooLarge);
    }
    let mut bytes = Vec::with_capacity(size as usize);
    unpacked().read_to_end(&mut bytes).map_err(|_| Problem::DamagedGzip)?;
    Ok(bytes)
}

pub(super) struct Line<'a> {
    /// From 1.
    pub(super) number: usize,
    /// Without blanks at either end.
    pub(super) text: &'a [u8],
    /// The file from the start of this line.
    pub(super) onward: &'a [u8],
}

pub(super) fn lines(mut rest: &[u8]) -> impl Iterator<Item = Line<'_>> {
    (1..).map_while(move |number| {
        let onward = rest;
        let end = memchr::memchr(b'\n', rest).map_or(rest.len(), |at| at + 1);
        rest = &rest[end..];
        (end > 0).then(|| Line { number, text: trimmed(&onward[..end]), onward })
    })
}

/// The length of the blank that `bytes` starts with. Web pages add no-break spaces, and DOS ends
/// a file with Ctrl+Z.
pub(super) fn blank(bytes: &[u8]) -> Option<usize> {
    match bytes {
        [b' ' | b'\t' | b'\r' | b'\n' | 0x0c | 0x1a, ..] => Some(1),
        [0xc2, 0xa0, ..] => Some(2),
        _ => None,
    }
}

fn trimmed(mut line: &[u8]) -> &[u8] {
    while let Some(length) = blank(line) {
        line = &line[length..];
    }
    while let [rest @ .., b' ' | b'\t' | b'\r' | b'\n' | 0x1a] | [rest @ .., 0xc2, 0xa0] = line {
        line = rest;
    }
    line
}

pub(super) fn readable(bytes: &[u8]) -> Cow<'_, str> {
    String::from_utf8_lossy(bytes)
}

/// Exactly `N` numbers, with blanks or commas between them.
pub(super) fn numbers<T: FromStr + Default + Copy, const N: usize>(text: &[u8]) -> Option<[T; N]> {
    let text = str::from_utf8(text).ok()?;
    let mut words = text.split(|c: char| c == ',' || c.is_whitespace()).filter(|w| !w.is_empty());
    let mut numbers = [T::default(); N];
    for number in &mut numbers {
        *number = words.next()?.parse().ok()?;
    }
    words.next().is_none().then_some(numbers)
}
