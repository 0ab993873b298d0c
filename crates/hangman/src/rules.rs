//! How Hangman keeps score. The play of a word is [`words::Round`].

use serde::{Deserialize, Serialize};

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

/// Ranked words solved in a row, over any number of games.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub(crate) struct Streak {
    pub(crate) length: u32,
    /// Tells this streak from the earlier ones, so that each has one row in the records.
    pub(crate) series: u32,
    /// Whether a word is begun and not ended.
    at_stake: bool,
}

impl Streak {
    /// A word that was begun and left behind is lost: starting anew saves no streak.
    pub(crate) fn begin_word(&mut self, seed: u64) {
        self.end_word(false);
        if self.length == 0 {
            // Not a plain count, which would meet old rows again if the progress were erased.
            self.series = self.series.wrapping_add(seed as u32 | 1);
        }
        self.at_stake = true;
    }

    /// A word counts once, however often its save is loaded.
    pub(crate) fn end_word(&mut self, is_solved: bool) {
        match (std::mem::take(&mut self.at_stake), is_solved) {
            (false, _) => {}
            (true, true) => self.length = self.length.saturating_add(1),
            (true, false) => self.length = 0,
        }
    }
}
