//! HashLife: regular patterns, taken far by remembering the future of every square met.

mod future;
mod index;
mod store;

use future::{Attempt, BLOCK_LEVEL, middle};
use rustc_hash::FxHashMap;
use store::{Id, Spare, Store};

use super::StepError;
use super::kernel::Kernel;
use crate::cells::Cells;
use crate::cells::node::{Address, LEAF_LEVEL, Node};
use crate::geometry::Area;

/// The first step is 2^this generations.
const FIRST_EXPONENT: u32 = 4;
/// Steps double while they take fewer results than this. Past it they double only if that saves
/// work, as a longer step also keeps the watcher waiting longer for a new generation.
const QUICK_STEP: u64 = 200_000;
/// Doubling saves work if at least one in so many results was cut short by the step's length.
const WORTH_DOUBLING: u64 = 100;

pub(super) struct HashLife {
    kernel: Kernel,
    store: Store,
    max_bytes: usize,
    root: Root,
    /// No step is longer than 2^this generations.
    max_exponent: u32,
    step: Tally,
}

/// The results that the present step has found.
#[derive(Default)]
struct Tally {
    found: u64,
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
        Self {
            kernel,
            store: Store::new(),
            max_bytes: Store::MAX_BYTES.min(max_bytes as u64) as usize,
            root: Root { id: Id::EMPTY, level: BLOCK_LEVEL, centre: (0, 0) },
            max_exponent: FIRST_EXPONENT,
            step: Tally::default(),
        }
    }

    pub(super) fn bytes(&self) -> usize {
        self.store.bytes()
    }

    pub(super) fn load(&mut self, cells: &Cells) -> Result<(), StepError> {
        let (node, level) = cells.root();
        let (node, level) = match level {
            LEAF_LEVEL => (Node::alone(node.clone(), 0), BLOCK_LEVEL),
            _ => (node.clone(), level),
        };
        let id = self.import(&node, &mut FxHashMap::default()).or_else(|| {
            self.store = Store::new();
            self.import(&node, &mut FxHashMap::default())
        });
        let (square, half) = (cells.square(), 1 << (level - 1));
        let centre = (square.left + half, square.top + half);
        self.root = Root { id: id.ok_or(StepError::OutOfMemory)?, level, centre };

        Ok(())
    }

    fn import(&mut self, node: &Node, memo: &mut FxHashMap<Address, Id>) -> Option<Id> {
        if let Some(&id) = memo.get(&node.address()) {
            return Some(id);
        }
        let id = match node {
            Node::Empty => return Some(Id::EMPTY),
            Node::Leaf(rows) => self.store.leaf(&rows[0]),
            Node::Branch(_) => {
                let mut children = [Id::EMPTY; 4];
                for (id, child) in children.iter_mut().zip(node.children()) {
                    *id = self.import(child, memo)?;
                }
                self.store.join(children)
            }
        };
        if node.is_shared() {
            memo.insert(node.address(), id);
        }
        (self.bytes() <= self.max_bytes).then_some(id)
    }

    pub(super) fn cells(&self) -> Result<Cells, StepError> {
        self.cells_of(self.root)
    }

    fn cells_of(&self, root: Root) -> Result<Cells, StepError> {
        let node = self.export(root.id, &mut FxHashMap::default());
        let square = root.square();
        let cells = Cells::from_root(node, root.level, square.left, square.top);
        if cells.lies_in(Area::UNIVERSE) { Ok(cells) } else { Err(StepError::OutOfRange) }
    }

    fn export(&self, id: Id, memo: &mut FxHashMap<Id, Node>) -> Node {
        if id == Id::EMPTY {
            return Node::Empty;
        }
        if let Some(node) = memo.get(&id) {
            return node.clone();
        }
        let node = if id.is_leaf() {
            Node::leaf(&[*self.store.rows(id)])
        } else {
            Node::branch(self.store.children(id).map(|child| self.export(child, memo)))
        };
        memo.insert(id, node.clone());
        node
    }

    /// Works on the next step towards `generations` until it is done or `fuel` new results are
    /// found. Returns the generations finished, and the results found.
    pub(super) fn work(&mut self, generations: u64, fuel: u64) -> Result<(u64, u64), StepError> {
        // Short steps come first, while the pattern is small. A power of two goes by doubling.
        let exponent = generations.trailing_zeros().min(self.max_exponent);
        let padded = self.padded(exponent);
        let mut attempt = Attempt {
            store: &mut self.store,
            kernel: &self.kernel,
            exponent,
            fuel,
            max_bytes: self.max_bytes,
            cut_short: 0,
            unfinished: Vec::new(),
        };
        let result = attempt.result(padded.id, padded.level);
        let found = fuel - attempt.fuel;
        self.step.found += found;
        self.step.cut_short += attempt.cut_short;

        let Some(id) = result else {
            let unfinished = attempt.unfinished;
            if self.bytes() > self.max_bytes {
                self.make_room(exponent, &unfinished)?;
            }
            return Ok((0, found));
        };
        let root = self.trimmed(Root { id, level: padded.level - 1, ..padded });
        if !Area::UNIVERSE.covers(root.square()) {
            self.cells_of(root)?;
        }
        let step = std::mem::take(&mut self.step);
        if step.found < QUICK_STEP || step.cut_short * WORTH_DOUBLING >= step.found {
            self.max_exponent = self.max_exponent.max(exponent + 1);
        }
        self.root = root;
        Ok((1 << exponent, found))
    }

    /// Collects garbage, giving up as little as will do: first what nothing leads to, then what
    /// is known of the future, then the step under way, for a shorter one.
    fn make_room(&mut self, exponent: u32, unfinished: &[Id]) -> Result<(), StepError> {
        let mut roots = [&[self.root.id], unfinished].concat();
        self.store.collect(&mut roots, Spare::EveryResult, self.max_bytes / 2);
        if self.bytes() > self.max_bytes / 3 * 2 {
            self.store.collect(&mut roots, Spare::ResultsOfRoots, 0);
        }
        self.root.id = roots[0];
        if self.bytes() > self.max_bytes / 4 * 3 {
            self.max_exponent = exponent.checked_sub(1).ok_or(StepError::OutOfMemory)? / 2;
        }
        Ok(())
    }

    /// The root with so much space around it that nothing can leave its middle in the step.
    fn padded(&mut self, exponent: u32) -> Root {
        let mut root = self.root;
        while root.level < (self.root.level + 2).max(exponent + 3) {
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
        while root.level > BLOCK_LEVEL {
            let children = self.store.children(root.id);
            let rim_is_empty = (0..4).all(|quadrant| {
                let four = self.store.children(children[quadrant]);
                (0..4).all(|inner| inner == 3 - quadrant || four[inner] == Id::EMPTY)
            });
            if !rim_is_empty {
                break;
            }
            root = Root { id: middle(&mut self.store, children), level: root.level - 1, ..root };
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
