//! Passing events and commands between the screens, the game in progress and the disk.

use std::collections::VecDeque;
use std::sync::mpsc::Sender;
use std::time::Instant;

use game::host::{Effect, Event as GameEvent, Session, finish_frame};
use game::{Lang, Message, Text, Value, message};
use ratatui::buffer::Buffer;
use ratatui::layout::Size;

use super::current::{Current, Occasion};
use super::disk::{Disk, Reply, Written};
use super::event::{Event, Fetched, Request};
use super::export::{self, Existing};
use super::notices::Notices;
use super::reading::Reader;
use super::stack::{Knowledge, Routed, Stack};
use super::table::Table;
use super::waiting::{Interruption, Waiting};
use super::{changes, frame};
use crate::input::UserInput;
use crate::keys;
use crate::launch::{Launch, Source};
use crate::profile::Profile;
use crate::screens::{
    Alert, Change, Command, DailyScreen, Exit, Home, Pause, Picker, Play, View, ask_record_name,
};
use crate::seeds::Terms;
use crate::settings::SOUND;
use crate::sound::Speaker;
use crate::terminal::{self, Suspend};

const ONE_MOMENT: Text = Text::new("One moment…", "Um momento…");

pub(crate) struct App {
    /// What screens can read.
    scene: Scene,
    stack: Stack,
    disk: Disk,
    waiting: Waiting,
    pub(crate) notices: Notices,
    pub(crate) requests: Vec<Request>,
}

struct Scene {
    window: Size,
    profile: Profile,
    table: Table,
    speaker: Speaker,
}

impl Scene {
    fn view(&self) -> View<'_> {
        let Profile { settings, player, .. } = &self.profile;
        let (area, look) = (frame::inside(self.window), settings.look());
        View {
            area,
            look,
            settings,
            player,
            session: self.table.session(),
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
            scene: Scene { window, profile, table: Table::new(terms, events.clone()), speaker },
            disk,
            waiting: Waiting::new(events.clone()),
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
        let Scene { window, profile, table, .. } = &mut self.scene;
        let mut complaints = Vec::new();
        let loader = table.loader(launch.game, profile, frame::inside(*window), flags);
        let current = loader.load(launch.source, &mut complaints)?;
        self.notices.warn_all(complaints);
        self.replace_game(Some(current));
        Ok(())
    }

    pub(crate) fn lang(&self) -> Lang {
        self.scene.profile.settings.lang()
    }

    pub(crate) fn uses_mouse(&self) -> bool {
        self.scene.profile.settings.mouse()
    }

    /// When the loop has to wake without an event; `None` if never.
    pub(crate) fn deadline(&self) -> Option<Instant> {
        self.scene.table.deadline().into_iter().chain(self.waiting.deadline()).min()
    }

    pub(crate) fn handle(&mut self, event: Event) {
        let now = match event {
            Event::Terminal(terminal::Event::User(_, at)) => at,
            _ => Instant::now(),
        };
        self.wake(now);
        match event {
            Event::Terminal(terminal::Event::User(input, at)) => self.waiting.push(input, at),
            Event::Job => {
                self.scene.table.session_mut().into_iter().for_each(|s| s.send(GameEvent::Job));
            }
            Event::Written(written) => self.take_written(written),
            Event::Fetched(ticket, fetched) if self.waiting.accept(ticket) => {
                let next = self.take_fetched(fetched);
                self.perform_all(next);
            }
            Event::Terminal(_) | Event::Silence | Event::Fetched(..) => {}
        }
        self.wake(now);
    }

    /// Does all that is due by `now`, and all that follows from it.
    pub(crate) fn wake(&mut self, now: Instant) {
        self.scene.table.advance(now);
        match self.waiting.advance(now) {
            Some(Interruption::Quit) => self.perform_all([Command::ExitUnsaved(Exit::Quit)]),
            Some(Interruption::Cancel) if self.stack.is_blank() => {
                self.perform_all([Command::Close]);
            }
            _ => {}
        }
        self.perform_all([]);
        while !self.requests.contains(&Request::Exit)
            && let Some((input, _)) = self.waiting.pop()
        {
            let commands = self.route(input);
            self.perform_all(commands);
        }
    }

    pub(crate) fn resize(&mut self, window: Size) {
        self.scene.window = window;
        self.perform_all([]);
    }

    /// Whether the next frame would be a screen with nothing on it yet, which is not worth showing.
    pub(crate) fn is_between_screens(&self) -> bool {
        self.waiting.is_holding() && self.waiting.label().is_none()
    }

    pub(crate) fn draw(&mut self, buf: &mut Buffer) {
        let (view, Scene { profile, table, .. }) = (self.scene.view(), &self.scene);
        buf.set_style(buf.area, view.look.base());
        let mut status = table.status(profile);
        status.extend(frame::general_status(&view));
        self.stack.draw(buf, &view, &status, self.waiting.label());
        self.notices.draw(buf, &view.look);
        finish_frame(buf, &view.look);
        self.scene.table.session_mut().into_iter().for_each(Session::frame_drawn);
    }

    /// The frame drawn last has reached the terminal.
    pub(crate) fn frame_shown(&mut self, at: Instant) {
        self.scene.table.frame_shown(at);
        self.perform_all([]);
    }

    /// Pauses and saves, for a stop that may never end. Play goes on with the next event.
    #[cfg_attr(not(unix), expect(dead_code, reason = "only Unix suspends"))]
    pub(crate) fn prepare_to_stop(&mut self) {
        self.scene.table.advance(Instant::now());
        self.scene.table.save(&self.scene.profile, &self.disk, Occasion::Playing);
        self.scene.speaker.hush();
        self.disk.flush();
    }

    /// Saves the game in progress and drops it.
    pub(crate) fn end_game(&mut self) {
        self.scene.table.advance(Instant::now());
        self.scene.table.end(&self.scene.profile, &self.disk);
    }

    /// Waits until every write has ended and been reported.
    pub(crate) fn flush(&self) {
        self.disk.flush();
    }

    pub(crate) fn take_written(&mut self, Written { reply, remarks }: Written) {
        match reply {
            Ok(Reply::Done) => {}
            Ok(Reply::Tell(news)) => self.notices.tell(news),
            Ok(Reply::Medal(news)) => self.notices.celebrate(news),
            Ok(Reply::Record(record)) => self.scene.table.unsigned = Some(record),
            Ok(Reply::Autosave(run, outcome)) => {
                self.scene
                    .table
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
                if self.stack.receive(*answer, &self.scene.view()) {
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
                self.scene.profile = *profile;
                self.notices.warn_all(said);
                self.stack.outdate(&self.scene.view());
            }
            Fetched::Profile(Err(why)) => self.notices.warn(why),
            Fetched::Records => return self.scene.table.unsigned.take().map(ask_record_name),
        }
        None
    }

    fn route(&mut self, input: UserInput) -> Vec<Command> {
        if input.is_deliberate() {
            self.notices.dismiss();
        }
        if input == UserInput::Key(keys::QUIT) {
            return vec![Command::ExitUnsaved(Exit::Quit)];
        }
        match self.stack.route(input, &self.scene.view()) {
            Routed::Commands(commands) => commands,
            Routed::Global(keys::SOUND) => {
                let on = !self.scene.profile.settings.sound();
                let said =
                    [message!("Sound off", "Som desligado"), message!("Sound on", "Som ligado")];
                let change = Change::Setting(None, SOUND, Value::Toggle(on));
                vec![Command::Change(change), Command::Tell(said[usize::from(on)].clone())]
            }
            Routed::Global(keys::WAITING) => {
                let current =
                    self.scene.table.current.iter().filter(|current| current.has_one_waiting());
                let resume = |game| Command::launch(Launch { game, source: Source::LastGame });
                current.map(|current| resume(current.session.cartridge())).collect()
            }
            Routed::Global(_) => {
                self.requests.push(Request::Suspend(Suspend::Job));
                Vec::new()
            }
        }
    }

    /// Performs commands and what follows from them, until the game and the screens are at rest.
    fn perform_all(&mut self, commands: impl IntoIterator<Item = Command>) {
        let mut commands: VecDeque<_> = commands.into_iter().collect();
        loop {
            while let Some(command) = commands.pop_front() {
                self.perform(command).into_iter().for_each(|next| commands.push_front(next));
            }
            let view = self.scene.view();
            let is_shown = self.stack.shows_game(&view) && self.waiting.label().is_none();
            let (area, look) = (view.area, view.look);
            match self.scene.table.session_mut() {
                Some(session) if is_shown => session.show(area, look),
                Some(session) => session.cover(),
                None => {}
            }
            let effects = self.scene.table.serve(&self.scene.profile, &self.disk);
            commands.extend(effects.into_iter().filter_map(|effect| self.serve(effect)));
            if commands.is_empty() {
                return self.read_for_top_screen();
            }
        }
    }

    /// Returns a command that follows from it.
    fn perform(&mut self, command: Command) -> Option<Command> {
        match command {
            Command::Open(screen) => self.stack.open(screen, &self.scene.view()),
            Command::Close => self.stack.close(&self.scene.view()),
            Command::Reread => self.stack.outdate(&self.scene.view()),
            Command::Tell(news) => self.notices.tell(news),
            Command::Copy(text) => self.requests.push(Request::Copy(text)),
            Command::TrySound => self.scene.speaker.warm_up(),
            Command::Play(input) => self.scene.table.play(input),
            Command::Exit(exit) => return Some(self.scene.table.guard(exit)),
            Command::ExitUnsaved(exit) => return self.exit(exit),
            Command::AskSaveName => return self.scene.table.ask_save_name(),
            Command::SaveAs(name, overwrite) => {
                self.scene.table.current.as_mut()?.save_as(name, overwrite, &self.disk);
            }
            Command::Export(export, path) => self.export(export, path, Existing::Ask),
            Command::ExportOver(export, path) => self.export(export, path, Existing::Replace),
            Command::Change(change) => {
                let is_the_games = matches!(
                    change,
                    Change::Setting(Some(_), ..) | Change::Key(..) | Change::ResetKeys(_)
                );
                self.change(change);
                if is_the_games {
                    self.scene.table.pass_settings_on(&self.scene.profile);
                }
            }
            Command::Players(change) => {
                let profile = self.scene.profile.clone();
                let boxed = |(profile, said)| (Box::new(profile), said);
                self.wait_for(ONE_MOMENT, move || {
                    Fetched::Profile(profile.change(change).map(boxed))
                });
            }
        }
        None
    }

    /// Serves an effect of the game's session, or says which command does.
    fn serve(&mut self, effect: Effect) -> Option<Command> {
        let current = self.scene.table.current.as_mut()?;
        let (session, game) = (&current.session, current.session.cartridge());
        match effect {
            Effect::Notify(news) => return Some(Command::Tell(news)),
            Effect::Copy(text) => return Some(Command::Copy(text)),
            Effect::ShowMenu => return Some(Command::open(Pause::new(session))),
            Effect::SaveAs => return Some(Command::AskSaveName),
            Effect::OpenFile => return Some(Command::open(Picker::to_open(game))),
            Effect::Export(export) => return Some(Command::open(Picker::to_export(export))),
            Effect::NewGame if session.daily().is_some() => return Some(Command::Exit(Exit::Menu)),
            Effect::NewGame => return Some(Command::Exit(Exit::GiveUp)),
            Effect::ShowRecord if std::mem::take(&mut current.has_offered) => {
                self.wait_for(ONE_MOMENT, || Fetched::Records);
            }
            Effect::Set(id, value) => self.change(Change::Setting(Some(game.about.id), id, value)),
            Effect::Play(tone) if self.scene.profile.settings.sound() => {
                self.scene.speaker.play(tone);
            }
            Effect::Hush => self.scene.speaker.hush(),
            _ => {}
        }
        None
    }

    fn exit(&mut self, exit: Exit) -> Option<Command> {
        let Scene { window, profile, table, .. } = &mut self.scene;
        let area = frame::inside(*window);
        match exit {
            Exit::Start(Launch { game, source }) => {
                // The game that is left may be the one that the next would displace.
                table.save(profile, &self.disk, Occasion::Playing);
                let loader = table.loader(game, profile, area, Vec::new());
                self.wait_for(Text::new("Opening…", "Abrindo…"), move || {
                    let mut complaints = Vec::new();
                    Fetched::Game(loader.load(source, &mut complaints).map(Box::new), complaints)
                });
            }
            Exit::Restart | Exit::GiveUp => {
                let started = table.next_game(&exit, profile, area)?;
                return self.start(started);
            }
            Exit::Menu => {
                let was_daily = table.session().is_some_and(|session| session.daily().is_some());
                self.replace_game(None);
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
        let Scene { profile, table, speaker, .. } = &mut self.scene;
        self.stack = Stack::new(Home::new(profile.games, table.session().map(Session::cartridge)));
        let may_have_record = table.end(profile, &self.disk);
        speaker.hush();
        if let Some(current) = next {
            let game = current.session.cartridge();
            table.begin(current, profile).into_iter().for_each(|offer| self.notices.tell(offer));
            self.stack.open(Box::new(Play(game)), &self.scene.view());
        }
        if may_have_record {
            self.wait_for(ONE_MOMENT, || Fetched::Records);
        }
    }

    fn change(&mut self, change: Change) {
        let refusal = changes::apply(change, &mut self.scene.profile, &self.disk).err();
        self.notices.warn_all(refusal);
        self.stack.outdate(&self.scene.view());
        if !self.scene.profile.settings.sound() {
            self.scene.speaker.hush();
        }
    }

    fn export(&mut self, export: game::Export, path: std::path::PathBuf, existing: Existing) {
        let prepare = move || Fetched::Export(export::prepare(export, path, existing).into());
        self.wait_for(Text::new("Exporting…", "Exportando…"), prepare);
    }

    fn read_for_top_screen(&mut self) {
        if self.waiting.is_holding() {
            return;
        }
        let Some((query, known)) = self.stack.take_query() else { return };
        let Scene { profile, table, .. } = &self.scene;
        let reader = Reader::new(profile.games, profile.store.clone(), table.terms.progress);
        self.waiting.start(&self.disk, move || {
            let (answer, complaints) = reader.answer(query);
            Fetched::Answer(answer.into(), complaints)
        });
        if known != Knowledge::Doubtful {
            self.waiting.hold(ONE_MOMENT);
        }
    }

    fn wait_for(&mut self, label: Text, work: impl FnOnce() -> Fetched + Send + 'static) {
        self.waiting.start(&self.disk, work);
        self.waiting.hold(label);
    }
}

#[cfg(test)]
impl App {
    pub(super) fn is_waiting(&self) -> bool {
        self.waiting.is_holding()
    }

    pub(super) fn top_screen(&self) -> (&dyn crate::screens::Screen, View<'_>) {
        (self.stack.top(), self.scene.view())
    }
}
