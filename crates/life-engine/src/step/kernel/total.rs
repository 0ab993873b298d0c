//! The integers that the sums of a wide neighbourhood are kept in. They wrap around.

use fearless_simd::prelude::*;
use fearless_simd::{u8x16, u16x8, u16x16, u32x8, u64x4};

pub(super) trait Total: Copy + PartialOrd {
    fn of(number: i32) -> Self;
    fn plus(self, other: Self) -> Self;
    fn minus(self, other: Self) -> Self;
    fn times(self, other: Self) -> Self;

    /// Adds to each total all those before it, or every second one of them.
    fn run_along_rows<S: Simd>(simd: S, totals: &mut [Self], every_second: bool);
}

macro_rules! total {
    ($($integer:ident in $vector:ident, $lanes:literal, $pairs:ident by $($distance:literal)*;)*) => {$(
        impl Total for $integer {
            #[inline(always)]
            fn of(number: i32) -> Self {
                number as Self
            }

            #[inline(always)]
            fn plus(self, other: Self) -> Self {
                self.wrapping_add(other)
            }

            #[inline(always)]
            fn minus(self, other: Self) -> Self {
                self.wrapping_sub(other)
            }

            #[inline(always)]
            fn times(self, other: Self) -> Self {
                self.wrapping_mul(other)
            }

            #[inline(always)]
            fn run_along_rows<S: Simd>(simd: S, totals: &mut [Self], every_second: bool) {
                let zero = $vector::splat(simd, 0);
                let mut carried = zero;
                for part in totals.as_chunks_mut::<$lanes>().0 {
                    let mut sums = $vector::load_array_ref(simd, part);
                    if !every_second {
                        sums += zero.slide::<{ $lanes - 1 }>(sums);
                    }
                    $(sums += zero.slide::<{ $lanes - $distance }>(sums);)*
                    (sums + carried).store_array(part);
                    carried += if every_second {
                        let last = sums.bitcast::<$pairs<S>>()[$lanes / 2 - 1];
                        $pairs::splat(simd, last).bitcast()
                    } else {
                        $vector::splat(simd, sums[$lanes - 1])
                    };
                }
            }
        }
    )*};
}

total! {
    u8 in u8x16, 16, u16x8 by 2 4 8;
    u16 in u16x16, 16, u32x8 by 2 4 8;
    u32 in u32x8, 8, u64x4 by 2 4;
}
