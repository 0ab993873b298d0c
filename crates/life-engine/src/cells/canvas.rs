//! Building a tree from rows of bits, given in any order.

use rustc_hash::FxHashMap;

use super::budget::{Budget, EditError};
use super::leaf;
use super::node::Node;
use super::planes::{self, Bitmap, EMPTY_BITMAP, LEAF_LEVEL, MAX_PLANES};
use super::set::Cells;
use crate::geometry::{Area, Point};

/// A leaf's column and row, counted in leaves.
type Place = (i64, i64);

/// Cells being drawn. Memory follows the leaves drawn on, however far apart they are.
pub(crate) struct Canvas {
    /// For each plane, its bitmap in every leaf up to the last that has needed one.
    planes: [Vec<Bitmap>; MAX_PLANES],
    bitmaps: usize,
    index: FxHashMap<Place, usize>,
    /// The leaf last used in each column. Drawing row by row seldom needs `index`.
    recent: Box<[(Place, usize); Self::RECENT]>,
}

impl Default for Canvas {
    fn default() -> Self {
        let recent = Box::new([((i64::MAX, 0), 0); Self::RECENT]);
        Self { planes: Default::default(), bitmaps: 0, index: FxHashMap::default(), recent }
    }
}

impl Canvas {
    const RECENT: usize = 512;
    /// An entry of `index`, when the table has just doubled.
    const PLACE_BYTES: usize = 3 * size_of::<(Place, usize)>();

    /// Brings to life the cells of `bits`, from (`x`, `y`) to the right.
    #[inline]
    pub(crate) fn draw(&mut self, x: i64, y: i64, bits: u64) {
        self.draw_plane(0, x, y, bits);
    }

    /// The same in any state. A cell that is drawn twice gets the bits of both states.
    #[inline]
    pub(crate) fn draw_state(&mut self, x: i64, y: i64, bits: u64, state: u8) {
        for plane in (0..planes::depth(state)).filter(|plane| state >> plane & 1 == 1) {
            self.draw_plane(plane, x, y, bits);
        }
    }

    /// The same for one bit of the state.
    #[inline]
    pub(crate) fn draw_plane(&mut self, plane: usize, x: i64, y: i64, bits: u64) {
        let bits = u128::from(bits) << (x & 31);
        for part in 0..3 {
            self.add(plane, (x >> LEAF_LEVEL) + part, y, (bits >> (32 * part)) as u32);
        }
    }

    /// Brings to life some of one row of the leaf in `column`.
    #[inline]
    pub(crate) fn draw_word(&mut self, column: i64, y: i64, bits: u32) {
        self.add(0, column, y, bits);
    }

    pub(crate) fn leaf_count(&self) -> usize {
        self.index.len()
    }

    /// Whether drawing may go on.
    #[inline]
    pub(crate) fn check(&self, budget: &Budget<'_>) -> Result<(), EditError> {
        budget.check(self.bitmaps * size_of::<Bitmap>() + self.index.len() * Self::PLACE_BYTES)
    }

    #[inline]
    fn add(&mut self, plane: usize, column: i64, y: i64, bits: u32) {
        if bits == 0 {
            return;
        }
        let (wanted, slot) = ((column, y >> LEAF_LEVEL), column as usize % Self::RECENT);
        if self.recent[slot].0 != wanted {
            self.recent[slot] = (wanted, self.find_or_add(wanted));
        }
        let leaf = self.recent[slot].1;
        if leaf >= self.planes[plane].len() {
            self.extend(plane, leaf + 1);
        }
        self.planes[plane][leaf][(y & 31) as usize] |= bits;
    }

    #[cold]
    fn find_or_add(&mut self, place: Place) -> usize {
        let new = self.index.len();
        *self.index.entry(place).or_insert(new)
    }

    #[cold]
    fn extend(&mut self, plane: usize, leaves: usize) {
        self.bitmaps += leaves - self.planes[plane].len();
        self.planes[plane].resize(leaves, EMPTY_BITMAP);
    }

    pub(crate) fn finish(self) -> Cells {
        self.finish_within(&Budget::unlimited()).unwrap_or_default()
    }

    pub(crate) fn finish_within(self, budget: &Budget<'_>) -> Result<Cells, EditError> {
        self.check(budget)?;
        let mut places: Vec<_> = self.index.into_iter().collect();
        let least = |axis: fn(&Place) -> i64| places.iter().map(|(place, _)| axis(place)).min();
        let (Some(left), Some(top)) = (least(|place| place.0), least(|place| place.1)) else {
            return Ok(Cells::default());
        };
        let mut reach = 0;
        for ((column, row), _) in &mut places {
            (*column, *row) = (*column - left, *row - top);
            reach |= *column | *row;
        }
        let depth = i64::BITS - reach.leading_zeros();
        let used = self.planes.iter().rposition(|plane| !plane.is_empty()).unwrap_or(0);
        let root = build(&mut places, &self.planes[..=used], depth, budget)?;
        let corner = |leaves: i64| i128::from(leaves) << LEAF_LEVEL;
        Ok(Cells::from_root(root, LEAF_LEVEL + depth, corner(left), corner(top)))
    }
}

impl FromIterator<Point> for Cells {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        points.into_iter().map(|point| (point, 1)).collect()
    }
}

/// Cells with their states. A cell that is listed twice gets the bits of both.
impl FromIterator<(Point, u8)> for Cells {
    fn from_iter<I: IntoIterator<Item = (Point, u8)>>(cells: I) -> Self {
        let mut canvas = Canvas::default();
        for (point, state) in cells {
            if Area::UNIVERSE.covers(point.into()) {
                canvas.draw_state(point.x, point.y, 1, state);
            }
        }
        canvas.finish()
    }
}

fn build(
    places: Places<'_>,
    bitmaps: &[Vec<Bitmap>],
    depth: u32,
    budget: &Budget<'_>,
) -> Result<Node, EditError> {
    let node = match (places.first(), depth.checked_sub(1)) {
        (None, _) => return Ok(Node::Empty),
        (Some(&(_, index)), None) => {
            leaf::from_planes(bitmaps.len(), |k| *planes::plane(&bitmaps[k], index))
        }
        (Some(_), Some(bit)) => {
            let (north, south) = partition(places, |(_, row)| row >> bit & 1 == 0);
            let (nw, ne) = partition(north, |(column, _)| column >> bit & 1 == 0);
            let (sw, se) = partition(south, |(column, _)| column >> bit & 1 == 0);
            let [nw, ne, sw, se] =
                [nw, ne, sw, se].map(|quarter| build(quarter, bitmaps, bit, budget));
            Node::branch([nw?, ne?, sw?, se?])
        }
    };
    budget.spend(node.bytes()).map(|()| node)
}

type Places<'a> = &'a mut [(Place, usize)];

fn partition(places: Places<'_>, first: impl Fn(Place) -> bool) -> (Places<'_>, Places<'_>) {
    let mut split = 0;
    for index in 0..places.len() {
        let goes_first = first(places[index].0);
        places.swap(split, index);
        split += usize::from(goes_first);
    }
    places.split_at_mut(split)
}
