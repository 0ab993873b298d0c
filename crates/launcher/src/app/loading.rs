//! Starting a game: anew, from a save, from a file, or as a day's challenge.

use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use game::command::{is_stdin, shown};
use game::host::{Memory, Moment, Opening, Ranking, Session};
use game::{File, FileChoices, FileUse, Message, Origin, Standing, Text, Title, message};
use jiff::civil::Date;

use super::current::{Current, Identity};
use super::documents;
use crate::launch::{List, Source};
use crate::lobby::Ticket;
use crate::screens::NewRecord;
use crate::storage::calendar;
use crate::storage::files;
use crate::storage::{
    Attempt, Catalogue, Claim, Dailies, DocumentStore, History, KnownFiles, LastGame, Players,
    Problem, ProgressFile, RecordsFile, ReplayName, Replays, SaveFile, SavedGame, Sighting, Slot,
    Store, past_of,
};

const LOADED_SAVE: Text = Text::new("loaded save", "jogo carregado");
const PRACTICE: Text = Text::new("practice", "treino");

/// All that starting a game needs, so that another thread can do it.
pub(super) struct Loader {
    store: Store,
    opening: Opening,
    identity: Identity,
    slot: Slot,
    claim: Claim,
    file_flags: FileChoices,
}

/// Whether a save goes on as the game that it was, or is a copy that could be loaded again and
/// again, and so cannot stay ranked.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Resumed {
    Itself,
    Copy,
}

impl Loader {
    pub(super) fn new(store: Store, opening: Opening) -> Self {
        Self {
            store,
            opening,
            identity: Identity::fresh(),
            slot: Slot::LastGame,
            claim: Claim::default(),
            file_flags: FileChoices::new(),
        }
    }

    /// Starts a game from the disk. What is wrong there but does not stop it goes to `complaints`.
    pub(super) fn load(
        mut self,
        source: Source,
        complaints: &mut Vec<Message>,
    ) -> Result<Current, Message> {
        let (game, store) = (self.opening.game, self.store.clone());
        if let Memory::Lasting(state) = &mut self.opening.memory {
            let read = ProgressFile::of(&store, game).read();
            *state =
                read.map_err(|problem| complaints.push(problem.into())).unwrap_or_default().state;
        }
        self.opening.env.players = Players::of(&store).contestants(self.opening.env.look.lang);
        self.opening.env.totals = History::of(&store, game).digest().0.totals();
        let last = LastGame::of(&store, game);
        let documents = DocumentStore::of(&store, game, self.opening.env.look.lang);
        let mut current = match source {
            Source::Together(ticket) => return self.load_together(ticket),
            Source::Daily(date) => return self.load_daily(date, complaints),
            Source::Gallery => return self.browse(None),
            Source::File(path) | Source::FileAs(path, _)
                if game.about.has_documents() && path.is_dir() =>
            {
                return self.browse(Some(path));
            }
            Source::LastGame if game.about.has_documents() => {
                let catalogue = documents.catalogue();
                return match catalogue.files.iter().find(|file| documents.is_last(file)) {
                    Some(file) => self.open_document(file, &catalogue),
                    None => self.resume_file(last.path(), Resumed::Itself),
                };
            }
            Source::Save(save) if game.about.has_documents() => {
                self.open_document(&save, &documents.catalogue())?
            }
            Source::Document(document) => {
                let catalogue = documents.catalogue();
                self.open_document(documents::locate(&document, &catalogue)?, &catalogue)?
            }
            Source::Version(name, standing) => {
                let catalogue = documents.catalogue();
                let gone =
                    || message!("it has no other version", "não tem outra versão").about(&name);
                self.open_document(
                    catalogue.find(&name, standing, "").ok_or_else(gone)?,
                    &catalogue,
                )?
            }
            Source::Bytes(file) => {
                self.opening.origin = Origin::File(file);
                self.start()?
            }
            Source::LastGame => return self.resume_file(last.path(), Resumed::Itself),
            Source::Save(save) if save.header.kept => {
                let mut current = self.resume_file(save.path(), Resumed::Itself)?;
                // It moves back to where the game left last is.
                current.session.save();
                return Ok(current);
            }
            Source::Save(save) => self.resume_file(save.path(), Resumed::Copy)?,
            Source::File(path) => self.open(&path, complaints)?,
            Source::Replay(name, from) => self.watch(&name, from)?,
            Source::FileAs(path, flags) => {
                let path = files::locate(game.about, &store, &path);
                Self { file_flags: flags, ..self }.open(&path, complaints)?
            }
            Source::New => self.start()?,
        };
        let waiting = last.header().ok().flatten();
        current.displaces = waiting.filter(|last| !last.given_up).map(|last| last.id);
        Ok(current)
    }

    /// Starts the game as it is set up, without looking at the disk.
    pub(super) fn start(mut self) -> Result<Current, Message> {
        let (about, source) = (
            self.opening.game.about,
            self.identity.source.as_deref().or(self.identity.file.as_deref()),
        );
        let library = files::library(about, &self.opening.settings, &self.store, source);
        self.opening.env.library = library;
        self.opening.env.source.clone_from(&self.identity.source);
        if matches!(self.opening.memory, Memory::Lasting(_)) {
            self.opening.env.past = past_of(self.opening.game, &self.store);
        }
        Ok(Current::new(Session::start(self.opening)?, self.identity, self.slot, self.claim))
    }

    /// Starts the game on its list of documents, or on a folder.
    fn browse(mut self, folder: Option<PathBuf>) -> Result<Current, Message> {
        (self.opening.env.is_browsing, self.identity.source) = (true, folder);
        self.start()
    }

    /// A document moves to where the game left last is with its first change, and its saved
    /// version never does.
    fn open_document<'a>(
        mut self,
        mut file: &'a SavedGame,
        catalogue: &'a Catalogue,
    ) -> Result<Current, Message> {
        let (name, standing) = (file.name.clone(), file.standing());
        let has_other_version = standing != Standing::Unnamed && catalogue.has_two_versions(&name);
        if standing == Standing::Saved && !has_other_version {
            // Work that is as it was saved has the latest view.
            file = catalogue.latest(&name).unwrap_or(file);
        }
        let saved = catalogue.saved(&name).filter(|_| standing != Standing::Unnamed);
        self.identity.saved_version = Arc::new(Mutex::new(saved.map(|saved| saved.header.saved)));
        self.opening.env.title = Some(Title { name, standing, has_other_version });
        self.resume_file(
            file.path(),
            if file.header.kept { Resumed::Itself } else { Resumed::Copy },
        )
    }

    /// Goes on with the game that the player left in a race or a lesson, or else starts it.
    fn load_together(mut self, ticket: Ticket) -> Result<Current, Message> {
        let mut current = if let Some(session) = ticket.take_up() {
            Current::new(session, self.identity, self.slot, self.claim)
        } else {
            ticket.set_up(&mut self.opening)?;
            let mut current = self.start()?;
            // It waits covered, as one that was left does.
            current.session.begin(Moment::default());
            current.session.cover();
            current
        };
        current.ticket = Some(ticket);
        Ok(current)
    }

    fn load_daily(
        mut self,
        date: Option<Date>,
        complaints: &mut Vec<Message>,
    ) -> Result<Current, Message> {
        let (game, store, today) = (self.opening.game, self.store.clone(), calendar::today());
        let dailies = Dailies::of(&store);
        let date = date.unwrap_or_else(|| dailies.day_to_play(today, game));
        let attempt = dailies.attempt(date, today, game);
        if attempt == Attempt::Practice {
            dailies.turn_into_practice(date, game)?;
            self.opening.ranking.lose(PRACTICE);
            self.opening.memory = Memory::Blank;
        }
        self.slot = Slot::Daily(date, attempt);
        self.opening.env.daily = Some(calendar::day(date));
        // Looking at it is part of the first try.
        self.opening.begun = attempt == Attempt::First;

        let path = dailies.save_path(date, game, attempt);
        let saved = SaveFile::read(&path, game.about.id);
        let resumed = saved.and_then(|save| {
            let resume = |save| self.again().resume(&path, save, Resumed::Itself);
            save.map(resume).transpose()
        });
        match resumed {
            Ok(Some(current)) => return Ok(current),
            Ok(None) => {}
            Err(problem) => dailies.set_aside(problem)?,
        }
        complaints.extend(store.take_remarks());
        self.start()
    }

    /// A loader for the same new game.
    fn again(&self) -> Self {
        Self { slot: self.slot, ..Self::new(self.store.clone(), self.opening.clone()) }
    }

    fn open(mut self, path: &Path, complaints: &mut Vec<Message>) -> Result<Current, Message> {
        let (game, store) = (self.opening.game, self.store.clone());
        store.check_reach(path)?;
        let file = files::read(path, game.about.max_file_bytes())?;
        // TOML holds only paths that are text.
        let is_lasting = |path: &PathBuf| path.is_file() && path.to_str().is_some();
        let lasting = std::path::absolute(path).ok().filter(is_lasting).filter(|_| !is_stdin(path));
        let is_remembered = matches!(self.opening.memory, Memory::Lasting(_));
        self.identity.source.clone_from(&lasting);
        let current = if SaveFile::looks_like(&file.bytes) {
            self.resume(path, SaveFile::parse(path, &file.bytes, game.about.id)?, Resumed::Copy)?
        } else {
            let throughout = game.about.file.is_some_and(|file| file.usage == FileUse::Throughout);
            self.identity.file = lasting.clone().filter(|_| throughout);
            complaints.extend(self.recognise(path, &file).err().map(Message::from));
            self.opening.origin = Origin::File(file);
            self.start().map_err(|why| why.about(shown(path)))?
        };
        if let Some(path) = lasting.filter(|_| is_remembered) {
            complaints
                .extend(ProgressFile::of(&store, game).note_file(&path).err().map(Message::from));
            complaints.extend(store.take_remarks());
        }
        Ok(current)
    }

    fn watch(self, name: &ReplayName, list: List) -> Result<Current, Message> {
        let gone =
            || message!("this replay is no longer kept", "este replay não está mais guardado");
        let path = Replays::of(&self.store, self.opening.game).find(name).ok_or_else(gone)?;
        let mut current = self.resume_file(&path, Resumed::Copy)?;
        current.list = Some(list);
        Ok(current)
    }

    /// Tells the game what is known of its file. Without that, it can still be played.
    fn recognise(&mut self, path: &Path, file: &File) -> Result<(), Problem> {
        let Some(seen) = Sighting::of(self.opening.game.about, path, file) else { return Ok(()) };
        let found = match self.opening.memory {
            Memory::Lasting(_) => KnownFiles::of(&self.store).note(&seen),
            Memory::Blank => KnownFiles::of(&self.store).look_up(&seen),
        };
        let mut known = found.as_ref().cloned().unwrap_or_default();
        known.flags = std::mem::take(&mut self.file_flags);
        self.opening.env.known_file = known;
        found.map(drop)
    }

    fn resume_file(self, path: &Path, resumed: Resumed) -> Result<Current, Message> {
        let gone = || message!("there is no such game to resume", "esse jogo não foi encontrado");
        let save = SaveFile::read(path, self.opening.game.about.id)?;
        Ok(self.resume(path, save.ok_or_else(|| gone().about(shown(path)))?, resumed)?)
    }

    fn resume(mut self, path: &Path, save: SaveFile, resumed: Resumed) -> Result<Current, Problem> {
        if resumed == Resumed::Itself {
            self.claim = Claim::on(&save);
        }
        let SaveFile { mut header, state } = save;
        if !header.ranked || resumed == Resumed::Copy {
            let stored = header.unranked_because.filter(|_| !header.ranked);
            self.opening.ranking = Ranking::Unranked(stored.unwrap_or_else(|| LOADED_SAVE.into()));
        }
        header.file.take_if(|file| self.store.check_reach(file).is_err());
        let still_there = header.file.as_deref().filter(|file| file.is_file());
        let file = still_there
            .and_then(|file| files::read(file, self.opening.game.about.max_file_bytes()).ok());
        if let Some((path, file)) = still_there.zip(file.as_ref()) {
            // A save names its list itself, unless it is older than that.
            _ = self.recognise(path, file);
        }
        self.opening.origin = Origin::Save { save: state, file };
        let game = self.opening.game;
        let waits = game.about.has_documents() && path != LastGame::of(&self.store, game).path();
        self.opening.begun = resumed == Resumed::Itself && !waits;
        if game.about.has_documents() && self.opening.env.title.is_none() {
            // A save from elsewhere is not the player's document of that name.
            let title =
                |name| Title { name, standing: Standing::Unnamed, has_other_version: false };
            self.opening.env.title = header.name.clone().map(title);
        }
        let name = header.name.filter(|_| resumed == Resumed::Copy);
        let (given_up, inputs, loaded) = (header.given_up, header.inputs, Some(header.run));
        self.identity = Identity {
            id: header.id,
            file: header.file,
            name,
            given_up,
            inputs,
            loaded,
            ..self.identity
        };
        let left_nameless = self.left_nameless().filter(|_| resumed == Resumed::Itself);
        let mut current = self.start().map_err(|why| Problem::damaged(path, why))?;
        current.left_nameless = left_nameless;
        Ok(current)
    }

    /// The record of this game whose name was not asked for, because the program ended first.
    fn left_nameless(&self) -> Option<NewRecord> {
        let game = self.opening.game;
        let records = RecordsFile::of(&self.store, game).read().ok()?;
        game.about.records.iter().find_map(|table| {
            let (place, row) = records.left_nameless(table, &self.identity.id)?;
            Some(NewRecord { game, table, row, place, had_rivals: false })
        })
    }
}
