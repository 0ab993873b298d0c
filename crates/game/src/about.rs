//! How a game describes itself.

use crate::{
    Choice, Figure, FileArgument, FileReading, Hue, Lessons, Medal, RaceRules, RecordTable,
    Setting, Text,
};

/// A game's description, from which the launcher builds its menus, subcommand and help.
#[derive(Debug)]
#[expect(clippy::struct_excessive_bools, reason = "each declares a feature of its own")]
pub struct About {
    /// The subcommand, and the name of the game's files. It never changes.
    pub id: &'static str,
    /// The name that players see.
    pub title: Text,
    /// A line for the menu, of at most 34 columns.
    pub tagline: Text,
    /// How to play: a paragraph a line, wrapped where it is shown. `{action}` names a key.
    pub rules: Text,
    /// The game's colour in the menu and the title bar.
    pub hue: Hue,
    /// Its settings, in the order of the settings screen.
    pub settings: &'static [Setting],
    /// Its record tables.
    pub records: &'static [RecordTable],
    /// Kinds of table that the records screen shows as tabs of one page, the plain kind first. A
    /// table of another kind has the id of its plain table, a dash, and the kind's id.
    pub record_kinds: &'static [Choice],
    /// Whether its outcomes carry replays.
    pub has_replays: bool,
    /// The file that it can start from.
    pub file: Option<FileArgument>,
    /// How such a file is known again, and its options.
    pub file_reading: Option<FileReading>,
    /// What happens to the game left last when another takes its place.
    pub keep: Keep,
    /// Whether its tones are part of the play, so that its settings screen explains a silence.
    pub musical: bool,
    /// The names of the levels that its outcomes give. Any other level is shown as it is.
    pub levels: &'static [Choice],
    /// The numbers in its outcomes. The statistics chart each, and open on the first.
    pub figures: &'static [Figure],
    /// Its medals, the easiest first.
    pub medals: &'static [Medal],
    /// Whether it has a daily challenge.
    pub has_daily: bool,
    /// How it is raced, if it can be.
    pub race: Option<RaceRules>,
    /// The ids of the settings that stay each player's own in a race or a lesson, such as the look.
    pub personal: &'static [&'static str],
    /// If a teacher can set a list in it.
    pub lessons: Option<Lessons>,
    /// Whether every letter is a move, so that none can be bound to an action.
    pub letters_are_moves: bool,
    /// The name of the folder, and the id of the setting, where its [`Library`](crate::Library)
    /// is sought after the folder of the file that it started from.
    pub library: Option<&'static str>,
    /// Whether it [keeps files](crate::Service::KeepFile) in its library. They are then offered
    /// first, and the command line knows them by name.
    pub keeps_files: bool,
}

impl About {
    /// A game without settings, records or files.
    pub const fn new(id: &'static str, title: Text, tagline: Text, rules: Text, hue: Hue) -> Self {
        let keep = Keep::Latest;
        Self {
            id,
            title,
            tagline,
            rules,
            hue,
            settings: &[],
            records: &[],
            record_kinds: &[],
            has_replays: false,
            file: None,
            file_reading: None,
            keep,
            musical: false,
            levels: &[],
            figures: &[],
            medals: &[],
            has_daily: false,
            race: None,
            personal: &[],
            lessons: None,
            letters_are_moves: false,
            library: None,
            keeps_files: false,
        }
    }

    /// Adds settings.
    pub const fn settings(self, settings: &'static [Setting]) -> Self {
        Self { settings, ..self }
    }

    /// Adds record tables.
    pub const fn records(self, records: &'static [RecordTable]) -> Self {
        Self { records, ..self }
    }

    /// Groups its record tables by kind.
    pub const fn record_kinds(self, record_kinds: &'static [Choice]) -> Self {
        Self { record_kinds, ..self }
    }

    /// Says that its outcomes carry replays.
    pub const fn replays(self) -> Self {
        Self { has_replays: true, ..self }
    }

    /// Lets the game start from a file.
    pub const fn file(self, file: FileArgument) -> Self {
        Self { file: Some(file), ..self }
    }

    /// Has its files known again, with what was chosen for each.
    pub const fn file_reading(self, reading: FileReading) -> Self {
        Self { file_reading: Some(reading), ..self }
    }

    /// Says that its tones are part of the play.
    pub const fn musical(self) -> Self {
        Self { musical: true, ..self }
    }

    /// Names its levels.
    pub const fn levels(self, levels: &'static [Choice]) -> Self {
        Self { levels, ..self }
    }

    /// Declares the numbers in its outcomes.
    pub const fn figures(self, figures: &'static [Figure]) -> Self {
        Self { figures, ..self }
    }

    /// Adds medals.
    pub const fn medals(self, medals: &'static [Medal]) -> Self {
        Self { medals, ..self }
    }

    /// Says that it has a daily challenge.
    pub const fn daily(self) -> Self {
        Self { has_daily: true, ..self }
    }

    /// Says that it can be raced, which needs [`Game::score`](crate::Game::score).
    pub const fn race(self, settings: &'static [&'static str], goal: Text) -> Self {
        Self { race: Some(RaceRules { settings, goal }), ..self }
    }

    /// Names the settings that stay each player's own in a race or a lesson.
    pub const fn personal(self, personal: &'static [&'static str]) -> Self {
        Self { personal, ..self }
    }

    /// Lets a teacher set a list in it.
    pub const fn lessons(self, lessons: Lessons) -> Self {
        Self { lessons: Some(lessons), ..self }
    }

    /// Says that every letter is a move.
    pub const fn types_letters(self) -> Self {
        Self { letters_are_moves: true, ..self }
    }

    /// Lets the game ask for files by name, from the folder and the setting called `name`.
    pub const fn library(self, name: &'static str) -> Self {
        Self { library: Some(name), ..self }
    }

    /// Says that it keeps files in its library.
    pub const fn keeps_files(self) -> Self {
        Self { keeps_files: true, ..self }
    }

    /// The size past which its files are refused.
    pub fn max_file_bytes(&self) -> u64 {
        self.file.map_or(0, |file| file.max_bytes)
    }

    /// Whether its saves are [documents](Keep::Documents).
    pub const fn has_documents(&self) -> bool {
        matches!(self.keep, Keep::Documents { .. })
    }

    /// Says which games left last are kept.
    pub const fn keep(self, keep: Keep) -> Self {
        Self { keep, ..self }
    }
}

/// What happens to the game left last when another takes its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keep {
    /// It moves to the saved games. Only those without real play in them are ever pruned.
    Latest,
    /// It is a document that the player made, and is never dropped. A named one has the version
    /// that Ctrl+S stored, and any later work beside it. The game shows the list of them itself,
    /// and `--seed` leaves it its progress, which holds more that the player made.
    Documents {
        /// Top-level keys of the save that are no part of the work, such as the view.
        ignoring: &'static [&'static str],
    },
}
