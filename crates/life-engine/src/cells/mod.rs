//! Sets of live cells, as quadtrees that share their repeated and unchanged parts.

mod canvas;
mod combine;
mod measure;
pub(crate) mod node;
mod sample;
mod transform;

use std::fmt;

pub(crate) use canvas::Canvas;
use node::{LEAF_LEVEL, Leaf, Node, inner_four, offset};
pub use sample::{Dots, Viewport};
pub use transform::Transform;

use crate::geometry::{Area, Point, Rect};

/// A set of live cells: those of a world, a selection or a pattern to place.
///
/// A clone costs a few words. Operations cost in proportion to the distinct parts that they touch,
/// not to the population. Cells that would pass [`crate::MAX_COORDINATE`] are dropped.
#[derive(Clone)]
pub struct Cells {
    root: Node,
    level: u32,
    /// The root's corner may be anywhere, which makes moving free.
    left: i128,
    top: i128,
}

impl Cells {
    /// The number of live cells.
    pub fn population(&self) -> u128 {
        self.root.population()
    }

    /// Whether no cell is alive.
    pub fn is_empty(&self) -> bool {
        self.root.is_empty()
    }

    /// The smallest rectangle around the live cells; `None` when there are none.
    pub fn bounds(&self) -> Option<Rect> {
        self.extent().map(Area::to_rect)
    }

    /// Whether a cell is alive.
    pub fn get(&self, point: Point) -> bool {
        let (x, y) = (i128::from(point.x) - self.left, i128::from(point.y) - self.top);
        let rows = self.node_at(x, y, LEAF_LEVEL).rows();
        rows[(y & 31) as usize] >> (x & 31) & 1 == 1
    }

    /// Makes a cell live or dead.
    pub fn set(&mut self, point: Point, alive: bool) {
        if self.get(point) != alive && Area::UNIVERSE.covers(point.into()) {
            self.grow_over(point.into());
            let (x, y) = (i128::from(point.x) - self.left, i128::from(point.y) - self.top);
            self.root = toggled(&self.root, self.level, x, y);
        }
    }

    /// Every live cell, lazily and in no stated order. There may be trillions.
    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.leaves().flat_map(|(corner, rows)| {
            (corner.y..).zip(rows).filter(|(_, row)| **row != 0).flat_map(move |(y, row)| {
                (0..32).filter(move |x| row >> x & 1 == 1).map(move |x| Point::new(corner.x + x, y))
            })
        })
    }

    /// The same cells, `dx` to the right and `dy` down.
    pub fn translated(&self, dx: i64, dy: i64) -> Self {
        self.clone().moved(dx.into(), dy.into()).clipped(Area::UNIVERSE)
    }

    /// The same cells, with the top left corner of their bounds at `corner`.
    pub fn placed_at(&self, corner: Point) -> Self {
        let Some(extent) = self.extent() else { return Self::default() };
        let (dx, dy) = (i128::from(corner.x) - extent.left, i128::from(corner.y) - extent.top);
        self.clone().moved(dx, dy).clipped(Area::UNIVERSE)
    }

    /// Drops the empty margins of the tree, so that its depth follows the size of the pattern.
    pub(crate) fn from_root(root: Node, level: u32, left: i128, top: i128) -> Self {
        if root.is_empty() {
            return Self::default();
        }
        let mut cells = Self { root, level, left, top };
        while let Some(smaller) = cells.halved() {
            cells = smaller;
        }
        cells
    }

    fn halved(&self) -> Option<Self> {
        if self.level <= LEAF_LEVEL + 1 {
            return None;
        }
        let four = self.root.children().each_ref();
        let occupied = |nodes: &[Node]| nodes.iter().filter(|node| !node.is_empty()).count();
        let total: usize = four.iter().map(|child| occupied(child.children())).sum();
        (0..9).find_map(|place| {
            let (column, row) = (place % 3, place / 3);
            let inner = inner_four(four, column, row).map(Node::clone);
            (occupied(&inner) == total).then(|| Self {
                root: Node::branch(inner),
                level: self.level - 1,
                left: self.left + ((column as i128) << (self.level - 2)),
                top: self.top + ((row as i128) << (self.level - 2)),
            })
        })
    }

    pub(crate) fn root(&self) -> (&Node, u32) {
        (&self.root, self.level)
    }

    /// The square that the root covers.
    pub(crate) fn square(&self) -> Area {
        Area::square(self.left, self.top, 1 << self.level)
    }

    /// Whether `other` is an unchanged clone. Equal sets that were built apart are not.
    pub(crate) fn is_clone_of(&self, other: &Self) -> bool {
        self.root.address() == other.root.address() && self.square() == other.square()
    }

    /// May leave the universe: callers clip, or check [`Self::lies_in`].
    pub(crate) fn moved(self, dx: i128, dy: i128) -> Self {
        Self { left: self.left + dx, top: self.top + dy, ..self }
    }

    pub(crate) fn lies_in(&self, area: Area) -> bool {
        area.covers(self.square()) || self.extent().is_none_or(|extent| area.covers(extent))
    }

    /// Every leaf with its corner, a shared one each time that it occurs.
    pub(crate) fn leaves(&self) -> impl Iterator<Item = (Point, &Leaf)> {
        let mut stack = vec![(&self.root, self.level, self.left, self.top)];
        std::iter::from_fn(move || {
            loop {
                let (node, level, x, y) = stack.pop()?;
                match node {
                    Node::Empty => {}
                    Node::Leaf(rows) => return Some((Point::new(x as i64, y as i64), &**rows)),
                    Node::Branch(_) => {
                        for (quadrant, child) in node.children().iter().enumerate().rev() {
                            let (dx, dy) = offset(quadrant, level);
                            stack.push((child, level - 1, x + dx, y + dy));
                        }
                    }
                }
            }
        })
    }

    /// The node of `level` that holds a cell, counted from the root's corner.
    fn node_at(&self, x: i128, y: i128, level: u32) -> &Node {
        static EMPTY: Node = Node::Empty;
        if x >> self.level != 0 || y >> self.level != 0 {
            return &EMPTY;
        }
        let levels = (level + 1..=self.level).rev();
        levels.fold(&self.root, |node, level| &node.children()[quadrant(x, y, level)])
    }

    /// Adds levels until the root covers `area`.
    fn grow_over(&mut self, area: Area) {
        if self.is_empty() {
            *self = Self::default().moved(area.left & !31, area.top & !31);
        }
        while !self.square().covers(area) {
            let quadrant =
                usize::from(area.left < self.left) + 2 * usize::from(area.top < self.top);
            self.grow(quadrant);
        }
    }

    /// Makes the root one quadrant of a new root.
    fn grow(&mut self, quadrant: usize) {
        self.level += 1;
        let (dx, dy) = offset(quadrant, self.level);
        (self.left, self.top) = (self.left - dx, self.top - dy);
        self.root = Node::alone(std::mem::take(&mut self.root), quadrant);
    }
}

fn quadrant(x: i128, y: i128, level: u32) -> usize {
    ((x >> (level - 1) & 1) + 2 * (y >> (level - 1) & 1)) as usize
}

fn toggled(node: &Node, level: u32, x: i128, y: i128) -> Node {
    if level == LEAF_LEVEL {
        let mut rows = *node.rows();
        rows[(y & 31) as usize] ^= 1 << (x & 31);
        return Node::leaf(&rows);
    }
    let mut children = node.children().clone();
    let child = &mut children[quadrant(x, y, level)];
    *child = toggled(child, level - 1, x, y);
    Node::branch(children)
}

impl Default for Cells {
    fn default() -> Self {
        Self { root: Node::Empty, level: LEAF_LEVEL, left: 0, top: 0 }
    }
}

impl FromIterator<Point> for Cells {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        let mut canvas = Canvas::default();
        for point in points.into_iter().filter(|&point| Area::UNIVERSE.covers(point.into())) {
            canvas.draw(point.x, point.y, 1);
        }
        canvas.finish()
    }
}

impl fmt::Debug for Cells {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cells")
            .field("population", &self.population())
            .field("bounds", &self.bounds())
            .finish_non_exhaustive()
    }
}
