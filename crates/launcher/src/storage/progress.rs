//! What outlives a game: its own progress, and the files opened lately.

use std::path::{Path, PathBuf};

use game::Message;
use game::host::Cartridge;
use serde::{Deserialize, Serialize};

use super::{Folder, Problem, Store, disk};

const RECENT_FILES: usize = 6;

/// The progress file of one game.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default, rename_all = "kebab-case")]
pub(crate) struct Progress {
    /// The newest first.
    pub(crate) recent_files: Vec<PathBuf>,
    pub(crate) state: toml::Table,
}

impl Progress {
    pub(crate) fn note_file(&mut self, path: &Path) {
        self.recent_files.retain(|recent| recent != path);
        self.recent_files.insert(0, path.to_owned());
        self.recent_files.truncate(RECENT_FILES);
    }
}

impl Store {
    pub(crate) fn progress(&self, game: Cartridge) -> Result<Option<Progress>, Problem> {
        let path = self.path(Folder::Progress, game.about.id);
        let progress: Option<Progress> = disk::read_versioned(&path)?;
        if let Some(progress) = &progress {
            (game.check_progress)(&progress.state).map_err(|why| Problem::damaged(&path, why))?;
        }
        Ok(progress)
    }

    pub(crate) fn change_progress(
        &self,
        game: Cartridge,
        change: impl FnOnce(&mut Progress) -> Result<(), Message>,
    ) -> Result<(), Problem> {
        let path = self.path(Folder::Progress, game.about.id);
        let apply = |progress: &mut _| change(progress).map_err(|why| Problem::damaged(&path, why));
        self.update(&path, || self.progress(game), apply)
    }
}
