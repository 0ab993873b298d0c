//! Finds periods, by baby steps and giant steps.
//!
//! A few generations at even steps are noted, and then the run leaps by that many steps at a time
//! until it lands on one of them again.

use life_engine::{Motion, Sighting, Space, World};
use rustc_hash::FxHashMap;

use crate::meter::Stop;
use crate::run::Run;

const MOST_GIANT_STEPS: u64 = 1024;

/// The generations that a search may look at: so many, at even steps.
#[derive(Clone, Copy)]
pub(crate) struct Steps {
    length: u64,
    count: u64,
}

impl Steps {
    /// The ways to search so many generations, of which the last misses no period. Long steps come
    /// first: the engine has met their results on its own leaps, while a single generation costs it
    /// as much as the world has parts. Only on the plane does it remember any.
    pub(crate) fn within(span: u64, space: Space) -> impl Iterator<Item = Self> {
        let all = [256, 16, 1].into_iter().map(move |length| Self { length, count: span / length });
        all.filter(move |steps| steps.length == 1 || steps.count >= 64 && space == Space::Plane)
    }

    /// Those that cover half as many generations.
    pub(crate) fn halved(self) -> Self {
        Self { count: self.count / 2, ..self }
    }

    /// The baby steps that balance giant steps of so many looks each.
    fn babies(self, looks: u64) -> u64 {
        (self.count * looks).isqrt().next_power_of_two().clamp(32, 4096)
    }
}

/// An age at which the whole world repeats, and how.
pub(crate) fn of_world(
    run: &mut Run<'_>,
    age: u64,
    steps: Steps,
) -> Result<Option<(u64, Motion)>, Stop> {
    let space = run.start.space();
    // Only where all places are alike has a shape that moved the same future.
    let may_move = matches!(space, Space::Plane | Space::Torus(_) | Space::Tube { .. });
    let found = recurrence(run, age, steps, may_move)?;
    if let Some((age, motion)) = found.filter(|found| found.1.moves() && space != Space::Plane) {
        let mut alone = run.at(age)?;
        let cells = alone.unwrapped_cells();
        alone.set_space(Space::Plane);
        alone.set_cells(cells);
        let before = alone.clone();
        run.advance(&mut alone, motion.period)?;
        // What got there by spreading around a torus is no spaceship.
        if Motion::between(&before, &alone) != Some(motion) {
            return recurrence(run, age, steps, false);
        }
    }
    Ok(found)
}

fn recurrence(
    run: &mut Run<'_>,
    age: u64,
    steps: Steps,
    may_move: bool,
) -> Result<Option<(u64, Motion)>, Stop> {
    let Some((age, period)) = first_repeat(run, age, steps, may_move, |world| world)? else {
        return Ok(None);
    };
    let motion = Motion::between(&run.at(age)?, &run.at(age + period)?);
    Ok(motion.filter(|motion| may_move || !motion.moves()).map(|motion| (age, motion)))
}

/// An age from `age` on at which a `part` of the world looks as it does later, and how soon.
fn first_repeat(
    run: &mut Run<'_>,
    age: u64,
    steps: Steps,
    may_move: bool,
    part: impl Fn(World) -> World,
) -> Result<Option<(u64, u64)>, Stop> {
    let look =
        |world| Sighting::of(&part(world)).map(|it| (it.shape, (!may_move).then_some(it.corner)));
    let (babies, mut seen) = (steps.babies(1), FxHashMap::default());
    let giants =
        (1..=steps.count.div_ceil(babies).clamp(1, MOST_GIANT_STEPS)).map(|giant| giant * babies);
    for step in (0..babies).chain(giants) {
        let now = age + step * steps.length;
        let Some(key) = look(run.at(now)?) else { break };
        if let Some(&then) = seen.get(&key) {
            run.keep(then)?;
            let returns = |period| Ok(look(run.at(then + period)?).as_ref() == Some(&key));
            return Ok(Some((then, least(now - then, returns)?)));
        }
        if step < babies {
            seen.insert(key, now);
        }
    }
    Ok(None)
}

/// A guess at the period of a gun: that of the cells in the box that the world began in.
pub(crate) fn of_home(run: &mut Run<'_>, age: u64, steps: Steps) -> Result<Option<u64>, Stop> {
    let Some(home) = run.start.bounds() else { return Ok(None) };
    let found = first_repeat(run, age, steps, false, |mut world| {
        world.set_cells(world.cells().inside(home));
        world
    })?;
    Ok(found.map(|(_, period)| period))
}

/// A guess at the period in which the population gains a fixed amount from `age` on. If it gains
/// nothing, that may be a multiple of its period.
pub(crate) fn of_population(
    run: &mut Run<'_>,
    age: u64,
    steps: Steps,
) -> Result<Option<u64>, Stop> {
    let Some(count) = steps_of_gains(run, age, steps)? else { return Ok(None) };
    let mut after = |generations| run.population(age + generations).map(i128::from);
    let (whole, first) = (count * steps.length, after(0)?);
    let all = after(whole)? - first;
    let is_in_line = |period: u64| {
        for later in [period, 2 * period] {
            if all == 0 || (after(later)? - first) * i128::from(whole) != all * i128::from(later) {
                return Ok(false);
            }
        }
        Ok(true)
    };
    least(whole, is_in_line).map(Some)
}

/// The steps after which the gains from one to the next seem to repeat.
fn steps_of_gains(run: &mut Run<'_>, age: u64, steps: Steps) -> Result<Option<u64>, Stop> {
    /// So many gains in a row tell one place in a period from the others.
    const SIGNATURE: u64 = 6;
    // Over less than four generations, a stream of common spaceships would swing ever more widely.
    let lag = 4_u64.div_ceil(steps.length);
    let mut gains = |from: u64, count: u64| -> Result<Vec<i64>, Stop> {
        let ages = (from..from + count + lag).map(|step| age + step * steps.length);
        let populations = ages.map(|age| run.population(age)).collect::<Result<Vec<_>, _>>()?;
        let pairs = populations.iter().zip(&populations[lag as usize..]);
        Ok(pairs.map(|(&old, &new)| new as i64 - old as i64).collect())
    };
    let babies = steps.babies(4);
    let known = gains(0, babies)?;
    let repeats = |&period: &usize| known[period..] == known[..known.len() - period];
    if let Some(period) = (1..=known.len() / 2).find(repeats) {
        return Ok(Some(period as u64));
    }
    // The first signature that is not among those known.
    let stride = babies - SIGNATURE + 1;
    for later in
        (1..=steps.count.div_ceil(stride).clamp(1, MOST_GIANT_STEPS)).map(|giant| giant * stride)
    {
        let signature = gains(later, SIGNATURE)?;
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
    for count in 1..=(age / 4 / beat).clamp(1, MOST_BEATS) as usize {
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
        // From below, as short steps are the cheapest to try.
        let mut shorter = period;
        while shorter.is_multiple_of(prime) {
            shorter /= prime;
        }
        while shorter < period && !is_period(shorter)? {
            shorter *= prime;
        }
        period = shorter;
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
        let steps = Steps { length: 1, count: 64 };
        assert_eq!(steps.babies(4), 32);
        assert!(matches!(of_population(&mut run, 60, steps), Ok(Some(30))));
        for steps in Steps::within(1 << 14, Space::Plane) {
            assert_eq!(of_population(&mut run, 1 << 10, steps), Ok(Some(30)));
            assert_eq!(of_home(&mut run, 1 << 10, steps), Ok(Some(30)));
        }
    }
}
