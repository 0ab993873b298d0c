//! The keys that work everywhere, and the player's own choice of all keys.

use std::collections::BTreeMap;
use std::sync::OnceLock;

use game::host::{Cartridge, Hint, HintGroup, Rebinding};
use game::{Key, Keymap, Message, Text, message};
use toml_edit::Item;

/// The table in `[keys]` of the actions that work everywhere.
pub(crate) const ARCADE: &str = "arcade";

pub(crate) const MENU: &str = "menu";
pub(crate) const HELP: &str = "help";
pub(crate) const SOUND: &str = "sound";
pub(crate) const WAITING: &str = "waiting-game";
pub(crate) const SAVE: &str = "save";
pub(crate) const SUSPEND: &str = "suspend";
pub(crate) const QUIT: Key = Key::Ctrl('c');

/// The keys that work in every game.
pub const GLOBAL_KEYS: &[Hint] = &[
    Hint::new(&[Key::Esc], Text::new("cancel, or open the menu", "cancelar ou abrir o menu"))
        .named(MENU),
    Hint::new(&[Key::F(1), Key::Char('?')], Text::new("help", "ajuda")).named(HELP),
    Hint::new(&[Key::F(2)], Text::new("sound on or off", "ligar ou desligar o som")).named(SOUND),
    Hint::new(&[Key::F(3)], Text::new("back to a waiting game", "voltar ao jogo em espera"))
        .named(WAITING),
    Hint::new(&[Key::Ctrl('s')], Text::new("save under a name", "salvar com um nome")).named(SAVE),
    Hint::new(&[QUIT], Text::new("save and quit", "salvar e sair")),
    Hint::new(&[Key::Ctrl('z')], Text::new("suspend", "suspender")).named(SUSPEND),
];

pub(crate) fn global_group() -> HintGroup {
    HintGroup { title: Text::new("Everywhere", "Em qualquer lugar"), hints: GLOBAL_KEYS.to_vec() }
}

/// What the player wants for the actions of each table.
type Wanted = BTreeMap<&'static str, Vec<(String, Vec<Key>)>>;

/// A choice that cannot be had: its place in `[keys]`, and the reason.
pub(crate) type Refusal = (String, Message);

/// The player's keys, for the arcade and for each game.
#[derive(Clone, Debug)]
pub(crate) struct Keys {
    games: &'static [Cartridge],
    wanted: Wanted,
    /// A table in which nothing is wanted is made when it is first used, and not at the start.
    keymaps: BTreeMap<&'static str, OnceLock<Keymap>>,
}

impl Keys {
    pub(crate) fn defaults(games: &'static [Cartridge]) -> Self {
        Self::resolve(games, Wanted::new()).0
    }

    /// Takes what is valid from the `[keys]` of a settings file.
    pub(crate) fn read(games: &'static [Cartridge], keys: &Item) -> (Self, Vec<Refusal>) {
        let (mut wanted, mut refusals) = (Wanted::new(), Vec::new());
        let known: Vec<_> = games.iter().map(|game| game.about.id).chain([ARCADE]).collect();
        let misplaced = message!(
            "keys go in a table such as [keys.{ARCADE}], one of {}",
            "as teclas ficam numa tabela como [keys.{ARCADE}], uma destas: {}",
            known.join(", ")
        );
        refusals.extend((!keys.is_table_like()).then(|| ("keys".to_owned(), misplaced.clone())));
        for (table, actions) in keys.as_table_like().into_iter().flat_map(|keys| keys.iter()) {
            let found = known.iter().find(|id| **id == table).zip(actions.as_table_like());
            let Some((table, actions)) = found else {
                refusals.push((format!("keys.{table}"), misplaced.clone()));
                continue;
            };
            for (action, item) in actions.iter() {
                match parse(item) {
                    Ok(keys) => wanted.entry(table).or_default().push((action.to_owned(), keys)),
                    Err(why) => refusals.push((format!("keys.{table}.{action}"), why)),
                }
            }
        }
        let (keys, refused) = Self::resolve(games, wanted);
        (keys, refusals.into_iter().chain(refused).collect())
    }

    /// The keys of a game by its id, or of [`ARCADE`].
    pub(crate) fn of(&self, table: &str) -> Keymap {
        let defaults = || match self.games.iter().find(|game| game.about.id == table) {
            Some(game) => game.default_keys().beside(self.global()),
            None => Keymap::of(global_group().hints),
        };
        self.keymaps
            .get(table)
            .map(|keymap| keymap.get_or_init(defaults).clone())
            .unwrap_or_default()
    }

    pub(crate) fn global(&self) -> Keymap {
        self.of(ARCADE)
    }

    /// These keys with one action's changed, or back at its default; unless anything then clashes.
    pub(crate) fn with(
        &self,
        table: &'static str,
        action: &str,
        key: Option<Key>,
    ) -> Result<Self, Message> {
        // A key that the settings file cannot spell would be gone in the next run.
        key.map(|key| key.spelling().parse::<Key>()).transpose()?;
        let mut wanted = self.wanted.clone();
        let actions = wanted.entry(table).or_default();
        actions.retain(|(name, _)| name != action);
        actions.extend(key.map(|key| (action.to_owned(), vec![key])));
        let (keys, refusals) = Self::resolve(self.games, wanted);
        refusals.into_iter().next().map_or(Ok(keys), |(_, why)| Err(why))
    }

    /// These keys with a whole table back at its defaults, and what had to yield to those.
    pub(crate) fn reset(&self, table: &str) -> (Self, Vec<Refusal>) {
        let mut wanted = self.wanted.clone();
        wanted.remove(table);
        Self::resolve(self.games, wanted)
    }

    fn resolve(games: &'static [Cartridge], wanted: Wanted) -> (Self, Vec<Refusal>) {
        let tables =
            || [(ARCADE, None)].into_iter().chain(games.iter().map(|it| (it.about.id, Some(*it))));
        let keymaps = tables().map(|(table, _)| (table, OnceLock::new())).collect();
        let (mut keys, mut refusals) = (Self { games, wanted, keymaps }, Vec::new());
        for (table, game) in tables() {
            let Some(mut actions) = keys.wanted.remove(table) else { continue };
            let (keymap, refused) = match game {
                None => global_rules(games).resolve(&actions),
                Some(game) => {
                    let (keymap, refused) = rules(game, &keys.global()).resolve(&actions);
                    (keymap.beside(keys.global()), refused)
                }
            };
            for (action, why) in refused {
                actions.retain(|(name, _)| *name != action);
                refusals.push((format!("keys.{table}.{action}"), why));
            }
            keys.wanted.insert(table, actions);
            keys.keymaps.insert(table, keymap.into());
        }
        (keys, refusals)
    }
}

/// A key, or a list of them.
fn parse(item: &Item) -> Result<Vec<Key>, Message> {
    let one = |value: &toml_edit::Value| match value.as_str() {
        Some(text) => text.parse(),
        None => value.clone().decorated("", "").to_string().parse(),
    };
    match item.as_array() {
        Some(list) => list.iter().map(one).collect(),
        None => item.as_value().into_iter().map(one).collect(),
    }
}

/// The arcade takes its keys before any game or menu, so it may take none of theirs.
fn global_rules(games: &[Cartridge]) -> Rebinding {
    use Key::{BackTab, Backspace, Delete, Down, End, Enter, Esc, Home, Left, PageDown, PageUp};
    use Key::{Ctrl, Right, Tab, Up};
    let moving = [Up, Down, Left, Right, Home, End, PageUp, PageDown, Tab, BackTab, Enter, Esc];
    let editing = [Backspace, Delete, Key::SPACE, Ctrl('a'), Ctrl('e'), Ctrl('u'), Ctrl('w')];
    let menus = moving.into_iter().chain(editing).chain(('0'..='9').map(Key::Char));
    let hints = games.iter().flat_map(|game| (game.keys)()).flat_map(|group| group.hints);
    Rebinding::new(vec![global_group()])
        .without_letters()
        .reserving(menus.map(|key| (key, Text::new("use the menus", "usar os menus"))))
        .reserving(hints.flat_map(labelled))
}

fn rules(game: Cartridge, global: &Keymap) -> Rebinding {
    let taken = GLOBAL_KEYS.iter().flat_map(|hint| labelled(global.apply(*hint)));
    let escape = (Key::Esc, Text::new("cancel", "cancelar"));
    let rules = Rebinding::new((game.keys)()).reserving(taken.chain([escape]));
    if game.about.letters_are_moves { rules.without_letters() } else { rules }
}

fn labelled(hint: Hint) -> impl Iterator<Item = (Key, Text)> {
    hint.keys.iter().map(move |key| (*key, hint.label))
}
