//! How Hangman keeps score. The play of a word is [`words::Round`].

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};
use words::{Fingerprint, Mystery, Round};

/// The points of one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Score {
    /// How many words were solved.
    Solved(u32),
    /// Two players take turns to set the word. It scores for the one who finds it, and otherwise
    /// for the one who set it.
    Duel([u32; 2]),
}

impl Score {
    pub(crate) fn opening(is_duel: bool) -> Self {
        if is_duel { Self::Duel([0, 0]) } else { Self::Solved(0) }
    }

    /// Counts the word of round `round`, from 0.
    pub(crate) fn count(&mut self, round: u32, is_solved: bool) {
        let points = match self {
            Self::Solved(_) if !is_solved => return,
            Self::Solved(words) => words,
            Self::Duel(points) => &mut points[scorer(round, is_solved)],
        };
        *points = points.saturating_add(1);
    }
}

/// What a word is worth to its team: the attempts left, if it was solved.
pub(crate) fn team_points(round: &Round) -> u8 {
    if round.is_solved() { round.attempts_left() } else { 0 }
}

/// The player, 0 or 1, who sets the word of a duel's round.
pub(crate) fn setter(round: u32) -> usize {
    round as usize % 2
}

pub(crate) fn guesser(round: u32) -> usize {
    1 - setter(round)
}

pub(crate) fn scorer(round: u32, is_solved: bool) -> usize {
    if is_solved { guesser(round) } else { setter(round) }
}

/// Whether the first three letters tried were vowels.
pub(crate) fn opens_with_vowels(word: &Mystery) -> bool {
    let first = word.tried().get(..3);
    first.is_some_and(|first| first.iter().all(|&letter| "AEIOU".contains(char::from(letter))))
}

/// Whether at least half of the word's places are blank.
pub(crate) fn is_half_blank(word: &Mystery) -> bool {
    let hidden = word.hidden();
    let blanks = word.phrase().letters().filter(|letter| hidden.contains(letter)).count();
    2 * blanks >= word.phrase().letters().count()
}

/// Ranked words solved in a row, over any number of games.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub(crate) struct Streak {
    pub(crate) length: u32,
    /// Tells this streak from the earlier ones, so that each has one row in the records.
    pub(crate) series: u32,
    /// The words that are begun and not ended. Each may wait in a save of its own.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    begun: BTreeSet<Fingerprint>,
    /// Whether a word was begun under version 0.1, which did not note which.
    at_stake: bool,
}

impl Streak {
    pub(crate) fn begin_word(&mut self, word: Fingerprint) {
        self.begun.insert(word);
    }

    /// A word counts once, however often its save is loaded.
    pub(crate) fn end_word(&mut self, word: Fingerprint, is_solved: bool, seed: u64) {
        if !self.begun.remove(&word) && !std::mem::take(&mut self.at_stake) {
            return;
        }
        if is_solved && self.length == 0 {
            // Not a plain count, which would meet old rows again if the progress were erased.
            self.series = self.series.wrapping_add(seed as u32 | 1);
        }
        self.length = if is_solved { self.length.saturating_add(1) } else { 0 };
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_word_begun_under_the_first_release_still_counts_once() {
        let mut streak = Streak { length: 4, series: 7, at_stake: true, ..Streak::default() };
        for _ in 0..2 {
            streak.end_word(Fingerprint::of("sol"), true, 1);
            assert_eq!((streak.length, streak.series), (5, 7));
        }
    }
}
