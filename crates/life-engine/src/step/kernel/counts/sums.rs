//! Bit-sliced adders for the cells of a neighbourhood.

use crate::step::vector::Bits;

/// A number from 0 to 3 for each cell.
#[derive(Clone, Copy)]
pub(super) struct Sum<V> {
    pub(super) ones: V,
    pub(super) twos: V,
}

impl<V: Bits> Sum<V> {
    #[inline(always)]
    pub(super) fn of(a: V, b: V, c: V) -> Self {
        Self { ones: a ^ b ^ c, twos: V::majority(a, b, c) }
    }
}

/// Cells, with the sum of the two beside each, and the sum of all three.
#[derive(Clone, Copy)]
pub(super) struct Row<V> {
    pub(super) cells: V,
    pub(super) sides: Sum<V>,
    pub(super) sum: Sum<V>,
}

impl<V: Bits> Row<V> {
    #[inline(always)]
    pub(super) fn of(west: V, cells: V, east: V) -> Self {
        Self {
            cells,
            sides: Sum { ones: west ^ east, twos: west & east },
            sum: Sum::of(west, east, cells),
        }
    }
}

/// The live cells among nine: ones, twos, and two places that are each worth four.
#[derive(Clone, Copy)]
pub(super) struct Total<V> {
    pub(super) ones: V,
    pub(super) twos: V,
    pub(super) fours: [V; 2],
}

impl<V: Bits> Total<V> {
    #[inline(always)]
    pub(super) fn of(above: Sum<V>, own: Sum<V>, below: Sum<V>) -> Self {
        let low = Sum::of(above.ones, own.ones, below.ones);
        let high = Sum::of(above.twos, own.twos, below.twos);
        Self {
            ones: low.ones,
            twos: low.twos ^ high.ones,
            fours: [high.twos, low.twos & high.ones],
        }
    }

    /// Those of the middle two of four rows, which are added only once.
    #[inline(always)]
    pub(super) fn of_two(above: Sum<V>, upper: Sum<V>, lower: Sum<V>, below: Sum<V>) -> [Self; 2] {
        let ones = upper.ones ^ lower.ones;
        let high = Sum::of(upper.twos, lower.twos, upper.ones & lower.ones);
        [Self::beyond(ones, high, above), Self::beyond(ones, high, below)]
    }

    /// `high` counts twos.
    #[inline(always)]
    fn beyond(ones: V, high: Sum<V>, row: Sum<V>) -> Self {
        let twos = Sum::of(high.ones, row.twos, ones & row.ones);
        Self { ones: ones ^ row.ones, twos: twos.ones, fours: [high.twos, twos.twos] }
    }
}
