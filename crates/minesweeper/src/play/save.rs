//! A game in progress, as it is stored.

use std::time::Duration;

use game::{Message, message};
use serde::{Deserialize, Serialize};

use super::{Context, Minesweeper};
use crate::rules::{Board, Cell, Layout, Level, Mode, Plan};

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
}

impl Save {
    pub(super) fn of(game: &Minesweeper) -> Option<Self> {
        let layout = game.board.layout().filter(|_| game.is_running())?;
        Some(Self {
            level: game.mode.level,
            no_guess: game.mode.no_guess,
            milliseconds: game.clock.elapsed().as_millis().try_into().unwrap_or(u32::MAX),
            clicks: game.clicks,
            cursor: (game.cursor.row, game.cursor.column),
            flag_mode: game.flag_mode,
            mines: layout.to_string(),
            position: game.board.lines().map(|line| line + "\n").collect(),
        })
    }

    pub(super) fn restore(self, cx: &mut Context) -> Result<Minesweeper, Message> {
        let lines: Vec<&str> = self.position.lines().collect();
        let board = Board::restore(&Layout::read(&self.mines)?, &lines).ok_or_else(|| {
            message!("the position does not match the mines", "a posição não combina com as minas")
        })?;
        let mode = Mode { level: self.level, no_guess: self.no_guess };
        let differs = |plan: Plan| (plan.shape(), plan.mines()) != (board.shape(), board.mines());
        if mode.plan().is_some_and(differs) {
            return Err(message!(
                "the board does not match its level",
                "o tabuleiro não combina com o nível"
            ));
        }
        let mut game = Minesweeper::on(board, mode);
        let cursor = Cell { row: self.cursor.0, column: self.cursor.1 };
        if game.board.shape().contains(cursor) {
            game.cursor = cursor;
        }
        (game.clicks, game.flag_mode) = (self.clicks, self.flag_mode);
        game.clock.set(Duration::from_millis(self.milliseconds.into()));
        game.clock.run(true);
        if cx.is_ranked() {
            // This is the game left last, and time spent just looking at it counts.
            game.is_engaged = true;
            cx.touch();
        }
        Ok(game)
    }
}
