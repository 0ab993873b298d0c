//! The saves of a game whose saves are documents, seen by name.
//!
//! A name has the version that Ctrl+S stored, and may have later work. That is the game left last
//! until another takes its place, and then a file beside the saved version.

use game::host::Cartridge;
use game::{Lang, Message, Standing, tr};
use jiff::Timestamp;

use super::lock::lock;
use super::store::Store;
use super::{Header, Id, LastGame, Problem, SaveFile, SavedGame, Saves, Work, disk};

/// The documents of one game.
pub(crate) struct DocumentStore<'a> {
    game: Cartridge,
    last: LastGame<'a>,
    saves: Saves,
    /// For the names that the player did not choose.
    lang: Lang,
}

/// Every file of a [`DocumentStore`], the game left last first and then the newest.
pub(crate) struct Catalogue {
    pub(crate) files: Vec<SavedGame>,
    pub(crate) problems: Vec<Problem>,
}

impl Catalogue {
    /// Each version once: work that is as it was saved does not count as another.
    pub(crate) fn versions(&self) -> impl Iterator<Item = &SavedGame> {
        self.files.iter().filter(|file| file.header.work != Some(Work::AsSaved))
    }

    /// What Ctrl+S stored under a name.
    pub(crate) fn saved(&self, name: &str) -> Option<&SavedGame> {
        self.files.iter().find(|file| file.is_saved_as(name))
    }

    /// The latest work under a name. A name of the player's comes before a suggested one.
    pub(crate) fn latest(&self, name: &str) -> Option<&SavedGame> {
        let unnamed = || self.files.iter().find(|file| file.is_called(name));
        self.work(name).or_else(|| self.saved(name)).or_else(unnamed)
    }

    pub(crate) fn has_two_versions(&self, name: &str) -> bool {
        let is_changed = |work: &SavedGame| work.standing() == Standing::Changed;
        self.saved(name).is_some() && self.work(name).is_some_and(is_changed)
    }

    /// One version of a document. `key` tells unnamed ones apart.
    pub(crate) fn find(&self, name: &str, standing: Standing, key: &str) -> Option<&SavedGame> {
        match standing {
            Standing::Saved => self.saved(name),
            Standing::Changed => self.work(name),
            Standing::Unnamed => (self.files.iter())
                .filter(|file| file.standing() == standing && file.header.run.to_string() == key)
                .min_by_key(|file| !file.is_called(name)),
        }
    }

    fn work(&self, name: &str) -> Option<&SavedGame> {
        self.files.iter().find(|file| file.is_work_on(name))
    }
}

impl<'a> DocumentStore<'a> {
    pub(crate) fn of(store: &'a Store, game: Cartridge, lang: Lang) -> Self {
        Self { game, last: LastGame::of(store, game), saves: Saves::of(store, game), lang }
    }

    pub(crate) fn catalogue(&self) -> Catalogue {
        let (mut files, mut problems) = self.saves.list();
        let last = Header::skim(self.last.path(), self.game.about.id);
        if let Some(mut header) = last.map_err(|problem| problems.push(problem)).ok().flatten() {
            let name = header.work.and(header.name.clone());
            let name = name.unwrap_or_else(|| self.saves.suggested_name(&header, self.lang));
            // It is as saved only while the saved version is there.
            if !files.iter().any(|file| file.is_saved_as(&name)) {
                header.work = header.work.map(|_| Work::Changed);
            }
            header.kept = true;
            files.insert(0, SavedGame { path: self.last.path().to_owned(), name, header });
        }
        Catalogue { files, problems }
    }

    /// Stores the saved version of the name in the header. The player knows of the one written at
    /// `replaces`; any other is another copy's, and stays among the unnamed.
    pub(crate) fn save(&self, save: &SaveFile, replaces: Option<Timestamp>) -> Result<(), Problem> {
        let _lock = lock(self.last.path())?;
        let catalogue = self.catalogue();
        let mut old = catalogue.saved(save.header.name.as_deref().unwrap_or_default());
        if let Some(unknown) = old.take_if(|old| Some(old.header.saved) != replaces) {
            self.last.tell_unnamed(&self.saves.unname(unknown, self.lang)?);
        }
        self.saves.write_version(save, old)
    }

    /// Renames both versions of a document, or names an unnamed one.
    pub(crate) fn rename(&self, old: &SavedGame, name: &str) -> Result<(), Message> {
        let _lock = lock(self.last.path())?;
        let catalogue = self.catalogue();
        let is_unnamed = old.standing() == Standing::Unnamed;
        let is_taken = catalogue.saved(name).or(catalogue.work(name)).is_some();
        if is_taken && (is_unnamed || !old.is_called(name)) {
            return Err(SavedGame::name_taken());
        }
        let files = if is_unnamed {
            [Some(old), None]
        } else {
            [catalogue.saved(&old.name), catalogue.work(&old.name)]
        };
        for file in files.into_iter().flatten() {
            if self.is_last(file) {
                self.rename_last(file, name)?;
            } else {
                self.saves.rename(file, name)?;
            }
        }
        Ok(())
    }

    /// It keeps its `run` and `saved`, by which a running copy knows it as its own.
    fn rename_last(&self, last: &SavedGame, name: &str) -> Result<(), Problem> {
        let mut save = self.saves.read(last)?;
        save.header.name = Some(name.to_owned());
        if save.header.work.is_none() {
            self.saves.write_version(&save, None)?;
            save.header.work = Some(Work::AsSaved);
        }
        disk::write_versioned(&last.path, &save).map(drop)
    }

    /// Saves a copy of one version, and returns the name that it gets.
    pub(crate) fn duplicate(&self, original: &SavedGame) -> Result<String, Problem> {
        let _lock = lock(self.last.path())?;
        let SaveFile { header, state } = self.saves.read(original)?;
        let name = self.saves.vacant_name(&tr!(self.lang, "{} copy", "{} cópia", original.name));
        let header = Header {
            name: Some(name.clone()),
            kept: false,
            work: None,
            saved: Timestamp::now(),
            id: Id::random(),
            run: Id::random(),
            ..header
        };
        self.saves.write_version(&SaveFile { header, state }, None).map(|()| name)
    }

    /// Removes one version. Work that is as it was saved goes with the saved one.
    pub(crate) fn delete(&self, version: &SavedGame) -> Result<(), Problem> {
        let _lock = lock(self.last.path())?;
        let catalogue = self.catalogue();
        let twin = catalogue.work(&version.name).filter(|_| version.is_saved_as(&version.name));
        twin.filter(|twin| twin.standing() == Standing::Saved)
            .map(SavedGame::delete)
            .transpose()?;
        version.delete()
    }

    pub(crate) fn is_last(&self, file: &SavedGame) -> bool {
        file.path == self.last.path()
    }
}

/// The save that a name on the command line means, in any game, and the files that cannot be read.
pub(crate) fn find_save(
    store: &Store,
    game: Cartridge,
    name: &str,
    lang: Lang,
) -> (Option<SavedGame>, Vec<Problem>) {
    if game.about.has_documents() {
        let catalogue = DocumentStore::of(store, game, lang).catalogue();
        return (catalogue.latest(name).cloned(), catalogue.problems);
    }
    let (saves, problems) = Saves::of(store, game).list();
    (saves.into_iter().find(|save| save.is_called(name)), problems)
}
