//! A board from its first reveal to its result: laying the mines, moves, time and help.

use std::time::Duration;

use game::{Alarm, Figures, Job, Message, Rng, Text, Timbre, Tone, Verdict, message};
use minesweeper_core::rules::{
    Act, Attempt, Board, Cell, Level, Minefield, Mode, Opening, Plan, Tile,
};
use minesweeper_core::solver::{Finding, GenerateError, generate};
use rand::SeedableRng;

use super::clock::{RESULT_SEEN, ResultPause, TICK, set_tick};
use super::coach::{Coach, Reviewer};
use super::{Context, score};

const VICTORY: Tone =
    Tone { hertz: 880, length: Duration::from_millis(300), timbre: Timbre::Clear };
const DEFEAT: Tone = Tone { hertz: 70, length: Duration::from_millis(450), timbre: Timbre::Buzz };

type Generated = Result<Minefield, GenerateError>;

pub(crate) struct Round {
    pub(crate) attempt: Attempt,
    /// How to lay the mines, until the first reveal does.
    pub(crate) plan: Option<Plan>,
    pub(crate) coach: Coach,
    /// Of the last result.
    pub(crate) figures: Figures,
    reviewer: Reviewer,
    /// Whether it began as a replay, whose slips may be someone else's.
    is_taken_over: bool,
    /// For a no-guess board that may not exist.
    search: Option<Job<Generated>>,
    pause: ResultPause,
    /// The play time of the last input.
    now: Duration,
}

impl Round {
    pub(super) fn new(attempt: Attempt) -> Self {
        let (coach, figures, reviewer, is_taken_over, pause, now) = Default::default();
        Self {
            attempt,
            plan: None,
            coach,
            figures,
            reviewer,
            is_taken_over,
            search: None,
            pause,
            now,
        }
    }

    pub(super) fn taken_over(attempt: Attempt) -> Self {
        Self { is_taken_over: true, ..Self::new(attempt) }
    }

    pub(super) fn unlaid(plan: Plan, mode: Mode) -> Self {
        let board = Board::unlaid(plan.shape(), plan.mines());
        Self { plan: Some(plan), ..Self::new(Attempt::new(board, mode)) }
    }

    /// Fails if the move is the first reveal, and no mines can be laid for it.
    pub(super) fn play(&mut self, act: Act, cx: &mut Context) -> Result<(), Message> {
        let (Some(plan), Act::Open(start)) = (self.plan, act) else {
            self.apply(act, cx);
            return Ok(());
        };
        if self.attempt.board.tiles()[start] == Tile::Flagged {
            return Ok(());
        }
        let mut rng = Rng::seed_from_u64(cx.seed());
        // A level's no-guess board takes about a millisecond.
        if self.attempt.mode.level != Level::Custom || plan.opening() != Opening::NoGuess {
            return self.begin(generate(plan, start, &mut rng, || false), cx);
        }
        self.search =
            Some(cx.spawn(move |it| generate(plan, start, &mut rng, || it.is_cancelled())));
        Ok(())
    }

    fn begin(&mut self, minefield: Generated, cx: &mut Context) -> Result<(), Message> {
        let minefield = minefield?;
        let start = minefield.start().unwrap_or_default();
        self.plan = None;
        self.attempt.lay(minefield);
        score::begin(&self.attempt, cx);
        self.apply(Act::Open(start), cx);
        Ok(())
    }

    fn apply(&mut self, act: Act, cx: &mut Context) {
        let opens = !self.attempt.board.targets(act).is_empty();
        self.attempt.apply(act);
        // Odds that stay on show are another look at each new position.
        if opens && self.coach.shows_odds && self.attempt.is_running() {
            self.attempt.count_hint();
        }
        let board = &self.attempt.board;
        self.coach.follow(board, act.cell(), cx);
        if board.is_begun() {
            cx.touch();
        }
        if board.ending().is_some() {
            let (tone, verdict) =
                if board.is_won() { (VICTORY, Verdict::Won) } else { (DEFEAT, Verdict::Lost) };
            cx.play(tone);
            self.pause.begin(cx);
            self.figures = score::figures(&self.attempt);
            score::finish(&self.attempt, verdict, cx);
            self.reviewer =
                self.attempt.replay().map(|it| Reviewer::of(it, cx)).unwrap_or_default();
        }
    }

    /// Takes what jobs have found. Returns the cell that a new hint points to.
    pub(super) fn collect(&mut self, cx: &mut Context) -> Result<Option<Cell>, Message> {
        if let Some(minefield) = self.search.as_ref().and_then(Job::take) {
            self.search = None;
            self.begin(minefield, cx)?;
        }
        // After a take-back, the slips before it have been counted.
        let is_news = !self.is_taken_over && self.attempt.counts.take_backs == 0;
        if let Some(review) = self.reviewer.collect().filter(|_| is_news) {
            let review = review.clone();
            cx.change_progress(move |all| all.note(&review));
        }
        Ok(self.coach.collect())
    }

    /// What the review says of the move that lost, once it is ready.
    pub(super) fn cause_of_defeat(&self) -> Option<&Finding> {
        let last = self.reviewer.moments().last().filter(|_| self.attempt.board.is_lost())?;
        let is_chord = matches!(last.finding, Finding::WrongFlags(_));
        let is_fatal = is_chord || last.finding.guess().is_some_and(|guess| guess.is_fatal);
        is_fatal.then_some(&last.finding)
    }

    pub(crate) fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    pub(super) fn stop_searching(&mut self) {
        self.search = None;
    }

    pub(super) fn ask_for_hint(&mut self, near: Cell, cx: &mut Context) -> Result<(), Message> {
        self.accept_help(Text::new("hint used", "usou dica"), cx)?;
        self.attempt.count_hint();
        self.coach.ask_for_hint(&self.attempt.board, near, cx);
        Ok(())
    }

    pub(super) fn toggle_odds(&mut self, cx: &mut Context) -> Result<(), Message> {
        if !self.coach.shows_odds {
            self.accept_help(Text::new("odds shown", "viu as chances"), cx)?;
            self.attempt.count_hint();
        }
        self.coach.toggle_odds(&self.attempt.board, cx);
        Ok(())
    }

    pub(super) fn take_back(&mut self, cx: &mut Context) -> Result<(), Message> {
        self.accept_help(Text::new("move taken back", "jogada desfeita"), cx)?;
        self.pause.end(cx);
        self.attempt.apply(Act::TakeBack);
        self.coach.look_again(&self.attempt.board, cx);
        Ok(())
    }

    /// Returns the first reveal, if the board comes with one.
    pub(super) fn retry(&mut self, cx: &mut Context) -> Result<Option<Cell>, Message> {
        self.accept_help(Text::new("board retried", "jogo repetido"), cx)?;
        let Some(minefield) = self.attempt.board.minefield().cloned() else { return Ok(None) };
        let start = minefield.start();
        self.pause.end(cx);
        self.attempt = Attempt::opened(minefield, self.attempt.mode);
        (self.reviewer, self.is_taken_over) = Default::default();
        self.coach.look_again(&self.attempt.board, cx);
        Ok(start)
    }

    pub(crate) fn abandon(&self, cx: &mut Context) {
        if self.attempt.is_running() {
            score::finish(&self.attempt, Verdict::Abandoned, cx);
        }
    }

    /// Unranks the game, unless there are no mines yet to be helped with.
    pub(super) fn accept_help(&self, reason: Text, cx: &mut Context) -> Result<(), Message> {
        if self.plan.is_some() {
            return Err(message!(
                "there is nothing to work out yet: open any cell, the first is always safe",
                "ainda não há o que deduzir: abra qualquer casa, a primeira é sempre segura"
            ));
        }
        if self.attempt.is_running() {
            score::end_streak(&self.attempt, cx);
        }
        if cx.is_ranked() {
            cx.unrank(reason);
        }
        Ok(())
    }

    pub(super) fn advance_to(&mut self, now: Duration) {
        self.attempt.let_pass(now.saturating_sub(self.now));
        self.now = now;
    }

    /// Goes on from `now`, without the time since the last input.
    pub(super) fn skip_to(&mut self, now: Duration) {
        self.now = now;
    }

    /// Asks to be woken when the clock on show changes.
    pub(super) fn set_tick(&self, cx: &mut Context) {
        if self.attempt.is_running() {
            set_tick(self.attempt.time, cx);
        } else {
            cx.cancel_alarm(TICK);
        }
    }

    pub(super) fn wake(&mut self, alarm: Alarm, cx: &mut Context) {
        if alarm == RESULT_SEEN {
            self.pause.end(cx);
            if self.attempt.board.is_won() && score::ranked_table(&self.attempt, cx).is_some() {
                cx.show_record();
            }
        }
    }

    /// Notes a key that means nothing now, as the reveal key does at a result.
    pub(super) fn stray_key(&mut self, cx: &mut Context) {
        self.pause.prolong(cx);
    }

    pub(super) fn is_result_seen(&self) -> bool {
        self.attempt.board.ending().is_some() && !self.pause.is_on()
    }
}
