//! Minesweeper for arcade, with a solver that explains itself.
mod about;
mod commands;
mod keys;
mod layout;
mod play;
mod save;
mod view;

use game::command::Subcommand;
use game::{
    About, Binding, Description, Details, Figures, Game, Input, KeyGroup, Look, Message, Origin,
    Score, Touch,
};
use keys::{Action, Situation};
use minesweeper_core::rules::{Board, Cell};
use play::{Context, Progress, Settings, State};
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect, Size};
use save::Save;

/// A game of Minesweeper.
pub struct Minesweeper {
    state: State,
}

impl Minesweeper {
    /// The board on show, whether it is played, watched, edited or drilled.
    pub fn board(&self) -> &Board {
        self.state.front.view().board
    }

    /// The cell that keys act on.
    pub fn cursor(&self) -> Cell {
        self.state.front.view().cursor.cell
    }

    /// Each cell that is in view in `area`, with the place of its glyph.
    pub fn places(&self, area: Rect) -> Vec<(Cell, Position)> {
        let layout = self.state.front.view().cursor.layout(area);
        layout.cells().map(|cell| (cell, layout.centre(cell))).collect()
    }
}

impl Game for Minesweeper {
    type Action = Action;
    type Settings = Settings;
    type Save = Save;
    type Progress = Progress;

    const ABOUT: &'static About = &about::ABOUT;
    const KEYS: &'static [KeyGroup<Action>] = keys::GROUPS;
    const COMMANDS: &'static [Subcommand] = commands::COMMANDS;

    fn start(origin: Origin<Save>, settings: Settings, cx: &mut Context) -> Result<Self, Message> {
        Ok(Self { state: State::start(origin, settings, cx)? })
    }

    fn update(&mut self, input: Input<Action>, cx: &mut Context) {
        let clicked = match input {
            Input::Pointer(pointer) if pointer.is_click() => {
                view::action_at(&self.state, cx.area(), cx.look(), pointer.at)
            }
            _ => None,
        };
        self.state.update(clicked.map_or(input, Input::Action), cx);
    }

    fn abandon(&mut self, cx: &mut Context) {
        if let Some(play) = self.state.play() {
            play.round.abandon(cx);
        }
    }

    fn draw(&self, area: Rect, buf: &mut Buffer, look: &Look) {
        view::draw(&self.state, area, buf, look);
    }

    fn describe(&self, out: &mut Description, look: &Look) {
        view::describe(&self.state, out, look);
    }

    fn bindings(&self) -> Vec<Binding<Action>> {
        self.state.situation().bindings()
    }

    fn min_size(&self) -> Size {
        view::min_size(&self.state)
    }

    fn save(&self) -> Option<Save> {
        self.state.save()
    }

    fn can_save(&self) -> bool {
        self.state.can_save()
    }

    fn summary(&self) -> Message {
        view::summary(&self.state)
    }

    fn preview(area: Rect, buf: &mut Buffer, look: &Look) {
        Self::moving_preview(area, buf, look, 1.0);
    }

    fn moving_preview(area: Rect, buf: &mut Buffer, look: &Look, progress: f32) {
        view::preview(area, buf, look, progress);
    }

    fn score(&self) -> Score {
        view::score(self.board())
    }

    fn subtitle(&self) -> Option<Message> {
        Some(view::title(&self.state.front))
    }

    fn is_typing(&self) -> bool {
        matches!(self.state.situation(), Situation::Typing)
    }

    fn touch(&self) -> Touch {
        Touch::Mark
    }

    fn settings_changed(&mut self, settings: Settings, cx: &mut Context) {
        self.state.change_settings(settings, cx);
    }

    fn details(figures: &Figures) -> Option<Details> {
        view::details(figures)
    }

    fn check_settings(settings: &Settings) -> Result<(), Message> {
        settings.plan().map(drop)
    }

    fn record_table(settings: &Settings) -> Option<&'static str> {
        play::table(settings.mode()).map(|table| table.id)
    }

    fn statistics(progress: &Progress, table: &str) -> Option<Message> {
        let counts = progress.tally(table).describe()?;
        Some(Message::build(|lang| {
            format!("{}: {}", lang.pick("Ranked", "Valendo recorde"), counts.get(lang))
        }))
    }
}
