//! Filling a sheet's margin with what its cells see beyond the edges.

use crate::geometry::Point;
use crate::space::Space;
use crate::step::sheet::{Layout, add_bits, low_bits, read_bits};

pub(in crate::step) enum Edges {
    Walls,
    Torus,
    /// Any other joining: each place of the margin with the cell that it copies, as (x, y) from
    /// the grid's corner. These mirror or bend the cells, so they hold for one generation only.
    Copied(Vec<[(isize, isize); 2]>),
}

impl Edges {
    /// For a rule that sees `range` cells far.
    pub(in crate::step) fn of(space: Space, range: u32) -> Self {
        let grid = match (space, space.grid()) {
            (Space::Torus(_) | Space::Tube { .. }, _) => return Self::Torus,
            (Space::Walls(_), _) | (_, None) => return Self::Walls,
            (_, Some(grid)) => grid,
        };
        let (width, height, range) = (grid.width as i64, grid.height as i64, i64::from(range));
        let margin = (-range..height + range).flat_map(|y| {
            let resumes = if (0..height).contains(&y) { width } else { 0 };
            (-range..0).chain(resumes..width + range).map(move |x| (x, y))
        });
        let copies = margin.filter_map(|(x, y)| {
            let source = space.source(Point::new(grid.left + x, grid.top + y))?;
            let source = ((source.x - grid.left) as isize, (source.y - grid.top) as isize);
            Some([(x as isize, y as isize), source])
        });
        Self::Copied(copies.collect())
    }

    /// Fills `reach` cells on either side of some rows, whose margins are empty.
    pub(super) fn join_sides(&self, layout: Layout, rows: &mut [u32], reach: usize) {
        if !matches!(self, Self::Torus) {
            return;
        }
        let (first, width) = (32 * layout.left, layout.width());
        for row in rows.chunks_exact_mut(layout.stride) {
            let mut done = 0;
            // A narrow torus goes round several times, and copies its own copies.
            while done < reach {
                let length = width.min(32).min(reach - done);
                let (east, west) = (first + width + done, first - done - length);
                add_bits(row, east, read_bits(row, east - width) & low_bits(length));
                add_bits(row, west, read_bits(row, west + width) & low_bits(length));
                done += length;
            }
        }
    }

    /// Fills the rest of the margin, once the sides of all rows are joined.
    pub(super) fn join_rest(&self, layout: Layout, words: &mut [u32], reach: usize) {
        let (top, height, pitch) = (layout.top, layout.height(), layout.pitch());
        match self {
            Self::Walls => {}
            Self::Torus => {
                for done in 0..reach {
                    let (above, below) = (top - 1 - done, top + height + done);
                    for (to, from) in [(above, above + height), (below, below - height)] {
                        words.copy_within(from * pitch..(from + 1) * pitch, to * pitch);
                    }
                }
            }
            Self::Copied(copies) => {
                for plane in 0..layout.depth {
                    let bit = |(x, y): (isize, isize)| {
                        let x = (32 * layout.left).wrapping_add_signed(x);
                        (layout.start(top.wrapping_add_signed(y), plane) + x / 32, x % 32)
                    };
                    for &[to, from] in copies {
                        let ((to, shift), (from, place)) = (bit(to), bit(from));
                        words[to] = words[to] & !(1 << shift) | (words[from] >> place & 1) << shift;
                    }
                }
            }
        }
    }
}
