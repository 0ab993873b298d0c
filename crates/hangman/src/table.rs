//! A game under way: a session of words, and what they score.

use game::{Binding, Context, Input, Text};
use serde::{Deserialize, Serialize};
use words::{Action, Decks, Ending, Event, HasDecks, Question, Saved, Session, keys};

use crate::about::{AFTER, PLAYING, STREAK};
use crate::rules::{Score, Streak};

#[derive(Debug)]
pub(crate) struct Table {
    pub(crate) session: Session,
    pub(crate) score: Score,
    /// `None` in a game that sets no records.
    pub(crate) streak: Option<u32>,
    /// While asking whether to give up the word.
    pub(crate) question: Option<Question>,
}

/// A game to resume.
#[derive(Debug, Serialize, Deserialize)]
pub struct Save {
    pub(crate) score: Score,
    pub(crate) session: Saved,
}

/// What outlives a game.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    pub(crate) streak: Streak,
    dealt: Decks,
}

impl Table {
    pub(crate) fn new(session: Session, score: Score, cx: &Context<Progress>) -> Self {
        let mut table = Self { session, score, streak: None, question: None };
        table.read_streak(cx);
        table
    }

    pub(crate) fn bindings(&self) -> Vec<Binding<Action>> {
        match self.question {
            Some(_) => keys::ASKING.to_vec(),
            None => self.session.bindings(PLAYING, AFTER),
        }
    }

    pub(crate) fn update(
        &mut self,
        input: &Input<Action>,
        cx: &mut Context<Progress>,
    ) -> Option<Event> {
        if let Some(question) = &mut self.question {
            let gives_up = question.update(input)?;
            self.question = None;
            return gives_up.then(|| self.play(&Input::Action(Action::GiveUp), cx))?;
        }
        let has_streak_ended = self.streak.is_some() && self.is_solved() == Some(false);
        match input {
            Input::Action(Action::GiveUp) => self.question = Some(self.ask_to_give_up()),
            // Only now, so that the records do not cover the word that ended the streak.
            Input::Action(Action::Next) if has_streak_ended => self.session.next_after_record(cx),
            _ => return self.play(input, cx),
        }
        None
    }

    fn ask_to_give_up(&self) -> Question {
        let warning = if self.streak.is_some_and(|streak| streak > 0) {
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
        Question::new(title, warning, Text::new("Give up word", "Largar palavra"))
    }

    fn play(&mut self, input: &Input<Action>, cx: &mut Context<Progress>) -> Option<Event> {
        let round = self.round_number();
        let event = self.session.update(input, cx);
        if let Some(Event::Moved { is_first, .. }) = event {
            if is_first && cx.is_ranked() {
                let seed = cx.seed();
                cx.change_progress(move |progress| progress.streak.begin_word(seed));
            }
            if let Some(is_solved) = self.is_solved() {
                self.score.count(round, is_solved);
                count_in_streak(is_solved, cx);
            }
        }
        self.read_streak(cx);
        event
    }

    /// Of the round on show or being set, from 0.
    pub(crate) fn round_number(&self) -> u32 {
        self.session.finished().saturating_sub(self.is_solved().is_some().into())
    }

    /// `None` until the round has ended.
    pub(crate) fn is_solved(&self) -> Option<bool> {
        self.session.ending().map(Ending::is_solved)
    }

    fn read_streak(&mut self, cx: &Context<Progress>) {
        let is_ranked = cx.is_ranked() && self.session.is_built_in();
        self.streak = is_ranked.then_some(cx.progress().streak.length);
    }
}

fn count_in_streak(is_solved: bool, cx: &mut Context<Progress>) {
    if cx.is_ranked() {
        cx.change_progress(move |progress| progress.streak.end_word(is_solved));
        let Streak { length, series, .. } = cx.progress().streak;
        if is_solved && length > 0 {
            cx.offer_series_record(STREAK.id, length.into(), series.into());
        }
    }
}

impl HasDecks for Progress {
    fn decks(&self) -> &Decks {
        &self.dealt
    }

    fn decks_mut(&mut self) -> &mut Decks {
        &mut self.dealt
    }
}
