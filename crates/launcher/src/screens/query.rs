//! What screens ask of the disk, and what they get. Another thread does the reading.

use std::path::PathBuf;

use game::host::Cartridge;
use game::{FolderEntry, Message};
use jiff::civil::Date;

use crate::storage::{DayReport, Digest, Entry, Header, Medals, Player, Records, SavedGame};

#[derive(Clone, Debug)]
pub(crate) enum Query {
    Overview,
    LastGame(Cartridge),
    Saves(Cartridge),
    Records(Cartridge),
    Statistics(Cartridge),
    /// So many of the newest entries.
    History(Cartridge, usize),
    Medals,
    Today,
    Players,
    Uploads(Cartridge),
    /// A folder, from the working one; and the files that a game opened lately.
    Folder(PathBuf, Option<Cartridge>),
}

/// The answer to the [`Query`] of the same name.
pub(crate) enum Answer {
    Overview(Overview),
    LastGame(Option<Header>),
    Saves(Vec<SavedGame>),
    /// With the game's progress.
    Records(Records, toml::Table),
    /// With today's date.
    Statistics(Digest, Date),
    /// The newest first. They name only replays that are still kept.
    History(Vec<Entry>),
    Medals(Vec<(Cartridge, Medals)>),
    Today(Box<Today>),
    Players(Vec<Player>),
    Uploads(Vec<PathBuf>),
    Folder(Listing),
}

/// What the arcade's menu shows.
pub(crate) struct Overview {
    /// For each game, the summary of the game left last.
    pub(crate) to_continue: Vec<Option<Message>>,
    /// The place of the game that was played last.
    pub(crate) last_played: Option<usize>,
    pub(crate) today: DayReport,
    /// Those to whom the turn can pass, if it can.
    pub(crate) players: Vec<Player>,
}

/// What the daily challenge's screen shows.
pub(crate) struct Today {
    pub(crate) own: DayReport,
    /// The last days, today the last of them, and whether each was played.
    pub(crate) week: Vec<(Date, bool)>,
    /// Yesterday's challenges that were begun and can still be finished.
    pub(crate) carried_over: Vec<(Cartridge, Date)>,
    /// The other players' day, those who have done most first.
    pub(crate) others: Vec<(Player, DayReport)>,
}

#[derive(Default)]
pub(crate) struct Listing {
    /// Without any `..` in it.
    pub(crate) folder: PathBuf,
    pub(crate) entries: Vec<FolderEntry>,
    pub(crate) trouble: Option<Message>,
    pub(crate) recent: Vec<PathBuf>,
}
