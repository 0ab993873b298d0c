//! The launcher's screens and dialogs. None of them names a game.

mod busy;
mod dialogs;
mod game_menu;
mod help;
mod home;
mod logo;
mod pause;
mod picker;
mod play;
mod records;
mod saves;
mod settings;

use game::host::{Cartridge, Hint};
use game::{Key, Look, Message, Pointer, Text};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

pub(crate) use busy::busy;
pub(crate) use dialogs::Alert;
pub use help::GLOBAL_KEYS;
pub(crate) use help::{First, Help};
pub(crate) use home::Home;
pub(crate) use pause::leave_then;
pub(crate) use picker::{pick_export, pick_file};
pub(crate) use play::Play;
pub(crate) use records::{NewRecord, ask_record_name};
pub(crate) use saves::ask_save_name;

use crate::app::Shell;

/// One layer of the stack. It moves on by asking the [`Shell`] for steps.
pub(crate) trait Screen {
    fn key(&mut self, key: Key, shell: &mut Shell);

    fn pointer(&mut self, pointer: Pointer, shell: &mut Shell);

    fn draw(&self, area: Rect, buf: &mut Buffer, shell: &Shell, look: &Look);

    /// The keys for the footer.
    fn hints(&self, shell: &Shell) -> Vec<Hint>;

    fn paste(&mut self, _text: &str, _shell: &mut Shell) {}

    /// Reads again what it shows of the disk.
    fn refresh(&mut self, _shell: &mut Shell) {}

    fn layer(&self) -> Layer {
        Layer::Page
    }

    /// The game that it is about, for the title bar and help.
    fn game(&self) -> Option<Cartridge> {
        None
    }

    fn subtitle(&self, _shell: &Shell) -> Option<Message> {
        None
    }

    fn is_typing(&self, _shell: &Shell) -> bool {
        false
    }

    fn min_size(&self, _shell: &Shell) -> Size {
        if self.layer().is_dialog() { Size::new(36, 12) } else { Size::new(56, 16) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Layer {
    /// Fills the frame.
    Page,
    /// The page that F1 opens and closes.
    Help,
    /// The page of the game in progress.
    Game,
    /// A box over a page. It hides a game.
    Dialog,
    /// A box that leaves a game on show, to say how it ended.
    Result,
}

impl Layer {
    pub(crate) fn is_dialog(self) -> bool {
        matches!(self, Self::Dialog | Self::Result)
    }
}

/// What a dialog does once it has closed.
type Then = Box<dyn FnOnce(&mut Shell)>;

const CHOOSE: Text = Text::new("choose", "escolher");
const UP_DOWN: [Hint; 2] = [Hint::new(&[Key::Up], CHOOSE), Hint::new(&[Key::Down], CHOOSE)];
const BACK: Hint = Hint::new(&[Key::Esc], Text::new("back", "voltar"));
const CANCEL: Hint = Hint::new(&[Key::Esc], Text::new("cancel", "cancelar"));

const fn enter(en: &'static str, pt: &'static str) -> Hint {
    Hint::new(&[Key::Enter], Text::new(en, pt))
}

/// Names that several screens share.
mod names {
    use game::Text;

    pub(super) const NEW_GAME: Text = Text::new("New game", "Novo jogo");
    pub(super) const SAVED_GAMES: Text = Text::new("Saved games", "Jogos salvos");
    pub(super) const SETTINGS: Text = Text::new("Settings", "Ajustes");
    pub(super) const RECORDS: Text = Text::new("Records", "Recordes");
    pub(super) const HOW_TO_PLAY: Text = Text::new("How to play", "Como jogar");
    pub(super) const BACK: Text = Text::new("Back", "Voltar");
    pub(super) const CANCEL: Text = Text::new("Cancel", "Cancelar");
    pub(super) const QUIT: Text = Text::new("Quit", "Sair");
    pub(super) const OK: Text = Text::same("OK");
}
