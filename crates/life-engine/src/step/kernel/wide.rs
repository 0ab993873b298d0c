//! Larger than Life: sums over a wide neighbourhood, 128 cells at a time.
//!
//! Sums wrap around, in the narrowest integer that tells all possible sums apart.

use std::ops::{Range, RangeInclusive};
use std::sync::Arc;

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, mask8x64, u8x64};

use super::families::{age, alive};
use super::taps::{Direction, OVERREACH, Tap, Taps};
use super::total::Total;
use crate::automaton::Ranged;
use crate::cells::planes::MAX_PLANES;
use crate::step::sheet::Layout;

/// The cells that are summed together.
const SPAN: usize = 128;

#[derive(Clone)]
pub(in crate::step) struct Wide {
    plan: Arc<Plan>,
    level: Level,
    totals: Totals,
    /// The taps, for sheets of the stride that was last stepped.
    reads: (usize, Vec<Reads>),
}

struct Plan {
    range: usize,
    states: u16,
    state_weights: Option<Vec<u32>>,
    taps: Taps,
    /// From even and odd generations: the sums that give birth, and those that let survive.
    fates: [[Vec<RangeInclusive<i32>>; 2]; 2],
}

#[derive(Clone)]
enum Totals {
    Bytes(Vec<u8>),
    Halves(Vec<u16>),
    Words(Vec<u32>),
}

/// One generation of part of a sheet.
struct Job<'a> {
    reads: &'a [Reads],
    layout: Layout,
    words: &'a [u32],
    rows: Range<usize>,
    columns: Range<usize>,
    parity: usize,
}

impl Wide {
    pub(super) fn new(rule: &Ranged, level: Level) -> Self {
        let weights: Vec<u32> =
            (0..rule.states()).map(|state| rule.state_weight(state as u8)).collect();
        let heaviest = i64::from(weights.iter().copied().max().unwrap_or(1));
        let extreme = |side: fn(i64, i64) -> i64| -> i64 {
            let runs = rule.kernel().runs().iter();
            runs.map(|run| {
                side(run.weight.into(), 0) * i64::from(run.right - run.left + 1) * heaviest
            })
            .sum()
        };
        let (least, most) = (extreme(i64::min), extreme(i64::max));
        let totals = match most - least {
            ..=0xFF => Totals::Bytes(Vec::new()),
            0x100..=0xFFFF => Totals::Halves(Vec::new()),
            _ => Totals::Words(Vec::new()),
        };
        let possible = |sums: &[RangeInclusive<i32>]| {
            let clipped = sums.iter().map(|sums| {
                least.max((*sums.start()).into()) as i32..=most.min((*sums.end()).into()) as i32
            });
            clipped.filter(|sums| !sums.is_empty()).collect()
        };
        let plan = Plan {
            range: rule.range() as usize,
            states: rule.states(),
            state_weights: rule.has_state_weights().then_some(weights),
            taps: Taps::of(rule.kernel(), totals.bytes()),
            fates: [0, 1]
                .map(|parity| [possible(rule.births(parity)), possible(rule.survivals(parity))]),
        };
        Self { plan: Arc::new(plan), level, totals, reads: (0, Vec::new()) }
    }

    pub(in crate::step) fn range(&self) -> usize {
        self.plan.range
    }

    /// The effort of one generation of 64×64 cells.
    pub(super) fn effort(&self) -> u64 {
        12 * (self.plan.taps.cost + 30 * self.totals.bytes()) as u64
    }

    /// The memory that stepping so many rows takes.
    pub(in crate::step) fn bytes(&self, layout: Layout, rows: usize) -> usize {
        (rows + 2 * self.range()) * 32 * layout.stride * self.totals.bytes()
    }

    /// Steps the cells of a sheet in `columns` and from row `top` on, for as many rows as `out`
    /// has. Both count from the margin's corner, whose x + y is even, and are a range within it.
    pub(in crate::step) fn step(
        &mut self,
        layout: Layout,
        words: &[u32],
        (columns, top): (Range<usize>, usize),
        generation: u64,
        out: &mut [u32],
    ) {
        if self.reads.0 != layout.stride {
            let lists = self.plan.taps.lists.iter().map(|taps| Reads::of(taps, 32 * layout.stride));
            self.reads = (layout.stride, lists.collect());
        }
        let Self { plan, level, totals, reads } = self;
        let job = Job {
            reads: &reads.1,
            layout,
            words,
            rows: top..top + out.len() / layout.pitch(),
            columns,
            parity: (generation % 2) as usize,
        };
        match totals {
            Totals::Bytes(totals) => dispatch!(*level, simd => plan.step(simd, &job, totals, out)),
            Totals::Halves(totals) => dispatch!(*level, simd => plan.step(simd, &job, totals, out)),
            Totals::Words(totals) => dispatch!(*level, simd => plan.step(simd, &job, totals, out)),
        }
    }
}

impl Totals {
    fn bytes(&self) -> usize {
        match self {
            Self::Bytes(_) => 1,
            Self::Halves(_) => 2,
            Self::Words(_) => 4,
        }
    }
}

impl Plan {
    #[inline(always)]
    fn step<S: Simd, T: Total>(
        &self,
        simd: S,
        job: &Job<'_>,
        totals: &mut Vec<T>,
        out: &mut [u32],
    ) {
        let Layout { depth, stride, .. } = job.layout;
        let (width, pitch) = (32 * stride, job.layout.pitch());
        let seen =
            &job.words[(job.rows.start - self.range) * pitch..(job.rows.end + self.range) * pitch];
        let padding = OVERREACH * width + (self.range + OVERREACH + SPAN).next_multiple_of(SPAN);
        totals.resize(seen.len() / pitch * width + 2 * padding, T::of(0));
        let end = totals.len() - padding;
        totals[..padding].fill(T::of(0));
        totals[end..].fill(T::of(0));
        let planes = &mut [0; MAX_PLANES][..depth];
        for (words, row) in seen.chunks_exact(pitch).zip(totals[padding..].chunks_exact_mut(width))
        {
            for (span, weights) in row.as_chunks_mut().0.iter_mut().enumerate() {
                read(words, stride, 4 * span, planes);
                self.weigh(simd, planes, weights);
            }
        }
        for &direction in self.taps.directions {
            run_totals(simd, totals, direction, width);
        }

        let [births, survivals] = &self.fates[job.parity];
        let rows = seen[self.range * pitch..].chunks_exact(pitch).zip(out.chunks_exact_mut(pitch));
        for (y, (words, out)) in job.rows.clone().zip(rows) {
            for x in (job.columns.start / 32 * 32..job.columns.end).step_by(SPAN) {
                let x = x.min(width - SPAN);
                let at = padding + (y - job.rows.start + self.range) * width + x;
                read(words, stride, x / 32, planes);
                let mut lives = 0;
                for (odd, reads) in job.reads.iter().enumerate() {
                    let sums = reads.sums(totals, at);
                    let fated = among(simd, &sums, births) & !planes[0]
                        | among(simd, &sums, survivals) & planes[0];
                    lives |= if job.reads.len() == 1 {
                        fated
                    } else {
                        fated & (u128::MAX / 3) << ((y + odd) % 2)
                    };
                }
                age(planes, self.states, lives);
                for (k, plane) in planes.iter().enumerate() {
                    out[k * stride + x / 32..][..4]
                        .copy_from_slice(&[0, 32, 64, 96].map(|x| (plane >> x) as u32));
                }
            }
        }
    }

    #[inline(always)]
    fn weigh<S: Simd, T: Total>(&self, simd: S, planes: &[u128], weights: &mut [T; SPAN]) {
        if let Some(by_state) = &self.state_weights {
            return weigh_by_state(by_state, planes, weights);
        }
        let alive = alive(planes);
        for (half, weights) in weights.as_chunks_mut::<64>().0.iter_mut().enumerate() {
            let mask = mask8x64::from_bitmask(simd, (alive >> (64 * half)) as u64);
            let bytes = mask.select(u8x64::splat(simd, 1), u8x64::splat(simd, 0));
            for (weight, &byte) in weights.iter_mut().zip(bytes.as_array()) {
                *weight = T::of(byte.into());
            }
        }
    }
}

/// A span of each plane of a row, from this word.
#[inline(always)]
fn read(row: &[u32], stride: usize, word: usize, planes: &mut [u128]) {
    for (k, plane) in planes.iter_mut().enumerate() {
        let words = &row[k * stride + word..][..4];
        *plane = words.iter().rfold(0, |bits, &word| bits << 32 | u128::from(word));
    }
}

#[inline(never)]
fn weigh_by_state<T: Total>(by_state: &[u32], planes: &[u128], weights: &mut [T; SPAN]) {
    for (x, weight) in weights.iter_mut().enumerate() {
        let state = planes.iter().rfold(0, |state, plane| state << 1 | (plane >> x & 1) as usize);
        *weight = T::of(by_state[state] as i32);
    }
}

/// Rows are taken as one line, as a total that runs on into the next row does no harm.
#[inline(always)]
fn run_totals<S: Simd, T: Total>(simd: S, totals: &mut [T], (dx, dy): Direction, width: usize) {
    let step = (dy * width as isize + dx) as usize;
    if dy == 0 {
        return T::run_along_rows(simd, totals, step == 2);
    }
    for start in (step..totals.len()).step_by(step) {
        let (before, rest) = totals.split_at_mut(start);
        for (total, &earlier) in rest.iter_mut().zip(&before[start - step..]) {
            *total = total.plus(earlier);
        }
    }
}

/// Taps as offsets into the totals.
#[derive(Clone)]
struct Reads {
    added: Vec<isize>,
    taken: Vec<isize>,
    weighted: Vec<(isize, i32)>,
}

impl Reads {
    #[inline(never)]
    fn of(taps: &[Tap], width: usize) -> Self {
        let all = || taps.iter().map(|tap| (tap.dy * width as isize + tap.dx, tap.weight));
        let weighing = |wanted| {
            all().filter(|&(_, weight)| weight == wanted).map(|(offset, _)| offset).collect()
        };
        Self {
            added: weighing(1),
            taken: weighing(-1),
            weighted: all().filter(|(_, weight)| weight.abs() > 1).collect(),
        }
    }

    #[inline(always)]
    fn sums<T: Total>(&self, totals: &[T], at: usize) -> [T; SPAN] {
        let mut sums = [T::of(0); SPAN];
        let read = |offset: isize| &totals[at.wrapping_add_signed(offset)..][..SPAN];
        for &offset in &self.added {
            let totals = read(offset);
            for x in 0..SPAN {
                sums[x] = sums[x].plus(totals[x]);
            }
        }
        for &offset in &self.taken {
            let totals = read(offset);
            for x in 0..SPAN {
                sums[x] = sums[x].minus(totals[x]);
            }
        }
        for &(offset, weight) in &self.weighted {
            let totals = read(offset);
            for x in 0..SPAN {
                sums[x] = sums[x].plus(totals[x].times(T::of(weight)));
            }
        }
        sums
    }
}

/// A bit for each sum that lies in one of the stretches.
#[inline(always)]
fn among<S: Simd, T: Total>(simd: S, sums: &[T; SPAN], stretches: &[RangeInclusive<i32>]) -> u128 {
    let mut hits = [0_u8; SPAN];
    for stretch in stretches {
        let (start, length) =
            (T::of(*stretch.start()), T::of(stretch.end().wrapping_sub(*stretch.start())));
        for x in 0..SPAN {
            hits[x] |= u8::from(sums[x].minus(start) <= length).wrapping_neg();
        }
    }
    let low = u8x64::from_slice(simd, &hits[..64]).simd_eq(0).to_bitmask();
    let high = u8x64::from_slice(simd, &hits[64..]).simd_eq(0).to_bitmask();
    !(u128::from(low) | u128::from(high) << 64)
}
