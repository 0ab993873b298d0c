//! The game in progress, as a screen.

use game::host::{Cartridge, Event, Hint};
use game::{Gesture, Key, Look, Message, Pointer, Text};
use ratatui::buffer::Buffer;
use ratatui::layout::{Rect, Size};

use super::pause::Pause;
use super::{Layer, Screen, ask_save_name};
use crate::app::Shell;

const MENU: Hint = Hint::new(&[Key::Esc], Text::same("menu"));
const SAVE: Hint = Hint::new(&[Key::Ctrl('s')], Text::new("save", "salvar"));

pub(crate) struct Play {
    game: Cartridge,
    /// Whether the held button went down on the game, and not on a menu that has closed since.
    pressed_here: bool,
}

impl Play {
    pub(crate) fn new(game: Cartridge) -> Self {
        Self { game, pressed_here: false }
    }
}

impl Screen for Play {
    fn key(&mut self, key: Key, shell: &mut Shell) {
        let Some(session) = &shell.session else { return };
        match key {
            Key::Ctrl('s') => ask_save_name(shell),
            Key::Esc if !session.playing.binds(key) => shell.open(Pause::new(session)),
            _ => shell.send(Event::Key(key)),
        }
    }

    fn pointer(&mut self, pointer: Pointer, shell: &mut Shell) {
        let inside = shell.area().contains(pointer.at);
        let for_game = match pointer.gesture {
            Gesture::Press(_) => {
                self.pressed_here = inside;
                inside
            }
            Gesture::Drag(_) | Gesture::Release(_) => self.pressed_here,
            Gesture::ScrollUp | Gesture::ScrollDown => inside,
        };
        if for_game {
            shell.send(Event::Pointer(pointer));
        }
    }

    fn paste(&mut self, text: &str, shell: &mut Shell) {
        shell.send(Event::Paste(text.to_owned()));
    }

    fn draw(&self, area: Rect, buf: &mut Buffer, shell: &Shell, look: &Look) {
        if let Some(session) = &shell.session {
            session.playing.draw(area, buf, look);
        }
    }

    fn hints(&self, shell: &Shell) -> Vec<Hint> {
        let Some(session) = &shell.session else { return Vec::new() };
        let mut hints = session.playing.hints();
        hints.extend(session.playing.can_save().then_some(SAVE));
        hints.push(MENU);
        hints
    }

    fn layer(&self) -> Layer {
        Layer::Game
    }

    fn game(&self) -> Option<Cartridge> {
        Some(self.game)
    }

    fn subtitle(&self, shell: &Shell) -> Option<Message> {
        shell.session.as_ref()?.playing.subtitle()
    }

    fn is_typing(&self, shell: &Shell) -> bool {
        shell.session.as_ref().is_some_and(|session| session.playing.is_typing())
    }

    fn min_size(&self, shell: &Shell) -> Size {
        shell.session.as_ref().map_or(Size::ZERO, |session| session.playing.min_size())
    }
}
