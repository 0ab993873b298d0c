//! Finds the clusters among a world's cells, and remembers those that it has examined.

use std::rc::Rc;

use life_engine::{Automaton, Orientation, Point};
use rustc_hash::{FxHashMap, FxHashSet};

use super::cluster::{Cluster, MOST_CELLS};
use super::placed::{Ash, Placed};
use crate::groups::Groups;
use crate::meter::{LabError, Meter, Stop};
use crate::shape::{NEAR, minus, within};
use crate::transition::Transition;

/// The longest period and the most cells of a cluster that [`Separator::glance`] sees.
const GLANCE: u64 = 8;
const GLANCE_CELLS: usize = 1000;
/// How far a spark is taken to lie from the rest of its spaceship, at most.
const SPARK_REACH: i64 = 16;

pub(crate) struct Separator {
    pub(crate) rule: Transition,
    orientations: Vec<Orientation>,
    /// By their cells, with the first at (0, 0).
    known: FxHashMap<Vec<Point>, Rc<Cluster>>,
    /// Over all their phases. Past [`MOST_CELLS`], all are forgotten.
    known_cells: usize,
    shape: Vec<Point>,
}

impl Separator {
    pub(crate) fn new(automaton: &Automaton) -> Result<Self, LabError> {
        Ok(Self::of(Transition::new(automaton)?, Orientation::of(automaton)))
    }

    pub(crate) fn of(rule: Transition, orientations: Vec<Orientation>) -> Self {
        Self { rule, orientations, known: FxHashMap::default(), known_cells: 0, shape: Vec::new() }
    }

    /// The clusters of the sorted cells of `generation`, if each recurs within `window`.
    /// For very many cells the window is shortened.
    pub(crate) fn separate(
        &mut self,
        cells: &[Point],
        generation: u64,
        window: u64,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Ash>, Stop> {
        if let Some(placed) =
            self.recall(cells.iter().copied(), generation).filter(|it| it.motion().period <= window)
        {
            return Ok(Some(vec![placed]));
        }
        let window = window.min((MOST_CELLS / cells.len().max(1)).max(64) as u64);
        // Most objects recur long before a whole world does.
        let mut tried = 16;
        loop {
            tried = window.min(8 * tried);
            let ash = self.separate_after(tried, cells, generation, meter)?;
            if ash.is_some() || tried == window {
                return Ok(ash);
            }
        }
    }

    fn separate_after(
        &mut self,
        window: u64,
        cells: &[Point],
        generation: u64,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Ash>, Stop> {
        let [envelope, last] = self.rule.envelope(cells, window, meter)?;
        let mut groups = Groups::within::<NEAR>(&envelope);
        let member = |cell: &Point| envelope.partition_point(|at| at < cell);
        // A spaceship may trail sparks that die alone, and that only its past joins to it.
        let lasting: FxHashSet<usize> =
            last.iter().map(|cell| groups.leader(member(cell))).collect();
        let sparks: Vec<_> =
            cells.iter().filter(|cell| !lasting.contains(&groups.leader(member(cell)))).collect();
        for spark in sparks {
            meter.spend_on(SPARK_REACH as usize)?;
            for near in within(cells, *spark, SPARK_REACH) {
                groups.join(member(spark), member(near));
            }
        }
        let mut groups = groups.gather(cells.iter().map(|cell| (member(cell), *cell)));
        // What does not recur is most often the largest.
        groups.sort_by_key(|cells| std::cmp::Reverse(cells.len()));
        groups
            .into_iter()
            .map(|cells| self.place(cells.iter().copied(), generation, window, meter).transpose())
            .collect::<Option<_>>()
            .transpose()
    }

    /// The same for a few common objects, without running them. It may miss rare ones.
    pub(crate) fn glance(
        &mut self,
        cells: &[Point],
        generation: u64,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Ash>, Stop> {
        let members = Groups::within::<NEAR>(cells).sorted();
        // They come from left to right, so one that lies far to the left can brush no later one.
        let (mut ash, mut recent) = (Ash::new(), Ash::with_capacity(16));
        for group in members.chunk_by(|a, b| a.0 == b.0) {
            if group.len() > GLANCE_CELLS {
                return Ok(None);
            }
            let behind = cells[group[0].1].x - 8 * GLANCE as i64;
            if recent.len().is_multiple_of(16) {
                ash.extend(recent.extract_if(.., |placed| placed.reach.max.x < behind));
            }
            let own = group.iter().map(|&(_, at)| cells[at]);
            let mut found = self.place(own, generation, GLANCE, meter)?;
            while let Some(placed) = &found
                && let Some(brushed) = recent.iter().position(|other| placed.brushes(other))
            {
                let other = recent.swap_remove(brushed);
                let mut both: Vec<_> =
                    placed.cells(generation).chain(other.cells(generation)).collect();
                if both.len() > GLANCE_CELLS {
                    return Ok(None);
                }
                both.sort_unstable();
                found = self.place(both.iter().copied(), generation, GLANCE, meter)?;
            }
            let Some(placed) = found else { return Ok(None) };
            recent.push(placed);
        }
        recent.append(&mut ash);
        Ok(Some(recent))
    }

    /// The cluster that the sorted cells are known to be. It leaves them in `shape`.
    fn recall(&mut self, cells: impl Iterator<Item = Point>, generation: u64) -> Option<Placed> {
        self.shape.clear();
        self.shape.extend(cells);
        let origin = *self.shape.first()?;
        for cell in &mut self.shape {
            *cell = minus(*cell, origin);
        }
        self.known
            .get(&self.shape)
            .map(|cluster| Placed::new(Rc::clone(cluster), origin, generation))
    }

    fn place(
        &mut self,
        cells: impl Iterator<Item = Point> + Clone,
        generation: u64,
        window: u64,
        meter: &mut Meter<'_>,
    ) -> Result<Option<Placed>, Stop> {
        let origin = cells.clone().next().unwrap_or_default();
        if let Some(placed) = self.recall(cells, generation) {
            // What is remembered must not change an answer.
            return Ok((placed.motion().period <= window).then_some(placed));
        }
        let Some(mut cluster) = Cluster::examine(&self.shape, window, &self.rule, meter)? else {
            return Ok(None);
        };
        match cluster.pieces(&self.rule) {
            None => cluster.objects.push(cluster.whole(&self.orientations)),
            Some(pieces) => {
                for piece in pieces {
                    let own = self.place(piece.iter().copied(), 0, cluster.motion.period, meter)?;
                    cluster.objects.extend(own.iter().flat_map(Placed::objects));
                }
            }
        }
        if self.known_cells >= MOST_CELLS {
            (self.known, self.known_cells) = (FxHashMap::default(), 0);
        }
        self.known_cells += cluster.size() + 32;
        let cluster = Rc::new(cluster);
        self.known.insert(cluster.phases[0].clone(), Rc::clone(&cluster));
        Ok(Some(Placed::new(cluster, origin, generation)))
    }
}
