//! What a board is to be like, before its mines are laid.

use super::Shape;

/// A size, a mine count and a promise about the first reveal, which some layout can meet.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    shape: Shape,
    mines: usize,
    opening: Opening,
}

/// What the first reveal finds, wherever it falls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opening {
    /// Anything but a mine.
    Safe,
    /// A number from 1 to 8.
    Number,
    /// An empty cell.
    Empty,
    /// An empty cell, from which logic alone clears the board.
    NoGuess,
}

/// Why there is no such board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PlanError {
    /// A side is zero or too long.
    #[error("a board has from 1 to {} rows and columns", Shape::MAX_SIDE)]
    Size,
    /// The first reveal would take up the whole board.
    #[error(
        "a {rows} × {columns} board has no room for a mine besides the first reveal; use a larger one"
    )]
    NoRoom {
        /// The rows asked for.
        rows: usize,
        /// The columns asked for.
        columns: usize,
    },
    /// There are no mines, or more than fit.
    #[error("a {rows} × {columns} board takes from 1 to {most} mines")]
    Mines {
        /// The rows asked for.
        rows: usize,
        /// The columns asked for.
        columns: usize,
        /// The most mines that fit.
        most: usize,
    },
}

impl Plan {
    /// Checks that such a board exists for every first reveal.
    pub fn new(
        rows: usize,
        columns: usize,
        mines: usize,
        opening: Opening,
    ) -> Result<Self, PlanError> {
        let shape = Shape::new(rows, columns).ok_or(PlanError::Size)?;
        let kept_clear = match opening {
            Opening::Safe | Opening::Number => 1,
            Opening::Empty | Opening::NoGuess => rows.min(3) * columns.min(3),
        };
        match shape.area() - kept_clear {
            0 => Err(PlanError::NoRoom { rows, columns }),
            most if (1..=most).contains(&mines) => Ok(Self { shape, mines, opening }),
            most => Err(PlanError::Mines { rows, columns, most }),
        }
    }

    /// The board's size.
    pub fn shape(self) -> Shape {
        self.shape
    }

    pub(crate) fn mines(self) -> usize {
        self.mines
    }

    pub(crate) fn opening(self) -> Opening {
        self.opening
    }
}
