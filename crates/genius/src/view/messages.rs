//! What the LCD says, and the words around the board.

use game::typography::shorten;
use game::{Lang, Look, Message, Score, message, tr};

use super::disc::name;
use crate::play::{Phase, Play, Seats};
use crate::rules::{Lamp, Match, Outcome, Players, Seat};

pub(super) const COLUMNS: usize = 16;
pub(super) const HALF: usize = COLUMNS / 2;

/// The LCD's two lines, of exactly [`COLUMNS`] characters each.
pub(crate) fn lcd(phase: Phase, game: &Match, lang: Lang) -> [String; 2] {
    if let Phase::Mistake { step, .. } = phase {
        let entering = format!("{:COLUMNS$}{:COLUMNS$}", "", lang.pick("WRONG", "errado"));
        let shown = entering.chars().skip(usize::from(step) + 1).take(COLUMNS);
        let line = format!("{:COLUMNS$}", shown.collect::<String>());
        return [line.clone(), line];
    }
    let [left, right] = Seat::ALL.map(|seat| half(phase, game, seat, lang));
    [0, 1].map(|line| match (&left[line], &right[line]) {
        // Twice, a word that fills its half would run into itself.
        (word, same) if word == same && word.ends_with('?') && word.chars().count() == HALF => {
            format!("{word:^COLUMNS$}")
        }
        (left, right) => format!("{left:HALF$}{right:HALF$}"),
    })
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
            let ready = if game.rules().players == Players::Two { "Prontos?" } else { "Pronto?" };
            return [say("Get set", ready), counted.collect::<Vec<_>>().join("..")];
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
            return [word, tr!(lang, "{} done", "Nível {}", game.completed(seat))];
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

/// The sentence under the toy, if there is one now.
pub(super) fn advice(play: &Play, look: &Look) -> Option<String> {
    let (phase, game) = (play.toy.phase(), play.toy.game());
    let daily = play.is_daily.then(|| tick(phase, game, look)).flatten();
    daily.or_else(|| caption(phase, game, play.toy.seats(), look.lang))
}

/// In the daily, what its tick takes and whether it was earned. It stays away while lamps show.
fn tick(phase: Phase, game: &Match, look: &Look) -> Option<String> {
    let (lang, tick, level) = (look.lang, look.glyph("✓", "+"), game.tick_level());
    let earned = tr!(lang, "Today's {tick} is yours!", "O {tick} de hoje é seu!");
    Some(match phase {
        Phase::Ready { .. } | Phase::Countdown { .. } if !game.has_tick() => tr!(
            lang,
            "Repeat the lamps. Level {level} earns today's {tick}; then go as far as you can.",
            "Repita as luzes. O nível {level} vale o {tick} de hoje; depois, vá até onde puder."
        ),
        Phase::Correct { .. } | Phase::Attention { .. } if game.completed(Seat::One) == level => {
            earned
        }
        Phase::Result { outcome: Outcome::Lost { expected }, .. } => {
            let missed =
                tr!(lang, "Today's {tick} took {level}.", "O {tick} de hoje pedia {level}.");
            format!(
                "{} {}",
                defeat(expected, game, lang),
                if game.has_tick() { earned } else { missed }
            )
        }
        _ => return None,
    })
}

/// A sentence for the moments at which the toy waits.
fn caption(phase: Phase, game: &Match, seats: &Seats, lang: Lang) -> Option<String> {
    /// Two names and two colours fit the narrowest board.
    const NAME_COLUMNS: u16 = 12;
    let level = game.level();
    let who = |seat| shorten(&seats.at(seat, lang).name, NAME_COLUMNS);
    let slip = |seat| {
        let lamp = name(game.missed(seat)?).get(lang);
        Some(tr!(lang, " {}: it was {lamp}.", " {}: era o {lamp}.", who(seat)))
    };
    let slips = || Seat::ALL.into_iter().filter_map(slip).collect::<String>();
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
        Outcome::Beaten if game.rules().players == Players::Two => tr!(
            lang,
            "All {level} levels: {} and {} beat Genius!",
            "{level} níveis: {} e {} zeraram o Genius!",
            who(Seat::One),
            who(Seat::Two)
        ),
        Outcome::Beaten => tr!(
            lang,
            "All {level} levels: you beat Genius!",
            "{level} níveis: você zerou o Genius!"
        ),
        Outcome::Lost { expected } => defeat(expected, game, lang),
        Outcome::Won(winner) => {
            tr!(
                lang,
                "{} wins at level {level}!{}",
                "{} venceu no nível {level}!{}",
                who(winner),
                slips()
            )
        }
        Outcome::Draw => tr!(lang, "A draw.{}", "Empate.{}", slips()),
    })
}

fn defeat(expected: Lamp, game: &Match, lang: Lang) -> String {
    let (lamp, completed) = (name(expected).get(lang), game.completed(Seat::One));
    tr!(
        lang,
        "It was {lamp}. Levels completed: {completed}.",
        "Era o {lamp}. Níveis concluídos: {completed}."
    )
}

pub(crate) fn summary(game: &Match, seats: &Seats) -> Message {
    let level = game.level();
    match game.rules().players {
        Players::One => message!("Level {level}", "Nível {level}"),
        Players::Two if !seats.are_nameless() => Message::build(|lang| {
            let [one, two] = Seat::ALL.map(|seat| seats.at(seat, lang).name);
            tr!(lang, "Level {level}, {one} × {two}", "Nível {level}, {one} × {two}")
        }),
        Players::Two => message!("Level {level}, two players", "Nível {level}, dois jogadores"),
    }
}

pub(crate) fn score(phase: Phase, game: &Match) -> Score {
    let completed = game.completed(Seat::One);
    Score {
        rank: [completed.into(), 0],
        is_timed: false,
        brief: message!("Lv {completed}", "Nv {completed}"),
        full: match completed {
            1 => message!("1 level completed", "1 nível concluído"),
            _ => message!("{completed} levels completed", "{completed} níveis concluídos"),
        },
        is_final: matches!(phase, Phase::Result { .. }),
    }
}

pub(crate) fn subtitle(phase: Phase, game: &Match) -> Option<Message> {
    let (level, goal) = (game.level(), game.rules().goal);
    (!phase.is_idle()).then(|| message!("Level {level} of {goal}", "Nível {level} de {goal}"))
}
