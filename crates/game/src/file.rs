//! Files, which games see only as names and bytes.

use std::collections::BTreeMap;
use std::fmt;
use std::panic::RefUnwindSafe;
use std::sync::Arc;

use crate::{Message, Setting, Text, message};

/// A file that the launcher has read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct File {
    /// Its name without the folder, safe to show.
    pub name: String,
    /// All of it.
    pub bytes: Vec<u8>,
}

/// The file that a game can start from.
#[derive(Clone, Copy, Debug)]
pub struct FileArgument {
    /// The flag that takes it, such as `list`; `None` for a bare argument.
    pub flag: Option<&'static str>,
    /// What the file is, for `-h` and the file picker.
    pub help: Text,
    /// Larger files are refused unread.
    pub max_bytes: u64,
    /// For how long the game needs it.
    pub usage: FileUse,
}

/// For how long a game needs the file that it started from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileUse {
    /// A save holds all that the game needs.
    AtStart,
    /// A save remembers where the file is, and resuming reads it again.
    Throughout,
}

type Encode = dyn Fn(&str) -> Result<Vec<u8>, Message> + Send + Sync;

/// Something to write to a file that the player chooses.
#[derive(Clone)]
pub struct Export {
    /// The file name to offer.
    pub name: String,
    /// A line that explains the endings on offer.
    pub help: Text,
    /// Makes the bytes for the chosen file name, off the input path.
    pub encode: Arc<Encode>,
}

impl fmt::Debug for Export {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Export").field("name", &self.name).finish_non_exhaustive()
    }
}

/// How a game's files are known again, and what a player can choose about reading them.
#[derive(Clone, Copy, Debug)]
pub struct FileReading {
    /// Each is a flag beside the file's own, and no setting: it concerns one file.
    pub options: &'static [Setting],
    /// A hash of each thing in a file, such as a list's entries. An edit leaves most as they were.
    pub marks: fn(&File) -> Vec<u64>,
}

/// The values chosen for some [`FileReading::options`], by id, as they are typed.
pub type FileChoices = BTreeMap<String, String>;

/// What the arcade knows of the file that a game starts from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct KnownFile {
    /// It stays when the file is edited, moved or renamed, and no other file has it. Standard
    /// input has none.
    pub id: Option<String>,
    /// What was [chosen](crate::Service::ChooseForFile) for it last, if anything ever was.
    pub remembered: Option<FileChoices>,
    /// What the command line chooses for this run.
    pub flags: FileChoices,
}

type Find = dyn Fn(&str) -> Result<File, Message> + Send + Sync + RefUnwindSafe;

/// The way to the files of [`About::library`](crate::About::library). It may wait for a disk, so
/// use it in [`Game::start`](crate::Game::start) or in a job.
#[derive(Clone, Default)]
pub struct Library(Option<Arc<Find>>);

impl Library {
    /// A library that answers with `find`.
    pub fn new(
        find: impl Fn(&str) -> Result<File, Message> + Send + Sync + RefUnwindSafe + 'static,
    ) -> Self {
        Self(Some(Arc::new(find)))
    }

    /// The file called `name`. An error names it, and says where it was sought.
    pub fn find(&self, name: &str) -> Result<File, Message> {
        match &self.0 {
            Some(find) => find(name),
            None => Err(message!("{name} was not found", "{name} não foi encontrado")),
        }
    }
}

impl fmt::Debug for Library {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Library").finish_non_exhaustive()
    }
}
