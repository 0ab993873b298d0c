//! What every screen can reach: settings, storage, the game in progress, and the way to others.

use std::collections::{HashMap, VecDeque};
use std::sync::mpsc::Sender;

use game::host::Cartridge;
use game::{Message, Value};
use ratatui::layout::{Rect, Size};

use super::launch::Started;
use super::notices::Notices;
use super::{Effect, Event, Session, frame};
use crate::screens::Screen;
use crate::seeds::Seeds;
use crate::settings::{Section, Settings};
use crate::sound::Speaker;
use crate::storage::{Header, Problem, Progress, Store, Writer};

pub(crate) struct Shell {
    pub(crate) games: &'static [Cartridge],
    pub(crate) store: Store,
    pub(crate) settings: Settings,
    pub(crate) notices: Notices,
    pub(crate) speaker: Speaker,
    pub(crate) session: Option<Session>,
    pub(crate) effects: Vec<Effect>,
    pub(crate) writer: Writer,
    pub(super) seeds: Seeds,
    pub(super) window: Size,
    pub(super) events: Sender<Event>,
    pub(super) steps: VecDeque<Step>,
    /// While writes are on their way, what is remembered here is newer than the disk.
    writes_pending: usize,
    pub(super) last_games: HashMap<&'static str, Option<Header>>,
    progress: HashMap<&'static str, Progress>,
}

/// A change to the stack of screens.
pub(crate) enum Step {
    Open(Box<dyn Screen>),
    Close,
    /// What is stored may have changed.
    Refresh,
    /// Leaves the game in progress for this one.
    Play(Box<Started>),
    /// Leaves the game in progress for the arcade's menu.
    Leave,
    Quit,
}

impl Shell {
    pub(crate) fn new(
        games: &'static [Cartridge],
        (store, settings, seeds): (Store, Settings, Seeds),
        window: Size,
        events: Sender<Event>,
    ) -> Self {
        let refreshes = events.clone();
        let speaker = Speaker::new(move || {
            Replier(refreshes.clone()).reply(|shell| shell.go(Step::Refresh));
        });
        Self {
            games,
            store,
            settings,
            notices: Notices::default(),
            speaker,
            session: None,
            effects: Vec::new(),
            writer: Writer::start(),
            seeds,
            window,
            events,
            steps: VecDeque::new(),
            writes_pending: 0,
            last_games: HashMap::new(),
            progress: HashMap::new(),
        }
    }

    pub(crate) fn go(&mut self, step: Step) {
        self.steps.push_back(step);
    }

    pub(crate) fn open(&mut self, screen: impl Screen + 'static) {
        self.go(Step::Open(Box::new(screen)));
    }

    pub(crate) fn close(&mut self) {
        self.go(Step::Close);
    }

    /// Where screens are drawn.
    pub(crate) fn area(&self) -> Rect {
        frame::inside(self.window)
    }

    pub(super) fn holds(&self, size: Size) -> bool {
        self.area().width >= size.width && self.area().height >= size.height
    }

    /// A way for another thread to have something done here.
    pub(crate) fn replier(&self) -> Replier {
        Replier(self.events.clone())
    }

    /// Writes on the writer thread, and tells the player if that fails.
    pub(crate) fn write(
        &mut self,
        work: impl FnOnce(&Store) -> Result<(), Problem> + Send + 'static,
    ) {
        self.write_then(work, |shell, outcome| {
            outcome.unwrap_or_else(|problem| shell.notices.fail(problem.into()));
        });
    }

    /// Writes on the writer thread, and goes on here with what came of it.
    pub(crate) fn write_then<T: Send + 'static>(
        &mut self,
        work: impl FnOnce(&Store) -> T + Send + 'static,
        then: impl FnOnce(&mut Self, T) + Send + 'static,
    ) {
        self.writes_pending += 1;
        let (store, replier) = (self.store.clone(), self.replier());
        self.writer.submit(move || {
            let outcome = work(&store);
            replier.reply(|shell| {
                shell.writes_pending -= 1;
                if shell.writes_pending == 0 {
                    shell.last_games.clear();
                }
                then(shell, outcome);
                for remark in shell.store.take_remarks() {
                    shell.notices.warn(remark);
                }
                shell.go(Step::Refresh);
            });
        });
    }

    /// Changes a setting now and for later runs.
    pub(crate) fn change_setting(&mut self, section: Section, id: &'static str, value: &Value) {
        self.store_setting(section, id, value);
        if let Some(session) = self.session.as_mut().filter(|_| section.is_some()) {
            session.has_new_settings = true;
        }
        if !self.settings.sound() {
            self.speaker.hush();
        }
    }

    /// As [`Shell::change_setting`], without telling the game.
    pub(super) fn store_setting(&mut self, section: Section, id: &'static str, value: &Value) {
        match self.settings.set(section, id, &value.to_string()) {
            Ok(value) => self.write(move |store| store.write_setting(section, id, &value)),
            Err(why) => self.notices.warn(why),
        }
    }

    /// The game left last, counting a save that is still on its way to the disk.
    pub(crate) fn last_game(&self, game: &str) -> Result<Option<Header>, Problem> {
        self.last_games.get(game).cloned().map_or_else(|| self.store.last_game(game), Ok)
    }

    /// A game's progress. A seeded run has none, so that it plays the same every time.
    pub(crate) fn progress(&mut self, game: Cartridge) -> Progress {
        let id = game.about.id;
        if self.seeds.is_chosen() {
            return Progress::default();
        }
        if self.writes_pending == 0 || !self.progress.contains_key(id) {
            match self.store.progress(game) {
                Ok(stored) => self.progress.extend(stored.map(|stored| (id, stored))),
                Err(problem) => self.notices.warn(problem),
            }
        }
        self.progress.entry(id).or_default().clone()
    }

    pub(super) fn change_progress(
        &mut self,
        game: Cartridge,
        change: impl Fn(&mut Progress) -> Result<(), Message> + Send + 'static,
    ) {
        if self.seeds.is_chosen() {
            return;
        }
        match change(self.progress.entry(game.about.id).or_default()) {
            Ok(()) => self.write(move |store| store.change_progress(game, change)),
            Err(why) => self.notices.warn(why),
        }
    }
}

/// The way back from another thread.
pub(crate) struct Replier(Sender<Event>);

impl Replier {
    pub(crate) fn reply(self, then: impl FnOnce(&mut Shell) + Send + 'static) {
        // Nobody listens once the program is ending.
        _ = self.0.send(Event::Done(Box::new(then)));
    }
}
