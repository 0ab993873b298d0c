//! Everything that the arcade keeps on disk. `docs/files.md` describes the formats.

mod disk;
mod last_game;
mod problem;
mod progress;
mod records;
mod save_file;
mod saves;
mod settings;
mod slug;
mod time;
mod writer;

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use game::{Message, message};

pub(crate) use disk::{read_limited, write_atomically};
pub(crate) use last_game::Claim;
pub(crate) use problem::{Problem, io_cause};
pub(crate) use progress::Progress;
pub(crate) use records::{Records, Row};
pub(crate) use save_file::{Header, Id, SaveFile};
pub(crate) use saves::{Overwrite, SavedGame};
pub(crate) use writer::Writer;

/// The version of saves, records and progress that this program writes, and the newest it reads.
const VERSION: i64 = 1;

/// The folders of the player's files. Nothing is created until something is written.
#[derive(Clone, Debug)]
pub(crate) struct Store {
    config: PathBuf,
    data: PathBuf,
    /// What writes have to tell the player, such as a file that was set aside.
    remarks: Arc<Mutex<Vec<Message>>>,
}

impl Store {
    /// `ARCADE_HOME`, or the system's folders.
    pub(crate) fn locate() -> Result<Self, Message> {
        if let Some(home) = std::env::var_os("ARCADE_HOME").filter(|home| !home.is_empty()) {
            return Ok(Self::at(Path::new(&home)));
        }
        let (config, data) = dirs::config_dir().zip(dirs::data_dir()).ok_or_else(|| {
            message!(
                "there is no home folder to keep games in; set ARCADE_HOME to a folder",
                "não há pasta pessoal para guardar os jogos; aponte ARCADE_HOME para uma pasta"
            )
        })?;
        Ok(Self {
            config: config.join("arcade"),
            data: data.join("arcade"),
            remarks: Arc::default(),
        })
    }

    pub(crate) fn at(home: &Path) -> Self {
        let home = std::path::absolute(home).unwrap_or_else(|_| home.to_owned());
        Self { config: home.clone(), data: home, remarks: Arc::default() }
    }

    fn remark(&self, remark: Message) {
        self.remarks.lock().unwrap_or_else(PoisonError::into_inner).push(remark);
    }

    /// What the writes so far have to tell, whether or not they worked.
    pub(crate) fn take_remarks(&self) -> Vec<Message> {
        std::mem::take(&mut self.remarks.lock().unwrap_or_else(PoisonError::into_inner))
    }

    pub(crate) fn settings_path(&self) -> PathBuf {
        self.config.join("settings.toml")
    }

    pub(crate) fn folder(&self, kind: Folder) -> PathBuf {
        self.data.join(kind.name())
    }

    pub(crate) fn path(&self, kind: Folder, game: &str) -> PathBuf {
        self.folder(kind).join(format!("{game}.toml"))
    }
}

/// A folder with a file for each game.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Folder {
    Saves,
    Records,
    Progress,
}

impl Folder {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Saves => "saves",
            Self::Records => "records",
            Self::Progress => "progress",
        }
    }
}
