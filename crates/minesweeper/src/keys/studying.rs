//! The keys of a replay, of a position under analysis, and of the drills.

use game::Key::{self, Char};
use game::Text;

use super::action::Way::{Back, On};
use super::action::{Action, Binding, Direction, Edit, Watch};

pub(super) const BACK: Binding =
    Binding::new(&[Key::Esc], Action::Cancel, Text::new("back", "voltar")).named("cancel");

pub(super) const PLAY: Binding = play_or_pause(Text::new("play", "tocar"));
pub(super) const PAUSE: Binding = play_or_pause(Text::new("pause", "pausar"));

const STEP: Text = Text::new("step", "passo");
const MOVE_BY_MOVE: Text = Text::new("a move back, or on", "uma jogada para trás ou para a frente");
pub(super) const STEPPING: [Binding; 2] = [
    watch(&[Key::Left], Watch::Step(Back), STEP)
        .named("step-back")
        .titled(Text::new("a move back", "uma jogada para trás"))
        .described(MOVE_BY_MOVE),
    watch(&[Key::Right], Watch::Step(On), STEP)
        .named("step-on")
        .titled(Text::new("a move on", "uma jogada para a frente"))
        .described(MOVE_BY_MOVE),
];

const SPEED: Text = Text::new("speed", "ritmo");
pub(super) const SPEEDS: [Binding; 2] = [
    watch(&[Key::Up, Char('+')], Watch::Speed(On), SPEED)
        .named("faster")
        .titled(Text::new("play faster", "tocar mais rápido")),
    watch(&[Key::Down, Char('-')], Watch::Speed(Back), SPEED)
        .named("slower")
        .titled(Text::new("play slower", "tocar mais devagar")),
];

pub(super) const NEXT_FINDING: Binding =
    watch(&[Key::Tab], Watch::Finding(On), Text::new("review", "revisão"))
        .named("next-finding")
        .described(Text::new("to the next point of the review", "para o próximo ponto da revisão"));

const SCRUB: Text =
    Text::new("a twentieth of the game back, or on", "voltar ou avançar 5% da partida");
const ENDS: Text = Text::new("to the start, or the end", "para o começo ou o fim");
pub(super) const LEAPS: [Binding; 5] = [
    watch(
        &[Key::BackTab],
        Watch::Finding(Back),
        Text::new("to the point before", "para o ponto anterior"),
    )
    .named("previous-finding")
    .help_only(),
    watch(&[Key::ShiftLeft, Key::PageUp], Watch::Scrub(Back), SCRUB)
        .named("scrub-back")
        .titled(Text::new("a twentieth of the game back", "voltar 5% da partida"))
        .help_only(),
    watch(&[Key::ShiftRight, Key::PageDown], Watch::Scrub(On), SCRUB)
        .named("scrub-on")
        .titled(Text::new("a twentieth of the game on", "avançar 5% da partida"))
        .help_only(),
    watch(&[Key::Home], Watch::End(Back), ENDS)
        .named("replay-start")
        .titled(Text::new("to the start of the replay", "para o começo do replay"))
        .help_only(),
    watch(&[Key::End], Watch::End(On), ENDS)
        .named("replay-end")
        .titled(Text::new("to the end of the replay", "para o fim do replay"))
        .help_only(),
];

pub(super) const LOOKS: [Binding; 4] = [
    look(&[Char('h')], Direction::Left).named("look-left").titled(Text::new(
        "move the replay's cursor left",
        "mover o cursor do replay para a esquerda",
    )),
    look(&[Char('j')], Direction::Down)
        .named("look-down")
        .titled(Text::new("move the replay's cursor down", "mover o cursor do replay para baixo")),
    look(&[Char('k')], Direction::Up)
        .named("look-up")
        .titled(Text::new("move the replay's cursor up", "mover o cursor do replay para cima")),
    look(&[Char('l')], Direction::Right).named("look-right").titled(Text::new(
        "move the replay's cursor right",
        "mover o cursor do replay para a direita",
    )),
];

pub(super) const TAKE_OVER: Binding =
    watch(&[Key::Enter], Watch::TakeOver, Text::new("take over", "assumir"))
        .named("take-over")
        .described(Text::new("play on from here, unranked", "jogar a partir daqui, sem recorde"));

const DIGITS: &[Key] = &[
    Char('0'),
    Char('1'),
    Char('2'),
    Char('3'),
    Char('4'),
    Char('5'),
    Char('6'),
    Char('7'),
    Char('8'),
];
pub(super) const NUMBER: Binding = Binding::raw(DIGITS, Text::new("number", "número"))
    .shown_as(Text::same("0-8"))
    .described(Text::new("write a number in the cell", "escrever um número na casa"));
pub(super) const COVER: Binding =
    edit(&[Key::SPACE, Key::Delete], Edit::OpenOrCover, Text::new("cover", "fechar"))
        .named("cover")
        .described(Text::new("cover the cell, or open it", "fechar a casa, ou abri-la"));
const COUNT: Text = Text::new("mines", "minas");
const MINE_COUNT: Text = Text::new("a mine more, or fewer", "uma mina a mais ou a menos");
pub(super) const MINES: [Binding; 2] = [
    edit(&[Char('+')], Edit::Mines(On), COUNT)
        .named("more-mines")
        .titled(Text::new("a mine more", "uma mina a mais"))
        .described(MINE_COUNT),
    edit(&[Char('-')], Edit::Mines(Back), COUNT)
        .named("fewer-mines")
        .titled(Text::new("a mine fewer", "uma mina a menos"))
        .described(MINE_COUNT),
];
pub(super) const SIZE: Binding = edit(&[Char('d')], Edit::Size, Text::new("size", "tamanho"))
    .named("resize")
    .described(Text::new("type the rows, columns and mines", "digitar as linhas, colunas e minas"))
    .help_only();

pub(super) const NEXT_DRILL: Binding =
    Binding::new(&[Key::SPACE, Key::Enter], Action::NextDrill, Text::new("next", "próximo"))
        .named("next-drill")
        .described(Text::new(
            "the next drill, after an answer",
            "o próximo exercício, depois da resposta",
        ));
pub(super) const CHANGE_TOPIC: Binding =
    Binding::new(&[Char('d')], Action::ChangeTopic, Text::new("topic", "tema"))
        .named("change-pattern")
        .described(Text::new(
            "drill one topic, or those that you miss",
            "treinar um tema só, ou os que você erra",
        ));

const fn watch(keys: &'static [Key], action: Watch, label: Text) -> Binding {
    Binding::new(keys, Action::Watch(action), label)
}

const fn edit(keys: &'static [Key], action: Edit, label: Text) -> Binding {
    Binding::new(keys, Action::Edit(action), label)
}

const fn play_or_pause(label: Text) -> Binding {
    watch(&[Key::SPACE], Watch::PlayOrPause, label)
        .named("play-or-pause")
        .described(Text::new("play or pause", "tocar ou pausar"))
}

const fn look(keys: &'static [Key], direction: Direction) -> Binding {
    let label =
        Text::new("move the cursor, to read the odds", "mover o cursor, para ler as chances");
    Binding::new(keys, Action::Move(direction), label).help_only()
}
