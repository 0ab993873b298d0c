//! The boards that have names, and records.

use serde::{Deserialize, Serialize};

use super::{Opening, Plan};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Level {
    Beginner,
    Intermediary,
    Advanced,
    Classic,
    Custom,
}

/// A level, played with or without guessing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Mode {
    pub(crate) level: Level,
    pub(crate) no_guess: bool,
}

impl Level {
    /// The named levels follow each other in a ring.
    pub(crate) fn next(self) -> Self {
        match self {
            Self::Beginner => Self::Intermediary,
            Self::Intermediary => Self::Advanced,
            Self::Advanced => Self::Classic,
            Self::Classic | Self::Custom => Self::Beginner,
        }
    }
}

impl Mode {
    /// That of a board from a file.
    pub(crate) const CUSTOM: Self = Self { level: Level::Custom, no_guess: false };
    /// That of the daily challenge.
    pub(crate) const DAILY: Self = Self { level: Level::Intermediary, no_guess: true };

    /// `None` for a custom board.
    pub(crate) fn plan(self) -> Option<Plan> {
        let (rows, columns, mines, opening) = match self.level {
            Level::Beginner => (10, 10, 10, Opening::Safe),
            Level::Intermediary => (15, 15, 40, Opening::Empty),
            Level::Advanced => (15, 30, 100, Opening::Number),
            Level::Classic => (16, 30, 99, Opening::Empty),
            Level::Custom => return None,
        };
        Plan::new(rows, columns, mines, if self.no_guess { Opening::NoGuess } else { opening }).ok()
    }
}
