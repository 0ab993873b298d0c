//! Running programs in turn, so that a busy spell slows them all alike.

use anyhow::{Result, ensure};

use super::programs::{Program, Run};
use super::work::Work;
use crate::bench::median;

/// Whether the entrants must end with the same population.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Agreement {
    Required,
    Irrelevant,
}

/// Runs the entrants in turn, round after round, and returns the medians of each.
pub(super) fn race(
    entrants: &[(&Program, &Work)],
    rounds: u8,
    agreement: Agreement,
) -> Result<Vec<Medians>> {
    if agreement == Agreement::Required {
        let populations = entrants.iter().map(|(program, work)| program.population(work));
        let populations = populations.collect::<Result<Vec<_>>>()?;
        let agree = populations.iter().all(|&population| population == populations[0]);
        ensure!(agree, "{}: the populations differ: {populations:?}", entrants[0].1.name);
    }
    let mut runs: Vec<Vec<Run>> = entrants.iter().map(|_| Vec::new()).collect();
    for _ in 0..rounds {
        for ((program, work), runs) in entrants.iter().zip(&mut runs) {
            runs.push(program.time(work)?);
        }
    }
    Ok(runs.iter().map(|runs| Medians::of(runs)).collect())
}

pub(super) struct Medians {
    cpu: f64,
    pub(super) wall: f64,
    pub(super) peak_bytes: f64,
}

impl Medians {
    /// How many times as fast as `other`, in CPU time.
    pub(super) fn speed_over(&self, other: &Self) -> f64 {
        other.cpu / self.cpu
    }

    fn of(runs: &[Run]) -> Self {
        let of = |figure: fn(&Run) -> f64| median(&runs.iter().map(figure).collect::<Vec<_>>());
        Self {
            cpu: of(|run| run.cpu),
            wall: of(|run| run.wall),
            peak_bytes: of(|run| run.peak_bytes),
        }
    }
}

impl std::fmt::Display for Medians {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "{:.0} ms, {:.0} MB", self.cpu * 1e3, self.peak_bytes / 1e6)
    }
}
