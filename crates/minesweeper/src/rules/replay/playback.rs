//! Makes a replay's moves on a board, by the rules of the program that recorded it.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::Act;
use crate::rules::{Board, Cell, Layout, Tile};

/// What an opening does to the wrong flags in its way.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Cascade {
    /// As in this game.
    #[default]
    SweepsFlags,
    /// As in Windows and its clones.
    StopsAtFlags,
}

pub(crate) struct Playback<'a> {
    layout: &'a Layout,
    cascade: Cascade,
    pub(crate) board: Board,
    /// How many openings a flag has stopped. Each costs a pass over the whole board.
    pub(crate) stops: usize,
}

impl<'a> Playback<'a> {
    pub(crate) fn new(layout: &'a Layout, cascade: Cascade) -> Self {
        Self { layout, cascade, board: Board::new(layout.clone()), stops: 0 }
    }

    /// The cells that `act` would open, before any cascade.
    pub(crate) fn targets(&self, act: Act) -> Vec<Cell> {
        match act {
            Act::Open(cell) if !self.board.is_open(cell) => self.board.targets(cell),
            Act::Chord(cell) if self.board.is_open(cell) => self.board.targets(cell),
            _ => Vec::new(),
        }
    }

    pub(crate) fn apply(&mut self, act: Act) {
        match act {
            Act::Open(cell) | Act::Chord(cell) => self.reveal(cell, act),
            Act::Flag(cell) => self.board.toggle_flag(cell),
            Act::TakeBack => self.board.take_back(),
            Act::Miss(_) => {}
        }
    }

    fn reveal(&mut self, cell: Cell, act: Act) {
        if self.cascade == Cascade::StopsAtFlags
            && !self.flags_in_the_way(act).is_empty()
            && let Some(board) = self.stopped_by_flags(act)
        {
            (self.board, self.stops) = (board, self.stops + 1);
        } else if !self.targets(act).is_empty() {
            self.board.reveal(cell);
        }
    }

    /// The flags that this game's cascade from `act` would sweep away.
    pub(crate) fn flags_in_the_way(&self, act: Act) -> Vec<Cell> {
        let mut targets = self.targets(act);
        if targets.iter().any(|&cell| self.layout.is_mine(cell)) {
            targets.clear();
        }
        let reached = self.reach(targets, |tile| !matches!(tile, Tile::Open(_)));
        reached.into_iter().filter(|&cell| self.board.tiles()[cell] == Tile::Flagged).collect()
    }

    fn stopped_by_flags(&self, act: Act) -> Option<Board> {
        let (layout, tiles) = (self.layout, self.board.tiles());
        let reached = self.reach(self.targets(act), |tile| tile == Tile::Covered);
        let lines = tiles.lines(|cell| match tiles[cell] {
            Tile::Flagged => 'F',
            Tile::Covered if !reached.contains(&cell) => '?',
            _ => char::from(b'0' + layout.number(cell)),
        });
        let lines: Vec<String> = lines.collect();
        Board::restore(layout, &lines.iter().map(String::as_str).collect::<Vec<_>>())
    }

    /// The targets, and the cells that a cascade from them opens if it `enters` their tiles.
    pub(crate) fn reach(
        &self,
        mut targets: Vec<Cell>,
        enters: impl Fn(Tile) -> bool,
    ) -> BTreeSet<Cell> {
        let mut reached: BTreeSet<Cell> = targets.iter().copied().collect();
        while let Some(cell) = targets.pop() {
            if self.layout.number(cell) == 0 && !self.layout.is_mine(cell) {
                let around = self.layout.shape().neighbours(cell);
                targets.extend(
                    around.filter(|&it| enters(self.board.tiles()[it]) && reached.insert(it)),
                );
            }
        }
        reached
    }
}
