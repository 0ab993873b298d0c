//! Cells that recur when run alone, and what they consist of.

use life_engine::{Motion, Orientation, Point, Speller};

use super::split::split;
use crate::meter::{Meter, Stop};
use crate::object::Object;
use crate::shape::{Bounds, shift_between};
use crate::transition::Transition;

/// A cluster with more cells in all its phases together is not examined.
pub(super) const MOST_CELLS: usize = 4_000_000;

/// One with more than these is taken for one object.
const MOST_CELLS_TO_SPLIT: usize = 1_000_000;

pub(crate) struct Cluster {
    pub(crate) motion: Motion,
    /// The sorted cells of each generation of a period, and of the one after it.
    pub(super) phases: Vec<Vec<Point>>,
    /// Every cell that lives during one period, sorted.
    pub(super) envelope: Vec<Point>,
    /// Around those.
    pub(super) reach: Bounds,
    pub(crate) objects: Vec<(Object, Bounds)>,
}

impl Cluster {
    /// The cluster that the sorted cells are, if they recur within `window` generations. It has no
    /// objects yet.
    ///
    /// The work is not counted, since a separator that remembers the cluster would not do it.
    pub(super) fn examine(
        cells: &[Point],
        window: u64,
        rule: &Transition,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Self>, Stop> {
        let (mut phases, mut total) = (vec![cells.to_vec()], cells.len());
        for period in 1..=window {
            meter.check()?;
            let next = rule.next(&phases[phases.len() - 1]);
            if let Some(shift) = shift_between(cells, &next) {
                let mut envelope = phases.concat();
                envelope.sort();
                envelope.dedup();
                phases.push(next);
                let (motion, reach) =
                    (Motion { period, shift }, Bounds::of(envelope.iter().copied()));
                return Ok(Some(Self { motion, phases, envelope, reach, objects: Vec::new() }));
            }
            total += next.len();
            if next.is_empty() || total > MOST_CELLS {
                break;
            }
            phases.push(next);
        }
        Ok(None)
    }

    /// The cells in all its phases.
    pub(super) fn size(&self) -> usize {
        self.phases[1..].iter().map(Vec::len).sum()
    }

    /// The sorted cells of its objects, if it has several.
    pub(super) fn pieces(&self, rule: &Transition) -> Option<Vec<Vec<Point>>> {
        let pieces = (self.size() <= MOST_CELLS_TO_SPLIT).then(|| split(&self.phases, rule));
        pieces.filter(|pieces| pieces.len() > 1)
    }

    /// All of it as one object.
    pub(super) fn whole(&self, orientations: &[Orientation]) -> (Object, Bounds) {
        let mut speller = Speller::new(orientations);
        self.phases[1..].iter().for_each(|phase| speller.see(phase));
        (Object::new(&speller.finish(self.motion)), Bounds::of(self.phases[0].iter().copied()))
    }
}
