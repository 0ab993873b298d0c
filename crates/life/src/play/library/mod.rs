//! The library's patterns as worlds, and what is said of them.

#[cfg(test)]
mod tests;

use game::typography::grouped;
use game::{Lang, Text, tr};
use life_engine::{Behaviour, Decoder, Space, Stepper, World};
use life_lab::Object;

use super::wording;
use crate::about::{Nature, PATTERNS, Pattern};
use crate::rules::{Source, Stamp, suited};

impl Pattern {
    /// The pattern on the unbounded plane, with its name and author.
    pub(crate) fn world(&self) -> World {
        let rle = assets::patterns::ALL.iter().find(|(id, _)| *id == self.id);
        let read = rle.and_then(|(_, rle)| Decoder::default().decode(rle.as_bytes()).ok());
        read.map(|read| read.world).unwrap_or_default()
    }

    /// The pattern, framed by all the room that it takes while it oscillates.
    pub(crate) fn stamp(&self) -> Stamp {
        let first = self.world();
        let (mut world, mut trace) = (first.clone(), first.cells().clone());
        if let Nature::Oscillator { period } = self.nature {
            let mut stepper = Stepper::default();
            while world.generation() < period.into() && stepper.run(&mut world, 1).is_ok() {
                trace = trace.union(world.cells());
            }
        }
        let frame = trace.bounds().unwrap_or(life_engine::Rect::new(0, 0, 1, 1));
        Stamp::framed(&first, frame, Source::Elsewhere)
    }

    /// The space nearest to `asked` on which the pattern does what it is known for.
    pub(crate) fn habitat(&self, asked: Space) -> Space {
        let edges = match (self.nature, asked) {
            (Nature::StillLife | Nature::Oscillator { .. }, _) => asked,
            (Nature::Spaceship { .. }, _) => asked.size().map_or(Space::Plane, Space::Torus),
            // What these send out would come back, or pile up against a wall.
            _ => Space::Plane,
        };
        let world = self.world();
        let mut stamp = self.stamp();
        // It must not see itself across an edge.
        let reach = u64::from(world.automaton().range() - 1);
        (stamp.frame.width, stamp.frame.height) =
            (stamp.frame.width + 2 * reach, stamp.frame.height + 2 * reach);
        suited(stamp.room_in(edges), world.automaton()).unwrap_or(Space::Plane)
    }
}

/// Whether typed text is meant as an apgcode, alone or in its Catagolue address.
pub(crate) fn is_apgcode(typed: &str) -> bool {
    let after_kind = ["xs", "xp", "xq"].iter().find_map(|kind| typed.strip_prefix(kind));
    let is_bare = after_kind
        .and_then(|rest| rest.split_once('_'))
        .is_some_and(|(number, code)| number.parse::<u64>().is_ok() && !code.contains(['.', '/']));
    is_bare || typed.starts_with("http") && typed.contains("://catagolue.")
}

/// An object's name, from the library if that has it, or else its apgcode.
pub(crate) fn object_name(object: &Object, lang: Lang) -> String {
    let Some(name) = object.name() else { return object.apgcode().to_owned() };
    let known = PATTERNS.iter().find(|it| it.name.get(Lang::En).eq_ignore_ascii_case(name));
    known.map_or_else(|| game::typography::capitalised(name), |it| it.name.get(lang).to_owned())
}

impl Nature {
    pub(crate) fn kind(self) -> Text {
        match self {
            Self::StillLife => Text::new("still life", "estável"),
            Self::Oscillator { .. } => Text::new("oscillator", "oscilador"),
            Self::Spaceship { .. } => Text::new("spaceship", "nave"),
            Self::Gun { .. } => Text::new("gun", "canhão"),
            Self::Growth { .. } => Text::new("puffer", "locomotiva"),
            Self::Eater => Text::new("eater", "comilão"),
            Self::Reflector { .. } => Text::new("reflector", "refletor"),
            Self::Conduit { .. } => Text::new("conduit", "conduto"),
            Self::Reaches { .. } => Text::new("example", "exemplo"),
            Self::Methuselah { .. } | Self::Vanishing { .. } => {
                Text::new("methuselah", "matusalém")
            }
        }
    }

    pub(crate) fn describe(self, lang: Lang) -> String {
        match self {
            Self::StillLife => tr!(lang, "Never changes", "Nunca muda"),
            Self::Oscillator { period } => {
                wording::behaviour(Behaviour::Oscillator { period }, lang)
            }
            Self::Spaceship { period, dx, dy } => {
                wording::behaviour(Behaviour::Spaceship { period, dx, dy }, lang)
            }
            Self::Gun { period } => {
                tr!(
                    lang,
                    "A glider every {period} generations",
                    "Um planador a cada {period} gerações"
                )
            }
            Self::Growth { cells, period } => tr!(
                lang,
                "{cells} more cells every {period} generations",
                "Mais {cells} células a cada {period} gerações"
            ),
            Self::Methuselah { lifespan } => {
                tr!(
                    lang,
                    "Settles after {} generations",
                    "Sossega após {} gerações",
                    grouped(lifespan, lang)
                )
            }
            Self::Reaches { generation, population } => tr!(
                lang,
                "{population} cells after {generation} generations",
                "{population} células após {generation} gerações"
            ),
            Self::Eater => {
                tr!(lang, "Eats the glider, and stays whole", "Come o planador, e fica inteiro")
            }
            Self::Reflector { degrees, period: 1 } => tr!(
                lang,
                "Stable; turns a glider {degrees}°",
                "Estável; desvia um planador {degrees}°"
            ),
            Self::Reflector { degrees, period } => tr!(
                lang,
                "Period {period}; turns a glider {degrees}°",
                "Período {period}; desvia um planador {degrees}°"
            ),
            Self::Conduit { generations } => tr!(
                lang,
                "Moves a Herschel in {generations} generations",
                "Leva um Herschel em {generations} gerações"
            ),
            Self::Vanishing { lifespan } => {
                tr!(lang, "Vanishes after {lifespan} generations", "Some após {lifespan} gerações")
            }
        }
    }
}
