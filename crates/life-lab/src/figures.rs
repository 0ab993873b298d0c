//! The figures of a still life, oscillator or spaceship, taken over one period.

use std::fmt;
use std::ops::RangeInclusive;

use life_engine::{Motion, Orientation, Point, Speller, Tiling};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use rustc_hash::FxHashMap;

use crate::meter::Stop;
use crate::object::Object;
use crate::period::{gcd, primes_of};
use crate::run::Run;
use crate::shape::{Bounds, States, difference, minus, states};
use crate::transition::alternates;

/// A cycle with more cells in all its phases together, or a longer one, is not measured.
const MOST_CELLS: u64 = 50_000_000;
const LONGEST: u64 = 1_000_000;

/// The figures of what repeats.
#[derive(Clone, Debug, PartialEq)]
pub struct Figures {
    /// The generations until it has its shape again, though turned or flipped: LifeViewer's mod.
    /// Only square cells have one.
    pub modulus: Option<u64>,
    /// The fewest and the most live cells.
    pub population: RangeInclusive<u64>,
    /// The width and height of a box that holds each phase, and moves only with a spaceship.
    pub size: (u64, u64),
    /// How many cells change in a generation, on average.
    pub heat: f64,
    /// Each cell that ever lives, with its own period. A spaceship has none.
    pub periods: Vec<(Point, u64)>,
    /// Of those cells, the share that change, and the share that change with the full period.
    pub volatility: Option<(f64, f64)>,
    /// `None` under a rule of more than two states.
    pub object: Option<Object>,
}

impl Figures {
    /// Runs one period of a world that has `motion` from `age` on.
    pub(crate) fn measure(
        run: &mut Run<'_>,
        age: u64,
        motion: Motion,
    ) -> Result<Option<Box<Self>>, Stop> {
        let Motion { period, .. } = motion;
        if period > LONGEST || period * run.population(age)? > MOST_CELLS {
            return Ok(None);
        }
        let automaton = run.start.automaton().clone();
        let orientations = (automaton.states() == 2).then(|| Orientation::of(&automaton));
        let mut speller = orientations.as_deref().map(Speller::new);
        let alternates = alternates(&automaton);
        let mut rotor = Rotor::new(period);
        let mut world = run.at(age)?;
        let (first, mut now) = (world.unwrapped_cells(), states(world.cells()));
        let mut reach = Bounds::of(now.iter().map(|cell| cell.0));
        let (mut fewest, mut most, mut size, mut changed) = (u64::MAX, 0, (0, 0), 0);
        let mut modulus = period;
        for generation in 0..period {
            let whole = world.space().grid().is_some() && motion.moves();
            let phase: Vec<Point> = if whole {
                world.unwrapped_cells().points().collect()
            } else {
                now.iter().map(|cell| cell.0).collect()
            };
            (fewest, most) = (fewest.min(phase.len() as u64), most.max(phase.len() as u64));
            let bounds = Bounds::of(phase.iter().copied());
            reach = if motion.moves() { bounds } else { reach.union(bounds) };
            size = (reach.rect().width.max(size.0), reach.rect().height.max(size.1));
            // With B0, odd generations are shown inverted.
            if let Some(speller) = &mut speller
                && (!alternates || world.generation().is_multiple_of(2))
            {
                speller.see(&phase);
            }
            // A turn or a flip is undone by doing it twice, or four times.
            if [2, 4].map(|count| count * generation).contains(&period)
                && (!alternates || generation.is_multiple_of(2))
                && is_turned(&states(&first), &states(&world.unwrapped_cells()))
            {
                modulus = modulus.min(generation);
            }

            world = run.at(age + generation + 1)?;
            let next = states(world.cells());
            let flips = difference(&next, &now, Point::default());
            changed += flips.len();
            if !motion.moves() {
                rotor.note(generation, &flips);
            }
            now = next;
        }
        let periods = if motion.moves() { Vec::new() } else { rotor.periods(&now) };
        let share = |counts: &dyn Fn(u64) -> bool| {
            let cells = periods.iter().filter(|cell| cell.1 > 1 && counts(cell.1));
            cells.count() as f64 / periods.len() as f64
        };
        Ok(Some(Box::new(Self {
            modulus: (automaton.tiling() == Tiling::Square).then_some(modulus),
            population: fewest..=most,
            size,
            heat: changed as f64 / period as f64,
            volatility: (!motion.moves()).then(|| (share(&|_| true), share(&|own| own == period))),
            periods,
            object: speller.map(|speller| Object::new(&speller.finish(motion))),
        })))
    }
}

fn is_turned(a: &States, b: &States) -> bool {
    a.len() == b.len()
        && Orientation::all().any(|turn| {
            let mut turned: States = a.iter().map(|&(at, state)| (turn.apply(at), state)).collect();
            turned.sort_unstable();
            difference(b, &turned, minus(b[0].0, turned[0].0)).is_empty()
        })
}

/// The cells of an oscillator that change.
///
/// Their histories are too long to keep. Instead each change adds a random weight for its
/// generation, less that for a fraction of the period later: the sum is 0 if the cell repeats after
/// that fraction.
struct Rotor {
    weights: Vec<i64>,
    /// The period, divided by each power of each of its prime factors, with that prime.
    fractions: Vec<(u64, u64)>,
    /// Where each cell's `sums` start.
    cells: FxHashMap<Point, usize>,
    /// One for each cell and fraction.
    sums: Vec<i64>,
}

impl Rotor {
    fn new(period: u64) -> Self {
        let fractions = primes_of(period).into_iter().flat_map(|prime| {
            let divided = move |&part: &u64| part.is_multiple_of(prime).then(|| part / prime);
            std::iter::successors(divided(&period), divided).map(move |part| (part, prime))
        });
        let mut random = Xoshiro256PlusPlus::seed_from_u64(0);
        Self {
            weights: (0..period).map(|_| random.random()).collect(),
            fractions: fractions.collect(),
            cells: FxHashMap::default(),
            sums: Vec::new(),
        }
    }

    fn note(&mut self, generation: u64, changes: &States) {
        let weight = |later| self.weights[(generation + later) as usize % self.weights.len()];
        let weights: Vec<i64> =
            self.fractions.iter().map(|&(part, _)| weight(0).wrapping_sub(weight(part))).collect();
        for &(cell, change) in changes {
            let start = *self.cells.entry(cell).or_insert(self.sums.len());
            self.sums.resize(self.sums.len().max(start + weights.len()), 0);
            for (sum, weight) in self.sums[start..].iter_mut().zip(&weights) {
                *sum = sum.wrapping_add(weight.wrapping_mul(change.into()));
            }
        }
    }

    /// Those of its own cells, and of the others in one `phase`, sorted.
    fn periods(&self, phase: &States) -> Vec<(Point, u64)> {
        let stator = phase.iter().filter(|cell| !self.cells.contains_key(&cell.0));
        let rotor = self.cells.iter().map(|(&cell, &start)| {
            let repeats =
                self.fractions.iter().zip(&self.sums[start..]).filter(|&(_, &sum)| sum == 0);
            (
                cell,
                repeats.fold(self.weights.len() as u64, |period, (&(_, prime), _)| period / prime),
            )
        });
        let mut periods: Vec<_> = stator.map(|cell| (cell.0, 1)).chain(rotor).collect();
        periods.sort_unstable();
        periods
    }
}

/// A speed in lowest terms. It prints as `c/4 diagonal` or `(2,1)c/6 oblique`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Speed {
    along: u64,
    across: u64,
    generations: u64,
}

/// The line that a spaceship follows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// A row or a column.
    Orthogonal,
    /// At 45°.
    Diagonal,
    /// Any other.
    Oblique,
}

impl Speed {
    /// Only what moves has one.
    pub fn of(motion: Motion) -> Option<Self> {
        let (x, y) = (motion.shift.x.unsigned_abs(), motion.shift.y.unsigned_abs());
        let common = gcd(gcd(x, y), motion.period);
        motion.moves().then(|| Self {
            along: x.max(y) / common,
            across: x.min(y) / common,
            generations: motion.period / common,
        })
    }

    /// Its line.
    pub fn direction(self) -> Direction {
        match self.across {
            0 => Direction::Orthogonal,
            across if across == self.along => Direction::Diagonal,
            _ => Direction::Oblique,
        }
    }

    /// Such as `c/4`, `2c/5` or `(2,1)c/6`, where c is one cell in each generation.
    pub fn fraction(self) -> String {
        let cells = match (self.direction(), self.along) {
            (Direction::Oblique, along) => format!("({along},{})", self.across),
            (_, 1) => String::new(),
            (_, along) => along.to_string(),
        };
        match self.generations {
            1 => format!("{cells}c"),
            generations => format!("{cells}c/{generations}"),
        }
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let direction = match self.direction() {
            Direction::Orthogonal => "orthogonal",
            Direction::Diagonal => "diagonal",
            Direction::Oblique => "oblique",
        };
        write!(f, "{} {direction}", self.fraction())
    }
}
