//! Whether spaceships will ever meet anything.

use super::cluster::{Ash, Placed};
use crate::recurrence::Motion;
use crate::shape::{Bounds, NEAR, minus};

/// A box that holds a cluster for ever, as it glides along with it.
#[derive(Clone, Copy)]
pub(crate) struct Course {
    motion: Motion,
    /// Where it is at `generation`.
    bounds: Bounds,
    generation: u64,
}

impl Course {
    pub(crate) fn of(placed: &Placed, generation: u64) -> Self {
        let (motion, reach) = (placed.cluster.motion, placed.reach);
        // The box glides evenly, so it may be up to a period ahead of the cells.
        let behind =
            Bounds { min: minus(reach.min, motion.shift), max: minus(reach.max, motion.shift) };
        Self { motion, bounds: reach.union(behind), generation }
    }

    /// Whether the boxes ever come near each other. Those that keep pace do not count: they have
    /// been told apart cell by cell.
    pub(crate) fn meets(self, other: Self) -> bool {
        if self.motion.keeps_pace_with(other.motion) {
            return false;
        }
        let now = self.generation.max(other.generation);
        let (mut from, mut until) = (0.0_f64, f64::INFINITY);
        for (a, b) in self.spans(now).into_iter().zip(other.spans(now)) {
            // They are near along this axis while `a` has gained between these amounts on `b`.
            let (least, most) = (b.min - a.max - NEAR as f64, b.max - a.min + NEAR as f64);
            let speed = a.speed - b.speed;
            if speed != 0.0 {
                from = from.max((least / speed).min(most / speed));
                until = until.min((least / speed).max(most / speed));
            } else if least > 0.0 || most < 0.0 {
                return false;
            }
        }
        from <= until
    }

    fn spans(self, generation: u64) -> [Span; 2] {
        let (Bounds { min, max }, shift) = (self.bounds, self.motion.shift);
        [(min.x, max.x, shift.x), (min.y, max.y, shift.y)].map(|(min, max, shift)| {
            let speed = shift as f64 / self.motion.period as f64;
            let travelled = speed * (generation - self.generation) as f64;
            Span { min: min as f64 + travelled, max: max as f64 + travelled, speed }
        })
    }
}

/// A course along one axis.
struct Span {
    min: f64,
    max: f64,
    speed: f64,
}

/// Whether a spaceship may yet meet another cluster.
pub(crate) fn collides(ash: &Ash) -> bool {
    let mut ships = ash.iter().filter(|placed| placed.cluster.motion.moves());
    ships.any(|ship| {
        let course = Course::of(ship, 0);
        ash.iter().any(|other| course.meets(Course::of(other, 0)))
    })
}
