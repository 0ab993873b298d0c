//! Small sets of cells as sorted lists, and the boxes around them.

use life_engine::{Cells, Point, Rect};

/// Cells no further apart than this, along both axes, have a neighbour in common.
pub(crate) const NEAR: i64 = 2;

/// The live cells, by column and then by row.
pub(crate) fn listed(cells: &Cells) -> Vec<Point> {
    cells.sorted(|cell, _| cell)
}

/// Cells by column and then by row, each with a number that is not 0: a state, or a difference.
pub(crate) type States = Vec<(Point, i32)>;

pub(crate) fn states(cells: &Cells) -> States {
    cells.sorted(|cell, state| (cell, state.into()))
}

/// What `new` has beyond `old`, when that is moved by `shift`.
pub(crate) fn difference(new: &States, old: &States, shift: Point) -> States {
    let (mut difference, mut new) = (States::new(), &new[..]);
    for &(cell, state) in old {
        let cell = plus(cell, shift);
        while let Some(&earlier) = new.first().filter(|new| new.0 < cell) {
            difference.push(earlier);
            new = &new[1..];
        }
        let mut change = -state;
        if let Some(same) = new.first().filter(|new| new.0 == cell) {
            (change, new) = (change + same.1, &new[1..]);
        }
        if change != 0 {
            difference.push((cell, change));
        }
    }
    difference.extend(new);
    difference
}

pub(crate) fn plus(point: Point, shift: Point) -> Point {
    Point::new(point.x + shift.x, point.y + shift.y)
}

pub(crate) fn minus(point: Point, origin: Point) -> Point {
    Point::new(point.x - origin.x, point.y - origin.y)
}

pub(crate) fn times(shift: Point, count: i64) -> Point {
    Point::new(shift.x * count, shift.y * count)
}

/// Those of the sorted cells that are at most `reach` from `cell` along both axes.
pub(crate) fn within(cells: &[Point], cell: Point, reach: i64) -> impl Iterator<Item = &Point> {
    let first = cells.partition_point(|other| other.x < cell.x - reach);
    let columns = cells[first..].iter().take_while(move |other| other.x <= cell.x + reach);
    columns.filter(move |other| (other.y - cell.y).abs() <= reach)
}

/// The offsets of a square of cells around (0, 0), by row and then by column.
pub(crate) fn square(radius: i64) -> impl Iterator<Item = Point> {
    (-radius..=radius).flat_map(move |y| (-radius..=radius).map(move |x| Point::new(x, y)))
}

/// How far the sorted cells `from` must move to become `to`, if any move does that.
pub(crate) fn shift_between(from: &[Point], to: &[Point]) -> Option<Point> {
    let shift = minus(*to.first()?, *from.first()?);
    let same = from.len() == to.len() && from.iter().zip(to).all(|(&a, &b)| plus(a, shift) == b);
    same.then_some(shift)
}

/// A box, by its first and last cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Bounds {
    pub(crate) min: Point,
    pub(crate) max: Point,
}

impl Bounds {
    /// Of no cells, it is the cell at (0, 0).
    pub(crate) fn of(cells: impl IntoIterator<Item = Point>) -> Self {
        let alone = |cell| Self { min: cell, max: cell };
        cells.into_iter().map(alone).reduce(Self::union).unwrap_or(alone(Point::default()))
    }

    pub(crate) fn union(self, other: Self) -> Self {
        Self {
            min: Point::new(self.min.x.min(other.min.x), self.min.y.min(other.min.y)),
            max: Point::new(self.max.x.max(other.max.x), self.max.y.max(other.max.y)),
        }
    }

    pub(crate) fn moved(self, shift: Point) -> Self {
        Self { min: plus(self.min, shift), max: plus(self.max, shift) }
    }

    pub(crate) fn widened(self, margin: i64) -> Self {
        let margin = Point::new(margin, margin);
        Self { min: minus(self.min, margin), max: plus(self.max, margin) }
    }

    pub(crate) fn is_near(self, other: Self) -> bool {
        let across = (self.min.x - other.max.x).max(other.min.x - self.max.x);
        let down = (self.min.y - other.max.y).max(other.min.y - self.max.y);
        across.max(down) <= NEAR
    }

    pub(crate) fn rect(self) -> Rect {
        Rect::spanning(self.min, self.max)
    }
}
