//! What choosing a game offers.

use game::host::{Cartridge, Hint};
use game::widgets::Menu;
use game::{Key, Look, Pointer, Role, Text, paint};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::home::{columns, draw_preview};
use super::records::RecordsScreen;
use super::saves::SavedGames;
use super::settings::SettingsScreen;
use super::{BACK, First, Help, Screen, UP_DOWN, enter, names, pick_file};
use crate::app::{Launch, Shell, Source};
use crate::format::date_and_time;
use crate::storage::Header;

pub(super) struct GameMenu {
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
    Settings,
    Records,
    HowToPlay,
    Back,
}

impl Item {
    fn label(self) -> Text {
        match self {
            Self::Continue => Text::new("Continue", "Continuar"),
            Self::NewGame => names::NEW_GAME,
            Self::OpenFile => Text::new("Open a file…", "Abrir arquivo…"),
            Self::SavedGames => names::SAVED_GAMES,
            Self::Settings => names::SETTINGS,
            Self::Records => names::RECORDS,
            Self::HowToPlay => names::HOW_TO_PLAY,
            Self::Back => names::BACK,
        }
    }
}

impl GameMenu {
    pub(super) fn new(game: Cartridge, shell: &mut Shell) -> Self {
        if let Err(problem) = shell.last_game(game.about.id) {
            shell.notices.warn(problem);
        }
        let mut menu = Self { game, last: None, items: Vec::new(), menu: Menu::default() };
        menu.refresh(shell);
        menu
    }

    fn choose(&self, index: Option<usize>, shell: &mut Shell) {
        let (Some(item), game) = (index.and_then(|index| self.items.get(index)), self.game) else {
            return;
        };
        match item {
            Item::Continue => shell.launch(Launch { game, source: Source::LastGame }),
            Item::NewGame => shell.launch(Launch { game, source: Source::New }),
            Item::OpenFile => pick_file(game, shell),
            Item::SavedGames => SavedGames::open(game, shell),
            Item::Settings => SettingsScreen::open(Some(game), shell),
            Item::Records => RecordsScreen::open(game, None, shell),
            Item::HowToPlay => shell.open(Help::new(Some(game), First::Rules)),
            Item::Back => shell.close(),
        }
    }
}

impl Screen for GameMenu {
    fn key(&mut self, key: Key, shell: &mut Shell) {
        if key == Key::Esc {
            return shell.close();
        }
        let chosen = self.menu.key_or_letter(key);
        self.choose(chosen, shell);
    }

    fn pointer(&mut self, pointer: Pointer, shell: &mut Shell) {
        let chosen = self.menu.pointer(pointer);
        self.choose(chosen, shell);
    }

    fn refresh(&mut self, shell: &mut Shell) {
        use Item::{Back, Continue, HowToPlay, NewGame, OpenFile, Records, SavedGames, Settings};
        let (about, selected) = (self.game.about, self.items.get(self.menu.selected()).copied());
        self.last = shell.last_game(about.id).ok().flatten();
        self.items =
            vec![Continue, NewGame, SavedGames, OpenFile, Settings, Records, HowToPlay, Back];
        self.items.retain(|item| match item {
            Continue => self.last.is_some(),
            OpenFile => about.file.is_some(),
            Records => !about.records.is_empty(),
            _ => true,
        });
        self.menu.set_len(self.items.len());
        self.menu.select(self.items.iter().position(|item| Some(*item) == selected).unwrap_or(0));
    }

    fn draw(&self, area: Rect, buf: &mut Buffer, _: &Shell, look: &Look) {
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
            draw_preview(area, buf, self.game, caption, look);
        }
    }

    fn hints(&self, _: &Shell) -> Vec<Hint> {
        [&UP_DOWN[..], &[enter("select", "confirmar"), BACK]].concat()
    }

    fn game(&self) -> Option<Cartridge> {
        Some(self.game)
    }
}
