//! Games as they were played, move by move.

mod figures;
mod moves;
mod playback;
mod recording;
mod stored;
#[cfg(test)]
pub(crate) mod tests;
mod zini;

pub use figures::{Clicks, Figures};
pub(crate) use moves::Step;
pub use moves::{Act, Click};
pub(crate) use playback::{Cascade, Playback};
pub use recording::Replay;
