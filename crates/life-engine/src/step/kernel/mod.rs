//! Rules as vector code. The engines above decide which cells to step; these do the stepping.

#![expect(
    clippy::inline_always,
    reason = "code takes the caller's instruction set only if inlined"
)]

mod block;
mod cached;
mod choice;
mod circuit;
mod counts;
mod cover;
mod families;
mod features;
mod lookup;
mod shuffles;
mod taps;
mod terms;
mod total;
mod wide;
mod wire;

pub(super) use block::{Block, Height};
pub(super) use cached::{Cached, Quad};
pub(super) use choice::{Kernel, Method, Near};
pub(super) use counts::{Counting, Line, Seam};
pub(super) use lookup::Patch;
pub(super) use wide::Wide;
