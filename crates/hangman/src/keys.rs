//! Hangman's keys, beside those that all word games have.

use game::{Binding, KeyGroup, Text};
use words::{Action, keys};

const LETTERS: Binding<Action> = keys::letters(Text::new("letter", "letra")).described(Text::new(
    "try a letter of the phrase's alphabet",
    "tentar uma letra do alfabeto da frase",
));
const GIVE_UP: Binding<Action> = keys::give_up(Text::new("skip word", "pular palavra"))
    .described(Text::new("skip this word (it asks first)", "pular esta palavra, após confirmar"));

pub(crate) const PLAYING: &[Binding<Action>] =
    &[LETTERS, keys::GUESS, keys::HINT, GIVE_UP, keys::LESSON, keys::OPEN_FILE];
pub(crate) const AFTER: &[Binding<Action>] = &[keys::NEXT, keys::LESSON, keys::OPEN_FILE];

pub(crate) const GROUPS: &[KeyGroup<Action>] = &[
    KeyGroup { title: Text::new("Playing", "Ao jogar"), bindings: PLAYING },
    keys::GUESSING,
    KeyGroup { title: Text::new("After a word", "Depois de uma palavra"), bindings: AFTER },
    keys::SPELLING,
    keys::SETTING,
    keys::CHOOSING,
    keys::CHECKING,
    keys::EDITING,
    keys::IN_LESSON_MENU,
    keys::READING_REPORT,
];
