//! What Hangman stores.

use serde::{Deserialize, Serialize};
use words::{Decks, HasDecks, Match, Saved};

use crate::rules::{Score, Streak};

/// A game to resume.
#[derive(Debug, Serialize, Deserialize)]
pub struct Save {
    pub(crate) score: Score,
    pub(crate) session: Saved,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) teams: Option<Match>,
}

/// What outlives a game.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub(crate) streak: Streak,
    dealt: Decks,
}

impl HasDecks for Progress {
    fn decks(&self) -> &Decks {
        &self.dealt
    }

    fn decks_mut(&mut self) -> &mut Decks {
        &mut self.dealt
    }
}
