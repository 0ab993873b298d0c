//! Where phrases come from, and in what order.

mod dealer;
mod deck;

pub(crate) use dealer::{Dealer, OwnList, Source};
pub use dealer::{PROVERBS, TYPED};
pub(crate) use deck::Card;
pub use deck::{Decks, HasDecks};
