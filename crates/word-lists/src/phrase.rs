//! A phrase that can be played, and the tidying that text gets on its way to being one.

use std::borrow::Cow;
use std::fmt;

use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use crate::Letter;

/// Tidy text with at least one letter, short enough for the screen.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase(String);

/// Why some text cannot be played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Unplayable {
    /// There is nothing to guess.
    NoLetters,
    /// It has more than [`Phrase::MAX_CHARS`] characters.
    TooLong,
    /// It has control characters, or ones that an earlier program failed to decode.
    Unreadable,
}

impl Phrase {
    /// The longest phrase; it still fits an 80×24 window.
    pub const MAX_CHARS: usize = 200;

    /// Tidies `text` and checks that it can be played.
    pub fn new(text: &str) -> Result<Self, Unplayable> {
        playable(text).map(|text| Self(text.into_owned()))
    }

    /// For text that [`playable`] has returned.
    pub(crate) fn from_playable(text: &str) -> Self {
        Self(text.to_owned())
    }

    /// The true spelling.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Each letter in order, with repeats.
    pub fn letters(&self) -> impl Iterator<Item = Letter> {
        self.characters().filter_map(|(_, letter)| letter)
    }

    /// What a reader sees as one character, each with the letter that finds it.
    pub fn characters(&self) -> impl Iterator<Item = (&str, Option<Letter>)> {
        self.0.graphemes(true).map(|grapheme| (grapheme, grapheme.chars().find_map(Letter::new)))
    }
}

impl fmt::Display for Phrase {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

/// The tidy form of `text`, if it can be a phrase.
pub(crate) fn playable(text: &str) -> Result<Cow<'_, str>, Unplayable> {
    let text = tidy(text);
    // What was tidy as it came is all readable.
    if matches!(text, Cow::Owned(_)) && text.chars().any(is_unreadable) {
        Err(Unplayable::Unreadable)
    } else if !text.chars().any(|character| Letter::new(character).is_some()) {
        Err(Unplayable::NoLetters)
    } else if text.len() > Phrase::MAX_CHARS && text.chars().nth(Phrase::MAX_CHARS).is_some() {
        Err(Unplayable::TooLong)
    } else {
        Ok(text)
    }
}

/// A hint as it is kept: tidy, readable, and cut where no screen would show more.
pub fn tidy_hint(text: &str) -> Cow<'_, str> {
    const MAX_CHARS: usize = 1000;
    let text = tidy(text);
    if text.len() <= MAX_CHARS && !text.chars().any(is_unreadable) {
        return text;
    }
    let mut readable = text.chars().filter(|&character| !is_unreadable(character));
    let mut hint: String = readable.by_ref().take(MAX_CHARS - 1).collect();
    hint.extend(readable.next().map(|last| if readable.next().is_some() { '…' } else { last }));
    Cow::Owned(hint)
}

/// Composes accents, makes every run of blanks one space, and drops what cannot be seen.
pub fn tidy(text: &str) -> Cow<'_, str> {
    let text = text.trim();
    if is_tidy_latin(text) {
        return Cow::Borrowed(text);
    }
    let mut visible = String::with_capacity(text.len());
    for character in text.chars().filter(|&character| !is_invisible(character)) {
        if is_ligature(character) {
            visible.extend(character.nfkc());
        } else {
            visible.push(character);
        }
    }
    Cow::Owned(visible.split_whitespace().collect::<Vec<_>>().join(" ").nfc().collect())
}

/// Nearly every line of a dictionary passes this one look, and is never copied.
fn is_tidy_latin(text: &str) -> bool {
    let mut previous = ' ';
    text.chars().all(|character| match (std::mem::replace(&mut previous, character), character) {
        (' ', ' ') => false,
        (_, character) => matches!(character, ' '..='~' | 'À'..='ɏ'),
    })
}

/// Soft hyphens, zero-width spaces, whatever sets the direction of text, and stray byte-order marks.
pub(crate) fn is_invisible(character: char) -> bool {
    matches!(
        character,
        '\u{ad}' | '\u{61c}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{202a}'..='\u{202e}'
            | '\u{2060}'..='\u{206f}' | '\u{feff}'
    )
}

/// `ﬁ` and its kin, which come with text copied from a PDF.
fn is_ligature(character: char) -> bool {
    matches!(character, '\u{fb00}'..='\u{fb06}')
}

fn is_unreadable(character: char) -> bool {
    character.is_control() || character == char::REPLACEMENT_CHARACTER
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(text: &str, expected: Result<&str, Unplayable>) {
        assert_eq!(Phrase::new(text).as_ref().map(Phrase::as_str), expected.as_ref().copied());
    }

    #[test]
    fn text_is_tidied() {
        check(" Sa\u{303}o\u{a0}\t Paulo\u{200b} ", Ok("São Paulo"));
        check("ﬁ\u{ad}gura", Ok("figura"));
    }

    #[test]
    fn nothing_that_sets_the_direction_of_text_is_kept() {
        for mark in ('\u{a0}'..='\u{ffff}')
            .filter(|&c| text::typography::is_control(c) && !c.is_whitespace())
        {
            check(&format!("s{mark}ol"), Ok("sol"));
            assert_eq!(tidy_hint(&format!("as{mark}tro")), "astro");
        }
    }

    #[test]
    fn unplayable_text_is_refused() {
        check("12 - 3", Err(Unplayable::NoLetters));
        check("\u{1b}[31mred", Err(Unplayable::Unreadable));
        check(&"ã".repeat(201), Err(Unplayable::TooLong));
        check(&"ã".repeat(200), Ok(&"ã".repeat(200)));
    }

    #[test]
    fn a_hint_is_readable_and_bounded() {
        assert_eq!(tidy_hint("a\u{7}b"), "ab");
        assert_eq!(tidy_hint(&"é".repeat(1000)), "é".repeat(1000));
        assert_eq!(tidy_hint(&"é".repeat(1001)), "é".repeat(999) + "…");
    }
}
