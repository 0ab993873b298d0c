//! Saving the game in progress: by itself as the game left last, and under a name.

use std::sync::{Arc, Mutex, PoisonError};
use std::time::{Duration, Instant};

use game::host::Snapshot;
use game::{Keep, Message, message};
use jiff::Timestamp;

use super::session::Identity;
use super::{Session, Shell};
use crate::storage::{Claim, Header, Id, Overwrite, SaveFile, Store};

/// How long a change waits for its save: twice as long as the last save took, within these.
const SHORTEST_DELAY: Duration = Duration::from_secs(2);
const LONGEST_DELAY: Duration = Duration::from_secs(30);

/// When the game is next saved as the game left last.
#[derive(Debug)]
pub(super) struct Autosave {
    /// An untouched game is not saved.
    touched: bool,
    /// Whether the game had a position to resume after its last input.
    had_position: bool,
    due: Option<Instant>,
    /// Saves on their way. A timed one waits for them, so that a slow disk builds no queue.
    in_flight: usize,
    delay: Duration,
    claim: Arc<Mutex<Claim>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Occasion {
    Playing,
    /// There will be no second try.
    Leaving,
}

impl Autosave {
    /// `claim` is given for the game left last, which counts as touched.
    pub(super) fn new(claim: Option<Claim>) -> Self {
        Self {
            touched: claim.is_some(),
            had_position: claim.is_some(),
            due: None,
            in_flight: 0,
            delay: SHORTEST_DELAY,
            claim: Arc::new(Mutex::new(claim.unwrap_or_default())),
        }
    }

    /// The first change is saved at once: that is when a player should learn that saving fails.
    pub(super) fn touch(&mut self) {
        if !std::mem::replace(&mut self.touched, true) {
            self.hurry();
        }
    }

    pub(super) fn hurry(&mut self) {
        self.due = self.touched.then(Instant::now);
    }

    /// The end of a game is stored at once, so that killing the program cannot undo a defeat.
    pub(super) fn note_change(&mut self, has_position: bool) {
        if std::mem::replace(&mut self.had_position, has_position) && !has_position {
            self.hurry();
        }
        self.schedule();
    }

    fn schedule(&mut self) {
        if self.touched {
            self.due.get_or_insert_with(|| Instant::now() + self.delay);
        }
    }

    pub(super) fn due(&self) -> Option<Instant> {
        self.due.filter(|_| self.in_flight == 0)
    }
}

impl Shell {
    pub(super) fn autosave(&mut self, occasion: Occasion) {
        let lang = self.settings.lang();
        let Some(session) = self.session.as_mut().filter(|session| session.autosave.touched) else {
            return;
        };
        session.autosave.due = None;
        session.autosave.in_flight += 1;
        let (game, claim) = (session.game, Arc::clone(&session.autosave.claim));
        let (Identity { id, run, .. }, pending) =
            (session.identity.clone(), session.snapshot(None));
        self.last_games.insert(game.about.id, pending.as_ref().map(|save| save.header.clone()));

        let write = move |store: &Store| -> Result<(), Message> {
            let Some(pending) = pending else { return Ok(store.end_last_game(game, &id)?) };
            let save = pending.encode()?;
            let mut claim = claim.lock().unwrap_or_else(PoisonError::into_inner);
            let written = store.write_last_game(game, &save, &mut claim, lang);
            if written.is_err() && occasion == Occasion::Leaving && game.about.keep != Keep::Latest
            {
                // If that fails too, the first failure is the one to tell.
                _ = store.rescue(&save);
            }
            Ok(written?)
        };
        let timed = |store: &Store| {
            let start = Instant::now();
            (write(store).err(), start.elapsed())
        };
        self.write_then(timed, move |shell, (failure, took)| shell.autosaved(&run, failure, took));
    }

    fn autosaved(&mut self, run: &Id, failure: Option<Message>, took: Duration) {
        let mut is_news = true;
        if let Some(session) = self.session.as_mut().filter(|session| session.identity.run == *run)
        {
            session.autosave.in_flight -= 1;
            session.autosave.delay = (took * 2).clamp(SHORTEST_DELAY, LONGEST_DELAY);
            if failure.is_some() {
                session.autosave.schedule();
            }
            // The title bar goes on saying so; the notice would come back every few seconds.
            is_news = std::mem::replace(&mut session.unsaved, failure.clone()) != failure;
        }
        if let Some(failure) = failure.filter(|_| is_news) {
            self.notices.fail(failure);
        }
    }

    pub(crate) fn save_as(&mut self, name: String, overwrite: Overwrite) {
        let Some(session) = &mut self.session else { return };
        let Some(pending) = session.snapshot(Some(name.clone())) else { return };
        session.name = Some(name);
        let write = |store: &Store| Ok(store.write_save(pending.encode()?, overwrite)?);
        self.write_then(write, |shell, outcome| match outcome {
            Ok(name) => {
                shell.notices.tell(message!("Saved as \"{name}\"", "Salvo como \"{name}\""));
            }
            Err(why) => shell.notices.fail(why),
        });
    }
}

/// A save that the writer thread has yet to encode.
struct Pending {
    header: Header,
    snapshot: Snapshot,
}

impl Pending {
    fn encode(self) -> Result<SaveFile, Message> {
        Ok(SaveFile { header: self.header, state: self.snapshot.encode()? })
    }
}

impl Session {
    fn snapshot(&self, name: Option<String>) -> Option<Pending> {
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
        Some(Pending { header, snapshot })
    }
}
