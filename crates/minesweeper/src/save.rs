//! A game in progress, as it is stored.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::rules::{Attempt, Board, Cell, Counts, Layout, Level, Mode, Plan, ReadError};

/// The board in the notations of `generate` and `solve`, and the player's place on it.
#[derive(Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub struct Save {
    level: Level,
    no_guess: bool,
    milliseconds: u32,
    clicks: u32,
    /// The row and column, from zero.
    cursor: (u8, u8),
    flag_mode: bool,
    mines: String,
    position: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    counts: Option<Counts>,
}

/// Why a save is no game.
#[derive(Debug, thiserror::Error)]
pub(crate) enum Damage {
    #[error(transparent)]
    Mines(#[from] ReadError),
    #[error("the position does not match the mines")]
    Position,
    #[error("the board does not match its level")]
    Level,
}

impl Save {
    /// `None` unless the attempt is running.
    pub(crate) fn of(attempt: &Attempt, cursor: Cell, flag_mode: bool) -> Option<Self> {
        let layout = attempt.board.layout().filter(|_| attempt.is_running())?;
        Some(Self {
            level: attempt.mode.level,
            no_guess: attempt.mode.no_guess,
            milliseconds: attempt.time.as_millis().try_into().unwrap_or(u32::MAX),
            clicks: attempt.clicks,
            cursor: (cursor.row, cursor.column),
            flag_mode,
            mines: layout.to_string(),
            position: attempt.board.lines().map(|line| line + "\n").collect(),
            counts: Some(attempt.counts).filter(|&it| it != Counts::default()),
        })
    }

    pub(crate) fn attempt(&self) -> Result<Attempt, Damage> {
        let lines: Vec<&str> = self.position.lines().collect();
        let board = Board::restore(&Layout::read(&self.mines)?, &lines).ok_or(Damage::Position)?;
        let mode = Mode { level: self.level, no_guess: self.no_guess };
        let differs = |plan: Plan| (plan.shape(), plan.mines()) != (board.shape(), board.mines());
        if mode.plan().is_some_and(differs) {
            return Err(Damage::Level);
        }
        let time = Duration::from_millis(self.milliseconds.into());
        // The first release did not count, so only the flags that stand are known.
        let counts =
            self.counts.unwrap_or(Counts { flags: board.flags() as u32, ..Counts::default() });
        Ok(Attempt { mode, board, time, clicks: self.clicks, counts })
    }

    /// It may lie outside the board.
    pub(crate) fn cursor(&self) -> Cell {
        Cell { row: self.cursor.0, column: self.cursor.1 }
    }

    pub(crate) fn flag_mode(&self) -> bool {
        self.flag_mode
    }
}
