//! Bounded worlds: a sheet whose margin holds what lies beyond each edge.
//!
//! A pass steps the whole sheet into a second one, in bands of rows. Bands never wait for each
//! other, so threads share them freely.

mod band;
mod edges;

use std::ops::Range;
use std::sync::Mutex;

use band::{Band, Cut, Worker};
pub(super) use edges::Edges;

use crate::cells::Cells;
use crate::geometry::Area;
use crate::step::cycle::Cycle;
use crate::step::engine::{Engine, Limits, SLICE, StepError};
use crate::step::kernel::{Kernel, Method};
use crate::step::sheet::Layout;

/// The effort that repays starting a thread, which takes some tens of microseconds.
const THREAD_EFFORT: u64 = 100_000;
/// A pass of more effort than this for each thread is spread over several calls.
const LONGEST_PASS: u64 = 16 * SLICE;
/// The rows that a block may read past the last one.
const OVERHANG: usize = 64;

pub(super) struct Grid {
    layout: Layout,
    edges: Edges,
    cut: Cut,
    /// That of one generation.
    band_effort: u64,
    alternates: bool,
    /// As many as have been needed, up to `threads`.
    workers: Vec<Worker>,
    threads: usize,
    words: Vec<u32>,
    next: Vec<u32>,
    /// The generations of the pass under way, and the bands of it that are in `next`.
    begun: (u64, usize),
    cycle: Cycle<Vec<u32>>,
    spent: u64,
}

impl Grid {
    pub(super) fn new(
        kernel: Kernel,
        area: Area,
        edges: Edges,
        limits: Limits,
    ) -> Result<Self, StepError> {
        let cut = Cut::new(&kernel, &edges);
        let (left, top) = (cut.reach.div_ceil(32), cut.reach.next_multiple_of(8));
        let (width, height) = (area.width() as usize, area.height() as usize);
        let stride =
            (width.div_ceil(32).next_multiple_of(cut.words) + 2 * left + 2).next_multiple_of(4);
        let layout = Layout { depth: kernel.depth, stride, left, top, area };
        let words = layout.pitch().saturating_mul(height + 2 * top + OVERHANG);
        // The cells, the next cells, the cycle's, and about two more for the tree made of them.
        let spare = limits.memory.checked_sub(words.saturating_mul(5 * size_of::<u32>()));
        let each = match &kernel.method {
            Method::Wide(wide) => wide.bytes(layout, cut.band_rows.min(height)),
            Method::Near(_) => 1,
        };
        let threads = limits.threads.get().min(spare.unwrap_or(0) / each);
        if threads == 0 {
            return Err(StepError::OutOfMemory);
        }
        Ok(Self {
            layout,
            edges,
            cut,
            band_effort: ((width + 64) * (cut.band_rows.min(height) + 16)) as u64 * kernel.effort
                / 4096,
            alternates: kernel.alternates,
            cycle: Cycle::new(kernel.alternates),
            workers: vec![Worker::new(kernel)],
            threads,
            words: vec![0; words],
            next: vec![0; words],
            begun: (0, 0),
            spent: 0,
        })
    }

    /// The words of all rows but those of the margin.
    fn rows(&self) -> Range<usize> {
        let Layout { top, .. } = self.layout;
        self.layout.start(top, 0)..self.layout.start(top + self.layout.height(), 0)
    }

    #[expect(
        clippy::disallowed_methods,
        clippy::disallowed_types,
        reason = "threads only share out the work"
    )]
    fn step_bands(&mut self, bands: Range<usize>, from: u64, generations: u64) {
        let worthwhile = self.band_effort * generations * bands.len() as u64 / THREAD_EFFORT;
        let threads = self.threads.min(bands.len()).min(worthwhile.max(1) as usize);
        while self.workers.len() < threads {
            self.workers.push(self.workers[0].clone());
        }
        let rows = self.rows();
        let Self { layout, ref edges, cut, ref words, .. } = *self;
        let all = self.next[rows].chunks_mut(cut.band_rows * layout.pitch()).enumerate();
        let waiting = Mutex::new(all.take(bands.end).skip(bands.start));
        let work = |worker: &mut Worker| {
            while let Some((index, out)) = waiting.lock().ok().and_then(|mut bands| bands.next()) {
                let top = layout.top + index * cut.band_rows;
                worker.step(
                    Band { layout, edges, words, top, from, generations: generations as usize },
                    out,
                );
                edges.join_sides(layout, out, cut.reach);
            }
        };
        let (own, others) = self.workers[..threads].split_at_mut(1);
        std::thread::scope(|scope| {
            for worker in others {
                // If no thread can start, the others take its share.
                let _ = std::thread::Builder::new().spawn_scoped(scope, || work(worker));
            }
            work(&mut own[0]);
        });
    }
}

impl Engine for Grid {
    fn load(&mut self, cells: &Cells) -> Result<(), StepError> {
        let rows = self.rows();
        self.layout.load(&mut self.words, cells);
        self.edges.join_sides(self.layout, &mut self.words[rows], self.cut.reach);
        self.edges.join_rest(self.layout, &mut self.words, self.cut.reach);
        (self.begun, self.cycle) = ((0, 0), Cycle::new(self.alternates));
        Ok(())
    }

    fn work(&mut self, from: u64, generations: u64) -> Result<u64, StepError> {
        let bands = self.layout.height().div_ceil(self.cut.band_rows);
        let (mut done, mut effort) = (0, 0);
        while done < generations && effort < SLICE {
            let pass = (generations - done).min(self.cut.pass);
            let each = (self.band_effort * pass).max(1000);
            let first = if self.begun.0 == pass { self.begun.1 } else { 0 };
            let end = bands.min(first + self.threads * (LONGEST_PASS / each).max(1) as usize);
            self.step_bands(first..end, from + done, pass);
            self.begun = (pass, end % bands);
            self.spent += each * (end - first) as u64;
            if end < bands {
                break;
            }
            std::mem::swap(&mut self.words, &mut self.next);
            self.edges.join_rest(self.layout, &mut self.words, self.cut.reach);
            self.cycle.pass(pass);
            (done, effort) = (done + pass, effort + each * bands as u64);
            if done < generations
                && let Some((period, ())) = self
                    .cycle
                    .period(|| self.words.clone(), |earlier| (*earlier == self.words).then_some(()))
            {
                done += (generations - done) / period * period;
            }
        }
        // The caller may well take the cells.
        self.spent += self.words.len() as u64 / 2;
        Ok(done)
    }

    fn cells(&self) -> Result<Cells, StepError> {
        Ok(self.layout.cells(&self.words))
    }

    fn effort(&self) -> u64 {
        self.spent
    }
}
