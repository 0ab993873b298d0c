//! The game in progress, and where all that it makes is stored.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Instant;

use game::host::{Cost, Earning, Effect, PendingSave, Ranking, Session};
use game::{Document, DocumentAction, Lang, Message, Service, Standing, tr};
use jiff::Timestamp;

use super::disk::{Disk, Reply};
use super::documents;
use crate::format;
use crate::launch::List;
use crate::lobby::{Activity, Ticket};
use crate::screens::NewRecord;
use crate::screens::labels;
use crate::storage::{
    Attempt, Claim, Dailies, DocumentStore, Earned, Header, Id, KnownFiles, LastGame, Overwrite,
    Player, SaveFile, Saves, Slot, Store, Work, calendar,
};

pub(crate) struct Current {
    pub(super) session: Session,
    pub(super) identity: Identity,
    slot: Slot,
    claim: Arc<Mutex<Claim>>,
    /// Why the last autosave failed.
    pub(super) unsaved: Option<Message>,
    /// The game that is still the game left last, until this one is touched.
    pub(super) displaces: Option<Id>,
    /// Whether it has offered a record that the player has not been shown.
    pub(super) has_offered: bool,
    /// One that it set before it was resumed, whose name was never given.
    pub(super) left_nameless: Option<NewRecord>,
    /// The list that it was opened from as a replay.
    pub(super) list: Option<List>,
    /// The race or lesson that it is.
    pub(super) ticket: Option<Ticket>,
}

/// What a game's saves say about it, apart from its position.
#[derive(Clone, Debug)]
pub(super) struct Identity {
    pub(super) id: Id,
    pub(super) run: Id,
    /// The file that it reads throughout.
    pub(super) file: Option<PathBuf>,
    /// The file that it was opened from.
    pub(super) source: Option<PathBuf>,
    /// The name that it was loaded or last saved under. A document's is in its session.
    pub(super) name: Option<String>,
    pub(super) given_up: bool,
    /// The keys and clicks of earlier runs, unless the save is too old to say.
    pub(super) inputs: Option<u64>,
    /// The run that wrote the save that it was loaded from.
    pub(super) loaded: Option<Id>,
    /// When the saved version of the document was written, as far as this run knows.
    pub(super) saved_version: Arc<Mutex<Option<Timestamp>>>,
}

impl Identity {
    pub(super) fn fresh() -> Self {
        let (id, run) = (Id::random(), Id::random());
        Self {
            id,
            run,
            file: None,
            source: None,
            name: None,
            given_up: false,
            inputs: Some(0),
            loaded: None,
            saved_version: Arc::default(),
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Occasion {
    Playing,
    /// There will be no second try at a save.
    Leaving,
}

/// A save that the writer thread has yet to encode.
struct Pending(Header, PendingSave);

impl Pending {
    fn encode(self) -> Result<SaveFile, Message> {
        Ok(SaveFile { header: self.0, state: self.1.snapshot.encode()? })
    }
}

impl Current {
    pub(super) fn new(session: Session, identity: Identity, slot: Slot, claim: Claim) -> Self {
        let claim = Arc::new(Mutex::new(claim));
        Self {
            session,
            identity,
            slot,
            claim,
            unsaved: None,
            displaces: None,
            has_offered: false,
            left_nameless: None,
            list: None,
            ticket: None,
        }
    }

    /// Whether the player can still go back to the game that this one would displace.
    pub(super) fn has_one_waiting(&self) -> bool {
        self.displaces.is_some() && !self.session.is_touched()
    }

    /// The list to go back to, as long as the player only watches a replay from it.
    pub(super) fn way_back(&self) -> Option<List> {
        self.list.filter(|_| !self.session.is_touched())
    }

    /// Says whether there may be a record to ask a name for. One from before a resume goes to
    /// `unsigned`, unless a newer one is there.
    pub(super) fn take_record(&mut self, unsigned: &mut Option<NewRecord>) -> bool {
        let earlier = self.left_nameless.take();
        let is_due = std::mem::take(&mut self.has_offered) || earlier.is_some();
        *unsigned = unsigned.take().or(earlier);
        is_due
    }

    /// What the title bar says about the game.
    pub(super) fn standing(&self, lang: Lang) -> Option<String> {
        let has_records = !self.session.cartridge().about.records.is_empty();
        match self.slot {
            Slot::Daily(date, Attempt::First) if date == calendar::today() => {
                Some(labels::DAILY.get(lang).to_owned())
            }
            Slot::Daily(date, Attempt::First) => {
                Some(tr!(lang, "Challenge of {}", "Desafio de {}", format::day(date, lang)))
            }
            Slot::Daily(date, Attempt::Practice) => {
                Some(tr!(lang, "Practice: {}", "Treino: {}", format::day(date, lang)))
            }
            Slot::LastGame => (self.session.ranking().reason().filter(|_| has_records))
                .map(|why| tr!(lang, "Unranked: {}", "Sem recorde: {}", why.get(lang))),
        }
    }

    /// Stores what the session wants stored, and returns its other effects.
    pub(super) fn store_effects(
        &mut self,
        (disk, player, lang): (&Disk, &Player, Lang),
        occasion: Occasion,
    ) -> Vec<Effect> {
        let (mut earned, mut others) = (None, Vec::new());
        for effect in self.session.take_effects() {
            match effect {
                Effect::Save(position) => {
                    self.commit(earned.take(), disk);
                    self.autosave(position, disk, lang, occasion);
                }
                Effect::KeepCopy(position) => self.keep_copy(position, disk, lang),
                Effect::Earn { seat, earning, ranked } => {
                    if let (Some(ticket), Earning::Outcome(outcome)) = (&self.ticket, &earning) {
                        outcome
                            .answer
                            .iter()
                            .for_each(|answer| ticket.answer(answer, outcome.verdict));
                    }
                    self.has_offered |= matches!(earning, Earning::Record(_));
                    earned
                        .get_or_insert_with(|| self.earned(player, lang))
                        .earnings
                        .push((seat, earning, ranked));
                }
                Effect::Progress(change) => {
                    earned.get_or_insert_with(|| self.earned(player, lang)).progress.push(change);
                }
                Effect::Service(Service::ChooseForFile(choices)) => {
                    if let Some(id) = self.session.env().known_file.id.clone() {
                        disk.insist(move |store| {
                            KnownFiles::of(store).choose(&id, choices.clone())
                        });
                    }
                }
                Effect::Service(Service::Document(document, action))
                    if action != DocumentAction::Open =>
                {
                    self.change_document(document, action, disk, lang);
                }
                other => others.push(other),
            }
        }
        self.commit(earned, disk);
        others
    }

    /// Nothing, so far.
    fn earned(&self, player: &Player, lang: Lang) -> Earned {
        let lesson = match self.ticket.as_ref().map(|ticket| ticket.activity) {
            Some(Activity::Lesson(id)) => Some(id),
            Some(Activity::Race(_)) | None => None,
        };
        let Identity { id, run, .. } = self.identity.clone();
        Earned {
            id,
            run,
            slot: self.slot,
            lesson,
            player: player.clone(),
            ..Earned::new(self.session.cartridge(), lang)
        }
    }

    /// An outcome takes the game's save along, since the one before it could be played again.
    fn commit(&self, earned: Option<Earned>, disk: &Disk) {
        let Some(mut earned) = earned else { return };
        let has_outcome = earned.earnings.iter().any(|it| matches!(it.1, Earning::Outcome(_)));
        let next = (has_outcome && self.session.is_touched())
            .then(|| self.session.pending_save().map(|save| self.pending(save)));
        let claim = Arc::clone(&self.claim);
        disk.commit(move |store| {
            // A save that cannot be encoded is for the autosave to report.
            if let Some(Ok(save)) = next.map(|next| next.map(Pending::encode).transpose()) {
                earned.then_save(
                    store,
                    &claim.lock().unwrap_or_else(PoisonError::into_inner),
                    save,
                );
            }
            earned
        });
    }

    /// Takes the outcome of an autosave, and returns a failure that is news.
    pub(super) fn autosaved(&mut self, outcome: Result<Cost, Message>) -> Option<Message> {
        match outcome {
            Ok(cost) => self.session.saved(cost),
            Err(_) => self.session.save_failed(),
        }
        // The title bar goes on saying so; the notice would come back every few seconds.
        let before = std::mem::replace(&mut self.unsaved, outcome.err());
        self.unsaved.clone().filter(|_| self.unsaved != before)
    }

    /// The player's own name for the open document.
    pub(super) fn document_name(&self) -> Option<&str> {
        let title = self.session.env().title.as_ref();
        title.filter(|title| title.standing != Standing::Unnamed).map(|title| &*title.name)
    }

    pub(super) fn save_as(&mut self, name: String, overwrite: Overwrite, disk: &Disk) {
        let Some(position) = self.session.pending_save() else { return };
        let (game, mut pending) = (self.session.cartridge(), self.pending(position));
        (pending.0.name, pending.0.title, pending.0.work) = (Some(name.clone()), None, None);

        if !game.about.has_documents() {
            self.identity.name = Some(name);
            return disk.write(move |store| {
                Ok(Reply::saved_as(&Saves::of(store, game).write(pending.encode()?, overwrite)?))
            });
        }
        self.session.saved_as(name.clone());
        let Identity { run, saved_version, .. } = self.identity.clone();
        let lang = self.session.env().look.lang;
        disk.write(move |store| {
            let mut known = saved_version.lock().unwrap_or_else(PoisonError::into_inner);
            if let Overwrite::Save(old) = overwrite {
                *known = Some(old.header.saved);
            }
            let written = pending.encode().and_then(|save| {
                DocumentStore::of(store, game, lang).save(&save, *known)?;
                *known = Some(save.header.saved);
                Ok(Reply::saved_as(&name))
            });
            Ok(written.unwrap_or_else(|why| Reply::NotSaved(run, why)))
        });
    }

    pub(super) fn not_saved(&mut self) {
        if let Some(name) = self.document_name() {
            self.session.retitle(name.to_owned(), Standing::Changed);
        }
    }

    pub(super) fn renamed(&mut self, name: String) {
        let title = self.session.env().title.as_ref();
        let is_changed = title.is_some_and(|title| title.standing == Standing::Changed);
        self.session.retitle(name, if is_changed { Standing::Changed } else { Standing::Saved });
    }

    fn change_document(
        &mut self,
        document: Document,
        action: DocumentAction,
        disk: &Disk,
        lang: Lang,
    ) {
        let Identity { run, loaded, saved_version, .. } = self.identity.clone();
        let is_open = match (self.document_name(), document.standing) {
            (None, Standing::Unnamed) => {
                loaded.iter().chain([&run]).any(|run| run.to_string() == document.key)
            }
            (name, standing) => standing != Standing::Unnamed && name == Some(&document.name),
        };
        let standing =
            self.session.env().title.as_ref().map_or(Standing::Unnamed, |it| it.standing);
        if is_open && standing == document.standing && action == DocumentAction::Delete {
            self.session.forget();
        }
        let game = self.session.cartridge();
        disk.write(move |store| {
            let documents = DocumentStore::of(store, game, lang);
            let reply = documents::change(&documents, &document, action, is_open.then_some(run))?;
            if let (Reply::Renamed(_, name), Standing::Unnamed) = (&reply, standing) {
                let saved = documents.catalogue().saved(name).map(|saved| saved.header.saved);
                *saved_version.lock().unwrap_or_else(PoisonError::into_inner) = saved;
            }
            Ok(reply)
        });
    }

    fn autosave(&self, position: Option<PendingSave>, disk: &Disk, lang: Lang, occasion: Occasion) {
        let (game, slot) = (self.session.cartridge(), self.slot);
        let (claim, has_moved) = (Arc::clone(&self.claim), self.session.moves() > 0);
        let Identity { id, run, .. } = self.identity.clone();
        let (pending, writer) = (position.map(|position| self.pending(position)), run.clone());
        let write = move |store: &Store| -> Result<usize, Message> {
            let (save, last) =
                (pending.map(Pending::encode).transpose()?, LastGame::of(store, game));
            let (dailies, mut claim) =
                (Dailies::of(store), claim.lock().unwrap_or_else(PoisonError::into_inner));
            slot.reclaim(store, game, &writer, &mut claim);
            Ok(match (slot, save) {
                (_, None) => slot.end(store, game, &id, &claim, lang).map(|()| 0)?,
                (Slot::Daily(date, attempt), Some(save)) => dailies.save(
                    &dailies.save_path(date, game, attempt),
                    &save,
                    &mut claim,
                    has_moved,
                )?,

                (Slot::LastGame, Some(save)) => {
                    let written = last.write(&save, &mut claim, lang);
                    if written.is_err() && occasion == Occasion::Leaving {
                        // If that fails too, the first failure is the one to tell.
                        _ = last.rescue(&save);
                    }
                    written?
                }
            })
        };
        disk.write(move |store| {
            let start = Instant::now();
            Ok(Reply::Autosave(run, write(store).map(|bytes| Cost::new(start.elapsed(), bytes))))
        });
    }

    fn keep_copy(&self, position: PendingSave, disk: &Disk, lang: Lang) {
        let (game, mut pending) = (self.session.cartridge(), self.pending(position));
        // It is a save of its own, which no later one of this run makes outdated.
        pending.0.run = Id::random();
        disk.write(move |store| {
            let said = Saves::of(store, game).keep_copy(pending.encode()?, lang)?;
            Ok(said.map_or(Reply::Done, Reply::Tell))
        });
    }

    fn pending(&self, position: PendingSave) -> Pending {
        let Identity { id, run, file, given_up, inputs, .. } = self.identity.clone();
        let work = self.session.env().title.as_ref().and_then(|title| match title.standing {
            Standing::Saved => Some(Work::AsSaved),
            Standing::Changed => Some(Work::Changed),
            Standing::Unnamed => None,
        });
        let header = Header {
            game: self.session.cartridge().about.id.to_owned(),
            name: self.document_name().map(str::to_owned),
            kept: false,
            work,
            inputs: inputs.map(|earlier| earlier.saturating_add(self.session.inputs())),
            title: position.name.clone(),
            given_up,
            saved: Timestamp::now(),
            id,
            run,
            ranked: *self.session.ranking() == Ranking::Ranked,
            file,
            unranked_because: self.session.ranking().reason().cloned(),
            summary: position.summary.clone(),
        };
        Pending(header, position)
    }
}
