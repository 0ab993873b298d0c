//! A world's history: any generation of it, computed in leaps from those that are kept.

use std::collections::BTreeMap;
use std::ops::ControlFlow;

use life_engine::{StepError, Stepper, World};
use rustc_hash::FxHashMap;

use crate::meter::{LabError, MAX_POPULATION, Meter, Patience, Stop};

/// The work that each cell at the start adds to the first allowance for guesses.
const GUESSES_PER_CELL: u64 = 300;

/// Nobody waits for so much work.
const UNNOTICED: u64 = 150_000_000;

/// What a world did while it was watched. It proves nothing of what comes later.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seen {
    /// How many were watched.
    pub generations: u64,
    /// The population at the start.
    pub first: u128,
    /// The population at the end.
    pub last: u128,
}

/// Generations are counted from the start of the run, and are called ages.
pub(crate) struct Run<'a> {
    stepper: Stepper,
    pub(crate) start: World,
    kept: BTreeMap<u64, World>,
    /// The last that was computed.
    now: (u64, World),
    populations: FxHashMap<u64, u64>,
    pub(crate) last_age: u64,
    crowd: u64,
    /// The work that may still go into proofs which may fail.
    allowance: u64,
    /// The work of the run itself.
    leaps: u64,
    pub(crate) seen: Seen,
    pub(crate) meter: Meter<'a>,
}

impl<'a> Run<'a> {
    pub(crate) fn new(
        world: &World,
        patience: Patience,
        watch: &'a mut dyn FnMut(u64) -> ControlFlow<()>,
    ) -> Result<Self, LabError> {
        /// Far enough from the ends of the numbers that ages and places may be added freely.
        const OLDEST: u64 = 1 << 50;
        let start = unmarked(world);
        let population = start.population();
        if population > MAX_POPULATION.into() {
            return Err(LabError::TooLarge);
        }
        Ok(Self {
            stepper: Stepper::new(patience.limits),
            kept: BTreeMap::from([(0, start.clone())]),
            now: (0, start.clone()),
            start,
            populations: FxHashMap::default(),
            last_age: patience.generations.min(OLDEST),
            crowd: (patience.crowd + 20 * population as u64).min(MAX_POPULATION),
            allowance: patience.guesses.saturating_add(GUESSES_PER_CELL * population as u64),
            leaps: 0,
            seen: Seen { generations: 0, first: population, last: population },
            meter: Meter::new(watch, patience.work),
        })
    }

    pub(crate) fn at(&mut self, age: u64) -> Result<World, Stop> {
        if age > self.last_age {
            return Err(Stop::TooFar);
        }
        if let Some((&kept, world)) = self.kept.range(..=age).next_back()
            && !(kept..=age).contains(&self.now.0)
        {
            self.now = (kept, world.clone());
        }
        let (from, mut world) = self.now.clone();
        let outcome = self.advance(&mut world, age - from);
        let (age, population) = (world.generation() - self.start.generation(), world.population());
        self.now = (age, world.clone());
        if age > self.seen.generations {
            (self.seen.generations, self.seen.last) = (age, population);
            self.meter.generations = age;
        }
        outcome?;
        if population > self.crowd.into() {
            return Err(Stop::Exhausted);
        }
        self.populations.insert(age, population as u64);
        Ok(world)
    }

    /// The same, for a generation that later ones will be computed from again.
    pub(crate) fn keep(&mut self, age: u64) -> Result<World, Stop> {
        let world = self.at(age)?;
        self.kept.insert(age, world.clone());
        Ok(world)
    }

    /// The same for the run itself, whose work earns as much for guesses.
    pub(crate) fn leap_to(&mut self, age: u64) -> Result<World, Stop> {
        // The engine leaps best by powers of two.
        let mut earlier = self.kept.range(..=age);
        if let Some((&kept, world)) = earlier.rfind(|(kept, _)| kept.is_power_of_two()) {
            self.now = (kept, world.clone());
        }
        let before = self.meter.work_left;
        let world = self.keep(age);
        self.allowance = self.allowance.saturating_add(before - self.meter.work_left);
        self.leaps += before - self.meter.work_left;
        world
    }

    /// Once the run has ended, lets guesses go on in any crowd until all the work is three times the
    /// run's own, or is noticeable.
    pub(crate) fn allow_more(&mut self) {
        let total = (3 * self.leaps).max(UNNOTICED);
        self.allowance = self.allowance.max(total.saturating_sub(self.meter.spent));
        self.crowd = MAX_POPULATION;
    }

    /// Does work that may come to nothing, and breaks it off once the allowance is spent.
    pub(crate) fn guessing<T>(
        &mut self,
        guess: impl FnOnce(&mut Self) -> Result<T, Stop>,
    ) -> Result<T, Stop> {
        let allowed = self.allowance.min(self.meter.work_left);
        let rest = std::mem::replace(&mut self.meter.work_left, allowed) - allowed;
        let outcome = if allowed == 0 { Err(Stop::Exhausted) } else { guess(self) };
        self.allowance -= allowed - self.meter.work_left;
        self.meter.work_left += rest;
        outcome
    }

    pub(crate) fn population(&mut self, age: u64) -> Result<u64, Stop> {
        match self.populations.get(&age) {
            Some(&known) => Ok(known),
            None => Ok(self.at(age)?.population() as u64),
        }
    }

    /// Advances any world, at this run's expense.
    pub(crate) fn advance(&mut self, world: &mut World, generations: u64) -> Result<(), Stop> {
        self.meter.run(&mut self.stepper, world, generations)
    }

    /// Once the answer is known, its details are worth any work.
    pub(crate) fn lift_bounds(&mut self) {
        (self.last_age, self.meter.work_left, self.crowd) = (u64::MAX, u64::MAX, u64::MAX);
    }

    /// The first age of something that holds at `known`, and that holds for ever once it does.
    pub(crate) fn first_age(
        &mut self,
        mut known: u64,
        mut holds: impl FnMut(&mut Self, u64) -> Result<bool, Stop>,
    ) -> Result<u64, Stop> {
        let mut before = None;
        while before.is_none() {
            let Some((&kept, _)) = self.kept.range(..known).next_back() else { return Ok(0) };
            if holds(self, kept)? { known = kept } else { before = Some(kept) }
        }
        while let Some(early) = before.filter(|early| early + 1 < known) {
            // The engine leaps best by powers of two.
            let middle = early + (known - early).next_power_of_two() / 2;
            self.keep(middle)?;
            if holds(self, middle)? { known = middle } else { before = Some(middle) }
        }
        Ok(known)
    }

    /// The age from which something holds without a break, as it does from `known` on.
    pub(crate) fn since(
        &mut self,
        mut known: u64,
        mut holds: impl FnMut(&mut Self, u64) -> Result<bool, Stop>,
    ) -> Result<u64, Stop> {
        let mut span = 4;
        while known > 0 {
            let (from, mut since) = (known.saturating_sub(span), None);
            for age in from..known {
                if !holds(self, age)? {
                    since = Some(age + 1);
                }
            }
            if let Some(since) = since {
                return Ok(since);
            }
            (known, span) = (from, 2 * span);
        }
        Ok(0)
    }

    /// An answer, or what was seen in its place.
    pub(crate) fn conclude<T>(
        &self,
        answer: Result<T, Stop>,
        unknown: fn(Seen) -> T,
    ) -> Result<T, LabError> {
        answer.or_else(|stop| match stop {
            Stop::OutOfMemory => Err(LabError::Step(StepError::OutOfMemory)),
            Stop::TooFar | Stop::Exhausted | Stop::Cancelled => Ok(unknown(self.seen)),
        })
    }
}

/// The plain world under a History or Super rule, if its states only mark cells. Otherwise a
/// spaceship's trail would count as part of it.
fn unmarked(world: &World) -> World {
    const LAST_MARK: u8 = 5;
    let mut plain = world.clone();
    if let Some(automaton) = world.automaton().without_history()
        && world.cells().highest_state() <= LAST_MARK
    {
        plain.set_cells(world.cells().mapped(|state| state & 1));
        plain.set_automaton(automaton);
    }
    plain
}
