//! A set of cells: a tree, and where it stands.

use std::fmt;

use rustc_hash::FxHashSet;

use super::budget::{Budget, EditError};
use super::combine::{self, Keep, Memo};
use super::node::{Node, inner_four, offset};
use super::planes::{self, Bitmap, LEAF_LEVEL};
use super::sample::{self, Dots, Viewport};
use super::transform::Transform;
use super::{density, leaf, measure};
use crate::geometry::{Area, Point, Rect};

/// A set of live cells: those of a world, a selection or a pattern to place. Each has a state
/// from 1 to 255, which is 1 under a two-state rule. Every other cell is dead, in state 0.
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

    /// The highest state of any cell.
    pub fn highest_state(&self) -> u8 {
        self.root.states().1
    }

    /// About how many bytes the cells take.
    pub fn memory(&self) -> usize {
        self.memory_beyond(&Self::default())
    }

    /// About how many bytes it costs to keep these cells as well as `other`. After an edit that
    /// is little, as both share all that the edit left alone.
    pub fn memory_beyond(&self, other: &Self) -> usize {
        let twin = other.node_at(self.left - other.left, self.top - other.top, self.level);
        measure::unshared_bytes(&self.root, twin, &mut FxHashSet::default())
    }

    /// Whether a cell is alive.
    pub fn get(&self, point: Point) -> bool {
        self.state(point) != 0
    }

    /// The state of a cell.
    pub fn state(&self, point: Point) -> u8 {
        let (x, y) = (i128::from(point.x) - self.left, i128::from(point.y) - self.top);
        planes::state(self.node_at(x, y, LEAF_LEVEL).planes(), (x & 31) as usize, (y & 31) as usize)
    }

    /// Makes a cell live, in state 1, or dead.
    pub fn set(&mut self, point: Point, alive: bool) {
        self.set_state(point, alive.into());
    }

    /// Gives a cell a state.
    pub fn set_state(&mut self, point: Point, state: u8) {
        let change = self.state(point) ^ state;
        if change != 0 && Area::UNIVERSE.covers(point.into()) {
            self.grow_over(point.into());
            let (x, y) = (i128::from(point.x) - self.left, i128::from(point.y) - self.top);
            self.root = toggled(&self.root, self.level, x, y, change);
        }
    }

    /// Every live cell, lazily and in no stated order. There may be trillions.
    pub fn points(&self) -> impl Iterator<Item = Point> {
        self.states().map(|(point, _)| point)
    }

    /// The same, each with its state.
    pub fn states(&self) -> impl Iterator<Item = (Point, u8)> {
        self.leaves().flat_map(|(corner, leaf)| states_in(corner, leaf))
    }

    /// What `make` gives for every live cell and its state, by column and then by row.
    pub fn sorted<T>(&self, make: impl Fn(Point, u8) -> T) -> Vec<T> {
        // The leaves of one column already come from the top down.
        let mut leaves: Vec<_> = self.leaves().collect();
        leaves.sort_by_key(|(corner, _)| corner.x);
        let mut sorted = Vec::with_capacity(self.population() as usize);
        let mut columns: [Vec<T>; planes::LEAF_SIDE] = std::array::from_fn(|_| Vec::new());
        for strip in leaves.chunk_by(|a, b| a.0.x == b.0.x) {
            for &(corner, leaf) in strip {
                states_in(corner, leaf).for_each(|(at, state)| {
                    columns[(at.x - corner.x) as usize].push(make(at, state));
                });
            }
            for column in &mut columns {
                sorted.append(column);
            }
        }
        sorted
    }

    /// Lights each dot that holds a live cell, at a cost that follows the viewport.
    ///
    /// To keep that cost, from 128 cells per dot a dot may overlook cells that are within a
    /// quarter of a dot of one that is shown. A dot without cells is never lit.
    pub fn sample(&self, view: Viewport) -> Dots {
        sample::sample(&self.root, self.level, self.square(), view)
    }

    /// The share of each dot's cells whose state is not 0, in reading order, at a cost that follows
    /// the viewport.
    ///
    /// To keep that cost, a crowd of cells within half a dot of the line between two dots may be
    /// shared between them by area.
    pub fn density(&self, view: Viewport) -> Vec<f32> {
        density::density(&self.root, self.level, self.square(), view)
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

    /// The cells in a rectangle, where they stand.
    pub fn inside(&self, rect: Rect) -> Self {
        self.cut(rect.into(), Keep::Inside)
    }

    /// The cells that are not in a rectangle.
    pub fn outside(&self, rect: Rect) -> Self {
        self.cut(rect.into(), Keep::Outside)
    }

    /// The cells that are alive in either set. One that is in both takes its state from `other`.
    pub fn union(&self, other: &Self) -> Self {
        self.union_within(other, &Budget::unlimited()).unwrap_or_default()
    }

    /// The same, under a budget.
    pub fn union_within(&self, other: &Self, budget: &Budget<'_>) -> Result<Self, EditError> {
        // Aligning rebuilds a tree, so the smaller one gives way.
        let swapped = self.root.leaf_count() < other.root.leaf_count();
        let (mut large, small) =
            if swapped { (other.clone(), self) } else { (self.clone(), other) };
        let Some(extent) = small.extent() else { return Ok(large) };
        large.grow_over(extent);
        let small = small.window_within(large.left, large.top, large.level, budget)?;
        let (under, over) = if swapped { (&small, &large.root) } else { (&large.root, &small) };
        budget.verdict(large.with_root(combine::merge(under, over, &mut Memo::new(budget))))
    }

    /// The cells turned or flipped with `frame`, which comes to lie on `transform.apply(frame)`.
    /// The frame is a selection, or the cells' own bounds.
    pub fn transformed(&self, transform: Transform, frame: Rect) -> Self {
        self.transformed_within(transform, frame, &Budget::unlimited()).unwrap_or_default()
    }

    /// The same, under a budget.
    pub fn transformed_within(
        &self,
        transform: Transform,
        frame: Rect,
        budget: &Budget<'_>,
    ) -> Result<Self, EditError> {
        let root = budget.verdict(transform.node(&self.root, &mut Memo::new(budget)))?;
        let (left, top) = transform.corner(self.square(), frame);
        Ok(Self::from_root(root, self.level, left, top).clipped(Area::UNIVERSE))
    }

    /// Each live cell in the state that `new` gives for its own. Dead cells stay dead.
    pub fn mapped(&self, new: impl Fn(u8) -> u8) -> Self {
        self.mapped_within(new, &Budget::unlimited()).unwrap_or_default()
    }

    /// The same, under a budget.
    pub fn mapped_within(
        &self,
        new: impl Fn(u8) -> u8,
        budget: &Budget<'_>,
    ) -> Result<Self, EditError> {
        let mut table = [0; 256];
        for state in 1..=self.highest_state() {
            table[usize::from(state)] = new(state);
        }
        budget.verdict(self.with_root(combine::recolour(
            &self.root,
            &table,
            &mut Memo::new(budget),
        )))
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

    /// The cells whose leaves `leaf` makes, given where each starts within `area`.
    pub(crate) fn from_leaves(area: Area, leaf: impl Fn(usize, usize) -> Node) -> Self {
        fn tree(
            area: Area,
            level: u32,
            (x, y): (i128, i128),
            leaf: &impl Fn(usize, usize) -> Node,
        ) -> Node {
            if x >= area.width() || y >= area.height() {
                return Node::Empty;
            }
            if level == LEAF_LEVEL {
                return leaf(x as usize, y as usize);
            }
            Node::branch(std::array::from_fn(|quadrant| {
                let (dx, dy) = offset(quadrant, level);
                tree(area, level - 1, (x + dx, y + dy), leaf)
            }))
        }
        let level = level_around(area);
        Self::from_root(tree(area, level, (0, 0), &leaf), level, area.left, area.top)
    }

    fn with_root(&self, root: Node) -> Self {
        Self::from_root(root, self.level, self.left, self.top)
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

    pub(crate) fn extent(&self) -> Option<Area> {
        measure::extent(&self.root, self.level, self.square())
    }

    /// A hash of the shape and its states, counted from the corner of `extent`.
    pub(crate) fn fingerprint(&self, extent: Area) -> u64 {
        measure::fingerprint(&self.root, self.level, self.left - extent.left, self.top - extent.top)
    }

    /// Whether `other` is an unchanged clone. Equal sets that were built apart are not.
    pub(crate) fn is_clone_of(&self, other: &Self) -> bool {
        self.root.address() == other.root.address() && self.square() == other.square()
    }

    /// May leave the world: callers clip, or check [`Self::lies_in`].
    pub(crate) fn moved(self, dx: i128, dy: i128) -> Self {
        Self { left: self.left + dx, top: self.top + dy, ..self }
    }

    pub(crate) fn lies_in(&self, area: Area) -> bool {
        area.covers(self.square()) || self.extent().is_none_or(|extent| area.covers(extent))
    }

    pub(crate) fn clipped(self, area: Area) -> Self {
        if self.lies_in(area) { self } else { self.cut(area, Keep::Inside) }
    }

    fn cut(&self, area: Area, keep: Keep) -> Self {
        let (area, budget) = (area.moved(-self.left, -self.top), Budget::unlimited());
        self.with_root(combine::cut(&self.root, self.level, area, keep, &mut Memo::new(&budget)))
    }

    /// The square of `level` with this corner, which need not be aligned with the tree.
    pub(crate) fn window(&self, left: i128, top: i128, level: u32) -> Node {
        self.window_within(left, top, level, &Budget::unlimited()).unwrap_or_default()
    }

    pub(crate) fn window_within(
        &self,
        left: i128,
        top: i128,
        level: u32,
        budget: &Budget<'_>,
    ) -> Result<Node, EditError> {
        let mut source = self.clone();
        while source.level < level {
            source.grow(0);
        }
        let (x, y) = (left - source.left, top - source.top);
        let four = std::array::from_fn(|quadrant| {
            let (dx, dy) = offset(quadrant, level + 1);
            source.node_at(x + dx, y + dy, level)
        });
        budget.verdict(combine::shift(four, level, x, y, &mut Memo::new(budget)))
    }

    /// The tree with its corner at the corner of the bounds, and its level.
    pub(crate) fn aligned(&self, extent: Area) -> (Node, u32) {
        let level = level_around(extent);
        (self.window(extent.left, extent.top, level), level)
    }

    /// Every leaf with its corner, a shared one each time that it occurs.
    pub(crate) fn leaves(&self) -> impl Iterator<Item = (Point, &[Bitmap])> {
        let mut stack = vec![(&self.root, self.level, self.left, self.top)];
        std::iter::from_fn(move || {
            loop {
                let (node, level, x, y) = stack.pop()?;
                match node {
                    Node::Empty => {}
                    Node::Leaf(leaf) => return Some((Point::new(x as i64, y as i64), &**leaf)),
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

/// That of the smallest node that is as large as `area`.
fn level_around(area: Area) -> u32 {
    let side = area.width().max(area.height()) as u128;
    side.next_power_of_two().ilog2().max(LEAF_LEVEL)
}

/// The live cells of a leaf, from the top down.
fn states_in(corner: Point, leaf: &[Bitmap]) -> impl Iterator<Item = (Point, u8)> {
    let rows = planes::occupied(leaf);
    planes::ones(planes::rows(leaf)).flat_map(move |y| {
        planes::ones(rows[y]).map(move |x| {
            (Point::new(corner.x + x as i64, corner.y + y as i64), planes::state(leaf, x, y))
        })
    })
}

fn quadrant(x: i128, y: i128, level: u32) -> usize {
    ((x >> (level - 1) & 1) + 2 * (y >> (level - 1) & 1)) as usize
}

/// Flips the bits of `change` in the state of one cell.
fn toggled(node: &Node, level: u32, x: i128, y: i128, change: u8) -> Node {
    if level == LEAF_LEVEL {
        return leaf::from_planes(node.planes().len().max(planes::depth(change)), |k| {
            let mut rows = *node.plane(k);
            rows[(y & 31) as usize] ^= u32::from(change >> k & 1) << (x & 31);
            rows
        });
    }
    let mut children = node.children().clone();
    let child = &mut children[quadrant(x, y, level)];
    *child = toggled(child, level - 1, x, y, change);
    Node::branch(children)
}

impl Default for Cells {
    fn default() -> Self {
        Self { root: Node::Empty, level: LEAF_LEVEL, left: 0, top: 0 }
    }
}

impl PartialEq for Cells {
    fn eq(&self, other: &Self) -> bool {
        self.population() == other.population() && {
            let other = other.window(self.left, self.top, self.level);
            combine::same(&self.root, &other, &mut FxHashSet::default())
        }
    }
}

impl Eq for Cells {}

impl fmt::Debug for Cells {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Cells")
            .field("population", &self.population())
            .field("bounds", &self.bounds())
            .finish_non_exhaustive()
    }
}
