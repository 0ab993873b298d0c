//! One running game, for any front end.

use std::time::Duration;

use ratatui::layout::Rect;

use super::alarms::Alarms;
use super::autosave::Autosave;
use super::clock::PlayClock;
use super::{Cartridge, Cost, Effect, Event, Hint, Memory, Moment, Opening, Playing, Ranking};
use crate::context::Link;
use crate::request::{Earning, Request};
use crate::stored::PendingSave;
use crate::{
    Day, Device, Environment, Gesture, Key, Library, Look, Message, Pointer, Service, Standing,
    Text, Title, Tone, UserInput, Values, Verdict,
};

const GIVEN_UP: Text = Text::new("given up", "abandonado");

/// A running game with its play time, alarms, jobs, ranking and need for a save.
///
/// It does no I/O. A front end tells it the time and what happened, and carries out its
/// [effects](Session::take_effects).
pub struct Session {
    cartridge: Cartridge,
    game: Box<dyn Playing>,
    env: Environment,
    pending: Pending,
    time: Time,
    ranking: Ranking,
    memory: Memory,
    earns_medals: bool,
    /// The keys and clicks since the game was first touched, in this run.
    inputs: u64,
    autosave: Autosave,
    effects: Vec<Effect>,
}

/// What waits for the game's next frame or input.
#[derive(Default)]
struct Pending {
    /// It sounds with the next frame.
    tone: Option<Tone>,
    /// The game hears of changed settings when it is on show again, all at once.
    new_settings: Option<Values>,
    /// Whether the held button went down on the game, and not on a menu that has closed since.
    pressed_here: bool,
}

#[derive(Default)]
struct Time {
    now: Moment,
    clock: PlayClock,
    alarms: Alarms,
}

impl Session {
    /// Starts a game, which may take time. Its clock waits for [`Session::begin`].
    pub fn start(opening: Opening) -> Result<Self, Message> {
        let Opening {
            game: cartridge,
            origin,
            settings,
            mut env,
            ranking,
            memory,
            earns_medals,
            begun,
        } = opening;
        env.seed = env.daily.map_or(env.seed, |day| day.seed(cartridge.about.id));
        let progress = match &memory {
            Memory::Lasting(progress) if env.daily.is_none() => progress.clone(),
            _ => toml::Table::new(),
        };
        let mut requests = Vec::new();
        let link =
            Link { env: &env, is_ranked: ranking == Ranking::Ranked, requests: &mut requests };
        let game = (cartridge.start)(origin, &settings, progress, link)?;
        let mut session = Self {
            cartridge,
            game,
            env,
            pending: Pending::default(),
            time: Time::default(),
            ranking,
            earns_medals: earns_medals && matches!(memory, Memory::Lasting(_)),
            memory,
            inputs: 0,
            autosave: Autosave::new(begun),
            effects: Vec::new(),
        };
        session.serve(requests);
        Ok(session)
    }

    /// Starts the clock. A game begins on show, so that its first input is not a `Resume`.
    pub fn begin(&mut self, now: Moment) {
        self.time.now = now;
        self.time.clock.start(now);
    }

    /// What the front end has to do, in order.
    pub fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }

    /// Which game it is.
    pub fn cartridge(&self) -> Cartridge {
        self.cartridge
    }

    /// The game, to look at.
    pub fn game(&self) -> &dyn Playing {
        self.game.as_ref()
    }

    /// What the game knows of its surroundings.
    pub fn env(&self) -> &Environment {
        &self.env
    }

    /// The keys that work now.
    pub fn hints(&self) -> Vec<Hint> {
        self.game.hints(&self.env.look.keys)
    }

    /// The play time.
    pub fn play_time(&self) -> Duration {
        self.time.clock.play_time(self.time.now)
    }

    /// Whether the game can set records.
    pub fn ranking(&self) -> &Ranking {
        &self.ranking
    }

    /// The progress as this game has left it, for the next one.
    pub fn memory(&self) -> &Memory {
        &self.memory
    }

    /// The day whose challenge it is.
    pub fn daily(&self) -> Option<Day> {
        self.env.daily
    }

    /// Whether the player has begun to play.
    pub fn is_touched(&self) -> bool {
        self.autosave.is_touched()
    }

    /// How often the game has been touched since it was started or loaded.
    pub fn moves(&self) -> u64 {
        self.autosave.moves()
    }

    /// How much the player has done in this run: the keys and clicks from the first move on.
    pub fn inputs(&self) -> u64 {
        self.inputs
    }

    /// Gives the open document another title, and has that stored.
    pub fn retitle(&mut self, name: String, standing: Standing) {
        self.env.title = Some(Title { name, standing, has_other_version: false });
        self.autosave.hurry(self.time.now);
        self.send(Event::Resize);
    }

    /// The open document was saved under a name, which makes it the game left last.
    pub fn saved_as(&mut self, name: String) {
        self.autosave.touch(self.time.now);
        self.retitle(name, Standing::Saved);
    }

    /// The open document was deleted. It stays on show, and is stored again only if it changes.
    pub fn forget(&mut self) {
        (self.env.title, self.autosave) = (None, Autosave::new(false));
        self.send(Event::Resize);
    }

    /// The save to resume from, if there is one.
    pub fn pending_save(&self) -> Option<PendingSave> {
        let (snapshot, summary) = (self.game.save()?, self.game.summary());
        Some(PendingSave { snapshot, summary, name: self.game.save_name(self.env.look.lang) })
    }

    /// When the first alarm rings.
    pub fn next_alarm(&self) -> Option<Moment> {
        self.time.clock.moment_of(self.time.alarms.next()?)
    }

    /// When [`Session::advance`] has something to do; `None` if never.
    pub fn deadline(&self) -> Option<Moment> {
        self.next_alarm().into_iter().chain(self.autosave.due()).min()
    }

    /// Lets time pass until `now`, with the alarms and the save that are due by then.
    pub fn advance(&mut self, now: Moment) {
        self.pass_time(now);
        // Counted first, so that an alarm that sets itself again cannot hold the front end here.
        for _ in 0..self.time.alarms.count_due(self.play_time()) {
            self.ring_alarm();
        }
        if self.autosave.due().is_some_and(|due| due <= self.time.now) {
            self.save();
        }
    }

    pub(crate) fn pass_time(&mut self, now: Moment) {
        self.time.now = self.time.now.max(now);
    }

    /// Rings the first alarm, if it is due.
    pub(crate) fn ring_alarm(&mut self) {
        let play_time = self.play_time();
        if self.time.clock.is_running()
            && let Some(alarm) = self.time.alarms.take_due(play_time)
        {
            self.send(Event::Wake(alarm));
        }
    }

    /// A frame has been drawn, and is on its way to the terminal.
    pub fn frame_drawn(&mut self) {
        self.time.alarms.frame_drawn();
    }

    /// The frame drawn last has reached the terminal: its alarms start to count, and its tone sounds.
    pub fn frame_shown(&mut self, at: Moment) {
        self.time.alarms.start_drawn(self.time.clock.play_time(at));
        let tone = self.pending.tone.take().filter(|_| self.time.clock.is_running());
        self.effects.extend(tone.map(Effect::Play));
    }

    /// Puts the game on show in `area`, if it is not there already.
    pub fn show(&mut self, area: Rect, look: Look, device: Device) {
        let was_shown = self.time.clock.is_running();
        self.time.clock.start(self.time.now);
        let is_resized = (self.env.area, self.env.device) != (area, device);
        (self.env.area, self.env.look, self.env.device) = (area, look, device);
        if is_resized {
            self.send(Event::Resize);
        }
        if !was_shown {
            self.send(Event::Resume);
        }
        if let Some(settings) = self.pending.new_settings.take() {
            self.send(Event::Settings(settings));
        }
    }

    /// Moves a dictation on to an entry.
    pub fn dictate(&mut self, entry: usize) {
        if let Some(lesson) = self.env.lesson.as_mut().filter(|it| it.dictated != Some(entry)) {
            lesson.dictated = Some(entry);
            self.send(Event::Resize);
        }
    }

    /// Takes a game that is covered over to another front end, whose clock shows `now`.
    pub fn hand_over(&mut self, now: Moment) {
        self.time.now = now;
    }

    /// Pauses the game, if it is on show.
    pub fn cover(&mut self) {
        if self.time.clock.is_running() {
            self.time.clock.stop(self.time.now);
            self.send(Event::Pause);
            self.autosave.soon(self.time.now);
            self.effects.push(Effect::Hush);
        }
    }

    /// The player changed the game's settings, which may name another library.
    pub fn change_settings(&mut self, settings: Values, library: Library) {
        (self.pending.new_settings, self.env.library) = (Some(settings), library);
    }

    /// Takes what the player did. Esc opens the pause menu unless the game has a use for it.
    pub fn input(&mut self, input: UserInput) {
        let is_deliberate = input.is_deliberate();
        let binds = |key| self.hints().iter().any(|hint| hint.keys.contains(&key));
        match input {
            UserInput::Key(Key::Esc) if !binds(Key::Esc) => {
                return self.effects.push(Effect::ShowMenu);
            }
            UserInput::Key(key) => self.send(Event::Key(key)),
            UserInput::Pointer(pointer) => self.point(pointer),
            UserInput::Paste(text) => self.send(Event::Paste(text)),
        }
        self.inputs += u64::from(is_deliberate && self.is_touched());
    }

    /// Takes the mouse, if it is the game's.
    fn point(&mut self, pointer: Pointer) {
        let inside = self.env.area.contains(pointer.at);
        let is_the_games = match pointer.gesture {
            Gesture::Press(_) => {
                self.pending.pressed_here = inside;
                inside
            }
            Gesture::Drag(_) | Gesture::Release(_) => self.pending.pressed_here,
            Gesture::ScrollUp
            | Gesture::ScrollDown
            | Gesture::ScrollLeft
            | Gesture::ScrollRight => inside,
        };
        if is_the_games {
            self.send(Event::Pointer(pointer));
        }
    }

    /// Gives the game any event.
    pub fn send(&mut self, event: Event) {
        let (mut requests, is_ranked) = (Vec::new(), self.ranking == Ranking::Ranked);
        (self.env.now, self.env.is_touched) = (self.play_time(), self.is_touched());
        self.game.update(event, Link { env: &self.env, is_ranked, requests: &mut requests });
        self.autosave.note_change(self.game.can_save(), self.time.now);
        self.serve(requests);
    }

    /// The player gives the game up. Says whether it had begun and not ended.
    pub fn abandon(&mut self) -> bool {
        let is_under_way = self.is_touched() && self.game.can_save();
        if is_under_way {
            self.send(Event::Abandon);
            self.serve_one(Request::Unrank(GIVEN_UP.into()));
        }
        is_under_way
    }

    /// Asks for a save now, if the game is touched.
    pub fn save(&mut self) {
        if self.is_touched() {
            self.autosave.begin();
            self.effects.push(Effect::Save(self.pending_save()));
        }
    }

    /// The front end has finished an [`Effect::Save`].
    pub fn saved(&mut self, cost: Cost) {
        self.autosave.end(cost, self.time.now);
    }

    /// The front end could not finish an [`Effect::Save`], which is then asked for again.
    pub fn save_failed(&mut self) {
        self.saved(Cost::default());
        self.autosave.soon(self.time.now);
    }

    fn serve(&mut self, requests: Vec<Request>) {
        for request in requests {
            self.serve_one(request);
        }
    }

    fn serve_one(&mut self, request: Request) {
        let (now, is_daily) = (self.time.now, self.env.daily.is_some());
        let is_ranked = self.ranking == Ranking::Ranked;
        let effect = match request {
            Request::Touch | Request::Earn(..) | Request::Progress(_) | Request::Service(_)
                if self.env.race.is_some() =>
            {
                return;
            }
            Request::Touch if self.env.lesson.is_some() => return,
            Request::Touch => {
                let named =
                    self.env.title.take().filter(|title| title.standing != Standing::Unnamed);
                self.env.title = named.map(|title| Title {
                    standing: Standing::Changed,
                    has_other_version: false,
                    ..title
                });
                return self.autosave.touch(now);
            }
            Request::Service(Service::Autosave) => return self.save(),
            Request::WakeAfter(alarm, delay) => return self.time.alarms.set(alarm, Some(delay)),
            Request::CancelAlarm(alarm) => return self.time.alarms.set(alarm, None),
            Request::KeepPace(alarm, delay) => {
                return self.time.alarms.set_due(alarm, self.play_time().saturating_add(delay));
            }
            Request::Play(tone) => return self.pending.tone = Some(tone),
            Request::Unrank(reason) if is_ranked => {
                self.ranking.lose(reason);
                return self.autosave.hurry(now);
            }
            Request::Unrank(_) => return,
            Request::Progress(change) => match &mut self.memory {
                Memory::Lasting(progress) if !is_daily => match change.apply(progress.clone()) {
                    Ok(changed) => {
                        *progress = changed;
                        Effect::Progress(change)
                    }
                    Err(why) => Effect::Notify(why),
                },
                _ => return,
            },
            Request::Run(task) => Effect::Run(task),
            Request::Notify(news) => Effect::Notify(news),
            Request::Earn(seat, earning) => {
                match &earning {
                    Earning::Record(_) if !is_ranked || self.env.is_set() => return,
                    Earning::Medal(_) if !self.earns_medals => return,
                    Earning::Medal(_) => {}
                    Earning::Record(_) => self.autosave.hurry(now),
                    Earning::Outcome(outcome) => {
                        if seat.is_none() {
                            self.env
                                .totals
                                .entry(outcome.level.clone())
                                .or_default()
                                .add(outcome.verdict);
                        }
                        self.autosave.hurry(now);
                        // In a dictation it would tell the class whose spelling to copy.
                        let is_dictated =
                            self.env.lesson.as_ref().is_some_and(|it| it.dictated.is_some());
                        let is_celebrated = outcome.verdict == Verdict::Won && !is_dictated;
                        self.effects.extend(is_celebrated.then_some(Effect::Celebrate));
                    }
                }
                Effect::Earn { seat, earning, ranked: is_ranked }
            }
            Request::KeepCopy(save) => Effect::KeepCopy(save),
            Request::Service(service) => Effect::Service(service),
        };
        self.effects.push(effect);
    }
}
