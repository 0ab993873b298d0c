//! Cells that recur when run alone, and what they consist of.

use std::ops::ControlFlow;

use life_engine::{Motion, Orientation, Point, Space, Speller};

use super::split::split;
use crate::meter::{Meter, Patience, Stop};
use crate::object::Object;
use crate::period::{self, Steps};
use crate::run::Run;
use crate::shape::{Bounds, shift_between};
use crate::transition::Transition;

/// A cluster with more cells in all its phases together is not examined.
pub(super) const MOST_CELLS: usize = 4_000_000;

/// One with more than these is taken for one object.
const MOST_CELLS_TO_SPLIT: usize = 1_000_000;

/// After this many, the engine is asked whether the rest are worth listing.
const CELLS_TO_GUESS: usize = 20_000;

pub(crate) struct Cluster {
    pub(crate) motion: Motion,
    /// The sorted cells of each generation of a period, and of the one after it.
    pub(super) phases: Vec<Vec<Point>>,
    /// Every cell that lives during one period, sorted, unless it moves.
    pub(super) envelope: Vec<Point>,
    /// Around every cell that lives during one period.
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
        let (mut phases, mut total) = (vec![cells.to_vec()], 0);
        for period in 1..=window {
            meter.check()?;
            let next = rule.next(&phases[phases.len() - 1]);
            if let Some(shift) = shift_between(cells, &next) {
                let motion = Motion { period, shift };
                let reach = Bounds::of(phases.iter().flatten().copied());
                let mut envelope = if motion.moves() { Vec::new() } else { phases.concat() };
                envelope.sort();
                envelope.dedup();
                phases.push(next);
                return Ok(Some(Self { motion, phases, envelope, reach, objects: Vec::new() }));
            }
            let has_grown_dear = (total..total + next.len()).contains(&CELLS_TO_GUESS);
            total += next.len();
            if next.is_empty()
                || total > MOST_CELLS
                || has_grown_dear && !has_period(cells, window, rule, meter)?
            {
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

/// Whether the cells alone seem to repeat within `window` generations, by a short search.
fn has_period(
    cells: &[Point],
    window: u64,
    rule: &Transition,
    meter: &mut Meter<'_>,
) -> Result<bool, Stop> {
    let patience = Patience { work: 200_000_000, ..Patience::until(u64::MAX) };
    let mut watch = |_| meter.check().map_or(ControlFlow::Break(()), ControlFlow::Continue);
    let Ok(mut run) = Run::new(&rule.world(cells), patience, &mut watch) else { return Ok(false) };
    let mut search = || {
        for steps in Steps::within(window, Space::Plane) {
            if let Some((_, motion)) = period::of_world(&mut run, 0, steps)? {
                return Ok(Motion::between(&run.at(0)?, &run.at(motion.period)?).is_some());
            }
        }
        Ok(false)
    };
    match search() {
        Err(Stop::Exhausted) => Ok(false),
        found => found,
    }
}
