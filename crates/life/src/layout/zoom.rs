//! The sizes at which cells are shown.

/// How far away the world is: each step doubles the cells across the window.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Zoom(pub(super) i8);

impl Zoom {
    pub(super) const CLOSEST: Self = Self(-2);
    /// A cell is four columns by two rows.
    pub(crate) const LARGE: Self = Self(-1);
    /// A cell is two columns.
    pub(crate) const CELLS: Self = Self(0);
    /// A cell is half a character.
    pub(crate) const HALF_BLOCKS: Self = Self(1);
    /// A cell is a dot.
    pub(crate) const BRAILLE: Self = Self(2);
    /// The whole unbounded plane fits the smallest window.
    pub(super) const FARTHEST: Self = Self(59);

    pub(crate) fn new(level: i64) -> Self {
        Self(level.clamp(Self::CLOSEST.0.into(), Self::FARTHEST.0.into()) as i8)
    }

    pub(crate) fn level(self) -> i64 {
        self.0.into()
    }

    /// The side of the square of cells that one dot stands for, or 1 if a cell is larger.
    pub(crate) fn cells_per_dot(self) -> u64 {
        1 << (self.0 - Self::BRAILLE.0).max(0)
    }

    pub(super) fn dot_of(self, cell: i128) -> i128 {
        shifted(cell, Self::BRAILLE.0 - self.0)
    }

    pub(super) fn cell_of(self, dot: i128) -> i128 {
        shifted(dot, self.0 - Self::BRAILLE.0)
    }
}

fn shifted(number: i128, places: i8) -> i128 {
    if places >= 0 { number << places } else { number >> -places }
}
