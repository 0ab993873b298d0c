//! Larger than Life: a cell's fate follows from a sum over a wide neighbourhood.

mod kernel;
mod notation;
mod rule;
mod sums;

pub(crate) use kernel::Kernel;
pub use kernel::Tiling;
pub(super) use notation::{is_meant, parse};
pub(crate) use rule::Ranged;
