//! Proverbs for arcade.

mod about;
mod prices;
mod rules;
mod table;
mod view;

use game::{About, Binding, Context, Game, Input, KeyGroup, Look, Message, Origin, Text, tr};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};
use words::{Action, Chooser, Collection, Event, Offer, Options, Session, keys};

use about::{ABOUT, DEFAULT_BALANCE, Settings};
use table::{Progress, Save, State, Table};

/// The game.
#[derive(Debug)]
pub struct Proverbs {
    settings: Settings,
    chooser: Chooser<Start>,
    /// `None` until a source is chosen.
    table: Option<Table>,
}

#[derive(Clone, Copy, Debug)]
enum Start {
    BuiltIn,
    Typed,
    File,
}

impl Game for Proverbs {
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
        let table = match origin {
            Origin::New => None,
            Origin::File(file) => {
                Some(Table::new(Session::open(&file, settings.options, cx)?, settings.balance, cx))
            }
            Origin::Save { save, file } => Some(Table::resume(save, file.as_ref(), cx)?),
        };
        Ok(Self { settings, chooser: sources(), table })
    }

    fn update(&mut self, input: Input<Action>, cx: &mut Context<Progress>) {
        if let Some(table) = &mut self.table {
            if matches!((&table.state, &input), (State::Over, Input::Action(Action::Next))) {
                table.play_again(self.settings.balance, cx);
            } else if table.update(&input, cx) == Some(Event::Left) {
                self.table = None;
            }
        } else if let Some(start) = self.chooser.update(&input, cx) {
            self.begin(start, cx);
        }
    }

    fn draw(&self, area: Rect, buf: &mut Buffer, look: &Look) {
        match &self.table {
            Some(table) => view::draw(table, area, buf, look),
            None => self.chooser.draw(&ABOUT, area, buf, look),
        }
    }

    fn bindings(&self) -> Vec<Binding<Action>> {
        self.table.as_ref().map_or_else(|| keys::CHOOSING.bindings.to_vec(), Table::bindings)
    }

    fn min_size(&self) -> Size {
        Session::MIN_SIZE
    }

    fn save(&self) -> Option<Save> {
        self.table.as_ref()?.save()
    }

    fn summary(&self) -> Message {
        let summary = |table: &Table| {
            let (name, balance) = (table.session.source_name(), table.balance.0);
            Message::build(|lang| {
                tr!(lang, "{} · balance {balance}", "{} · saldo {balance}", name.get(lang))
            })
        };
        self.table.as_ref().map(summary).unwrap_or_default()
    }

    fn preview(area: Rect, buf: &mut Buffer, look: &Look) {
        view::preview(area, buf, look);
    }

    fn is_typing(&self) -> bool {
        self.table.as_ref().is_some_and(|table| table.session.is_typing())
    }

    fn settings_changed(&mut self, settings: Settings, _: &mut Context<Progress>) {
        self.settings = settings;
        if let Some(table) = &mut self.table {
            table.session.set_options(settings.options);
        }
    }
}

impl Proverbs {
    fn begin(&mut self, start: Start, cx: &mut Context<Progress>) {
        let Settings { balance, options } = self.settings;
        let session = match start {
            Start::BuiltIn => {
                if balance != DEFAULT_BALANCE && cx.is_ranked() {
                    cx.unrank(Options::CUSTOM);
                }
                Session::built_in(Collection::Proverbs, options, cx)
            }
            Start::Typed => Session::typed(options, cx),
            Start::File => return cx.open_file(),
        };
        self.table = Some(Table::new(session, balance, cx));
    }
}

fn sources() -> Chooser<Start> {
    let built_in = Offer::new(
        Start::BuiltIn,
        Text::new("Drawn from the traditional proverbs", "Sorteada dos provérbios tradicionais"),
        Text::new(
            "How much can you have after ten of them?",
            "Qual será o seu saldo depois de dez?",
        ),
    );
    let question = Text::new("Where does the phrase come from?", "De onde vem a frase?");
    Chooser::new(question, vec![built_in, Offer::typed(Start::Typed), Offer::file(Start::File)])
}
