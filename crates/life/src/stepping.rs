//! Advancing a world: on the spot when that is quick, and otherwise as a job.

use std::ops::ControlFlow;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, PoisonError};

use game::{Context, Job};
use life_engine::{Behaviour, Limits, Observer, Progress, StepError, Stepper, World};

/// One generation of a world within both of these takes well under a millisecond.
const QUICK_POPULATION: u128 = 4096;
const QUICK_GRID: u64 = 512 * 512;

/// What steps a game's world. A cancelled job hands it on to the next with all that it learnt.
#[derive(Clone, Default)]
pub(crate) struct Engine(Arc<Mutex<Workshop>>);

#[derive(Default)]
struct Workshop {
    stepper: Stepper,
    observer: Observer,
    /// Worlds that the game is about to let go of. Freeing a large one takes long enough to keep a
    /// key waiting, so the last hold on it is here, and ends on the job's thread.
    retiring: Vec<World>,
}

/// Some generations to compute.
pub(crate) struct Leg {
    pub(crate) world: World,
    pub(crate) generations: u64,
    pub(crate) allowance: Allowance,
}

/// What running may use.
#[derive(Clone, Copy)]
pub(crate) struct Allowance {
    pub(crate) stepper: Limits,
    /// The bytes beyond which a world runs no further.
    pub(crate) world: usize,
}

/// A world that a [`Leg`] has reached.
pub(crate) struct Report {
    pub(crate) world: World,
    pub(crate) behaviour: Option<Behaviour>,
    /// How the leg ended; `None` while it goes on.
    pub(crate) end: Option<Result<(), StepError>>,
}

/// A [`Leg`] being computed. Dropping it cancels the work.
pub(crate) struct Underway {
    job: Job<Report>,
    wanted: Arc<AtomicBool>,
}

impl Underway {
    pub(crate) fn take(&self) -> Option<Report> {
        self.job.take()
    }

    /// Asks for a world on the way. Building one is costly, so none comes unasked.
    pub(crate) fn peek(&self) {
        self.wanted.store(true, Ordering::Relaxed);
    }
}

impl Engine {
    /// Computes the leg now, if that cannot keep a key waiting.
    pub(crate) fn try_now(&self, leg: &Leg) -> Option<Report> {
        if leg.generations > 1 || !is_quick(&leg.world) {
            return None;
        }
        let Workshop { stepper, observer, .. } = &mut *self.0.try_lock().ok()?;
        Some(leg.compute(stepper, observer, |_| ControlFlow::Continue(())))
    }

    pub(crate) fn spawn(&self, leg: Leg, cx: &mut Context) -> Underway {
        let (engine, wanted) = (self.clone(), Arc::new(AtomicBool::new(false)));
        let asked = Arc::clone(&wanted);
        let job = cx.spawn(move |worker| {
            let mut workshop = engine.0.lock().unwrap_or_else(PoisonError::into_inner);
            let Workshop { stepper, observer, retiring } = &mut *workshop;
            *retiring = vec![leg.world.clone()];
            if worker.is_cancelled() {
                let end = Some(Err(StepError::Cancelled));
                return Report { world: leg.world, behaviour: None, end };
            }
            let mut shown = 0;
            leg.compute(stepper, observer, |progress| {
                if worker.is_cancelled() {
                    return ControlFlow::Break(());
                }
                if progress.done() > shown
                    && asked.swap(false, Ordering::Relaxed)
                    && let Ok(world) = progress.world()
                {
                    if leg.is_outgrown_by(&world) {
                        return ControlFlow::Break(());
                    }
                    shown = progress.done();
                    retiring.drain(..retiring.len() - 1);
                    retiring.push(world.clone());
                    worker.publish(Report { world, behaviour: None, end: None });
                }
                ControlFlow::Continue(())
            })
        });
        Underway { job, wanted }
    }
}

impl Leg {
    fn compute(
        &self,
        stepper: &mut Stepper,
        observer: &mut Observer,
        watch: impl FnMut(&Progress<'_>) -> ControlFlow<()>,
    ) -> Report {
        let mut world = self.world.clone();
        stepper.set_limits(self.allowance.stepper);
        let mut end = stepper.advance_with(&mut world, self.generations, watch);
        if self.is_outgrown_by(&world) {
            end = Err(StepError::OutOfMemory);
        }
        let behaviour = end.ok().and_then(|()| {
            observer.observe(&self.world, &world).or_else(|| self.stillness_after_a_leap(&world))
        });
        Report { world, behaviour, end: Some(end) }
    }

    fn is_outgrown_by(&self, world: &World) -> bool {
        world.cells().memory() > self.allowance.world
    }

    /// A leap hides whether the world has stopped changing, so this looks one generation further.
    fn stillness_after_a_leap(&self, world: &World) -> Option<Behaviour> {
        let worth_a_look = is_quick(world) || world.population() == self.world.population();
        if self.generations == 1 || !worth_a_look {
            return None;
        }
        // The main stepper is left holding `world`, ready for the next leap.
        let limits = self.allowance.stepper;
        let mut probe = Stepper::new(Limits { memory: limits.memory / 8, ..limits });
        let mut next = world.clone();
        probe.advance(&mut next, 1).ok()?;
        (next.cells() == world.cells()).then_some(Behaviour::StillLife)
    }
}

fn is_quick(world: &World) -> bool {
    world.population() <= QUICK_POPULATION
        && world.topology().grid().is_none_or(|grid| grid.width * grid.height <= QUICK_GRID)
}
