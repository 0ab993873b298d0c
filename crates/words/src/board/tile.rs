//! A phrase, cut into what a reader sees as characters.

use unicode_segmentation::UnicodeSegmentation;

use crate::Letter;

/// One character of a phrase, as it is spelled.
#[derive(Clone, Debug)]
pub(crate) struct Tile {
    pub(crate) capital: String,
    pub(crate) letter: Option<Letter>,
}

impl Tile {
    pub(crate) fn all_of(text: &str) -> impl Iterator<Item = Self> {
        text.graphemes(true).map(|grapheme| {
            // ß has no capital of its own length.
            let capital = Some(grapheme.to_uppercase())
                .filter(|capital| capital.graphemes(true).count() == 1);
            let capital = capital.unwrap_or_else(|| grapheme.to_owned());
            Self { capital, letter: grapheme.chars().find_map(Letter::new) }
        })
    }

    pub(crate) fn is_space(&self) -> bool {
        self.capital == " "
    }
}
