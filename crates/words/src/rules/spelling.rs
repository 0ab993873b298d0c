//! Spelling a phrase whole, and finding the slips in an answer.

use serde::{Deserialize, Serialize};
use unicode_segmentation::UnicodeSegmentation;

use crate::Letter;
use word_lists::{narrow, tidy};

/// Whether phrases are spelled whole, and from what.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Cue {
    /// They are found letter by letter instead.
    #[default]
    Off,
    /// From a look at the phrase.
    Shown,
    /// From its hint. One without a hint is shown.
    Hinted,
}

impl Cue {
    /// How it is stored and typed.
    pub fn id(self) -> &'static str {
        match self {
            Self::Off => "off",
            Self::Shown => "shown",
            Self::Hinted => "hinted",
        }
    }
}

/// How far the spelling of a phrase has come.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Spelling {
    Studying,
    Writing,
    Written(String),
}

/// One place of an answer, against the true spelling. Characters are in lower case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Mark {
    /// `None` where a character was left out.
    pub(crate) typed: Option<String>,
    /// `None` where one was added.
    pub(crate) due: Option<String>,
}

impl Mark {
    pub(crate) fn is_slip(&self) -> bool {
        self.typed != self.due
    }

    /// Whether the letter is right and only its accent is not.
    pub(crate) fn is_accent(&self) -> bool {
        let both = self.typed.as_deref().zip(self.due.as_deref());
        self.is_slip() && both.is_some_and(|(typed, due)| is_same_letter(typed, due))
    }
}

/// Lines `answer` up with `phrase`, with as few slips as can be.
pub(crate) fn mark(answer: &str, phrase: &str) -> Vec<Mark> {
    const GAP: usize = 2;
    let (typed, due) = (spelled(answer), spelled(phrase));
    // Under two gaps, so that one wrong letter is not read as two slips.
    let change = |i: usize, j: usize| match (&typed[i], &due[j]) {
        (typed, due) if typed == due => 0,
        (typed, due) if is_same_letter(typed, due) => 1,
        _ => GAP + 1,
    };
    // The cost of lining up all that follows `typed[i]` and `due[j]`.
    let mut rest = vec![vec![0; due.len() + 1]; typed.len() + 1];
    for i in (0..=typed.len()).rev() {
        for j in (0..=due.len()).rev() {
            rest[i][j] = match (typed.len() - i, due.len() - j) {
                (0, left) | (left, 0) => left * GAP,
                _ => (change(i, j) + rest[i + 1][j + 1])
                    .min(GAP + rest[i + 1][j].min(rest[i][j + 1])),
            };
        }
    }
    let (mut i, mut j, mut marks) = (0, 0, Vec::new());
    while i < typed.len() || j < due.len() {
        let is_pair =
            i < typed.len() && j < due.len() && rest[i][j] == change(i, j) + rest[i + 1][j + 1];
        let is_added = !is_pair && i < typed.len() && rest[i][j] == GAP + rest[i + 1][j];
        let mark = Mark {
            typed: typed.get(i).filter(|_| is_pair || is_added).cloned(),
            due: due.get(j).filter(|_| !is_added).cloned(),
        };
        i += usize::from(mark.typed.is_some());
        j += usize::from(mark.due.is_some());
        marks.push(mark);
    }
    marks
}

/// What counts in a spelling: letters with their accents, digits, hyphens, apostrophes and spaces.
pub(crate) fn spelled(text: &str) -> Vec<String> {
    let plain = |character| match narrow(character) {
        '’' | '‘' | 'ʼ' => '\'',
        '‐' | '‑' => '-',
        'ς' => 'σ',
        other => other,
    };
    let text: String = tidy(text).to_lowercase().chars().map(plain).collect();
    let counts = |part: &&str| part.starts_with(|c: char| c.is_alphanumeric() || "-'".contains(c));
    let words = text.split(' ').map(|word| word.graphemes(true).filter(counts).collect::<Vec<_>>());
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    words.join(&" ").into_iter().map(String::from).collect()
}

fn is_same_letter(one: &str, other: &str) -> bool {
    let letter = |text: &str| text.chars().find_map(Letter::new);
    letter(one).is_some() && letter(one) == letter(other)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    /// A slip is written `[typed>due]`.
    #[track_caller]
    fn check(answer: &str, phrase: &str, expected: &str) {
        let show = |mark: Mark| {
            let is_slip = mark.is_slip();
            let (typed, due) = (mark.typed.unwrap_or_default(), mark.due.unwrap_or_default());
            if is_slip { format!("[{typed}>{due}]") } else { due }
        };
        assert_eq!(mark(answer, phrase).into_iter().map(show).collect::<String>(), expected);
    }

    #[test]
    fn accents_hyphens_and_spaces_count() {
        check("maca", "maçã", "ma[c>ç][a>ã]");
        check("guarda chuva", "guarda-chuva", "guarda[ >-]chuva");
        check("derrepente", "de repente", "de[r> ]repente");
    }

    #[test]
    fn case_punctuation_and_the_way_of_typing_do_not() {
        check(" SA\u{303}O  paulo", "São Paulo!", "são paulo");
        check("copo d'água", "Copo d’água…", "copo d'água");
        check("ΟΔΟΣ", "οδος", "οδοσ");
        check("Ｔ－ｒｅｘ\u{3000}２", "T-rex 2", "t-rex 2");
    }

    #[test]
    fn one_slip_does_not_spoil_the_letters_after_it() {
        check("cachoro", "cachorro", "cachor[>r]o");
        check("oje", "hoje", "[>h]oje");
        check("excessão", "exceção", "exce[s>ç][s>]ão");
        check("pasaro", "pássaro", "p[a>á]s[>s]aro");
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            ..ProptestConfig::default()
        })]

        #[test]
        fn the_marks_hold_both_spellings_whole(answer in "[aãsç]{0,8}", phrase in "[aãsç]{1,8}") {
            let marks = mark(&answer, &phrase);
            let typed: String = marks.iter().filter_map(|mark| mark.typed.clone()).collect();
            let due: String = marks.iter().filter_map(|mark| mark.due.clone()).collect();
            prop_assert_eq!(marks.iter().any(Mark::is_slip), answer != phrase);
            prop_assert_eq!((typed, due), (answer, phrase));
        }
    }
}
