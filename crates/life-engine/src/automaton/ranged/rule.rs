//! What a Larger than Life rule does to a cell.

use std::ops::RangeInclusive;

use super::kernel::{Kernel, Shape};
use super::sums::Sums;
use crate::automaton::error::Flaw;
use crate::geometry::Point;

#[derive(Debug)]
pub(crate) struct Ranged {
    kernel: Kernel,
    states: u16,
    state_weights: Option<Vec<u8>>,
    /// From even generations and from odd ones, here and in `survivals`.
    births: [Sums; 2],
    survivals: [Sums; 2],
}

impl Ranged {
    pub(super) fn new(
        shape: Shape,
        states: u16,
        birth: Sums,
        survival: Sums,
    ) -> Result<Self, Flaw> {
        let Shape { kernel, most, state_weights } = shape;
        if state_weights.as_ref().is_some_and(|weights| weights.len() != usize::from(states)) {
            return Err(Flaw::Malformed);
        }
        // As for a map with B0, generations whose empty space is alive are shown inverted.
        let (births, survivals) = if !birth.contains(0) {
            ([birth.clone(), birth], [survival.clone(), survival])
        } else if states > 2 {
            return Err(Flaw::FillsEmptySpace);
        } else if survival.contains(most) {
            let born = survival.mirrored(most).inverted(most, &birth);
            let surviving = birth.mirrored(most).inverted(most, &survival);
            ([born.clone(), born], [surviving.clone(), surviving])
        } else {
            (
                [birth.inverted(most, &birth), survival.mirrored(most)],
                [survival.inverted(most, &survival), birth.mirrored(most)],
            )
        };
        let rule = Self { kernel, states, state_weights, births, survivals };
        let empty = rule.sum(Point::default(), |_, _| 0);
        let fills = rule.births.iter().any(|sums| sums.contains(empty));
        if fills { Err(Flaw::FillsEmptySpace) } else { Ok(rule) }
    }

    pub(crate) fn kernel(&self) -> &Kernel {
        &self.kernel
    }

    pub(crate) fn range(&self) -> u32 {
        self.kernel.range()
    }

    pub(crate) fn states(&self) -> u16 {
        self.states
    }

    pub(crate) fn has_state_weights(&self) -> bool {
        self.state_weights.is_some()
    }

    pub(crate) fn state_weight(&self, state: u8) -> u32 {
        match &self.state_weights {
            Some(weights) => weights[usize::from(state)].into(),
            None => (state == 1).into(),
        }
    }

    /// Whether even and odd generations differ, as they may under B0.
    pub(crate) fn alternates(&self) -> bool {
        self.births[0] != self.births[1] || self.survivals[0] != self.survivals[1]
    }

    pub(crate) fn births(&self, generation: u64) -> &[RangeInclusive<i32>] {
        self.births[(generation % 2) as usize].stretches()
    }

    pub(crate) fn survivals(&self, generation: u64) -> &[RangeInclusive<i32>] {
        self.survivals[(generation % 2) as usize].stretches()
    }

    pub(crate) fn sum(&self, at: Point, cell: impl Fn(i32, i32) -> u8) -> i32 {
        let down = if self.kernel.flips() && (at.x ^ at.y) & 1 == 1 { -1 } else { 1 };
        let weights = self.kernel.runs().iter().map(|run| {
            let cells = (run.left..=run.right).map(|dx| self.state_weight(cell(dx, run.dy * down)));
            run.weight * cells.sum::<u32>() as i32
        });
        weights.sum()
    }

    pub(crate) fn next(&self, generation: u64, state: u8, sum: i32) -> u8 {
        let among = |sums: &[RangeInclusive<i32>]| sums.iter().any(|sums| sums.contains(&sum));
        match state {
            0 => among(self.births(generation)).into(),
            1 if among(self.survivals(generation)) => 1,
            dying => ((u16::from(dying) + 1) % self.states) as u8,
        }
    }
}
