//! A direct engine's time with the cells, after HashLife has lost a trial to it.

use std::cell::Cell;

use super::direct::Direct;
use super::trial::{Rival, patience};
use crate::cells::Cells;
use crate::step::engine::SLICE;

/// A turn has this many times the effort of the trial before it.
const TURN: f64 = 32.0;
/// It ends sooner if the runs to come are worth so many times that trial.
const RETRIAL: f64 = 4.0;

/// The effort of making these cells' tree from a direct engine.
pub(super) fn copy_effort(cells: &Cells) -> u64 {
    cells.root().0.leaf_count().saturating_mul(300)
}

pub(super) struct Turn {
    pub(super) kind: usize,
    engine: Box<dyn Direct>,
    /// The effort of the trial that it won.
    trial: f64,
    /// Its own effort so far, with that of the trees made from it.
    spent: Cell<f64>,
    /// The effort of a generation, lately, and that at which the verdict no longer holds.
    pub(super) rate: f64,
    highest_rate: f64,
    pub(super) is_over: bool,
}

impl Turn {
    /// After a `trial` of so much effort, in which HashLife came to `losing_rate`.
    pub(super) fn new(
        winner: Rival,
        engine: Box<dyn Direct>,
        trial: f64,
        losing_rate: f64,
    ) -> Self {
        let Rival { kind, rate, .. } = winner;
        let highest_rate = (3.0 * rate).min(1.5 * losing_rate);
        Self { kind, engine, trial, spent: Cell::new(0.0), rate, highest_rate, is_over: false }
    }

    /// Learns that so many more generations are likely to be asked for.
    pub(super) fn expect(&mut self, generations: f64, novelty: f64) {
        self.is_over |= patience(self.rate * generations, novelty) > RETRIAL * self.trial;
    }

    /// Returns the generations finished, and the effort.
    pub(super) fn work(&mut self, from: u64, generations: u64, max_bytes: u64) -> (u64, u64) {
        let (mut done, mut effort, mut last) = (0, 0, None);
        while done < generations && effort < SLICE / 4 && !self.is_over {
            last = self.engine.advance(from + done, generations - done, max_bytes);
            let (finished, spent) = last.unwrap_or_default();
            (done, effort) = (done + finished, effort + spent);
            self.is_over = last.is_none();
        }
        self.spent.update(|spent| spent + effort as f64);
        self.is_over |= self.spent.get() > TURN * self.trial;
        if last.is_some() && done < generations {
            let rate = effort as f64 / done as f64;
            self.is_over |= self.rate.min(rate) > self.highest_rate;
            self.rate = rate;
        }
        (done, effort)
    }

    /// They may lie out of range.
    pub(super) fn cells(&self) -> Cells {
        let cells = self.engine.cells();
        self.spent.update(|spent| spent + copy_effort(&cells) as f64);
        cells
    }
}
