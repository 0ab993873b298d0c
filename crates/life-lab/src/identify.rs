//! What a pattern is.

use std::ops::ControlFlow;

use life_engine::{Motion, Space, World};

use crate::ash::{Ash, Separator};
use crate::fate::{self, Fate};
use crate::figures::Figures;
use crate::growth::Engine;
use crate::meter::{LabError, Patience, Stop};
use crate::object::Object;
use crate::onset;
use crate::period::lcm;
use crate::run::{Run, Seen};
use crate::shape::times;

/// What a pattern is, or becomes. All but the last are proved.
#[derive(Clone, Debug, PartialEq)]
pub enum Identity {
    /// A still life, an oscillator or a spaceship.
    Repeats {
        /// The generations before its cycle begins.
        after: u64,
        /// Its period and displacement.
        motion: Motion,
        /// `None` if one period is too long to go through.
        figures: Option<Box<Figures>>,
    },
    /// It repeats where it is, and sends out spaceships.
    Gun {
        /// That of the gun itself, which may fire several times in it.
        period: u64,
        /// The spaceships of one period, if the rule lets them be named.
        emits: Vec<Object>,
    },
    /// It grows for ever in some other way.
    Growing {
        /// That of the puffer, rake or other engine that makes it grow.
        period: Option<u64>,
        /// The generations that the proof took.
        watched: u64,
    },
    /// A small pattern that takes long to become several objects, with more cells than it had.
    Methuselah {
        /// The generations before it is those objects.
        lifespan: u64,
        /// The first generation from which its population is periodic, which may be a little earlier.
        settles: u64,
    },
    /// Any other that becomes objects which fly apart.
    FallsApart {
        /// The first generation from which its population is periodic.
        settles: u64,
    },
    /// No cell is left.
    Dies {
        /// The generations that it lasts.
        after: u64,
    },
    /// Nothing was proved.
    Unknown(Seen),
}

/// Says what a whole world is, under any rule and on any grid.
///
/// `watch` is told very often how many generations have passed, and ends the watch by breaking.
pub fn identify(
    world: &World,
    patience: Patience,
    mut watch: impl FnMut(u64) -> ControlFlow<()>,
) -> Result<Identity, LabError> {
    let mut run = Run::new(world, patience, &mut watch)?;
    let identity = Identity::of(&mut run);
    run.conclude(identity, Identity::Unknown)
}

impl Identity {
    /// The answer in a word or two of English.
    pub fn kind(&self) -> &'static str {
        match self {
            Self::Repeats { motion, .. } if motion.moves() => "spaceship",
            Self::Repeats { motion: Motion { period: 1, .. }, .. } => "still life",
            Self::Repeats { .. } => "oscillator",
            Self::Gun { .. } => "gun",
            Self::Growing { .. } => "growing",
            Self::Methuselah { .. } => "methuselah",
            Self::Dies { .. } => "dies",
            Self::FallsApart { .. } | Self::Unknown(_) => "unknown",
        }
    }

    /// That of a cycle, a gun or a puffer.
    pub fn period(&self) -> Option<u64> {
        match *self {
            Self::Repeats { motion: Motion { period, .. }, .. } | Self::Gun { period, .. } => {
                Some(period)
            }
            Self::Growing { period, .. } => period,
            _ => None,
        }
    }

    /// Those of a still life, an oscillator or a spaceship.
    pub fn figures(&self) -> Option<&Figures> {
        if let Self::Repeats { figures, .. } = self { figures.as_deref() } else { None }
    }

    fn of(run: &mut Run<'_>) -> Result<Self, Stop> {
        let is_plane = run.start.space() == Space::Plane;
        let mut separator = Separator::new(run.start.automaton()).ok().filter(|_| is_plane);
        let fate = Fate::of(run, separator.as_mut())?;
        let watched = run.seen.generations;
        run.lift_bounds();
        match fate {
            Fate::Dies { age } => Ok(Self::Dies { after: onset::death(run, age)? }),
            Fate::Spreads => Ok(Self::Growing { period: None, watched }),
            Fate::Grows(growth) => Ok(match growth.engine(run, separator.as_mut())? {
                Engine { period, emits: Some(emits) } => Self::Gun { period, emits },
                Engine { period, emits: None } => Self::Growing { period: Some(period), watched },
            }),
            Fate::Settles { age, ash } => Self::settled(run, age, &ash),
            Fate::Repeats { age, motion } => {
                let after = onset::first_in_cycle(run, age, motion)?;
                if let Some(separator) = separator.as_mut().filter(|_| is_long_lived(run, after))
                    && let Some(ash) = fate::clusters(run, (age, motion), separator)?
                {
                    return Self::settled(run, age, &ash);
                }
                Ok(Self::Repeats { after, motion, figures: Figures::measure(run, after, motion)? })
            }
        }
    }

    fn settled(run: &mut Run<'_>, age: u64, ash: &Ash) -> Result<Self, Stop> {
        let lifespan = onset::lifespan(run, age, ash)?;
        let settles = run.start.generation() + onset::settling(run, lifespan, ash)?;
        let objects: usize = ash.iter().map(|placed| placed.cluster.objects.len()).sum();
        let has_grown = u128::from(run.population(lifespan)?) > run.start.population();
        Ok(match common_motion(ash) {
            _ if objects > 1 && has_grown && is_long_lived(run, lifespan) => {
                Self::Methuselah { lifespan, settles }
            }
            Some(motion) => {
                let figures = Figures::measure(run, lifespan, motion)?;
                Self::Repeats { after: lifespan, motion, figures }
            }
            None => Self::FallsApart { settles },
        })
    }
}

/// Whether a pattern is small, and lasts far longer than a glider takes to cross it.
fn is_long_lived(run: &Run<'_>, lifespan: u64) -> bool {
    const SMALL: u64 = 32;
    let side = run.start.bounds().map_or(0, |bounds| bounds.width.max(bounds.height));
    (side <= SMALL || run.start.population() <= SMALL.into())
        && lifespan >= side.saturating_mul(8).max(100)
}

/// The motion of clusters that all keep pace.
fn common_motion(ash: &Ash) -> Option<Motion> {
    let first = ash.first()?.motion();
    ash.iter().try_fold(first, |all, placed| {
        let period = lcm(all.period, placed.motion().period)?;
        // No spaceship goes further than a coordinate can count.
        let periods = i32::try_from(if all.moves() { period / all.period } else { 0 }).ok()?;
        let shift = times(all.shift, periods.into());
        first.keeps_pace_with(placed.motion()).then_some(Motion { period, shift })
    })
}
