//! How a game describes itself.

use crate::{FileArgument, Hue, RecordTable, Setting, Text};

/// A game's description, from which the launcher builds its menus, subcommand and help.
#[derive(Debug)]
#[non_exhaustive]
pub struct About {
    /// The subcommand, and the name of the game's files. It never changes.
    pub id: &'static str,
    /// The name that players see.
    pub title: Text,
    /// A line for the menu, of at most 34 columns.
    pub tagline: Text,
    /// How to play: a paragraph a line, wrapped where it is shown.
    pub rules: Text,
    /// The game's colour in the menu and the title bar.
    pub hue: Hue,
    /// Its settings, in the order of the settings screen.
    pub settings: &'static [Setting],
    /// Its record tables.
    pub records: &'static [RecordTable],
    /// The file that it can start from.
    pub file: Option<FileArgument>,
    /// What happens to the game left last when another takes its place.
    pub keep: Keep,
    /// Whether its tones are part of the play, so that its settings screen explains a silence.
    pub musical: bool,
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
            file: None,
            keep,
            musical: false,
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

    /// Lets the game start from a file.
    pub const fn file(self, file: FileArgument) -> Self {
        Self { file: Some(file), ..self }
    }

    /// Says that its tones are part of the play.
    pub const fn musical(self) -> Self {
        Self { musical: true, ..self }
    }

    /// Says which games left last are kept.
    pub const fn keep(self, keep: Keep) -> Self {
        Self { keep, ..self }
    }
}

/// What happens to the game left last when another takes its place.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keep {
    /// It is replaced.
    Latest,
    /// It is something that the player made: it moves to the saved games, unless one of them
    /// holds the same work.
    Creations {
        /// Top-level keys of the save that are no part of the work, such as the view.
        ignoring: &'static [&'static str],
    },
}
