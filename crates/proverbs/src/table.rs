//! A game under way: a session of proverbs, and the balance that they change.

use game::{Binding, Context, File, Input, Message, Text, message};
use serde::{Deserialize, Serialize};
use words::{Action, Decks, Event, HasDecks, Question, Saved, Session, keys};

use crate::about::{self, AFTER_TEN};
use crate::rules::{Balance, RANKED_PROVERBS, gain};

#[derive(Debug)]
pub(crate) struct Table {
    pub(crate) session: Session,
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

/// A game to resume.
#[derive(Debug, Serialize, Deserialize)]
pub struct Save {
    balance: Balance,
    session: Saved,
}

/// What outlives a game.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Progress {
    dealt: Decks,
}

impl Table {
    pub(crate) fn new(session: Session, balance: Balance, cx: &Context<Progress>) -> Self {
        let is_ranked = cx.is_ranked() && session.is_built_in();
        Self { session, balance, state: State::Playing, is_ranked }
    }

    pub(crate) fn resume(
        save: Save,
        file: Option<&File>,
        cx: &mut Context<Progress>,
    ) -> Result<Self, Message> {
        if save.balance.is_broke() {
            return Err(message!("its balance is negative", "o saldo é negativo"));
        }
        Ok(Self::new(Session::resume(save.session, file, cx)?, save.balance, cx))
    }

    pub(crate) fn save(&self) -> Option<Save> {
        let save = || Save { balance: self.balance, session: self.session.save() };
        (!matches!(self.state, State::Over)).then(save)
    }

    pub(crate) fn bindings(&self) -> Vec<Binding<Action>> {
        match self.state {
            State::Playing => self.session.bindings(about::PLAYING, about::AFTER),
            State::Asking(_) => keys::ASKING.to_vec(),
            State::Over => about::OVER.to_vec(),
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
                self.session.next_after_record(cx);
            }
            (State::Playing | State::Over, _) => return self.play(input, cx),
        }
        None
    }

    /// Whether the proverb that settles the record has just ended.
    pub(crate) fn has_scored(&self) -> bool {
        self.is_ranked
            && self.session.ending().is_some()
            && self.session.finished() == RANKED_PROVERBS
    }

    /// The player's own phrases go on where they were. Records need a game of their own.
    pub(crate) fn play_again(&mut self, balance: Balance, cx: &mut Context<Progress>) {
        if self.session.is_built_in() {
            return cx.new_game();
        }
        (self.balance, self.state) = (balance, State::Playing);
        self.session.restart(cx);
    }

    fn play(&mut self, input: &Input<Action>, cx: &mut Context<Progress>) -> Option<Event> {
        let event = self.session.update(input, cx);
        self.is_ranked &= cx.is_ranked();
        let event = event?;
        if let (Event::Moved { outcome, .. }, Some(round)) = (event, self.session.round()) {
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
        self.session.stop(cx);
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

impl HasDecks for Progress {
    fn decks(&self) -> &Decks {
        &self.dealt
    }

    fn decks_mut(&mut self) -> &mut Decks {
        &mut self.dealt
    }
}
