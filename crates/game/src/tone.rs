//! Sounds that a game can ask for.

use std::time::Duration;

/// A note.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tone {
    /// Its pitch.
    pub hertz: u16,
    /// How long it sounds, unless another cuts it short.
    pub length: Duration,
    /// Its character.
    pub timbre: Timbre,
}

/// The character of a note.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Timbre {
    /// Round and pleasant.
    Clear,
    /// Harsh, for a mistake.
    Buzz,
}
