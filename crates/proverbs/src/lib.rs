//! Proverbs for arcade.

mod about;
mod keys;
mod layout;
mod play;
pub mod rules;
mod save;
mod view;

use game::{
    About, Binding, Context, Description, Input, KeyGroup, Lang, Look, Message, Score, Setting,
};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use words::lesson::Lesson;
use words::{
    Action, Captions, Chooser, Collection, Confirmation, Duel, Event, Level, Round, Shell, WordGame,
};

use about::{LEVEL, RISING, Settings};
pub use play::Play;
use rules::Balance;
use save::{Progress, Save};

/// The game.
pub type Proverbs = Shell<Play>;

impl WordGame for Play {
    type Settings = Settings;
    type Save = Save;
    type Progress = Progress;

    const ABOUT: &'static About = &about::ABOUT;
    const KEYS: &'static [KeyGroup<Action>] = keys::GROUPS;
    const DAILY: Collection = Collection::Proverbs;
    const LESSON_SETTINGS: &'static [Setting] = &[LEVEL];

    fn sources(_: &Settings) -> Chooser {
        play::sources()
    }

    fn opening_score(settings: &Settings) -> i32 {
        settings.balance
    }

    fn start(
        lesson: Lesson,
        _: Option<Duel>,
        settings: &Settings,
        cx: &mut Context<Progress>,
    ) -> Self {
        Self::new(lesson, settings, cx)
    }

    fn resume(
        lesson: Lesson,
        save: Save,
        settings: &Settings,
        cx: &mut Context<Progress>,
    ) -> Result<Self, Message> {
        Self::restore(lesson, &save, settings.balance, cx)
    }

    fn save(&self) -> Option<Save> {
        self.stored()
    }

    fn lesson(&self) -> &Lesson {
        &self.lesson
    }

    fn lesson_mut(&mut self) -> &mut Lesson {
        &mut self.lesson
    }

    fn bindings(&self) -> Vec<Binding<Action>> {
        self.keys()
    }

    fn question(&self, action: Action) -> Option<Confirmation> {
        self.question_before(action)
    }

    fn update(&mut self, input: &Input<Action>, cx: &mut Context<Progress>) -> Option<Event> {
        self.take(input, cx)
    }

    fn settle(&mut self, is_new_count: bool, cx: &mut Context<Progress>) {
        self.catch_up(is_new_count, cx);
    }

    fn apply(
        &mut self,
        settings: &Settings,
        chosen: &dyn Fn(&str) -> bool,
        _: &mut Context<Progress>,
    ) {
        self.opening = Balance(settings.balance);
        if chosen(LEVEL.id) && !self.lesson.rounds.is_set() {
            self.climb = Some(settings.level);
        }
    }

    fn held_setting(&self) -> Option<(&'static str, &'static str)> {
        Some((LEVEL.id, self.climb?.level().map_or(RISING, Level::choice).id))
    }

    fn score(&self) -> Score {
        self.race_score()
    }

    fn abandon(&mut self, cx: &mut Context<Progress>) {
        self.end(cx);
    }

    fn captions(&self, lang: Lang) -> Captions {
        view::captions(self, lang)
    }

    fn draw(&self, round: &Round, area: Rect, buf: &mut Buffer, look: &Look) {
        view::draw(self, round, area, buf, look);
    }

    fn describe(&self, round: &Round, out: &mut Description, look: &Look) {
        view::describe(self, round, out, look);
    }

    fn standing(&self, lang: Lang) -> String {
        view::standing(self, lang)
    }

    fn moving_preview(area: Rect, buf: &mut Buffer, look: &Look, progress: f32) {
        view::preview(area, buf, look, progress);
    }
}
