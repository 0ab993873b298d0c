//! A world: cells, with all that is needed to step them.

use std::sync::Arc;

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use crate::cells::{Canvas, Cells};
use crate::geometry::{Point, Rect};
use crate::rule::Rule;
use crate::topology::{Size, Topology};

/// Cells under a rule, on a topology, at a generation. Clones share their cells.
///
/// No cell lives outside the topology: an edit there has no effect.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct World {
    cells: Cells,
    rule: Rule,
    topology: Topology,
    generation: u64,
    about: Arc<About>,
}

/// What a pattern file says about itself. Text read from a file holds no control characters.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct About {
    /// The pattern's name.
    pub name: Option<String>,
    /// Who found or built it.
    pub author: Option<String>,
    /// Its comments, a line each.
    pub comments: Vec<String>,
}

/// A random fill of more cells than the largest bounded grid has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a random fill covers at most as many cells as {0}×{0}", Size::MAX_SIDE)]
pub struct FillTooLarge;

impl World {
    /// An empty world at generation 0.
    pub fn new(rule: Rule, topology: Topology) -> Self {
        Self { rule, topology, ..Self::default() }
    }

    /// The live cells, to read, draw or copy.
    pub fn cells(&self) -> &Cells {
        &self.cells
    }

    /// Replaces all cells.
    pub fn set_cells(&mut self, cells: Cells) {
        self.cells = cells.clipped(self.topology.area()).mapped(|_| 1);
    }

    /// The rule.
    pub fn rule(&self) -> Rule {
        self.rule
    }

    /// Changes the rule, and keeps the cells.
    pub fn set_rule(&mut self, rule: Rule) {
        self.rule = rule;
    }

    /// The size and edges.
    pub fn topology(&self) -> Topology {
        self.topology
    }

    /// Changes the size and edges. Cells keep their coordinates; those left outside are dropped.
    pub fn set_topology(&mut self, topology: Topology) {
        self.topology = topology;
        self.set_cells(self.cells.clone());
    }

    /// The generation.
    pub fn generation(&self) -> u64 {
        self.generation
    }

    /// Renumbers the present generation.
    pub fn set_generation(&mut self, generation: u64) {
        self.generation = generation;
    }

    /// The name, author and comments.
    pub fn about(&self) -> &About {
        &self.about
    }

    /// Replaces the name, author and comments.
    pub fn set_about(&mut self, about: About) {
        self.about = Arc::new(about);
    }

    /// The number of live cells.
    pub fn population(&self) -> u128 {
        self.cells.population()
    }

    /// The smallest rectangle around the live cells; `None` when there are none.
    pub fn bounds(&self) -> Option<Rect> {
        self.cells.bounds()
    }

    /// Whether a cell is alive.
    pub fn get(&self, point: Point) -> bool {
        self.cells.get(point)
    }

    /// Makes a cell live or dead.
    pub fn set(&mut self, point: Point, alive: bool) {
        if self.topology.area().covers(point.into()) {
            self.cells.set(point, alive);
        }
    }

    /// Kills every cell in a rectangle.
    pub fn clear(&mut self, rect: Rect) {
        self.cells = self.cells.outside(rect);
    }

    /// Adds live cells where they stand; [`Cells::placed_at`] moves them first.
    pub fn paste(&mut self, cells: &Cells) {
        self.cells = self.cells.union(&cells.clone().clipped(self.topology.area()).mapped(|_| 1));
    }

    /// Replaces a rectangle with cells that are each alive with a chance of `percent` in 100.
    /// A seed gives the same cells on every platform.
    pub fn fill_random(&mut self, rect: Rect, percent: u8, seed: u64) -> Result<(), FillTooLarge> {
        let Some(area) = self.topology.area().intersection(rect.into()) else { return Ok(()) };
        if area.width() * area.height() > i128::from(Size::MAX_SIDE).pow(2) {
            return Err(FillTooLarge);
        }
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut canvas = Canvas::default();
        let width = area.width() as i64;
        for y in 0..area.height() as i64 {
            for x in (0..width).step_by(64) {
                let inside = u64::MAX >> (64 - (width - x).min(64));
                canvas.draw(x, y, random_bits(&mut rng, percent) & inside);
            }
        }
        self.clear(rect);
        self.paste(&canvas.finish().moved(area.left, area.top));
        Ok(())
    }
}

/// 64 bits that are each set with the given chance, to within 1 in 4,096.
fn random_bits(rng: &mut impl Rng, percent: u8) -> u64 {
    const PLACES: u32 = 12;
    if percent >= 100 {
        return u64::MAX;
    }
    // Each binary place of the chance halves what the lower ones gave, and adds a half if it is 1.
    let chance = (u32::from(percent) << PLACES) / 100;
    (chance.trailing_zeros()..PLACES).fold(0, |bits, place| {
        if chance >> place & 1 == 1 { bits | rng.next_u64() } else { bits & rng.next_u64() }
    })
}
