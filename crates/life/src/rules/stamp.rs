//! Cells on their way into a world: a pattern of the library, or what was copied.

use life_engine::{Cells, Point, Rect, Size, Topology, Transform};

use super::authorship::Source;
use super::geometry::{UNIVERSE, middle, room};

/// Dead cells left on each side when a world is enlarged for a stamp.
const MARGIN: u64 = 2;

/// Cells, and the rectangle that they move and turn with.
#[derive(Clone, Debug)]
pub(crate) struct Stamp {
    pub(crate) cells: Cells,
    pub(crate) frame: Rect,
    pub(crate) source: Source,
}

impl Stamp {
    /// The cells in their own bounds; `None` if there are none.
    pub(crate) fn of(cells: &Cells, source: Source) -> Option<Self> {
        Some(Self { cells: cells.clone(), frame: cells.bounds()?, source })
    }

    /// The stamp with its middle on `centre`, or as near as keeps it inside `room`.
    pub(crate) fn centred_on(&self, centre: Point, room: Rect) -> Self {
        let start = |centre: i64, length: u64, first: i64, room: u64| {
            let (length, slack) = (length as i64, room as i64 - length as i64);
            if slack < 0 {
                first + slack / 2
            } else {
                (centre - length / 2).clamp(first, first + slack)
            }
        };
        let left = start(centre.x, self.frame.width, room.left, room.width);
        let top = start(centre.y, self.frame.height, room.top, room.height);
        let cells = self.cells.translated(left - self.frame.left, top - self.frame.top);
        Self { cells, frame: Rect { left, top, ..self.frame }, ..*self }
    }

    /// The stamp turned or flipped where it stands, or as near as keeps it inside `room`.
    pub(crate) fn transformed(&self, transform: Transform, room: Rect) -> Self {
        // Far from the centre, a turn could push cells out of the universe.
        let Self { cells, frame, source } = self.centred_on(Point::default(), UNIVERSE);
        let turned = Self {
            cells: cells.transformed(transform, frame),
            frame: transform.apply(frame),
            source,
        };
        turned.centred_on(middle(transform.apply(self.frame)), room)
    }

    pub(crate) fn fits(&self, topology: Topology) -> bool {
        let room = room(topology);
        self.frame.width <= room.width && self.frame.height <= room.height
    }

    /// `topology`, grown to hold the stamp with a margin; unbounded if no grid is that large.
    pub(crate) fn room_in(&self, topology: Topology) -> Topology {
        let grown = |size: Size| {
            let width = (self.frame.width + 2 * MARGIN).max(size.width().into());
            Size::clamped(width, (self.frame.height + 2 * MARGIN).max(size.height().into()))
        };
        let larger = match topology {
            Topology::Plane => topology,
            Topology::Walls(size) => Topology::Walls(grown(size)),
            Topology::Torus(size) => Topology::Torus(grown(size)),
        };
        if self.fits(larger) { larger } else { Topology::Plane }
    }
}
