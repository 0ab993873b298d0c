//! The settings in force: defaults, then the settings file, then this run's flags.

use std::collections::HashMap;

use game::host::Cartridge;
use game::{
    About, Choice, Kind, Lang, Look, Message, Setting, Text, Theme, Value, Values, message, tr,
};
use terminal::{Graphics, Mode};
use toml_edit::Item;

use crate::profile::keys::Keys;
use crate::storage::{SettingsFile, Store};
use crate::tty;

pub(crate) const LANG: &str = "lang";
pub(crate) const SOUND: &str = "sound";
const THEME: &str = "theme";
const ASCII: &str = "ascii";
const GRAPHICS: &str = "graphics";
pub(crate) const REDUCED_MOTION: &str = "reduced-motion";
const MOUSE: &str = "mouse";
const SCREEN_READER: &str = "screen-reader";

/// The settings that hold for every game.
pub const GENERAL_SETTINGS: &[Setting] = &[
    Setting::new(
        LANG,
        Text::same("Language / Idioma"),
        Text::new(
            "The language of menus and games. Automatic follows the system.",
            "O idioma dos menus e dos jogos. Automático segue o sistema.",
        ),
        Kind::Choice {
            choices: &[
                Choice::new("auto", Text::new("Automatic", "Automático")),
                Choice::new("en", Text::same("English")),
                Choice::new("pt", Text::same("Português")).or(&["pt-br"]),
            ],
            default: "auto",
        },
    ),
    Setting::new(
        THEME,
        Text::new("Theme", "Tema"),
        Text::new(
            "The colours. Terminal keeps your own background; NO_COLOR forces none.",
            "As cores. Terminal mantém o seu fundo; NO_COLOR tira todas as cores.",
        ),
        Kind::Choice {
            choices: &[
                Choice::new("terminal", Text::same("Terminal")),
                Choice::new("dark", Text::new("Dark", "Escuro")),
                Choice::new("light", Text::new("Light", "Claro")),
                Choice::new("mono", Text::new("No colour", "Sem cores")),
            ],
            default: "terminal",
        },
    ),
    Setting::new(
        ASCII,
        Text::new("ASCII only", "Somente ASCII"),
        Text::new(
            "Draws with plain characters, for a font that lacks blocks and symbols. On a console, \
             or without UTF-8, it starts on.",
            "Desenha com caracteres simples, para fontes sem blocos e símbolos. Num console, ou \
             sem UTF-8, já vem ligado.",
        ),
        Kind::Toggle { default: false },
    ),
    Setting::new(
        MOUSE,
        Text::same("Mouse"),
        Text::new(
            "Lets you use the mouse. Switch it off to select text in the terminal.",
            "Permite jogar com o mouse. Desligue para selecionar texto no terminal.",
        ),
        Kind::Toggle { default: true },
    ),
    Setting::new(
        SOUND,
        Text::new("Sound", "Som"),
        Text::new(
            "Plays the games' tones. {sound} switches it.",
            "Toca os sons dos jogos. {sound} liga e desliga.",
        ),
        Kind::Toggle { default: true },
    ),
    Setting::new(
        REDUCED_MOTION,
        Text::new("Reduced motion", "Menos animação"),
        Text::new(
            "Keeps the menu's pictures and the games' greetings still, and leaves out the flourish for a win.",
            "Deixa paradas as figuras do menu e as boas-vindas dos jogos, e tira a festa da vitória.",
        ),
        Kind::Toggle { default: false },
    ),
    Setting::new(
        SCREEN_READER,
        Text::new("Screen reader", "Leitor de tela"),
        Text::new(
            "Draws nothing, and writes plain lines for a screen reader. Under TERM=dumb it is always on.",
            "Não desenha nada, e escreve linhas simples para um leitor de tela. Com TERM=dumb, fica sempre ligado.",
        ),
        Kind::Toggle { default: false },
    ),
    Setting::new(
        GRAPHICS,
        Text::new("Graphics", "Gráficos"),
        Text::new(
            "Real pixels, in a terminal that has them. Automatic asks the terminal.",
            "Pixels de verdade, se o terminal os tiver. Automático pergunta a ele.",
        ),
        Kind::Choice {
            choices: &[
                Choice::new("auto", Text::new("Automatic", "Automático")),
                Choice::new("text", Text::new("Text only", "Só texto")),
                Choice::new("kitty", Text::same("kitty")),
                Choice::new("sixel", Text::same("Sixel")),
                Choice::new("iterm", Text::same("iTerm2")).or(&["iterm2"]),
            ],
            default: "auto",
        },
    ),
];

/// Whose settings: a game's, by its id, or the general ones.
pub(crate) type Section = Option<&'static str>;

/// What the environment says about the look.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct System {
    pub(crate) lang: Lang,
    pub(crate) no_color: bool,
    pub(crate) needs_ascii: bool,
}

impl System {
    pub(crate) fn detect() -> Self {
        let is_portuguese = sys_locale::get_locale().is_some_and(|locale| locale.starts_with("pt"));
        Self {
            lang: if is_portuguese { Lang::Pt } else { Lang::En },
            no_color: std::env::var_os("NO_COLOR").is_some_and(|value| !value.is_empty()),
            needs_ascii: tty::description().kind == terminal::Kind::Console
                || tty::legacy_encoding().is_some(),
        }
    }
}

#[derive(Clone, Debug)]
pub(crate) struct Settings {
    general: Values,
    games: HashMap<&'static str, Values>,
    pub(crate) keys: Keys,
    /// This run's flags, which hold for whoever plays.
    flags: Vec<(Section, &'static str, Value)>,
    system: System,
}

impl Settings {
    pub(crate) fn new(games: &'static [Cartridge], system: System) -> Self {
        let values = games.iter().map(|game| (game.about.id, Values::new(game.about.settings)));
        let (mut general, keys) = (Values::new(GENERAL_SETTINGS), Keys::defaults(games));
        // It is only a default, so it cannot fail and the settings file overrides it.
        _ = general.set(ASCII, &system.needs_ascii);
        Self { general, games: values.collect(), keys, flags: Vec::new(), system }
    }

    /// What is valid in a player's settings file, under this run's flags; and what is not valid.
    pub(crate) fn load(&self, games: &'static [Cartridge], store: &Store) -> (Self, Vec<Message>) {
        let (file, mut loaded) = (SettingsFile::of(store), Self::new(games, self.system));
        let complaints = match file.read() {
            Ok(document) => {
                let mut faults = loaded.take_values(document.as_item());
                if let Some(keys) = document.get(SettingsFile::KEYS) {
                    let (keys, refusals) = Keys::read(games, keys);
                    loaded.keys = keys;
                    faults.extend(refusals);
                }
                faults.sort_by(|a, b| a.0.cmp(&b.0));
                faults
                    .iter()
                    .map(|(key, why)| fallback(key, why).about(file.path().display()))
                    .collect()
            }
            Err(problem) => vec![problem.into()],
        };
        for (section, id, value) in &self.flags {
            // Each was valid when it was given.
            _ = loaded.set_by_flag(*section, id, &value.to_string());
        }
        (loaded, complaints)
    }

    /// Returns the keys of the file whose values are of no use, with the reasons.
    fn take_values(&mut self, document: &Item) -> Vec<(String, Message)> {
        let mut faults = Vec::new();
        let games = self.games.iter_mut().map(|(id, values)| (Some(*id), values));
        for (section, values) in games.chain([(None, &mut self.general)]) {
            let Some(table) = section.map_or(Some(document), |id| document.get(id)) else {
                continue;
            };
            if let Some(id) = section.filter(|_| !table.is_table_like()) {
                let why =
                    message!("it should be a table, [{id}]", "deveria ser uma tabela, [{id}]");
                faults.push((id.to_owned(), why));
            }
            for (setting, _) in values.clone().iter() {
                let Some(item) = table.get(setting.id) else { continue };
                if let Err(why) = values.set(setting.id, &as_typed(item)) {
                    let key =
                        section.map_or(setting.id.into(), |id| format!("{id}.{}", setting.id));
                    faults.push((key, why));
                }
            }
        }
        faults
    }

    /// A section's values, with its keys.
    pub(crate) fn values(&self, section: Section) -> Values {
        let values = section.and_then(|id| self.games.get(id)).unwrap_or(&self.general);
        values.clone()
    }

    pub(crate) fn of(&self, game: &About) -> Values {
        self.values(Some(game.id))
    }

    /// Changes a setting, and returns the value as it is stored.
    pub(crate) fn set(
        &mut self,
        section: Section,
        id: &str,
        typed: &str,
    ) -> Result<Value, Message> {
        let values = section.and_then(|id| self.games.get_mut(id)).unwrap_or(&mut self.general);
        values.set(id, typed)?;
        self.flags.retain(|flag| (flag.0, flag.1) != (section, id));
        values.get(id).cloned().ok_or_else(Message::default)
    }

    /// As [`Settings::set`], for whoever plays in this run.
    pub(crate) fn set_by_flag(
        &mut self,
        section: Section,
        id: &'static str,
        typed: &str,
    ) -> Result<Value, Message> {
        let value = self.set(section, id, typed)?;
        self.flags.push((section, id, value.clone()));
        Ok(value)
    }

    pub(crate) fn lang(&self) -> Lang {
        match self.general.get(LANG) {
            Some(Value::Choice("en")) => Lang::En,
            Some(Value::Choice("pt")) => Lang::Pt,
            _ => self.system.lang,
        }
    }

    pub(crate) fn look(&self) -> Look {
        let theme = if self.system.no_color { Theme::Mono } else { self.theme() };
        Look {
            lang: self.lang(),
            theme,
            ascii: self.is_on(ASCII),
            reduced_motion: !self.has_motion(),
            keys: self.keys.global(),
        }
    }

    /// As [`Settings::look`], with a game's keys.
    pub(crate) fn look_of(&self, game: Option<&About>) -> Look {
        Look {
            keys: self.keys.of(game.map_or(crate::profile::keys::ARCADE, |game| game.id)),
            ..self.look()
        }
    }

    /// The theme that was chosen, whatever the terminal allows.
    pub(crate) fn theme(&self) -> Theme {
        match self.general.get(THEME) {
            Some(Value::Choice("mono")) => Theme::Mono,
            Some(Value::Choice("dark")) => Theme::Dark,
            Some(Value::Choice("light")) => Theme::Light,
            _ => Theme::Terminal,
        }
    }

    pub(crate) fn graphics(&self) -> Graphics {
        match self.general.get(GRAPHICS) {
            Some(Value::Choice("text")) => Graphics::Text,
            Some(Value::Choice("kitty")) => Graphics::Kitty,
            Some(Value::Choice("sixel")) => Graphics::Sixel,
            Some(Value::Choice("iterm")) => Graphics::Iterm,
            _ => Graphics::Auto,
        }
    }

    pub(crate) fn mode(&self) -> Mode {
        if self.is_on(SCREEN_READER) { Mode::Lines } else { Mode::Screen }
    }

    pub(crate) fn has_motion(&self) -> bool {
        !self.is_on(REDUCED_MOTION)
    }

    pub(crate) fn mouse(&self) -> bool {
        self.is_on(MOUSE) && self.mode() == Mode::Screen
    }

    pub(crate) fn sound(&self) -> bool {
        self.is_on(SOUND)
    }

    fn is_on(&self, id: &str) -> bool {
        self.general.get(id) == Some(&Value::Toggle(true))
    }
}

fn as_typed(item: &Item) -> String {
    let plain = item.as_str().map(str::to_owned);
    let plain = plain.or_else(|| item.as_integer().map(|number| number.to_string()));
    let bare = || item.as_value().map(|value| value.clone().decorated("", "").to_string());
    plain.or_else(bare).unwrap_or_else(|| item.type_name().to_owned())
}

/// Says that a key of the settings file is of no use.
pub(crate) fn fallback(key: &str, why: &Message) -> Message {
    Message::build(|lang| {
        tr!(lang, "{key}: {}. The default is used.", "{key}: {}. Vale o padrão.", why.get(lang))
    })
}
