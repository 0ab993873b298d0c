//! Runs soups to their ends: on a board, or by the engine if they outgrow it.

use std::num::NonZeroUsize;
use std::ops::ControlFlow;

use life_engine::{Limits, Orientation, Point};

use super::dish::{Dish, Sight};
use super::findings::{Endless, Findings, Sample};
use super::kernel::Kernel;
use super::pass::Passes;
use super::series::Search;
use crate::ash::{Ash, Separator};
use crate::fate::{self, Fate};
use crate::growth::Engine;
use crate::meter::{Meter, Patience, Stop};
use crate::onset;
use crate::run::Run;

const PATIENCE: Patience = Patience {
    generations: 1 << 18,
    limits: Limits { memory: 256 << 20, threads: NonZeroUsize::MIN },
    work: 1_000_000_000,
    guesses: 100_000_000,
    crowd: 20_000,
};

/// What a soup left.
pub(super) enum Remains {
    /// With its lifespan, to within a few looks.
    Ash(Ash, u64),
    Endless(Endless),
}

impl Remains {
    pub(super) fn add_to(&self, findings: &mut Findings, soup: &Sample) {
        findings.soups += 1;
        match self {
            Self::Endless(kind) => findings.count_endless(*kind, 1, soup),
            Self::Ash(ash, lifespan) => {
                for (object, _) in ash.iter().flat_map(|placed| &placed.cluster.objects) {
                    findings.count(object, 1, soup);
                }
                findings.rank(*lifespan, soup);
            }
        }
    }
}

/// Runs two soups at a time.
pub(super) struct SoupRunner<'a> {
    search: &'a Search,
    passes: Passes,
    separator: Separator,
    is_isotropic: bool,
    dishes: [Dish; 2],
}

impl<'a> SoupRunner<'a> {
    pub(super) fn new(search: &'a Search) -> Self {
        let passes = Passes::new(Kernel::new(search.automaton(), &search.rule));
        let orientations = Orientation::of(search.automaton());
        let is_isotropic = orientations.len() == Orientation::all().count();
        let separator = Separator::of(search.rule.clone(), orientations);
        Self { search, passes, separator, is_isotropic, dishes: [Dish::new(), Dish::new()] }
    }

    /// Goes on until a soup ends, and takes new ones from `soups` as it has room. `None` if there
    /// are no more, or if the watcher stops it.
    pub(super) fn next(
        &mut self,
        soups: &mut impl Iterator<Item = u64>,
        watch: &mut dyn FnMut(u64) -> ControlFlow<()>,
    ) -> Option<(Sample, Remains)> {
        loop {
            for index in 0..2 {
                let (dish, meter) = (&mut self.dishes[index], &mut Meter::new(watch, u64::MAX));
                let remains = match dish.look(&mut self.separator, meter) {
                    Ok(Sight::Unsettled) => continue,
                    Ok(Sight::Settled(ash, lifespan)) => Some(Remains::Ash(ash, lifespan)),
                    Ok(Sight::Outgrown) => None,
                    Err(_) => return None,
                };
                let soup = self.search.sample(dish.empty()?);
                return match remains.map_or_else(|| self.on_plane(&soup, watch), Ok) {
                    Err(Stop::Cancelled) => None,
                    remains => Some((soup, remains.unwrap_or(Remains::Endless(Endless::Unknown)))),
                };
            }
            for dish in self.dishes.iter_mut().filter(|dish| dish.is_empty()) {
                if let Some(number) = soups.next() {
                    let mut cells = self.search.cells(&self.search.sample(number));
                    // The board is wider than high, and so is the ash of a soup that lies down.
                    if self.is_isotropic && cells.last().is_some_and(|cell| cell.y < 0) {
                        for cell in &mut cells {
                            *cell = Point::new(cell.y, cell.x);
                        }
                    }
                    dish.fill(number, &cells);
                }
            }
            if self.dishes.iter().all(Dish::is_empty) {
                return None;
            }
            Dish::run(&mut self.dishes, &mut self.passes);
        }
    }

    fn on_plane(
        &mut self,
        soup: &Sample,
        watch: &mut dyn FnMut(u64) -> ControlFlow<()>,
    ) -> Result<Remains, Stop> {
        let run = Run::new(&self.search.soup(soup), PATIENCE, watch);
        let run = &mut run.map_err(|_| Stop::Exhausted)?;
        let fate = Fate::of(run, Some(&mut self.separator))?;
        run.lift_bounds();
        let (age, ash) = match fate {
            Fate::Dies { age } => (age, Ash::new()),
            Fate::Settles { age, ash } => (age, ash),
            Fate::Repeats { age, motion } => {
                let ash = fate::clusters(run, (age, motion), &mut self.separator)?;
                (age, ash.ok_or(Stop::Exhausted)?)
            }
            Fate::Spreads => return Ok(Remains::Endless(Endless::Growing { period: None })),
            Fate::Grows(growth) => {
                return Ok(Remains::Endless(match growth.engine(run, None)? {
                    Engine { period, emits: Some(_) } => Endless::Gun { period },
                    Engine { period, emits: None } => Endless::Growing { period: Some(period) },
                }));
            }
        };
        let lifespan = onset::lifespan(run, age, &ash)?;
        Ok(Remains::Ash(ash, lifespan))
    }
}
