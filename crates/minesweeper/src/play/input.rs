//! Hands each input to the part of the game that it is for.

use game::widgets::TextInput;
use game::{Gesture, Input, Keymap, Message, Origin, Pointer, Text, Value, decode_text};

use super::cursor::Cursor;
use super::mouse::Mouse;
use super::round::Round;
use super::settings::choice;
use super::{Context, Settings, Tally, score};
use crate::about::{DIFFICULTY, NO_GUESS};
use crate::keys::{Action, Direction, Phase, Situation};
use crate::rules::{Attempt, Board, Cell, Layout, Level, Mode, Move, Outcome};
use crate::save::Save;
use crate::solver::daily;

/// Rows that a notch of the wheel scrolls.
const WHEEL_ROWS: u8 = 3;

/// All that is on show.
pub(crate) struct Play {
    pub(crate) round: Round,
    pub(crate) cursor: Cursor,
    pub(crate) mouse: Mouse,
    /// The row and column to go to, while they are typed.
    pub(crate) prompt: Option<TextInput>,
    /// Why the last input came to nothing.
    pub(crate) remark: Option<Message>,
    pub(crate) tally: Option<Tally>,
    pub(crate) keys: Keymap,
    is_daily: bool,
}

impl Play {
    pub(crate) fn start(
        origin: Origin<Save>,
        settings: Settings,
        cx: &mut Context,
    ) -> Result<Self, Message> {
        let mut play = match origin {
            Origin::New if let Some(day) = cx.daily() => {
                Self::opened(daily(day.number()), Mode::DAILY)
            }
            Origin::New => Self::new(Round::unlaid(settings.plan()?, settings.mode()), None),
            Origin::File(file) => {
                Self::opened(Layout::read(&decode_text(&file.bytes))?, Mode::CUSTOM)
            }
            Origin::Save { save, .. } => {
                let mut play = Self::at(save.attempt()?, Some(save.cursor()));
                play.mouse.flag_mode = save.flag_mode();

                play
            }
        };
        if play.round.attempt.mode.level == Level::Custom {
            cx.unrank(Text::new("custom board", "personalizado"));
        }
        if cx.is_ranked() && play.round.attempt.is_running() {
            // Time spent just looking at the board counts, so it must be saved.
            cx.touch();
        }
        (play.keys, play.is_daily) = (cx.keys(), cx.daily().is_some());
        play.cursor.bring_into_view(cx.area());
        play.settle(cx);
        Ok(play)
    }

    fn opened(layout: Layout, mode: Mode) -> Self {
        let start = layout.start();
        Self::at(Attempt::opened(layout, mode), start)
    }

    pub(crate) fn at(attempt: Attempt, cursor: Option<Cell>) -> Self {
        Self::new(Round::new(attempt), cursor)
    }

    fn new(round: Round, cursor: Option<Cell>) -> Self {
        let cursor = Cursor::new(round.attempt.board.shape(), cursor);
        let (mouse, keys) = Default::default();
        Self {
            round,
            cursor,
            mouse,
            prompt: None,
            remark: None,
            tally: None,
            keys,
            is_daily: false,
        }
    }

    pub(crate) fn update(&mut self, input: Input<Action>, cx: &mut Context) {
        self.round.advance_to(cx.now());
        if let Err(why) = self.take(input, cx) {
            self.remark = Some(why);
        }
        self.settle(cx);
    }

    fn take(&mut self, input: Input<Action>, cx: &mut Context) -> Result<(), Message> {
        match (input, &mut self.prompt) {
            (Input::Action(action), _) => self.act(action, cx)?,
            (Input::Pointer(pointer), None) if !self.round.is_searching() => {
                self.point(pointer, cx)?;
            }
            (Input::Key(key), Some(prompt)) => _ = prompt.key(key),
            (Input::Key(_), None) => self.round.stray_key(cx),
            (Input::Paste(text), Some(prompt)) => prompt.paste(&text),
            (Input::Job, _) => {
                if let Some(focus) = self.round.collect(cx)? {
                    self.cursor.cell = focus;
                    self.cursor.bring_into_view(cx.area());
                }
            }
            (Input::Wake(alarm), _) => self.round.wake(alarm, cx),
            (Input::Resize, _) => self.cursor.bring_into_view(cx.area()),
            (Input::Pause, _) => self.mouse.let_go(),
            (Input::Pointer(_) | Input::Paste(_) | Input::Resume, _) => {}
        }
        Ok(())
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Result<(), Message> {
        self.remark = None;
        let Self { round, cursor, .. } = self;
        let (here, mode) = (cursor.cell, round.attempt.mode);
        match action {
            Action::Move(direction) => cursor.step(direction, 1),
            Action::Edge(direction) => cursor.step(direction, u8::MAX),
            Action::NextCovered => cursor.seek_covered(&round.attempt.board, true),
            Action::PreviousCovered => cursor.seek_covered(&round.attempt.board, false),
            Action::GoTo => self.prompt = Some(TextInput::new(9)),
            Action::Confirm => {
                cursor.go_to(&self.prompt.as_ref().map(TextInput::text).unwrap_or_default())?;
                self.prompt = None;
            }
            Action::Cancel => {
                self.prompt = None;
                round.stop_searching();
            }
            Action::Reveal => round.play(Move::Reveal(here), cx)?,
            Action::Flag => round.play(Move::Flag(here), cx)?,
            Action::FlagMode => self.mouse.flag_mode ^= true,
            Action::Hint => cursor.cell = round.hint(here, cx)?.unwrap_or(here),
            Action::Odds => round.toggle_odds(cx)?,
            Action::TakeBack => round.take_back(cx)?,
            Action::Retry => cursor.cell = round.retry(cx)?.unwrap_or(here),
            Action::NewGame => cx.new_game(),
            Action::ChangeLevel => {
                cx.set_setting(DIFFICULTY, Value::Choice(choice(mode.level.next()).id));
                cx.new_game();
            }
            Action::NoGuess => {
                cx.set_setting(NO_GUESS, Value::Toggle(!mode.no_guess));
                cx.new_game();
            }
            Action::Scroll(direction) => {
                cursor.scroll_half_a_view(direction, cx.area());
                return Ok(());
            }
        }
        cursor.bring_into_view(cx.area());
        Ok(())
    }

    fn point(&mut self, Pointer { gesture, at }: Pointer, cx: &mut Context) -> Result<(), Message> {
        let board = &self.round.attempt.board;
        let cell = self.cursor.stage(cx.area()).cell_at(at).filter(|_| board.outcome().is_none());
        match (gesture, cell) {
            (Gesture::ScrollUp, _) => self.cursor.scroll_by(Direction::Up, WHEEL_ROWS, cx.area()),
            (Gesture::ScrollDown, _) => {
                self.cursor.scroll_by(Direction::Down, WHEEL_ROWS, cx.area());
            }
            (Gesture::Press(_), Some(cell)) => (self.cursor.cell, self.remark) = (cell, None),
            (_, Some(cell)) if self.mouse.is_held() => self.cursor.cell = cell,
            _ => {}
        }
        self.mouse.take(gesture, cell, board).map_or(Ok(()), |made| self.round.play(made, cx))
    }

    /// Brings what follows from the last input up to date.
    fn settle(&mut self, cx: &mut Context) {
        self.tally = score::tally(&self.round.attempt, cx);
        self.round.set_tick(cx);
    }

    pub(crate) fn board(&self) -> &Board {
        &self.round.attempt.board
    }

    pub(crate) fn situation(&self) -> Situation {
        let attempt = &self.round.attempt;
        let phase = match attempt.board.outcome() {
            _ if self.prompt.is_some() => Phase::Typing,
            _ if self.round.is_searching() => Phase::Searching,
            Some(Outcome::Won) => Phase::Won,
            Some(Outcome::Lost) => Phase::Lost,
            None if attempt.is_running() => Phase::Running,
            None => Phase::Fresh,
        };
        // A custom board may be too crowded for it, which the settings screen can explain.
        let offers_no_guess =
            !attempt.is_running() && attempt.mode.level != Level::Custom && !self.is_daily;
        let (is_result_seen, is_daily) = (self.round.is_result_seen(), self.is_daily);
        Situation { phase, offers_no_guess, is_result_seen, is_daily }
    }
}
