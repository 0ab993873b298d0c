//! The way from the menus to a game, and back.

use game::{Binding, Context, Input, Message, Origin};
use words::{Action, Category, Chooser, Collection, Event, Rounds, keys};

use super::Contest;
use super::start::{self, Start};
use crate::about::Settings;
use crate::rules::Score;
use crate::save::{Progress, Save};

#[derive(Debug)]
pub(crate) struct Play {
    settings: Settings,
    pub(crate) screen: Screen,
}

#[derive(Debug)]
pub(crate) enum Screen {
    Sources(Chooser<Start>),
    Categories(Chooser<Start>),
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
                let rounds = Rounds::daily(Collection::Words(Category::All), day, cx)?;
                Screen::playing(rounds, Score::Solved(0), cx)
            }
            Origin::New => Screen::sources(settings),
            Origin::File(file) => {
                Screen::playing(Rounds::open(&file, settings.options, cx)?, Score::Solved(0), cx)
            }
            Origin::Save { save, file } => {
                let mut rounds = Rounds::resume(save.session, file.as_ref(), cx)?;
                rounds.take_flags(settings.options, cx);
                Screen::playing(rounds, save.score, cx)
            }
        };
        Ok(Self { settings, screen })
    }

    pub(crate) fn update(&mut self, input: &Input<Action>, cx: &mut Context<Progress>) {
        match &mut self.screen {
            Screen::Categories(_) if *input == Input::Action(Action::Cancel) => {
                self.screen = Screen::sources(self.settings);
            }
            Screen::Sources(chooser) | Screen::Categories(chooser) => {
                if let Some(start) = chooser.update(input, cx) {
                    self.begin(start, cx);
                }
            }
            Screen::Playing(contest) => {
                if contest.update(input, cx) == Some(Event::Left) {
                    self.screen = Screen::sources(self.settings);
                }
            }
        }
    }

    pub(crate) fn bindings(&self) -> Vec<Binding<Action>> {
        match &self.screen {
            Screen::Sources(_) => keys::CHOOSING.bindings.to_vec(),
            Screen::Categories(_) => [&[keys::BACK], keys::CHOOSING.bindings].concat(),
            Screen::Playing(contest) => contest.bindings(),
        }
    }

    pub(crate) fn set_settings(&mut self, settings: Settings) {
        self.settings = settings;
        match &mut self.screen {
            Screen::Sources(_) => self.screen = Screen::sources(settings),
            Screen::Categories(_) => {}
            Screen::Playing(contest) => contest.rounds.set_options(settings.options),
        }
    }

    pub(crate) fn contest_mut(&mut self) -> Option<&mut Contest> {
        if let Screen::Playing(contest) = &mut self.screen { Some(contest) } else { None }
    }

    pub(crate) fn contest(&self) -> Option<&Contest> {
        match &self.screen {
            Screen::Playing(contest) => Some(contest),
            Screen::Sources(_) | Screen::Categories(_) => None,
        }
    }

    fn begin(&mut self, start: Start, cx: &mut Context<Progress>) {
        let options = self.settings.options;
        self.screen = match start {
            Start::Words(category) => {
                let rounds = Rounds::built_in(Collection::Words(category), options, cx);
                Screen::playing(rounds, Score::Solved(0), cx)
            }
            Start::Categories => Screen::Categories(start::categories()),
            Start::Typed => Screen::playing(Rounds::typed(options, cx), Score::Solved(0), cx),
            Start::Duel => Screen::playing(Rounds::typed(options, cx), Score::Duel([0, 0]), cx),
            Start::File => return cx.open_file(),
        };
    }
}

impl Screen {
    fn sources(settings: Settings) -> Self {
        Self::Sources(start::sources(settings.category))
    }

    fn playing(rounds: Rounds, score: Score, cx: &Context<Progress>) -> Self {
        Self::Playing(Box::new(Contest::new(rounds, score, cx)))
    }
}
