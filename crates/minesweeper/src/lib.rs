//! Minesweeper for arcade, with a solver that explains itself.
//!
//! [`rules`] and [`solver`] know nothing of screens or languages. [`Minesweeper`] is the game.

mod about;
pub mod files;
mod keys;
mod layout;
mod play;
pub mod rules;
mod save;
pub mod solver;
#[cfg(test)]
mod tests;
mod view;

use game::{About, Binding, Game, Input, KeyGroup, Keymap, Look, Message, Origin};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use keys::Action;
use layout::Stage;
pub use play::Settings;
use play::{Context, Play, Statistics};
use save::Save;

/// A game of Minesweeper.
pub struct Minesweeper {
    play: Play,
}

impl Game for Minesweeper {
    type Action = Action;
    type Settings = Settings;
    type Save = Save;
    type Progress = Statistics;

    const ABOUT: &'static About = &about::ABOUT;
    const KEYS: &'static [KeyGroup<Action>] = keys::GROUPS;

    fn start(origin: Origin<Save>, settings: Settings, cx: &mut Context) -> Result<Self, Message> {
        Ok(Self { play: Play::start(origin, settings, cx)? })
    }

    fn update(&mut self, input: Input<Action>, cx: &mut Context) {
        let clicked = match input {
            Input::Pointer(pointer) if pointer.is_click() => {
                view::action_at(&self.play, cx.area(), cx.look(), pointer.at)
            }
            _ => None,
        };
        self.play.update(clicked.map_or(input, Input::Action), cx);
    }

    fn abandon(&mut self, cx: &mut Context) {
        self.play.round.abandon(cx);
    }

    fn draw(&self, area: Rect, buf: &mut Buffer, look: &Look) {
        view::draw(&self.play, area, buf, *look);
    }

    fn bindings(&self) -> Vec<Binding<Action>> {
        keys::current(self.play.situation())
    }

    fn min_size(&self) -> Size {
        Stage::min_size(self.play.board().shape(), self.play.round.attempt.mode.level)
    }

    fn save(&self) -> Option<Save> {
        Save::of(&self.play.round.attempt, self.play.cursor.cell, self.play.mouse.flag_mode)
    }

    fn can_save(&self) -> bool {
        self.play.round.attempt.is_running()
    }

    fn summary(&self) -> Message {
        view::summary(&self.play.round.attempt)
    }

    fn preview(area: Rect, buf: &mut Buffer, look: &Look) {
        view::preview(area, buf, *look);
    }

    fn subtitle(&self) -> Option<Message> {
        Some(view::title(&self.play.round.attempt))
    }

    fn is_typing(&self) -> bool {
        self.play.prompt.is_some()
    }

    fn settings_changed(&mut self, settings: Settings, cx: &mut Context) {
        let is_other_board = |plan| settings.plan().is_ok_and(|wanted| wanted != plan);
        if self.play.round.plan.is_some_and(is_other_board) {
            cx.new_game();
        }
    }

    fn keys_changed(&mut self, keys: Keymap) {
        self.play.keys = keys;
    }

    fn check_settings(settings: &Settings) -> Result<(), Message> {
        settings.plan().map(drop)
    }

    fn record_table(settings: &Settings) -> Option<&'static str> {
        play::table(settings.mode()).map(|table| table.id)
    }

    fn statistics(progress: &Statistics, table: &str) -> Option<Message> {
        progress.tally(table).describe()
    }
}
