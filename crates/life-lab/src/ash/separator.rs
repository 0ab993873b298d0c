//! Finds the clusters among a world's cells, and remembers those that it has examined.

use std::rc::Rc;

use life_engine::{Automaton, Point};
use rustc_hash::{FxHashMap, FxHashSet};

use super::cluster::{Ash, Cluster, Placed};
use super::groups::Groups;
use crate::meter::{LabError, Meter};
use crate::object::Orientations;
use crate::shape::minus;
use crate::transition::Transition;

/// The longest period that [`Separator::glance`] sees.
const GLANCE: u64 = 8;

/// Past so many shapes, all are forgotten.
const MOST_REMEMBERED: usize = 100_000;

/// Stepping a list of cells costs this many times what the engine does.
const LIST_COST: u64 = 2;

pub(crate) struct Separator {
    rule: Transition,
    orientations: Orientations,
    /// By their cells, with the first at (0, 0).
    known: FxHashMap<Vec<Point>, Rc<Cluster>>,
    shape: Vec<Point>,
}

impl Separator {
    pub(crate) fn new(automaton: &Automaton) -> Result<Self, LabError> {
        Ok(Self::of(Transition::new(automaton)?, Orientations::of(automaton)))
    }

    pub(crate) fn of(rule: Transition, orientations: Orientations) -> Self {
        Self { rule, orientations, known: FxHashMap::default(), shape: Vec::new() }
    }

    /// The clusters of sorted cells, if each recurs within `window` generations.
    pub(crate) fn separate(
        &mut self,
        cells: &[Point],
        window: u64,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Ash>, LabError> {
        let mut envelope: FxHashSet<Point> = cells.iter().copied().collect();
        let mut phase = cells.to_vec();
        for _ in 0..window {
            meter.spend(LIST_COST * phase.len() as u64)?;
            phase = self.rule.next(&phase);
            if phase == cells {
                break;
            }
            envelope.extend(&phase);
        }
        let mut envelope: Vec<Point> = envelope.into_iter().collect();
        envelope.sort_unstable();
        let members = cells.iter().map(|cell| (envelope.partition_point(|at| at < cell), *cell));
        let groups = Groups::of_near(&envelope).gather(members);
        groups
            .into_iter()
            .map(|cells| self.place(cells.into_iter(), window, meter).transpose())
            .collect::<Option<_>>()
            .transpose()
    }

    /// The same for a few common objects, without running them. It may miss rare ones.
    pub(crate) fn glance(
        &mut self,
        cells: &[Point],
        meter: &mut Meter<'_>,
    ) -> Result<Option<Ash>, LabError> {
        let mut groups = Groups::of_near(cells);
        let mut members: Vec<_> = (0..cells.len()).map(|at| (groups.leader(at), at)).collect();
        members.sort_unstable();
        let mut ash = Ash::with_capacity(32);
        for group in members.chunk_by(|a, b| a.0 == b.0) {
            let mut found = self.place(group.iter().map(|&(_, at)| cells[at]), GLANCE, meter)?;
            while let Some(placed) = &found
                && let Some(brushed) = ash.iter().position(|other| placed.brushes(other))
            {
                let mut both: Vec<_> =
                    placed.cells().chain(ash.swap_remove(brushed).cells()).collect();
                both.sort_unstable();
                found = self.place(both.into_iter(), GLANCE, meter)?;
            }
            let Some(placed) = found else { return Ok(None) };
            ash.push(placed);
        }
        Ok(Some(ash))
    }

    fn place(
        &mut self,
        cells: impl Iterator<Item = Point>,
        window: u64,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Placed>, LabError> {
        self.shape.clear();
        self.shape.extend(cells);
        let origin = self.shape[0];
        for cell in &mut self.shape {
            *cell = minus(*cell, origin);
        }
        if let Some(cluster) = self.known.get(&self.shape) {
            // What is remembered must not change an answer.
            let recurs = cluster.motion.period <= window;
            return Ok(recurs.then(|| Placed::new(Rc::clone(cluster), origin)));
        }
        let laws = (&self.rule, &self.orientations);
        let Some(cluster) = Cluster::examine(&self.shape, window, laws, meter)? else {
            return Ok(None);
        };
        if self.known.len() >= MOST_REMEMBERED {
            self.known.clear();
        }
        let cluster = Rc::new(cluster);
        self.known.insert(self.shape.clone(), Rc::clone(&cluster));
        Ok(Some(Placed::new(cluster, origin)))
    }
}
