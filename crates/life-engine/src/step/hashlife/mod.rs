//! HashLife: regular patterns, taken far by remembering the future of every square met.

mod base;
mod form;
mod future;
mod index;
mod store;
mod trees;

use std::cell::RefCell;

use base::Base;
use future::Attempt;
use rustc_hash::FxHashMap;
use store::{Id, Spare, Store};
use trees::Trees;

use super::engine::StepError;
use super::kernel::Kernel;
use crate::cells::Cells;
use crate::cells::node::{LEAF_LEVEL, Node};
use crate::geometry::Area;

/// No root is smaller.
const ROOT_LEVEL: u32 = LEAF_LEVEL + 1;
/// The first step is 2^this generations.
const FIRST_EXPONENT: u32 = 4;
/// A pattern that repeats itself in space, or that the store has met before, takes a run in one
/// step, since each shorter one would cost as much as its whole tree. A leap that takes more effort
/// than this is given up for steps that a watcher can follow, which use what it has found.
const LONGEST_LEAP: u64 = 200_000_000;

/// Steps double while they take less effort than this. Past it they double only if that saves
/// work, as a longer step also keeps the watcher waiting longer for a new generation.
const QUICK_STEP: u64 = 40_000_000;
/// Doubling saves work if at least one in so many results was cut short by the step's length.
const WORTH_DOUBLING: u64 = 100;

pub(super) struct HashLife {
    base: Base,
    store: Store,
    max_bytes: usize,
    root: Root,
    /// No step is longer than 2^this generations.
    max_exponent: u32,
    /// Whether the step under way is the whole run, whatever `max_exponent` says.
    is_leaping: bool,
    step: Tally,
    /// The results found since the cells were loaded, and the leaves first met meanwhile.
    found: u64,
    new_leaves: u64,
    /// That of the last step begun.
    last_exponent: u32,
    trees: RefCell<Trees>,
}

/// The results that the present step has found.
#[derive(Default)]
struct Tally {
    found: u64,
    effort: u64,
    cut_short: u64,
}

/// The tree grows and shrinks around its centre, which never moves.
#[derive(Clone, Copy)]
struct Root {
    id: Id,
    level: u32,
    centre: (i128, i128),
}

impl HashLife {
    pub(super) fn new(kernel: Kernel, max_bytes: usize) -> Self {
        let base = Base::new(kernel);
        Self {
            store: base.form.new_store(),
            base,
            max_bytes: Store::MAX_BYTES.min(max_bytes as u64) as usize,
            root: Root { id: Id::EMPTY, level: ROOT_LEVEL, centre: (0, 0) },
            max_exponent: FIRST_EXPONENT,
            is_leaping: false,
            step: Tally::default(),
            found: 0,
            new_leaves: 0,
            last_exponent: 0,
            trees: RefCell::default(),
        }
    }

    pub(super) fn bytes(&self) -> usize {
        self.store.bytes()
    }

    /// The effort of all the trees that it has made.
    pub(super) fn copying(&self) -> u64 {
        150 * self.trees.borrow().made
    }

    /// The share of its results that were cells never met before. It is near 1 in chaos.
    pub(super) fn novelty(&self) -> f64 {
        self.new_leaves as f64 / (self.found as f64).max(1.0)
    }

    pub(super) fn load(&mut self, cells: &Cells) -> Result<(), StepError> {
        let (square, (node, level)) = (cells.square(), cells.root());
        // Every square starts on an even cell, so that equal squares have equal futures.
        let nudge = if self.base.kernel.chequered { (square.left ^ square.top) & 1 } else { 0 };
        let (node, level) = if nudge == 1 || level < ROOT_LEVEL {
            (cells.window(square.left - nudge, square.top, level + 1), level + 1)
        } else {
            (node.clone(), level)
        };
        let mut known = self.bytes();
        let id = self.import(&node).or_else(|| {
            (self.store, known) = (self.base.form.new_store(), 0);
            self.trees.get_mut().forget();
            self.import(&node)
        });
        let half = 1 << (level - 1);
        let centre = (square.left - nudge + half, square.top + half);
        self.root = Root { id: id.ok_or(StepError::OutOfMemory)?, level, centre };
        (self.step, self.found, self.new_leaves) = Default::default();
        let unshared = cells.root().0.leaf_count().saturating_mul(Node::LEAF_BYTES as u64);
        self.is_leaping = unshared / 8 > (self.bytes() - known) as u64;
        self.max_exponent = FIRST_EXPONENT;
        Ok(())
    }

    fn import(&mut self, node: &Node) -> Option<Id> {
        self.base.form.import(&mut self.store, node, self.max_bytes, &mut FxHashMap::default())
    }

    pub(super) fn cells(&self) -> Result<Cells, StepError> {
        self.cells_of(self.root, &mut self.trees.borrow_mut())
    }

    /// The same, for a look that will not be repeated soon.
    pub(super) fn glimpse(&self) -> Result<Cells, StepError> {
        let mut trees = Trees::default();
        let cells = self.cells_of(self.root, &mut trees);
        self.trees.borrow_mut().made += trees.made;
        cells
    }

    fn cells_of(&self, root: Root, trees: &mut Trees) -> Result<Cells, StepError> {
        // A tree's nodes are several times the size of the store's.
        let max_bytes = self.max_bytes.saturating_mul(2);
        let node = trees.look(self.base.form, &self.store, (root.id, root.level), max_bytes);
        let node = node.or(Err(StepError::OutOfMemory))?;
        let square = root.square();
        let cells = Cells::from_root(node, root.level, square.left, square.top);
        if cells.lies_in(Area::UNIVERSE) { Ok(cells) } else { Err(StepError::OutOfRange) }
    }

    /// The next step towards `generations` is 2^this. Short steps come first, while the pattern
    /// is small, and a power of two goes by doubling.
    pub(super) fn exponent(&self, generations: u64) -> u32 {
        generations.trailing_zeros().min(if self.is_leaping { u32::MAX } else { self.max_exponent })
    }

    /// Works on the next step towards `generations` until it is done or `fuel` is spent. Returns
    /// the generations finished, and the effort.
    pub(super) fn work(
        &mut self,
        from: u64,
        generations: u64,
        fuel: u64,
    ) -> Result<(u64, u64), StepError> {
        let exponent = self.exponent(generations);
        // Within one run, steps only lengthen, and a result that is replaced is never wanted again.
        if exponent < std::mem::replace(&mut self.last_exponent, exponent) {
            self.store.keep_replaced_results();
        }
        let padded = self.padded(exponent);
        let leaves = self.store.leaf_count();
        let mut attempt = Attempt {
            // Larger tables fall out of the processor's caches.
            memory_effort: (self.store.bytes() as u64 >> 17).min(150),
            store: &mut self.store,
            parity: if self.base.kernel.alternates { from % 2 } else { 0 },
            base: &mut self.base,
            found: 0,
            exponent,
            fuel,
            max_bytes: self.max_bytes,
            cut_short: 0,
            unfinished: Vec::new(),
        };
        let result = attempt.result(padded.id, padded.level);
        let effort = fuel - attempt.fuel;
        self.found += attempt.found;
        self.new_leaves += u64::from(attempt.store.leaf_count() - leaves);
        self.step.found += attempt.found;
        self.step.effort += effort;
        self.step.cut_short += attempt.cut_short;

        let Some(id) = result else {
            let unfinished = attempt.unfinished;
            self.is_leaping &= self.step.effort < LONGEST_LEAP && self.bytes() <= self.max_bytes;
            if self.bytes() > self.max_bytes {
                self.make_room(exponent, &unfinished)?;
            }
            return Ok((0, effort));
        };
        let root = self.trimmed(Root { id, level: padded.level - 1, ..padded });
        if !Area::UNIVERSE.covers(root.square())
            && let Err(error) = self.cells_of(root, &mut Trees::default())
        {
            // Shorter steps get nearer to the limit.
            return if std::mem::take(&mut self.is_leaping) { Ok((0, effort)) } else { Err(error) };
        }
        let step = std::mem::take(&mut self.step);
        if step.effort < QUICK_STEP || step.cut_short * WORTH_DOUBLING >= step.found {
            self.max_exponent = self.max_exponent.max(exponent + 1);
        }
        self.root = root;
        Ok((1 << exponent, effort))
    }

    /// Collects garbage, giving up as little as will do: first what nothing leads to, then what
    /// is known of the future, then the step under way, for a shorter one.
    fn make_room(&mut self, exponent: u32, unfinished: &[Id]) -> Result<(), StepError> {
        self.trees.get_mut().forget();
        let mut roots = [&[self.root.id], unfinished].concat();
        self.store.collect(&mut roots, Spare::EveryResult, self.max_bytes / 2);
        if self.bytes() > self.max_bytes / 3 * 2 {
            self.store.collect(&mut roots, Spare::ResultsOfRoots, 0);
        }
        self.root.id = roots[0];
        if self.bytes() > self.max_bytes / 4 * 3 {
            let shorter = exponent.checked_sub(1).ok_or(StepError::OutOfMemory)? / 2;
            self.max_exponent = self.max_exponent.min(shorter);
        }
        Ok(())
    }

    /// The root with so much space around it that nothing can leave its middle in the step.
    fn padded(&mut self, exponent: u32) -> Root {
        let mut root = self.root;
        while root.level
            < (self.root.level + 2).max(exponent + self.base.lag + 1).max(self.base.level)
        {
            let children = self.store.children(root.id);
            let quarters = std::array::from_fn(|quadrant| {
                let mut four = [Id::EMPTY; 4];
                four[3 - quadrant] = children[quadrant];
                self.store.join(four)
            });
            root = Root { id: self.store.join(quarters), level: root.level + 1, ..root };
        }
        root
    }

    fn trimmed(&mut self, mut root: Root) -> Root {
        while root.level > ROOT_LEVEL {
            let children = self.store.children(root.id);
            let rim_is_empty = (0..4).all(|quadrant| {
                let four = self.store.children(children[quadrant]);
                (0..4).all(|inner| inner == 3 - quadrant || four[inner] == Id::EMPTY)
            });
            if !rim_is_empty {
                break;
            }
            root = Root {
                id: self.base.form.middle(&mut self.store, children),
                level: root.level - 1,
                ..root
            };
        }
        root
    }
}

impl Root {
    fn square(self) -> Area {
        let half = 1 << (self.level - 1);
        Area::square(self.centre.0 - half, self.centre.1 - half, 2 * half)
    }
}
