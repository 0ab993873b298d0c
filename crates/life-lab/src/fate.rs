//! Looks at a world at doubling ages, until one of the proofs holds.
//!
//! A proof may be tried on any world, and fails unless it is true. But guessing at a period can
//! cost a hundred times what the run does. So on the way guesses get little more than the run, and
//! those left out are made at its end, if the run as a whole promises something.

use life_engine::{Motion, Space};

use crate::ash::{Ash, Separator, collides};
use crate::growth::Growth;
use crate::meter::Stop;
use crate::period::{self, lcm};
use crate::run::Run;
use crate::shape::listed;
use crate::trend::{Look, Prospect, Trend};

/// The work that each of [`Prover::clues`] is worth.
const CLUE_REWARD: u64 = 400_000_000;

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
        let mut prover = Prover { separator, beat: None, home: None, prospect: None };
        let (mut age, mut looks, mut left_out) = (0, Vec::new(), Vec::new());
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
            match run.guessing(|run| prover.try_proofs(run, Trend(&looks), age)) {
                Ok(Some(fate)) => return Ok(fate),
                Ok(None) | Err(Stop::TooFar) => {}
                Err(Stop::Exhausted) => left_out.push(looks.len()),
                Err(stop) => return Err(stop),
            }
            age = (2 * age).max(32).min(run.last_age);
        }
        prover.look_again(run, &looks, &left_out)
    }
}

struct Prover<'a> {
    separator: Option<&'a mut Separator>,
    /// A period in which the population was last seen to gain a fixed amount, or nothing.
    beat: Option<u64>,
    /// That of the place where the world began, once it is seen.
    home: Option<u64>,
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

    /// Tries the proofs after each number of `looks` that was `left_out`.
    fn look_again(
        &mut self,
        run: &mut Run<'_>,
        looks: &[Look],
        left_out: &[usize],
    ) -> Result<Fate, Stop> {
        let Some(first) = looks.first() else { return Err(Stop::Exhausted) };
        let (prospect, cells) = (Trend(looks).prospect(), first.population as u64);
        let allowance = match prospect {
            Prospect::Cycle => 2_000_000_000,
            Prospect::Ash | Prospect::Growth => (70_000_000 + 30_000 * cells).min(2_000_000_000),
            Prospect::Irregular => return Err(Stop::Exhausted),
        };
        (self.prospect, run.allowance) = (Some(prospect), run.allowance.saturating_add(allowance));
        let (mut clues, grows) = (0, prospect == Prospect::Growth);
        let mut counts = left_out.iter().rev().step_by(if grows { 1 } else { 3 }).rev().peekable();
        while let Some(&&count) = counts.peek() {
            // A world that does not grow is as cheap late, when it is likeliest to have settled.
            let trend = Trend(&looks[..if grows { count } else { count.max(looks.len() - 1) }]);
            let outcome = run.guessing(|run| self.try_proofs(run, trend, looks[count - 1].age));
            let new_clues = self.clues().saturating_sub(clues);
            clues += new_clues;
            run.allowance = run.allowance.saturating_add(new_clues * CLUE_REWARD);
            match outcome {
                Ok(Some(fate)) => return Ok(fate),
                Ok(None) | Err(Stop::TooFar) => _ = counts.next(),
                Err(Stop::Exhausted) if new_clues > 0 => {}
                Err(stop) => return Err(stop),
            }
        }
        Err(Stop::Exhausted)
    }

    /// The period at home, unless it is so short that it may be that of ash left behind.
    fn gun(&self) -> Option<u64> {
        self.home.filter(|&period| period > 16)
    }

    /// The periods found that make a proof likely.
    fn clues(&self) -> u64 {
        u64::from(self.beat.is_some()) + u64::from(self.gun().is_some())
    }

    /// At the latest look, for periods of up to `reach`.
    fn try_proofs(
        &mut self,
        run: &mut Run<'_>,
        trend: Trend<'_>,
        reach: u64,
    ) -> Result<Option<Fate>, Stop> {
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
        if self.prospect.map_or(trend.is_contained(), |prospect| prospect == Prospect::Cycle)
            && let Some((age, motion)) = period::of_world(run, age, reach)?
        {
            return Ok(Some(Fate::Repeats { age, motion }));
        }
        if reach < 256 || run.start.space() != Space::Plane {
            return Ok(None);
        }
        let may_beat = trend.is_level() || trend.is_linear() || self.beat.is_some();
        if may_beat && let Some(fate) = self.try_periods(run, age, reach / 8, is_level)? {
            return Ok(Some(fate));
        }
        // Many oscillators together may have a period too long to see.
        if is_level && trend.is_still() {
            self.settle(run, age, Some(reach / 32))
        } else {
            Ok(None)
        }
    }

    /// The proofs that need a guess at the period of a part of the world.
    fn try_periods(
        &mut self,
        run: &mut Run<'_>,
        age: u64,
        reach: u64,
        is_level: bool,
    ) -> Result<Option<Fate>, Stop> {
        // The beat that has been confirmed at this age.
        let mut tried = None;
        for attempt in 0..3 {
            let guess = match attempt {
                0 => self.beat.or(self.gun()),
                1 if tried.is_some() => None,
                1 => period::of_population(run, age, reach)?,
                _ if tried.is_some() && self.home.is_some() => self.home,
                _ => {
                    self.home = period::of_home(run, age, reach)?;
                    self.home
                }
            };
            let is_new = |&guess: &u64| tried.is_none_or(|tried: u64| !tried.is_multiple_of(guess));
            let Some(guess) = guess.filter(is_new) else { continue };
            let Some((period, gain)) = period::of_gain(run, age, guess)? else { continue };
            if gain == 0 && is_level {
                self.beat = Some(period);
                // An object that turns as it goes has four times the period of its population.
                return self.settle(run, age, Some((4 * period).max(32)));
            }
            if gain <= 0 || tried.replace(period) == Some(period) {
                continue;
            }
            self.beat = tried;
            // Gliders and blinkers have periods that the population does not show, and so may others.
            let unit = lcm(period, 4).unwrap_or(u64::MAX);
            for period in [1, 2, 4, 3].map(|count| unit.saturating_mul(count)) {
                if let Some(growth) = Growth::prove(run, age, period)? {
                    return Ok(Some(Fate::Grows(growth)));
                }
            }
        }
        self.beat = tried;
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
        run.meter.spend_on(2 * world.population() as usize)?;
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
