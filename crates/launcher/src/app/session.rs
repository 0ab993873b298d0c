//! The game in progress: its clock and its alarms.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use game::host::{Alarms, Cartridge, Event as GameEvent, Playing, Scene};
use game::{Lang, Message, Tone, tr};

use super::Shell;
use super::launch::Started;
use super::saving::{Autosave, Occasion};
use crate::screens::NewRecord;
use crate::storage::{Claim, Id};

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
    /// The game hears of changed settings when it is on show again, all at once.
    pub(super) has_new_settings: bool,
    pub(super) autosave: Autosave,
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
            has_new_settings: false,
            autosave: Autosave::new(claim),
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

    fn advance(&mut self, to: Instant) {
        self.scene.now = self.scene.now.max(self.clock.at(to));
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
        self.autosave(Occasion::Leaving);
        self.session.take()?.unsigned
    }

    /// Gives the game an event, and serves its requests.
    pub(crate) fn send(&mut self, event: GameEvent) {
        let Some(session) = &mut self.session else { return };
        session.scene.lang = self.settings.lang();
        let requests = session.playing.update(event, session.scene);
        session.autosave.note_change(session.playing.can_save());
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
        let has_new_settings = shown && std::mem::take(&mut session.has_new_settings);
        let game = session.game.about;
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
        if has_new_settings {
            self.send(GameEvent::Settings(self.settings.of(game)));
        }
    }

    /// Pauses and saves, for a stop that may never end. Play goes on with the next event.
    #[cfg_attr(not(unix), expect(dead_code, reason = "only Unix suspends"))]
    pub(crate) fn prepare_to_stop(&mut self) {
        self.show_game(false, Instant::now());
        self.autosave(Occasion::Playing);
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
        if self
            .session
            .as_ref()
            .and_then(|session| session.autosave.due())
            .is_some_and(|due| due <= now)
        {
            self.autosave(Occasion::Playing);
        }
    }

    /// When the loop has to wake without input; `None` if never.
    pub(crate) fn deadline(&self) -> Option<Instant> {
        let session = self.session.as_ref()?;
        let alarm = session.alarms.next().and_then(|due| session.clock.when(due));
        alarm.into_iter().chain(session.autosave.due()).min()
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
}
