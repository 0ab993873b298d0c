//! What the declared settings and tables mean to the rules.

use game::{Choice, Message, RecordTable};
use serde::Deserialize;

use crate::about::{LEVELS, MAX_SIDE, TABLES};
use crate::rules::{Level, Mode, Opening, Plan, Shape};

const _: () = assert!(MAX_SIDE as usize == Shape::MAX_SIDE);

/// The values of the game's settings.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Settings {
    difficulty: Level,
    no_guess: bool,
    rows: usize,
    columns: usize,
    mines: usize,
}

impl Settings {
    /// The board that they ask for.
    pub fn plan(&self) -> Result<Plan, Message> {
        let custom = |opening| Plan::new(self.rows, self.columns, self.mines, opening);
        Ok(match self.mode().plan() {
            Some(plan) => plan,
            None if self.no_guess => custom(Opening::NoGuess)?,
            None => custom(Opening::Empty).or_else(|_| custom(Opening::Safe))?,
        })
    }

    pub(crate) fn mode(&self) -> Mode {
        Mode { level: self.difficulty, no_guess: self.no_guess }
    }
}

pub(super) fn choice(level: Level) -> Choice {
    LEVELS[level as usize]
}

/// A custom board has no records.
pub(crate) fn table(Mode { level, no_guess }: Mode) -> Option<RecordTable> {
    let first = if no_guess { TABLES.len() / 2 } else { 0 };
    (level != Level::Custom).then(|| TABLES[first + level as usize])
}
