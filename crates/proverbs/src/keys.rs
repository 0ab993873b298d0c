//! The keys of Proverbs, beside those that all word games have.

use game::{Binding, Key, KeyGroup, Text};
use words::{Action, keys};

type Keys = Binding<Action>;

const LETTERS: Keys = keys::letters(Text::new("buy", "comprar")).described(Text::new(
    "buy a letter of the phrase's alphabet",
    "comprar uma letra do alfabeto da frase",
));
const GIVE_UP: Keys = keys::give_up(Text::new("end game", "encerrar jogo"))
    .described(Text::new("end the game (it asks first)", "encerrar o jogo, após confirmar"));

const SKIP: Keys = Keys::new(&[Key::Ctrl('p')], Action::Skip, Text::new("skip", "pular"))
    .named("skip")
    .described(Text::new(
        "skip this proverb, at a price (it asks first)",
        "pagar para pular este provérbio, após confirmar",
    ));

pub(crate) const PLAYING: &[Keys] =
    &[LETTERS, keys::GUESS, keys::HINT, SKIP, keys::LESSON, GIVE_UP.help_only(), keys::OPEN_FILE];

pub(crate) const AFTER: &[Keys] = &[keys::NEXT, GIVE_UP, keys::LESSON, keys::OPEN_FILE];
pub(crate) const OVER: &[Keys] = &[
    Keys::new(&[Key::Enter], Action::Next, Text::new("new game", "novo jogo")).named("next"),
    keys::LESSON,
    keys::OPEN_FILE,
];

pub(crate) const GROUPS: &[KeyGroup<Action>] = &[
    KeyGroup { title: Text::new("Playing", "Ao jogar"), bindings: PLAYING },
    keys::GUESSING,
    KeyGroup { title: Text::new("After a proverb", "Depois de um provérbio"), bindings: AFTER },
    keys::SETTING,
    keys::CHOOSING,
    keys::CHECKING,
    keys::EDITING,
    keys::IN_LESSON_MENU,
    keys::READING_REPORT,
];
