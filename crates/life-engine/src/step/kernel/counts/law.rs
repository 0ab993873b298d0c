//! From the sums of three rows to the next cells: Life's own circuit, and one for any rule.

use super::sums::{Row, Sum, Total};
use crate::automaton::Counts;
use crate::step::vector::Bits;

pub(super) trait Law {
    /// Steps `N` rows of `cells`. `window` holds the first of them and the sum of the one above,
    /// and moves down with them. `below` reads the row below each.
    fn step<V: Bits, const N: usize, C>(
        &self,
        window: &mut (Sum<V>, Row<V>),
        cells: &mut C,
        below: impl FnMut(&C, usize) -> Row<V>,
        write: impl FnMut(&mut C, usize, V),
    );
}

/// Spells out up to four turns of a loop, so that their values stay in registers.
macro_rules! unrolled {
    ($row:ident < $count:expr => $body:block) => {
        unrolled!($row, $count, $body, 0 1 2 3)
    };
    ($row:ident, $count:expr, $body:block, $($turn:literal)*) => {{$(
        if $turn < $count {
            let $row = $turn % $count;
            $body
        }
    )*}};
}

pub(super) struct Conway;

impl Law for Conway {
    #[inline(always)]
    fn step<V: Bits, const N: usize, C>(
        &self,
        window: &mut (Sum<V>, Row<V>),
        cells: &mut C,
        mut below: impl FnMut(&C, usize) -> Row<V>,
        mut write: impl FnMut(&mut C, usize, V),
    ) {
        unrolled!(row < N => {
            let ((above, own), below) = (*window, below(cells, row));
            write(cells, row, Self::next(above, own, below.sum));
            *window = (own.sum, below);
        });
    }
}

impl Conway {
    #[inline(always)]
    fn next<V: Bits>(above: Sum<V>, own: Row<V>, below: Sum<V>) -> V {
        if const { V::TERNARY } {
            // Alive where the nine cells hold 3, or hold 4 and the middle one lives.
            let Total { ones, twos, fours: [high, carry] } = Total::of(above, own.sum, below);
            let fours = high ^ carry;
            return (twos ^ fours) & (ones ^ fours) & (ones | own.cells);
        }
        // With gates of two inputs this is shorter: there are two or three neighbours where just
        // one of four twos is set, so that their number is odd and only one pair has any.
        let low = Sum::of(above.ones, below.ones, own.sides.ones);
        let odd = (above.twos ^ below.twos) ^ (own.sides.twos ^ low.twos);
        let one_pair = (above.twos | below.twos) ^ (own.sides.twos | low.twos);
        odd & one_pair & (low.ones | own.cells)
    }
}

/// Any rule, as the exclusive or of five terms. Each is one of the 16 functions of the cell and
/// of the ones of its total. A function has a bit for each case, at twice the cell plus the ones.
#[derive(Clone, Copy)]
pub(super) struct Table {
    always: u8,
    /// Where the total has twos, and where it is 6 or 7.
    twos: u8,
    six: u8,
    /// Where it is at least 4, and at least 8.
    four: u8,
    eight: u8,
}

/// The functions that take no operation of their own.
const FREE: [u8; 6] = [0b0000, 0b1111, 0b1100, 0b0011, 0b1010, 0b0101];

impl Table {
    pub(super) fn of(Counts { birth, survival }: Counts) -> Self {
        let [none, two, four, six, eight] = [0, 2, 4, 6, 8]
            .map(|total| (birth >> total & 3 | (survival << 1 >> total & 3) << 2) as u8);
        // No live cell has a total of 0, and no dead one a total of 9.
        let cheaper = |function: u8, impossible: u8| {
            if FREE.contains(&(function ^ impossible)) { function ^ impossible } else { function }
        };
        let none = cheaper(none, 0b0100);
        Self {
            always: none,
            twos: none ^ two,
            six: none ^ two ^ four ^ six,
            four: none ^ four,
            eight: cheaper(four ^ eight, 0b0010),
        }
    }
}

/// A jump chooses each function once for several rows, which costs less than masks would.
impl Law for Table {
    #[inline(always)]
    fn step<V: Bits, const N: usize, C>(
        &self,
        window: &mut (Sum<V>, Row<V>),
        cells: &mut C,
        mut below: impl FnMut(&C, usize) -> Row<V>,
        mut write: impl FnMut(&mut C, usize, V),
    ) {
        let any = window.1.cells;
        let (mut own, mut totals) =
            ([any; N], [Total { ones: any, twos: any, fours: [any; 2] }; N]);
        unrolled!(row < N => {
            let (above, upper) = *window;
            if N == 1 {
                let lower = below(cells, row);
                (own[row], totals[row]) = (upper.cells, Total::of(above, upper.sum, lower.sum));
                *window = (upper.sum, lower);
            } else if usize::is_multiple_of(row, 2) {
                let (lower, last) = (below(cells, row), below(cells, row + 1));
                (own[row], own[row + 1]) = (upper.cells, lower.cells);
                [totals[row], totals[row + 1]] = Total::of_two(above, upper.sum, lower.sum, last.sum);
                *window = (lower.sum, last);
            }
        });
        let mut next = [any & !any; N];
        macro_rules! term {
            ($term:ident: |$sum:ident, $total:ident, $function:ident| $new:expr) => {
                term!($term, $sum, $total, $function, $new, cell, ones,
                    0 => cell & !cell, 1 => !(cell | ones), 2 => ones & !cell, 3 => !cell,
                    4 => cell & !ones, 5 => !ones, 6 => cell ^ ones, 7 => !(cell & ones),
                    8 => cell & ones, 9 => !(cell ^ ones), 10 => ones, 11 => !(cell & !ones),
                    12 => cell, 13 => !(ones & !cell), 14 => cell | ones, _ => cell | !cell)
            };
            ($term:ident, $sum:ident, $total:ident, $function:ident, $new:expr, $cell:ident, $ones:ident, $($bits:pat => $value:expr),*) => {
                match self.$term & 15 {
                    $($bits => unrolled!(row < N => {
                        let ($sum, $cell, $total) = (next[row], own[row], totals[row]);
                        let $ones = $total.ones;
                        let $function = $value;
                        let _ = ($sum, $cell, $ones);
                        next[row] = $new;
                    }),)*
                }
            };
        }
        term!(six: |sum, total, function| total.twos & function);
        term!(four: |sum, total, function| (total.fours[0] | total.fours[1]) & (sum ^ function));
        term!(twos: |sum, total, function| sum ^ total.twos & function);
        term!(eight: |sum, total, function| sum ^ total.fours[0] & total.fours[1] & function);
        term!(always: |sum, total, function| sum ^ function);
        unrolled!(row < N => { write(cells, row, next[row]) });
    }
}
