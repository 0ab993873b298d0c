//! Cells that recur when run alone, and what they consist of.

use std::collections::BTreeMap;
use std::iter::successors;
use std::rc::Rc;

use life_engine::{Point, Rect};
use rustc_hash::FxHashSet;

use super::split::split;
use crate::meter::{LabError, Meter};
use crate::object::{Namer, Object, Orientations};
use crate::recurrence::Motion;
use crate::shape::{Bounds, NEAR, plus, shift_between};
use crate::transition::Transition;

/// A cluster with more cells in all its phases together is taken for one object.
const MOST_CELLS_TO_SPLIT: u64 = 1_000_000;

/// The clusters of a settled world.
pub(crate) type Ash = Vec<Placed>;

pub(crate) struct Cluster {
    pub(crate) motion: Motion,
    cells: Vec<Point>,
    /// Around every cell that lives during one period.
    reach: Bounds,
    /// Those cells.
    envelope: Vec<Point>,
    /// One for each phase.
    populations: Vec<u64>,
    pub(crate) objects: Vec<(Object, Bounds)>,
}

impl Cluster {
    /// The cluster that the sorted cells are, if they recur within `window` generations.
    pub(super) fn examine(
        cells: &[Point],
        window: u64,
        (rule, orientations): (&Transition, &Orientations),
        meter: &mut Meter<'_>,
    ) -> Result<Option<Self>, LabError> {
        let Some(motion) = motion_of(cells, window, rule, meter)? else { return Ok(None) };
        let mut envelope = FxHashSet::default();
        let mut populations = Vec::new();
        for phase in phases(cells, motion.period, rule) {
            meter.check()?;
            populations.push(phase.len() as u64);
            envelope.extend(phase);
        }
        let pieces = if populations.iter().sum::<u64>() <= MOST_CELLS_TO_SPLIT {
            split(&phases(cells, motion.period + 1, rule).collect::<Vec<_>>(), rule)
        } else {
            vec![cells.to_vec()]
        };
        let mut objects = Vec::new();
        for piece in pieces {
            let own = motion_of(&piece, motion.period, rule, meter)?.unwrap_or(motion);
            let mut namer = Namer::new(orientations, own);
            for phase in phases(&piece, own.period, rule) {
                meter.check()?;
                namer.see(&phase);
            }
            objects.push((namer.finish(), Bounds::of(piece)));
        }
        let reach = Bounds::of(envelope.iter().copied());
        let envelope = envelope.into_iter().collect();
        Ok(Some(Self { motion, cells: cells.to_vec(), reach, envelope, populations, objects }))
    }
}

fn phases(cells: &[Point], count: u64, rule: &Transition) -> impl Iterator<Item = Vec<Point>> {
    successors(Some(cells.to_vec()), |phase| Some(rule.next(phase))).take(count as usize)
}

fn motion_of(
    cells: &[Point],
    window: u64,
    rule: &Transition,
    meter: &mut Meter<'_>,
) -> Result<Option<Motion>, LabError> {
    let mut phase = cells.to_vec();
    for period in 1..=window {
        meter.check()?;
        phase = rule.next(&phase);
        if let Some(shift) = shift_between(cells, &phase) {
            return Ok(Some(Motion { period, shift }));
        }
    }
    Ok(None)
}

/// A cluster whose own (0, 0) lies at `origin`.
#[derive(Clone)]
pub(crate) struct Placed {
    pub(crate) cluster: Rc<Cluster>,
    origin: Point,
    /// Around every cell that lives during the next period.
    pub(super) reach: Bounds,
}

impl Placed {
    pub(super) fn new(cluster: Rc<Cluster>, origin: Point) -> Self {
        Self { reach: cluster.reach.moved(origin), cluster, origin }
    }

    pub(crate) fn objects(&self) -> impl Iterator<Item = (Object, Rect)> {
        let objects = self.cluster.objects.iter();
        objects.map(|(object, bounds)| (object.clone(), bounds.moved(self.origin).rect()))
    }

    pub(super) fn cells(&self) -> impl Iterator<Item = Point> {
        self.cluster.cells.iter().map(|&cell| plus(cell, self.origin))
    }

    /// Whether two clusters that keep pace may come near each other in some phase.
    #[inline]
    pub(super) fn brushes(&self, other: &Self) -> bool {
        self.reach.is_near(other.reach) && self.brushes_within_reach(other)
    }

    fn brushes_within_reach(&self, other: &Self) -> bool {
        let is_near = |a: Point, b: Point| (a.x - b.x).abs().max((a.y - b.y).abs()) <= NEAR;
        self.cluster.motion.keeps_pace_with(other.cluster.motion)
            && (self.cluster.motion.moves()
                || self.envelope().any(|a| other.envelope().any(|b| is_near(a, b))))
    }

    fn envelope(&self) -> impl Iterator<Item = Point> {
        self.cluster.envelope.iter().map(|&cell| plus(cell, self.origin))
    }
}

/// How many of a world's populations, going back from now `stride` generations at a time, are
/// those that it would have had if it had always been this ash.
pub(crate) fn populations_match(
    ash: &Ash,
    backwards: impl Iterator<Item = u64>,
    stride: u64,
) -> usize {
    let mut by_period = BTreeMap::<usize, Vec<u64>>::new();
    for Placed { cluster, .. } in ash {
        let period = cluster.populations.len();
        let sums = by_period.entry(period).or_insert_with(|| vec![0; period]);
        sums.iter_mut().zip(&cluster.populations).for_each(|(sum, cells)| *sum += cells);
    }
    let expected = |ago: usize| -> u64 {
        by_period.iter().map(|(period, sums)| sums[(period - ago % period) % period]).sum()
    };
    let agos = (0..).step_by(stride as usize);
    backwards.zip(agos).take_while(|&(population, ago)| population == expected(ago)).count()
}
