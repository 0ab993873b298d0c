//! Looks at a world at doubling ages, until one of the proofs holds.
//!
//! A proof may be tried on any world, and fails unless it is true. But guessing at a period can
//! cost a hundred times what the run does. So on the way guesses get little more than the run, and
//! at its end they get some more, if the run as a whole promises something.

use life_engine::{Motion, Space};

use crate::ash::{Ash, Separator, collides};
use crate::growth::Growth;
use crate::meter::Stop;
use crate::period::{self, Steps, lcm};
use crate::run::Run;
use crate::shape::listed;
use crate::trend::{Look, Prospect, Trend};

/// What is proved of a world. Each `age` is one at which it holds, and not the first.
pub(crate) enum Fate {
    Dies {
        age: u64,
    },
    /// As a whole.
    Repeats {
        age: u64,
        motion: Motion,
    },
    /// It is these clusters, which never meet.
    Settles {
        age: u64,
        ash: Ash,
    },
    Grows(Growth),
    /// Its rule lets nothing stay within a box.
    Spreads,
}

impl Fate {
    /// Only with a separator is a world seen to settle.
    pub(crate) fn of(run: &mut Run<'_>, separator: Option<&mut Separator>) -> Result<Self, Stop> {
        let separator = separator.filter(|_| run.start.space() == Space::Plane);
        let mut prover = Prover { separator, beat: None, disproved: Vec::new(), prospect: None };
        let (mut age, mut looks, mut is_cut_short) = (0, Vec::new(), false);
        loop {
            let world = match run.leap_to(age) {
                Err(Stop::Exhausted) => break,
                world => world?,
            };
            let Some(bounds) = world.bounds() else { return Ok(Self::Dies { age }) };
            if prover.separator.as_ref().is_some_and(|it| it.rule.spreads_everything()) {
                return Ok(Self::Spreads);
            }
            let (population, bounds) =
                (world.population() as i64, world.space().grid().unwrap_or(bounds));
            looks.push(Look { age, population, size: bounds.width + bounds.height });
            if age == run.last_age {
                if let Some(fate) = prover.at_the_end(run, Trend(&looks))? {
                    return Ok(fate);
                }
                // It is not at a doubled age.
                looks.pop();
                break;
            }
            is_cut_short = match run.guessing(|run| prover.try_proofs(run, Trend(&looks))) {
                Ok(Some(fate)) => return Ok(fate),
                Ok(None) | Err(Stop::TooFar) => false,
                Err(Stop::Exhausted) => true,
                Err(stop) => return Err(stop),
            };
            age = (2 * age).max(32).min(run.last_age);
        }
        if is_cut_short { prover.look_again(run, Trend(&looks)) } else { Err(Stop::Exhausted) }
    }
}

/// Where a guess at the period of the population comes from.
enum Source {
    Earlier,
    Population,
    Home,
}

struct Prover<'a> {
    separator: Option<&'a mut Separator>,
    /// A period in which the population was last seen to gain a fixed amount.
    beat: Option<u64>,
    /// The ages and periods at which growth was not proved.
    disproved: Vec<(u64, u64)>,
    /// Once the run has ended.
    prospect: Option<Prospect>,
}

impl Prover<'_> {
    /// No later generation may be run, so the commoner periods are tried blindly.
    fn at_the_end(&mut self, run: &mut Run<'_>, trend: Trend<'_>) -> Result<Option<Fate>, Stop> {
        let age = trend.back(0).age;
        if age >= 1 << 16 && !trend.is_level() {
            return Ok(None);
        }
        match self.settle(run, age, None)? {
            None => self.settle(run, age, Some(age.min(32))),
            fate => Ok(fate),
        }
    }

    /// Tries the proofs at the last look again, with more work.
    fn look_again(&mut self, run: &mut Run<'_>, trend: Trend<'_>) -> Result<Fate, Stop> {
        self.prospect = Some(trend.prospect());
        if self.prospect == Some(Prospect::Irregular) {
            return Err(Stop::Exhausted);
        }
        run.allow_more();
        run.guessing(|run| self.try_proofs(run, trend))?.ok_or(Stop::Exhausted)
    }

    /// At the latest look, for periods of up to its age.
    fn try_proofs(&mut self, run: &mut Run<'_>, trend: Trend<'_>) -> Result<Option<Fate>, Stop> {
        let age = trend.back(0).age;
        let is_level = trend.is_level() && self.prospect != Some(Prospect::Growth);
        if is_level
            && self.prospect.is_none()
            && let Some(fate) = self.settle(run, age, None)?
        {
            return Ok(Some(fate));
        }
        let grows =
            self.prospect.map_or(trend.is_linear(), |prospect| prospect == Prospect::Growth);
        if grows && !trend.has_spread() {
            return Ok(None);
        }
        let may_cycle =
            self.prospect.map_or(trend.is_contained(), |prospect| prospect == Prospect::Cycle);
        let has_parts = age >= 256 && run.start.space() == Space::Plane;
        // Many oscillators together may have a period too long to see.
        let may_be_many = has_parts && is_level && trend.is_still();
        let mut may_beat = has_parts
            && !may_be_many
            && (trend.is_level() || trend.is_linear() || self.beat.is_some());
        // Searches for one period have already failed by the second look.
        let is_second_look = self.prospect.is_some();
        if may_be_many
            && is_second_look
            && let Some(fate) = self.settle(run, age, Some(age / 32))?
        {
            return Ok(Some(fate));
        }
        for (round, steps) in
            Steps::within(age.min(run.last_age - age), run.start.space()).enumerate()
        {
            if may_cycle && let Some((age, motion)) = period::of_world(run, age, steps)? {
                return Ok(Some(Fate::Repeats { age, motion }));
            }
            if may_be_many
                && round == 0
                && !is_second_look
                && let Some(fate) = self.settle(run, age, Some(age / 32))?
            {
                return Ok(Some(fate));
            }
            if may_beat {
                let mut beats = Vec::new();
                if let Some(fate) =
                    self.try_beats(run, trend, steps.halved(), is_level, &mut beats)?
                {
                    return Ok(Some(fate));
                }
                may_beat = beats.is_empty();
            }
        }
        Ok(None)
    }

    /// The proofs that need a period of the population. Those that were found are left in `beats`.
    fn try_beats(
        &mut self,
        run: &mut Run<'_>,
        trend: Trend<'_>,
        steps: Steps,
        is_level: bool,
        beats: &mut Vec<u64>,
    ) -> Result<Option<Fate>, Stop> {
        let age = trend.back(0).age;
        for source in [Source::Earlier, Source::Population, Source::Home] {
            let guess = match source {
                Source::Earlier => self.beat,
                Source::Population if beats.is_empty() => period::of_population(run, age, steps)?,
                Source::Home if beats.is_empty() || !is_level => period::of_home(run, age, steps)?,
                Source::Population | Source::Home => None,
            };
            let is_new = |&guess: &u64| !beats.iter().any(|beat| beat.is_multiple_of(guess));
            let Some(guess) = guess.filter(is_new) else { continue };
            let Some((period, gain)) = period::of_gain(run, age, guess)? else { continue };
            let fate = match gain {
                // An object that turns as it goes has four times the period of its population.
                0 if is_level => self.settle(run, age, Some((4 * period).max(32)))?,
                1.. => {
                    self.beat = Some(period);
                    self.grow(run, trend, period, gain)?
                }
                _ => continue,
            };
            if fate.is_some() {
                return Ok(fate);
            }
            beats.push(period);
        }
        Ok(None)
    }

    /// The proof of growth, for a population that now has a `gain` in each `period`. It is tried at
    /// each look since that began, as a younger world has fewer cells to compare.
    fn grow(
        &mut self,
        run: &mut Run<'_>,
        trend: Trend<'_>,
        period: u64,
        gain: i64,
    ) -> Result<Option<Fate>, Stop> {
        // Gliders and blinkers have periods that the population does not show, and so may others.
        let unit = lcm(period, 4).unwrap_or(u64::MAX);
        for earlier in trend.earlier().filter(|earlier| earlier.has_spread()) {
            let Look { age, population, .. } = earlier.back(0);
            let periods = (trend.back(0).age - age).div_ceil(period);
            if unit > age / 4
                || self.disproved.contains(&(age, unit))
                || run.population(age + periods * period)? as i64
                    != population + periods as i64 * gain
            {
                continue;
            }
            if let Some(growth) = Growth::prove(run, age, unit)? {
                return Ok(Some(Fate::Grows(growth)));
            }
            self.disproved.push((age, unit));
        }
        Ok(None)
    }

    /// The proof that the world is ash, whose objects recur within `window` or else are common ones.
    fn settle(
        &mut self,
        run: &mut Run<'_>,
        age: u64,
        window: Option<u64>,
    ) -> Result<Option<Fate>, Stop> {
        let Some(separator) = self.separator.as_deref_mut() else { return Ok(None) };
        let world = run.at(age)?;
        run.meter.spend_on(8 * world.population() as usize)?;
        let cells = listed(world.cells());
        let ash = match window {
            None => separator.glance(&cells, age, &mut run.meter)?,
            Some(window) => separator.separate(&cells, age, window, &mut run.meter)?,
        };
        let Some(ash) = ash else { return Ok(None) };
        Ok((!collides(&ash, age, &mut run.meter)?).then_some(Fate::Settles { age, ash }))
    }
}

/// The clusters of a world on the plane that has `motion` at `age`, unless they are too large.
pub(crate) fn clusters(
    run: &mut Run<'_>,
    (age, motion): (u64, Motion),
    separator: &mut Separator,
) -> Result<Option<Ash>, Stop> {
    let cells = listed(run.at(age)?.cells());
    separator.separate(&cells, age, motion.period, &mut run.meter)
}
