//! What choosing a game offers.

use game::host::{Cartridge, Hint};
use game::widgets::Menu;
use game::{Description, Role, Text, paint};
use ratatui::buffer::Buffer;

use super::help::{First, Help};
use super::labels::{self, ESC_BACK, SELECT, UP_DOWN};
use super::medals::MedalsScreen;
use super::preview::{columns, draw_preview};
use super::query::{Answer, Query};
use super::records::RecordsScreen;
use super::saves::SavedGames;
use super::screen::{Command, Screen, Topic, View};
use super::settings::SettingsScreen;
use super::statistics::StatisticsScreen;
use crate::format::date_and_time;
use crate::launch::Source;
use crate::storage::Header;

pub(crate) struct GameMenu {
    game: Cartridge,
    last: Option<Header>,
    items: Vec<Item>,
    menu: Menu,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Continue,
    NewGame,
    OpenFile,
    SavedGames,
    Gallery,
    Settings,
    Records,
    Statistics,
    Medals,
    HowToPlay,
    Back,
}

impl Item {
    fn label(self) -> Text {
        match self {
            Self::Continue => Text::new("Continue", "Continuar"),
            Self::NewGame => labels::NEW_GAME,
            Self::OpenFile => Text::new("Open a file…", "Abrir arquivo…"),
            Self::SavedGames => labels::SAVED_GAMES,
            Self::Gallery => Text::new("Saved games and gallery", "Jogos salvos e galeria"),
            Self::Settings => labels::SETTINGS,
            Self::Records => labels::RECORDS,
            Self::Statistics => labels::STATISTICS,
            Self::Medals => labels::MEDALS,
            Self::HowToPlay => labels::HOW_TO_PLAY,
            Self::Back => labels::BACK,
        }
    }
}

impl GameMenu {
    pub(crate) fn new(game: Cartridge) -> Self {
        Self { game, last: None, items: Vec::new(), menu: Menu::default() }
    }
}

impl Screen for GameMenu {
    fn menu(&mut self) -> Option<&mut Menu> {
        Some(&mut self.menu)
    }

    fn choose_row(&mut self, row: usize, _: &View) -> Vec<Command> {
        let game = self.game;
        vec![match self.items[row] {
            Item::Continue => Command::launch(game, Source::LastGame),
            Item::NewGame => Command::launch(game, Source::New),
            Item::OpenFile => Command::OpenFile(game),
            Item::SavedGames => Command::open(SavedGames::new(game)),
            Item::Gallery => Command::launch(game, Source::Gallery),
            Item::Settings => return SettingsScreen::open(Some(game)),
            Item::Records => Command::open(RecordsScreen::new(game)),
            Item::Statistics => Command::open(StatisticsScreen::new(game)),
            Item::Medals => Command::open(MedalsScreen::new(game)),
            Item::HowToPlay => Command::open(Help::new(Topic::Game(game), First::Rules)),
            Item::Back => Command::Close,
        }]
    }

    fn query(&self) -> Option<Query> {
        Some(Query::LastGame(self.game))
    }

    fn receive(&mut self, answer: Answer, _: &View) {
        let Answer::LastGame(last) = answer else { return };
        let (about, selected) = (self.game.about, self.items.get(self.menu.selected()).copied());
        let items = [
            (Item::Continue, last.is_some()),
            (Item::NewGame, true),
            (Item::Gallery, about.has_documents()),
            (Item::SavedGames, !about.has_documents()),
            (Item::OpenFile, about.file.is_some() && !about.has_documents()),
            (Item::Settings, true),
            (Item::Records, !about.records.is_empty()),
            (Item::Statistics, !about.figures.is_empty()),
            (Item::Medals, !about.medals.is_empty()),
            (Item::HowToPlay, true),
            (Item::Back, true),
        ];
        self.items = items.into_iter().filter_map(|(item, has)| has.then_some(item)).collect();
        self.last = last;
        self.menu.set_len(self.items.len());
        self.menu.select(self.items.iter().position(|item| Some(*item) == selected).unwrap_or(0));
    }

    fn draw(&self, buf: &mut Buffer, view: &View) {
        let (area, look) = (view.area, &view.look);
        let about = self.game.about;
        let (list, preview) =
            columns(paint::centered(area, area.width, (area.height / 2).clamp(15, 22)));
        let title = look.text(about.title).to_uppercase();
        paint::text(buf, list, 2, 1, &title, look.ink(about.hue).bold());
        paint::text(buf, list, 2, 2, look.text(about.tagline), look.style(Role::Faint));
        let rows = paint::part(list, 0, 4, list.width - 1, self.items.len() as u16);
        self.menu.draw(rows, buf, look, |index| look.text(self.items[index].label()).into());

        let mut caption = "";
        if let Some(last) = &self.last {
            caption = last.summary.get(look.lang);
            let date = date_and_time(last.saved, look.lang) + " ";
            paint::line(buf, rows, ratatui::text::Line::raw(date).right_aligned());
        }
        if let Some(area) = preview {
            draw_preview(area, buf, self.game, caption, view);
        }
    }

    fn describe(&self, out: &mut Description, view: &View) {
        let look = &view.look;
        out.place("menu");
        self.menu.describe(out, |index| match (self.items[index], &self.last) {
            (item @ Item::Continue, Some(last)) => {
                format!("{}: {}", look.text(item.label()), last.summary.get(look.lang))
            }
            (item, _) => look.text(item.label()).to_owned(),
        });
    }

    fn hints(&self, _: &View) -> Vec<Hint> {
        [&UP_DOWN[..], &[SELECT, ESC_BACK]].concat()
    }

    fn previewed(&self) -> Option<Cartridge> {
        Some(self.game)
    }

    fn game(&self) -> Option<Cartridge> {
        Some(self.game)
    }
}
