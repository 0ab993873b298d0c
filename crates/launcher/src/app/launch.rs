//! Starting a game: anew, from a save, or from a file.

use std::path::{Path, PathBuf};
use std::time::Duration;

use game::host::{Cartridge, Request, Scene, Start};
use game::{FileUse, Message, Origin, Text, Values, message};

use super::session::Identity;
use super::{Session, Shell, Step};
use crate::screens::{self, Alert};
use crate::storage::{Claim, Problem, SaveFile, Store};
use crate::{files, seeds};

const CHOSEN_SEED: Text = Text::new("chosen seed", "semente escolhida");
const LOADED_SAVE: Text = Text::new("loaded save", "jogo carregado");

/// A game to start.
#[derive(Clone, Debug)]
pub(crate) struct Launch {
    pub(crate) game: Cartridge,
    pub(crate) source: Source,
}

#[derive(Clone, Debug)]
pub(crate) enum Source {
    New,
    LastGame,
    Save(PathBuf),
    /// In the game's own format, or one of its saves.
    File(PathBuf),
}

/// A game that has started, with its first requests.
pub(crate) struct Started(pub(super) Session, pub(super) Vec<Request>);

impl Shell {
    /// Starts a game, off the input path if a file has to be read. If it cannot start, the player
    /// is told why and stays where they were.
    pub(crate) fn launch(&mut self, launch: Launch) {
        let report = |shell: &mut Self, loaded| {
            if let Err(why) = shell.play(loaded) {
                shell.open(Alert::new(Text::new("Cannot start", "Não foi possível abrir"), why));
            }
        };
        let (loader, writer) = (self.loader(launch), self.writer.clone());
        if matches!(loader.launch.source, Source::New) {
            return report(self, loader.load());
        }
        let load = move || {
            writer.flush();
            loader.load()
        };
        screens::busy(self, Text::new("Opening…", "Abrindo…"), load, report);
    }

    /// Starts the game that the command line names.
    pub(crate) fn launch_now(&mut self, launch: Launch) -> Result<(), Message> {
        let loaded = self.loader(launch).load();
        self.play(loaded)
    }

    fn play(&mut self, loaded: Result<Loaded, Message>) -> Result<(), Message> {
        let Loaded { started, recent } = loaded?;
        if let Some(path) = recent {
            self.change_progress(started.0.game, move |progress| {
                progress.note_file(&path);
                Ok(())
            });
        }
        self.go(Step::Play(Box::new(started)));
        Ok(())
    }

    fn loader(&mut self, launch: Launch) -> Loader {
        let (area, lang, seed) = (self.area(), self.settings.lang(), self.seeds.next());
        let ranked = !self.seeds.is_chosen();
        Loader {
            store: self.store.clone(),
            settings: self.settings.of(launch.game.about),
            progress: self.progress(launch.game).state,
            scene: Scene { now: Duration::ZERO, area, lang, seed, ranked },
            launch,
        }
    }
}

/// All that starting a game needs, so that another thread can do it.
struct Loader {
    launch: Launch,
    store: Store,
    settings: Values,
    progress: toml::Table,
    scene: Scene,
}

struct Loaded {
    started: Started,
    /// A file to offer again.
    recent: Option<PathBuf>,
}

impl Loader {
    fn load(self) -> Result<Loaded, Message> {
        let id = self.launch.game.about.id;
        let read = |path: &Path| {
            let gone =
                || message!("there is no such game to resume", "esse jogo não foi encontrado");
            SaveFile::read(path, id)?.ok_or_else(|| gone().about(files::shown(path)))
        };
        let started = match self.launch.source.clone() {
            Source::New => self.start(Origin::New, fresh_identity(None), None),
            Source::LastGame => {
                let path = self.store.last_game_path(id);
                let save = read(&path)?;
                let claim = Claim::on(&save);
                self.resume(&path, save, Some(claim))
            }
            Source::Save(path) => self.resume(&path, read(&path)?, None),
            Source::File(path) => return self.open(&path),
        };
        Ok(Loaded { started: started?, recent: None })
    }

    fn open(self, path: &Path) -> Result<Loaded, Message> {
        let about = self.launch.game.about;
        let file = files::read(path, about.file.map_or(0, |file| file.max_bytes))?;
        // TOML holds only paths that are text.
        let lasting = |path: &PathBuf| path.is_file() && path.to_str().is_some();
        let recent =
            std::path::absolute(path).ok().filter(lasting).filter(|_| !files::is_stdin(path));
        let started = if SaveFile::looks_like(&file.bytes) {
            self.resume(path, SaveFile::parse(path, &file.bytes, about.id)?, None)?
        } else {
            let throughout = about.file.is_some_and(|file| file.usage == FileUse::Throughout);
            let identity = fresh_identity(recent.clone().filter(|_| throughout));
            let started = self.start(Origin::File(file), identity, None);
            started.map_err(|why| why.about(files::shown(path)))?
        };
        Ok(Loaded { started, recent })
    }

    /// `claim` is given for the game left last, the only save that stays ranked.
    fn resume(self, path: &Path, save: SaveFile, claim: Option<Claim>) -> Result<Started, Message> {
        let SaveFile { header, state } = save;
        let unranked = if header.ranked {
            claim.is_none().then(|| LOADED_SAVE.into())
        } else {
            Some(header.unranked_because.unwrap_or_else(|| LOADED_SAVE.into()))
        };
        let max_bytes = self.launch.game.about.file.map_or(0, |file| file.max_bytes);
        let still_there = header.file.as_deref().filter(|file| file.is_file());
        let file = still_there.and_then(|file| files::read(file, max_bytes).ok());
        let identity = Identity { id: header.id, unranked, ..fresh_identity(header.file) };
        let started = self.start(Origin::Save { save: state, file }, identity, claim);
        let mut started = started.map_err(|why| Problem::damaged(path, why))?;
        started.0.name = header.name;
        Ok(started)
    }

    fn start(
        self,
        origin: Origin<toml::Table>,
        mut identity: Identity,
        claim: Option<Claim>,
    ) -> Result<Started, Message> {
        let Self { launch: Launch { game, .. }, settings, progress, mut scene, .. } = self;
        if !scene.ranked {
            identity.unranked.get_or_insert(CHOSEN_SEED.into());
        }
        scene.ranked = identity.unranked.is_none();
        let (playing, requests) = (game.start)(Start { origin, settings, progress, scene })?;
        Ok(Started(Session::new(game, playing, scene, identity, claim), requests))
    }
}

fn fresh_identity(file: Option<PathBuf>) -> Identity {
    Identity { id: seeds::random().into(), run: seeds::random().into(), file, unranked: None }
}
