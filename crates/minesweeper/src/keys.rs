//! The keys, and when each works.

use game::Key::{self, Char};
use game::{KeyGroup, Text};

type Binding = game::Binding<Action>;

/// What a key or a button does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Move(Direction),
    Edge(Direction),
    Scroll(Direction),
    NextCovered,
    PreviousCovered,
    GoTo,
    Confirm,
    Cancel,
    Reveal,
    Flag,
    FlagMode,
    Hint,
    Odds,
    TakeBack,
    Retry,
    NewGame,
    ChangeLevel,
    NoGuess,
}

/// A way across the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Left,
    Up,
    Down,
    Right,
}

/// What decides the keys that work.
#[derive(Clone, Copy)]
pub(crate) struct Situation {
    pub(crate) phase: Phase,
    pub(crate) offers_no_guess: bool,
    /// Whether a result has been on show for long enough that Enter may leave it.
    pub(crate) is_result_seen: bool,
    pub(crate) is_daily: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Phase {
    /// No cell is open yet.
    Fresh,
    /// The search for a no-guess board is on.
    Searching,
    Running,
    /// The player is typing a row and a column.
    Typing,
    Won,
    Lost,
}

pub(crate) fn current(situation: Situation) -> Vec<Binding> {
    let Situation { phase, offers_no_guess, is_result_seen, is_daily } = situation;
    let commands = match phase {
        Phase::Typing => return vec![CONFIRM, CANCEL],
        Phase::Searching => return vec![CANCEL],
        Phase::Won if is_daily => vec![LEAVE_DAILY],
        Phase::Lost if is_daily => vec![LEAVE_DAILY, ODDS],
        Phase::Running if is_daily => vec![REVEAL, FLAG, HINT, ODDS, FLAG_MODE],
        Phase::Won => vec![NEW_GAME, RETRY, CHANGE_LEVEL],
        Phase::Lost => vec![NEW_GAME, TAKE_BACK, RETRY, ODDS, CHANGE_LEVEL],
        Phase::Running => vec![REVEAL, FLAG, HINT, ODDS, NEW_GAME, FLAG_MODE],
        Phase::Fresh => {
            let later = [HINT, ODDS, NEW_GAME].map(Binding::help_only);
            [&[REVEAL, FLAG, CHANGE_LEVEL, FLAG_MODE][..], &later].concat()
        }
    };
    // Once play has begun, the footer has better uses for the room.
    let steps = if phase == Phase::Fresh { STEPS } else { STEPS.map(Binding::help_only) };
    let no_guess = Vec::from_iter(offers_no_guess.then_some(NO_GUESS));
    let play_again = Vec::from_iter(is_result_seen.then_some(if is_daily {
        LEAVE_DAILY_SEEN
    } else {
        PLAY_AGAIN
    }));
    // A won board has nothing left to look for, and a prompt would hide the verdict.
    let jumps: &[Binding] = if phase == Phase::Won { &[] } else { &JUMPS };
    [&steps[..], &play_again, &commands, &no_guess, jumps].concat()
}

/// The name under which the action is rebound, if a key gives it now.
pub(crate) fn name(action: Action, situation: Situation) -> Option<&'static str> {
    // From the end, since the key for a new game that always works comes after the one that waits.
    current(situation).iter().rfind(|binding| binding.action() == Some(action))?.hint().name
}

pub(crate) const GROUPS: &[KeyGroup<Action>] = &[
    KeyGroup {
        title: Text::new("Playing", "Ao jogar"),
        bindings: &[
            STEPS[0],
            STEPS[1],
            STEPS[2],
            STEPS[3],
            REVEAL,
            FLAG,
            NEW_GAME,
            CHANGE_LEVEL,
            NO_GUESS,
        ],
    },
    KeyGroup { title: Text::new("At the result", "No resultado"), bindings: &[PLAY_AGAIN] },
    KeyGroup { title: Text::new("Jumping", "Saltar"), bindings: &JUMPS },
    KeyGroup {
        title: Text::new("Learning (unranked)", "Aprender (sem recorde)"),
        bindings: &[HINT, ODDS, TAKE_BACK, RETRY],
    },
    KeyGroup {
        title: Text::same("Mouse"),
        bindings: &[
            mouse(
                Text::new("Left click", "Clique esquerdo"),
                Text::new("reveal, or chord on a number", "abrir a casa, ou as vizinhas do número"),
            ),
            mouse(Text::new("Right click", "Clique direito"), Text::new("flag", "bandeira")),
            mouse(
                Text::new("Middle click", "Clique do meio"),
                Text::new("chord", "abrir as vizinhas do número"),
            ),
            mouse(
                Text::new("Wheel", "Roda"),
                Text::new("scroll a large board", "rolar um tabuleiro grande"),
            ),
            FLAG_MODE,
        ],
    },
    KeyGroup {
        title: Text::new("Typing or waiting", "Ao digitar ou esperar"),
        bindings: &[CONFIRM, CANCEL],
    },
];

const STEPS: [Binding; 4] = [
    step(&[Key::Left, Char('h')], Direction::Left).named("left"),
    step(&[Key::Down, Char('j')], Direction::Down).named("down"),
    step(&[Key::Up, Char('k')], Direction::Up).named("up"),
    step(&[Key::Right, Char('l')], Direction::Right).named("right"),
];

const JUMPS: [Binding; 7] = [
    edge(&[Key::ShiftLeft, Char('H'), Key::Home], Direction::Left).named("left-edge"),
    edge(&[Key::ShiftDown, Char('J'), Key::PageDown], Direction::Down).named("bottom-edge"),
    edge(&[Key::ShiftUp, Char('K'), Key::PageUp], Direction::Up).named("top-edge"),
    edge(&[Key::ShiftRight, Char('L'), Key::End], Direction::Right).named("right-edge"),
    Binding::new(&[Key::Tab], Action::NextCovered, Text::new("next", "próxima"))
        .named("next-covered")
        .described(Text::new("to the next covered cell", "para a próxima casa fechada"))
        .help_only(),
    Binding::new(&[Key::BackTab], Action::PreviousCovered, Text::new("previous", "anterior"))
        .named("previous-covered")
        .described(Text::new("to the previous covered cell", "para a casa fechada anterior"))
        .help_only(),
    Binding::new(&[Char('g')], Action::GoTo, Text::new("go to", "ir para"))
        .named("go-to")
        .described(Text::new("to a typed row and column", "para a linha e a coluna digitadas"))
        .help_only(),
];

const REVEAL: Binding =
    Binding::new(&[Key::SPACE, Key::Enter], Action::Reveal, Text::new("reveal", "abrir"))
        .named("reveal")
        .described(Text::new(
            "reveal, or chord on a number",
            "abrir a casa, ou as vizinhas do número",
        ));
const FLAG: Binding = Binding::new(&[Char('f')], Action::Flag, Text::new("flag", "bandeira"))
    .named("flag")
    .described(Text::new("set or remove a flag", "pôr ou tirar a bandeira"));
const FLAG_MODE: Binding =
    Binding::new(&[Char('m')], Action::FlagMode, Text::new("flag mode", "modo bandeira"))
        .named("flag-mode")
        .described(Text::new(
            "flag mode: a left click flags",
            "modo bandeira: o clique esquerdo marca",
        ))
        .help_only();
const NEW_GAME: Binding = Binding::new(&[Char('n')], Action::NewGame, Text::new("new", "novo"))
    .named("new-game")
    .described(Text::new("new game, at once", "novo jogo, na hora"));
// It shares its label with `NEW_GAME`, so that the footer shows the two keys as one.
const PLAY_AGAIN: Binding = Binding::new(&[Key::Enter], Action::NewGame, Text::new("new", "novo"))
    .named("play-again")
    .described(Text::new("new game, after a second", "novo jogo, depois de um segundo"));
// After a daily, the keys for a new game lead back to the day's challenges.
const LEAVE_DAILY: Binding = leave_daily(&[Char('n')]).named("new-game");
const LEAVE_DAILY_SEEN: Binding = leave_daily(&[Key::Enter]).named("play-again");
const CHANGE_LEVEL: Binding =
    Binding::new(&[Char('d')], Action::ChangeLevel, Text::new("level", "nível"))
        .named("change-level")
        .described(Text::new("change level, between games", "mudar de nível, entre partidas"));
const NO_GUESS: Binding =
    Binding::new(&[Char('x')], Action::NoGuess, Text::new("no guessing", "sem chute"))
        .named("no-guess")
        .described(Text::new(
            "no-guess boards on or off, between games",
            "alternar o modo sem chute, entre partidas",
        ));
const HINT: Binding = Binding::new(&[Char('i')], Action::Hint, Text::new("hint", "dica"))
    .named("hint")
    .described(Text::new("a hint, and why it holds", "uma dica, com o porquê"));
const ODDS: Binding = Binding::new(&[Char('o')], Action::Odds, Text::new("odds", "chances"))
    .named("odds")
    .described(Text::new("each cell's chance of a mine", "a chance de mina em cada casa"));
const TAKE_BACK: Binding =
    Binding::new(&[Char('u')], Action::TakeBack, Text::new("take back", "desfazer"))
        .named("take-back")
        .described(Text::new("take back the move that lost", "desfazer a jogada fatal"));
const RETRY: Binding = Binding::new(&[Char('r')], Action::Retry, Text::new("retry", "repetir"))
    .named("retry")
    .described(Text::new("play a finished board again", "jogar de novo o mesmo tabuleiro"));
const CONFIRM: Binding = Binding::new(&[Key::Enter], Action::Confirm, Text::new("go", "ir"))
    .named("confirm")
    .described(Text::new("go to the typed cell", "ir para a casa digitada"));
const CANCEL: Binding =
    Binding::new(&[Key::Esc], Action::Cancel, Text::new("cancel", "cancelar")).named("cancel");

const fn step(keys: &'static [Key], direction: Direction) -> Binding {
    Binding::new(keys, Action::Move(direction), Text::new("move", "mover"))
}

const fn edge(keys: &'static [Key], direction: Direction) -> Binding {
    Binding::new(keys, Action::Edge(direction), Text::new("to the edge", "para a borda"))
        .help_only()
}

const fn leave_daily(keys: &'static [Key]) -> Binding {
    Binding::new(keys, Action::NewGame, Text::new("back", "voltar"))
}

const fn mouse(gesture: Text, label: Text) -> Binding {
    Binding::raw(&[], label).shown_as(gesture).help_only()
}
