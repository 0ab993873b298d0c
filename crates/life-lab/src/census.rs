//! What a world leaves behind.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::ops::ControlFlow;

use life_engine::{Motion, Point, Rect, Space, Speller, World};
use rustc_hash::FxHashSet;

use crate::ash::{Ash, Placed, Separator};
use crate::fate::{self, Fate};
use crate::meter::{LabError, Patience, Stop};
use crate::object::Object;
use crate::onset;
use crate::run::{Run, Seen};
use crate::shape::{Bounds, NEAR, listed, plus, square};

/// How a census ended.
#[derive(Clone, Debug)]
pub enum Outcome {
    /// Only objects are left, which will never meet.
    Settled(Census),
    /// It is proved to grow for ever.
    Growing,
    /// Nothing was proved.
    Unknown(Seen),
}

/// The objects of a settled world.
#[derive(Clone, Debug)]
pub struct Census {
    /// The first generation from which the population is periodic.
    pub settles: u64,
    /// The world, somewhat later, in which the rows' places hold.
    pub world: World,
    /// By falling count, and then by apgcode.
    pub rows: Vec<Row>,
}

/// All objects of one kind.
#[derive(Clone, Debug)]
pub struct Row {
    /// What they are.
    pub object: Object,
    /// The box around each, from the top down.
    pub places: Vec<Rect>,
}

/// Runs a world until it settles, and counts its objects, with the spaceships that escape.
///
/// `watch` is told very often how many generations have passed, and ends the watch by breaking.
pub fn census(
    world: &World,
    patience: Patience,
    mut watch: impl FnMut(u64) -> ControlFlow<()>,
) -> Result<Outcome, LabError> {
    let mut run = Run::new(world, patience, &mut watch)?;
    let mut separator = Separator::new(run.start.automaton())?;
    let outcome = take(&mut run, &mut separator);
    run.conclude(outcome, Outcome::Unknown)
}

fn take(run: &mut Run<'_>, separator: &mut Separator) -> Result<Outcome, Stop> {
    let fate = Fate::of(run, Some(separator))?;
    run.lift_bounds();
    let of_ash = |run: &mut Run<'_>, age, ash: Ash| -> Result<_, Stop> {
        let lifespan = onset::lifespan(run, age, &ash)?;
        Ok((age, onset::settling(run, lifespan, &ash)?, rows(ash.iter().flat_map(Placed::objects))))
    };
    let (age, settling, rows) = match fate {
        Fate::Grows(_) | Fate::Spreads => return Ok(Outcome::Growing),
        Fate::Dies { age } => (age, onset::death(run, age)?, Vec::new()),
        Fate::Settles { age, ash } => of_ash(run, age, ash)?,
        Fate::Repeats { age, motion } if run.start.space() != Space::Plane => {
            // The count may depend on the phase, so it must not depend on where the proof landed.
            let first = onset::first_in_cycle(run, age, motion)?;
            let objects = objects_on_grid(run, first, motion.period, separator)?;
            (first, settling_before(run, first, motion)?, rows(objects))
        }
        Fate::Repeats { age, motion } => {
            if let Some(ash) = fate::clusters(run, (age, motion), separator)? {
                of_ash(run, age, ash)?
            } else {
                let first = onset::first_in_cycle(run, age, motion)?;
                (age, settling_before(run, first, motion)?, rows([whole(run, age, motion)?]))
            }
        }
    };
    let settles = run.start.generation() + settling;
    Ok(Outcome::Settled(Census { settles, world: run.at(age)?, rows }))
}

/// The first age from which the population has the period that the world has from `first` on.
fn settling_before(run: &mut Run<'_>, first: u64, motion: Motion) -> Result<u64, Stop> {
    run.since(first, |run, age| {
        let in_cycle = age + (first - age).next_multiple_of(motion.period);
        Ok(run.population(age)? == run.population(in_cycle)?)
    })
}

/// A world that is too large to separate, as one object.
fn whole(run: &mut Run<'_>, age: u64, motion: Motion) -> Result<(Object, Bounds), Stop> {
    let (cells, mut speller) = (listed(run.at(age)?.cells()), Speller::new(&[]));
    speller.see(&cells);
    Ok((Object::new(&speller.finish(motion)), Bounds::of(cells)))
}

fn rows(objects: impl IntoIterator<Item = (Object, Bounds)>) -> Vec<Row> {
    let mut places = BTreeMap::<Object, Vec<Rect>>::new();
    for (object, place) in objects {
        places.entry(object).or_default().push(place.rect());
    }
    let row = |(object, mut places): (Object, Vec<Rect>)| {
        places.sort_by_key(|place| (place.top, place.left));
        Row { object, places }
    };
    let mut rows: Vec<Row> = places.into_iter().map(row).collect();
    rows.sort_by_key(|row| Reverse(row.places.len()));
    rows
}

/// The objects of a bounded world that has `period`. A cluster of cells is lifted off the grid,
/// across its edges, and is [`Object::other`] if it would not last on the plane.
fn objects_on_grid(
    run: &mut Run<'_>,
    age: u64,
    period: u64,
    separator: &mut Separator,
) -> Result<Vec<(Object, Bounds)>, Stop> {
    /// Over its whole period, a glider's trail may wind all around a torus.
    const LONGEST_WINDOW: u64 = 256;
    let (settled, window) = (run.at(age)?, period.min(LONGEST_WINDOW));
    let mut envelope = settled.cells().clone();
    for later in 1..=window {
        envelope = envelope.union(run.at(age + later)?.cells());
    }
    let mut unvisited: FxHashSet<Point> = envelope.points().collect();
    let mut objects = Vec::new();
    for seed in listed(settled.cells()) {
        let mut cluster = Vec::new();
        let mut frontier = vec![seed];
        while let Some(point) = frontier.pop() {
            if let Some(cell) = settled.space().source(point).filter(|at| unvisited.remove(at)) {
                cluster.extend(settled.cells().get(cell).then_some(point));
                frontier.extend(square(NEAR).map(|offset| plus(point, offset)));
            }
        }
        cluster.sort_unstable();
        match separator.separate(&cluster, age, window, &mut run.meter)? {
            Some(ash) => objects.extend(ash.iter().flat_map(Placed::objects)),
            None => objects.push((Object::other(), Bounds::of(cluster))),
        }
    }
    Ok(objects)
}
