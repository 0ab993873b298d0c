//! What can be said of a set of cells as a whole: its extent, memory and fingerprint.

use rustc_hash::{FxHashMap, FxHashSet};

use super::Cells;
use super::node::{Address, LEAF_LEVEL, LEAF_SIDE, Leaf, Node};
use crate::geometry::Area;

impl Cells {
    /// About how many bytes the cells take.
    pub fn memory(&self) -> usize {
        self.memory_beyond(&Self::default())
    }

    /// About how many bytes it costs to keep these cells as well as `other`. After an edit that
    /// is little, as both share all that the edit left alone.
    pub fn memory_beyond(&self, other: &Self) -> usize {
        let twin = other.node_at(self.left - other.left, self.top - other.top, self.level);
        unshared_bytes(&self.root, twin, &mut FxHashSet::default())
    }

    pub(crate) fn extent(&self) -> Option<Area> {
        let columns = |rows: &Leaf| rows.iter().fold(0, |all, row| all | row);
        let lines = |rows: &Leaf| rows.iter().rfold(0, |all, &row| all << 1 | u32::from(row != 0));
        let square = self.square();
        (!self.is_empty()).then(|| Area {
            left: square.left + self.margin([0, 2], |rows| columns(rows).trailing_zeros()),
            top: square.top + self.margin([0, 1], |rows| lines(rows).trailing_zeros()),
            right: square.right - self.margin([1, 3], |rows| columns(rows).leading_zeros()),
            bottom: square.bottom - self.margin([2, 3], |rows| lines(rows).leading_zeros()),
        })
    }

    /// The empty space along the side of the root that the quadrants `near` touch.
    fn margin(&self, near: [usize; 2], in_leaf: impl Fn(&Leaf) -> u32) -> i128 {
        let mut front = vec![&self.root];
        let mut margin = 0;
        for level in (LEAF_LEVEL..self.level).rev() {
            let children = |quadrants: [usize; 2]| -> Vec<&Node> {
                let all = front.iter().flat_map(|node| quadrants.map(|i| &node.children()[i]));
                all.filter(|child| !child.is_empty()).collect()
            };
            let mut next = children(near);
            if next.is_empty() {
                next = children(near.map(|quadrant| 3 - quadrant));
                margin += 1 << level;
            }
            next.sort_unstable_by_key(|node| node.address());
            next.dedup_by_key(|node| node.address());
            front = next;
        }
        margin + i128::from(front.iter().map(|node| in_leaf(node.rows())).min().unwrap_or(0))
    }

    /// A hash of the shape that ignores where it stands: the sum of 2^x · `DOWN`^y over the live
    /// cells, counted from the corner of `extent`, modulo a prime.
    pub(crate) fn fingerprint(&self, extent: Area) -> u64 {
        let mut hasher = Fingerprinter {
            rows: [1; LEAF_SIDE],
            strides: vec![(2, DOWN)],
            memo: FxHashMap::default(),
        };
        for y in 1..LEAF_SIDE {
            hasher.rows[y] = times(hasher.rows[y - 1], DOWN);
        }
        for level in 0..self.level as usize {
            let (right, down) = hasher.strides[level];
            hasher.strides.push((times(right, right), times(down, down)));
        }
        let corner = times(power(2, self.left - extent.left), power(DOWN, self.top - extent.top));
        times(hasher.hash(&self.root, self.level), corner)
    }
}

fn unshared_bytes(node: &Node, twin: &Node, met: &mut FxHashSet<Address>) -> usize {
    if node.address() == twin.address() || node.is_shared() && !met.insert(node.address()) {
        return 0;
    }
    match node {
        Node::Empty => 0,
        Node::Leaf(_) => Node::LEAF_BYTES,
        Node::Branch(_) => {
            let pairs = node.children().iter().zip(twin.children());
            Node::BRANCH_BYTES + pairs.map(|(a, b)| unshared_bytes(a, b, met)).sum::<usize>()
        }
    }
}

/// A safe prime, so that the powers of any base repeat only beyond the width of the universe.
const PRIME: u64 = 0x6A09_E667_F3BC_E04B;
const DOWN: u64 = 0x3C6E_F372_FE94_F82B;

struct Fingerprinter {
    /// The weight of each row of a leaf.
    rows: [u64; LEAF_SIDE],
    /// For each level, the weights of moving by its side to the right and down.
    strides: Vec<(u64, u64)>,
    memo: FxHashMap<Address, u64>,
}

impl Fingerprinter {
    fn hash(&mut self, node: &Node, level: u32) -> u64 {
        let shared = node.is_shared();
        if shared && let Some(&known) = self.memo.get(&node.address()) {
            return known;
        }
        let product = |a: u64, b: u64| u128::from(a) * u128::from(b);
        let sum: u128 = match node {
            Node::Empty => return 0,
            Node::Leaf(rows) => {
                rows.iter().zip(self.rows).map(|(&a, b)| product(a.into(), b)).sum()
            }
            Node::Branch(_) => {
                let (right, down) = self.strides[level as usize - 1];
                let weighted = node.children().iter().zip([1, right, down, times(right, down)]);
                weighted.map(|(child, weight)| product(self.hash(child, level - 1), weight)).sum()
            }
        };
        let hash = (sum % u128::from(PRIME)) as u64;
        if shared {
            self.memo.insert(node.address(), hash);
        }
        hash
    }
}

fn times(a: u64, b: u64) -> u64 {
    (u128::from(a) * u128::from(b) % u128::from(PRIME)) as u64
}

/// By Fermat's little theorem, this works for negative exponents too.
fn power(base: u64, exponent: i128) -> u64 {
    let exponent = exponent.rem_euclid(i128::from(PRIME) - 1);
    (0..u64::BITS).rev().fold(1, |result, bit| {
        let squared = times(result, result);
        if exponent >> bit & 1 == 1 { times(squared, base) } else { squared }
    })
}
