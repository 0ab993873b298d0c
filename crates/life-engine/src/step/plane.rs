//! The unbounded plane: choosing between HashLife and tiles.
//!
//! What tiles will cost is easy to foresee, and what HashLife will cost is not: it may be a
//! billion times less, or several times more. So HashLife always gets a trial, worth a fraction
//! of the run by tiles, and keeps the job unless it proves slower. Tiles take rules of range 1 only.

use super::engine::{Engine, SLICE, StepError};
use super::hashlife::HashLife;
use super::kernel::{Kernel, Method};
use super::tiles::{STRIDE, Tiles};
use crate::cells::Cells;

/// Tiles get this many times the effort of a trial that HashLife lost.
const TRIAL_SHARE: u64 = 64;
/// A shorter run does not repay laying out tiles.
const SHORTEST_TILED_RUN: u64 = 4 * STRIDE;

pub(super) struct Plane {
    kernel: Kernel,
    memory: u64,
    hashlife: HashLife,
    /// While there are tiles, they hold the cells.
    tiles: Option<Tiles>,
    /// The strips that a stride would step, as last known.
    busy_strips: u64,
    turn: Turn,
}

/// What the engine at work has done since it took over.
#[derive(Default)]
struct Turn {
    effort: u64,
    generations: u64,
    /// The effort at which tiles hand back.
    allowance: u64,
}

impl Plane {
    pub(super) fn new(kernel: Kernel, memory: usize) -> Self {
        // The rest is for the tree that the result is turned into.
        let hashlife = HashLife::new(kernel.clone(), memory / 3 * 2);
        Self {
            kernel,
            memory: memory as u64,
            hashlife,
            tiles: None,
            busy_strips: 0,
            turn: Turn::default(),
        }
    }

    /// The effort of one stride of one strip.
    fn strip_effort(&self) -> u64 {
        self.kernel.effort + self.kernel.depth as u64
    }

    fn effort_by_tiles(&self, generations: u64) -> u64 {
        (self.busy_strips.saturating_mul(self.strip_effort()) / STRIDE).saturating_mul(generations)
    }

    fn trial_is_over(&self, remaining: u64) -> bool {
        remaining >= SHORTEST_TILED_RUN
            && self.turn.effort >= SLICE.max(self.effort_by_tiles(remaining) / TRIAL_SHARE)
    }

    fn room_for_tiles(&self) -> u64 {
        self.memory.saturating_sub(self.hashlife.bytes() as u64)
    }

    /// Hands over to tiles if HashLife has had its trial and lost.
    fn judge_hashlife(&mut self, remaining: u64) -> Result<(), StepError> {
        let Kernel { method: Method::Near(near), level, depth, .. } = &self.kernel else {
            return Ok(());
        };
        if !self.trial_is_over(remaining) {
            return Ok(());
        }
        // The pattern may have grown, and earned a longer trial.
        let cells = self.hashlife.cells()?;
        self.busy_strips = Tiles::expected(cells.root().0.leaf_count());
        if !self.trial_is_over(remaining) {
            return Ok(());
        }
        let trial = std::mem::take(&mut self.turn);
        let fits = Tiles::bytes_for(self.busy_strips, *depth) <= self.room_for_tiles() / 4;
        if fits && self.effort_by_tiles(trial.generations) < trial.effort {
            self.tiles = Some(Tiles::new(near.clone(), *level, *depth, &cells));
            self.turn.allowance = trial.effort * TRIAL_SHARE;
        }
        Ok(())
    }

    /// Hands back to HashLife if tiles have had their turn, or have outgrown the memory.
    fn judge_tiles(&mut self) -> Result<(), StepError> {
        let Some(tiles) = &self.tiles else { return Ok(()) };
        if self.turn.effort >= self.turn.allowance || tiles.bytes() > self.room_for_tiles() {
            self.busy_strips = tiles.busy();
            self.hashlife.load(&tiles.cells()?)?;
            (self.tiles, self.turn) = (None, Turn::default());
        }
        Ok(())
    }
}

impl Engine for Plane {
    fn load(&mut self, cells: &Cells) -> Result<(), StepError> {
        (self.tiles, self.turn) = (None, Turn::default());
        self.busy_strips = Tiles::expected(cells.root().0.leaf_count());
        self.hashlife.load(cells)
    }

    fn work(&mut self, from: u64, generations: u64) -> Result<u64, StepError> {
        if self.tiles.is_some() {
            self.judge_tiles()?;
        } else {
            self.judge_hashlife(generations)?;
        }
        let (room, each) = (self.room_for_tiles(), self.strip_effort());
        let (mut done, mut effort) = (0, 0);
        if let Some(tiles) = &mut self.tiles {
            while done < generations && effort < SLICE && tiles.bytes() <= room {
                effort += (tiles.busy() + 8) * each;
                done += tiles.stride(from + done, generations - done);
            }
        } else {
            (done, effort) = self.hashlife.work(from, generations, SLICE)?;
        }
        self.turn.effort += effort;
        self.turn.generations = self.turn.generations.saturating_add(done);
        Ok(done)
    }

    fn cells(&self) -> Result<Cells, StepError> {
        self.tiles.as_ref().map_or_else(|| self.hashlife.cells(), Tiles::cells)
    }
}
