//! Carrying out the commands of the screens and of the game.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::time::Instant;

use game::host::Cartridge;
use game::{Export, File, MAX_COPY_BYTES, Message, Starter, Text};

use super::{App, State};
use crate::app::current::Current;
use crate::app::event::{Fetched, Request};
use crate::app::export::{self, Existing};
use crate::app::reading::Reader;
use crate::app::stack::{Knowledge, Stack};
use crate::app::{changes, frame};
use crate::launch::{Launch, List};
use crate::lobby::{Activity, Ticket};
use crate::screens::{
    Alert, Change, Command, DailyScreen, Exit, GameMenu, HistoryScreen, Play, RaceScreen,
    RecordsScreen, Screen,
};

const ONE_MOMENT: Text = Text::new("One moment…", "Um momento…");

impl App {
    /// Performs commands and what follows from them, until the game and the screens are at rest.
    pub(super) fn perform_all(&mut self, commands: impl IntoIterator<Item = Command>) {
        let mut commands: VecDeque<_> = commands.into_iter().collect();
        loop {
            while let Some(command) = commands.pop_front() {
                self.perform(command).into_iter().for_each(|next| commands.push_front(next));
            }
            let view = self.state.view();
            let is_shown = self.stack.shows_game(&view) && self.background.label().is_none();
            let (area, look, device) =
                (self.stack.top().game_area(&view), view.look, self.state.device);
            let previewed = self.stack.top().previewed().filter(|_| view.settings.has_motion());
            self.state.motion.preview(previewed.map(|game| game.about.id), Instant::now());
            match self.state.host.session_mut() {
                Some(session) if is_shown => session.show(area, look, device),
                Some(session) => session.cover(),
                None => {}
            }
            commands.extend(self.state.host.serve(&self.state.profile, &self.disk));
            if commands.is_empty() {
                commands.extend(self.keep_in_step());
            }
            if commands.is_empty() {
                commands.extend(self.launch_what_is_due());
            }
            if commands.is_empty() {
                return self.read_for_top_screen();
            }
        }
    }

    /// Returns a command that follows from it.
    fn perform(&mut self, command: Command) -> Option<Command> {
        match command {
            Command::Open(screen) => self.stack.open(screen, &self.state.view()),
            Command::Close => self.stack.close(&self.state.view()),
            Command::Reread => self.stack.outdate(&self.state.view()),
            Command::Tell(news) => self.notices.tell(news),
            Command::Celebrate if self.state.profile.settings.has_motion() => {
                self.state.motion.celebrate(Instant::now());
            }
            Command::Celebrate => {}
            Command::Copy(text) if text.len() > MAX_COPY_BYTES => self.notices.warn(Text::new(
                "That is too large for the terminal's clipboard.",
                "Isso é grande demais para a área de transferência do terminal.",
            )),
            Command::Copy(text) => self.requests.push(Request::Copy(text)),
            Command::Suspend => self.requests.push(Request::Suspend),
            Command::Sound(Some(tone)) if self.state.profile.settings.sound() => {
                self.state.speaker.play(tone);
            }
            Command::Sound(_) => self.state.speaker.hush(),
            Command::ResumeWaiting => return self.state.host.resume_waiting(),
            Command::AskRecordName => self.wait_for(ONE_MOMENT, || Fetched::Records),
            Command::TrySound => self.state.speaker.warm_up(),
            Command::Play(input) => self.state.host.session_mut()?.input(input),
            Command::Exit(exit) => return Some(self.state.host.guard(exit)),
            Command::ExitUnsaved(exit) => return self.exit(exit),
            Command::Save => return self.state.host.save_by_hand(),
            Command::AskSaveName => return self.state.host.ask_save_name(),
            Command::SaveAs(name, overwrite) => {
                self.state.host.current.as_mut()?.save_as(name, overwrite, &self.disk);
            }
            Command::Export(export, path) => self.export(export, path, Existing::Ask),
            Command::ExportOver(export, path) => self.export(export, path, Existing::Replace),
            Command::KeepFile(game, file) => self.keep_file(game, file, Existing::Ask),
            Command::KeepFileOver(game, file) => self.keep_file(game, file, Existing::Replace),
            Command::OpenFile(game) => return Some(self.open_file(game)),
            Command::AskExport(export) => return Some(self.ask_export(export)),
            Command::AskUpload(game) => self.ask_for_upload(game),
            Command::Download(file) => self.requests.push(Request::Download(file)),
            Command::Work(work) => {
                let store = self.state.profile.store.clone();
                self.wait_for(ONE_MOMENT, move || Fetched::Work(work(&store)));
            }
            Command::Change(change) => {
                let concerns_game = change.concerns_game();
                self.change(change);
                if concerns_game {
                    self.state.host.pass_settings_on(&self.state.profile);
                }
            }
            Command::GameChange(change) => self.change(change),
            Command::Players(change) => {
                let profile = self.state.profile.clone();
                let boxed = |(profile, said)| (Box::new(profile), said);
                self.wait_for(ONE_MOMENT, move || {
                    Fetched::Profile(profile.change(change).map(boxed))
                });
            }
        }
        None
    }

    fn exit(&mut self, exit: Exit) -> Option<Command> {
        let State { window, profile, host, .. } = &mut self.state;
        let area = frame::inside(*window);
        match exit {
            Exit::Start(Launch { game, source }) => {
                // The game that is left may be the one that the next would displace.
                host.save(profile, &self.disk);
                let loader = host.loader(game, profile, area, Starter::Menu);
                self.wait_for(Text::new("Opening…", "Abrindo…"), move || {
                    let mut complaints = Vec::new();
                    Fetched::Game(loader.load(source, &mut complaints).map(Box::new), complaints)
                });
            }
            Exit::Restart | Exit::GiveUp => {
                let started = host.next_game(&exit, profile, area)?;
                return self.start(started);
            }
            Exit::GameMenu => {
                let game = host.session()?.cartridge();
                self.replace_game(None);
                return Some(Command::open(GameMenu::new(game)));
            }
            Exit::Menu => {
                let was_daily = host.session().is_some_and(|session| session.daily().is_some());
                let watched = host
                    .current
                    .as_ref()
                    .and_then(|it| Some((it.session.cartridge(), it.way_back()?)));
                self.replace_game(None);
                if let Some((game, list)) = watched {
                    self.stack.open(Box::new(GameMenu::new(game)), &self.state.view());
                    return Some(match list {
                        List::History { row } => Command::open(HistoryScreen::at(game, row)),
                        List::Records { table, row } => {
                            Command::open(RecordsScreen::at(game, table, row))
                        }
                    });
                }
                return was_daily.then(|| Command::open(DailyScreen::new()));
            }
            Exit::Quit => self.requests.push(Request::Exit),
        }
        None
    }

    /// If a game could not start, the player is told why and stays where they were.
    pub(super) fn start(&mut self, started: Result<Current, Message>) -> Option<Command> {
        let refusal = started.map(|current| self.replace_game(Some(current))).err()?;
        Some(Command::open(Alert::new(
            Text::new("Cannot start", "Não foi possível abrir"),
            refusal,
        )))
    }

    /// Leaves the game in progress for another, or for the arcade's menu.
    pub(super) fn replace_game(&mut self, next: Option<Current>) {
        self.stack = Stack::new(self.state.home(self.game()));
        let State { profile, host, speaker, .. } = &mut self.state;
        let may_have_record = host.end(profile, &self.disk);
        speaker.hush();
        if let Some(current) = next {
            let game = current.session.cartridge();
            let screen: Box<dyn Screen> = match &current.ticket {
                Some(Ticket { member, activity: Activity::Race(_) }) => {
                    Box::new(RaceScreen::new(member.clone(), game))
                }
                _ => Box::new(Play(game)),
            };
            host.begin(current);
            self.stack.open(screen, &self.state.view());
        }
        if may_have_record {
            self.wait_for(ONE_MOMENT, || Fetched::Records);
        }
    }

    fn change(&mut self, change: Change) {
        let refusal = changes::apply(change, &mut self.state.profile, &self.disk).err();
        self.notices.warn_all(refusal);
        self.stack.outdate(&self.state.view());
        if !self.state.profile.settings.sound() {
            self.state.speaker.hush();
        }
    }

    fn export(&mut self, export: Export, path: PathBuf, existing: Existing) {
        let prepare = move || Fetched::Export(export::prepare(export, path, existing).into());
        self.wait_for(Text::new("Exporting…", "Exportando…"), prepare);
    }

    fn keep_file(&mut self, game: Cartridge, file: File, existing: Existing) {
        let store = self.state.profile.store.clone();
        self.wait_for(ONE_MOMENT, move || {
            Fetched::Export(export::keep(&store, game, file, existing).into())
        });
    }

    fn read_for_top_screen(&mut self) {
        if self.background.is_holding() {
            return;
        }
        let Some((query, known)) = self.stack.take_query() else { return };
        let State { profile, host, .. } = &self.state;
        let reader = Reader::new(profile.games, profile.store.clone(), host.seeds);
        self.background.start(&self.disk, move || {
            let (answer, complaints) = reader.answer(query);
            Fetched::Answer(answer.into(), complaints)
        });
        if known != Knowledge::Doubtful {
            self.background.hold(ONE_MOMENT);
        }
    }

    fn wait_for(&mut self, label: Text, work: impl FnOnce() -> Fetched + Send + 'static) {
        self.background.start(&self.disk, work);
        self.background.hold(label);
    }
}
