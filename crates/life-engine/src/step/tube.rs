//! Tubes and strips, which have one side without end.
//!
//! Each occupied stretch, with as much empty space as it could grow into, is stepped for a round
//! as a bounded world of its own. So the cost ignores the distance between stretches.

use super::cycle::Cycle;
use super::engine::{Engine, Limits, SLICE, StepError};
use super::grid::{Edges, Grid};
use super::kernel::Kernel;
use crate::cells::Cells;
use crate::cells::node::{LEAF_SIDE, Node};
use crate::geometry::{Area, Point};
use crate::space::Space;

const LONGEST_ROUND: u64 = 256;

pub(super) struct Tube {
    kernel: Kernel,
    space: Space,
    range: u32,
    limits: Limits,
    cells: Cells,
    cycle: Cycle<Cells>,
    spent: u64,
}

impl Tube {
    pub(super) fn new(kernel: Kernel, space: Space, range: u32, limits: Limits) -> Self {
        // The rest is for the cells before and after a round.
        let limits = Limits { memory: limits.memory / 2, ..limits };
        Self {
            cycle: Cycle::new(kernel.alternates),
            kernel,
            space,
            range,
            limits,
            cells: Cells::default(),
            spent: 0,
        }
    }

    fn is_upright(&self) -> bool {
        self.space.width().is_some()
    }

    /// The stretches that cells can reach in so many generations.
    fn stretches(&self, generations: u64) -> Vec<Area> {
        let along = |corner: Point| i128::from(if self.is_upright() { corner.y } else { corner.x });
        let mut starts: Vec<i128> = self.cells.leaves().map(|(corner, _)| along(corner)).collect();
        starts.sort_unstable();
        // One cell more keeps the ends apart, where a stretch is stepped as a torus.
        let reach = i128::from(generations + 1) * i128::from(self.range);
        let (side, whole) = (LEAF_SIDE as i128, self.space.area());
        let stretch = |starts: &[i128]| {
            let (start, end) = (starts[0] - reach, starts[starts.len() - 1] + side + reach);
            if self.is_upright() {
                Area { top: start, bottom: end, ..whole }
            } else {
                Area { left: start, right: end, ..whole }
            }
        };
        starts.chunk_by(|a, b| b - a <= side + 2 * reach).map(stretch).collect()
    }

    fn round(&mut self, from: u64, generations: u64) -> Result<Cells, StepError> {
        let mut cells = Cells::default();
        for stretch in self.stretches(generations) {
            let edges = Edges::of(self.space, self.range);
            let mut grid = Grid::new(self.kernel.clone(), stretch, edges, self.limits)?;
            grid.load(&self.cells.clone().clipped(stretch))?;
            let mut done = 0;
            while done < generations {
                done += grid.work(from + done, generations - done)?;
            }
            cells = cells.union(&grid.cells()?);
            self.spent += grid.effort();
        }
        if cells.lies_in(Area::UNIVERSE) { Ok(cells) } else { Err(StepError::OutOfRange) }
    }

    /// If the cells repeat earlier ones, perhaps further along, skips whole periods.
    fn skip(&mut self, generations: u64) -> u64 {
        let Some(now) = self.cells.extent() else { return generations };
        let upright = self.is_upright();
        let moved = |earlier: &Cells| {
            let then = earlier.extent()?;
            let (dx, dy) =
                if upright { (0, now.top - then.top) } else { (now.left - then.left, 0) };
            (then.moved(dx, dy) == now && earlier.clone().moved(dx, dy) == self.cells)
                .then_some((dx, dy))
        };
        let Some((period, (dx, dy))) = self.cycle.period(|| self.cells.clone(), moved) else {
            return 0;
        };
        let mut periods = i128::from(generations / period);
        while !Area::UNIVERSE.covers(now.moved(dx * periods, dy * periods)) {
            periods /= 2;
        }
        self.cells = self.cells.clone().moved(dx * periods, dy * periods);
        self.cycle = Cycle::new(self.kernel.alternates);
        periods as u64 * period
    }
}

impl Engine for Tube {
    fn load(&mut self, cells: &Cells) -> Result<(), StepError> {
        (self.cells, self.cycle) = (cells.clone(), Cycle::new(self.kernel.alternates));
        Ok(())
    }

    fn work(&mut self, from: u64, generations: u64) -> Result<u64, StepError> {
        let leaves = self.cells.root().0.leaf_count();
        if leaves.saturating_mul((2 * self.kernel.depth * Node::LEAF_BYTES) as u64)
            > self.limits.memory as u64
        {
            return Err(StepError::OutOfMemory);
        }
        let affordable = 8 * SLICE / (leaves * self.kernel.effort).max(1);
        let round = (1 << affordable.clamp(8, LONGEST_ROUND).ilog2()).min(generations);
        self.cells = self.round(from, round)?;
        self.cycle.pass(round);
        Ok(if round < generations { round + self.skip(generations - round) } else { round })
    }

    fn cells(&self) -> Result<Cells, StepError> {
        Ok(self.cells.clone())
    }

    fn effort(&self) -> u64 {
        self.spent
    }
}
