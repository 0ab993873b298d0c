//! How crowded each dot of a window is.

use rustc_hash::FxHashMap;

use super::node::{Address, Node, offset};
use super::planes::{self, Bitmap, LEAF_LEVEL};
use super::sample::{Viewport, runs};
use crate::geometry::{Area, Point};

/// A node of no more leaves is followed to its cells, so that a lone spaceship lights one dot.
const FEW_LEAVES: u64 = 4;
/// A shared node of so many dots a side is counted once, and then added wherever it stands.
const PATCH: u64 = 16;

/// The share of live cells in each dot of `view`, for a root that covers `square`.
pub(super) fn density(root: &Node, level: u32, square: Area, view: Viewport) -> Vec<f32> {
    let mut counter = Counter::new(view);
    let square = square.moved(-i128::from(view.corner.x), -i128::from(view.corner.y));
    counter.visit(root, level, square.left, square.top);
    counter.shares
}

/// Works in cells counted from the viewport's corner.
struct Counter {
    shares: Vec<f32>,
    width: usize,
    window: Area,
    scale: u64,
    /// A cell's share of a dot.
    one_cell: f32,
    /// Nodes of one size all lie alike on the dots.
    patches: FxHashMap<Address, Vec<f32>>,
}

impl Counter {
    fn new(view: Viewport) -> Self {
        let scale = view.cells_per_dot.max(1);
        Self {
            shares: vec![0.0; view.width * view.height],
            width: view.width,
            window: view.window(),
            scale,
            one_cell: (scale as f32).powi(-2),
            patches: FxHashMap::default(),
        }
    }

    fn visit(&mut self, node: &Node, level: u32, x: i128, y: i128) {
        if node.is_empty() {
            return;
        }
        let square = Area::square(x, y, 1 << level);
        let Some(seen) = square.intersection(self.window) else { return };
        let is_patch = square.width() == i128::from(self.scale) * i128::from(PATCH);
        if is_patch && seen == square && node.is_shared() {
            self.add_patch(node, level, x as u64, y as u64);
        } else {
            self.count(node, level, square, seen);
        }
    }

    fn add_patch(&mut self, node: &Node, level: u32, x: u64, y: u64) {
        let scale = self.scale;
        let [width, height] = [x, y].map(|at| (PATCH + u64::from(at % scale > 0)) as usize);
        let patch = self.patches.entry(node.address()).or_insert_with(|| {
            let corner = Point::default();
            let mut alone = Self::new(Viewport { corner, cells_per_dot: scale, width, height });
            let square = Area::square((x % scale).into(), (y % scale).into(), 1 << level);
            alone.count(node, level, square, square);
            alone.shares
        });
        let rows = self.shares[(y / scale) as usize * self.width..].chunks_mut(self.width);
        for (row, shares) in rows.zip(patch.chunks(width)) {
            row[(x / scale) as usize..].iter_mut().zip(shares).for_each(|(dot, it)| *dot += it);
        }
    }

    fn count(&mut self, node: &Node, level: u32, square: Area, seen: Area) {
        if level == LEAF_LEVEL {
            return self.count_leaf(&planes::occupied(node.planes()), square, seen);
        }
        let dot = |cell: i128| cell as u64 / self.scale;
        let is_in_one_dot = seen == square
            && (dot(seen.left), dot(seen.top)) == (dot(seen.right - 1), dot(seen.bottom - 1));
        let is_small_crowd =
            square.width() * 2 <= self.scale.into() && node.leaf_count() > FEW_LEAVES;
        if is_in_one_dot || is_small_crowd {
            return self.spread(node.population() as f32, square, seen);
        }
        for (quadrant, child) in node.children().iter().enumerate() {
            let (dx, dy) = offset(quadrant, level);
            self.visit(child, level - 1, square.left + dx, square.top + dy);
        }
    }

    fn count_leaf(&mut self, rows: &Bitmap, square: Area, seen: Area) {
        let rows = &rows[(seen.top - square.top) as usize..(seen.bottom - square.top) as usize];

        let down = runs(seen.top, seen.bottom, self.scale).map(|(y, run)| (y, &rows[run]));
        for (y, rows) in down.filter(|(_, rows)| rows.iter().any(|row| *row != 0)) {
            // Only the dots from the first cell of these rows to the last.
            let any = rows.iter().fold(0, |any, row| any | row);
            let left = seen.left.max(square.left + i128::from(any.trailing_zeros()));
            let right = seen.right.min(square.right - i128::from(any.leading_zeros()));
            if left >= right {
                continue;
            }
            let skipped = (left - square.left) as usize;
            for (x, run) in runs(left, right, self.scale) {
                let mask = (((1_u64 << run.end) - (1 << run.start)) << skipped) as u32;
                let count: u32 = rows.iter().map(|row| (row & mask).count_ones()).sum();
                self.shares[y * self.width + x] += count as f32 * self.one_cell;
            }
        }
    }

    /// Shares a square's cells among the dots that it touches, by area.
    fn spread(&mut self, population: f32, square: Area, seen: Area) {
        let side = square.width() as f32;
        for (y, rows) in runs(seen.top, seen.bottom, self.scale) {
            for (x, columns) in runs(seen.left, seen.right, self.scale) {
                let part = (rows.len() as f32 / side) * (columns.len() as f32 / side);
                self.shares[y * self.width + x] += population * part * self.one_cell;
            }
        }
    }
}
