//! The bounds on work, and why it stops early.

use std::ops::ControlFlow;

use life_engine::{Limits, StepError, Stepper, World};
use text::typography::grouped;
use text::{Explain, Message, impl_error, message, tr};

/// No pattern with more live cells is examined.
pub const MAX_POPULATION: u64 = 10_000_000;

/// The work of listing or comparing one cell by itself.
const CELL: u64 = 15;
/// That of a call to the engine and a look at its world, beside the stepping.
const CALL: u64 = 3_000;

/// How long a world is watched, and with what.
#[derive(Clone, Copy, Debug)]
pub struct Patience {
    /// It is run for no more than these.
    pub generations: u64,
    /// What the engine may use.
    pub limits: Limits,
    /// In the units of [`Meter`].
    pub(crate) work: u64,
    /// What of that may go into guessing at periods on the way, however cheap the world is to run.
    pub(crate) guesses: u64,
    /// It is left once it has this many cells, and twenty for each at the start.
    pub(crate) crowd: u64,
}

impl Default for Patience {
    /// A million generations, or about ten seconds' worth of work.
    fn default() -> Self {
        Self { work: 10_000_000_000, guesses: 20_000_000, crowd: 200_000, ..Self::until(1_000_000) }
    }
}

impl Patience {
    /// So many generations, however long they take.
    pub fn until(generations: u64) -> Self {
        let (work, guesses) = (u64::MAX, u64::MAX);
        Self { generations, limits: Limits::default(), work, guesses, crowd: MAX_POPULATION }
    }

    /// The same within other limits.
    pub fn within(self, limits: Limits) -> Self {
        Self { limits, ..self }
    }
}

/// Why there is no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LabError {
    /// Objects are told apart only under rules of two states on 3×3 cells, without B0.
    UnsupportedRule,
    /// The pattern has more than [`MAX_POPULATION`] cells.
    TooLarge,
    /// The pattern could not be run.
    Step(StepError),
}

impl Explain for LabError {
    fn explain(&self) -> Message {
        match self {
            Self::Step(error) => error.explain(),
            Self::TooLarge => Message::build(|lang| {
                let most = grouped(MAX_POPULATION, lang);
                tr!(
                    lang,
                    "too large to study: the limit is {most} cells",
                    "grande demais para estudar: o limite é de {most} células"
                )
            }),
            Self::UnsupportedRule => message!(
                "objects are counted only under rules of two states and the nearest neighbours, \
                 without B0",
                "só se contam objetos em regras de dois estados e vizinhas imediatas, sem B0"
            ),
        }
    }
}

impl_error!(LabError);

/// Why a piece of work was left unfinished.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    /// It needs a generation past the last one allowed. Other work may go on.
    TooFar,
    /// Patience has run out.
    Exhausted,
    /// The watcher asked to stop.
    Cancelled,
    OutOfMemory,
}

/// Counts work, and asks the watcher whether to go on. Work is counted and not timed, so that an
/// answer is the same on every run. Its unit is about a nanosecond.
pub(crate) struct Meter<'a> {
    watch: &'a mut dyn FnMut(u64) -> ControlFlow<()>,
    /// What the watcher is told.
    pub(crate) generations: u64,
    pub(crate) work_left: u64,
    pub(crate) spent: u64,
}

impl<'a> Meter<'a> {
    pub(crate) fn new(watch: &'a mut dyn FnMut(u64) -> ControlFlow<()>, work: u64) -> Self {
        Self { watch, generations: 0, work_left: work, spent: 0 }
    }

    pub(crate) fn spend_on(&mut self, cells: usize) -> Result<(), Stop> {
        self.spend(CELL * cells as u64)
    }

    pub(crate) fn spend(&mut self, work: u64) -> Result<(), Stop> {
        self.spent += work.min(self.work_left);
        let left = self.work_left.checked_sub(work);
        self.work_left = left.unwrap_or(0);
        left.ok_or(Stop::Exhausted)?;
        self.check()
    }

    /// Advances a world, and spends what the engine does.
    pub(crate) fn run(
        &mut self,
        stepper: &mut Stepper,
        world: &mut World,
        generations: u64,
    ) -> Result<(), Stop> {
        let (mut stop, mut paid) = (Ok(()), 0);
        let outcome = stepper.run_with(world, generations, |progress| {
            stop = self.spend(progress.effort() - std::mem::replace(&mut paid, progress.effort()));
            if stop.is_ok() { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        match outcome {
            Ok(()) => self.spend(CALL + stepper.last_effort() - paid),
            Err(StepError::Cancelled) => stop,
            Err(StepError::OutOfMemory) => Err(Stop::OutOfMemory),
            Err(StepError::OutOfRange | StepError::GenerationOverflow) => Err(Stop::Exhausted),
        }
    }

    pub(crate) fn check(&mut self) -> Result<(), Stop> {
        if (self.watch)(self.generations).is_break() { Err(Stop::Cancelled) } else { Ok(()) }
    }
}
