//! A game under way: a session of proverbs, and the balance that they change.

use game::widgets::Buttons;
use game::{Binding, Context, File, Input, Message, Text, message};
use serde::{Deserialize, Serialize};
use words::{Action, Decks, Event, HasDecks, Saved, Session};

use crate::about::{self, AFTER_TEN};
use crate::rules::{Balance, RANKED_PROVERBS, gain};

const ANSWERS: [Text; 2] = [Text::new("Play on", "Continuar"), Text::new("Give up", "Desistir")];
const GIVE_UP: usize = 1;

#[derive(Debug)]
pub(crate) struct Table {
    pub(crate) session: Session,
    pub(crate) balance: Balance,
    pub(crate) state: State,
}

#[derive(Debug)]
pub(crate) enum State {
    Playing,
    /// Asking whether to give up.
    Asking(Buttons),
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
    pub(crate) fn new(session: Session, balance: Balance) -> Self {
        Self { session, balance, state: State::Playing }
    }

    pub(crate) fn resume(
        save: Save,
        file: Option<&File>,
        cx: &mut Context<Progress>,
    ) -> Result<Self, Message> {
        if save.balance.is_broke() {
            return Err(message!("its balance is negative", "o saldo é negativo"));
        }
        Ok(Self::new(Session::resume(save.session, file, cx)?, save.balance))
    }

    pub(crate) fn save(&self) -> Option<Save> {
        let save = || Save { balance: self.balance, session: self.session.save() };
        (!matches!(self.state, State::Over)).then(save)
    }

    pub(crate) fn bindings(&self) -> Vec<Binding<Action>> {
        match self.state {
            State::Playing => self.session.bindings(about::PLAYING, about::AFTER),
            State::Asking(_) => about::ASKING.to_vec(),
            State::Over => about::OVER.to_vec(),
        }
    }

    pub(crate) fn update(
        &mut self,
        input: &Input<Action>,
        cx: &mut Context<Progress>,
    ) -> Option<Event> {
        let answer = match (&mut self.state, input) {
            (State::Asking(buttons), &Input::Key(key)) => buttons.key(key)?,
            (State::Asking(buttons), &Input::Pointer(pointer)) => buttons.pointer(pointer)?,
            (State::Asking(_), Input::Action(Action::Cancel)) => 0,
            (State::Asking(_), _) => return None,
            (State::Playing, Input::Action(Action::GiveUp)) => {
                self.state = State::Asking(Buttons::new(&ANSWERS));
                return None;
            }
            (State::Playing | State::Over, _) => return self.play(input, cx),
        };
        self.state = State::Playing;
        if answer == GIVE_UP {
            self.end(cx);
        }
        None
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
        if *input == Input::Action(Action::Next) && self.session.finished() == RANKED_PROVERBS {
            // Only now, so that the records do not cover the tenth proverb.
            cx.show_record();
        }
        let event = self.session.update(input, cx)?;
        if let (Event::Moved { outcome, .. }, Some(round)) = (event, self.session.round()) {
            self.balance.add(gain(outcome, round.mystery()));
            if self.balance.is_broke() {
                self.end(cx);
            } else if round.ending().is_some() && self.session.finished() == RANKED_PROVERBS {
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

impl HasDecks for Progress {
    fn decks(&self) -> &Decks {
        &self.dealt
    }

    fn decks_mut(&mut self) -> &mut Decks {
        &mut self.dealt
    }
}
