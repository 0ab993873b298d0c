//! One try at a board: the moves that change it, and what they cost.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::{Board, Cell, Layout, Mode, Tile};

#[derive(Clone, Debug)]
pub(crate) struct Attempt {
    pub(crate) mode: Mode,
    pub(crate) board: Board,
    /// From the first reveal to the end.
    pub(crate) time: Duration,
    /// Reveals, chords and flags, whether or not they did anything.
    pub(crate) clicks: u32,
    pub(crate) counts: Counts,
}

/// How the board was played.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub(crate) struct Counts {
    /// Those set, also if they were removed again.
    pub(crate) flags: u32,
    /// Those that opened something.
    pub(crate) chords: u32,
    /// Hints, and looks at the odds.
    pub(crate) hints: u32,
    pub(crate) take_backs: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Move {
    /// On an open number, a chord.
    Reveal(Cell),
    Flag(Cell),
}

impl Attempt {
    pub(crate) fn new(board: Board, mode: Mode) -> Self {
        Self { mode, board, time: Duration::ZERO, clicks: 0, counts: Counts::default() }
    }

    /// With the layout's first reveal already made, if it has one.
    pub(crate) fn opened(layout: Layout, mode: Mode) -> Self {
        let start = layout.start();
        let mut attempt = Self::new(Board::new(layout), mode);
        if let Some(start) = start {
            attempt.apply(Move::Reveal(start));
        }
        attempt
    }

    pub(crate) fn apply(&mut self, made: Move) {
        self.clicks = self.clicks.saturating_add(1);
        let (board, counts) = (&mut self.board, &mut self.counts);
        match made {
            Move::Reveal(cell) => {
                let is_chord = board.is_open(cell) && !board.targets(cell).is_empty();
                counts.chords = counts.chords.saturating_add(is_chord.into());
                board.reveal(cell);
            }
            Move::Flag(cell) => {
                board.toggle_flag(cell);
                let is_set = board.tiles()[cell] == Tile::Flagged;
                counts.flags = counts.flags.saturating_add(is_set.into());
            }
        }
    }

    pub(crate) fn take_back(&mut self) {
        self.board.take_back();
        self.counts.take_backs = self.counts.take_backs.saturating_add(1);
    }

    pub(crate) fn count_hint(&mut self) {
        self.counts.hints = self.counts.hints.saturating_add(1);
    }

    pub(crate) fn let_pass(&mut self, time: Duration) {
        if self.is_running() {
            self.time += time;
        }
    }

    pub(crate) fn is_running(&self) -> bool {
        self.board.is_begun() && self.board.outcome().is_none()
    }

    /// The 3BV cleared for each hundred clicks.
    pub(crate) fn efficiency(&self) -> u32 {
        (100.0 * self.board.three_bv().0 as f64 / f64::from(self.clicks.max(1))).round() as u32
    }
}

impl Move {
    pub(crate) fn cell(self) -> Cell {
        let (Self::Reveal(cell) | Self::Flag(cell)) = self;
        cell
    }
}
