//! Looking at cells through a window of dots.

use super::leaf;
use super::node::{Node, offset};
use super::planes::{self, Bitmap, LEAF_LEVEL};
use crate::geometry::{Area, Point};

/// A window on the cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    /// The top left cell of the top left dot.
    pub corner: Point,
    /// The side of the square of cells that one dot stands for; 0 counts as 1.
    pub cells_per_dot: u64,
    /// The number of dots across.
    pub width: usize,
    /// The number of dots down.
    pub height: usize,
}

impl Viewport {
    /// The cells on show, counted from the corner.
    pub(super) fn window(self) -> Area {
        // Offsets from any corner to any live cell fit a `u64`, whose division is quick.
        let reach = |dots: usize| i128::from(self.cells_per_dot.max(1).saturating_mul(dots as u64));
        Area { left: 0, top: 0, right: reach(self.width), bottom: reach(self.height) }
    }
}

/// What a [`Viewport`] shows.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dots {
    width: usize,
    states: Vec<u8>,
}

impl Dots {
    /// Whether a dot is lit; none outside the viewport is.
    pub fn get(&self, x: usize, y: usize) -> bool {
        self.state(x, y) != 0
    }

    /// The lowest state above 0 in a dot, which is the liveliest in most rules; 0 if it is dark.
    pub fn state(&self, x: usize, y: usize) -> u8 {
        let index = y.saturating_mul(self.width).saturating_add(x);
        self.states.get(index).filter(|_| x < self.width).map_or(0, |&state| state)
    }

    /// Every dot's [state](Dots::state), in reading order.
    pub fn into_states(self) -> Vec<u8> {
        self.states
    }
}

/// What `view` shows of a root that covers `square`.
pub(super) fn sample(root: &Node, level: u32, square: Area, view: Viewport) -> Dots {
    let mut sampler = Sampler {
        dots: Dots { width: view.width, states: vec![0; view.width * view.height] },
        window: view.window(),
        scale: view.cells_per_dot.max(1),
    };
    let square = square.moved(-i128::from(view.corner.x), -i128::from(view.corner.y));
    sampler.visit(root, level, square.left, square.top);
    sampler.dots
}

/// Works in cells counted from the viewport's corner.
struct Sampler {
    dots: Dots,
    window: Area,
    scale: u64,
}

impl Sampler {
    fn visit(&mut self, node: &Node, level: u32, x: i128, y: i128) {
        if node.is_empty() {
            return;
        }
        let square = Area::square(x, y, 1 << level);
        let Some(seen) = square.intersection(self.window) else { return };
        if square.width() <= self.scale.into() {
            let (left, right) = (self.dot(seen.left), self.dot(seen.right - 1));
            let (top, bottom) = (self.dot(seen.top), self.dot(seen.bottom - 1));
            let lowest = node.states().0;
            if seen == square && (left, top) == (right, bottom) {
                return self.light(left, top, lowest);
            }
            let corners = [(left, top), (right, top), (left, bottom), (right, bottom)];
            if corners.iter().all(|&(x, y)| (1..=lowest).contains(&self.dots.state(x, y))) {
                return;
            }
            if square.width() * 4 <= self.scale.into() {
                return self.light_one_cell(node, level, x, y);
            }
        }
        if level == LEAF_LEVEL {
            return match node.planes() {
                [cells] => self.light_leaf(cells, 1, square, seen),
                leaf => planes::by_state(leaf)
                    .for_each(|(state, cells)| self.light_leaf(&cells, state, square, seen)),
            };
        }
        for (quadrant, child) in node.children().iter().enumerate() {
            let (dx, dy) = offset(quadrant, level);
            self.visit(child, level - 1, x + dx, y + dy);
        }
    }

    fn light_leaf(&mut self, rows: &Bitmap, state: u8, square: Area, seen: Area) {
        let rows = &rows[(seen.top - square.top) as usize..(seen.bottom - square.top) as usize];
        let (scale, skipped) = (self.scale, seen.left - square.left);
        for (y, rows) in runs(seen.top, seen.bottom, scale).map(|(y, run)| (y, &rows[run])) {
            let merged = u64::from(rows.iter().fold(0, |all, row| all | row) >> skipped);
            if merged != 0 && scale == 1 {
                let first = y * self.dots.width + seen.left as usize;
                light_row(&mut self.dots.states[first..][..seen.width() as usize], merged, state);
            } else if merged != 0 {
                for (x, run) in runs(seen.left, seen.right, scale) {
                    let any = merged & ((1 << run.end) - (1 << run.start)) != 0;
                    self.light(x, y, state * u8::from(any));
                }
            }
        }
    }

    fn light_one_cell(&mut self, node: &Node, level: u32, x: i128, y: i128) {
        let lowest = node.states().0;
        let has_it = |child: &Node| !child.is_empty() && child.states().0 == lowest;
        if let Some(quadrant) = node.children().iter().position(has_it) {
            let (dx, dy) = offset(quadrant, level);
            self.light_one_cell(&node.children()[quadrant], level - 1, x + dx, y + dy);
        } else if let Some((_, cells)) = planes::by_state(node.planes()).next()
            && let Some((y, row)) = (y..).zip(cells).find(|(_, row)| *row != 0)
        {
            let x = x + i128::from(row.trailing_zeros());
            if self.window.covers(Area::square(x, y, 1)) {
                self.light(self.dot(x), self.dot(y), lowest);
            }
        }
    }

    fn dot(&self, cell: i128) -> usize {
        (cell as u64 / self.scale) as usize
    }

    fn light(&mut self, x: usize, y: usize, state: u8) {
        let dot = &mut self.dots.states[y * self.dots.width + x];
        // Less one, 0 is the highest of all.
        *dot = dot.wrapping_sub(1).min(state.wrapping_sub(1)).wrapping_add(1);
    }
}

/// Lights a dot for each bit, eight at a time: a window of pixels has millions.
fn light_row(dots: &mut [u8], bits: u64, state: u8) {
    let spread = |byte: u8| (leaf::spread(byte) * u64::from(state)).to_le_bytes();
    let lit = (bits as u32).to_le_bytes().map(spread);
    dots.iter_mut().zip(lit.as_flattened()).for_each(|(dot, lit)| *dot |= lit);
}

/// Splits the cells from `start` to `end` by dot: each dot, with its cells counted from `start`.
pub(super) fn runs(
    start: i128,
    end: i128,
    scale: u64,
) -> impl Iterator<Item = (usize, std::ops::Range<usize>)> {
    let (start, length) = (start as u64, (end - start) as u64);
    let (mut from, mut to) = (0, scale - start % scale);
    ((start / scale) as usize..).map_while(move |dot| {
        let run = from as usize..to.min(length) as usize;
        (from, to) = (to.min(length), to.saturating_add(scale));
        (!run.is_empty()).then_some((dot, run))
    })
}
