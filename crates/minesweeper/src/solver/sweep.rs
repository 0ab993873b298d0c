//! Counts one region's layouts without listing them.
//!
//! The sweep takes a group at a time. All that the future needs from the past is how many mines
//! each half-counted clue still lacks, so partial layouts that agree on that merge into one state,
//! which keeps their count by mines used. A pass backwards then gives each group's share.

use std::ops::Range;

use super::frontier::Group;
use super::logic::Clue;
use super::{Budget, Chance};

/// The states and the steps between them, a layer for each group.
pub(super) struct Sweep {
    states: Vec<State>,
    steps: Vec<Step>,
    layers: Vec<Layer>,
    /// Layouts by mines used, for all states end to end.
    counts: Vec<f64>,
}

pub(super) enum Failure {
    /// No layout fits this group's clues.
    Impossible(usize),
    TooHard,
}

struct State {
    /// Four bits for each half-counted clue: the mines that it lacks.
    lacking: u128,
    fewest: usize,
    counts: Range<usize>,
}

struct Step {
    from: usize,
    to: usize,
    mines: u8,
}

struct Layer {
    size: u8,
    steps: Range<usize>,
}

/// Counts stay far enough below `f64::MAX` to be weighted and summed.
const LARGEST_COUNT: f64 = 1e200;
/// What a step costs beside its additions, mostly in sorting.
const STEP_COST: usize = 16;

impl Sweep {
    pub(super) fn run(
        region: &[Group],
        clues: &[Clue],
        budget: &mut Budget,
    ) -> Result<Self, Failure> {
        let start = State { lacking: 0, fewest: 0, counts: 0..1 };
        let mut sweep =
            Self { states: vec![start], steps: Vec::new(), layers: Vec::new(), counts: vec![1.0] };
        let mut slots = Slots::default();
        let mut current = 0..1;
        let mut moves = Vec::new();
        for (index, group) in region.iter().enumerate() {
            let gate = slots.enter(group, clues).ok_or(Failure::TooHard)?;
            moves.clear();
            for from in current.clone() {
                let state = &sweep.states[from];
                for (mines, lacking) in gate.pass(state.lacking) {
                    budget.spend(STEP_COST + state.counts.len()).ok_or(Failure::TooHard)?;
                    moves.push((lacking, from, mines));
                }
            }
            if moves.is_empty() {
                return Err(Failure::Impossible(index));
            }
            moves.sort_unstable();
            let first_step = sweep.steps.len();
            moves.chunk_by(|a, b| a.0 == b.0).for_each(|merged| sweep.merge(merged, gate.size));
            sweep.layers.push(Layer { size: gate.size, steps: first_step..sweep.steps.len() });
            current = current.end..sweep.states.len();
        }
        let in_range = sweep.counts.iter().all(|&count| count < LARGEST_COUNT);
        in_range.then_some(sweep).ok_or(Failure::TooHard)
    }

    /// Adds the state that these moves all lead to.
    fn merge(&mut self, moves: &[(u128, usize, u8)], size: u8) {
        let (mut fewest, mut end) = (usize::MAX, 0);
        for &(_, from, mines) in moves {
            let low = self.states[from].fewest + usize::from(mines);
            (fewest, end) = (fewest.min(low), end.max(low + self.states[from].counts.len()));
        }
        let (to, first) = (self.states.len(), self.counts.len());
        self.counts.resize(first + end - fewest, 0.0);
        self.states.push(State { lacking: moves[0].0, fewest, counts: first..self.counts.len() });
        for &(_, from, mines) in moves {
            let step = Step { from, to, mines };
            for (source, target) in self.links(&step) {
                self.counts[target] += self.counts[source] * ways(size, mines);
            }
            self.steps.push(step);
        }
    }

    /// The pairs of counts that a step joins.
    fn links(&self, step: &Step) -> impl Iterator<Item = (usize, usize)> + use<> {
        let (from, to) = (&self.states[step.from], &self.states[step.to]);
        let first = to.counts.start + from.fewest + usize::from(step.mines) - to.fewest;
        from.counts.clone().zip(first..)
    }

    /// The fewest mines that the region can hold, and its layouts by mines above that.
    pub(super) fn totals(&self) -> (usize, &[f64]) {
        let last = &self.states[self.states.len() - 1];
        (last.fewest, &self.counts[last.counts.clone()])
    }

    /// Each group's chance, when a layout counts for `weights[i]` if it is among `totals()[i]`.
    pub(super) fn chances(&self, weights: &[f64]) -> Vec<Chance> {
        let mut ahead = vec![0.0; self.counts.len() - weights.len()];
        ahead.extend(weights);
        let mut chances = Vec::with_capacity(self.layers.len());
        for Layer { size, steps } in self.layers.iter().rev() {
            let (mut mine, mut safe) = (0.0, 0.0);
            for step in &self.steps[steps.clone()] {
                let mut through = 0.0;
                for (source, target) in self.links(step) {
                    let weight = ahead[target] * ways(*size, step.mines);
                    ahead[source] += weight;
                    through += self.counts[source] * weight;
                }
                mine += through * f64::from(step.mines);
                safe += through * f64::from(size - step.mines);
            }
            chances.push(Chance::from_weights(mine, safe));
        }
        chances.reverse();
        chances
    }
}

/// The ways to put `mines` in `size` cells, which are at most eight.
fn ways(size: u8, mines: u8) -> f64 {
    const PASCAL: [[u8; 9]; 9] = {
        let mut rows = [[1, 0, 0, 0, 0, 0, 0, 0, 0]; 9];
        let mut at = 9;
        while at < 81 {
            let (n, k) = (at / 9, at % 9);
            if k > 0 {
                rows[n][k] = rows[n - 1][k - 1] + rows[n - 1][k];
            }
            at += 1;
        }
        rows
    };
    PASCAL[usize::from(size)][usize::from(mines)].into()
}

/// Which four bits of a state belong to which half-counted clue.
#[derive(Default)]
struct Slots([Option<Slot>; 32]);

#[derive(Clone, Copy)]
struct Slot {
    clue: usize,
    /// The clue's cells that the sweep has not reached.
    room: u8,
}

/// What one group does to a state.
struct Gate {
    size: u8,
    /// The needs of the clues that begin here.
    begun: u128,
    /// One mine, for each clue of the group.
    unit: u128,
    /// For each clue of the group, its place in a state and its room after the group.
    limits: Vec<(usize, u8)>,
}

impl Slots {
    /// `None` if more clues are half-counted than a state can hold.
    fn enter(&mut self, group: &Group, clues: &[Clue]) -> Option<Gate> {
        let size = group.cells.len() as u8;
        let mut gate = Gate { size, begun: 0, unit: 0, limits: Vec::new() };
        for clue in group.clues() {
            let held = self.0.iter().position(|slot| slot.is_some_and(|it| it.clue == clue));
            let at = held.or_else(|| self.0.iter().position(Option::is_none))?;
            let slot = self.0[at].get_or_insert_with(|| {
                gate.begun |= u128::from(clues[clue].mines) << (4 * at);
                Slot { clue, room: clues[clue].cells.size() }
            });
            slot.room -= size;
            gate.unit |= 1 << (4 * at);
            gate.limits.push((4 * at, slot.room));
        }
        for &(shift, _) in gate.limits.iter().filter(|&&(_, room)| room == 0) {
            self.0[shift / 4] = None;
        }
        Some(gate)
    }
}

impl Gate {
    /// Each number of mines that the group can take, and the state that follows.
    fn pass(&self, lacking: u128) -> impl Iterator<Item = (u8, u128)> {
        let lacking = lacking | self.begun;
        let (mut fewest, mut most) = (0, self.size);
        for &(shift, room) in &self.limits {
            let need = (lacking >> shift) as u8 & 0xf;
            (fewest, most) = (fewest.max(need.saturating_sub(room)), most.min(need));
        }
        (fewest..=most).map(move |mines| (mines, lacking - self.unit * u128::from(mines)))
    }
}
