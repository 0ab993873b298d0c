//! The keys of both games. None is a letter, since every letter is a move.

use game::{Binding, Key, KeyGroup, Text};

/// What a key does in a word game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    /// Starts a guess at the whole phrase.
    Guess,
    /// Sends the guess, or the typed phrase.
    Send,
    /// Leaves what was started, at no cost.
    Cancel,
    /// Shows or hides the hint, or the phrase being typed.
    Show,
    /// Goes on after a phrase.
    Next,
    /// Gives up.
    GiveUp,
    /// Pays to go on to another phrase.
    Skip,
    /// Opens the lesson's menu.
    Lesson,
    /// Copies the list on show into the editor.
    Edit,
    /// Keeps the editor's list by name.
    Keep,
    /// Adds a row to the editor's list.
    AddRow,
    /// Removes one.
    RemoveRow,
    /// Takes back the editor's last paste or removal.
    Undo,
    /// Picks a list from a file.
    OpenFile,
}

type Keys = Binding<Action>;

/// The letters, under the name that a game has for trying one.
pub const fn letters(label: Text) -> Keys {
    Keys::raw(&[], label).shown_as(Text::same("A-Z"))
}

/// Starts a guess.
pub const GUESS: Keys = Keys::new(&[Key::Enter], Action::Guess, Text::new("guess", "palpite"))
    .named("guess")
    .described(Text::new("guess the whole phrase", "dar um palpite para a frase inteira"));

/// Shows the hint.
pub const HINT: Keys = Keys::new(&[Key::Tab], Action::Show, Text::new("hint", "dica"))
    .named("hint")
    .described(Text::new("show or hide the hint", "mostrar ou esconder a dica"));

/// Gives up, under a name that says what is lost.
pub const fn give_up(label: Text) -> Keys {
    Keys::new(&[Key::Ctrl('g')], Action::GiveUp, label).named("give-up")
}

/// Picks a file.
pub const OPEN_FILE: Keys =
    Keys::new(&[Key::Ctrl('o')], Action::OpenFile, Text::new("open list", "abrir lista"))
        .named("open-list")
        .described(Text::new(
            "start a game with a list from a file",
            "começar um jogo com a lista de um arquivo",
        ))
        .help_only();

/// Opens the lesson's menu.
pub const LESSON: Keys = Keys::new(&[Key::Ctrl('l')], Action::Lesson, Text::new("lesson", "aula"))
    .named("lesson")
    .described(Text::new(
        "the lesson's menu: teams, report, practice",
        "o menu da aula: equipes, relatório, treino",
    ));

/// Goes on to the next phrase.
pub const NEXT: Keys = Keys::new(&[Key::Enter], Action::Next, Text::new("next", "continuar"))
    .named("next")
    .described(Text::new("go on, once a phrase has ended", "continuar, quando uma frase termina"));

/// Leaves a daily challenge or a lesson that has ended.
pub(crate) const LEAVE: Keys =
    Keys::new(&[Key::Enter], Action::Next, Text::new("back", "voltar")).named("next");

/// Goes back from a menu or a question.
pub const BACK: Keys = Keys::new(&[Key::Esc], Action::Cancel, Text::new("back", "voltar"))
    .named("back")
    .titled(Text::new("back from a menu or a question", "voltar de um menu ou de uma pergunta"));

const CHOOSE: Text = Text::new("choose", "escolher");
const SELECT: Text = Text::new("select", "confirmar");
const CHANGE: Text = Text::new("change", "mudar");
const SCROLL: Text = Text::new("scroll", "rolar");
const MOVE: Text = Text::new("move", "mover");
const ERASE: Text = Text::new("erase", "apagar");
const FIELD: Text = Text::new("phrase or hint", "frase ou dica");

/// The keys of a [`Confirmation`](crate::Confirmation).
pub const ASKING: &[Keys] = &[
    Keys::raw(&[Key::Left], CHOOSE),
    Keys::raw(&[Key::Right], CHOOSE),
    Keys::raw(&[Key::Enter], SELECT),
    BACK,
];

/// The keys of a [`Chooser`](crate::Chooser).
pub const CHOOSING: KeyGroup<Action> = KeyGroup {
    title: Text::new("Starting a game", "Ao começar um jogo"),
    bindings: &[
        Keys::raw(&[Key::Up, Key::Char('k')], CHOOSE),
        Keys::raw(&[Key::Down, Key::Char('j')], CHOOSE),
        Keys::raw(&[Key::Enter, Key::SPACE], SELECT),
        LESSON.help_only(),
        OPEN_FILE,
    ],
};

/// The keys of the lesson's menu.
pub const IN_LESSON_MENU: KeyGroup<Action> = KeyGroup {
    title: Text::new("In the lesson's menu", "No menu da aula"),
    bindings: &[
        Keys::raw(&[Key::Up], CHOOSE),
        Keys::raw(&[Key::Down], CHOOSE),
        Keys::raw(&[Key::Left], CHANGE),
        Keys::raw(&[Key::Right], CHANGE),
        Keys::raw(&[Key::Enter], SELECT),
        BACK,
    ],
};

const PLAY: Keys = Keys::new(&[Key::Enter], Action::Send, Text::new("play", "jogar"))
    .named("play")
    .titled(Text::new(
        "play the typed phrase or the checked list",
        "jogar a frase digitada ou a lista conferida",
    ));

pub(crate) const PEEK: Keys = Keys::new(&[Key::Tab], Action::Show, Text::new("peek", "espiar"))
    .named("peek")
    .titled(Text::new("peek at what is hidden", "espiar o que está escondido"));

/// The keys of the screen that shows how a list was read.
pub const CHECKING: KeyGroup<Action> = KeyGroup {
    title: Text::new("Checking a list", "Ao conferir uma lista"),
    bindings: &[
        PLAY,
        PEEK,
        Keys::raw(&[Key::Up], CHOOSE),
        Keys::raw(&[Key::Down], CHOOSE),
        Keys::raw(&[Key::Left], CHANGE),
        Keys::raw(&[Key::Right, Key::SPACE], CHANGE),
        BACK,
        Keys::new(&[Key::Ctrl('e')], Action::Edit, Text::new("edit", "editar"))
            .named("edit-list")
            .described(Text::new("copy the list into the editor", "copiar a lista para o editor"))
            .help_only(),
        OPEN_FILE,
    ],
};

/// The keys of a question about a list.
pub(crate) const ANSWERING: &[Keys] = &[
    Keys::raw(&[Key::Up], CHOOSE),
    Keys::raw(&[Key::Down], CHOOSE),
    Keys::raw(&[Key::Enter], SELECT),
    PEEK,
    BACK,
];

/// The keys of the list editor.
pub const EDITING: KeyGroup<Action> = KeyGroup {
    title: Text::new("Editing a list", "Ao editar uma lista"),
    bindings: &[
        Keys::new(&[Key::Ctrl('k')], Action::Keep, Text::new("keep", "guardar"))
            .named("keep-list")
            .described(Text::new(
                "keep the list by name, and play it",
                "guardar a lista com um nome, e jogá-la",
            )),
        Keys::raw(&[Key::Enter], Text::new("next", "próximo")),
        Keys::raw(&[Key::Tab, Key::BackTab], FIELD),
        Keys::new(&[Key::Ctrl('d')], Action::RemoveRow, Text::new("remove", "remover"))
            .named("remove-entry")
            .described(Text::new("remove this entry", "remover este item")),
        BACK,
        Keys::new(&[Key::Ctrl('r')], Action::AddRow, Text::new("insert", "inserir"))
            .named("insert-entry")
            .described(Text::new("insert an entry above this one", "inserir um item acima deste"))
            .help_only(),
        Keys::new(&[Key::Ctrl('y')], Action::Undo, Text::new("undo", "desfazer"))
            .named("undo")
            .described(Text::new(
                "take back the last paste or removal",
                "desfazer a última colagem ou remoção",
            ))
            .help_only(),
        Keys::raw(&[Key::Up, Key::PageUp], MOVE).help_only(),
        Keys::raw(&[Key::Down, Key::PageDown], MOVE).help_only(),
    ],
};

/// In the editor, the arcade's key for saving means the list, and not the game behind it.
pub(crate) const SAVE_LIST: Keys =
    Keys::new(&[], Action::Keep, Text::new("keep", "guardar")).standing_for("save").help_only();

/// The keys for typing a list's name.
pub(crate) const NAMING: &[Keys] =
    &[Keys::raw(&[Key::Enter], Text::new("keep and play", "guardar e jogar")), BACK];

/// The keys of a list's report.
pub const READING_REPORT: KeyGroup<Action> = KeyGroup {
    title: Text::new("Reading a report", "Ao ler um relatório"),
    bindings: &[
        Keys::raw(&[Key::Up, Key::PageUp], SCROLL),
        Keys::raw(&[Key::Down, Key::PageDown], SCROLL),
        Keys::raw(&[Key::Left], CHOOSE),
        Keys::raw(&[Key::Right], CHOOSE),
        Keys::raw(&[Key::Enter], SELECT),
        BACK,
    ],
};

/// Hides the phrase that is to be spelled. Typing does so too.
pub(crate) const COVER: Keys =
    Keys::new(&[Key::Enter], Action::Guess, Text::new("hide and write", "esconder e escrever"))
        .named("guess");

const fn send(label: Text) -> Keys {
    Keys::new(&[Key::Enter], Action::Send, label)
        .named("send")
        .titled(Text::new("send a guess or an answer", "enviar o palpite ou a resposta"))
}

/// The keys for spelling a phrase whole.
pub const SPELLING: KeyGroup<Action> = KeyGroup {
    title: Text::new("Spelling", "No ditado"),
    bindings: &[send(Text::new("check", "conferir")), Keys::raw(&[Key::Backspace], ERASE)],
};

/// The keys for typing a secret phrase.
pub const SETTING: KeyGroup<Action> = KeyGroup {
    title: Text::new("Typing a secret phrase", "Ao digitar uma frase secreta"),
    bindings: &[PLAY, PEEK, Keys::raw(&[Key::Up], FIELD), Keys::raw(&[Key::Down], FIELD), BACK],
};

/// The keys for typing a guess.
pub const GUESSING: KeyGroup<Action> = KeyGroup {
    title: Text::new("Guessing the whole phrase", "Ao dar um palpite"),
    bindings: &[
        send(Text::new("send", "enviar")),
        Keys::new(&[Key::Esc], Action::Cancel, Text::new("cancel", "cancelar"))
            .named("cancel")
            .titled(Text::new("cancel a guess", "cancelar o palpite")),
        Keys::raw(&[Key::Backspace, Key::Delete], ERASE),
        Keys::raw(&[Key::Left, Key::Home], MOVE),
        Keys::raw(&[Key::Right, Key::End], MOVE),
        HINT,
    ],
};
