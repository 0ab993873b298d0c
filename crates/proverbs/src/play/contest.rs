//! A game under way: one proverb after another, and the balance that they change.

use game::{Binding, Context, File, Input, Message, Text};
use words::{Action, Confirmation, Event, Outcome, Rounds};

use super::report;
use crate::about::{AFTER_TEN, DEFAULT_BALANCE, DOUBLED};
use crate::keys::{AFTER, OVER, PLAYING};
use crate::layout::Layout;
use crate::rules::{Balance, RANKED_PROVERBS, gain};
use crate::save::{Progress, Save};

#[derive(Debug)]
pub(crate) struct Contest {
    pub(crate) rounds: Rounds,
    pub(crate) balance: Balance,
    /// What wrong guesses at the proverb in play have lost.
    forfeited: u32,
    pub(crate) state: State,
    /// Whether the game plays for the record.
    pub(crate) is_ranked: bool,
}

#[derive(Debug)]
pub(crate) enum State {
    Playing,
    /// Asking whether to end the game.
    Asking(Confirmation),
    Over,
}

impl Contest {
    pub(crate) fn new(rounds: Rounds, balance: Balance, cx: &Context<Progress>) -> Self {
        let is_ranked = cx.is_ranked() && rounds.is_built_in() && !rounds.is_daily();
        Self { rounds, balance, forfeited: 0, state: State::Playing, is_ranked }
    }

    pub(crate) fn resume(
        save: Save,
        file: Option<&File>,
        cx: &Context<Progress>,
    ) -> Result<Self, Message> {
        save.check()?;
        let contest = Self::new(Rounds::resume(save.session, file, cx)?, save.balance, cx);
        Ok(Self { forfeited: save.forfeited.unwrap_or(0), ..contest })
    }

    pub(crate) fn save(&self) -> Option<Save> {
        let save = || Save {
            balance: self.balance,
            forfeited: (self.forfeited > 0).then_some(self.forfeited),
            session: self.rounds.save(),
        };
        (!matches!(self.state, State::Over) && !self.rounds.is_over()).then(save)
    }

    pub(crate) fn bindings(&self) -> Vec<Binding<Action>> {
        match self.state {
            State::Asking(_) => words::keys::ASKING.to_vec(),
            State::Over if !self.rounds.is_daily() => OVER.to_vec(),
            State::Playing | State::Over => self.rounds.bindings(PLAYING, AFTER),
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
                if question.update(input, cx.area(), cx.lang())? {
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
            let gain = gain(outcome, round.mystery());
            self.balance.add(gain);
            if outcome == Outcome::WrongGuess {
                self.forfeited = self.forfeited.saturating_add(gain.unsigned_abs());
            }
            if round.ending().is_some() {
                self.report(cx);
            }
            if self.balance.is_broke() {
                self.end(cx);
            } else if self.has_scored() {
                cx.offer_record(AFTER_TEN.id, self.balance.0.into());
                if self.balance.0 >= 2 * DEFAULT_BALANCE {
                    cx.earn(&DOUBLED);
                }
            }
        }
        Some(event)
    }

    fn end(&mut self, cx: &mut Context<Progress>) {
        if self.rounds.stop(cx) {
            self.report(cx);
        }
        self.state = State::Over;
    }

    fn report(&mut self, cx: &mut Context<Progress>) {
        report::finish(&self.rounds, self.balance, std::mem::take(&mut self.forfeited), cx);
    }
}

fn ask_to_end() -> Confirmation {
    Confirmation::new(
        Text::new("End the game?", "Encerrar o jogo?"),
        Text::new(
            "This shows the proverb and ends the whole game.",
            "Isso mostra o provérbio e encerra o jogo inteiro.",
        ),
        Text::new("End game", "Encerrar jogo"),
    )
}
