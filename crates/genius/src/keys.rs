//! The keys of each phase.

use game::{Binding, Key, KeyGroup, Text};

use crate::rules::{Lamp, Pad, Players, Seat};
use crate::toy::Phase;

/// What the keys do.
#[derive(Clone, Copy)]
pub enum Action {
    Press(Pad),
    Start,
    Switch(Players),
    Dismiss,
}

pub(crate) const GROUPS: &[KeyGroup<Action>] = &[
    KeyGroup { title: Text::new("Before the start", "Antes de começar"), bindings: READY },
    KeyGroup {
        title: Text::new("Player 1, or playing alone", "Jogador 1, ou jogo individual"),
        bindings: &listed(Seat::One),
    },
    KeyGroup {
        title: Text::new("Player 2, or playing alone", "Jogador 2, ou jogo individual"),
        bindings: &listed(Seat::Two),
    },
    KeyGroup { title: Text::new("Mouse", "Mouse"), bindings: &[CLICK] },
    KeyGroup { title: Text::new("At the result", "No resultado"), bindings: &[DISMISS] },
];

const PLAYERS: Text = Text::new("players", "jogadores");
const SWITCH: Text = Text::new("one player or two", "um jogador ou dois");
const READY: &[Binding<Action>] = &[
    Binding::new(&[Key::Enter, Key::SPACE], Action::Start, Text::new("start", "começar")),
    Binding::new(&[Key::Char('1')], Action::Switch(Players::One), PLAYERS).described(SWITCH),
    Binding::new(&[Key::Char('2')], Action::Switch(Players::Two), PLAYERS).described(SWITCH),
];
const CLICK: Binding<Action> = Binding::raw(
    &[],
    Text::new("press a lamp, the switch or START", "apertar uma luz, a chave ou COMEÇAR"),
)
.shown_as(Text::new("Click", "Clique"));
const DISMISS: Binding<Action> =
    Binding::new(&[Key::Enter], Action::Dismiss, Text::new("continue", "continuar")).described(
        Text::new(
            "continue, as does any key but a lamp's",
            "continuar, como qualquer tecla que não seja de uma luz",
        ),
    );

/// The pads are bound in every phase, so that they never count as "any key".
pub(crate) fn bindings(phase: Phase, players: Players) -> Vec<Binding<Action>> {
    let pads = Pad::all().map(|pad| {
        let (name, label) = match (players, pad.seat) {
            (Players::One, Seat::One) => ("WASD", Text::new("or", "ou")),
            (Players::One, Seat::Two) => ("↑←↓→", Text::new("lamps", "luzes")),
            (Players::Two, Seat::One) => ("WASD", Text::new("player 1", "jogador 1")),
            (Players::Two, Seat::Two) => ("↑←↓→", Text::new("player 2", "jogador 2")),
        };
        Binding::new(keys(pad), Action::Press(pad), label).shown_as(Text::same(name))
    });
    match phase {
        Phase::Ready { .. } => READY.iter().copied().chain(pads.map(Binding::help_only)).collect(),
        Phase::Result { .. } => pads.map(Binding::help_only).chain([DISMISS]).collect(),
        _ => pads.collect(),
    }
}

/// The pad's keys, of which the first is printed on its button. Caps Lock and Shift do no harm.
pub(crate) const fn keys(pad: Pad) -> &'static [Key] {
    match (pad.seat, pad.lamp) {
        (Seat::One, Lamp::Red) => &[Key::Char('W'), Key::Char('w')],
        (Seat::One, Lamp::Green) => &[Key::Char('A'), Key::Char('a')],
        (Seat::One, Lamp::Yellow) => &[Key::Char('S'), Key::Char('s')],
        (Seat::One, Lamp::Blue) => &[Key::Char('D'), Key::Char('d')],
        (Seat::Two, Lamp::Red) => &[Key::Up, Key::ShiftUp],
        (Seat::Two, Lamp::Green) => &[Key::Left, Key::ShiftLeft],
        (Seat::Two, Lamp::Yellow) => &[Key::Down, Key::ShiftDown],
        (Seat::Two, Lamp::Blue) => &[Key::Right, Key::ShiftRight],
    }
}

const fn listed(seat: Seat) -> [Binding<Action>; 4] {
    const fn row(seat: Seat, lamp: Lamp, label: Text) -> Binding<Action> {
        let pad = Pad { seat, lamp };
        Binding::new(keys(pad), Action::Press(pad), label)
    }
    [
        row(seat, Lamp::Red, Text::new("red, at the top", "vermelho, em cima")),
        row(seat, Lamp::Green, Text::new("green, on the left", "verde, à esquerda")),
        row(seat, Lamp::Yellow, Text::new("yellow, at the bottom", "amarelo, embaixo")),
        row(seat, Lamp::Blue, Text::new("blue, on the right", "azul, à direita")),
    ]
}
