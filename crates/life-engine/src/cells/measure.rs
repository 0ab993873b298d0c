//! What can be said of a tree as a whole: its extent, memory and fingerprint.

use rustc_hash::FxHashSet;

use super::node::{Address, Node};
use super::planes::{Bitmap, LEAF_LEVEL, LEAF_SIDE, columns, rows};
use crate::geometry::Area;

/// The bounds of the cells of a root that covers `square`.
pub(super) fn extent(root: &Node, level: u32, square: Area) -> Option<Area> {
    (!root.is_empty()).then(|| Area {
        left: square.left + margin(root, level, [0, 2], |leaf| columns(leaf).trailing_zeros()),
        top: square.top + margin(root, level, [0, 1], |leaf| rows(leaf).trailing_zeros()),
        right: square.right - margin(root, level, [1, 3], |leaf| columns(leaf).leading_zeros()),
        bottom: square.bottom - margin(root, level, [2, 3], |leaf| rows(leaf).leading_zeros()),
    })
}

/// The empty space along the side of the root that the quadrants `near` touch.
fn margin(root: &Node, level: u32, near: [usize; 2], in_leaf: impl Fn(&[Bitmap]) -> u32) -> i128 {
    let mut front = vec![root];
    let mut margin = 0;
    for level in (LEAF_LEVEL..level).rev() {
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
    margin + i128::from(front.iter().map(|node| in_leaf(node.planes())).min().unwrap_or(0))
}

/// The memory of what `node` does not share with the `twin` in its place.
pub(super) fn unshared_bytes(node: &Node, twin: &Node, met: &mut FxHashSet<Address>) -> usize {
    if node.address() == twin.address() || node.is_shared() && !met.insert(node.address()) {
        return 0;
    }
    let pairs = node.children().iter().zip(twin.children());
    match node {
        Node::Branch(_) => {
            node.bytes() + pairs.map(|(a, b)| unshared_bytes(a, b, met)).sum::<usize>()
        }
        _ => node.bytes(),
    }
}

/// A safe prime, so that the powers of any base repeat only beyond the width of the world.
const PRIME: u64 = 0x6A09_E667_F3BC_E04B;
const DOWN: u64 = 0x3C6E_F372_FE94_F82B;
const DEEPER: u64 = 0x510E_527F_ADE6_82D1;

/// A hash of the shape that ignores where it stands: the sum of 2^x · `DOWN`^y · `DEEPER`^k over
/// the bits `k` of the cells' states, modulo a prime. (`x`, `y`) is the corner of the root.
pub(super) fn fingerprint(root: &Node, level: u32, x: i128, y: i128) -> u64 {
    times(hash(root, level), times(power(2, x), power(DOWN, y)))
}

/// The weight of each row of a leaf.
const ROWS: [u64; LEAF_SIDE] = {
    let (mut rows, mut y) = ([1; LEAF_SIDE], 1);
    while y < LEAF_SIDE {
        rows[y] = times(rows[y - 1], DOWN);
        y += 1;
    }
    rows
};

/// For each level, the weights of the quadrants of a node whose children have that level.
const QUADRANTS: [[u64; 4]; 128] = {
    let (mut quadrants, mut level) = ([[1; 4]; 128], 0);
    let (mut right, mut down) = (2, DOWN);
    while level < quadrants.len() {
        quadrants[level] = [1, right, down, times(right, down)];
        (right, down, level) = (times(right, right), times(down, down), level + 1);
    }
    quadrants
};

fn hash(node: &Node, level: u32) -> u64 {
    let product = |a: u64, b: u64| u128::from(a) * u128::from(b);
    let reduced = |sum: u128| (sum % u128::from(PRIME)) as u64;
    match node {
        Node::Empty => 0,
        Node::Leaf(leaf) => leaf.iter().rfold(0, |above, plane| {
            let rows = plane.iter().zip(ROWS).map(|(&row, weight)| product(row.into(), weight));
            reduced(product(above, DEEPER) + rows.sum::<u128>())
        }),
        Node::Branch(branch) => branch.fingerprint(|| {
            let weighted = node.children().iter().zip(QUADRANTS[level as usize - 1]);
            reduced(weighted.map(|(child, weight)| product(hash(child, level - 1), weight)).sum())
        }),
    }
}

const fn times(a: u64, b: u64) -> u64 {
    (a as u128 * b as u128 % PRIME as u128) as u64
}

/// By Fermat's little theorem, this works for negative exponents too.
fn power(base: u64, exponent: i128) -> u64 {
    let exponent = exponent.rem_euclid(i128::from(PRIME) - 1);
    (0..u64::BITS).rev().fold(1, |result, bit| {
        let squared = times(result, result);
        if exponent >> bit & 1 == 1 { times(squared, base) } else { squared }
    })
}
