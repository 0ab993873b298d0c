//! Choosing an engine, and running it in slices.

use std::ops::ControlFlow;

use fearless_simd::Level;

use super::engine::{Engine, Limits, StepError};
use super::grid::{Edges, Grid};
use super::kernel::Kernel;
use super::plane::Plane;
use super::tube::Tube;
use super::vector::InstructionSet;
use crate::space::Space;
use crate::world::World;

/// A world that is taken further again and again is expected to go on for so many times its age.
const RUNS_ON: u64 = 7;

/// Advances worlds by the algorithm that suits them.
///
/// Keep one for as long as a world is in play: it remembers what it has computed. Any world may be
/// given to it, edited or not.
#[derive(Default)]
pub struct Stepper {
    limits: Limits,
    /// `None` for the best that the processor has.
    level: Option<Level>,
    /// The engine last used, and the world that it holds.
    loaded: Option<(Box<dyn Engine>, World)>,
    /// The earliest generation that the engine has been given.
    origin: u64,
    last_effort: u64,
}

/// How far a run has come.
pub struct Progress<'a> {
    start: &'a World,
    engine: &'a dyn Engine,
    done: u64,
    /// What the engine had spent before this run.
    spent_before: u64,
}

impl Progress<'_> {
    /// The generations finished so far.
    pub fn done(&self) -> u64 {
        self.done
    }

    /// The work done so far, in units of about a nanosecond. It is counted, not timed.
    pub fn effort(&self) -> u64 {
        self.engine.effort() - self.spent_before
    }

    /// The world after those generations. Building it takes time in proportion to its memory.
    pub fn world(&self) -> Result<World, StepError> {
        let mut world = self.start.clone();
        if self.done > 0 {
            world.set_cells(self.engine.cells()?);
            world.set_generation(self.start.generation() + self.done);
        }
        Ok(world)
    }
}

impl Stepper {
    /// A stepper that keeps within `limits`.
    pub fn new(limits: Limits) -> Self {
        Self { limits, ..Self::default() }
    }

    /// The same stepper on a slower set of instructions. One that the processor lacks is ignored.
    pub fn with_instructions(self, set: InstructionSet) -> Self {
        Self { level: set.level(), loaded: None, ..self }
    }

    /// Changes the limits. If they differ, what the stepper remembers is freed.
    pub fn set_limits(&mut self, limits: Limits) {
        if limits != self.limits {
            (self.limits, self.loaded) = (limits, None);
        }
    }

    /// The whole [`Progress::effort`] of the last run.
    pub fn last_effort(&self) -> u64 {
        self.last_effort
    }

    /// Advances `world` by `generations`.
    pub fn run(&mut self, world: &mut World, generations: u64) -> Result<(), StepError> {
        self.run_with(world, generations, |_| ControlFlow::Continue(()))
    }

    /// The same, calling `watch` every few milliseconds. If it breaks, the world is left at the
    /// last generation finished, and a later call picks up the unfinished work.
    pub fn run_with(
        &mut self,
        world: &mut World,
        generations: u64,
        mut watch: impl FnMut(&Progress<'_>) -> ControlFlow<()>,
    ) -> Result<(), StepError> {
        self.last_effort = 0;
        let goal = world.generation().checked_add(generations);
        let goal = goal.ok_or(StepError::GenerationOverflow)?;
        if generations == 0 || world.cells().is_empty() {
            world.set_generation(goal);
            return Ok(());
        }
        let (mut engine, spent_before) = self.engine_for(world, generations)?;
        let mut done = 0;
        let outcome = loop {
            match engine.work(world.generation() + done, generations - done) {
                Ok(finished) => done += finished,
                Err(error) => break Err(error),
            }
            if done == generations {
                break Ok(());
            }
            if watch(&Progress { start: world, engine: &*engine, done, spent_before }).is_break() {
                break Err(StepError::Cancelled);
            }
        };
        *world = Progress { start: world, engine: &*engine, done, spent_before }.world()?;
        self.last_effort = engine.effort() - spent_before;
        if matches!(outcome, Ok(()) | Err(StepError::Cancelled)) {
            self.loaded = Some((engine, world.clone()));
        }
        outcome
    }

    /// With the effort that it had spent before it was given the world.
    fn engine_for(
        &mut self,
        world: &World,
        generations: u64,
    ) -> Result<(Box<dyn Engine>, u64), StepError> {
        let same_laws =
            |held: &World| (held.automaton(), held.space()) == (world.automaton(), world.space());
        let untouched = |held: &World| {
            held.cells().is_clone_of(world.cells())
                && held.generation() % 2 == world.generation() % 2
        };
        let kept = self.loaded.take().filter(|(_, held)| same_laws(held));
        let (mut engine, holds_it) = if let Some((engine, held)) = kept {
            (engine, untouched(&held))
        } else {
            self.origin = u64::MAX;
            (self.new_engine(world)?, false)
        };
        self.origin = self.origin.min(world.generation());
        engine.expect(generations, (world.generation() - self.origin).saturating_mul(RUNS_ON));
        let spent = engine.effort();
        if !holds_it {
            engine.load(world.cells())?;
        }
        Ok((engine, spent))
    }

    fn new_engine(&self, world: &World) -> Result<Box<dyn Engine>, StepError> {
        let (space, range) = (world.space(), world.automaton().range());
        let kernel = Kernel::new(world.automaton(), self.level.unwrap_or_else(Level::new));
        Ok(match space {
            Space::Plane => Box::new(Plane::new(kernel, self.limits.memory)),
            Space::Strip { .. } | Space::Tube { .. } => {
                Box::new(Tube::new(kernel, space, range, self.limits))
            }
            _ => Box::new(Grid::new(kernel, space.area(), Edges::of(space, range), self.limits)?),
        })
    }
}

impl std::fmt::Debug for Stepper {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.debug_struct("Stepper").field("limits", &self.limits).finish_non_exhaustive()
    }
}
