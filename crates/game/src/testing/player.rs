//! Plays a game as the launcher would, without a terminal or a real clock.

use std::sync::mpsc;
use std::time::Duration;

use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};

use crate::host::{Alarms, Cartridge, Event, Offer, Playing, Request, Scene, Start, Task};
use crate::typography::width;
use crate::{Button, File, Game, Gesture, Key, Look, Message, Origin, Pointer, Tone, Values};

/// What a [`Player`] starts a game with.
#[derive(Clone, Debug)]
pub struct Setup {
    cartridge: Cartridge,
    settings: Values,
    progress: toml::Table,
    look: Look,
    area: Rect,
    seed: u64,
}

impl Setup {
    /// Default settings, English, seed 1, and the area that an 80×24 window gives a game.
    pub fn new<G: Game>() -> Self {
        Self::of(Cartridge::of::<G>())
    }

    /// As [`Setup::new`], for a game whose type is erased.
    pub fn of(cartridge: Cartridge) -> Self {
        let settings = Values::new(cartridge.about.settings);
        let (progress, look) = (toml::Table::new(), Look::default());
        Self { cartridge, settings, progress, look, area: Rect::new(0, 1, 80, 22), seed: 1 }
    }

    pub(super) fn cartridge(&self) -> Cartridge {
        self.cartridge
    }

    /// Changes a setting, as typed on the command line.
    pub fn set(mut self, id: &str, value: &str) -> Self {
        or_fail(self.settings.set(id, value));
        self
    }

    /// Changes the seed.
    pub fn seed(self, seed: u64) -> Self {
        Self { seed, ..self }
    }

    /// Changes language, theme and characters.
    pub fn look(self, look: Look) -> Self {
        Self { look, ..self }
    }

    /// Changes the size of the game's area.
    pub fn size(self, width: u16, height: u16) -> Self {
        Self { area: Rect::new(0, 1, width, height), ..self }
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
        let (area, lang, seed) = (self.area, self.look.lang, self.seed);
        let scene = Scene { now: Duration::ZERO, area, lang, seed, ranked: true };
        let (settings, progress) = (self.settings.clone(), self.progress.clone());
        let (game, requests) = (self.cartridge.start)(Start { origin, settings, progress, scene })?;
        let mut player = Player {
            setup: self,
            game,
            scene,
            alarms: Alarms::default(),
            tasks: Vec::new(),
            touched: false,
            tones: Vec::new(),
            records: Vec::new(),
            notices: Vec::new(),
            requests: Vec::new(),
        };
        player.serve(requests);
        Ok(player)
    }
}

/// A game being played by a test. Widgets learn where they are from being drawn, so look at the
/// screen, or [`Player::find`] something on it, before clicking one.
pub struct Player {
    setup: Setup,
    pub(super) game: Box<dyn Playing>,
    scene: Scene,
    pub(super) alarms: Alarms,
    tasks: Vec<Task>,
    /// Whether the game has called [`Context::touch`](crate::Context::touch).
    pub touched: bool,
    /// The tones played, with their times.
    pub tones: Vec<(Duration, Tone)>,
    /// The records offered while the game was ranked.
    pub records: Vec<Offer>,
    /// The notices shown.
    pub notices: Vec<Message>,
    /// The requests that need the launcher, such as a new game or a file.
    pub requests: Vec<Request>,
}

impl Player {
    /// The game, in its own type.
    pub fn game<G: Game>(&self) -> &G {
        self.game.as_any().downcast_ref().unwrap_or_else(|| panic!("another game is running"))
    }

    /// The setup for a later game: the same, with the progress and settings that this one left.
    pub fn setup(&self) -> Setup {
        self.setup.clone()
    }

    /// Where the game is drawn.
    pub fn area(&self) -> Rect {
        self.scene.area
    }

    /// The play time.
    pub fn now(&self) -> Duration {
        self.scene.now
    }

    /// Whether the game is still ranked.
    pub fn is_ranked(&self) -> bool {
        self.scene.ranked
    }

    /// Whether no alarm is set and no job is waiting.
    pub fn is_idle(&self) -> bool {
        self.alarms.next().is_none() && self.tasks.is_empty()
    }

    /// Sends any event.
    pub fn send(&mut self, event: Event) -> &mut Self {
        let requests = self.game.update(event, self.scene);
        self.serve(requests);
        self
    }

    /// Presses a key.
    pub fn press(&mut self, key: Key) -> &mut Self {
        self.send(Event::Key(key))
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
        self.send(Event::Pointer(Pointer { gesture, at }))
    }

    /// Presses and releases a button.
    pub fn click(&mut self, button: Button, at: Position) -> &mut Self {
        self.point(Gesture::Press(button), at).point(Gesture::Release(button), at)
    }

    /// Changes the size of the game's area.
    pub fn resize(&mut self, width: u16, height: u16) -> &mut Self {
        self.setup.area = Rect::new(0, 1, width, height);
        self.scene.area = self.setup.area;
        self.send(Event::Resize)
    }

    /// Lets time pass, waking the game for its alarms. A frame takes at least a millisecond.
    pub fn wait(&mut self, time: Duration) -> &mut Self {
        let end = self.scene.now + time;
        while self.alarms.next().is_some_and(|due| due <= end) && self.scene.now < end {
            self.wake();
        }
        self.scene.now = self.scene.now.max(end);
        self
    }

    /// Lets time pass until the next alarm, and says whether there was one.
    pub fn wake(&mut self) -> bool {
        let Some(due) = self.alarms.next() else { return false };
        self.scene.now = if due > self.scene.now { due } else { self.scene.now + MILLISECOND };
        if let Some(alarm) = self.alarms.take_due(self.scene.now) {
            self.send(Event::Wake(alarm));
        }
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
        Some(or_fail(self.game.save()?.encode()).to_string())
    }

    /// The game as it is drawn.
    pub fn buffer(&self) -> Buffer {
        self.buffer_in(self.setup.look)
    }

    pub(super) fn buffer_in(&self, look: Look) -> Buffer {
        let mut buf = Buffer::empty(self.scene.area);
        buf.set_style(buf.area, look.base());
        self.game.draw(self.scene.area, &mut buf, &look);
        crate::host::finish_frame(&mut buf, &look);
        buf
    }

    /// The game's screen as text.
    pub fn screen(&self) -> String {
        screen_text(&self.buffer())
    }

    /// Where `text` first stands on the screen.
    pub fn find(&self, text: &str) -> Position {
        let screen = self.screen();
        let found = screen.lines().zip(self.scene.area.y..).find_map(|(line, y)| {
            line.split_once(text).map(|(before, _)| Position::new(width(before), y))
        });
        found.unwrap_or_else(|| panic!("{text:?} is not on the screen:\n{screen}"))
    }

    fn serve(&mut self, requests: Vec<Request>) {
        for request in requests {
            match request {
                Request::Touch => self.touched = true,
                Request::Alarm(alarm, delay) => self.alarms.set(alarm, delay),
                Request::Run(task) => self.tasks.push(task),
                Request::Play(tone) => self.tones.push((self.scene.now, tone)),
                Request::Notify(message) => self.notices.push(message),
                Request::Unrank(_) => self.scene.ranked = false,
                Request::Record(offer) => self.records.extend(self.scene.ranked.then_some(offer)),
                Request::Set(id, value) => or_fail(self.setup.settings.set(id, &value)),
                Request::Progress(change) => {
                    self.setup.progress = or_fail(change.apply(self.setup.progress.clone()));
                }
                other => self.requests.push(other),
            }
        }
        self.alarms.frame_shown(self.scene.now);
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
