//! Cutting, joining and comparing sets of cells.
//!
//! Each walk remembers what it made of a node, so a tree that repeats itself is never expanded.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Cells;
use super::node::{Address, LEAF_LEVEL, Node, inner_four, inner_leaf, offset};
use crate::geometry::{Area, Rect};

impl Cells {
    /// The cells in a rectangle, where they stand.
    pub fn inside(&self, rect: Rect) -> Self {
        self.cut(rect.into(), Keep::Inside)
    }

    /// The cells that are not in a rectangle.
    pub fn outside(&self, rect: Rect) -> Self {
        self.cut(rect.into(), Keep::Outside)
    }

    /// The cells that are alive in either set.
    pub fn union(&self, other: &Self) -> Self {
        if self.is_empty() {
            return other.clone();
        }
        // Aligning rebuilds a tree, so the smaller one gives way.
        if self.root.leaf_count() < other.root.leaf_count() {
            return other.union(self);
        }
        let Some(extent) = other.extent() else { return self.clone() };
        let mut cells = self.clone();
        cells.grow_over(extent);
        let other = other.window(cells.left, cells.top, cells.level);
        let root = merge(&cells.root, &other, &mut FxHashMap::default());
        Self::from_root(root, cells.level, cells.left, cells.top)
    }

    pub(crate) fn clipped(self, area: Area) -> Self {
        if self.lies_in(area) { self } else { self.cut(area, Keep::Inside) }
    }

    fn cut(&self, area: Area, keep: Keep) -> Self {
        let area = area.moved(-self.left, -self.top);
        let root = cut(&self.root, self.level, area, keep, &mut FxHashMap::default());
        Self::from_root(root, self.level, self.left, self.top)
    }

    /// The square of `level` with this corner, which need not be aligned with the tree.
    pub(crate) fn window(&self, left: i128, top: i128, level: u32) -> Node {
        let mut source = self.clone();
        while source.level < level {
            source.grow(0);
        }
        let (x, y) = (left - source.left, top - source.top);
        let four = std::array::from_fn(|quadrant| {
            let (dx, dy) = offset(quadrant, level + 1);
            source.node_at(x + dx, y + dy, level)
        });
        shift(four, level, x, y, &mut FxHashMap::default())
    }

    /// The tree with its corner at the corner of the bounds, and its level.
    pub(crate) fn aligned(&self, extent: Area) -> (Node, u32) {
        let side = extent.width().max(extent.height()) as u128;
        let level = side.next_power_of_two().ilog2().max(LEAF_LEVEL);
        (self.window(extent.left, extent.top, level), level)
    }
}

impl PartialEq for Cells {
    fn eq(&self, other: &Self) -> bool {
        self.population() == other.population() && {
            let other = other.window(self.left, self.top, self.level);
            same(&self.root, &other, &mut FxHashSet::default())
        }
    }
}

impl Eq for Cells {}

#[derive(Clone, Copy, PartialEq)]
enum Keep {
    Inside,
    Outside,
}

/// `area` is counted from the node's corner.
fn cut(
    node: &Node,
    level: u32,
    area: Area,
    keep: Keep,
    memo: &mut FxHashMap<(Address, Area), Node>,
) -> Node {
    let whole = Area::square(0, 0, 1 << level);
    let all_if = |kept| if keep == kept { node.clone() } else { Node::Empty };
    let area = match whole.intersection(area) {
        None => return all_if(Keep::Outside),
        Some(area) if area == whole || node.is_empty() => return all_if(Keep::Inside),
        Some(area) => area,
    };
    if let Some(known) = memo.get(&(node.address(), area)) {
        return known.clone();
    }
    let result = if level == LEAF_LEVEL {
        let columns = ((1_u64 << area.right) - (1 << area.left)) as u32;
        Node::leaf(&std::array::from_fn(|y| {
            let inside = if (area.top..area.bottom).contains(&(y as i128)) { columns } else { 0 };
            node.rows()[y] & if keep == Keep::Inside { inside } else { !inside }
        }))
    } else {
        Node::branch(std::array::from_fn(|quadrant| {
            let (dx, dy) = offset(quadrant, level);
            cut(&node.children()[quadrant], level - 1, area.moved(-dx, -dy), keep, memo)
        }))
    };
    memo.insert((node.address(), area), result.clone());
    result
}

/// The square that starts within the first of four nodes, at the low `level` bits of (`x`, `y`).
fn shift(
    four: [&Node; 4],
    level: u32,
    x: i128,
    y: i128,
    memo: &mut FxHashMap<[Address; 4], Node>,
) -> Node {
    let (x, y) = (x & ((1 << level) - 1), y & ((1 << level) - 1));
    if (x, y) == (0, 0) || four.iter().all(|node| node.is_empty()) {
        return four[0].clone();
    }
    let key = four.map(Node::address);
    if let Some(known) = memo.get(&key) {
        return known.clone();
    }
    let result = if level == LEAF_LEVEL {
        Node::leaf(&inner_leaf(four.map(Node::rows), x as usize, y as usize))
    } else {
        let (column, row) = ((x >> (level - 1)) as usize, (y >> (level - 1)) as usize);
        Node::branch(std::array::from_fn(|quadrant| {
            let inner = inner_four(four, column + (quadrant & 1), row + (quadrant >> 1));
            shift(inner, level - 1, x, y, memo)
        }))
    };
    memo.insert(key, result.clone());
    result
}

fn merge(a: &Node, b: &Node, memo: &mut FxHashMap<[Address; 2], Node>) -> Node {
    if a.is_empty() || b.is_empty() {
        return if a.is_empty() { b.clone() } else { a.clone() };
    }
    let key = [a.address(), b.address()];
    if let Some(known) = memo.get(&key) {
        return known.clone();
    }
    let result = match a {
        Node::Leaf(rows) => Node::leaf(&std::array::from_fn(|y| rows[y] | b.rows()[y])),
        _ => Node::branch(std::array::from_fn(|i| merge(&a.children()[i], &b.children()[i], memo))),
    };
    memo.insert(key, result.clone());
    result
}

/// A pair that differs ends the walk, so a pair that is met again was equal.
fn same(a: &Node, b: &Node, met: &mut FxHashSet<[Address; 2]>) -> bool {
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
