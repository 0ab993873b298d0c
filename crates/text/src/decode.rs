//! Turns the bytes of a player's file into text, for every reader in the program.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use crate::{Explain, Message, impl_error, message};

/// The detector reads some 10 MB a second, so it gets this much after the leading ASCII.
const SAMPLE: usize = 8 << 10;
/// Settles on Windows-1252 among the Latin encodings, as most of our players' old files are in it.
/// Without this, one Portuguese list in six is taken for another language's.
const DOMAIN: &[u8] = b"br";

/// The bytes hold a zero, which no text does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NotText;

impl Explain for NotText {
    fn explain(&self) -> Message {
        message!(
            "it is not text, or is UTF-16 without a byte-order mark: save it as UTF-8",
            "não é texto, ou é UTF-16 sem marca de ordem de bytes (BOM): salve-o como UTF-8"
        )
    }
}

impl_error!(NotText);

/// Reads text in the encoding that its byte-order mark gives, or else in the likeliest one. Every
/// line end becomes `\n`.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, NotText> {
    decode_as(bytes, likeliest_encoding(bytes))
}

/// The encoding that [`decode`] takes for text without a byte-order mark.
pub fn likeliest_encoding(bytes: &[u8]) -> &'static Encoding {
    guess(bytes, Some(DOMAIN))
}

/// The likeliest encoding of text that could be in any language.
pub fn impartial_encoding(bytes: &[u8]) -> &'static Encoding {
    guess(bytes, None)
}

fn guess(bytes: &[u8], domain: Option<&[u8]>) -> &'static Encoding {
    let sample = &bytes[..bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE)];
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == bytes.len());
    detector.guess(domain, Utf8Detection::Allow)
}

/// As [`decode`], for a known encoding. A byte-order mark overrules it.
pub fn decode_as<'a>(
    bytes: &'a [u8],
    encoding: &'static Encoding,
) -> Result<Cow<'a, str>, NotText> {
    let mut text = encoding.decode(bytes).0;
    // The decoder makes room for three bytes in the place of each.
    if let Cow::Owned(text) = &mut text {
        text.shrink_to_fit();
    }
    match text {
        text if text.contains('\0') => Err(NotText),
        text if text.contains('\r') => Ok(with_line_feeds(text.into_owned()).into()),
        text => Ok(text),
    }
}

/// In place, since the text may be a hundred megabytes.
fn with_line_feeds(text: String) -> String {
    let (mut bytes, mut previous) = (text.into_bytes(), 0);
    bytes.retain_mut(|byte| {
        let is_second = std::mem::replace(&mut previous, *byte) == b'\r' && *byte == b'\n';
        if *byte == b'\r' {
            *byte = b'\n';
        }
        !is_second
    });
    // Only ASCII was touched.
    String::from_utf8(bytes).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use encoding_rs::{UTF_8, WINDOWS_1251, WINDOWS_1252, WINDOWS_1253};

    use super::*;

    #[test]
    fn every_way_of_saving_reads_alike() {
        let saved: [&[u8]; 4] = [
            "pão\n".as_bytes(),
            "\u{feff}pão\r\n".as_bytes(),
            b"p\xe3o\r",
            b"\xff\xfep\0\xe3\0o\0\n\0",
        ];
        for bytes in saved {
            assert_eq!(decode(bytes).unwrap(), "pão\n", "{bytes:?}");
        }
    }

    #[test]
    fn windows_files_read_in_their_own_alphabet() {
        let long = "a".repeat(3 * SAMPLE) + &"ação é ".repeat(SAMPLE);
        for (encoding, text) in [
            (WINDOWS_1251, "хлеб\nмолоко\nяблоко\nсобака\n"),
            (WINDOWS_1253, "ψωμί\nγάλα\nθάλασσα\nσκύλος\n"),
            (WINDOWS_1252, "maçã\ncoração\n"),
            (WINDOWS_1252, &long),
            (UTF_8, &long),
        ] {
            assert!(decode(&encoding.encode(text).0).unwrap() == text, "{}", encoding.name());
        }
    }

    #[test]
    fn utf_16_without_a_mark_is_refused() {
        for text in ["pão", "хлеб\n"] {
            let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
            assert_eq!(decode(&bytes), Err(NotText));
        }
    }
}
