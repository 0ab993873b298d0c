//! Starting and ending games, and giving the one in progress its input and the time.

use std::sync::Arc;
use std::time::Instant;

use game::host::{Cartridge, Cost, Effect, Memory, Moment, Opening, Session, Task};
use game::{Environment, Message, Resources, Service, Standing, Starter, Text, message, tr};
use ratatui::layout::Rect;

use super::current::{Current, Occasion};
use super::disk::Disk;
use super::documents::PlayerDocuments;
use super::event::{Event, Mailbox};
use super::loading::Loader;
use crate::launch::Seeds;
use crate::launch::Source;
use crate::profile::Profile;
use crate::profile::keys;
use crate::screens::{Change, Command, Confirm, Exit, HistoryScreen, NewRecord, Pause, SaveAs};
use crate::storage::files;
use crate::storage::folders::LocalFolders;
use crate::storage::{Id, Overwrite};

pub(super) struct GameHost {
    pub(super) current: Option<Current>,
    pub(super) seeds: Seeds,
    /// A record that is stored, but whose name the player has not been asked for.
    pub(super) unsigned: Option<NewRecord>,
    /// Where the sessions' clock stands at zero.
    epoch: Instant,
    resources: Resources,
    events: Mailbox,
    disk: Disk,
}

impl GameHost {
    pub(super) fn new(seeds: Seeds, resources: Resources, disk: Disk, events: Mailbox) -> Self {
        Self {
            current: None,
            seeds,
            unsigned: None,
            epoch: Instant::now(),
            resources,
            events,
            disk,
        }
    }

    pub(super) fn session(&self) -> Option<&Session> {
        Some(&self.current.as_ref()?.session)
    }

    pub(super) fn session_mut(&mut self) -> Option<&mut Session> {
        Some(&mut self.current.as_mut()?.session)
    }

    /// A loader for the run's next game.
    pub(super) fn loader(
        &mut self,
        game: Cartridge,
        profile: &Profile,
        area: Rect,
        starter: Starter,
    ) -> Loader {
        let mut opening = self.opening(game, profile, area);
        opening.env.starter = starter;
        Loader::new(profile.store.clone(), opening)
    }

    fn opening(&mut self, game: Cartridge, profile: &Profile, area: Rect) -> Opening {
        let (look, player) =
            (profile.settings.look_of(Some(game.about)), profile.player.given_name());
        let env = Environment {
            area,
            look,
            player,
            seed: self.seeds.next(),
            resources: self.resources,
            ..Environment::default()
        };
        let mut opening = Opening::new(game, profile.settings.of(game.about), env);
        opening.ranking = self.seeds.ranking();
        opening.earns_medals = !self.seeds.are_chosen();
        if game.about.has_documents() {
            let (store, settings) = (profile.store.clone(), opening.settings.clone());
            let (disk, lang) = (self.disk.clone(), profile.settings.lang());
            opening.env.documents =
                Some(Arc::new(PlayerDocuments { game, store: store.clone(), disk, lang }));
            opening.env.folders = LocalFolders::of(game, settings, store);
        } else if self.seeds.are_chosen() {
            opening.memory = Memory::Blank;
        }
        opening
    }

    /// A new game like the one in progress, from what that one knows: no disk delays it.
    pub(super) fn next_game(
        &mut self,
        exit: &Exit,
        profile: &Profile,
        area: Rect,
    ) -> Option<Result<Current, Message>> {
        let game = self.session()?.cartridge();
        let mut opening = self.opening(game, profile, area);
        if let Err(why) = (game.check_settings)(&opening.settings) {
            return Some(Err(why));
        }
        let old = self.current.as_mut()?;
        let is_given_up = matches!(exit, Exit::GiveUp);
        if is_given_up && !old.identity.given_up {
            old.identity.given_up = old.session.abandon();
        }
        let displaces = match old.session.is_touched() {
            _ if is_given_up => None,
            true => old.session.game().can_save().then(|| old.identity.id.clone()),
            false => old.displaces.clone(),
        };
        opening.memory = old.session.memory().clone();
        opening.env.players.clone_from(&old.session.env().players);
        opening.env.totals.clone_from(&old.session.env().totals);
        let mut started = Loader::new(profile.store.clone(), opening).start();
        if let Ok(new) = &mut started {
            new.displaces = displaces;
        }
        Some(started)
    }

    pub(super) fn begin(&mut self, mut current: Current) {
        let now = self.moment(Instant::now());
        if current.ticket.is_some() {
            current.session.hand_over(now);
        } else {
            current.session.begin(now);
        }
        self.current = Some(current);
    }

    /// Saves the game in progress and drops it. Says whether it may have set a record.
    pub(super) fn end(&mut self, profile: &Profile, disk: &Disk) -> bool {
        let Some(mut current) = self.current.take() else { return false };
        current.session.cover();
        current.session.save();
        current.store_effects((disk, &profile.player, profile.settings.lang()), Occasion::Leaving);
        let may_have_record = current.take_record(&mut self.unsigned);
        if let Some(ticket) = current.ticket {
            ticket.park(current.session);
        }
        may_have_record
    }

    /// Pauses and saves.
    pub(super) fn save(&mut self, profile: &Profile, disk: &Disk) {
        if let Some(current) = &mut self.current {
            current.session.cover();
            current.session.save();
        }
        // What a game asks of the screens as it is covered comes too late.
        self.serve(profile, disk);
    }

    /// Serves the session's effects, and returns the commands for those that need a screen.
    pub(super) fn serve(&mut self, profile: &Profile, disk: &Disk) -> Vec<Command> {
        let Some(current) = &mut self.current else { return Vec::new() };
        let effects = current
            .store_effects((disk, &profile.player, profile.settings.lang()), Occasion::Playing);
        let is_watching = current.way_back().is_some();
        let shows_record =
            effects.iter().any(|effect| matches!(effect, Effect::Service(Service::ShowRecord)))
                && current.take_record(&mut self.unsigned);
        let (session, game) = (&current.session, current.session.cartridge());
        let ends_lesson = session.env().lesson.is_some()
            && effects.iter().any(|effect| matches!(effect, Effect::Service(Service::NewGame)));
        let praise = Text::new(
            "You have finished the lesson. Your teacher has your answers.",
            "Você terminou a lição. As suas respostas foram entregues.",
        );
        let launch = |source| Command::launch(game, source);
        let serve = |effect| {
            Some(match effect {
                Effect::Run(task) => {
                    run_job(task, self.resources, self.events.clone());
                    return None;
                }
                Effect::Notify(news) => Command::Tell(news),
                Effect::Celebrate => Command::Celebrate,
                Effect::Service(Service::Copy(text)) => Command::Copy(text),
                Effect::Play(tone) => Command::Sound(Some(tone)),
                Effect::Hush => Command::Sound(None),
                Effect::Service(Service::Set(id, value)) => {
                    Command::GameChange(Change::Setting(Some(game.about.id), id, value))
                }
                Effect::Service(Service::ShowHistory) => Command::open(HistoryScreen::new(game)),
                Effect::ShowMenu if is_watching => Command::Exit(Exit::Menu),
                Effect::ShowMenu => Command::open(Pause::new(session)),
                Effect::Service(Service::ShowRecord) if shows_record => Command::AskRecordName,
                Effect::Service(Service::Save) => Command::Save,
                Effect::Service(Service::SaveAs) => Command::AskSaveName,
                Effect::Service(Service::Document(document, _)) => {
                    launch(Source::Document(document.into()))
                }
                Effect::Service(Service::OtherVersion) => other_version(session),
                Effect::Service(Service::OpenPath(path)) if session.env().folders.is_some() => {
                    launch(Source::File(path))
                }
                Effect::Service(Service::OpenBytes(file)) => launch(Source::Bytes(file)),
                Effect::Service(Service::Leave) => Command::Exit(Exit::GameMenu),
                Effect::Service(Service::KeepFile(file)) => Command::KeepFile(game, file),
                Effect::Service(Service::OpenFile) => Command::OpenFile(game),
                Effect::Service(Service::Export(export)) => Command::AskExport(export),
                Effect::Service(Service::NewGame) if session.env().is_set() => {
                    Command::Exit(Exit::Menu)
                }
                Effect::Service(Service::NewGame) => Command::Exit(Exit::GiveUp),
                _ => return None,
            })
        };
        effects
            .into_iter()
            .filter_map(serve)
            .chain(ends_lesson.then(|| Command::Tell(praise.into())))
            .collect()
    }

    pub(super) fn resume_waiting(&self) -> Option<Command> {
        let game =
            self.current.as_ref().filter(|current| current.has_one_waiting())?.session.cartridge();
        Some(Command::launch(game, Source::LastGame))
    }

    pub(super) fn pass_settings_on(&mut self, profile: &Profile) {
        // In a race or a lesson, everyone keeps the settings that it started with.
        let Some(Current { session, identity, ticket: None, .. }) = &mut self.current else {
            return;
        };
        let about = session.cartridge().about;
        let settings = profile.settings.of(about);
        let library = files::library(about, &settings, &profile.store, identity.source.as_deref());
        session.change_settings(settings, library);
    }

    /// Takes the outcome of an autosave, and returns a failure that is news.
    pub(super) fn autosaved(
        &mut self,
        run: &Id,
        outcome: Result<Cost, Message>,
    ) -> Option<Message> {
        match self.running(run) {
            Some(current) => current.autosaved(outcome),
            None => outcome.err(),
        }
    }

    /// The game in progress, if it is still that run.
    pub(super) fn running(&mut self, run: &Id) -> Option<&mut Current> {
        self.current.as_mut().filter(|current| current.identity.run == *run)
    }

    /// Ctrl+S, which asks nothing of a document that has a name.
    pub(super) fn save_by_hand(&self) -> Option<Command> {
        let name = self.current.as_ref()?.document_name();
        name.map(|name| Command::SaveAs(name.to_owned(), Overwrite::Nothing))
            .or_else(|| self.ask_save_name())
    }

    pub(super) fn ask_save_name(&self) -> Option<Command> {
        let Current { session, identity, .. } = self.current.as_ref()?;
        Some(if session.daily().is_some() {
            Command::Tell(message!(
                "A daily challenge saves itself.",
                "O desafio do dia é salvo automaticamente."
            ))
        } else if session.game().can_save() && !session.env().is_set() {
            let (game, env) = (session.cartridge(), session.env());
            let suggested =
                || session.game().save_name(env.look.lang).filter(|_| game.about.has_documents());
            let title = env.title.as_ref().map(|title| title.name.clone());
            Command::open(SaveAs::new(game, title.or(identity.name.clone()).or_else(suggested)))
        } else {
            Command::Tell(message!("There is nothing to save now.", "Não há o que salvar agora."))
        })
    }

    /// Leaves the game in progress, asking first if that game cannot be saved.
    pub(super) fn guard(&self, exit: Exit) -> Command {
        let at_risk = self.current.as_ref().filter(|current| current.session.game().can_save());
        let Some(why) = at_risk.and_then(|current| current.unsaved.as_ref()) else {
            return Command::ExitUnsaved(exit);
        };
        let question = Message::build(|lang| {
            let why = why.get(lang);
            tr!(lang, "{why}\n\nLeave this game anyway?", "{why}\n\nSair deste jogo mesmo assim?")
        });
        let (title, verb) = (Text::new("Not saved", "Não salvo"), Text::new("Leave", "Sair"));
        Command::open(Confirm::new(title, question, verb, vec![Command::ExitUnsaved(exit)]))
    }

    /// What the title bar says on its right.
    pub(super) fn status(&self, profile: &Profile) -> Vec<String> {
        let (Some(current), lang) = (&self.current, profile.settings.lang()) else {
            return Vec::new();
        };
        let key = profile.settings.keys.global().name(keys::WAITING, lang);
        let offer =
            current.has_one_waiting().then(|| tr!(lang, "{key} last game", "{key} jogo anterior"));
        current.standing(lang).into_iter().chain(offer).collect()
    }

    pub(super) fn advance(&mut self, now: Instant) {
        let now = self.moment(now);
        self.session_mut().into_iter().for_each(|session| session.advance(now));
    }

    pub(super) fn frame_shown(&mut self, at: Instant) {
        let at = self.moment(at);
        self.session_mut().into_iter().for_each(|session| session.frame_shown(at));
    }

    pub(super) fn deadline(&self) -> Option<Instant> {
        self.epoch.checked_add(self.session()?.deadline()?.elapsed())
    }

    fn moment(&self, instant: Instant) -> Moment {
        Moment::at(instant.duration_since(self.epoch))
    }
}

fn other_version(session: &Session) -> Command {
    let open = |name: &str, standing| {
        Command::launch(session.cartridge(), Source::Version(name.to_owned(), standing))
    };
    match &session.env().title {
        Some(title) if title.standing == Standing::Changed => open(&title.name, Standing::Saved),
        Some(title) if title.has_other_version => open(&title.name, Standing::Changed),
        Some(title) if title.standing == Standing::Saved => {
            Command::Tell(message!("This is the saved version.", "Esta é a versão salva."))
        }
        _ => Command::Tell(message!(
            "It has no saved version yet.",
            "Ainda não há uma versão salva."
        )),
    }
}

/// On a shared computer, a job gets only the time that nobody's keys need.
fn run_job(task: Task, resources: Resources, events: Mailbox) {
    std::thread::spawn(move || {
        if resources.are_shared() {
            // Only on Linux does this concern the one thread.
            #[cfg(target_os = "linux")]
            let _ = rustix::process::setpriority_process(None, 19);
        }
        events.clone().guard(|| task.run(move || events.send(Event::Job)));
    });
}
