//! Letters as players guess them: without case or accent.

use std::fmt;

use serde::{Deserialize, Serialize};
use unicode_normalization::char::{decompose_canonical, is_combining_mark};
use unicode_script::UnicodeScript;

/// A letter of any alphabet, in capitals and without its accents: `a`, `Á` and `ã` are all `A`,
/// as is the full-width `ａ`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(try_from = "char", into = "char")]
pub struct Letter(char);

impl Letter {
    /// The letter that `character` counts as; `None` for digits, punctuation and loose accents.
    pub fn new(character: char) -> Option<Self> {
        let character = narrow(character);
        if character.is_ascii() {
            return character.is_ascii_alphabetic().then(|| Self(character.to_ascii_uppercase()));
        }
        if !is_letter(character) {
            return None;
        }
        let capital = character.to_uppercase().find(|&part| is_letter(part)).unwrap_or(character);
        Some(Self(match capital {
            // Й decomposes to И with a breve, yet is a letter of its own, with its own key.
            'Й' => 'Й',
            other => without_stroke(without_accents(other)),
        }))
    }

    /// Whether the two belong to one writing system.
    pub fn shares_alphabet(self, other: Self) -> bool {
        self.0.script() == other.0.script()
    }

    /// A to Z.
    pub fn latin() -> impl Iterator<Item = Self> {
        ('A'..='Z').map(Self)
    }

    /// The Greek or Russian alphabet for a letter of theirs, and otherwise A to Z.
    pub fn alphabet(self) -> Vec<Self> {
        let letters = match self.0 {
            'Α'..='Ω' => 'Α'..='Ω',
            'А'..='Я' => 'А'..='Я',
            _ => 'A'..='Z',
        };
        letters.filter_map(Self::new).collect()
    }
}

/// The plain form of a full-width character, which East Asian keyboards type.
pub fn narrow(character: char) -> char {
    match character {
        '！'..='～' => char::from(b'!' + (u32::from(character) - u32::from('！')) as u8),
        other => other,
    }
}

fn is_letter(character: char) -> bool {
    // Unicode calls ordinal signs and modifier apostrophes letters; no player would.
    let is_sign = matches!(character, 'ª' | 'º' | '\u{2b0}'..='\u{2ff}' | '\u{374}');
    character.is_alphabetic() && !is_sign && !is_combining_mark(character)
}

fn without_accents(character: char) -> char {
    let mut bases = Vec::new();
    decompose_canonical(character, |part| {
        if !is_combining_mark(part) {
            bases.push(part);
        }
    });
    // A Hangul syllable decomposes to several letters, and is typed whole.
    if let [base] = bases[..] { base } else { character }
}

/// Latin letters that have no decomposition, and no key on most keyboards.
fn without_stroke(capital: char) -> char {
    match capital {
        'Æ' => 'A',
        'Ð' | 'Đ' => 'D',
        'Ħ' => 'H',
        'Ł' => 'L',
        'Ø' | 'Œ' => 'O',
        'ẞ' => 'S',
        other => other,
    }
}

impl From<Letter> for char {
    fn from(letter: Letter) -> Self {
        letter.0
    }
}

impl TryFrom<char> for Letter {
    type Error = &'static str;

    fn try_from(character: char) -> Result<Self, Self::Error> {
        Self::new(character).ok_or("not a letter")
    }
}

impl fmt::Display for Letter {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(typed: &str, expected: &str) {
        let letters: String = typed.chars().filter_map(Letter::new).map(char::from).collect();
        assert_eq!(letters, expected, "{typed}");
    }

    #[test]
    fn case_and_accents_do_not_matter() {
        check("aÁãâàçÉñü", "AAAAACENU");
        check("øłßıİ", "OLSII");
        check("ａＺｑ１－", "AZQ");
    }

    #[test]
    fn other_alphabets_have_their_own_letters() {
        check("σςΣά", "ΣΣΣΑ");
        check("ёйи", "ЕЙИ");
        check("한글", "한글");
    }

    #[test]
    fn signs_are_not_letters() {
        check("1º 2ª ’ʼ-?\u{303}🙂", "");
    }

    #[test]
    fn a_letter_counts_as_itself() {
        for letter in ('\0'..='\u{ffff}').filter_map(Letter::new) {
            assert_eq!(Letter::new(letter.into()), Some(letter));
        }
    }
}
