//! Building a circuit over bit planes from ordinary operators.

use std::cell::RefCell;
use std::ops::{BitAnd, BitOr, BitXor, Not};

/// A gate is known by its number, and reads only earlier gates.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Gate {
    /// Number 0, which is never set, and then the planes of the present state.
    Given,
    And(usize, usize),
    AndNot(usize, usize),
    Or(usize, usize),
    Xor(usize, usize),
    Not(usize),
    Around(usize),
    Rule(usize),
}

impl Gate {
    /// The same gate on other inputs.
    pub(super) fn reading(self, mut input: impl FnMut(usize) -> usize) -> Self {
        match self {
            Self::Given => self,
            Self::And(a, b) => Self::And(input(a), input(b)),
            Self::AndNot(a, b) => Self::AndNot(input(a), input(b)),
            Self::Or(a, b) => Self::Or(input(a), input(b)),
            Self::Xor(a, b) => Self::Xor(input(a), input(b)),
            Self::Not(a) => Self::Not(input(a)),
            Self::Around(a) => Self::Around(input(a)),
            Self::Rule(a) => Self::Rule(input(a)),
        }
    }
}

/// The gates of a `wiring` that turns the planes of the present state into those of the next, and
/// the gate that gives each of those.
pub(super) fn wired(depth: usize, wiring: impl FnOnce(&mut [Wire<'_>])) -> (Vec<Gate>, Vec<usize>) {
    let gates = RefCell::new(vec![Gate::Given; 1 + depth]);
    let mut planes: Vec<_> =
        (1..=depth).map(|gate| Wire { gates: &gates, gate, inverted: false }).collect();
    wiring(&mut planes);
    let outputs = planes.into_iter().map(Wire::upright).collect();
    (gates.into_inner(), outputs)
}

/// One bit of every cell, in a circuit that is being built. Constants and repeats cost no gate.
#[derive(Clone, Copy)]
pub(super) struct Wire<'a> {
    gates: &'a RefCell<Vec<Gate>>,
    gate: usize,
    inverted: bool,
}

impl Wire<'_> {
    /// Set where any neighbour has it set.
    pub(super) fn around(self) -> Self {
        self.add(Gate::Around(self.upright()))
    }

    /// Set where the two-state rule leaves a live cell, if these are the live ones.
    pub(super) fn ruled(self) -> Self {
        self.add(Gate::Rule(self.upright()))
    }

    pub(super) fn never(self) -> Self {
        Self { gate: 0, inverted: false, ..self }
    }

    fn upright(self) -> usize {
        if self.inverted { self.add(Gate::Not(self.gate)).gate } else { self.gate }
    }

    fn add(self, gate: Gate) -> Self {
        let mut gates = self.gates.borrow_mut();
        let gate = gates.iter().position(|&known| known == gate).unwrap_or_else(|| {
            gates.push(gate);
            gates.len() - 1
        });
        Self { gate, inverted: false, ..self }
    }
}

impl Not for Wire<'_> {
    type Output = Self;

    fn not(self) -> Self {
        Self { inverted: !self.inverted, ..self }
    }
}

impl BitAnd for Wire<'_> {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        let (a, b) = if self.gate <= other.gate { (self, other) } else { (other, self) };
        match (a.inverted, b.inverted) {
            (always, _) if a.gate == 0 => {
                if always {
                    b
                } else {
                    a
                }
            }
            (first, second) if a.gate == b.gate => {
                if first == second {
                    a
                } else {
                    a.never()
                }
            }
            (false, false) => a.add(Gate::And(a.gate, b.gate)),
            (false, true) => a.add(Gate::AndNot(a.gate, b.gate)),
            (true, false) => a.add(Gate::AndNot(b.gate, a.gate)),
            (true, true) => !a.add(Gate::Or(a.gate, b.gate)),
        }
    }
}

impl BitOr for Wire<'_> {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        !(!self & !other)
    }
}

impl BitXor for Wire<'_> {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        let gate = match (self.gate.min(other.gate), self.gate.max(other.gate)) {
            (0, only) => only,
            (a, b) if a == b => 0,
            (a, b) => self.add(Gate::Xor(a, b)).gate,
        };
        Self { gate, inverted: self.inverted != other.inverted, ..self }
    }
}
