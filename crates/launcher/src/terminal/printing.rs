//! Printed text, for a terminal whose locale is not UTF-8.

use std::io::{self, IsTerminal, Write};

use encoding_rs::Encoding;

use super::kind::legacy_encoding;

/// Writes text in the encoding that its terminal shows. Files and pipes get UTF-8 everywhere.
pub(crate) struct InLocale<W> {
    out: W,
    encoding: Option<&'static Encoding>,
}

impl<W: Write> InLocale<W> {
    /// `out` leads to `stream`.
    pub(crate) fn new(out: W, stream: &impl IsTerminal) -> Self {
        Self { out, encoding: stream.is_terminal().then(legacy_encoding).flatten() }
    }
}

impl<W: Write> Write for InLocale<W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let text = self.encoding.and_then(|it| Some((it, str::from_utf8(bytes).ok()?)));
        let Some((encoding, text)) = text else { return self.out.write(bytes) };
        for character in text.split_inclusive(|_| true) {
            let (encoded, _, is_lacking) = encoding.encode(character);
            self.out.write_all(if is_lacking { b"?" } else { &encoded })?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn letters_are_kept_and_what_the_locale_lacks_is_marked() {
        let mut printed = InLocale { out: Vec::new(), encoding: Some(encoding_rs::WINDOWS_1252) };
        printed.write_all("✓ lógica".as_bytes()).unwrap();
        assert_eq!(printed.out, b"? l\xf3gica");
    }
}
