//! What can cheaply be told of 3×3 cells. Any rule is a few terms over these features.
//!
//! Hensel's letters are mostly told apart by the counts of live edges and corners, by whether
//! those lie opposite each other, and by how they touch.

use std::ops::{BitAnd, BitOr, BitXor, Range};

pub(super) const FEATURES: usize = 24;

/// Features that are worked out together. The middle cell and the count always are.
#[derive(Clone, Copy)]
pub(super) enum Group {
    Opposites,
    EdgesAndCorners,
    CornerBetweenEdges,
    OtherTouches,
    Cells,
}

/// A bit for each [`Group`].
#[derive(Clone, Copy)]
pub(super) struct Groups(u8);

impl Group {
    const ALL: [Self; 5] = [
        Self::Opposites,
        Self::EdgesAndCorners,
        Self::CornerBetweenEdges,
        Self::OtherTouches,
        Self::Cells,
    ];

    const fn features(self) -> Range<usize> {
        match self {
            Self::Opposites => 5..7,
            Self::EdgesAndCorners => 7..13,
            Self::CornerBetweenEdges => 13..14,
            Self::OtherTouches => 14..16,
            Self::Cells => 16..FEATURES,
        }
    }

    /// In vector operations, of which a store counts as two.
    const fn cost(self) -> usize {
        let logic = match self {
            Self::Opposites => 2,
            Self::CornerBetweenEdges => 9,
            Self::OtherTouches => 22,
            Self::EdgesAndCorners | Self::Cells => 0,
        };
        logic + 2 * (self.features().end - self.features().start)
    }
}

impl Groups {
    pub(super) const ALL: Self = Self(0b11111);
    /// The choices worth trying, the cheapest first. The last two can tell any cases apart.
    pub(super) const CHOICES: [Self; 8] = [
        Self(0),
        Self(0b1),
        Self(0b10),
        Self(0b101),
        Self(0b111),
        Self(0b1111),
        Self(0b10000),
        Self::ALL,
    ];

    #[inline(always)]
    fn has(self, group: Group) -> bool {
        self.0 >> group as u8 & 1 == 1
    }

    pub(super) fn features(self) -> impl Iterator<Item = usize> {
        (0..5).chain(
            Group::ALL.into_iter().filter(move |&group| self.has(group)).flat_map(Group::features),
        )
    }

    pub(super) fn cost(self) -> usize {
        const ALWAYS: usize = 44;
        ALWAYS
            + Group::ALL
                .into_iter()
                .filter(|&group| self.has(group))
                .map(Group::cost)
                .sum::<usize>()
    }

    /// Gives `put` each feature's number and value, for nine cells in reading order.
    #[inline(always)]
    pub(super) fn work_out<V>(self, cells: [V; 9], mut put: impl FnMut(usize, V))
    where
        V: Copy + BitAnd<Output = V> + BitOr<Output = V> + BitXor<Output = V>,
    {
        let [nw, north, ne, west, middle, east, sw, south, se] = cells;
        macro_rules! put {
            ($first:expr, $($value:expr),*) => {
                for (feature, value) in ($first..).zip([$($value),*]) {
                    put(feature, value);
                }
            };
        }
        if self.has(Group::Cells) {
            put!(Group::Cells.features().start, nw, north, ne, west, east, sw, south, se);
        }
        if self.has(Group::CornerBetweenEdges) {
            let between = north & (west & nw | east & ne) | south & (west & sw | east & se);
            put!(Group::CornerBetweenEdges.features().start, between);
        }
        if self.has(Group::OtherTouches) {
            let between = nw & (north & ne | west & sw) | se & (south & sw | east & ne);
            let beside =
                north & (nw | ne) | south & (sw | se) | west & (nw | sw) | east & (ne | se);
            put!(Group::OtherTouches.features().start, between, beside);
        }
        if self.has(Group::Opposites) {
            put!(Group::Opposites.features().start, north & south | west & east, nw & se | ne & sw);
        }
        let (edges, corners) = (count([north, south, west, east]), count([nw, se, ne, sw]));
        if self.has(Group::EdgesAndCorners) {
            let first = Group::EdgesAndCorners.features().start;
            put!(first, edges[0], edges[1], edges[2], corners[0], corners[1], corners[2]);
        }
        let (carry, twos) = (edges[0] & corners[0], edges[1] ^ corners[1]);
        let fours = (edges[2] ^ corners[2]) | edges[1] & corners[1] | twos & carry;
        put!(0, middle, edges[0] ^ corners[0], twos ^ carry, fours, edges[2] & corners[2]);
    }
}

/// The live cells among four, in binary from the lowest place.
#[inline(always)]
fn count<V>([a, b, c, d]: [V; 4]) -> [V; 3]
where
    V: Copy + BitAnd<Output = V> + BitOr<Output = V> + BitXor<Output = V>,
{
    [(a ^ b) ^ (c ^ d), ((a & b) ^ (c & d)) | (a ^ b) & (c ^ d), (a & b) & (c & d)]
}
