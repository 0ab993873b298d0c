//! The toy in words, for a screen reader.

use game::{Description, Lang, Look, tr};

use super::board::WHO_PLAYS;
use super::disc::name;
use super::messages;
use crate::play::{Phase, Play, key_name};
use crate::rules::{Lamp, Pad, Players, Seat};

pub(crate) fn describe(play: &Play, out: &mut Description, look: &Look) {
    if let Some(seating) = &play.seating {
        out.place(look.text(WHO_PLAYS));
        return seating.describe(out, look);
    }
    let (phase, game, lang) = (play.toy.phase(), play.toy.game(), look.lang);
    let (players, level) = (game.rules().players, game.level());
    let to = |seat, call: &str| match players {
        Players::One => call.to_owned(),
        Players::Two => format!("{}: {call}", play.toy.seats().at(seat, lang).name),
    };
    out.say(messages::advice(play, look).unwrap_or_default());
    let keys = || players.seats().iter().map(|&seat| to(seat, &lamp_keys(seat, look)));
    if !matches!(phase, Phase::Ready { .. }) {
        out.more(keys);
    }
    match phase {
        Phase::Ready { .. } => {
            keys().for_each(|line| out.say(line));
            let (count, start) = (players.seats().len(), look.keys.name("start", lang));
            out.focus(tr!(
                lang,
                "Players: {count}. {start} starts.",
                "Jogadores: {count}. {start} começa."
            ));
        }
        Phase::Countdown { .. } => out.say(lang.pick("Get set", "Prepare-se")),
        Phase::Attention { seat } => out.say(to(seat, lang.pick("Listen", "Atenção"))),
        // The number tells a lamp from the same one before it.
        Phase::Playback { seat, index, .. } => {
            let lamp =
                game.sequence(seat).get(usize::from(index)).map(|&lamp| name(lamp).get(lang));
            out.say(format!("{} {}", index + 1, lamp.unwrap_or_default()));
        }
        Phase::Answer { seat, seconds_left } => {
            out.say(to(seat, lang.pick("Your go", "Sua vez")));
            let pressed = game.pressed(seat);
            if pressed > 0 {
                out.focus(tr!(lang, "{pressed} of {level}", "{pressed} de {level}"));
            }
            out.more(|| seconds_left.map(|left| seconds(left, lang)));
        }
        Phase::Rest => out.say(lang.pick("Done", "Feito")),
        Phase::Correct { .. } => out.say(lang.pick("Correct", "Correto")),
        Phase::Mistake { .. } => out.say(lang.pick("Wrong", "Errado")),
        Phase::Result { .. } => {
            let key = look.keys.name("continue", lang);
            out.focus(tr!(lang, "{key} goes on.", "{key} continua."));
        }
    }
}

fn lamp_keys(seat: Seat, look: &Look) -> String {
    let key = |lamp| look.keys.name(key_name(Pad { seat, lamp }), look.lang);
    Lamp::ALL.map(|lamp| format!("{} {}", look.text(name(lamp)), key(lamp))).join(", ")
}

fn seconds(left: u8, lang: Lang) -> String {
    tr!(lang, "Seconds left: {left}", "Segundos restantes: {left}")
}
