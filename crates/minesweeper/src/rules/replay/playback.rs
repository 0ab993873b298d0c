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
}

impl<'a> Playback<'a> {
    pub(crate) fn new(layout: &'a Layout, cascade: Cascade) -> Self {
        Self { layout, cascade, board: Board::new(layout.clone()) }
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
            Act::Open(cell) | Act::Chord(cell) => self.reveal(cell, self.targets(act)),
            Act::Flag(cell) => self.board.toggle_flag(cell),
            Act::TakeBack => self.board.take_back(),
            Act::Miss(_) => {}
        }
    }

    fn reveal(&mut self, cell: Cell, targets: Vec<Cell>) {
        if targets.is_empty() {
            return;
        }
        match self.stopped_by_flags(targets) {
            Some(board) => self.board = board,
            None => self.board.reveal(cell),
        }
    }

    /// The board after the targets are opened, if a flag keeps it from what this game would make it.
    fn stopped_by_flags(&self, targets: Vec<Cell>) -> Option<Board> {
        let (layout, tiles) = (self.layout, self.board.tiles());
        if self.cascade == Cascade::SweepsFlags || targets.iter().any(|&it| layout.is_mine(it)) {
            return None;
        }
        let reached = self.reach(targets, |tile| tile == Tile::Covered);
        let zeros = reached.iter().filter(|&&cell| layout.number(cell) == 0);
        zeros
            .flat_map(|&it| layout.shape().neighbours(it))
            .find(|&it| tiles[it] == Tile::Flagged)?;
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
