//! Finds periods, by baby steps and giant steps.
//!
//! A single generation costs the engine far more than one within a leap. So a few in a row are
//! noted, and then the run leaps by that many at a time until it lands on one of them again.

use life_engine::{Motion, Sighting, Space, World};
use rustc_hash::FxHashMap;

use crate::meter::Stop;
use crate::run::Run;

const MOST_GIANT_STEPS: u64 = 1024;

/// Those that balance the giant steps in a search for periods up to `reach`.
fn baby_steps(reach: u64) -> u64 {
    reach.isqrt().next_power_of_two().clamp(32, 4096)
}

/// An age at which the whole world repeats, and how. It looks for a period of up to `reach`.
pub(crate) fn of_world(
    run: &mut Run<'_>,
    age: u64,
    reach: u64,
) -> Result<Option<(u64, Motion)>, Stop> {
    let space = run.start.space();
    // Only where all places are alike has a shape that moved the same future.
    let may_move = matches!(space, Space::Plane | Space::Torus(_) | Space::Tube { .. });
    let found = recurrence(run, age, reach, may_move)?;
    if let Some((age, motion)) = found.filter(|found| found.1.moves() && space != Space::Plane) {
        let mut alone = run.at(age)?;
        let cells = alone.unwrapped_cells();
        alone.set_space(Space::Plane);
        alone.set_cells(cells);
        let before = alone.clone();
        run.advance(&mut alone, motion.period)?;
        // What got there by spreading around a torus is no spaceship.
        if Motion::between(&before, &alone) != Some(motion) {
            return recurrence(run, age, reach, false);
        }
    }
    Ok(found)
}

fn recurrence(
    run: &mut Run<'_>,
    age: u64,
    reach: u64,
    may_move: bool,
) -> Result<Option<(u64, Motion)>, Stop> {
    let Some((age, period)) = first_repeat(run, age, reach, may_move, |world| world)? else {
        return Ok(None);
    };
    let then = run.keep(age)?;
    let mut motion = |period| -> Result<_, Stop> {
        let motion = Motion::between(&then, &run.at(age + period)?);
        Ok(motion.filter(|motion| may_move || !motion.moves()))
    };
    let period = least(period, |period| Ok(motion(period)?.is_some()))?;
    Ok(motion(period)?.map(|motion| (age, motion)))
}

/// An age from `age` on at which a `part` of the world looks as it does up to `reach` later, and
/// how much later.
fn first_repeat(
    run: &mut Run<'_>,
    age: u64,
    reach: u64,
    may_move: bool,
    part: impl Fn(World) -> World,
) -> Result<Option<(u64, u64)>, Stop> {
    let (babies, mut seen) = (baby_steps(reach), FxHashMap::default());
    let giants = (1..=(reach / babies).clamp(1, MOST_GIANT_STEPS)).map(|step| step * babies);
    for later in (0..babies).chain(giants) {
        let Some(Sighting { shape, corner }) = Sighting::of(&part(run.at(age + later)?)) else {
            break;
        };
        let key = (shape, (!may_move).then_some(corner));
        if let Some(&earlier) = seen.get(&key) {
            return Ok(Some((age + earlier, later - earlier)));
        }
        if later < babies {
            seen.insert(key, later);
        }
    }
    Ok(None)
}

/// A guess at the period of a gun: that of the cells in the box that the world began in.
pub(crate) fn of_home(run: &mut Run<'_>, age: u64, reach: u64) -> Result<Option<u64>, Stop> {
    let Some(home) = run.start.bounds() else { return Ok(None) };
    let found = first_repeat(run, age, reach, false, |mut world| {
        world.set_cells(world.cells().inside(home));
        world
    })?;
    Ok(found.map(|(_, period)| period))
}

/// A guess at the period in which the population gains a fixed amount, or nothing, from `age` on.
pub(crate) fn of_population(run: &mut Run<'_>, age: u64, reach: u64) -> Result<Option<u64>, Stop> {
    /// Gains are taken over so many generations, or a stream of common spaceships would swing them
    /// ever more widely.
    const LAG: u64 = 4;
    /// So many gains in a row tell one generation of a period from the others.
    const SIGNATURE: u64 = 6;
    let mut gains = |from: u64, count: u64| -> Result<Vec<i64>, Stop> {
        let populations = (from..from + count + LAG).map(|age| run.population(age));
        let populations = populations.collect::<Result<Vec<_>, _>>()?;
        let pairs = populations.iter().zip(&populations[LAG as usize..]);
        Ok(pairs.map(|(&old, &new)| new as i64 - old as i64).collect())
    };
    let babies = baby_steps(4 * reach);
    let known = gains(age, babies)?;
    let repeats = |&period: &usize| known[period..] == known[..known.len() - period];
    if let Some(period) = (1..=known.len() / 2).find(repeats) {
        return Ok(Some(period as u64));
    }
    // The first signature that is not among those known.
    let stride = babies - SIGNATURE + 1;
    for later in (1..=reach.div_ceil(stride).min(MOST_GIANT_STEPS)).map(|step| step * stride) {
        let signature = gains(age + later, SIGNATURE)?;
        let mut places = (0..).zip(known.windows(signature.len())).filter(|it| it.1 == signature);
        // One that is found more than twice is a quiet stretch, which tells nothing.
        if let (Some((first, _)), second, None) = (places.next(), places.next(), places.next()) {
            return Ok(Some(later - second.map_or(first, |it| it.0)));
        }
    }
    Ok(None)
}

/// The least multiple of `beat`, up to a quarter of `age`, in which the population twice gains the
/// same, and that gain.
pub(crate) fn of_gain(run: &mut Run<'_>, age: u64, beat: u64) -> Result<Option<(u64, i64)>, Stop> {
    const MOST_BEATS: u64 = 48;
    let mut populations = Vec::new();
    for count in 1..=(age / 4 / beat).min(MOST_BEATS) as usize {
        while populations.len() <= 2 * count + 1 {
            populations.push(run.population(age + populations.len() as u64 * beat)? as i64);
        }
        let gain = |from: usize| populations[from + count] - populations[from];
        if gain(0) == gain(count) && gain(1) == gain(count + 1) {
            return Ok(Some((count as u64 * beat, gain(0))));
        }
    }
    Ok(None)
}

/// The least period of something that has `period`.
pub(crate) fn least(
    mut period: u64,
    mut is_period: impl FnMut(u64) -> Result<bool, Stop>,
) -> Result<u64, Stop> {
    for prime in primes_of(period) {
        while period.is_multiple_of(prime) && is_period(period / prime)? {
            period /= prime;
        }
    }
    Ok(period)
}

pub(crate) fn primes_of(mut number: u64) -> Vec<u64> {
    let mut primes = Vec::new();
    while number > 1 {
        let first = primes.last().copied().unwrap_or(2);
        let prime = (first..=number.isqrt()).find(|&factor| number.is_multiple_of(factor));
        primes.push(prime.unwrap_or(number));
        number /= prime.unwrap_or(number);
    }
    primes.dedup();
    primes
}

pub(crate) fn gcd(a: u64, b: u64) -> u64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

pub(crate) fn lcm(a: u64, b: u64) -> Option<u64> {
    (a / gcd(a, b)).checked_mul(b)
}

#[cfg(test)]
mod tests {
    use std::ops::ControlFlow;

    use life_engine::Decoder;

    use super::*;
    use crate::Patience;

    #[test]
    fn giant_steps_find_a_period_that_the_baby_steps_do_not_show_twice() {
        let gun = b"24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$\
                    2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!";
        let world = Decoder::default().decode(gun).unwrap().world;
        let mut watch = |_| ControlFlow::Continue(());
        let mut run = Run::new(&world, Patience::default(), &mut watch).unwrap();
        assert_eq!(baby_steps(4 * 64), 32);
        assert!(matches!(of_population(&mut run, 60, 64), Ok(Some(30))));
    }
}
