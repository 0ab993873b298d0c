//! From a file's bytes to lines: gzip, encodings and line ends.

use std::borrow::Cow;
use std::io::{self, Read};
use std::str::FromStr;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use flate2::bufread::MultiGzDecoder;

use super::{MAX_FILE_BYTES, Problem};

/// Bytes in which ASCII is ASCII, and every line ends in LF or CRLF.
pub(super) fn unpack(bytes: &[u8]) -> Result<Cow<'_, [u8]>, Problem> {
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Problem::FileTooLarge);
    }
    let mut text = if bytes.starts_with(&[0x1f, 0x8b]) {
        Cow::Owned(without_utf16(&gunzip(bytes)?).into_owned())
    } else {
        without_utf16(bytes)
    };
    if !text.trim_ascii_end().contains(&b'\n') && text.contains(&b'\r') {
        text.to_mut().iter_mut().filter(|byte| **byte == b'\r').for_each(|byte| *byte = b'\n');
    }
    Ok(text)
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

fn without_utf16(bytes: &[u8]) -> Cow<'_, [u8]> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or(match bytes {
        [1..=0xff, 0, ..] => (UTF_16LE, 0),
        [0, 1..=0xff, ..] => (UTF_16BE, 0),
        _ => (UTF_8, 0),
    });
    if encoding == UTF_8 {
        return Cow::Borrowed(&bytes[mark..]);
    }
    Cow::Owned(encoding.decode_without_bom_handling(&bytes[mark..]).0.into_owned().into_bytes())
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

/// UTF-8 where it is valid, and else the encoding of old Western files.
pub(super) fn readable(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes)
        .map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(bytes).0, Cow::Borrowed)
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
