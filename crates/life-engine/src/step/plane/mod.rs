//! The unbounded plane: HashLife and the direct engines take turns, and HashLife goes first.

mod changes;
mod direct;
mod frame;
mod tiles;
mod trial;
mod turn;

use std::cell::Cell;

pub(super) use direct::Kind;
use trial::{Demand, Rival, Trial};
use turn::{Turn, copy_effort};

use super::engine::{Engine, SLICE, StepError};
use super::hashlife::HashLife;
use super::kernel::Kernel;
use crate::cells::Cells;
use crate::geometry::Area;

pub(super) const KINDS: [Kind; 3] = [tiles::TILES, changes::CHANGES, frame::FRAME];

/// A shorter step, in generations times the rule's range, says little of an engine's pace, unless
/// the caller wants no longer one.
const TELLING_STEP: u64 = 8;

pub(super) struct Plane {
    kernel: Kernel,
    memory: u64,
    hashlife: HashLife,
    /// What its tables held before the cells were loaded.
    sunk_bytes: usize,
    trial: Trial,
    /// While it lasts, its engine holds the cells.
    turn: Option<Turn>,
    /// For each kind, what it last cost over what was estimated.
    corrections: [f64; KINDS.len()],
    demand: Demand,
    /// The effort since the cells were loaded.
    spent: f64,
    /// That which came before.
    spent_earlier: f64,
    /// The effort of turning the cells of direct engines into trees.
    copying: Cell<u64>,
}

impl Plane {
    pub(super) fn new(kernel: Kernel, memory: usize) -> Self {
        Self {
            // The rest is for the tree that the result is turned into.
            hashlife: HashLife::new(kernel.clone(), memory / 3 * 2),
            kernel,
            memory: memory as u64,
            sunk_bytes: 0,
            trial: Trial::default(),
            turn: None,
            corrections: [1.0; _],
            demand: Demand { run: 1, later: 0.0 },
            spent: 0.0,
            spent_earlier: 0.0,
            copying: Cell::new(0),
        }
    }

    pub(super) fn table_bytes(&self) -> usize {
        self.hashlife.bytes()
    }

    fn room(&self) -> u64 {
        self.memory.saturating_sub(self.table_bytes() as u64)
    }

    fn is_telling(&self, generations: u64) -> bool {
        generations.saturating_mul(self.kernel.automaton.range().into()) >= TELLING_STEP
    }

    fn best_rival(&self, cells: &Cells, generations: f64) -> Option<Rival> {
        let copy = copy_effort(cells) as f64;
        let rivals = KINDS.iter().enumerate().filter_map(|(kind, Kind { estimate, .. })| {
            let estimate =
                estimate(&self.kernel, cells).filter(|it| it.bytes <= self.room() / 3)?;
            let rate = estimate.rate * self.corrections[kind];
            let (setup, bytes) = (estimate.setup, estimate.bytes);
            Some(Rival { kind, rate, setup, copy, bytes, sunk_bytes: self.sunk_bytes })
        });
        let effort = |rival: &Rival| rival.setup + rival.rate * (generations + self.demand.later);
        rivals.min_by(|a, b| effort(a).total_cmp(&effort(b)))
    }

    fn losing_rate(&self, remaining: u64) -> Option<f64> {
        self.trial.losing_rate(&self.hashlife, self.demand, remaining, self.spent)
    }

    fn is_in_doubt(&self, remaining: u64) -> bool {
        self.losing_rate(remaining).is_some() || self.trial.is_worth_checking(&self.hashlife)
    }

    /// Hands over to a direct engine if HashLife has lost its trial, and returns the generations
    /// that it took to be sure.
    fn judge_hashlife(&mut self, from: u64, remaining: u64) -> Result<u64, StepError> {
        let Trial { rival, effort, next_look, .. } = self.trial;
        if effort < next_look || rival.is_some() && !self.is_in_doubt(remaining) {
            return Ok(0);
        }
        // The pattern may have grown, and its rival with it.
        let cells = self.hashlife.glimpse()?;
        let rival = self.best_rival(&cells, remaining as f64);
        self.trial.rival = rival;
        self.trial.next_look = effort * if rival.is_some() { 1.25 } else { 8.0 };
        let Some(rival) = rival.filter(|_| self.is_in_doubt(remaining)) else { return Ok(0) };

        // Only running tells how much of the pattern sleeps. In the first step nothing does.
        let (mut engine, room) = ((KINDS[rival.kind].start)(&self.kernel, &cells), self.room());
        self.spent += rival.setup;
        let (mut done, mut rate) = (0, rival.rate);
        for _ in 0..2 {
            let Some((finished, effort)) = engine.advance(from + done, remaining - done, room)
            else {
                return Ok(0);
            };
            (done, rate) = (done + finished, effort as f64 / finished as f64);
            self.spent += effort as f64;
            if done == remaining {
                break;
            }
        }
        if self.is_telling(self.demand.run) {
            self.corrections[rival.kind] *= rate.max(1.0) / rival.rate;
        }
        let tried = Rival { rate, setup: rival.setup / 2.0, ..rival };
        self.trial.rival = Some(tried);
        let Some(own_rate) = self.losing_rate(remaining) else { return Ok(0) };
        self.turn = Some(Turn::new(tried, engine, effort + rival.setup, own_rate));
        Ok(done)
    }

    fn hand_back(&mut self, remaining: u64) -> Result<(), StepError> {
        let cells = self.cells()?;
        self.hashlife.load(&cells)?;
        if let Some(Turn { kind, rate, .. }) = self.turn.take()
            && self.is_telling(self.demand.run)
            && let Some(estimate) = (KINDS[kind].estimate)(&self.kernel, &cells)
        {
            self.corrections[kind] = rate.max(1.0) / estimate.rate.max(1.0);
        }
        self.begin_trial(&cells, remaining as f64);
        Ok(())
    }

    fn begin_trial(&mut self, cells: &Cells, generations: f64) {
        let rival = self.best_rival(cells, generations);
        let next_look = if rival.is_some() { 1.0 } else { 64.0 * SLICE as f64 };
        self.trial = Trial::new(rival, next_look, &self.hashlife);
    }
}

impl Engine for Plane {
    fn load(&mut self, cells: &Cells) -> Result<(), StepError> {
        self.turn = None;
        self.spent_earlier += std::mem::take(&mut self.spent);
        self.sunk_bytes = self.table_bytes();
        self.hashlife.load(cells)?;
        self.begin_trial(cells, 1e9);
        Ok(())
    }

    fn expect(&mut self, run: u64, later: u64) {
        self.demand = Demand { run, later: later as f64 };
        self.trial.note_copying(&self.hashlife);
        if let Some(turn) = &mut self.turn {
            turn.expect(self.demand.later, self.hashlife.novelty());
        }
    }

    fn work(&mut self, from: u64, generations: u64) -> Result<u64, StepError> {
        match &self.turn {
            Some(turn) if turn.is_over => self.hand_back(generations)?,
            Some(_) => {}
            None => {
                if let done @ 1.. = self.judge_hashlife(from, generations)? {
                    return Ok(done);
                }
            }
        }
        let room = self.room();
        let (done, effort) = if let Some(turn) = &mut self.turn {
            turn.work(from, generations, room)
        } else {
            let (done, effort) = self.hashlife.work(from, generations, SLICE)?;
            self.trial.note(done, effort, self.is_telling(done) || done > self.demand.run / 2);
            (done, effort)
        };
        self.spent += effort as f64;
        Ok(done)
    }

    fn cells(&self) -> Result<Cells, StepError> {
        let Some(turn) = &self.turn else { return self.hashlife.cells() };
        let cells = turn.cells();
        self.copying.update(|copying| copying + copy_effort(&cells));
        if cells.lies_in(Area::UNIVERSE) { Ok(cells) } else { Err(StepError::OutOfRange) }
    }

    fn effort(&self) -> u64 {
        (self.spent_earlier + self.spent) as u64 + self.copying.get() + self.hashlife.copying()
    }
}
