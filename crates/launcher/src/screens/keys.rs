//! Changing keys: choose the action, press the key.

use game::host::{Cartridge, Hint, HintGroup, Rebinding};
use game::typography::{capitalised, fit};
use game::widgets::{Menu, dialog};
use game::{Description, Key, Message, Pointer, Role, Text, message, paint, tr};
use ratatui::buffer::Buffer;
use ratatui::text::{Line, Span};

use super::dialogs::Confirm;
use super::labels::{self, ESC_BACK, ESC_CANCEL, UP_DOWN, enter};
use super::screen::{Change, Command, Screen, View};
use crate::profile::keys::{ARCADE, global_group};

const KEY_WIDTH: u16 = 17;
/// With the marker and the arrows of the list.
const WIDTH: u16 = Hint::TITLE_WIDTH + KEY_WIDTH + 3;

/// A row for each action, and one that restores them all.
pub(super) struct KeysScreen {
    /// `None` for the keys that work everywhere.
    game: Option<Cartridge>,
    actions: Vec<(&'static str, Hint)>,
    groups: Vec<HintGroup>,
    menu: Menu,
    is_listening: bool,
    refusal: Option<Message>,
}

impl KeysScreen {
    pub(super) fn new(game: Option<Cartridge>) -> Self {
        let groups = game.map_or_else(|| vec![global_group()], |game| (game.keys)());
        let named = |hint: Hint| Some((hint.name?, hint));
        let actions: Vec<_> =
            Rebinding::new(groups.clone()).actions().into_iter().filter_map(named).collect();
        let menu = Menu::new(actions.len() + 1);
        Self { game, actions, groups, menu, is_listening: false, refusal: None }
    }

    fn table(&self) -> &'static str {
        self.game.map_or(ARCADE, |game| game.about.id)
    }

    fn selected(&self) -> Option<&(&'static str, Hint)> {
        self.actions.get(self.menu.selected())
    }

    fn choose(&mut self, index: Option<usize>) -> Vec<Command> {
        self.is_listening = index.is_some_and(|index| index < self.actions.len());
        if index != Some(self.actions.len()) {
            return Vec::new();
        }
        let question = message!("Reset all these keys?", "Restaurar todas estas teclas?");
        let then = Command::Change(Change::ResetKeys(self.table()));
        vec![Command::open(Confirm::restore(question, vec![then]))]
    }

    /// Gives the selected action a key, or its default.
    fn rebind(&mut self, key: Option<Key>, view: &View) -> Vec<Command> {
        let Some(&(action, _)) = self.selected() else { return Vec::new() };
        self.refusal = view.settings.keys.with(self.table(), action, key).err();
        if self.refusal.is_some() {
            return Vec::new();
        }
        self.is_listening = false;
        vec![Command::Change(Change::Key(self.table(), action, key))]
    }

    fn row(&self, index: usize, view: &View) -> Line<'static> {
        let (look, keymap) = (&view.look, view.settings.keys.of(self.table()));
        let Some((name, hint)) = self.actions.get(index) else {
            return Line::styled(
                format!("[ {} ]", look.text(labels::RESTORE)),
                look.style(Role::Strong),
            );
        };
        let keys = if self.is_listening && index == self.menu.selected() {
            tr!(look.lang, "press a key…", "aperte a tecla…")
        } else {
            let names = keymap.keys(name).iter().map(|key| key.name(look.lang));
            names
                .chain(keymap.is_rebound(name).then(|| "*".to_owned()))
                .collect::<Vec<_>>()
                .join(" ")
        };
        Line::from(vec![
            Span::styled(fit(&keys, KEY_WIDTH), look.style(Role::Key)),
            Span::raw(capitalised(look.text(hint.title()).trim_end_matches('…'))),
        ])
    }

    /// When the selected action works, and what it does if its row has not said it all.
    fn note(&self, view: &View) -> Option<String> {
        let ((name, hint), look) = (self.selected()?, &view.look);
        let has_it = |group: &&HintGroup| group.hints.iter().any(|it| it.name == Some(name));
        let when = look.text(self.groups.iter().find(has_it)?.title);
        let description =
            view.settings.keys.of(self.table()).spell(look.text(hint.description), look.lang);
        let says_more = description.len() > look.text(hint.title()).len();
        Some(if says_more { format!("{when}: {description}") } else { when.to_owned() })
    }
}

impl Screen for KeysScreen {
    fn key(&mut self, key: Key, view: &View) -> Vec<Command> {
        self.refusal = None;
        match key {
            Key::Esc if self.is_listening => self.choose(None),
            Key::Esc => vec![Command::Close],
            _ if self.is_listening => self.rebind(Some(key), view),
            Key::Delete | Key::Backspace => self.rebind(None, view),
            _ => {
                let chosen = self.menu.key_or_letter(key);
                self.choose(chosen)
            }
        }
    }

    fn pointer(&mut self, pointer: Pointer, _: &View) -> Vec<Command> {
        let before = self.menu.selected();
        let chosen = self.menu.pointer(pointer);
        if chosen.is_none() && before == self.menu.selected() {
            return Vec::new();
        }
        self.refusal = None;
        self.choose(chosen)
    }

    fn draw(&self, buf: &mut Buffer, view: &View) {
        let (look, rows) = (&view.look, self.actions.len() as u16 + 4);

        let inside = dialog(buf, view.area, look.text(labels::KEYS), (WIDTH, rows), look);
        let list = paint::part(inside, 0, 0, inside.width, inside.height.saturating_sub(3));
        self.menu.draw(list, buf, look, |index| self.row(index, view));
        let note = paint::part(inside, 2, list.height + 1, u16::MAX, 2);
        if let Some(why) = &self.refusal {
            paint::paragraph(buf, note, why.get(look.lang), look.style(Role::Bad));
        } else if let Some(description) = self.note(view) {
            paint::paragraph(buf, note, &description, look.style(Role::Faint));
        }
    }

    fn describe(&self, out: &mut Description, view: &View) {
        self.refusal.iter().for_each(|why| out.say(why.get(view.look.lang)));
        self.menu.describe(out, |index| self.row(index, view));
    }

    fn hints(&self, view: &View) -> Vec<Hint> {
        if self.is_listening {
            return vec![ESC_CANCEL];
        }
        let keymap = view.settings.keys.of(self.table());
        let is_rebound = self.selected().is_some_and(|(name, _)| keymap.is_rebound(name));
        let reset = Hint::new(&[Key::Delete], Text::new("default", "padrão"));
        let actions = [enter("change", "mudar")].into_iter().chain(is_rebound.then_some(reset));
        UP_DOWN.into_iter().chain(actions).chain([ESC_BACK]).collect()
    }

    fn takes_every_key(&self) -> bool {
        self.is_listening
    }

    fn game(&self) -> Option<Cartridge> {
        self.game
    }

    fn subtitle(&self, _: &View) -> Option<Message> {
        Some(labels::KEYS.into())
    }
}
