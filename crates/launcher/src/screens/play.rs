//! The game in progress, as a screen.

use game::UserInput;
use game::host::{Cartridge, Hint, Session};
use game::typography::{printable, shorten};
use game::{Description, Key, Message, Pointer, Standing, Text};
use ratatui::buffer::Buffer;
use ratatui::layout::Size;

use super::pause::Pause;
use super::screen::{Command, Layer, Screen, View};
use crate::profile::keys;

const MENU: Hint = Hint::new(&[Key::Esc], Text::same("menu")).named(keys::MENU);
const SAVE: Hint = Hint::new(&[Key::Ctrl('s')], Text::new("save", "salvar")).named(keys::SAVE);

pub(crate) struct Play(pub(crate) Cartridge);

/// Whether what is on show has its own use for the key that saves.
fn saves_by_itself(session: &Session) -> bool {
    session.hints().iter().any(|hint| hint.stands_for == Some(keys::SAVE))
}

impl Screen for Play {
    fn key(&mut self, key: Key, view: &View) -> Vec<Command> {
        let is_text = matches!(key, Key::Char(_)) && self.is_typing(view);
        // Whether Esc cancels something or opens the menu is for the session to say.
        let action =
            view.settings.keys.global().action(key).filter(|_| !is_text && key != Key::Esc);
        vec![match (action, view.session) {
            (Some(keys::SAVE), Some(session)) if !saves_by_itself(session) => Command::Save,
            (Some(keys::MENU), Some(session)) => Command::open(Pause::new(session)),
            _ => Command::Play(UserInput::Key(key)),
        }]
    }

    fn pointer(&mut self, pointer: Pointer, _: &View) -> Vec<Command> {
        vec![Command::Play(UserInput::Pointer(pointer))]
    }

    fn paste(&mut self, text: &str) -> Vec<Command> {
        vec![Command::Play(UserInput::Paste(text.to_owned()))]
    }

    fn draw(&self, buf: &mut Buffer, view: &View) {
        if let Some(session) = view.session {
            session.game().draw(view.area, buf, &view.look);
        }
    }

    fn describe(&self, out: &mut Description, view: &View) {
        if let Some(session) = view.session {
            session.game().describe(out, &view.look);
        }
    }

    fn hints(&self, view: &View) -> Vec<Hint> {
        let Some(session) = view.session else { return Vec::new() };
        let (mut hints, global) = (session.hints(), view.settings.keys.global());
        // While Esc closes something, the player would expect that to be what is saved.
        let is_in_dialog = hints.iter().any(|hint| hint.keys.contains(&Key::Esc));
        let can_save = session.game().can_save() && !session.env().is_set() && !is_in_dialog;
        hints.extend(can_save.then_some(SAVE).into_iter().chain([MENU]).map(|h| global.apply(h)));
        hints
    }

    fn layer(&self) -> Layer {
        Layer::Game
    }

    fn game(&self) -> Option<Cartridge> {
        Some(self.0)
    }

    fn subtitle(&self, view: &View) -> Option<Message> {
        let session = view.session?;
        let (own, title) = (session.game().subtitle(), session.env().title.as_ref());
        let suggested =
            || session.game().save_name(view.look.lang).filter(|_| self.0.about.has_documents());
        let Some(name) = title.map(|title| title.name.clone()).or_else(suggested) else {
            return own;
        };
        let is_changed =
            title.map_or(session.is_touched(), |title| title.standing == Standing::Changed);
        let name =
            shorten(&printable(&name), view.area.width / 2) + if is_changed { " *" } else { "" };
        Some(Message::build(|lang| {
            own.as_ref().map_or(name.clone(), |own| format!("{name} · {}", own.get(lang)))
        }))
    }

    fn is_typing(&self, view: &View) -> bool {
        view.session.is_some_and(|session| session.game().is_typing())
    }

    fn min_size(&self, view: &View) -> Size {
        view.session.map_or(Size::ZERO, |session| session.game().min_size())
    }
}
