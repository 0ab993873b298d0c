//! Vector instructions: their sets, and those that portable code cannot coax out of the compiler.

#![expect(
    clippy::inline_always,
    reason = "code takes the caller's instruction set only if inlined"
)]

use std::fmt;
use std::ops::{BitAnd, BitOr, BitXor, Not};

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u32x8, u32x16, u64x4, u64x8};

/// A set of vector instructions. All give the same cells; a benchmark may force a slower one.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InstructionSet {
    /// What every processor of its kind has: SSE2, or NEON.
    Baseline,
    /// 256 bits, as on most laptops.
    Avx2,
    /// 512 bits, as from Ice Lake and Zen 4 on.
    Avx512,
}

impl InstructionSet {
    /// Those that this processor has, the fastest first.
    pub fn available() -> impl Iterator<Item = Self> {
        [Self::Avx512, Self::Avx2, Self::Baseline].into_iter().filter(|set| set.level().is_some())
    }

    /// Its name in lower case, as in `avx2`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Baseline => "baseline",
            Self::Avx2 => "avx2",
            Self::Avx512 => "avx512",
        }
    }

    pub(super) fn level(self) -> Option<Level> {
        match self {
            Self::Baseline => Some(Level::baseline()),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Avx2 => Level::new().as_avx2().map(Level::Avx2),
            #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
            Self::Avx512 => Level::new().as_avx512().map(Level::Avx512),
            #[cfg(not(any(target_arch = "x86", target_arch = "x86_64")))]
            _ => None,
        }
    }
}

impl fmt::Display for InstructionSet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Baseline => "baseline",
            Self::Avx2 => "AVX2",
            Self::Avx512 => "AVX-512",
        })
    }
}

/// A vector, taken as so many bits.
pub(super) trait Bits:
    Copy + BitAnd<Output = Self> + BitOr<Output = Self> + BitXor<Output = Self> + Not<Output = Self>
{
    /// Whether one instruction gives any function of three vectors, as in AVX-512.
    const TERNARY: bool;

    /// The bits that are set in at least two of three.
    #[inline(always)]
    fn majority(a: Self, b: Self, c: Self) -> Self {
        a & b | (a ^ b) & c
    }
}

impl<S: Simd> Bits for u32x8<S> {
    const TERNARY: bool = false;
}

impl<S: Simd> Bits for u64x4<S> {
    const TERNARY: bool = false;
}

impl<S: Simd> Bits for u64x8<S> {
    const TERNARY: bool = S::u64s::LEN == 8;

    #[inline(always)]
    fn majority(a: Self, b: Self, c: Self) -> Self {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx512) = a.simd.level().as_avx512() {
            let majority = x86::majority(avx512, a.to_array(), b.to_array(), c.to_array());
            return Self::load_array(a.simd, majority);
        }
        a & b | (a ^ b) & c
    }
}

impl<S: Simd> Bits for u32x16<S> {
    const TERNARY: bool = u64x8::<S>::TERNARY;

    #[inline(always)]
    fn majority(a: Self, b: Self, c: Self) -> Self {
        u64x8::<S>::majority(a.bitcast(), b.bitcast(), c.bitcast()).bitcast()
    }
}

/// A vector of the rows of a block.
pub(super) trait Rows<S: Simd>: Bits + SimdInt<S, Element = u64> {
    /// What lies above the first of some dealt vectors, and what below the last. `narrow` rows
    /// are 32 cells.
    fn wrapped(first: Self, last: Self, narrow: bool) -> (Self, Self);
}

macro_rules! rows {
    ($($words:ident $halves:ident),*) => {$(
        impl<S: Simd> Rows<S> for $words<S> {
            #[inline(always)]
            fn wrapped(first: Self, last: Self, narrow: bool) -> (Self, Self) {
                if narrow {
                    let above = last.bitcast::<$halves<S>>().rotate_elements_right::<1>();
                    let below = first.bitcast::<$halves<S>>().rotate_elements_left::<1>();
                    return (above.bitcast(), below.bitcast());
                }
                (last.rotate_elements_right::<1>(), first.rotate_elements_left::<1>())
            }
        }
    )*};
}

rows!(u64x4 u32x8, u64x8 u32x16);

/// About the nanoseconds that so many operations of two inputs take on 64×64 bits.
pub(super) fn effort(operations: usize, level: Level) -> u64 {
    operations as u64 * if is_wide(level) { 3 } else { 6 } / 8
}

/// Whether a register holds 512 bits.
pub(super) fn is_wide(level: Level) -> bool {
    dispatch!(level, simd => is_ternary(simd))
}

fn is_ternary<S: Simd>(_: S) -> bool {
    u64x8::<S>::TERNARY
}

/// Starts fetching a value that will soon be read.
#[inline(always)]
pub(super) fn prefetch<T: Copy>(value: &T) {
    #[cfg(target_arch = "x86_64")]
    if let Some(sse2) = fearless_simd::Level::baseline().as_sse2() {
        return x86::prefetch(sse2, std::ptr::from_ref(value).cast());
    }
    std::hint::black_box(*value);
}

#[cfg(target_arch = "x86_64")]
mod x86 {
    use std::arch::x86_64::{_MM_HINT_T0, _mm_prefetch, _mm512_ternarylogic_epi64};

    use fearless_simd::prelude::*;
    use fearless_simd::{kernel, u64x8};

    kernel!(
        #[inline(always)]
        pub(super) fn majority(avx512: Avx512, a: [u64; 8], b: [u64; 8], c: [u64; 8]) -> [u64; 8] {
            let wide = |words| u64x8::load_array(avx512, words).into();
            let majority = _mm512_ternarylogic_epi64::<0b1110_1000>(wide(a), wide(b), wide(c));
            u64x8::simd_from(avx512, majority).to_array()
        }
    );

    kernel!(
        #[inline(always)]
        pub(super) fn prefetch(_sse2: Sse2, address: *const i8) {
            _mm_prefetch::<_MM_HINT_T0>(address);
        }
    );
}
