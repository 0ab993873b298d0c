//! The phrase being guessed, and the letters tried on it.

use std::collections::BTreeSet;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD as BASE64;
use serde::{Deserialize, Serialize};

use word_lists::{Entry, Letter, Phrase, tidy_hint};

/// A hidden phrase, with its hint and the letters tried so far.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "Sealed", into = "Sealed")]
pub struct Mystery {
    phrase: Phrase,
    hint: Option<String>,
    tried: Vec<Letter>,
}

impl Mystery {
    /// Hides `phrase`. An empty hint is no hint.
    pub fn new(phrase: Phrase, hint: &str) -> Self {
        let hint = Some(tidy_hint(hint).into_owned()).filter(|hint| !hint.is_empty());
        Self { phrase, hint, tried: Vec::new() }
    }

    pub(crate) fn of(entry: Entry<'_>) -> Self {
        Self::new(entry.to_phrase(), entry.hint().unwrap_or_default())
    }

    /// Fills in every place of `letter`.
    pub(crate) fn try_letter(&mut self, letter: Letter) -> Outcome {
        if self.was_tried(letter) {
            return Outcome::Repeated(letter);
        }
        self.tried.push(letter);
        match self.places_of(letter) {
            0 => Outcome::Missed(letter),
            places => Outcome::Found { letter, places },
        }
    }

    /// The answer.
    pub fn phrase(&self) -> &Phrase {
        &self.phrase
    }

    /// A word's hint, or a proverb's meaning.
    pub fn hint(&self) -> Option<&str> {
        self.hint.as_deref()
    }

    /// Whether `letter` was tried, with or without success.
    pub(crate) fn was_tried(&self, letter: Letter) -> bool {
        self.tried.contains(&letter)
    }

    /// Whether `letter` is of an alphabet that the phrase does not use, as from a keyboard left in
    /// another language. Such a letter is no move.
    pub(crate) fn is_foreign(&self, letter: Letter) -> bool {
        !self.phrase.letters().any(|own| own.shares_alphabet(letter))
    }

    /// Whether any letter was tried.
    pub(crate) fn is_begun(&self) -> bool {
        !self.tried.is_empty()
    }

    /// The letters tried, in the order of trying.
    pub fn tried(&self) -> &[Letter] {
        &self.tried
    }

    /// The letters tried with success, in the order of trying.
    pub fn found(&self) -> impl Iterator<Item = Letter> {
        self.tried.iter().copied().filter(|&letter| self.places_of(letter) > 0)
    }

    /// The letters tried in vain, in the order of trying.
    pub(crate) fn missed(&self) -> impl Iterator<Item = Letter> {
        self.tried.iter().copied().filter(|&letter| self.places_of(letter) == 0)
    }

    /// The letter of each place still blank, in order.
    pub(crate) fn blanks(&self) -> impl Iterator<Item = Letter> {
        self.phrase.letters().filter(|&letter| !self.was_tried(letter))
    }

    /// The distinct letters still hidden.
    pub fn hidden(&self) -> BTreeSet<Letter> {
        self.blanks().collect()
    }

    /// Whether no blank is left.
    pub(crate) fn is_complete(&self) -> bool {
        self.blanks().next().is_none()
    }

    pub(crate) fn places_of(&self, letter: Letter) -> usize {
        self.phrase.letters().filter(|&other| other == letter).count()
    }
}

/// What came of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The phrase has the letter.
    Found {
        /// The letter.
        letter: Letter,
        /// How many places it fills.
        places: usize,
    },
    /// The phrase does not have the letter.
    Missed(Letter),
    /// The letter was tried before, and nothing changed.
    Repeated(Letter),
    /// The whole phrase was guessed.
    RightGuess,
    /// A guess at the whole phrase was wrong.
    WrongGuess,
    /// The player gave up.
    GaveUp,
}

/// A mystery as it is saved: whoever opens the file does not see the answer or the hint.
#[derive(Serialize, Deserialize)]
struct Sealed {
    sealed: String,
    tried: String,
}

impl From<Mystery> for Sealed {
    fn from(mystery: Mystery) -> Self {
        let text = format!("{}\t{}", mystery.phrase, mystery.hint().unwrap_or_default());
        let tried = mystery.tried.into_iter().map(char::from).collect();
        Self { sealed: BASE64.encode(text), tried }
    }
}

impl TryFrom<Sealed> for Mystery {
    type Error = &'static str;

    fn try_from(saved: Sealed) -> Result<Self, Self::Error> {
        const DAMAGED: &str = "the sealed phrase is damaged";
        let bytes = BASE64.decode(saved.sealed).or(Err(DAMAGED))?;
        let text = String::from_utf8(bytes).or(Err(DAMAGED))?;
        let (phrase, hint) = text.split_once('\t').ok_or(DAMAGED)?;
        let mut mystery = Self::new(Phrase::new(phrase).or(Err(DAMAGED))?, hint);
        for character in saved.tried.chars() {
            mystery.try_letter(Letter::try_from(character)?);
        }
        Ok(mystery)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn apple() -> Mystery {
        Mystery::new(Phrase::new("2 maçãs!").unwrap(), "fruta")
    }

    #[test]
    fn a_letter_fills_all_its_places_once() {
        let mut mystery = apple();
        let [a, x, c] = ['á', 'x', 'c'].map(|key| Letter::new(key).unwrap());
        assert_eq!(
            [a, a, x, c].map(|letter| mystery.try_letter(letter)),
            [
                Outcome::Found { letter: a, places: 2 },
                Outcome::Repeated(a),
                Outcome::Missed(x),
                Outcome::Found { letter: c, places: 1 },
            ]
        );
        assert_eq!(mystery.missed().map(char::from).collect::<String>(), "X");
        assert_eq!(mystery.blanks().map(char::from).collect::<String>(), "MS");
    }

    #[test]
    fn a_save_hides_the_phrase_and_restores_it() {
        let mut mystery = apple();
        mystery.try_letter(Letter::new('z').unwrap());
        let saved = toml::to_string(&mystery).unwrap();
        assert!(!saved.contains("maç") && !saved.contains("fruta"), "{saved}");
        assert_eq!(toml::from_str(&saved), Ok(mystery));
    }

    #[test]
    fn a_damaged_save_is_refused() {
        assert!(toml::from_str::<Mystery>("sealed = 'MTIzCQ'\ntried = ''").is_err());
        assert!(toml::from_str::<Mystery>("sealed = '?'\ntried = ''").is_err());
    }
}
