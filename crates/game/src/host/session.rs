//! One running game, for any front end.

use std::time::Duration;

use ratatui::layout::Rect;

use super::autosave::Autosave;
use super::clock::PlayClock;
use super::{
    Alarms, Cartridge, Cost, Effect, Event, Memory, Moment, Opening, Playing, Ranking, Request,
    Scene, Start,
};
use crate::request::Report;
use crate::stored::Position;
use crate::{
    Day, Device, Gesture, Key, Lang, Look, Message, Pointer, Side, Text, Tone, Values, Verdict,
};

const GIVEN_UP: Text = Text::new("given up", "abandonado");

/// A running game with its play time, alarms, jobs, ranking and need for a save.
///
/// It does no I/O. A front end tells it the time and what happened, and carries out its
/// [effects](Session::take_effects).
pub struct Session {
    cartridge: Cartridge,
    game: Box<dyn Playing>,
    stage: Stage,
    time: Time,
    terms: Terms,
    autosave: Autosave,
    effects: Vec<Effect>,
}

/// Where and how the game is shown.
struct Stage {
    area: Rect,
    lang: Lang,
    device: Device,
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

/// What the game counts for.
struct Terms {
    seed: u64,
    ranking: Ranking,
    memory: Memory,
    daily: Option<Day>,
}

impl Session {
    /// Starts a game, which may take time. Its clock waits for [`Session::begin`].
    pub fn start(opening: Opening) -> Result<Self, Message> {
        let Opening { game: cartridge, origin, area, look, ranking, memory, daily, .. } = opening;
        let seed = daily.map_or(opening.seed, |day| day.seed(cartridge.about.id));
        let progress = match &memory {
            Memory::Lasting(progress) if daily.is_none() => progress.clone(),
            _ => toml::Table::new(),
        };
        let (ranked, lang) = (ranking == Ranking::Ranked, look.lang);
        let scene = Scene { now: Duration::ZERO, area, lang, seed, ranked };
        let mut settings = opening.settings;
        (settings.conditions.daily, settings.conditions.look) = (daily, look);
        let (game, requests) = (cartridge.start)(Start { origin, settings, progress, scene })?;
        let mut session = Self {
            cartridge,
            game,
            stage: Stage {
                area,
                lang,
                device: Device::default(),
                tone: None,
                new_settings: None,
                pressed_here: false,
            },
            time: Time::default(),
            terms: Terms { seed, ranking, memory, daily },
            autosave: Autosave::new(opening.begun),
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

    /// Where the game believes that it is drawn.
    pub fn area(&self) -> Rect {
        self.stage.area
    }

    /// The play time.
    pub fn play_time(&self) -> Duration {
        self.time.clock.play_time(self.time.now)
    }

    /// Whether the game can set records.
    pub fn ranking(&self) -> &Ranking {
        &self.terms.ranking
    }

    /// The progress as this game has left it, for the next one.
    pub fn memory(&self) -> &Memory {
        &self.terms.memory
    }

    /// The day whose challenge it is.
    pub fn daily(&self) -> Option<Day> {
        self.terms.daily
    }

    /// Whether the player has begun to play.
    pub fn is_touched(&self) -> bool {
        self.autosave.is_touched()
    }

    /// Whether the player has made a move since the game was started or loaded.
    pub fn has_moved(&self) -> bool {
        self.autosave.has_moved()
    }

    /// The position to resume, if there is one.
    pub fn position(&self) -> Option<Position> {
        let (snapshot, summary) = (self.game.save()?, self.game.summary());
        Some(Position { snapshot, summary, name: self.game.save_name() })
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
        let tone = self.stage.tone.take().filter(|_| self.time.clock.is_running());
        self.effects.extend(tone.map(Effect::Play));
    }

    /// Puts the game on show in `area`, if it is not there already.
    pub fn show(&mut self, area: Rect, look: Look) {
        let was_shown = self.time.clock.is_running();
        self.time.clock.start(self.time.now);
        self.stage.lang = look.lang;
        self.game.set_look(look);
        if std::mem::replace(&mut self.stage.area, area) != area {
            self.send(Event::Resize);
        }
        if !was_shown {
            self.send(Event::Resume);
        }
        if let Some(settings) = self.stage.new_settings.take() {
            self.send(Event::Settings(settings));
        }
    }

    /// Says what the terminal can do, to a game that is on show.
    pub fn set_device(&mut self, device: Device) {
        if std::mem::replace(&mut self.stage.device, device) != device {
            self.game.set_device(device);
            self.send(Event::Resize);
        }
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

    /// The player changed the game's settings or keys.
    pub fn change_settings(&mut self, settings: Values) {
        self.stage.new_settings = Some(settings);
    }

    /// Takes a key. Esc opens the pause menu unless the game has a use for it.
    pub fn press(&mut self, key: Key) {
        if key == Key::Esc && !self.game.binds(key) {
            self.effects.push(Effect::ShowMenu);
        } else {
            self.send(Event::Key(key));
        }
    }

    /// Takes the mouse, if it is the game's.
    pub fn point(&mut self, pointer: Pointer) {
        let inside = self.stage.area.contains(pointer.at);
        let is_the_games = match pointer.gesture {
            Gesture::Press(_) => {
                self.stage.pressed_here = inside;
                inside
            }
            Gesture::Drag(_) | Gesture::Release(_) => self.stage.pressed_here,
            Gesture::ScrollUp | Gesture::ScrollDown => inside,
        };
        if is_the_games {
            self.send(Event::Pointer(pointer));
        }
    }

    /// Takes a notch of the sideways wheel.
    pub fn scroll_sideways(&mut self, side: Side) {
        let requests = self.game.scroll_sideways(side, self.scene());
        self.serve(requests);
    }

    /// Gives the game any event.
    pub fn send(&mut self, event: Event) {
        let requests = self.game.update(event, self.scene());
        self.autosave.note_change(self.game.can_save(), self.time.now);
        self.serve(requests);
    }

    /// The player gives the game up. Says whether it had begun and not ended.
    pub fn abandon(&mut self) -> bool {
        let is_under_way = self.is_touched() && self.game.can_save();
        if is_under_way {
            let requests = self.game.abandon(self.scene());
            self.serve(requests);
            self.serve_one(Request::Unrank(GIVEN_UP.into()));
        }
        is_under_way
    }

    /// Asks for a save now, if the game is touched.
    pub fn save(&mut self) {
        if self.is_touched() {
            self.autosave.begin();
            self.effects.push(Effect::Save(self.position()));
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

    fn scene(&self) -> Scene {
        let (Stage { area, lang, .. }, seed) = (&self.stage, self.terms.seed);
        let ranked = self.terms.ranking == Ranking::Ranked;
        Scene { now: self.play_time(), area: *area, lang: *lang, seed, ranked }
    }

    fn serve(&mut self, requests: Vec<Request>) {
        for report in self.game.take_reports().0 {
            match report {
                Report::KeepPace(alarm, delay) => {
                    self.time.alarms.set_due(alarm, self.play_time().saturating_add(delay));
                }
                Report::KeepCopy(position) => self.effects.push(Effect::KeepCopy(position)),
                Report::FileChoices(id, choices) => {
                    self.effects.push(Effect::FileChoices(id, choices));
                }
                Report::RecordOf(..) if self.terms.daily.is_some() => {}
                Report::RecordOf(holder, offer) => {
                    self.autosave.hurry(self.time.now);
                    self.effects.push(Effect::RecordOf(holder, offer));
                }
                Report::Finish { outcome, ranked } => {
                    self.autosave.hurry(self.time.now);
                    let is_won = outcome.verdict == Verdict::Won;
                    self.effects.extend(is_won.then_some(Effect::Celebrate));
                    self.effects.push(Effect::Finish { outcome, ranked });
                }
                Report::ShowHistory => self.effects.push(Effect::ShowHistory),
                Report::Medal(_) if matches!(self.terms.memory, Memory::Blank) => {}
                Report::Medal(advance) => self.effects.push(Effect::Medal(advance)),
            }
        }
        for request in requests {
            self.serve_one(request);
        }
    }

    fn serve_one(&mut self, request: Request) {
        let (now, is_daily) = (self.time.now, self.terms.daily.is_some());
        let is_ranked = self.terms.ranking == Ranking::Ranked;
        let effect = match request {
            Request::Touch => return self.autosave.touch(now),
            Request::Alarm(alarm, delay) => return self.time.alarms.set(alarm, delay),
            Request::Play(tone) => return self.stage.tone = Some(tone),
            Request::Unrank(reason) if is_ranked => {
                self.terms.ranking.lose(reason);
                return self.autosave.hurry(now);
            }
            Request::Record(offer) if is_ranked && !is_daily => {
                self.autosave.hurry(now);
                Effect::Record(offer)
            }
            Request::Unrank(_) | Request::Record(_) => return,
            Request::Progress(change) => match &mut self.terms.memory {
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
            Request::Copy(text) => Effect::Copy(text),
            Request::Set(id, value) => Effect::Set(id, value),
            Request::ShowRecord => Effect::ShowRecord,
            Request::NewGame => Effect::NewGame,
            Request::OpenFile => Effect::OpenFile,
            Request::Export(export) => Effect::Export(export),
            Request::SaveAs => Effect::SaveAs,
        };
        self.effects.push(effect);
    }
}
