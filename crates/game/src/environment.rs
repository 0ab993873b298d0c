//! All that a game can know of its surroundings.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use ratatui::layout::Rect;

use crate::{
    Contestant, Day, Device, Documents, Folders, KnownFile, Lesson, Library, Look, Past, Race,
    Title, Totals,
};

/// A game's surroundings, which it reads through [`Context::env`](crate::Context::env).
#[derive(Clone, Debug, Default)]
pub struct Environment {
    /// The play time at which the input was read. It starts from zero whenever a game is started
    /// or loaded, never runs backwards, and stops while the game is covered.
    pub now: Duration,
    /// Where the game is drawn. It may be smaller than the game needs, even empty, at the start.
    pub area: Rect,
    /// How the game is drawn, with the player's language and keys.
    pub look: Look,
    /// What the terminal can do. When that changes, [`Input::Resize`](crate::Input::Resize) comes.
    pub device: Device,
    /// This game's seed for [`Rng`](crate::Rng).
    pub seed: u64,
    /// The day whose challenge this game is. It must then depend on nothing but the day, the seed
    /// and the language. Its first [`Context::finish`](crate::Context::finish) is the day's result.
    pub daily: Option<Day>,
    /// The race that this game is in.
    pub race: Option<Race>,
    /// The lesson that this game is.
    pub lesson: Option<Lesson>,
    /// The files that the game may ask for by name.
    pub library: Library,
    /// What is known of the file that the game started from, if it declares a
    /// [`FileReading`](crate::FileReading).
    pub known_file: KnownFile,
    /// The name of the player whose turn it is, if they have one.
    pub player: Option<String>,
    /// All of the arcade's players, for a game with several seats. The first is the one whose
    /// turn it is.
    pub players: Vec<Contestant>,
    /// The games that ended before this one started, and today's date.
    pub past: Past,
    /// The history's counts for each level, up to the input before this one.
    pub totals: BTreeMap<String, Totals>,
    /// What the open document is called. When that changes other than by play,
    /// [`Input::Resize`](crate::Input::Resize) comes.
    pub title: Option<Title>,
    /// Whether it was [touched](crate::Context::touch) before this input, and so is the game left
    /// last.
    pub is_touched: bool,
    /// The player's documents, for a game that has them.
    pub documents: Option<Arc<dyn Documents>>,
    /// The folders on disk, if the player may see them.
    pub folders: Option<Arc<dyn Folders>>,
    /// The file or folder that the game was opened on.
    pub source: Option<PathBuf>,
    /// Whether the player asked for the list of documents, or for the folder in `source`, and not
    /// for a new game.
    pub is_browsing: bool,
    /// From where the game was started.
    pub starter: Starter,
    /// How much of the computer its jobs may use.
    pub resources: Resources,
}

/// Caps for a game that shares the computer with others. The default has none.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Resources {
    /// In bytes, whatever the game's settings ask for.
    pub memory: Option<usize>,
    /// For one job.
    pub threads: Option<NonZeroUsize>,
}

impl Resources {
    /// Whether others need the computer too.
    pub fn are_shared(self) -> bool {
        self != Self::default()
    }
}

/// From where a game is started.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Starter {
    /// The command line, with the ids of the settings that it gave flags for.
    CommandLine(Vec<&'static str>),
    /// One of the arcade's menus.
    Menu,
    /// The game before it.
    #[default]
    Game,
}

impl Environment {
    /// Whether the game was set for the player, as a daily challenge, a race or a lesson. Such a game
    /// sets no record, and cannot be restarted or saved under a name.
    pub fn is_set(&self) -> bool {
        self.daily.is_some() || self.race.is_some() || self.lesson.is_some()
    }

    /// Whether the command line that started this game gave a setting's flag, which then beats
    /// what a file or a save says.
    pub fn is_flag_given(&self, setting: &str) -> bool {
        matches!(&self.starter, Starter::CommandLine(flags) if flags.contains(&setting))
    }

    /// Whether the player chose this game in the arcade's menus.
    pub fn is_from_menu(&self) -> bool {
        self.starter == Starter::Menu
    }
}
