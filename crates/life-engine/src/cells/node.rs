//! The quadtree under [`super::Cells`]. Nodes never change, so trees share them freely.

use std::sync::Arc;

/// A node of level `n` is a square of 2^n cells a side.
pub(crate) const LEAF_LEVEL: u32 = 5;
pub(crate) const LEAF_SIDE: usize = 1 << LEAF_LEVEL;

/// Rows from the top. Bit 0 is the leftmost cell, here and in every word of cells in the crate.
pub(crate) type Leaf = [u32; LEAF_SIDE];
pub(crate) const EMPTY_LEAF: Leaf = [0; LEAF_SIDE];

/// A square of cells. Only `Empty` is ever empty, and it stands for any level.
#[derive(Clone, Default)]
pub(crate) enum Node {
    #[default]
    Empty,
    Leaf(Arc<Leaf>),
    Branch(Arc<Branch>),
}

pub(crate) struct Branch {
    /// North-west, north-east, south-west, south-east: bit 0 of an index is x, and bit 1 is y.
    children: [Node; 4],
    population: u128,
    leaves: u64,
}

/// Tells nodes apart for as long as they live; the key of every memo over a tree.
pub(crate) type Address = usize;

impl Node {
    /// What the allocator and `Arc` add to each node.
    const OVERHEAD: usize = 32;
    pub(crate) const LEAF_BYTES: usize = size_of::<Leaf>() + Self::OVERHEAD;
    pub(crate) const BRANCH_BYTES: usize = size_of::<Branch>() + Self::OVERHEAD;

    pub(crate) fn leaf(rows: &Leaf) -> Self {
        if *rows == EMPTY_LEAF { Self::Empty } else { Self::Leaf(Arc::new(*rows)) }
    }

    pub(crate) fn branch(children: [Self; 4]) -> Self {
        if children.iter().all(Self::is_empty) {
            return Self::Empty;
        }
        // Only a tree that is about to be refused as out of range can saturate the population.
        let population = children.iter().map(Self::population).fold(0, u128::saturating_add);
        let leaves = children.iter().map(Self::leaf_count).fold(0, u64::saturating_add);
        Self::Branch(Arc::new(Branch { children, population, leaves }))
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
            Self::Leaf(rows) => rows.iter().map(|row| row.count_ones()).sum::<u32>().into(),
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

    /// For a node at [`LEAF_LEVEL`].
    pub(crate) fn rows(&self) -> &Leaf {
        match self {
            Self::Leaf(rows) => rows,
            Self::Empty | Self::Branch(_) => &EMPTY_LEAF,
        }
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
            Self::Leaf(rows) => Arc::as_ptr(rows).addr(),
            Self::Branch(branch) => Arc::as_ptr(branch).addr(),
        }
    }

    /// A node that is not shared is met once in a walk, and needs no place in a memo.
    pub(crate) fn is_shared(&self) -> bool {
        match self {
            Self::Empty => false,
            Self::Leaf(rows) => Arc::strong_count(rows) > 1,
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

/// Of the 64×64 cells of four leaves, the leaf that starts in this column and row (0 to 32).
pub(crate) fn inner_leaf(four: [&Leaf; 4], column: usize, row: usize) -> Leaf {
    std::array::from_fn(|y| {
        let (half, y) = ((row + y) / LEAF_SIDE * 2, (row + y) % LEAF_SIDE);
        ((u64::from(four[half][y]) | u64::from(four[half + 1][y]) << LEAF_SIDE) >> column) as u32
    })
}
