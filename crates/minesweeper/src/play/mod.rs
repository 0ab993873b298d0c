//! The game: a board, a clock and a coach, driven by keys and the mouse.

mod clock;
mod coach;
mod controls;
mod keys;
mod moves;
mod save;
mod statistics;
#[cfg(test)]
mod tests;

use std::cell::RefCell;
use std::time::Duration;

use game::widgets::TextInput;
use game::{
    About, Alarm, Binding, Button, Game, Input, Job, Key, KeyGroup, Look, Message, Origin, Text,
    decode_text, message,
};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use crate::rules::{Board, Cell, Layout, Level, Mode, Plan};
use crate::solver::GenerateError;
use crate::{Settings, about, view};
use clock::Clock;
pub(crate) use coach::Coach;
pub(crate) use keys::{Action, Direction};
use statistics::Statistics;
pub(crate) use statistics::Tally;

type Context<'a> = game::Context<'a, Statistics>;

/// The clock reaches a whole second.
const TICK: Alarm = Alarm(0);
/// The result has been on show long enough to ask for a name, and for Enter to leave it.
const RESULT_SEEN: Alarm = Alarm(1);

/// A game of Minesweeper.
pub struct Minesweeper {
    pub(crate) mode: Mode,
    /// How to lay the mines, until the first reveal does.
    pub(crate) plan: Option<Plan>,
    pub(crate) board: Board,
    pub(crate) clock: Clock,
    pub(crate) coach: Coach,
    /// Reveals, chords and flags, whether or not they did anything.
    pub(crate) clicks: u32,
    /// This mode's statistics, if it has any.
    pub(crate) tally: Option<Tally>,
    /// Whether this game has taken the place of the one left last.
    is_engaged: bool,
    /// When [`RESULT_SEEN`] is due.
    result_held_until: Option<Duration>,

    pub(crate) cursor: Cell,
    /// The top left cell on show, when the board is larger than the window.
    pub(crate) scroll: Cell,
    /// The mouse button that went down on the board, and the cell that it is over now.
    pub(crate) held: Option<(Button, Option<Cell>)>,
    pub(crate) flag_mode: bool,

    pub(crate) errand: Option<Errand>,
    /// Something to say until the next move.
    pub(crate) remark: Option<Message>,
    /// Where the last frame put what can be clicked.
    pub(crate) buttons: RefCell<Vec<(Rect, Action)>>,
}

/// What holds up play until it is done or cancelled.
pub(crate) enum Errand {
    GoingTo(TextInput),
    Generating(Job<Result<Layout, GenerateError>>),
}

impl Minesweeper {
    pub(crate) fn on(board: Board, mode: Mode) -> Self {
        Self {
            mode,
            plan: None,
            cursor: board.shape().centre(),
            board,
            clock: Clock::default(),
            coach: Coach::default(),
            clicks: 0,
            tally: None,
            is_engaged: false,
            result_held_until: None,
            scroll: Cell::default(),
            held: None,
            flag_mode: false,

            errand: None,
            remark: None,
            buttons: RefCell::default(),
        }
    }

    fn is_running(&self) -> bool {
        self.board.is_begun() && self.board.outcome().is_none()
    }

    /// A custom board may be too crowded for it, which the settings screen can explain.
    pub(crate) fn offers_no_guess(&self) -> bool {
        !self.is_running() && self.mode.level != Level::Custom
    }

    fn title(&self) -> Message {
        let (shape, mines) = (self.board.shape(), self.board.mines());
        let (rows, columns) = (shape.rows, shape.columns);
        match self.mode.table() {
            Some(table) => table.title.into(),
            None if self.mode.no_guess => message!(
                "{rows} × {columns}/{mines}, no guessing",
                "{rows} × {columns}/{mines}, sem chute"
            ),
            None => message!("{rows} × {columns}/{mines}", "{rows} × {columns}/{mines}"),
        }
    }

    /// Brings what follows from the last input up to date.
    fn settle(&mut self, cx: &mut Context) {
        self.tally = self.mode.table().map(|table| cx.progress().tally(table.id));
        match self.clock.until_next_second() {
            Some(delay) => cx.wake_after(TICK, delay),
            None => cx.cancel_alarm(TICK),
        }
    }
}

impl Game for Minesweeper {
    type Action = Action;
    type Settings = Settings;
    type Save = save::Save;
    type Progress = Statistics;

    const ABOUT: &'static About = &about::ABOUT;
    const KEYS: &'static [KeyGroup<Action>] = keys::GROUPS;

    fn start(
        origin: Origin<Self::Save>,
        settings: Settings,
        cx: &mut Context,
    ) -> Result<Self, Message> {
        let mut game = match origin {
            Origin::New => {
                let plan = settings.plan()?;
                let board = Board::unlaid(plan.shape(), plan.mines());
                Self { plan: Some(plan), ..Self::on(board, settings.mode()) }
            }
            Origin::File(file) => {
                let board = Board::new(Layout::read(&decode_text(&file.bytes))?);
                let mut game = Self::on(board, Mode { level: Level::Custom, no_guess: false });
                game.open_start(cx);
                game
            }
            Origin::Save { save, .. } => save.restore(cx)?,
        };
        if game.mode.level == Level::Custom {
            cx.unrank(Text::new("custom board", "personalizado"));
        }
        game.follow_cursor(cx.area());
        game.settle(cx);
        Ok(game)
    }

    fn update(&mut self, input: Input<Action>, cx: &mut Context) {
        self.clock.advance_to(cx.now());
        match input {
            Input::Action(action) => self.act(action, cx),
            Input::Pointer(pointer) => self.point(pointer, cx),
            Input::Key(Key::Enter | Key::SPACE)
                if self.result_held_until.is_some() && self.errand.is_none() =>
            {
                self.hold_result(moves::HAMMERING_GAP, cx);
            }
            Input::Key(key) => self.edit_destination(|typed| _ = typed.key(key)),
            Input::Paste(text) => self.edit_destination(|typed| typed.paste(&text)),
            Input::Job => self.collect_jobs(cx),
            Input::Wake(RESULT_SEEN) => {
                self.result_held_until = None;
                if self.board.is_won() && cx.is_ranked() {
                    cx.show_record();
                }
            }
            Input::Wake(_) | Input::Resume => {}
            Input::Resize => self.follow_cursor(cx.area()),
            Input::Pause => self.held = None,
        }
        self.settle(cx);
    }

    fn draw(&self, area: Rect, buf: &mut Buffer, look: &Look) {
        view::draw(self, area, buf, *look);
    }

    fn bindings(&self) -> Vec<Binding<Action>> {
        keys::current(self)
    }

    fn min_size(&self) -> Size {
        view::Stage::min_size(self.board.shape(), self.mode.level)
    }

    fn save(&self) -> Option<Self::Save> {
        save::Save::of(self)
    }

    fn can_save(&self) -> bool {
        self.is_running()
    }

    fn summary(&self) -> Message {
        let (title, left) = (self.title(), self.board.mines_left());
        let time = view::minutes(self.clock.elapsed());
        let progress = message!("{time}, mines left: {left}", "{time}, minas restantes: {left}");
        Message::build(|lang| format!("{} · {}", title.get(lang), progress.get(lang)))
    }

    fn preview(area: Rect, buf: &mut Buffer, look: &Look) {
        view::preview(area, buf, *look);
    }

    fn subtitle(&self) -> Option<Message> {
        Some(self.title())
    }

    fn is_typing(&self) -> bool {
        matches!(self.errand, Some(Errand::GoingTo(_)))
    }

    fn settings_changed(&mut self, settings: Settings, cx: &mut Context) {
        let is_other_board = |plan| settings.plan().is_ok_and(|wanted| wanted != plan);
        if self.plan.is_some_and(is_other_board) {
            cx.new_game();
        }
    }

    fn check_settings(settings: &Settings) -> Result<(), Message> {
        settings.plan().map(drop)
    }

    fn record_table(settings: &Settings) -> Option<&'static str> {
        settings.mode().table().map(|table| table.id)
    }

    fn statistics(progress: &Statistics, table: &str) -> Option<Message> {
        progress.tally(table).describe()
    }
}
