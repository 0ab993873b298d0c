//! Building a tree from rows of bits, given in any order.

use rustc_hash::FxHashMap;

use super::Cells;
use super::node::{EMPTY_LEAF, LEAF_LEVEL, Leaf, Node};

/// A leaf's column and row, counted in leaves.
type Place = (i64, i64);

/// Cells being drawn. Memory follows the leaves drawn on, however far apart they are.
pub(crate) struct Canvas {
    leaves: Vec<Leaf>,
    index: FxHashMap<Place, usize>,
    /// The leaf last used in each column. Drawing row by row seldom needs `index`.
    recent: Box<[(Place, usize); Self::RECENT]>,
}

impl Default for Canvas {
    fn default() -> Self {
        let recent = Box::new([((i64::MAX, 0), 0); Self::RECENT]);
        Self { leaves: Vec::new(), index: FxHashMap::default(), recent }
    }
}

impl Canvas {
    const RECENT: usize = 512;

    /// Brings to life the cells of `bits`, from (`x`, `y`) to the right.
    #[inline]
    pub(crate) fn draw(&mut self, x: i64, y: i64, bits: u64) {
        let bits = u128::from(bits) << (x & 31);
        for part in 0..3 {
            self.draw_word((x >> LEAF_LEVEL) + part, y, (bits >> (32 * part)) as u32);
        }
    }

    /// The same for one row of the leaf in `column`.
    #[inline]
    pub(crate) fn draw_word(&mut self, column: i64, y: i64, bits: u32) {
        if bits != 0 {
            self.leaf((column, y >> LEAF_LEVEL))[(y & 31) as usize] |= bits;
        }
    }

    pub(crate) fn leaf_count(&self) -> usize {
        self.leaves.len()
    }

    #[inline]
    fn leaf(&mut self, place: Place) -> &mut Leaf {
        let slot = place.0 as usize % Self::RECENT;
        if self.recent[slot].0 != place {
            self.recent[slot] = (place, self.find_or_add(place));
        }
        &mut self.leaves[self.recent[slot].1]
    }

    #[cold]
    fn find_or_add(&mut self, place: Place) -> usize {
        *self.index.entry(place).or_insert_with(|| {
            self.leaves.push(EMPTY_LEAF);
            self.leaves.len() - 1
        })
    }

    pub(crate) fn finish(self) -> Cells {
        let mut places: Vec<_> = self.index.into_iter().collect();
        let least = |axis: fn(&Place) -> i64| places.iter().map(|(place, _)| axis(place)).min();
        let (Some(left), Some(top)) = (least(|place| place.0), least(|place| place.1)) else {
            return Cells::default();
        };
        let mut reach = 0;
        for ((column, row), _) in &mut places {
            (*column, *row) = (*column - left, *row - top);
            reach |= *column | *row;
        }
        let depth = i64::BITS - reach.leading_zeros();
        let root = build(&mut places, &self.leaves, depth);
        let corner = |leaves: i64| i128::from(leaves) << LEAF_LEVEL;
        Cells::from_root(root, LEAF_LEVEL + depth, corner(left), corner(top))
    }
}

fn build(places: &mut [(Place, usize)], leaves: &[Leaf], depth: u32) -> Node {
    match (places.first(), depth.checked_sub(1)) {
        (None, _) => Node::Empty,
        (Some(&(_, index)), None) => Node::leaf(&leaves[index]),
        (Some(_), Some(bit)) => {
            let (north, south) = partition(places, |(_, row)| row >> bit & 1 == 0);
            let (nw, ne) = partition(north, |(column, _)| column >> bit & 1 == 0);
            let (sw, se) = partition(south, |(column, _)| column >> bit & 1 == 0);
            Node::branch([nw, ne, sw, se].map(|quarter| build(quarter, leaves, bit)))
        }
    }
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
