//! A two-state rule on 3×3 cells as a table, to step a few cells at a time.

use life_engine::{Automaton, Family, Point};
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::meter::LabError;
use crate::shape::{minus, square};

/// The live cells of a 3×3 square, a bit each in the order of [`square`].
pub(crate) type Neighbourhood = u16;

pub(crate) const NEIGHBOURHOODS: Neighbourhood = 512;

/// Whether the middle of a neighbourhood lives on, with empty space around it. `view` says where
/// in the neighbourhood the rule finds each cell that it asks for.
pub(crate) fn lives(
    automaton: &Automaton,
    generation: u64,
    neighbourhood: Neighbourhood,
    view: impl Fn(Point) -> Point,
) -> bool {
    let state = |dx: i32, dy: i32| {
        let Point { x, y } = view(Point::new(dx.into(), dy.into()));
        u8::from(x.abs() <= 1 && y.abs() <= 1 && neighbourhood >> (3 * y + x + 4) & 1 == 1)
    };
    automaton.next(generation, Point::default(), state) != 0
}

/// Whether even and odd generations differ, as they do with B0.
pub(crate) fn alternates(automaton: &Automaton) -> bool {
    let lives = |generation, cells| lives(automaton, generation, cells, |at| at);
    (0..NEIGHBOURHOODS).any(|cells| lives(0, cells) != lives(1, cells))
}

#[derive(Clone, Debug)]
pub(crate) struct Transition(Vec<bool>);

impl Transition {
    pub(crate) fn new(automaton: &Automaton) -> Result<Self, LabError> {
        let is_near = automaton.range() == 1 && automaton.family() != Family::LargerThanLife;
        if automaton.states() != 2 || !is_near || alternates(automaton) {
            return Err(LabError::UnsupportedRule);
        }
        let table = Self((0..NEIGHBOURHOODS).map(|n| lives(automaton, 0, n, |at| at)).collect());
        if table.lives(0) { Err(LabError::UnsupportedRule) } else { Ok(table) }
    }

    pub(crate) fn lives(&self, neighbourhood: Neighbourhood) -> bool {
        self.0[usize::from(neighbourhood)]
    }

    /// The next generation, sorted.
    pub(crate) fn next(&self, cells: &[Point]) -> Vec<Point> {
        let mut seen = FxHashMap::with_capacity_and_hasher(4 * cells.len(), FxBuildHasher);
        for &cell in cells {
            square(1).enumerate().for_each(|(bit, offset)| {
                *seen.entry(minus(cell, offset)).or_insert(0) |= 1 << bit;
            });
        }
        let mut next: Vec<Point> =
            seen.into_iter().filter(|&(_, cells)| self.lives(cells)).map(|(at, _)| at).collect();
        next.sort_unstable();
        next
    }
}
