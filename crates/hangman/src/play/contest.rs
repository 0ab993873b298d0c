//! A game under way: one word after another, and what they score.

use game::{Binding, Context, Input, Text};
use words::{Action, Confirmation, Ending, Event, Fingerprint, Round, Rounds};

use super::report;
use crate::about::{STREAK, TEN_IN_A_ROW};
use crate::keys::{AFTER, PLAYING};
use crate::layout::Layout;
use crate::rules::Score;
use crate::save::{Progress, Save};

#[derive(Debug)]
pub(crate) struct Contest {
    pub(crate) rounds: Rounds,
    pub(crate) score: Score,
    /// `None` in a game that sets no records.
    pub(crate) streak: Option<u32>,
    /// While asking whether to give up the word.
    pub(crate) question: Option<Confirmation>,
}

impl Contest {
    pub(crate) fn new(rounds: Rounds, score: Score, cx: &Context<Progress>) -> Self {
        let mut contest = Self { rounds, score, streak: None, question: None };
        contest.read_streak(cx);
        contest
    }

    pub(crate) fn save(&self) -> Option<Save> {
        (!self.rounds.is_over()).then(|| Save { score: self.score, session: self.rounds.save() })
    }

    /// The player left for a new game on purpose, so a begun word is lost.
    pub(crate) fn abandon(&mut self, cx: &mut Context<Progress>) {
        if self.rounds.is_under_way() {
            self.rounds.stop(cx);
            self.count_word(cx);
        }
    }

    pub(crate) fn bindings(&self) -> Vec<Binding<Action>> {
        match self.question {
            Some(_) => words::keys::ASKING.to_vec(),
            None => self.rounds.bindings(PLAYING, AFTER),
        }
    }

    pub(crate) fn update(
        &mut self,
        input: &Input<Action>,
        cx: &mut Context<Progress>,
    ) -> Option<Event> {
        if let Some(question) = &mut self.question {
            let gives_up = question.update(input, cx.area(), cx.lang())?;
            self.question = None;
            return gives_up.then(|| self.play(&Input::Action(Action::GiveUp), cx))?;
        }
        let has_streak_ended = self.streak.is_some() && self.is_solved() == Some(false);
        match input {
            Input::Action(Action::GiveUp) => self.question = Some(self.ask_to_give_up()),
            // Only now, so that the records do not cover the word that ended the streak.
            Input::Action(Action::Next) if has_streak_ended => self.rounds.next_after_record(cx),
            _ => return self.play(input, cx),
        }
        None
    }

    fn ask_to_give_up(&self) -> Confirmation {
        let warning = if self.rounds.is_daily() {
            Text::new("You see it, and the challenge ends.", "Ela aparece, e o desafio termina.")
        } else if self.streak.is_some_and(|streak| streak > 0) {
            Text::new(
                "You see it and lose your streak. The game goes on.",
                "Ela aparece e a sequência acaba. O jogo continua.",
            )
        } else {
            Text::new(
                "You see it, and it counts as lost. The game goes on.",
                "Ela aparece e conta como perdida. O jogo continua.",
            )
        };
        let title = Text::new("Give up this word?", "Largar esta palavra?");
        Confirmation::new(title, warning, Text::new("Give up word", "Largar palavra"))
    }

    fn play(&mut self, input: &Input<Action>, cx: &mut Context<Progress>) -> Option<Event> {
        let (area, look) = (cx.area(), cx.look());
        let event = self.rounds.update(input, |round| Layout::new(round, area, &look).round, cx);
        if let (Some(Event::Moved { is_first, .. }), Some(round)) = (event, self.rounds.round()) {
            if is_first && self.plays_for_streak(cx) {
                let word = fingerprint(round);
                cx.change_progress(move |progress| progress.streak.begin_word(word));
            }
            self.count_word(cx);
        }
        self.read_streak(cx);
        event
    }

    /// Counts the word on show, if it has just ended.
    fn count_word(&mut self, cx: &mut Context<Progress>) {
        let (Some(round), Some(is_solved)) = (self.rounds.round(), self.is_solved()) else {
            return;
        };
        self.score.count(self.round_number(), is_solved);
        report::finish(&self.rounds, self.score, cx);
        if self.plays_for_streak(cx) {
            count_in_streak(fingerprint(round), is_solved, cx);
        }
    }

    /// Of the round on show or being set, from 0.
    pub(crate) fn round_number(&self) -> u32 {
        self.rounds.finished().saturating_sub(self.is_solved().is_some().into())
    }

    /// `None` until the round has ended.
    pub(crate) fn is_solved(&self) -> Option<bool> {
        self.rounds.ending().map(Ending::is_solved)
    }

    fn read_streak(&mut self, cx: &Context<Progress>) {
        self.streak = self.plays_for_streak(cx).then_some(cx.progress().streak.length);
    }

    fn plays_for_streak(&self, cx: &Context<Progress>) -> bool {
        cx.is_ranked() && self.rounds.is_built_in() && !self.rounds.is_daily()
    }
}

fn count_in_streak(word: Fingerprint, is_solved: bool, cx: &mut Context<Progress>) {
    let seed = cx.seed();
    cx.change_progress(move |progress| progress.streak.end_word(word, is_solved, seed));
    let (length, series) = (cx.progress().streak.length, cx.progress().streak.series);
    if is_solved && length > 0 {
        cx.offer_series_record(STREAK.id, length.into(), series.into());
        cx.reach(&TEN_IN_A_ROW, length);
    }
}

fn fingerprint(round: &Round) -> Fingerprint {
    Fingerprint::of(round.mystery().phrase().as_str())
}
