//! What a two-state rule does with each of the 512 ways to fill 3×3 cells.

/// The cells around one that it looks at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Neighbourhood {
    Moore,
    /// Without north-east and south-west.
    Hexagonal,
    VonNeumann,
}

impl Neighbourhood {
    /// The neighbours, as bits of an index into a [`Map`].
    pub(crate) const fn mask(self) -> u16 {
        match self {
            Self::Moore => 0b111_101_111,
            Self::Hexagonal => 0b110_101_011,
            Self::VonNeumann => 0b010_101_010,
        }
    }

    pub(crate) const fn size(self) -> u32 {
        self.mask().count_ones()
    }
}

/// Whether the middle cell lives on. An index has a bit for each cell in reading order, from 256
/// for north-west to 1 for south-east. Cells outside the neighbourhood make no difference.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Map {
    bits: [u64; 8],
    neighbourhood: Neighbourhood,
}

/// Bit `n` stands for `n` live neighbours.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Counts {
    pub(crate) birth: u16,
    pub(crate) survival: u16,
}

impl Map {
    pub(crate) const CENTRE: u16 = 16;
    const FULL: u16 = 511;

    pub(crate) fn from_fn(neighbourhood: Neighbourhood, lives: impl Fn(u16) -> bool) -> Self {
        let mut bits = [0; 8];
        for index in 0..=Self::FULL {
            let seen = index & (neighbourhood.mask() | Self::CENTRE);
            bits[usize::from(index / 64)] |= u64::from(lives(seen)) << (index % 64);
        }
        Self { bits, neighbourhood }
    }

    pub(crate) fn from_counts(neighbourhood: Neighbourhood, counts: Counts) -> Self {
        Self::from_fn(neighbourhood, |index| {
            let wanted = if index & Self::CENTRE == 0 { counts.birth } else { counts.survival };
            wanted >> (index & !Self::CENTRE).count_ones() & 1 == 1
        })
    }

    pub(crate) fn get(&self, index: u16) -> bool {
        self.bits[usize::from(index / 64)] >> (index % 64) & 1 == 1
    }

    /// The answer for nine cells in reading order, of which `is_on` picks the live ones.
    pub(crate) fn lives(&self, cells: [u8; 9], is_on: impl Fn(u8) -> bool) -> bool {
        self.get(cells.into_iter().fold(0, |index, state| index << 1 | u16::from(is_on(state))))
    }

    pub(crate) fn neighbourhood(&self) -> Neighbourhood {
        self.neighbourhood
    }

    /// `None` if it matters where the live neighbours are.
    pub(crate) fn counts(&self) -> Option<Counts> {
        let collect = |centre: u16| {
            (0..=Self::FULL)
                .filter(|&index| index & Self::CENTRE == centre && self.get(index))
                .fold(0, |counts, index| {
                    counts | 1 << (index & self.neighbourhood.mask()).count_ones()
                })
        };
        let counts = Counts { birth: collect(0), survival: collect(Self::CENTRE) };
        (Self::from_counts(self.neighbourhood, counts) == *self).then_some(counts)
    }

    /// Golly's plain two-state rules read a hexagonal MAP from the bottom row up, and its other
    /// families from the top down. This turns either reading into the other.
    pub(crate) fn with_hexagonal_rows_swapped(self) -> Self {
        if self.neighbourhood != Neighbourhood::Hexagonal {
            return self;
        }
        Self::from_fn(self.neighbourhood, |index| {
            self.get(index >> 7 | index & 0b000_111_000 | (index & 0b11) << 7)
        })
    }

    /// The maps that step from even and from odd generations. With B0, the generations whose
    /// empty space is alive are shown inverted, so that empty space stays empty.
    pub(crate) fn without_birth_on_zero(&self) -> [Self; 2] {
        let map = |lives: &dyn Fn(u16) -> bool| Self::from_fn(self.neighbourhood, lives);
        match (self.get(0), self.get(Self::FULL)) {
            (false, _) => [*self; 2],
            (true, true) => [map(&|index| !self.get(Self::FULL - index)); 2],
            (true, false) => {
                [map(&|index| !self.get(index)), map(&|index| self.get(Self::FULL - index))]
            }
        }
    }
}
