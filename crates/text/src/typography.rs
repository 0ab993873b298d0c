//! Measuring, wrapping and cleaning text for a terminal.

use std::fmt::Display;
use std::time::Duration;

use textwrap::{Options, WordSeparator, WordSplitter, WrapAlgorithm};
use unicode_segmentation::UnicodeSegmentation;
use unicode_width::UnicodeWidthStr;

use crate::Lang;

/// The columns that `text` takes.
pub fn width(text: &str) -> u16 {
    u16::try_from(text.width()).unwrap_or(u16::MAX)
}

/// Breaks `text` into lines of at most `columns`, between words where it can.
pub fn wrap(text: &str, columns: u16) -> Vec<String> {
    // A hyphen is no place to break: flags, dates and paths are typed as they are shown.
    let options = Options::new(columns.max(1).into()).word_splitter(WordSplitter::NoHyphenation);
    // Named, since another crate's features could change the defaults.
    let options =
        options.word_separator(WordSeparator::AsciiSpace).wrap_algorithm(WrapAlgorithm::FirstFit);
    textwrap::wrap(text, options).into_iter().map(String::from).collect()
}

/// Cuts `text` to `columns`, ending it with `…` if anything was cut.
pub fn shorten(text: &str, columns: u16) -> String {
    if width(text) <= columns {
        return text.to_owned();
    }
    let mut used = 1;
    let fits = |grapheme: &&str| {
        used += grapheme.width();
        used <= usize::from(columns)
    };
    text.graphemes(true).take_while(fits).chain((columns > 0).then_some("…")).collect()
}

/// Cuts or pads `text` to exactly `columns`.
pub fn fit(text: &str, columns: u16) -> String {
    let text = shorten(text, columns);
    let padding = " ".repeat(usize::from(columns.saturating_sub(width(&text))));
    text + &padding
}

/// `text` with a capital first letter.
pub fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

/// Whether a character would command the terminal, or reorder the line, instead of showing.
pub fn is_control(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{206f}')
}

/// One line of text from a file or a player, made safe to print.
pub fn printable(text: &str) -> String {
    let shown = |c: char| if c.is_whitespace() { ' ' } else { char::REPLACEMENT_CHARACTER };
    text.chars().map(|c| if is_control(c) { shown(c) } else { c }).collect()
}

/// A whole number with its thousands set apart: `1,234` or `1.234`.
pub fn grouped(number: impl Display, lang: Lang) -> String {
    let text = number.to_string();
    let mut grouped = String::new();
    for (index, c) in text.char_indices() {
        let after_digit = grouped.ends_with(|last: char| last.is_ascii_digit());
        if after_digit && (text.len() - index).is_multiple_of(3) {
            grouped.push(lang.pick(',', '.'));
        }
        grouped.push(c);
    }
    grouped
}

/// A number with `places` decimals: `1.5` or `1,5`.
pub fn decimal(number: f64, places: usize, lang: Lang) -> String {
    format!("{number:.places$}").replace('.', lang.pick(".", ","))
}

/// A time to the second: `1:05`.
pub fn minutes(time: Duration) -> String {
    format!("{}:{:02}", time.as_secs() / 60, time.as_secs() % 60)
}

/// Whether a spreadsheet would take a cell that holds `text` for a formula.
pub fn is_formula(text: &str) -> bool {
    let start = text.trim_start_matches(|c: char| c.is_whitespace() || c == '"');
    start.starts_with(['=', '+', '-', '@', '＝', '＋', '－', '＠'])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn wraps_between_words_and_inside_long_ones() {
        assert_eq!(
            wrap("um dois três\n\nabcdefghij", 7),
            ["um dois", "três", "", "abcdefg", "hij"]
        );
        assert_eq!(wrap("日本語", 3), ["日", "本", "語"]);
    }

    #[test]
    fn fits_by_columns() {
        assert_eq!(fit("São João", 5), "São …");
        assert_eq!(fit("日本語", 4), "日… ");
        assert_eq!(fit("abc", 0), "");
    }

    #[test]
    fn groups_thousands() {
        assert_eq!(grouped(-123_456, Lang::En), "-123,456");
        assert_eq!(grouped(1_000_000, Lang::Pt), "1.000.000");
    }

    #[test]
    fn control_characters_are_not_printable() {
        assert_eq!(printable("a\x1b[2J\tb\u{9b}"), "a\u{fffd}[2J b\u{fffd}");
    }
}
