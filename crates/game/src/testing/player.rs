//! A front end to a [`Session`] for tests: a simulated clock, and memory in place of a disk.

use std::any::Any;
use std::sync::mpsc;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use crate::host::{
    Advance, Cartridge, Cost, Earning, Effect, Event, Memory, Moment, Offer, Opening, Ranking,
    Rebinding, Session, Task,
};
use crate::typography::width;
use crate::{
    Button, Contestant, Day, Device, Environment, File, Game, Gesture, Key, KnownFile, Library,
    Look, Medal, Message, Origin, Outcome, Pointer, Race, Score, Service, Starter, Tone, UserInput,
    Values,
};

/// What a [`Player`] starts a game with.
#[derive(Clone, Debug)]
pub struct Setup {
    cartridge: Cartridge,
    settings: Values,
    progress: toml::Table,
    env: Environment,
    keys: Vec<(String, Vec<Key>)>,
}

impl Setup {
    /// Default settings, English, seed 1, and the area that an 80×24 window gives a game.
    pub fn new<G: Game>() -> Self {
        Self::of(Cartridge::of::<G>())
    }

    /// As [`Setup::new`], for a game whose type is erased.
    pub fn of(cartridge: Cartridge) -> Self {
        let settings = Values::new(cartridge.about.settings);
        let look = Look { keys: cartridge.default_keys(), ..Look::default() };
        let env =
            Environment { area: Rect::new(0, 1, 80, 22), look, seed: 1, ..Environment::default() };
        Self { cartridge, settings, progress: toml::Table::new(), env, keys: Vec::new() }
    }

    /// Changes anything in the game's surroundings.
    pub fn with(mut self, change: impl FnOnce(&mut Environment)) -> Self {
        change(&mut self.env);
        self
    }

    pub(super) fn cartridge(&self) -> Cartridge {
        self.cartridge
    }

    /// Changes a setting, as typed on the command line.
    pub fn set(mut self, id: &str, value: &str) -> Self {
        or_fail(self.settings.set(id, value));
        self
    }

    /// As [`Setup::set`], for a flag on the command line that starts the game.
    pub fn flag(self, id: &'static str, value: &str) -> Self {
        let mut setup = self.set(id, value);
        match &mut setup.env.starter {
            Starter::CommandLine(flags) => flags.push(id),
            other => *other = Starter::CommandLine(vec![id]),
        }
        setup
    }

    /// Starts the game as the arcade's menu does.
    pub fn in_menu(self) -> Self {
        self.with(|env| env.starter = Starter::Menu)
    }

    /// Gives an action another key.
    pub fn bind(mut self, action: &str, key: Key) -> Self {
        self.keys.push((action.to_owned(), vec![key]));
        let (keys, refused) = Rebinding::new((self.cartridge.keys)()).resolve(&self.keys);
        assert!(refused.is_empty(), "{refused:?}");
        self.with(|env| env.look.keys = keys)
    }

    /// Gives the game files to ask for.
    pub fn library(self, library: Library) -> Self {
        self.with(|env| env.library = library)
    }

    /// Says what is known of the file that the game starts from.
    pub fn known_file(self, known: KnownFile) -> Self {
        self.with(|env| env.known_file = known)
    }

    /// Gives the arcade players, whose ids are their names. It is the first one's turn.
    pub fn players(self, names: &[&str]) -> Self {
        let player = |name: &&str| Contestant { name: (*name).into(), id: Some((*name).into()) };
        self.with(|env| {
            env.players = names.iter().map(player).collect();
            env.player = env.players.first().map(|first| first.name.clone());
        })
    }

    /// Plays a day's challenge.
    pub fn daily(self, day: Day) -> Self {
        self.with(|env| env.daily = Some(day))
    }

    /// Plays a race in English, in what an 80×24 window leaves beside the standings.
    pub fn race(self) -> Self {
        self.size(80 - Race::SIDEBAR, 22)
            .with(|env| env.race = Some(Race { lang: crate::Lang::En }))
    }

    /// Gives the player a history.
    pub fn past(self, past: crate::Past) -> Self {
        self.with(|env| env.past = past)
    }

    /// Changes the seed.
    pub fn seed(self, seed: u64) -> Self {
        self.with(|env| env.seed = seed)
    }

    /// Changes language, theme and characters.
    pub fn look(self, look: Look) -> Self {
        self.with(|env| env.look.keys = std::mem::replace(&mut env.look, look).keys)
    }

    /// Changes the size of the game's area.
    pub fn size(self, width: u16, height: u16) -> Self {
        self.with(|env| env.area = Rect::new(0, 1, width, height))
    }

    /// Starts a new game.
    pub fn start(self) -> Player {
        or_fail(self.try_start(Origin::New))
    }

    /// Starts from a file.
    pub fn open(self, name: &str, bytes: &[u8]) -> Result<Player, Message> {
        self.try_start(Origin::File(File { name: name.to_owned(), bytes: bytes.to_vec() }))
    }

    /// Starts from a save, as [`Player::save`] gives it.
    pub fn resume(self, save: &str) -> Result<Player, Message> {
        let save = save.parse().unwrap_or_else(|error| panic!("a save is not TOML: {error}"));
        self.try_start(Origin::Save { save, file: None })
    }

    /// Starts from anything.
    pub fn try_start(self, origin: Origin<toml::Table>) -> Result<Player, Message> {
        let settings = self.settings.clone();
        let mut session = Session::start(Opening {
            origin,
            memory: Memory::Lasting(self.progress.clone()),
            ..Opening::new(self.cartridge, settings, self.env.clone())
        })?;
        session.begin(Moment::default());
        let mut player = Player {
            setup: self,
            session,
            clock: Duration::ZERO,
            tasks: Vec::new(),
            advances: Vec::new(),
            touched: false,
            tones: Vec::new(),
            celebrations: 0,
            records: Vec::new(),

            notices: Vec::new(),
            requests: Vec::new(),
            outcomes: Vec::new(),
            seated: Vec::new(),
            kept: Vec::new(),
        };
        player.serve();
        Ok(player)
    }
}

/// A game being played by a test. Widgets learn where they are from being drawn, so look at the
/// screen, or [`Player::find`] something on it, before clicking one.
pub struct Player {
    setup: Setup,
    pub(super) session: Session,
    clock: Duration,
    tasks: Vec<Task>,
    advances: Vec<Advance>,
    /// Whether the game has called [`Context::touch`](crate::Context::touch).
    pub touched: bool,
    /// How often the arcade threw confetti.
    pub celebrations: usize,
    /// The tones played, with their times.
    pub tones: Vec<(Duration, Tone)>,
    /// The records offered while the game was ranked.
    pub records: Vec<Offer>,

    /// The notices shown.
    pub notices: Vec<Message>,
    /// The services that need the launcher, such as a new game or a file.
    pub requests: Vec<Service>,
    /// The entries added to the history.
    pub outcomes: Vec<Outcome>,
    /// Those outcomes, records and medals again that went to a seat, and whose it was.
    pub seated: Vec<(Contestant, Earning)>,
    /// The copies added to the saved games: each one's name, and its save as TOML.
    pub kept: Vec<(Option<String>, String)>,
}

impl Player {
    /// The game, in its own type.
    pub fn game<G: Game>(&self) -> &G {
        let game =
            (self.session.game() as &dyn Any).downcast_ref::<crate::host::running::Running<G>>();
        &game.unwrap_or_else(|| panic!("another game is running")).game
    }

    /// The setup for a later game: the same, with the progress and settings that this one left.
    pub fn setup(&self) -> Setup {
        self.setup.clone()
    }

    /// Where the game is drawn.
    pub fn area(&self) -> Rect {
        self.session.env().area
    }

    /// The play time.
    pub fn now(&self) -> Duration {
        self.session.play_time()
    }

    /// How often the game has called [`Context::touch`](crate::Context::touch).
    pub fn moves(&self) -> u64 {
        self.session.moves()
    }

    /// How far the player has come in a race.
    pub fn score(&self) -> Score {
        self.session.game().score()
    }

    /// Moves a dictation on to an entry.
    pub fn dictate(&mut self, entry: usize) -> &mut Self {
        self.session.dictate(entry);
        self.serve()
    }

    /// Whether the game is still ranked.
    pub fn is_ranked(&self) -> bool {
        *self.session.ranking() == Ranking::Ranked
    }

    /// Whether no alarm is set and no job is waiting.
    pub fn is_idle(&self) -> bool {
        self.session.next_alarm().is_none() && self.tasks.is_empty()
    }

    /// Sends any event.
    pub fn send(&mut self, event: Event) -> &mut Self {
        self.session.send(event);
        self.serve()
    }

    /// The count toward a medal in this game.
    pub fn medal(&self, medal: &Medal) -> u32 {
        let advances = self.advances.iter().filter(|advance| advance.medal().id == medal.id);
        advances.fold(0, |count, advance| advance.apply(count))
    }

    /// Gives the game up, as the launcher does before it serves a request for a new one.
    pub fn abandon(&mut self) -> &mut Self {
        self.session.abandon();
        self.serve()
    }

    /// Covers the game and shows it again, as a visit to the pause menu does.
    pub fn pause_and_resume(&mut self) -> &mut Self {
        self.session.cover();
        self.show()
    }

    /// Presses a key.
    pub fn press(&mut self, key: Key) -> &mut Self {
        self.session.input(UserInput::Key(key));
        self.serve()
    }

    /// Presses a key for each character; `\n` is Enter and `\t` is Tab.
    pub fn type_text(&mut self, text: &str) -> &mut Self {
        for c in text.chars() {
            self.press(match c {
                '\n' => Key::Enter,
                '\t' => Key::Tab,
                _ => Key::Char(c),
            });
        }
        self
    }

    /// Moves the mouse.
    pub fn point(&mut self, gesture: Gesture, at: Position) -> &mut Self {
        self.session.input(UserInput::Pointer(Pointer { gesture, at }));
        self.serve()
    }

    /// Presses and releases a button.
    pub fn click(&mut self, button: Button, at: Position) -> &mut Self {
        self.point(Gesture::Press(button), at).point(Gesture::Release(button), at)
    }

    /// Changes the size of the game's area.
    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.setup.env.area = Rect::new(0, 1, width, height);
        self.show()
    }

    /// Says what the terminal can do.
    pub fn device(&mut self, device: Device) -> &mut Self {
        self.setup.env.device = device;
        self.show()
    }

    fn show(&mut self) -> &mut Self {
        let Environment { area, look, device, .. } = &self.setup.env;
        self.session.show(*area, look.clone(), *device);
        self.serve()
    }

    /// Lets time pass, waking the game for its alarms. A frame takes at least a millisecond.
    pub fn wait(&mut self, time: Duration) -> &mut Self {
        let end = self.clock + time;
        while self.is_woken_by(end) && self.clock < end {
            self.wake();
        }
        self.clock = self.clock.max(end);
        self.session.pass_time(Moment::at(self.clock));
        self
    }

    pub(super) fn is_woken_by(&self, time: Duration) -> bool {
        self.session.next_alarm().is_some_and(|due| due.elapsed() <= time)
    }

    /// Lets time pass until the next alarm, and says whether there was one.
    pub fn wake(&mut self) -> bool {
        let Some(due) = self.session.next_alarm().map(Moment::elapsed) else { return false };
        self.clock = if due > self.clock { due } else { self.clock + MILLISECOND };
        self.session.pass_time(Moment::at(self.clock));
        self.session.ring_alarm();
        self.serve();
        true
    }

    /// Runs the jobs that are waiting to their end. No job runs until this is called.
    pub fn finish_jobs(&mut self) -> &mut Self {
        for task in std::mem::take(&mut self.tasks) {
            task.run(|| ());
            self.send(Event::Job);
        }
        self
    }

    /// Runs the jobs that are waiting, and cancels each that takes longer than `patience`.
    pub(super) fn hurry_jobs(&mut self, patience: Duration) {
        for task in std::mem::take(&mut self.tasks) {
            let cancel = task.canceller();
            let (running, ended) = mpsc::channel::<()>();
            #[expect(clippy::disallowed_methods, reason = "the test player is the host")]
            std::thread::scope(|scope| {
                scope.spawn(move || {
                    task.run(|| ());
                    drop(running);
                });
                if ended.recv_timeout(patience) == Err(mpsc::RecvTimeoutError::Timeout) {
                    cancel();
                }
            });
            self.send(Event::Job);
        }
    }

    /// The save as TOML, if there is anything to resume.
    pub fn save(&self) -> Option<String> {
        Some(or_fail(self.session.game().save()?.encode()).to_string())
    }

    /// The game as it is drawn.
    pub fn buffer(&self) -> Buffer {
        self.buffer_in(self.setup.env.look.clone())
    }

    /// Where the terminal's cursor stands.
    pub fn cursor(&self) -> Option<Position> {
        self.frame(self.setup.env.look.clone()).1
    }

    pub(super) fn buffer_in(&self, look: Look) -> Buffer {
        self.frame(look).0
    }

    pub(super) fn frame(&self, mut look: Look) -> (Buffer, Option<Position>) {
        look.keys = self.setup.env.look.keys.clone();
        let mut buf = Buffer::empty(self.area());
        buf.set_style(buf.area, look.base());
        self.session.game().draw(self.area(), &mut buf, &look);
        let cursor = crate::paint::take_focus(&mut buf);
        crate::host::finish_frame(&mut buf, &look);
        (buf, cursor)
    }

    /// The game's screen as text.
    pub fn screen(&self) -> String {
        screen_text(&self.buffer())
    }

    /// Where `text` first stands on the screen.
    pub fn find(&self, text: &str) -> Position {
        let screen = self.screen();
        let found = screen.lines().zip(self.area().y..).find_map(|(line, y)| {
            line.split_once(text).map(|(before, _)| Position::new(width(before), y))
        });
        found.unwrap_or_else(|| panic!("{text:?} is not on the screen:\n{screen}"))
    }

    /// Shows a frame, and carries out the session's effects.
    fn serve(&mut self) -> &mut Self {
        self.session.frame_drawn();
        self.session.frame_shown(Moment::at(self.clock));
        self.touched = self.session.is_touched();
        self.setup.env.totals.clone_from(&self.session.env().totals);
        if let Memory::Lasting(progress) = self.session.memory() {
            self.setup.progress.clone_from(progress);
        }
        for effect in self.session.take_effects() {
            match effect {
                Effect::Run(task) => self.tasks.push(task),
                Effect::Play(tone) => self.tones.push((self.now(), tone)),
                Effect::Notify(message) => self.notices.push(message),

                Effect::Service(Service::ChooseForFile(choices)) => {
                    self.setup.env.known_file.remembered = Some(choices);
                }
                Effect::Earn { seat, earning, .. } => {
                    match &earning {
                        Earning::Outcome(outcome) => self.outcomes.push((**outcome).clone()),
                        Earning::Record(offer) => self.records.push(offer.clone()),
                        Earning::Medal(advance) => self.advances.push(*advance),
                    }
                    self.seated.extend(seat.map(|seat| (seat, earning)));
                }
                Effect::KeepCopy(copy) => {
                    self.kept.push((copy.name, or_fail(copy.snapshot.encode()).to_string()));
                }
                Effect::Service(Service::Set(id, value)) => {
                    or_fail(self.setup.settings.set(id, &value));
                }
                Effect::Save(_) => self.session.saved(Cost::default()),
                Effect::ShowMenu | Effect::Service(Service::ShowHistory) => {
                    _ = self.pause_and_resume();
                }
                Effect::Service(service) => self.requests.push(service),
                Effect::Celebrate => self.celebrations += 1,
                Effect::Progress(_) | Effect::Hush => {}
            }
        }
        self
    }
}

const MILLISECOND: Duration = Duration::from_millis(1);

/// A buffer's text, a line a row, without trailing spaces.
pub fn screen_text(buf: &Buffer) -> String {
    let mut screen = String::new();
    for row in buf.area.rows() {
        let mut line = String::new();
        let mut x = row.left();
        while x < row.right() {
            let symbol = buf[(x, row.y)].symbol();
            line.push_str(symbol);
            x += width(symbol).max(1);
        }
        screen.push_str(line.trim_end());
        screen.push('\n');
    }
    screen
}

#[track_caller]
pub(super) fn or_fail<T>(result: Result<T, Message>) -> T {
    result.unwrap_or_else(|error| panic!("{}", error.get(crate::Lang::En)))
}
