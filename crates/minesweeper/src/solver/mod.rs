//! One solver behind hints, odds, the review of a defeat and no-guess boards.
//!
//! It sees only a [`Position`]: the open numbers and the mine count. `logic` makes the deductions
//! that rest on one or two numbers; `census` counts the layouts of whatever they leave.

mod census;
mod endgame;
mod estimate;
mod frontier;
mod generator;
mod guess;
mod hint;
mod logic;
mod patch;
mod sweep;
#[cfg(test)]
mod tests;

pub use generator::{GenerateError, generate};
pub(crate) use hint::{Hint, Reason};

use crate::rules::{Board, Cell, Grid, ReadError, Shape, Tile, read_numbers};
use census::Census;
use logic::{Fact, Logic};

/// What a player can see, less their flags.
#[derive(Clone, Debug)]
pub struct Position {
    numbers: Grid<Option<u8>>,
    mines: usize,
}

impl Position {
    /// Reads a row per line: `?` is covered, `F` flagged, `0` to `8` open.
    pub fn read(text: &str, mines: usize) -> Result<Self, ReadError> {
        Ok(Self { numbers: read_numbers(text)?, mines })
    }

    /// What the player of `board` sees.
    pub fn of(board: &Board) -> Self {
        let numbers = Grid::from_fn(board.shape(), |cell| match board.tiles()[cell] {
            Tile::Open(number) => Some(number),
            _ => None,
        });
        Self { numbers, mines: board.mines() }
    }

    /// Works out each covered cell's chance of a mine.
    pub fn analyse(self, effort: Effort) -> Result<Analysis, Contradiction> {
        let mut logic = Logic::of(&self);
        logic.exhaust()?;
        let census = Census::take(&logic, &mut effort.budget())?;
        let mut chances = Grid::from_fn(logic.shape(), |cell| match logic.fact(cell) {
            Fact::Mine => Some(Chance::Mine),
            Fact::Safe => Some(Chance::Safe),
            Fact::Unknown | Fact::Open(_) => None,
        });
        for &(cell, chance) in &census.chances {
            chances[cell] = Some(chance);
        }
        Ok(Analysis { position: self, logic, census, chances, effort })
    }
}

/// How long the solver may count before it settles for an estimate.
#[derive(Clone, Copy, Debug)]
pub enum Effort {
    /// Short enough to run between two keys.
    Interactive,
    /// Up to a second or so.
    Thorough,
}

impl Effort {
    fn budget(self) -> Budget {
        Budget(match self {
            Self::Interactive => 4_000_000,
            Self::Thorough => 50_000_000,
        })
    }
}

/// Work left, in units of a few nanoseconds. Unlike a clock, it gives the same answer every time.
struct Budget(usize);

impl Budget {
    /// `None` once the work has run out.
    fn spend(&mut self, units: usize) -> Option<()> {
        self.0 = self.0.saturating_sub(units);
        (self.0 > 0).then_some(())
    }
}

/// Everything that follows from a position.
#[derive(Clone, Debug)]
pub struct Analysis {
    position: Position,
    logic: Logic,
    census: Census,
    chances: Grid<Option<Chance>>,
    effort: Effort,
}

impl Analysis {
    /// The size of the board.
    pub fn shape(&self) -> Shape {
        self.chances.shape()
    }

    /// The cell's chance of a mine; `None` if it is open.
    pub fn chance(&self, cell: Cell) -> Option<Chance> {
        self.chances[cell]
    }

    /// Whether the uncertain chances were counted, not estimated. Certain ones are always proved.
    pub fn is_exact(&self) -> bool {
        self.census.ln_layouts.is_some()
    }

    /// The covered cells that no layout puts a mine in.
    pub fn safe_cells(&self) -> impl Iterator<Item = Cell> {
        self.chances.find(|chance| chance == Some(Chance::Safe))
    }

    /// A safe cell, or else the guess most likely to win; `None` if only mines are covered.
    pub fn best(&self) -> Option<Cell> {
        self.safe_cells().next().or_else(|| guess::best(self))
    }
}

/// How likely a covered cell is to hold a mine.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Chance {
    /// No layout has a mine there.
    Safe,
    /// The share of layouts that do.
    Uncertain(f64),
    /// Every layout does.
    Mine,
}

impl Chance {
    /// From the weights of the layouts with and without a mine. Only a true zero is certain.
    fn from_weights(mine: f64, safe: f64) -> Self {
        if mine == 0.0 {
            Self::Safe
        } else if safe == 0.0 {
            Self::Mine
        } else {
            Self::Uncertain(mine / (mine + safe))
        }
    }

    /// From 0 to 1.
    pub fn probability(self) -> f64 {
        match self {
            Self::Safe => 0.0,
            Self::Uncertain(share) => share,
            Self::Mine => 1.0,
        }
    }
}

/// Why no layout fits a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Contradiction {
    /// The numbers disagree around this cell.
    #[error("contradictory position: no layout of mines fits the numbers around row {}, column {}", .0.ordinal().0, .0.ordinal().1)]
    Numbers(Cell),
    /// The numbers agree with each other, but not with the mine count.
    #[error(
        "contradictory position: no layout has that mine count; the numbers allow from {fewest} to {most}"
    )]
    MineCount {
        /// No layout has fewer.
        fewest: usize,
        /// No layout has more.
        most: usize,
    },
}
