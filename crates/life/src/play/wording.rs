//! A world's properties in words.

use game::typography::{decimal, grouped};
use game::{Context, Lang, Message, tr};
use life_engine::{Behaviour, Rule, Topology, World};

use super::numbers::power_of_two;
use crate::layout::Zoom;
use crate::rules::Speed;

/// `39×18, wrap-around`, after the rule unless that is Life's.
pub(crate) fn laws(world: &World, lang: Lang) -> String {
    let shape = shape(world.topology(), lang);
    match world.rule() {
        Rule::LIFE => shape,
        rule => format!("{}, {shape}", rule.name().map_or_else(|| rule.to_string(), str::to_owned)),
    }
}

pub(crate) fn shape(topology: Topology, lang: Lang) -> String {
    match topology {
        Topology::Plane => tr!(lang, "unbounded", "sem bordas"),
        Topology::Walls(size) => {
            tr!(lang, "{}×{}, walls", "{}×{}, com paredes", size.width(), size.height())
        }
        Topology::Torus(size) => {
            tr!(lang, "{}×{}, wrap-around", "{}×{}, dá a volta", size.width(), size.height())
        }
    }
}

/// `B36/S23 (HighLife)`.
pub(crate) fn rule(rule: Rule) -> String {
    rule.name().map_or_else(|| rule.to_string(), |name| format!("{rule} ({name})"))
}

pub(crate) fn behaviour(behaviour: Behaviour, lang: Lang) -> String {
    match behaviour {
        Behaviour::DiedOut => tr!(lang, "Died out", "Tudo morreu"),
        Behaviour::StillLife => {
            tr!(lang, "Still life: stopped changing", "Estável: parou de mudar")
        }
        Behaviour::Oscillator { period } => {
            tr!(lang, "Oscillator, period {period}", "Oscilador, período {period}")
        }
        Behaviour::Spaceship { period, dx, dy } => {
            let speed = speed(period, dx.unsigned_abs(), dy.unsigned_abs(), lang);
            tr!(lang, "Spaceship, {speed}, period {period}", "Nave, {speed}, período {period}")
        }
    }
}

/// A speed as a fraction of c, which is a cell a generation.
fn speed(period: u32, dx: u64, dy: u64, lang: Lang) -> String {
    let (far, near, period) = (dx.max(dy), dx.min(dy), u64::from(period));
    let direction = match near {
        0 => lang.pick("orthogonal", "ortogonal"),
        _ if near == far => "diagonal",
        _ => return format!("({far},{near})c/{period}"),
    };
    let common = (1..=period).rev().find(|d| far % d == 0 && period % d == 0).unwrap_or(1);
    let unless_one = |number: u64, text: String| if number == 1 { String::new() } else { text };
    let (cells, generations) = (far / common, period / common);
    let over = unless_one(generations, format!("/{generations}"));
    format!("{}c{over} {direction}", unless_one(cells, cells.to_string()))
}

/// `10 gen/s` or `2^20/frame`.
pub(crate) fn pace(speed: Speed, lang: Lang) -> String {
    match speed.generations().ilog2() {
        0 => {
            let rate = 1000.0 / f64::from(speed.interval_ms());
            let rate = decimal(rate, usize::from(rate < 1.0), lang);
            tr!(lang, "{rate} gen/s", "{rate} ger/s")
        }
        exponent => tr!(lang, "{}/frame", "{}/quadro", power_of_two(exponent)),
    }
}

/// Dots to cells, as on a map.
pub(crate) fn scale(zoom: Zoom) -> String {
    match zoom.level() - Zoom::BRAILLE.level() {
        closer @ ..=0 => format!("{}:1", 1 << -closer),
        further => format!("1:{}", power_of_two(further as u32)),
    }
}

/// `1 cell` or `1,204 cells`.
pub(crate) fn cells(count: u128, lang: Lang) -> String {
    let plural = if count == 1 { "" } else { "s" };
    tr!(lang, "{} cell{plural}", "{} célula{plural}", grouped(count, lang))
}

/// Shows a notice, with the player's key for each `{action}` in it.
pub(crate) fn tell(notice: impl Into<Message>, cx: &mut Context) {
    let (notice, keys) = (notice.into(), cx.keys());
    cx.notify(Message::build(|lang| keys.spell(notice.get(lang), lang)));
}

/// An error of the engine as a notice of its own.
pub(crate) fn sentence(message: &Message) -> Message {
    Message::build(|lang| capitalised(message.get(lang)))
}

pub(crate) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn speeds_are_written_as_hobbyists_do() {
        let check =
            |period, dx, dy, expected| assert_eq!(speed(period, dx, dy, Lang::En), expected);
        check(4, 1, 1, "c/4 diagonal");
        check(4, 0, 2, "c/2 orthogonal");
        check(7, 2, 0, "2c/7 orthogonal");
        check(1, 1, 0, "c orthogonal");
        check(6, 1, 2, "(2,1)c/6");
    }
}
