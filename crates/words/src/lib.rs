//! The mystery phrase and word lists of Hangman and Proverbs.
//!
//! A game offers its sources through a [`Chooser`], then plays a [`Session`]: one [`Round`] after
//! another, each on a phrase that was typed or dealt from a [`list::List`]. The game adds its own
//! scoring, and a panel above the phrase.

mod board;
mod built_in;
mod chooser;
pub mod keys;
pub mod list;
mod notes;
mod options;
mod question;
mod rules;
mod session;

pub use board::{draw_large, draw_pixels, draw_sample};
pub use built_in::{Category, Collection};
pub use chooser::{Chooser, Offer};
pub use keys::Action;
pub use options::Options;
pub use question::Question;
pub use rules::guess::Guess;
pub use rules::letter::Letter;
pub use rules::mystery::Mystery;
pub use rules::phrase::{Phrase, Unplayable};
pub use rules::round::{Ending, Outcome, Round};
pub use session::{Captions, Decks, Event, HasDecks, Saved, Session};
