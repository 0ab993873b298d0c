//! The unbounded plane: choosing between HashLife and the direct engines.
//!
//! What a direct engine will cost is easy to foresee, and what HashLife will cost is not: it may be
//! a billion times less, or several times more. So HashLife goes first, and keeps the run until it
//! has fallen behind the best direct engine by a small share of what the whole run would take.

mod changes;
mod direct;
mod frame;
mod tiles;

use std::cell::Cell;

use direct::Direct;
pub(super) use direct::Kind;

use super::engine::{Engine, SLICE, StepError};
use super::hashlife::HashLife;
use super::kernel::Kernel;
use crate::cells::Cells;
use crate::geometry::Area;

pub(super) const KINDS: [Kind; 3] = [tiles::TILES, changes::CHANGES, frame::FRAME];

/// A direct engine gets this many times the effort of the trial that HashLife lost to it.
const TURN: f64 = 32.0;
/// A shorter step, in generations times the rule's range, says little of HashLife's pace.
const TELLING_STEP: u64 = 8;

/// HashLife steps each cell in so many squares, which is what it loses by where nothing recurs.
const OVERLAP: f64 = 4.0;
/// Where so many results are cells never met before, the pattern is taken for chaos.
const CHAOS: f64 = 0.7;

/// How far HashLife may fall behind in a run of this effort. It gains nothing from a period until
/// it has been through it, which can take some tens of milliseconds; chaos is not worth the wait.
fn patience(run: f64, novelty: f64) -> f64 {
    let (wait, share) = if novelty < CHAOS { (48e6, 16.0) } else { (2e6, 64.0) };
    (run / 2.0).min(wait).max(run / share)
}

pub(super) struct Plane {
    kernel: Kernel,
    memory: u64,
    hashlife: HashLife,
    trial: Trial,
    /// While it lasts, its engine holds the cells.
    turn: Option<Turn>,
    /// The direct engine that promised most when the cells were last looked at.
    rival: Option<Rival>,
    /// For each kind, what it last cost over what was estimated.
    corrections: [f64; KINDS.len()],
    /// The effort since the cells were loaded. A world that has run long is likely to run on.
    spent: f64,
    /// That which came before.
    spent_earlier: f64,
    /// The effort of turning the cells of direct engines into trees.
    copying: Cell<u64>,
}

/// What HashLife has done since it took over.
#[derive(Default)]
struct Trial {
    effort: f64,
    /// The effort of the step under way.
    step_effort: f64,
    /// The effort and the generations of the last telling step.
    last_step: Option<(f64, f64)>,
    /// The `effort` before which the cells are not worth another look.
    next_look: f64,
}

struct Turn {
    kind: usize,
    engine: Box<dyn Direct>,
    /// The effort that is left of it.
    allowance: f64,
    /// The effort of a generation, lately, and that at which the verdict no longer holds.
    rate: f64,
    highest_rate: f64,
    is_over: bool,
}

#[derive(Clone, Copy)]
struct Rival {
    kind: usize,
    /// The effort of a generation.
    rate: f64,
    setup: f64,
}

impl Plane {
    pub(super) fn new(kernel: Kernel, memory: usize) -> Self {
        Self {
            // The rest is for the tree that the result is turned into.
            hashlife: HashLife::new(kernel.clone(), memory / 3 * 2),
            kernel,
            memory: memory as u64,
            trial: Trial::default(),
            turn: None,
            rival: None,
            corrections: [1.0; _],
            spent: 0.0,
            spent_earlier: 0.0,
            copying: Cell::new(0),
        }
    }

    fn room(&self) -> u64 {
        self.memory.saturating_sub(self.hashlife.bytes() as u64)
    }

    fn choose_rival(&mut self, cells: &Cells, generations: f64) {
        let rivals = KINDS.iter().enumerate().filter_map(|(kind, Kind { estimate, .. })| {
            let estimate =
                estimate(&self.kernel, cells).filter(|it| it.bytes <= self.room() / 3)?;
            Some(Rival {
                kind,
                rate: estimate.rate * self.corrections[kind],
                setup: estimate.setup,
            })
        });
        let effort = |rival: &Rival| rival.setup + rival.rate * generations;
        self.rival = rivals.min_by(|a, b| effort(a).total_cmp(&effort(b)));
    }

    /// HashLife's effort for a generation, if it has fallen too far behind its rival, or would in
    /// the step that it is about to take.
    fn losing_rate(&self, remaining: u64) -> Option<f64> {
        let (Rival { rate, setup, .. }, trial) = (self.rival?, &self.trial);
        let (step, remaining) =
            ((1_u64 << self.hashlife.exponent(remaining)) as f64, remaining as f64);
        let novelty = self.hashlife.novelty();
        let patience = patience(self.spent + setup + rate * remaining, novelty);
        let (own_rate, has_lost) = if trial.step_effort == 0.0 {
            let (effort, generations) = trial.last_step?;
            let own_rate = effort / generations;
            (own_rate, (trial.effort + own_rate * step) * (1.0 - rate / own_rate) > patience)
        } else if trial.last_step.is_none() && novelty >= CHAOS {
            // In a large soup, even the first step is too long to wait for.
            (OVERLAP * rate, trial.effort > patience)
        } else {
            // To give up a step is to lose it, so it gets the benefit of the doubt.
            (trial.step_effort / step, trial.step_effort > patience + OVERLAP * rate * step)
        };
        (has_lost && (own_rate - rate) * remaining > setup).then_some(own_rate)
    }

    /// Hands over to a direct engine if HashLife has lost its trial, and returns the generations
    /// that it took to be sure.
    fn judge_hashlife(&mut self, from: u64, remaining: u64) -> Result<u64, StepError> {
        let is_in_doubt = self.rival.is_none() || self.losing_rate(remaining).is_some();
        if !is_in_doubt || self.trial.effort < self.trial.next_look {
            return Ok(0);
        }
        // The pattern may have grown, and its rival with it.
        let cells = self.hashlife.cells()?;
        self.choose_rival(&cells, remaining as f64);
        self.trial.next_look = self.trial.effort * if self.rival.is_some() { 1.25 } else { 8.0 };
        let Some(rival) = self.rival.filter(|_| self.losing_rate(remaining).is_some()) else {
            return Ok(0);
        };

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
        self.corrections[rival.kind] *= rate.max(1.0) / rival.rate;
        self.rival = Some(Rival { rate, setup: rival.setup / 2.0, ..rival });
        let Some(own_rate) = self.losing_rate(remaining) else { return Ok(0) };
        self.turn = Some(Turn {
            kind: rival.kind,
            engine,
            allowance: TURN * (self.trial.effort + rival.setup),
            rate,
            highest_rate: (3.0 * rate).min(1.5 * own_rate),
            is_over: false,
        });
        Ok(done)
    }

    fn hand_back(&mut self, remaining: u64) -> Result<(), StepError> {
        let cells = self.cells()?;
        self.hashlife.load(&cells)?;
        if let Some(Turn { kind, rate, .. }) = self.turn.take()
            && let Some(estimate) = (KINDS[kind].estimate)(&self.kernel, &cells)
        {
            self.corrections[kind] = rate.max(1.0) / estimate.rate.max(1.0);
        }
        self.begin_trial(&cells, remaining as f64);
        Ok(())
    }

    fn begin_trial(&mut self, cells: &Cells, generations: f64) {
        self.choose_rival(cells, generations);
        let next_look = if self.rival.is_some() { 1.0 } else { 64.0 * SLICE as f64 };
        self.trial = Trial { next_look, ..Trial::default() };
    }
}

impl Trial {
    fn note(&mut self, generations: u64, effort: u64, range: u32) {
        self.effort += effort as f64;
        self.step_effort += effort as f64;
        if generations > 0 {
            let effort = std::mem::take(&mut self.step_effort);
            if generations.saturating_mul(range.into()) >= TELLING_STEP {
                self.last_step = Some((effort.max(1.0), generations as f64));
            }
        }
    }
}

impl Turn {
    /// Returns the generations finished, and the effort.
    fn work(&mut self, from: u64, generations: u64, max_bytes: u64) -> (u64, u64) {
        let (mut done, mut effort, mut last) = (0, 0, None);
        while done < generations && effort < SLICE / 4 && !self.is_over {
            last = self.engine.advance(from + done, generations - done, max_bytes);
            let (finished, spent) = last.unwrap_or_default();
            (done, effort) = (done + finished, effort + spent);
            self.is_over = last.is_none();
        }
        self.allowance -= effort as f64;
        self.is_over |= self.allowance < 0.0;
        if last.is_some() && done < generations {
            let rate = effort as f64 / done as f64;
            self.is_over |= self.rate.min(rate) > self.highest_rate;
            self.rate = rate;
        }
        (done, effort)
    }
}

impl Engine for Plane {
    fn load(&mut self, cells: &Cells) -> Result<(), StepError> {
        self.turn = None;
        self.spent_earlier += std::mem::take(&mut self.spent);
        self.hashlife.load(cells)?;
        self.begin_trial(cells, 1e9);
        Ok(())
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
            self.trial.note(done, effort, self.kernel.automaton.range());
            (done, effort)
        };
        self.spent += effort as f64;
        Ok(done)
    }

    fn cells(&self) -> Result<Cells, StepError> {
        let Some(turn) = &self.turn else { return self.hashlife.cells() };
        let cells = turn.engine.cells();
        self.copying.update(|effort| effort + 1000 * cells.root().0.leaf_count());
        if cells.lies_in(Area::UNIVERSE) { Ok(cells) } else { Err(StepError::OutOfRange) }
    }

    fn effort(&self) -> u64 {
        (self.spent_earlier + self.spent) as u64 + self.copying.get() + self.hashlife.copying()
    }
}
