//! Passing events and commands between the screens, the game in progress and the disk.

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::mpsc::Sender;
use std::time::Instant;

use game::host::{Event as GameEvent, Session, Starter, finish_frame};
use game::{Device, Export, Lang, Look, MAX_COPY_BYTES, Message, Picture, Text};
use ratatui::buffer::Buffer;
use ratatui::layout::Size;

use super::background::{Background, Interruption};
use super::current::Current;
use super::disk::{Disk, Reply, Written};
use super::event::{Event, Fetched, Request};
use super::export::{self, Existing};
use super::game_host::GameHost;
use super::motion::Motion;
use super::notices::Notices;
use super::reading::Reader;
use super::stack::{Knowledge, Stack};
use super::{changes, confetti, frame};
use crate::launch::{Launch, List};
use crate::profile::Profile;
use crate::screens::{
    Alert, Change, Command, DailyScreen, Exit, GameMenu, HistoryScreen, Home, Play, RecordsScreen,
    View, ask_record_name,
};
use crate::seeds::Terms;
use crate::sound::Speaker;
use crate::terminal::{self, Graphics, Suspend};

const ONE_MOMENT: Text = Text::new("One moment…", "Um momento…");

pub(crate) struct App {
    /// What screens can read.
    state: State,
    stack: Stack,
    disk: Disk,
    background: Background,
    pub(crate) notices: Notices,
    pub(crate) requests: Vec<Request>,
}

struct State {
    window: Size,
    device: Device,
    motion: Motion,
    profile: Profile,
    host: GameHost,
    speaker: Speaker,
}

impl State {
    fn view(&self) -> View<'_> {
        let Profile { settings, player, .. } = &self.profile;
        let (area, look) = (frame::inside(self.window), settings.look());
        View {
            area,
            look,
            settings,
            player,
            session: self.host.session(),
            preview_progress: self.motion.preview_progress(),
            silence: self.speaker.trouble(),
        }
    }
}

impl App {
    pub(crate) fn new(
        profile: Profile,
        terms: Terms,
        window: Size,
        events: &Sender<Event>,
    ) -> Self {
        let (writes, sounds) = (events.clone(), events.clone());
        let disk =
            Disk::new(profile.store.clone(), move |news| _ = writes.send(Event::Written(news)));
        let speaker = Speaker::new(move || _ = sounds.send(Event::Silence));
        Self {
            stack: Stack::new(Home::new(profile.games, None)),
            state: State {
                window,
                device: Device::default(),
                motion: Motion::default(),
                profile,
                host: GameHost::new(terms, events.clone()),
                speaker,
            },
            disk,
            background: Background::new(events.clone()),
            notices: Notices::default(),
            requests: Vec::new(),
        }
    }

    /// Starts the game that the command line names, with the settings that it gave flags for.
    pub(crate) fn launch_now(
        &mut self,
        launch: Launch,
        flags: Vec<&'static str>,
    ) -> Result<(), Message> {
        let State { window, profile, host, .. } = &mut self.state;
        let mut complaints = Vec::new();
        let loader =
            host.loader(launch.game, profile, frame::inside(*window), Starter::CommandLine(flags));
        let current = loader.load(launch.source, &mut complaints)?;
        self.notices.warn_all(complaints);
        self.replace_game(Some(current));
        Ok(())
    }

    pub(crate) fn lang(&self) -> Lang {
        self.state.profile.settings.lang()
    }

    pub(crate) fn uses_mouse(&self) -> bool {
        self.state.profile.settings.mouse()
    }

    pub(crate) fn look(&self) -> Look {
        self.state.profile.settings.look()
    }

    pub(crate) fn graphics(&self) -> Graphics {
        self.state.profile.settings.graphics()
    }

    /// When the loop has to wake without an event; `None` if never.
    pub(crate) fn deadline(&self) -> Option<Instant> {
        let State { host, motion, .. } = &self.state;
        [host.deadline(), motion.deadline(), self.background.deadline()].into_iter().flatten().min()
    }

    pub(crate) fn handle(&mut self, event: Event) {
        let now = match event {
            Event::Terminal(terminal::Event::User(_, at)) => at,
            _ => Instant::now(),
        };
        self.wake(now);
        match event {
            Event::Terminal(terminal::Event::User(input, at)) => self.background.push(input, at),
            Event::Job => {
                self.state.host.session_mut().into_iter().for_each(|s| s.send(GameEvent::Job));
            }
            Event::Written(written) => self.take_written(written),
            Event::Fetched(ticket, fetched) if self.background.accept(ticket) => {
                let next = self.take_fetched(fetched);
                self.perform_all(next);
            }
            Event::Terminal(_) | Event::Silence | Event::Fetched(..) => {}
        }
        self.wake(now);
    }

    /// Does all that is due by `now`, and all that follows from it.
    pub(crate) fn wake(&mut self, now: Instant) {
        self.state.host.advance(now);
        self.state.motion.advance(now);
        match self.background.advance(now) {
            Some(Interruption::Quit) => self.perform_all([Command::ExitUnsaved(Exit::Quit)]),
            Some(Interruption::Cancel) if self.stack.is_blank() => {
                self.perform_all([Command::Close]);
            }
            _ => {}
        }
        self.perform_all([]);
        while !self.requests.contains(&Request::Exit)
            && let Some((input, _)) = self.background.pop()
        {
            if input.is_deliberate() {
                self.notices.dismiss();
                self.state.motion.end_flourish();
            }
            let commands = self.stack.route(input, &self.state.view());
            self.perform_all(commands);
        }
    }

    pub(crate) fn resize(&mut self, window: Size, device: Device) {
        (self.state.window, self.state.device) = (window, device);
        self.perform_all([]);
    }

    /// Whether the next frame would be a screen with nothing on it yet, which is not worth showing.
    pub(crate) fn is_between_screens(&self) -> bool {
        self.background.is_holding() && self.background.label().is_none()
    }

    /// Returns the game's picture, if any of it shows.
    pub(crate) fn draw(&mut self, buf: &mut Buffer) -> Option<Picture> {
        let (view, State { profile, host, motion, .. }) = (self.state.view(), &self.state);
        buf.set_style(buf.area, view.look.base());
        let status = host.status(profile);
        self.stack.draw(buf, &view, status, self.background.label());
        if let Some(progress) = motion.flourish_progress() {
            confetti::draw(progress, view.area, buf, &view.look);
        }
        self.notices.draw(buf, &view.look);
        let pictured = view.session.filter(|_| buf.content.iter().any(Picture::shows_in));
        let picture = pictured.and_then(|session| session.game().picture(view.area, &view.look));
        finish_frame(buf, &view.look);
        self.state.host.session_mut().into_iter().for_each(Session::frame_drawn);
        picture
    }

    /// The frame drawn last has reached the terminal.
    pub(crate) fn frame_shown(&mut self, at: Instant) {
        self.state.host.frame_shown(at);
        self.perform_all([]);
    }

    /// Pauses and saves, for a stop that may never end. Play goes on with the next event.
    #[cfg_attr(not(unix), expect(dead_code, reason = "only Unix suspends"))]
    pub(crate) fn prepare_to_stop(&mut self) {
        self.state.host.advance(Instant::now());
        self.state.host.save(&self.state.profile, &self.disk);
        self.state.speaker.hush();
        self.disk.flush();
    }

    /// Saves the game in progress and drops it.
    pub(crate) fn end_game(&mut self) {
        self.state.host.advance(Instant::now());
        self.state.host.end(&self.state.profile, &self.disk);
    }

    /// Waits until every write has ended and been reported.
    pub(crate) fn flush(&self) {
        self.disk.flush();
    }

    pub(crate) fn take_written(&mut self, Written { reply, remarks }: Written) {
        match reply {
            Ok(Reply::Done) => {}
            Ok(Reply::Tell(news)) => self.notices.tell_also(news),
            Ok(Reply::Medal(news)) => self.notices.celebrate(news),
            Ok(Reply::Record(record)) => self.state.host.unsigned = Some(record),
            Ok(Reply::Autosave(run, outcome)) => {
                self.state
                    .host
                    .autosaved(&run, outcome)
                    .into_iter()
                    .for_each(|why| self.notices.fail(why));
            }
            Err(why) => self.notices.fail(why),
        }
        self.notices.warn_all(remarks);
        self.stack.doubt();
    }

    fn take_fetched(&mut self, fetched: Fetched) -> Option<Command> {
        match fetched {
            Fetched::Answer(answer, complaints) => {
                if self.stack.receive(*answer, &self.state.view()) {
                    self.notices.warn_all(complaints);
                }
            }
            Fetched::Game(started, complaints) => {
                self.notices.warn_all(complaints);
                return self.start(started.map(|current| *current));
            }
            Fetched::Export(prepared) => return Some(export::finish(*prepared, &self.disk)),
            Fetched::Profile(Ok((profile, said))) => {
                self.disk.switch_to(profile.store.clone());
                self.state.profile = *profile;
                self.notices.warn_all(said);
                self.stack.outdate(&self.state.view());
            }
            Fetched::Profile(Err(why)) => self.notices.warn(why),
            Fetched::Records => return self.state.host.unsigned.take().map(ask_record_name),
        }
        None
    }

    /// Performs commands and what follows from them, until the game and the screens are at rest.
    fn perform_all(&mut self, commands: impl IntoIterator<Item = Command>) {
        let mut commands: VecDeque<_> = commands.into_iter().collect();
        loop {
            while let Some(command) = commands.pop_front() {
                self.perform(command).into_iter().for_each(|next| commands.push_front(next));
            }
            let view = self.state.view();
            let is_shown = self.stack.shows_game(&view) && self.background.label().is_none();
            let (area, look, device) = (view.area, view.look, self.state.device);
            let previewed = self.stack.top().previewed().filter(|_| view.settings.has_motion());
            self.state.motion.preview(previewed.map(|game| game.about.id), Instant::now());
            match self.state.host.session_mut() {
                Some(session) if is_shown => {
                    session.show(area, look);
                    session.set_device(device);
                }
                Some(session) => session.cover(),
                None => {}
            }
            commands.extend(self.state.host.serve(&self.state.profile, &self.disk));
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
            Command::Suspend => self.requests.push(Request::Suspend(Suspend::Job)),
            Command::Sound(Some(tone)) if self.state.profile.settings.sound() => {
                self.state.speaker.play(tone);
            }
            Command::Sound(_) => self.state.speaker.hush(),
            Command::ResumeWaiting => return self.state.host.resume_waiting(),
            Command::AskRecordName => self.wait_for(ONE_MOMENT, || Fetched::Records),
            Command::TrySound => self.state.speaker.warm_up(),
            Command::Play(input) => self.state.host.play(input),
            Command::Exit(exit) => return Some(self.state.host.guard(exit)),
            Command::ExitUnsaved(exit) => return self.exit(exit),
            Command::AskSaveName => return self.state.host.ask_save_name(),
            Command::SaveAs(name, overwrite) => {
                self.state.host.current.as_mut()?.save_as(name, overwrite, &self.disk);
            }
            Command::Export(export, path) => self.export(export, path, Existing::Ask),
            Command::ExportOver(export, path) => self.export(export, path, Existing::Replace),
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
    fn start(&mut self, started: Result<Current, Message>) -> Option<Command> {
        let refusal = started.map(|current| self.replace_game(Some(current))).err()?;
        Some(Command::open(Alert::new(
            Text::new("Cannot start", "Não foi possível abrir"),
            refusal,
        )))
    }

    /// Leaves the game in progress for another, or for the arcade's menu.
    fn replace_game(&mut self, next: Option<Current>) {
        let State { profile, host, speaker, .. } = &mut self.state;
        self.stack = Stack::new(Home::new(profile.games, host.session().map(Session::cartridge)));
        let may_have_record = host.end(profile, &self.disk);
        speaker.hush();
        if let Some(current) = next {
            let game = current.session.cartridge();
            host.begin(current, profile).into_iter().for_each(|offer| self.notices.tell(offer));
            self.stack.open(Box::new(Play(game)), &self.state.view());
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

    fn read_for_top_screen(&mut self) {
        if self.background.is_holding() {
            return;
        }
        let Some((query, known)) = self.stack.take_query() else { return };
        let State { profile, host, .. } = &self.state;
        let reader = Reader::new(profile.games, profile.store.clone(), host.terms.progress);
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

#[cfg(test)]
impl App {
    pub(super) fn is_waiting(&self) -> bool {
        self.background.is_holding()
    }

    pub(super) fn top_screen(&self) -> (&dyn crate::screens::Screen, View<'_>) {
        (self.stack.top(), self.state.view())
    }
}
