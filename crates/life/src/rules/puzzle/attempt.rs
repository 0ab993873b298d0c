//! A player's way through a day's boards.

use std::cmp::Ordering;

use game::Rng;
use rand::SeedableRng;

use super::board::{Board, Square};
use super::generator::Puzzle;

/// The first board lacks one cell, the second two, and so on.
pub(crate) const BOARDS: usize = 3;
pub(crate) const FEWEST_MOVES: u32 = (BOARDS * (BOARDS + 1) / 2) as u32;

pub(crate) struct Attempt {
    puzzles: [Puzzle; BOARDS],
    /// The index of the board on show.
    index: usize,
    /// The player's cells on it, oldest first.
    added: Vec<Square>,
    /// How often a cell was put down, on all boards.
    moves: u32,
    has_given_up: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Phase {
    Solving,
    /// This board is solved, and another waits.
    Solved,
    Won,
    /// The board shows its answer.
    GivenUp,
}

impl Attempt {
    pub(crate) fn new(seed: u64) -> Self {
        let mut rng = Rng::seed_from_u64(seed);
        let puzzles = std::array::from_fn(|index| Puzzle::generate(index + 1, &mut rng));
        Self { puzzles, index: 0, added: Vec::new(), moves: 0, has_given_up: false }
    }

    /// An attempt under way, by playing what can be played of a saved one.
    pub(crate) fn resume(seed: u64, index: usize, added: &[Square], moves: u32) -> Self {
        let mut attempt = Self { index: index.min(BOARDS - 1), ..Self::new(seed) };
        for square in added {
            attempt.toggle(*square);
        }
        if attempt.phase() == Phase::Won {
            attempt.added.pop();
        }
        let least = (1..=attempt.index).sum::<usize>() + attempt.added.len();
        Self { moves: moves.max(least as u32), ..attempt }
    }

    pub(crate) fn phase(&self) -> Phase {
        match self.board().next().population() {
            _ if self.has_given_up => Phase::GivenUp,
            0 if self.index + 1 == BOARDS => Phase::Won,
            0 => Phase::Solved,
            _ => Phase::Solving,
        }
    }

    pub(crate) fn index(&self) -> usize {
        self.index
    }

    /// How many boards are solved.
    pub(crate) fn solved(&self) -> usize {
        self.index + usize::from(matches!(self.phase(), Phase::Solved | Phase::Won))
    }

    /// How many cells this board lacks.
    pub(crate) fn allowed(&self) -> usize {
        self.puzzle().answer.len()
    }

    pub(crate) fn added(&self) -> &[Square] {
        &self.added
    }

    pub(crate) fn moves(&self) -> u32 {
        self.moves
    }

    /// The given cells and the player's.
    pub(crate) fn board(&self) -> Board {
        self.puzzle().given.toggled_all(&self.added)
    }

    /// How the newest cell changed the number that would be left, if there is such a cell.
    pub(crate) fn trend(&self) -> Option<Ordering> {
        let before = self.board().toggled(*self.added.last()?);
        Some(self.board().next().population().cmp(&before.next().population()))
    }

    /// Whether the puzzle put a cell there, which stays.
    pub(crate) fn is_given(&self, square: Square) -> bool {
        self.puzzle().given.has(square)
    }

    /// Adds a cell or takes one back. With none left to add, the newest moves.
    pub(crate) fn toggle(&mut self, square: Square) {
        if self.phase() != Phase::Solving || self.is_given(square) {
            return;
        }
        if self.added.contains(&square) {
            self.added.retain(|added| *added != square);
        } else {
            self.added.truncate(self.allowed() - 1);
            self.added.push(square);
            self.moves = self.moves.saturating_add(1);
        }
    }

    /// Goes on from a solved board.
    pub(crate) fn next_board(&mut self) {
        if self.phase() == Phase::Solved {
            self.index += 1;
            self.added.clear();
        }
    }

    pub(crate) fn give_up(&mut self) {
        self.added = self.puzzle().answer.clone();
        self.has_given_up = true;
    }

    fn puzzle(&self) -> &Puzzle {
        &self.puzzles[self.index]
    }
}
