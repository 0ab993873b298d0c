//! Advancing worlds.

mod grid;
mod hashlife;
mod kernel;
mod plane;
mod reference;
#[cfg(test)]
mod tests;
mod tiles;
mod vector;

use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use grid::Grid;
use kernel::Kernel;
use plane::Plane;

use crate::cells::Cells;
use crate::geometry::MAX_COORDINATE;
use crate::topology::Topology;
use crate::universe::Universe;
use crate::world::World;

/// Advances worlds by the algorithm that suits them.
///
/// Keep one for as long as a world is in play: it remembers what it has computed. Any world may be
/// given to it, edited or not.
#[derive(Default)]
pub struct Stepper {
    limits: Limits,
    /// The engine last used, and the world that it holds.
    loaded: Option<(Box<dyn Engine>, Universe)>,
}

/// What a [`Stepper`] may use.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Limits {
    /// Bytes for its tables and the world that it makes; 1 GiB by default.
    pub memory: usize,
    /// Threads for a large bounded world; one for each core by default.
    pub threads: NonZeroUsize,
}

impl Default for Limits {
    fn default() -> Self {
        let threads = std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
        Self { memory: 1 << 30, threads }
    }
}

/// Why stepping stopped early. The world is whole, at the generation that it states.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum StepError {
    /// The watcher asked to stop.
    #[error("cancelled")]
    Cancelled,
    /// The world needs more than [`Limits::memory`].
    #[error("the world does not fit in the memory allowed")]
    OutOfMemory,
    /// A cell would pass [`MAX_COORDINATE`].
    #[error("the pattern would reach more than {MAX_COORDINATE} cells from the centre")]
    OutOfRange,
    /// The generation would pass `u64::MAX`.
    #[error("the generation would pass {}", u64::MAX)]
    GenerationOverflow,
}

/// How far a run of a [`World`] or a [`Universe`] has come.
pub struct Progress<'a, W = World> {
    start: &'a W,
    engine: &'a dyn Engine,
    done: u64,
}

impl<W> Progress<'_, W> {
    /// The generations finished so far.
    pub fn done(&self) -> u64 {
        self.done
    }
}

impl Progress<'_> {
    /// The world after those generations. Building it takes time in proportion to its memory.
    pub fn world(&self) -> Result<World, StepError> {
        let Self { start, engine, done } = *self;
        Ok(caught_up(start, &Progress { start: start.universe(), engine, done }.universe()?))
    }
}

impl Progress<'_, Universe> {
    /// The universe after those generations. Building it takes time in proportion to its memory.
    pub fn universe(&self) -> Result<Universe, StepError> {
        let mut universe = self.start.clone();
        if self.done > 0 {
            universe.set_cells(self.engine.cells()?);
            universe.set_generation(self.start.generation() + self.done);
        }
        Ok(universe)
    }
}

fn caught_up(world: &World, with: &Universe) -> World {
    let mut world = world.clone();
    world.set_cells(with.cells().clone());
    world.set_generation(with.generation());
    world
}

/// One algorithm, holding one world's cells in its own form.
trait Engine: Send {
    /// Replaces the cells, and keeps what was learnt from the old ones.
    fn load(&mut self, cells: &Cells) -> Result<(), StepError>;

    /// Works for a few milliseconds towards `generations` more, and returns how many it finished,
    /// which may be none. After an error the cells are those from before the call.
    fn work(&mut self, generations: u64) -> Result<u64, StepError>;

    fn cells(&self) -> Result<Cells, StepError>;
}

impl Stepper {
    /// A stepper that keeps within `limits`.
    pub fn new(limits: Limits) -> Self {
        Self { limits, loaded: None }
    }

    /// Changes the limits. If they differ, what the stepper remembers is freed.
    pub fn set_limits(&mut self, limits: Limits) {
        if limits != self.limits {
            *self = Self::new(limits);
        }
    }

    /// Advances `world` by `generations`.
    pub fn advance(&mut self, world: &mut World, generations: u64) -> Result<(), StepError> {
        self.advance_with(world, generations, |_| ControlFlow::Continue(()))
    }

    /// The same, calling `watch` every few milliseconds. If it breaks, the world is left at the
    /// last generation finished, and a later call picks up the unfinished work.
    pub fn advance_with(
        &mut self,
        world: &mut World,
        generations: u64,
        mut watch: impl FnMut(&Progress<'_>) -> ControlFlow<()>,
    ) -> Result<(), StepError> {
        let mut universe = world.universe().clone();
        let outcome =
            self.run_with(&mut universe, generations, |&Progress { engine, done, .. }| {
                watch(&Progress { start: world, engine, done })
            });
        *world = caught_up(world, &universe);
        outcome
    }

    /// [`Self::advance`] for any universe.
    pub fn run(&mut self, universe: &mut Universe, generations: u64) -> Result<(), StepError> {
        self.run_with(universe, generations, |_| ControlFlow::Continue(()))
    }

    /// [`Self::advance_with`] for any universe.
    pub fn run_with(
        &mut self,
        world: &mut Universe,
        generations: u64,
        mut watch: impl FnMut(&Progress<'_, Universe>) -> ControlFlow<()>,
    ) -> Result<(), StepError> {
        let goal = world.generation().checked_add(generations);
        let goal = goal.ok_or(StepError::GenerationOverflow)?;
        if generations == 0 || world.cells().is_empty() {
            world.set_generation(goal);
            return Ok(());
        }
        let mut engine = self.engine_for(world)?;
        let mut done = 0;
        let outcome = loop {
            match engine.work(generations - done) {
                Ok(finished) => done += finished,
                Err(error) => break Err(error),
            }
            if done == generations {
                break Ok(());
            }
            if watch(&Progress { start: world, engine: &*engine, done }).is_break() {
                break Err(StepError::Cancelled);
            }
        };
        *world = Progress { start: world, engine: &*engine, done }.universe()?;
        if matches!(outcome, Ok(()) | Err(StepError::Cancelled)) {
            self.loaded = Some((engine, world.clone()));
        }
        outcome
    }

    fn engine_for(&mut self, world: &Universe) -> Result<Box<dyn Engine>, StepError> {
        let Some(world) = &World::from_universe(world.clone()) else {
            return Ok(Box::new(reference::Reference(world.clone())));
        };
        let laws = |world: &Universe| (world.automaton().clone(), world.space());
        let mut engine =
            match self.loaded.take().filter(|(_, held)| laws(held) == laws(world.universe())) {
                Some((engine, held)) if held.cells().is_clone_of(world.cells()) => {
                    return Ok(engine);
                }
                Some((engine, _)) => engine,
                None => self.new_engine(world)?,
            };
        engine.load(world.cells())?;
        Ok(engine)
    }

    fn new_engine(&self, world: &World) -> Result<Box<dyn Engine>, StepError> {
        let kernel = Kernel::new(world.rule(), fearless_simd::Level::new());
        Ok(match world.topology() {
            Topology::Plane => Box::new(Plane::new(kernel, self.limits.memory)),
            Topology::Walls(size) => Box::new(Grid::new(kernel, size, false, self.limits)?),
            Topology::Torus(size) => Box::new(Grid::new(kernel, size, true, self.limits)?),
        })
    }
}

impl std::fmt::Debug for Stepper {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Stepper").field("limits", &self.limits).finish_non_exhaustive()
    }
}
