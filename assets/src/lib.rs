//! The word lists, proverbs and Life patterns built into arcade.

pub mod patterns;

/// A list in both languages. Each line has a phrase, a tab and a hint.
#[derive(Clone, Copy, Debug)]
pub struct WordList {
    /// In English.
    pub en: &'static str,
    /// In Brazilian Portuguese.
    pub pt: &'static str,
}

macro_rules! categories {
    ($($name:ident = $file:literal,)*) => {$(
        #[doc = concat!("Hangman's words about ", $file, ".")]
        pub const $name: WordList = WordList {
            en: include_str!(concat!("../words/en/", $file, ".tsv")),
            pt: include_str!(concat!("../words/pt/", $file, ".tsv")),
        };
    )*};
}

categories! {
    ANIMALS = "animals",
    BODY = "body",
    COUNTRIES = "countries",
    FOOD = "food",
    HOME = "home",
    JOBS = "jobs",
    NATURE = "nature",
    SCHOOL = "school",
    SPORTS = "sports",
    TRAVEL = "travel",
}

/// Traditional proverbs, each with its meaning as the hint.
pub const PROVERBS: WordList =
    WordList { en: include_str!("../proverbs/en.tsv"), pt: include_str!("../proverbs/pt.tsv") };
