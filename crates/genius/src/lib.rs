//! Genius, the Brazilian Simon: watch the lamps, then repeat them.

mod about;
mod keys;
mod layout;
mod play;
mod rules;
mod save;
mod view;

use about::Settings;
use game::{
    About, Binding, Context, Description, Game, Input, KeyGroup, Look, Message, Origin, Score,
};
use keys::Action;
use layout::Layout;
use play::Play;
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use save::{Progress, Save};

/// A game of Genius.
pub struct Genius {
    play: Play,
}

impl Game for Genius {
    type Action = Action;
    type Settings = Settings;
    type Save = Save;
    type Progress = Progress;

    const ABOUT: &'static About = &about::ABOUT;
    const KEYS: &'static [KeyGroup<Action>] = keys::GROUPS;

    fn start(
        origin: Origin<Save>,
        settings: Settings,
        cx: &mut Context<Progress>,
    ) -> Result<Self, Message> {
        Play::start(origin, &settings, cx).map(|play| Self { play })
    }

    fn update(&mut self, input: Input<Action>, cx: &mut Context<Progress>) {
        self.play.update(&input, cx);
    }

    fn draw(&self, area: Rect, buf: &mut Buffer, look: &Look) {
        view::draw(&self.play, area, buf, look);
    }

    fn describe(&self, out: &mut Description, look: &Look) {
        view::describe(&self.play, out, look);
    }

    fn bindings(&self) -> Vec<Binding<Action>> {
        self.play.bindings()
    }

    fn min_size(&self) -> Size {
        if self.play.is_race { Layout::MIN_RACE_SIZE } else { Layout::MIN_SIZE }
    }

    fn save(&self) -> Option<Save> {
        self.play.save()
    }

    fn summary(&self) -> Message {
        view::summary(self.play.toy.game(), self.play.toy.seats())
    }

    fn preview(area: Rect, buf: &mut Buffer, look: &Look) {
        Self::moving_preview(area, buf, look, 1.0);
    }

    fn moving_preview(area: Rect, buf: &mut Buffer, look: &Look, progress: f32) {
        view::preview(area, buf, look, progress);
    }

    fn subtitle(&self) -> Option<Message> {
        view::subtitle(self.play.toy.phase(), self.play.toy.game())
    }

    fn score(&self) -> Score {
        view::score(self.play.toy.phase(), self.play.toy.game())
    }

    fn is_typing(&self) -> bool {
        self.play.seating.is_some()
    }

    fn settings_changed(&mut self, settings: Settings, cx: &mut Context<Progress>) {
        self.play.set_settings(&settings, cx);
    }

    fn abandon(&mut self, cx: &mut Context<Progress>) {
        self.play.abandon(cx);
    }

    fn record_table(settings: &Settings) -> Option<&'static str> {
        Some(play::record_table(play::rules_of(settings).mode).id)
    }
}
