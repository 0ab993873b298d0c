//! What a game whose saves are documents may see of them and do to them.

use std::fmt;

use game::host::Cartridge;
use game::{
    Contents, Document, DocumentAction, Documents, Explain, Lang, Message, Standing, message,
};

use super::disk::{Disk, Reply};
use crate::storage::calendar::date_and_time;
use crate::storage::{Catalogue, DocumentStore, Id, Problem, SavedGame, Store, folders};

/// The [`Documents`] of the player whose turn it is.
pub(super) struct PlayerDocuments {
    pub(super) game: Cartridge,
    pub(super) store: Store,
    pub(super) disk: Disk,
    pub(super) lang: Lang,
}

impl fmt::Debug for PlayerDocuments {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("PlayerDocuments").field("store", &self.store).finish_non_exhaustive()
    }
}

impl Documents for PlayerDocuments {
    fn list(&self) -> Vec<Document> {
        let catalogue = DocumentStore::of(&self.store, self.game, self.lang).catalogue();
        let readable = catalogue.versions().map(|save| Document {
            name: save.name.clone(),
            standing: save.standing(),
            date: Message::build(|lang| date_and_time(save.header.saved, lang)),
            summary: Ok(save.header.summary.clone()),
            key: save.header.run.to_string(),
            file: save.path().to_owned(),
        });
        let damaged = catalogue.problems.iter().map(|problem: &Problem| Document {
            name: problem.path().file_name().unwrap_or_default().to_string_lossy().into_owned(),
            standing: Standing::Saved,
            date: Message::default(),
            summary: Err(self.store.veil().over_message(&problem.explain())),
            key: String::new(),
            file: problem.path().to_owned(),
        });
        readable.chain(damaged).collect()
    }

    fn flush(&self) {
        self.disk.flush();
    }

    fn read(&self, document: &Document, max_bytes: u64) -> Result<Contents, Message> {
        document.summary.clone()?;
        folders::read(&document.file, self.game, max_bytes)
            .map_err(|why| self.store.veil().over_message(&why))
    }
}

/// Where a document is now: it may have moved since it was listed.
pub(super) fn locate<'a>(
    document: &Document,
    catalogue: &'a Catalogue,
) -> Result<&'a SavedGame, Message> {
    document.summary.clone()?;
    let found = catalogue.find(&document.name, document.standing, &document.key);
    found.ok_or_else(|| message!("it is no longer there", "não está mais lá").about(&document.name))
}

/// Renames, duplicates or deletes a document. `open` is the run of the game that has it open.
pub(super) fn change(
    documents: &DocumentStore,
    document: &Document,
    action: DocumentAction,
    open: Option<Id>,
) -> Result<Reply, Message> {
    let catalogue = documents.catalogue();
    let found = locate(document, &catalogue);
    Ok(match action {
        DocumentAction::Open => Reply::Done,
        DocumentAction::Rename(name) => {
            documents.rename(found?, &name)?;
            open.map_or(Reply::Done, |run| Reply::Renamed(run, name))
        }
        DocumentAction::Duplicate => Reply::saved_as(&documents.duplicate(found?)?),
        DocumentAction::Delete => {
            match catalogue.problems.iter().find(|problem| problem.path() == document.file) {
                Some(damaged) => std::fs::remove_file(damaged.path())
                    .map_err(Problem::writing(damaged.path()))?,
                None => documents.delete(found?)?,
            }
            Reply::Done
        }
    })
}
