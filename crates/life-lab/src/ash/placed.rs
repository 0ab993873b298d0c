//! Clusters in their places: where they are in any generation, and whether they ever meet.

use std::ops::RangeInclusive;
use std::rc::Rc;

use life_engine::{Motion, Point};

use super::cluster::Cluster;
use crate::meter::{Meter, Stop};
use crate::object::Object;
use crate::period::lcm;
use crate::shape::{Bounds, NEAR, minus, plus, times, within};

/// Clusters whose boxes stay near each other for longer are taken to meet.
const LONGEST_PASSING: u64 = 4096;

/// The clusters of a settled world.
pub(crate) type Ash = Vec<Placed>;

/// A cluster that is in its first phase at `generation`, with its own (0, 0) at `origin`.
#[derive(Clone)]
pub(crate) struct Placed {
    pub(crate) cluster: Rc<Cluster>,
    origin: Point,
    generation: u64,
    /// Around every cell that lives during the period from then on.
    pub(super) reach: Bounds,
}

impl Placed {
    pub(super) fn new(cluster: Rc<Cluster>, origin: Point, generation: u64) -> Self {
        Self { reach: cluster.reach.moved(origin), cluster, origin, generation }
    }

    pub(crate) fn moved(&self, shift: Point) -> Self {
        Self::new(Rc::clone(&self.cluster), plus(self.origin, shift), self.generation)
    }

    pub(crate) fn motion(&self) -> Motion {
        self.cluster.motion
    }

    /// With their boxes, as they were placed.
    pub(crate) fn objects(&self) -> impl Iterator<Item = (Object, Bounds)> {
        let objects = self.cluster.objects.iter();
        objects.map(|(object, bounds)| (object.clone(), bounds.moved(self.origin)))
    }

    /// Its sorted cells at any generation, earlier ones too, as if it had always been alone.
    pub(crate) fn cells(&self, generation: u64) -> impl ExactSizeIterator<Item = Point> {
        let (phase, origin) = self.phase(generation);
        phase.iter().map(move |&cell| plus(cell, origin))
    }

    /// Around every cell that lives during the period that `generation` is in.
    pub(crate) fn reach_at(&self, generation: u64) -> Bounds {
        self.cluster.reach.moved(self.phase(generation).1)
    }

    fn phase(&self, generation: u64) -> (&[Point], Point) {
        let (since, period) = (self.since(generation), self.motion().period as i64);
        let origin = plus(self.origin, times(self.motion().shift, since.div_euclid(period)));
        (&self.cluster.phases[since.rem_euclid(period) as usize], origin)
    }

    fn since(&self, generation: u64) -> i64 {
        generation.wrapping_sub(self.generation) as i64
    }

    /// Whether two clusters that keep pace, and were placed together, may be near in some phase.
    #[inline]
    pub(super) fn brushes(&self, other: &Self) -> bool {
        self.reach.is_near(other.reach)
            && self.motion().keeps_pace_with(other.motion())
            && (self.motion().moves()
                || are_near(
                    (&self.cluster.envelope, self.origin),
                    (&other.cluster.envelope, other.origin),
                ))
    }

    /// Whether a cell of this spaceship is ever near one of `other`, from generation `from` on.
    #[inline]
    pub(crate) fn meets(&self, other: &Self, from: u64) -> bool {
        (other.motion().moves() || !self.has_passed(other, from)) && self.touches(other, from)
    }

    /// A quick sign that it is beyond the place of `other`, and goes further.
    #[inline]
    fn has_passed(&self, other: &Self, from: u64) -> bool {
        let (own, others, shift) = (self.reach, other.reach, self.motion().shift);
        let is_beyond = |shift: i64, ahead: i64, behind: i64| {
            shift >= 0 && ahead > NEAR || shift <= 0 && behind > NEAR
        };
        from >= self.generation
            && (is_beyond(shift.x, own.min.x - others.max.x, others.min.x - own.max.x)
                || is_beyond(shift.y, own.min.y - others.max.y, others.min.y - own.max.y))
    }

    fn touches(&self, other: &Self, from: u64) -> bool {
        let Some(passing) = self.passing(other, from) else { return false };
        let (first, mut length) = (*passing.start(), passing.end() - passing.start());
        if self.motion().keeps_pace_with(other.motion()) {
            length = lcm(self.motion().period, other.motion().period).unwrap_or(u64::MAX);
        }
        let touch = |generation| are_near(self.phase(generation), other.phase(generation));
        length > LONGEST_PASSING || (0..=length).any(|later| touch(from + first + later))
    }

    /// How long after generation `from` the boxes that glide along with the two are near.
    fn passing(&self, other: &Self, from: u64) -> Option<RangeInclusive<u64>> {
        /// One more allows for rounding.
        const MARGIN: f64 = NEAR as f64 + 1.0;
        let (mut first, mut end) = (0.0_f64, f64::MAX);
        let spans = |placed: &Self| placed.spans(from, self.origin);
        for (a, b) in spans(self).into_iter().zip(spans(other)) {
            // They are near along this axis while `a` has gained between these amounts on `b`.
            let (least, most) = (b.min - a.max - MARGIN, b.max - a.min + MARGIN);
            let speed = a.speed - b.speed;
            if speed != 0.0 {
                first = first.max((least / speed).min(most / speed));
                end = end.min((least / speed).max(most / speed));
            } else if least > 0.0 || most < 0.0 {
                return None;
            }
        }
        (first <= end).then(|| first as u64..=end.ceil() as u64)
    }

    /// The box that glides along with it, counted from a point nearby to keep the numbers exact.
    fn spans(&self, generation: u64, zero: Point) -> [Span; 2] {
        let (min, max) = (minus(self.reach.min, zero), minus(self.reach.max, zero));
        let Motion { period, shift } = self.motion();
        [(min.x, max.x, shift.x), (min.y, max.y, shift.y)].map(|(min, max, shift)| {
            let speed = shift as f64 / period as f64;
            let travelled = speed * self.since(generation) as f64;
            // It glides evenly, so it may be up to a period ahead of the cells.
            let (min, max) = (min - shift.max(0), max - shift.min(0));
            Span { min: min as f64 + travelled, max: max as f64 + travelled, speed }
        })
    }
}

/// A gliding box along one axis.
struct Span {
    min: f64,
    max: f64,
    speed: f64,
}

/// For two sets of sorted cells, each with the place of its (0, 0).
fn are_near(a: (&[Point], Point), b: (&[Point], Point)) -> bool {
    let (few, many) = if a.0.len() < b.0.len() { (a, b) } else { (b, a) };
    few.0
        .iter()
        .any(|&cell| within(many.0, plus(cell, minus(few.1, many.1)), NEAR).next().is_some())
}

/// Whether a spaceship meets another cluster, from generation `from` on.
pub(crate) fn collides(ash: &Ash, from: u64, meter: &mut Meter<'_>) -> Result<bool, Stop> {
    for (index, ship) in ash.iter().enumerate().filter(|(_, ship)| ship.motion().moves()) {
        meter.spend(10 * ash.len() as u64)?;
        let earlier = ash[..index].iter().filter(|other| !other.motion().moves());
        if earlier.chain(&ash[index + 1..]).any(|other| ship.meets(other, from)) {
            return Ok(true);
        }
    }
    Ok(false)
}
