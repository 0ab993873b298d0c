//! The front end for a visitor. Their app has a thread of its own, and outlives a link that drops.

use std::io;
use std::num::NonZeroUsize;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Instant;

use game::{Device, Message, Resources, Text, message};
use ratatui::buffer::Buffer;
use ratatui::layout::Size;
use server::{
    Bucket, Display, Farewell, Greeting, Input, LinkEvent, Painted, Preferences, Transport, limits,
};

use super::run::{self, Ending, Event, FrontEnd};
use crate::app::{self, App, Capabilities, Files, Mailbox, Request, Severity, Sound};
use crate::hosting::{Call, Calls, Hall};
use crate::launch::Seeds;
use crate::profile::Profile;
use crate::profile::settings::{Settings, System};
use crate::screens::Alert;
use crate::storage::Players;
use crate::storage::calendar::Zone;

type Run = run::Run<Call>;

/// Starts the thread of a visitor who has none.
pub(super) fn start(hall: Arc<Hall>, player: server::Player) -> io::Result<Calls> {
    let (sender, events) = mpsc::channel();
    let calls = sender.clone();
    let now = Instant::now();
    let visitor = Visitor {
        hall,
        player,
        link: 0,
        display: None,
        away_since: now,
        frames: Bucket::new(limits::FRAME_RATE, limits::FRAME_BURST, now),
        game: None,
        farewell: None,
        postponed: Vec::new(),
    };
    std::thread::Builder::new()
        .name("visitor".to_owned())
        .spawn(move || visitor.attend(&sender, events))?;
    Ok(Arc::new(move |call| _ = calls.send(Event::Own(call))))
}

/// All that a visitor's app is given.
fn capabilities(transport: Transport) -> Capabilities {
    let (files, sound) = match transport {
        Transport::Web => (Files::Transfers, Sound::FrontEnd),
        Transport::Ssh => (Files::Uploaded, Sound::None),
    };
    let resources =
        Resources { memory: Some(limits::MEMORY), threads: NonZeroUsize::new(limits::THREADS) };
    Capabilities { files, sound, resources }
}

struct Visitor {
    hall: Arc<Hall>,
    player: server::Player,
    /// The number of the newest link that has been heard from.
    link: u64,
    /// That link's, while it lasts.
    display: Option<Box<dyn Display>>,
    away_since: Instant,
    frames: Bucket,
    /// The game that the hall knows of.
    game: Option<Text>,
    /// Why the run ends, if that came from outside.
    farewell: Option<Farewell>,
    /// What came from newer links while the run was ending. It is for the next run.
    postponed: Vec<Call>,
}

impl Visitor {
    /// Runs one app after another, for as long as a new link comes while the last one ends.
    fn attend(mut self, sender: &Sender<Event<Call>>, mut events: Receiver<Event<Call>>) {
        while let Ok(Some(left)) =
            panic::catch_unwind(AssertUnwindSafe(|| self.run(sender, events)))
        {
            if self.hall.leave(&self.player, Some(self.link)) {
                return;
            }
            events = left;
        }
        self.part(Farewell::Crash);
        self.hall.leave(&self.player, None);
    }

    /// Returns the events for the next run; `None` if there is no such player any more.
    fn run(
        &mut self,
        sender: &Sender<Event<Call>>,
        events: Receiver<Event<Call>>,
    ) -> Option<Receiver<Event<Call>>> {
        // What this app's threads send later must not reach the next.
        let mailbox = Arc::new(Event::mailbox(sender.clone()));
        let alive = Arc::downgrade(&mailbox);
        let forward = move |event| _ = alive.upgrade().map(|mailbox| mailbox.send(event));
        let Profile { games, store, .. } = &self.hall.warden.host;
        let player = Players::of(store).present(&self.player.id)?;
        let (store, settings) = (player.store(store), Settings::new(games, System::default()));
        let profile = Profile { games, player, store, settings };
        let forward = Mailbox::new(forward);
        let mut app =
            App::new(profile, Seeds::Random, capabilities(Transport::Ssh), Size::ZERO, &forward);
        app.enter_lobby(Arc::clone(&self.hall.lobby), forward);
        let mut run = Run::new(app, events);
        (self.farewell, self.away_since) = (None, Instant::now());
        for call in std::mem::take(&mut self.postponed) {
            self.take(call, &mut run);
        }
        run.play(self);
        drop(mailbox);
        for event in run.events.try_iter().collect::<Vec<_>>() {
            run.take(event, self);
        }
        for failure in run.app.notices.problems(Severity::Failure) {
            self.log(&failure);
        }
        self.part(match (run.ending, self.farewell) {
            (Some(Ending::Crash), _) => Farewell::Crash,
            (_, farewell) => farewell.unwrap_or(Farewell::Quit),
        });
        Some(run.events)
    }

    fn attach(&mut self, mut display: Box<dyn Display>, greeting: &Greeting, run: &mut Run) {
        // Its first news may have woken the app before it came, when there was nothing to poll.
        run.react(display.poll());
        if let Some(old) = self.display.replace(display) {
            old.close(Farewell::Replaced);
        }
        let Greeting { transport, lang, needs_ascii, no_color, .. } = *greeting;
        let lang = lang.unwrap_or_else(|| self.hall.warden.host.settings.lang());
        Zone::of_this_thread().set(greeting.zone.as_deref());
        run.app.move_to(capabilities(transport), System { lang, no_color, needs_ascii });
        if let Some(pass) = &greeting.pass {
            let name = &self.player.name;
            let welcome = message!(
                "Welcome, {name}! This is your own pass:\n\n{pass}\n\nWrite it down. From now on you come in with it, and not with the code.",
                "Boas-vindas, {name}! Esta é a sua senha:\n\n{pass}\n\nAnote-a. De agora em diante você entra com ela, e não com o código."
            );
            run.app.open(Alert::new(Text::new("Your pass", "Sua senha"), welcome));
        }
        run.is_stale = true;
    }

    /// In a window of no size, the game stays paused.
    fn detach(&mut self, why: Option<Farewell>, run: &mut Run) {
        match why {
            Some(why) => self.part(why),
            None => self.display = None,
        }
        self.hall.note_away(&self.player, self.link);
        self.away_since = Instant::now();
        run.app.resize(Size::ZERO, Device::default());
        run.app.prepare_to_stop();
    }

    fn part(&mut self, why: Farewell) {
        let Some(display) = self.display.take() else { return };
        display.close(why);
        match why {
            Farewell::Flood => {
                self.log(&message!("cut off for a flood", "conexão cortada por excesso"));
            }
            Farewell::Crash => self.log(&message!("an internal error", "um erro interno")),
            Farewell::Quit | Farewell::Replaced | Farewell::Revoked | Farewell::Shutdown => {}
        }
    }

    fn log(&self, news: &Message) {
        self.hall.log(&news.about(format!("\"{}\"", self.player.name)));
    }
}

impl FrontEnd for Visitor {
    type Event = Call;

    fn is_ready(&self) -> bool {
        self.display.as_ref().is_some_and(|display| display.is_ready())
            && self.frames.debt(Instant::now()).is_zero()
    }

    fn canvas(&mut self, preferences: Preferences) -> (Size, Device) {
        self.display.as_mut().map(|display| display.canvas(preferences)).unwrap_or_default()
    }

    fn draw(&mut self, paint: &mut dyn FnMut(&mut Buffer) -> Painted) -> bool {
        self.frames.take(1, Instant::now());
        self.display.as_mut().is_some_and(|display| {
            display.draw(paint);
            display.is_ready()
        })
    }

    fn take(&mut self, call: Call, run: &mut Run) {
        match call {
            Call::Dismiss(why) => {
                // It is for every link so far.
                for call in self.postponed.drain(..) {
                    if let Call::Link(link, _, event) = call {
                        self.link = self.link.max(link);
                        if let LinkEvent::Attach(display) = event {
                            display.close(why);
                        }
                    }
                }
                self.farewell = Some(why);
                run.end(Ending::Forced);
            }
            Call::Link(link, ..) if run.ending.is_some() && link > self.link => {
                self.postponed.push(call);
            }
            Call::Link(link, greeting, LinkEvent::Attach(display)) if link > self.link => {
                self.link = link;
                self.attach(display, &greeting, run);
            }
            Call::Link(_, _, LinkEvent::Attach(display)) => display.close(Farewell::Replaced),
            Call::Link(link, _, LinkEvent::Detach(why))
                if link >= self.link && run.ending.is_none() =>
            {
                self.link = link;
                self.detach(why, run);
            }
            Call::Link(link, _, LinkEvent::Input(input)) if link == self.link => {
                let Some(display) = &mut self.display else { return };
                match input {
                    Input::User(input, at) => run.handle(app::Event::Input(input, at)),
                    Input::Upload(file) => run.handle(app::Event::Upload(file)),
                    Input::Copied => run.note_copied(true),
                    Input::Wake => run.react(display.poll()),
                }
            }
            Call::Link(..) => {}
        }
    }

    fn serve(&mut self, request: Request, run: &mut Run) {
        let request = match request {
            Request::Exit => return run.end(Ending::Chosen),
            Request::Suspend => return run.app.refuse_to_suspend(),
            Request::Copy(text) => {
                if let Some(is_known) = self.display.as_ref().and_then(|it| it.has_clipboard()) {
                    run.note_copied(is_known);
                }
                server::Request::Copy(text)
            }
            Request::Sound(tone) => server::Request::Sound(tone),
            Request::Upload(help) => server::Request::Upload(help),
            Request::Download(file) => {
                server::Request::Download { name: file.name, bytes: file.bytes }
            }
        };
        if let Some(display) = &mut self.display {
            display.serve(request);
        }
    }

    fn settle(&mut self, run: &mut Run) {
        let game = run.app.game().map(|game| game.about.title);
        if std::mem::replace(&mut self.game, game) != game {
            self.hall.note_game(&self.player.id, game);
        }
        if self.display.is_none() && self.away_since.elapsed() >= limits::RECONNECT_TIME {
            run.end(Ending::Forced);
        }
    }

    fn deadline(&self, run: &Run) -> Option<Instant> {
        match &self.display {
            None => Some(self.away_since + limits::RECONNECT_TIME),
            // Between screens there is nothing to draw until an event comes.
            Some(display) => (run.is_stale && display.is_ready() && !run.app.is_between_screens())
                .then(|| Instant::now() + self.frames.debt(Instant::now())),
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::hosting::{Addresses, Warden};
    use crate::storage::{Player, Store};

    /// Like a terminal whose first bytes are sent, it is ready once it has been polled.
    struct Entered {
        is_polled: bool,
        frames: Sender<()>,
    }

    impl Display for Entered {
        fn poll(&mut self) -> terminal::Reaction {
            self.is_polled = true;
            terminal::Reaction { shown_at: None, needs_frame: false }
        }

        fn is_ready(&self) -> bool {
            self.is_polled
        }

        fn canvas(&mut self, _: Preferences) -> (Size, Device) {
            (Size::new(80, 24), Device::default())
        }

        fn draw(&mut self, _: &mut dyn FnMut(&mut Buffer) -> Painted) {
            _ = self.frames.send(());
        }

        fn serve(&mut self, _: server::Request) {}

        fn close(self: Box<Self>, _: Farewell) {}
    }

    #[test]
    fn a_display_whose_news_came_before_it_is_drawn_on() {
        const PATIENCE: Duration = Duration::from_secs(30);
        let home = tempfile::tempdir().unwrap();
        let (games, store) = (crate::GAMES, Store::within(home.path()));
        let lobby = crate::lobby::open(games, store.clone(), drop).unwrap();
        let settings = Settings::new(games, System::default());
        let host = Profile { games, player: Player::default(), store, settings };
        let id = host.find_or_add("Ana").unwrap().id().to_string();
        let player = server::Player { id, name: "Ana".to_owned() };

        let hall = Arc::new(
            Hall::new(Warden::new(host), Addresses { web: None, ssh: None }, lobby, |_| {})
                .unwrap(),
        );
        let start = || start(Arc::clone(&hall), player.clone());
        let (link, (frames, drawn)) =
            (hall.link(&player, Greeting::default(), start).unwrap(), mpsc::channel());
        link(LinkEvent::Input(Input::Wake));
        link(LinkEvent::Attach(Box::new(Entered { is_polled: false, frames })));
        assert_eq!(drawn.recv_timeout(PATIENCE), Ok(()));
        assert_eq!(hall.close(PATIENCE), 0);
    }
}
