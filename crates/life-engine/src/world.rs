//! A world: a universe with a Life-like rule and plain edges.

use crate::cells::{Budget, Cells};
use crate::geometry::{Point, Rect};
use crate::rule::Rule;
use crate::topology::{Size, Topology};
use crate::universe::{About, Universe};

/// Cells under a rule, on a topology, at a generation. Clones share their cells.
///
/// No cell lives outside the topology: an edit there has no effect.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct World {
    /// Its rule and space are always those below.
    universe: Universe,
    rule: Rule,
    topology: Topology,
}

/// A random fill of more cells than the largest bounded grid has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a random fill covers at most as many cells as {0}×{0}", Size::MAX_SIDE)]
pub struct FillTooLarge;

impl World {
    /// An empty world at generation 0.
    pub fn new(rule: Rule, topology: Topology) -> Self {
        Self { universe: Universe::new(rule.into(), topology.into()), rule, topology }
    }

    /// The same as `universe`, if its rule and space are those that a world can have.
    pub fn from_universe(universe: Universe) -> Option<Self> {
        let (rule, topology) = (universe.automaton().life_like()?, universe.space().topology()?);
        Some(Self { universe, rule, topology })
    }

    pub(crate) fn universe(&self) -> &Universe {
        &self.universe
    }

    /// The live cells, to read, draw or copy.
    pub fn cells(&self) -> &Cells {
        self.universe.cells()
    }

    /// Replaces all cells.
    pub fn set_cells(&mut self, cells: Cells) {
        self.universe.set_cells(cells);
    }

    /// The rule.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// Changes the rule, and keeps the cells.
    pub fn set_rule(&mut self, rule: Rule) {
        self.rule = rule;
        self.universe.set_automaton(rule.into());
    }

    /// The size and edges.
    pub fn topology(&self) -> Topology {
        self.topology
    }

    /// Changes the size and edges. Cells keep their coordinates; those left outside are dropped.
    pub fn set_topology(&mut self, topology: Topology) {
        self.topology = topology;
        self.universe.set_space(topology.into());
    }

    /// The generation.
    pub fn generation(&self) -> u64 {
        self.universe.generation()
    }

    /// Renumbers the present generation.
    pub fn set_generation(&mut self, generation: u64) {
        self.universe.set_generation(generation);
    }

    /// The name, author and comments.
    pub fn about(&self) -> &About {
        self.universe.about()
    }

    /// Replaces the name, author and comments.
    pub fn set_about(&mut self, about: About) {
        self.universe.set_about(about);
    }

    /// The number of live cells.
    pub fn population(&self) -> u128 {
        self.universe.population()
    }

    /// The smallest rectangle around the live cells; `None` when there are none.
    pub fn bounds(&self) -> Option<Rect> {
        self.universe.bounds()
    }

    /// Whether a cell is alive.
    pub fn get(&self, point: Point) -> bool {
        self.cells().get(point)
    }

    /// Makes a cell live or dead.
    pub fn set(&mut self, point: Point, alive: bool) {
        self.universe.set_state(point, alive.into());
    }

    /// Kills every cell in a rectangle.
    pub fn clear(&mut self, rect: Rect) {
        self.universe.clear(rect);
    }

    /// Adds live cells where they stand; [`Cells::placed_at`] moves them first.
    pub fn paste(&mut self, cells: &Cells) {
        // Only a budget can refuse a paste.
        let _ = self.universe.paste(cells, &Budget::unlimited());
    }

    /// Replaces a rectangle with cells that are each alive with a chance of `percent` in 100.
    /// A seed gives the same cells on every platform.
    pub fn fill_random(&mut self, rect: Rect, percent: u8, seed: u64) -> Result<(), FillTooLarge> {
        self.universe
            .fill_random(rect, percent, 1, seed, &Budget::unlimited())
            .or(Err(FillTooLarge))
    }
}

impl From<World> for Universe {
    fn from(world: World) -> Self {
        world.universe
    }
}
