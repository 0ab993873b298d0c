//! What Proverbs stores, and its validation.

use game::{Message, message};
use serde::{Deserialize, Serialize};
use words::{Decks, HasDecks, Saved};

use crate::rules::Balance;

/// A game to resume.
#[derive(Debug, Serialize, Deserialize)]
pub struct Save {
    pub(crate) balance: Balance,
    /// What wrong guesses at the proverb in play have lost.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) forfeited: Option<u32>,
    pub(crate) session: Saved,
}

/// What outlives a game.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    dealt: Decks,
}

impl Save {
    pub(crate) fn check(&self) -> Result<(), Message> {
        if self.balance.is_broke() {
            return Err(message!("its balance is negative", "o saldo é negativo"));
        }
        Ok(())
    }
}

impl HasDecks for Progress {
    fn decks(&self) -> &Decks {
        &self.dealt
    }

    fn decks_mut(&mut self) -> &mut Decks {
        &mut self.dealt
    }
}
