//! Hangman for arcade.

mod about;
mod gallows;
mod rules;
mod start;
mod table;
mod view;

use game::{About, Binding, Context, Game, Input, KeyGroup, Look, Message, Origin, message};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use words::{Action, Chooser, Collection, Event, Session, keys};

use about::{ABOUT, Settings};
use rules::Score;
use start::Start;
use table::{Progress, Save, Table};

/// The game.
#[derive(Debug)]
pub struct Hangman {
    settings: Settings,
    screen: Screen,
}

#[derive(Debug)]
enum Screen {
    Sources(Chooser<Start>),
    Categories(Chooser<Start>),
    Playing(Box<Table>),
}

impl Game for Hangman {
    type Action = Action;
    type Settings = Settings;
    type Save = Save;
    type Progress = Progress;

    const ABOUT: &'static About = &ABOUT;
    const KEYS: &'static [KeyGroup<Action>] = about::KEYS;

    fn start(
        origin: Origin<Save>,
        settings: Settings,
        cx: &mut Context<Progress>,
    ) -> Result<Self, Message> {
        let screen = match origin {
            Origin::New => Screen::sources(settings),
            Origin::File(file) => {
                Screen::playing(Session::open(&file, settings.options, cx)?, Score::Solved(0), cx)
            }
            Origin::Save { save, file } => {
                Screen::playing(Session::resume(save.session, file.as_ref(), cx)?, save.score, cx)
            }
        };
        Ok(Self { settings, screen })
    }

    fn update(&mut self, input: Input<Action>, cx: &mut Context<Progress>) {
        match &mut self.screen {
            Screen::Categories(_) if input == Input::Action(Action::Cancel) => {
                self.screen = Screen::sources(self.settings);
            }
            Screen::Sources(chooser) | Screen::Categories(chooser) => {
                if let Some(start) = chooser.update(&input, cx) {
                    self.begin(start, cx);
                }
            }
            Screen::Playing(table) => {
                if table.update(&input, cx) == Some(Event::Left) {
                    self.screen = Screen::sources(self.settings);
                }
            }
        }
    }

    fn draw(&self, area: Rect, buf: &mut Buffer, look: &Look) {
        match &self.screen {
            Screen::Sources(chooser) | Screen::Categories(chooser) => {
                chooser.draw(&ABOUT, area, buf, look);
            }
            Screen::Playing(table) => view::draw(table, area, buf, look),
        }
    }

    fn bindings(&self) -> Vec<Binding<Action>> {
        match &self.screen {
            Screen::Sources(_) => keys::CHOOSING.bindings.to_vec(),
            Screen::Categories(_) => [&[keys::BACK], keys::CHOOSING.bindings].concat(),
            Screen::Playing(table) => table.bindings(),
        }
    }

    fn min_size(&self) -> Size {
        Session::MIN_SIZE
    }

    fn save(&self) -> Option<Save> {
        self.table().map(|table| Save { score: table.score, session: table.session.save() })
    }

    fn summary(&self) -> Message {
        let summary = |table: &Table| {
            let name = table.session.source_name();
            Message::build(|lang| format!("{} · {}", name.get(lang), view::score(table, lang)))
        };
        self.table().map(summary).unwrap_or_default()
    }

    fn preview(area: Rect, buf: &mut Buffer, look: &Look) {
        view::preview(area, buf, look);
    }

    fn is_typing(&self) -> bool {
        self.table().is_some_and(|table| table.session.is_typing())
    }

    fn settings_changed(&mut self, settings: Settings, _: &mut Context<Progress>) {
        self.settings = settings;
        match &mut self.screen {
            Screen::Sources(_) => self.screen = Screen::sources(settings),
            Screen::Categories(_) => {}
            Screen::Playing(table) => table.session.set_options(settings.options),
        }
    }

    fn statistics(progress: &Progress, _table: &str) -> Option<Message> {
        let length = progress.streak.length;
        (length > 0).then(|| message!("Current streak: {length}", "Sequência atual: {length}"))
    }
}

impl Hangman {
    fn table(&self) -> Option<&Table> {
        match &self.screen {
            Screen::Playing(table) => Some(table),
            Screen::Sources(_) | Screen::Categories(_) => None,
        }
    }

    fn begin(&mut self, start: Start, cx: &mut Context<Progress>) {
        let options = self.settings.options;
        self.screen = match start {
            Start::Words(category) => {
                let session = Session::built_in(Collection::Words(category), options, cx);
                Screen::playing(session, Score::Solved(0), cx)
            }
            Start::Categories => Screen::Categories(start::categories()),
            Start::Typed => Screen::playing(Session::typed(options, cx), Score::Solved(0), cx),
            Start::Duel => Screen::playing(Session::typed(options, cx), Score::Duel([0, 0]), cx),
            Start::File => return cx.open_file(),
        };
    }
}

impl Screen {
    fn sources(settings: Settings) -> Self {
        Self::Sources(start::sources(settings.category))
    }

    fn playing(session: Session, score: Score, cx: &Context<Progress>) -> Self {
        Self::Playing(Box::new(Table::new(session, score, cx)))
    }
}
