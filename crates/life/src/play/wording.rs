//! A world's properties in words.

use game::typography::{capitalised, decimal, grouped, printable, shorten};
use game::{Explain, Lang, Message, Text, message, tr};
use life_engine::{Automaton, Behaviour, Family, Motion, Point, Space, World};
use life_lab::{Direction, Endless};

use super::context::Context;
use super::numbers::{power_of_two, within};
use crate::about::Edges;
use crate::layout::Scale;
use crate::rules::{PasteMode, Refusal, Speed};

/// `39×18, wrap-around`, after the rule unless that is Life's.
pub(crate) fn laws(world: &World, lang: Lang) -> String {
    let shape = shape(world.space(), lang);
    match world.automaton() {
        rule if *rule == Automaton::default() => shape,
        rule => format!("{}, {shape}", short_rule(rule)),
    }
}

pub(crate) fn shape(space: Space, lang: Lang) -> String {
    let side = |side: Option<u32>| side.map_or("∞".to_owned(), |side| side.to_string());
    let edges = match space {
        Space::Plane => return tr!(lang, "unbounded", "sem bordas"),
        Space::Walls(_) | Space::Strip { .. } => tr!(lang, "walls", "com paredes"),
        Space::Torus(_) | Space::Tube { .. } => tr!(lang, "wrap-around", "dá a volta"),
        Space::ShiftedTorus { shift, .. } => {
            tr!(lang, "torus shifted by {shift}", "toro deslocado em {shift}")
        }
        Space::Klein { .. } => tr!(lang, "Klein bottle", "garrafa de Klein"),
        _ => Edges::of(space).choice().label.get(lang).to_lowercase(),
    };
    format!("{}×{}, {edges}", side(space.width()), side(space.height()))
}

/// `B36/S23 (HighLife)`.
pub(crate) fn rule(rule: &Automaton) -> String {
    let notation = rule.to_string();
    let name = rule.name().filter(|name| *name != notation);
    name.map_or_else(|| notation.clone(), |name| format!("{notation} ({name})"))
}

/// A rule's name, or as much of its notation as a title has room for.
pub(crate) fn short_rule(rule: &Automaton) -> String {
    rule.name().map_or_else(|| shorten(&printable(&rule.to_string()), 28), str::to_owned)
}

/// What became of soups that did not settle.
pub(crate) fn endless(kind: Endless, lang: Lang) -> String {
    match kind {
        Endless::Gun { period } => tr!(lang, "Gun, period {period}", "Canhão, período {period}"),
        Endless::Growing { period: Some(period) } => {
            tr!(lang, "Grows, period {period}", "Cresce, período {period}")
        }
        Endless::Growing { period: None } => tr!(lang, "Grows for ever", "Cresce sem fim"),
        Endless::Unknown => tr!(lang, "Fate unknown", "Destino desconhecido"),
    }
}

/// A state's number, and its name if it has one.
pub(crate) fn state(rule: &Automaton, state: u8, lang: Lang) -> String {
    let fades = matches!(rule.family(), Family::Generations | Family::LargerThanLife);
    let phase =
        if state == 1 { lang.pick("alive", "viva") } else { lang.pick("dying", "morrendo") };
    let name = rule.state_name(state).map(|name| match lang {
        Lang::Pt if rule.rule_file().is_none() => state_in_portuguese(name),
        _ => printable(name),
    });
    name.or(fades.then(|| phase.to_owned())).map_or(state.to_string(), |it| format!("{state} {it}"))
}

/// The built-in names are made of a few English phrases, the longest first here.
fn state_in_portuguese(name: &str) -> String {
    const PHRASES: [(&str, &str); 22] = [
        ("electron head", "cabeça de elétron"),
        ("electron tail", "cauda de elétron"),
        ("wire", "fio"),
        ("ends trails", "apaga rastros"),
        ("no trail", "sem rastro"),
        ("trail", "rastro"),
        ("vanishing label", "rótulo que some"),
        ("removable label", "rótulo removível"),
        ("hidden label", "rótulo oculto"),
        ("label", "rótulo"),
        ("marked", "marcada"),
        ("start", "inicial"),
        ("boundary", "limite"),
        ("catalyst", "catalisadora"),
        ("killer", "devoradora"),
        ("eternal", "eterna"),
        ("blinking", "piscante"),
        ("egg", "ovo"),
        ("inverter", "inversora"),
        ("for births", "para nascimentos"),
        ("off", "morta"),
        ("on", "viva"),
    ];
    let (mut rest, mut translated) = (name, String::new());
    while let Some(first) = rest.chars().next() {
        let phrase = PHRASES.iter().find(|(english, _)| rest.starts_with(english));
        let (from, to) =
            phrase.copied().unwrap_or((&rest[..first.len_utf8()], &rest[..first.len_utf8()]));
        translated.push_str(to);
        rest = &rest[from.len()..];
    }
    translated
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
            let motion = Motion { period: period.into(), shift: Point::new(dx, dy) };
            let speed = speed(motion, lang).unwrap_or_default();
            tr!(lang, "Spaceship, {speed}, period {period}", "Nave, {speed}, período {period}")
        }
    }
}

/// As a fraction of c, which is a cell a generation; `None` for what does not move.
pub(super) fn speed(motion: Motion, lang: Lang) -> Option<String> {
    let speed = life_lab::Speed::of(motion)?;
    let direction = match speed.direction() {
        Direction::Orthogonal => lang.pick("orthogonal", "ortogonal"),
        Direction::Diagonal => "diagonal",
        Direction::Oblique => lang.pick("oblique", "oblíqua"),
    };
    Some(format!("{} {direction}", speed.fraction()))
}

/// `10 gen/s` or `2^20/frame`, after the size of a step if that is not one generation.
pub(crate) fn pace(speed: Speed, lang: Lang) -> String {
    let pace = match speed.steps_per_frame().ilog2() {
        0 => {
            let rate = 1000.0 / f64::from(speed.interval_ms());
            let rate = decimal(rate, usize::from(rate < 1.0), lang);
            if speed.step() > 1 {
                format!("{rate}/s")
            } else {
                tr!(lang, "{rate} gen/s", "{rate} ger/s")
            }
        }
        exponent => tr!(lang, "{}/frame", "{}/quadro", power_of_two(exponent)),
    };
    if speed.step() > 1 {
        format!("{} × {pace}", within(speed.step().into(), 9, lang))
    } else {
        pace
    }
}

/// Dots to cells, as on a map.
pub(crate) fn scale(Scale { dots, cells }: Scale) -> String {
    match cells.ilog2() {
        exponent if cells.is_power_of_two() => format!("{dots}:{}", power_of_two(exponent)),
        ..14 => format!("{dots}:{cells}"),
        _ => format!("{dots}:2^{:.1}", (cells as f64).log2()),
    }
}

pub(crate) fn paste_mode(mode: PasteMode) -> Text {
    match mode {
        PasteMode::Or => Text::new("Or: adds its cells", "Or: soma as suas células"),
        PasteMode::Xor => Text::new("Xor: inverts cells", "Xor: inverte as células"),
        PasteMode::Copy => Text::new("Copy: replaces its box", "Cópia: substitui a área"),
        PasteMode::And => Text::new("And: keeps what both have", "And: fica o que há nos dois"),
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

impl Explain for Refusal {
    fn explain(&self) -> Message {
        match self {
            Self::NoRoomToTurn => message!(
                "turned, it would not fit: {{size}} enlarges the world",
                "girado, não caberia: {{size}} aumenta o mundo"
            ),
            Self::Edges => message!(
                "Larger than Life needs a world that is unbounded, walled or wraps around",
                "Larger than Life precisa de um mundo sem bordas, com paredes ou que dê a volta"
            ),
            Self::TooManyToCompare => message!(
                "xor and and take at most a million cells: {{paste-mode}} changes the mode",
                "xor e and vão até um milhão de células: {{paste-mode}} muda o modo"
            ),
            Self::Step(error) => error.explain(),
            Self::Engine(error) => error.explain(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn speeds_are_written_as_hobbyists_do() {
        let check = |period, dx, dy, expected: &str| {
            let motion = Motion { period, shift: Point::new(dx, dy) };
            assert_eq!(speed(motion, Lang::En).unwrap(), expected);
        };
        check(4, 1, -1, "c/4 diagonal");
        check(4, 0, 2, "c/2 orthogonal");
        check(7, 2, 0, "2c/7 orthogonal");
        check(1, 1, 0, "c orthogonal");
        check(6, 1, 2, "(2,1)c/6 oblique");
    }
}
