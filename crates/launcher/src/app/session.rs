//! The game in progress: its clock, its alarms and its autosave.

use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use game::host::{Alarms, Cartridge, Event as GameEvent, Playing, Scene, Snapshot};
use game::{Lang, Message, Tone, message, tr};
use jiff::Timestamp;

use super::Shell;
use super::launch::Started;
use crate::screens::NewRecord;
use crate::storage::{Claim, Header, Id, Overwrite, Remarks, SaveFile, Store};

/// The longest that a change waits for its autosave, unless saving itself is slow.
const AUTOSAVE_DELAY: Duration = Duration::from_secs(2);

pub(crate) struct Session {
    pub(crate) game: Cartridge,
    pub(crate) playing: Box<dyn Playing>,
    /// The name that it was loaded or last saved under.
    pub(crate) name: Option<String>,
    /// Why the last autosave failed.
    pub(crate) unsaved: Option<Message>,
    pub(super) identity: Identity,
    pub(super) scene: Scene,
    pub(super) alarms: Alarms,
    pub(super) tone: Option<Tone>,
    /// A record that is stored, but whose name the player has not been asked for.
    pub(super) unsigned: Option<NewRecord>,
    autosave: Autosave,
    clock: Clock,
}

/// What a game's saves say about it, apart from its position.
#[derive(Clone, Debug)]
pub(super) struct Identity {
    pub(super) id: Id,
    pub(super) run: Id,
    pub(super) file: Option<PathBuf>,
    pub(super) unranked: Option<Message>,
}

#[derive(Debug, Default)]
struct Autosave {
    /// An untouched game is not saved.
    touched: bool,
    due: Option<Instant>,
    /// Saves on their way. A timed one waits for them, so that a slow disk builds no queue.
    in_flight: usize,
    last_took: Duration,
    claim: Arc<Mutex<Claim>>,
}

/// Play time: what was played before the last pause, and since when play has gone on.
#[derive(Debug, Default)]
struct Clock {
    banked: Duration,
    running_since: Option<Instant>,
}

impl Clock {
    fn at(&self, instant: Instant) -> Duration {
        self.banked
            + self.running_since.map_or(Duration::ZERO, |since| instant.duration_since(since))
    }

    fn when(&self, play_time: Duration) -> Option<Instant> {
        self.running_since?.checked_add(play_time.saturating_sub(self.banked))
    }
}

impl Session {
    /// `claim` is given for the game left last, which counts as touched.
    pub(super) fn new(
        game: Cartridge,
        playing: Box<dyn Playing>,
        scene: Scene,
        identity: Identity,
        claim: Option<Claim>,
    ) -> Self {
        let (touched, claim) = (claim.is_some(), Arc::new(Mutex::new(claim.unwrap_or_default())));
        Self {
            game,
            playing,
            name: None,
            unsaved: None,
            identity,
            scene,
            alarms: Alarms::default(),
            tone: None,
            unsigned: None,
            autosave: Autosave { touched, claim, ..Autosave::default() },
            clock: Clock::default(),
        }
    }

    /// What the title bar says about the game.
    pub(super) fn status(&self, lang: Lang) -> Vec<String> {
        let unranked =
            self.identity.unranked.as_ref().filter(|_| !self.game.about.records.is_empty());
        let unranked =
            unranked.map(|why| tr!(lang, "Unranked: {}", "Sem recorde: {}", why.get(lang)));
        let unsaved = self.unsaved.as_ref().map(|_| tr!(lang, "NOT SAVED", "NÃO SALVO"));
        unsaved.into_iter().chain(unranked).collect()
    }

    /// The first change is saved at once: that is when a player should learn that saving fails.
    pub(super) fn touch(&mut self) {
        if !std::mem::replace(&mut self.autosave.touched, true) {
            self.save_soon();
        }
    }

    pub(super) fn save_soon(&mut self) {
        self.autosave.due = self.autosave.touched.then(Instant::now);
    }

    fn autosave_due(&self) -> Option<Instant> {
        self.autosave.due.filter(|_| self.autosave.in_flight == 0)
    }

    fn advance(&mut self, to: Instant) {
        self.scene.now = self.scene.now.max(self.clock.at(to));
    }

    fn snapshot(&self, name: Option<String>) -> Option<(Header, Snapshot)> {
        let snapshot = self.playing.save()?;
        let Identity { id, run, file, unranked } = self.identity.clone();
        let header = Header {
            game: self.game.about.id.to_owned(),
            name,
            kept: false,
            saved: Timestamp::now(),
            id,
            run,
            ranked: unranked.is_none(),
            file,
            unranked_because: unranked,
            summary: self.playing.summary(),
        };
        Some((header, snapshot))
    }
}

impl Shell {
    pub(super) fn begin_session(&mut self, Started(mut session, requests): Started) {
        // A game begins on show, so that its first input is not a `Resume`.
        session.clock.running_since = Some(Instant::now());
        self.session = Some(session);
        self.serve(requests);
    }

    /// Saves the game in progress and drops it. Returns a record that still needs its name.
    pub(super) fn end_session(&mut self) -> Option<NewRecord> {
        self.show_game(false, Instant::now());
        self.autosave();
        self.session.take()?.unsigned
    }

    /// Gives the game an event, and serves its requests.
    pub(crate) fn send(&mut self, event: GameEvent) {
        let Some(session) = &mut self.session else { return };
        session.scene.lang = self.settings.lang();
        let requests = session.playing.update(event, session.scene);
        let autosave = &mut session.autosave;
        if autosave.touched {
            let delay = AUTOSAVE_DELAY.max(autosave.last_took * 2);
            autosave.due.get_or_insert_with(|| Instant::now() + delay);
        }
        self.serve(requests);
    }

    /// Plays or pauses the game, if it is not doing so already.
    pub(super) fn show_game(&mut self, shown: bool, now: Instant) {
        let area = self.area();
        let Some(session) = &mut self.session else { return };
        session.advance(now);
        let (was_shown, resized) =
            (session.clock.running_since.is_some(), session.scene.area != area);
        if shown != was_shown {
            session.clock =
                Clock { banked: session.scene.now, running_since: shown.then_some(now) };
        }
        if shown && resized {
            session.scene.area = area;
            self.send(GameEvent::Resize);
        }
        match (was_shown, shown) {
            (false, true) => self.send(GameEvent::Resume),
            (true, false) => {
                self.send(GameEvent::Pause);
                self.speaker.hush();
            }
            _ => {}
        }
    }

    /// Pauses and saves, for a stop that may never end. Play goes on with the next event.
    #[cfg_attr(not(unix), expect(dead_code, reason = "only Unix suspends"))]
    pub(crate) fn prepare_to_stop(&mut self) {
        self.show_game(false, Instant::now());
        self.autosave();
        self.writer.flush();
    }

    pub(super) fn wake(&mut self, now: Instant) {
        while let Some(session) = &mut self.session {
            session.advance(now);
            let running = session.clock.running_since.is_some();
            match running.then(|| session.alarms.take_due(session.scene.now)).flatten() {
                Some(alarm) => self.send(GameEvent::Wake(alarm)),
                None => break,
            }
        }
        if self.session.as_ref().and_then(Session::autosave_due).is_some_and(|due| due <= now) {
            self.autosave();
        }
    }

    /// When the loop has to wake without input; `None` if never.
    pub(crate) fn deadline(&self) -> Option<Instant> {
        let session = self.session.as_ref()?;
        let alarm = session.alarms.next().and_then(|due| session.clock.when(due));
        alarm.into_iter().chain(session.autosave_due()).min()
    }

    /// A frame has reached the terminal: its alarms start to count, and its tone sounds.
    pub(crate) fn frame_shown(&mut self, at: Instant) {
        let Some(session) = &mut self.session else { return };
        session.alarms.frame_shown(session.clock.at(at));
        let audible = self.settings.sound() && session.clock.running_since.is_some();
        if let Some(tone) = session.tone.take().filter(|_| audible) {
            self.speaker.play(tone);
        }
    }

    fn autosave(&mut self) {
        let lang = self.settings.lang();
        let Some(session) = self.session.as_mut().filter(|session| session.autosave.touched) else {
            return;
        };
        session.autosave.due = None;
        session.autosave.in_flight += 1;
        let (game, claim) = (session.game, Arc::clone(&session.autosave.claim));
        let (run, snapshot) = (session.identity.run.clone(), session.snapshot(None));
        self.last_games.insert(game.about.id, snapshot.as_ref().map(|(header, _)| header.clone()));
        let write = move |store: &Store| {
            let mut claim = claim.lock().unwrap_or_else(PoisonError::into_inner);
            Ok(match snapshot {
                Some(snapshot) => {
                    store.write_last_game(game, &encode(snapshot)?, &mut claim, lang)?
                }
                None => store.end_last_game(game.about.id, &claim)?,
            })
        };
        let start = Instant::now();
        self.write_then(write, move |shell, outcome| shell.autosaved(&run, start, outcome.err()));
    }

    fn autosaved(&mut self, run: &Id, start: Instant, failure: Option<Message>) {
        let mut is_news = true;
        if let Some(session) = self.session.as_mut().filter(|session| session.identity.run == *run)
        {
            session.autosave.in_flight -= 1;
            session.autosave.last_took = start.elapsed();
            // The title bar goes on saying so; the notice would come back every few seconds.
            is_news = std::mem::replace(&mut session.unsaved, failure.clone()) != failure;
        }
        if let Some(failure) = failure.filter(|_| is_news) {
            self.notices.fail(failure);
        }
    }

    pub(crate) fn save_as(&mut self, name: String, overwrite: Overwrite) {
        let Some(session) = &mut self.session else { return };
        let Some(snapshot) = session.snapshot(Some(name.clone())) else { return };
        session.name = Some(name.clone());
        let write = |store: &Store| -> Result<Remarks, Message> {
            Ok(store.write_save(&encode(snapshot)?, overwrite)?)
        };
        self.write_then(write, move |shell, outcome| match outcome {
            Ok(()) => shell.notices.tell(message!("Saved as \"{name}\"", "Salvo como \"{name}\"")),
            Err(why) => shell.notices.fail(why),
        });
    }
}

fn encode((header, snapshot): (Header, Snapshot)) -> Result<SaveFile, Message> {
    Ok(SaveFile { header, state: snapshot.encode()? })
}
