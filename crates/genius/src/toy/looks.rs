//! Remembers which sequences were shown, so that loading an older save is no free second look.

use serde::{Deserialize, Serialize};

const GAMES_KEPT: usize = 100;

/// How far each of the latest games has been shown, oldest first.
#[derive(Default, Serialize, Deserialize)]
pub struct Looks {
    #[serde(default)]
    shown: Vec<Shown>,
}

#[derive(Serialize, Deserialize)]
struct Shown {
    seed: String,
    turns: u8,
}

impl Looks {
    /// How many turns of the game with this seed have been shown.
    pub(super) fn turns(&self, seed: u64) -> u8 {
        let seed = seed.to_string();
        self.shown.iter().find(|game| game.seed == seed).map_or(0, |game| game.turns)
    }

    pub(super) fn note(&mut self, seed: u64, turns: u8) {
        let latest = Shown { seed: seed.to_string(), turns: turns.max(self.turns(seed)) };
        self.shown.retain(|game| game.seed != latest.seed);
        self.shown.push(latest);
        self.shown.drain(..self.shown.len().saturating_sub(GAMES_KEPT));
    }
}
