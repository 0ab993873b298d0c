//! The way from the menu to a game, and back.

use game::{Binding, Context, Input, Message, Origin, message};
use words::{Action, Chooser, Collection, Event, Options, Rounds, keys};

use super::start::{self, Start};
use super::{Contest, State};
use crate::about::{BALANCE, DEFAULT_BALANCE, Settings};
use crate::rules::Balance;
use crate::save::{Progress, Save};

#[derive(Debug)]
pub(crate) struct Play {
    settings: Settings,
    pub(crate) screen: Screen,
}

#[derive(Debug)]
pub(crate) enum Screen {
    Sources(Chooser<Start>),
    Playing(Box<Contest>),
}

impl Play {
    pub(crate) fn start(
        origin: Origin<Save>,
        settings: Settings,
        cx: &mut Context<Progress>,
    ) -> Result<Self, Message> {
        let screen = match origin {
            Origin::New if let Some(day) = cx.daily() => {
                Screen::playing(Rounds::daily(Collection::Proverbs, day, cx)?, DEFAULT_BALANCE, cx)
            }
            Origin::New => Screen::Sources(start::sources()),
            Origin::File(file) => {
                Screen::playing(Rounds::open(&file, settings.options, cx)?, settings.balance, cx)
            }
            Origin::Save { save, file } => {
                let mut contest = Contest::resume(save, file.as_ref(), cx)?;
                contest.rounds.take_flags(settings.options, cx);
                if cx.is_flag_given(BALANCE.id) {
                    cx.notify(message!(
                        "--balance waits for a new game",
                        "--balance fica para um novo jogo"
                    ));
                }
                Screen::Playing(Box::new(contest))
            }
        };
        Ok(Self { settings, screen })
    }

    pub(crate) fn update(&mut self, input: &Input<Action>, cx: &mut Context<Progress>) {
        match &mut self.screen {
            Screen::Sources(chooser) => {
                if let Some(start) = chooser.update(input, cx) {
                    self.begin(start, cx);
                }
            }
            Screen::Playing(contest) => {
                if matches!((&contest.state, input), (State::Over, Input::Action(Action::Next))) {
                    contest.play_again(Balance(self.settings.balance), cx);
                } else if contest.update(input, cx) == Some(Event::Left) {
                    self.screen = Screen::Sources(start::sources());
                }
            }
        }
    }

    pub(crate) fn bindings(&self) -> Vec<Binding<Action>> {
        self.contest().map_or_else(|| keys::CHOOSING.bindings.to_vec(), Contest::bindings)
    }

    pub(crate) fn set_settings(&mut self, settings: Settings) {
        self.settings = settings;
        if let Screen::Playing(contest) = &mut self.screen {
            contest.rounds.set_options(settings.options);
        }
    }

    pub(crate) fn contest_mut(&mut self) -> Option<&mut Contest> {
        if let Screen::Playing(contest) = &mut self.screen { Some(contest) } else { None }
    }

    pub(crate) fn contest(&self) -> Option<&Contest> {
        if let Screen::Playing(contest) = &self.screen { Some(contest) } else { None }
    }

    fn begin(&mut self, start: Start, cx: &mut Context<Progress>) {
        let Settings { balance, options } = self.settings;
        let rounds = match start {
            Start::BuiltIn => {
                if balance != DEFAULT_BALANCE && cx.is_ranked() {
                    cx.unrank(Options::CUSTOM);
                }
                Rounds::built_in(Collection::Proverbs, options, cx)
            }
            Start::Typed => Rounds::typed(options, cx),
            Start::File => return cx.open_file(),
        };
        self.screen = Screen::playing(rounds, balance, cx);
    }
}

impl Screen {
    fn playing(rounds: Rounds, balance: i32, cx: &Context<Progress>) -> Self {
        Self::Playing(Box::new(Contest::new(rounds, Balance(balance), cx)))
    }
}
