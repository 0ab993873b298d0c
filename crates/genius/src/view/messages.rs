//! What the LCD says, and the words around the board.

use game::{Lang, Message, message, tr};

use super::disc::name;
use crate::play::Phase;
use crate::rules::{Match, Outcome, Players, Seat};

pub(super) const COLUMNS: usize = 16;
pub(super) const HALF: usize = COLUMNS / 2;

/// The LCD's two lines, of exactly [`COLUMNS`] characters each.
pub(crate) fn lcd(phase: Phase, game: &Match, lang: Lang) -> [String; 2] {
    if let Phase::Mistake { step, .. } = phase {
        let entering = format!("{:COLUMNS$}{:COLUMNS$}", "", lang.pick("WRONG", "ERRADO"));
        let shown = entering.chars().skip(usize::from(step) + 1).take(COLUMNS);
        let line = format!("{:COLUMNS$}", shown.collect::<String>());
        return [line.clone(), line];
    }
    let [left, right] = Seat::ALL.map(|seat| half(phase, game, seat, lang));
    [0, 1].map(|line| format!("{:HALF$}{:HALF$}", left[line], right[line]))
}

/// The two lines of one player's half.
fn half(phase: Phase, game: &Match, seat: Seat, lang: Lang) -> [String; 2] {
    let say = |en: &str, pt: &str| lang.pick(en, pt).to_owned();
    if !game.rules().players.seats().contains(&seat) {
        return Default::default();
    }
    let word = match phase {
        Phase::Ready { step } => {
            let typed = |text: String| text.chars().take(usize::from(step) + 1).collect();
            return [say("Hello!", "Olá!"), say("Ready?", "Vamos?")].map(typed);
        }
        Phase::Countdown { left } => {
            let counted = (left..=3).rev().map(|count| count.to_string());
            return [say("Get set", "Prepare"), counted.collect::<Vec<_>>().join("..")];
        }
        Phase::Answer { seat: turn, seconds_left } if turn == seat => {
            return [say("Your Go", "Sua Vez"), progress(game, seat, seconds_left)];
        }
        Phase::Result { outcome, .. } => {
            let word = match outcome {
                Outcome::Beaten => say("Perfect", "Zerou!"),
                Outcome::Lost { .. } => say("The End", "Fim"),
                Outcome::Won(winner) if winner == seat => say("Winner!", "Venceu!"),
                Outcome::Won(_) => say("Lost", "Perdeu"),
                Outcome::Draw => say("Draw", "Empate"),
            };
            return [word, tr!(lang, "{} done", "Fez {}", game.completed(seat))];
        }
        Phase::Attention { seat: turn } | Phase::Playback { seat: turn, .. } if turn == seat => {
            say("Watch", "Atenção")
        }
        Phase::Correct { .. } => say("Correct", "Correto"),
        _ if game.pressed(seat) == game.level() => {
            return [say("Done", "Feito"), progress(game, seat, None)];
        }
        _ => say("Wait", "Aguarde"),
    };
    [word, tr!(lang, "Level {}", "Nível {}", game.level())]
}

/// The presses made, and the last seconds for the next.
fn progress(game: &Match, seat: Seat, seconds_left: Option<u8>) -> String {
    let count = format!("{}/{}", game.pressed(seat), game.level());
    match seconds_left {
        Some(seconds @ ..10) => format!("{count} {seconds}s"),
        _ => count,
    }
}

/// A sentence for the moments at which the toy waits.
pub(super) fn caption(phase: Phase, game: &Match, lang: Lang) -> Option<String> {
    let level = game.level();
    let outcome = match phase {
        Phase::Result { outcome, .. } => outcome,
        Phase::Ready { .. } => {
            return Some(match game.rules().players {
                Players::One => tr!(
                    lang,
                    "Watch the lamps, then repeat them when the LED lights.",
                    "Veja as luzes e repita quando o LED acender."
                ),
                Players::Two => tr!(
                    lang,
                    "Take turns: watch your lamps, then repeat when your LED lights.",
                    "Um de cada vez: veja suas luzes e repita quando seu LED acender."
                ),
            });
        }
        _ => return None,
    };
    Some(match outcome {
        Outcome::Beaten => tr!(
            lang,
            "All {level} levels: you beat Genius!",
            "{level} níveis: você zerou o Genius!"
        ),
        Outcome::Lost { expected } => {
            let (lamp, completed) = (name(expected).get(lang), game.completed(Seat::One));
            tr!(
                lang,
                "It was {lamp}. Levels completed: {completed}.",
                "Era o {lamp}. Níveis vencidos: {completed}."
            )
        }
        Outcome::Won(winner) => {
            let winner = winner.number();
            tr!(
                lang,
                "Player {winner} wins at level {level}!",
                "Jogador {winner} vence no nível {level}!"
            )
        }
        Outcome::Draw => tr!(
            lang,
            "A draw: both missed level {level}.",
            "Empate: os dois erraram o nível {level}."
        ),
    })
}

pub(crate) fn summary(game: &Match) -> Message {
    let level = game.level();
    match game.rules().players {
        Players::One => message!("Level {level}", "Nível {level}"),
        Players::Two => message!("Level {level}, two players", "Nível {level}, dois jogadores"),
    }
}

pub(crate) fn subtitle(phase: Phase, game: &Match) -> Option<Message> {
    let (level, goal) = (game.level(), game.rules().goal);
    let playing = !matches!(phase, Phase::Ready { .. } | Phase::Result { .. });
    playing.then(|| message!("Level {level} of {goal}", "Nível {level} de {goal}"))
}
