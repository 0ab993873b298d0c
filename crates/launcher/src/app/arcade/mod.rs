//! The app as a front end sees it: events go in, and frames come out.

mod files;
mod perform;
mod speech;
mod together;

use std::time::{Duration, Instant};

use game::host::{Cartridge, Event as GameEvent, Hint, Narrator, Session, finish_frame};
use game::{Device, Lang, Look, Message, Picture, Starter, Text, Touch, message};
use ratatui::buffer::Buffer;
use ratatui::layout::Size;
use terminal::{Drawn, Graphics, Mode};

use super::audio::Audio;
use super::background::{Background, Interruption};
use super::capabilities::{Capabilities, Files};
use super::current::Current;
use super::disk::{Disk, Reply, Written};
use super::event::{Copied, Event, Fetched, Mailbox, Request};
use super::export::{self};
use super::game_host::GameHost;
use super::motion::Motion;
use super::notices::Notices;
use super::stack::Stack;
use super::{confetti, frame};
use crate::launch::Launch;
use crate::launch::Seeds;
use crate::lobby::{Activity, Member};
use crate::profile::Profile;
use crate::profile::settings::{Settings, System};
use crate::screens::{Alert, Command, Exit, Home, Layer, NewRecord, Screen, View, ask_record_name};
use crate::storage::{Award, Veil, Writer};

const RETRY: Duration = Duration::from_secs(2);

pub(crate) struct App {
    /// What screens can read.
    state: State,
    capabilities: Capabilities,
    stack: Stack,
    disk: Disk,
    /// Why something is not written yet, and when to try again unless a try is under way.
    backlog: Option<(Message, Option<Instant>)>,
    background: Background,
    pub(crate) notices: Notices,
    speech: Speech,
    pub(super) requests: Vec<Request>,
}

struct State {
    window: Size,
    device: Device,
    motion: Motion,
    profile: Profile,
    host: GameHost,
    together: Option<Together>,
    speaker: Audio,
    veil: Veil,
}

/// An app's side of the lobby.
struct Together {
    member: Member,
    /// What has opened by itself once. A player who leaves it is not pulled back.
    opened: Vec<Activity>,
}

impl State {
    /// The arcade's menu, on a game.
    fn home(&self, selected: Option<Cartridge>) -> Home {
        Home::new(self.profile.games, selected, self.together.as_ref().map(|it| it.member.clone()))
    }

    fn view(&self) -> View<'_> {
        let Profile { settings, player, .. } = &self.profile;
        let (area, look) = (
            frame::inside(self.window),
            settings.look_of(self.host.session().map(|it| it.cartridge().about)),
        );
        View {
            area,
            look,
            settings,
            player,
            session: self.host.session(),
            preview_progress: self.motion.preview_progress(),
            veil: &self.veil,
            silence: self.speaker.trouble(),
        }
    }
}

/// What a screen reader has been told.
#[derive(Default)]
struct Speech {
    narrator: Narrator,
    /// The notices on show that have been said.
    notices: Vec<String>,
}

impl App {
    pub(crate) fn new(
        mut profile: Profile,
        seeds: Seeds,
        capabilities: Capabilities,
        window: Size,
        events: &Mailbox,
    ) -> Self {
        if capabilities.files != Files::Disk {
            profile.store = profile.store.confined();
        }
        let (reports, panics) = (events.clone(), events.clone());
        let writer = Writer::new(move |work| panics.guard(work));
        let disk = Disk::new(profile.store.clone(), profile.games, writer, move |news| {
            reports.send(Event::Written(news));
        });
        let speaker = Audio::new(capabilities.sound, events.clone());
        Self {
            stack: Stack::new(Home::new(profile.games, None, None)),
            state: State {
                window,
                device: Device::default(),
                motion: Motion::default(),
                together: None,
                veil: profile.store.veil(),
                profile,
                host: GameHost::new(seeds, capabilities.resources, disk.clone(), events.clone()),
                speaker,
            },
            disk,
            backlog: None,
            background: Background::new(events.clone(), capabilities.resources),
            capabilities,
            notices: Notices::default(),
            speech: Speech::default(),
            requests: Vec::new(),
        }
    }

    /// Goes on at another display, which may have another language and other ways with files and sound.
    pub(crate) fn move_to(&mut self, capabilities: Capabilities, system: System) {
        self.disk.flush();
        let Profile { games, store, settings, .. } = &mut self.state.profile;
        let (loaded, complaints) = Settings::new(games, system).load(games, store);
        (*settings, self.state.speaker.output) = (loaded, capabilities.sound);
        (self.capabilities, self.speech) = (capabilities, Speech::default());
        self.notices.warn_all(complaints);
        self.stack.outdate(&self.state.view());
    }

    /// Has `screen` in the place of the arcade's menu.
    pub(crate) fn start_at(&mut self, screen: impl Screen + 'static) {
        self.stack = Stack::new(screen);
    }

    pub(crate) fn open(&mut self, screen: impl Screen + 'static) {
        self.perform_all([Command::open(screen)]);
    }

    pub(crate) fn take_requests(&mut self) -> Vec<Request> {
        self.state.speaker.take_request().into_iter().chain(self.requests.drain(..)).collect()
    }

    pub(crate) fn refuse_to_suspend(&mut self) {
        self.notices.tell(message!(
            "There is no shell to suspend to. Ctrl+C saves and quits.",
            "Sem um shell, não dá para suspender. Ctrl+C salva e sai."
        ));
    }

    /// The game in progress.
    pub(crate) fn game(&self) -> Option<Cartridge> {
        self.state.host.session().map(Session::cartridge)
    }

    pub(crate) fn hints(&self) -> Vec<Hint> {
        self.stack.hints(&self.state.view())
    }

    pub(crate) fn is_typing(&self) -> bool {
        self.stack.top().is_typing(&self.state.view())
    }

    pub(crate) fn touch(&self) -> Touch {
        let session = self.state.host.session().filter(|_| self.stack.top().layer() == Layer::Game);
        session.map(|session| session.game().touch()).unwrap_or_default()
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

    pub(crate) fn mode(&self) -> Mode {
        self.state.profile.settings.mode()
    }

    /// When the loop has to wake without an event; `None` if never.
    pub(crate) fn deadline(&self) -> Option<Instant> {
        let State { host, motion, .. } = &self.state;
        let retry = self.backlog.as_ref().and_then(|(_, due)| *due);
        [host.deadline(), motion.deadline(), self.background.deadline(), retry]
            .into_iter()
            .flatten()
            .min()
    }

    pub(crate) fn handle(&mut self, event: Event) {
        let now = match event {
            Event::Input(_, at) => at,
            _ => Instant::now(),
        };
        self.wake(now);
        match event {
            Event::Input(input, at) => self.background.push(input, at),
            Event::Job => {
                self.state.host.session_mut().into_iter().for_each(|s| s.send(GameEvent::Job));
            }
            Event::Written(written) => self.take_written(written),
            Event::Fetched(ticket, fetched) if self.background.accept(ticket) => {
                let next = self.take_fetched(fetched);
                self.perform_all(next);
            }
            Event::Upload(file) => {
                let next = self.take_upload(file);
                self.perform_all([next]);
            }
            Event::Changed | Event::Panic | Event::Fetched(..) => {}
        }
        self.wake(now);
    }

    /// Does all that is due by `now`, and all that follows from it.
    pub(crate) fn wake(&mut self, now: Instant) {
        self.state.host.advance(now);
        self.state.motion.advance(now);
        if self.backlog.as_mut().and_then(|(_, due)| due.take_if(|due| *due <= now)).is_some() {
            self.disk.retry();
        }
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
            if self.read_aloud(&input) {
                continue;
            }
            if input.is_deliberate() {
                self.notices.dismiss();
                self.note_key_for_speech();
                self.state.together.iter().for_each(|together| together.member.note_input());
                self.state.motion.end_flourish();
            }
            let commands = self.stack.route(input, &self.state.view());
            self.perform_all(commands);
        }
    }

    pub(crate) fn resize(&mut self, window: Size, device: Device) {
        (self.state.window, self.state.device) = (window, device);
        self.state.together.iter().for_each(|it| it.member.set_present(window != Size::ZERO));
        self.perform_all([]);
    }

    /// Whether the next frame would be a screen with nothing on it yet, which is not worth showing.
    pub(crate) fn is_between_screens(&self) -> bool {
        self.background.is_holding() && self.background.label().is_none()
    }

    pub(crate) fn draw(&mut self, buf: &mut Buffer) -> Drawn {
        let speech = self.take_speech();
        let (view, motion) = (self.state.view(), &self.state.motion);
        buf.set_style(buf.area, view.look.base());
        let status =
            frame::Status { facts: self.status(), badge: self.notices.badge(view.look.lang) };
        self.stack.draw(buf, &view, status, self.background.label());
        // Without a focus, the cursor waits at the title.
        let cursor = game::paint::take_focus(buf).unwrap_or_default();
        if let Some(progress) = motion.flourish_progress() {
            confetti::draw(progress, view.area, buf, &view.look);
        }
        self.notices.draw(buf, &view.look, view.veil);
        let pictured = view.session.filter(|_| buf.content.iter().any(Picture::shows_in));
        let picture =
            pictured.and_then(|session| session.game().picture(session.env().area, &view.look));
        finish_frame(buf, &view.look);
        self.state.host.session_mut().into_iter().for_each(Session::frame_drawn);
        Drawn { picture, cursor, speech }
    }

    /// What the title bar says on its right.
    fn status(&self) -> Vec<String> {
        let State { profile, host, .. } = &self.state;
        let is_unsaved =
            self.backlog.is_some() || host.current.as_ref().is_some_and(|it| it.unsaved.is_some());
        let unsaved = is_unsaved.then(|| self.lang().pick("NOT SAVED", "NÃO SALVO").to_owned());
        unsaved.into_iter().chain(host.status(profile)).collect()
    }

    /// The frame drawn last has reached the terminal.
    pub(crate) fn frame_shown(&mut self, at: Instant) {
        self.state.host.frame_shown(at);
        self.perform_all([]);
    }

    /// Tells the player what came of a [`Request::Copy`]. No game or screen can know that.
    pub(crate) fn note_copied(&mut self, copied: Copied) {
        self.notices.tell_also(copied.notice());
    }

    /// Pauses and saves, for a stop that may never end. Play goes on with the next event.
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
        self.disk.finish();
    }

    /// Waits until every write has ended and been reported.
    pub(crate) fn flush(&self) {
        self.disk.flush();
    }

    pub(crate) fn take_written(&mut self, Written { reply, remarks, awards, backlog }: Written) {
        match reply {
            Ok(Reply::Done) => {}
            Ok(Reply::Tell(news)) => self.notices.tell_also(news),
            Ok(Reply::Renamed(run, name)) => {
                self.state.host.running(&run).into_iter().for_each(|it| it.renamed(name.clone()));
            }
            Ok(Reply::NotSaved(run, why)) => {
                self.state.host.running(&run).into_iter().for_each(Current::not_saved);
                self.notices.fail(why);
            }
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
        for award in awards {
            self.present(award);
        }
        // The title bar goes on saying so; the notice would come back with every try.
        let before = self.backlog.take().map(|(why, _)| why);
        self.notices.withdraw(before.as_ref().filter(|_| before != backlog));
        self.notices.warn_all(backlog.clone().filter(|_| before != backlog));
        self.backlog = backlog.map(|why| (why, Some(Instant::now() + RETRY)));
        self.stack.doubt();
    }

    fn present(&mut self, award: Award) {
        match award {
            Award::Medal(medal, None) => self.notices.celebrate(medal.title.into()),
            Award::Medal(medal, Some(winner)) => self.notices.celebrate(Message::build(|lang| {
                format!("{} ({})", medal.title.get(lang), winner.name(lang))
            })),
            Award::Record { game, table, row, place, seated } => {
                self.state.host.unsigned =
                    Some(NewRecord { game, table, row: *row, place, had_rivals: seated });
            }
        }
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
            Fetched::Work(Ok(sequel)) => self.perform_all(sequel()),
            Fetched::Work(Err(why)) => {
                return Some(Command::open(Alert::new(
                    Text::new("It did not work", "Não deu certo"),
                    why,
                )));
            }
            Fetched::Records => return self.state.host.unsigned.take().map(ask_record_name),
        }
        None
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
