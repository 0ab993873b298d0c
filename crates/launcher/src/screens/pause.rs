//! The menu that Esc opens over a game.

use game::host::{Cartridge, Hint, Session};
use game::widgets::{Menu, dialog};
use game::{Description, Key, Text};
use ratatui::buffer::Buffer;

use super::help::{First, Help};
use super::labels::{self, SELECT, UP_DOWN};
use super::screen::{Command, Exit, Layer, Screen, Topic, View};
use super::settings::SettingsScreen;
use crate::profile::keys;

const TITLE: Text = Text::new("Paused", "Pausa");

pub(crate) struct Pause {
    game: Cartridge,
    items: Vec<Item>,
    menu: Menu,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Item {
    Resume,
    NewGame,
    SaveAs,
    Settings,
    Help,
    Leave,
    Quit,
}

impl Item {
    fn label(self) -> Text {
        match self {
            Self::Resume => Text::new("Resume", "Continuar"),
            Self::NewGame => labels::NEW_GAME,
            Self::SaveAs => Text::new("Save as…", "Salvar como…"),
            Self::Settings => labels::SETTINGS,
            Self::Help => Text::new("Help", "Ajuda"),
            Self::Leave => Text::new("Back to the arcade", "Voltar ao arcade"),
            Self::Quit => labels::QUIT,
        }
    }
}

impl Pause {
    pub(crate) fn new(session: &Session) -> Self {
        use Item::{Help, Leave, NewGame, Quit, Resume, SaveAs, Settings};
        let mut items = vec![Resume, NewGame, SaveAs, Settings, Help, Leave, Quit];
        items.retain(|item| match item {
            NewGame => !session.env().is_set(),
            SaveAs => !session.env().is_set() && session.game().can_save(),
            _ => true,
        });
        Self { game: session.cartridge(), menu: Menu::new(items.len()), items }
    }
}

impl Screen for Pause {
    fn key(&mut self, key: Key, view: &View) -> Vec<Command> {
        match view.settings.keys.global().action(key) {
            Some(keys::MENU) => vec![Command::Close],
            Some(keys::SAVE) => vec![Command::Save],
            _ => self.menu_key(key, view),
        }
    }

    fn menu(&mut self) -> Option<&mut Menu> {
        Some(&mut self.menu)
    }

    fn choose_row(&mut self, row: usize, _: &View) -> Vec<Command> {
        vec![match self.items[row] {
            Item::Resume => Command::Close,
            Item::NewGame => Command::Exit(Exit::Restart),
            Item::SaveAs => Command::AskSaveName,
            Item::Settings => return SettingsScreen::open(Some(self.game)),
            Item::Help => Command::open(Help::new(Topic::Game(self.game), First::Keys)),
            Item::Leave => Command::Exit(Exit::Menu),
            Item::Quit => Command::Exit(Exit::Quit),
        }]
    }

    fn draw(&self, buf: &mut Buffer, view: &View) {
        let (area, look) = (view.area, &view.look);
        let title = look.text(TITLE);
        let inside = dialog(buf, area, title, (26, self.items.len() as u16), look);
        self.menu.draw(inside, buf, look, |index| look.text(self.items[index].label()).into());
    }

    fn describe(&self, out: &mut Description, view: &View) {
        out.place(view.look.text(TITLE));
        self.menu.describe(out, |index| view.look.text(self.items[index].label()));
    }

    fn hints(&self, _: &View) -> Vec<Hint> {
        let resume = Hint::new(&[Key::Esc], Text::new("resume", "continuar"));
        [&UP_DOWN[..], &[SELECT, resume]].concat()
    }

    fn layer(&self) -> Layer {
        Layer::Dialog
    }
}
