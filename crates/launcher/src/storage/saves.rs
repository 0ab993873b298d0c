//! Named saves.

use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;

use super::{Folder, Header, Problem, SaveFile, Store, disk, slug};

/// A named save, as a list shows it.
#[derive(Clone, Debug)]
pub(crate) struct SavedGame {
    pub(crate) path: PathBuf,
    pub(crate) name: String,
    pub(crate) header: Header,
}

impl SavedGame {
    /// However the name's accents are composed.
    fn is_called(&self, name: &str) -> bool {
        self.name.nfc().eq(name.nfc())
    }
}

/// Which file a save may replace.
#[derive(Clone, Debug)]
pub(crate) enum Overwrite {
    Nothing,
    /// The player agreed to lose this one.
    File(PathBuf),
}

impl Store {
    fn saves_folder(&self, game: &str) -> PathBuf {
        self.folder(Folder::Saves).join(game)
    }

    /// A game's named saves, the newest first, and the files among them that cannot be used.
    pub(crate) fn saved_games(&self, game: &str) -> (Vec<SavedGame>, Vec<Problem>) {
        let (mut saves, mut problems) = (Vec::new(), Vec::new());
        let folder = self.saves_folder(game);
        let entries = match fs::read_dir(&folder) {
            Ok(entries) => entries,
            Err(error) => {
                let absent = matches!(error.kind(), ErrorKind::NotFound | ErrorKind::NotADirectory);
                problems.extend((!absent).then(|| Problem::reading(&folder)(error)));
                return (saves, problems);
            }
        };
        for path in entries.flatten().map(|entry| entry.path()) {
            let stem = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            if stem.starts_with('.') || path.extension().is_none_or(|ending| ending != "toml") {
                continue;
            }
            match Header::read(&path, game) {
                Ok(header) => saves.extend(header.map(|header| SavedGame {
                    name: header.name.clone().unwrap_or(stem),
                    header,
                    path,
                })),
                Err(problem) => problems.push(problem),
            }
        }
        saves.sort_by(|a, b| b.header.saved.cmp(&a.header.saved).then(a.name.cmp(&b.name)));
        (saves, problems)
    }

    pub(crate) fn saved_game(&self, game: &str, name: &str) -> Option<SavedGame> {
        self.saved_games(game).0.into_iter().find(|save| save.is_called(name))
    }

    /// Writes a save under the name in its header, and returns that name. If another save has
    /// taken the name and may not be replaced, a number is added.
    pub(crate) fn write_save(
        &self,
        mut save: SaveFile,
        overwrite: Overwrite,
    ) -> Result<String, Problem> {
        let folder = self.saves_folder(&save.header.game);
        let mut name = save.header.name.take().unwrap_or_default();
        let _lock = disk::lock(&slug::vacant_path(&folder, &name))?;
        let path = match overwrite {
            Overwrite::File(path) => path,
            Overwrite::Nothing => {
                name = self.vacant_name(&save.header.game, &name);
                slug::vacant_path(&folder, &name)
            }
        };
        save.header.name = Some(name.clone());
        disk::write_atomically(&path, disk::to_versioned(&path, &save)?.as_bytes())?;
        Ok(name)
    }

    fn vacant_name(&self, game: &str, wanted: &str) -> String {
        let (saves, _) = self.saved_games(game);
        let numbered = (2..u32::MAX).map(|number| format!("{wanted} ({number})"));
        let mut names = std::iter::once(wanted.to_owned()).chain(numbered);
        names.find(|name| !saves.iter().any(|save| save.is_called(name))).unwrap_or_default()
    }

    pub(crate) fn rename_save(&self, old: &SavedGame, name: &str) -> Result<(), Problem> {
        let _lock = disk::lock(&old.path)?;
        let gone = || Problem::reading(&old.path)(io::Error::from(ErrorKind::NotFound));
        let mut save = SaveFile::read(&old.path, &old.header.game)?.ok_or_else(gone)?;
        save.header.name = Some(name.to_owned());
        save.header.kept = false;
        // Two atomic steps: at no moment are there two saves, or none.
        disk::write_atomically(&old.path, disk::to_versioned(&old.path, &save)?.as_bytes())?;
        let path = slug::vacant_path(&self.saves_folder(&old.header.game), name);
        fs::rename(&old.path, &path).map_err(Problem::writing(&path))?;
        Ok(())
    }

    pub(crate) fn delete_save(path: &Path) -> Result<(), Problem> {
        fs::remove_file(path).map_err(Problem::writing(path))
    }
}
