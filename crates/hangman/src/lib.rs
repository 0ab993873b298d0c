//! Hangman for arcade.

mod about;
mod keys;
mod layout;
mod play;
mod rules;
mod save;
mod view;

use game::command::Subcommand;
use game::{
    About, Binding, Context, Description, Input, KeyGroup, Lang, Look, Message, Setting, message,
};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use words::lesson::{Lesson, SPELLING};
use words::{
    Action, Captions, Category, Chooser, Collection, Confirmation, Duel, Event, Round, Shell,
    WordGame,
};

use about::Settings;
pub use play::Play;
use rules::Score;
use save::{Progress, Save};

/// The game.
pub type Hangman = Shell<Play>;

impl WordGame for Play {
    type Settings = Settings;
    type Save = Save;
    type Progress = Progress;

    const ABOUT: &'static About = &about::ABOUT;
    const KEYS: &'static [KeyGroup<Action>] = keys::GROUPS;
    const COMMANDS: &'static [Subcommand] = words::COMMANDS;
    const DAILY: Collection = Collection::Words(Category::All);
    const LESSON_SETTINGS: &'static [Setting] =
        &[SPELLING, about::DRAWING.only_if(|is| is(SPELLING.id, &["off"]))];

    fn sources(settings: &Settings) -> Chooser {
        play::sources(settings.category)
    }

    fn race_list(settings: &Settings) -> Collection {
        Collection::Words(settings.category)
    }

    fn start(
        lesson: Lesson,
        duel: Option<Duel>,
        settings: &Settings,
        _: &mut Context<Progress>,
    ) -> Self {
        let score = Score::opening(duel.is_some());
        Self { lesson, score, duel, drawing: settings.drawing, streak: None, misses: 0 }
    }

    fn resume(
        lesson: Lesson,
        save: Save,
        settings: &Settings,
        cx: &mut Context<Progress>,
    ) -> Result<Self, Message> {
        let (score, duel) = (save.score, save.duel(lesson.rounds.finished(), cx.lang()));
        Ok(Self { lesson, score, duel, drawing: settings.drawing, streak: None, misses: 0 })
    }

    fn save(&self) -> Option<Save> {
        (!self.is_duel_over()).then(|| Save { score: self.score, duel: self.duel.clone() })
    }

    fn lesson(&self) -> &Lesson {
        &self.lesson
    }

    fn lesson_mut(&mut self) -> &mut Lesson {
        &mut self.lesson
    }

    fn bindings(&self) -> Vec<Binding<Action>> {
        self.lesson.rounds.bindings(keys::PLAYING, keys::AFTER)
    }

    fn question(&self, action: Action) -> Option<Confirmation> {
        (action == Action::GiveUp).then(|| self.ask_to_give_up())
    }

    fn update(&mut self, input: &Input<Action>, cx: &mut Context<Progress>) -> Option<Event> {
        self.take(input, cx)
    }

    fn settle(&mut self, is_new_count: bool, cx: &mut Context<Progress>) {
        if is_new_count {
            self.duel = self.duel.take().filter(|_| self.lesson.teams().is_none());
            self.score = Score::opening(self.duel.is_some());
        }
        self.streak = self.plays_for_streak(cx).then_some(cx.progress().streak.length);
    }

    fn apply(&mut self, settings: &Settings, _: &dyn Fn(&str) -> bool, _: &mut Context<Progress>) {
        self.drawing = settings.drawing;
    }

    fn held_setting(&self) -> Option<(&'static str, &'static str)> {
        Some((SPELLING.id, self.lesson.rounds.cue().id()))
    }

    fn score(&self) -> game::Score {
        self.race_score()
    }

    fn abandon(&mut self, cx: &mut Context<Progress>) {
        self.lesson.rounds.stop(cx);
        self.count_word(cx);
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
        self.captions(lang).score
    }

    fn moving_preview(area: Rect, buf: &mut Buffer, look: &Look, progress: f32) {
        view::preview(area, buf, look, progress);
    }

    fn statistics(progress: &Progress) -> Option<Message> {
        let length = progress.streak.length;
        (length > 0).then(|| message!("Current streak: {length}", "Sequência atual: {length}"))
    }
}
