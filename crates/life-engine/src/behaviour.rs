//! Recognising a world that has died out, stands still, oscillates or flies.

use std::collections::VecDeque;

use crate::cells::{Cells, planes};
use crate::geometry::{Point, Rect};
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
            let (mut dx, mut dy) = (now.corner.x - then.corner.x, now.corner.y - then.corner.y);
            if let Topology::Torus(size) = world.topology() {
                (dx, dy) = (shorter_way(dx, size.width()), shorter_way(dy, size.height()));
            }
            match (period, dx, dy) {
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
        let cells = match world.topology() {
            Topology::Torus(size) => unwrapped(world.cells(), size.centred()),
            Topology::Plane | Topology::Walls(_) => world.cells().clone(),
        };
        let bounds = cells.bounds()?;
        let shape = Shape {
            fingerprint: cells.fingerprint(bounds.into()),
            population: cells.population(),
            size: (bounds.width, bounds.height),
        };
        Some(Self { corner: bounds.corner(), shape })
    }
}

/// Cuts a torus open along its widest empty bands, so that a shape looks the same while it crosses
/// the edges.
fn unwrapped(cells: &Cells, grid: Rect) -> Cells {
    let mut columns = vec![false; grid.width as usize];
    let mut rows = vec![false; grid.height as usize];
    for (corner, leaf) in cells.leaves() {
        occupy(&mut columns, corner.x - grid.left, planes::columns(leaf));
        occupy(&mut rows, corner.y - grid.top, planes::rows(leaf));
    }
    let moved = |cells: Cells, part: Rect, dx: u64, dy: u64| {
        if part.width == 0 || part.height == 0 {
            return cells;
        }
        cells.outside(part).union(&cells.inside(part).translated(dx as i64, dy as i64))
    };
    let west = Rect { width: widest_gap(&columns), ..grid };
    let north = Rect { width: 2 * grid.width, height: widest_gap(&rows), ..grid };
    moved(moved(cells.clone(), west, grid.width, 0), north, 0, grid.height)
}

fn occupy(lines: &mut [bool], start: i64, mut bits: u32) {
    while bits != 0 {
        lines[(start + i64::from(bits.trailing_zeros())) as usize] = true;
        bits &= bits - 1;
    }
}

/// The line after the widest run of empty ones, or 0 if none is wider than that around the edges.
fn widest_gap(lines: &[bool]) -> u64 {
    let occupied: Vec<usize> = (0..lines.len()).filter(|&line| lines[line]).collect();
    let [first, .., last] = occupied[..] else { return 0 };
    let gaps = occupied.array_windows().map(|&[before, after]| (after - before, after));
    gaps.max()
        .filter(|&(gap, _)| gap > first + lines.len() - last)
        .map_or(0, |(_, line)| line as u64)
}

fn shorter_way(distance: i64, around: u32) -> i64 {
    let half = i64::from(around / 2);
    (distance + half).rem_euclid(around.into()) - half
}
