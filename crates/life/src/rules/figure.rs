//! Lines and boxes.

use life_engine::{Cells, Point, Rect};

use super::geometry::{far_corner, line};

/// Something drawn between two cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Figure {
    Line,
    Box,
}

impl Figure {
    /// The side of the largest grid.
    pub(crate) const LONGEST: u64 = 8192;

    /// The figure in one state; `None` if a side is over [`Figure::LONGEST`].
    pub(crate) fn cells(self, from: Point, to: Point, state: u8) -> Option<Cells> {
        let frame = Rect::spanning(from, to);
        if frame.width.max(frame.height) > Self::LONGEST {
            return None;
        }
        let (first, last) = (frame.corner(), far_corner(frame));
        let corners = match self {
            Self::Line => vec![from, to],
            Self::Box => {
                vec![first, Point::new(last.x, first.y), last, Point::new(first.x, last.y), first]
            }
        };
        let points = corners.windows(2).flat_map(|ends| line(ends[0], ends[1]));
        Some(points.map(|point| (point, state)).collect())
    }
}
