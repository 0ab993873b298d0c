//! Recognising a world that has died out, stands still, oscillates or flies.

use std::collections::VecDeque;

use crate::automaton::Tiling;
use crate::cells::{Cells, planes};
use crate::geometry::{Point, Rect};
use crate::space::Space;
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

/// After `period` generations the cells are the same again, moved by `shift`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Motion {
    /// In generations.
    pub period: u64,
    /// To the right and down. Around a torus, it is the shorter way.
    pub shift: Point,
}

impl Motion {
    /// What took a world from `then` to `now`, if it has the same shape. Every cell is compared.
    pub fn between(then: &World, now: &World) -> Option<Self> {
        if then.population() != now.population() {
            return None;
        }
        let (old, new) = (then.unwrapped_cells(), now.unwrapped_cells());
        let (from, to) = (old.bounds()?.corner(), new.bounds()?.corner());
        let is_same = parities(then, from) == parities(now, to) && old.placed_at(to) == new;
        let period = now.generation() - then.generation();
        is_same.then(|| Self { period, shift: shift(from, to, now.space()) })
    }

    /// Whether it is that of a spaceship.
    pub fn moves(self) -> bool {
        self.shift != Point::default()
    }

    /// Whether both have one velocity.
    pub fn keeps_pace_with(self, other: Self) -> bool {
        let times = |shift: Point, period: i128| [shift.x, shift.y].map(|d| i128::from(d) * period);
        times(self.shift, other.period.into()) == times(other.shift, self.period.into())
    }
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
    pub fn watch(&mut self, before: &World, after: &World) -> Option<Behaviour> {
        let single = before.generation().checked_add(1) == Some(after.generation());
        let unbroken = self.last.replace(after.clone()).is_some_and(|last| {
            last.cells().is_clone_of(before.cells())
                && (last.automaton(), last.space(), last.generation())
                    == (before.automaton(), before.space(), before.generation())
        });
        if !(unbroken && single) {
            self.sightings.clear();
            self.found = None;
            self.sightings.extend(single.then(|| Sighting::of(before)).flatten());
        }
        // Only a wall or a twist can end what has once repeated.
        let may_crash = matches!(self.found, Some(Behaviour::Spaceship { .. }))
            && after.space() != Space::Plane
            && loops(after.space()) == [None; 2];
        if self.found.is_none() || may_crash {
            self.found = self.look_at(after);
        }
        self.found
    }

    fn look_at(&mut self, world: &World) -> Option<Behaviour> {
        let Some(now) = Sighting::of(world) else { return Some(Behaviour::DiedOut) };
        let earlier = (1..).zip(&self.sightings).find(|(_, then)| then.shape == now.shape);
        let found = earlier.map(|(period, then)| {
            let Point { x: dx, y: dy } = shift(then.corner, now.corner, world.space());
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

/// A generation in a few words, by which to know it again.
#[derive(Clone, Debug)]
pub struct Sighting {
    /// The top left corner of its cells.
    pub corner: Point,
    /// All else.
    pub shape: Shape,
}

/// A hash of a world's cells that ignores where they stand.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Shape {
    fingerprint: u64,
    population: u128,
    size: (u64, u64),
    parities: [bool; 2],
}

impl Sighting {
    /// `None` if no cell is alive.
    pub fn of(world: &World) -> Option<Self> {
        let cells = world.unwrapped_cells();
        let bounds = cells.bounds()?;
        let shape = Shape {
            fingerprint: cells.fingerprint(bounds.into()),
            population: cells.population(),
            size: (bounds.width, bounds.height),
            parities: parities(world, bounds.corner()),
        };
        Some(Self { corner: bounds.corner(), shape })
    }
}

/// Whether the generation is odd, and whether the place is, where the rule can tell.
fn parities(world: &World, corner: Point) -> [bool; 2] {
    let rule = world.automaton();
    [
        rule.law().alternates() && world.generation() % 2 == 1,
        rule.tiling() == Tiling::Triangular && (corner.x ^ corner.y) & 1 == 1,
    ]
}

fn shift(from: Point, to: Point, space: Space) -> Point {
    let [across, down] = loops(space);
    Point::new(shorter_way(to.x - from.x, across), shorter_way(to.y - from.y, down))
}

/// The width and the height, where edges are joined plainly.
fn loops(space: Space) -> [Option<u32>; 2] {
    match space {
        Space::Torus(_) | Space::Tube { .. } => [space.width(), space.height()],
        _ => [None; 2],
    }
}

impl World {
    /// The cells, with a torus or tube cut open along its widest empty bands, so that a shape looks the same while
    /// it crosses the edges.
    pub fn unwrapped_cells(&self) -> Cells {
        /// A tube may hold more leaves than can be visited.
        const MOST_LEAVES: u64 = 1 << 20;
        let (cells, room) = (self.cells(), self.room());
        let [mut columns, mut rows] =
            loops(self.space()).map(|side| vec![false; side.unwrap_or(0) as usize]);
        if columns.len() + rows.len() == 0 || cells.root().0.leaf_count() > MOST_LEAVES {
            return cells.clone();
        }
        for (corner, leaf) in cells.leaves() {
            occupy(&mut columns, corner.x - room.left, planes::columns(leaf));
            occupy(&mut rows, corner.y - room.top, planes::rows(leaf));
        }
        let moved = |cells: Cells, part: Rect, dx: u64, dy: u64| {
            if part.width == 0 || part.height == 0 {
                return cells;
            }
            cells.outside(part).union(&cells.inside(part).translated(dx as i64, dy as i64))
        };
        let west = Rect { width: widest_gap(&columns), ..room };
        let north = Rect { width: 2 * room.width, height: widest_gap(&rows), ..room };
        moved(moved(cells.clone(), west, room.width, 0), north, 0, room.height)
    }
}

fn occupy(lines: &mut [bool], start: i64, bits: u32) {
    if !lines.is_empty() {
        planes::ones(bits).for_each(|line| lines[(start + line as i64) as usize] = true);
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

fn shorter_way(distance: i64, around: Option<u32>) -> i64 {
    let Some(around) = around else { return distance };
    let half = i64::from(around / 2);
    (distance + half).rem_euclid(around.into()) - half
}
