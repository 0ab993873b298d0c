//! A replay on show, with its review.

use game::{Button, Figures, Gesture, Input, Message, Pointer, message};

use super::alarms::FRAME;
use super::coach::Coach;
use super::cursor::Cursor;
use super::field::Field;
use super::reel::Reel;
use super::reviewer::Reviewer;
use super::{Context, score};
use crate::keys::{Action, Watch, Way};
use crate::layout::Timeline;
use crate::rules::{Attempt, Cell, Mode, Replay, Step};
use crate::solver::{Finding, Moment};

/// A scrub by key crosses the game in so many steps.
const SCRUBS: u32 = 20;

pub(crate) struct Viewer {
    pub(crate) reel: Reel,
    pub(crate) mode: Mode,
    /// Of the whole game.
    pub(crate) figures: Figures,
    pub(crate) reviewer: Reviewer,
    /// The index of the review's moment that is on show.
    pub(crate) shown: Option<usize>,
    pub(super) cursor: Cursor,
    coach: Coach,
    /// Whether the held button went down on the timeline.
    is_scrubbing: bool,
}

impl Viewer {
    /// Plays from the start.
    pub(super) fn playing(replay: Replay, mode: Mode, cx: &mut Context) -> Self {
        let mut viewer = Self::new(replay, mode, cx);
        viewer.reel.play(cx.now());
        viewer.set_alarm(cx);
        viewer
    }

    /// Waits at the end.
    pub(super) fn at_end(replay: Replay, mode: Mode, cx: &mut Context) -> Self {
        let mut viewer = Self::new(replay, mode, cx);
        viewer.travel(cx, |reel| reel.go_to_time(reel.replay.time()));
        viewer
    }

    fn new(replay: Replay, mode: Mode, cx: &mut Context) -> Self {
        let figures = score::figures(&Attempt::following(replay.clone(), mode));
        let (reviewer, reel) = (Reviewer::of(replay.clone(), cx), Reel::new(replay));
        let (cursor, coach) = (Cursor::new(reel.board.shape(), None), Coach::default());
        Self { reel, mode, figures, reviewer, shown: None, cursor, coach, is_scrubbing: false }
    }

    pub(super) fn update(
        &mut self,
        input: &Input<Action>,
        cx: &mut Context,
    ) -> Result<(), Message> {
        if self.reel.is_playing() {
            let now = cx.now();
            self.travel(cx, |reel| reel.advance_to(now));
        }
        match *input {
            Input::Action(Action::Watch(watch)) => self.watch(watch, cx)?,
            Input::Action(Action::Hint) => self.hint(cx)?,
            Input::Action(Action::Odds) => self.coach.toggle_odds(&self.reel.board, cx),
            Input::Action(action) => self.cursor.navigate(action, &self.reel.board, cx.area()),
            Input::Pointer(pointer) => self.point(pointer, cx),
            Input::Job => {
                self.reviewer.collect();
                self.cursor.jump(self.coach.collect(), cx.area());
            }
            Input::Resize => self.cursor.bring_into_view(cx.area()),
            _ => {}
        }
        self.set_alarm(cx);
        Ok(())
    }

    fn set_alarm(&self, cx: &mut Context) {
        match self.reel.next_frame() {
            Some(wait) => cx.wake_after(FRAME, wait),
            None => cx.cancel_alarm(FRAME),
        }
    }

    fn watch(&mut self, watch: Watch, cx: &mut Context) -> Result<(), Message> {
        let (now, length) = (cx.now(), self.reel.replay.time());
        match watch {
            Watch::PlayOrPause if self.reel.is_playing() => self.reel.pause(),
            Watch::PlayOrPause => self.travel(cx, |reel| reel.play(now)),
            Watch::Step(way) => {
                self.travel(cx, |reel| reel.go_to_move(way.step(reel.moves, usize::MAX)));
                self.shown =
                    self.reviewer.moments().iter().position(|it| it.step == self.reel.moves);
                self.cursor.jump(self.moment().and_then(|it| self.cell_of(it)), cx.area());
            }
            Watch::Scrub(Way::Back) => {
                self.travel(cx, |reel| reel.go_to_time(reel.time.saturating_sub(length / SCRUBS)));
            }
            Watch::Scrub(Way::On) => {
                self.travel(cx, |reel| reel.go_to_time(reel.time + length / SCRUBS));
            }
            Watch::End(Way::Back) => self.travel(cx, |reel| reel.go_to_move(0)),
            Watch::End(Way::On) => self.travel(cx, |reel| reel.go_to_time(length)),
            Watch::Speed(way) => self.reel.change_speed(way),
            Watch::Finding(way) => self.show_moment(self.neighbour(way)?, cx),
            Watch::TakeOver => {}
        }
        Ok(())
    }

    /// The review's next moment that way, going round at the ends.
    fn neighbour(&self, way: Way) -> Result<usize, Message> {
        let moments = self.reviewer.moments();
        let passed = moments.partition_point(|moment| moment.step < self.reel.moves);
        let next = match way {
            Way::On => self.shown.map_or(passed, |shown| shown + 1),
            Way::Back => (self.shown.unwrap_or(passed) + moments.len()).saturating_sub(1),
        };
        next.checked_rem(moments.len()).ok_or_else(|| match self.reviewer.review {
            Some(_) => {
                message!("the review has nothing to point out", "a revisão não tem o que apontar")
            }
            None => message!("the review is not ready yet", "a revisão ainda não está pronta"),
        })
    }

    fn show_moment(&mut self, index: usize, cx: &mut Context) {
        let moment = &self.reviewer.moments()[index];
        let (step, cell) = (moment.step, self.cell_of(moment));
        self.travel(cx, |reel| reel.go_before(step));
        self.shown = Some(index);
        self.cursor.jump(cell, cx.area());
    }

    /// Where the player went at that moment.
    fn cell_of(&self, moment: &Moment) -> Option<Cell> {
        match &moment.finding {
            Finding::NeedlessGuess(guess, _)
            | Finding::WorseGuess(guess, _)
            | Finding::FairGuess(guess) => Some(guess.cell),
            Finding::Hesitation(..) | Finding::WrongFlags(_) => {
                self.reel.replay.steps().get(moment.step)?.act.cell()
            }
        }
    }

    fn hint(&mut self, cx: &mut Context) -> Result<(), Message> {
        if self.reel.board.is_won() {
            return Err(message!(
                "the board is clear: go back to an earlier move for a hint",
                "o tabuleiro está limpo: volte a uma jogada anterior para ver uma dica"
            ));
        }
        self.reel.pause();
        self.coach.ask_for_hint(&self.reel.board, self.cursor.cell, cx);
        Ok(())
    }

    fn point(&mut self, Pointer { gesture, at }: Pointer, cx: &mut Context) {
        let stage = self.cursor.stage(cx.area());
        let timeline = Timeline::new(&stage, self.reel.replay.time());
        self.cursor.follow_wheel(gesture, cx.area());
        match gesture {
            Gesture::Press(Button::Left) => self.is_scrubbing = timeline.line.contains(at),
            Gesture::Drag(Button::Left) => {}
            Gesture::Release(_) => return self.is_scrubbing = false,
            _ => return,
        }
        let is_under = |it: &Moment| timeline.line.x + timeline.column_of(it.time) == at.x;
        match self.reviewer.moments().iter().rposition(is_under) {
            _ if !self.is_scrubbing => {
                self.cursor.cell = stage.cell_at(at).unwrap_or(self.cursor.cell);
            }
            Some(index) => self.show_moment(index, cx),
            None => self.travel(cx, |reel| {
                reel.pause();
                reel.go_to_time(timeline.time_at(at.x));
            }),
        }
    }

    /// Moves along the replay. The cursor follows the player's, and the coach the board.
    fn travel(&mut self, cx: &mut Context, change: impl FnOnce(&mut Reel)) {
        let before = self.reel.moves;
        change(&mut self.reel);
        self.shown = None;
        let Reel { replay, moves, time, board, .. } = &self.reel;
        // Moves made within one millisecond are told apart only by their number.
        let is_between = replay.moves_until(*time) != *moves || *time == replay.time_after(*moves);
        let last_move = moves.checked_sub(1).and_then(|at| replay.steps()[at].act.cell());
        self.cursor.jump(if is_between { last_move } else { replay.pointer_at(*time) }, cx.area());
        if *moves != before {
            self.coach.look_again(board, cx);
        }
        self.coach.hint = None;
    }

    /// The game as it stands here or, if it is over, just before its end.
    pub(super) fn to_take_over(&self) -> Attempt {
        let Reel { replay, moves, time, .. } = &self.reel;
        let mut playback = replay.playback();
        let is_playable = |(made, step): (usize, &Step)| {
            playback.apply(step.act);
            playback.board.outcome().is_none().then_some(made)
        };
        let made = (1..=*moves).zip(replay.steps()).filter_map(is_playable).last().unwrap_or(0);
        let mut attempt = Attempt::following(replay.cut_after(made), self.mode);
        attempt.let_pass(time.saturating_sub(attempt.time));
        // It is a try of its own, with an entry in the history.
        attempt.counts.take_backs = 0;
        attempt
    }

    pub(crate) fn moment(&self) -> Option<&Moment> {
        self.reviewer.moments().get(self.shown?)
    }

    pub(crate) fn field(&self) -> Field<'_> {
        let finding = self.moment().map(|moment| &moment.finding);
        Field { finding, ..Field::new(&self.reel.board, &self.cursor, &self.coach) }
    }
}
