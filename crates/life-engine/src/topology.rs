//! The shape of a world: its size, and what happens at its edges.

use std::fmt;

use crate::geometry::Rect;

/// Where cells live.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Topology {
    /// No edges.
    #[default]
    Plane,
    /// A grid with nothing alive beyond its edges.
    Walls(Size),
    /// A grid whose opposite edges are joined: wrap-around.
    Torus(Size),
}

impl Topology {
    /// The size of a bounded grid.
    pub const fn size(self) -> Option<Size> {
        match self {
            Self::Plane => None,
            Self::Walls(size) | Self::Torus(size) => Some(size),
        }
    }

    /// The cells of a bounded grid. Its top left cell is (−⌊width/2⌋, −⌊height/2⌋).
    pub fn grid(self) -> Option<Rect> {
        self.size().map(Size::centred)
    }
}

/// Golly's suffix to a rule: `:T30,20`, `:P30,20`, or nothing for the plane.
impl fmt::Display for Topology {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Plane => Ok(()),
            Self::Walls(Size { width, height }) => write!(f, ":P{width},{height}"),
            Self::Torus(Size { width, height }) => write!(f, ":T{width},{height}"),
        }
    }
}

/// The size of a bounded grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: u32,
    height: u32,
}

impl Size {
    /// The longest side that a bounded grid may have.
    pub const MAX_SIDE: u32 = 8192;

    /// `None` unless both sides are from 1 to [`Self::MAX_SIDE`].
    pub const fn new(width: u32, height: u32) -> Option<Self> {
        let fits = width >= 1 && height >= 1 && width <= Self::MAX_SIDE && height <= Self::MAX_SIDE;
        if fits { Some(Self { width, height }) } else { None }
    }

    /// The nearest size that a grid may have.
    pub fn clamped(width: u64, height: u64) -> Self {
        let side = |length: u64| length.clamp(1, Self::MAX_SIDE.into()) as u32;
        Self { width: side(width), height: side(height) }
    }

    /// The number of columns.
    pub const fn width(self) -> u32 {
        self.width
    }

    /// The number of rows.
    pub const fn height(self) -> u32 {
        self.height
    }

    pub(crate) fn centred(self) -> Rect {
        let start = |side: u32| -i64::from(side / 2);
        Rect::new(start(self.width), start(self.height), self.width.into(), self.height.into())
    }
}

/// A topology that pattern files can name, but that does not run here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    /// `:K`
    KleinBottle,
    /// `:C`
    CrossSurface,
    /// `:S`
    Sphere,
    /// `:T` with a shift along one edge.
    ShiftedTorus,
    /// `:T` with one infinite side.
    Tube,
    /// `:P` with one infinite side.
    Strip,
}

impl fmt::Display for Surface {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::KleinBottle => "Klein bottle",
            Self::CrossSurface => "cross-surface",
            Self::Sphere => "sphere",
            Self::ShiftedTorus => "shifted torus",
            Self::Tube => "tube of infinite length",
            Self::Strip => "strip of infinite length",
        })
    }
}
