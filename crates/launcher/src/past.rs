//! The history, in the form in which games read it.

use game::host::Cartridge;
use game::{Message, Outcome, Past, PastGame};
use jiff::Timestamp;

use crate::calendar;
use crate::storage::{Entry, History, Store};

/// The past of a game that starts now. It leaves out what is added from now on, which may or may
/// not be on the disk yet, and which the game knows by itself.
pub(crate) fn of(game: Cartridge, store: &Store) -> Past {
    let (store, start) = (store.clone(), Timestamp::now());
    Past::new(calendar::day(calendar::today()), move || {
        let (entries, problems) = History::of(&store, game).entries();
        let since_start = start..=Timestamp::now();
        let earlier = entries.into_iter().filter(|entry| !since_start.contains(&entry.when));
        (earlier.map(game_of).collect(), problems.into_iter().map(Message::from).collect())
    })
}

pub(crate) fn game_of(entry: Entry) -> PastGame {
    let mut game =
        PastGame::new(calendar::day(entry.day), &Outcome::new(entry.result, entry.level));
    (game.figures, game.notes) = (entry.figures, entry.notes);
    game
}
