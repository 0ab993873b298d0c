//! What the declared settings and tables mean to the rules.

use game::{Choice, Message, RecordTable};
use minesweeper_core::rules::{FirstClick, Level, Mode, Opening, Plan, Shape};
use serde::Deserialize;

use crate::about::{LEVELS, MAX_SIDE, SAFE_START, TABLES, WITHOUT_GUESSING};
use crate::layout::CellSize;

const _: () = assert!(MAX_SIDE as usize == Shape::MAX_SIDE);

/// The values of the game's settings.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Settings {
    difficulty: Level,
    pub(crate) no_guess: bool,
    first_click: FirstClick,
    rows: usize,
    columns: usize,
    pub(super) mines: usize,
    pub(super) left_chord: bool,
    pub(super) figures: bool,
    pub(super) cell_size: CellSize,
}

impl Settings {
    /// The board that they ask for.
    pub(crate) fn plan(&self) -> Result<Plan, Message> {
        let custom = |opening| Plan::new(self.rows, self.columns, self.mines, opening);
        Ok(match self.mode().plan() {
            Some(plan) => plan,
            None if self.no_guess => custom(Opening::NoGuess)?,
            None => custom(Opening::Empty).or_else(|_| custom(Opening::Safe))?,
        })
    }

    pub(crate) fn mode(&self) -> Mode {
        Mode::new(self.difficulty, self.no_guess, self.first_click)
    }
}

pub(super) fn choice(level: Level) -> Choice {
    LEVELS[level as usize]
}

/// A custom board has no records.
pub(crate) fn table(mode: Mode) -> Option<RecordTable> {
    let kind = match mode.first_click {
        _ if mode.no_guess => Some(WITHOUT_GUESSING),
        FirstClick::Safe => Some(SAFE_START),
        FirstClick::Opening => None,
    };
    let id =
        [choice(mode.level)].into_iter().chain(kind).map(|it| it.id).collect::<Vec<_>>().join("-");
    TABLES.into_iter().find(|table| table.id == id)
}
