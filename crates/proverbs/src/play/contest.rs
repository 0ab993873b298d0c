//! A game under way: one proverb after another, and the balance that they change.

use game::{Binding, Context, File, Input, Message, Text};
use words::{Action, Event, Question, Rounds};

use crate::about::AFTER_TEN;
use crate::keys::{AFTER, OVER, PLAYING};
use crate::layout::Layout;
use crate::rules::{Balance, RANKED_PROVERBS, gain};
use crate::save::{Progress, Save};

#[derive(Debug)]
pub(crate) struct Contest {
    pub(crate) rounds: Rounds,
    pub(crate) balance: Balance,
    pub(crate) state: State,
    /// Whether the game plays for the record.
    pub(crate) is_ranked: bool,
}

#[derive(Debug)]
pub(crate) enum State {
    Playing,
    /// Asking whether to end the game.
    Asking(Question),
    Over,
}

impl Contest {
    pub(crate) fn new(rounds: Rounds, balance: Balance, cx: &Context<Progress>) -> Self {
        let is_ranked = cx.is_ranked() && rounds.is_built_in();
        Self { rounds, balance, state: State::Playing, is_ranked }
    }

    pub(crate) fn resume(
        save: Save,
        file: Option<&File>,
        cx: &Context<Progress>,
    ) -> Result<Self, Message> {
        save.check()?;
        Ok(Self::new(Rounds::resume(save.session, file, cx)?, save.balance, cx))
    }

    pub(crate) fn save(&self) -> Option<Save> {
        let save = || Save { balance: self.balance, session: self.rounds.save() };
        (!matches!(self.state, State::Over)).then(save)
    }

    pub(crate) fn bindings(&self) -> Vec<Binding<Action>> {
        match self.state {
            State::Playing => self.rounds.bindings(PLAYING, AFTER),
            State::Asking(_) => words::keys::ASKING.to_vec(),
            State::Over => OVER.to_vec(),
        }
    }

    pub(crate) fn update(
        &mut self,
        input: &Input<Action>,
        cx: &mut Context<Progress>,
    ) -> Option<Event> {
        let has_scored = self.has_scored();
        match (&mut self.state, input) {
            (State::Asking(question), _) => {
                if question.update(input)? {
                    self.end(cx);
                } else {
                    self.state = State::Playing;
                }
            }
            (State::Playing, Input::Action(Action::GiveUp)) => {
                self.state = State::Asking(ask_to_end());
            }
            // Only now, so that the records do not cover the tenth proverb.
            (State::Playing, Input::Action(Action::Next)) if has_scored => {
                self.rounds.next_after_record(cx);
            }
            (State::Playing | State::Over, _) => return self.play(input, cx),
        }
        None
    }

    /// The player left for a new game on purpose, so a begun proverb is given up.
    pub(crate) fn abandon(&mut self, cx: &mut Context<Progress>) {
        if self.rounds.is_under_way() {
            self.end(cx);
        }
    }

    /// Whether the proverb that settles the record has just ended.
    pub(crate) fn has_scored(&self) -> bool {
        self.is_ranked
            && self.rounds.ending().is_some()
            && self.rounds.finished() == RANKED_PROVERBS
    }

    /// The player's own phrases go on where they were. Records need a game of their own.
    pub(crate) fn play_again(&mut self, balance: Balance, cx: &mut Context<Progress>) {
        if self.rounds.is_built_in() {
            return cx.new_game();
        }
        (self.balance, self.state) = (balance, State::Playing);
        self.rounds.restart(cx);
    }

    fn play(&mut self, input: &Input<Action>, cx: &mut Context<Progress>) -> Option<Event> {
        let (area, look) = (cx.area(), cx.look());
        let event = self.rounds.update(input, |round| Layout::new(round, area, &look).round, cx);
        self.is_ranked &= cx.is_ranked();
        let event = event?;
        if let (Event::Moved { outcome, .. }, Some(round)) = (event, self.rounds.round()) {
            self.balance.add(gain(outcome, round.mystery()));
            if self.balance.is_broke() {
                self.end(cx);
            } else if self.has_scored() {
                cx.offer_record(AFTER_TEN.id, self.balance.0.into());
            }
        }
        Some(event)
    }

    fn end(&mut self, cx: &mut Context<Progress>) {
        self.rounds.stop(cx);
        self.state = State::Over;
    }
}

fn ask_to_end() -> Question {
    Question::new(
        Text::new("End the game?", "Encerrar o jogo?"),
        Text::new(
            "This shows the proverb and ends the whole game.",
            "Isso mostra o provérbio e encerra o jogo inteiro.",
        ),
        Text::new("End game", "Encerrar jogo"),
    )
}
