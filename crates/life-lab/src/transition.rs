//! A two-state rule on 3×3 cells as a table, to step a few cells at a time.

use life_engine::{Automaton, Point, Space, Stepper, World};

use crate::meter::{LabError, Meter, Stop};
use crate::neighbours::{Around, NEIGHBOURHOODS, Neighbourhood, squares};
use crate::shape::listed;

/// Whether the middle of a neighbourhood lives on, with empty space around it.
fn lives(automaton: &Automaton, generation: u64, neighbourhood: Neighbourhood) -> bool {
    let state = |x: i32, y: i32| {
        u8::from(x.abs() <= 1 && y.abs() <= 1 && neighbourhood >> (3 * y + x + 4) & 1 == 1)
    };
    automaton.next(generation, Point::default(), state) != 0
}

/// Whether even and odd generations differ, as they do with B0.
pub(crate) fn alternates(automaton: &Automaton) -> bool {
    (0..NEIGHBOURHOODS).any(|cells| lives(automaton, 0, cells) != lives(automaton, 1, cells))
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Transition {
    table: Vec<bool>,
    /// Whether the middle lives on with all or some of each neighbourhood.
    by_part: Vec<bool>,
    /// The rule, for the engine.
    automaton: Automaton,
    /// The same, with a mark on each cell that has lived.
    tracer: Automaton,
}

impl Transition {
    pub(crate) fn new(automaton: &Automaton) -> Result<Self, LabError> {
        let tracer = automaton.tracer().ok_or(LabError::UnsupportedRule)?;
        let table: Vec<_> = (0..NEIGHBOURHOODS).map(|cells| lives(automaton, 0, cells)).collect();
        let mut by_part = table.clone();
        for cells in 0..by_part.len() {
            by_part[cells] |= (0..9).any(|bit| by_part[cells & !(1 << bit)]);
        }
        Ok(Self { table, by_part, automaton: automaton.clone(), tracer })
    }

    pub(crate) fn lives(&self, neighbourhood: Neighbourhood) -> bool {
        self.table[usize::from(neighbourhood)]
    }

    pub(crate) fn may_live_on_part(&self, neighbourhood: Neighbourhood) -> bool {
        self.by_part[usize::from(neighbourhood)]
    }

    /// The cells alone on the plane.
    pub(crate) fn world(&self, cells: &[Point]) -> World {
        let mut world = World::new(self.automaton.clone(), Space::Plane);
        world.set_cells(cells.iter().copied().collect());
        world
    }

    /// Every cell that lives within so many generations, sorted, and those that live at their end.
    pub(crate) fn envelope(
        &self,
        cells: &[Point],
        generations: u64,
        meter: &mut Meter<'_>,
    ) -> Result<[Vec<Point>; 2], Stop> {
        let mut world = self.world(cells);
        world.set_automaton(self.tracer.clone());
        meter.run(&mut Stepper::default(), &mut world, generations)?;
        meter.spend_on(8 * world.population() as usize)?;
        Ok([listed(world.cells()), listed(&world.cells().mapped(|state| state & 1))])
    }

    /// Whether one cell gives a birth at each of its corners, as with B1c. Then every pattern's box
    /// grows on all sides in every generation.
    pub(crate) fn spreads_everything(&self) -> bool {
        [0, 2, 6, 8].into_iter().all(|corner| self.lives(1 << corner))
    }

    /// The generation after the sorted cells of a cluster near (0, 0), sorted too.
    pub(crate) fn next(&self, cells: &[Point]) -> Vec<Point> {
        squares(cells).filter(|square| self.lives(square.cells)).map(Around::place).collect()
    }
}
