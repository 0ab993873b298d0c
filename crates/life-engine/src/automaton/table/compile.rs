//! Turns a table into a tree.
//!
//! A node stands for the transitions that still match after the inputs so far. Those are known
//! by what is left of them, their tails, so that different beginnings lead to the same node.

use rustc_hash::FxHashMap;

use super::transitions::{StateSet, Table};
use super::tree::Tree;
use crate::automaton::error::RuleFileFault;

/// In tails tried against a state, and in words of memory: about a second, and 64 MiB.
const MAX_WORK: usize = 1 << 29;
const MAX_WORDS: usize = 1 << 24;

pub(super) fn compile(table: Table) -> Result<Tree, RuleFileFault> {
    let Table { states, inputs, sets, entries } = table;
    let all = u32::from(states);
    // The tail that is only a result has the number of that state.
    let mut tails = vec![Tail { set: all, rest: 0, sure: true }; states.into()];
    let mut numbers = FxHashMap::default();
    let mut add = |sets: &[u32], result: u32| {
        sets.iter().rfold(result, |rest, &set| {
            *numbers.entry((set, rest)).or_insert_with(|| {
                tails.push(Tail { set, rest, sure: set == all && tails[rest as usize].sure });
                tails.len() as u32 - 1
            })
        })
    };
    let listed = entries.chunks(inputs.len() + 1);
    let mut whole: Vec<u32> =
        listed.map(|row| add(&row[..inputs.len()], row[inputs.len()])).collect();
    // A cell that no transition matches stays as it is.
    for state in 0..all {
        let mut sets = vec![all; inputs.len()];
        sets[0] = state;
        whole.push(add(&sets, state));
    }
    drop((entries, numbers));

    let mut compiler = Compiler {
        states: states.into(),
        seen: vec![0; tails.len()],
        sets,
        tails,
        ..Compiler::default()
    };
    let root = compiler.node(&whole, inputs.len())?;
    Ok(Tree { states, inputs, root, nodes: compiler.nodes })
}

#[derive(Clone, Copy)]
struct Tail {
    set: u32,
    rest: u32,
    /// It matches whatever the inputs left are, so no later one is ever reached.
    sure: bool,
}

#[derive(Default)]
struct Compiler {
    states: usize,
    sets: Vec<StateSet>,
    tails: Vec<Tail>,
    /// For each tail, the `work` at which it was last kept.
    seen: Vec<usize>,
    by_tails: FxHashMap<Vec<u32>, u32>,
    by_children: FxHashMap<Vec<u32>, u32>,
    nodes: Vec<u32>,
    work: usize,
    words: usize,
}

impl Compiler {
    fn node(&mut self, tails: &[u32], inputs_left: usize) -> Result<u32, RuleFileFault> {
        if inputs_left == 0 {
            return Ok(tails[0]);
        }
        if let Some(&node) = self.by_tails.get(tails) {
            return Ok(node);
        }
        self.words += tails.len() + 8;
        if self.work > MAX_WORK || self.words > MAX_WORDS {
            return Err(RuleFileFault::TooIntricate);
        }
        let mut children = Vec::with_capacity(self.states);
        let mut rests = Vec::new();
        for state in 0..self.states {
            self.follow(tails, state, &mut rests);
            children.push(self.node(&rests, inputs_left - 1)?);
        }
        let node = *self.by_children.entry(children).or_insert_with_key(|children| {
            self.nodes.extend(children);
            self.words += 2 * children.len() + 8;
            (self.nodes.len() - children.len()) as u32
        });
        self.by_tails.insert(tails.to_vec(), node);
        Ok(node)
    }

    /// Leaves in `rests` what remains of the tails whose next input may be `state`.
    fn follow(&mut self, tails: &[u32], state: usize, rests: &mut Vec<u32>) {
        const LOOKUP: usize = 8;
        self.work += tails.len() + LOOKUP;
        rests.clear();
        for &tail in tails {
            let Tail { set, rest, .. } = self.tails[tail as usize];
            let matches = self.sets[set as usize][state / 64] >> (state % 64) & 1 == 1;
            if matches && std::mem::replace(&mut self.seen[rest as usize], self.work) != self.work {
                rests.push(rest);
                if self.tails[rest as usize].sure {
                    break;
                }
            }
        }
    }
}
