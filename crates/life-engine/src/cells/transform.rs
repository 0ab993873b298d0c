//! Turning and flipping.

use super::combine::Memo;
use super::leaf;
use super::node::{Address, Node};
use super::planes::Bitmap;
use crate::geometry::{Area, Rect};

/// A quarter turn or a flip.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Transform {
    /// The top goes to the right.
    RotateClockwise,
    /// The top goes to the left.
    RotateAnticlockwise,
    /// Left and right change places.
    FlipHorizontal,
    /// Top and bottom change places.
    FlipVertical,
}

impl Transform {
    /// Where a rectangle lies after the transform: about its own centre, rounded so that the
    /// opposite transform, or four turns, bring it back.
    pub fn apply(self, rect: Rect) -> Rect {
        match self {
            Self::FlipHorizontal | Self::FlipVertical => rect,
            Self::RotateClockwise | Self::RotateAnticlockwise => {
                let slack = ((i128::from(rect.width) - i128::from(rect.height)) / 2) as i64;
                let (left, top) = (rect.left.saturating_add(slack), rect.top.saturating_sub(slack));
                Rect::new(left, top, rect.height, rect.width)
            }
        }
    }

    /// Where a cell of a box goes, if the box's last column and row are `right` and `bottom`.
    fn map(self, (x, y): (i128, i128), (right, bottom): (i128, i128)) -> (i128, i128) {
        match self {
            Self::RotateClockwise => (bottom - y, x),
            Self::RotateAnticlockwise => (y, right - x),
            Self::FlipHorizontal => (right - x, y),
            Self::FlipVertical => (x, bottom - y),
        }
    }

    fn bitmap(self, rows: &Bitmap) -> Bitmap {
        let upside_down = |mut rows: Bitmap| {
            rows.reverse();
            rows
        };
        match self {
            Self::RotateClockwise => transposed(upside_down(*rows)),
            Self::RotateAnticlockwise => upside_down(transposed(*rows)),
            Self::FlipHorizontal => rows.map(u32::reverse_bits),
            Self::FlipVertical => upside_down(*rows),
        }
    }

    /// Where a square lies after it is turned or flipped with `frame`.
    pub(super) fn corner(self, square: Area, frame: Rect) -> (i128, i128) {
        let (from, to) = (Area::from(frame), Area::from(self.apply(frame)));
        let last = (from.width() - 1, from.height() - 1);
        let square = square.moved(-from.left, -from.top);
        let a = self.map((square.left, square.top), last);
        let b = self.map((square.right - 1, square.bottom - 1), last);
        (to.left + a.0.min(b.0), to.top + a.1.min(b.1))
    }

    pub(super) fn node(self, node: &Node, memo: &mut Memo<'_, Address>) -> Node {
        memo.make(node.address(), |memo| match node {
            Node::Empty => Node::Empty,
            Node::Leaf(old) => leaf::from_planes(old.len(), |k| self.bitmap(&old[k])),
            Node::Branch(_) => {
                let mut children: [Node; 4] = Default::default();
                for (quadrant, child) in (0..).zip(node.children()) {
                    let (x, y) = self.map((quadrant & 1, quadrant >> 1), (1, 1));
                    children[(x + 2 * y) as usize] = self.node(child, memo);
                }
                Node::branch(children)
            }
        })
    }
}

/// Swaps ever smaller blocks across the diagonal.
fn transposed(mut rows: Bitmap) -> Bitmap {
    for size in [16, 8, 4, 2, 1] {
        let west = u32::MAX / ((1 << size) + 1);
        for y in (0..rows.len()).filter(|y| y & size == 0) {
            let differing = (rows[y] >> size ^ rows[y + size]) & west;
            rows[y] ^= differing << size;
            rows[y + size] ^= differing;
        }
    }
    rows
}
