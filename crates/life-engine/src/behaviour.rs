//! Recognising a world that has died out, stands still, oscillates or flies.

use std::collections::VecDeque;

use crate::geometry::Point;
use crate::topology::Topology;
use crate::world::World;

/// What a whole world does from here on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Behaviour {
    /// No cell is alive.
    DiedOut,
    /// Nothing changes.
    StillLife,
    /// The same cells return.
    Oscillator {
        /// After this many generations.
        period: u32,
    },
    /// The same shape returns somewhere else.
    Spaceship {
        /// After this many generations.
        period: u32,
        /// This far to the right.
        dx: i64,
        /// This far down.
        dy: i64,
    },
}

/// Watches single steps, and names the world's [`Behaviour`] once a shape returns.
#[derive(Clone, Debug, Default)]
pub struct Observer {
    last: Option<World>,
    /// Newest first.
    sightings: VecDeque<Sighting>,
    found: Option<Behaviour>,
}

impl Observer {
    /// The longest period that is recognised.
    pub const MAX_PERIOD: usize = 1024;

    /// Takes note that stepping turned `before` into `after`. An edit, an undo, another rule or a
    /// step of several generations starts the watch afresh, without being announced.
    pub fn observe(&mut self, before: &World, after: &World) -> Option<Behaviour> {
        let single = before.generation().checked_add(1) == Some(after.generation());
        let unbroken = self.last.replace(after.clone()).is_some_and(|last| {
            last.cells().is_clone_of(before.cells())
                && (last.rule(), last.topology()) == (before.rule(), before.topology())
        });
        if !(unbroken && single) {
            self.sightings.clear();
            self.found = None;
            self.sightings.extend(single.then(|| Sighting::of(before)).flatten());
        }
        // Only a wall can end what has once repeated.
        let may_crash = matches!(
            (self.found, after.topology()),
            (Some(Behaviour::Spaceship { .. }), Topology::Walls(_))
        );
        if self.found.is_none() || may_crash {
            self.found = self.look_at(after);
        }
        self.found
    }

    fn look_at(&mut self, world: &World) -> Option<Behaviour> {
        let Some(now) = Sighting::of(world) else { return Some(Behaviour::DiedOut) };
        let earlier = (1..).zip(&self.sightings).find(|(_, then)| then.shape == now.shape);
        let found = earlier.map(|(period, then)| {
            match (period, now.corner.x - then.corner.x, now.corner.y - then.corner.y) {
                (1, 0, 0) => Behaviour::StillLife,
                (period, 0, 0) => Behaviour::Oscillator { period },
                (period, dx, dy) => Behaviour::Spaceship { period, dx, dy },
            }
        });
        self.sightings.push_front(now);
        self.sightings.truncate(Self::MAX_PERIOD);
        found
    }
}

#[derive(Clone, Debug)]
struct Sighting {
    corner: Point,
    shape: Shape,
}

#[derive(Clone, Debug, PartialEq)]
struct Shape {
    fingerprint: u64,
    population: u128,
    size: (u64, u64),
}

impl Sighting {
    fn of(world: &World) -> Option<Self> {
        let bounds = world.bounds()?;
        let shape = Shape {
            fingerprint: world.cells().fingerprint(bounds.into()),
            population: world.population(),
            size: (bounds.width, bounds.height),
        };
        Some(Self { corner: bounds.corner(), shape })
    }
}
