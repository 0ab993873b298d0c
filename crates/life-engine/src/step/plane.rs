//! The unbounded plane: choosing between HashLife and tiles.
//!
//! What tiles will cost is easy to foresee, and what HashLife will cost is not: it may be a
//! billion times less, or several times more. So HashLife always gets a trial, worth a fraction
//! of the run by tiles, and keeps the job unless it proves slower. Effort is counted, not timed,
//! in units of about a nanosecond, so a run is the same every time.

use super::hashlife::HashLife;
use super::kernel::Kernel;
use super::tiles::{STRIDE, Tiles};
use super::{Engine, StepError};
use crate::cells::Cells;

/// The effort of one call to [`Engine::work`].
const SLICE: u64 = 1_000_000;
/// The effort of one stride of one tile.
const TILE_EFFORT: u64 = 70;
/// The effort of one new result of HashLife.
const RESULT_EFFORT: u64 = 200;
/// Tiles get this many times the effort of a trial that HashLife lost.
const TRIAL_SHARE: u64 = 24;
/// A shorter run does not repay laying out tiles.
const SHORTEST_TILED_RUN: u64 = 4 * STRIDE;

pub(super) struct Plane {
    kernel: Kernel,
    memory: u64,
    hashlife: HashLife,
    /// While there are tiles, they hold the cells.
    tiles: Option<Tiles>,
    /// The tiles that a stride would step, as last known.
    busy_tiles: u64,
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
        let hashlife = HashLife::new(kernel, memory / 3 * 2);
        Self {
            kernel,
            memory: memory as u64,
            hashlife,
            tiles: None,
            busy_tiles: 0,
            turn: Turn::default(),
        }
    }

    fn effort_by_tiles(&self, generations: u64) -> u64 {
        (self.busy_tiles.saturating_mul(TILE_EFFORT) / STRIDE).saturating_mul(generations)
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
        if !self.trial_is_over(remaining) {
            return Ok(());
        }
        // The pattern may have grown, and earned a longer trial.
        let cells = self.hashlife.cells()?;
        self.busy_tiles = Tiles::expected(cells.root().0.leaf_count());
        if !self.trial_is_over(remaining) {
            return Ok(());
        }
        let trial = std::mem::take(&mut self.turn);
        let fits = Tiles::bytes_for(self.busy_tiles) <= self.room_for_tiles() / 4;
        if fits && self.effort_by_tiles(trial.generations) < trial.effort {
            self.tiles = Some(Tiles::new(self.kernel, &cells));
            self.turn.allowance = trial.effort * TRIAL_SHARE;
        }
        Ok(())
    }

    /// Hands back to HashLife if tiles have had their turn, or have outgrown the memory.
    fn judge_tiles(&mut self) -> Result<(), StepError> {
        let Some(tiles) = &self.tiles else { return Ok(()) };
        if self.turn.effort >= self.turn.allowance || tiles.bytes() > self.room_for_tiles() {
            self.busy_tiles = tiles.awake();
            self.hashlife.load(&tiles.cells()?)?;
            (self.tiles, self.turn) = (None, Turn::default());
        }
        Ok(())
    }
}

impl Engine for Plane {
    fn load(&mut self, cells: &Cells) -> Result<(), StepError> {
        (self.tiles, self.turn) = (None, Turn::default());
        self.busy_tiles = Tiles::expected(cells.root().0.leaf_count());
        self.hashlife.load(cells)
    }

    fn work(&mut self, generations: u64) -> Result<u64, StepError> {
        if self.tiles.is_some() {
            self.judge_tiles()?;
        } else {
            self.judge_hashlife(generations)?;
        }
        let room = self.room_for_tiles();
        let (mut done, mut effort) = (0, 0);
        if let Some(tiles) = &mut self.tiles {
            while done < generations && effort < SLICE && tiles.bytes() <= room {
                effort += (tiles.awake() + 1) * TILE_EFFORT;
                done += tiles.stride(generations - done);
            }
        } else {
            let results;
            (done, results) = self.hashlife.work(generations, SLICE / RESULT_EFFORT)?;
            effort = results * RESULT_EFFORT;
        }
        self.turn.effort += effort;
        self.turn.generations = self.turn.generations.saturating_add(done);
        Ok(done)
    }

    fn cells(&self) -> Result<Cells, StepError> {
        self.tiles.as_ref().map_or_else(|| self.hashlife.cells(), Tiles::cells)
    }
}
