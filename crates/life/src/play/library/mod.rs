//! The library's patterns as worlds, and what is said of them.

#[cfg(test)]
mod tests;

use game::typography::grouped;
use game::{Lang, Text, tr};
use life_engine::{Behaviour, Stepper, Topology, World};

use super::wording;
use crate::about::{Nature, Pattern};
use crate::rules::{Source, Stamp};

impl Pattern {
    /// The pattern on the unbounded plane, with its name and author.
    pub(crate) fn world(&self) -> World {
        let rle = assets::patterns::ALL.iter().find(|(id, _)| *id == self.id);
        rle.and_then(|(_, rle)| World::decode(rle.as_bytes()).ok()).unwrap_or_default()
    }

    /// The pattern, framed by all the room that it takes while it oscillates.
    pub(crate) fn stamp(&self) -> Stamp {
        let mut world = self.world();
        let cells = world.cells().clone();
        let mut trace = cells.clone();
        if let Nature::Oscillator { period } = self.nature {
            let mut stepper = Stepper::default();
            while world.generation() < period.into() && stepper.advance(&mut world, 1).is_ok() {
                trace = trace.union(world.cells());
            }
        }
        let frame = trace.bounds().unwrap_or(life_engine::Rect::new(0, 0, 1, 1));
        Stamp { cells, frame, source: Source::Library }
    }

    /// The topology nearest to `asked` on which the pattern does what it is known for.
    pub(crate) fn habitat(&self, asked: Topology) -> Topology {
        match (self.nature, asked) {
            (Nature::Spaceship { .. }, Topology::Walls(size)) => {
                self.habitat(Topology::Torus(size))
            }
            (Nature::StillLife | Nature::Oscillator { .. } | Nature::Spaceship { .. }, _) => {
                self.stamp().room_in(asked)
            }
            // What these send out would come back, or pile up against a wall.
            _ => Topology::Plane,
        }
    }
}

impl Nature {
    pub(crate) fn kind(self) -> Text {
        match self {
            Self::StillLife => Text::new("still life", "estável"),
            Self::Oscillator { .. } => Text::new("oscillator", "oscilador"),
            Self::Spaceship { .. } => Text::new("spaceship", "nave"),
            Self::Gun { .. } => Text::new("gun", "canhão"),
            Self::Growth { .. } => Text::new("puffer", "locomotiva"),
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
            Self::Vanishing { lifespan } => {
                tr!(lang, "Vanishes after {lifespan} generations", "Some após {lifespan} gerações")
            }
        }
    }
}
