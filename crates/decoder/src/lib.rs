//! Turns the bytes of a player's file into text, for every reader in the program.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Reads text however an editor saved it: UTF-8, UTF-16 or Windows-1252, with or without a
/// byte-order mark. Every line end becomes `\n`.
///
/// Only the lines that are not UTF-8 are read as Windows-1252, since a file that went through
/// two editors can mix the two.
pub fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    let (encoding, mark) = Encoding::for_bom(bytes).unwrap_or((unmarked_encoding(bytes), 0));
    let bytes = &bytes[mark..];
    let text = if encoding == UTF_8 {
        let lines = || bytes.split_inclusive(|byte| b"\r\n".contains(byte));
        let whole = UTF_8.decode_without_bom_handling_and_without_replacement(bytes);
        whole.unwrap_or_else(|| Cow::Owned(lines().map(decode_line).collect()))
    } else {
        encoding.decode_without_bom_handling(bytes).0
    };
    let Some((first, rest)) = text.split_once('\r') else { return text };
    let mut plain = String::with_capacity(text.len());
    plain += first;
    for line in rest.split('\r') {
        plain.extend(["\n", line.strip_prefix('\n').unwrap_or(line)]);
    }
    plain.into()
}

fn decode_line(line: &[u8]) -> Cow<'_, str> {
    str::from_utf8(line)
        .map_or_else(|_| WINDOWS_1252.decode_without_bom_handling(line).0, Cow::Borrowed)
}

/// In UTF-16 the high byte of most characters is near zero, which it never is in 8-bit text.
fn unmarked_encoding(bytes: &[u8]) -> &'static Encoding {
    const SAMPLE: usize = 4096;
    let (units, _) = bytes[..bytes.len().min(SAMPLE)].as_chunks::<2>();
    let mostly_low =
        |side: usize| units.iter().filter(|unit| unit[side] < 7).count() * 4 > units.len() * 3;
    match (mostly_low(0), mostly_low(1), bytes) {
        (false, true, _) | (false, false, [1..=255, 0, ..]) => UTF_16LE,
        (true, false, _) | (false, false, [0, 1..=255, ..]) => UTF_16BE,
        _ => UTF_8,
    }
}

#[cfg(test)]
mod tests {
    use super::decode_text;

    #[test]
    fn every_way_of_saving_reads_alike() {
        let saved: [&[u8]; 5] = [
            "pão\n".as_bytes(),
            "\u{feff}pão\r\n".as_bytes(),
            b"p\xe3o\r",
            b"\xff\xfep\0\xe3\0o\0\n\0",
            b"\0p\0\xe3\0o\0\n",
        ];
        for bytes in saved {
            assert_eq!(decode_text(bytes), "pão\n", "{bytes:?}");
        }
    }

    #[test]
    fn utf_16_needs_no_mark_in_any_script() {
        for text in ["хлеб\n", "# 生命游戏\n"] {
            let bytes: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
            assert_eq!(decode_text(&bytes), text);
        }
    }

    #[test]
    fn a_stray_byte_leaves_the_other_lines_alone() {
        for mark in ["", "\u{feff}"] {
            let bytes =
                [mark.as_bytes(), "João\r\n\r\n".as_bytes(), b"caf\xe9\r", "Inês".as_bytes()];
            assert_eq!(decode_text(&bytes.concat()), "João\n\ncafé\nInês");
        }
    }
}
