//! What the store holds.

/// A node. Leaves and branches are numbered apart, and the top bit tells which it is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(in crate::step::hashlife) struct Id(pub(super) u32);

impl Id {
    /// The empty square of any level.
    pub(in crate::step::hashlife) const EMPTY: Self = Self(0);
    pub(super) const LEAF: u32 = 1 << 31;

    pub(super) fn leaf(number: u32) -> Self {
        Self(if number == 0 { 0 } else { number | Self::LEAF })
    }

    pub(in crate::step::hashlife) fn is_leaf(self) -> bool {
        self.0 & Self::LEAF != 0
    }

    pub(super) fn number(self) -> usize {
        (self.0 & !Self::LEAF) as usize
    }
}

/// North-west, north-east, south-west, south-east.
pub(in crate::step::hashlife) type Four = [Id; 4];

#[derive(Clone, Copy)]
pub(in crate::step::hashlife) struct Branch {
    pub(in crate::step::hashlife) children: Four,
    /// The middle of the square after `step`.
    pub(in crate::step::hashlife) result: Id,
    pub(in crate::step::hashlife) step: Step,
}

/// The step that a result is for. Longer ones compare greater.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::step::hashlife) struct Step(u32);

impl Step {
    pub(super) const UNKNOWN: Self = Self(u32::MAX);

    /// 2^`exponent` generations, from one of this parity.
    #[inline]
    pub(in crate::step::hashlife) fn new(exponent: u32, parity: u64) -> Self {
        Self(2 * exponent + parity as u32)
    }
}

impl Branch {
    pub(super) fn new(children: Four) -> Self {
        Self { children, result: Id::EMPTY, step: Step::UNKNOWN }
    }
}

/// A cache line of a leaf. The store does not know what its bits mean.
#[derive(Clone, Copy, Default)]
#[repr(align(64))]
pub(in crate::step::hashlife) struct Chunk(pub(in crate::step::hashlife) [u32; 16]);
