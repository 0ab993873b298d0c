//! Turns a table into a tree.
//!
//! A node stands for the transitions that still match after the inputs so far. Those are known
//! by what is left of them, their tails, so that different beginnings lead to the same node.

use rustc_hash::FxHashMap;

use super::transitions::Table;
use super::tree::Tree;

/// In tails tried against a state, and in words of memory: under a second, and 16 MiB.
const MAX_WORK: usize = 1 << 27;
const MAX_WORDS: usize = 1 << 22;

/// `None` if that would take too long or too much memory.
pub(super) fn compile(table: &Table) -> Option<Tree> {
    let Table { states, inputs, .. } = *table;
    let all = u32::from(states);
    // The tail that is only a result has the number of that state.
    let mut tails = vec![Tail { set: all, rest: 0, sure: true }; states.into()];
    let mut numbers = FxHashMap::default();
    let mut add = |sets: &[u32], result: u32| {
        let whole = sets.iter().rfold(result, |rest, &set| {
            *numbers.entry((set, rest)).or_insert_with(|| {
                tails.push(Tail { set, rest, sure: set == all && tails[rest as usize].sure });
                tails.len() as u32 - 1
            })
        });
        (tails.len() * 8 <= MAX_WORDS).then_some(whole)
    };
    let mut whole: Vec<u32> =
        table.transitions().map(|(sets, result)| add(sets, result)).collect::<Option<_>>()?;
    // A cell that no transition matches stays as it is.
    for state in 0..all {
        let mut sets = vec![all; inputs.len()];
        sets[0] = state;
        whole.push(add(&sets, state)?);
    }
    drop(numbers);

    let mut compiler = Compiler {
        table,
        seen: vec![0; tails.len()],
        tails,
        by_tails: FxHashMap::default(),
        by_children: FxHashMap::default(),
        nodes: Vec::new(),
        work: 0,
        words: 0,
    };
    let root = compiler.node(&whole, inputs.len())?;
    Some(Tree { states, inputs, root, nodes: compiler.nodes })
}

#[derive(Clone, Copy)]
struct Tail {
    set: u32,
    rest: u32,
    /// It matches whatever the inputs left are, so no later one is ever reached.
    sure: bool,
}

struct Compiler<'a> {
    table: &'a Table,
    tails: Vec<Tail>,
    /// For each tail, the `work` at which it was last kept.
    seen: Vec<usize>,
    by_tails: FxHashMap<Vec<u32>, u32>,
    by_children: FxHashMap<Vec<u32>, u32>,
    nodes: Vec<u32>,
    work: usize,
    words: usize,
}

impl Compiler<'_> {
    fn node(&mut self, tails: &[u32], inputs_left: usize) -> Option<u32> {
        if inputs_left == 0 {
            return Some(tails[0]);
        }
        if let Some(&node) = self.by_tails.get(tails) {
            return Some(node);
        }
        self.words += tails.len() + 8;
        if self.work > MAX_WORK || self.words > MAX_WORDS {
            return None;
        }
        let mut children = Vec::with_capacity(self.table.states.into());
        let (mut rests, mut earlier) = (Vec::new(), Vec::new());
        for state in 0..self.table.states.into() {
            self.follow(tails, state, &mut rests);
            // Most states are named by no transition, and all lead the same way.
            let same = children.last().copied().filter(|_| rests.iter().eq(&earlier));
            children.push(same.or_else(|| self.node(&rests, inputs_left - 1))?);
            std::mem::swap(&mut rests, &mut earlier);
        }
        let node = *self.by_children.entry(children).or_insert_with_key(|children| {
            self.nodes.extend(children);
            self.words += 2 * children.len() + 8;
            (self.nodes.len() - children.len()) as u32
        });
        self.by_tails.insert(tails.to_vec(), node);
        Some(node)
    }

    /// Leaves in `rests` what remains of the tails whose next input may be `state`.
    fn follow(&mut self, tails: &[u32], state: usize, rests: &mut Vec<u32>) {
        const LOOKUP: usize = 8;
        self.work += tails.len() + LOOKUP;
        rests.clear();
        for &tail in tails {
            let Tail { set, rest, .. } = self.tails[tail as usize];
            let matches = self.table.holds(set, state);
            if matches && std::mem::replace(&mut self.seen[rest as usize], self.work) != self.work {
                rests.push(rest);
                if self.tails[rest as usize].sure {
                    break;
                }
            }
        }
    }
}
