//! What a move brings.

use crate::Letter;

/// What came of a move.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// The phrase has the letter.
    Found {
        /// The letter.
        letter: Letter,
        /// How many places it fills.
        places: usize,
    },
    /// The phrase does not have the letter.
    Missed(Letter),
    /// The letter was tried before, and nothing changed.
    Repeated(Letter),
    /// The whole phrase was guessed.
    RightGuess,
    /// A guess at the whole phrase was wrong.
    WrongGuess,
    /// The player gave up.
    GaveUp,
}
