//! When a world's fate began: the first generation of a cycle, of its ash, or of its death.

use life_engine::Motion;

use crate::ash::{Ash, collides};
use crate::meter::Stop;
use crate::run::Run;

/// The first age at which the world has the `motion` that it has at `age`.
pub(crate) fn first_in_cycle(run: &mut Run<'_>, age: u64, motion: Motion) -> Result<u64, Stop> {
    run.first_age(age, |run, age| {
        let then = run.at(age)?;
        Ok(Motion::between(&then, &run.at(age + motion.period)?) == Some(motion))
    })
}

/// The age from which the world is the `ash` that it is at `age`.
pub(crate) fn lifespan(run: &mut Run<'_>, age: u64, ash: &Ash) -> Result<u64, Stop> {
    let is_ash = |run: &mut Run<'_>, age| -> Result<bool, Stop> {
        if run.population(age)? != population(ash, age) {
            return Ok(false);
        }
        let world = run.at(age)?;
        Ok(ash.iter().all(|placed| placed.cells(age).all(|cell| world.cells().get(cell))))
    };
    // Before a ship's last close pass, the world may have been the ash and then ceased to be.
    let clear = run
        .first_age(age, |run, age| Ok(is_ash(run, age)? && !collides(ash, age, &mut run.meter)?))?;
    run.since(clear, is_ash)
}

/// The age from which the population is that of the `ash` which the world is from `lifespan` on.
pub(crate) fn settling(run: &mut Run<'_>, lifespan: u64, ash: &Ash) -> Result<u64, Stop> {
    run.since(lifespan, |run, age| Ok(run.population(age)? == population(ash, age)))
}

fn population(ash: &Ash, age: u64) -> u64 {
    ash.iter().map(|placed| placed.cells(age).len() as u64).sum()
}

/// The first age at which no cell is left, as none is at `age`.
pub(crate) fn death(run: &mut Run<'_>, age: u64) -> Result<u64, Stop> {
    run.first_age(age, |run, age| Ok(run.population(age)? == 0))
}
