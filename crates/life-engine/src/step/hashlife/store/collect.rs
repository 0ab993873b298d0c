//! Collecting garbage: mark, then compact in place.

use std::collections::BTreeSet;

use super::{Branch, Id, Step, Store};

/// Whose results a collection spares.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Spare {
    EveryResult,
    ResultsOfRoots,
}

impl Store {
    /// Frees what `roots` do not need, and renumbers them. Every other id is void.
    ///
    /// Until `allowance` bytes are spared, so are the results that reach furthest ahead: they are
    /// the dearest to find again, and a pattern with a long period comes back to them.
    pub(in super::super) fn collect(&mut self, roots: &mut [Id], spare: Spare, allowance: usize) {
        // The indexes make room for the marks.
        (self.branch_index, self.leaf_index) = Default::default();
        let marks = [vec![0; self.branches.len()], vec![0; self.leaf_count as usize]];
        let mut marker = Marker { store: self, marks, bytes: 0 };
        for &root in &*roots {
            marker.mark_with_result(root, spare);
        }
        marker.mark_furthest_results(allowance);

        let mut numbers = marker.marks;
        compact(&mut self.branches, 1, &mut numbers[0]);
        self.leaf_count = compact(&mut self.leaves, self.leaf_chunks, &mut numbers[1]);
        let renumber = |id: Id| match numbers[usize::from(id.is_leaf())][id.number()] {
            0 => Id::EMPTY,
            number => Id(number | id.0 & Id::LEAF),
        };
        for branch in &mut self.branches {
            let (children, result) = (branch.children.map(renumber), renumber(branch.result));
            let lost = result == Id::EMPTY && branch.result != Id::EMPTY;
            *branch =
                if lost { Branch::new(children) } else { Branch { children, result, ..*branch } };
        }
        for root in roots {
            *root = renumber(*root);
        }
        drop(numbers);
        self.index_branches();
        self.index_leaves();
    }
}

struct Marker<'a> {
    store: &'a Store,
    /// 1 for each branch, and each leaf, that is spared.
    marks: [Vec<u32>; 2],
    bytes: usize,
}

impl Marker<'_> {
    fn mark_furthest_results(&mut self, allowance: usize) {
        let branches = &self.store.branches;
        let known = branches.iter().map(|branch| branch.step).filter(|&step| step != Step::UNKNOWN);
        let mut steps = BTreeSet::new();
        steps.extend(known);
        for step in steps.into_iter().rev() {
            for number in (1..branches.len()).rev().filter(|&n| branches[n].step == step) {
                if self.bytes >= allowance {
                    return;
                }
                self.mark_with_result(Id(number as u32), Spare::ResultsOfRoots);
            }
        }
    }

    fn mark_with_result(&mut self, branch: Id, spare: Spare) {
        self.mark(branch, spare);
        self.mark(self.store.branch(branch).result, spare);
    }

    fn mark(&mut self, id: Id, spare: Spare) {
        let mark = &mut self.marks[usize::from(id.is_leaf())][id.number()];
        if id == Id::EMPTY || std::mem::replace(mark, 1) == 1 {
            return;
        }
        if id.is_leaf() {
            self.bytes += self.store.leaf_bytes();
            return;
        }
        self.bytes += Store::BRANCH_BYTES;
        let branch = self.store.branch(id);
        for child in branch.children {
            self.mark(child, spare);
        }
        if spare == Spare::EveryResult {
            self.mark(branch.result, spare);
        }
    }
}

/// Keeps node 0 and the marked nodes, of `size` items each, turns each mark into the node's new
/// number, and returns how many are left.
fn compact<T: Copy>(items: &mut Vec<T>, size: usize, marks: &mut [u32]) -> u32 {
    let mut kept = 1;
    for (old, mark) in marks.iter_mut().enumerate().filter(|(_, mark)| **mark != 0) {
        items.copy_within(old * size..(old + 1) * size, kept * size);
        *mark = kept as u32;
        kept += 1;
    }
    items.truncate(kept * size);
    items.shrink_to_fit();
    kept as u32
}
