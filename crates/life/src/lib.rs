//! Conway's Game of Life for arcade: the editor, the pattern library and the daily puzzle.
//!
//! Worlds, rules, stepping and file formats are `life_engine`'s.

mod about;
mod commands;
mod keys;
mod layout;
mod play;
mod rules;
mod save;
mod view;

use about::Settings;
use game::command::Subcommand;
use game::{
    About, Binding, Description, Game, Input, KeyGroup, Lang, Look, Message, Origin, Picture,
    Score, Touch,
};
use keys::Action;
use play::{Context, Stage};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use save::{Progress, Save};

/// A game of Life.
pub struct Life {
    stage: Stage,
}

impl Game for Life {
    type Action = Action;
    type Settings = Settings;
    type Save = Save;
    type Progress = Progress;

    const ABOUT: &'static About = &about::ABOUT;
    const KEYS: &'static [KeyGroup<Action>] = keys::GROUPS;
    const COMMANDS: &'static [Subcommand] = commands::COMMANDS;

    fn start(origin: Origin<Save>, settings: Settings, cx: &mut Context) -> Result<Self, Message> {
        Ok(Self { stage: Stage::start(origin, settings, cx)? })
    }

    fn update(&mut self, input: Input<Action>, cx: &mut Context) {
        self.stage.update(input, cx);
    }

    fn draw(&self, area: Rect, buf: &mut Buffer, look: &Look) {
        view::draw(&self.stage, area, buf, look);
    }

    fn describe(&self, out: &mut Description, look: &Look) {
        view::describe(&self.stage, out, look);
    }

    fn bindings(&self) -> Vec<Binding<Action>> {
        self.stage.bindings()
    }

    fn min_size(&self) -> Size {
        layout::MIN_SIZE
    }

    fn save(&self) -> Option<Save> {
        self.stage.save()
    }

    fn can_save(&self) -> bool {
        self.stage.can_save()
    }

    fn save_name(&self, lang: Lang) -> Option<String> {
        self.stage.save_name(lang)
    }

    fn score(&self) -> Score {
        if let Stage::Daily(puzzle) = &self.stage { puzzle.score() } else { Score::default() }
    }

    fn summary(&self) -> Message {
        self.stage.summary()
    }

    fn preview(area: Rect, buf: &mut Buffer, look: &Look) {
        view::poster(area, buf, look, 1.0);
    }

    fn moving_preview(area: Rect, buf: &mut Buffer, look: &Look, progress: f32) {
        view::poster(area, buf, look, progress);
    }

    fn picture(&self, area: Rect, look: &Look) -> Option<Picture> {
        view::picture(&self.stage, area, look)
    }

    fn subtitle(&self) -> Option<Message> {
        self.stage.subtitle()
    }

    fn is_typing(&self) -> bool {
        self.stage.is_typing()
    }

    fn touch(&self) -> Touch {
        match &self.stage {
            Stage::Editor(editor) if editor.dialog.is_none() => Touch::Draw,
            _ => Touch::Tap,
        }
    }

    fn settings_changed(&mut self, settings: Settings, cx: &mut Context) {
        self.stage.change_settings(settings, cx);
    }
}
