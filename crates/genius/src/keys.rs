//! Genius's actions, and their default keys.

use game::widgets::Seating;
use game::{Binding, Key, KeyGroup, Text};

/// What the keys do.
#[derive(Clone, Copy)]
pub enum Action {
    /// Presses a lamp of player 1's disc.
    First(Side),
    /// Presses a lamp of player 2's disc or, playing alone, of the only one.
    Second(Side),
    Start,
    OnePlayer,
    TwoPlayers,
    Name,
    Dismiss,
}

/// Where on its disc a lamp is.
#[derive(Clone, Copy)]
pub enum Side {
    Top,
    Left,
    Bottom,
    Right,
}

pub(crate) const GROUPS: &[KeyGroup<Action>] = &[
    KeyGroup { title: Text::new("Before the start", "Antes de começar"), bindings: READY },
    KeyGroup {
        title: Text::new("Before a game for two", "Antes de um jogo para dois"),
        bindings: &[NAME],
    },
    KeyGroup {
        title: Text::new("Choosing who plays", "Ao escolher quem joga"),
        bindings: &Seating::bindings(),
    },
    KeyGroup {
        title: Text::new("Player 1, or playing alone", "Jogador 1, ou quem joga sozinho"),
        bindings: &first(LAMPS),
    },
    KeyGroup {
        title: Text::new("Player 2, or playing alone", "Jogador 2, ou quem joga sozinho"),
        bindings: &second(LAMPS),
    },
    KeyGroup { title: Text::new("Mouse", "Mouse"), bindings: &[CLICK] },
    KeyGroup { title: Text::new("At the result", "No resultado"), bindings: &[DISMISS] },
];

const PLAYERS: Text = Text::new("players", "jogadores");
const SWITCH: Text = Text::new("one player or two", "um jogador ou dois");
pub(crate) const START: Binding<Action> =
    Binding::new(&[Key::Enter, Key::SPACE], Action::Start, Text::new("start", "começar"))
        .named("start");
pub(crate) const READY: &[Binding<Action>] = &[
    START,
    Binding::new(&[Key::Char('1')], Action::OnePlayer, PLAYERS)
        .named("one-player")
        .titled(Text::new("one player", "um jogador"))
        .described(SWITCH),
    Binding::new(&[Key::Char('2')], Action::TwoPlayers, PLAYERS)
        .named("two-players")
        .titled(Text::new("two players", "dois jogadores"))
        .described(SWITCH),
];
pub(crate) const NAME: Binding<Action> = Binding::new(
    &[Key::Char('n'), Key::Char('N')],
    Action::Name,
    Text::new("who plays", "quem joga"),
)
.named("names")
.titled(Text::new("choose who plays", "escolher quem joga"))
.described(Text::new(
    "choose a player or a guest for each seat",
    "escolher um jogador ou um convidado para cada lado",
));
const CLICK: Binding<Action> = Binding::raw(
    &[],
    Text::new("press a lamp, the switch or START", "apertar uma luz, a chave ou COMEÇAR"),
)
.shown_as(Text::new("Click", "Clique"));
pub(crate) const DISMISS: Binding<Action> =
    Binding::new(&[Key::Enter], Action::Dismiss, Text::new("continue", "continuar"))
        .named("continue")
        .titled(Text::new("continue, at the result", "continuar, no resultado"))
        .described(Text::new(
            "continue, as does any key but a lamp's",
            "continuar, como qualquer tecla que não seja de uma luz",
        ));
pub(crate) const LEAVE_DAILY: Binding<Action> =
    Binding::new(&[Key::Enter], Action::Dismiss, Text::new("back", "voltar")).named("continue");

const LAMPS: [Text; 4] = [
    Text::new("red, at the top", "vermelho, em cima"),
    Text::new("green, on the left", "verde, à esquerda"),
    Text::new("yellow, at the bottom", "amarelo, embaixo"),
    Text::new("blue, on the right", "azul, à direita"),
];

/// The lamps of both discs, as the footer shows them to one player.
pub(crate) const ALONE: [[Binding<Action>; 4]; 2] = [
    keys_only(first([Text::new("or", "ou"); 4])),
    keys_only(second([Text::new("lamps", "luzes"); 4])),
];

/// The same for two players.
pub(crate) const DUEL: [[Binding<Action>; 4]; 2] = [
    keys_only(first([Text::new("player 1", "jogador 1"); 4])),
    keys_only(second([Text::new("player 2", "jogador 2"); 4])),
];

/// A finger presses the lamps themselves.
const fn keys_only([top, left, bottom, right]: [Binding<Action>; 4]) -> [Binding<Action>; 4] {
    [top.on_touch(false), left.on_touch(false), bottom.on_touch(false), right.on_touch(false)]
}

/// Caps Lock and Shift do no harm.
const fn first([top, left, bottom, right]: [Text; 4]) -> [Binding<Action>; 4] {
    [
        Binding::new(&[Key::Char('W'), Key::Char('w')], Action::First(Side::Top), top)
            .named("red")
            .titled(Text::new("player 1: red", "jogador 1: vermelho")),
        Binding::new(&[Key::Char('A'), Key::Char('a')], Action::First(Side::Left), left)
            .named("green")
            .titled(Text::new("player 1: green", "jogador 1: verde")),
        Binding::new(&[Key::Char('S'), Key::Char('s')], Action::First(Side::Bottom), bottom)
            .named("yellow")
            .titled(Text::new("player 1: yellow", "jogador 1: amarelo")),
        Binding::new(&[Key::Char('D'), Key::Char('d')], Action::First(Side::Right), right)
            .named("blue")
            .titled(Text::new("player 1: blue", "jogador 1: azul")),
    ]
}

const fn second([top, left, bottom, right]: [Text; 4]) -> [Binding<Action>; 4] {
    [
        Binding::new(&[Key::Up, Key::ShiftUp], Action::Second(Side::Top), top)
            .named("red-2")
            .titled(Text::new("player 2: red", "jogador 2: vermelho")),
        Binding::new(&[Key::Left, Key::ShiftLeft], Action::Second(Side::Left), left)
            .named("green-2")
            .titled(Text::new("player 2: green", "jogador 2: verde")),
        Binding::new(&[Key::Down, Key::ShiftDown], Action::Second(Side::Bottom), bottom)
            .named("yellow-2")
            .titled(Text::new("player 2: yellow", "jogador 2: amarelo")),
        Binding::new(&[Key::Right, Key::ShiftRight], Action::Second(Side::Right), right)
            .named("blue-2")
            .titled(Text::new("player 2: blue", "jogador 2: azul")),
    ]
}
