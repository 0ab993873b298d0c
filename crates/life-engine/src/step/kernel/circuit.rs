//! Circuits over bit planes: built from ordinary operators, and run a block at a gate.

use std::cell::RefCell;
use std::ops::{BitAnd, BitOr, BitXor, Not};

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u64x8};

use super::block::Block;
use super::cover::Cover;
use super::features::FEATURES;
use crate::automaton::Map;

/// A gate is known by its number, and reads only earlier gates.
#[derive(Clone, Copy, PartialEq)]
enum Gate {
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

#[derive(Clone)]
pub(in crate::step) struct Circuit {
    gates: Vec<Gate>,
    /// The gate that gives each plane of the next state.
    outputs: Vec<usize>,
    /// The two-state rule from even generations, and from odd ones.
    covers: [Cover; 2],
    /// All ones for each of nine cells in reading order that is a neighbour.
    neighbours: [u64; 9],
    /// A block for each gate.
    values: Vec<Block>,
    features: Box<[Block; FEATURES]>,
}

impl Circuit {
    /// `wiring` turns the planes of the present state into those of the next.
    pub(super) fn new(
        [even, odd]: [&Map; 2],
        depth: usize,
        wiring: impl FnOnce(&mut [Wire<'_>]),
    ) -> Self {
        let gates = RefCell::new(vec![Gate::Given; 1 + depth]);
        let mut planes: Vec<_> =
            (1..=depth).map(|gate| Wire { gates: &gates, gate, inverted: false }).collect();
        wiring(&mut planes);
        // A given plane is copied, as it may be overwritten before it is read.
        let output = |wire: Wire<'_>| match wire.upright() {
            given if given <= depth => wire.add(Gate::Or(0, given)).gate,
            gate => gate,
        };
        let outputs = planes.into_iter().map(output).collect();
        let (gates, cover) = (gates.into_inner(), Cover::of(even));
        let mask = even.neighbourhood().mask();
        Self {
            outputs,
            covers: [cover.clone(), if odd == even { cover } else { Cover::of(odd) }],
            neighbours: std::array::from_fn(|place| {
                u64::from(mask >> (8 - place) & 1).wrapping_neg()
            }),
            values: vec![Block::EMPTY; gates.len()],
            features: Box::new([Block::EMPTY; FEATURES]),
            gates,
        }
    }

    /// In vector operations.
    pub(super) fn cost(&self) -> usize {
        let cost = |gate: &Gate| match gate {
            Gate::Around(_) => 24,
            Gate::Rule(_) => self.covers[0].cost(),
            _ => 4,
        };
        self.gates.iter().map(cost).sum()
    }

    pub(super) fn step(&mut self, level: Level, planes: &mut [Block], from: u64, generations: u32) {
        dispatch!(level, simd => {
            for (value, plane) in self.values[1..].iter_mut().zip(&*planes) {
                value.store(plane.dealt::<_, u64x8<_>, 8>(simd));
            }
            for generation in from..from + u64::from(generations) {
                self.run(simd, (generation % 2) as usize);
            }
            // Dealing into eight vectors is its own inverse.
            for (value, plane) in self.values[1..].iter().zip(&mut *planes) {
                plane.store(value.dealt::<_, u64x8<_>, 8>(simd));
            }
        });
    }

    #[inline(always)]
    fn run<S: Simd>(&mut self, simd: S, parity: usize) {
        for (number, &gate) in self.gates.iter().enumerate().skip(1 + self.outputs.len()) {
            let (known, rest) = self.values.split_at_mut(number);
            let value = &mut rest[0];
            macro_rules! each {
                ($at:ident => $words:expr) => {
                    for vector in 0..64 / S::u64s::LEN {
                        let $at = vector * S::u64s::LEN;
                        value.put::<S>($at, $words);
                    }
                };
            }
            match gate {
                Gate::Given => {}
                Gate::And(a, b) => each!(at => known[a].load(simd, at) & known[b].load(simd, at)),
                Gate::AndNot(a, b) => {
                    each!(at => known[a].load(simd, at) & !known[b].load(simd, at))
                }
                Gate::Or(a, b) => each!(at => known[a].load(simd, at) | known[b].load(simd, at)),
                Gate::Xor(a, b) => each!(at => known[a].load(simd, at) ^ known[b].load(simd, at)),
                Gate::Not(a) => each!(at => !known[a].load(simd, at)),
                Gate::Around(a) => {
                    let (falling, rising) = (self.neighbours[0], self.neighbours[2]);
                    each!(at => {
                        let [nw, north, ne, west, _, east, sw, south, se] = known[a].around(simd, at);
                        north | south | west | east | (nw | se) & falling | (ne | sw) & rising
                    });
                }
                Gate::Rule(a) => {
                    self.covers[parity].apply(simd, &known[a], &mut self.features, value);
                }
            }
        }
        for (plane, &gate) in self.outputs.iter().enumerate() {
            let (given, rest) = self.values.split_at_mut(gate);
            given[1 + plane] = rest[0];
        }
    }
}
