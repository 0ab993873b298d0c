//! CSV in which a player's text stays text.

use std::io::{self, Write};

use crate::typography::{is_formula, printable};

/// Writes a line for each record. Excel takes a file for UTF-8 only by its byte-order mark, so text
/// that is not all ASCII gets one.
pub fn write_csv(
    records: impl Iterator<Item = Vec<String>>,
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut csv = csv::Writer::from_writer(Vec::new());
    for record in records {
        csv.write_record(record)?;
    }
    let text = csv.into_inner().map_err(csv::IntoInnerError::into_error)?;
    out.write_all(if text.is_ascii() { b"" } else { "\u{feff}".as_bytes() })?;
    out.write_all(&text)?;
    out.flush()
}

/// Text that no spreadsheet takes for a formula. One set up for Portuguese also starts a cell at
/// each `;`.
pub fn inert(text: &str) -> String {
    let guard = |part: &str| if is_formula(part) { format!("'{part}") } else { part.to_owned() };
    printable(text).split(';').map(guard).collect::<Vec<_>>().join(";")
}

#[cfg(test)]
mod tests {
    #[test]
    fn only_text_beyond_ascii_gets_a_byte_order_mark() {
        for (cell, expected) in [("sol", "sol\n"), ("maçã", "\u{feff}maçã\n")] {
            let mut out = Vec::new();
            super::write_csv([vec![cell.to_owned()]].into_iter(), &mut out).unwrap();
            assert_eq!(out, expected.as_bytes());
        }
    }

    #[test]
    fn no_text_runs_as_a_formula() {
        let cases = [
            ("=1+1", "'=1+1"),
            ("\t@SUM(A1)", "' @SUM(A1)"),
            ("-2+3", "'-2+3"),
            ("Ana;+cmd", "Ana;'+cmd"),
            ("Ana\n=1", "Ana =1"),
            ("Ana-Clara", "Ana-Clara"),
        ];
        for (text, expected) in cases {
            assert_eq!(super::inert(text), expected);
        }
    }
}
