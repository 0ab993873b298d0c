//! What a rule does, apart from how it is written. Under every law, empty space stays empty.

use super::marks::Marks;
use super::ranged::{Ranged, Tiling};
use super::table::{Listed, Tree};
use crate::geometry::Point;
use crate::rule::map::Map;

#[derive(Debug)]
pub(crate) enum Law {
    /// Each map steps from generations of its parity. They differ only under B0.
    TwoState {
        even: Map,
        odd: Map,
    },
    /// Only state 1 is alive. A cell that does not survive passes through all later states.
    Generations {
        map: Map,
        states: u16,
    },
    Marked {
        map: Map,
        marks: Marks,
    },
    /// Larger than Life.
    Ranged(Ranged),
    Table(Tree),
    Listed(Listed),
}

impl Law {
    pub(crate) fn states(&self) -> u16 {
        match self {
            Self::TwoState { .. } => 2,
            Self::Generations { states, .. } => *states,
            Self::Marked { marks, .. } => marks.states(),
            Self::Ranged(ranged) => ranged.states(),
            Self::Table(tree) => tree.states(),
            Self::Listed(listed) => listed.states(),
        }
    }

    /// Whether even and odd generations differ, as they may under B0.
    pub(crate) fn alternates(&self) -> bool {
        match self {
            Self::TwoState { even, odd } => even != odd,
            Self::Ranged(ranged) => ranged.alternates(),
            _ => false,
        }
    }

    pub(super) fn tiling(&self) -> Tiling {
        let neighbours = match self {
            Self::TwoState { even: map, .. }
            | Self::Generations { map, .. }
            | Self::Marked { map, .. } => map.neighbourhood().size() as usize,
            Self::Ranged(ranged) => return ranged.kernel().tiling(),
            Self::Table(tree) => tree.inputs().len() - 1,
            Self::Listed(listed) => listed.inputs().len() - 1,
        };
        if neighbours == 6 { Tiling::Hexagonal } else { Tiling::Square }
    }

    pub(super) fn next(&self, generation: u64, at: Point, cell: impl Fn(i32, i32) -> u8) -> u8 {
        if let Self::Ranged(ranged) = self {
            return ranged.next(generation, cell(0, 0), ranged.sum(at, &cell));
        }
        self.next_of_nine(
            generation,
            std::array::from_fn(|i| cell(i as i32 % 3 - 1, i as i32 / 3 - 1)),
        )
    }

    /// The next state of the middle one of nine cells in reading order, for a law that looks no
    /// further and is the same in every place.
    pub(crate) fn next_of_nine(&self, generation: u64, cells: [u8; 9]) -> u8 {
        match self {
            Self::TwoState { even, odd } => {
                let map = if generation.is_multiple_of(2) { even } else { odd };
                map.lives(cells, |state| state != 0).into()
            }
            Self::Generations { map, states } => match cells[4] {
                0 | 1 if map.lives(cells, |state| state == 1) => 1,
                0 => 0,
                dying => ((u16::from(dying) + 1) % states) as u8,
            },
            Self::Marked { map, marks } => marks.next(map, cells),
            Self::Ranged(ranged) => {
                let cell =
                    |dx: i32, dy: i32| cells.get((4 + 3 * dy + dx) as usize).map_or(0, |&s| s);
                ranged.next(generation, cells[4], ranged.sum(Point::default(), cell))
            }
            Self::Table(tree) => tree.next(cells),
            Self::Listed(listed) => listed.next(cells),
        }
    }
}
