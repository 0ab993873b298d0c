//! What the player does to the board, and what it means for the clock, records and statistics.

use std::time::Duration;

use game::{Rng, Text, Timbre, Tone, message};
use rand::SeedableRng;

use super::statistics::Statistics;
use super::{Context, Errand, Minesweeper, RESULT_SEEN};
use crate::rules::{Board, Layout, Level, Opening, Outcome, Plan, Tile};
use crate::solver::{GenerateError, generate};

/// Long enough to see the result, and for a last click not to land on the name prompt.
const RESULT_TIME: Duration = Duration::from_secs(1);
/// Reveal keys closer together than this were still meant for the board.
pub(super) const HAMMERING_GAP: Duration = Duration::from_millis(400);
const VICTORY: Tone =
    Tone { hertz: 880, length: Duration::from_millis(300), timbre: Timbre::Clear };
const DEFEAT: Tone = Tone { hertz: 70, length: Duration::from_millis(450), timbre: Timbre::Buzz };

impl Minesweeper {
    /// Reveals or chords at the cursor.
    pub(super) fn reveal(&mut self, cx: &mut Context) {
        if let Some(plan) = self.plan {
            if self.board.tiles()[self.cursor] == Tile::Covered {
                self.lay_mines(plan, cx);
            }
            return;
        }
        self.board.reveal(self.cursor);
        self.count_move(cx);
        match self.board.outcome() {
            Some(outcome) => self.finish(outcome, cx),
            None => self.clock.run(self.board.is_begun()),
        }
    }

    pub(super) fn flag(&mut self, cx: &mut Context) {
        self.board.toggle_flag(self.cursor);
        self.count_move(cx);
    }

    fn count_move(&mut self, cx: &mut Context) {
        self.clicks = self.clicks.saturating_add(1);
        self.coach.follow(&self.board, self.cursor, cx);
        if self.board.is_begun() {
            self.engage(cx);
        }
    }

    /// Makes this the game left last, which abandons any other.
    fn engage(&mut self, cx: &mut Context) {
        cx.touch();
        if std::mem::replace(&mut self.is_engaged, true) {
            return;
        }
        if cx.progress().has_unfinished() {
            cx.change_progress(Statistics::abandon);
        }
        if let Some(table) = self.ranked_table(cx) {
            cx.change_progress(move |statistics| statistics.begin(table));
        }
    }

    fn ranked_table(&self, cx: &Context) -> Option<&'static str> {
        self.mode.table().filter(|_| cx.is_ranked()).map(|table| table.id)
    }

    fn lay_mines(&mut self, plan: Plan, cx: &mut Context) {
        let (start, mut rng) = (self.cursor, Rng::seed_from_u64(cx.seed()));
        // A level's no-guess board takes about a millisecond; a custom one may not exist.
        if self.mode.level == Level::Custom && plan.opening() == Opening::NoGuess {
            let job = cx.spawn(move |it| generate(plan, start, &mut rng, || it.is_cancelled()));
            self.errand = Some(Errand::Generating(job));
        } else {
            self.begin(generate(plan, start, &mut rng, || false), cx);
        }
    }

    fn begin(&mut self, layout: Result<Layout, GenerateError>, cx: &mut Context) {
        match layout {
            Ok(layout) => {
                self.plan = None;
                self.board.lay(layout);
                self.reveal(cx);
            }
            Err(error) => self.remark = Some(error.into()),
        }
    }

    pub(super) fn collect_jobs(&mut self, cx: &mut Context) {
        if let Some(Errand::Generating(job)) = &self.errand
            && let Some(layout) = job.take()
        {
            self.errand = None;
            self.begin(layout, cx);
        }
        if let Some(focus) = self.coach.collect() {
            self.cursor = focus;
            self.follow_cursor(cx.area());
        }
    }

    fn finish(&mut self, outcome: Outcome, cx: &mut Context) {
        self.clock.run(false);
        let won = outcome == Outcome::Won;
        cx.play(if won { VICTORY } else { DEFEAT });
        self.hold_result(RESULT_TIME, cx);
        let Some(table) = self.ranked_table(cx) else { return };
        cx.change_progress(move |statistics| statistics.end(table, won));
        if won {
            cx.offer_record(table, self.clock.elapsed().as_millis() as i64);
        }
    }

    /// Keeps Enter and the name prompt away from the result for at least `time` more.
    pub(super) fn hold_result(&mut self, time: Duration, cx: &mut Context) {
        let until = (cx.now() + time).max(self.result_held_until.unwrap_or_default());
        self.result_held_until = Some(until);
        cx.wake_after(RESULT_SEEN, until.saturating_sub(cx.now()));
    }

    fn release_result(&mut self, cx: &mut Context) {
        self.result_held_until = None;
        cx.cancel_alarm(RESULT_SEEN);
    }

    /// Opens the first reveal of a board that comes with one.
    pub(super) fn open_start(&mut self, cx: &mut Context) {
        if let Some(start) = self.board.layout().and_then(Layout::start) {
            (self.cursor, self.clicks) = (start, 1);
            self.board.reveal(start);
            self.clock.run(self.is_running());
        }
        self.coach.follow(&self.board, self.cursor, cx);
    }

    pub(super) fn hint(&mut self, cx: &mut Context) {
        if self.accept_help(Text::new("hint used", "usou dica"), cx) {
            self.coach.shows_odds = false;
            self.cursor =
                self.coach.study(&self.board, Some(self.cursor), cx).unwrap_or(self.cursor);
        }
    }

    pub(super) fn toggle_odds(&mut self, cx: &mut Context) {
        if self.coach.shows_odds {
            self.coach.shows_odds = false;
        } else if self.accept_help(Text::new("odds shown", "viu as chances"), cx) {
            (self.coach.shows_odds, self.coach.hint) = (true, None);
            self.coach.study(&self.board, None, cx);
        }
    }

    pub(super) fn take_back(&mut self, cx: &mut Context) {
        self.accept_help(Text::new("move taken back", "jogada desfeita"), cx);
        self.release_result(cx);
        self.board.take_back();
        self.clock.run(self.board.is_begun());
        self.coach.follow(&self.board, self.cursor, cx);
    }

    pub(super) fn retry(&mut self, cx: &mut Context) {
        let Some(layout) = self.board.layout().cloned() else { return };
        self.accept_help(Text::new("board retried", "jogo repetido"), cx);
        self.release_result(cx);
        (self.board, self.clicks) = (Board::new(layout), 0);
        self.clock.set(Duration::ZERO);
        self.open_start(cx);
    }

    /// Unranks the game, unless there are no mines yet to be helped with.
    fn accept_help(&mut self, reason: Text, cx: &mut Context) -> bool {
        if self.plan.is_some() {
            self.remark = Some(message!(
                "there is nothing to work out yet: open any cell, the first is always safe",
                "ainda não há o que deduzir: abra qualquer casa, a primeira é sempre segura"
            ));
            return false;
        }
        self.abandon(cx);
        if cx.is_ranked() {
            cx.unrank(reason);
        }
        true
    }

    /// Ends the streak if this game counts and is not over.
    pub(super) fn abandon(&self, cx: &mut Context) {
        if let Some(table) = self.ranked_table(cx).filter(|_| self.is_running()) {
            cx.change_progress(move |statistics| statistics.end(table, false));
        }
    }
}
