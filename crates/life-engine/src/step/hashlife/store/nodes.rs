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

/// Four children as two words, each with the western one in its low half.
#[derive(Clone, Copy, Default)]
pub(in crate::step::hashlife) struct Key {
    north: u64,
    south: u64,
}

impl Key {
    #[inline]
    pub(in crate::step::hashlife) fn of([nw, ne, sw, se]: Four) -> Self {
        let pair = |west: Id, east: Id| u64::from(east.0) << 32 | u64::from(west.0);
        Self { north: pair(nw, ne), south: pair(sw, se) }
    }

    #[inline]
    pub(in crate::step::hashlife) fn children(self) -> Four {
        [self.north, self.north >> 32, self.south, self.south >> 32].map(|half| Id(half as u32))
    }

    /// The square halfway between this one and the one to its east.
    #[inline]
    pub(in crate::step::hashlife) fn beside(self, east: Self) -> Self {
        Self {
            north: self.north >> 32 | east.north << 32,
            south: self.south >> 32 | east.south << 32,
        }
    }

    /// The square halfway between this one and the one below it.
    #[inline]
    pub(in crate::step::hashlife) fn above(self, below: Self) -> Self {
        Self { north: self.south, south: below.north }
    }

    #[inline]
    pub(in crate::step::hashlife) fn is_empty(self) -> bool {
        self.north | self.south == 0
    }

    #[inline]
    pub(super) fn hash(self) -> u32 {
        let north = self.north.wrapping_mul(0x9E37_79B9_7F4A_7C15);
        (north.wrapping_add(self.south.wrapping_mul(0xD6E8_FEB8_6659_FD93)) >> 32) as u32
    }
}

/// Without a jump.
impl PartialEq for Key {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        (self.north ^ other.north) | (self.south ^ other.south) == 0
    }
}

#[derive(Clone, Copy)]
pub(in crate::step::hashlife) struct Branch {
    pub(in crate::step::hashlife) key: Key,
    /// The middle of the square after `step`.
    pub(in crate::step::hashlife) result: Id,
    pub(in crate::step::hashlife) step: Step,
}

/// The step that a result is for. Longer ones compare greater.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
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
    pub(super) fn new(key: Key) -> Self {
        Self { key, result: Id::EMPTY, step: Step::UNKNOWN }
    }
}
