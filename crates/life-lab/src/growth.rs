//! Proves that a world grows for ever, as guns, puffers, rakes and wickstretchers do.
//!
//! Such a world is a few *nodes*, each of which repeats and moves by its own shift in a period,
//! joined by straight *bands* that lengthen: a gun and the head of its stream, or a puffer and the
//! end of its trail. Compare two generations a period apart, with the earlier one moved by a node's
//! shift. The proof asks that, for every node, they differ only close to the other nodes and to the
//! bands that do not end at this one.
//!
//! Then the same holds a period later, and so for ever. For if nodes and bands that share no end are
//! far apart, all that lies within a period's reach of any cell has some node in common. Around that
//! cell the world simply moves by that node's shift, and so does every difference: it stays close to
//! its own node or band. Those only draw further apart, and a band with a live cell gains one in
//! every period.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::f64::consts::SQRT_2;

use life_engine::{Motion, Point, Tiling};

use crate::ash::{Placed, Separator};
use crate::groups::Groups;
use crate::meter::Stop;
use crate::object::Object;
use crate::period::least;
use crate::run::Run;
use crate::shape::{NEAR, States, difference, minus, plus, states, times};

const MOST_NODES: usize = 12;

/// The numbers of the nodes at a band's ends, or of one node twice.
type Part = [usize; 2];

/// A place, in cells from the middle of the world as it began.
type Vector = [f64; 2];

pub(crate) struct Growth {
    /// That of everything together, which may be a multiple of the gun's or the puffer's own.
    period: u64,
    age: u64,
    /// The world at that age.
    cells: States,
    middle: Point,
    /// The shift of each node.
    nodes: Vec<Point>,
    bands: Vec<Part>,
    /// How far from a node or a band a cell still belongs to it.
    radius: f64,
}

/// What makes a world grow.
pub(crate) struct Engine {
    pub(crate) period: u64,
    /// For a gun, the spaceships of one period, if the rule lets them be named.
    pub(crate) emits: Option<Vec<Object>>,
}

impl Growth {
    /// The proof for a world on the plane, from `age` on, if it grows with a small multiple of `unit`.
    pub(crate) fn prove(run: &mut Run<'_>, age: u64, unit: u64) -> Result<Option<Self>, Stop> {
        // Past this, even parts that leave each other at the speed of light would be too close.
        for period in [1, 2, 4, 3]
            .map(|count| unit.saturating_mul(count))
            .into_iter()
            .filter(|&period| period <= age / 4)
        {
            let reach = period.saturating_mul(run.start.automaton().range().into());
            let Some((nodes, [before, cells])) = find_nodes(run, age, period, reach)? else {
                continue;
            };
            let differences: Vec<_> =
                nodes.iter().map(|&by| difference(&cells, &before, by)).collect();
            run.meter.spend_on(2 * nodes.len() * cells.len())?;
            let mut growth = Self::new(run, nodes, cells, age, period);
            growth.bands = growth.find_bands(&differences);
            let clearance = growth.clearance();
            let longest =
                growth.nodes.iter().map(|by| by.x.abs().max(by.y.abs())).max().unwrap_or(0);
            // A cell more allows for rounding.
            growth.radius = clearance / 2.0 - SQRT_2 * (reach as f64 + longest as f64) - 1.0;
            if growth.holds(&differences) {
                return Ok(Some(growth));
            }
            // Parts that draw apart, but are still too close, would be so for a longer period too.
            if clearance > 1.0 && growth.radius <= 0.0 {
                break;
            }
        }
        Ok(None)
    }

    /// With no bands yet. The `cells` are those of a period after `age` for each node.
    fn new(run: &Run<'_>, nodes: Vec<Point>, cells: States, age: u64, period: u64) -> Self {
        let start = run
            .start
            .bounds()
            .map(|it| Point::new(it.left + (it.width / 2) as i64, it.top + (it.height / 2) as i64));
        let (age, middle) = (age + nodes.len() as u64 * period, start.unwrap_or_default());
        Self { period, age, cells, middle, nodes, bands: Vec::new(), radius: 0.0 }
    }

    fn holds(&self, differences: &[States]) -> bool {
        // Three bands in a triangle have no node in common, though each two have.
        let is_band = |a: usize, b: usize| self.bands.contains(&[a, b]);
        let closes = |&[a, b]: &Part| (0..a).any(|other| is_band(other, a) && is_band(other, b));
        let is_far_from = |node, cell| {
            let mut others = self.parts().filter(|part| !part.contains(&node));
            others.any(|part| self.distance(cell, part) <= self.radius)
        };
        self.radius > 0.0
            && !self.bands.is_empty()
            && !self.bands.iter().any(closes)
            && differences
                .iter()
                .enumerate()
                .all(|(node, cells)| cells.iter().all(|&(cell, _)| is_far_from(node, cell)))
            && self.bands.iter().all(|&band| self.cells_of(band).next().is_some())
    }

    /// The pairs of nodes that have, half way between them, a cell that keeps step with both.
    fn find_bands(&self, differences: &[States]) -> Vec<Part> {
        let count = self.nodes.len();
        let pairs = (0..count).flat_map(|a| (a + 1..count).map(move |b| [a, b]));
        let is_band = |&[a, b]: &Part| {
            let (from, to) = (self.place(a), self.place(b));
            let halfway = [0, 1].map(|axis| f64::midpoint(from[axis], to[axis]));
            let keeps_step = |cell, node: usize| {
                differences[node].binary_search_by_key(&cell, |other| other.0).is_err()
            };
            let is_between = |node| to_segment(self.place(node), from, to) < 0.5;
            (0..count).filter(|&node| is_between(node)).count() == 2
                && self.cells.iter().any(|&(cell, _)| {
                    between(self.vector(cell), halfway) < between(from, to) / 4.0
                        && keeps_step(cell, a)
                        && keeps_step(cell, b)
                })
        };
        pairs.filter(is_band).collect()
    }

    fn parts(&self) -> impl Iterator<Item = Part> {
        (0..self.nodes.len()).map(|node| [node; 2]).chain(self.bands.iter().copied())
    }

    /// The least distance between two parts that share no node.
    fn clearance(&self) -> f64 {
        let pairs = self.parts().flat_map(|a| self.parts().map(move |b| [a, b]));
        let apart = pairs.filter(|[a, b]| !a.iter().any(|node| b.contains(node)));
        let distances = apart.map(|[one, other]| {
            let side = |[a, b]: Part, node: usize| {
                let [along, to] = [b, node].map(|end| minus(self.nodes[end], self.nodes[a]));
                (i128::from(along.x) * i128::from(to.y))
                    .cmp(&(i128::from(along.y) * i128::from(to.x)))
            };
            let straddles = |part, [a, b]: Part| side(part, a) as i8 * (side(part, b) as i8) < 0;
            if straddles(one, other) && straddles(other, one) {
                return 0.0;
            }
            // The pair comes in both orders, so this takes all four ends.
            let [a, b] = one.map(|node| self.place(node));
            let [c, d] = other.map(|node| self.place(node));
            to_segment(a, c, d).min(to_segment(b, c, d))
        });
        distances.fold(f64::MAX, f64::min)
    }

    fn place(&self, node: usize) -> Vector {
        let periods = self.age as f64 / self.period as f64;
        [self.nodes[node].x, self.nodes[node].y].map(|shift| shift as f64 * periods)
    }

    fn vector(&self, cell: Point) -> Vector {
        let Point { x, y } = minus(cell, self.middle);
        [x as f64, y as f64]
    }

    fn distance(&self, cell: Point, [a, b]: Part) -> f64 {
        to_segment(self.vector(cell), self.place(a), self.place(b))
    }

    /// The cells that belong to a band, and to nothing else.
    fn cells_of(&self, band: Part) -> impl Iterator<Item = (Point, i32)> {
        self.cells.iter().copied().filter(move |&(cell, _)| {
            self.parts().all(|part| (self.distance(cell, part) <= self.radius) == (part == band))
        })
    }

    /// A band of objects that move with one of its ends comes out of the other end. If all bands
    /// come out of a node that stands still, the world is a gun.
    pub(crate) fn engine(
        &self,
        run: &mut Run<'_>,
        separator: Option<&mut Separator>,
    ) -> Result<Engine, Stop> {
        let (mut sources, mut ships) = (Vec::new(), Vec::new());
        for &band in &self.bands {
            let load = self.load(run, band)?;
            let is_source = |&end: &usize| load.as_ref().is_none_or(|load| load.0 != end);
            sources.extend(band.into_iter().filter(is_source));
            ships.extend(load.map(|load| load.1));
        }
        let period = least(self.period, |period| {
            let (later, count) = (states(run.at(self.age + period)?.cells()), self.period / period);
            Ok(sources.iter().all(|&node| {
                let Point { x, y } = self.nodes[node];
                let shift = Point::new(x / count as i64, y / count as i64);
                let is_outside = |cell| self.distance(cell, [node; 2]) > self.radius;
                times(shift, count as i64) == self.nodes[node]
                    && difference(&later, &self.cells, shift).iter().all(|it| is_outside(it.0))
            }))
        })?;
        if sources.iter().any(|&node| self.nodes[node] != Point::default()) {
            return Ok(Engine { period, emits: None });
        }
        let mut counts = BTreeMap::<Object, u64>::new();
        if let Some(separator) = separator {
            for cells in ships {
                let ash = separator.separate(&cells, 0, self.period, &mut run.meter)?;
                for (ship, _) in ash.iter().flatten().flat_map(Placed::objects) {
                    *counts.entry(ship).or_default() += 1;
                }
            }
        }
        let emits = counts.into_iter().flat_map(|(ship, count)| {
            std::iter::repeat_n(ship, (count * period / self.period) as usize)
        });
        Ok(Engine { period, emits: Some(emits.collect()) })
    }

    /// What a band gains in a period, and the end that this moves with, if it can live alone.
    fn load(&self, run: &mut Run<'_>, band: Part) -> Result<Option<(usize, Vec<Point>)>, Stop> {
        const CUTS: usize = 6;
        let (cells, step) = (self.cells_of(band), minus(self.nodes[band[1]], self.nodes[band[0]]));
        let (cells, states): (Vec<Point>, Vec<i32>) = cells.unzip();
        let along = |cell| {
            let cell = minus(cell, cells[0]);
            i128::from(cell.x) * i128::from(step.x) + i128::from(cell.y) * i128::from(step.y)
        };
        let length = along(plus(cells[0], step));
        let ends = cells.iter().map(|&cell| along(cell));
        let middle = i128::midpoint(ends.clone().min().unwrap_or(0), ends.max().unwrap_or(0));
        // A cut must not pass through an object, so touching cells go together, and it is tried in
        // the widest gaps.
        for mut groups in [Groups::within::<NEAR>(&cells), Groups::within::<1>(&cells)] {
            let places: Vec<_> =
                (0..cells.len()).map(|at| along(cells[groups.leader(at)])).collect();
            let mut cuts: Vec<_> =
                places.iter().filter(|&at| (at - middle).abs() <= length).collect();
            cuts.sort_unstable();
            cuts.dedup();
            let mut gaps: Vec<_> =
                cuts.windows(2).map(|pair| (pair[1] - pair[0], *pair[1])).collect();
            gaps.sort_by_key(|&(gap, at)| (Reverse(gap), at.rem_euclid(length), at));
            gaps.dedup_by_key(|gap| gap.1.rem_euclid(length));
            for &(_, cut) in gaps.iter().take(CUTS) {
                let slice =
                    (0..cells.len()).filter(|&at| (cut..cut + length).contains(&places[at]));
                let mut world = run.at(self.age)?;
                world.set_cells(slice.clone().map(|at| (cells[at], states[at] as u8)).collect());
                let before = world.clone();
                run.advance(&mut world, self.period)?;
                let shift = Motion::between(&before, &world).map(|motion| motion.shift);
                if let Some(end) = band.into_iter().find(|&end| Some(self.nodes[end]) == shift) {
                    return Ok(Some((end, slice.map(|at| cells[at]).collect())));
                }
            }
        }
        Ok(None)
    }
}

/// The shifts of the nodes, and the last two of the generations a period apart that showed them.
type Nodes = (Vec<Point>, [States; 2]);

/// The first cell of all belongs to a node, and shows its shift. Taking each generation, so moved,
/// from the next one leaves a series without that node, whose first cell shows another.
fn find_nodes(run: &mut Run<'_>, age: u64, period: u64, reach: u64) -> Result<Option<Nodes>, Stop> {
    let is_chequered = run.start.automaton().tiling() == Tiling::Triangular;
    let mut nodes = Vec::new();
    // The latest member of each series.
    let mut series = vec![states(run.at(age)?.cells())];
    for count in 1..=MOST_NODES as u64 {
        let mut latest = vec![states(run.at(age + count * period)?.cells())];
        for (level, old) in series.iter().enumerate() {
            let new = &latest[level];
            run.meter.spend_on(new.len())?;
            if level == nodes.len() {
                let Some((new, old)) = new.first().zip(old.first()) else { return Ok(None) };
                let shift @ Point { x, y } = minus(new.0, old.0);
                let is_possible = x.unsigned_abs().max(y.unsigned_abs()) <= reach
                    && !(is_chequered && (x + y) % 2 != 0);
                if !is_possible || nodes.contains(&shift) {
                    return Ok(None);
                }
                nodes.push(shift);
            }
            latest.push(difference(new, old, nodes[level]));
        }
        match latest[nodes.len()].len() {
            0 => return Ok(Some((nodes, [series.swap_remove(0), latest.swap_remove(0)]))),
            left if left > 8 * latest[0].len() + 10_000 => return Ok(None),
            _ => series = latest,
        }
    }
    Ok(None)
}

fn between(a: Vector, b: Vector) -> f64 {
    ((a[0] - b[0]).powi(2) + (a[1] - b[1]).powi(2)).sqrt()
}

fn to_segment(point: Vector, from: Vector, to: Vector) -> f64 {
    let [along, own] = [to, point].map(|end| [end[0] - from[0], end[1] - from[1]]);
    let square = (along[0] * along[0] + along[1] * along[1]).max(f64::MIN_POSITIVE);
    let share = ((own[0] * along[0] + own[1] * along[1]) / square).clamp(0.0, 1.0);
    between(own, along.map(|length| share * length))
}
