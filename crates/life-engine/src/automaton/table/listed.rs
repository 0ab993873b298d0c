//! A table that is searched as it stands, because its tree would be too large.

use super::transitions::Table;
use super::tree::{self, Offset};

#[derive(Debug)]
pub(crate) struct Listed {
    states: u16,
    inputs: &'static [Offset],
    /// For each input and state, a bit for each transition that allows it.
    allowed: Vec<Vec<u64>>,
    results: Vec<u8>,
}

impl Listed {
    pub(super) fn new(table: &Table) -> Self {
        let Table { states, inputs, .. } = *table;
        let results: Vec<u8> = table.transitions().map(|(_, result)| result as u8).collect();
        let mut allowed =
            vec![vec![0; results.len().div_ceil(64)]; inputs.len() * usize::from(states)];
        let members = table.members();
        for (number, (sets, _)) in table.transitions().enumerate() {
            for (&set, by_state) in sets.iter().zip(allowed.chunks_mut(states.into())) {
                for &state in &members[set as usize] {
                    by_state[usize::from(state)][number / 64] |= 1 << (number % 64);
                }
            }
        }
        Self { states, inputs, allowed, results }
    }

    pub(crate) fn states(&self) -> u16 {
        self.states
    }

    pub(crate) fn inputs(&self) -> &[Offset] {
        self.inputs
    }

    /// The next state of the middle one of nine cells in reading order.
    pub(crate) fn next(&self, cells: [u8; 9]) -> u8 {
        let first = (0..self.results.len().div_ceil(64)).find_map(|word| {
            let mut inputs = self.inputs.iter().zip(self.allowed.chunks(self.states.into()));
            let matching = inputs.try_fold(u64::MAX, |matching, (&input, by_state)| {
                Some(matching & by_state[usize::from(cells[tree::place(input)])][word])
                    .filter(|&bits| bits != 0)
            })?;
            Some(word * 64 + matching.trailing_zeros() as usize)
        });
        first.map_or(cells[4], |number| self.results[number])
    }
}
