//! Genius, the Brazilian Simon: watch the lamps, then repeat them.
//!
//! `rules` says what is right, `toy` says when things happen, and `view` draws the board.

mod about;
mod keys;
mod rules;
mod toy;
mod view;

use game::{
    About, Binding, Context, Game, Input, KeyGroup, Look, Message, Origin, Pointer, Value, message,
};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use about::{Display, Settings};
use keys::Action;
use rules::{Match, Players, Save};
use toy::{Looks, Phase, Toy};
use view::{Layout, Target};

/// A game of Genius.
pub struct Genius {
    toy: Toy,
    display: Display,
}

impl Game for Genius {
    type Action = Action;
    type Settings = Settings;
    type Save = Save;
    type Progress = Looks;

    const ABOUT: &'static About = about::ABOUT;
    const KEYS: &'static [KeyGroup<Action>] = keys::GROUPS;

    fn start(
        origin: Origin<Save>,
        settings: Settings,
        cx: &mut Context<Looks>,
    ) -> Result<Self, Message> {
        let toy = match origin {
            Origin::Save { save, .. } => Toy::resume(save.try_into().map_err(about::damage)?, cx),
            Origin::New | Origin::File(_) => {
                Toy::switch_on(Match::new(settings.rules(), cx.seed()), cx)
            }
        };
        Ok(Self { toy, display: settings.display })
    }

    fn update(&mut self, input: Input<Action>, cx: &mut Context<Looks>) {
        match input {
            Input::Action(Action::Press(pad)) => self.toy.key(pad, cx),
            Input::Action(Action::Start) => self.toy.start(cx),
            Input::Action(Action::Switch(players)) => self.switch(players, cx),
            Input::Action(Action::Dismiss) | Input::Key(_) => self.dismiss(cx),
            Input::Pointer(pointer) if pointer.is_click() => self.click(pointer, cx),
            Input::Wake(alarm) => self.toy.wake(alarm, cx),
            Input::Pause => self.toy.pause(cx),
            _ => {}
        }
    }

    fn draw(&self, area: Rect, buf: &mut Buffer, look: &Look) {
        view::draw(&self.toy, self.display, area, buf, look);
    }

    fn bindings(&self) -> Vec<Binding<Action>> {
        keys::bindings(self.toy.phase(), self.toy.game().rules().players)
    }

    fn min_size(&self) -> Size {
        Layout::MIN_SIZE
    }

    fn save(&self) -> Option<Save> {
        // By the phase, not the outcome: the footer offers saving, and must not tell a verdict early.
        match self.toy.phase() {
            Phase::Ready { .. } | Phase::Mistake { .. } | Phase::Result { .. } => None,
            _ => Some(self.toy.game().into()),
        }
    }

    fn summary(&self) -> Message {
        let level = self.toy.game().level();
        match self.toy.game().rules().players {
            Players::One => message!("Level {level}", "Nível {level}"),
            Players::Two => message!("Level {level}, two players", "Nível {level}, dois jogadores"),
        }
    }

    fn preview(area: Rect, buf: &mut Buffer, look: &Look) {
        view::preview(area, buf, look);
    }

    fn subtitle(&self) -> Option<Message> {
        let (level, goal) = (self.toy.game().level(), self.toy.game().rules().goal);
        let playing = !matches!(self.toy.phase(), Phase::Ready { .. } | Phase::Result { .. });
        playing.then(|| message!("Level {level} of {goal}", "Nível {level} de {goal}"))
    }

    fn settings_changed(&mut self, settings: Settings, _cx: &mut Context<Looks>) {
        self.display = settings.display;
        self.toy.set_rules(settings.rules());
    }

    fn record_table(settings: &Settings) -> Option<&'static str> {
        Some(about::record_table(settings.rules().mode).id)
    }
}

impl Genius {
    fn click(&mut self, pointer: Pointer, cx: &mut Context<Looks>) {
        let seats = self.toy.game().rules().players.seats();
        match Layout::new(cx.area()).target(pointer.at) {
            Some(Target::Pad(pad)) if !seats.contains(&pad.seat) => {}
            Some(Target::Pad(pad)) => self.toy.click(pad, cx),
            _ if matches!(self.toy.phase(), Phase::Result { .. }) => self.dismiss(cx),
            Some(Target::Start) => self.toy.start(cx),
            Some(Target::Switch) => self.switch(self.toy.game().rules().players.other(), cx),
            None => {}
        }
    }

    fn switch(&mut self, players: Players, cx: &mut Context<Looks>) {
        if self.toy.set_rules(rules::Rules { players, ..self.toy.game().rules() }) {
            cx.set_setting(about::PLAYERS.id, Value::Number(players.seats().len() as i64));
        }
    }

    fn dismiss(&self, cx: &mut Context<Looks>) {
        if matches!(self.toy.phase(), Phase::Result { .. }) {
            cx.new_game();
        }
    }
}

#[cfg(test)]
mod tests;
