//! Larger than Life on the plane: one sheet that follows the bounds of the pattern.

use super::direct::{Direct, Estimate, Kind};
use crate::cells::Cells;
use crate::geometry::Area;
use crate::step::cycle::Cycle;
use crate::step::kernel::{Kernel, Method};
use crate::step::sheet::Layout;

/// A sheet is a whole number of these wide.
const SPAN: i128 = 128;

pub(in crate::step) const FRAME: Kind = Kind {
    estimate: |kernel, cells| {
        let Method::Wide(_) = kernel.method else { return None };
        let extent = cells.extent()?;
        let area = area_around(kernel, extent);
        let rate = effort(kernel, area, extent);
        Some(Estimate { rate, setup: 0.0, bytes: bytes(kernel, area) })
    },
    start: |kernel, cells| {
        let layout =
            Layout { depth: kernel.depth, stride: 0, left: 0, top: 0, area: Area::square(0, 0, 0) };
        let mut frame = Frame {
            kernel: kernel.clone(),
            layout,
            words: Vec::new(),
            next: Vec::new(),
            extent: cells.extent(),
            cycle: Cycle::new(kernel.alternates),
        };
        if let Some(extent) = frame.extent {
            frame.lay_out(cells, area_around(kernel, extent));
        }
        Box::new(frame)
    },
};

struct Frame {
    kernel: Kernel,
    layout: Layout,
    words: Vec<u32>,
    next: Vec<u32>,
    extent: Option<Area>,
    cycle: Cycle<(Area, Cells)>,
}

/// What a generation reads. A row runs on into the next, so two sides share one empty margin.
fn seen(kernel: &Kernel, extent: Area) -> Area {
    let range = kernel.automaton.range().into();
    Area { top: extent.top - 2 * range, bottom: extent.bottom + 2 * range, ..extent.grown(range) }
}

/// With room to move, and with a corner whose x + y is even.
fn area_around(kernel: &Kernel, extent: Area) -> Area {
    let (seen, slack) = (seen(kernel, extent), 8 + i128::from(kernel.automaton.range()) / 2);
    let width = (seen.width() + slack + SPAN - 1) / SPAN * SPAN;
    let left = (seen.left - (width - seen.width()) / 2) & !1;
    Area {
        left,
        right: left + width,
        top: (seen.top - 4 * slack) & !1,
        bottom: seen.bottom + 4 * slack,
    }
}

fn effort(kernel: &Kernel, area: Area, extent: Area) -> f64 {
    300.0
        + area.width() as f64 * seen(kernel, extent).height() as f64 * kernel.effort as f64 / 4096.0
}

/// Sums of 32 bits, and the planes of two sheets and of a tree.
fn bytes(kernel: &Kernel, area: Area) -> u64 {
    (area.width() as f64 * area.height() as f64 * (4.0 + kernel.depth as f64 / 2.0)) as u64
}

impl Frame {
    fn lay_out(&mut self, cells: &Cells, area: Area) {
        self.layout = Layout { stride: area.width() as usize / 32, area, ..self.layout };
        self.words.resize(self.layout.pitch() * self.layout.height(), 0);
        self.layout.load(&mut self.words, cells);
    }

    fn measure(&self) -> Option<Area> {
        let Layout { stride, area, depth, .. } = self.layout;
        let lines = || self.words.chunks_exact(stride);
        let is_occupied = |line: &[u32]| line.iter().fold(0, |any, word| any | word) != 0;
        let (first, last) = (lines().position(is_occupied)?, lines().rposition(is_occupied)?);
        let column = |word: usize| {
            let cells = lines().take(last + 1).skip(first).fold(0, |any, line| any | line[word]);
            (cells != 0).then_some((32 * word as i128, cells))
        };
        let (west, east) = ((0..stride).find_map(column)?, (0..stride).rev().find_map(column)?);
        let extent = Area {
            left: west.0 + i128::from(west.1.trailing_zeros()),
            right: east.0 + i128::from(east.1.ilog2()) + 1,
            top: (first / depth) as i128,
            bottom: (last / depth) as i128 + 1,
        };
        Some(extent.moved(area.left, area.top))
    }

    /// If the cells repeat earlier ones, perhaps elsewhere, skips whole periods.
    fn skip(&mut self, generations: u64) -> u64 {
        let Some(now) = self.extent else { return 0 };
        let cells = || self.layout.cells(&self.words);
        let moved = |(then, earlier): &(Area, Cells)| {
            let (dx, dy) = (now.left - then.left, now.top - then.top);
            let population = || {
                let rows = self.words.chunks_exact(self.layout.pitch());
                let planes = |row: &[u32], word| {
                    row[word..].iter().step_by(self.layout.stride).fold(0, |any, plane| any | plane)
                };
                let words =
                    rows.flat_map(|row| (0..self.layout.stride).map(move |word| planes(row, word)));
                words
                    .filter(|&word| word != 0)
                    .map(|word| u128::from(word.count_ones()))
                    .sum::<u128>()
            };
            let is_same = then.moved(dx, dy) == now
                && !(self.kernel.chequered && (dx + dy) % 2 != 0)
                && population() == earlier.population()
                && earlier.clone().moved(dx, dy) == cells();
            is_same.then_some((dx, dy))
        };
        let Some((period, (dx, dy))) = self.cycle.period(|| (now, cells()), moved) else {
            return 0;
        };
        let periods = i128::from(generations / period);
        let (dx, dy) = (dx * periods, dy * periods);
        // HashLife stops at the last generation that is in range.
        if !Area::UNIVERSE.covers(now.moved(dx, dy)) {
            return 0;
        }
        (self.extent, self.layout.area) = (Some(now.moved(dx, dy)), self.layout.area.moved(dx, dy));
        self.cycle = Cycle::new(self.kernel.alternates);
        periods as u64 * period
    }
}

impl Direct for Frame {
    fn advance(&mut self, from: u64, generations: u64, max_bytes: u64) -> Option<(u64, u64)> {
        let Some(extent) = self.extent else { return Some((generations, 0)) };
        let (seen, snug) = (seen(&self.kernel, extent), area_around(&self.kernel, extent));
        if !self.layout.area.covers(seen) || self.layout.area.width() > snug.width() + SPAN {
            if bytes(&self.kernel, snug) > max_bytes {
                return None;
            }
            self.lay_out(&self.cells(), snug);
        }
        let Method::Wide(wide) = &mut self.kernel.method else { return None };
        let layout = self.layout;
        let reached = extent.grown(wide.range() as i128).moved(-layout.area.left, -layout.area.top);
        let (top, bottom) = (reached.top as usize, reached.bottom as usize);
        self.next.clear();
        self.next.resize(self.words.len(), 0);
        let out = &mut self.next[layout.start(top, 0)..layout.start(bottom, 0)];
        wide.step(
            layout,
            &self.words,
            (reached.left as usize..reached.right as usize, top),
            from,
            out,
        );
        std::mem::swap(&mut self.words, &mut self.next);
        self.extent = self.measure();
        self.cycle.pass(1);
        Some((1 + self.skip(generations - 1), effort(&self.kernel, layout.area, extent) as u64))
    }

    fn cells(&self) -> Cells {
        self.layout.cells(&self.words)
    }
}
