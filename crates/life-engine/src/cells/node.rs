//! The quadtree under every set of cells. Nodes never change, so trees share them freely.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use super::planes;
pub(crate) use super::planes::{Bitmap, EMPTY_BITMAP, LEAF_LEVEL, LEAF_SIDE};

/// A square of cells. Only `Empty` is ever empty, and it stands for any level.
#[derive(Clone, Default)]
pub(crate) enum Node {
    #[default]
    Empty,
    /// Its last plane is not empty.
    Leaf(Arc<[Bitmap]>),
    Branch(Arc<Branch>),
}

pub(crate) struct Branch {
    /// North-west, north-east, south-west, south-east: bit 0 of an index is x, and bit 1 is y.
    children: [Node; 4],
    population: u128,
    leaves: u64,
    /// The lowest and highest state above 0.
    states: (u8, u8),
    /// 0 until it is asked for.
    fingerprint: AtomicU64,
}

impl Branch {
    /// What `work_out` gives, or gave before: the generations of a run share most of their nodes.
    pub(super) fn fingerprint(&self, work_out: impl FnOnce() -> u64) -> u64 {
        if self.fingerprint.load(Ordering::Relaxed) == 0 {
            self.fingerprint.store(work_out(), Ordering::Relaxed);
        }
        self.fingerprint.load(Ordering::Relaxed)
    }
}

/// Tells nodes apart for as long as they live; the key of every memo over a tree.
pub(crate) type Address = usize;

impl Node {
    /// What the allocator and `Arc` add to each node.
    const OVERHEAD: usize = 32;
    /// A leaf of one plane.
    pub(crate) const LEAF_BYTES: usize = size_of::<Bitmap>() + Self::OVERHEAD;
    pub(crate) const BRANCH_BYTES: usize = size_of::<Branch>() + Self::OVERHEAD;

    pub(crate) fn leaf(planes: &[Bitmap]) -> Self {
        let last = planes.iter().rposition(|plane| *plane != EMPTY_BITMAP);
        last.map_or(Self::Empty, |last| Self::Leaf(planes[..=last].into()))
    }

    pub(crate) fn branch(children: [Self; 4]) -> Self {
        if children.iter().all(Self::is_empty) {
            return Self::Empty;
        }
        // Only a tree that is about to be refused as out of range can saturate the population.
        let population = children.iter().map(Self::population).fold(0, u128::saturating_add);
        let leaves = children.iter().map(Self::leaf_count).fold(0, u64::saturating_add);
        let ranges = children.iter().map(Self::states);
        let states = ranges.fold(Self::Empty.states(), |a, b| (a.0.min(b.0), a.1.max(b.1)));
        Self::Branch(Arc::new(Branch {
            children,
            population,
            leaves,
            states,
            fingerprint: 0.into(),
        }))
    }

    /// A branch with one child.
    pub(crate) fn alone(child: Self, quadrant: usize) -> Self {
        let mut children: [Self; 4] = Default::default();
        children[quadrant] = child;
        Self::branch(children)
    }

    pub(crate) fn is_empty(&self) -> bool {
        matches!(self, Self::Empty)
    }

    pub(crate) fn population(&self) -> u128 {
        match self {
            Self::Empty => 0,
            Self::Leaf(leaf) => {
                planes::occupied(leaf).iter().map(|row| row.count_ones()).sum::<u32>().into()
            }
            Self::Branch(branch) => branch.population,
        }
    }

    /// The leaves that the tree would have if it shared none; saturates.
    pub(crate) fn leaf_count(&self) -> u64 {
        match self {
            Self::Empty => 0,
            Self::Leaf(_) => 1,
            Self::Branch(branch) => branch.leaves,
        }
    }

    /// The lowest and highest state above 0; (255, 0) if there is none.
    pub(crate) fn states(&self) -> (u8, u8) {
        match self {
            Self::Empty => (u8::MAX, 0),
            Self::Leaf(leaf) => planes::range(leaf),
            Self::Branch(branch) => branch.states,
        }
    }

    /// The memory of this node, without its children.
    pub(crate) fn bytes(&self) -> usize {
        match self {
            Self::Empty => 0,
            Self::Leaf(leaf) => size_of_val(&**leaf) + Self::OVERHEAD,
            Self::Branch(_) => Self::BRANCH_BYTES,
        }
    }

    /// For a node at [`LEAF_LEVEL`].
    pub(crate) fn planes(&self) -> &[Bitmap] {
        match self {
            Self::Leaf(leaf) => leaf,
            Self::Empty | Self::Branch(_) => &[],
        }
    }

    /// One of [`Self::planes`], or an empty one past the last.
    pub(crate) fn plane(&self, index: usize) -> &Bitmap {
        planes::plane(self.planes(), index)
    }

    /// For a node above [`LEAF_LEVEL`].
    pub(crate) fn children(&self) -> &[Self; 4] {
        static NONE: [Node; 4] = [const { Node::Empty }; 4];
        match self {
            Self::Branch(branch) => &branch.children,
            Self::Empty | Self::Leaf(_) => &NONE,
        }
    }

    pub(crate) fn address(&self) -> Address {
        match self {
            Self::Empty => 0,
            Self::Leaf(leaf) => Arc::as_ptr(leaf).addr(),
            Self::Branch(branch) => Arc::as_ptr(branch).addr(),
        }
    }

    /// A node that is not shared is met once in a walk, and needs no place in a memo.
    pub(crate) fn is_shared(&self) -> bool {
        match self {
            Self::Empty => false,
            Self::Leaf(leaf) => Arc::strong_count(leaf) > 1,
            Self::Branch(branch) => Arc::strong_count(branch) > 1,
        }
    }
}

/// Where a child of a node of `level` starts, from the node's corner.
pub(crate) fn offset(quadrant: usize, level: u32) -> (i128, i128) {
    (((quadrant & 1) as i128) << (level - 1), ((quadrant >> 1) as i128) << (level - 1))
}

/// Of the 4×4 children of four nodes, the 2×2 that start in this column and row (0 to 2).
pub(crate) fn inner_four(four: [&Node; 4], column: usize, row: usize) -> [&Node; 4] {
    std::array::from_fn(|quadrant| {
        let (x, y) = (column + (quadrant & 1), row + (quadrant >> 1));
        &four[y / 2 * 2 + x / 2].children()[y % 2 * 2 + x % 2]
    })
}
