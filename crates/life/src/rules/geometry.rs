//! Points and rectangles of cells, and the spaces that hold them.

use life_engine::{Automaton, Axis, MAX_COORDINATE, Point, Rect, Size, Space, World};

/// Everywhere that a cell can be on the unbounded plane.
pub(crate) const UNIVERSE: Rect = {
    let side = 2 * MAX_COORDINATE as u64 + 1;
    Rect::new(-MAX_COORDINATE, -MAX_COORDINATE, side, side)
};

/// Everywhere that a cell can be.
pub(crate) fn room(space: Space) -> Rect {
    World::new(Automaton::default(), space).room()
}

/// The cell that players call row 0, column 0. Between edges they count from 1, and without
/// them as Golly does.
pub(crate) fn zero(space: Space) -> Point {
    let before = |side: Option<u32>| side.map_or(0, |side| -i64::from(side / 2) - 1);
    Point::new(before(space.width()), before(space.height()))
}

/// The cell in the middle of `rect`.
pub(crate) fn middle(rect: Rect) -> Point {
    Point::new(rect.left + (rect.width / 2) as i64, rect.top + (rect.height / 2) as i64)
}

/// The bottom right cell of `rect`.
pub(crate) fn far_corner(rect: Rect) -> Point {
    Point::new(rect.left + (rect.width - 1) as i64, rect.top + (rect.height - 1) as i64)
}

/// The smallest rectangle that covers both.
pub(crate) fn around(a: Rect, b: Rect) -> Rect {
    let (far_a, far_b) = (far_corner(a), far_corner(b));
    let last = Point::new(far_a.x.max(far_b.x), far_a.y.max(far_b.y));
    Rect::spanning(Point::new(a.left.min(b.left), a.top.min(b.top)), last)
}

/// The cell of `rect` that is nearest to `point`.
pub(crate) fn nearest_in(rect: Rect, point: Point) -> Point {
    let last = far_corner(rect);
    Point::new(point.x.clamp(rect.left, last.x), point.y.clamp(rect.top, last.y))
}

/// `space` with the same edges and at least this many columns and rows, as far as a grid goes.
pub(crate) fn grown(space: Space, columns: u64, rows: u64) -> Space {
    let at_least = |side: Option<u32>, wanted: u64| wanted.max(side.unwrap_or(0).into());
    resized(space, Size::clamped(at_least(space.width(), columns), at_least(space.height(), rows)))
}

/// `space` with the same edges at another size. A side without end stays so.
pub(crate) fn resized(space: Space, size: Size) -> Space {
    let along = |axis| if axis == Axis::X { size.width() } else { size.height() };
    match space {
        Space::Walls(_) => Space::Walls(size),
        Space::Torus(_) => Space::Torus(size),
        Space::ShiftedTorus { edges, shift, .. } => match shift % along(edges) as i32 {
            0 => Space::Torus(size),
            shift => Space::ShiftedTorus { size, edges, shift },
        },
        Space::Klein { twisted, shifted, .. } => {
            Space::Klein { size, twisted, shifted: shifted && along(twisted) % 2 == 0 }
        }
        Space::CrossSurface(_) => Space::CrossSurface(size),
        Space::Sphere(_) => {
            let longer = size.width().max(size.height()).into();
            Space::Sphere(Size::clamped(longer, longer))
        }
        Space::Strip { bounded, .. } => Space::Strip { bounded, length: along(bounded) },
        Space::Tube { bounded, .. } => Space::Tube { bounded, length: along(bounded) },
        Space::Plane => space,
    }
}

/// `space`, widened if the rule sees across it; `None` if the rule cannot have such edges.
pub(crate) fn suited(space: Space, automaton: &Automaton) -> Option<Space> {
    let side = 2 * u64::from(automaton.range());
    [space, grown(space, side, side)].into_iter().find(|space| automaton.allows(*space))
}
