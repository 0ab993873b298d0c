//! The keys of a game.

use game::Key::{self, Char};
use game::Text;

use super::action::{Action, Binding, Direction, Extra};

pub(super) const STEPS: [Binding; 4] = [
    step(&[Key::Left, Char('h')], Direction::Left)
        .named("left")
        .titled(Text::new("move left", "mover para a esquerda")),
    step(&[Key::Down, Char('j')], Direction::Down)
        .named("down")
        .titled(Text::new("move down", "mover para baixo")),
    step(&[Key::Up, Char('k')], Direction::Up)
        .named("up")
        .titled(Text::new("move up", "mover para cima")),
    step(&[Key::Right, Char('l')], Direction::Right)
        .named("right")
        .titled(Text::new("move right", "mover para a direita")),
];

pub(super) const JUMPS: [Binding; 6] = [
    edge(&[Key::ShiftLeft, Char('H'), Key::Home], Direction::Left)
        .named("left-edge")
        .titled(Text::new("to the left edge", "para a borda esquerda")),
    edge(&[Key::ShiftDown, Char('J'), Key::PageDown], Direction::Down)
        .named("bottom-edge")
        .titled(Text::new("to the bottom edge", "para a borda de baixo")),
    edge(&[Key::ShiftUp, Char('K'), Key::PageUp], Direction::Up)
        .named("top-edge")
        .titled(Text::new("to the top edge", "para a borda de cima")),
    edge(&[Key::ShiftRight, Char('L'), Key::End], Direction::Right)
        .named("right-edge")
        .titled(Text::new("to the right edge", "para a borda direita")),
    Binding::new(&[Key::Tab], Action::NextCovered, Text::new("next", "próxima"))
        .named("next-covered")
        .described(Text::new("to the next covered cell", "para a próxima casa fechada"))
        .help_only(),
    Binding::new(&[Key::BackTab], Action::PreviousCovered, Text::new("previous", "anterior"))
        .named("previous-covered")
        .described(Text::new("to the previous covered cell", "para a casa fechada anterior"))
        .help_only(),
];

pub(super) const GO_TO: Binding =
    Binding::new(&[Char('g')], Action::GoTo, Text::new("go to", "ir para"))
        .named("go-to")
        .described(Text::new("to a typed row and column", "para a linha e a coluna digitadas"))
        .help_only();

pub(super) const REVEAL: Binding =
    Binding::new(&[Key::SPACE, Key::Enter], Action::Reveal, Text::new("reveal", "abrir"))
        .named("reveal")
        .on_touch(false)
        .described(Text::new(
            "reveal, or chord on a number",
            "abrir a casa, ou as vizinhas do número",
        ));
// A finger has no cursor: after a button for this, it would tap the mine and lose.
pub(super) const FLAG: Binding =
    Binding::new(&[Char('f')], Action::Flag, Text::new("flag", "bandeira"))
        .named("flag")
        .on_touch(false)
        .described(Text::new("set or remove a flag", "pôr ou tirar a bandeira"));
pub(super) const FLAG_MODE: Binding =
    Binding::new(&[Char('m')], Action::FlagMode, Text::new("flag mode", "modo bandeira"))
        .named("flag-mode")
        .on_touch(true)
        .described(Text::new(
            "flag mode: a left click flags",
            "modo bandeira: o clique esquerdo marca",
        ))
        .help_only();
pub(super) const NEW_GAME: Binding =
    Binding::new(&[Char('n')], Action::NewGame, Text::new("new", "novo"))
        .named("new-game")
        .described(Text::new("new game, at once", "novo jogo, na hora"));
// It shares its label with `NEW_GAME`, so that the footer shows the two keys as one.
pub(super) const PLAY_AGAIN: Binding =
    Binding::new(&[Key::Enter], Action::NewGame, Text::new("new", "novo"))
        .named("play-again")
        .on_touch(false)
        .described(Text::new("new game, after a second", "novo jogo, depois de um segundo"));
// After a daily, the keys for a new game lead back to the day's challenges.
pub(super) const LEAVE_DAILY: Binding = leave_daily(&[Char('n')]).named("new-game");
pub(super) const LEAVE_DAILY_SEEN: Binding = leave_daily(&[Key::Enter]).named("play-again");
pub(super) const CHANGE_LEVEL: Binding =
    Binding::new(&[Char('d')], Action::ChangeLevel, Text::new("level", "nível"))
        .named("change-level")
        .described(Text::new("change level, between games", "mudar de nível, entre partidas"));
pub(super) const NO_GUESS: Binding =
    Binding::new(&[Char('x')], Action::NoGuess, Text::new("no guessing", "sem chute"))
        .named("no-guess")
        .titled(Text::new("no-guess boards on or off", "ligar ou desligar o modo sem chute"))
        .described(Text::new(
            "no-guess boards on or off, between games; it is remembered",
            "alternar o modo sem chute, entre partidas; a escolha fica salva",
        ));
pub(super) const HINT: Binding =
    Binding::new(&[Char('i')], Action::Hint, Text::new("hint", "dica"))
        .named("hint")
        .described(Text::new("a hint, and why it holds", "uma dica, com o porquê"));
pub(super) const ODDS: Binding =
    Binding::new(&[Char('o')], Action::Odds, Text::new("odds", "chances"))
        .named("odds")
        .described(Text::new("each cell's chance of a mine", "a chance de mina em cada casa"));
pub(super) const TAKE_BACK: Binding =
    Binding::new(&[Char('u')], Action::TakeBack, Text::new("take back", "desfazer"))
        .named("take-back")
        .described(Text::new("take back the move that lost", "desfazer a jogada fatal"));
pub(super) const RETRY: Binding =
    Binding::new(&[Char('r')], Action::Retry, Text::new("retry", "repetir"))
        .named("retry")
        .described(Text::new("play a finished board again", "jogar de novo o mesmo tabuleiro"));
pub(super) const EXTRAS: Binding = Binding::new(&[Char('e')], Action::Extras, Text::same("extras"))
    .named("extras")
    .described(Text::new(
        "extras: past games, analysis, files",
        "extras: partidas anteriores, análise, arquivos",
    ));
pub(super) const REVIEW: Binding =
    Binding::new(&[Char('v')], Action::Extra(Extra::Review), Text::new("review", "revisão"))
        .named("review")
        .described(Text::new(
            "replay and review a finished game",
            "ver o replay e a revisão da partida",
        ))
        .help_only();
pub(super) const DRILLS: Binding =
    Binding::new(&[Char('t')], Action::Extra(Extra::Drills), Text::new("drills", "treino"))
        .named("drills")
        .described(Text::new("drills on the patterns", "treinar os padrões"))
        .help_only();
pub(super) const MISTAKES: Binding =
    Binding::new(&[Char('w')], Action::Extra(Extra::Mistakes), Text::new("mistakes", "erros"))
        .named("mistakes")
        .described(Text::new(
            "your recent mistakes, each with its drill",
            "seus erros recentes, cada um com o seu treino",
        ))
        .help_only();
pub(super) const CONFIRM: Binding =
    Binding::new(&[Key::Enter], Action::Confirm, Text::new("confirm", "confirmar"))
        .named("confirm");
pub(super) const CANCEL: Binding =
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

pub(super) const fn gesture(gesture: Text, label: Text) -> Binding {
    Binding::raw(&[], label).shown_as(gesture).help_only()
}
