//! Cutting, shifting, joining, recolouring and comparing trees.
//!
//! Each walk remembers what it made of a node, so a tree that repeats itself is never expanded.

use std::array::from_fn;
use std::hash::Hash;

use rustc_hash::{FxHashMap, FxHashSet};

use super::budget::Budget;
use super::leaf;
use super::node::{Address, Node, inner_four, offset};
use super::planes::{self, EMPTY_BITMAP, LEAF_LEVEL, MAX_PLANES};
use crate::geometry::Area;

/// What a walk has made so far. Once its budget is spent, it makes only empty nodes.
pub(super) struct Memo<'a, K> {
    made: FxHashMap<K, Node>,
    budget: &'a Budget<'a>,
}

impl<'a, K: Eq + Hash> Memo<'a, K> {
    /// A table that has just doubled, with the one that it replaces.
    const ENTRY_BYTES: usize = 2 * size_of::<(K, Node)>();

    pub(super) fn new(budget: &'a Budget<'a>) -> Self {
        Self { made: FxHashMap::default(), budget }
    }

    pub(super) fn make(&mut self, key: K, make: impl FnOnce(&mut Self) -> Node) -> Node {
        if let Some(known) = self.made.get(&key) {
            return known.clone();
        }
        if !self.budget.affords(Self::ENTRY_BYTES) {
            return Node::Empty;
        }
        let node = make(self);
        self.made.insert(key, node.clone());
        if self.budget.affords(node.bytes()) { node } else { Node::Empty }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Keep {
    Inside,
    Outside,
}

/// `area` is counted from the node's corner.
pub(super) fn cut(
    node: &Node,
    level: u32,
    area: Area,
    keep: Keep,
    memo: &mut Memo<'_, (Address, Area)>,
) -> Node {
    let whole = Area::square(0, 0, 1 << level);
    let all_if = |kept| if keep == kept { node.clone() } else { Node::Empty };
    let area = match whole.intersection(area) {
        None => return all_if(Keep::Outside),
        Some(area) if area == whole || node.is_empty() => return all_if(Keep::Inside),
        Some(area) => area,
    };
    memo.make((node.address(), area), |memo| {
        if level > LEAF_LEVEL {
            return Node::branch(from_fn(|quadrant| {
                let (dx, dy) = offset(quadrant, level);
                cut(&node.children()[quadrant], level - 1, area.moved(-dx, -dy), keep, memo)
            }));
        }
        let columns = ((1_u64 << area.right) - (1 << area.left)) as u32;
        leaf::from_planes(node.planes().len(), |k| {
            from_fn(|y| {
                let inside =
                    if (area.top..area.bottom).contains(&(y as i128)) { columns } else { 0 };
                node.plane(k)[y] & if keep == Keep::Inside { inside } else { !inside }
            })
        })
    })
}

/// The square that starts within the first of four nodes, at the low `level` bits of (`x`, `y`).
pub(super) fn shift(
    four: [&Node; 4],
    level: u32,
    x: i128,
    y: i128,
    memo: &mut Memo<'_, [Address; 4]>,
) -> Node {
    let (x, y) = (x & ((1 << level) - 1), y & ((1 << level) - 1));
    if (x, y) == (0, 0) || four.iter().all(|node| node.is_empty()) {
        return four[0].clone();
    }
    memo.make(four.map(Node::address), |memo| {
        if level == LEAF_LEVEL {
            let depth = four.iter().fold(0, |depth, node| depth.max(node.planes().len()));
            let inner = |k| planes::inner(four.map(|node| node.plane(k)), x as usize, y as usize);
            return leaf::from_planes(depth, inner);
        }
        let (column, row) = ((x >> (level - 1)) as usize, (y >> (level - 1)) as usize);
        Node::branch(from_fn(|quadrant| {
            let inner = inner_four(four, column + (quadrant & 1), row + (quadrant >> 1));
            shift(inner, level - 1, x, y, memo)
        }))
    })
}

/// The cells of `over`, and those of `under` that they do not hide.
pub(super) fn merge(under: &Node, over: &Node, memo: &mut Memo<'_, [Address; 2]>) -> Node {
    if under.is_empty() || over.is_empty() {
        return if under.is_empty() { over.clone() } else { under.clone() };
    }
    memo.make([under.address(), over.address()], |memo| match over {
        Node::Leaf(upper) => {
            let hidden = planes::occupied(upper);
            leaf::from_planes(upper.len().max(under.planes().len()), |k| {
                from_fn(|y| under.plane(k)[y] & !hidden[y] | over.plane(k)[y])
            })
        }
        _ => Node::branch(from_fn(|i| merge(&under.children()[i], &over.children()[i], memo))),
    })
}

/// Gives each cell above 0 the state that `new` lists for its own.
pub(super) fn recolour(node: &Node, new: &[u8; 256], memo: &mut Memo<'_, Address>) -> Node {
    let (lowest, highest) = node.states();
    if (lowest..=highest).all(|state| new[usize::from(state)] == state) {
        return node.clone();
    }
    memo.make(node.address(), |memo| match node {
        Node::Leaf(old) => {
            let mut leaf = [EMPTY_BITMAP; MAX_PLANES];
            for (state, cells) in planes::by_state(old) {
                for k in (0..MAX_PLANES).filter(|k| new[usize::from(state)] >> k & 1 == 1) {
                    leaf[k] = planes::occupied(&[leaf[k], cells]);
                }
            }
            Node::leaf(&leaf)
        }
        _ => Node::branch(node.children().each_ref().map(|child| recolour(child, new, memo))),
    })
}

/// A pair that differs ends the walk, so a pair that is met again was equal.
pub(super) fn same(a: &Node, b: &Node, met: &mut FxHashSet<[Address; 2]>) -> bool {
    match (a, b) {
        _ if a.address() == b.address() => true,
        (Node::Leaf(a), Node::Leaf(b)) => a == b,
        (Node::Branch(_), Node::Branch(_)) => {
            !met.insert([a.address(), b.address()])
                || a.children().iter().zip(b.children()).all(|(a, b)| same(a, b, met))
        }
        _ => false,
    }
}
