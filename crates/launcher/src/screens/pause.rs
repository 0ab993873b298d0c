//! The menu that Esc opens over a game.

use game::host::{Cartridge, Hint};
use game::widgets::{Menu, dialog};
use game::{Key, Look, Message, Pointer, Text, tr};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use super::dialogs::Confirm;
use super::settings::SettingsScreen;
use super::{First, Help, Layer, Screen, UP_DOWN, ask_save_name, enter, names};
use crate::app::{Launch, Session, Shell, Source, Step};

pub(super) struct Pause {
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
            Self::NewGame => names::NEW_GAME,
            Self::SaveAs => Text::new("Save as…", "Salvar como…"),
            Self::Settings => names::SETTINGS,
            Self::Help => Text::new("Help", "Ajuda"),
            Self::Leave => Text::new("Back to the arcade", "Voltar ao arcade"),
            Self::Quit => names::QUIT,
        }
    }
}

impl Pause {
    pub(super) fn new(session: &Session) -> Self {
        use Item::{Help, Leave, NewGame, Quit, Resume, SaveAs, Settings};
        let mut items = vec![Resume, NewGame, SaveAs, Settings, Help, Leave, Quit];
        items.retain(|item| *item != SaveAs || session.playing.can_save());
        Self { game: session.game, menu: Menu::new(items.len()), items }
    }

    fn choose(&self, index: Option<usize>, shell: &mut Shell) {
        let (Some(item), game) = (index.and_then(|index| self.items.get(index)), self.game) else {
            return;
        };
        match item {
            Item::Resume => shell.close(),
            Item::NewGame => {
                leave_then(shell, move |s| s.launch(Launch { game, source: Source::New }));
            }
            Item::SaveAs => ask_save_name(shell),
            Item::Settings => SettingsScreen::open(Some(game), shell),
            Item::Help => shell.open(Help::new(Some(game), First::Keys)),
            Item::Leave => leave_then(shell, |shell| shell.go(Step::Leave)),
            Item::Quit => leave_then(shell, |shell| shell.go(Step::Quit)),
        }
    }
}

/// Does something that ends the game in progress, asking first if that game cannot be saved.
pub(crate) fn leave_then(shell: &mut Shell, leave: impl FnOnce(&mut Shell) + 'static) {
    let at_risk = shell.session.as_ref().filter(|session| session.playing.can_save());
    let Some(why) = at_risk.and_then(|session| session.unsaved.clone()) else {
        return leave(shell);
    };
    let question = Message::build(|lang| {
        let why = why.get(lang);
        tr!(lang, "{why}\n\nLeave this game anyway?", "{why}\n\nSair deste jogo mesmo assim?")
    });
    let title = Text::new("Not saved", "Não salvo");
    shell.open(Confirm::new(title, question, Text::new("Leave", "Sair"), leave));
}

impl Screen for Pause {
    fn key(&mut self, key: Key, shell: &mut Shell) {
        match key {
            Key::Esc => shell.close(),
            Key::Ctrl('s') => ask_save_name(shell),
            _ => {
                let chosen = self.menu.key_or_letter(key);
                self.choose(chosen, shell);
            }
        }
    }

    fn pointer(&mut self, pointer: Pointer, shell: &mut Shell) {
        let chosen = self.menu.pointer(pointer);
        self.choose(chosen, shell);
    }

    fn draw(&self, area: Rect, buf: &mut Buffer, _: &Shell, look: &Look) {
        let title = look.lang.pick("Paused", "Pausa");
        let inside = dialog(buf, area, title, (26, self.items.len() as u16), look);
        self.menu.draw(inside, buf, look, |index| look.text(self.items[index].label()).into());
    }

    fn hints(&self, _: &Shell) -> Vec<Hint> {
        let resume = Hint::new(&[Key::Esc], Text::new("resume", "continuar"));
        [&UP_DOWN[..], &[enter("select", "confirmar"), resume]].concat()
    }

    fn layer(&self) -> Layer {
        Layer::Dialog
    }
}
