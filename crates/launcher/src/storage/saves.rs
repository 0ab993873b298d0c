//! Saved games: those that the player named, and those that were kept to make room.

use std::collections::HashSet;
use std::fs;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use game::host::Cartridge;
use game::{Lang, Message, Standing, message, tr};
use unicode_normalization::UnicodeNormalization;

use super::calendar::date_and_time;
use super::lock::lock;
use super::store::{Folder, Store};
use super::uploads::check_room;
use super::{Header, Problem, SaveFile, Work, disk, slug};

/// A saved game, as a list shows it.
#[derive(Clone, Debug)]
pub(crate) struct SavedGame {
    pub(super) path: PathBuf,
    pub(crate) name: String,
    pub(crate) header: Header,
}

impl SavedGame {
    pub(crate) fn name_taken() -> Message {
        message!("Another save has that name.", "Outro jogo já tem esse nome.")
    }

    /// However the name's accents are composed.
    pub(crate) fn is_called(&self, name: &str) -> bool {
        self.name.nfc().eq(name.nfc())
    }

    pub(crate) fn standing(&self) -> Standing {
        match self.header.work {
            Some(Work::Changed) => Standing::Changed,
            None if self.header.kept => Standing::Unnamed,
            Some(Work::AsSaved) | None => Standing::Saved,
        }
    }

    /// Whether it is what Ctrl+S stored under `name`.
    pub(crate) fn is_saved_as(&self, name: &str) -> bool {
        !self.header.kept && self.is_called(name)
    }

    /// Whether it is the latest work on the document called `name`.
    pub(super) fn is_work_on(&self, name: &str) -> bool {
        self.header.work.is_some() && self.is_called(name)
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    pub(super) fn delete(&self) -> Result<(), Problem> {
        disk::remove(&self.path)
    }
}

/// Which save a new one may replace.
#[derive(Clone, Debug)]
pub(crate) enum Overwrite {
    Nothing,
    /// The player agreed to lose this one.
    Save(Box<SavedGame>),
}

/// The saved games of one game.
pub(crate) struct Saves {
    store: Store,
    folder: PathBuf,
    game: Cartridge,
}

impl Saves {
    pub(crate) fn of(store: &Store, game: Cartridge) -> Self {
        Self { store: store.clone(), folder: store.folder(Folder::Saves).join(game.about.id), game }
    }

    /// The saves, the newest first, and the files among them that cannot be used.
    pub(crate) fn list(&self) -> (Vec<SavedGame>, Vec<Problem>) {
        let (mut saves, mut problems) = (Vec::new(), Vec::new());
        let paths = disk::list(&self.folder).map_err(|problem| problems.push(problem));
        let read = if self.game.about.has_documents() { Header::skim } else { Header::read };
        for path in paths.unwrap_or_default() {
            let stem = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
            if stem.starts_with('.') || path.extension().is_none_or(|ending| ending != "toml") {
                continue;
            }
            match read(&path, self.game.about.id) {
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

    /// Those that moved here by themselves, the newest first.
    pub(super) fn kept(&self) -> Vec<SavedGame> {
        self.list().0.into_iter().filter(|save| save.header.kept).collect()
    }

    /// Writes a save under the name in its header, and returns that name. If another save has
    /// taken the name and may not be replaced, a number is added.
    pub(crate) fn write(
        &self,
        mut save: SaveFile,
        overwrite: Overwrite,
    ) -> Result<String, Problem> {
        let mut name = save.header.name.take().unwrap_or_default();
        let _lock = lock(&self.vacant_path(&name))?;
        let path = match overwrite {
            Overwrite::Save(old) => old.path,
            Overwrite::Nothing => {
                name = self.vacant_name(&name);
                self.vacant_path(&name)
            }
        };
        save.header.name = Some(name.clone());
        self.put(&path, &save)?;
        Ok(name)
    }

    /// One that moves here by itself is never refused for a quota: it has had its room.
    fn put(&self, path: &Path, save: &SaveFile) -> Result<(), Problem> {
        let text = disk::to_versioned(path, save)?;
        if !save.header.kept {
            check_room(&self.store, path, text.len(), true)?;
        }
        disk::write_atomically(path, text.as_bytes())
    }

    /// Writes a save that the player did not name, and returns the name that it gets.
    pub(super) fn keep(&self, mut save: SaveFile, lang: Lang) -> Result<String, Problem> {
        save.header.name = Some(self.suggested_name(&save.header, lang));
        (save.header.title, save.header.kept, save.header.work) = (None, true, None);
        self.write(save, Overwrite::Nothing)
    }

    pub(super) fn suggested_name(&self, header: &Header, lang: Lang) -> String {
        let date = date_and_time(header.saved, lang);
        match (header.work.and(header.name.as_ref()), &header.title) {
            (Some(name), _) => tr!(lang, "{name} (other work)", "{name} (outro trabalho)"),
            (None, Some(title)) => title.clone(),
            (None, None) if self.game.about.has_documents() => {
                tr!(lang, "Autosave {date}", "Automático {date}")
            }
            (None, None) => tr!(lang, "Unfinished {date}", "Inacabado {date}"),
        }
    }

    /// Writes one version of a document under exactly the name in its header, in place of `old`.
    pub(super) fn write_version(
        &self,
        save: &SaveFile,
        old: Option<&SavedGame>,
    ) -> Result<(), Problem> {
        let _lock = lock(&self.path_for(&save.header))?;
        let path = old.map_or_else(|| self.path_for(&save.header), |old| old.path.clone());
        self.put(&path, save)
    }

    /// Takes its name from a version of a document whose place is needed, so that it stays among
    /// the unnamed. Returns what it is now called.
    pub(super) fn unname(&self, old: &SavedGame, lang: Lang) -> Result<String, Problem> {
        let header = Header { work: Some(Work::Changed), ..old.header.clone() };
        let name = self.vacant_name(&self.suggested_name(&header, lang));
        self.relabel(old, |header| {
            (header.name, header.kept, header.work) = (Some(name.clone()), true, None);
        })?;
        Ok(name)
    }

    pub(super) fn read(&self, save: &SavedGame) -> Result<SaveFile, Problem> {
        let gone = || Problem::reading(&save.path)(io::Error::from(ErrorKind::NotFound));
        SaveFile::read(&save.path, self.game.about.id)?.ok_or_else(gone)
    }

    /// As [`Saves::keep`], unless a save holds the same work. Says where it went.
    pub(crate) fn keep_copy(&self, save: SaveFile, lang: Lang) -> Result<Option<Message>, Problem> {
        if self.hold(&save) {
            return Ok(None);
        }
        let name = self.keep(save, lang)?;
        Ok(Some(message!(
            "A copy is in Saved games: \"{name}\".",
            "Ficou uma cópia em Jogos salvos: \"{name}\"."
        )))
    }

    /// Whether one of them holds the same work as `save`.
    pub(super) fn hold(&self, save: &SaveFile) -> bool {
        let read = |other: &SavedGame| SaveFile::read(&other.path, self.game.about.id).ok()?;
        let (saves, _) = self.list();
        let alike = saves.iter().filter(|other| other.header.summary == save.header.summary);
        alike.filter_map(read).any(|other| other.is_same_work(save, self.game.about.keep))
    }

    /// Gives a save the player's own name for it.
    pub(crate) fn rename(&self, old: &SavedGame, name: &str) -> Result<(), Problem> {
        self.relabel(old, |header| {
            (header.name, header.kept) = (Some(name.to_owned()), header.work.is_some());
        })
    }

    fn relabel(&self, old: &SavedGame, change: impl FnOnce(&mut Header)) -> Result<(), Problem> {
        let _lock = lock(&old.path)?;
        let mut save = self.read(old)?;
        change(&mut save.header);
        // Two atomic steps: at no moment are there two saves, or none.
        disk::write_versioned(&old.path, &save)?;
        let path = self.path_for(&save.header);
        fs::rename(&old.path, &path).map_err(Problem::writing(&path))
    }

    fn path_for(&self, header: &Header) -> PathBuf {
        let slug = slug::of(header.name.as_deref().unwrap_or_default(), "save");
        slug::vacant_path(
            &self.folder,
            &slug,
            if header.work.is_some() { ".later.toml" } else { ".toml" },
        )
    }

    fn vacant_path(&self, name: &str) -> PathBuf {
        slug::vacant_path(&self.folder, &slug::of(name, "save"), ".toml")
    }

    pub(super) fn vacant_name(&self, wanted: &str) -> String {
        let composed = |name: &str| name.nfc().collect::<String>();
        let taken: HashSet<_> = self.list().0.iter().map(|save| composed(&save.name)).collect();
        let numbered = (2..u32::MAX).map(|number| format!("{wanted} ({number})"));
        let mut names = std::iter::once(wanted.to_owned()).chain(numbered);
        names.find(|name| !taken.contains(&composed(name))).unwrap_or_default()
    }
}
